#include "view/extent.h"

enum {
    CLIP_SAMPLES = 24,
    MOST_VERTICES_A_SAMPLE = 40000,
    FEWEST_EFFECT_SAMPLES = 48,
    MOST_EFFECT_SAMPLES = 120
};
enum { VISIBLE_ALPHA = 20 }; /* of 255 */
static const float EFFECT_SAMPLE_SECONDS = 0.09f;

static const Extent NOWHERE = {{{FLT_MAX, FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX, -FLT_MAX}}};

static bool is_empty(Extent extent) { return extent.low.x > extent.high.x; }

static void include(Extent *extent, Vec3 point, float reach) {
    if (!isfinite(point.x + point.y + point.z + reach)) return;
    extent->low = v3_min(extent->low, v3_sub(point, v3(reach, reach, reach)));
    extent->high = v3_max(extent->high, v3_add(point, v3(reach, reach, reach)));
}

static Vec3 skinned_position(const Vertex *vertex, const Mat4 *skin) {
    Vec3 sum = v3(0, 0, 0);
    for (int i = 0; i < 4; i++)
        if (vertex->weights[i] > 0)
            sum = v3_step(sum, mat4_point(skin[vertex->joints[i]], vertex->position), vertex->weights[i]);
    return sum;
}

static void include_part(Extent *extent, const ModelData *model, const ModelPart *part, const Mat4 *nodes,
                         int stride) {
    const ModelMesh *mesh = &model->meshes[part->mesh];
    Mat4 skin[MODEL_MAX_JOINTS];
    pose_skin_matrices(mesh, nodes, skin);
    for (int i = 0; i < mesh->index_count; i += stride) {
        const Vertex *vertex = &mesh->vertices[mesh->indices[i]];
        include(extent,
                mesh->joint_count > 0 ? skinned_position(vertex, skin)
                                      : mat4_point(nodes[part->node], vertex->position),
                0);
    }
}

Extent extent_of_clip(const ModelData *model, int clip) {
    const Extent rest = {model->low, model->high};
    if (clip == POSE_REST) return rest;
    Arena arena = {0};
    Transform *scratch = ARENA_NEW(&arena, Transform, 2 * model->node_count);
    Mat4 *nodes = ARENA_NEW(&arena, Mat4, model->node_count);
    int stride = 1 + 3 * model->triangle_count / MOST_VERTICES_A_SAMPLE;
    Extent extent = NOWHERE;
    for (int sample = 0; sample <= CLIP_SAMPLES; sample++) {
        pose_node_matrices(model, &(Pose){clip, model->clips[clip].seconds * sample / CLIP_SAMPLES}, scratch,
                           nodes);
        for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++)
            if (part->lod <= 0) include_part(&extent, model, part, nodes, stride);
    }
    arena_release(&arena);
    return is_empty(extent) ? rest : extent;
}

/* Returns how much there is to see: the particles' areas, weighted by their opacity. */
static double include_batch(EffectExtent *extent, const ParticleBatch *batch, ParticleInstance *particles) {
    double cover = 0;
    particles_fill(batch, particles);
    for (const ParticleInstance *particle = particles; particle < particles + batch->count; particle++) {
        float reach = 0.5f * particle->size * max_f(batch->stretch, 1);
        if (particle->colour[3] >= VISIBLE_ALPHA) include(&extent->visible, particle->position, reach);
        extent->lowest_m = min_f(particle->position.y - reach, extent->lowest_m);
        cover += (double)reach * particle->size * particle->colour[3] * particle->colour[3];
    }
    return cover;
}

EffectExtent extent_of_effect(const Effect *effect, ParticleSystem *particles) {
    Scratch scratch = {0};
    EffectExtent extent = {NOWHERE};
    int samples =
        (int)clamp_f(effect->seconds / EFFECT_SAMPLE_SECONDS, FEWEST_EFFECT_SAMPLES, MOST_EFFECT_SAMPLES);
    float step_seconds = effect->seconds / samples;
    double most_cover = 0;
    for (int sample = 1; sample <= samples; sample++) {
        particles_update(particles, step_seconds);
        ParticleBatch batches[EFFECT_MAX_LAYERS];
        int count = particles_batches(particles, batches, EFFECT_MAX_LAYERS);
        double cover = 0;
        for (int i = 0; i < count; i++)
            cover += include_batch(&extent, &batches[i],
                                   SCRATCH_RESERVE(&scratch, ParticleInstance, batches[i].count));
        /* A still cloud is as full at its birth as later, but says less. */
        if (cover >= most_cover && cover > 0) extent.fullest_seconds = step_seconds * sample;
        most_cover = fmax(cover, most_cover);
    }
    arena_release(&scratch.arena);
    if (is_empty(extent.visible)) include(&extent.visible, v3(0, 0, 0), 1);
    extent.lowest_m = min_f(extent.lowest_m, extent.visible.low.y);
    return extent;
}
