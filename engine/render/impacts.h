/* What a blow leaves behind for a moment: a flash of light, and a shaken camera. */
#pragma once

#include "render/scene.h"

enum { IMPACTS_MAX_FLASHES = 12 };

/* A zeroed one is calm. */
typedef struct {
    struct {
        Light light;
        float age_seconds, seconds;
    } flashes[IMPACTS_MAX_FLASHES];
    int next_flash;
    float trauma; /* from 0 to 1; the shake grows with its square */
    float clock_seconds;
} Impacts;

/* A point light that dies away. It replaces the oldest if there are too many. */
void impacts_flash(Impacts *impacts, Vec3 position, Vec3 colour, float attenuation, float seconds);
void impacts_shake(Impacts *impacts, float trauma);
/* Adds the lights to the scene and shakes its camera, then lets time pass: so whatever has just
 * happened shows in full for one frame, however long frames are. */
void impacts_apply(Impacts *impacts, Scene *scene, float shake_strength, float seconds);
