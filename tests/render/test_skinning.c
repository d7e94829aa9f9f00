/* An arm of four bones, each 1 m long, that stands along y and bends about z, so that plain trigonometry
 * says where every vertex belongs. */
#include "stage/stage.h"

enum { BONES = 4, ROWS = 13, CURL = 0, WAVE = 1 };
static const Vec3 BASE = {{-0.3f, -2, 0}};
/* Each joint's angle at the end of each clip. They start from 0, and take a second. */
static const float CLIP_ANGLES[2][BONES] = {{0.2f, 0.5f, 0.6f, 0.4f}, {-0.7f, 0.3f, -0.8f, 0.9f}};

static float joint_angle(Pose pose, int bone) {
    float incoming = pose.clip == POSE_REST ? 0 : CLIP_ANGLES[pose.clip][bone] * pose.seconds;
    return lerp(incoming, CLIP_ANGLES[pose.outgoing_clip][bone] * pose.outgoing_seconds,
                pose.outgoing_weight);
}

static Vec3 turned(Vec3 a, float angle) {
    return v3(a.x * cosf(angle) - a.y * sinf(angle), a.x * sinf(angle) + a.y * cosf(angle), a.z);
}

/* Where one bone takes a point of the arm at rest: about its own joint, then about each one below. */
static Vec3 carried(Vec3 point, Pose pose, int bone) {
    for (; bone >= 0; bone--)
        point = v3_add(v3(0, bone, 0), turned(v3_sub(point, v3(0, bone, 0)), joint_angle(pose, bone)));
    return point;
}

static Vec3 skinned(const Vertex *vertex, Vec3 point, Pose pose) {
    Vec3 sum = BLACK;
    for (int i = 0; i < 4; i++)
        sum = v3_step(sum, carried(point, pose, vertex->joints[i]), vertex->weights[i]);
    return sum;
}

/* A strip whose every vertex hangs on all four bones, listed in an order that changes from row to row. */
static ModelMesh arm_mesh(void) {
    ModelMesh mesh = grid_mesh(2, ROWS);
    for (int i = 0; i < mesh.vertex_count; i++) {
        int row = i / 2;
        Vertex *vertex = &mesh.vertices[i];
        *vertex = (Vertex){v3(i % 2 ? 0.3f : -0.3f, row / 3.0f, 0), GREEN, v4(1, 0, 0, 1)};
        float sum = 0;
        for (int slot = 0; slot < 4; slot++) {
            vertex->joints[slot] = (uint8_t)((slot + row) % BONES);
            vertex->weights[slot] = expf(-1.5f * fabsf(vertex->position.y - vertex->joints[slot] - 0.5f));
            sum += vertex->weights[slot];
        }
        for (int slot = 0; slot < 4; slot++) vertex->weights[slot] /= sum;
    }
    return mesh;
}

static ModelClip clip_of(int clip) {
    static const float TIMES[] = {0, 1};
    Track *tracks = ARENA_NEW(test_arena(), Track, BONES);
    for (int bone = 0; bone < BONES; bone++) {
        float half = CLIP_ANGLES[clip][bone] / 2;
        const Vec4 keys[] = {v4(0, 0, 0, 1), v4(0, 0, sinf(half), cosf(half))};
        tracks[bone] =
            (Track){bone, TRACK_ROTATION, KEYS_LINEAR, 2, TIMES, arena_copy(test_arena(), keys, sizeof keys)};
    }
    return (ModelClip){clip == CURL ? "curl" : "wave", 0, 1, tracks, BONES};
}

/* The skeleton, with a skinned mesh on it or a rigid one on its last bone. */
static const Model *rigged(ModelMesh mesh, bool skin, Material material) {
    static const char *const NAMES[] = {"shoulder", "elbow", "wrist", "finger"};
    Arena *arena = test_arena();
    ModelData data = model_of(mesh, material)->data;
    data.nodes = ARENA_NEW(arena, ModelNode, BONES);
    mesh.joints = ARENA_NEW(arena, Joint, BONES);
    for (int bone = 0; bone < BONES; bone++) {
        data.nodes[bone] =
            (ModelNode){NAMES[bone], bone - 1, {v3(0, bone > 0, 0), quat_identity(), WHITE}, true};
        mesh.joints[bone] = (Joint){bone, mat4_translation(v3(0, -bone, 0))};
    }
    mesh.joint_count = skin ? BONES : 0;
    data.node_count = data.joint_count = BONES;
    data.meshes = arena_copy(arena, &mesh, sizeof mesh);
    data.parts = arena_copy(arena, &(ModelPart){BONES - 1, 0, MODEL_EVERY_LOD}, sizeof(ModelPart));
    data.clips = arena_copy(arena, (ModelClip[]){clip_of(CURL), clip_of(WAVE)}, 2 * sizeof(ModelClip));
    data.clip_count = 2;
    return library_add_model(stage.library, &data);
}

static Visual *add_arm(Pose pose, Material material) {
    Visual *arm = add_visual(rigged(arm_mesh(), true, material), placed(BASE, 1));
    arm->pose = pose;
    return arm;
}

/* A rigid mesh in the shape that the arm should take. */
static const Model *statue(Pose pose, Material material) {
    ModelMesh mesh = arm_mesh();
    for (Vertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count; vertex++) {
        Vec3 position = skinned(vertex, vertex->position, pose);
        vertex->normal =
            v3_unit(v3_sub(skinned(vertex, v3_add(vertex->position, vertex->normal), pose), position));
        vertex->position = position;
    }
    return model_of(mesh, material);
}

static void check_against_statue(Pose pose, Material material) {
    Visual *arm = add_arm(pose, material);
    Image posed = draw();
    arm->pose = (Pose){POSE_REST};
    assert_true(pixels_differing(draw(), posed, 8) > 300);
    arm->model = statue(pose, material);
    assert_in_range(pixels_differing(draw(), posed, 2), 0, 3);
    stage.scene.visual_count--;
}

TEST(vertices_and_normals_land_where_four_weighted_bones_put_them) {
    add_light(light_directional(v3(-0.3f, -1, 0)))->ambient = 0.3f;
    check_against_statue((Pose){CURL, 1}, matt(WHITE));
    check_against_statue((Pose){WAVE, 0.65f}, matt(WHITE));
}

TEST(a_cross_fade_blends_the_joints_angles) {
    check_against_statue((Pose){WAVE, 0.9f, CURL, 0.7f, 0.25f}, unlit(WHITE));
    check_against_statue((Pose){POSE_REST, 0, CURL, 1, 0.6f}, unlit(WHITE));
}

TEST(the_shadow_is_posed_too) {
    look_from(v3(0, 0, -2), v3(0, 0, -7)); /* with its back to the arm */
    add_visual(model_of(quad_mesh(), matt(WHITE)), placed(v3(0, 0, -7), 6));
    add_light(light_directional(v3(0, 0, -1)))->casts_shadows = true;
    stage.scene.shadow_focus.near.radius = 10;
    check_against_statue((Pose){CURL, 1}, unlit(WHITE));
}

TEST(arms_that_share_a_model_keep_their_own_poses) {
    const Pose poses[] = {{CURL, 0.5f}, {WAVE, 1}};
    Visual *first = add_arm(poses[0], unlit(WHITE)),
           *second = add_visual(first->model, placed(v3(0.5f, -2, -1), 1));
    second->pose = poses[1];
    Image posed = draw();
    first->model = statue(poses[0], unlit(WHITE));
    second->model = statue(poses[1], unlit(WHITE));
    assert_in_range(pixels_differing(draw(), posed, 2), 0, 3);
}

/* The middle of one row of the arm's vertices, in the world. */
static Vec3 spine(int row, Pose pose) {
    return v3_add(BASE, skinned(&arm_mesh().vertices[2 * row], v3(0, row / 3.0f, 0), pose));
}

TEST(velocity_follows_the_skin) {
    const Pose steps[][2] = {
        {{CURL, 0.5f}, {CURL, 0.56f}}, {{POSE_REST}, {CURL, 0.06f}}, {{CURL, 0.06f}, {POSE_REST}}};
    stage_resize(320, 240);
    stage.scene.seconds = 1.0f / 120;
    stage.options.debug_view = DEBUG_VELOCITY;
    stage.options.detail = QUALITY_HIGH;
    Visual *arm = add_arm(steps[0][0], unlit(WHITE));
    arm->id = 1;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        arm->pose = steps[i][0];
        renderer_skip(stage.renderer, &stage.scene, &stage.options);
        arm->pose = steps[i][1];
        Image view = draw();
        for (int row = 1; row < ROWS - 1; row++) {
            Vec3 now = spine(row, steps[i][1]);
            Vec2 moved = v2_sub(pixel_of(now), pixel_of(spine(row, steps[i][0])));
            assert_near(v2_distance(streak_at(view, now), moved), 0, 0.4f);
        }
    }
}

TEST(a_swinging_arm_blurs_at_its_tip_and_not_at_its_root) {
    stage_resize(320, 240);
    stage.options.motion_blur = 1;
    Visual *arm = add_arm((Pose){CURL, 0}, unlit(WHITE));
    arm->id = 1;
    renderer_skip(stage.renderer, &stage.scene, &stage.options);
    arm->pose.seconds = 0.17f;
    Image picture = draw();
    assert_true(colour_at(picture, v3_add(spine(11, arm->pose), v3(0.38f, 0, 0))).x > 0.1f);
    assert_near(colour_at(picture, v3_add(spine(1, arm->pose), v3(0.38f, 0, 0))).x, 0, 0);
}

static void check_marker(Vec3 at) {
    Patch marker = patch_of(draw(), RED);
    assert_true(marker.area > 20);
    assert_near(v2_distance(marker.centre, pixel_of(at)), 0, 0.5f);
}

TEST(an_attachment_follows_its_bone) {
    Visual *arm = add_arm((Pose){WAVE, 0.8f, CURL, 1, 0.4f}, unlit(WHITE));
    Mat4 wrist = mat4_mul(arm->transform, model_attachment(arm->model, &arm->pose, "wrist"));
    add_visual(model_of(quad_mesh(), unlit(RED)), mat4_mul(wrist, placed(v3(1, 0, 0.1f), 0.2f)));
    check_marker(v3_add(BASE, carried(v3(1, 2, 0.1f), arm->pose, 2)));
}

TEST(a_rigid_part_moves_with_the_same_clips) {
    ModelMesh card = quad_mesh();
    for (int i = 0; i < 4; i++) card.vertices[i].position = v3_step(GREEN, card.vertices[i].position, 0.2f);
    Visual *machine = add_visual(rigged(card, false, unlit(RED)), placed(BASE, 1));
    machine->pose = model_loop(machine->model, "curl", 2.75f);
    check_marker(v3_add(BASE, carried(v3(0, 4, 0), (Pose){CURL, 0.75f}, 3)));
}

TEST(the_bones_view_draws_each_bone_from_joint_to_joint) {
    const Vec3 yellow = v3(1, 0.95f, 0.2f);
    stage_resize(320, 240);
    stage.options.debug_view = DEBUG_BONES;
    Visual *arm = add_arm((Pose){POSE_REST}, unlit(BLUE));
    assert_near(patch_of(draw(), yellow).size.y, pixel_of(BASE).y - pixel_of(v3(0, 1, 0)).y, 2);
    arm->pose = (Pose){WAVE, 1};
    Image picture = draw();
    for (int bone = 0; bone + 1 < BONES; bone++) {
        Vec2 at = pixel_of(v3_add(BASE, carried(v3(0, bone + 0.9f, 0), arm->pose, bone)));
        int near = 0;
        for (int i = 0; i < 9; i++)
            near += levels_apart(pixel(picture, (int)at.x + i % 3 - 1, (int)at.y + i / 3 - 1), yellow) < 2;
        assert_true(near > 0);
    }
}

TEST(only_what_some_pass_draws_is_posed) {
    Visual *arm = add_arm((Pose){CURL, 1}, unlit(WHITE));
    draw();
    assert_int_equal(stage.stats.objects_posed, 1);
    arm->transform = placed(v3(0, 0, 30), 1);
    draw();
    assert_int_equal(stage.stats.objects_posed, 0);
    assert_int_equal(stage.stats.draw_calls, 0);
    add_light(light_directional(v3(0, 0, -1)))->casts_shadows = true;
    stage.scene.shadow_focus.near.radius = 10;
    draw();
    assert_int_equal(stage.stats.objects_posed, 1);
    assert_int_equal(stage.stats.draw_calls, 1);
}

TEST(an_arm_that_swings_into_view_is_not_culled) {
    stage.scene.camera.fov = DEGREES(4);
    for (int clip = CURL; clip <= WAVE; clip++) {
        Vec3 tip = spine(ROWS - 2, add_arm((Pose){clip, 1}, unlit(WHITE))->pose);
        look_from(v3_add(tip, v3(0, 0, 5)), tip);
        assert_colour(pixel(draw(), 80, 60), WHITE, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(vertices_and_normals_land_where_four_weighted_bones_put_them),
        STAGED(a_cross_fade_blends_the_joints_angles),
        STAGED(the_shadow_is_posed_too),
        STAGED(arms_that_share_a_model_keep_their_own_poses),
        STAGED(velocity_follows_the_skin),
        STAGED(a_swinging_arm_blurs_at_its_tip_and_not_at_its_root),
        STAGED(an_attachment_follows_its_bone),
        STAGED(a_rigid_part_moves_with_the_same_clips),
        STAGED(the_bones_view_draws_each_bone_from_joint_to_joint),
        STAGED(only_what_some_pass_draws_is_posed),
        STAGED(an_arm_that_swings_into_view_is_not_culled),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
