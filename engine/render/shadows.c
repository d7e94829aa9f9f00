/* Shadow maps: draw the casters' depth as the light sees it; shaders/shadows.glsl then asks, for
 * each fragment, whether something was nearer to the light.
 *
 * One texture holds two maps side by side. The far one covers much of the level with scenery alone, so it is
 * seldom drawn. The near one follows the player in strides; its scenery is kept between
 * strides, and each frame copies back the tiles that moving things spoilt, and draws only those things. */
#include "base/random.h"
#include "render/frame.h"

#include <string.h>

static const struct {
    int near_size, far_size;
    float reach; /* widens the scene's near sphere */
    GpuFormat format;
    bool afresh; /* so large a near map is sooner drawn than copied, and wind leaves little of it still */
} QUALITIES[] = {
    [QUALITY_LOW] = {1024, 2048, 1, GPU_DEPTH16},
    [QUALITY_MEDIUM] = {2048, 2048, 1.25f, GPU_DEPTH16},
    [QUALITY_HIGH] = {4096, 4096, 1.6f, GPU_DEPTH32F, true},
};

/* A map's strides, in its radii: across, and along the light, where it has room to spare. Each has its
 * scenery drawn again, so the near map takes long ones unless it must hold most of the picture. */
static const Vec3 SHORT_STRIDES = {{0.125f, 0.125f, 0.125f}}, LONG_STRIDES = {{0.25f, 0.25f, 0.5f}};
enum { LEAST_PROMISED_SIDE = 1024 };
/* Rows that are a round number of bytes apart crowd one another out of a processor's cache. */
enum { SPARE_COLUMNS = 32 };
static const float SPOT_NEAR_M = 0.7f, SPOT_FAR_M = 250;
/* The user's choice of filtering must not change the shape of a cut-out's shadow. */
static const RenderOptions CUTOUT_FILTERING = {.bilinear = true, .mipmaps = GPU_MIPMAPS_NEAREST};

/* A square of the sun's view around a sphere. It moves in strides of whole texels, so that every
 * texel keeps covering the same piece of the world and shadows' edges hold still. */
static Mat4 sun_matrix(Vec3 direction, Sphere around, Vec3 strides) {
    Mat4 view = mat4_view(v3(0, 0, 0), direction);
    Vec3 centre = mat4_point(view, around.centre);
    const Vec3 stride_m = v3_scale(strides, around.radius);
    for (int axis = 0; axis < 3; axis++)
        view.col[3].raw[axis] = -stride_m.raw[axis] * roundf(centre.raw[axis] / stride_m.raw[axis]);
    return mat4_mul(mat4_orthographic(around.radius, -2 * around.radius, 2 * around.radius), view);
}

static float spot_fov(const Light *light) { return clamp_f(light->angle, DEGREES(1), WIDEST_SPOT); }

ShadowView shadows_view(const Scene *scene, const RenderOptions *options, int largest_side) {
    int near_size = QUALITIES[options->shadow_quality].near_size,
        far_size = QUALITIES[options->shadow_quality].far_size;
    while (near_size + far_size + SPARE_COLUMNS > max_i(largest_side, LEAST_PROMISED_SIDE)) {
        near_size /= 2;
        far_size /= 2;
    }
    ShadowView view = {.near_size = near_size, .format = QUALITIES[options->shadow_quality].format};
    for (int i = scene->light_count - 1; i >= 0 && options->shadows != SHADOWS_OFF; i--)
        if (scene->lights[i].casts_shadows && scene->lights[i].kind != LIGHT_POINT)
            view.light = &scene->lights[i];
    if (!view.light) return view;

    if (view.light->kind == LIGHT_SPOT) {
        float far_m = clamp_f(light_range_m(view.light), 2 * SPOT_NEAR_M, SPOT_FAR_M);
        view.near = mat4_mul(mat4_perspective(spot_fov(view.light), 1, SPOT_NEAR_M, far_m),
                             mat4_view(view.light->position, view.light->direction));
        view.frustum = frustum_from_matrix(view.near);
        view.near_texel_m = view.far_texel_m = 2 * tanf(spot_fov(view.light) / 2) / near_size;
        return view;
    }

    const ShadowFocus *focus = &scene->shadow_focus;
    ASSERT(focus->near.radius > 0);
    view.near_reach =
        (Sphere){focus->near.centre, focus->near.radius * QUALITIES[options->shadow_quality].reach};
    view.near = sun_matrix(view.light->direction, view.near_reach,
                           focus->far.radius > 0 && !focus->mostly_near ? LONG_STRIDES : SHORT_STRIDES);
    view.frustum = frustum_from_matrix(view.near);
    view.frustum.planes[PLANE_NEAR] = v4(0, 0, 0, 0); /* however near to the sun a caster is, it casts */
    view.near_texel_m = view.far_texel_m = 2 * view.near_reach.radius / near_size;
    if (focus->far.radius > 0) {
        view.far_texel_m = 2 * focus->far.radius / far_size;
        view.far_size = far_size;
        view.far = sun_matrix(view.light->direction, focus->far, SHORT_STRIDES);
        view.next_far = focus->next_far.radius > 0
                            ? sun_matrix(view.light->direction, focus->next_far, SHORT_STRIDES)
                            : view.far;
    }
    return view;
}

/* From 0, in the middle of one of the sun's maps, to 1 at its edge, as in shaders/shadows.glsl. */
static float towards_edge(const Mat4 *map, Bounds box) {
    box = bounds_transform(box, map);
    return glms_vec3_max(v3_add(glms_vec3_abs(box.middle), box.half_size));
}

/* The limits are a little short of the shader's, which looks up a texel off the surface. */
bool shadows_are_near(const ShadowView *view, Bounds box) {
    return view->far_size > 0 && towards_edge(&view->near, box) < 0.985f &&
           towards_edge(&view->far, box) < 0.895f;
}

/* The maps' places in the texture. */
static GpuRect near_area(const ShadowView *view) { return (GpuRect){0, 0, view->near_size, view->near_size}; }
GpuRect shadows_far_area(const ShadowView *view) {
    return (GpuRect){view->near_size, 0, view->far_size, view->far_size};
}

static GpuTargetDesc texture_desc(const ShadowView *view) {
    return (GpuTargetDesc){view->near_size + view->far_size + SPARE_COLUMNS,
                           max_i(view->near_size, view->far_size), .depth = view->format};
}

static void draw_caster(const Frame *frame, Batch batch, Mat4 light_matrix, GpuCull cull) {
    const Item *item = batch.items[0];
    const Model *model = item->visual->model;
    /* Pushing sloped faces back keeps a surface from shadowing itself in stripes, which is called
     * acne. A wider filter reaches further up the slope, and needs more. */
    const GpuState state = {.depth_test = true,
                            .depth_write = true,
                            .cull = cull,
                            .depth_clamp = frame->shadow.light->kind == LIGHT_DIRECTIONAL,
                            .slope_bias = frame->options->shadow_quality == QUALITY_LOW ? 1.2f : 2.2f};
    for (const ModelPart *part = model->data.parts; part < model->data.parts + model->data.part_count;
         part++) {
        if (!part_in_lod(part, item->lod) || part_is_see_through(model, part)) continue;
        shaders_use(frame->shaders, (ShaderVariant){"depth", "depth", part_shape_features(model, part)});
        gpu_set_mat4("u_view_projection", light_matrix);
        parts_draw(&CUTOUT_FILTERING, batch, part, state);
    }
}

void shadows_draw_casters(const Frame *frame, bool (*wanted)(const Frame *, const Item *), Mat4 light_matrix,
                          GpuCull cull) {
    const Batches all = batches_gather(frame, wanted, false);
    for (int i = 0; i < all.count; i++) draw_caster(frame, all.batches[i], light_matrix, cull);
}

uint64_t shadows_mix_key(uint64_t key, const Mat4 *matrix) {
    uint64_t words[sizeof *matrix / sizeof(uint64_t)];
    memcpy(words, matrix, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i++) key = random_scramble(key ^ words[i]);
    return key;
}

static bool is_kept(const Frame *frame, const Item *item) {
    return item->in_shadow_map && item->visual->scenery && frame->shadow.light->kind == LIGHT_DIRECTIONAL &&
           !QUALITIES[frame->options->shadow_quality].afresh;
}

static bool is_moving(const Frame *frame, const Item *item) {
    return item->in_shadow_map && !is_kept(frame, item);
}

/* Changes whenever the near map's scenery would. 0 if it has none. */
static uint64_t scenery_key(const Frame *frame) {
    uint64_t sum = 0; /* a sum, since the order of the items does not matter */
    for (const Item *item = frame->items; item < frame->items + frame->item_count; item++)
        if (is_kept(frame, item))
            sum += shadows_mix_key((uintptr_t)item->visual->model + (uint64_t)item->lod,
                                   &item->visual->transform);
    return sum == 0 ? 0 : shadows_mix_key(sum, &frame->shadow.near);
}

static void draw_scenery(const Frame *frame, ShadowMaps *maps, uint64_t key) {
    const ShadowView *view = &frame->shadow;
    bool remade = gpu_target_fit(&maps->scenery,
                                 &(GpuTargetDesc){view->near_size, view->near_size, .depth = view->format});
    if (!remade && key == maps->scenery_key) return;
    maps->scenery_key = key;
    gpu_begin_pass(&(GpuPass){&maps->scenery, .clear_depth = true});
    shadows_draw_casters(frame, is_kept, view->near, GPU_CULL_BACK);
    memset(maps->spoilt, UINT8_MAX, sizeof maps->spoilt);
}

static uint32_t run_of_bits(int first, int last) {
    return (UINT32_MAX << first) & (UINT32_MAX >> (31 - last));
}

static int tile_at(float clip) { return (int)clamp_f((clip + 1) * SHADOW_TILES / 2, 0, SHADOW_TILES - 1); }

static void spoil_tiles(const ShadowView *view, const Item *item, uint32_t *tiles) {
    const Vec3 middle = mat4_point(view->near, item->bounds.centre);
    const float reach = item->bounds.radius / view->near_reach.radius;
    const uint32_t columns = run_of_bits(tile_at(middle.x - reach), tile_at(middle.x + reach));
    for (int row = tile_at(middle.y - reach); row <= tile_at(middle.y + reach); row++) tiles[row] |= columns;
}

bool shadows_may_move_in(const Frame *frame, Bounds box) {
    const float filter = 4.0f / frame->shadow.near_size;
    const Vec2 reach = v2(box.half_size.x + filter, box.half_size.y + filter);
    const uint32_t columns = run_of_bits(tile_at(box.middle.x - reach.x), tile_at(box.middle.x + reach.x));
    for (int row = tile_at(box.middle.y - reach.y); row <= tile_at(box.middle.y + reach.y); row++)
        if (frame->shadow_maps->spoilt[row] & columns) return true;
    return false;
}

/* Each run of spoilt tiles is one copy, with as many rows above it as are spoilt there too. */
static void mend_tiles(const ShadowView *view, ShadowMaps *maps) {
    const int side = view->near_size / SHADOW_TILES;
    for (int row = 0; row < SHADOW_TILES; row++) {
        while (maps->spoilt[row]) {
            const int first = __builtin_ctz(maps->spoilt[row]);
            int last = first, end = row;
            while (last + 1 < SHADOW_TILES && maps->spoilt[row] >> (last + 1) & 1) last++;
            const uint32_t run = run_of_bits(first, last);
            while (end < SHADOW_TILES && (maps->spoilt[end] & run) == run) maps->spoilt[end++] &= ~run;
            gpu_target_copy_depth(
                &maps->scenery, &maps->target,
                (GpuRect){first * side, row * side, (last + 1 - first) * side, (end - row) * side});
        }
    }
}

static void draw_near_map(const Frame *frame, ShadowMaps *maps) {
    const ShadowView *view = &frame->shadow;
    uint64_t key = scenery_key(frame);
    /* Even an empty copy is quicker than clearing only part of a texture. */
    bool copied = (key != 0 || view->far_size > 0) && !QUALITIES[frame->options->shadow_quality].afresh;
    if (copied) {
        draw_scenery(frame, maps, key);
        mend_tiles(view, maps);
        for (const Item *item = frame->items; item < frame->items + frame->item_count; item++)
            if (is_moving(frame, item)) spoil_tiles(view, item, maps->spoilt);
    } else {
        gpu_begin_pass(&(GpuPass){&maps->target, view->far_size > 0 ? near_area(view) : (GpuRect){0},
                                  .clear_depth = true});
        maps->scenery_key = 0;
        memset(maps->spoilt, UINT8_MAX, sizeof maps->spoilt);
    }
    gpu_begin_pass(&(GpuPass){&maps->target, near_area(view)});
    shadows_draw_casters(frame, is_moving, view->near, GPU_CULL_BACK);
}

void shadows_draw(Frame *frame, ShadowMaps *maps) {
    const ShadowView *view = &frame->shadow;
    frame->shadow_maps = maps;
    if (!view->light) return;
    GpuTargetDesc desc = texture_desc(view);
    if (gpu_target_fit(&maps->target, &desc)) {
        gpu_begin_pass(&(GpuPass){&maps->target, .clear_depth = true});
        maps->far_tiles = (FarKeys){0};
        gpu_target_destroy(&maps->next);
        memset(maps->spoilt, UINT8_MAX, sizeof maps->spoilt);
    }
    /* A GPU draws it all in a moment, and at the best quality a second texture would be too large. */
    const bool ahead =
        frame->software && !QUALITIES[frame->options->shadow_quality].afresh && !gpu_rehearsing();
    maps->far_key = 0;
    if (view->far_size > 0) far_shadows_draw(frame, maps, ahead);
    draw_near_map(frame, maps);
    frame->shadow_map = &maps->target.depth;
}

/* From clip space, -1 to 1, to an area of the texture: a scale in xy and an offset in zw. */
static Vec4 area_mapping(GpuRect area, GpuTargetDesc texture) {
    Vec2 half = v2(0.5f * area.width / texture.width, 0.5f * area.height / texture.height);
    return v4(half.x, half.y, (float)area.x / texture.width + half.x, half.y);
}

Vec3 shadows_place(const ShadowView *view, bool far, Vec3 clip) {
    const Vec4 area = area_mapping(far ? shadows_far_area(view) : near_area(view), texture_desc(view));
    return v3(clip.x * area.x + area.z, clip.y * area.y + area.w, clip.z * 0.5f + 0.5f);
}

void shadows_fill_uniforms(const Frame *frame, FrameUniforms *uniforms) {
    const ShadowView *view = &frame->shadow;
    if (!view->light) return;
    GpuTargetDesc texture = texture_desc(view);
    const bool has_far = view->far_size > 0;
    uniforms->shadow_near = view->near;
    uniforms->shadow_far = has_far ? view->far : view->near;
    uniforms->shadow_near_area = area_mapping(near_area(view), texture);
    uniforms->shadow_far_area = area_mapping(has_far ? shadows_far_area(view) : near_area(view), texture);
    uniforms->shadow_texel =
        v4(1.0f / texture.width, 1.0f / texture.height, view->near_texel_m, view->far_texel_m);
}
