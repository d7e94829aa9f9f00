/* The sand's shape: ridges across the wind, bent and broken up by noise, on long low hills. */
#include "sim/region.h"
#include "world/noise.h"

enum { CELLS = 192 };
static const float CELL_M = 4;
/* Over this last stretch the land settles to height 0, where the plain beyond the grid begins. */
static const float SETTLING_M = 70;
/* The share of a dune's width that is its gentle, windward side. */
static const float WINDWARD = 0.68f;

static const Field LAND[] = {
    FIELD(Land, seed),
    FIELD_RANGE(Land, dune_height_m, 0, 20),
    FIELD_RANGE(Land, dune_spacing_m, 20, 400),
    FIELD_RANGE(Land, swell_height_m, 0, 30),
    FIELD_RANGE(Land, wind_degrees, -360, 360),
};
const FieldTable LAND_FIELDS = FIELD_TABLE(Land, LAND);

/* From 0 in the trough to 1 on the crest. Both sides are hollow, so they meet in an edge. */
static float dune_profile(float phase) {
    float along = phase - floorf(phase);
    float up = along < WINDWARD ? along / WINDWARD : (1 - along) / (1 - WINDWARD);
    return up * up * (2.2f - 1.2f * up);
}

static float land_height(const Land *land, Vec2 downwind, Vec2 plan) {
    Vec2 at = v2_scale(v2(v2_dot(plan, downwind), v2_cross(plan, downwind)), 1 / land->dune_spacing_m);
    float bend = 0.75f * noise_at(land->seed, v2(at.x * 0.3f, at.y * 0.45f)) +
                 0.16f * noise_at(land->seed + 1, v2(at.x * 0.8f, at.y * 1.5f));
    float growth = smoothstep(-0.75f, 0.55f, noise_at(land->seed + 2, v2(at.x * 0.55f, at.y * 0.6f)));
    float dunes = dune_profile(at.x + bend) * lerp(0.2f, 1, growth);
    float ridges = dune_profile(at.x * 2.3f + at.y * 0.9f + bend * 3) * (1 - growth) * 0.16f;
    return land->dune_height_m * (dunes + ridges) +
           land->swell_height_m * noise_at(land->seed + 3, v2_scale(at, 0.27f));
}

Heightfield dunes_generate(Arena *arena, const Land *land) {
    Heightfield sand = {CELLS, CELL_M, ARENA_NEW(arena, float, (CELLS + 1) * (CELLS + 1))};
    Vec2 downwind = v3_plan(direction_from_angles(DEGREES(land->wind_degrees), 0));
    for (int row = 0; row <= CELLS; row++)
        for (int column = 0; column <= CELLS; column++) {
            Vec2 plan = v3_plan(heightfield_point(&sand, column, row));
            float to_edge_m = heightfield_half_m(&sand) - max_f(fabsf(plan.x), fabsf(plan.y));
            sand.heights[row * (CELLS + 1) + column] =
                land_height(land, downwind, plan) * smoothstep(0, SETTLING_M, to_edge_m);
        }
    return sand;
}
