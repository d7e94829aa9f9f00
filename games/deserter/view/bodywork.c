/* The whole vehicle, as a free or debug camera sees it: on its tracks or its jets, with its turret. */
#include "asset/model_mods.h"

#include "sim/dodge.h"
#include "sim/way.h"
#include "view/attitude.h"
#include "view/battle_parts.h"

static const char *const MODELS[VEHICLE_COUNT][BODY_MODELS] = {
    [VEHICLE_GROUND] = {"tank_turret", "cupola", "missile", "tank_wheel", "tank_link"},
    [VEHICLE_AIR] = {"aircraft_turret", "cupola", "missile"}};
static const float GUN_SCALE[] = {[VEHICLE_GROUND] = 1.35f, [VEHICLE_AIR] = 0.9f}, SECOND_GUN_SCALE = 0.7f;
/* In the gun's space, how far ahead its trunnion is; and where the cupola holds it. */
static const float TRUNNION_AHEAD_M = 1.45f, LOWEST_GUN = DEGREES(-22);
static const Vec3 CUPOLA_TRUNNION = {{0, 0.78f, 0.1f}};
/* In the hulls' spaces, on the left. */
static const float TRACKS_BELOW_M = 4.2f, WHEEL_RADIUS_M = 0.6f, WHEELS_AHEAD_M[] = {2.6f, 1, -0.6f, -2.2f};
static const Vec3 WHEEL = {{2.27f, -3.6f, 0}}, TRACK_END = {{1.85f, -4, -3.2f}},
                  NOZZLE = {{2.35f, -1.6f, -2.1f}};
/* The part of a track that its guards do not hide, from the front, as heights and distances ahead. */
static const Vec2 BELT[] = {{{-2.6f, 4.06f}},  {{-3.1f, 4.19f}},  {{-4.2f, 3.03f}},
                            {{-4.2f, -2.63f}}, {{-3.2f, -3.54f}}, {{-2.7f, -3.4f}}};
static const float LINK_M = 0.45f;
enum {
    WHEEL_SLOTS = BODY_MODELS + RACK_SIZE,
    LINK_SLOTS = WHEEL_SLOTS + 2 * COUNT_OF(WHEELS_AHEAD_M),
    LINKS = 32
};
/* The tank settles on sand that is within the first distance of its tracks, and not at all beyond the second.
 */
static const float SETTLES_M = 1, FLIES_M = 2.2f;

static bool find_mounts(void *context, Error *error) {
    Bodywork *body = context;
    Arena arena = {0};
    ModelMeta *meta = ARENA_NEW(&arena, ModelMeta, 1);
    bool ok = model_meta_find(body->data, &arena, MODELS[body->vehicle][BODY_TURRET], meta, error) &&
              model_meta_point(meta, "trunnion", &body->trunnion, error) &&
              model_meta_point(meta, "cupola", &body->cupola, error);
    for (int i = 0; i < COUNT_OF(body->rails) && ok; i++)
        ok = model_meta_point(meta, arena_format(&arena, "rail%d", i), &body->rails[i], error);
    arena_release(&arena);
    return ok;
}

void bodywork_load(Bodywork *body, Loading loading, const DataPath *data, Vehicle vehicle) {
    *body = (Bodywork){loading.library, data, vehicle};
    loader_add(loading.loader, "the turret", find_mounts, body);
    for (int i = 0; i < BODY_MODELS && MODELS[vehicle][i]; i++)
        if (library_model_is_here(loading.library, MODELS[vehicle][i], false))
            load_model(loading, MODELS[vehicle][i], &body->models[i]);
}

/* Few players leave the turret, so a browser fetches these only when one does. */
static void fetch_models(Bodywork *body) {
    for (int i = 0; i < BODY_MODELS && MODELS[body->vehicle][i]; i++)
        if (!body->models[i] && library_model_is_here(body->library, MODELS[body->vehicle][i], true))
            body->models[i] = library_model(body->library, MODELS[body->vehicle][i]);
}

static Vec3 on_side(Vec3 left, int side) { return v3(side == 0 ? left.x : -left.x, left.y, left.z); }

/* From 1 with its tracks on the sand, to 0 in a jump or on a bridge. */
static float groundedness(const Moment *moment) {
    Vec3 eye = moment->turret.position;
    float gap_m = eye.y - TRACKS_BELOW_M - region_ground(moment->level->region, v3_xz(eye)).y;
    return moment->level->desc.vehicle == VEHICLE_AIR ? 0 : smoothstep(FLIES_M, SETTLES_M, fabsf(gap_m));
}

static Mat4 hull_matrix(const Moment *moment) {
    const State *state = &moment->state;
    const Level *level = moment->level;
    Attitude attitude = attitude_of_vehicle(state, level);
    Vec3 eye = moment->turret.position;
    float heading = direction_yaw(way_direction(state, level, state->distance_m, 5));
    if (level->desc.vehicle == VEHICLE_AIR) {
        attitude.roll += state->dodge.side * TAU *
                         smoothstep(0, 0.8f, state->dodge.seconds / level->rules->dodge.swerve_seconds);
        return attitude_matrix(eye, heading, attitude, 1);
    }
    /* Its nose leads it out of the way, and back. */
    State soon = *state;
    soon.dodge.seconds += TICK_SECONDS;
    heading += 0.45f * atan2f(dodge_aside_m(&soon, level) - dodge_aside_m(state, level),
                              max_f(way_speed_mps(state, level), 8) * TICK_SECONDS);
    Mat4 free = attitude_matrix(eye, heading, attitude, 1);
    Vec3 sand = region_ground(level->region, v3_xz(eye));
    float settled = groundedness(moment);
    Vec3 up = v3_unit(
        v3_lerp(v4_xyz(free.col[1]), heightfield_normal(&level->region->sand, v3_xz(eye), 3), settled));
    Vec3 foot = v3_lerp(v3_step(eye, UP, -TRACKS_BELOW_M), sand, settled), ahead = v4_xyz(free.col[2]);
    return mat4_facing(v3_step(foot, up, TRACKS_BELOW_M), v3_step(ahead, up, -v3_dot(ahead, up)), up, 1);
}

static void add(const Drawing *drawing, const Model *model, Mat4 place, int slot, Vec3 flash) {
    if (model)
        scene_add(drawing->scene, &(Visual){model, place, .id = ID_BODYWORK + (uint32_t)slot, .flash = flash,
                                            .no_shadow = drawing->moment->spot_casts});
}

/* `base` turned about its own up towards a gunner's aim, and how far above its level the aim then lies. */
static Mat4 traversed(Mat4 base, Vec3 at, const Gunner *gunner, float *elevation) {
    Vec3 aim = direction_from_angles(gunner->aim_yaw, gunner->aim_pitch), up = v4_xyz(base.col[1]);
    *elevation = max_f(asinf(clamp_f(v3_dot(aim, up), -1, 1)), LOWEST_GUN);
    return mat4_facing(at, v3_step(v3_step(aim, up, -v3_dot(aim, up)), v4_xyz(base.col[2]), 1e-3f), up, 1);
}

static Mat4 gun_on(Mat4 mount, Vec3 trunnion, float elevation, float scale, Vec3 muzzle) {
    Mat4 raised = mat4_facing(trunnion, v3(0, sinf(elevation), cosf(elevation)), UP, scale);
    return mat4_mul(mat4_mul(mount, raised), mat4_translation(v3(-muzzle.x, -muzzle.y, -TRUNNION_AHEAD_M)));
}

static void add_racks(const Bodywork *body, const Drawing *drawing, Mat4 turret, Vec3 flash) {
    const Moment *moment = drawing->moment;
    int loaded = 0, gunners = level_gunners(moment->level);
    for (int i = 0; i < gunners; i++) loaded += rack_loaded(&moment->state.gunners[i].rack);
    for (int i = 0; i * gunners < loaded; i++)
        add(drawing, body->models[BODY_MISSILE],
            mat4_mul(turret, mat4_translation(on_side(body->rails[i / 2], i % 2))), BODY_MODELS + i, flash);
}

static void add_track(const Bodywork *body, const Drawing *drawing, Mat4 hull, int side, Vec3 flash) {
    float driven_m = drawing->moment->state.distance_m, along_m = fmodf(driven_m, LINK_M);
    /* A link keeps its slot as it goes round. */
    int link = LINKS - (int)fmodf(driven_m / LINK_M, LINKS);
    for (int i = 0; i + 1 < COUNT_OF(BELT); i++) {
        Vec2 way = v2_unit(v2_sub(BELT[i + 1], BELT[i]));
        float length_m = v2_distance(BELT[i], BELT[i + 1]);
        while (along_m < length_m) {
            Vec2 at = v2_step(BELT[i], way, along_m);
            Mat4 place = mat4_facing(on_side(v3(TRACK_END.x, at.x, at.y), side), v3(0, -way.x, -way.y),
                                     v3(0, -way.y, way.x), 1);
            add(drawing, body->models[BODY_LINK], mat4_mul(hull, place),
                LINK_SLOTS + side * LINKS + link++ % LINKS, flash);
            along_m += LINK_M;
        }
        along_m -= length_m;
    }
}

static void add_running_gear(const Bodywork *body, const Drawing *drawing, Mat4 hull, Vec3 flash) {
    const Moment *moment = drawing->moment;
    float turn = fmodf(moment->state.distance_m / WHEEL_RADIUS_M, TAU);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < COUNT_OF(WHEELS_AHEAD_M); i++) {
            Vec3 axle = on_side(v3(WHEEL.x, WHEEL.y, WHEELS_AHEAD_M[i]), side);
            Vec3 up = v3(0, cosf(turn + i), sinf(turn + i)), ahead = v3_cross(on_side(v3(1, 0, 0), side), up);
            add(drawing, body->models[BODY_WHEEL], mat4_mul(hull, mat4_facing(axle, ahead, up, 1)),
                WHEEL_SLOTS + 2 * i + side, flash);
        }
        add_track(body, drawing, hull, side, flash);
        if (groundedness(moment) > 0.5f && moment->input.time.screen == SCREEN_PLAYING)
            effects_hold(drawing->effects, ID_BODYWORK + (uint32_t)side, FX_TRACK_DUST,
                         (EffectDesc){.position = mat4_point(hull, on_side(TRACK_END, side))});
    }
}

static void add_jets(const Drawing *drawing, Mat4 hull) {
    const Moment *moment = drawing->moment;
    Vec3 back = v3_scale(v4_xyz(hull.col[2]), -1);
    for (int side = 0; side < 2; side++) {
        Vec3 nozzle = mat4_point(hull, on_side(NOZZLE, side));
        float length_m = (2 + 0.11f * way_speed_mps(&moment->state, moment->level)) *
                         (1 + 0.1f * sinf(moment->world_seconds * 47 + 2.f * side));
        for (int layer = 0; layer < 2; layer++) {
            float width = layer == 0 ? 1.3f : 0.6f, reach_m = length_m * (layer == 0 ? 1 : 0.6f);
            scene_add_sprite(drawing->scene,
                             &(Sprite){v3_step(nozzle, back, reach_m * 0.4f), width, reach_m / width,
                                       layer == 0 ? v4(0.1f, 0.85f, 0.9f, 0.9f) : v4(0.9f, 1, 1, 1),
                                       FACING_STREAK, v3_scale(back, -1),
                                       .texture = drawing->flares[FLARE_STREAK]});
        }
        draw_glow(drawing, v3_step(nozzle, back, 0.3f), 1.3f, v4(0.3f, 0.9f, 0.9f, 0.7f));
    }
}

Mat4 bodywork_draw(Bodywork *body, const Drawing *drawing, Vec3 muzzle, Vec3 flash, Mat4 guns[MAX_GUNNERS]) {
    const Moment *moment = drawing->moment;
    const Gunner *gunners = moment->state.gunners;
    fetch_models(body);
    float elevation;
    Mat4 hull = hull_matrix(moment), turret = traversed(hull, v4_xyz(hull.col[3]), &gunners[0], &elevation);
    add(drawing, body->models[BODY_TURRET], turret, BODY_TURRET, flash);
    guns[0] = gun_on(turret, body->trunnion, elevation, GUN_SCALE[body->vehicle], muzzle);
    if (level_gunners(moment->level) > 1) {
        Mat4 cupola = traversed(hull, mat4_point(turret, body->cupola), &gunners[1], &elevation);
        add(drawing, body->models[BODY_CUPOLA], cupola, BODY_CUPOLA, flash);
        guns[1] = gun_on(cupola, CUPOLA_TRUNNION, elevation, SECOND_GUN_SCALE, muzzle);
    }
    add_racks(body, drawing, turret, flash);
    if (body->vehicle == VEHICLE_AIR)
        add_jets(drawing, hull);
    else
        add_running_gear(body, drawing, hull, flash);
    return hull;
}
