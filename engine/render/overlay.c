#include "render/frame.h"

void overlay_clear(Overlay *overlay) { overlay->vertex_count = overlay->batch_count = 0; }

void overlay_add(Overlay *overlay, const GpuTexture *texture, bool additive, const OverlayVertex *corners,
                 int count) {
    if (overlay->vertex_count + 3 * (count - 2) > OVERLAY_MAX_VERTICES) return;
    OverlayBatch *batch = &overlay->batches[max_i(overlay->batch_count - 1, 0)];
    if (overlay->batch_count == 0 || batch->texture != texture || batch->additive != additive) {
        if (overlay->batch_count == OVERLAY_MAX_BATCHES) return;
        batch = &overlay->batches[overlay->batch_count++];
        *batch = (OverlayBatch){texture, additive, overlay->vertex_count, 0};
    }
    for (int i = 2; i < count; i++) {
        overlay->vertices[overlay->vertex_count++] = corners[0];
        overlay->vertices[overlay->vertex_count++] = corners[i - 1];
        overlay->vertices[overlay->vertex_count++] = corners[i];
    }
    batch->count = overlay->vertex_count - batch->first;
}

GpuGeometry overlay_geometry_create(void) {
    static const GpuAttribute LAYOUT[] = {{GPU_FLOATS, 2, offsetof(OverlayVertex, position)},
                                          {GPU_FLOATS, 2, offsetof(OverlayVertex, uv)},
                                          {GPU_UNIT_BYTES, 4, offsetof(OverlayVertex, colour)}};
    return gpu_geometry_create(&(GpuGeometryDesc){LAYOUT, COUNT_OF(LAYOUT), sizeof(OverlayVertex)});
}

void overlay_draw(ShaderCache *shaders, const GpuGeometry *geometry, const Overlay *overlay,
                  const GpuTarget *screen) {
    if (overlay->vertex_count == 0) return;
    gpu_begin_pass(&(GpuPass){screen});
    gpu_set_state(&(GpuState){.blend = true});
    gpu_geometry_stream(geometry, overlay->vertices, overlay->vertex_count);
    for (const OverlayBatch *batch = overlay->batches; batch < overlay->batches + overlay->batch_count;
         batch++) {
        shaders_use(shaders, (ShaderVariant){"overlay", "billboard", batch->texture ? WITH_COLOUR_MAP : 0});
        gpu_set_vec2("u_screen_size", v2(screen->desc.width, screen->desc.height));
        gpu_set_float("u_covers", !batch->additive);
        if (batch->texture)
            gpu_set_texture("u_colour_map", batch->texture,
                            (GpuSampling){.bilinear = true, .mipmaps = GPU_MIPMAPS_LINEAR});
        gpu_draw(&(GpuDraw){geometry, .first = batch->first, .count = batch->count});
    }
}
