/* Particles and sprites, by instancing: one record each goes to the GPU, and
 * shaders/billboard.vert.glsl makes the four corners of a quad from it. */
#include "render/frame.h"

/* Beyond this many, no one particle's place in the order can be seen. */
enum { MOST_SORTED = 4096 };
/* A quad fades into the ground over this share of its width, but a large one over no more than this. */
static const float FADE_SHARE = 0.2f, LONGEST_FADE_M = 1.2f;

/* A layer that is not sorted, turned or faded sends only the first part of this. */
typedef struct {
    ParticleInstance quad;
    Vec3 motion;
    float ground[4];
} FullQuad;

static const GpuAttribute RECORD_LAYOUT[] = {
    {GPU_FLOATS, 4, offsetof(ParticleInstance, position)},
    {GPU_FLOATS, 1, offsetof(ParticleInstance, angle)},
    {GPU_UNIT_BYTES, 4, offsetof(ParticleInstance, colour)},
    {GPU_FLOATS, 3, offsetof(FullQuad, motion)},
    {GPU_FLOATS, 4, offsetof(FullQuad, ground)},
};

typedef struct {
    const Texture *texture;
    ParticleFacing facing;
    float stretch;
    bool additive, on_top, fades, enlarged;
} Style;

void billboards_create(Billboards *billboards) {
    billboards->quads = gpu_geometry_create(&(GpuGeometryDesc){
        RECORD_LAYOUT, COUNT_OF(RECORD_LAYOUT) - 2, sizeof(ParticleInstance), .per_instance = true});
    billboards->full_quads = gpu_geometry_create(
        &(GpuGeometryDesc){RECORD_LAYOUT, COUNT_OF(RECORD_LAYOUT), sizeof(FullQuad), .per_instance = true});
}

void billboards_destroy(Billboards *billboards) {
    gpu_geometry_destroy(&billboards->quads);
    gpu_geometry_destroy(&billboards->full_quads);
    Scratch *scratches[] = {&billboards->records, &billboards->motions, &billboards->sorted,
                            &billboards->order};
    for (int i = 0; i < COUNT_OF(scratches); i++) arena_release(&scratches[i]->arena);
}

bool billboards_read_depth(const Frame *frame) {
    const RenderOptions *options = frame->options;
    return options->soft_particles && options->transparency && options->detail > QUALITY_LOW;
}

/* Rings lie along the ground on purpose, and streaks are too thin to show a cut. */
static bool may_fade(const Frame *frame, ParticleFacing facing) {
    return facing == FACING_CAMERA && frame->options->transparency && frame->options->soft_particles &&
           (frame->scene->terrain.height || billboards_read_depth(frame));
}

/* Reading the depth for each pixel is expensive without a GPU, and fades too late into ground that is seen
 * edge on. This takes the ground under each one for a plane, so that the height above it can be interpolated.
 */
static void find_ground(const Terrain *terrain, FullQuad *record) {
    if (!terrain->height) {
        record->ground[3] = 1;
        return;
    }
    Vec2 xz = v3_xz(record->quad.position);
    Vec3 under = v3_from_xz(xz, terrain->height(terrain->of, xz));
    Vec3 normal = terrain->normal ? terrain->normal(terrain->of, xz) : v3(0, 1, 0);
    normal = v3_scale(normal, 1 / clamp_f(FADE_SHARE * record->quad.size, 0.001f, LONGEST_FADE_M));
    glm_vec3_copy(normal.raw, record->ground);
    record->ground[3] = -v3_dot(normal, under);
}

/* Whether a quad has more pixels than its texture has texels. Without a GPU, choosing among mipmaps would be
 * a quarter of the cost of those, so a draw that has one goes without. */
static bool is_enlarged(const Frame *frame, const Texture *texture, Vec3 position, float size) {
    const Camera *camera = &frame->scene->camera;
    const float ahead_m = v3_dot(v3_sub(position, camera->position), camera->forward);
    return frame->baking && texture &&
           fabsf(size) * frame->height > 2 * tanf(camera->fov / 2) * fabsf(ahead_m) * texture->gpu.width;
}

static void draw_records(const Frame *frame, const GpuGeometry *geometry, const void *records, int count,
                         Style style) {
    const RenderOptions *options = frame->options;
    bool blended = options->transparency, reads_depth = style.fades && billboards_read_depth(frame);
    unsigned features = (style.texture ? WITH_COLOUR_MAP : 0) | (blended ? 0 : WITH_CUTOUT) |
                        (style.fades ? WITH_GROUND_FADE : 0) | (reads_depth ? WITH_DEPTH_FADE : 0);
    shaders_use(frame->shaders, (ShaderVariant){"billboard", "billboard", features});
    if (reads_depth) solid_set_uniforms(frame);
    gpu_set_int("u_facing", (int)style.facing);
    gpu_set_float("u_stretch", style.stretch > 0 ? style.stretch : 1);
    gpu_set_float("u_covers", !style.additive);
    gpu_set_float("u_glow", style.additive && options->bloom ? 1.3f : 1);
    if (style.texture) {
        /* A quad that faces the eye gains nothing from anisotropy, and a soft one little from a second
         * mipmap. */
        GpuMipmaps most = style.enlarged                   ? GPU_MIPMAPS_OFF
                          : options->detail == QUALITY_LOW ? GPU_MIPMAPS_NEAREST
                                                           : GPU_MIPMAPS_LINEAR;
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
    Style style = {batch->material->texture, batch->facing, batch->stretch, batch->material->additive,
                   .fades = count <= MOST_SORTED && may_fade(frame, batch->facing)};
    ParticleInstance *records = SCRATCH_RESERVE(&billboards->records, ParticleInstance, count);
    particles_fill(batch, records);
    for (int i = 0; i < min_i(count, MOST_SORTED) && !style.enlarged; i++)
        style.enlarged = is_enlarged(frame, style.texture, records[i].position, records[i].size);
    bool order_shows = !style.additive && count <= MOST_SORTED, motion_shows = style.facing != FACING_CAMERA;
    if (!order_shows && !motion_shows && !style.fades) {
        draw_records(frame, &billboards->quads, records, count, style);
        return;
    }

    Vec3 *motions = SCRATCH_RESERVE(&billboards->motions, Vec3, count);
    if (motion_shows) particles_fill_motions(batch, motions);
    SortEntry *order = SCRATCH_RESERVE(&billboards->order, SortEntry, count);
    for (int i = 0; i < count; i++)
        order[i] = (SortEntry){-v3_dot(records[i].position, frame->scene->camera.forward), i};
    if (order_shows) sort_entries(order, count);
    FullQuad *sorted = SCRATCH_RESERVE(&billboards->sorted, FullQuad, count);
    for (int i = 0; i < count; i++)
        sorted[i] = (FullQuad){records[order[i].index], motion_shows ? motions[order[i].index] : v3(0, 0, 0)};
    for (int i = 0; i < count && style.fades; i++) find_ground(&frame->scene->terrain, &sorted[i]);
    draw_records(frame, &billboards->full_quads, sorted, count, style);
}

static bool sprite_is_enlarged(const Frame *frame, const Sprite *sprite) {
    return is_enlarged(frame, sprite->texture, sprite->position, sprite->size);
}

bool sprites_are_alike(const Frame *frame, const Sprite *a, const Sprite *b) {
    return a->texture == b->texture && a->facing == b->facing && a->stretch == b->stretch &&
           a->additive == b->additive && a->on_top == b->on_top &&
           sprite_is_enlarged(frame, a) == sprite_is_enlarged(frame, b);
}

void billboards_draw_sprites(const Frame *frame, Billboards *billboards, const Sprite *const *sprites,
                             int count) {
    const Sprite *first = sprites[0];
    /* Of sprites, only glows fade: a bar or a sign must keep its edges. */
    const bool fades = first->additive && !first->on_top && may_fade(frame, first->facing);
    FullQuad *records = SCRATCH_RESERVE(&billboards->sorted, FullQuad, count);
    for (int i = 0; i < count; i++) {
        records[i] =
            (FullQuad){{sprites[i]->position, sprites[i]->size, sprites[i]->angle}, sprites[i]->direction};
        colour_to_bytes(sprites[i]->colour, records[i].quad.colour);
        if (fades) find_ground(&frame->scene->terrain, &records[i]);
    }
    draw_records(frame, &billboards->full_quads, records, count,
                 (Style){first->texture, first->facing, first->stretch, first->additive, first->on_top, fades,
                         sprite_is_enlarged(frame, first)});
}
