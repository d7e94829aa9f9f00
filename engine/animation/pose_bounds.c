/* A sphere around everything that a model can do.
 *
 * Vertices are gathered into one clump for each node that moves them. A skinned vertex is a weighted
 * mean of places within its joints' clumps, so a sphere that holds the clumps holds it too. The clumps
 * are then posed at every key, between keys that are far apart, and in a spread of cross-fades, from the
 * widest of which a search climbs to its peak. A margin covers what is left between the samples. */
#include "animation/pose.h"

#include "base/random.h"

#include <float.h>
#include <stdlib.h>

enum {
    CENTRE_SAMPLES = 8, /* a clip, to choose the centre */
    CURVE_STEPS = 8,    /* between the keys of a spline */
    FADE_SAMPLES = 300,
    CLIMBS = 4,
    CLIMB_STEPS = 50,
    MOST_NODE_POSES = 10000000, /* about a second's work; beyond it, keys are skipped evenly */
};
static const float WIDEST_STEP = DEGREES(15);
static const float MARGIN = 1.06f, ROUNDING_MARGIN = 1.0001f;

/* The vertices that a node moves, in its space, lie in both this box and the sphere about its middle. */
typedef struct {
    Vec3 low, high;
    float radius;
} Clump;

typedef struct {
    const ModelData *model;
    Arena arena;
    Clump *clumps;
    Transform *scratch;
    Mat4 *matrices;
    Random random;
    Sphere bounds;
} Survey;

typedef void PointVisitor(Survey *survey, int node, Vec3 point);

static Vec3 clump_middle(const Clump *clump) { return v3_lerp(clump->low, clump->high, 0.5f); }
static bool clump_is_empty(const Clump *clump) { return clump->low.x > clump->high.x; }

/* Visits each vertex once for each node that moves it, in that node's space. */
static void visit_points(Survey *survey, PointVisitor *visit) {
    const ModelData *model = survey->model;
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        const ModelMesh *mesh = &model->meshes[part->mesh];
        for (const Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
            if (mesh->joint_count == 0) visit(survey, part->node, vertex->position);
            for (int i = 0; i < 4 && mesh->joint_count > 0; i++) {
                const Joint *joint = &mesh->joints[vertex->joints[i]];
                if (vertex->weights[i] > 0)
                    visit(survey, joint->node, mat4_point(joint->inverse_bind, vertex->position));
            }
        }
    }
}

static void grow_clump_box(Survey *survey, int node, Vec3 point) {
    Clump *clump = &survey->clumps[node];
    clump->low = v3_min(clump->low, point);
    clump->high = v3_max(clump->high, point);
}

static void grow_clump_radius(Survey *survey, int node, Vec3 point) {
    Clump *clump = &survey->clumps[node];
    clump->radius = max_f(clump->radius, v3_distance(clump_middle(clump), point));
}

static void grow_bounds(Survey *survey, int node, Vec3 point) {
    float distance = v3_distance(mat4_point(survey->matrices[node], point), survey->bounds.centre);
    survey->bounds.radius = max_f(survey->bounds.radius, distance);
}

/* The middle and the three half edges of a clump's box, as posed. */
static Vec3 place_box(const Clump *clump, const Mat4 *matrix, Vec3 half_edges[3]) {
    for (int i = 0; i < 3; i++)
        half_edges[i] = v3_scale(v4_xyz(matrix->col[i]), (clump->high.raw[i] - clump->low.raw[i]) / 2);
    return mat4_point(*matrix, clump_middle(clump));
}

/* How far a clump can be from the centre; or `floor`, if no farther than that. */
static float clump_reach(const Clump *clump, const Mat4 *matrix, Vec3 centre, float floor) {
    Vec3 edges[3], middle = v3_sub(place_box(clump, matrix, edges), centre);
    float by_box = 0;
    for (int corner = 0; corner < 8; corner++) {
        Vec3 point = middle;
        for (int i = 0; i < 3; i++) point = v3_step(point, edges[i], corner >> i & 1 ? 1 : -1);
        by_box = max_f(by_box, v3_dot(point, point));
    }
    if (by_box <= floor * floor) return floor;
    float by_sphere = v3_length(middle) + sphere_transform((Sphere){.radius = clump->radius}, *matrix).radius;
    return max_f(min_f(sqrtf(by_box), by_sphere), floor);
}

/* Grows the bounds to hold a pose, and returns that pose's own reach. */
static float try_pose(Survey *survey, Pose pose) {
    pose_node_matrices(survey->model, &pose, survey->scratch, survey->matrices);
    float reach = 0;
    for (int i = 0; i < survey->model->node_count; i++)
        if (!clump_is_empty(&survey->clumps[i]))
            reach = clump_reach(&survey->clumps[i], &survey->matrices[i], survey->bounds.centre, reach);
    survey->bounds.radius = max_f(reach, survey->bounds.radius);
    return reach;
}

/* The middle of the box around the model at rest and at a few moments of each clip. */
static Vec3 choose_centre(Survey *survey, int stride) {
    const ModelData *model = survey->model;
    Vec3 low = v3(FLT_MAX, FLT_MAX, FLT_MAX), high = v3_scale(low, -1);
    for (int64_t sample = -1; sample < (int64_t)model->clip_count * CENTRE_SAMPLES; sample += stride) {
        Pose pose = {.clip = sample < 0 ? POSE_REST : (int)(sample / CENTRE_SAMPLES)};
        if (sample >= 0)
            pose.seconds = model->clips[pose.clip].seconds * (sample % CENTRE_SAMPLES) / (CENTRE_SAMPLES - 1);
        pose_node_matrices(model, &pose, survey->scratch, survey->matrices);
        for (int i = 0; i < model->node_count; i++) {
            if (clump_is_empty(&survey->clumps[i])) continue;
            Vec3 edges[3], middle = place_box(&survey->clumps[i], &survey->matrices[i], edges),
                           half = v3(0, 0, 0);
            for (int edge = 0; edge < 3; edge++) half = v3_add(half, glms_vec3_abs(edges[edge]));
            low = v3_min(low, v3_sub(middle, half));
            high = v3_max(high, v3_add(middle, half));
        }
    }
    return v3_lerp(low, high, 0.5f);
}

/* How many samples a track needs from one key up to the next. */
static int steps_after_key(const Track *track, int key) {
    if (key == track->key_count - 1) return 1;
    if (track->interpolation == KEYS_CUBIC) return CURVE_STEPS;
    if (track->interpolation == KEYS_STEP || track->target != TRACK_ROTATION) return 1;
    float dot = fabsf(glms_vec4_dot(track->values[key], track->values[key + 1]));
    return dot >= cosf(WIDEST_STEP / 2) ? 1 : 1 + (int)(2 * acosf(dot) / WIDEST_STEP);
}

typedef struct {
    float from, to; /* the times of two neighbouring keys */
    int steps;
} Gap;

static int compare_gaps(const void *a, const void *b) {
    const Gap *p = a, *q = b;
    if (p->from != q->from) return p->from < q->from ? -1 : 1;
    if (p->to != q->to) return p->to < q->to ? -1 : 1;
    return q->steps - p->steps;
}

/* Lists each gap between a clip's keys once, with the most steps that any track needs in it. */
static int list_gaps(Arena *arena, const ModelClip *clip, Gap **out) {
    size_t most = 0;
    for (int i = 0; i < clip->track_count; i++) most += (size_t)clip->tracks[i].key_count;
    Gap *gaps = *out = ARENA_NEW(arena, Gap, most);
    int count = 0, first = 0, kept = 0;
    const Track *listed = NULL; /* tracks with the same times as this share its gaps, from `first` on */
    for (int i = 0; i < clip->track_count; i++) {
        const Track *track = &clip->tracks[i];
        if (track->key_count == 1) continue;
        if (!listed || track->times != listed->times || track->key_count != listed->key_count) {
            listed = track;
            first = count;
            count += track->key_count;
        }
        for (int key = 0; key < track->key_count; key++)
            gaps[first + key] = (Gap){track->times[key], track->times[min_i(key + 1, track->key_count - 1)],
                                      max_i(gaps[first + key].steps, steps_after_key(track, key))};
    }
    qsort(gaps, (size_t)count, sizeof *gaps, compare_gaps);
    for (int i = 0; i < count; i++)
        if (kept == 0 || gaps[i].from != gaps[kept - 1].from || gaps[i].to != gaps[kept - 1].to)
            gaps[kept++] = gaps[i];
    return kept;
}

/* How many samples to pass over for each one taken, if `wanted` are to fit in `node_poses`. */
static int stride_for(const ModelData *model, int64_t wanted, int node_poses) {
    return (int)fmin(1 + (double)wanted * model->node_count / max_i(node_poses, 1), INT32_MAX / 2);
}

static void try_clip(Survey *survey, int index) {
    const ModelClip *clip = &survey->model->clips[index];
    Arena arena = {0};
    Gap *gaps;
    int count = list_gaps(&arena, clip, &gaps);
    int stride = stride_for(survey->model, count, MOST_NODE_POSES / survey->model->clip_count);
    try_pose(survey, (Pose){index, 0});
    try_pose(survey, (Pose){index, clip->seconds});
    for (int i = 0; i < count; i += stride)
        for (int step = 0; step < gaps[i].steps; step++) {
            float seconds = lerp(gaps[i].from, gaps[i].to, (float)step / gaps[i].steps) - clip->start_seconds;
            if (seconds > 0 && seconds < clip->seconds) try_pose(survey, (Pose){index, seconds});
        }
    arena_release(&arena);
}

/* A moment within `spread` of the clip's length from the given one. */
static float nudge(Survey *survey, int clip, float seconds, float spread) {
    float length = clip == POSE_REST ? 0 : survey->model->clips[clip].seconds;
    return random_between(&survey->random, max_f(seconds - spread * length, 0),
                          min_f(seconds + spread * length, length));
}

static Pose nudge_fade(Survey *survey, Pose fade, float spread) {
    fade.seconds = nudge(survey, fade.clip, fade.seconds, spread);
    fade.outgoing_seconds = nudge(survey, fade.outgoing_clip, fade.outgoing_seconds, spread);
    fade.outgoing_weight =
        saturate(fade.outgoing_weight + random_between(&survey->random, -spread, spread) / 3);
    return fade;
}

/* A limb that fades from one side to the other may swing wider than it does in either clip. */
static void try_fades(Survey *survey) {
    Pose widest = {0};
    float widest_reach = -1;
    for (int i = 0; i < FADE_SAMPLES / CLIMBS + CLIMB_STEPS; i++) {
        bool climbing = i >= FADE_SAMPLES / CLIMBS;
        Pose fade = {.outgoing_weight = 0.5f};
        fade.clip = random_below(&survey->random, survey->model->clip_count);
        fade.outgoing_clip = random_below(&survey->random, survey->model->clip_count + 1) + POSE_REST;
        fade = climbing ? nudge_fade(survey, widest, i % 2 ? 0.3f : 0.08f) : nudge_fade(survey, fade, 1);
        float reach = try_pose(survey, fade);
        if (reach <= widest_reach) continue;
        widest = fade;
        widest_reach = reach;
    }
}

static void survey_animated(Survey *survey) {
    const ModelData *model = survey->model;
    for (int i = 0; i < model->node_count; i++)
        survey->clumps[i] = (Clump){v3(FLT_MAX, FLT_MAX, FLT_MAX), v3(-FLT_MAX, -FLT_MAX, -FLT_MAX), 0};
    visit_points(survey, grow_clump_box);
    visit_points(survey, grow_clump_radius);
    int stride = stride_for(model, (int64_t)model->clip_count * CENTRE_SAMPLES, MOST_NODE_POSES);
    survey->bounds.centre = choose_centre(survey, stride);
    try_pose(survey, (Pose){.clip = POSE_REST});
    for (int i = 0; i < model->clip_count; i += stride) try_clip(survey, i);
    for (int i = 0; i < CLIMBS; i++) try_fades(survey);
    survey->bounds.radius *= MARGIN;
}

static void survey_still(Survey *survey) {
    survey->bounds.centre = v3_lerp(survey->model->low, survey->model->high, 0.5f);
    pose_node_matrices(survey->model, &(Pose){.clip = POSE_REST}, survey->scratch, survey->matrices);
    visit_points(survey, grow_bounds);
    survey->bounds.radius *= ROUNDING_MARGIN;
}

Sphere pose_bounds(const ModelData *model) {
    Survey survey = {.model = model, .random = random_stream(0, 0)};
    survey.clumps = ARENA_NEW(&survey.arena, Clump, model->node_count);
    survey.scratch = ARENA_NEW(&survey.arena, Transform, model->node_count * 2);
    survey.matrices = ARENA_NEW(&survey.arena, Mat4, model->node_count);
    if (model->clip_count > 0)
        survey_animated(&survey);
    else
        survey_still(&survey);
    arena_release(&survey.arena);
    return survey.bounds;
}
