/* The sand, in chunks that are culled one by one. A chunk's middle level keeps every vertex of its
 * border, so that it meets the finest without cracks. Where the coarsest begins, cracks are under a pixel. */
#include "view/desert.h"
#include "world/noise.h"

enum { CHUNK_CELLS = SAND_CHUNK_CELLS, CHUNK_POINTS = CHUNK_CELLS + 1, LEVELS = 3 };
static const float BEND_REPEATS = 3.75f, HORIZON_M = 1517 /* beyond the field */, FAR_DUNES_APART_M = 330;
/* How far off a texture of 1 m shows, in a view of 60 degrees at 720 lines. The ground that a pixel covers
 * grows with the square of the distance. */
static const float METRE_SHOWS_M = 18;
/* Vertex colours can only darken, so the material is brighter than the texture by this much. */
static const float HEADROOM = 3;

static Vertex sand_vertex(const RegionLook *look, Vec3 point, Vec3 normal, Vec3 tint) {
    normal = v3_unit(v3_lerp(v3(0, normal.y, 0), normal, look->ground_relief));
    normal = v3_unit(v3_step(normal, v3_unit(look->light.light_direction), -look->ground_lean));
    /* A slow bend in the texture keeps its ripples from lining up into a grid. */
    Vec2 uv = v2_scale(v3_xz(point), 1 / look->ground_m), slow = v2_scale(uv, 1 / BEND_REPEATS);
    uv = v2_step(uv, v2(noise_at(5, slow), noise_at(6, slow)), 0.4f);
    Vertex vertex = {point, normal, v4_from(v3_unit(v3(normal.y, -normal.x, 0)), 1), uv};
    colour_to_bytes(v4_from(v3_scale(tint, 1 / HEADROOM), 1), vertex.colour);
    return vertex;
}

static void add_triangle(ModelMesh *mesh, int a, int b, int c) {
    mesh->indices[mesh->index_count++] = (uint32_t)a;
    mesh->indices[mesh->index_count++] = (uint32_t)b;
    mesh->indices[mesh->index_count++] = (uint32_t)c;
}

/* A fan from the middle of a square to its corners, and to every vertex of its sides on the chunk's border.
 */
static void add_border_square(ModelMesh *mesh, int column, int row, int span) {
    const struct {
        int column, row, step;
        bool on_border;
    } sides[] = {{column, row, CHUNK_POINTS, column == 0},
                 {column, row + span, 1, row + span == CHUNK_CELLS},
                 {column + span, row + span, -CHUNK_POINTS, column + span == CHUNK_CELLS},
                 {column + span, row, -1, row == 0}};
    int middle = (row + span / 2) * CHUNK_POINTS + column + span / 2;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int start = sides[i].row * CHUNK_POINTS + sides[i].column, stride = sides[i].on_border ? 1 : span;
        for (int along = 0; along < span; along += stride)
            add_triangle(mesh, middle, start + along * sides[i].step,
                         start + (along + stride) * sides[i].step);
    }
}

static void triangulate(ModelMesh *mesh, const Heightfield *field, int first_column, int first_row,
                        int span) {
    for (int row = 0; row < CHUNK_CELLS; row += span)
        for (int column = 0; column < CHUNK_CELLS; column += span) {
            int a = row * CHUNK_POINTS + column, b = a + span, c = a + span * CHUNK_POINTS, d = c + span;
            if (span == 2 && (min_i(row, column) == 0 || max_i(row, column) + span == CHUNK_CELLS)) {
                add_border_square(mesh, column, row, span);
            } else if (heightfield_cut_from_corner(field, first_column + column, first_row + row, span)) {
                add_triangle(mesh, a, c, d);
                add_triangle(mesh, a, d, b);
            } else {
                add_triangle(mesh, a, c, b);
                add_triangle(mesh, b, c, d);
            }
        }
}

/* Gives a coarse level its own list of only the vertices that it uses, since each level's is sent to the GPU.
 */
static void keep_used_vertices(ModelMesh *mesh, Arena *arena) {
    Vertex used[CHUNK_POINTS * CHUNK_POINTS];
    int numbers[CHUNK_POINTS * CHUNK_POINTS] = {0}, count = 0; /* from 1 */
    for (uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count; index++) {
        if (numbers[*index] == 0) {
            used[count++] = mesh->vertices[*index];
            numbers[*index] = count;
        }
        *index = (uint32_t)numbers[*index] - 1;
    }
    mesh->vertices = arena_copy(arena, used, sizeof *used * (size_t)count);
    mesh->vertex_count = count;
}

static const Model *make_chunk(Library *library, const SandPaint *paint, const Material *material,
                               int first_column, int first_row) {
    const Heightfield *field = &paint->region->sand;
    Arena scratch = {0}, *arena = &scratch;
    Vertex *vertices = ARENA_NEW(arena, Vertex, CHUNK_POINTS * CHUNK_POINTS);
    for (int i = 0; i < CHUNK_POINTS * CHUNK_POINTS; i++) {
        Vec3 point = heightfield_point(field, first_column + i % CHUNK_POINTS, first_row + i / CHUNK_POINTS);
        Vec3 normal = heightfield_normal(field, v3_xz(point), field->cell_m);
        vertices[i] = sand_vertex(paint->look, point, normal, sand_tint(paint, point));
    }
    ModelMesh levels[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        levels[level] =
            (ModelMesh){vertices, ARENA_NEW(arena, uint32_t, 6 * CHUNK_CELLS * CHUNK_CELLS >> level),
                        .vertex_count = CHUNK_POINTS * CHUNK_POINTS, .has_colours = true};
        triangulate(&levels[level], field, first_column, first_row, 1 << level);
        if (level > 0) keep_used_vertices(&levels[level], arena);
    }
    const Model *chunk = library_add_meshes(library, levels, LEVELS, material);
    arena_release(&scratch);
    return chunk;
}

/* Beyond the field, where nothing goes, great dunes swell up and sink again before the horizon. */
static float far_height(const SandPaint *paint, Vec2 xz) {
    float out_m = max_f(fabsf(xz.x), fabsf(xz.y)) - heightfield_half_m(&paint->region->sand);
    float ridge = 1 - fabsf(noise_at(9, v2_scale(xz, 1 / FAR_DUNES_APART_M))) * 1.5f;
    return paint->look->far_dunes_m * max_f(ridge, 0) * ridge * smoothstep(0, 200, out_m) *
               smoothstep(1000, 500, out_m) -
           0.05f;
}

/* A sector of square rings, each wider than the last. The first tucks under the field's edge. */
static const Model *make_far_sector(Library *library, const SandPaint *paint, const Material *material,
                                    int sector) {
    enum { ACROSS = 11, RINGS = 10 };
    Arena *arena = library_arena(library);
    ModelMesh mesh = {ARENA_NEW(arena, Vertex, ACROSS * RINGS),
                      ARENA_NEW(arena, uint32_t, 6 * ACROSS * RINGS), .vertex_count = ACROSS * RINGS,
                      .has_colours = true};
    float inner_m = heightfield_half_m(&paint->region->sand) - 1;
    for (int i = 0; i < ACROSS * RINGS; i++) {
        int ring = i / ACROSS, step = i % ACROSS;
        Vec2 way =
            v3_xz(direction_from_angles(TAU * (sector + step / (ACROSS - 1.0f)) / SAND_FAR_SECTORS, 0));
        float half_m = inner_m * powf(1 + HORIZON_M / inner_m, powf(ring / (RINGS - 1.0f), 1.4f));
        Vec2 xz = v2_scale(way, half_m / max_f(fabsf(way.x), fabsf(way.y)));
        const float reach_m = 14;
        float height = far_height(paint, xz);
        Vec3 normal = v3(height - far_height(paint, v2(xz.x + reach_m, xz.y)), reach_m,
                         height - far_height(paint, v2(xz.x, xz.y + reach_m)));
        mesh.vertices[i] = sand_vertex(paint->look, v3_from_xz(xz, height), v3_unit(normal),
                                       sand_tint(paint, v3_from_xz(xz, 0)));
        if (ring == 0 || step == 0) continue;
        add_triangle(&mesh, i - 1, i - 1 - ACROSS, i - ACROSS);
        add_triangle(&mesh, i - 1, i - ACROSS, i);
    }
    return library_add_meshes(library, &mesh, 1, material);
}

void sand_create(Sand *sand, Library *library, const SandPaint *paint) {
    Material material = {surface_default()};
    material.surface.diffuse = v3(HEADROOM, HEADROOM, HEADROOM);
    material.maps[MAP_COLOUR].texture = library_texture(library, paint->look->ground);
    material.maps[MAP_NORMAL].texture = library_texture(library, paint->look->ground_normals);
    sand->shows_m = METRE_SHOWS_M * sqrtf(paint->look->ground_m);
    int side = paint->region->sand.cells / CHUNK_CELLS;
    sand->material = material;
    sand->chunk_count = 0;
    sand->chunks = ARENA_NEW(library_arena(library), const Model *, side *side);
    sand->shallows = ARENA_NEW(library_arena(library), const Model *, side *side);
    for (int i = 0; i < SAND_FAR_SECTORS; i++) sand->far[i] = make_far_sector(library, paint, &material, i);
}

bool sand_add_row(Sand *sand, Library *library, const SandPaint *paint) {
    int side = paint->region->sand.cells / CHUNK_CELLS;
    if (sand->chunk_count == side * side) return false;
    for (int column = 0, row = sand->chunk_count / side; column < side; column++) {
        sand->shallows[sand->chunk_count] =
            shallows_make(library, paint, column * CHUNK_CELLS, row * CHUNK_CELLS);
        sand->chunks[sand->chunk_count++] =
            make_chunk(library, paint, &sand->material, column * CHUNK_CELLS, row * CHUNK_CELLS);
    }
    return true;
}

void sand_draw(const Sand *sand, Quality detail, Scene *scene) {
    /* Its slopes are too gentle to shade one another, so the sand stays out of the shadow maps. */
    Visual visual = {NULL,
                     mat4_identity(),
                     .ground = true,
                     .bare = true,
                     .no_shadow = true,
                     .scenery = true,
                     .washed_out = true,
                     .lod_bias = 1.9f};
    for (int i = 0; i < SAND_FAR_SECTORS; i++) {
        visual.model = sand->far[i];
        scene_add(scene, &visual);
    }
    const Camera *camera = &scene->camera;
    for (int i = 0; i < sand->chunk_count; i++) {
        visual.model = sand->chunks[i];
        const ModelData *box = &visual.model->data;
        Vec3 nearest = v3_max(box->low, v3_min(box->high, camera->position));
        visual.washed_out = detail == QUALITY_LOW && v3_distance(nearest, camera->position) * camera->fov >
                                                         sand->shows_m * DEGREES(60);
        scene_add(scene, &visual);
    }
}
