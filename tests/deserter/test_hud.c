/* What the HUD adds to the picture, found by drawing it alone over made-up moments. */
#include "stages.h"
#include "watch.h"

#include "menus/replay_bar.h"
#include "view/hud.h"

/* The canvas is 960 by 720, so a pixel is two of its units. */
enum { WIDTH = 480, HEIGHT = 360, VISIBLY = 24 };
enum {
    CALM,
    HURT,
    HURT_WITHOUT_FLASHES,
    AT_LEFT,
    AT_RIGHT,
    WARNED,
    WATCHING,
    AHEAD,
    BEHIND,
    BARE,
    UNLOCKED,
    LOCKED,
    HIT_ASIDE,
    BLOW_SOON,
    BLOW_NOW,
    BEFORE_BOSS,
    IN_STAGE,
    ON_RADIO,
    THING_AWAKE,
    LAGGING,
    PICTURES
};

static Image pictures[PICTURES];

static void make_up_arms(int picture, Hud *hud, Moment *moment) {
    State *state = &moment->state;
    /* Its body is at (720, 360) on the canvas. */
    Vec3 body = v3_step(moment->turret.position, camera_ray(&moment->turret, 4.f / 3, v2(0.75f, 0.5f)), 60);
    state->machines[0] = (Machine){MACHINE_CRAWLER,
                                   1,
                                   PHASE_ACTIVE,
                                   .risen = 1,
                                   .armour = moment->rules->crawler.armour,
                                   .position = v3_sub(body, v3(0, moment->rules->crawler.height_m, 0))};
    if (picture == LOCKED) state->gunners[0].rack = (Rack){2, true, {1}, 1};
    if (picture == HIT_ASIDE) {
        hud_observe(hud, &(Event){EVENT_HIT_ARMOUR, body, .machine = MACHINE_CRAWLER});
        moment->input.time.seconds = 0;
    }
    if (picture == BLOW_SOON || picture == BLOW_NOW)
        state->shells[0] =
            (Shell){2, .flight_seconds = picture == BLOW_NOW ? 0.3f : 1, .kind = SHELL_BLOW, .side = -1};
    static Level level;
    level = *moment->level;
    level.boss = BOSS_SCORPION;
    level.quota = 3 * state_kept_for_boss(state, &level);
    if (picture == BEFORE_BOSS) moment->level = &level;
}

/* Just beyond a gate, with a thing 60 m ahead and to the right. */
static void make_up_stage(int picture, Moment *moment) {
    static Play *play;
    static const RunCard BEST = {.best = {{5000, 900}}};
    if (!play)
        play = play_stage_from(
            whole_stage(
                STAGE_HEAD ROAD_IN
                "radio = 0: Wren: Mind the gap.\n" ROAD_OUT
                "[thing spire]\ntitle = Spire\nplace = none -40 20 4\narmour = 9\ntarget = 0 0 0 3\n"),
            (LevelDesc){.gate = 1});
    moment->level = &play->level;
    moment->state = play->state;
    moment->turret.position = play_eye(play);
    moment->aim = moment->turret.forward = v3(0, 0, -1);
    Journey *journey = &moment->state.journey;
    journey->splits[0] = (Split){1, 4000, 80};
    journey->things[0].lit = picture != THING_AWAKE;
    journey->radio = picture == ON_RADIO;
    journey->radio_clock = CLOCK_A_SECOND;
    if (picture == LAGGING) moment->input.run = &BEST;
}

static void make_up(int picture, Hud *hud, Moment *moment) {
    if (picture >= IN_STAGE)
        make_up_stage(picture, moment);
    else if (picture >= UNLOCKED)
        make_up_arms(picture, hud, moment);
    moment->input.flashes = picture != HURT_WITHOUT_FLASHES;
    moment->input.time.bar_height = picture == WATCHING ? REPLAY_BAR_HEIGHT : 0;
    if (picture == HURT || picture == HURT_WITHOUT_FLASHES)
        hud_observe(hud, &(Event){EVENT_PLAYER_HIT, .direction = v3(1, 0, 0), .count = 3});
    if (picture == AHEAD || picture == BEHIND)
        moment->input.standing = (Standing){9000, picture == AHEAD ? 1250 : -1250};
    if (picture < AT_LEFT || picture > WARNED) return;
    float yaw = direction_yaw(moment->turret.forward) + (picture == AT_LEFT ? -PI : PI) / 2;
    moment->state.machines[0] =
        (Machine){MACHINE_MORTAR,
                  1,
                  PHASE_ACTIVE,
                  .risen = 1,
                  .armour = moment->rules->mortar.armour,
                  .position = v3_step(moment->turret.position, direction_from_angles(yaw, 0), 200),
                  .weapon.warning = picture == WARNED ? 0.9f : 0.1f};
}

static void draw_pictures(App *app, const FrameTime *time, Scene *scene) {
    if (app->loop.steps != 1) return;
    const Presenter *presenter = app->audience.viewers[0].presenter;
    const Round *round = app->session->round;
    static Hud hud;
    hud.emblems = *view_emblems(presenter->view);
    scene->visual_count = scene->sprite_count = 0;
    for (int picture = 0; picture < PICTURES; picture++) {
        Moment moment = {{&round->level, .look = &presenter->look, .time = *time},
                         &round->level,
                         round->level.rules,
                         round->state,
                         .turret = look_camera(&presenter->look, &round->state, &round->level, 1)};
        moment.aim = moment.turret.forward;
        moment.input.time.seconds = 0.25f;
        hud_begin_level(&hud);
        make_up(picture, &hud, &moment);
        hud_follow(&hud, &moment);
        overlay_clear(app->display->canvas.overlay);
        canvas_rect(&app->display->canvas, (Rect){0, 0, 960, 720}, v4(0.85f, 0.65f, 0.45f, 1)); /* sand */
        if (picture != BARE) hud_draw(&hud, &moment, &moment.turret, &app->display->canvas);
        display_draw(app->display, &app->settings);
        pictures[picture] = display_read(app->display, test_arena());
    }
}

static int set_up(void **state) {
    (void)state;
    watch(draw_pictures, LIST("--headless", "--size=480x360", "--seconds=0.05"));
    return 0;
}

/* The pixels that differ within a rectangle of the canvas. */
static int differing(int a, int b, int x, int y, int width, int height) {
    return png_differing(png_part(pictures[a], x / 2, y / 2, width / 2, height / 2),
                         png_part(pictures[b], x / 2, y / 2, width / 2, height / 2), VISIBLY);
}

TEST(a_hit_tints_the_edges_unless_flashes_are_off_and_always_shows_at_the_clock) {
    assert_true(differing(HURT, CALM, 0, 200, 30, 300) > 2000);
    assert_int_equal(differing(HURT_WITHOUT_FLASHES, CALM, 0, 200, 30, 300), 0);
    assert_true(differing(HURT_WITHOUT_FLASHES, CALM, 572, 10, 60, 40) > 300);
}

TEST(an_attacker_out_of_view_has_an_arrow_on_its_side_which_fills_and_a_mark_on_the_radar) {
    assert_true(differing(AT_LEFT, CALM, 0, 200, 400, 320) > 200);
    assert_int_equal(differing(AT_LEFT, CALM, 480, 0, 480, 720), 0);
    assert_true(differing(AT_RIGHT, CALM, 560, 200, 400, 320) > 200);
    assert_true(differing(AT_RIGHT, WARNED, 560, 200, 400, 320) > 50);
    assert_true(differing(AT_LEFT, CALM, 10, 620, 40, 40) > 10);
    assert_int_equal(differing(AT_RIGHT, CALM, 10, 620, 40, 40), 0);
}

TEST(the_lead_shows_only_once_there_is_a_best) {
    assert_int_equal(differing(CALM, BARE, 740, 82, 200, 20), 0);
    assert_true(differing(AHEAD, BARE, 740, 82, 200, 20) > 100);
    assert_true(differing(AHEAD, BEHIND, 740, 82, 200, 20) > 100);
}

TEST(a_replay_keeps_the_foot_of_the_picture_for_its_bar) {
    const int top = 720 - (int)REPLAY_BAR_HEIGHT;
    assert_true(differing(CALM, BARE, 0, top, 960, 720 - top) > 100);
    assert_int_equal(differing(WATCHING, BARE, 0, top, 960, 720 - top), 0);
}

TEST(a_lock_marks_its_target_the_crosshair_and_the_rack) {
    assert_true(differing(LOCKED, UNLOCKED, 690, 330, 60, 60) > 60);
    assert_true(differing(LOCKED, UNLOCKED, 410, 290, 140, 140) > 100);
    assert_true(differing(LOCKED, UNLOCKED, 800, 660, 150, 50) > 40);
}

TEST(a_hit_is_marked_on_what_was_harmed_and_not_under_an_aim_that_is_elsewhere) {
    assert_true(differing(HIT_ASIDE, UNLOCKED, 690, 330, 60, 60) > 20);
    assert_int_equal(differing(HIT_ASIDE, UNLOCKED, 440, 320, 80, 80), 0);
}

TEST(a_blow_shows_only_its_way_out_which_changes_when_it_is_time) {
    assert_true(differing(BLOW_SOON, UNLOCKED, 320, 320, 80, 80) > 400);
    assert_int_equal(differing(BLOW_SOON, UNLOCKED, 560, 320, 80, 80), 0);
    assert_true(differing(BLOW_NOW, BLOW_SOON, 340, 340, 44, 40) > 200);
}

TEST(a_boss_that_is_a_third_of_the_quota_has_a_third_of_its_notches) {
    assert_int_equal(differing(BEFORE_BOSS, UNLOCKED, 28, 60, 132, 8), 0);
    assert_true(differing(BEFORE_BOSS, UNLOCKED, 162, 60, 10, 8) > 8);
}

TEST(numbers_are_grouped_in_threes) {
    assert_string_equal(words_of_number(0).text, "0");
    assert_string_equal(words_of_number(999).text, "999");
    assert_string_equal(words_of_number(-1250).text, "−1,250");
    assert_string_equal(words_of_number(MOST_SCORE).text, "999,999,999");
}

TEST(a_stage_marks_what_can_be_shot_and_keeps_its_radio_and_its_lag_out_of_the_fight) {
    assert_true(differing(THING_AWAKE, IN_STAGE, 640, 300, 100, 110) > 60);
    assert_true(differing(ON_RADIO, IN_STAGE, 200, 540, 560, 90) > 5000);
    assert_int_equal(differing(ON_RADIO, IN_STAGE, 0, 0, 960, 540), 0);
    assert_int_equal(differing(ON_RADIO, IN_STAGE, 0, 630, 960, 90), 0);
    assert_true(differing(LAGGING, IN_STAGE, 720, 80, 230, 28) > 1000);
    assert_int_equal(differing(LAGGING, IN_STAGE, 0, 110, 960, 610), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_tints_the_edges_unless_flashes_are_off_and_always_shows_at_the_clock),
        cmocka_unit_test(
            an_attacker_out_of_view_has_an_arrow_on_its_side_which_fills_and_a_mark_on_the_radar),
        cmocka_unit_test(the_lead_shows_only_once_there_is_a_best),
        cmocka_unit_test(a_replay_keeps_the_foot_of_the_picture_for_its_bar),
        cmocka_unit_test(a_lock_marks_its_target_the_crosshair_and_the_rack),
        cmocka_unit_test(a_hit_is_marked_on_what_was_harmed_and_not_under_an_aim_that_is_elsewhere),
        cmocka_unit_test(a_blow_shows_only_its_way_out_which_changes_when_it_is_time),
        cmocka_unit_test(a_boss_that_is_a_third_of_the_quota_has_a_third_of_its_notches),
        cmocka_unit_test(numbers_are_grouped_in_threes),
        cmocka_unit_test(a_stage_marks_what_can_be_shot_and_keeps_its_radio_and_its_lag_out_of_the_fight),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
