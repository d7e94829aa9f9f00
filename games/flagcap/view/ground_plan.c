/* From cells to plots: where each floor reaches, and how light or dark the ground is. */
#include "view/ground.h"

#include "world/noise.h"

enum { MARGIN_CELLS = 3 };
enum { NOISE_WARP_X = 1, NOISE_WARP_Z, NOISE_FRAYING, NOISE_PATCHES, NOISE_MOTTLING, NOISE_WEAR };

/* Edges between floors wander by this much, so that the grid does not show. */
static const float WANDER_M = 0.75f;
static const float OCCLUSION_REACH_M = 1.5f, FIRELIGHT_REACH_M = 2.8f;
static const float OUTSIDE_FADE_M = 4;
/* The grass turns golden towards the Sun's base. */
static const float DRYING_A_METRE = 0.02f;
static const Vec3 OUTSIDE_TINT = {{0.66f, 0.76f, 0.74f}}, OCCLUDED_TINT = {{0.42f, 0.46f, 0.54f}};
static const Vec3 DRY_TINT = {{1.2f, 1.14f, 0.86f}}, LUSH_TINT = {{0.82f, 1.04f, 0.92f}};
static const Vec3 HIGH_TINT = {{1.14f, 1.1f, 1.02f}}, FIRELIGHT = {{0.55f, 0.24f, 0}};

/* Mixes the floors of the four nearest cells, of those that are level with this one and can be seen. */
static void spread_floors(const Level *level, Vec2 point, const Cell *here, Plot *plot) {
    Vec2 grain = v2_scale(point, 0.4f);
    point = v2_step(point, v2(noise_at(NOISE_WARP_X, grain), noise_at(NOISE_WARP_Z, grain)), WANDER_M);
    int west = level_column(level, point.x - CELL_M / 2), north = level_row(level, point.y - CELL_M / 2);
    float weights[FLOOR_DIRT + 1] = {0};
    weights[here->floor] = 0.01f;
    for (int corner = 0; corner < 4; corner++) {
        int column = west + corner % 2, row = north + corner / 2;
        const Cell *cell = level_cell(level, column, row);
        if (cell->ground != here->ground || THING_SHAPES[cell->thing].fills_cell) continue;
        Vec2 offset = v2_sub(point, level_centre(level, column, row));
        weights[cell->floor] +=
            saturate(1 - fabsf(offset.x) / CELL_M) * saturate(1 - fabsf(offset.y) / CELL_M);
    }
    float total = weights[FLOOR_GRASS] + weights[FLOOR_PAVING] + weights[FLOOR_DIRT];
    plot->paving = weights[FLOOR_PAVING] / total;
    plot->dirt = weights[FLOOR_DIRT] / total;
}

/* How much of the sky a cell hides from ground at an offset from its middle. */
static float occlusion_by(const Cell *cell, Vec2 offset, float height_m) {
    const ThingShape *shape = &THING_SHAPES[cell->thing];
    float ground_m = cell_height(cell, v2(0, 0));
    float rise_m = ground_m + (shape->fills_cell ? shape->height_m : 0) - height_m;
    float radius_m = cell->thing == THING_BUSH ? 0.7f : shape->radius_m;
    float gap_m =
        v2_length(v2(max_f(fabsf(offset.x) - CELL_M / 2, 0), max_f(fabsf(offset.y) - CELL_M / 2, 0)));
    float near = 1 - saturate(gap_m / OCCLUSION_REACH_M), strength = saturate(rise_m / 2.5f + 0.2f);
    if (rise_m > 0.6f) return near * near * strength;
    if (radius_m == 0 || rise_m < -0.6f) return 0;
    near = 1 - saturate((v2_length(offset) - radius_m) / (OCCLUSION_REACH_M * min_f(radius_m + 0.2f, 1)));
    return 0.8f * near * near;
}

static Vec3 light_among_things(const Level *level, Vec2 point, float *occlusion) {
    int column = level_column(level, point.x), row = level_row(level, point.y);
    float height_m = level_height(level, point), firelight = 0;
    *occlusion = 0;
    for (int i = 0; i < 9; i++) {
        int x = column + i % 3 - 1, z = row + i / 3 - 1;
        const Cell *cell = level_cell(level, x, z);
        Vec2 offset = v2_sub(point, level_centre(level, x, z));
        *occlusion = max_f(*occlusion, occlusion_by(cell, offset, height_m));
        if (cell->thing == THING_BRAZIER) firelight += smoothstep(FIRELIGHT_REACH_M, 0, v2_length(offset));
    }
    return v3_step(v3_lerp(v3(1, 1, 1), OCCLUDED_TINT, *occlusion), FIRELIGHT, firelight);
}

static Plot plan_plot(const Level *level, Vec2 point) {
    const Cell *cell = level_cell_at(level, point);
    Plot plot;
    float occlusion;
    spread_floors(level, point, cell, &plot);
    Vec3 light = light_among_things(level, point, &occlusion);

    /* Earth shows where paving ends, in worn patches, and along the feet of walls. */
    float wear = noise_at(NOISE_WEAR, v2_scale(point, 0.3f));
    plot.dirt += plot.paving * (0.62f + 0.5f * wear) + 0.42f * occlusion + 0.3f * max_f(wear, 0);
    plot.dirt += 0.2f * noise_at(NOISE_FRAYING, v2_scale(point, 1.3f));
    plot.paving -= 0.45f * smoothstep(0.35f, 0.8f, fabsf(wear));

    float dryness = saturate(0.5f - clamp_f(point.y * DRYING_A_METRE, -0.3f, 0.3f) +
                             0.75f * noise_at(NOISE_PATCHES, v2_scale(point, 0.13f)));
    Vec3 tint =
        v3_lerp(v3_lerp(LUSH_TINT, DRY_TINT, dryness), v3(1.08f, 1.04f, 1), 0.7f * saturate(plot.paving));
    tint = v3_scale(tint, 1 + 0.07f * noise_at(NOISE_MOTTLING, v2_scale(point, 0.6f)));
    if (cell->ground == GROUND_HIGH) tint = v3_mul(tint, HIGH_TINT);

    float outside = smoothstep(-1, OUTSIDE_FADE_M, level_outside_m(level, point));
    plot.tint = v3_lerp(v3_mul(tint, light), OUTSIDE_TINT, outside);
    plot.dirt *= 1 - outside;
    plot.paving *= 1 - outside;
    return plot;
}

static int plots_across(int cells) {
    return (cells + 2 * MARGIN_CELLS + CHUNK_CELLS - 1) / CHUNK_CELLS * CHUNK_CELLS * PLOTS_A_CELL;
}

GroundPlan ground_plan(Arena *arena, const Level *level) {
    GroundPlan plan = {.columns = plots_across(level->columns),
                       .rows = plots_across(level->rows),
                       .first_column = -MARGIN_CELLS,
                       .first_row = -MARGIN_CELLS};
    plan.corner = v2_step(level_centre(level, plan.first_column, plan.first_row), v2(1, 1), -CELL_M / 2);
    plan.plots = ARENA_NEW(arena, Plot, plan.columns * plan.rows);
    for (int row = 0; row < plan.rows; row++)
        for (int column = 0; column < plan.columns; column++)
            plan.plots[row * plan.columns + column] =
                plan_plot(level, v2_step(plan.corner, v2(column + 0.5f, row + 0.5f), PLOT_M));
    return plan;
}
