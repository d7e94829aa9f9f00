/* Poses, against sums done another way. */
#include "fixtures.h"

#include "base/random.h"

static const Transform STILL = {.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};

static Vec4 turn(Vec3 axis, double angle) {
    return v4_from(v3_scale(axis, (float)sin(angle / 2)), (float)cos(angle / 2));
}

/* Rodrigues' formula. */
static Vec3 turned(Vec3 point, Vec3 axis, float angle) {
    Vec3 sum = v3_step(v3_scale(point, cosf(angle)), v3_cross(axis, point), sinf(angle));
    return v3_step(sum, axis, v3_dot(axis, point) * (1 - cosf(angle)));
}

static Vec3 apply(Transform transform, Vec3 point) {
    return mat4_point(mat4_compose(transform.position, transform.rotation, transform.scale), point);
}

static Transform sample(Track track, float seconds) {
    ModelData model = {.nodes = &(ModelNode){"", -1, STILL},
                       .node_count = 1,
                       .clips = &(ModelClip){"a", 0, 100, &track, 1},
                       .clip_count = 1};
    Transform out;
    pose_sample(&model, 0, seconds, &out);
    return out;
}

TEST(the_right_keys_are_found_at_any_time) {
    Random random = random_stream(1, 0);
    float times[40];
    Vec4 values[40];
    for (int i = 0; i < 40; i++) {
        times[i] = (i > 0 ? times[i - 1] : 1) + random_between(&random, 0.01f, 1);
        values[i] = v4(random_unit(&random), 0, 0, 0);
    }
    for (int trial = 0; trial < 2000; trial++) {
        int count = 1 + random_below(&random, 40), key = 0;
        float seconds = trial % 4 ? random_between(&random, 0, times[count - 1] + 1)
                                  : times[random_below(&random, count)];
        while (key + 1 < count && times[key + 1] <= seconds) key++;
        double expected = values[key].x;
        assert_near(sample((Track){0, TRACK_SCALE, KEYS_STEP, count, times, values}, seconds).scale.x,
                    expected, 0);
        if (key + 1 < count && seconds > times[0])
            expected +=
                (values[key + 1].x - expected) * (seconds - times[key]) / (times[key + 1] - times[key]);
        assert_near(sample((Track){0, TRACK_POSITION, KEYS_LINEAR, count, times, values}, seconds).position.x,
                    expected, 1e-6);
    }
}

TEST(rotations_turn_evenly_and_the_short_way_round) {
    Random random = random_stream(2, 0);
    for (int trial = 0; trial < 1000; trial++) {
        Vec3 axis = random_direction(&random), point = random_direction(&random);
        float from = random_between(&random, -PI, PI), share = random_unit(&random);
        float by = trial % 10 == 0 ? 0 : random_between(&random, -3.1f, 3.1f) * (trial % 3 ? 1 : 0.05f);
        Vec4 keys[] = {turn(axis, from), glms_vec4_scale(turn(axis, from + by), trial % 4 < 2 ? -1 : 1)};
        Track track = {0, TRACK_ROTATION, KEYS_LINEAR, 2, (float[]){0, 1}, keys};
        Vec3 expected = turned(point, axis, from + by * share);
        assert_v3_near(apply(sample(track, share), point), expected, 2e-5);

        Transform blended = sample(track, 0), other = sample(track, 1);
        pose_blend(&blended, &other, 1, share);
        assert_v3_near(apply(blended, point), expected, 2e-5);
    }
}

/* A Hermite spline with a cubic's values and slopes is that cubic: here t^3 - 2t. */
TEST(a_spline_follows_its_tangents) {
    const float times[] = {0.5f, 1, 3};
    Vec4 keys[9], turns[6] = {[1] = turn(v3(0, 0, 1), 0), [4] = turn(v3(0, 0, 1), 2)};
    for (int i = 0; i < 9; i++) {
        float t = times[i / 3];
        keys[i] = v4(i % 3 == 1 ? t * t * t - 2 * t : 3 * t * t - 2, 0, 0, 0);
    }
    for (int step = 0; step <= 40; step++) {
        float seconds = step / 10.0f, t = clamp_f(seconds, 0.5f, 3);
        assert_near(sample((Track){0, TRACK_POSITION, KEYS_CUBIC, 3, times, keys}, seconds).position.x,
                    t * t * t - 2 * t, 1e-5);
    }
    Transform halfway = sample((Track){0, TRACK_ROTATION, KEYS_CUBIC, 2, times, turns}, 0.75f);
    assert_v3_near(apply(halfway, v3(1, 0, 0)), v3(cosf(1), sinf(1), 0), 1e-6);
}

/* An arm along x, with its elbow at 1 and one vertex at 2. Clips 0 and 1 bend the elbow about z. */
static ModelData arm_model(float first_angle, float second_angle) {
    static const float TIMES[] = {0, 1};
    static ModelNode nodes[2];
    static Joint joints[2];
    static Vec4 keys[2][2];
    static Track tracks[2];
    static ModelClip clips[2];
    static Vertex vertex = {.position = {{2, 0, 0}}, .joints = {0, 1}, .weights = {0.25f, 0.75f}};
    static ModelMesh mesh = {&vertex, NULL, joints, .vertex_count = 1, .joint_count = 2};
    static ModelPart part;
    for (int i = 0; i < 2; i++) {
        nodes[i] = (ModelNode){"", i - 1, STILL, true};
        nodes[i].rest.position = i == 0 ? v3(0, 5, 0) : v3(1, 0, 0);
        joints[i] = (Joint){i, mat4_translation(v3(-i, 0, 0))};
        keys[i][0] = turn(v3(0, 0, 1), 0);
        keys[i][1] = turn(v3(0, 0, 1), i == 0 ? first_angle : second_angle);
        tracks[i] = (Track){1, TRACK_ROTATION, KEYS_LINEAR, 2, TIMES, keys[i]};
        clips[i] = (ModelClip){"bend", 0, 1, &tracks[i], 1};
    }
    return (ModelData){nodes,           &part,           &mesh,           .clips = clips,
                       .node_count = 2, .part_count = 1, .mesh_count = 1, .clip_count = 2};
}

static void expect_bend(const ModelData *model, Pose pose, float angle) {
    Vec3 expected = v3(0.25f * 2 + 0.75f * (1 + cosf(angle)), 5 + 0.75f * sinf(angle), 0);
    assert_v3_near(pose_points(test_arena(), model, pose).points[0], expected, 1e-5);
}

TEST(a_skinned_vertex_lands_where_trigonometry_puts_it) {
    ModelData model = arm_model(2, -1);
    expect_bend(&model, (Pose){0, 0.25f}, 0.5f);
    expect_bend(&model, (Pose){0, 7}, 2);
    expect_bend(&model, (Pose){0, -7}, 0);
    expect_bend(&model, (Pose){0, NAN}, 0);
    expect_bend(&model, (Pose){POSE_REST, 1}, 0);
    expect_bend(&model, (Pose){2, 1}, 0);
    expect_bend(&model, (Pose){0, 1, 1, 0.5f, 0.4f}, 0.6f * 2 + 0.4f * -0.5f);
    expect_bend(&model, (Pose){0, 1, POSE_REST, 0, 0.25f}, 1.5f);
    expect_bend(&model, (Pose){0, 1, 1, 1, 1}, -1);
}

static Vec4 random_value(Random *random, TrackTarget target, Vec4 near, float reach) {
    Vec4 value = near;
    for (int i = 0; i < 4; i++) value.raw[i] += random_between(random, -reach, reach);
    if (target == TRACK_SCALE) return glms_vec4_clamp(value, 0.7f, 1.3f);
    return target == TRACK_ROTATION ? glms_vec4_normalize(value) : value;
}

/* A tree of nodes, with two clips whose tracks are of every kind, and whose keys are near or far apart. */
static ModelData random_rig(Random *random, int node_count) {
    enum { KEYS = 4 };
    static const float TIMES[2][KEYS] = {{0, 0.3f, 0.6f, 1}, {0.1f, 0.2f, 0.7f, 0.9f}};
    ModelData model = {.nodes = ARENA_NEW(test_arena(), ModelNode, node_count),
                       .node_count = node_count,
                       .clips = ARENA_NEW(test_arena(), ModelClip, 2),
                       .clip_count = 2};
    for (int i = 0; i < node_count; i++)
        model.nodes[i] =
            (ModelNode){"", random_below(random, i + 1) - 1, {v3(0, 1, 0), quat_identity(), v3(1, 1, 1)}};
    for (int clip = 0; clip < 2; clip++) {
        Track *tracks = ARENA_NEW(test_arena(), Track, 3 * node_count);
        int count = 0;
        for (int i = 0; i < 3 * node_count; i++) {
            if (random_chance(random, 0.2f)) continue;
            TrackTarget target = (TrackTarget)(i % 3);
            Vec4 *values = ARENA_NEW(test_arena(), Vec4, 3 * KEYS),
                 near = random_value(random, target, v4(0, 0, 0, 0), 1);
            float reach = random_chance(random, 0.5f) ? 0.02f : 2;
            for (int key = 0; key < 3 * KEYS; key++) values[key] = random_value(random, target, near, reach);
            KeyInterpolation kind = (KeyInterpolation)max_i(random_below(random, 6) - 3, 0);
            tracks[count++] = (Track){i / 3, target, kind, KEYS, TIMES[random_chance(random, 0.2f)], values};
        }
        model.clips[clip] = (ModelClip){"clip", 0, 1, tracks, count};
    }
    return model;
}

static void assert_matrices_near(const Mat4 *a, const Mat4 *b, int count) {
    for (int i = 0; i < 4 * count; i++)
        assert_near(glms_vec4_distance(a[i / 4].col[i % 4], b[i / 4].col[i % 4]), 0, 2e-3);
}

TEST(the_vector_code_gives_the_matrices_of_the_plain) {
    Random random = random_stream(11, 0);
    for (int round = 0; round < 300; round++) {
        const int count = 1 + round % 13;
        const ModelData model = random_rig(&random, count);
        Pose pose = {round % 7 == 0 ? POSE_REST : 0, random_between(&random, -0.1f, 1.1f), 1};
        pose.outgoing_seconds = random_unit(&random);
        pose.outgoing_weight = random_between(&random, -0.3f, 1.1f);
        Transform *scratch = malloc(2 * (size_t)count * sizeof *scratch); /* so that ASan guards its end */
        Mat4 nodes[13], plain[13], skin[13];
        pose_node_matrices(&model, &pose, scratch, nodes);
        pose_node_matrices_plain(&model, &pose, scratch, plain);
        free(scratch);
        assert_matrices_near(nodes, plain, count);

        Joint joints[13];
        for (int i = 0; i < count; i++) joints[i] = (Joint){count - 1 - i, plain[i]};
        const ModelMesh mesh = {.joints = joints, .joint_count = count};
        pose_skin_matrices(&mesh, nodes, skin);
        pose_skin_matrices_plain(&mesh, nodes, plain);
        assert_matrices_near(skin, plain, count);
    }
}

TEST(a_blend_moves_and_scales_in_proportion) {
    Transform own = STILL, other = {v3(4, 0, 0), STILL.rotation, v3(1, 5, 1)};
    pose_blend(&own, &other, 1, 0.25f);
    assert_v3_near(apply(own, v3(0, 1, 0)), v3(1, 2, 0), 1e-6);
}

/* No clip points the forearm backwards, but a fade from 110 to -110 degrees does. */
TEST(the_bounds_hold_a_fade_that_swings_wider_than_either_clip) {
    ModelData model = arm_model(DEGREES(110), DEGREES(-110));
    Sphere bounds = pose_bounds(&model);
    Vec3 point = pose_points(test_arena(), &model, (Pose){0, 1, 1, 1, 0.5f}).points[0];
    assert_near(point.x, 0.5, 1e-4);
    assert_true(v3_distance(point, bounds.centre) <= bounds.radius);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_keys_are_found_at_any_time),
        cmocka_unit_test(rotations_turn_evenly_and_the_short_way_round),
        cmocka_unit_test(a_spline_follows_its_tangents),
        cmocka_unit_test(a_skinned_vertex_lands_where_trigonometry_puts_it),
        cmocka_unit_test(the_vector_code_gives_the_matrices_of_the_plain),
        cmocka_unit_test(a_blend_moves_and_scales_in_proportion),
        cmocka_unit_test(the_bounds_hold_a_fade_that_swings_wider_than_either_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
