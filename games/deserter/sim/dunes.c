/* The sand's shape: ridges across the wind, bent and broken up by noise, on long low hills; and craters. */
#include "sim/region.h"
#include "world/noise.h"

/* Over this last stretch the land settles to height 0, where the plain beyond the grid begins. */
static const float SETTLING_M = 70, CRATERLESS_M = 134;
/* The share of a dune's width that is its gentle, windward side. */
static const float WINDWARD = 0.68f;

static const Field LAND[] = {
    FIELD(Land, seed),
    FIELD_RANGE(Land, dune_height_m, 0, 50),
    FIELD_RANGE(Land, dune_spacing_m, 20, 400),
    FIELD_RANGE(Land, swell_height_m, 0, 30),
    FIELD_RANGE(Land, wind_degrees, -360, 360),
    FIELD_RANGE(Land, craters, 0, 200),
};
const FieldTable LAND_FIELDS = FIELD_TABLE(Land, LAND);

/* From 0 in the trough to 1 on the crest. Both sides are hollow, so they meet in an edge. */
static float dune_profile(float phase) {
    float along = phase - floorf(phase);
    float up = along < WINDWARD ? along / WINDWARD : (1 - along) / (1 - WINDWARD);
    return up * up * (2.2f - 1.2f * up);
}

static float land_height(const Land *land, Vec2 downwind, Vec2 xz) {
    Vec2 at = v2_scale(v2(v2_dot(xz, downwind), v2_cross(xz, downwind)), 1 / land->dune_spacing_m);
    float bend = 0.75f * noise_at(land->seed, v2(at.x * 0.3f, at.y * 0.45f)) +
                 0.16f * noise_at(land->seed + 1, v2(at.x * 0.8f, at.y * 1.5f));
    float growth = smoothstep(-0.75f, 0.55f, noise_at(land->seed + 2, v2(at.x * 0.55f, at.y * 0.6f)));
    float dunes = dune_profile(at.x + bend) * lerp(0.2f, 1, growth);
    float ridges = dune_profile(at.x * 2.3f + at.y * 0.9f + bend * 3) * (1 - growth) * 0.16f;
    return land->dune_height_m * (dunes + ridges) +
           land->swell_height_m * noise_at(land->seed + 3, v2_scale(at, 0.27f));
}

/* A shallow bowl inside a raised lip. */
static void dig_crater(Heightfield *sand, Vec2 centre, float radius_m) {
    int side = sand->cells + 1;
    for (int i = 0; i < side * side; i++) {
        Vec2 xz = v3_xz(heightfield_point(sand, i % side, i / side));
        float out = v2_distance(xz, centre) / radius_m;
        if (out < 1)
            sand->heights[i] += radius_m * lerp(-0.07f, 0.055f, out * out);
        else if (out < 2)
            sand->heights[i] += radius_m * 0.055f * (2 - out) * (2 - out);
    }
}

void dunes_generate(Heightfield *sand, const Land *land, int cells, float cell_m) {
    sand->cells = cells;
    sand->cell_m = cell_m;
    Vec2 downwind = v3_xz(direction_from_angles(DEGREES(land->wind_degrees), 0));
    for (int row = 0; row <= cells; row++)
        for (int column = 0; column <= cells; column++) {
            Vec2 xz = v3_xz(heightfield_point(sand, column, row));
            float to_edge_m = heightfield_half_m(sand) - max_f(fabsf(xz.x), fabsf(xz.y));
            sand->heights[row * (cells + 1) + column] =
                land_height(land, downwind, xz) * smoothstep(0, SETTLING_M, to_edge_m);
        }
    Random random = random_stream(land->seed, 1);
    float reach_m = heightfield_half_m(sand) - CRATERLESS_M;
    for (int i = 0; i < land->craters; i++) {
        Vec2 centre;
        centre.x = random_between(&random, -reach_m, reach_m);
        centre.y = random_between(&random, -reach_m, reach_m);
        dig_crater(sand, centre, random_between(&random, 12, 24));
    }
    for (int i = 0; i < COUNT_OF(sand->heights); i++) sand->heights[i] = region_rounded(sand->heights[i]);
}
