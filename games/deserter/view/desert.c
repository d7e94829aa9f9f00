#include "base/text.h"
#include "sim/way.h"
#include "view/parts.h"

#include "asset/file_wait.h"

static const float NEAR_SHADOW_M = 62, NEAR_SHADOW_AHEAD_M = 42, FAR_SHADOW_M = 480, FAR_SHADOW_STEP_M = 200;
static const float NEAR_SHADOW_BELOW_M = 30; /* the eye, at most */
/* A prop without hulls is drawn as a rock is, however far off, if it is larger than this. */
static const float LARGEST_PLANT_M = 9;
/* Plants are drawn out to this many times their size, and shrink away over the last fifth of that. */
static const float PLANT_REACH[] = {[QUALITY_LOW] = 44, [QUALITY_MEDIUM] = 110, [QUALITY_HIGH] = 170};
static const float PLANT_SHADOW_REACH = 0.55f; /* of that */
static const float PLANT_CLEARANCE_M = 3.5f;
static const float BRIEFING_CLEARING_M =
    30; /* or a cactus could stand before an enemy that is being introduced */

/* The spotlight hangs ahead of the hull, below the eye and to one side, so that shadows show beside what
 * casts them. */
static const Vec3 SPOT_OFFSET = {{-4.5f, -0.8f, -3}}, SPOT_COLOUR = {{1, 0.88f, 0.58f}},
                  SPOT_NIGHT_COLOUR = {{1.12f, 0.8f, 0.42f}};
static const float SPOT_ABOVE_SAND_M = 1.5f, SPOT_MEETS_AIM_M = 30, SPOT_ANGLE = DEGREES(104),
                   SPOT_NIGHT_ANGLE = DEGREES(84), SPOT_NIGHT_SOFTNESS = 0.75f, SPOT_WRAP = 0.5f;
/* Both lights always shine, but the one that casts shadows leads, or they could not be seen. */
static const float SPOT_LEADING = 1.5f, SPOT_AT_NIGHT = 1.9f, SPOT_LEADING_RANGE_M = 150,
                   SPOT_FOLLOWING = 0.3f, SPOT_FOLLOWING_RANGE_M = 32, SUN_FOLLOWING = 0.35f,
                   AMBIENT_FOLLOWING = 0.7f;
/* The fill light comes from low in the sky, and well round from the sun. */
static const float FILL_TURN = DEGREES(115), FILL_PITCH = DEGREES(-12);

static const float SENTINEL_ORBIT_SECONDS = 14, SENTINEL_SCALE = 4;
/* Blue added to sunlit terracotta makes white, so by day this light also takes some red away. */
static const Vec3 SENTINEL_LIGHT = {{-1.2f, 2, 7.5f}}, SENTINEL_NIGHT_LIGHT = {{0, 2.4f, 5.5f}};
static const Vec3 SENTINEL_BLUE = {{0.15f, 0.55f, 1}};

void desert_load(Desert *desert, Loading loading, const DataPath *data) {
    desert->library = loading.library;
    desert->data = data;
    load_texture(loading, "glow.png", &desert->glow);
    load_model(loading, "drone", &desert->drone);
    lamps_load(&desert->lamps, loading);
}

/* A replay's region may name a model that has since gone. Its rocks still stop shots. */
static void load_prop(Loading loading, const DataPath *data, const char *name, const Model **out) {
    Arena *arena = &loading.loader->arena;
    const char *path = data_find(data, arena, arena_format(arena, "models/%s.glb", name));
    if (file_exists(path))
        load_model(loading, name, out);
    else
        warning("%s: there is no such model, so the region is drawn without it", path);
}

void load_effect_if_there(Loading loading, const DataPath *data, const char *name, const Effect **out) {
    Arena *arena = &loading.loader->arena;
    const char *path = data_find(data, arena, arena_format(arena, "effects/%s.effect", name));
    if (file_exists(path))
        load_effect(loading, arena_text(arena, name), out);
    else
        warning("%s: there is no such effect, so it is left out", path);
}

static void find_shaded_rocks(Desert *desert, const Region *region) {
    Vec3 to_sun = v3_scale(v3_unit(desert->look.light.light_direction), -1);
    for (int i = 0; i < region->rock_count; i++) {
        Sphere bounds = region->rocks[i].bounds;
        Vec3 from = v3_step(bounds.centre, to_sun, bounds.radius);
        desert->rock_in_shade[i] =
            !desert->look.night && i != region->landmark &&
            region_sweep_rocks(region, from, v3_step(from, to_sun, FAR_SHADOW_M), 0) != SWEEP_CLEAR;
    }
}

static uint64_t hash_of_place(const Level *level) {
    return fields_hash(&REGION_FIELDS, level->region) ^
           (level->course ? fields_hash(&COURSE_FIELDS, level->course) : 0);
}

static SandPaint paint_of(const Desert *desert) {
    return (SandPaint){desert->level->region, &desert->look, &desert->lamps, desert->level->course};
}

/* A row at a time, so that no step holds the picture up for long. */
static bool lay_sand(void *context, Error *error) {
    Desert *desert = context;
    const SandPaint paint = paint_of(desert);
    if (sand_add_row(&desert->sand, desert->annex, &paint))
        loader_add(desert->loader, "the sand", lay_sand, desert);
    else
        desert->region_hash = hash_of_place(desert->level);
    return library_ok(desert->annex, error);
}

static bool begin_sand(void *context, Error *error) {
    Desert *desert = context;
    const SandPaint paint = paint_of(desert);
    find_shaded_rocks(desert, paint.region);
    lamps_find(&desert->lamps, paint.region, desert->props);
    sand_create(&desert->sand, desert->annex, &paint);
    loader_add(desert->loader, "the sand", lay_sand, desert);
    return library_ok(desert->annex, error);
}

/* Its weather goes in the lasting library, since particles may outlive a place. */
static void load_mood(const Desert *desert, struct Mood *mood) {
    const RegionLook *look = &mood->look;
    mood->sky = NULL;
    mood->weather = NULL;
    if (look->light.sky[0]) load_sky((Loading){desert->loader, desert->annex}, look->light.sky, &mood->sky);
    if (look->weather[0] && !text_same(look->weather, "none"))
        load_effect_if_there((Loading){desert->loader, desert->library}, desert->data, look->weather,
                             &mood->weather);
}

static bool load_region(void *context, Error *error) {
    Desert *desert = context;
    const Region *region = desert->level->region;
    const Course *course = desert->level->course;
    desert->region_hash = 0;
    if (!region_look_load(desert->data, region->look, NULL, &desert->look, error)) return false;
    for (int i = 0; i <= MAX_LOOKS; i++) {
        RegionLook *look = &desert->moods[i].look;
        *look = desert->look;
        if (i > 0 && course && course->looks[i - 1].name[0] &&
            !region_look_load(desert->data, course->looks[i - 1].name, &desert->look, look, error))
            return false;
    }
    desert->annex = library_renew_annex(desert->library, desert->annex);
    const Loading loading = {desert->loader, desert->annex};
    for (int i = 0; i <= (course ? MAX_LOOKS : 0); i++) load_mood(desert, &desert->moods[i]);
    for (int i = 0; i < REGION_MAX_KINDS; i++) desert->props[i] = NULL;
    for (int i = 0; i < region->kind_count; i++)
        load_prop(loading, desert->data, region->kinds[i].name, &desert->props[i]);
    library_await_texture(desert->annex, desert->loader, desert->look.ground);
    library_await_texture(desert->annex, desert->loader, desert->look.ground_normals);
    if (desert->look.water[0]) library_await_texture(desert->annex, desert->loader, desert->look.water);
    loader_add(desert->loader, "the sand", begin_sand, desert);
    return true;
}

static bool clear_the_way(void *context, Error *error) {
    (void)error;
    Desert *desert = context;
    const Level *level = desert->level;
    const Region *region = level->region;
    bool drives_anywhere = level->desc.random_path && level->desc.vehicle == VEHICLE_GROUND;
    for (int i = 0; i < region->plant_count; i++) {
        const Prop *plant = &region->plants[i];
        const Model *model = desert->props[plant->kind];
        desert->plant_in_the_way[i] = model && drives_anywhere &&
                                      spline_xz_distance(&level->route, v3_xz(plant->position)) <
                                          model->bounds.radius * plant->scale + PLANT_CLEARANCE_M;
    }
    return true;
}

static bool note_drafts(void *context, Error *error) {
    (void)error;
    Desert *desert = context;
    const Region *region = desert->level->region;
    Arena *arena = &desert->loader->arena;
    desert->is_draft = false;
    for (int i = 0; i < region->kind_count; i++)
        desert->is_draft |= file_is_draft(
            data_find(desert->data, arena, arena_format(arena, "models/%s.glb", region->kinds[i].name)));
    return true;
}

void desert_load_level(Desert *desert, const Level *level, Loader *loader) {
    desert->level = level;
    desert->loader = loader;
    if (hash_of_place(level) != desert->region_hash || (desert->is_draft && !loader->takes_drafts))
        loader_add(loader, "the region", load_region, desert);
    loader_add(loader, "the region", note_drafts, desert);
    loader_add(loader, "the route", clear_the_way, desert);
}

void desert_find_mood(const Desert *desert, Moment *moment) {
    const Journey *journey = level_is_stage(moment->level) ? &moment->state.journey : &(Journey){0};
    const struct Mood *from = &desert->moods[journey->former_look], *to = &desert->moods[journey->look];
    float t = smoothstep(1, 0, journey->look_change);
    moment->mood = t < 0.5f ? *from : *to;
    moment->mood.look = region_look_between(&desert->look, &from->look, &to->look, t);
    /* One sky sinks into the haze, and the next comes out of it. */
    if (!text_same(from->look.light.sky, to->look.light.sky)) moment->mood.sky_veil = 1 - fabsf(2 * t - 1);
}

/* A stage is too large for one map of far shadows, so that moves on now and then. */
static Vec3 far_shadows_middle(const Moment *moment, int steps_on) {
    if (!level_is_stage(moment->level)) return v3(0, 0, 0);
    float step = floorf(moment->state.distance_m / FAR_SHADOW_STEP_M) + steps_on;
    Spot spot = plan_spot(&moment->state.journey.plan, moment->level->course, step * FAR_SHADOW_STEP_M);
    const Course *course = moment->level->course;
    return road_at(course, spot.road,
                   (spot.in_yard ? course->roads[spot.road].length_m : spot.along_m) + FAR_SHADOW_STEP_M)
        .position;
}

static void add_fill(const RegionLook *look, Scene *scene) {
    if (glms_vec3_max(look->fill_colour) <= 0) return;
    float yaw = direction_yaw(look->light.light_direction) + FILL_TURN;
    scene_add_light(scene, (Light){LIGHT_DIRECTIONAL, .direction = direction_from_angles(yaw, FILL_PITCH),
                                   .colour = look->fill_colour});
}

static void add_lights(const Desert *desert, const Moment *moment, Scene *scene) {
    Lighting lighting = moment->mood.look.light;
    if (moment->spot_casts && !desert->look.night) {
        lighting.sun_colour = v3_scale(lighting.sun_colour, SUN_FOLLOWING);
        lighting.ambient_colour = v3_scale(lighting.ambient_colour, AMBIENT_FOLLOWING);
        lighting.bounce_colour = v3_scale(lighting.bounce_colour, AMBIENT_FOLLOWING);
    }
    scene_light_by(scene, &lighting, moment->mood.sky)->casts_shadows = !moment->spot_casts;
    scene->atmosphere.haze_below_horizon = true;
    scene->atmosphere.sky_veil = moment->mood.sky_veil;
    scene->clock_seconds = moment->world_seconds;
    scene->fine_actors = true;
    scene->quick_upscale = true;
    if (moment->input.detail != QUALITY_LOW) add_fill(&moment->mood.look, scene);

    const Camera *turret = &moment->turret;
    Vec3 place = v3_add(turret->position, v3_turn(SPOT_OFFSET, direction_yaw(turret->forward)));
    place.y = max_f(place.y, region_ground(moment->level->region, v3_xz(place)).y + SPOT_ABOVE_SAND_M);
    Light spot = light_spot(
        place, v3_unit(v3_sub(v3_step(turret->position, turret->forward, SPOT_MEETS_AIM_M), place)));
    float leading = desert->look.night ? SPOT_AT_NIGHT : SPOT_LEADING;
    spot.colour = v3_scale(desert->look.night ? SPOT_NIGHT_COLOUR : SPOT_COLOUR,
                           moment->spot_casts ? leading : SPOT_FOLLOWING);
    spot.angle = desert->look.night ? SPOT_NIGHT_ANGLE : SPOT_ANGLE;
    spot.wrap = SPOT_WRAP;
    spot.softness = desert->look.night ? SPOT_NIGHT_SOFTNESS : 0;
    spot.attenuation = moment->spot_casts ? 0.00008f : 0.004f;
    spot.range_m = moment->spot_casts ? SPOT_LEADING_RANGE_M : SPOT_FOLLOWING_RANGE_M;
    spot.ambient = moment->spot_casts ? 0 : spot.ambient;
    spot.casts_shadows = moment->spot_casts;
    scene_add_light(scene, spot);

    const Camera *camera = &scene->camera;
    Vec2 ahead = v2_step(v3_xz(camera->position), v3_xz(camera->forward), NEAR_SHADOW_AHEAD_M);
    Vec3 near = region_ground(moment->level->region, ahead);
    near.y = max_f(near.y, turret->position.y - NEAR_SHADOW_BELOW_M);
    scene->shadow_focus = (ShadowFocus){{near, NEAR_SHADOW_M},
                                        {far_shadows_middle(moment, 0), FAR_SHADOW_M},
                                        .next_far = {far_shadows_middle(moment, 1), FAR_SHADOW_M}};
}

/* Cliffs and wrecks, whose shading is in their vertices, fill as much of the picture as the sand, and are
 * drawn as cheaply. */
Visual desert_prop(const Desert *desert, const Model *model, Quality detail) {
    bool vast = model->data.meshes[0].has_colours, as_sand = vast && detail == QUALITY_LOW;
    return (Visual){model, .tint = vast ? v3(1, 1, 1) : desert->look.rock_tint, .ground = as_sand,
                    .scenery = true, .lod_bias = as_sand ? 1.7f : 0.8f};
}

/* So are rocks in their shade, since the ground alone takes shadows at any distance. */
static void add_rock(const Desert *desert, const Prop *rock, bool shaded, Quality detail, Scene *scene) {
    if (!desert->props[rock->kind]) return;
    Visual visual = desert_prop(desert, desert->props[rock->kind], detail);
    visual.transform = prop_transform(rock, 1);
    visual.ground |= shaded && detail == QUALITY_LOW;
    visual.no_shadow = desert->look.roofed;
    scene_add(scene, &visual);
}

static void add_plants(const Desert *desert, const Moment *moment, Scene *scene) {
    const Region *region = moment->level->region;
    for (int i = 0; i < region->plant_count; i++) {
        const Prop *plant = &region->plants[i];
        const Model *model = desert->props[plant->kind];
        if (!model) continue;
        if (model->bounds.radius * plant->scale > LARGEST_PLANT_M && !desert->plant_in_the_way[i]) {
            add_rock(desert, plant, false, moment->input.detail, scene);
            continue;
        }
        float reach_m = model->bounds.radius * plant->scale * PLANT_REACH[moment->input.detail];
        float remoteness = v3_distance(plant->position, scene->camera.position) / reach_m,
              size = saturate(5 * (1 - remoteness));
        bool hides_the_briefing = moment->input.time.screen == SCREEN_BRIEFING &&
                                  moment->state.machines[0].kind != MACHINE_NONE &&
                                  v3_distance(plant->position, scene->camera.position) < BRIEFING_CLEARING_M;
        if (size > 0 && !desert->plant_in_the_way[i] && !hides_the_briefing)
            scene_add(scene, &(Visual){model, prop_transform(plant, size),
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
    light.colour = desert->look.night ? SENTINEL_NIGHT_LIGHT : SENTINEL_LIGHT;
    light.attenuation = 0.012f;
    light.range_m = 52;
    light.ambient = 0.03f;
    scene_add_light(scene, light);
    Vec3 in_front = v3_step(place, v3_unit(v3_sub(scene->camera.position, place)), SENTINEL_SCALE);
    scene_add_sprite(
        scene, &(Sprite){in_front, 12, .colour = v4_from(SENTINEL_BLUE, 0.55f), .texture = desert->glow});
    scene_add_sprite(scene, &(Sprite){in_front, 8, .colour = v4(0.5f, 0.8f, 1, 0.9f), .texture = desert->glow,
                                      .additive = true});
}

void desert_draw(const Desert *desert, const Moment *moment, Scene *scene) {
    const Region *region = moment->level->region;
    scene->camera.far_m = min_f(scene->camera.far_m, moment->mood.look.sight_m);
    add_lights(desert, moment, scene);
    sand_draw(&desert->sand, moment->input.detail, scene);
    shallows_draw(&desert->sand, scene);
    for (int i = 0; i < region->rock_count; i++)
        add_rock(desert, &region->rocks[i], desert->rock_in_shade[i], moment->input.detail, scene);
    lamps_draw(&desert->lamps, moment->world_seconds, moment->input.detail, scene);
    add_plants(desert, moment, scene);
    if (region->landmark >= 0 && desert->props[region->rocks[region->landmark].kind])
        add_sentinel(desert, &region->rocks[region->landmark], moment->world_seconds, scene);
}

void desert_draw_sample(const Desert *desert, const Moment *moment, Scene *scene, Later *later) {
    _Static_assert(COUNT_OF(desert->moods) <= MOST_LATER_ATMOSPHERES, "every look is rehearsed");
    const Region *region = moment->level->region;
    const Course *course = moment->level->course;
    for (int i = 0; course && i <= MAX_LOOKS; i++) {
        if (i > 0 && !course->looks[i - 1].name[0]) continue;
        scene_light_by(scene, &desert->moods[i].look.light, desert->moods[i].sky);
        scene->atmosphere.haze_below_horizon = true;
        later->atmospheres[later->atmosphere_count++] = scene->atmosphere;
        scene->light_count = 0;
    }
    desert_draw(desert, moment, scene);
    bool added[REGION_MAX_KINDS] = {0}; /* any kind of plant may be out of reach from here */
    for (const Prop *plant = region->plants; plant < region->plants + region->plant_count; plant++) {
        const Model *model = desert->props[plant->kind];
        if (model && !added[plant->kind])
            scene_add(scene, &(Visual){model, mat4_translation(plant->position)});
        added[plant->kind] = true;
    }
}
