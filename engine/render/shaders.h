/* The programs in shaders/, and their variants. On a software renderer an `if` saves nothing, so
 * each combination of features is compiled by itself, when it is first asked for. */
#pragma once

#include "base/arena.h"
#include "gpu/gpu.h"

/* Each becomes a #define of the same name, less its prefix. */
typedef enum {
    WITH_SKINNING = 1 << 0,
    WITH_COLOUR_MAP = 1 << 1,
    WITH_VERTEX_COLOUR = 1 << 2,
    WITH_CUTOUT = 1 << 3,
    WITH_NORMAL_MAP = 1 << 4,
    WITH_EMISSIVE_MAP = 1 << 5,
    WITH_LIGHTING = 1 << 6,
    WITH_SPECULAR = 1 << 7,
    WITH_RIM = 1 << 8,
    WITH_REFLECTION = 1 << 9,
    WITH_REFLECTION_MAP = 1 << 10,
    WITH_TWO_SIDES = 1 << 11,
    WITH_DESATURATION = 1 << 12,
    WITH_SUN_SHADOW = 1 << 13,
    WITH_SPOT_SHADOW = 1 << 14,
    WITH_WIDE_PCF = 1 << 15,
    WITH_NORMALS_SHOWN = 1 << 16,
    WITH_FINE_BLUR = 1 << 17,
    WITH_FLAT_CONSTANTS = 1 << 18,
    WITH_BLENDING = 1 << 19,
    WITH_GROUND_FADE = 1 << 20,
    WITH_FOG_MAP = 1 << 21,
    WITH_HOLES = 1 << 22,
    WITH_SUN_PATCHES = 1 << 23,
    WITH_NEAR_SHADOW = 1 << 24,
    WITH_DEPTH_FADE = 1 << 25,
    WITH_PENUMBRA = 1 << 26,
    WITH_CORNER_LIGHT = 1 << 27,
    WITH_CRISP_MARKS = 1 << 28,
} ShaderFeature;

/* The uniform blocks. */
typedef enum { BLOCK_FRAME, BLOCK_JOINTS, BLOCK_PREVIOUS_JOINTS } UniformBlock;

typedef struct {
    const char *vertex, *fragment; /* string literals: "sky" is sky.vert.glsl, or sky.frag.glsl */
    unsigned features;
    int lights; /* becomes LIGHTS */
} ShaderVariant;

/* Play needs under a hundred. Each costs Mesa over a megabyte, and trying out settings would add them without
 * end. */
enum { MOST_VARIANTS = 160 };

typedef struct CompiledVariant {
    ShaderVariant variant;
    GpuProgram program;
    uint64_t last_use;
    struct CompiledVariant *next; /* in its bucket */
} CompiledVariant;

/* A zeroed cache is ready. */
typedef struct {
    CompiledVariant compiled[MOST_VARIANTS], *buckets[256];
    int count;
    uint64_t uses;
} ShaderCache;

/* Makes this variant the program in use. */
void shaders_use(ShaderCache *cache, ShaderVariant variant);
void shaders_destroy(ShaderCache *cache);

/* The files of shaders/, which the build turns into this table. A NULL name ends it. */
typedef struct {
    const char *name;
    const unsigned char *text;
} ShaderFile;
extern const ShaderFile SHADER_FILES[];
