#include "render/yardstick.h"

void yardstick_blit(Yardstick *yardstick) {
    /* A few texels short, so that pixels fall between texels and filtering really happens. */
    if (gpu_target_fit(&yardstick->from, &(GpuTargetDesc){1276, 718, GPU_RGBA8}))
        gpu_begin_pass(&(GpuPass){&yardstick->from, .clear_colour = true, .colour = v4(0.2f, 0.4f, 0.6f, 1)});
    gpu_target_fit(&yardstick->to, &(GpuTargetDesc){1280, 720, GPU_RGBA8});
    gpu_begin_pass(&(GpuPass){&yardstick->to});
    shaders_use(&yardstick->shaders, (ShaderVariant){"screen", "copy"});
    gpu_set_texture("u_picture", &yardstick->from.colour, (GpuSampling){.bilinear = true});
    gpu_set_state(&(GpuState){0});
    gpu_draw(&(GpuDraw){.count = 3});
    gpu_finish();
}

void yardstick_destroy(Yardstick *yardstick) {
    gpu_target_destroy(&yardstick->from);
    gpu_target_destroy(&yardstick->to);
    shaders_destroy(&yardstick->shaders);
}
