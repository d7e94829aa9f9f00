/* What the passes of one frame share. Only render/ includes this. */
#pragma once

#include "base/sort.h"
#include "render/frustum.h"
#include "render/renderer.h"
#include "render/shaders.h"

enum { FIRST_DISTANT_LOD = 2 };

/* A visual that at least one pass draws. */
typedef struct {
    const Visual *visual;
    Sphere bounds; /* in the world */
    Bounds box;    /* likewise; it fits walls and ground far better, unless they are posed */
    float distance;
    float order_m; /* what the items are sorted by */
    int lod;
    bool distant;     /* too small or hazy for its normal map, rim, highlight or shadows to show */
    bool remote;      /* a pixel of it is wider than a texel of the near shadow map, and there is no GPU */
    bool seamless;    /* no seam between its mipmaps would show */
    bool near_shadow; /* it lies wholly within the near shadow map */
    bool in_view, in_shadow_map;
    const Mat4 *nodes;     /* its pose: each node's matrix in the model's space */
    float fog;             /* the least fog of war on it, from 0 to 1 */
    bool fog_varies;       /* so it reads the map for each pixel */
    const SunPatch *patch; /* that covers the whole of it, or NULL */
    bool patches_vary;     /* it is ground that some may cover a part of */
    uint64_t lights;       /* a bit for each of the scene's lights that it is drawn with, but the sun */
} Item;

/* Items that differ only in what a MeshInstance holds, so that one call draws a part of them all. */
typedef struct {
    const Item **items;
    int count;
    uint64_t lights;         /* that any of them is drawn with */
    const uint32_t *indices; /* of the triangles to draw; NULL for all */
    int index_count;
} Batch;

/* How the light that casts shadows sees the world. */
typedef struct {
    const Light *light; /* NULL if none does */
    Mat4 near, far;     /* view-projections; a spot light has only the near one */
    Mat4 next_far;      /* the same as `far`, unless that is about to move */
    int near_size, far_size;
    float near_texel_m, far_texel_m; /* a spot's is that at a depth of 1 m */
    GpuFormat format;
    Sphere near_reach;
    Frustum frustum;
} ShadowView;

typedef struct {
    Scratch items, batches, places, far_casters;
} BatchMemory;

typedef struct ShadowMaps ShadowMaps;
typedef struct Baking Baking;

typedef struct {
    const Scene *scene;
    const RenderOptions *options;
    ShaderCache *shaders;
    int width, height; /* of the 3D picture */
    float aspect;
    bool software; /* there is no GPU */
    bool dressed;  /* no debug view needs the surfaces as they are */
    Mat4 view_projection;
    Mat4 culling_matrix; /* the same, unless culling is frozen */
    Frustum frustum;
    const Light *sun; /* the directional light that every surface takes, or NULL */
    ShadowView shadow;
    const GpuTexture *shadow_map, *fog_map;
    const GpuTarget *solid;   /* from solid.c, if any pass reads it */
    const GpuTexture *coarse; /* from air.c, likewise */
    Item *items;              /* nearest first */
    int item_count;
    BatchMemory *batching;
    const ShadowMaps *shadow_maps;
    Baking *baking; /* NULL unless scenery is baked */
    RenderStats stats;
} Frame;

/* The Frame block of shaders/frame.glsl, which explains each member. */
typedef struct {
    Mat4 view_projection;
    Vec4 eye, camera_right, camera_up;
    Vec4 towards_sun, sun_colour;
    Vec4 ambient_above, ambient_below, rim;
    Vec4 haze_colour, haze_range;
    Mat4 shadow_near, shadow_far;
    Vec4 shadow_near_area, shadow_far_area, shadow_texel;
} FrameUniforms;

/* ---- items.c: culling, levels of detail and posing ---- */

typedef struct {
    Scratch items, order, matrices, bounds, listed;
    BatchMemory batching;
} ItemMemory;

void items_release(ItemMemory *memory);
/* Fills in the frame's items. */
void items_gather(Frame *frame, ItemMemory *memory);
/* Whether a part belongs to this level of detail. */
bool part_in_lod(const ModelPart *part, int lod);
const Material *part_material(const Model *model, const ModelPart *part);
/* Whether its material is, like glass or a flame. */
bool part_is_see_through(const Model *model, const ModelPart *part);
/* Whether a part is drawn among the sorted, blended things. */
bool part_is_blended(const Frame *frame, const Visual *visual, const ModelPart *part);
/* Whether its colour map's average stands in for the map. */
bool part_is_washed_out(const RenderOptions *options, const Visual *visual, const ModelPart *part);
/* What multiplies its colour map, and its opacity. */
Vec4 part_diffuse(const RenderOptions *options, const Visual *visual, const ModelPart *part);
/* The shader features that decide where a part's fragments are: skinning and cut-outs. */
unsigned part_shape_features(const Model *model, const ModelPart *part);
/* The matrix from a rigid part's space to the world. For a skinned one it fills this block of joints
 * and gives the matrix that follows them. */
Mat4 part_matrix(const Model *model, const ModelPart *part, Mat4 transform, const Mat4 *nodes,
                 UniformBlock joints);
/* Places a part and draws it with the program in use, which was chosen with its shape features.
 * `options` say how its colour map is filtered. */
void part_draw(const RenderOptions *options, const Item *item, const ModelPart *part, GpuState state);
/* The same for a batch. */
void parts_draw(const RenderOptions *options, Batch batch, const ModelPart *part, GpuState state);
/* The user's filtering, with a map's own wrapping. */
GpuSampling map_sampling(const RenderOptions *options, const Item *item, const MaterialMap *map);

/* Draws one triangle over the whole viewport, with screen.vert.glsl. */
static inline void draw_screen(void) { gpu_draw(&(GpuDraw){.count = 3}); }

/* ---- batches.c ---- */

typedef struct {
    Batch *batches; /* in the order of their first items. They last until the next call */
    int count;
} Batches;

/* Groups the items that a pass wants. `lit` is for a pass that shades them, in which more must be alike. */
Batches batches_gather(const Frame *frame, bool (*wanted)(const Frame *, const Item *), bool lit);

/* ---- lights.c ---- */

enum { MOST_LIGHTS_AN_OBJECT = 8 };

/* The lights, other than the sun, that one object is drawn with. */
typedef struct {
    const Light *lights[MOST_LIGHTS_AN_OBJECT];
    int count;
    int slots; /* in the shader; at least `count` */
    struct {
        float range_m, dimming;
        Vec2 ramp;
    } reaches[MOST_LIGHTS_AN_OBJECT]; /* worked out once, for lights_at() */
} LightSet;

const Light *lights_find_sun(const Scene *scene);
/* How far a light reaches before it is too dim to draw. */
float light_range_m(const Light *light);
/* The strongest that reach an item, as a bit for each. */
uint64_t lights_choose(const Frame *frame, const Item *item);
/* Whether one draw can take all of these. */
bool lights_fit(const Frame *frame, uint64_t chosen);
/* One that casts shadows comes first. */
LightSet lights_list(const Frame *frame, uint64_t chosen);
void lights_set_uniforms(const LightSet *set);
/* A spot's strength across its cone is x times the cosine off its axis, plus y. */
Vec2 light_cone_ramp(const Light *spot);

/* The light on a matt surface. What a spot that casts shadows gives is not yet cut to its cone. */
typedef struct {
    Vec3 ambient, sure, shadowable;
} PointLight;

/* `cover` is from sun_patch_on(). */
PointLight lights_at(const Frame *frame, const LightSet *set, Vec3 position, Vec3 normal, Vec3 cover);
/* Whether lighting the corners of a triangle in this box will do for its pixels. */
bool lights_are_smooth(const Frame *frame, const LightSet *set, Bounds box);

/* ---- shadows.c ---- */

#define WIDEST_SPOT DEGREES(150) /* of a map, since a perspective cannot reach 180 */
enum { SHADOW_TILES = 32 };      /* along each side of the near map */

enum { FAR_SIDE_TILES = 6, FAR_TILES = FAR_SIDE_TILES * FAR_SIDE_TILES };

/* What each tile of a far map was last drawn from. */
typedef struct {
    uint64_t of[FAR_TILES];
} FarKeys;

struct ShadowMaps {
    GpuTarget target;
    GpuTarget next; /* takes its place when the far map moves */
    FarKeys far_tiles, next_tiles;
    GpuTarget scenery;             /* the near map with scenery alone */
    uint64_t far_key, scenery_key; /* of what each was last drawn from */
    uint32_t spoilt[SHADOW_TILES]; /* a bit for each tile in which the near map differs from `scenery` */
};

/* Decides what the casting light sees. Comes before culling. */
ShadowView shadows_view(const Scene *scene, const RenderOptions *options, int largest_side);
/* Whether only the sun's near map, at its full strength, shades what is in a box. */
bool shadows_are_near(const ShadowView *view, Bounds box);
void shadows_draw(Frame *frame, ShadowMaps *maps);
/* Whether the shadow of something that moves may fall in a box of the near map's clip space. */
bool shadows_may_move_in(const Frame *frame, Bounds box);
/* From a map's clip space to the texture. */
Vec3 shadows_place(const ShadowView *view, bool far, Vec3 clip);
/* Mixes a place into the key of what was drawn. */
uint64_t shadows_mix_key(uint64_t key, const Mat4 *matrix);
void shadows_fill_uniforms(const Frame *frame, FrameUniforms *uniforms);

/* The far map's place in the texture. */
GpuRect shadows_far_area(const ShadowView *view);
void shadows_draw_casters(const Frame *frame, bool (*wanted)(const Frame *, const Item *), Mat4 light_matrix,
                          GpuCull cull);

/* ---- far_shadows.c ---- */

/* Brings the far map up to date. With `ahead`, a frame that needs nothing draws a piece of the next one. */
void far_shadows_draw(const Frame *frame, ShadowMaps *maps, bool ahead);

/* ---- sun_patches.c ---- */

/* Finds those of the scene that lie on each item. */
void sun_patches_prepare(Frame *frame);
/* What lies on the whole of one, in the terms of patch_at() in shaders/lighting.glsl. */
Vec3 sun_patch_on(const Item *item);
/* Whether the edge of one crosses the ground in a box. If not, `cover` is what lies on it. */
bool sun_patches_vary(const Frame *frame, Bounds box, Vec3 *cover);
void sun_patches_set_uniforms(const Frame *frame, const Item *item);

/* ---- fog_of_war.c ---- */

/* Uploads the scene's map, if it has one, and finds the fog on each item. */
void fog_of_war_prepare(Frame *frame, GpuTexture *map);
/* Whether the fog on the ground in a box is uneven. `least` is from 0 to 1. */
bool fog_of_war_varies(const Frame *frame, Bounds box, float *least);
void fog_of_war_set_uniforms(const Frame *frame, bool varies);

/* ---- outlines.c ---- */

typedef struct {
    GpuTarget mask;
    Vec4 areas[16]; /* as in shaders/outline.vert.glsl */
    int count;
} Outlines;

/* A pass of its own, before the world's. */
void outlines_draw_mask(const Frame *frame, Outlines *outlines);
void outlines_draw(const Frame *frame, const Outlines *outlines);

/* ---- variants.c ---- */

/* More lights than this do not fit among a vertex's outputs: see shaders/surface_constants.glsl. */
enum { MOST_FLAT_LIGHTS = 3 };

/* What a part is drawn as, which may ask more of the shader than it needs. */
typedef struct {
    Item item;
    LightSet lights;
    unsigned spare; /* features */
} Fitting;

Fitting variants_fit(const Frame *frame, const Item *item, const ModelPart *part, const LightSet *lights);

/* ---- surfaces.c and sky.c ---- */

void surface_draw(const Frame *frame, const Item *item, const ModelPart *part, const LightSet *lights);
void surfaces_draw(const Frame *frame, Batch batch, const ModelPart *part, const LightSet *lights);
void surfaces_draw_opaque(const Frame *frame);
void sky_draw(const Frame *frame);

/* ---- baking.c ---- */

Baking *baking_create(Arena *arena);
void baking_destroy(Baking *baking);
void baking_begin(const Frame *frame);
/* Takes what it can of a part of a batch of one, which would be drawn with these features, and leaves the
 * batch with the other triangles. False if it can take none. */
bool baking_take(const Frame *frame, Batch *one, const ModelPart *part, const LightSet *lights,
                 unsigned features);
/* Draws what it has taken so far. */
void baking_flush(const Frame *frame);
/* A rectangle of the picture outside which what it has sifted covers every pixel. */
GpuRect baking_gap(const Frame *frame);

/* ---- solid.c ---- */

void solid_copy(Frame *frame, GpuTarget *copy, const GpuTarget *world);
void solid_set_uniforms(const Frame *frame);

/* ---- air.c, and its parts: occlusion.c, shafts.c and shimmer.c ---- */

typedef struct {
    GpuTarget sampled, blurred;
} AirTargets;

/* If so, opaque surfaces must leave an alpha of 0 on actors, which are the visuals that have an id. */
bool air_is_drawn(const Frame *frame);
void air_draw(Frame *frame, AirTargets *targets, const GpuTarget *world);
/* For shaders/coarse.glsl, with the clock. */
void air_set_uniforms(const Frame *frame);
void occlusion_draw(const Frame *frame);
void shafts_draw(const Frame *frame);
void mist_set_uniforms(const Frame *frame);
void shimmer_set_uniforms(const Frame *frame);
/* For shaders/sunlight.glsl. */
unsigned sunlight_features(const Frame *frame);
void sunlight_set_uniforms(const Frame *frame);

/* ---- water.c ---- */

/* Whether a visual is drawn here, and not among the surfaces. */
bool water_takes(const Frame *frame, const Visual *visual);
bool water_is_drawn(const Frame *frame);
void water_draw(const Frame *frame);

/* ---- open_ground.c ---- */

/* Draws what baking left of a part, if it is wide ground with few shadows on it. */
bool open_ground_draw(const Frame *frame, Batch one, const ModelPart *part, const LightSet *lights);

/* ---- transparency.c and billboards.c ---- */

typedef struct {
    GpuGeometry quads, full_quads;
    Scratch records, motions, sorted, order;
} Billboards;

void billboards_create(Billboards *billboards);
void billboards_destroy(Billboards *billboards);
/* Whether they fade into all that is solid, and not only into the ground. */
bool billboards_read_depth(const Frame *frame);
void billboards_draw_particles(const Frame *frame, Billboards *billboards, const ParticleBatch *batch);
/* Sprites that are alike can be drawn in one call. */
bool sprites_are_alike(const Frame *frame, const Sprite *a, const Sprite *b);
void billboards_draw_sprites(const Frame *frame, Billboards *billboards, const Sprite *const *sprites,
                             int count);

typedef struct {
    Scratch batches, things, order;
} TransparencyMemory;

/* The outlines go over all of it but the sprites that are on top. */
void transparency_draw(Frame *frame, TransparencyMemory *memory, Billboards *billboards,
                       const Outlines *outlines);

/* ---- velocity.c and motion_blur.c ---- */

/* Where a visual was in the last frame. */
typedef struct {
    uint32_t id;
    const Model *model;
    Mat4 transform;
    Pose pose;
} PastVisual;

typedef struct {
    GpuTarget target;
    bool has_past;
    Camera past_camera;
    PastVisual past[SCENE_MAX_VISUALS];
    int past_count;
    Scratch matrices;
} Velocity;

/* The longest streak, as a share of the picture's height. Velocities are stored as shares of this. */
#define LONGEST_STREAK (1.0f / 12)

/* If so, opaque surfaces must leave this alpha on what is crisp, which spares drawing it again. */
bool velocity_reads_alpha(const Frame *frame);
#define CRISP_ALPHA 0.96f

void velocity_draw(const Frame *frame, Velocity *velocity, const GpuTarget *picture);
void velocity_remember(Velocity *velocity, const Scene *scene);

typedef struct {
    GpuTarget tiles, spread_tiles, streaks;
} MotionBlur;

void motion_blur_draw(const Frame *frame, MotionBlur *blur, const GpuTexture *velocity,
                      const GpuTarget *picture);

/* ---- bloom.c ---- */

enum { BLOOM_LEVELS = 5 };

typedef struct {
    GpuTarget levels[BLOOM_LEVELS];
} Bloom;

/* For the picture that it is given. */
GpuFormat bloom_format(void);
void bloom_draw(const Frame *frame, Bloom *bloom, const GpuTarget *picture);

/* ---- grade.c and upscale.c ---- */

void grade_draw(const Frame *frame, const GpuTarget *picture, const GpuTarget *to);
void upscale_draw(const Frame *frame, GpuTarget *sharpened, const GpuTarget *picture,
                  const GpuTarget *screen);

/* ---- debug_views.c and overlay.c ---- */

GpuGeometry debug_lines_create(void);
/* Bones, bounds and the frozen frustum, if they are asked for. */
void debug_draw_lines(const Frame *frame, const GpuGeometry *geometry);
/* The shadow map or the velocity texture over the screen, if one is asked for. */
void debug_draw_textures(const Frame *frame, const GpuTexture *velocity, const GpuTarget *screen);

GpuGeometry overlay_geometry_create(void);
/* With `fewest_calls`, solid shapes may take a look-up that they do not need. */
void overlay_draw(ShaderCache *shaders, const GpuGeometry *geometry, const Overlay *overlay,
                  const GpuTarget *screen, bool fewest_calls);
