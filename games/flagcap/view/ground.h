/* The ground. Grass, dirt, paving and the darkening around walls are painted into textures when a level
 * loads, so that drawing it takes one look-up a pixel. */
#pragma once

#include "asset/data_path.h"
#include "render/library.h"
#include "render/renderer.h"
#include "sim/level.h"

/* The ground comes in square chunks, each the size of one repeat of its source pictures. */
enum { CHUNK_CELLS = 4 };
#define CHUNK_M (CHUNK_CELLS * CELL_M)
/* How far beyond the map there is still ground. */
#define OUTSKIRTS_M 48.0f

/* ---- ground.c ---- */

typedef struct {
    Visual *chunks;
    int count;
} GroundChunks;

/* Everything goes into the library. */
bool ground_build(Library *library, const DataPath *data, const Level *level, Quality detail,
                  GroundChunks *out, Error *error);

/* ---- ground_plan.c ---- */

enum { PLOTS_A_CELL = 8 };
#define PLOT_M (CELL_M / PLOTS_A_CELL)

/* What a small square of ground is like. */
typedef struct {
    float paving, dirt; /* each covers the grass where it is over a half */
    Vec3 tint;
} Plot;

/* The plots of the map and a margin around it, in whole chunks. */
typedef struct {
    Plot *plots;
    int columns, rows;
    int first_column, first_row; /* the cell at its north-west corner */
    Vec2 corner;
} GroundPlan;

GroundPlan ground_plan(Arena *arena, const Level *level);
/* Beyond the plan, its edge goes on. */
static inline const Plot *ground_plot(const GroundPlan *plan, int column, int row) {
    return &plan->plots[clamp_i(row, 0, plan->rows - 1) * plan->columns +
                        clamp_i(column, 0, plan->columns - 1)];
}

/* ---- ground_paint.c ---- */

typedef struct {
    Image grass, dirt, paving;
    Image flagstones; /* the middle of the stone under each pixel of `paving` */
} GroundPaints;

/* Reads the pictures, and brings them to this many pixels a side. */
bool ground_paints_load(Arena *arena, const DataPath *data, int side, GroundPaints *out, Error *error);
/* Paints a chunk of the plan, or of the outskirts beyond it, into an image of the paints' size. */
void ground_paint(const GroundPaints *paints, const GroundPlan *plan, int chunk_column, int chunk_row,
                  Image *out);
/* Adds worn arrows on a ledge that is this many cells into the chunk. */
void ground_paint_ledge(int column, int row, Side way_down, Image *out);
