#include "view/scenery.h"

static const float FADE_A_SECOND = 4;
static const float WOOD_DEPTH_M = 22, WOOD_SPACING_M = 4.8f, TREE_HEIGHT_M = 6.7f, SEASON_CHANGE_M = 14,
                   BUSH_SCALE = 1.4f;
/* Masonry is dimmed, so that the mages and their spells are the brightest things in the picture. */
static const Vec3 STONE_TINT = {{0.85f, 0.84f, 0.86f}}, WOOD_TINT = {{0.68f, 0.78f, 0.8f}};

typedef enum { TURN_NONE, TURN_SQUARE, TURN_FREE } Turning;

static const struct {
    ModelId model;
    int variants; /* none for a thing that has no model */
    Turning turning;
    float hides_within_m;
} LOOKS[THING_COUNT] = {
    [THING_WALL] = {MODEL_WALL, 3, TURN_SQUARE, 1.3f},
    [THING_LOW_WALL] = {MODEL_LOW_WALL, 1, TURN_SQUARE},
    [THING_PILLAR] = {MODEL_PILLAR, 1, TURN_SQUARE, 0.9f},
    [THING_STATUE] = {MODEL_STATUE, 1, TURN_NONE, 1},
    [THING_TREE] = {MODEL_TREE, 2, TURN_FREE, CROWN_RADIUS_M + 0.9f},
    [THING_BRAZIER] = {MODEL_BRAZIER, 1, TURN_SQUARE},
    [THING_BANNER] = {MODEL_BANNER, 1, TURN_NONE, 0.8f},
    [THING_CRATES] = {MODEL_CRATES, 1, TURN_FREE},
    [THING_BUSH] = {MODEL_BUSH, 1, TURN_FREE},
    [THING_MONUMENT] = {MODEL_WALL, 3, TURN_SQUARE, 1.3f},
    [THING_POOL] = {MODEL_STONES, 1, TURN_FREE},
    [THING_GAP] = {MODEL_STONES, 1, TURN_FREE},
    [THING_FLAG_STAND] = {MODEL_FLAG_STAND, 1, TURN_NONE},
    [THING_SPAWN] = {MODEL_SPAWN_PAD, 1, TURN_FREE},
};

typedef struct {
    Scenery scenery;
    const Level *level;
    const Art *art;
    Random random;
    Prop spare; /* takes what does not fit */
} Builder;

static Prop *place(Builder *builder, int model, Vec3 position, float yaw, float scale) {
    Scenery *scenery = &builder->scenery;
    Prop *prop = scenery->count < MAX_PROPS ? &scenery->props[scenery->count++] : &builder->spare;
    float light = random_between(&builder->random, 0.93f, 1.05f);
    *prop = (Prop){{builder->art->models[model], mat4_place(position, yaw, scale),
                    .tint = v3_scale(STONE_TINT, light), .scenery = true}};
    return prop;
}

static Prop *place_thing(Builder *builder, Thing thing, Vec3 position, float scale) {
    Random *random = &builder->random;
    int model = (int)LOOKS[thing].model + random_below(random, LOOKS[thing].variants);
    if (thing == THING_BANNER) model += level_half(v3_plan(position));
    float yaw = LOOKS[thing].turning == TURN_FREE     ? random_between(random, 0, TAU)
                : LOOKS[thing].turning == TURN_SQUARE ? random_below(random, SIDE_COUNT) * PI / 2
                                                      : PI;
    Prop *prop = place(builder, model, position, yaw, scale);
    prop->radius_m = LOOKS[thing].hides_within_m * scale;
    prop->bottom_m = position.y + (thing == THING_TREE ? (CROWN_CENTRE_M - CROWN_RADIUS_M) * scale : 0);
    prop->top_m = position.y + prop->visual.model->data.high.y * scale;
    prop->visual.no_shadow = thing == THING_FLAG_STAND || thing == THING_SPAWN;

    if (thing == THING_TREE || thing == THING_BUSH) {
        /* The Sun's half is golden and the Moon's is cool, which tells at a glance where one is. */
        float autumn =
            0.45f * random_unit(random) + 0.55f * smoothstep(SEASON_CHANGE_M, -SEASON_CHANGE_M, position.z);
        prop->visual.tint = v3_lerp(v3(0.66f, 0.9f, 1.08f), v3(1.42f, 1.04f, 0.6f), autumn);
    }
    return prop;
}

static void place_edges(Builder *builder, int column, int row) {
    const Level *level = builder->level;
    Vec2 centre = level_centre(level, column, row);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Cell *beyond = level_cell(level, column + GRID_WAY_COLUMNS[side], row + GRID_WAY_ROWS[side]);
        bool stairhead = beyond->ground == GROUND_UPPER_STAIRS && beyond->facing == (side + 2) % SIDE_COUNT;
        float yaw = (float)side * PI / 2;
        if (beyond->ground != GROUND_HIGH && !stairhead)
            place(builder, MODEL_CLIFF, v3_from_plan(centre, 0), yaw, 1);
        if (level_has_parapet(level, column, row, side))
            place(builder, MODEL_PARAPET, v3_from_plan(centre, HIGH_GROUND_M), yaw, 1);
    }
}

/* A flight lightens as it climbs, which is all that shows its slope when it runs down away from the eye. */
static void place_stairs(Builder *builder, const Cell *cell, Vec2 centre) {
    bool upper = cell->ground == GROUND_UPPER_STAIRS;
    Prop *prop = place(builder, MODEL_STAIRS, v3_from_plan(centre, upper ? HIGH_GROUND_M / 2 : 0),
                       (float)cell->facing * PI / 2 + PI, 1);
    prop->visual.tint = upper ? v3(0.92f, 0.9f, 0.82f) : v3(0.76f, 0.77f, 0.73f);
}

static void place_cell(Builder *builder, int column, int row) {
    const Cell *cell = level_cell(builder->level, column, row);
    Vec2 centre = level_centre(builder->level, column, row);
    if (cell->ground == GROUND_HIGH) place_edges(builder, column, row);
    if (cell->ground > GROUND_HIGH) place_stairs(builder, cell, centre);
    if (LOOKS[cell->thing].variants > 0)
        place_thing(builder, cell->thing, level_ground(builder->level, centre), 1);
}

static Vec2 jittered(Random *random, Vec2 point, float reach_m) {
    point.x += random_between(random, -reach_m, reach_m);
    point.y += random_between(random, -reach_m, reach_m);
    return point;
}

/* Tufts and stones gather where nobody treads: beside walls and props. */
static void scatter_in_cell(Builder *builder, int column, int row, Quality detail) {
    const Level *level = builder->level;
    const Cell *cell = level_cell(level, column, row);
    if (cell->ground > GROUND_HIGH || THING_SHAPES[cell->thing].fills_cell || cell->thing >= THING_FLAG_STAND)
        return;
    Random *random = &builder->random;
    Side side = (Side)random_below(random, SIDE_COUNT);
    bool sheltered =
        !cell_is_open(level_cell(level, column + GRID_WAY_COLUMNS[side], row + GRID_WAY_ROWS[side]));
    bool grassy = cell->floor == FLOOR_GRASS;
    float chance = sheltered ? 0.8f : grassy ? 0.35f : 0.04f;
    if (!random_chance(random, detail == QUALITY_LOW ? chance / 2 : chance)) return;

    Vec2 point = v2_step(level_centre(level, column, row), side_direction(side), sheltered ? 0.65f : 0);
    point = jittered(random, point, sheltered ? 0.3f : 0.8f);
    bool tuft = random_chance(random, grassy ? 0.85f : 0.5f);
    float yaw = random_between(random, 0, TAU), scale = random_between(random, 0.6f, 1.1f);
    Prop *prop = place(builder, tuft ? MODEL_GRASS : MODEL_STONES, level_ground(level, point), yaw,
                       tuft ? scale + 0.6f : scale);
    if (tuft) prop->visual.tint = v3(0.9f, 0.98f, 0.85f);
    prop->visual.no_shadow = true;
    prop->least_detail = detail;
}

static Prop *plant(Builder *builder, Thing thing, Vec2 point, float scale) {
    Prop *prop = place_thing(builder, thing, v3_from_plan(point, 0), scale);
    prop->visual.tint = v3_mul(prop->visual.tint, WOOD_TINT);
    return prop;
}

/* No tree of the wood shades the map, since that shade would hide nobody. Bushes take their places. */
static void plant_in_wood(Builder *builder, Vec2 point) {
    const Level *level = builder->level;
    float outside_m = level_outside_m(level, point), scale = random_between(&builder->random, 0.85f, 1.25f);
    if (outside_m < 0.8f) return;
    Vec3 light = level->light_direction;
    Vec2 shadow_tip = v2_step(point, v3_plan(light), TREE_HEIGHT_M * scale / -light.y);
    bool tree = outside_m > CROWN_RADIUS_M && level_outside_m(level, shadow_tip) > -1 &&
                random_chance(&builder->random, 0.8f);
    Prop *prop = plant(builder, tree ? THING_TREE : THING_BUSH, point, tree ? scale : scale * BUSH_SCALE);
    /* A crown is many small, overlapping triangles, so without a GPU bushes stand in for half. */
    if (!tree || !random_chance(&builder->random, 0.55f)) return;
    prop->least_detail = QUALITY_MEDIUM;
    plant(builder, THING_BUSH, point, scale * BUSH_SCALE);
}

static void plant_wood(Builder *builder) {
    const Level *level = builder->level;
    int columns = (int)((level->columns * CELL_M / 2 + WOOD_DEPTH_M) / WOOD_SPACING_M);
    int rows = (int)((level->rows * CELL_M / 2 + WOOD_DEPTH_M) / WOOD_SPACING_M);
    for (int row = -rows; row <= rows; row++)
        for (int column = -columns; column <= columns; column++)
            plant_in_wood(builder,
                          jittered(&builder->random, v2_scale(v2(column, row), WOOD_SPACING_M), 1.9f));
}

Scenery scenery_build(Arena *arena, const Level *level, const Art *art) {
    Builder builder = {{ARENA_NEW(arena, Prop, MAX_PROPS)}, level, art, random_stream(0, 0)};
    int cell_count = level->columns * level->rows;
    for (int i = 0; i < cell_count; i++) place_cell(&builder, i % level->columns, i / level->columns);
    plant_wood(&builder);
    for (Quality detail = QUALITY_LOW; detail <= QUALITY_HIGH; detail++)
        for (int i = 0; i < cell_count; i++)
            scatter_in_cell(&builder, i % level->columns, i / level->columns, detail);
    return builder.scenery;
}

/* Whether the line from a point up to the eye passes through the prop. */
static bool hides(const Prop *prop, Vec3 point, Vec3 eye) {
    if (prop->radius_m == 0 || prop->top_m <= point.y || eye.y <= point.y) return false;
    Vec2 run = v2_scale(v3_plan(v3_sub(eye, point)), 1 / (eye.y - point.y)); /* for each metre of height */
    Vec2 offset = v3_plan(v3_sub(mat4_position(prop->visual.transform), point));
    float nearest_rise_m = v2_dot(offset, run) / max_f(v2_dot(run, run), 1e-6f);
    if (nearest_rise_m < 0.5f) return false;
    float rise_m = clamp_f(nearest_rise_m, prop->bottom_m - point.y, prop->top_m - point.y);
    return v2_distance(v2_scale(run, rise_m), offset) < prop->radius_m;
}

void scenery_fade(Scenery *scenery, Vec3 eye, const Vec3 *points, int point_count, float fade,
                  float seconds) {
    for (Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        bool in_the_way = false;
        for (int i = 0; i < point_count && !in_the_way; i++) in_the_way = hides(prop, points[i], eye);
        prop->visual.fade = approach(prop->visual.fade, in_the_way ? fade : 0, FADE_A_SECOND * seconds);
    }
}

void scenery_draw(const Scenery *scenery, Quality detail, Scene *scene) {
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        if (prop->least_detail <= detail) scene_add(scene, &prop->visual);
}
