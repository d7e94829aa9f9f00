/* Particles and sprites, by instancing: one record each goes to the GPU, and
 * shaders/billboard.vert.glsl makes the four corners of a quad from it. */
#include "render/frame.h"

/* Beyond this many, no one particle's place in the order can be seen. */
enum { MOST_SORTED = 4096 };

/* A quad that faces the camera needs only the first part of this, and goes without the rest where it can. */
typedef struct {
    ParticleInstance quad;
    Vec3 motion;
} MovingQuad;

static const GpuAttribute RECORD_LAYOUT[] = {
    {GPU_FLOATS, 4, offsetof(ParticleInstance, position)},
    {GPU_FLOATS, 1, offsetof(ParticleInstance, angle)},
    {GPU_UNIT_BYTES, 4, offsetof(ParticleInstance, colour)},
    {GPU_FLOATS, 3, offsetof(MovingQuad, motion)},
};

typedef struct {
    const Texture *texture;
    ParticleFacing facing;
    float stretch;
    bool additive, on_top;
} Style;

void billboards_create(Billboards *billboards) {
    billboards->quads = gpu_geometry_create(&(GpuGeometryDesc){
        RECORD_LAYOUT, COUNT_OF(RECORD_LAYOUT) - 1, sizeof(ParticleInstance), .per_instance = true});
    billboards->moving_quads = gpu_geometry_create(
        &(GpuGeometryDesc){RECORD_LAYOUT, COUNT_OF(RECORD_LAYOUT), sizeof(MovingQuad), .per_instance = true});
}

void billboards_destroy(Billboards *billboards) {
    gpu_geometry_destroy(&billboards->quads);
    gpu_geometry_destroy(&billboards->moving_quads);
    Scratch *scratches[] = {&billboards->records, &billboards->motions, &billboards->sorted,
                            &billboards->order};
    for (int i = 0; i < COUNT_OF(scratches); i++) arena_release(&scratches[i]->arena);
}

static void draw_records(const Frame *frame, const GpuGeometry *geometry, const void *records, int count,
                         Style style) {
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
    gpu_geometry_stream(geometry, records, count);
    gpu_draw(&(GpuDraw){geometry, GPU_TRIANGLE_STRIP, .count = 4, .instances = count});
}

void billboards_draw_particles(const Frame *frame, Billboards *billboards, const ParticleBatch *batch) {
    const int count = batch->count;
    const Style style = {batch->material->texture, batch->facing, batch->stretch, batch->material->additive};
    ParticleInstance *records = SCRATCH_RESERVE(&billboards->records, ParticleInstance, count);
    particles_fill(batch, records);
    bool order_shows = !style.additive && count <= MOST_SORTED, motion_shows = style.facing != FACING_CAMERA;
    if (!order_shows && !motion_shows) {
        draw_records(frame, &billboards->quads, records, count, style);
        return;
    }

    Vec3 *motions = SCRATCH_RESERVE(&billboards->motions, Vec3, count);
    if (motion_shows) particles_fill_motions(batch, motions);
    SortEntry *order = SCRATCH_RESERVE(&billboards->order, SortEntry, count);
    for (int i = 0; i < count; i++)
        order[i] = (SortEntry){-v3_dot(records[i].position, frame->scene->camera.forward), i};
    if (order_shows) sort_entries(order, count);
    MovingQuad *sorted = SCRATCH_RESERVE(&billboards->sorted, MovingQuad, count);
    for (int i = 0; i < count; i++)
        sorted[i] =
            (MovingQuad){records[order[i].index], motion_shows ? motions[order[i].index] : v3(0, 0, 0)};
    draw_records(frame, &billboards->moving_quads, sorted, count, style);
}

void billboards_draw_sprite(const Frame *frame, Billboards *billboards, const Sprite *sprite) {
    MovingQuad record = {{sprite->position, sprite->size, sprite->angle}, sprite->direction};
    colour_to_bytes(sprite->colour, record.quad.colour);
    draw_records(frame, &billboards->moving_quads, &record, 1,
                 (Style){sprite->texture, sprite->facing, sprite->stretch, sprite->additive, sprite->on_top});
}
