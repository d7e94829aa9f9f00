/* Flat triangles over the finished picture, at the window's full resolution: the HUD and menus. */
#pragma once

#include "gpu/gpu.h"

enum { OVERLAY_MAX_VERTICES = 120000, OVERLAY_MAX_BATCHES = 2048, OVERLAY_MAX_HOLES = 32 };

typedef struct {
    Vec2 position; /* pixels from the top left of its area */
    Vec2 uv;
    uint8_t colour[4];
} OverlayVertex;

typedef struct {
    const GpuTexture *texture; /* NULL is solid */
    bool additive;
    GpuRect area;               /* of the screen, which it cannot leave; zeroed for all of it */
    int first_hole, hole_count; /* those of the overlay's holes in which it is clear */
} OverlayStyle;

/* A run of triangles that are drawn alike. */
typedef struct {
    OverlayStyle style;
    int first, count;
} OverlayBatch;

typedef struct {
    int vertex_count, batch_count, hole_count;
    Vec4 holes[OVERLAY_MAX_HOLES]; /* ellipses: the middle and the two radii, in pixels */
    OverlayVertex vertices[OVERLAY_MAX_VERTICES];
    OverlayBatch batches[OVERLAY_MAX_BATCHES];
} Overlay;

void overlay_clear(Overlay *overlay);
/* Adds a convex polygon, over all that is there. What does not fit is left out. */
void overlay_add(Overlay *overlay, OverlayStyle style, const OverlayVertex *corners, int count);

/* A colour from 0 to 1 as four bytes. */
static inline void colour_to_bytes(Vec4 colour, uint8_t *out) {
    for (int i = 0; i < 4; i++) out[i] = (uint8_t)(saturate(colour.raw[i]) * 255 + 0.5f);
}
