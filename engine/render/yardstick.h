/* The unit in which a software renderer's frames are priced. A blit is one bilinear copy of a 1280x720
 * texture: the least that a textured frame can cost, so it carries over between machines where
 * milliseconds do not. */
#pragma once

#include "render/shaders.h"

/* A zeroed one is ready. */
typedef struct {
    ShaderCache shaders;
    GpuTarget from, to;
} Yardstick;

/* Draws one blit, and waits for it. */
void yardstick_blit(Yardstick *yardstick);
void yardstick_destroy(Yardstick *yardstick);
