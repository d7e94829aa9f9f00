/* Ground as a square grid of heights, centred on the origin. Each cell is two flat triangles, the
 * same two that are drawn, so what looks like cover is cover. Beyond the edge, its heights go on. */
#pragma once

#include "world/hull.h"

enum { HEIGHTFIELD_MAX_CELLS = 320 };

typedef struct {
    int cells; /* along a side; there is one more row and column of heights */
    float cell_m;
    float heights[(HEIGHTFIELD_MAX_CELLS + 1) * (HEIGHTFIELD_MAX_CELLS + 1)]; /* rows run along x */
} Heightfield;

static inline float heightfield_half_m(const Heightfield *field) { return field->cells * field->cell_m / 2; }
/* The grid's point in a column and row, which are held within the grid. */
Vec3 heightfield_point(const Heightfield *field, int column, int row);
/* Whether a square `span` cells wide is cut from (column, row) to the opposite corner, and not the
 * other way. The cut follows the contours, which keeps crests from looking like saws. */
bool heightfield_cut_from_corner(const Heightfield *field, int column, int row, int span);

float heightfield_height(const Heightfield *field, Vec2 xz);
/* The slope's normal, smoothed over this far either way. */
Vec3 heightfield_normal(const Heightfield *field, Vec2 xz, float reach_m);
/* How far along from `from` to `to` the ground is first met, exactly, or SWEEP_CLEAR. */
float heightfield_sweep(const Heightfield *field, Vec3 from, Vec3 to);
