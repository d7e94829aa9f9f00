#include "view/chaser_looks.h"

enum { BODY, SECOND, THIRD }; /* a kind's models, as its row lists them */

static const float WHEEL_TURNS_A_SECOND = 1.9f, GALLOPS_A_SECOND = 2.3f, WINGBEATS_A_SECOND = 7;
static const float ON_THE_LAND_M = 0.6f;
static const float SKID =
    0.9f; /* a bike's back wheel steps out by this much of its lean, and shows its flank */
/* Places on the models. */
static const Vec3 SADDLE = {{0, 1.6f, 0.25f}}, BACK_WHEEL = {{0, 0, -2.2f}},
                  RAIDER_PIPE = {{1.1f, 1.8f, -1.5f}}, RAIDER_EYE = {{0, 1.22f, 0.65f}},
                  RAIDER_GUN = {{0.72f, 0.42f, 1.5f}};
static const Vec3 LEAPER_EYE = {{0, 2.25f, 2.1f}}, LEAPER_JET = {{1, 2.45f, -0.5f}};
static const Vec3 STRIDER_EYE = {{0, 1.85f, 2.1f}}, STRIDER_BOILER = {{0, 0.1f, -2.5f}},
                  STRIDER_SHIELD = {{0, -0.7f, 2.4f}};
static const Vec3 WASP_EYES = {{0, 0.42f, 0.9f}};
static const Vec3 RAMMER_LAMP = {{2.2f, 2.5f, -3.3f}}, RAMMER_FURNACE = {{0, 2.3f, -3.5f}},
                  RAMMER_MORTAR = {{0, 4.9f, -2.6f}}, RAMMER_JET = {{3.3f, 1.1f, -2}},
                  RAMMER_WHEEL = {{2.4f, 0, -3.2f}};

static Vec3 on_side(Vec3 place, int side) { return v3_mul(place, v3(side, 1, 1)); }
static float own_seconds(const Drawing *drawing, const Machine *machine) {
    return drawing->moment->world_seconds + 0.37f * machine->id;
}

static bool is_on_the_land(const Drawing *drawing, const Machine *machine) {
    return machine->position.y <
           region_ground(drawing->moment->level->region, v3_xz(machine->position)).y + ON_THE_LAND_M;
}

/* What cannot rise out of the sand grows out of the distance. */
static float scale_of(const Machine *machine) {
    return machine->chase.airborne ? max_f(machine->risen, 0.01f) : 1;
}

/* It follows the land's slope, or in the air its own climb. */
static Mat4 carriage(const Drawing *drawing, const Machine *machine, float yaw, float rear, float bank,
                     float span_m) {
    Vec3 foot = machine_foot(machine), ahead = direction_from_angles(yaw, 0);
    float pitch = clamp_f(direction_pitch(v3_step(machine->velocity, ahead, 4)), -0.45f, 0.45f);
    if (is_on_the_land(drawing, machine)) {
        Vec3 normal = heightfield_normal(&drawing->moment->level->region->sand, v3_xz(foot), span_m);
        pitch = -v3_dot(normal, ahead);
        bank += v3_dot(normal, v3(-ahead.z, 0, ahead.x));
    }
    /* It rears as it bursts out of the sand. */
    if (!machine->chase.airborne) rear += 0.7f * (1 - machine->risen);
    return mat4_facing(foot, direction_from_angles(yaw, pitch + rear),
                       direction_from_angles(yaw + PI / 2, PI / 2 - bank), scale_of(machine));
}

static void throw_dust(const Drawing *drawing, const Machine *machine, int slot, Vec3 place, float scale) {
    if (is_on_the_land(drawing, machine) && v3_length(machine->velocity) > 3)
        effects_hold(drawing->effects, drawing->first_id + (uint32_t)slot, FX_WHEEL_DUST,
                     (EffectDesc){.position = place, .scale = scale});
}

static void draw_jets(const Drawing *drawing, Mat4 body, Vec3 nozzle, float width, float length) {
    for (int side = -1; side <= 1; side += 2)
        draw_jet(drawing, mat4_point(body, on_side(nozzle, side)), v3_unit(mat4_vector(body, v3(0, 0, 1))),
                 width, length);
}

void draw_raider(const Drawing *drawing, const Machine *raider, const Seen *seen) {
    float seconds = own_seconds(drawing, raider), reel = max_f(drawing->struck, recoil(seen));
    /* It lifts its front wheel when it speeds up, and wobbles when it is hit. */
    float wheelie = 0.3f * smoothstep(4, 14, raider->chase.drift.z) + 0.025f * sinf(seconds * 13);
    float lean = clamp_f(raider->bank + 0.05f * raider->chase.drift.x, -0.6f, 0.6f) +
                 0.3f * flash_left(seen->since_hit_seconds / 5) * sinf(seen->since_hit_seconds * 25);
    Mat4 bike = carriage(drawing, raider, raider->yaw + SKID * lean, wheelie, lean, 2);
    bike = mat4_mul(mat4_translation(v3(0, max_f(wheelie, 0), 0)), bike);
    draw_part(drawing, BODY,
              (Visual){drawing->models[BODY], bike,
                       model_loop(drawing->models[BODY], "roll", seconds * WHEEL_TURNS_A_SECOND)});

    /* Its rider minds the road, and twists round to glare, or to take aim. */
    Vec3 saddle = mat4_point(bike, SADDLE);
    float glare = max_f(smoothstep(-0.8f, -0.3f, sinf(seconds * 1.7f)),
                        max_f(smoothstep(0, 0.15f, raider->weapon.warning), reel));
    float yaw = angle_lerp(raider->yaw, direction_yaw(towards_player(drawing, saddle)), glare);
    Mat4 rider = mat4_facing(saddle, direction_from_angles(yaw, lerp(-0.45f, 0, glare) + 0.5f * reel),
                             mat4_vector(bike, UP), 1.15f);
    draw_part(drawing, SECOND, (Visual){drawing->models[SECOND], rider});
    draw_glow(drawing, mat4_point(rider, RAIDER_EYE), 1.1f * glare, EYE_RED);
    draw_jets(drawing, bike, RAIDER_PIPE, 0.4f, 1.2f + 5 * wheelie);
    draw_warning(drawing, mat4_point(rider, RAIDER_GUN), &raider->weapon, false);
    throw_dust(drawing, raider, BODY, mat4_point(bike, BACK_WHEEL), 0.8f);
}

static Pose leaper_pose(const Drawing *drawing, const Machine *leaper) {
    const Model *model = drawing->models[BODY];
    const Chase *chase = &leaper->chase;
    float seconds = own_seconds(drawing, leaper);
    if (chase->move == CHASE_ABOARD)
        return model_loop(model, "gnaw",
                          chase->move_seconds /
                              max_f(drawing->moment->rules->chase.bite_every_seconds, 0.1f));
    if (chase->move == CHASE_STRIKING || chase->move == CHASE_REELING)
        return model_stretch(model, "leap", chase->move_seconds, 1.5f);
    Pose going = chase->airborne ? model_stretch(model, "leap", 0, 1)
                                 : model_loop(model, "run", seconds * GALLOPS_A_SECOND);
    Pose pose = model_loop(model, "crouch", seconds * 5);
    pose.outgoing_clip = going.clip;
    pose.outgoing_seconds = going.seconds;
    pose.outgoing_weight = smoothstep(0.5f, 0.15f, leaper->weapon.warning);
    return leaper->weapon.warning > 0 ? pose : going;
}

void draw_leaper(const Drawing *drawing, const Machine *leaper, const Seen *seen) {
    (void)seen;
    const Chase *chase = &leaper->chase;
    bool sprung = chase->move >= CHASE_STRIKING && chase->move <= CHASE_REELING;
    /* It skids round to face the vehicle as it crouches. */
    float round = sprung ? 1 : smoothstep(0, 0.45f, leaper->weapon.warning);
    Vec3 glare = towards_player(drawing, leaper->position);
    float yaw = angle_lerp(leaper->yaw, direction_yaw(glare), round);
    Mat4 hound = carriage(drawing, leaper, yaw, 0.3f * drawing->struck, leaper->bank * (1 - round), 2);
    if (sprung) {
        float tumble = chase->move == CHASE_REELING ? 9 * chase->move_seconds : 0;
        Vec3 forward = direction_from_angles(yaw, 0),
             up = direction_from_angles(yaw + PI / 2, PI / 2 + tumble * leaper->side);
        Vec3 middle = machine_body(leaper, drawing->moment->rules).centre;
        hound = mat4_facing(v3_step(middle, up, leaper->position.y - middle.y), forward, up, 1);
    }
    /* Seen from behind it is lean, so it is drawn larger until it comes close. */
    float scale =
        lerp(1, 1.3f, smoothstep(6, 15, v3_distance(leaper->position, drawing->moment->turret.position)));
    hound = mat4_mul(hound, mat4_place(v3(0, 0, 0), PI, scale));
    draw_part(drawing, BODY, (Visual){drawing->models[BODY], hound, leaper_pose(drawing, leaper)});
    if (chase->airborne) {
        draw_part(drawing, SECOND, (Visual){drawing->models[SECOND], hound});
        if (!sprung) draw_jets(drawing, hound, LEAPER_JET, 0.6f, 3);
    }
    if (chase->move == CHASE_ABOARD || chase->move == CHASE_REELING) return;
    draw_warning(drawing, mat4_point(hound, LEAPER_EYE), &leaper->weapon, false);
    throw_dust(drawing, leaper, BODY, leaper->position, 0.6f + 0.5f * round);
}

void draw_strider(const Drawing *drawing, const Machine *strider, const Seen *seen) {
    const Rules *rules = drawing->moment->rules;
    float step = TAU * strider->legs_seconds / rules->walk_seconds,
          reel = max_f(drawing->struck, recoil(seen));
    Mat4 legs = mat4_place(machine_foot(strider), strider->yaw, 1);
    draw_part(
        drawing, BODY,
        (Visual){drawing->models[BODY], legs,
                 model_stretch(drawing->models[BODY], "walk", strider->legs_seconds, rules->walk_seconds)});
    Vec3 middle = v3_step(machine_body(strider, rules).centre, UP, -0.2f - 0.2f * cosf(2 * step));
    float yaw = strider->chase.guard_yaw;
    Mat4 pod = mat4_facing(middle, direction_from_angles(yaw, 0.25f * reel - 0.08f),
                           direction_from_angles(yaw + PI / 2, PI / 2 + 0.07f * sinf(step)), 1);
    draw_part(drawing, SECOND, (Visual){drawing->models[SECOND], pod});
    draw_eye(drawing, pod, STRIDER_EYE);
    draw_warning(drawing, mat4_point(pod, STRIDER_EYE), &strider->weapon, false);
    if (!machine_is_guarded(strider, drawing->moment->turret.position))
        draw_flare(drawing, FLARE_STAR, mat4_point(pod, STRIDER_BOILER), 3.4f, v4(1, 0.75f, 0.25f, 1), step);
    float blocked = flash_left(seen->since_blocked_seconds / 3);
    if (blocked > 0)
        draw_flare(drawing, FLARE_BUBBLE, mat4_point(pod, STRIDER_SHIELD), 7, v4_from(SHIELD_CYAN, blocked),
                   0);
}

void draw_wasp(const Drawing *drawing, const Machine *wasp, const Seen *seen) {
    (void)seen;
    float seconds = own_seconds(drawing, wasp);
    bool dives = wasp->chase.move == CHASE_STRIKING;
    /* It flies backwards to watch the vehicle, tips into each jink, and swings its sting up to dive. */
    Vec3 place = v3_step(wasp->position, UP, dives ? 0 : 0.15f * sinf(seconds * 6));
    Vec3 glare = towards_player(drawing, place);
    float yaw = direction_yaw(glare) + 0.3f * sinf(seconds * 2.1f);
    float sting = dives ? 1 : smoothstep(0, 0.6f, wasp->weapon.warning);
    float tilt = dives ? 9 * wasp->chase.move_seconds : clamp_f(-0.06f * wasp->chase.drift.x, -0.7f, 0.7f);
    Mat4 body = mat4_facing(place, direction_from_angles(yaw, direction_pitch(glare) + 0.6f * sting),
                            direction_from_angles(yaw + PI / 2, PI / 2 - tilt), 1.1f * scale_of(wasp));
    draw_part(drawing, BODY,
              (Visual){drawing->models[BODY], body,
                       model_loop(drawing->models[BODY], "beat", seconds * WINGBEATS_A_SECOND)});
    draw_glow(drawing, mat4_point(body, WASP_EYES), 1.3f, EYE_RED);
    draw_warning(drawing, place, &wasp->weapon, false);
}

void draw_rammer(const Drawing *drawing, const Machine *rammer, const Seen *seen) {
    const Chase *chase = &rammer->chase;
    float seconds = own_seconds(drawing, rammer), spun_seconds = drawing->moment->rules->chase.spun_seconds;
    float open = chase->move != CHASE_REELING
                     ? 0
                     : smoothstep(0, 0.25f, chase->move_seconds) *
                           smoothstep(spun_seconds, spun_seconds - 0.2f, chase->move_seconds);
    /* It leans away to wind up, leans in as it swerves, and fishtails once it has spun. */
    bool rams = chase->attacks % 2 == 0;
    float lean = chase->move == CHASE_STRIKING ? -saturate(chase->move_seconds * 3)
                 : rams                        ? 0.6f * rammer->weapon.warning
                                               : 0;
    float bank =
        (chase->airborne ? 0.5f : 0.16f) * (lean * rammer->side + rammer->bank) + 0.015f * sinf(seconds * 11);
    float yaw =
        rammer->yaw + chase->guard_yaw + 0.25f * open * sinf(seconds * 5) + 0.25f * lean * rammer->side;
    Mat4 hull = carriage(drawing, rammer, yaw, -0.06f * recoil(seen), bank, 4);
    draw_part(
        drawing, BODY,
        (Visual){drawing->models[BODY], hull, model_stretch(drawing->models[BODY], "open", open, 1.01f)});
    if (chase->airborne) {
        draw_part(drawing, THIRD, (Visual){drawing->models[THIRD], hull});
        draw_jets(drawing, hull, RAMMER_JET, 1.3f, 5);
    } else {
        draw_part(drawing, SECOND,
                  (Visual){drawing->models[SECOND], hull,
                           model_loop(drawing->models[SECOND], "roll", seconds * WHEEL_TURNS_A_SECOND)});
    }
    for (int side = -1; side <= 1; side += 2) {
        draw_glow(drawing, mat4_point(hull, on_side(RAMMER_LAMP, side)), 1.8f, EYE_RED);
        throw_dust(drawing, rammer, side + 1, mat4_point(hull, on_side(RAMMER_WHEEL, side)), 1.1f);
    }
    draw_flare(drawing, FLARE_STAR, mat4_point(hull, RAMMER_FURNACE), 4 * open, v4(1, 0.75f, 0.25f, 1),
               seconds);
    draw_warning(drawing, mat4_point(hull, rams ? RAMMER_FURNACE : RAMMER_MORTAR), &rammer->weapon, false);
}
