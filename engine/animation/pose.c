#include "animation/pose.h"

#include "animation/track.h"

static Vec4 from_quat(Quat q) { return v4(q.x, q.y, q.z, q.w); }

static Quat to_unit_quat(Vec4 v) {
    float squared = glms_vec4_dot(v, v);
    if (!(squared > 1e-12f)) return quat_identity();
    v = glms_vec4_scale(v, 1 / sqrtf(squared));
    return (Quat){{v.x, v.y, v.z, v.w}};
}

void pose_sample(const ModelData *model, int clip, float seconds, Transform *out) {
    for (int i = 0; i < model->node_count; i++) out[i] = model->nodes[i].rest;
    if (clip < 0 || clip >= model->clip_count) return;
    const ModelClip *playing = &model->clips[clip];
    float moment = playing->start_seconds + clamp_f(seconds, 0, playing->seconds);
    const Track *searched = NULL;
    KeySpan span = {0};
    for (int i = 0; i < playing->track_count; i++) {
        const Track *track = &playing->tracks[i];
        if (!track_shares_times(track, searched)) {
            span = track_find_span(track, moment);
            searched = track;
        }
        Vec4 value = track_sample(track, span);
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

void pose_node_matrices_plain(const ModelData *model, const Pose *pose, Transform *scratch, Mat4 *out) {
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

void pose_skin_matrices_plain(const ModelMesh *mesh, const Mat4 *node_matrices, Mat4 *out) {
    for (int i = 0; i < mesh->joint_count; i++)
        out[i] = mat4_mul(node_matrices[mesh->joints[i].node], mesh->joints[i].inverse_bind);
}

#ifndef __SSE2__
void pose_node_matrices(const ModelData *model, const Pose *pose, Transform *scratch, Mat4 *out) {
    pose_node_matrices_plain(model, pose, scratch, out);
}

void pose_skin_matrices(const ModelMesh *mesh, const Mat4 *node_matrices, Mat4 *out) {
    pose_skin_matrices_plain(mesh, node_matrices, out);
}
#endif
