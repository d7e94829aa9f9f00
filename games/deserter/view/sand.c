/* The sand, in chunks that are culled one by one. A chunk's middle level keeps every vertex of its
 * border, so that it meets the finest without cracks. Where the coarsest begins, cracks are under a pixel. */
#include "view/desert.h"
#include "world/noise.h"

enum { CHUNK_CELLS = 16, CHUNK_POINTS = CHUNK_CELLS + 1, LEVELS = 3 };
static const float TEXTURE_M = 12, HORIZON_M = 1900;
static const float RIPPLES_SHOW_M = 62; /* in a view of 60 degrees, at 720 lines */
/* Vertex colours can only darken, so the material is brighter than the texture by this much. */
static const float HEADROOM = 1.12f;

/* Paler on crests and in broad patches, redder in hollows, and stained and shaded at the feet of rocks. */
static Vec3 sand_tint(const Region *region, const RegionLook *look, Vec3 point) {
    Vec2 plan = v3_plan(point);
    float around = 0;
    for (int i = 0; i < 4; i++)
        around += heightfield_height(&region->sand,
                                     v2_step(plan, v2(i == 0 ? 1 : -(i == 1), i == 2 ? 1 : -(i == 3)), 12)) /
                  4;
    float exposure = 0.58f + (point.y - around) * 0.3f + 0.3f * noise_at(7, v2_scale(plan, 1 / 55.0f)) +
                     0.12f * noise_at(8, v2_scale(plan, 1 / 13.0f));
    float shelter = 0;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        float reach_m = rock->footprint_m * 1.3f + 5;
        if (fabsf(plan.x - rock->position.x) < reach_m && fabsf(plan.y - rock->position.z) < reach_m)
            shelter = max_f(shelter, smoothstep(reach_m, rock->footprint_m * 0.6f,
                                                v2_distance(plan, v3_plan(rock->position))));
    }
    return v3_lerp(v3_lerp(look->hollow_tint, look->crest_tint, saturate(exposure)), look->stain_tint,
                   shelter * 0.55f);
}

static Vertex sand_vertex(Vec3 point, Vec3 normal, Vec3 tint) {
    /* A slow bend in the texture keeps its ripples from lining up into a grid. */
    Vec2 plan = v3_plan(point), slow = v2_scale(plan, 1 / 45.0f);
    Vec2 uv = v2_step(v2_scale(plan, 1 / TEXTURE_M), v2(noise_at(5, slow), noise_at(6, slow)), 0.4f);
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

static const Model *make_chunk(Library *library, const Region *region, const RegionLook *look,
                               const Material *material, int first_column, int first_row) {
    const Heightfield *field = &region->sand;
    Arena *arena = library_arena(library);
    Vertex *vertices = ARENA_NEW(arena, Vertex, CHUNK_POINTS * CHUNK_POINTS);
    for (int i = 0; i < CHUNK_POINTS * CHUNK_POINTS; i++) {
        Vec3 point = heightfield_point(field, first_column + i % CHUNK_POINTS, first_row + i / CHUNK_POINTS);
        vertices[i] = sand_vertex(point, heightfield_normal(field, v3_plan(point), field->cell_m),
                                  sand_tint(region, look, point));
    }
    ModelMesh levels[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        levels[level] =
            (ModelMesh){vertices, ARENA_NEW(arena, uint32_t, 6 * CHUNK_CELLS * CHUNK_CELLS >> level),
                        .vertex_count = CHUNK_POINTS * CHUNK_POINTS, .has_colours = true};
        triangulate(&levels[level], field, first_column, first_row, 1 << level);
    }
    return library_add_meshes(library, levels, LEVELS, material);
}

/* Square rings, as haze is worked out at vertices. The first tucks under the field's edge. */
static const Model *make_plain(Library *library, const Region *region, const Material *material) {
    enum { AROUND = 32, RINGS = 5 };
    Arena *arena = library_arena(library);
    ModelMesh mesh = {ARENA_NEW(arena, Vertex, AROUND * RINGS),
                      ARENA_NEW(arena, uint32_t, 6 * AROUND * RINGS), .vertex_count = AROUND * RINGS,
                      .has_colours = true};
    float inner_m = heightfield_half_m(&region->sand) - 1;
    for (int i = 0; i < AROUND * RINGS; i++) {
        int ring = i / AROUND, next = ring * AROUND + (i + 1) % AROUND;
        Vec3 way = direction_from_angles(TAU * (i % AROUND) / AROUND, 0);
        float half_m = inner_m * powf(HORIZON_M / inner_m, ring / (RINGS - 1.0f));
        Vec3 point = v3_add(v3_scale(way, half_m / max_f(fabsf(way.x), fabsf(way.z))), v3(0, -0.05f, 0));
        mesh.vertices[i] = sand_vertex(point, v3(0, 1, 0), v3(1.03f, 1, 0.98f));
        if (ring == 0) continue;
        add_triangle(&mesh, i, i - AROUND, next - AROUND);
        add_triangle(&mesh, i, next - AROUND, next);
    }
    return library_add_meshes(library, &mesh, 1, material);
}

void sand_create(Sand *sand, Library *library, const Region *region, const RegionLook *look) {
    Material material = {surface_default()};
    material.surface.diffuse = v3(HEADROOM, HEADROOM, HEADROOM);
    material.maps[MAP_COLOUR].texture = library_texture(library, look->ground);
    material.maps[MAP_NORMAL].texture = library_texture(library, look->ground_normals);
    int side = region->sand.cells / CHUNK_CELLS;
    sand->chunk_count = side * side;
    sand->chunks = ARENA_NEW(library_arena(library), const Model *, sand->chunk_count);
    for (int i = 0; i < sand->chunk_count; i++)
        sand->chunks[i] =
            make_chunk(library, region, look, &material, i % side * CHUNK_CELLS, i / side * CHUNK_CELLS);
    sand->plain = make_plain(library, region, &material);
}

void sand_draw(const Sand *sand, Quality detail, Scene *scene) {
    /* No dune is steep enough to shade itself from this sun, so the sand stays out of the shadow maps. */
    Visual visual = {sand->plain, mat4_identity(), .ground = true, .no_shadow = true, .lod_bias = 1.9f};
    scene_add(scene, &visual);
    const Camera *camera = &scene->camera;
    for (int i = 0; i < sand->chunk_count; i++) {
        visual.model = sand->chunks[i];
        const ModelData *box = &visual.model->data;
        Vec3 nearest = v3_max(box->low, v3_min(box->high, camera->position));
        visual.washed_out = detail == QUALITY_LOW && v3_distance(nearest, camera->position) * camera->fov >
                                                         RIPPLES_SHOW_M * DEGREES(60);
        scene_add(scene, &visual);
    }
}
