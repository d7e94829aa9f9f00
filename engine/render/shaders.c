#include "render/shaders.h"

#include "base/random.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SOURCE = 32768 };

/* In the order of ShaderFeature's bits. */
static const char *const FEATURE_NAMES[] = {
    "SKINNING",       "COLOUR_MAP", "VERTEX_COLOUR", "CUTOUT",       "NORMAL_MAP",     "EMISSIVE_MAP",
    "LIGHTING",       "SPECULAR",   "RIM",           "REFLECTION",   "REFLECTION_MAP", "TWO_SIDES",
    "DESATURATION",   "SUN_SHADOW", "SPOT_SHADOW",   "WIDE_PCF",     "NORMALS_SHOWN",  "FINE_BLUR",
    "FLAT_CONSTANTS", "BLENDING",   "GROUND_FADE",   "FOG_MAP",      "HOLES",          "SUN_PATCHES",
    "NEAR_SHADOW",    "DEPTH_FADE", "PENUMBRA",      "CORNER_LIGHT", "CRISP_MARKS",
};
static const char *const BLOCK_NAMES[GPU_MAX_BLOCKS] = {"Frame", "Joints", "PreviousJoints"};

typedef struct {
    char text[LONGEST_SOURCE];
    size_t length;
} Source;

static void append(Source *source, const char *text, size_t length) {
    ASSERT(source->length + length < sizeof source->text);
    memcpy(source->text + source->length, text, length);
    source->length += length;
    source->text[source->length] = '\0';
}

/* GLSL has no #include of its own. */
static void append_file(Source *source, const char *name) {
    const ShaderFile *file = SHADER_FILES;
    while (file->name && strcmp(file->name, name) != 0) file++;
    ASSERT(file->name);
    for (const char *line = (const char *)file->text; *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        char included[64];
        if (line[0] == '#' && sscanf(line, "#include \"%63[^\"]\"", included) == 1)
            append_file(source, included);
        else
            append(source, line, length);
        line += length;
    }
}

static void assemble(Source *source, const char *name, const char *stage, ShaderVariant variant) {
    char line[96];
    source->length = 0;
    append(source, line, (size_t)snprintf(line, sizeof line, "#define LIGHTS %d\n", variant.lights));
    for (int bit = 0; bit < COUNT_OF(FEATURE_NAMES); bit++)
        if (variant.features >> bit & 1)
            append(source, line, (size_t)snprintf(line, sizeof line, "#define %s\n", FEATURE_NAMES[bit]));
    snprintf(line, sizeof line, "%s.%s.glsl", name, stage);
    append_file(source, line);
}

static void compile(GpuProgram *program, ShaderVariant variant) {
    Source vertex, fragment;
    assemble(&vertex, variant.vertex, "vert", variant);
    assemble(&fragment, variant.fragment, "frag", variant);
    Error error;
    if (!gpu_program_create(program, vertex.text, fragment.text, BLOCK_NAMES, &error))
        fatal("%s cannot compile the shader %s: %s", gpu_renderer_name(), variant.fragment, error.message);
}

static bool same_variant(ShaderVariant a, ShaderVariant b) {
    return a.features == b.features && a.lights == b.lights && strcmp(a.vertex, b.vertex) == 0 &&
           strcmp(a.fragment, b.fragment) == 0;
}

static CompiledVariant **find_link(ShaderCache *cache, ShaderVariant variant) {
    uint64_t key =
        (uint64_t)variant.features << 16 | (uint64_t)variant.lights << 8 | (uint8_t)variant.fragment[0];
    CompiledVariant **link = &cache->buckets[random_scramble(key) % COUNT_OF(cache->buckets)];
    while (*link && !same_variant((*link)->variant, variant)) link = &(*link)->next;
    return link;
}

/* A fresh place, or else that of the variant that has gone longest unused. */
static CompiledVariant *make_room(ShaderCache *cache) {
    if (cache->count < MOST_VARIANTS) return &cache->compiled[cache->count++];
    CompiledVariant *oldest = cache->compiled;
    for (int i = 1; i < MOST_VARIANTS; i++)
        if (cache->compiled[i].last_use < oldest->last_use) oldest = &cache->compiled[i];
    *find_link(cache, oldest->variant) = oldest->next;
    gpu_program_destroy(&oldest->program);
    return oldest;
}

void shaders_use(ShaderCache *cache, ShaderVariant variant) {
    if (gpu_rehearsal_is_full()) return;
    CompiledVariant *compiled = *find_link(cache, variant);
    if (!compiled) {
        compiled = make_room(cache);
        *compiled = (CompiledVariant){variant};
        *find_link(cache, variant) = compiled;
        compile(&compiled->program, variant);
    }
    compiled->last_use = ++cache->uses;
    gpu_use_program(&compiled->program);
}

void shaders_destroy(ShaderCache *cache) {
    for (int i = 0; i < cache->count; i++) gpu_program_destroy(&cache->compiled[i].program);
    memset(cache, 0, sizeof *cache);
}
