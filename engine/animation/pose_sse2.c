/* pose.c's way from clips to matrices again, for speed. Keys are mixed a vector at a time; then nodes are
 * blended and made into matrices four at a time, with one register for each of their numbers. */
#include "animation/pose.h"

#ifdef __SSE2__

#include "animation/track.h"

#include <string.h>
#include <xmmintrin.h>

#define LANE(v, i) _mm_shuffle_ps(v, v, _MM_SHUFFLE(i, i, i, i))

static inline __m128 sign_of(__m128 v) { return _mm_and_ps(v, _mm_set1_ps(-0.0f)); }
static inline __m128 mix(__m128 a, __m128 b, __m128 share) { return a + (b - a) * share; }

/* The share along the straight line between two rotations that points where a share along the arc would.
 * Exactly, that is (1 + tan(s a / 2) / tan(a / 2)) / 2, with s = 2 share - 1 and cos a = dot. This is a
 * least-squares fit to it, within 0.004 degrees of rotation. */
static inline __m128 share_of_chord(__m128 share, __m128 dot) {
    const __m128 s = share * 2 - 1, s2 = s * s, d = 1 - dot;
    const __m128 even = 0.16612188f + d * (0.03681389f + d * (0.00152263f + d * 0.01027143f));
    const __m128 rising = 0.03701769f + d * (0.00187452f + d * (0.01235356f + s2 * 0.01831372f));
    return share - 0.5f * s * (1 - s2) * d * (even + s2 * d * rising);
}

/* ---- Sampling ---- */

static inline __m128 mix_rotations(__m128 a, __m128 b, __m128 share) {
    __m128 dot = a * b;
    dot += _mm_shuffle_ps(dot, dot, _MM_SHUFFLE(1, 0, 3, 2));
    dot += _mm_shuffle_ps(dot, dot, _MM_SHUFFLE(2, 3, 0, 1));
    if (dot[0] > NEARLY_PARALLEL) return mix(a, b, share);
    return mix(a, _mm_xor_ps(b, sign_of(dot)), share_of_chord(share, _mm_xor_ps(dot, sign_of(dot))));
}

static inline void store_three(Vec3 *out, __m128 v) {
    memcpy(out->raw, &v, 2 * sizeof(float));
    out->z = v[2];
}

/* Leaves the rotations to be made of unit length. */
static void sample(const ModelData *model, int clip, float seconds, Transform *restrict out) {
    for (int i = 0, count = model->node_count; i < count; i++) out[i] = model->nodes[i].rest;
    if (clip < 0 || clip >= model->clip_count) return;
    const ModelClip *playing = &model->clips[clip];
    const float moment = playing->start_seconds + clamp_f(seconds, 0, playing->seconds);
    for (const Track *track = playing->tracks, *end = track + playing->track_count; track < end;) {
        const Track searched = *track;
        const KeySpan span = track_find_span(track, moment);
        const __m128 share = _mm_set1_ps(span.share);
        const int from = span.key, to = span.key + (span.share > 0);
        for (; track < end && track_shares_times(track, &searched); track++) {
            __m128 value = _mm_loadu_ps(track->values[from].raw), next = _mm_loadu_ps(track->values[to].raw);
            if (__builtin_expect(track->interpolation != KEYS_LINEAR, 0))
                value = next = _mm_loadu_ps((Vec4[]) { track_sample(track, span) } -> raw);
            Transform *node = &out[track->node];
            if (track->target == TRACK_ROTATION)
                _mm_storeu_ps(node->rotation.raw, mix_rotations(value, next, share));
            else
                store_three(track->target == TRACK_POSITION ? &node->position : &node->scale,
                            mix(value, next, share));
        }
    }
}

/* ---- Four nodes at a time ---- */

typedef struct {
    __m128 position[4], rotation[4],
        scale[4]; /* the last of the position and the first of the scale are spare */
} Four;

/* Past the last node, the last is repeated. */
static inline void load_columns(const Transform *nodes, int last, size_t offset, __m128 out[4]) {
    for (int i = 0; i < 4; i++) memcpy(&out[i], (const char *)&nodes[min_i(i, last)] + offset, sizeof *out);
    _MM_TRANSPOSE4_PS(out[0], out[1], out[2], out[3]);
}

static inline __m128 dot_four(const __m128 *a, const __m128 *b) {
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

/* A rotation of no length stays so, and later counts as none. */
static inline __m128 length_squared(const __m128 *q) {
    return _mm_max_ps(dot_four(q, q), _mm_set1_ps(1e-12f));
}

static inline Four load_four(const Transform *nodes, int last) {
    Four four;
    load_columns(nodes, last, offsetof(Transform, position), four.position);
    load_columns(nodes, last, offsetof(Transform, rotation), four.rotation);
    load_columns(nodes, last, offsetof(Transform, scale) - sizeof(float), four.scale);
    return four;
}

static inline void blend_four(Four *own, const Four *other, __m128 weight) {
    const __m128 own_unit = 1 / _mm_sqrt_ps(length_squared(own->rotation));
    const __m128 other_unit = 1 / _mm_sqrt_ps(length_squared(other->rotation));
    const __m128 dot = dot_four(own->rotation, other->rotation) * own_unit * other_unit;
    const __m128 share = share_of_chord(weight, _mm_xor_ps(dot, sign_of(dot)));
    const __m128 kept = (1 - share) * own_unit, taken = _mm_xor_ps(share * other_unit, sign_of(dot));
    for (int i = 0; i < 4; i++) own->rotation[i] = own->rotation[i] * kept + other->rotation[i] * taken;
    for (int i = 0; i < 3; i++) {
        own->position[i] = mix(own->position[i], other->position[i], weight);
        own->scale[i + 1] = mix(own->scale[i + 1], other->scale[i + 1], weight);
    }
}

/* Four matrices without their last rows: out[column][row][node]. */
static inline void compose_four(const Four *four, float out[4][3][4]) {
    const __m128 x = four->rotation[0], y = four->rotation[1], z = four->rotation[2], w = four->rotation[3];
    const __m128 two = 2 / length_squared(four->rotation), x2 = x * two, y2 = y * two, z2 = z * two;
    const __m128 axes[3][3] = {{1 - (y * y2 + z * z2), x * y2 + w * z2, x * z2 - w * y2},
                               {x * y2 - w * z2, 1 - (x * x2 + z * z2), y * z2 + w * x2},
                               {x * z2 + w * y2, y * z2 - w * x2, 1 - (x * x2 + y * y2)}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            _mm_storeu_ps(out[column][row], axes[column][row] * four->scale[column + 1]);
        _mm_storeu_ps(out[3][row], four->position[row]);
    }
}

static inline void apply_parent(const Mat4 *parent, float local[4][3][4], int node, Mat4 *out) {
    const __m128 x = _mm_loadu_ps(parent->raw[0]), y = _mm_loadu_ps(parent->raw[1]),
                 z = _mm_loadu_ps(parent->raw[2]);
    const __m128 origin = _mm_loadu_ps(parent->raw[3]);
    for (int column = 0; column < 4; column++) {
        __m128 sum = x * local[column][0][node] + y * local[column][1][node] + z * local[column][2][node];
        if (column == 3) sum += origin;
        _mm_storeu_ps(out->raw[column], sum);
    }
}

void pose_node_matrices(const ModelData *model, const Pose *pose, Transform *scratch, Mat4 *out) {
    static const Mat4 IDENTITY = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    const int count = model->node_count;
    const float weight = min_f(pose->outgoing_weight, 1);
    sample(model, pose->clip, pose->seconds, scratch);
    if (weight > 0) sample(model, pose->outgoing_clip, pose->outgoing_seconds, scratch + count);
    for (int first = 0; first < count; first += 4) {
        const int last = count - 1 - first;
        Four four = load_four(scratch + first, last);
        if (weight > 0) {
            const Four outgoing = load_four(scratch + count + first, last);
            blend_four(&four, &outgoing, _mm_set1_ps(weight));
        }
        float local[4][3][4];
        compose_four(&four, local);
        for (int i = 0; i < 4 && i <= last; i++) {
            int parent = model->nodes[first + i].parent;
            apply_parent(parent < 0 ? &IDENTITY : &out[parent], local, i, &out[first + i]);
        }
    }
}

void pose_skin_matrices(const ModelMesh *mesh, const Mat4 *node_matrices, Mat4 *out) {
    for (const Joint *joint = mesh->joints, *end = joint + mesh->joint_count; joint < end; joint++, out++) {
        __m128 node[4];
        for (int i = 0; i < 4; i++) node[i] = _mm_loadu_ps(node_matrices[joint->node].raw[i]);
        for (int i = 0; i < 4; i++) {
            const __m128 bind = _mm_loadu_ps(joint->inverse_bind.raw[i]);
            _mm_storeu_ps(out->raw[i], (node[0] * LANE(bind, 0) + node[1] * LANE(bind, 1)) +
                                           (node[2] * LANE(bind, 2) + node[3] * LANE(bind, 3)));
        }
    }
}

#endif
