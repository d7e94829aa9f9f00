/* The player's vehicle: its hull, its gun, and the gun's tracers. */
#include "asset/model_mods.h"

#include "sim/way.h"
#include "view/attitude.h"
#include "view/battle_parts.h"

static const float MUZZLE_FLASH_SECONDS = 0.05f, MUZZLE_LIGHT_SECONDS = 0.08f, SCORCH_SECONDS = 0.5f,
                   SPARKING_SECONDS = 0.8f;
/* Shrunk about the eye, the gun looks the same but can no longer dip into the hull or a rock. */
static const float GUN_SHRINK = 0.3f;
/* Both sit lower than they were modelled, and the aircraft is smaller, which leaves more of the desert in
 * view. */
static const float HULL_DROP_M[] = {[VEHICLE_GROUND] = 0.24f, [VEHICLE_AIR] = 0.85f};
static const float HULL_SCALE[] = {[VEHICLE_GROUND] = 1, [VEHICLE_AIR] = 0.7f};
/* Seen from the turret, the hull may lie only so differently from the view, or it would fill it. */
static const float HULL_DIP = 0.1f, HULL_RISE = 0.14f, HULL_ROLL = 0.42f;
static const float BOUNCE_M = 0.3f, BOUNCE_SECONDS = 0.18f, BOUNCES_A_SECOND = 2.6f;
static const Vec3 SPARKS_OFFSET = {{0.35f, -0.75f, 2.6f}};
static const Vec3 GUN_OFFSET = {{-0.2f, -0.27f, 0.15f}};
/* A shot leaves from the eye. Its tracer starts at the muzzle, and joins it over this distance. */
static const float TRACER_JOINS_M = 45, TRACER_M = 9;

static const struct {
    Vec3 colour;
    float width;
} TRACERS[] = {[SHOT_PLAIN] = {{{1, 0.55f, 0.1f}}, 1},
               [SHOT_CHARGED] = {{{0.1f, 0.95f, 0.85f}}, 2.2f},
               [SHOT_RIPOSTE] = {{{0.3f, 0.8f, 1}}, 1.8f}};

static bool find_muzzle(void *context, Error *error) {
    Ride *ride = context;
    Arena arena = {0};
    ModelMeta *meta = ARENA_NEW(&arena, ModelMeta, 1);
    bool ok = model_meta_find(ride->data, &arena, "gun", meta, error) &&
              model_meta_point(meta, "muzzle", &ride->muzzle, error);
    arena_release(&arena);
    return ok;
}

void ride_load(Ride *ride, Loading loading, const DataPath *data) {
    ride->data = data;
    load_close_up_model(loading, "gun", &ride->gun);
    loader_add(loading.loader, "gun", find_muzzle, ride);
}

void ride_load_hull(Ride *ride, Loading loading, Vehicle vehicle) {
    load_model(loading, vehicle == VEHICLE_AIR ? "aircraft_hull" : "tank_hull", &ride->hull);
    bodywork_load(&ride->body, loading, ride->data, vehicle);
}

void ride_begin_level(Ride *ride) {
    ride->salvo = (Salvo){0};
    for (int i = 0; i < MAX_GUNNERS; i++) ride->since_shot_seconds[i] = LONG_AGO_SECONDS;
    ride->since_landing_seconds = ride->since_hit_seconds = ride->since_deflected_seconds = LONG_AGO_SECONDS;
}

void ride_observe(Ride *ride, const Level *level, const Event *event, Random *random) {
    if (event->kind == EVENT_PLAYER_HIT) ride->since_hit_seconds = 0;
    if (event->kind == EVENT_DEFLECTED) ride->since_deflected_seconds = 0;
    if (event->kind == EVENT_LANDED) ride->since_landing_seconds = 0;
    if (event->kind != EVENT_FIRED) return;
    ride->since_shot_seconds[event->gunner] = 0;
    ride->flash_angle = random_between(random, 0, TAU);
    ride->flash_size = event->count > level_vehicle(level)->damage ? 2.1f : 1.3f;
}

/* Red after a hit, and cyan after one that was turned away. */
static Vec3 scorch(const Ride *ride) {
    return v3_step(v3_scale(v3(0.3f, -0.22f, -0.25f), saturate(1 - ride->since_hit_seconds / SCORCH_SECONDS)),
                   v3(-0.08f, 0.14f, 0.22f), saturate(1 - ride->since_deflected_seconds / SCORCH_SECONDS));
}

static bool is_outside(const Moment *moment) { return moment->input.look->debug; }

static Mat4 hull_from_turret(const Ride *ride, const Moment *moment) {
    const State *state = &moment->state;
    Vehicle vehicle = moment->level->desc.vehicle;
    Attitude own = attitude_of_vehicle(state, moment->level),
             view = attitude_of_view(state, moment->level, moment->input.look->tilt);
    Attitude shown = {view.pitch + clamp_f((own.pitch - view.pitch) * 0.7f, -HULL_DIP, HULL_RISE),
                      view.roll + clamp_f((own.roll - view.roll) * 0.7f, -HULL_ROLL, HULL_ROLL)};
    float sway_m = vehicle == VEHICLE_AIR ? 0.05f * sinf(moment->world_seconds * 1.7f)
                                          : 0.012f * sinf(state->distance_m * 1.9f);
    sway_m += BOUNCE_M * expf(-ride->since_landing_seconds / BOUNCE_SECONDS) *
              sinf(TAU * BOUNCES_A_SECOND * ride->since_landing_seconds);
    Mat4 frame = attitude_matrix(moment->turret.position,
                                 way_heading(state, moment->level, state->distance_m), view, 1);
    return attitude_matrix(mat4_point(frame, v3(0, sway_m - HULL_DROP_M[vehicle], 0)),
                           way_heading(state, moment->level, state->distance_m), shown, HULL_SCALE[vehicle]);
}

static void add_hull(const Ride *ride, const Moment *moment, Mat4 place, Scene *scene) {
    /* The tank's shadow lies mostly under it, where only an outside camera sees. */
    bool casts = !moment->spot_casts && (moment->level->desc.vehicle == VEHICLE_AIR || is_outside(moment) ||
                                         moment->input.detail != QUALITY_LOW);
    scene_add(scene, &(Visual){ride->hull, place, .id = ID_HULL, .flash = scorch(ride),
                               .crisp = !is_outside(moment), .no_shadow = !casts});
}

static Mat4 gun_matrix(const Moment *moment, float scale) {
    return mat4_mul(mat4_facing(moment->turret.position, moment->aim, camera_up(&moment->turret), scale),
                    mat4_translation(GUN_OFFSET));
}

static void add_muzzle_flash(const Ride *ride, const Drawing *drawing, Mat4 gun, float scale, float since) {
    const Moment *moment = drawing->moment;
    float flashes = moment->input.flashes;
    if (since < MUZZLE_LIGHT_SECONDS && flashes > 0) {
        Light light = light_point(v3_step(mat4_point(gun_matrix(moment, 1), ride->muzzle), UP, 0.8f));
        light.colour = v3_scale(v3(1, 0.72f, 0.2f), 0.6f * flashes * (1 - since / MUZZLE_LIGHT_SECONDS));
        light.attenuation = 0.03f;
        light.range_m = 20;
        light.ambient = 0.35f;
        scene_add_light(drawing->scene, light);
    }
    if (since >= MUZZLE_FLASH_SECONDS) return;
    Vec3 muzzle = v3_step(mat4_point(gun, ride->muzzle), v4_xyz(gun.col[2]), 0.2f);
    Sprite star = {muzzle, ride->flash_size * scale * lerp(0.4f, 1, flashes),
                   .colour = v4(1, 0.72f, 0.16f, 1), .angle = ride->flash_angle,
                   .texture = drawing->flares[FLARE_STAR]};
    scene_add_sprite(drawing->scene, &star);
    star.size *= 0.7f;
    star.colour = v4(1, 0.95f, 0.7f, flashes);
    star.additive = true;
    scene_add_sprite(drawing->scene, &star);
}

/* While a stage's charge lasts, sparks of it crawl along the barrel. They fade in its last second. */
static void add_held_lightning(const Ride *ride, const Drawing *drawing, Mat4 gun, float scale) {
    enum { SPARKS = 5 };
    float left = (float)drawing->moment->state.journey.charged_clock / CLOCK_A_SECOND;
    if (left <= 0) return;
    float strength = fminf(left, 1);
    draw_glow(drawing, mat4_point(gun, ride->muzzle), 1.1f * scale, v4(0.15f, 0.35f, 1, strength));
    for (int i = 0; i < SPARKS; i++) {
        float along = fmodf(left * 1.5f + (float)i / SPARKS, 1), turn = left * 9 + 2.4f * i;
        Vec3 place = v3_lerp(ride->muzzle, v3(0, 0, 0), 0.7f * along);
        place.x += 0.12f * cosf(turn);
        place.y += 0.12f * sinf(turn);
        draw_glow(drawing, mat4_point(gun, place), 0.5f * scale, v4(0.15f, 0.35f, 1, strength));
    }
}

static void add_gun(const Ride *ride, const Drawing *drawing, int gunner, Mat4 gun) {
    const Moment *moment = drawing->moment;
    bool outside = is_outside(moment);
    float scale = v3_length(v4_xyz(gun.col[2])), charge = moment->state.gunners[gunner].charge;
    Pose recoil = {model_find_clip(&ride->gun->data, "fire"), ride->since_shot_seconds[gunner]};
    scene_add(drawing->scene,
              &(Visual){ride->gun, gun, recoil, gunner == 0 ? ID_GUN : ID_SECOND_GUN, .flash = scorch(ride),
                        .crisp = !outside, .no_shadow = !outside || moment->spot_casts});
    add_muzzle_flash(ride, drawing, gun, scale, ride->since_shot_seconds[gunner]);
    draw_glow(drawing, mat4_point(gun, ride->muzzle), charge * scale,
              v4_from(TRACERS[SHOT_CHARGED].colour, charge));
    add_held_lightning(ride, drawing, gun, scale);
}

/* Whichever side a blow came from, its sparks fly where the player is looking. */
static void add_sparks(const Ride *ride, const Drawing *drawing) {
    EffectDesc desc = {.position = mat4_point(gun_matrix(drawing->moment, 1), SPARKS_OFFSET)};
    if (ride->since_hit_seconds < SPARKING_SECONDS)
        effects_hold(drawing->effects, ID_HULL, FX_HULL_HIT, desc);
    float shield = 1 - ride->since_deflected_seconds / SCORCH_SECONDS;
    if (shield > 0)
        draw_flare(drawing, FLARE_BUBBLE, desc.position, lerp(2, 1.2f, shield * shield),
                   v4_from(SHIELD_CYAN, 0.7f * shield), 0);
}

static Vec3 tracer_point(const Ride *ride, const Moment *moment, const Shot *shot, float along_m) {
    Vec3 start = v3_step(shot->position, shot->direction, -shot->travelled_m);
    Vec3 aside = v3(ride->muzzle.x + GUN_OFFSET.x, ride->muzzle.y + GUN_OFFSET.y, 0);
    if (shot->gunner != moment->input.look->gunner) aside.x = -aside.x;
    if (is_outside(moment))
        aside = v3(0, shot->gunner == 0 ? ride->body.trunnion.y : -ride->body.trunnion.y, 0);
    Mat4 gun = mat4_facing(start, shot->direction, camera_up(&moment->turret), 1);
    return v3_step(mat4_point(gun, v3_scale(aside, saturate(1 - along_m / TRACER_JOINS_M))), shot->direction,
                   along_m);
}

static void add_tracer(const Ride *ride, const Drawing *drawing, const Shot *shot) {
    const Moment *moment = drawing->moment;
    float head_m = max_f(shot->travelled_m, ride->muzzle.z + 2);
    Vec3 head = tracer_point(ride, moment, shot, head_m),
         tail = tracer_point(ride, moment, shot, max_f(head_m - TRACER_M, ride->muzzle.z));
    /* It widens, or it would vanish with distance. */
    float width = (0.2f + v3_distance(head, moment->turret.position) * 0.006f) * TRACERS[shot->kind].width;
    const bool own = shot->gunner == moment->input.look->gunner;
    Vec3 colour = own ? TRACERS[shot->kind].colour : v4_xyz(GUNNER_COLOURS[shot->gunner]);
    scene_add_sprite(drawing->scene,
                     &(Sprite){v3_lerp(head, tail, 0.5f), width, v3_distance(head, tail) / width,
                               v4_from(colour, 1), FACING_STREAK, v3_sub(head, tail),
                               .texture = drawing->flares[FLARE_STREAK]});
    draw_flare(drawing, FLARE_GLOW, v3_step(head, shot->direction, width), width * 3, v4_from(colour, 0.9f),
               0);
    draw_glow(drawing, head, width * 2.2f, own ? v4(1, 0.95f, 0.7f, 1) : v4_from(colour, 1));
}

void ride_draw(Ride *ride, const Drawing *drawing) {
    const Moment *moment = drawing->moment;
    if (is_outside(moment)) {
        Mat4 guns[MAX_GUNNERS];
        add_hull(ride, moment, bodywork_draw(&ride->body, drawing, ride->muzzle, scorch(ride), guns),
                 drawing->scene);
        for (int i = 0; i < level_gunners(moment->level); i++) add_gun(ride, drawing, i, guns[i]);
    } else {
        add_hull(ride, moment, hull_from_turret(ride, moment), drawing->scene);
        add_gun(ride, drawing, moment->input.look->gunner, gun_matrix(moment, GUN_SHRINK));
    }
    salvo_draw(&ride->salvo, is_outside(moment) ? ride->body.models[BODY_MISSILE] : NULL, drawing);
    add_sparks(ride, drawing);
    for (const Shot *shot = moment->state.shots; shot < moment->state.shots + MAX_SHOTS; shot++)
        if (shot->id != 0) add_tracer(ride, drawing, shot);
    for (int i = 0; i < MAX_GUNNERS; i++) ride->since_shot_seconds[i] += moment->seconds;
    ride->since_landing_seconds += moment->seconds;
    ride->since_hit_seconds += moment->seconds;
    ride->since_deflected_seconds += moment->seconds;
}
