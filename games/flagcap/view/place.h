/* A level as it is drawn: its ground, its scenery, its fires and its weather. */
#pragma once

#include "view/ground.h"

enum { MAX_FIRES = 32 };

typedef struct {
    Arena arena;
    const Level *level;
    const Look *look;
    Library *pieces; /* the models of the look */
    Scenery scenery;
    GroundPlan plan;
    GroundPaints paints;
    GroundChunks ground;
    const Effect *fire, *weather;
} Place;

/* The effects that are playing. Zero it whenever the particles are cleared. */
typedef struct {
    EffectId fires[MAX_FIRES], weather;
} PlaceEffects;

/* Replaces what a place, which may be zeroed, holds. Its models go into the library's annex, and stay
 * until the look changes. */
bool place_set_level(Place *place, Library *library, const DataPath *data, const Level *level, Quality detail,
                     Error *error);
void place_destroy(Place *place);
/* Comes after all that pools should mirror. A new level of detail paints the ground again. */
void place_draw(Place *place, Quality detail, float seconds, Scene *scene);
/* Keeps the weather, and the fires that are near, playing about the middle of the picture. */
void place_play_effects(const Place *place, PlaceEffects *effects, ParticleSystem *particles, Vec3 middle);
