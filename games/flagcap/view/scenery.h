/* What stands on the ground and never moves: walls, cliffs, stairs, props, and the wood outside. */
#pragma once

#include "render/renderer.h"
#include "view/art.h"

/* It leaves room in a Scene for the ground and the actors. */
enum { MAX_PROPS = SCENE_MAX_VISUALS - 1024 };

typedef struct {
    Visual visual;
    /* The part that can hide an actor, as an upright cylinder. It has no radius if it is too low to. */
    float radius_m, bottom_m, top_m;
    Quality least_detail; /* at which it is drawn */
} Prop;

typedef struct {
    Prop *props;
    int count;
} Scenery;

/* The same level always gets the same scenery. */
Scenery scenery_build(Arena *arena, const Level *level, const Art *art);

/* Fades whatever stands between the eye and one of these points as far as `fade`, and brings the rest back.
 */
void scenery_fade(Scenery *scenery, Vec3 eye, const Vec3 *points, int point_count, float fade, float seconds);
/* Adds it all to the scene, but for what is too fine for this level of detail. */
void scenery_draw(const Scenery *scenery, Quality detail, Scene *scene);
