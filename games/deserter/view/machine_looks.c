/* How each kind of machine is drawn, heard and introduced: a function, and a row of MACHINE_LOOKS. */
#include "view/chaser_looks.h"

static const float SHIELD_WARNING_SECONDS = 0.5f, RECOIL_SECONDS = 0.7f;
static const Vec4 SNIPER_GLINT = {{0.85f, 1, 1, 0.9f}};
/* Places on the models. */
static const Vec3 CRAWLER_EYE = {{0, 0.6f, 1.44f}}, SKIMMER_JET = {{0.82f, 0, -1.3f}},
                  MORTAR_EYE = {{0, 1, 2}}, BURROWER_EYE = {{0, 4.2f, 1.6f}},
                  SNIPER_LENS = {{0, 0.15f, 1.2f}}, HAULER_EYE = {{0, 2.5f, 4.6f}};
static const Vec3 DRILL_TIP = {{0, 6.5f, 0}};
static const Vec3 MORTAR_MOUTH[] = {{{0, 2.8f, 1.8f}}, {{0, 4, 0.75f}}}; /* at rest, and reared */

Vec3 towards_player(const Drawing *drawing, Vec3 from) {
    return v3_unit(v3_sub(drawing->moment->turret.position, from));
}

/* It never shrinks to nothing, so that a machine is found at night. */
void draw_eye(const Drawing *drawing, Mat4 head, Vec3 eye) {
    Vec3 place = mat4_point(head, eye);
    draw_glow(drawing, place, at_least(drawing, place, 2.2f, drawing->moment->spot_casts ? 0.045f : 0.024f),
              EYE_RED);
}

void draw_jet(const Drawing *drawing, Vec3 nozzle, Vec3 forward, float width, float length) {
    length *= 1 + 0.13f * sinf(drawing->moment->world_seconds * 31 + nozzle.x);
    scene_add_sprite(drawing->scene, &(Sprite){v3_step(nozzle, forward, -0.35f * length), width,
                                               length / width, v4(1, 0.5f, 0.1f, 1), FACING_STREAK, forward,
                                               .texture = drawing->flares[FLARE_STREAK]});
    draw_glow(drawing, nozzle, at_least(drawing, nozzle, 1.7f * width, 0.012f), v4(1, 0.6f, 0.2f, 0.8f));
}

float recoil(const Seen *seen) {
    float left = saturate(1 - seen->since_fired_seconds / RECOIL_SECONDS);
    return left * left;
}

static void draw_shield(const Drawing *drawing, const Machine *crawler, const Seen *seen) {
    const Rules *rules = drawing->moment->rules;
    float charge = 1 - crawler_seconds_to_shield(crawler, rules) / SHIELD_WARNING_SECONDS;
    if (charge <= 0) return;
    Sphere shield = crawler_shield(crawler, rules);
    Vec3 drone = crawler_drone(crawler, rules).centre, beam = v3_sub(shield.centre, drone);
    draw_glow(drawing, drone, 4 * charge, v4_from(SHIELD_CYAN, 1));
    scene_add_sprite(drawing->scene,
                     &(Sprite){v3_step(drone, beam, 0.35f), 0.7f * charge, v3_length(beam) / charge,
                               v4_from(SHIELD_CYAN, 1), FACING_STREAK, v3_scale(beam, -1),
                               .texture = drawing->flares[FLARE_STREAK]});
    if (charge >= 1)
        draw_flare(drawing, FLARE_BUBBLE, shield.centre, 2.1f * shield.radius,
                   v4_from(v3_lerp(SHIELD_CYAN, WHITE, flash_left(seen->since_blocked_seconds)), 1),
                   drawing->moment->world_seconds * 0.6f);
}

static void draw_crawler(const Drawing *drawing, const Machine *crawler, const Seen *seen) {
    const Model *const *models = drawing->models;
    Mat4 base = standing_on_sand(drawing->moment, machine_foot(crawler), crawler->yaw, 2.5f);
    Pose walk = model_stretch(models[CRAWLER_BASE], "walk", crawler->legs_seconds,
                              drawing->moment->rules->walk_seconds);
    draw_part(drawing, CRAWLER_BASE, (Visual){models[CRAWLER_BASE], base, walk, .lod_bias = 0.8f});

    /* The body rides on the base's mount, but turns by itself to glare at the player, and reels when it is
     * hit or fires. */
    Vec3 mount = mat4_position(mat4_mul(base, model_attachment(models[CRAWLER_BASE], &walk, "mount")));
    Vec3 glare = towards_player(drawing, mount);
    float reel = max_f(drawing->struck, recoil(seen));
    glare = direction_from_angles(direction_yaw(glare), min_f(direction_pitch(glare), 0.35f) + 0.3f * reel);
    Mat4 body = mat4_facing(v3_step(mount, glare, -0.5f * reel), glare, mat4_vector(base, UP), 1);
    draw_part(drawing, CRAWLER_BODY, (Visual){models[CRAWLER_BODY], body, .lod_bias = 0.2f});
    draw_eye(drawing, body, CRAWLER_EYE);
    draw_warning(drawing, mat4_point(body, CRAWLER_EYE), &crawler->weapon, false);

    if (!crawler->has_drone) return;
    Vec3 drone = crawler_drone(crawler, drawing->moment->rules).centre;
    Vec3 bank = v3_step(UP, direction_from_angles(crawler->drone_angle, 0), -0.25f);
    draw_part(drawing, CRAWLER_DRONE,
              (Visual){models[CRAWLER_DRONE], mat4_facing(drone, towards_player(drawing, drone), bank, 1.2f),
                       model_loop(models[CRAWLER_DRONE], "hover",
                                  drawing->moment->world_seconds * 2 + crawler->id)});
    draw_shield(drawing, crawler, seen);
}

static void draw_skimmer(const Drawing *drawing, const Machine *skimmer, const Seen *seen) {
    float climb = clamp_f(
        direction_pitch(v3_step(skimmer->velocity, direction_from_angles(skimmer->yaw, 0), 1)), -0.5f, 0.5f);
    Vec3 forward = direction_from_angles(skimmer->yaw, climb + 0.3f * recoil(seen));
    float bank = skimmer->bank + 0.1f * sinf(drawing->moment->world_seconds * 3 + skimmer->id);
    Vec3 up = direction_from_angles(skimmer->yaw + PI / 2, PI / 2 - bank);
    /* It is all edges, so far off it is drawn larger than life. */
    float scale = min_f(at_least(drawing, skimmer->position, 1.3f, 0.017f), 1.9f);
    Mat4 craft = mat4_facing(skimmer->position, forward, up, scale);
    draw_part(drawing, 0, (Visual){drawing->models[0], craft});
    for (int side = -1; side <= 1; side += 2)
        draw_jet(drawing, mat4_point(craft, v3_mul(SKIMMER_JET, v3(side, 1, 1))), forward, 0.9f, 4.5f);
    draw_warning(drawing, skimmer->position, &skimmer->weapon, false);
}

static void draw_mortar(const Drawing *drawing, const Machine *mortar, const Seen *seen) {
    Vec3 foot = v3_step(machine_foot(mortar), UP, -0.45f * recoil(seen));
    Mat4 base = standing_on_sand(drawing->moment, foot, direction_yaw(towards_player(drawing, foot)), 2);
    float ready = mortar->weapon.warning, reared = max_f(smoothstep(0, 0.5f, ready), sqrtf(recoil(seen)));
    draw_part(
        drawing, 0,
        (Visual){drawing->models[0], base, {0, reared}, .flash = v3_scale(HOSTILE, 0.3f * ready * ready)});
    draw_eye(drawing, base, MORTAR_EYE);
    draw_warning(drawing, mat4_point(base, v3_lerp(MORTAR_MOUTH[0], MORTAR_MOUTH[1], reared)),
                 &mortar->weapon, false);
}

static void draw_burrower(const Drawing *drawing, const Machine *burrower, const Seen *seen) {
    float seconds = drawing->moment->world_seconds;
    bool under = burrower->phase == PHASE_TUNNELLING;
    if (under)
        effects_hold(drawing->effects, drawing->first_id, FX_SAND_TRAIL,
                     (EffectDesc){.position = burrower->position, .scale = 1.3f});
    /* Under the sand, the tip of its drill still cuts the surface like a fin. */
    Vec3 foot = under ? v3_step(burrower->position, UP, -5.1f) : machine_foot(burrower);
    Vec3 ahead = direction_from_angles(direction_yaw(towards_player(drawing, foot)), 0);
    float lean = under ? 0 : 0.12f * burrower->weapon.warning - 0.2f * max_f(drawing->struck, recoil(seen));
    Vec3 up = v3_step(v3_step(UP, ahead, lean), v3_cross(UP, ahead),
                      under ? 0 : 0.07f * sinf(seconds * 5 + burrower->id));
    Mat4 column = mat4_facing(foot, v3_step(ahead, UP, -lean), up, 1);
    draw_part(drawing, 0,
              (Visual){drawing->models[0], column, model_loop(drawing->models[0], "act", seconds * 1.6f)});
    draw_eye(drawing, column, under ? DRILL_TIP : BURROWER_EYE);
    draw_warning(drawing, mat4_point(column, DRILL_TIP), &burrower->weapon, false);
}

static void draw_sniper(const Drawing *drawing, const Machine *sniper, const Seen *seen) {
    draw_part(drawing, 0, (Visual){drawing->models[0], mat4_place(machine_foot(sniper), sniper->yaw, 1)});
    /* It scans to either side until it takes aim, which also shows its barrel. */
    Vec3 pivot = machine_body(sniper, drawing->moment->rules).centre, aim = towards_player(drawing, pivot);
    float idle = 1 - max_f(smoothstep(0, 0.2f, sniper->weapon.warning), sqrtf(recoil(seen)));
    float reel = max_f(drawing->struck, recoil(seen));
    aim = direction_from_angles(direction_yaw(aim) +
                                    0.8f * idle * sinf(drawing->moment->world_seconds * 1.3f + sniper->id),
                                direction_pitch(aim) + 0.4f * reel);
    Mat4 head = mat4_facing(v3_step(pivot, aim, -0.7f * reel), aim, UP, 1.25f);
    draw_part(drawing, 1, (Visual){drawing->models[1], head});
    draw_eye(drawing, head, SNIPER_LENS);
    /* Its lens glints, since a red eye on thin legs is lost against red rock. */
    Vec3 lens = mat4_point(head, SNIPER_LENS);
    draw_flare(drawing, FLARE_STAR, lens, at_least(drawing, lens, 2, 0.05f), SNIPER_GLINT,
               drawing->moment->world_seconds);
    draw_warning(drawing, mat4_point(head, SNIPER_LENS), &sniper->weapon, true);
}

static void draw_hauler(const Drawing *drawing, const Machine *hauler, const Seen *seen) {
    (void)seen;
    Vec3 foot = v3_step(machine_foot(hauler), UP, 0.05f * sinf(drawing->moment->world_seconds * 14));
    Mat4 truck = standing_on_sand(drawing->moment, foot, hauler->yaw, 4);
    draw_part(drawing, 0, (Visual){drawing->models[0], truck});
    draw_eye(drawing, truck, HAULER_EYE);
    if (hauler->phase == PHASE_ACTIVE)
        effects_hold(drawing->effects, drawing->first_id, FX_SAND_TRAIL,
                     (EffectDesc){.position = mat4_point(truck, v3(0, 0, -5.5f)),
                                  .scale = 0.6f,
                                  .tint = v4(1, 1, 1, 0.5f)});
    if (hauler->armour < rules_for_machine(drawing->moment->rules, hauler->kind)->armour)
        effects_hold(drawing->effects, drawing->first_id, FX_BURNING,
                     (EffectDesc){.position = mat4_point(truck, v3(0, 4.8f, 0))});
}

// clang-format off
const MachineLook MACHINE_LOOKS[] = {
    [MACHINE_CRAWLER] = {
        {"crawler_base", "crawler_body", "drone"}, draw_crawler, .explosion = 1, .scraps = 8,
        .vaporised = 1 << CRAWLER_BASE,
        .voice = {SOUND_WARN_GUN, SOUND_RISE, SOUND_EXPLOSION, 1},
        .dossier = {"Crawler", "Its drone shields it now and then.", "Wait, or shoot the drone."}},
    [MACHINE_SKIMMER] = {
        {"skimmer"}, draw_skimmer, .explosion = 0.75f, .scraps = 3,
        .voice = {SOUND_WARN_GUN, SOUND_RISE, SOUND_SMALL_EXPLOSION, 0.9f, SOUND_SKIMMERS},
        .dossier = {"Skimmers", "They fly in fives. The leader fires.", "Sweep all five for a bonus."}},
    [MACHINE_MORTAR] = {
        {"mortar"}, draw_mortar, .explosion = 1.1f, .scraps = 7,
        .voice = {SOUND_WARN_MORTAR, SOUND_RISE, SOUND_EXPLOSION, 0.88f},
        .dossier = {"Mortar", "Its slow shell costs you time.", "Shoot the shell down."}},
    [MACHINE_BURROWER] = {
        {"burrower"}, draw_burrower, .explosion = 1, .scraps = 6,
        .voice = {SOUND_WARN_GUN, SOUND_ERUPTION, SOUND_EXPLOSION, 1.08f},
        .dossier = {"Burrower", "It is up only for a moment.", "Aim where its dust trail stops."}},
    [MACHINE_SNIPER] = {
        {"sniper_legs", "sniper_head"}, draw_sniper, .explosion = 1, .scraps = 5,
        .voice = {SOUND_WARN_BEAM, SOUND_RISE, SOUND_EXPLOSION, 1.18f},
        .dossier = {"Sniper", "Its laser warns before it fires.", "Zoom in and hit it first."}},
    [MACHINE_HAULER] = {
        {"hauler"}, draw_hauler, .explosion = 1.6f, .scraps = 12,
        .voice = {SOUND_WARN_GUN, SOUND_RISE, SOUND_SMALL_EXPLOSION, 0.72f},
        .dossier = {"Fuel hauler", "It explodes widely.", "Wait until others are near it."}},
    [MACHINE_RAIDER] = {
        {"raider_bike", "raider_rider"}, draw_raider, .explosion = 0.55f, .scraps = 3,
        .voice = {SOUND_WARN_GUN, SOUND_RISE, SOUND_SMALL_EXPLOSION, 0.8f, SOUND_RAIDERS},
        .dossier = {"Raiders", "They race alongside in packs.", "A shot or two each."}},
    [MACHINE_LEAPER] = {
        {"leaper", "leaper_wings"}, draw_leaper, .explosion = 0.65f, .scraps = 5,
        .voice = {SOUND_WARN_LEAPER, SOUND_RISE, SOUND_EXPLOSION, 1.15f, SOUND_HOWL},
        .dossier = {"Leaper", "It crouches, then leaps aboard.", "Shoot it, or dodge to throw it."}},
    [MACHINE_STRIDER] = {
        {"strider_legs", "strider_pod"}, draw_strider, .explosion = 1.2f, .scraps = 8,
        .voice = {SOUND_WARN_MORTAR, SOUND_RISE, SOUND_EXPLOSION, 0.8f, SOUND_STOMP},
        .dossier = {"Strider", "Its shield stops the gun.", "Missiles, or shoot it as you pass."}},
    [MACHINE_WASP] = {
        {"wasp"}, draw_wasp, .explosion = 0.42f, .scraps = 2,
        .voice = {SOUND_WARN_WASP, SOUND_RISE, SOUND_SMALL_EXPLOSION, 1.25f, SOUND_WASPS},
        .dossier = {"Wasps", "They jink, and now and then dive.", "Paint the swarm with missiles."}},
    [MACHINE_RAMMER] = {
        {"rammer", "rammer_wheels", "rammer_wings"}, draw_rammer, .explosion = 1.15f, .scraps = 10,
        .voice = {SOUND_WARN_RAMMER, SOUND_RISE, SOUND_EXPLOSION, 0.75f, SOUND_DIESEL},
        .dossier = {"Rammer", "Armoured, it swerves into you.", "Dodge, then shoot its open rear."}},
};
// clang-format on
_Static_assert(COUNT_OF(MACHINE_LOOKS) == MACHINE_KIND_COUNT, "every kind of machine needs a row above");
