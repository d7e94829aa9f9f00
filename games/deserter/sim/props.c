/* Standing rocks and plants on the sand. */
#include "sim/region.h"

enum { TRIES_A_PROP = 40, FOOT_SAMPLES = 8 };
/* Rocks leave room between them for a generated route, and plants only for each other. */
static const float ROCK_GAP_M = 20, ROCK_TO_ROUTE_M = 8, PLANT_TO_ROUTE_M = 5;
/* Plants gather around rocks, where there is shade. */
static const float PLANT_SHELTER_M = 14, PLANT_IN_THE_OPEN_CHANCE = 0.3f;

void prop_kind_measure(PropKind *kind) {
    const float far_m = 1000;
    for (int i = 0; i < kind->hull_count; i++) {
        Sphere bounds = hull_bounds(&kind->hulls[i]);
        kind->bounds = i == 0 ? bounds : sphere_merge(kind->bounds, bounds);
        /* Feel for the hull from all round, at the height of its middle. */
        Vec3 axis = v3(0, bounds.centre.y, 0);
        for (int step = 0; step < 2 * FOOT_SAMPLES; step++) {
            Vec3 outside = v3_step(bounds.centre, direction_from_angles(PI * step / FOOT_SAMPLES, 0), far_m);
            float fraction = hull_sweep(&kind->hulls[i], outside, bounds.centre, 0);
            if (fraction != SWEEP_CLEAR)
                kind->footprint_m =
                    max_f(kind->footprint_m, v3_distance(v3_lerp(outside, bounds.centre, fraction), axis));
        }
    }
}

float region_foot_height(const Region *region, Vec2 xz, float footprint_m) {
    float lowest = heightfield_height(&region->sand, xz), middle = lowest;
    for (int i = 0; i < FOOT_SAMPLES; i++) {
        Vec2 edge = v2_step(xz, v3_xz(direction_from_angles(TAU * i / FOOT_SAMPLES, 0)), footprint_m * 0.85f);
        lowest = min_f(lowest, heightfield_height(&region->sand, edge));
    }
    return lerp(lowest, middle, 0.3f); /* models reach a little below their origin */
}

bool region_add(Region *region, Prop prop) {
    const PropKind *shape = &region->kinds[prop.kind];
    bool is_rock = shape->hull_count > 0;
    int *count = is_rock ? &region->rock_count : &region->plant_count;
    if (*count == REGION_MAX_PROPS) return false;
    prop.footprint_m = shape->footprint_m * prop.scale;
    Vec3 middle = v3_turn(prop_pitched(shape->bounds.centre, prop.pitch), prop.yaw - PI);
    if (is_rock)
        prop.bounds = (Sphere){v3_step(prop.position, middle, prop.scale), shape->bounds.radius * prop.scale};
    (is_rock ? region->rocks : region->plants)[(*count)++] = prop;
    return true;
}

bool region_place(Region *region, int kind, Vec2 xz, float yaw, float scale) {
    float height = region_foot_height(region, xz, region->kinds[kind].footprint_m * scale);
    return region_add(region, (Prop){kind, v3_from_xz(xz, region_rounded(height)), yaw, scale});
}

static bool clear_of_routes(const Region *region, Vec2 xz, float room_m) {
    for (int i = 0; i < region->route_count; i++)
        if (spline_xz_distance(&region->routes[i], xz) < room_m) return false;
    return true;
}

static float outside_footprints(const Region *region, Vec2 xz) {
    float least = FLT_MAX;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++)
        least = min_f(least, v2_distance(xz, v3_xz(rock->position)) - rock->footprint_m);
    return least;
}

static bool suits(const Region *region, const Scatter *scatter, Vec2 xz, float scale, Random *random) {
    if (max_f(fabsf(xz.x), fabsf(xz.y)) < scatter->inner_m) return false;
    float footprint_m = region->kinds[scatter->kind].footprint_m * scale,
          room_m = outside_footprints(region, xz);
    if (region->kinds[scatter->kind].hull_count == 0)
        return room_m > 0.5f &&
               (room_m < PLANT_SHELTER_M || random_chance(random, PLANT_IN_THE_OPEN_CHANCE)) &&
               heightfield_normal(&region->sand, xz, 2).y > 0.975f &&
               clear_of_routes(region, xz, PLANT_TO_ROUTE_M);
    /* Beyond the routes' reach, rocks may lean on each other and make a wall. */
    bool outside = scatter->inner_m > FIELD_REACH_M;
    return room_m > (outside ? 0 : footprint_m + ROCK_GAP_M) &&
           clear_of_routes(region, xz, footprint_m + ROCK_TO_ROUTE_M);
}

int region_scatter(Region *region, const Scatter *scatter, Random *random) {
    int placed = 0;
    for (int tries = 0; placed < scatter->count && tries < scatter->count * TRIES_A_PROP; tries++) {
        Vec2 xz;
        xz.x = region_rounded(random_between(random, -scatter->outer_m, scatter->outer_m));
        xz.y = region_rounded(random_between(random, -scatter->outer_m, scatter->outer_m));
        float scale = region_rounded(random_between(random, scatter->least_scale, scatter->most_scale));
        float yaw = region_rounded(random_between(random, -PI, PI));
        if (!suits(region, scatter, xz, scale, random)) continue;
        if (!region_place(region, scatter->kind, xz, yaw, scale)) break;
        placed++;
    }
    return placed;
}
