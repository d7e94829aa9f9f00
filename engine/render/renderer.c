#include "render/frame.h"

struct Renderer {
    Arena arena;
    ShaderCache *shaders; /* its own, or the first renderer's */
    bool owns_shaders;
    GpuTarget picture, multisampled, solid, graded, sharpened;
    AirTargets air;
    ItemMemory items;
    ShadowMaps shadows, rehearsed_shadows; /* the latter are small, and spare what the former keep */
    Baking *baking;                        /* NULL with a GPU */
    GpuTexture fog_map;
    Outlines outlines;
    TransparencyMemory transparency;
    Billboards billboards;
    Velocity velocity;
    MotionBlur motion_blur;
    Bloom bloom;
    GpuGeometry debug_lines, overlay;
    Camera culling_camera; /* the scene's, or the one that it had when culling was frozen */
    bool culling_frozen;
    int largest_side;
    bool software;
    bool spares_pixels; /* the last frame was of low detail, without a GPU */
};

Renderer *renderer_create_beside(const Renderer *first) {
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->arena = arena;
    renderer->owns_shaders = !first;
    renderer->shaders = first ? first->shaders : ARENA_NEW(&renderer->arena, ShaderCache, 1);
    billboards_create(&renderer->billboards);
    renderer->debug_lines = debug_lines_create();
    renderer->overlay = overlay_geometry_create();
    renderer->largest_side = gpu_largest_target();
    renderer->software = gpu_is_software();
    if (renderer->software && gpu_abilities().reads_depth) renderer->baking = baking_create(&renderer->arena);
    return renderer;
}

Renderer *renderer_create(void) { return renderer_create_beside(NULL); }

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    GpuTarget *targets[] = {&renderer->picture,
                            &renderer->multisampled,
                            &renderer->solid,
                            &renderer->graded,
                            &renderer->sharpened,
                            &renderer->air.sampled,
                            &renderer->air.blurred,
                            &renderer->shadows.target,
                            &renderer->shadows.next,
                            &renderer->shadows.scenery,
                            &renderer->rehearsed_shadows.target,
                            &renderer->rehearsed_shadows.scenery,
                            &renderer->outlines.mask,
                            &renderer->velocity.target,
                            &renderer->motion_blur.tiles,
                            &renderer->motion_blur.spread_tiles,
                            &renderer->motion_blur.streaks};
    for (int i = 0; i < COUNT_OF(targets); i++) gpu_target_destroy(targets[i]);
    for (int i = 0; i < BLOOM_LEVELS; i++) gpu_target_destroy(&renderer->bloom.levels[i]);
    gpu_texture_destroy(&renderer->fog_map);
    Scratch *scratches[] = {&renderer->transparency.batches, &renderer->transparency.things,
                            &renderer->transparency.order, &renderer->velocity.matrices};
    for (int i = 0; i < COUNT_OF(scratches); i++) arena_release(&scratches[i]->arena);
    baking_destroy(renderer->baking);
    items_release(&renderer->items);
    billboards_destroy(&renderer->billboards);
    gpu_geometry_destroy(&renderer->debug_lines);
    gpu_geometry_destroy(&renderer->overlay);
    if (renderer->owns_shaders) shaders_destroy(renderer->shaders);
    Arena arena = renderer->arena;
    arena_release(&arena);
}

static void upload_frame_uniforms(const Frame *frame) {
    const Camera *camera = &frame->scene->camera;
    const Atmosphere *air = &frame->scene->atmosphere;
    Mat4 axes = glms_mat4_transpose(camera_view(camera));
    Vec3 sun_ambient = frame->sun ? v3_scale(frame->sun->colour, frame->sun->ambient) : v3(0, 0, 0);
    float haze_depth_m = air->haze_end_m - air->haze_start_m;
    FrameUniforms uniforms = {
        .view_projection = frame->view_projection,
        .eye = v4_from(camera->position, 1),
        .camera_right = v4_from(v4_xyz(axes.col[0]), camera->roll),
        .camera_up = v4_from(v4_xyz(axes.col[1]), 0),
        .towards_sun = v4_from(frame->sun ? v3_scale(frame->sun->direction, -1) : v3(0, 1, 0), 0),
        .sun_colour = v4_from(frame->sun ? frame->sun->colour : v3(0, 0, 0), 0),
        .ambient_above = v4_from(v3_add(air->ambient_above, sun_ambient), 0),
        .ambient_below = v4_from(v3_add(air->ambient_below, sun_ambient), 0),
        .rim = v4_from(air->rim, air->shade_desaturation),
        .haze_colour = v4_from(air->haze_colour, 0),
        .haze_range = v4(air->haze_start_m, haze_depth_m > 0 ? 1 / haze_depth_m : 0, 0, 0),
    };
    shadows_fill_uniforms(frame, &uniforms);
    gpu_set_block(BLOCK_FRAME, &uniforms, sizeof uniforms);
}

static void follow_camera(Renderer *renderer, const Scene *scene, const RenderOptions *options) {
    if (!options->freeze_culling || !renderer->culling_frozen) renderer->culling_camera = scene->camera;
    renderer->culling_frozen = options->freeze_culling;
}

static Frame begin_frame(Renderer *renderer, const Scene *scene, const RenderOptions *options,
                         const GpuTarget *screen) {
    Frame frame = {
        .scene = scene,
        .options = options,
        .shaders = renderer->shaders,
        .batching = &renderer->items.batching,
        .width = clamp_i((int)roundf(screen->desc.width * options->scale), 1, renderer->largest_side),
        .height = clamp_i((int)roundf(screen->desc.height * options->scale), 1, renderer->largest_side),
        .aspect = (float)screen->desc.width / screen->desc.height,
        .software = renderer->software,
        .baking = options->detail == QUALITY_LOW && !options->wireframe ? renderer->baking : NULL,
        .dressed = !options->wireframe && options->debug_view != DEBUG_NORMALS,
        .sun = lights_find_sun(scene),
        .shadow = shadows_view(scene, options, gpu_rehearsing() ? 0 : renderer->largest_side),
    };
    frame.view_projection = camera_view_projection(&scene->camera, frame.aspect);
    renderer->spares_pixels = renderer->software && options->detail == QUALITY_LOW;
    if (!gpu_rehearsing()) follow_camera(renderer, scene, options);
    frame.culling_matrix = gpu_rehearsing() ? frame.view_projection
                                            : camera_view_projection(&renderer->culling_camera, frame.aspect);
    if (options->culling) frame.frustum = frustum_from_matrix(frame.culling_matrix);
    upload_frame_uniforms(&frame);
    return frame;
}

/* Starts drawing the world. Returns the target, which is `picture` itself unless it is multisampled. */
static const GpuTarget *begin_world(Renderer *renderer, const Frame *frame) {
    /* Bloom and tone mapping need to know what is brighter than white. */
    const bool bright = frame->options->bloom || frame->options->grade;
    GpuTargetDesc desc = {frame->width, frame->height, bright ? bloom_format() : GPU_BGRA8, GPU_DEPTH24};
    gpu_target_fit(&renderer->picture, &desc);
    desc.samples = frame->options->samples;
    if (desc.samples > 1)
        gpu_target_fit(&renderer->multisampled, &desc);
    else
        gpu_target_destroy(&renderer->multisampled);
    const GpuTarget *target = desc.samples > 1 ? &renderer->multisampled : &renderer->picture;
    const Atmosphere *air = &frame->scene->atmosphere;
    gpu_begin_pass(&(GpuPass){target, .clear_depth = true,
                              .clear_colour = !air->sky || air->haze_below_horizon,
                              .colour = v4_from(air->haze_colour, 1)});
    return target;
}

static void show_picture(Renderer *renderer, const Frame *frame, const GpuTarget *screen) {
    const GpuTarget *picture = &renderer->picture;
    if (frame->options->grade && frame->dressed) {
        if (frame->height >= screen->desc.height) {
            grade_draw(frame, picture, screen);
            return;
        }
        gpu_target_fit(&renderer->graded, &(GpuTargetDesc){frame->width, frame->height, GPU_BGRA8});
        grade_draw(frame, picture, &renderer->graded);
        picture = &renderer->graded;
    }
    upscale_draw(frame, &renderer->sharpened, picture, screen);
}

RenderStats renderer_draw(Renderer *renderer, const Scene *scene, const RenderOptions *options,
                          const GpuTarget *screen) {
    const GpuTarget *picture = &renderer->picture;
    const GpuTexture *velocity = &renderer->velocity.target.colour;
    bool blurred = options->motion_blur > 0;
    gpu_take_counts();

    Frame frame = begin_frame(renderer, scene, options, screen);
    items_gather(&frame, &renderer->items);
    fog_of_war_prepare(&frame, &renderer->fog_map);
    sun_patches_prepare(&frame);
    shadows_draw(&frame, gpu_rehearsing() ? &renderer->rehearsed_shadows : &renderer->shadows);
    outlines_draw_mask(&frame, &renderer->outlines);

    const GpuTarget *world = begin_world(renderer, &frame);
    surfaces_draw_opaque(&frame);
    sky_draw(&frame);
    solid_copy(&frame, &renderer->solid, world);
    air_draw(&frame, &renderer->air, world);
    water_draw(&frame);
    transparency_draw(&frame, &renderer->transparency, &renderer->billboards, &renderer->outlines);
    debug_draw_lines(&frame, &renderer->debug_lines);
    if (world != picture) gpu_target_copy(world, picture);

    if (blurred || options->debug_view == DEBUG_VELOCITY) velocity_draw(&frame, &renderer->velocity, picture);
    if (blurred) motion_blur_draw(&frame, &renderer->motion_blur, velocity, picture);
    if (options->bloom) bloom_draw(&frame, &renderer->bloom, picture);

    show_picture(renderer, &frame, screen);
    debug_draw_textures(&frame, velocity, screen);

    if (!gpu_rehearsing()) velocity_remember(&renderer->velocity, scene);
    GpuCounts counts = gpu_take_counts();
    frame.stats.draw_calls = counts.draw_calls;
    frame.stats.triangles = counts.triangles;
    frame.stats.shadow_texels_copied = counts.depth_texels_copied;
    return frame.stats;
}

RenderStats renderer_draw_overlay(Renderer *renderer, const Overlay *overlay, const GpuTarget *screen) {
    gpu_take_counts();
    overlay_draw(renderer->shaders, &renderer->overlay, overlay, screen, !renderer->spares_pixels);
    GpuCounts counts = gpu_take_counts();
    return (RenderStats){.draw_calls = counts.draw_calls, .triangles = counts.triangles};
}

void renderer_skip(Renderer *renderer, const Scene *scene, const RenderOptions *options) {
    follow_camera(renderer, scene, options);
    velocity_remember(&renderer->velocity, scene);
}
