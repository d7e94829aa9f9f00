/* Particles and sprites, by instancing: one record each goes to the GPU, and
 * shaders/billboard.vert.glsl makes the four corners of a quad from it. */
#include "render/frame.h"

/* Beyond this many, no one particle's place in the order can be seen. */
enum { MOST_SORTED = 4096 };

static const GpuAttribute RECORD_LAYOUT[] = {
    {GPU_FLOATS, 4, offsetof(ParticleInstance, position)},
    {GPU_FLOATS, 4, offsetof(ParticleInstance, motion)},
    {GPU_UNIT_BYTES, 4, offsetof(ParticleInstance, colour)},
};

typedef struct {
    const Texture *texture;
    ParticleFacing facing;
    float stretch;
    bool additive, on_top;
} Style;

void billboards_create(Billboards *billboards) {
    billboards->geometry = gpu_geometry_create(&(GpuGeometryDesc){
        RECORD_LAYOUT, COUNT_OF(RECORD_LAYOUT), sizeof(ParticleInstance), .per_instance = true});
}

void billboards_destroy(Billboards *billboards) {
    gpu_geometry_destroy(&billboards->geometry);
    arena_release(&billboards->records.arena);
    arena_release(&billboards->sorted.arena);
    arena_release(&billboards->order.arena);
}

static void draw_records(const Frame *frame, const Billboards *billboards, const ParticleInstance *records,
                         int count, Style style) {
    const RenderOptions *options = frame->options;
    bool blended = options->transparency;
    unsigned features = (style.texture ? WITH_COLOUR_MAP : 0) | (blended ? 0 : WITH_CUTOUT);
    shaders_use(frame->shaders, (ShaderVariant){"billboard", "billboard", features});
    gpu_set_int("u_facing", (int)style.facing);
    gpu_set_float("u_stretch", style.stretch > 0 ? style.stretch : 1);
    gpu_set_float("u_covers", !style.additive);
    gpu_set_float("u_glow", style.additive && options->bloom ? 1.3f : 1);
    if (style.texture) {
        /* A quad that faces the eye gains nothing from anisotropy, and a soft one little from a second
         * mipmap. */
        GpuMipmaps most = options->detail == QUALITY_LOW ? GPU_MIPMAPS_NEAREST : GPU_MIPMAPS_LINEAR;
        gpu_set_texture("u_colour_map", &style.texture->gpu,
                        (GpuSampling){options->bilinear, options->mipmaps < most ? options->mipmaps : most});
    }
    gpu_set_state(&(GpuState){.depth_test = !style.on_top,
                              .depth_write = !blended,
                              .blend = blended,
                              .wireframe = options->wireframe});
    gpu_geometry_stream(&billboards->geometry, records, count);
    gpu_draw(&(GpuDraw){&billboards->geometry, GPU_TRIANGLE_STRIP, .count = 4, .instances = count});
}

static const ParticleInstance *far_to_near(const Frame *frame, Billboards *billboards,
                                           const ParticleInstance *records, int count) {
    SortEntry *order = SCRATCH_RESERVE(&billboards->order, SortEntry, count);
    ParticleInstance *sorted = SCRATCH_RESERVE(&billboards->sorted, ParticleInstance, count);
    for (int i = 0; i < count; i++)
        order[i] = (SortEntry){-v3_dot(records[i].position, frame->scene->camera.forward), i};
    sort_entries(order, count);
    for (int i = 0; i < count; i++) sorted[i] = records[order[i].index];
    return sorted;
}

void billboards_draw_particles(const Frame *frame, Billboards *billboards, const ParticleBatch *batch) {
    ParticleInstance *records = SCRATCH_RESERVE(&billboards->records, ParticleInstance, batch->count);
    particles_fill(batch, records);
    bool order_shows = !batch->material->additive && batch->count <= MOST_SORTED;
    draw_records(frame, billboards,
                 order_shows ? far_to_near(frame, billboards, records, batch->count) : records, batch->count,
                 (Style){batch->material->texture, batch->facing, batch->stretch, batch->material->additive});
}

void billboards_draw_sprite(const Frame *frame, Billboards *billboards, const Sprite *sprite) {
    ParticleInstance record = {sprite->position, sprite->size, sprite->direction, sprite->angle};
    colour_to_bytes(sprite->colour, record.colour);
    draw_records(frame, billboards, &record, 1,
                 (Style){sprite->texture, sprite->facing, sprite->stretch, sprite->additive, sprite->on_top});
}
