/* Deserter's way from the title through the campaign: hints, records, upgrades, seeds and the ending. */
#include "hands/hands.h"
#include "shell/deserter.h"
#include "shell/presenter.h"
#include "support/desktop.h"

static Round *round_of(const App *app) { return app->session->round; }
static Presenter *presenter_of(const App *app) { return app->audience.viewers[0].presenter; }
static const LevelDesc *desc_of(const App *app) { return &round_of(app)->level.desc; }
static const char *advice_of(const App *app) { return presenter_of(app)->coach.advice.text; }

/* From Arcade's menu. `flag` may be NULL. */
static void run(void (*body)(App *app), const char *flag) {
    hands_forget(&DESERTER);
    App *app = hands_open(&DESERTER, LIST("--no-render", flag));
    click(app, "Arcade");
    body(app);
    hands_close(app);
}

static void start(App *app) {
    if (app->screen == SCREEN_OPENING) tap(app, "Space");
    assert_int_equal(app->screen, SCREEN_BRIEFING);
    tap(app, "Return");
    assert_int_equal(app->screen, SCREEN_PLAYING);
}

/* Cuts a level short, at a score to which the bonuses are then added. */
static void win(App *app, int score) {
    State *state = &round_of(app)->state;
    state->kills = round_of(app)->level.quota;
    state->boss.phase = BOSS_DESTROYED;
    state->score = score;
    for (int i = 0; i < 2 && app->screen == SCREEN_PLAYING; i++) take_steps(app, 1); /* two, if slowed */
    assert_int_equal(app->session->result, RESULT_WON);
}

/* Waits out the moment in which the result ignores clicks. */
static void choose_on_result(App *app, const char *label) {
    take_steps(app, 50);
    click(app, label);
}

static void go_to_menu(App *app) {
    tap(app, "Escape");
    assert_int_equal(app->screen, SCREEN_MENU);
    click(app, "Arcade");
}

static void play_two_levels(App *app) {
    assert_string_equal(focused(app)->label, "Play");
    click(app, "Levels");
    click(app, "Hornets");
    assert_int_equal(app->screen, SCREEN_MENU);
    click(app, "First Light");
    assert_true(presenter_of(app)->introduces[MACHINE_CRAWLER] &&
                !presenter_of(app)->introduces[MACHINE_SNIPER]);
    start(app);
    win(app, 0);
    choose_on_result(app, "Next level");
    assert_false(presenter_of(app)->introduces[MACHINE_CRAWLER]);
    start(app);
    win(app, round_of(app)->level.story.gold);
    assert_int_equal(career_medal(&app->progress, desc_of(app)), MEDAL_GOLD);
    assert_string_equal(focused(app)->label, "Choose an upgrade");

    /* A pick that was walked away from is still owed. */
    go_to_menu(app);
    assert_string_equal(focused(app)->value, "Level 3");
    tap(app, "Return Right");
    Upgrade picked = (Upgrade)focused(app)->id;
    assert_int_not_equal(picked, upgrades_standard(3).picks[0]);
    tap(app, "Return");
    assert_int_equal(desc_of(app)->number, 3);
    assert_int_equal(desc_of(app)->upgrades.picks[0], picked);
    start(app);
    tap(app, "R");
    assert_int_equal(desc_of(app)->upgrades.picks[0], picked);

    tap(app, "Escape");
    click(app, "Main menu");
    click(app, "Arcade");
    click(app, "Continue");
    assert_int_equal(app->screen, SCREEN_BRIEFING);
    assert_int_equal(desc_of(app)->upgrades.picks[0], picked);
    go_to_menu(app);
    click(app, "Levels");
    tap(app, "U Right Return");
    assert_int_not_equal(desc_of(app)->upgrades.picks[0], picked);
    go_to_menu(app);
    click(app, "Levels");
    click(app, "Hornets");
    assert_int_equal(upgrades_count(&desc_of(app)->upgrades), 0);
}

TEST(wins_open_levels_and_an_upgrade_is_picked_kept_and_changed) { run(play_two_levels, NULL); }

static void let_bot_play(App *app, Skill skill, int steps) {
    presenter_of(app)->look.by_bot = true;
    round_of(app)->pilots[0] = autopilot_create(skill, 1);
    take_steps(app, steps);
}

static int lead_of(const App *app) {
    return trail_lead(&app->shell->trail, round_of(app)->state.score, &app->shell->best);
}

static void race_a_best(App *app) {
    enum { STEPS = 1200 };
    click(app, "Play");
    start(app);
    let_bot_play(app, SKILL_EXPERT, STEPS);
    int notes = app->shell->trail.count, noted = app->shell->trail.scores[notes - 1];
    assert_true(noted > 0);
    win(app, 50000);
    int best = round_of(app)->state.score;
    assert_true(app->shell->best_beaten);

    tap(app, "R");
    assert_int_equal(app->screen, SCREEN_PLAYING);
    assert_int_equal(app->shell->best.value, best);
    let_bot_play(app, SKILL_EXPERT, 0);
    for (int step = 0; step < STEPS; step++) {
        take_steps(app, 1);
        assert_int_equal(lead_of(app), 0);
    }
    tap(app, "R");
    assert_int_equal(round_of(app)->state.ticks, 0);
    while (app->shell->trail.count < notes) take_steps(app, 1);
    assert_int_equal(lead_of(app), -noted);
    win(app, 0);
    assert_false(app->shell->best_beaten);
    assert_int_equal(career_best(&app->progress, desc_of(app)).value, best);

    LevelDesc others[] = {*desc_of(app), *desc_of(app), *desc_of(app), *desc_of(app), *desc_of(app)};
    others[0].number = 2;
    others[1].vehicle = VEHICLE_AIR;
    others[2].difficulty = DIFFICULTY_EASY;
    others[3].random_path = true;
    others[4].endless_bullet_time = true;
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(career_best(&app->progress, &others[i]).value, 0);
}

TEST(the_same_run_is_level_with_its_best_and_an_idle_one_falls_behind) { run(race_a_best, NULL); }

static void win_unranked(App *app) {
    click(app, "Play");
    start(app);
    if (!app->flags.autopilot) tap(app, "7 8");
    for (int level = 1; level <= 2; level++) {
        win(app, 50000);
        tap(app, level == 2 && !app->flags.autopilot ? "Return Return" : "Return");
        start(app);
    }
    assert_int_equal(desc_of(app)->number, 3);
    assert_int_equal(app->progress.count, 0);
}

TEST(unranked_runs_go_on_but_keep_nothing) {
    run(win_unranked, NULL);
    run(win_unranked, "--autopilot");
}

static void win_slowed(App *app) {
    click(app, "Play");
    for (int level = 1; level <= 2; level++) {
        start(app);
        win(app, 50000);
        assert_int_equal(career_best(&app->progress, desc_of(app)).value, 0);
        assert_int_equal(career_medal(&app->progress, desc_of(app)), MEDAL_NONE);
        tap(app, level == 2 ? "Return Return" : "Return");
    }
    assert_int_equal(career_reached(&app->progress), 3);
    assert_int_equal(career_upgrades(&app->progress, 3).picks[0], desc_of(app)->upgrades.picks[0]);
    start(app);
    take_steps(app, 2);
    tap(app, "7 8");
    win(app, 0);
    assert_int_equal(career_reached(&app->progress), 3);
}

TEST(slowed_runs_open_levels_and_keep_upgrades_but_set_no_records) {
    run(win_slowed, "--set=game_speed=0.5");
}

static void win_what_a_replay_lends(App *app) {
    open_replay(app, scratch_path("late.replay"));
    loop_request(app, (Request){REQUEST_TAKE_OVER});
    take_steps(app, app->session->countdown_steps);
    win(app, 50000);
    choose_on_result(app, "Play again");
    tap(app, "Escape");
    click(app, "Start again");
    start(app);
    win(app, 50000);
    tap(app, "Return Return");
    start(app);
    assert_int_equal(desc_of(app)->number, 5);
    win(app, 50000);
    assert_int_equal(app->progress.count, 0);

    go_to_menu(app);
    click(app, "Play");
    assert_null(ranking_why_unranked(&app->ranking));
}

TEST(nothing_that_follows_from_a_take_over_is_kept) {
    assert_status(
        RUN("deserter", "--no-render", "--play", "--set=level=4", "--seconds=7", "--record", "late.replay"),
        0);
    run(win_what_a_replay_lends, NULL);
}

static void win_with_a_full_file(App *app) {
    enum { FULL = 768 };
    Progress *progress = &app->progress;
    Error error;
    const char *flown = arena_format(test_arena(), "best.2.air.normal.%llu",
                                     (unsigned long long)app->shell->atlas.campaign->seed);
    progress->read_only = false;
    progress_raise(progress, flown, 1, NULL, 0);
    progress_raise(progress, "best.2.ground.normal.unlimited", 1, NULL, 0);
    for (int i = 0; progress->count < FULL; i++)
        progress_raise(progress, arena_format(test_arena(), "best.2.ground.normal.%d", SHORT_SEEDS + i), 1,
                       NULL, 0);
    assert_ok(progress_save(progress, &error), error);
    click(app, "Play");
    start(app);
    win(app, 1234);
    assert_true(app->shell->best_beaten);
    assert_ok(progress_save(progress, &error), error);
    assert_ok(progress_load(progress, progress->path, true, &error), error);
    assert_true(career_best(progress, desc_of(app)).value >= 1234);
    assert_true(progress_find(progress, flown) && progress_find(progress, "best.2.ground.normal.unlimited"));
    assert_non_null(progress_find(progress, "best.2.ground.normal.1000000"));
}

TEST(a_new_best_pushes_out_no_old_one) { run(win_with_a_full_file, "--set=random_path=on"); }

static void type_seed(App *app, const char *keys) {
    click(app, "Routes");
    click(app, "Enter a seed");
    tap(app, keys);
}

static void share_a_seed(App *app) {
    type_seed(app, "9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 Return");
    assert_contains(app->pages.objection, "18446744073709551615");
    tap(app, "Escape Escape");
    type_seed(app, "4 7 1 1 Return");
    assert_string_equal(focused(app)->value, "Seed 4711");
    click(app, "Play");
    start(app);
    let_bot_play(app, SKILL_HARD, 300);
    uint64_t hash = session_hash(app->session);
    win(app, 0);
    go_to_menu(app);

    click(app, "Routes");
    click(app, "Random");
    LevelDesc desc = shell_describe(app->shell, 1);
    assert_true(desc.random_path && desc.seed != 4711 && desc.seed < SHORT_SEEDS);
    assert_int_equal(career_best(&app->progress, &desc).value, 0);
    click(app, "Routes");
    click(app, "Campaign");
    desc = shell_describe(app->shell, 1);
    assert_true(!desc.random_path && desc.seed == app->shell->atlas.campaign->seed);

    type_seed(app, "4 7 1 1 Return");
    click(app, "Levels");
    click(app, "First Light");
    assert_true(app->shell->best.value > 0);
    start(app);
    let_bot_play(app, SKILL_HARD, 300);
    assert_int_equal(session_hash(app->session), hash);
}

TEST(a_typed_seed_brings_back_its_route_and_its_best) { run(share_a_seed, "--seed=5"); }

static void finish_the_campaign(App *app) {
    tap(app, "Return");
    start(app);
    win(app, 0);
    tap(app, "Return");
    assert_ptr_equal(pages_top(&app->pages), &ENDING_PAGE);
    click(app, "Endless play");
    assert_ptr_equal(pages_top(&app->pages), &UPGRADE_PAGE);
    tap(app, "Return");
    assert_true(round_of(app)->level.endless);
    assert_int_equal(upgrades_count(&desc_of(app)->upgrades), 6);
    assert_int_equal(career_reached(&app->progress), 13);
}

TEST(the_last_level_leads_to_the_ending_and_on_to_endless_play) {
    run(finish_the_campaign, "--set=level=12");
}

static void turn(App *app, float counts, int steps) {
    for (int i = 0; i < steps; i++) {
        deliver(app, (InputEvent){INPUT_LOOK, .value = v2(counts, 0)});
        take_steps(app, 1);
    }
}

static void learn_by_doing(App *app) {
    click(app, "Play");
    start(app);
    take_steps(app, 60);
    assert_contains(advice_of(app), "mouse");
    tap(app, "pad-x");
    take_steps(app, 1);
    assert_contains(advice_of(app), "stick");
    tap(app, "K");
    turn(app, 160, 10);
    assert_true(presenter_of(app)->coach.advice.progress >= 1);
    take_steps(app, 50);
    assert_contains(advice_of(app), "arrow");
    for (int i = 0; i < 60 && presenter_of(app)->coach.advice.progress < 1; i++) turn(app, 80, 1);
    take_steps(app, 50);
    assert_contains(advice_of(app), "fire");
    assert_int_equal(presenter_of(app)->coach.advice.keys[0], KEY_SPACE);
    round_of(app)->state.kills = round_of(app)->state.shots_on_target = 3;
    for (int i = 0; i < 3000 && !strstr(advice_of(app), "zoom"); i++) take_steps(app, 1);
    assert_int_equal(presenter_of(app)->coach.advice.keys[0], KEY_MOUSE_RIGHT);
    deliver(app, (InputEvent){INPUT_PRESS, KEY_MOUSE_RIGHT});
    take_steps(app, 90);
    deliver(app, (InputEvent){INPUT_RELEASE, KEY_MOUSE_RIGHT});

    /* Lessons that have been learnt are over, and the level's own hints go on until it has been won. */
    progress_set(&app->progress, "learnt.missiles", 1);
    progress_set(&app->progress, "learnt.dodge", 1);
    presenter_of(app)->coach = coach_create(&app->progress);
    for (int won = 0; won <= 1; won++) {
        int hinted = 0;
        tap(app, "R");
        round_of(app)->state.kills = 3;
        for (int i = 0; i < 1800; i++) {
            take_steps(app, 1);
            assert_int_equal(presenter_of(app)->coach.lesson, LESSON_COUNT);
            hinted += advice_of(app)[0] != '\0';
        }
        assert_int_equal(hinted > 0, !won);
        win(app, 0);
    }
}

TEST(hints_follow_the_device_and_the_keys_and_stop_once_learnt) {
    run(learn_by_doing, "--set=key_fire=Space");
}

static void lose_the_occasion(App *app) {
    progress_set(&app->progress, "learnt.aim", 1);
    presenter_of(app)->coach = coach_create(&app->progress);
    click(app, "Play");
    start(app);
    turn(app, 160, 10);
    for (int i = 0; i < 600 && !strstr(advice_of(app), "arrow"); i++) take_steps(app, 1);
    State *state = &round_of(app)->state;
    int ticks = 0;
    for (; strstr(advice_of(app), "arrow"); ticks++) {
        memset(state->machines, 0, sizeof state->machines);
        take_steps(app, 1);
    }
    assert_in_range(ticks, 2 * TICKS_PER_SECOND - 2, 2 * TICKS_PER_SECOND + 2);
}

TEST(a_lesson_whose_occasion_passes_stays_long_enough_to_be_read) { run(lose_the_occasion, NULL); }

static void learn_the_new_verbs(App *app) {
    static const char *const OLD[] = {"learnt.aim", "learnt.arrows", "learnt.fire", "learnt.turret",
                                      "learnt.zoom"};
    for (int i = 0; i < COUNT_OF(OLD); i++) progress_set(&app->progress, OLD[i], 1);
    presenter_of(app)->coach = coach_create(&app->progress);
    click(app, "Play");
    start(app);
    State *state = &round_of(app)->state;
    const Advice *advice = &presenter_of(app)->coach.advice;
    take_steps(app, 5);
    state->shells[0] = (Shell){++state->last_id, .flight_seconds = 1, .kind = SHELL_BLOW, .side = 1};
    take_steps(app, 40);
    assert_contains(advice_of(app), "Dodge");
    assert_int_equal(advice->keys[1], KEY_E);
    tap(app, "pad-right");
    take_steps(app, 80);
    assert_true(state->dodges == 1 && state->hits_taken == 0 &&
                progress_get(&app->progress, "learnt.dodge", 0));

    Vec3 ahead = v3_step(state_eye(state, &round_of(app)->level),
                         direction_from_angles(state->gunners[0].aim_yaw, 0.05f), 15);
    for (int i = 0; i < 3; i++)
        state->shells[i] = (Shell){++state->last_id, .from = ahead, .to = ahead, .flight_seconds = 9};
    state->hint = 0;
    take_steps(app, 2);
    assert_contains(advice_of(app), "missiles");
    assert_int_equal(advice->keys[0], KEY_PAD_RIGHT_BUMPER);
    deliver(app, (InputEvent){INPUT_PRESS, KEY_SPACE});
    take_steps(app, 10);
    assert_contains(advice_of(app), "let go");
    deliver(app, (InputEvent){INPUT_RELEASE, KEY_SPACE});
    take_steps(app, 3);
    assert_true(state->missiles_fired >= 3 && progress_get(&app->progress, "learnt.missiles", 0));
}

static void stand_in_a_crowd(App *app) {
    progress_set(&app->progress, "learnt.aim", 1);
    progress_set(&app->progress, "learnt.arrows", 1);
    progress_set(&app->progress, "learnt.fire", 1);
    presenter_of(app)->coach = coach_create(&app->progress);
    click(app, "Play");
    start(app);
    State *state = &round_of(app)->state;
    int ticks_of[LESSON_COUNT + 1] = {0}, changes = 0;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        const Lesson before = presenter_of(app)->coach.lesson;
        Vec3 ahead = v3_step(state_eye(state, &round_of(app)->level),
                             direction_from_angles(state->gunners[0].aim_yaw, 0.05f), 15);
        for (int i = 0; i < 3; i++)
            state->shells[i] = (Shell){++state->last_id, .from = ahead, .to = ahead, .flight_seconds = 9};
        state->hint = 0;
        take_steps(app, 1);
        ticks_of[presenter_of(app)->coach.lesson]++;
        changes += presenter_of(app)->coach.lesson != before;
    }
    assert_true(ticks_of[LESSON_MISSILES] > 5 * TICKS_PER_SECOND &&
                ticks_of[LESSON_DODGE] > 5 * TICKS_PER_SECOND);
    assert_in_range(changes, 3, 5);
}

/* With a mouse in `rail` aim, the turret's lesson is still to be done too. */
TEST(under_constant_fire_the_lessons_of_missiles_and_the_dodge_take_turns) {
    run(stand_in_a_crowd, "--set=aim=rail");
}

static void face_the_hangar_doors(App *app) {
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && !strstr(advice_of(app), "fire"); tick++)
        take_steps(app, 1);
    assert_contains(advice_of(app), "fire at what is marked");
    assert_int_equal(presenter_of(app)->coach.advice.keys[0], KEY_MOUSE_LEFT);
    assert_true(app->session->ticks < 4 * TICKS_PER_SECOND && round_of(app)->state.score == 0);
}

TEST(a_newcomer_to_the_getaway_is_told_how_to_fire_before_the_first_thing_to_shoot) {
    hands_forget(&DESERTER);
    hands_run(&DESERTER, LIST("--no-render", "--play", "--seconds=20", "--set=mode=getaway"),
              face_the_hangar_doors);
}

TEST(one_who_knows_the_old_lessons_is_taught_the_dodge_and_missiles_when_there_is_a_use) {
    run(learn_the_new_verbs, NULL);
}

static void survive_odd_records(App *app) {
    progress_set(&app->progress, "reached", 5);
    progress_set(&app->progress, "upgrade.1", UPGRADE_TWIN);
    progress_set(&app->progress, "upgrade.2", UPGRADE_COUNT);
    progress_set(&app->progress, "medal.5.ground.normal", 99);
    progress_raise(&app->progress, "best.5.ground.normal", INT64_MAX, (int[]){INT32_MIN}, 1);
    tap(app, "Return");
    assert_ptr_equal(pages_top(&app->pages), &UPGRADE_PAGE);
    tap(app, "Return");
    start(app);
    take_steps(app, 200);
    assert_int_equal(lead_of(app), -MOST_SCORE);
    assert_int_equal(career_medal(&app->progress, desc_of(app)), MEDAL_GOLD);
}

TEST(records_out_of_range_do_no_harm) { run(survive_odd_records, NULL); }

static void win_in_a_window(App *app) {
    tap(app, "Down Return Return Return");
    win(app, 1234);
    go_to_menu(app);
    take_frame(app);
}

TEST(a_win_in_a_window_is_there_on_the_next_run) {
    hands_forget(&DESERTER);
    Desktop desktop = desktop_start_empty(160, 120);
    setenv("DISPLAY", strchr(desktop.display, '=') + 1, 1);
    setenv("ALSOFT_DRIVERS", "none", 1);
    hands_run(&DESERTER, LIST("--size=160x120", "--set=preset=low"), win_in_a_window);
    process_stop(&desktop.server);

    const char *script = scratch_text("script.txt", "1 tap Down\n1 tap Return\n1 tap Return\n");
    const char *report =
        assert_status(RUN("deserter", "--no-render", "--seconds=2", "--script", script, "--report=-"), 0).out;
    assert_int_equal(json_number(report, "deserter.level"), 2);
    report = assert_status(RUN("deserter", "--no-render", "--play", "--seconds=2", "--report=-"), 0).out;
    assert_int_equal(json_number(report, "deserter.level"), 1);
    assert_true(json_number(report, "deserter.best") > 1234);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_open_levels_and_an_upgrade_is_picked_kept_and_changed),
        cmocka_unit_test(the_same_run_is_level_with_its_best_and_an_idle_one_falls_behind),
        cmocka_unit_test(unranked_runs_go_on_but_keep_nothing),
        cmocka_unit_test(slowed_runs_open_levels_and_keep_upgrades_but_set_no_records),
        cmocka_unit_test(nothing_that_follows_from_a_take_over_is_kept),
        cmocka_unit_test(a_new_best_pushes_out_no_old_one),
        cmocka_unit_test(a_typed_seed_brings_back_its_route_and_its_best),
        cmocka_unit_test(the_last_level_leads_to_the_ending_and_on_to_endless_play),
        cmocka_unit_test(hints_follow_the_device_and_the_keys_and_stop_once_learnt),
        cmocka_unit_test(a_lesson_whose_occasion_passes_stays_long_enough_to_be_read),
        cmocka_unit_test(one_who_knows_the_old_lessons_is_taught_the_dodge_and_missiles_when_there_is_a_use),
        cmocka_unit_test(under_constant_fire_the_lessons_of_missiles_and_the_dodge_take_turns),
        cmocka_unit_test(a_newcomer_to_the_getaway_is_told_how_to_fire_before_the_first_thing_to_shoot),
        cmocka_unit_test(records_out_of_range_do_no_harm),
        cmocka_unit_test(a_win_in_a_window_is_there_on_the_next_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
