/* Whatever of a boss can be harmed can be seen: rays from the eye are tried against the triangles that are
 * drawn. */
#include "chases.h"

#include "stage/stage.h"
#include "view/battle_parts.h"

#include <cglm/ray.h>

enum { MOST_MODELS = 16, TICKS_BETWEEN_LOOKS = 23, RAYS = 5 };

static Library *library;
static Battle *battle;

static int set_up(void **state) {
    static DataPath data;
    stage_open(state);
    data = desert_data(NULL);
    library = library_create(&data);
    Error error;
    Loader loader = {0};
    battle = battle_create((Loading){&loader, library}, &data, 1);
    for (BossKind kind = BOSS_NONE + 1; kind < BOSS_KIND_COUNT; kind++)
        bosses_load(&battle->bosses, (Loading){&loader, library}, kind);
    assert_ok(loader_finish(&loader, &error), error);
    return 0;
}

static int tear_down(void **state) {
    library_destroy(library);
    return stage_close(state);
}

/* A model that is ready to draw has let its vertices go, so they are read again. */
static const ModelData *triangles_of(const Model *model) {
    static struct {
        const Model *model;
        ModelData data;
    } known[MOST_MODELS];
    int i = 0;
    while (known[i].model && known[i].model != model) i++;
    Error error;
    if (!known[i].model)
        assert_ok(model_data_load(test_arena(), model->data.files[0], &known[i].data, &error), error);
    known[i].model = model;
    return &known[i].data;
}

static Vec3 posed(const ModelMesh *mesh, const Vertex *vertex, const Mat4 *nodes, int node) {
    if (mesh->joint_count == 0) return mat4_point(nodes[node], vertex->position);
    const Joint *joint = &mesh->joints[vertex->joints[0]]; /* each of these has one bone */
    return mat4_point(nodes[joint->node], mat4_point(joint->inverse_bind, vertex->position));
}

static bool crosses(Vec3 from, Vec3 to, const Vec3 corners[3]) {
    float along;
    return glm_ray_triangle(from.raw, v3_sub(to, from).raw, (float *)corners[0].raw, (float *)corners[1].raw,
                            (float *)corners[2].raw, &along) &&
           along < 1;
}

/* A bit for each ray that it stops. */
static int rays_stopped(const Visual *visual, Vec3 eye, const Vec3 ends[RAYS]) {
    Mat4 into_model = mat4_inverse(visual->transform), nodes[32];
    Vec3 from = mat4_point(into_model, eye), to[RAYS];
    int near = 0, stopped = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        to[ray] = mat4_point(into_model, ends[ray]);
        near |= (sphere_sweep(visual->model->bounds, from, to[ray]) != SWEEP_CLEAR) << ray;
    }
    const ModelData *data = triangles_of(visual->model);
    assert_true(data->node_count <= COUNT_OF(nodes));
    model_pose(visual->model, &visual->pose, nodes);
    for (const ModelPart *part = data->parts; part < data->parts + data->part_count && near; part++) {
        const ModelMesh *mesh = &data->meshes[part->mesh];
        for (int i = 0; i < mesh->index_count && part->lod <= 0; i += 3) {
            Vec3 corners[3];
            for (int k = 0; k < 3; k++)
                corners[k] = posed(mesh, &mesh->vertices[mesh->indices[i + k]], nodes, part->node);
            for (int ray = 0; ray < RAYS; ray++)
                if (near >> ray & 1 && crosses(from, to[ray], corners)) stopped |= 1 << ray;
        }
    }
    return stopped;
}

/* To the middle of its pod's face, and to four points half way to its rim. */
static int rays_that_reach(const Play *play, const Target *target) {
    const Visual *figure = battle->bosses.figure;
    assert_non_null(figure[target->index].model);
    Vec3 eye = play_eye(play), gaze = v3_unit(v3_sub(eye, target->shape.centre)), ends[RAYS];
    Vec3 right = v3_unit(v3_cross(gaze, UP)), up = v3_cross(right, gaze);
    float radius_m = target->shape.radius;
    ends[0] = v3_step(mat4_position(figure[target->index].transform), gaze, 0.6f * radius_m);
    for (int i = 1; i < RAYS; i++)
        ends[i] = v3_step(ends[0], i % 2 ? right : up, (i < 3 ? 0.5f : -0.5f) * radius_m);
    int stopped = 0, reached = 0;
    for (int slot = SLOT_HOUSING; slot < BOSS_SLOTS; slot++)
        if (figure[slot].model) stopped |= rays_stopped(&figure[slot], eye, ends);
    for (int i = 0; i < RAYS; i++) reached += !(stopped >> i & 1);
    return reached;
}

static void draw_boss(const Play *play) {
    static const Look look;
    static Moment moment;
    scene_begin(&stage.scene, TICK_SECONDS);
    stage.scene.camera = (Camera){play_eye(play), v3(0, 0, -1), DEGREES(60), 1, 1000};
    moment = (Moment){
        {&play->level, .look = &look}, &play->level, &play->rules, play->state, .turret = stage.scene.camera};
    battle_begin_level(battle);
    bosses_draw(battle, (Drawing){&moment, &stage.scene, &battle->effects, battle->flares});
}

/* A leg or a horn may sweep across a part, but is never there for two looks running. */
static void watch(Play *play) {
    Autopilot pilot = autopilot_create(SKILL_NORMAL, 1);
    pilot.denied_missiles = true;
    const Boss *boss = &play->state.boss;
    bool was_hidden[MAX_BOSS_PARTS] = {0};
    int looks = 0, plain = 0;
    while (!chase_is_over(play)) {
        play_ticks(play, autopilot_command(&pilot, &play->state, &play->level), 1);
        if (!boss_is_present(boss) || play->state.ticks % TICKS_BETWEEN_LOOKS != 0) continue;
        Targets targets;
        targets_list(&targets, &play->state, &play->level);
        draw_boss(play);
        for (const Target *target = targets.items; target < targets.items + targets.count; target++) {
            if (target->kind != TARGET_PART) continue;
            bool harmable =
                target->missiles_only || (target->vulnerable && boss->parts[target->index].open == 1);
            int reached = harmable ? rays_that_reach(play, target) : RAYS;
            CHECK(reached > 0 || !was_hidden[target->index],
                  "part %d of the %s is hidden, %g s into its fight", target->index, BOSS_NAMES[boss->kind],
                  boss->age_seconds);
            was_hidden[target->index] = reached == 0;
            looks += harmable;
            plain += harmable && reached > RAYS / 2;
        }
    }
    CHECK(looks > 15 && plain > 0.9f * looks, "the %s's are plain in %d looks of %d", BOSS_NAMES[boss->kind],
          plain, looks);
}

TEST(in_arcade_from_the_tank_and_from_the_air) {
    for (int number = 4; number <= 12; number += 4)
        for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
            Play *play = play_begin(shipped_rules(), empty_region(),
                                    (LevelDesc){number, vehicle, .upgrades = upgrades_standard(number)});
            play->state.kills = play->level.quota - state_kept_for_boss(&play->state, &play->level);
            watch(play);
        }
}

/* The rival has no pods: what is shot at is all of her. */
TEST(in_a_chase) {
    for (BossKind kind = BOSS_SCORPION; kind <= BOSS_WARDEN; kind++)
        watch(play_stage_from(chase_stage(kind, chase_is_flown(kind), ""), (LevelDesc){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_arcade_from_the_tank_and_from_the_air),
        cmocka_unit_test(in_a_chase),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
