/* The ground's meshes: a quad for each cell, in chunks that each have a texture. */
#include "view/ground.h"

/* A chunk's pixels a side. The lowest is about one to each pixel of a 720p picture. */
static const int TEXTURE_SIDES[] = {[QUALITY_LOW] = 256, [QUALITY_MEDIUM] = 512, [QUALITY_HIGH] = 512};

typedef struct {
    Library *library;
    const Level *level;
    GroundPlan plan;
    GroundPaints paints;
    Image canvas;
} Builder;

/* A level square, placed in shares of a chunk. */
static void add_square(ModelMesh *mesh, Vec2 corner, float side, float height_m) {
    static const uint32_t INDICES[] = {0, 2, 1, 1, 2, 3};
    for (int i = 0; i < COUNT_OF(INDICES); i++)
        mesh->indices[mesh->index_count++] = (uint32_t)mesh->vertex_count + INDICES[i];
    for (int i = 0; i < 4; i++) {
        Vec2 uv = v2_step(corner, v2(i & 1, i >> 1), side);
        mesh->vertices[mesh->vertex_count++] =
            (Vertex){v3_from_plan(v2_scale(uv, CHUNK_M), height_m), v3(0, 1, 0), v4(1, 0, 0, 1), uv};
    }
}

static const Model *build_chunk(Builder *builder, int chunk_column, int chunk_row) {
    enum { CELLS = CHUNK_CELLS * CHUNK_CELLS };
    Arena *arena = library_arena(builder->library);
    ModelMesh mesh = {ARENA_NEW(arena, Vertex, 4 * CELLS), ARENA_NEW(arena, uint32_t, 6 * CELLS)};
    ground_paint(&builder->paints, &builder->plan, chunk_column, chunk_row, &builder->canvas);
    bool flat = true;
    for (int i = 0; i < CELLS; i++) {
        int column = i % CHUNK_CELLS, row = i / CHUNK_CELLS;
        const Cell *cell =
            level_cell(builder->level, builder->plan.first_column + chunk_column * CHUNK_CELLS + column,
                       builder->plan.first_row + chunk_row * CHUNK_CELLS + row);
        bool high = cell->ground == GROUND_HIGH;
        add_square(&mesh, v2_scale(v2(column, row), 1.0f / CHUNK_CELLS), 1.0f / CHUNK_CELLS,
                   high ? HIGH_GROUND_M : 0);
        if (cell->thing == THING_LEDGE) ground_paint_ledge(column, row, cell->facing, &builder->canvas);
        flat &= !high;
    }
    /* Without a GPU, the pixels along a triangle's edge are shaded twice. */
    if (flat) {
        mesh.vertex_count = mesh.index_count = 0;
        add_square(&mesh, v2(0, 0), 1, 0);
    }
    Material material = {surface_default()};
    material.maps[MAP_COLOUR] =
        (MaterialMap){library_add_texture(builder->library, &builder->canvas), WRAP_CLAMP, WRAP_CLAMP};
    return library_add_meshes(builder->library, &mesh, 1, &material);
}

static void build_chunks(Builder *builder, GroundChunks *out) {
    const GroundPlan *plan = &builder->plan;
    int columns = plan->columns / (CHUNK_CELLS * PLOTS_A_CELL),
        rows = plan->rows / (CHUNK_CELLS * PLOTS_A_CELL);
    int beyond = (int)(OUTSKIRTS_M / CHUNK_M);
    const Model *outskirts = build_chunk(builder, -2, -2);
    *out = (GroundChunks){
        ARENA_NEW(library_arena(builder->library), Visual, (columns + 2 * beyond) * (rows + 2 * beyond))};
    for (int row = -beyond; row < rows + beyond; row++) {
        for (int column = -beyond; column < columns + beyond; column++) {
            bool planned = column >= 0 && column < columns && row >= 0 && row < rows;
            const Model *model = planned ? build_chunk(builder, column, row) : outskirts;
            Vec2 corner = v2_step(plan->corner, v2(column, row), CHUNK_M);
            out->chunks[out->count++] =
                (Visual){model, mat4_translation(v3_from_plan(corner, 0)), .ground = true, .scenery = true,
                         .no_shadow = model->data.high.y == 0};
        }
    }
}

bool ground_build(Library *library, const DataPath *data, const Level *level, Quality detail,
                  GroundChunks *out, Error *error) {
    Arena scratch = {0};
    int side = TEXTURE_SIDES[detail];
    Builder builder = {library, level, ground_plan(&scratch, level),
                       .canvas = image_create(&scratch, side, side)};
    bool ok = ground_paints_load(&scratch, data, side, &builder.paints, error);
    if (ok) build_chunks(&builder, out);
    arena_release(&scratch);
    return ok;
}
