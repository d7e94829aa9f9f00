#include "sim/region.h"

/* Into a prop's own space, where its front is +z. */
static Vec3 to_prop(const Prop *prop, Vec3 point) {
    return v3_scale(v3_turn(v3_sub(point, prop->position), PI - prop->yaw), 1 / prop->scale);
}

float region_sweep_rocks(const Region *region, Vec3 from, Vec3 to, float margin_m) {
    float nearest = SWEEP_CLEAR;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        if (sphere_sweep((Sphere){rock->bounds.centre, rock->bounds.radius + margin_m}, from, to) >= nearest)
            continue;
        const PropKind *kind = &region->kinds[rock->kind];
        Vec3 start = to_prop(rock, from), end = to_prop(rock, to);
        for (int i = 0; i < kind->hull_count; i++)
            nearest = min_f(nearest, hull_sweep(&kind->hulls[i], start, end, margin_m / rock->scale));
    }
    return nearest;
}

bool region_in_sight(const Region *region, Vec3 from, Vec3 to) {
    return heightfield_sweep(&region->sand, from, to) == SWEEP_CLEAR &&
           region_sweep_rocks(region, from, to, 0) == SWEEP_CLEAR;
}

float region_room_at(const Region *region, Vec2 plan) {
    float least = FLT_MAX;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++)
        least = min_f(least, v2_distance(plan, v3_plan(rock->position)) - rock->footprint_m);
    return least;
}
