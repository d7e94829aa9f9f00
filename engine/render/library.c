#include "render/library.h"

#include <string.h>

typedef enum { ENTRY_MODEL, ENTRY_TEXTURE, ENTRY_EFFECT } EntryKind;

typedef struct Entry {
    union { /* first, so that a pointer to the thing is a pointer to its entry */
        Model model;
        Texture texture;
        Effect effect;
    };
    EntryKind kind;
    const char *path; /* NULL if it was made in memory */
    const Library *owner;
    struct Entry *older;
} Entry;

struct Library {
    Arena arena;
    const DataPath *data;
    Entry *newest;
    Library *annex;
    bool failed;
    Error error;
};

Library *library_create(const DataPath *data) {
    Arena arena = {0};
    Library *library = ARENA_NEW(&arena, Library, 1);
    library->arena = arena;
    library->data = data;
    return library;
}

void library_destroy(Library *library) {
    if (!library) return;
    library_destroy(library->annex);
    for (Entry *entry = library->newest; entry; entry = entry->older) {
        if (entry->kind == ENTRY_MODEL) model_destroy(&entry->model);
        if (entry->kind == ENTRY_TEXTURE) gpu_texture_destroy(&entry->texture.gpu);
    }
    Arena arena = library->arena;
    arena_release(&arena);
}

Library *library_renew_annex(Library *library) {
    library_destroy(library->annex);
    return library->annex = library_create(library->data);
}

bool library_ok(const Library *library, Error *error) {
    if (library->failed) *error = library->error;
    return !library->failed;
}

Arena *library_arena(Library *library) { return &library->arena; }

static Entry *add_entry(Library *library, EntryKind kind, const char *path) {
    Entry *entry = ARENA_NEW(&library->arena, Entry, 1);
    entry->kind = kind;
    entry->owner = library;
    entry->path = path ? arena_text(&library->arena, path) : NULL;
    entry->older = library->newest;
    return library->newest = entry;
}

static Entry *find_entry(const Library *library, EntryKind kind, const char *path) {
    for (Entry *entry = library->newest; entry; entry = entry->older)
        if (entry->kind == kind && entry->path && strcmp(entry->path, path) == 0) return entry;
    return NULL;
}

static const char *find_data(Library *library, const char *folder, const char *name, const char *ending) {
    return data_find(library->data, &library->arena,
                     arena_format(&library->arena, "%s/%s%s", folder, name, ending));
}

/* ---- Textures ---- */

static Vec3 mean_colour(const Image *image) {
    /* Of a large picture, an odd stride takes a fair sample. */
    size_t size = (size_t)image->width * (size_t)image->height, stride = size / 16384 | 1, count = 0,
           sums[3] = {0};
    for (size_t i = 0; i < size; i += stride, count++)
        for (int channel = 0; channel < 3; channel++) sums[channel] += image->pixels[i * 4 + channel];
    return v3_scale(v3(sums[0], sums[1], sums[2]), 1 / (255.0f * count));
}

static const Texture *add_texture(Library *library, const char *path, const Image *images, int count) {
    GpuTextureDesc desc = {images->width, images->height, GPU_RGBA8, .cube = count == 6, .mipmaps = true};
    for (int i = 0; i < count; i++) desc.pixels[i] = images[i].pixels;
    Texture *texture = &add_entry(library, ENTRY_TEXTURE, path)->texture;
    *texture = (Texture){gpu_texture_create(&desc), mean_colour(images)};
    return texture;
}

const Texture *library_add_texture(Library *library, const Image *image) {
    return add_texture(library, NULL, image, 1);
}
const Texture *library_add_sky(Library *library, const Image faces[6]) {
    return add_texture(library, NULL, faces, 6);
}

/* One picture, or the six of a cube. */
static const Texture *load_texture(Library *library, const char *const *paths, int count) {
    Entry *known = find_entry(library, ENTRY_TEXTURE, paths[0]);
    if (known && known->texture.gpu.cube == (count == 6) && !library->failed) return &known->texture;
    Arena scratch = {0};
    Image images[6];
    for (int i = 0; i < count && !library->failed; i++) {
        library->failed = !image_load(&scratch, paths[i], &images[i], &library->error);
        if (!library->failed && count == 6 &&
            (images[i].width != images[0].width || images[i].height != images[0].width))
            library->failed =
                !FAIL(&library->error, "%s: a sky's six faces must be squares of one size", paths[i]);
    }
    const Texture *texture = library->failed ? NULL : add_texture(library, paths[0], images, count);
    arena_release(&scratch);
    return texture;
}

const Texture *library_texture(Library *library, const char *name) {
    const char *path = find_data(library, "textures", name, "");
    return load_texture(library, &path, 1);
}

const Texture *library_sky(Library *library, const char *name) {
    static const char *const FACES[] = {"px", "nx", "py", "ny", "pz", "nz"};
    const char *paths[6];
    for (int i = 0; i < 6; i++) {
        const char *face = arena_format(&library->arena, "%s_%s", name, FACES[i]);
        const char *png = find_data(library, "textures", face, ".png"),
                   *jpeg = find_data(library, "textures", face, ".jpg");
        paths[i] = !file_exists(png) && file_exists(jpeg) ? jpeg : png;
    }
    return load_texture(library, paths, 6);
}

/* ---- Models ---- */

/* Models that have the same picture share one texture. */
static const Texture *shared_texture(Library *library, const Image *image) {
    uint64_t hash = (uint64_t)image->width;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        uint32_t pixel;
        memcpy(&pixel, image->pixels + 4 * i, sizeof pixel);
        hash = random_scramble(hash + 1) ^ pixel;
    }
    const char *name = arena_format(&library->arena, "pixels %llx", (unsigned long long)hash);
    Entry *known = find_entry(library, ENTRY_TEXTURE, name);
    return known ? &known->texture : add_texture(library, name, image, 1);
}

static Material *upload_materials(Library *library, const ModelData *data) {
    Material *materials = ARENA_NEW(&library->arena, Material, data->material_count);
    const Texture **textures = ARENA_NEW(&library->arena, const Texture *, data->image_count);
    for (int i = 0; i < data->material_count; i++) {
        const ModelMaterial *source = &data->materials[i];
        materials[i].surface = source->surface;
        for (int kind = 0; kind < MAP_COUNT; kind++) {
            const Image *image = source->maps[kind].image;
            if (!image) continue;
            const Texture **texture = &textures[image - data->images];
            if (!*texture) *texture = shared_texture(library, image);
            materials[i].maps[kind] =
                (MaterialMap){*texture, source->maps[kind].wrap_u, source->maps[kind].wrap_v};
        }
    }
    return materials;
}

static const Model *add_model(Library *library, const char *path, const ModelData *data,
                              Material *materials) {
    Model *model = &add_entry(library, ENTRY_MODEL, path)->model;
    model_create(model, &library->arena, data, materials);
    return model;
}

const Model *library_add_model(Library *library, const ModelData *data) {
    return add_model(library, NULL, data, upload_materials(library, data));
}

const Model *library_add_meshes(Library *library, const ModelMesh *levels, int level_count,
                                const Material *material) {
    Arena *arena = &library->arena;
    const ModelNode root = {"root", -1, {.rotation = quat_identity(), .scale = v3(1, 1, 1)}};
    const ModelMaterial plain = {"material", material->surface};
    ModelData data = {
        .nodes = arena_copy(arena, &root, sizeof root),
        .parts = ARENA_NEW(arena, ModelPart, level_count),
        .meshes = arena_copy(arena, levels, sizeof *levels * (size_t)level_count),
        .materials = arena_copy(arena, &plain, sizeof plain),
        .node_count = 1,
        .part_count = level_count,
        .mesh_count = level_count,
        .material_count = 1,
        .lod_count = level_count,
        .triangle_count = levels[0].index_count / 3,
        .low = levels[0].vertices[0].position,
        .high = levels[0].vertices[0].position,
    };
    for (int i = 0; i < level_count; i++) data.parts[i] = (ModelPart){.mesh = i, .lod = i};
    for (int i = 0; i < levels[0].vertex_count; i++) {
        data.low = v3_min(data.low, levels[0].vertices[i].position);
        data.high = v3_max(data.high, levels[0].vertices[i].position);
    }
    return add_model(library, NULL, &data, arena_copy(arena, material, sizeof *material));
}

const Model *library_model_file(Library *library, const char *path) {
    if (library->failed) return NULL;
    Entry *known = find_entry(library, ENTRY_MODEL, path);
    if (known) return &known->model;
    ModelData data;
    Arena pixels = {0};
    library->failed = !model_data_load_apart(&library->arena, &pixels, path, &data, &library->error);
    const Model *model =
        library->failed ? NULL : add_model(library, path, &data, upload_materials(library, &data));
    for (int i = 0; i < data.image_count; i++) data.images[i].pixels = NULL;
    arena_release(&pixels);
    return model;
}

const Model *library_model(Library *library, const char *name) {
    return library_model_file(library, find_data(library, "models", name, ".glb"));
}

const Model *library_next_model(const Library *library, const Model *previous) {
    const Entry *last = (const Entry *)previous;
    if (last && last->owner != library) return library_next_model(last->owner, previous);
    const Entry *entry = last ? last->older : library->newest;
    while (entry && entry->kind != ENTRY_MODEL) entry = entry->older;
    return entry ? &entry->model : library->annex ? library_next_model(library->annex, NULL) : NULL;
}

/* ---- Effects ---- */

static void load_layer_texture(Library *library, const Effect *effect, EffectLayer *layer) {
    const char *name = layer->material.texture_name;
    const char *beside =
        arena_format(&library->arena, "%s/%s", path_folder(&library->arena, effect->path), name);
    layer->material.texture =
        file_exists(beside) ? load_texture(library, &beside, 1) : library_texture(library, name);
    if (library->failed)
        error_format(&library->error, "%s:%d: this layer's texture: %s", effect->path, layer->line,
                     library->error.message);
}

const Effect *library_effect_file(Library *library, const char *path) {
    if (library->failed) return NULL;
    Entry *known = find_entry(library, ENTRY_EFFECT, path);
    if (known) return &known->effect;
    Effect *effect = &add_entry(library, ENTRY_EFFECT, path)->effect;
    library->failed = !effect_load(&library->arena, path, effect, &library->error);
    for (int i = 0; !library->failed && i < effect->layer_count; i++)
        load_layer_texture(library, effect, &effect->layers[i]);
    return library->failed ? NULL : effect;
}

const Effect *library_effect(Library *library, const char *name) {
    return library_effect_file(library, find_data(library, "effects", name, ".effect"));
}
