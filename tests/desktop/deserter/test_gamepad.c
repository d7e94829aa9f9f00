/* Deserter on a gamepad, under a monkey, and under a count of allocations. */
#include "hands/monkey.h"
#include "hands/thrift.h"
#include "shell/deserter.h"
#include "shell/presenter.h"
#include "sim/targets.h"

enum { REACTION_TICKS = 12 };

static Round *round_of(const App *app) { return app->session->round; }
static Presenter *presenter_of(const App *app) { return app->audience.viewers[0].presenter; }

static void set(App *app, const char *pair) {
    Error error;
    assert_ok(settings_override(&app->settings, pair, &error), error);
    bindings_apply(&app->bindings, &app->settings, &app->seat.controls);
}

static void press_on_until(App *app, ScreenId screen) {
    if (app->screen == SCREEN_MENU) tap(app, "pad-down"); /* to Arcade */
    for (int presses = 0; app->screen != screen; presses++) {
        assert_true(presses < 8);
        tap(app, "pad-a");
        if (app->screen != screen) take_steps(app, 60);
    }
}

/* How far a tilt turns the turret in half a second. */
static Vec2 turn_for(App *app, Stick stick, float x, float y) {
    presenter_of(app)->look.angles = v2(0, 0);
    tilt(app, stick, x, y);
    take_steps(app, 30);
    tilt(app, stick, 0, 0);
    take_steps(app, 1);
    return presenter_of(app)->look.angles;
}

static void use_sticks(App *app) {
    set(app, "aim_assist=0");
    press_on_until(app, SCREEN_PLAYING);
    assert_true(v2_length(turn_for(app, STICK_RIGHT, 0.15f, 0)) == 0);
    Vec2 half = turn_for(app, STICK_RIGHT, 0.4f, -0.4f), full = turn_for(app, STICK_RIGHT, 1, 0);
    assert_true(half.x > DEGREES(5) && half.y > DEGREES(3) && full.x > 4 * half.x && full.y == 0);
    set(app, "stick_sensitivity=2");
    set(app, "invert_y=on");
    Vec2 other = turn_for(app, STICK_RIGHT, 0.4f, -0.4f);
    assert_near(other.x, 2 * half.x, 1e-3);
    assert_near(other.y, -2 * half.y, 1e-3);

    set(app, "aim=rail");
    assert_true(v2_length(turn_for(app, STICK_RIGHT, 0.7f, -0.7f)) == 0);
    assert_true(app->seat.controls.cursor.x > 0.8f && app->seat.controls.cursor.y < 0.2f);
    assert_true(turn_for(app, STICK_LEFT, -1, 0).x < DEGREES(-30));
    set(app, "swap_sticks=on");
    assert_true(turn_for(app, STICK_RIGHT, -1, 0).x < DEGREES(-30));

    set(app, "zoom=toggle");
    for (int on = 1; on >= 0; on--) {
        tap(app, "pad-lt");
        take_steps(app, 40);
        assert_near(round_of(app)->state.gunners[0].zoom, on, 0.01);
    }
}

TEST(the_sticks_aim_as_the_settings_say) {
    hands_run(&DESERTER, LIST("--no-render", "--seed=1"), use_sticks);
}

/* The turn to the target that is nearest to the crosshair, or none. */
static Vec2 wanted_turn(const App *app) {
    static Targets targets;
    targets_list(&targets, &round_of(app)->state, &round_of(app)->level);
    Vec3 eye = state_eye(&round_of(app)->state, &round_of(app)->level);
    Vec2 best = v2(-presenter_of(app)->look.angles.x, -presenter_of(app)->look.angles.y);
    float least = INFINITY;
    for (const Target *target = targets.items; target < targets.items + targets.count; target++) {
        if (!target->vulnerable || !target_is_marked(target) ||
            !region_in_sight(round_of(app)->level.region, eye, target->shape.centre))
            continue;
        Vec3 way = v3_unit(v3_sub(target->shape.centre, eye));
        Vec2 turn = v2(angle_wrap(direction_yaw(way) - round_of(app)->state.gunners[0].aim_yaw),
                       direction_pitch(way) - round_of(app)->state.gunners[0].aim_pitch);
        if (v2_length(turn) >= least) continue;
        least = v2_length(turn);
        best = turn;
    }
    return best;
}

/* A thumb that sees a fifth of a second late, shakes, and keeps the trigger down. */
static void play_by_thumb(App *app) {
    Vec2 seen[REACTION_TICKS] = {0}, shake = {0};
    Random random = random_stream(1, 0);
    press_on_until(app, SCREEN_PLAYING);
    deliver(app, (InputEvent){INPUT_PRESS, KEY_PAD_RIGHT_TRIGGER});
    for (int tick = 0; app->screen == SCREEN_PLAYING; tick++) {
        Vec2 turn = seen[tick % REACTION_TICKS];
        seen[tick % REACTION_TICKS] = wanted_turn(app);
        for (int axis = 0; axis < 2 && tick % 10 == 0; axis++)
            shake.raw[axis] = 0.1f * random_normal(&random);
        Vec2 push = v2_step(shake, v2_unit(turn), min_f(0.2f + v2_length(turn) / DEGREES(30), 1));
        tilt(app, STICK_RIGHT, clamp_f(push.x, -1, 1), clamp_f(-push.y, -1, 1));
        take_steps(app, 1);
    }
}

static float accuracy;

static void play_level(App *app) {
    play_by_thumb(app);
    const State *state = &round_of(app)->state;
    accuracy = (float)state->shots_on_target / (float)state->shots_fired;
    print_message("aim_assist %s: %s after %.0f s, %.0f%% of shots on target\n",
                  settings_text(&app->settings, SETTING_AIM_ASSIST),
                  app->session->result == RESULT_WON ? "won" : "lost", app->session->ticks / 60.0,
                  100 * accuracy);
}

static void play_on(App *app) {
    play_level(app);
    assert_int_equal(app->session->result, RESULT_WON);
    tilt(app, STICK_RIGHT, 0, 0);
    take_steps(app, 300);
    press_on_until(app, SCREEN_PLAYING);
    assert_int_equal(round_of(app)->level.desc.number, 2);
}

TEST(a_gamepad_alone_wins_a_level_and_the_assist_helps) {
    hands_run(&DESERTER, LIST("--no-render", "--seed=1", "--set=difficulty=easy", "--set=aim_assist=0"),
              play_level);
    float unassisted = accuracy;
    hands_run(&DESERTER, LIST("--no-render", "--seed=1", "--set=difficulty=easy"), play_on);
    assert_true(accuracy > unassisted);
}

TEST(a_monkey_breaks_nothing) { monkey_run(&DESERTER, 120); }

TEST(play_allocates_nothing) { assert_play_allocates_nothing(&DESERTER, "level=7"); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sticks_aim_as_the_settings_say),
        cmocka_unit_test(a_gamepad_alone_wins_a_level_and_the_assist_helps),
        cmocka_unit_test(a_monkey_breaks_nothing),
        cmocka_unit_test(play_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
