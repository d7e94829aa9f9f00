/* The sky box: one triangle at the far plane, which looks up a cube map along each pixel's ray. It
 * comes after the opaque surfaces, so that only the pixels they left are shaded. */
#include "render/frame.h"

/* The height in clip space of the horizon's lower end. */
static float lowest_sky(const Camera *camera, float half_height, float aspect) {
    float level = v2_length(v3_xz(camera->forward)), rise = level * cosf(camera->roll) * half_height;
    if (rise < 0) return -1;
    float at_side = camera->forward.y + level * fabsf(sinf(camera->roll)) * half_height * aspect;
    return clamp_f(-at_side / max_f(rise, 1e-6f), -1, 1);
}

void sky_draw(const Frame *frame) {
    const Texture *sky = frame->scene->atmosphere.sky;
    if (!sky) return;
    float half_height = tanf(frame->scene->camera.fov / 2);
    shaders_use(frame->shaders, (ShaderVariant){"sky", "sky"});
    gpu_set_vec2("u_half_view", v2(half_height * frame->aspect, half_height));
    gpu_set_float("u_bottom", frame->scene->atmosphere.haze_below_horizon
                                  ? lowest_sky(&frame->scene->camera, half_height, frame->aspect)
                                  : -1);
    gpu_set_vec4("u_veil", v4_from(frame->scene->atmosphere.haze_colour, frame->scene->atmosphere.sky_veil));
    gpu_set_texture("u_sky", &sky->gpu, (GpuSampling){.bilinear = frame->options->bilinear});
    gpu_set_state(&(GpuState){.depth_test = true});
    /* The picture was cleared to the haze, which will do for a crack in the scenery. */
    if (frame->baking && frame->scene->atmosphere.haze_below_horizon) {
        const GpuRect gap = baking_gap(frame);
        gpu_keep_within(&gap);
    }
    draw_screen();
    gpu_keep_within(NULL);
}
