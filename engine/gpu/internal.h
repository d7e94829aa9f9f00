/* What the files of gpu/ share. */
#pragma once

#include "gpu/gpu.h"

#include <epoxy/gl.h>

/* Binds a texture to a unit, with a sampler object for this way of reading it. */
void gpu_bind_texture(int unit, const GpuTexture *texture, GpuSampling sampling);
GLenum gpu_internal_format(GpuFormat format);

void gpu_textures_start(void);
void gpu_programs_start(void);
void gpu_drawing_start(void);
