#include "sim/region.h"

static const float WAIST_M = 1.5f;

/* Into a prop's own space, where its front is +z. */
static Vec3 to_prop(const Prop *prop, Vec3 point) {
    Vec3 level = v3_scale(v3_turn(v3_sub(point, prop->position), PI - prop->yaw), 1 / prop->scale);
    return prop->pitch == 0 ? level : prop_pitched(level, -prop->pitch);
}

static float sweep(const Region *region, Vec3 from, Vec3 to, float margin_m, const Prop **met) {
    float nearest = SWEEP_CLEAR;
    Vec3 middle = v3_lerp(from, to, 0.5f);
    float half_x = fabsf(to.x - middle.x) + margin_m + 1, half_z = fabsf(to.z - middle.z) + margin_m + 1;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        /* Nearly all of them lie far off, which is quickly seen. */
        if (max_f(fabsf(rock->bounds.centre.x - middle.x) - half_x,
                  fabsf(rock->bounds.centre.z - middle.z) - half_z) > rock->bounds.radius)
            continue;
        if (sphere_sweep((Sphere){rock->bounds.centre, rock->bounds.radius + margin_m}, from, to) >= nearest)
            continue;
        const PropKind *kind = &region->kinds[rock->kind];
        Vec3 start = to_prop(rock, from), end = to_prop(rock, to);
        for (int i = 0; i < kind->hull_count; i++) {
            float fraction = hull_sweep(&kind->hulls[i], start, end, margin_m / rock->scale);
            if (fraction < nearest) *met = rock;
            nearest = min_f(nearest, fraction);
        }
    }
    return nearest;
}

float region_sweep_rocks(const Region *region, Vec3 from, Vec3 to, float margin_m) {
    return sweep(region, from, to, margin_m, &(const Prop *){NULL});
}

const Prop *region_rock_between(const Region *region, Vec3 from, Vec3 to, float margin_m) {
    const Prop *met = NULL;
    sweep(region, from, to, margin_m, &met);
    return met;
}

bool region_in_sight(const Region *region, Vec3 from, Vec3 to) {
    return heightfield_sweep(&region->sand, from, to) == SWEEP_CLEAR &&
           region_sweep_rocks(region, from, to, 0) == SWEEP_CLEAR;
}

float region_room_at(const Region *region, Vec2 xz) {
    float least = FLT_MAX;
    Vec3 waist = v3_add(region_ground(region, xz), v3(0, WAIST_M, 0));
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        /* Neither measure is ever too great. The second finds the room under an arch, and beside a long
         * wreck. */
        float outside_m = v2_distance(xz, v3_xz(rock->position)) - rock->footprint_m, from_hulls_m = FLT_MAX;
        if (outside_m >= least) continue;
        const PropKind *kind = &region->kinds[rock->kind];
        Vec3 local = to_prop(rock, waist);
        for (int i = 0; i < kind->hull_count; i++)
            from_hulls_m = min_f(from_hulls_m, hull_distance(&kind->hulls[i], local) * rock->scale);
        least = min_f(least, max_f(outside_m, from_hulls_m));
    }
    return least;
}
