/* How much room a model or an effect takes up, for framing it and laying a floor under it. */
#pragma once

#include "animation/pose.h"
#include "particles/particles.h"

typedef struct {
    Vec3 low, high;
} Extent;

static inline Sphere extent_sphere(Extent extent) { return sphere_around_box(extent.low, extent.high); }

/* A box, and points within it that the camera must keep in the picture. */
typedef struct {
    Extent extent;
    Vec3 *points;
    int point_count;
} Outline;

/* Just the corners. */
Outline outline_of_box(Arena *arena, Extent extent);
/* Of a model throughout a clip, or at rest. Clips are sampled, so it can fall a little short. */
Outline outline_of_clip(Arena *arena, const ModelData *model, int clip);

typedef struct {
    Outline visible;       /* leaves out the faintest particles, which often stray furthest */
    float lowest_m;        /* of them all */
    float fullest_seconds; /* the age at which there is most to see */
} EffectExtent;

/* Plays an effect through, in a system that has just been told to start it. */
EffectExtent extent_of_effect(Arena *arena, const Effect *effect, ParticleSystem *particles);
