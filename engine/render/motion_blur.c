/* Motion blur, steered by the velocity texture.
 *
 * The picture is cut into tiles, each half as wide as the longest streak. A tile learns the fastest
 * motion in it or next to it: that is how blur spreads beyond a moving thing's outline, and how the
 * tiles in which nothing moves come to cost nothing. The streaks are gathered into a texture of their
 * own, and laid over the sharp picture. */
#include "render/frame.h"

/* llvmpipe cuts a longer draw in the middle of a tile, and then no longer sees rectangles. */
enum { TILES_A_DRAW = 160 };
/* On low detail the streaks are gathered at half size, or less if that leaves this many lines. */
enum { COARSE_LINES = 240 };
static const GpuSampling NEAREST = {0}, BILINEAR = {.bilinear = true};

static void find_fastest_motion(const Frame *frame, MotionBlur *blur, const GpuTexture *velocity,
                                int tile_texels, unsigned features) {
    const GpuTargetDesc desc = {(velocity->width + tile_texels - 1) / tile_texels,
                                (velocity->height + tile_texels - 1) / tile_texels, GPU_RGBA8};
    gpu_target_fit(&blur->tiles, &desc);
    gpu_target_fit(&blur->spread_tiles, &desc);
    shaders_use(frame->shaders, (ShaderVariant){"screen", "blur_fastest", features});
    gpu_set_state(&(GpuState){0});

    gpu_begin_pass(&(GpuPass){&blur->tiles});
    gpu_set_texture("u_velocity", velocity, NEAREST);
    gpu_set_int("u_stride", tile_texels);
    gpu_set_int("u_margin", 0);
    draw_screen();

    gpu_begin_pass(&(GpuPass){&blur->spread_tiles});
    gpu_set_texture("u_velocity", &blur->tiles.colour, NEAREST);
    gpu_set_int("u_stride", 1);
    gpu_set_int("u_margin", 1);
    draw_screen();
}

static void draw_moving_tiles(const MotionBlur *blur, Vec2 tile_size, bool software) {
    const GpuTexture *tiles = &blur->spread_tiles.colour;
    gpu_set_texture("u_tiles", tiles, NEAREST);
    gpu_set_vec2("u_tile_size", tile_size);
    const int corners = 6 * tiles->width * tiles->height, most = software ? 6 * TILES_A_DRAW : corners;
    for (int first = 0; first < corners; first += most)
        gpu_draw(&(GpuDraw){.first = first, .count = min_i(corners - first, most)});
}

void motion_blur_draw(const Frame *frame, MotionBlur *blur, const GpuTexture *velocity,
                      const GpuTarget *picture) {
    int tile_texels = (int)ceilf(velocity->height * LONGEST_STREAK / 2);
    Vec2 tile_size = v2((float)tile_texels / velocity->width, (float)tile_texels / velocity->height);
    bool fine = frame->options->detail != QUALITY_LOW;
    unsigned features = fine ? WITH_FINE_BLUR : 0;
    find_fastest_motion(frame, blur, velocity, tile_texels, features);

    int shrink = fine ? 1 : max_i(2, frame->height / COARSE_LINES);
    gpu_target_fit(&blur->streaks,
                   &(GpuTargetDesc){(frame->width + shrink - 1) / shrink,
                                    (frame->height + shrink - 1) / shrink, picture->desc.colour});
    gpu_begin_pass(&(GpuPass){&blur->streaks, .clear_colour = true});
    shaders_use(frame->shaders, (ShaderVariant){"blur_tiles", "blur_gather", features});
    gpu_set_texture("u_picture", &picture->colour, fine ? BILINEAR : NEAREST);
    gpu_set_texture("u_velocity", velocity, NEAREST);
    gpu_set_vec2("u_velocity_texel", v2(1.0f / velocity->width, 1.0f / velocity->height));
    gpu_set_vec2("u_longest_streak", v2(LONGEST_STREAK / frame->aspect, LONGEST_STREAK));
    gpu_set_state(&(GpuState){0});
    draw_moving_tiles(blur, tile_size, false);

    gpu_begin_pass(&(GpuPass){picture, .without_depth = frame->scene->quick_upscale});
    shaders_use(frame->shaders, (ShaderVariant){"blur_tiles", "copy", features});
    gpu_set_texture("u_picture", &blur->streaks.colour, BILINEAR);
    gpu_set_state(&(GpuState){.blend = true});
    draw_moving_tiles(blur, tile_size, frame->software && !fine);
}
