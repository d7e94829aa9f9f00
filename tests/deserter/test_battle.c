/* The machines, the bosses and their effects, drawn alone on black. */
#include "desert.h"

#include "stage/stage.h"
#include "view/battle.h"
#include "view/machine_looks.h"

#define FRAME_SECONDS (1.f / TICKS_PER_SECOND)
enum { FAR_M = 100 };

static Library *library;
static Battle *battle;
static struct {
    float shake;
    float flashes;
} settings;

static void load_level(const Level *level) {
    Error error;
    Loader loader = {0};
    battle_load_level(battle, (Loading){&loader, library}, level);
    assert_ok(loader_finish(&loader, &error), error);
}

static int set_up(void **state) {
    static DataPath data;
    stage_open(state);
    data = desert_data(NULL);
    library = library_create(&data);
    Error error;
    Loader loader = {0};
    battle = battle_create((Loading){&loader, library}, &data, 1);
    assert_ok(loader_finish(&loader, &error), error);
    static Level with_every_machine = {.story.encounter_count = MACHINE_KIND_COUNT};
    for (MachineKind kind = 0; kind < MACHINE_KIND_COUNT; kind++)
        with_every_machine.story.encounters[kind].machine = kind;
    load_level(&with_every_machine);
    return 0;
}

static int tear_down(void **state) {
    library_destroy(library);
    return stage_close(state);
}

static int reset(void **state) {
    battle_begin_level(battle);
    settings.shake = settings.flashes = 1;
    return stage_reset(state);
}

/* Fills the scene for a camera that looks at `target` from the player's side. */
static void compose_from(const Play *play, Vec3 target, float distance_m, float fov) {
    static const Look look;
    static Moment moment;
    Vec3 forward = v3_unit(v3_sub(target, play_eye(play)));
    scene_begin(&stage.scene, FRAME_SECONDS);
    stage.scene.atmosphere.ambient_above = stage.scene.atmosphere.ambient_below = WHITE;
    stage.scene.camera = (Camera){v3_step(target, forward, -distance_m), forward, fov, 1, 1000};
    moment = (Moment){{&play->level, .look = &look, .shake = settings.shake, .flashes = settings.flashes},
                      &play->level,
                      &play->rules,
                      play->state,
                      .seconds = FRAME_SECONDS,
                      .aim = forward};
    moment.turret = (Camera){v3_step(target, forward, -2 * FAR_M), forward}; /* out of the picture */
    battle_draw(battle, &(Desert){0}, &moment, &stage.scene);
}

/* Its pixels are as large as those of a whole 720-line picture. */
static void compose(const Play *play, Vec3 target) { compose_from(play, target, FAR_M, DEGREES(11)); }

static Image picture_of(const Play *play, Vec3 target) {
    compose(play, target);
    return draw();
}

static bool is_anything(Vec3 colour) { return colour.x + colour.y + colour.z > 0.15f; }
static bool is_hostile_pink(Vec3 colour) { return colour.x > 0.6f && colour.z > colour.y + 0.15f; }
static bool is_white_hot(Vec3 colour) { return colour.x > 0.9f && colour.y > 0.5f; }

/* Those within so many metres of the target. */
static int count_pixels(Image picture, float within_m, bool (*test)(Vec3)) {
    float pixels_a_metre = picture.height / (2 * FAR_M * tanf(stage.scene.camera.fov / 2));
    Vec2 middle = v2(picture.width / 2.f, picture.height / 2.f);
    int count = 0;
    EACH_PIXEL(picture, 1)
    count += v2_distance(v2(x, y), middle) < within_m * pixels_a_metre && test(pixel(picture, x, y));
    return count;
}

static Play *range(void) { return firing_range(shipped_rules(), empty_region()); }

static Sphere put_machine(Play *play, MachineKind kind) {
    Machine *machine = put_crawler(play, 0, v2(0, -FAR_M));
    machine->kind = kind;
    machine->armour = rules_for_machine(&play->rules, kind)->armour;
    return machine_body(machine, &play->rules);
}

TEST(every_machine_is_seen_where_it_can_be_hit_and_turns_pink_only_when_it_warns) {
    Play *play = range();
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT; kind++) {
        Sphere body = put_machine(play, kind);
        Image calm = picture_of(play, body.centre);
        int seen = count_pixels(calm, body.radius, is_anything);
        CHECK(seen > 30 * body.radius * body.radius, "%s covers %d pixels", MACHINE_NAMES[kind], seen);
        assert_int_equal(count_pixels(calm, 9, is_hostile_pink), 0);
        bool shows_warnings = MACHINE_TRAITS[kind].fires != FIRES_NOTHING || kind == MACHINE_CRAWLER;
        if (!shows_warnings) continue;
        play->state.machines[0].weapon.warning = 0.5f;
        CHECK(count_pixels(picture_of(play, body.centre), 9, is_hostile_pink) > 40, "%s gives no warning",
              MACHINE_NAMES[kind]);
    }
}

static float grey_of(Vec3 colour) { return v3_dot(colour, v3(0.3f, 0.59f, 0.11f)); }

/* How much of the picture is a quarter of white lighter or darker than the backdrop, over the area of what
 * can be hit. Its pixels are those of a 720-line picture at half scale, and haze has taken a tenth of its
 * colour. */
static float contrast_of(const Play *play, Sphere body, float distance_m, Vec3 backdrop, float light) {
    const float fov = DEGREES(65), focal_pixels = 180 / tanf(fov / 2);
    compose_from(play, body.centre, distance_m, fov);
    stage.scene.camera.fov = 2 * atanf(stage.screen.desc.height / 2.f / focal_pixels);
    stage.scene.atmosphere = (Atmosphere){.ambient_above = v3_scale(WHITE, light),
                                          .ambient_below = v3_scale(WHITE, light),
                                          .haze_colour = backdrop,
                                          .haze_end_m = 10 * distance_m};
    Image picture = draw();
    int count = 0;
    EACH_PIXEL(picture, 1) count += fabsf(grey_of(pixel(picture, x, y)) - grey_of(backdrop)) > 0.25f;
    return count / (PI * powf(body.radius * focal_pixels / distance_m, 2));
}

TEST(every_machine_stands_out_from_every_backdrop_at_half_scale) {
    static const struct {
        const char *name;
        Vec3 colour;
        float light;
    } BACKDROPS[] = {{"sand", {{0.87f, 0.66f, 0.47f}}, 1},
                     {"a red cliff", {{0.62f, 0.27f, 0.2f}}, 0.8f},
                     {"salt", {{0.95f, 0.93f, 0.88f}}, 1.2f},
                     {"the night", {{0.12f, 0.2f, 0.32f}}, 0.35f},
                     {"a tunnel", {{0.04f, 0.03f, 0.04f}}, 0.15f}};
    Play *play = range();
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT; kind++) {
        Sphere body = put_machine(play, kind);
        /* As far off as it is usually met. */
        float distance_m = machine_chases(kind) && kind != MACHINE_STRIDER ? 28 : 80;
        for (int i = 0; i < COUNT_OF(BACKDROPS); i++) {
            float contrast = contrast_of(play, body, distance_m, BACKDROPS[i].colour, BACKDROPS[i].light);
            CHECK(contrast > 0.28f, "against %s, the %s has a contrast of %.2f", BACKDROPS[i].name,
                  MACHINE_NAMES[kind], contrast);
        }
    }
}

static Vec3 colour_of_what_shows(Image picture) {
    Vec3 sum = v3(0, 0, 0);
    int count = 0;
    EACH_PIXEL(picture, 1) {
        sum = v3_add(sum, pixel(picture, x, y));
        count += v3_length(pixel(picture, x, y)) > 0;
    }
    return v3_scale(sum, 1.0f / count);
}

TEST(a_machine_that_is_behind_another_is_paler_and_neither_is_blurred) {
    Play *play = range();
    const Vec3 middle = put_machine(play, MACHINE_RAIDER).centre;
    const Vec3 away = v3_unit(v3_sub(middle, play_eye(play)));
    Machine *near = &play->state.machines[0], *far = near + 1;
    *far = *near;
    far->id++;
    far->position = v3_step(far->position, away, 5);
    float greys[2];
    for (int hidden = 0; hidden < 2; hidden++) {
        near->position.x += hidden ? 12 : -12;
        compose_from(play, middle, 15, DEGREES(20));
        /* The far one is drawn alone, as it was composed. */
        for (Visual *part = stage.scene.visuals; part < stage.scene.visuals + stage.scene.visual_count;
             part++) {
            if (part->id < ID_MACHINES) continue;
            assert_true(part->crisp);
            part->only_shadow = (part->id - ID_MACHINES) / MACHINE_MODELS == (uint32_t)near->id;
        }
        stage.scene.sprite_count = 0;
        greys[hidden] = grey_of(colour_of_what_shows(draw()));
    }
    CHECK(greys[1] > greys[0] + 0.12f, "its grey is %.2f alone, and %.2f behind", greys[0], greys[1]);
}

static bool is_glowing(Vec3 colour) { return colour.x > 0.75f && colour.x > colour.z + 0.3f; }

static Image portrait_of(Visual visual) {
    const Sphere bounds = sphere_transform(visual.model->bounds, visual.transform);
    stage.scene.camera.position = v3_step(bounds.centre, stage.scene.camera.forward, -10 * bounds.radius);
    stage.scene.visual_count = stage.scene.sprite_count = stage.scene.light_count = 0;
    stage.scene.particles = NULL;
    scene_add(&stage.scene, &visual);
    return draw();
}

TEST(a_bike_or_a_wasp_that_dies_loses_its_lights_and_comes_to_pieces) {
    static const MachineKind KINDS[] = {MACHINE_RAIDER, MACHINE_WASP};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        battle_begin_level(battle);
        Play *play = range();
        const Vec3 middle = put_machine(play, KINDS[i]).centre;
        compose(play, middle);
        const Visual *alive = stage.scene.visuals;
        while (alive->id < ID_MACHINES) alive++;
        const Model *model = alive->model;
        assert_true(count_pixels(portrait_of(*alive), FAR_M, is_glowing) > 5);

        battle_observe(battle, &play->level, &play->state,
                       &(Event){EVENT_MACHINE_DESTROYED, middle, .machine = KINDS[i]});
        play->state.machines[0] = (Machine){0};
        for (int frame = 0; frame < TICKS_PER_SECOND / 3; frame++) compose(play, middle);
        const Visual *wreck = stage.scene.visuals;
        while (wreck->model != model) wreck++;
        assert_false(wreck->crisp);
        assert_int_equal(wreck->pose.clip, model_find_clip(&model->data, "wreck"));
        const Image picture = portrait_of(*wreck);
        assert_true(count_pixels(picture, FAR_M, is_anything) > 50);
        assert_int_equal(count_pixels(picture, FAR_M, is_glowing), 0);
    }
}

TEST(a_far_shell_is_ringed_in_pink) {
    Play *play = range();
    Vec3 place = v3_add(play_eye(play), v3(0, 20, -FAR_M));
    play->state.shells[0] =
        (Shell){.id = 1, .position = place, .velocity = v3(0, 0, 20), .flight_seconds = 3};
    assert_true(count_pixels(picture_of(play, place), 5, is_hostile_pink) > 40);
}

TEST(a_heavy_shell_has_no_bright_eye_and_a_blow_is_not_drawn) {
    Play *play = range();
    Vec3 place = v3_add(play_eye(play), v3(0, 20, -FAR_M));
    Shell *shell = &play->state.shells[0];
    *shell = (Shell){
        .id = 1, .position = place, .velocity = v3(0, 0, 20), .flight_seconds = 3, .kind = SHELL_BLOW};
    assert_int_equal(count_pixels(picture_of(play, place), 5, is_anything), 0);
    shell->kind = SHELL_HEAVY;
    Image heavy = picture_of(play, place);
    assert_true(count_pixels(heavy, 5, is_hostile_pink) > 40);
    shell->kind = SHELL_PLAIN;
    assert_true(count_pixels(picture_of(play, place), 1, is_white_hot) >
                count_pixels(heavy, 1, is_white_hot));
}

TEST(a_missile_leaves_an_unbroken_trail) {
    Play *play = range();
    Vec3 place = v3_add(play_eye(play), v3(0, 20, -FAR_M));
    for (int frame = 0; frame < 12; frame++) {
        play->state.missiles[0] = (Missile){1, .position = v3_add(place, v3(2.f * frame - 16, 0, 0))};
        compose(play, place);
    }
    Image picture = draw();
    for (int x = picture.width / 4; x < picture.width * 2 / 3; x++)
        assert_true(is_anything(pixel(picture, x, picture.height / 2)));
}

TEST(every_hit_and_kill_shows_in_the_very_next_frame) {
    static const EventKind KINDS[] = {EVENT_HIT_SAND,
                                      EVENT_HIT_ROCK,
                                      EVENT_HIT_ARMOUR,
                                      EVENT_HIT_SHIELD,
                                      EVENT_HIT_PLATING,
                                      EVENT_HIT_WEAK_POINT,
                                      EVENT_DRONE_DESTROYED,
                                      EVENT_MACHINE_DESTROYED,
                                      EVENT_SHELL_DESTROYED,
                                      EVENT_PART_DESTROYED,
                                      EVENT_BLAST};
    Play *play = range();
    Vec3 place = v3_add(play_eye(play), v3(0, 8, -FAR_M));
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        battle_begin_level(battle);
        assert_int_equal(count_pixels(picture_of(play, place), 6, is_anything), 0);
        battle_observe(battle, &play->level, &play->state,
                       &(Event){KINDS[i], place, v3(0, 0, -1), MACHINE_MORTAR, .count = 24});
        CHECK(count_pixels(picture_of(play, place), 6, is_anything) > 15, "event %d shows nothing", KINDS[i]);
    }
}

TEST(shake_and_flashes_obey_their_settings) {
    Play *play = range();
    Vec3 place = put_machine(play, MACHINE_CRAWLER).centre, steady = v3_unit(v3_sub(place, play_eye(play)));
    for (int on = 0; on < 2; on++) {
        battle_begin_level(battle);
        settings.shake = settings.flashes = on;
        compose(play, place);
        battle_observe(battle, &play->level, &play->state, &(Event){EVENT_PLAYER_HIT});
        battle_observe(battle, &play->level, &play->state, &(Event){EVENT_FIRED});
        battle_observe(battle, &play->level, &play->state,
                       &(Event){EVENT_MACHINE_DESTROYED, place, .machine = MACHINE_CRAWLER});
        compose(play, place);
        compose(play, place);
        assert_int_equal(v3_distance(stage.scene.camera.forward, steady) > 0, on);
        assert_int_equal(stage.scene.light_count, 2 * on);
    }
}

static int count_visuals(uint32_t first_id, uint32_t end_id) {
    int count = 0;
    for (int i = 0; i < stage.scene.visual_count; i++)
        count += stage.scene.visuals[i].id >= first_id && stage.scene.visuals[i].id < end_id;
    return count;
}

/* Motion blur needs each thing to have a place, and an id of its own. */
static void check_visuals(void) {
    const Visual *visuals = stage.scene.visuals;
    for (int i = 0; i < stage.scene.visual_count; i++) {
        assert_true(isfinite(v3_length(mat4_point(visuals[i].transform, v3(1, 1, 1)))));
        for (int j = 0; j < i; j++) assert_true(visuals[i].id != visuals[j].id);
    }
}

static void check_open_against_shut(const Play *play, int part) {
    static Play still;
    still = *play;
    memset(still.state.shells, 0, sizeof still.state.shells);
    memset(still.state.machines, 0, sizeof still.state.machines);
    memset(still.state.shots, 0, sizeof still.state.shots);
    BossPart *shown = &still.state.boss.parts[part];
    shown->weapon.warning = 0;
    int hot[2];
    for (int open = 0; open < 2; open++) {
        battle_begin_level(battle);
        shown->open = open;
        hot[open] = count_pixels(picture_of(&still, shown->position), 2.4f, is_white_hot);
    }
    CHECK(hot[1] > hot[0] + 100, "%d hot pixels open, and %d shut", hot[1], hot[0]);
}

/* The best autopilot wins the level, while the battle looks on from the boss's arrival. */
static void watch_fight(Play *play) {
    Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
    const Boss *boss = &play->state.boss;
    int core = BOSS_INFO[play->level.boss].part_count - 1;
    bool compared = false;
    load_level(&play->level);
    while (boss->phase != BOSS_DESTROYED) {
        assert_int_equal(play->state.outcome, OUTCOME_RUNNING);
        State before = play->state;
        play_ticks(play, autopilot_command(&pilot, &play->state, &play->level), 1);
        if (boss->phase == BOSS_AWAITED) continue;
        for (int i = 0; i < play->events.count; i++)
            battle_observe(battle, &play->level, &before, &play->events.items[i]);
        if (!compared && boss->parts[core].open == 1 && !boss->parts[core].hidden) {
            check_open_against_shut(play, core);
            compared = true;
        }
        if (play->state.ticks % 8 != 0 && boss->parts[core].open == 0) continue;
        compose(play, boss->pieces[0].position);
        check_visuals();
    }
    assert_true(compared);
}

TEST(each_boss_opens_unmistakably_and_dies_slowly_into_wreckage) {
    for (int number = 4; number <= 12; number += 4) {
        battle_begin_level(battle);
        Play *play = play_begin(shipped_rules(), empty_region(),
                                (LevelDesc){number, .upgrades = upgrades_standard(number)});
        watch_fight(play);
        Vec3 middle = play->state.boss.pieces[0].position;
        for (int frame = 0; frame < (BOSS_FUSE_SECONDS + 0.1f) * TICKS_PER_SECOND; frame++) {
            if (frame < (BOSS_FUSE_SECONDS - 0.1f) * TICKS_PER_SECOND)
                assert_true(count_visuals(ID_BOSS, ID_WRECKAGE) >= 5);
            compose(play, middle);
        }
        assert_int_equal(count_visuals(ID_BOSS, ID_WRECKAGE), 0);
        assert_true(count_visuals(ID_WRECKAGE, ID_SHELLS) >= 15);

        /* A replay that jumps to after its death shows neither. */
        battle_begin_level(battle);
        compose(play, middle);
        assert_int_equal(count_visuals(ID_BOSS, ID_SHELLS), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_machine_is_seen_where_it_can_be_hit_and_turns_pink_only_when_it_warns,
                               reset),
        cmocka_unit_test_setup(every_machine_stands_out_from_every_backdrop_at_half_scale, reset),
        cmocka_unit_test_setup(a_far_shell_is_ringed_in_pink, reset),
        cmocka_unit_test_setup(a_heavy_shell_has_no_bright_eye_and_a_blow_is_not_drawn, reset),
        cmocka_unit_test_setup(a_missile_leaves_an_unbroken_trail, reset),
        cmocka_unit_test_setup(every_hit_and_kill_shows_in_the_very_next_frame, reset),
        cmocka_unit_test_setup(shake_and_flashes_obey_their_settings, reset),
        cmocka_unit_test_setup(each_boss_opens_unmistakably_and_dies_slowly_into_wreckage, reset),
        cmocka_unit_test_setup(a_machine_that_is_behind_another_is_paler_and_neither_is_blurred, reset),
        cmocka_unit_test_setup(a_bike_or_a_wasp_that_dies_loses_its_lights_and_comes_to_pieces, reset),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
