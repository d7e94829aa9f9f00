#include "animation/pose.h"

/* Above this, a straight line between two rotations is within 0.001 degrees of the arc. */
static const float NEARLY_PARALLEL = 0.998f;

/* Where a moment falls among a track's keys. */
typedef struct {
    int key;       /* the last at or before it, or the first */
    float share;   /* of the way to the next; 0 before the first key and after the last */
    float seconds; /* between the two */
} Span;

static Span find_span(const Track *track, float seconds) {
    const float *times = track->times;
    int last = track->key_count - 1, key = 0;
    if (seconds >= times[last]) return (Span){last, 0, 0};
    if (!(seconds >= times[0])) return (Span){0, 0, 0};
    for (int count = last; count > 1; count -= count / 2)
        if (times[key + count / 2] <= seconds) key += count / 2;
    float length = times[key + 1] - times[key];
    return (Span){key, (seconds - times[key]) / length, length};
}

static Vec4 weighted_sum(Vec4 a, float a_weight, Vec4 b, float b_weight) {
    return glms_vec4_add(glms_vec4_scale(a, a_weight), glms_vec4_scale(b, b_weight));
}

static Vec4 from_quat(Quat q) { return v4(q.x, q.y, q.z, q.w); }

static Quat to_unit_quat(Vec4 v) {
    float squared = glms_vec4_dot(v, v);
    if (!(squared > 1e-12f)) return quat_identity();
    v = glms_vec4_scale(v, 1 / sqrtf(squared));
    return (Quat){{v.x, v.y, v.z, v.w}};
}

/* Turns at an even rate, the short way round: q and -q are the same rotation. The result is not of unit
 * length. */
static Vec4 slerp(Vec4 a, Vec4 b, float share) {
    float dot = glms_vec4_dot(a, b), sign = dot < 0 ? -1 : 1;
    if (dot * sign > NEARLY_PARALLEL) return weighted_sum(a, 1 - share, b, share * sign);
    float angle = acosf(dot * sign);
    return weighted_sum(a, sinf((1 - share) * angle), b, sinf(share * angle) * sign);
}

/* Each key is an incoming tangent, a value and an outgoing tangent. */
static Vec4 hermite(const Vec4 *key, Span span) {
    float t = span.share, rest = 1 - t, arrived = t * t * (3 - 2 * t);
    Vec4 ends = weighted_sum(key[1], 1 - arrived, key[4], arrived);
    Vec4 slopes = weighted_sum(key[2], t * rest * rest, key[3], -t * t * rest);
    return weighted_sum(ends, 1, slopes, span.seconds);
}

static Vec4 sample_track(const Track *track, Span span) {
    if (track->interpolation == KEYS_CUBIC) {
        const Vec4 *key = track->values + span.key * 3;
        return span.share == 0 ? key[1] : hermite(key, span);
    }
    const Vec4 *key = track->values + span.key;
    if (span.share == 0 || track->interpolation == KEYS_STEP) return key[0];
    if (track->target == TRACK_ROTATION) return slerp(key[0], key[1], span.share);
    return weighted_sum(key[0], 1 - span.share, key[1], span.share);
}

void pose_sample(const ModelData *model, int clip, float seconds, Transform *out) {
    for (int i = 0; i < model->node_count; i++) out[i] = model->nodes[i].rest;
    if (clip < 0 || clip >= model->clip_count) return;
    const ModelClip *playing = &model->clips[clip];
    float moment = playing->start_seconds + clamp_f(seconds, 0, playing->seconds);
    const Track *searched = NULL;
    Span span = {0};
    for (int i = 0; i < playing->track_count; i++) {
        const Track *track = &playing->tracks[i];
        /* A clip's tracks mostly share their times, so one search serves many. */
        if (!searched || track->times != searched->times || track->key_count != searched->key_count) {
            span = find_span(track, moment);
            searched = track;
        }
        Vec4 value = sample_track(track, span);
        switch (track->target) {
        case TRACK_POSITION: out[track->node].position = v4_xyz(value); break;
        case TRACK_ROTATION: out[track->node].rotation = to_unit_quat(value); break;
        case TRACK_SCALE: out[track->node].scale = v4_xyz(value); break;
        }
    }
}

void pose_blend(Transform *transforms, const Transform *other, int count, float weight) {
    for (int i = 0; i < count; i++) {
        Transform *own = &transforms[i];
        own->position = v3_lerp(own->position, other[i].position, weight);
        own->rotation = to_unit_quat(slerp(from_quat(own->rotation), from_quat(other[i].rotation), weight));
        own->scale = v3_lerp(own->scale, other[i].scale, weight);
    }
}

void pose_node_matrices(const ModelData *model, const Pose *pose, Transform *scratch, Mat4 *out) {
    int count = model->node_count;
    pose_sample(model, pose->clip, pose->seconds, scratch);
    if (pose->outgoing_weight > 0) {
        pose_sample(model, pose->outgoing_clip, pose->outgoing_seconds, scratch + count);
        pose_blend(scratch, scratch + count, count, min_f(pose->outgoing_weight, 1));
    }
    for (int i = 0; i < count; i++) {
        Mat4 local = mat4_compose(scratch[i].position, scratch[i].rotation, scratch[i].scale);
        int parent = model->nodes[i].parent;
        out[i] = parent < 0 ? local : mat4_mul(out[parent], local);
    }
}

void pose_skin_matrices(const ModelMesh *mesh, const Mat4 *node_matrices, Mat4 *out) {
    for (int i = 0; i < mesh->joint_count; i++)
        out[i] = mat4_mul(node_matrices[mesh->joints[i].node], mesh->joints[i].inverse_bind);
}
