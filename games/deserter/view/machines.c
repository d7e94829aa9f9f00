#include "asset/model_meta.h"
#include "view/parts.h"

static const float LONG_AGO_SECONDS = 100;
static const float HIT_FLASH_SECONDS = 0.09f, MUZZLE_FLASH_SECONDS = 0.05f, MUZZLE_LIGHT_SECONDS = 0.08f;
static const float SHIELD_WARNING_SECONDS = 0.5f;
/* Shrunk about the eye, the gun looks the same but can no longer dip into the hull or a rock. */
static const float GUN_SHRINK = 0.3f;
/* Both sit lower than they were modelled, and the aircraft is smaller, which leaves more of the desert in
 * view. */
static const float HULL_DROP_M[] = {[VEHICLE_GROUND] = 0.24f, [VEHICLE_AIR] = 0.85f};
static const float HULL_SCALE[] = {[VEHICLE_GROUND] = 1, [VEHICLE_AIR] = 0.7f};
static const Vec3 GUN_OFFSET = {{-0.2f, -0.27f, 0.15f}};
/* A shot leaves from the eye. Its tracer starts at the muzzle, and joins it over this distance. */
static const float TRACER_JOINS_M = 45, TRACER_M = 9;
static const Vec3 ARMOUR_TINT = {{0.78f, 0.74f, 0.72f}}; /* darker, to stand out against the sand */
static const Vec3 SHIELD_CYAN = {{0.15f, 0.85f, 1}};

static bool load_point(Library *library, const DataPath *data, const char *file, const char *name, Vec3 *out,
                       Error *error) {
    Arena arena = {0};
    ModelMeta *meta = ARENA_NEW(&arena, ModelMeta, 1);
    bool ok = model_meta_load(&arena, data_find(data, library_arena(library), file), meta, error) &&
              model_meta_point(meta, name, out, error);
    arena_release(&arena);
    return ok;
}

bool machines_load(Machines *machines, Library *library, const DataPath *data, Error *error) {
    machines->base = library_model(library, "crawler_base");
    machines->body = library_model(library, "crawler_body");
    machines->drone = library_model(library, "drone");
    machines->gun = library_model(library, "gun");
    machines->hulls[VEHICLE_GROUND] = library_model(library, "tank_hull");
    machines->hulls[VEHICLE_AIR] = library_model(library, "aircraft_hull");
    machines->glow = library_texture(library, "glow.png");
    machines->flash = library_texture(library, "flash.png");
    machines->streak = library_texture(library, "spark.png");
    machines->shell = library_texture(library, "shell.png");
    return load_point(library, data, "models/gun.meta", "muzzle", &machines->muzzle, error) &&
           load_point(library, data, "models/crawler_body.meta", "eye", &machines->eye, error);
}

void machines_begin_level(Machines *machines) {
    machines->since_shot_seconds = LONG_AGO_SECONDS;
    for (int i = 0; i < MAX_MACHINES; i++)
        machines->since_hit_seconds[i] = machines->since_shield_hit_seconds[i] = LONG_AGO_SECONDS;
}

void machines_observe(Machines *machines, const Event *event, Random *random) {
    if (event->kind == EVENT_HIT_ARMOUR) machines->since_hit_seconds[event->index] = 0;
    if (event->kind == EVENT_HIT_SHIELD) machines->since_shield_hit_seconds[event->index] = 0;
    if (event->kind != EVENT_FIRED) return;
    machines->since_shot_seconds = 0;
    machines->flash_angle = random_between(random, 0, TAU);
}

/* A glow is drawn a little nearer to the eye than its source, which would otherwise cut it in half. */
static void add_glow(const Machines *machines, Scene *scene, Vec3 source, float size, Vec4 colour) {
    Vec3 place = v3_step(source, v3_unit(v3_sub(scene->camera.position, source)), size * 0.4f);
    scene_add_sprite(scene,
                     &(Sprite){place, size, .colour = colour, .texture = machines->glow, .additive = true});
}

static void add_shield(const Machines *machines, const Moment *moment, int index, Scene *scene) {
    const Machine *crawler = &moment->state.machines[index];
    float charge = 1 - crawler_seconds_to_shield(crawler, moment->rules) / SHIELD_WARNING_SECONDS;
    if (charge <= 0) return;
    Sphere shield = crawler_shield(crawler, moment->rules);
    Vec3 drone = crawler_drone(crawler, moment->rules).centre, beam = v3_sub(shield.centre, drone);
    add_glow(machines, scene, drone, 4 * charge, v4_from(SHIELD_CYAN, 1));
    scene_add_sprite(scene, &(Sprite){v3_step(drone, beam, 0.35f), 0.7f * charge, v3_length(beam) / charge,
                                      v4_from(SHIELD_CYAN, 1), FACING_STREAK, v3_scale(beam, -1),
                                      .texture = machines->streak});
    if (charge < 1) return;

    /* The bubble is a flat picture in front of the crawler, scaled to cover just what the sphere would. */
    float distance_m = max_f(v3_distance(shield.centre, scene->camera.position), 2 * shield.radius);
    float nearer = 1 - shield.radius / distance_m;
    float struck = saturate(1 - machines->since_shield_hit_seconds[index] / HIT_FLASH_SECONDS);
    scene_add_sprite(scene, &(Sprite){v3_lerp(scene->camera.position, shield.centre, nearer),
                                      2.1f * shield.radius * nearer,
                                      .colour = v4_from(v3_lerp(SHIELD_CYAN, v3(1, 1, 1), struck), 1),
                                      .angle = moment->world_seconds * 0.6f, .texture = machines->shell});
}

static void add_crawler(const Machines *machines, const Moment *moment, int index, Scene *scene) {
    const Machine *crawler = &moment->state.machines[index];
    uint32_t id = ID_CRAWLERS + 3 * (uint32_t)crawler->id;
    float struck = saturate(1 - machines->since_hit_seconds[index] / HIT_FLASH_SECONDS);
    Vec3 flash = v3_scale(v3(1, 0.2f, 0.06f), struck * struck * 0.8f);

    Vec3 up = heightfield_normal(&moment->level->region->sand, v3_plan(crawler->position), 2.5f);
    Vec3 level_forward = direction_from_angles(crawler->yaw, 0);
    Mat4 base =
        mat4_facing(machine_foot(crawler), v3_step(level_forward, up, -v3_dot(level_forward, up)), up, 1);
    Pose walk = {model_find_clip(&machines->base->data, "walk"), crawler->legs_seconds};
    scene_add(scene, &(Visual){machines->base, base, walk, id, .tint = ARMOUR_TINT, .flash = flash});

    /* The body rides on the base's mount, but turns by itself to glare at the player, and reels when it is
     * hit. */
    Vec3 mount = mat4_position(mat4_mul(base, model_attachment(machines->base, &walk, "mount")));
    Vec3 glare = v3_sub(moment->turret.position, mount);
    glare = direction_from_angles(direction_yaw(glare), min_f(direction_pitch(glare), 0.35f) + 0.3f * struck);
    Mat4 body = mat4_facing(v3_step(mount, glare, -0.5f * struck), glare, up, 1);
    scene_add(scene, &(Visual){machines->body, body, .id = id + 1, .tint = ARMOUR_TINT, .flash = flash,
                               .lod_bias = -0.6f});
    add_glow(machines, scene, mat4_point(body, machines->eye), 2.2f, v4(1, 0.22f, 0.06f, 0.75f));

    if (!crawler->has_drone) return;
    Vec3 drone = crawler_drone(crawler, moment->rules).centre;
    Vec3 bank = v3_step(v3(0, 1, 0), direction_from_angles(crawler->drone_angle, 0), -0.25f);
    scene_add(scene, &(Visual){machines->drone,
                               mat4_facing(drone, v3_sub(moment->turret.position, drone), bank, 1.2f),
                               model_loop(machines->drone, "hover", moment->world_seconds * 2 + index),
                               id + 2, .lod_bias = -1});
    add_shield(machines, moment, index, scene);
}

/* The horizon stays level; it is the hull that pitches with the route and, in the air, banks. */
static void add_hull(const Machines *machines, const Moment *moment, Scene *scene) {
    const Spline *route = &moment->level->route;
    float at_m = moment->state.distance_m, heading = route_heading(route, at_m);
    bool flying = moment->level->desc.vehicle == VEHICLE_AIR;
    float climb = clamp_f(direction_pitch(spline_direction(route, at_m, 4)) * 0.7f, -0.1f, 0.14f);
    float bank =
        flying ? clamp_f(angle_wrap(route_heading(route, at_m + 20) - route_heading(route, at_m - 10)) * 0.5f,
                         -0.3f, 0.3f)
               : 0;
    Vec3 up = v3_step(v3(0, 1, 0), direction_from_angles(heading + PI / 2, 0), bank);
    float sway_m = flying ? 0.05f * sinf(moment->world_seconds * 1.7f) : 0.012f * sinf(at_m * 1.9f);
    /* The tank's shadow lies mostly under it, where only the debug camera sees. */
    bool casts =
        !moment->spot_casts && (flying || moment->input.look->debug || moment->input.detail != QUALITY_LOW);
    scene_add(scene,
              &(Visual){machines->hulls[moment->level->desc.vehicle],
                        mat4_facing(v3_add(moment->turret.position,
                                           v3(0, sway_m - HULL_DROP_M[moment->level->desc.vehicle], 0)),
                                    direction_from_angles(heading, climb), up,
                                    HULL_SCALE[moment->level->desc.vehicle]),
                        .id = ID_HULL, .no_shadow = !casts});
}

static Mat4 gun_matrix(const Moment *moment, float scale) {
    return mat4_mul(mat4_facing(moment->turret.position, moment->aim, v3(0, 1, 0), scale),
                    mat4_translation(GUN_OFFSET));
}

static void add_gun(const Machines *machines, const Moment *moment, Scene *scene) {
    bool outside = moment->input.look->debug;
    float scale = outside ? 1 : GUN_SHRINK, since = machines->since_shot_seconds;
    Mat4 gun = gun_matrix(moment, scale);
    Pose recoil = {model_find_clip(&machines->gun->data, "fire"), since};
    scene_add(scene, &(Visual){machines->gun, gun, recoil, ID_GUN, .held = !outside,
                               .no_shadow = !outside || moment->spot_casts});

    if (since < MUZZLE_LIGHT_SECONDS) {
        Light light =
            light_point(v3_step(mat4_point(gun_matrix(moment, 1), machines->muzzle), v3(0, 1, 0), 0.8f));
        light.colour = v3_scale(v3(1, 0.8f, 0.3f), 0.85f * (1 - since / MUZZLE_LIGHT_SECONDS));
        light.attenuation = 0.03f;
        light.range_m = 20;
        light.ambient = 0.35f;
        scene_add_light(scene, light);
    }
    if (since < MUZZLE_FLASH_SECONDS) {
        Vec3 muzzle = v3_step(mat4_point(gun, machines->muzzle), moment->aim, 0.2f * scale);
        Sprite star = {muzzle, 1.7f * scale, .colour = v4(1, 0.72f, 0.16f, 1), .angle = machines->flash_angle,
                       .texture = machines->flash};
        scene_add_sprite(scene, &star);
        star.size *= 0.7f;
        star.colour = v4(1, 0.95f, 0.7f, 1);
        star.additive = true;
        scene_add_sprite(scene, &star);
    }
}

static Vec3 tracer_point(const Machines *machines, const Shot *shot, float along_m) {
    Vec3 start = v3_step(shot->position, shot->direction, -shot->travelled_m);
    Vec3 aside = v3(machines->muzzle.x + GUN_OFFSET.x, machines->muzzle.y + GUN_OFFSET.y, 0);
    Mat4 gun = mat4_facing(start, shot->direction, v3(0, 1, 0), 1);
    return v3_step(mat4_point(gun, v3_scale(aside, saturate(1 - along_m / TRACER_JOINS_M))), shot->direction,
                   along_m);
}

static void add_tracer(const Machines *machines, const Shot *shot, Scene *scene) {
    float head_m = max_f(shot->travelled_m, machines->muzzle.z + 2);
    Vec3 head = tracer_point(machines, shot, head_m),
         tail = tracer_point(machines, shot, max_f(head_m - TRACER_M, machines->muzzle.z));
    float width = 0.2f + head_m * 0.006f; /* or it would vanish with distance */
    scene_add_sprite(scene, &(Sprite){v3_lerp(head, tail, 0.5f), width, v3_distance(head, tail) / width,
                                      v4(1, 0.55f, 0.1f, 1), FACING_STREAK, v3_sub(head, tail),
                                      .texture = machines->streak});
    scene_add_sprite(
        scene, &(Sprite){head, width * 3, .colour = v4(1, 0.5f, 0.08f, 0.9f), .texture = machines->glow});
    add_glow(machines, scene, head, width * 2.2f, v4(1, 0.95f, 0.7f, 1));
}

void machines_draw(Machines *machines, const Moment *moment, Scene *scene) {
    for (int i = 0; i < MAX_MACHINES; i++) {
        if (moment->state.machines[i].kind != MACHINE_NONE) add_crawler(machines, moment, i, scene);
        machines->since_hit_seconds[i] += moment->seconds;
        machines->since_shield_hit_seconds[i] += moment->seconds;
    }
    add_hull(machines, moment, scene);
    add_gun(machines, moment, scene);
    machines->since_shot_seconds += moment->seconds;
    for (const Shot *shot = moment->state.shots; shot < moment->state.shots + MAX_SHOTS; shot++)
        if (shot->id != 0) add_tracer(machines, shot, scene);
}
