#include "render/library.h"

#include "asset/file_wait.h"
#include "asset/model_mods.h"
#include "import/importer.h"
#include "os/download.h"

#include <string.h>

enum { SMALLEST_HALVED = 512 };

typedef enum { ENTRY_MODEL, ENTRY_TEXTURE, ENTRY_EFFECT } EntryKind;

typedef struct Entry {
    union { /* first, so that a pointer to the thing is a pointer to its entry */
        Model model;
        Texture texture;
        Effect effect;
    };
    EntryKind kind;
    const char *path;                 /* NULL if it was made in memory */
    const char *const *faces;         /* a sky's six files */
    const ModelPaths *sources;        /* of a model that was read from files */
    bool halvable, halved, on_models; /* of a texture */
    const Library *owner;
    struct Entry *older;
} Entry;

typedef struct KeptPath {
    const char *text;
    const struct KeptPath *older;
} KeptPath;

struct Library {
    Arena arena;
    const DataPath *data;
    Entry *newest;
    const KeptPath *paths;
    Library *annex, *next_annex; /* its first, and the one after it among its owner's */
    bool halved, failed;
    Error error;
};

Library *library_create(const DataPath *data) {
    importer_register();
    Arena arena = {0};
    Library *library = ARENA_NEW(&arena, Library, 1);
    library->arena = arena;
    library->data = data;
    return library;
}

void library_destroy(Library *library) {
    if (!library) return;
    library_destroy(library->annex);
    library_destroy(library->next_annex);
    for (Entry *entry = library->newest; entry; entry = entry->older) {
        if (entry->kind == ENTRY_MODEL) model_destroy(&entry->model);
        if (entry->kind == ENTRY_TEXTURE) gpu_texture_destroy(&entry->texture.gpu);
    }
    Arena arena = library->arena;
    arena_release(&arena);
}

Library *library_renew_annex(Library *library, Library *old) {
    Library **link = &library->annex, *annex = library_create(library->data);
    while (*link != old) link = &(*link)->next_annex;
    *link = annex;
    annex->halved = library->halved;
    if (old) {
        annex->next_annex = old->next_annex;
        old->next_annex = NULL;
    }
    library_destroy(old);
    return annex;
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

/* Each path is kept once, so that asking for a thing in every round takes no more memory. */
static const char *keep_path(Library *library, const char *text) {
    for (const KeptPath *path = library->paths; path; path = path->older)
        if (strcmp(path->text, text) == 0) return path->text;
    const KeptPath path = {arena_text(&library->arena, text), library->paths};
    library->paths = arena_copy(&library->arena, &path, sizeof path);
    return path.text;
}

static const char *find_data(Library *library, const char *folder, const char *name, const char *ending) {
    Arena scratch = {0};
    const char *relative = arena_format(&scratch, "%s/%s%s", folder, name, ending);
    const char *path = keep_path(library, data_find(library->data, &scratch, relative));
    arena_release(&scratch);
    return path;
}

/* ---- Textures ---- */

/* Only a model's or a sky's picture can be spared: the others lie flat before the eye, texel for pixel. */
static const Texture *add_texture(Library *library, const char *path, const Image *images, int count,
                                  bool can_be_spared) {
    Entry *entry = add_entry(library, ENTRY_TEXTURE, path);
    entry->halvable = can_be_spared && (min_i(images->width, images->height) >= SMALLEST_HALVED ||
                                        texture_is_odd_sized(images));
    entry->halved = entry->halvable && library->halved;
    entry->texture = texture_create(images, count, entry->halved);
    return &entry->texture;
}

const Texture *library_add_texture(Library *library, const Image *image) {
    return add_texture(library, NULL, image, 1, false);
}
const Texture *library_add_sky(Library *library, const Image faces[6]) {
    return add_texture(library, NULL, faces, 6, false);
}

/* One picture, or the six of a cube. */
static bool load_images(Arena *arena, const char *const *paths, int count, Image *images, Error *error) {
    for (int i = 0; i < count; i++) {
        if (!image_load(arena, paths[i], &images[i], error)) return false;
        if (count == 6 && (images[i].width != images[0].width || images[i].height != images[0].width))
            return FAIL(error, "%s: a sky's six faces must be squares of one size", paths[i]);
    }
    return true;
}

static const Texture *load_texture(Library *library, const char *const *paths, int count) {
    if (library->failed) return NULL;
    Entry *known = find_entry(library, ENTRY_TEXTURE, paths[0]);
    if (known && known->texture.gpu.cube == (count == 6)) return &known->texture;
    Arena scratch = {0};
    Image images[6];
    library->failed = !load_images(&scratch, paths, count, images, &library->error);
    const Texture *texture =
        library->failed ? NULL : add_texture(library, paths[0], images, count, count == 6);
    if (texture && count == 6) library->newest->faces = arena_copy(&library->arena, paths, 6 * sizeof *paths);
    arena_release(&scratch);
    return texture;
}

const Texture *library_texture(Library *library, const char *name) {
    const char *path = find_data(library, "textures", name, "");
    return load_texture(library, &path, 1);
}

void library_await_texture(Library *library, Loader *loader, const char *name) {
    file_await(loader, find_data(library, "textures", name, ""));
}

static void find_faces(Library *library, const char *name, const char *paths[6]) {
    static const char *const FACES[] = {"px", "nx", "py", "ny", "pz", "nz"};
    Arena scratch = {0};
    for (int i = 0; i < 6; i++) {
        const char *face = arena_format(&scratch, "%s_%s", name, FACES[i]);
        const char *png = find_data(library, "textures", face, ".png"),
                   *jpeg = find_data(library, "textures", face, ".jpg");
        paths[i] = !file_exists(png) && file_exists(jpeg) ? jpeg : png;
    }
    arena_release(&scratch);
}

const Texture *library_sky(Library *library, const char *name) {
    const char *paths[6];
    find_faces(library, name, paths);
    return load_texture(library, paths, 6);
}

void library_await_sky(Library *library, Loader *loader, const char *name) {
    const char *paths[6];
    find_faces(library, name, paths);
    for (int i = 0; i < 6; i++) file_await(loader, paths[i]);
}

/* ---- Models ---- */

/* Models that have the same picture share one texture, which is named after its pixels. */
static const char *name_pixels(Arena *arena, const Image *image) {
    static const uint64_t ODD_FACTOR = 0x9E3779B97F4A7C15U;
    size_t size = (size_t)image->width * (size_t)image->height * 4;
    uint64_t lanes[4] = {0},
             hash = (uint64_t)image->width; /* four sums, so that the processor can overlap them */
    size_t at = 0;
    for (; at + sizeof lanes <= size; at += sizeof lanes)
        for (int i = 0; i < COUNT_OF(lanes); i++) {
            uint64_t word;
            memcpy(&word, image->pixels + at + sizeof word * (size_t)i, sizeof word);
            lanes[i] = ((lanes[i] << 29 | lanes[i] >> 35) + word) * ODD_FACTOR;
        }
    for (; at < size; at++) hash = random_scramble(hash + 1) ^ image->pixels[at];
    for (int i = 0; i < COUNT_OF(lanes); i++) hash = random_scramble(hash + 1) ^ lanes[i];
    return arena_format(arena, "pixels %llx", (unsigned long long)hash);
}

static const Texture *shared_texture(Library *library, const Image *image, bool can_be_spared) {
    const char *name = name_pixels(&library->arena, image);
    Entry *known = find_entry(library, ENTRY_TEXTURE, name);
    if (known) return &known->texture;
    const Texture *texture = add_texture(library, name, image, 1, can_be_spared);
    library->newest->on_models = true;
    return texture;
}

static Material *upload_materials(Library *library, const ModelData *data, bool can_be_spared) {
    Material *materials = ARENA_NEW(&library->arena, Material, data->material_count);
    const Texture **textures = ARENA_NEW(&library->arena, const Texture *, data->image_count);
    for (int i = 0; i < data->material_count; i++) {
        const ModelMaterial *source = &data->materials[i];
        materials[i].surface = source->surface;
        for (int kind = 0; kind < MAP_COUNT; kind++) {
            const Image *image = source->maps[kind].image;
            if (!image) continue;
            const Texture **texture = &textures[image - data->images];
            if (!*texture)
                *texture = shared_texture(library, image, can_be_spared && !source->maps[kind].nearest);
            materials[i].maps[kind] = (MaterialMap){*texture, source->maps[kind].wrap_u,
                                                    source->maps[kind].wrap_v, source->maps[kind].nearest};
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

static void forget_vertices(const ModelData *data) {
    for (int i = 0; i < data->mesh_count; i++) {
        data->meshes[i].vertices = NULL;
        data->meshes[i].indices = NULL;
    }
}

const Model *library_add_model(Library *library, const ModelData *data) {
    return add_model(library, NULL, data, upload_materials(library, data, false));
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
    for (int level = 0; level < level_count; level++) {
        data.parts[level] = (ModelPart){.mesh = level, .lod = level};
        for (int i = 0; i < levels[level].vertex_count; i++) {
            data.low = v3_min(data.low, levels[level].vertices[i].position);
            data.high = v3_max(data.high, levels[level].vertices[i].position);
        }
    }
    const Model *model = add_model(library, NULL, &data, arena_copy(arena, material, sizeof *material));
    forget_vertices(&data);
    return model;
}

static const ModelPaths *keep_paths(Library *library, ModelPaths paths) {
    paths.model = keep_path(library, paths.model);
    for (int i = 0; i < paths.meta_count; i++) paths.metas[i] = keep_path(library, paths.metas[i]);
    return arena_copy(&library->arena, &paths, sizeof paths);
}

/* `name` is NULL for a file that is not among the data. */
static const Model *load_model(Library *library, const ModelPaths *paths, const char *name,
                               bool can_be_spared) {
    if (library->failed) return NULL;
    Entry *known = find_entry(library, ENTRY_MODEL, paths->model);
    if (known) return &known->model;
    ModelData data;
    Arena pixels = {0};
    library->failed = !model_data_load_apart(&library->arena, &pixels, paths, &data, &library->error);
    const Model *model = library->failed ? NULL
                                         : add_model(library, paths->model, &data,
                                                     upload_materials(library, &data, can_be_spared));
    if (model) library->newest->sources = keep_paths(library, *paths);
    if (model && name) model_compare_with_shipped(&data, library->data, name);
    for (int i = 0; i < data.image_count; i++) data.images[i].pixels = NULL;
    forget_vertices(&data);
    arena_release(&pixels);
    return model;
}

static const Model *load_named_model(Library *library, const char *name, bool can_be_spared) {
    Arena scratch = {0};
    const ModelPaths paths = model_paths_find(library->data, &scratch, name);
    const Model *model = load_model(library, &paths, name, can_be_spared);
    arena_release(&scratch);
    return model;
}

const Model *library_close_up_model(Library *library, const char *name) {
    return load_named_model(library, name, false);
}

const Model *library_model(Library *library, const char *name) {
    return load_named_model(library, name, true);
}

void library_await_model(Library *library, Loader *loader, const char *name) {
    file_await(loader, find_data(library, "models", name, ".glb"));
}

bool library_model_is_here(Library *library, const char *name, bool fetch) {
    Arena scratch = {0};
    const char *path = data_find(library->data, &scratch, arena_format(&scratch, "models/%s.glb", name));
    bool here = download_file(path, fetch ? DOWNLOAD_WANTED : DOWNLOAD_NOT_YET);
    arena_release(&scratch);
    return here;
}

/* ---- Listing ---- */

/* Through a library, and then each of its annexes. */
static const Entry *next_entry(const Library *library, const Entry *last, EntryKind kind) {
    if (last) library = last->owner;
    const Entry *entry = last ? last->older : library->newest;
    while (entry && entry->kind != kind) entry = entry->older;
    const Library *next = library->annex ? library->annex : library->next_annex;
    return entry ? entry : next ? next_entry(next, NULL, kind) : NULL;
}

const Model *library_next_model(const Library *library, const Model *previous) {
    const Entry *entry = next_entry(library, (const Entry *)previous, ENTRY_MODEL);
    return entry && entry->owner == library ? &entry->model : NULL;
}

const Texture *library_next_picture(const Library *library, const Texture *previous) {
    const Entry *entry = (const Entry *)previous;
    do entry = next_entry(library, entry, ENTRY_TEXTURE);
    while (entry && (entry->on_models || entry->texture.gpu.cube));
    return (const Texture *)entry;
}

/* ---- Changing the textures' size ---- */

static bool is_wrong_size(const Entry *entry) {
    return entry->halvable && entry->halved != entry->owner->halved;
}

static void resize(Entry *entry, const Image *images, int count) {
    gpu_texture_destroy(&entry->texture.gpu);
    entry->halved = entry->owner->halved;
    entry->texture = texture_create(images, count, entry->halved);
}

static bool has_wrong_size(const Model *model) {
    for (int i = 0; i < model->data.material_count * MAP_COUNT; i++) {
        const Texture *texture = model->materials[i / MAP_COUNT].maps[i % MAP_COUNT].texture;
        if (texture && is_wrong_size((const Entry *)texture)) return true;
    }
    return false;
}

/* Pixels are not kept, so they are read again. What has gone or changed since stays as it is. */
static void resize_from_files(Library *library, Entry *entry) {
    Arena scratch = {0};
    Error error;
    Image faces[6];
    ModelData data;
    if (entry->faces && is_wrong_size(entry) && load_images(&scratch, entry->faces, 6, faces, &error))
        resize(entry, faces, 6);
    if (entry->sources && has_wrong_size(&entry->model) &&
        model_data_load_apart(&scratch, &scratch, entry->sources, &data, &error))
        for (int i = 0; i < data.image_count; i++) {
            Entry *texture = find_entry(library, ENTRY_TEXTURE, name_pixels(&scratch, &data.images[i]));
            if (texture && is_wrong_size(texture)) resize(texture, &data.images[i], 1);
        }
    arena_release(&scratch);
}

void library_halve_textures(Library *library, bool halved) {
    if (!library || library->halved == halved) return;
    library->halved = halved;
    for (Entry *entry = library->newest; entry; entry = entry->older) resize_from_files(library, entry);
    library_halve_textures(library->annex, halved);
    library_halve_textures(library->next_annex, halved);
}

/* ---- Effects ---- */

static const char *find_layer_texture(Library *library, const Effect *effect, const EffectLayer *layer) {
    Arena scratch = {0};
    const char *name = layer->material.texture_name;
    const char *beside = arena_format(&scratch, "%s/%s", path_folder(&scratch, effect->path), name);
    const char *path =
        file_exists(beside) ? keep_path(library, beside) : find_data(library, "textures", name, "");
    arena_release(&scratch);
    return path;
}

static void load_layer_texture(Library *library, const Effect *effect, EffectLayer *layer) {
    const char *path = find_layer_texture(library, effect, layer);
    layer->material.texture = load_texture(library, &path, 1);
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

/* A mistake in the file is left for library_effect() to find. */
void library_await_effect(Library *library, Loader *loader, const char *name) {
    Arena scratch = {0};
    Effect effect;
    const char *path = find_data(library, "effects", name, ".effect");
    if (!find_entry(library, ENTRY_EFFECT, path) && effect_load(&scratch, path, &effect, &(Error){0}))
        for (int i = 0; i < effect.layer_count; i++)
            file_await(loader, find_layer_texture(library, &effect, &effect.layers[i]));
    arena_release(&scratch);
}
