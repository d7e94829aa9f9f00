#include "view/parts.h"

static const float NEAR_SHADOW_M = 62, NEAR_SHADOW_AHEAD_M = 42, FAR_SHADOW_M = 480;
/* Plants are drawn out to this many times their size, and shrink away over the last fifth of that. */
static const float PLANT_REACH[] = {[QUALITY_LOW] = 44, [QUALITY_MEDIUM] = 110, [QUALITY_HIGH] = 170};
static const float PLANT_SHADOW_REACH = 0.55f; /* of that */
static const float PLANT_CLEARANCE_M = 3.5f;

/* The spotlight hangs ahead of the hull, below the eye and to one side, so that shadows show beside what
 * casts them. */
static const Vec3 SPOT_OFFSET = {{-3, -0.8f, -4}}, SPOT_COLOUR = {{1, 0.95f, 0.85f}};
static const float SPOT_ABOVE_SAND_M = 1.5f, SPOT_ANGLE = DEGREES(104);
/* Both lights always shine, but the one that casts shadows leads, or they could not be seen. */
static const float SPOT_LEADING = 1.0f, SPOT_FOLLOWING = 0.3f, SPOT_FOLLOWING_RANGE_M = 32,
                   SUN_FOLLOWING = 0.35f, AMBIENT_FOLLOWING = 0.7f;

static const float SENTINEL_ORBIT_SECONDS = 14, SENTINEL_SCALE = 4;
/* Blue added to sunlit terracotta makes white, so this light also takes some red away. */
static const Vec3 SENTINEL_LIGHT = {{-2.2f, 1, 9}};
static const Vec3 SENTINEL_BLUE = {{0.15f, 0.55f, 1}};

bool desert_load(Desert *desert, Library *library, const DataPath *data, const Region *region, Error *error) {
    if (!lighting_load(data, &desert->lighting, error)) return false;
    desert->sky = desert->lighting.sky[0] ? library_sky(library, desert->lighting.sky) : NULL;
    desert->glow = library_texture(library, "glow.png");
    desert->drone = library_model(library, "drone");
    for (int i = 0; i < region->kind_count; i++)
        desert->props[i] = library_model(library, region->kinds[i].name);
    sand_create(&desert->sand, library, region);
    return true;
}

void desert_begin_level(Desert *desert, const Level *level) {
    const Region *region = level->region;
    bool drives_anywhere = level->desc.random_path && level->desc.vehicle == VEHICLE_GROUND;
    for (int i = 0; i < region->plant_count; i++) {
        const Prop *plant = &region->plants[i];
        float reach_m = desert->props[plant->kind]->bounds.radius * plant->scale + PLANT_CLEARANCE_M;
        desert->plant_in_the_way[i] =
            drives_anywhere && spline_plan_distance(&level->route, v3_plan(plant->position)) < reach_m;
    }
}

static void add_lights(const Desert *desert, const Moment *moment, Scene *scene) {
    Lighting lighting = desert->lighting;
    if (moment->spot_casts) {
        lighting.sun_colour = v3_scale(lighting.sun_colour, SUN_FOLLOWING);
        lighting.ambient_colour = v3_scale(lighting.ambient_colour, AMBIENT_FOLLOWING);
        lighting.bounce_colour = v3_scale(lighting.bounce_colour, AMBIENT_FOLLOWING);
    }
    scene_light_by(scene, &lighting, desert->sky)->casts_shadows = !moment->spot_casts;
    scene->atmosphere.haze_below_horizon = true;

    const Camera *turret = &moment->turret;
    Vec3 place = v3_add(turret->position, v3_turn(SPOT_OFFSET, direction_yaw(turret->forward)));
    place.y = max_f(place.y, region_ground(moment->level->region, v3_plan(place)).y + SPOT_ABOVE_SAND_M);
    Light spot = light_spot(place, turret->forward);
    spot.colour = v3_scale(SPOT_COLOUR, moment->spot_casts ? SPOT_LEADING : SPOT_FOLLOWING);
    spot.angle = SPOT_ANGLE;
    spot.attenuation = moment->spot_casts ? 0.0002f : 0.004f;
    spot.range_m = moment->spot_casts ? 0 : SPOT_FOLLOWING_RANGE_M;
    spot.casts_shadows = moment->spot_casts;
    scene_add_light(scene, spot);

    const Camera *camera = &scene->camera;
    Vec2 ahead = v2_step(v3_plan(camera->position), v3_plan(camera->forward), NEAR_SHADOW_AHEAD_M);
    scene->shadow_focus = (ShadowFocus){{region_ground(moment->level->region, ahead), NEAR_SHADOW_M},
                                        {v3(0, 0, 0), FAR_SHADOW_M}};
}

static void add_plants(const Desert *desert, const Moment *moment, Scene *scene) {
    const Region *region = moment->level->region;
    for (int i = 0; i < region->plant_count; i++) {
        const Prop *plant = &region->plants[i];
        const Model *model = desert->props[plant->kind];
        float reach_m = model->bounds.radius * plant->scale * PLANT_REACH[moment->input.detail];
        float remoteness = v3_distance(plant->position, scene->camera.position) / reach_m,
              size = saturate(5 * (1 - remoteness));
        if (size > 0 && !desert->plant_in_the_way[i])
            scene_add(scene, &(Visual){model, mat4_place(plant->position, plant->yaw, plant->scale * size),
                                       .no_shadow = remoteness > PLANT_SHADOW_REACH});
    }
}

/* A drone circles the landmark, close enough for its light to rake across the rock's normal map. */
static void add_sentinel(const Desert *desert, const Prop *landmark, float seconds, Scene *scene) {
    const ModelData *rock = &desert->props[landmark->kind]->data;
    float angle = TAU * seconds / SENTINEL_ORBIT_SECONDS;
    float height_m = rock->high.y * landmark->scale * (0.48f + 0.07f * sinf(angle * 0.6f));
    Vec3 place = v3_step(v3_add(landmark->position, v3(0, height_m, 0)), direction_from_angles(angle, 0),
                         landmark->footprint_m * 0.8f);
    scene_add(scene, &(Visual){desert->drone, mat4_place(place, angle + PI / 2, SENTINEL_SCALE),
                               model_loop(desert->drone, "hover", seconds), ID_SENTINEL});
    Light light = light_point(place);
    light.colour = SENTINEL_LIGHT;
    light.attenuation = 0.012f;
    light.range_m = 52;
    light.ambient = 0.03f;
    scene_add_light(scene, light);
    Vec3 in_front = v3_step(place, v3_unit(v3_sub(scene->camera.position, place)), SENTINEL_SCALE);
    scene_add_sprite(
        scene, &(Sprite){in_front, 20, .colour = v4_from(SENTINEL_BLUE, 0.55f), .texture = desert->glow});
    scene_add_sprite(scene, &(Sprite){in_front, 11, .colour = v4(0.5f, 0.8f, 1, 0.9f),
                                      .texture = desert->glow, .additive = true});
}

void desert_draw(const Desert *desert, const Moment *moment, Scene *scene) {
    const Region *region = moment->level->region;
    add_lights(desert, moment, scene);
    sand_draw(&desert->sand, moment->input.detail, scene);
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++)
        scene_add(scene,
                  &(Visual){desert->props[rock->kind], mat4_place(rock->position, rock->yaw, rock->scale),
                            .scenery = true, .lod_bias = 0.8f});
    add_plants(desert, moment, scene);
    if (region->landmark >= 0)
        add_sentinel(desert, &region->rocks[region->landmark], moment->world_seconds, scene);
}
