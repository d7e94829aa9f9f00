#include "view/extent.h"

enum {
    CLIP_SAMPLES = 25,
    MOST_CORNERS_A_SAMPLE = 40000,
    FEWEST_EFFECT_SAMPLES = 48,
    MOST_EFFECT_SAMPLES = 120
};
enum { OUTLINED_A_BATCH = 32, POINTS_A_PARTICLE = 6 };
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

Outline outline_of_box(Arena *arena, Extent extent) {
    Outline outline = {extent, ARENA_NEW(arena, Vec3, 8), 8};
    for (int i = 0; i < 8; i++)
        outline.points[i] = v3(i & 1 ? extent.high.x : extent.low.x, i & 2 ? extent.high.y : extent.low.y,
                               i & 4 ? extent.high.z : extent.low.z);
    return outline;
}

static void add_part(Outline *outline, const ModelData *model, const ModelPart *part, const Mat4 *nodes,
                     int stride) {
    const ModelMesh *mesh = &model->meshes[part->mesh];
    Mat4 skin[MODEL_MAX_JOINTS];
    pose_skin_matrices(mesh, nodes, skin);
    for (int i = 0; i < mesh->index_count; i += stride) {
        const Vertex *vertex = &mesh->vertices[mesh->indices[i]];
        Vec3 point = mesh->joint_count > 0 ? skinned_position(vertex, skin)
                                           : mat4_point(nodes[part->node], vertex->position);
        include(&outline->extent, point, 0);
        if (stride == 1 && isfinite(point.x + point.y + point.z))
            outline->points[outline->point_count++] = point;
    }
}

Outline outline_of_clip(Arena *arena, const ModelData *model, int clip) {
    const Extent rest = {model->low, model->high};
    size_t corners = 0;
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++)
        if (part->lod <= 0) corners += (size_t)model->meshes[part->mesh].index_count;
    /* Of a large model only some vertices are looked at, which are enough for its box alone. */
    int stride = 1 + (int)(corners / MOST_CORNERS_A_SAMPLE), samples = clip == POSE_REST ? 1 : CLIP_SAMPLES;
    if (clip == POSE_REST && stride > 1) return outline_of_box(arena, rest);

    Transform *scratch = ARENA_NEW(arena, Transform, 2 * model->node_count);
    Mat4 *nodes = ARENA_NEW(arena, Mat4, model->node_count);
    Outline outline = {NOWHERE, ARENA_NEW(arena, Vec3, stride > 1 ? 0 : corners * (size_t)samples)};
    for (int sample = 0; sample < samples; sample++) {
        float seconds = clip == POSE_REST ? 0 : model->clips[clip].seconds * sample / (CLIP_SAMPLES - 1);
        pose_node_matrices(model, &(Pose){clip, seconds}, scratch, nodes);
        for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++)
            if (part->lod <= 0) add_part(&outline, model, part, nodes, stride);
    }
    if (outline.point_count > 0) return outline;
    return outline_of_box(arena, is_empty(outline.extent) ? rest : outline.extent);
}

static void outline_particle(Outline *outline, Vec3 position, float reach) {
    for (int i = 0; i < POINTS_A_PARTICLE && isfinite(position.x + position.y + position.z + reach); i++) {
        Vec3 *point = &outline->points[outline->point_count++];
        *point = position;
        point->raw[i / 2] += i % 2 ? reach : -reach;
    }
}

/* Returns how much there is to see: the particles' areas, weighted by their opacity. */
static double include_batch(EffectExtent *extent, const ParticleBatch *batch, ParticleInstance *particles) {
    double cover = 0;
    int stride = 1 + batch->count / OUTLINED_A_BATCH, seen = 0;
    particles_fill(batch, particles);
    for (const ParticleInstance *particle = particles; particle < particles + batch->count; particle++) {
        float reach = 0.5f * particle->size * max_f(batch->stretch, 1);
        if (particle->colour[3] >= VISIBLE_ALPHA) {
            include(&extent->visible.extent, particle->position, reach);
            if (seen++ % stride == 0) outline_particle(&extent->visible, particle->position, reach);
        }
        extent->lowest_m = min_f(particle->position.y - reach, extent->lowest_m);
        cover += (double)reach * particle->size * particle->colour[3] * particle->colour[3];
    }
    return cover;
}

EffectExtent extent_of_effect(Arena *arena, const Effect *effect, ParticleSystem *particles) {
    Scratch scratch = {0};
    int samples =
        (int)clamp_f(effect->seconds / EFFECT_SAMPLE_SECONDS, FEWEST_EFFECT_SAMPLES, MOST_EFFECT_SAMPLES);
    int most_points = samples * effect->layer_count * OUTLINED_A_BATCH * POINTS_A_PARTICLE;
    EffectExtent extent = {{NOWHERE, ARENA_NEW(arena, Vec3, most_points)}};
    float step_seconds = effect->seconds / samples;
    double most_cover = 0;
    int first_fullest = 0, last_fullest = 0;
    for (int sample = 1; sample <= samples; sample++) {
        particles_update(particles, step_seconds);
        ParticleBatch batches[EFFECT_MAX_LAYERS];
        int count = particles_batches(particles, batches, EFFECT_MAX_LAYERS);
        double cover = 0;
        for (int i = 0; i < count; i++)
            cover += include_batch(&extent, &batches[i],
                                   SCRATCH_RESERVE(&scratch, ParticleInstance, batches[i].count));
        if (cover > most_cover) first_fullest = last_fullest = sample;
        if (cover == most_cover && last_fullest == sample - 1) last_fullest = sample;
        most_cover = fmax(cover, most_cover);
    }
    /* The middle of a level stretch, since at its ends the particles are being born or dying. */
    extent.fullest_seconds = step_seconds * (first_fullest + last_fullest) / 2;
    arena_release(&scratch.arena);
    if (extent.visible.point_count == 0)
        extent.visible = outline_of_box(arena, (Extent){v3(-1, -1, -1), v3(1, 1, 1)});
    extent.lowest_m = min_f(extent.lowest_m, extent.visible.extent.low.y);
    return extent;
}
