#include "animation/pose.h"
#include "ours.h"

static ModelClip make_clip(Arena *arena, int clip) {
    float *times = ARENA_NEW(arena, float, KEYS);
    for (int key = 0; key < KEYS; key++) times[key] = key_seconds(key);
    Track *tracks = ARENA_NEW(arena, Track, 3 * JOINTS);
    for (int i = 0; i < 3 * JOINTS; i++) {
        const int joint = i / 3;
        Vec4 *values = ARENA_NEW(arena, Vec4, KEYS);
        tracks[i] = (Track){joint, (TrackTarget)(i % 3), KEYS_LINEAR, KEYS, times, values};
        for (int key = 0; key < KEYS; key++) {
            Quat turn =
                quat_about(v3(joint % 3 == 0, joint % 3 == 1, joint % 3 == 2), key_angle(clip, joint, key));
            values[key] = tracks[i].target == TRACK_POSITION ? v4(key_shift_m(clip, joint, key), BONE_M, 0, 0)
                          : tracks[i].target == TRACK_ROTATION ? v4(turn.x, turn.y, turn.z, turn.w)
                                                               : v4(1, 1, 1, 0);
        }
    }
    return (ModelClip){"clip", 0, CLIP_SECONDS, tracks, 3 * JOINTS};
}

void bench_animation(void) {
    Arena arena = {0};
    ModelNode nodes[JOINTS];
    for (int i = 0; i < JOINTS; i++)
        nodes[i] =
            (ModelNode){"joint", joint_parent(i), {v3(0, BONE_M, 0), quat_identity(), v3(1, 1, 1)}, true};
    ModelClip clips[] = {make_clip(&arena, 0), make_clip(&arena, 1)};
    const ModelData model = {.nodes = nodes, .node_count = JOINTS, .clips = clips, .clip_count = 2};
    Transform scratch[2 * JOINTS];
    Mat4 matrices[JOINTS], *skins = ARENA_NEW(&arena, Mat4, CHARACTERS * JOINTS);
    Joint joints[JOINTS];
    pose_node_matrices(&model, &(Pose){POSE_REST}, scratch, matrices);
    for (int i = 0; i < JOINTS; i++) joints[i] = (Joint){i, mat4_inverse(matrices[i])};
    const ModelMesh mesh = {.joints = joints, .joint_count = JOINTS};

    const double start = cpu_seconds();
    for (int frame = 0; frame < ANIMATION_FRAMES; frame++)
        for (int character = 0; character < CHARACTERS; character++) {
            float seconds = character_seconds(character, frame);
            pose_node_matrices(&model, &(Pose){0, seconds, 1, seconds, SECOND_CLIP_WEIGHT}, scratch,
                               matrices);
            pose_skin_matrices(&mesh, matrices, skins + character * JOINTS);
        }
    const double seconds = cpu_seconds() - start;
    double travel = 0;
    for (int i = 0; i < CHARACTERS * JOINTS; i++) travel += v3_length(mat4_position(skins[i]));
    print_result(seconds, (double)ANIMATION_FRAMES * CHARACTERS * JOINTS, travel);
    arena_release(&arena);
}
