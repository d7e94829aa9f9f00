/* The shipped rules and region, a level to play on them, and slow, plain ways to tell what is solid. */
#pragma once

#include "support/testing.h"

#include "base/matrix.h"
#include "bot/autopilot.h"
#include "load/load.h"

/* The shipped data, behind a folder of mods if one is given. */
static inline DataPath desert_data(const char *mods) {
    DataPath data = {0};
    if (mods) data_path_add(&data, mods);
    data_path_add_shipped(&data, test_arena(), "deserter");
    return data;
}

static inline Rules shipped_rules(void) {
    DataPath data = desert_data(NULL);
    Rules rules;
    Error error;
    assert_ok(rules_load(&data, &rules, &error), error);
    return rules;
}

static inline const Region *shipped_region(void) {
    static const Region *region;
    if (region) return region;
    DataPath data = desert_data(NULL);
    Rules rules = shipped_rules();
    Error error;
    assert_ok(region = region_load(test_arena(), &data, "dunes", &rules, &error), error);
    return region;
}

static inline const Campaign *shipped_campaign(void) {
    static const Campaign *campaign;
    DataPath data = desert_data(NULL);
    Error error;
    if (!campaign) assert_ok(campaign = campaign_load(test_arena(), &data, &error), error);
    return campaign;
}

/* Level sand with nothing on it, and one round route. */
static inline Region *empty_region(void) {
    Region *region = ARENA_NEW(test_arena(), Region, 1);
    region->sand.cells = 192;
    region->sand.cell_m = 4;
    Vec3 corners[12];
    for (int i = 0; i < 12; i++) corners[i] = v3_scale(direction_from_angles(TAU * i / 12, 0), 150);
    spline_through(&region->routes[region->route_count++], corners, 12, ROUTE_SPACING_M);
    return region;
}

typedef struct {
    Rules rules;
    Level level;
    State state;
    Events events;
} Play;

static inline Play *play_begin(Rules rules, const Region *region, LevelDesc desc) {
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    play->rules = rules;
    desc.difficulty = DIFFICULTY_NORMAL;
    assert_true(level_create(&play->level, &desc, &play->rules, shipped_campaign(), region));
    state_begin(&play->state, &play->level);
    return play;
}

static inline void play_ticks(Play *play, Command command, int ticks) {
    for (int i = 0; i < ticks; i++) state_step(&play->state, &play->level, &command, &play->events);
}

static inline Vec3 play_eye(const Play *play) { return state_eye(&play->state, &play->level); }

static inline Command firing_at(const Play *play, Vec3 target) {
    Vec3 way = v3_sub(target, play_eye(play));
    Command command = command_aiming(direction_yaw(way), direction_pitch(way));
    command.fire = true;
    return command;
}

/* A level on which no wave comes and the vehicle all but stands. */
static inline Play *firing_range(Rules rules, const Region *region) {
    rules.levels.first_speed_mps = 1e-4f;
    rules.levels.first_seconds = 3600;
    rules.levels.first_quota = 1000;
    rules.crawler.speed_mps = 0;
    rules.tank.damage = 1;
    Play *play = play_begin(rules, region, (LevelDesc){1});
    play->level.story.encounter_count = 0;
    return play;
}

/* Stands a crawler without a drone at an offset from the eye. */
static inline Machine *put_crawler(Play *play, int index, Vec2 offset) {
    Vec2 xz = v2_add(v3_xz(play_eye(play)), offset);
    play->state.machines[index] =
        (Machine){MACHINE_CRAWLER, ++play->state.last_id,
                  PHASE_ACTIVE,    .position = region_ground(play->level.region, xz),
                  .risen = 1,      .armour = play->rules.crawler.armour};
    return &play->state.machines[index];
}

static inline float depth_in_sand(const Region *region, Vec3 point) {
    return heightfield_height(&region->sand, v3_xz(point)) - point.y;
}

/* How deep a point is in any rock; negative outside, down to `-reach_m`. It goes by the matrix that rocks are
 * drawn with and by their planes, and shares nothing with the game's sweeps. */
static inline float depth_in_rock(const Region *region, Vec3 point, float reach_m) {
    float deepest = -reach_m;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        float generous_m = 1.5f * rock->bounds.radius + reach_m;
        if (fabsf(point.x - rock->position.x) > generous_m || fabsf(point.z - rock->position.z) > generous_m)
            continue;
        Vec3 local = mat4_point(mat4_inverse(mat4_place(rock->position, rock->yaw, rock->scale)), point);
        const PropKind *kind = &region->kinds[rock->kind];
        for (const Hull *hull = kind->hulls; hull < kind->hulls + kind->hull_count; hull++) {
            float depth = FLT_MAX;
            for (const Vec4 *p = hull->planes; p < hull->planes + hull->plane_count && depth > deepest; p++)
                depth = min_f(depth, (p->w - p->x * local.x - p->y * local.y - p->z * local.z) * rock->scale);
            deepest = max_f(deepest, depth);
        }
    }
    return deepest;
}

/* A file that broke one of these limits would be refused, so play must not. */
static inline void check_limits(const FieldTable *table, const void *object) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        for (int i = 0; i < field_element_count(field); i++) {
            const void *element =
                (const char *)object + field->offset + field_element_size(field) * (size_t)i;
            if (field->type == FIELD_STRUCT) check_limits(field->table, element);
            if (field->min == field->max) continue;
            double value = field->type == FIELD_INT ? (double)*(const int *)element : *(const float *)element;
            CHECK(value >= field->min - 1e-6 && value <= field->max + 1e-6, "%s is %g", field->name, value);
        }
}
