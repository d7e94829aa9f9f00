/* The water that covers whatever land lies below a look's `water_m`, in the sand's chunks. */
#include "view/desert.h"

enum { POINTS = SAND_CHUNK_CELLS + 1, LEVELS = 2 };
static const float PICTURE_M = 40, DEEP_M = 5;

const Water OPEN_WATER = {.wave_m = 9, .clear_m = 2.2f, .foam = 0.6f, .dullness = 0.72f};

static bool is_wet(const float *depths_m, int first, int span) {
    for (int row = 0; row <= span; row++)
        for (int column = 0; column <= span; column++)
            if (depths_m[first + row * POINTS + column] > 0) return true;
    return false;
}

static void cover(ModelMesh *mesh, const float *depths_m, int span) {
    const int corners[] = {0, span * POINTS, span, span, span * POINTS, span * POINTS + span};
    for (int row = 0; row < SAND_CHUNK_CELLS; row += span)
        for (int column = 0; column < SAND_CHUNK_CELLS; column += span)
            for (int i = 0; i < COUNT_OF(corners) && is_wet(depths_m, row * POINTS + column, span); i++)
                mesh->indices[mesh->index_count++] = (uint32_t)(row * POINTS + column + corners[i]);
}

const Model *shallows_make(Library *library, const SandPaint *paint, int first_column, int first_row) {
    const RegionLook *look = paint->look;
    if (!look->water[0]) return NULL;
    Vertex vertices[POINTS * POINTS];
    float depths_m[POINTS * POINTS];
    for (int i = 0; i < POINTS * POINTS; i++) {
        Vec3 bed = heightfield_point(&paint->region->sand, first_column + i % POINTS, first_row + i / POINTS);
        depths_m[i] = look->water_m - bed.y;
        vertices[i] = (Vertex){v3_from_xz(v3_xz(bed), look->water_m), v3(0, 1, 0), v4(1, 0, 0, 1),
                               v2_scale(v3_xz(bed), 1 / PICTURE_M)};
        colour_to_bytes(
            v4_from(v3_lerp(look->shallow_tint, look->deep_tint, saturate(depths_m[i] / DEEP_M)), 1),
            vertices[i].colour);
    }
    if (!is_wet(depths_m, 0, SAND_CHUNK_CELLS)) return NULL;
    uint32_t indices[LEVELS][6 * SAND_CHUNK_CELLS * SAND_CHUNK_CELLS];
    ModelMesh levels[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        levels[level] =
            (ModelMesh){vertices, indices[level], .vertex_count = POINTS * POINTS, .has_colours = true};
        cover(&levels[level], depths_m, 1 << level);
    }
    Material material = {surface_default()};
    material.maps[MAP_COLOUR].texture = library_texture(library, look->water);
    return library_add_meshes(library, levels, LEVELS, &material);
}

void shallows_draw(const Sand *sand, Scene *scene) {
    for (int i = 0; i < sand->chunk_count; i++)
        if (sand->shallows[i])
            scene_add(scene, &(Visual){sand->shallows[i], mat4_identity(), .ground = true, .no_shadow = true,
                                       .scenery = true, .lod_bias = 1, .water = &OPEN_WATER});
}
