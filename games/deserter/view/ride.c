/* The player's vehicle: its hull, its gun, and the gun's tracers. */
#include "asset/model_mods.h"

#include "sim/way.h"
#include "view/battle_parts.h"

static const float MUZZLE_FLASH_SECONDS = 0.05f, MUZZLE_LIGHT_SECONDS = 0.08f, SCORCH_SECONDS = 0.5f,
                   SPARKING_SECONDS = 0.8f;
/* Shrunk about the eye, the gun looks the same but can no longer dip into the hull or a rock. */
static const float GUN_SHRINK = 0.3f;
/* Both sit lower than they were modelled, and the aircraft is smaller, which leaves more of the desert in
 * view. */
static const float HULL_DROP_M[] = {[VEHICLE_GROUND] = 0.24f, [VEHICLE_AIR] = 0.85f};
static const float HULL_SCALE[] = {[VEHICLE_GROUND] = 1, [VEHICLE_AIR] = 0.7f};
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
}

void ride_begin_level(Ride *ride) {
    ride->since_shot_seconds = ride->since_hit_seconds = ride->since_deflected_seconds = LONG_AGO_SECONDS;
}

void ride_observe(Ride *ride, const Level *level, const Event *event, Random *random) {
    if (event->kind == EVENT_PLAYER_HIT) ride->since_hit_seconds = 0;
    if (event->kind == EVENT_DEFLECTED) ride->since_deflected_seconds = 0;
    if (event->kind != EVENT_FIRED) return;
    ride->since_shot_seconds = 0;
    ride->flash_angle = random_between(random, 0, TAU);
    ride->flash_size = event->count > level_vehicle(level)->damage ? 2.1f : 1.3f;
}

/* Red after a hit, and cyan after one that was turned away. */
static Vec3 scorch(const Ride *ride) {
    return v3_step(v3_scale(v3(0.3f, -0.22f, -0.25f), saturate(1 - ride->since_hit_seconds / SCORCH_SECONDS)),
                   v3(-0.08f, 0.14f, 0.22f), saturate(1 - ride->since_deflected_seconds / SCORCH_SECONDS));
}

/* The horizon stays level; it is the hull that pitches with the route and, in the air, banks. */
static void add_hull(const Ride *ride, const Moment *moment, Scene *scene) {
    float at_m = moment->state.distance_m, heading = way_heading(&moment->state, moment->level, at_m);
    bool flying = moment->level->desc.vehicle == VEHICLE_AIR;
    float climb =
        clamp_f(direction_pitch(way_direction(&moment->state, moment->level, at_m, 4)) * 0.7f, -0.1f, 0.14f);
    float bank = flying ? clamp_f(angle_wrap(way_heading(&moment->state, moment->level, at_m + 20) -
                                             way_heading(&moment->state, moment->level, at_m - 10)) *
                                      0.5f,
                                  -0.3f, 0.3f)
                        : 0;
    Vec3 up = v3_step(v3(0, 1, 0), direction_from_angles(heading + PI / 2, 0), bank);
    float sway_m = flying ? 0.05f * sinf(moment->world_seconds * 1.7f) : 0.012f * sinf(at_m * 1.9f);
    /* The tank's shadow lies mostly under it, where only the debug camera sees. */
    bool casts =
        !moment->spot_casts && (flying || moment->input.look->debug || moment->input.detail != QUALITY_LOW);
    scene_add(scene,
              &(Visual){ride->hull,
                        mat4_facing(v3_add(moment->turret.position,
                                           v3(0, sway_m - HULL_DROP_M[moment->level->desc.vehicle], 0)),
                                    direction_from_angles(heading, climb), up,
                                    HULL_SCALE[moment->level->desc.vehicle]),
                        .id = ID_HULL, .flash = scorch(ride), .no_shadow = !casts});
}

static Mat4 gun_matrix(const Moment *moment, float scale) {
    return mat4_mul(mat4_facing(moment->turret.position, moment->aim, v3(0, 1, 0), scale),
                    mat4_translation(GUN_OFFSET));
}

static void add_muzzle_flash(const Ride *ride, const Drawing *drawing, Mat4 gun, float scale) {
    const Moment *moment = drawing->moment;
    float since = ride->since_shot_seconds, flashes = moment->input.flashes;
    if (since < MUZZLE_LIGHT_SECONDS && flashes > 0) {
        Light light = light_point(v3_step(mat4_point(gun_matrix(moment, 1), ride->muzzle), UP, 0.8f));
        light.colour = v3_scale(v3(1, 0.72f, 0.2f), 0.6f * flashes * (1 - since / MUZZLE_LIGHT_SECONDS));
        light.attenuation = 0.03f;
        light.range_m = 20;
        light.ambient = 0.35f;
        scene_add_light(drawing->scene, light);
    }
    if (since >= MUZZLE_FLASH_SECONDS) return;
    Vec3 muzzle = v3_step(mat4_point(gun, ride->muzzle), moment->aim, 0.2f * scale);
    Sprite star = {muzzle, ride->flash_size * scale * lerp(0.4f, 1, flashes),
                   .colour = v4(1, 0.72f, 0.16f, 1), .angle = ride->flash_angle,
                   .texture = drawing->flares[FLARE_STAR]};
    scene_add_sprite(drawing->scene, &star);
    star.size *= 0.7f;
    star.colour = v4(1, 0.95f, 0.7f, flashes);
    star.additive = true;
    scene_add_sprite(drawing->scene, &star);
}

static void add_gun(const Ride *ride, const Drawing *drawing) {
    const Moment *moment = drawing->moment;
    bool outside = moment->input.look->debug;
    float scale = outside ? 1 : GUN_SHRINK, charge = moment_gunner(moment)->charge;
    Mat4 gun = gun_matrix(moment, scale);
    Pose recoil = {model_find_clip(&ride->gun->data, "fire"), ride->since_shot_seconds};
    scene_add(drawing->scene, &(Visual){ride->gun, gun, recoil, ID_GUN, .flash = scorch(ride),
                                        .held = !outside, .no_shadow = !outside || moment->spot_casts});
    add_muzzle_flash(ride, drawing, gun, scale);
    draw_glow(drawing, mat4_point(gun, ride->muzzle), charge * scale,
              v4_from(TRACERS[SHOT_CHARGED].colour, charge));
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

static Vec3 tracer_point(const Ride *ride, const Shot *shot, float along_m) {
    Vec3 start = v3_step(shot->position, shot->direction, -shot->travelled_m);
    Vec3 aside = v3(ride->muzzle.x + GUN_OFFSET.x, ride->muzzle.y + GUN_OFFSET.y, 0);
    Mat4 gun = mat4_facing(start, shot->direction, v3(0, 1, 0), 1);
    return v3_step(mat4_point(gun, v3_scale(aside, saturate(1 - along_m / TRACER_JOINS_M))), shot->direction,
                   along_m);
}

static void add_tracer(const Ride *ride, const Drawing *drawing, const Shot *shot) {
    float head_m = max_f(shot->travelled_m, ride->muzzle.z + 2);
    Vec3 head = tracer_point(ride, shot, head_m),
         tail = tracer_point(ride, shot, max_f(head_m - TRACER_M, ride->muzzle.z));
    /* It widens, or it would vanish with distance. */
    float width =
        (0.2f + v3_distance(head, drawing->moment->turret.position) * 0.006f) * TRACERS[shot->kind].width;
    Vec3 colour = TRACERS[shot->kind].colour;
    scene_add_sprite(drawing->scene,
                     &(Sprite){v3_lerp(head, tail, 0.5f), width, v3_distance(head, tail) / width,
                               v4_from(colour, 1), FACING_STREAK, v3_sub(head, tail),
                               .texture = drawing->flares[FLARE_STREAK]});
    draw_flare(drawing, FLARE_GLOW, v3_step(head, shot->direction, width), width * 3, v4_from(colour, 0.9f),
               0);
    draw_glow(drawing, head, width * 2.2f, v4(1, 0.95f, 0.7f, 1));
}

void ride_draw(Ride *ride, const Drawing *drawing) {
    const Moment *moment = drawing->moment;
    add_hull(ride, moment, drawing->scene);
    add_gun(ride, drawing);
    add_sparks(ride, drawing);
    for (const Shot *shot = moment->state.shots; shot < moment->state.shots + MAX_SHOTS; shot++)
        if (shot->id != 0) add_tracer(ride, drawing, shot);
    ride->since_shot_seconds += moment->seconds;
    ride->since_hit_seconds += moment->seconds;
    ride->since_deflected_seconds += moment->seconds;
}
