/* The engine's side of each benchmark. */
#pragma once

#include "workloads.h"

void bench_particles(void);
void bench_animation(void);
void bench_culling(void);
/* The peer in culling: a loop over cglm's planes. */
void bench_culling_with_cglm(void);
/* Draws so many frames in a window. The folder holds the textures, and takes a picture if one is wanted. */
void bench_scene(const char *folder, int frames, const char *screenshot);
