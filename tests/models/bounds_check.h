/* The property that pose_bounds() promises, tried on random poses. */
#pragma once

#include "fixtures.h"

#include "base/random.h"

/* Half of them cross-fades, and some at a clip's very end. */
static inline Pose random_pose(Random *random, const ModelData *model) {
    int clips[2];
    float seconds[2];
    for (int i = 0; i < 2; i++) {
        clips[i] = random_below(random, model->clip_count + 1) + POSE_REST;
        seconds[i] =
            clips[i] == POSE_REST ? 0 : random_between(random, -0.1f, 1.1f) * model->clips[clips[i]].seconds;
    }
    return (Pose){clips[0], seconds[0], clips[1], seconds[1], max_f(random_between(random, -1, 1), 0)};
}

/* Fails if a posed vertex lies outside the bounds. Returns their radius over that of the sphere which
 * the tried poses need, about the middle of their box. */
static inline float check_bounds(const ModelData *model, const char *name, int pose_count) {
    Sphere bounds = pose_bounds(model);
    Random random = random_stream(3, 0);
    Arena arena = {0};
    if (model->clip_count == 0) pose_count = 1;
    Posed *poses = ARENA_NEW(&arena, Posed, pose_count);
    Vec3 low = v3(1e30f, 1e30f, 1e30f), high = v3_scale(low, -1);
    for (int i = 0; i < pose_count; i++) {
        poses[i] = pose_points(&arena, model, random_pose(&random, model));
        low = v3_min(low, poses[i].low);
        high = v3_max(high, poses[i].high);
    }
    Vec3 middle = v3_lerp(low, high, 0.5f);
    float needed = 0, farthest = 0;
    for (const Posed *posed = poses; posed < poses + pose_count; posed++)
        for (int i = 0; i < posed->count; i++) {
            needed = max_f(needed, v3_distance(posed->points[i], middle));
            farthest = max_f(farthest, v3_distance(posed->points[i], bounds.centre));
        }
    arena_release(&arena);
    CHECK(farthest <= bounds.radius, "%s reaches %g, beyond its radius of %g", name, farthest, bounds.radius);
    return bounds.radius / needed;
}
