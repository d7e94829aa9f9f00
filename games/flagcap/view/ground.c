/* The ground's meshes: a quad for each cell, in chunks that each have a texture; pools; and the depths. */
#include "view/ground.h"

#include "view/art.h"

/* A chunk's pixels a side. The lowest is about one to each pixel of a 720p picture. */
static const int TEXTURE_SIDES[] = {[QUALITY_LOW] = 256, [QUALITY_MEDIUM] = 512, [QUALITY_HIGH] = 512};
/* The depths are drawn in squares of about this size. */
static const float DEPTHS_SQUARE_M = 48;
static const Water POOL = {.wave_m = 2.6f, .clear_m = 1.7f, .things_afloat = true},
                   SEA = {.wave_m = 4.5f, .clear_m = 2.4f, .foam = 0.8f};
/* How far below each one's surface its bed lies. */
static const float POOL_DEPTH_M = 0.7f, SEA_DEPTH_M = 1.6f;
static const Vec3 BASIN_TINT = {{0.55f, 0.66f, 0.85f}}; /* dark enough for lilies to show against it */

typedef struct {
    GroundChunks out;
    const Level *level;
    const GroundLayout *layout;
    GroundPaints paints;
    Image canvas, relief;
    Material water, basin;
    ModelMesh caster; /* all the ground that casts a shadow, so that one call draws it */
} Builder;

/* A level square, placed in shares of a chunk. */
static void add_square(ModelMesh *mesh, Vec2 corner, float side, float height_m) {
    static const uint32_t INDICES[] = {0, 2, 1, 1, 2, 3};
    for (int i = 0; i < COUNT_OF(INDICES); i++)
        mesh->indices[mesh->index_count++] = (uint32_t)mesh->vertex_count + INDICES[i];
    for (int i = 0; i < 4; i++) {
        Vec2 uv = v2_step(corner, v2(i & 1, i >> 1), side);
        mesh->vertices[mesh->vertex_count++] =
            (Vertex){v3_from_xz(v2_scale(uv, CHUNK_M), height_m), v3(0, 1, 0), v4(1, 0, 0, 1), uv};
    }
}

static ModelMesh mesh_for_squares(const Builder *builder, int count) {
    Arena *arena = library_arena(builder->out.library);
    return (ModelMesh){ARENA_NEW(arena, Vertex, 4 * count), ARENA_NEW(arena, uint32_t, 6 * count)};
}

static MaterialMap upload(const Builder *builder, const Image *image, WrapMode wrap) {
    return (MaterialMap){library_add_texture(builder->out.library, image), wrap, wrap};
}

static Vec2 chunk_corner(const Builder *builder, int chunk_column, int chunk_row) {
    return v2_step(builder->layout->corner, v2(chunk_column, chunk_row), CHUNK_M);
}

static Material paint_chunk(Builder *builder, int chunk_column, int chunk_row) {
    const Level *level = builder->level;
    Vec2 corner = chunk_corner(builder, chunk_column, chunk_row);
    ground_paint(&builder->paints, builder->layout, chunk_column, chunk_row, &builder->canvas);
    for (int team = 0; team < TEAM_COUNT; team++)
        ground_paint_mosaic(&builder->paints, v2_sub(v3_xz(level->stands[team]), corner),
                            v4_xyz(TEAM_COLOURS[team]), &builder->canvas);
    for (int i = 0; i < CHUNK_CELLS * CHUNK_CELLS; i++) {
        int column = i % CHUNK_CELLS, row = i / CHUNK_CELLS;
        const Cell *cell = level_cell_at(level, v2_step(corner, v2(column + 0.5f, row + 0.5f), CELL_M));
        if (cell->thing == THING_LEDGE) ground_paint_ledge(column, row, cell->facing, &builder->canvas);
    }
    Material material = {surface_default()};
    material.maps[MAP_COLOUR] = upload(builder, &builder->canvas, WRAP_CLAMP);
    if (builder->out.detail == QUALITY_HIGH) {
        ground_paint_relief(&builder->canvas, &builder->relief);
        material.maps[MAP_NORMAL] = upload(builder, &builder->relief, WRAP_CLAMP);
    }
    return material;
}

static Visual *add_chunk(Builder *builder, const Model *model, Vec2 corner) {
    builder->out.chunks[builder->out.count++] =
        (Visual){model,          mat4_translation(v3_from_xz(corner, 0)),
                 .ground = true, .scenery = true,
                 .fogged = true, .no_shadow = true};
    return &builder->out.chunks[builder->out.count - 1];
}

/* Level ground can shade only the depths. */
static void add_to_caster(Builder *builder, const ModelMesh *mesh, Vec2 corner) {
    const bool shades_depths = builder->out.depths && builder->out.detail != QUALITY_LOW;
    for (const Vertex *square = mesh->vertices; square < mesh->vertices + mesh->vertex_count; square += 4)
        if (square->position.y > 0 || shades_depths)
            add_square(&builder->caster, v2_step(square->uv, corner, 1 / CHUNK_M),
                       square[1].uv.x - square->uv.x, square->position.y);
}

/* The floor under a cell of a pool, and the walls that face into it. */
static void add_basin(const Builder *builder, ModelMesh *mesh, int column, int row, Vec2 corner) {
    add_square(mesh, corner, 1.0f / CHUNK_CELLS, WATER_LEVEL_M - POOL_DEPTH_M);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Vec2 out = side_direction(side);
        if (look_thing(builder->level, column + (int)out.x, row + (int)out.y) == THING_POOL) continue;
        /* The same square, stood up on that edge. */
        add_square(mesh, corner, 1.0f / CHUNK_CELLS, 0);
        const Vec2 middle = v2_scale(v2_step(corner, v2(0.5f, 0.5f), 1.0f / CHUNK_CELLS), CHUNK_M);
        for (Vertex *vertex = mesh->vertices + mesh->vertex_count - 4;
             vertex < mesh->vertices + mesh->vertex_count; vertex++) {
            if (v2_dot(v2_sub(v3_xz(vertex->position), middle), out) < 0)
                vertex->position =
                    v3_from_xz(v2_step(v3_xz(vertex->position), out, CELL_M), WATER_LEVEL_M - POOL_DEPTH_M);
            vertex->normal = v3_from_xz(v2_scale(out, -1), 0);
        }
    }
}

static void build_chunk(Builder *builder, int chunk_column, int chunk_row) {
    enum { CELLS = CHUNK_CELLS * CHUNK_CELLS };
    ModelMesh land = mesh_for_squares(builder, CELLS), water = mesh_for_squares(builder, CELLS);
    const bool has_basins = builder->basin.maps[MAP_COLOUR].texture;
    ModelMesh basin = mesh_for_squares(builder, (has_basins ? CELLS : 0) * (1 + SIDE_COUNT));
    bool flat = true;
    for (int i = 0; i < CELLS; i++) {
        int across = i % CHUNK_CELLS, down = i / CHUNK_CELLS;
        int column = builder->layout->first_column + chunk_column * CHUNK_CELLS + across,
            row = builder->layout->first_row + chunk_row * CHUNK_CELLS + down;
        const Cell *cell = level_cell(builder->level, column, row);
        bool pool = look_thing(builder->level, column, row) == THING_POOL,
             hole = look_is_void(builder->level, column, row);
        float height_m = pool ? WATER_LEVEL_M : cell->ground == GROUND_HIGH ? HIGH_GROUND_M : 0;
        if (!hole)
            add_square(pool ? &water : &land, v2_scale(v2(across, down), 1.0f / CHUNK_CELLS),
                       1.0f / CHUNK_CELLS, height_m);
        if (pool && has_basins)
            add_basin(builder, &basin, column, row, v2_scale(v2(across, down), 1.0f / CHUNK_CELLS));
        flat &= !hole && height_m == 0;
    }
    /* Without a GPU, the pixels along a triangle's edge are shaded twice. */
    if (flat) {
        land.vertex_count = land.index_count = 0;
        add_square(&land, v2(0, 0), 1, 0);
    }
    Vec2 corner = chunk_corner(builder, chunk_column, chunk_row);
    add_to_caster(builder, &land, corner);
    add_to_caster(builder, &water, corner);
    if (water.index_count > 0)
        add_chunk(builder, library_add_meshes(builder->out.library, &water, 1, &builder->water), corner)
            ->water = &POOL;
    if (basin.index_count > 0)
        add_chunk(builder, library_add_meshes(builder->out.library, &basin, 1, &builder->basin), corner);
    if (land.index_count == 0) return;
    Material material = paint_chunk(builder, chunk_column, chunk_row);
    add_chunk(builder, library_add_meshes(builder->out.library, &land, 1, &material), corner);
}

/* Beyond the layout, one chunk is used again and again. */
static void build_chunks(Builder *builder, Arena *scratch) {
    GroundChunks *out = &builder->out;
    int columns = builder->layout->columns / (CHUNK_CELLS * PLOTS_A_CELL),
        rows = builder->layout->rows / (CHUNK_CELLS * PLOTS_A_CELL);
    int beyond = look_is_void(builder->level, -1, -1) ? 0 : (int)(OUTSKIRTS_M / CHUNK_M);
    out->chunks =
        ARENA_NEW(library_arena(out->library), Visual, 3 * (columns + 2 * beyond) * (rows + 2 * beyond) + 1);
    const int squares = (columns * rows + 1) * CHUNK_CELLS * CHUNK_CELLS;
    builder->caster =
        (ModelMesh){ARENA_NEW(scratch, Vertex, 4 * squares), ARENA_NEW(scratch, uint32_t, 6 * squares)};
    for (int row = -beyond; row < rows + beyond; row++) {
        for (int column = -beyond; column < columns + beyond; column++) {
            if (out->count == 0 || (column >= 0 && column < columns && row >= 0 && row < rows))
                build_chunk(builder, column, row);
            else
                add_chunk(builder, out->chunks[0].model, chunk_corner(builder, column, row));
        }
    }
    if (builder->caster.index_count == 0) return;
    out->chunks[out->count++] =
        (Visual){library_add_meshes(out->library, &builder->caster, 1, &(Material){surface_default()}),
                 mat4_identity(), .ground = true, .scenery = true, .only_shadow = true};
}

static float depths_repeats(const Depths *depths) { return roundf(DEPTHS_SQUARE_M / depths->tile_m); }

static const Model *build_depths(const Builder *builder, const Image *paint) {
    const Depths *depths = &LOOKS[builder->level->look].depths;
    ModelMesh mesh = mesh_for_squares(builder, 1);
    add_square(&mesh, v2(0, 0), depths_repeats(depths), 0);
    Material material = {surface_default()};
    material.surface.unlit = !depths->lit;
    if (builder->out.detail > QUALITY_LOW) material.surface.diffuse = v3_add(v3(1, 1, 1), depths->glow);
    material.maps[MAP_COLOUR] = upload(builder, paint, WRAP_REPEAT);
    return library_add_meshes(builder->out.library, &mesh, 1, &material);
}

/* A disc with a rim of puffs, large and small. They stray from the circle by less than a hero is wide. */
static const Model *build_disc(const Builder *builder) {
    static const int PUFFS[] = {7, 4, 6, 5, 8, 4, 5, 7, 4, 6, 8, 5, 4, 7}; /* how many sides each has */
    enum { SIDES = 80 };
    ModelMesh mesh = mesh_for_squares(builder, SIDES);
    mesh.vertices[mesh.vertex_count++] = (Vertex){v3(0, 0, 0), v3(0, 1, 0), v4(1, 0, 0, 1)};
    for (int puff = 0, side = 0; puff < COUNT_OF(PUFFS); puff++) {
        for (int i = 0; i < PUFFS[puff]; i++, side++) {
            const float reach = 0.93f + 0.017f * PUFFS[puff] * sqrtf(sinf(PI * i / PUFFS[puff])),
                        angle = TAU * side / SIDES;
            mesh.vertices[mesh.vertex_count++] =
                (Vertex){v3(reach * sinf(angle), 0, reach * cosf(angle)), v3(0, 1, 0), v4(1, 0, 0, 1)};
            for (int corner = 0; corner < 3; corner++)
                mesh.indices[mesh.index_count++] = corner ? 1 + (uint32_t)(side + corner - 1) % SIDES : 0;
        }
    }
    ASSERT(mesh.vertex_count == 1 + SIDES);
    return library_add_meshes(builder->out.library, &mesh, 1, &(Material){surface_default()});
}

static bool level_has(const Level *level, Thing thing) {
    for (int i = 0; i < level->columns * level->rows; i++)
        if (level->cells[i].thing == thing) return true;
    return false;
}

GroundChunks ground_create(const Level *level, const GroundLayout *layout, const GroundPaints *paints,
                           Quality detail) {
    Arena scratch = {0};
    int side = TEXTURE_SIDES[detail];
    Builder builder = {{library_create(NULL), detail},
                       level,
                       layout,
                       ground_paints_resized(&scratch, paints, side),
                       image_create(&scratch, side, side),
                       image_create(&scratch, side, side),
                       {surface_default()},
                       {surface_default()}};
    if (look_is_void(level, -1, -1) || level_has(level, THING_GAP))
        builder.out.depths = build_depths(&builder, &paints->depths);
    if (builder.out.depths && LOOKS[level->look].depths.water && detail > QUALITY_LOW)
        builder.out.sea_bed = build_depths(&builder, &paints->dirt);
    if (level_has(level, THING_POOL) && detail > QUALITY_LOW)
        builder.basin.maps[MAP_COLOUR] = upload(&builder, &builder.paints.paving, WRAP_REPEAT);
    builder.basin.surface.diffuse = BASIN_TINT;
    builder.water.surface.diffuse = v3(1.1f, 1.1f, 1.1f);
    builder.water.maps[MAP_COLOUR] = upload(&builder, &paints->water, WRAP_REPEAT);
    builder.out.disc = build_disc(&builder);
    build_chunks(&builder, &scratch);
    arena_release(&scratch);
    return builder.out;
}

void ground_destroy(GroundChunks *ground) {
    library_destroy(ground->library);
    *ground = (GroundChunks){0};
}

void ground_draw(const GroundChunks *ground, const Level *level, float seconds, Scene *scene) {
    for (int i = 0; i < ground->count; i++) scene_add(scene, &ground->chunks[i]);
    if (!ground->depths) return;
    const Depths *depths = &LOOKS[level->look].depths;
    const float square_m = depths_repeats(depths) * depths->tile_m;
    int reach = (int)((max_i(level->columns, level->rows) * CELL_M / 2 + OUTSKIRTS_M) / square_m) + 2;
    float drift_m = fmodf(seconds * depths->drift_m_per_s, square_m);
    for (int row = -reach; row < reach; row++) {
        for (int column = -reach; column < reach; column++) {
            Vec3 corner = v3(column * square_m + drift_m, -depths->drop_m, row * square_m);
            scene_add(scene,
                      &(Visual){ground->depths, mat4_place(corner, 0, depths->tile_m / CHUNK_M),
                                .ground = true, .no_shadow = true, .water = depths->water ? &SEA : NULL});
            if (!ground->sea_bed) continue;
            corner = v3_sub(corner, v3(drift_m, SEA_DEPTH_M, 0));
            scene_add(scene, &(Visual){ground->sea_bed, mat4_place(corner, 0, depths->tile_m / CHUNK_M),
                                       .ground = true, .no_shadow = true});
        }
    }
}
