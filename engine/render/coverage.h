/* Occlusion culling without a GPU, where even a hidden triangle costs a third as much as one that shows. This
 * keeps a bit for each pixel that has been drawn on, and one depth for each run of 64 of them. */
#pragma once

#include "base/arena.h"
#include "gpu/gpu.h"

typedef struct {
    uint64_t drawn;
    float nearness; /* 1 / w; none of those pixels has less */
} CoverageRun;

typedef struct {
    Scratch memory[2];
    CoverageRun *runs;
    float *lefts, *rights; /* of the triangle in hand, in each row */
    int width, height, runs_a_row;
    float near_m, far_m;
} Coverage;

/* Empties it. A zeroed one is ready for this. */
void coverage_begin(Coverage *coverage, int width, int height, float near_m, float far_m);
void coverage_release(Coverage *coverage);
/* Whether any pixel of a triangle may show. Each corner is the x, y and w of the picture's clip space. If it
 * is solid, it hides later ones. */
bool coverage_admit(Coverage *coverage, const Vec3 corners[3], bool solid);
/* A rectangle round all the pixels that nothing has been drawn on. */
GpuRect coverage_gap(const Coverage *coverage);
