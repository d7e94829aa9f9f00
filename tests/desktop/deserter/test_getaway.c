/* A run of the Getaway from the title to its end: what goes on, what is kept, and what going back costs. */
#include "short_getaway.h"

#include "sim/daily.h"
#include "sim/way.h"

/* In the Getaway's menu, as if the mod were the shipped data and there were a window. */
static App *open_game(void) {
    App *app = hands_open(&DESERTER, LIST("--no-render", "--data", write_mod()));
    app->data.shipped = 0;
    app->progress.read_only = false;
    click(app, "The Getaway");
    return app;
}

static App *new_player(void) {
    hands_forget(&DESERTER);
    return open_game();
}

static void start(App *app, const char *label) {
    click(app, label);
    assert_int_equal(app->screen, SCREEN_BRIEFING);
    tap(app, "Return");
}

static void pass_gate(App *app) {
    State *state = state_of(app);
    state->kills = state_quota(state, level_of(app));
    for (int gates = state->journey.gates_passed; state->journey.gates_passed == gates;) {
        assert_int_equal(app->screen, SCREEN_PLAYING);
        take_steps(app, 1);
    }
}

static void take_fork(App *app) {
    state_of(app)->journey.things[0] = (ThingState){.lit = true, .clock = state_of(app)->clock + 1};
}

static void finish_stage(App *app) {
    while (state_of(app)->journey.gates_passed < 2) pass_gate(app);
    while (app->screen == SCREEN_PLAYING) take_steps(app, 1);
    take_steps(app, 50);
}

static void fly_on(App *app, const char *keys) {
    assert_ptr_equal(pages_top(&app->pages), &PASSAGE_PAGE);
    tap(app, keys);
    for (assert_int_equal(app->screen, SCREEN_OPENING); app->screen == SCREEN_OPENING;) take_steps(app, 1);
    assert_int_equal(app->screen, SCREEN_PLAYING);
}

static void lose(App *app) {
    state_of(app)->lost_clock += 3000 * CLOCK_A_SECOND;
    take_steps(app, 50);
    assert_int_equal(app->session->result, RESULT_LOST);
}

static bool has_entry(App *app, const char *label) { return pages_locate(&app->pages, label, &(Vec2){0}); }

TEST(a_run_carries_its_score_clock_and_pick_and_its_best_rides_with_the_next) {
    App *app = new_player();
    start(app, "Start a run");
    state_of(app)->score = 25000;
    pass_gate(app);
    take_fork(app);
    finish_stage(app);
    const int score = state_of(app)->score;
    const float seconds = clock_of(app);
    tap(app, "pad-right");
    const Upgrade picked = (Upgrade)focused(app)->id;
    fly_on(app, "pad-a");
    assert_string_equal(level_of(app)->story.name, "Secret");
    assert_int_equal(state_of(app)->score, score);
    assert_near(clock_of(app), seconds + 20, 0.02);
    assert_true(level_has(level_of(app), picked) && picked != upgrades_standard(3).picks[0]);
    finish_stage(app);
    assert_int_equal(app->shell->card.rank, RANK_A);
    assert_int_equal(app->shell->card.path_count, 2);
    assert_true(app->shell->best_beaten);
    assert_int_equal(logbook_run_place(&app->progress, SLOT_ALONE), 0);

    start(app, "New run");
    state_of(app)->lost_clock += 4 * CLOCK_A_SECOND;
    pass_gate(app);
    Passing lead = {0};
    assert_true(run_card_lead(&app->shell->card, state_of(app), &lead));
    assert_int_equal(lead.score, -25000);
    assert_near(lead.tenths, -40, 1);
    hands_close(app);
}

TEST(a_run_is_resumed_at_its_last_gate_and_what_was_lost_stays_lost) {
    App *app = new_player();
    start(app, "Start a run");
    take_fork(app);
    finish_stage(app);
    fly_on(app, "Return");
    pass_gate(app);
    const int score = state_of(app)->score;
    const float seconds = clock_of(app);
    const Upgrade picked = level_of(app)->desc.upgrades.picks[0];
    hands_close(app);

    app = open_game();
    start(app, "Continue");
    assert_string_equal(level_of(app)->story.name, "Secret");
    assert_true(level_of(app)->desc.gate == 1 && state_of(app)->score == score &&
                level_has(level_of(app), picked));
    assert_near(clock_of(app), seconds, 0.02);
    while (!way_spot(state_of(app), level_of(app)).in_yard) take_steps(app, 1);
    take_steps(app, 10 * TICKS_PER_SECOND);
    hands_close(app); /* as if it were killed: it is not told that it is being left */

    app = open_game();
    start(app, "Continue");
    const float toll = level_of(app)->rules->damage.cost_seconds;
    assert_true(clock_of(app) < seconds - 8 - toll && clock_of(app) > seconds - 10.1f - toll);
    const float resumed = clock_of(app);
    tap(app, "R");
    assert_near(clock_of(app), resumed, 0.01);
    assert_int_equal(app->shell->card.continues, 0);
    state_of(app)->lost_clock += (int)(resumed - 12) * CLOCK_A_SECOND;
    take_steps(app, 6 * TICKS_PER_SECOND);
    tap(app, "R");
    assert_int_equal(app->shell->card.continues, 1);
    hands_close(app);
}

TEST(a_loss_costs_the_rank_even_if_the_game_is_closed_and_the_debug_camera_costs_the_records) {
    App *app = new_player();
    start(app, "Start a run");
    state_of(app)->score = 100;
    pass_gate(app);
    lose(app);
    hands_close(app);

    app = open_game();
    assert_contains(focused(app)->help, "falls to C");
    start(app, "Continue");
    assert_true(clock_of(app) >= 30);
    tap(app, "7 8");
    take_steps(app, 1);
    hands_close(app);

    app = open_game();
    start(app, "Continue");
    assert_string_equal(ranking_why_unranked(&app->ranking), "debug camera");
    finish_stage(app);
    fly_on(app, "Return");
    finish_stage(app);
    assert_int_equal(app->shell->card.rank, RANK_C);
    assert_int_equal(logbook_best(&app->progress, &level_of(app)->desc, true).score, 100);
    assert_int_equal(logbook_rank(&app->progress, &level_of(app)->desc), RANK_NONE);
    hands_close(app);
}

TEST(the_map_opens_what_was_reached_and_practice_leaves_the_run_alone) {
    App *app = new_player();
    start(app, "Start a run");
    finish_stage(app);
    fly_on(app, "Return");
    pass_gate(app);
    tap(app, "Escape");
    click(app, "Main menu");
    click(app, "The Getaway");
    click(app, "Map");
    assert_true(has_entry(app, "Two") && !has_entry(app, "Secret"));
    StageCard card = getaway_card(app->shell, 0);
    assert_true(chart_branches(&card).found == 1 && chart_set_pieces(&card).found == 0);
    click(app, "One");
    start(app, "Practise");
    take_fork(app);
    finish_stage(app);
    assert_true(has_entry(app, "Play again") && app->shell->best_beaten);
    card = getaway_card(app->shell, 0);
    assert_true(chart_branches(&card).found == 2 && chart_set_pieces(&card).found == 1);
    Order saved;
    assert_true(getaway_saved_run(app->shell, SLOT_ALONE, &saved));
    assert_true(saved.number == 2 && saved.attempt.run.from.gate == 1);

    /* The file is the player's, and a mod may have changed. */
    progress_set(&app->progress, "run.gate", 4);
    assert_false(getaway_saved_run(app->shell, SLOT_ALONE, &saved));
    hands_close(app);
}

TEST(a_boss_that_has_been_met_is_practised_from_the_gate_before_it_by_its_own_fork) {
    scratch_text(
        "mod/stages/lair.stage",
        "[stage]\ntitle = Lair\nlook = dunes\nseconds = 20\n[road first]\npoint = 0 300\nspeed = 30\n"
        "point = 0 200\ngate = 2 10 left 30\nnext = second\n[road second]\npoint = 0 150\nnext = out\nfork = "
        "post den\n"
        "[thing post]\n[road den]\npoint = 20 100\ngate = 15 60 right 50 scorpion\nnext = back\n"
        "[road back]\npoint = 60 -100\nwormhole = end\n"
        "[road out]\npoint = 0 -100\nwormhole = end\n");
    App *app = new_player();
    click(app, "Map");
    click(app, "Lair");
    assert_false(has_entry(app, "The Scorpion"));
    start(app, "Practise");
    take_fork(app);
    pass_gate(app);
    while (state_of(app)->boss.kind == BOSS_NONE && app->screen == SCREEN_PLAYING) take_steps(app, 1);
    lose(app);
    click(app, "Map");
    click(app, "Lair");
    start(app, "The Scorpion");
    assert_true(level_of(app)->desc.gate == 1 && level_of(app)->desc.at_boss);
    assert_int_equal(state_boss(state_of(app), level_of(app)), BOSS_SCORPION);
    hands_close(app);
}

TEST(the_daily_run_is_the_same_whatever_the_settings_and_has_its_own_best) {
    assert_int_equal(daily_day_at(0), 19700101);
    assert_int_equal(daily_day_at(1709251199), 20240229);
    assert_int_equal(daily_day_at(1709251200), 20240301);
    assert_int_equal(daily_day_at(1798761599), 20261231);
    assert_true(daily_read_day("2024-02-29") && !daily_read_day("2023-02-29") && !daily_read_day("1-3-2024"));

    hands_forget(&DESERTER);
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        App *app = hands_open(&DESERTER, i ? LIST("--no-render", "--set=daily_date=2024-02-29")
                                           : LIST("--no-render", "--set=daily_date=2024-02-29", "--seed=9",
                                                  "--set=vehicle=air", "--set=difficulty=easy",
                                                  "--set=bullet_time=unlimited"));
        start(app, "Daily run");
        take_steps(app, 200);
        hashes[i] = session_hash(app->session);
        state_of(app)->score = 1234;
        state_of(app)->kills = level_of(app)->quota - 3;
        lose(app);
        assert_string_equal(focused(app)->help,
                            "Deserter daily 2024-02-29: 1,234 points, 3 short, 0 hits taken");
        assert_int_equal(career_reached(&app->progress), 1);
        tap(app, "R");
        assert_int_equal(app->shell->best.value, 1234);
        hands_close(app);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(without_a_window_a_whole_run_is_played_and_the_balance_tool_plays_the_same) {
    write_mod();
    const char *const *stages = LIST("one", "two");
    for (int i = 0; i < 2; i++)
        scratch_text(
            arena_format(test_arena(), "mod/stages/%s.stage", stages[i]),
            arena_format(
                test_arena(),
                "[stage]\ntitle = T\nlook = dunes\nseconds = 30\n[road in]\npoint = 0 200\nspeed = 30\n"
                "reserves = 0: 5: 5 wasps ahead\nstart = 9: bell\npoint = 0 100\ngate = 3 10 left 40\nnext = "
                "out\n"
                "[thing bell]\ntitle = Bell %d\n[road out]\npoint = 0 60\nwormhole = %s\n",
                i + 1, i ? "end" : "two"));
    const char *report = assert_status(RUN("deserter", "--no-render", "--autopilot", "--seed=7", "--data=mod",
                                           "--set=mode=getaway", "--record=first.replay", "--report=-"),
                                       0)
                             .out;
    assert_string_equal(json_text(report, "result"), "won");
    assert_string_equal(json_text(report, "deserter.path.1"), "two");
    assert_string_equal(json_text(report, "deserter.set_pieces.0"), "Bell 1");
    assert_int_equal(json_count(report, "deserter.set_pieces"), 2);
    assert_string_equal(json_text(report, "deserter.unranked"), "autopilot");
    const double thousands = json_number(report, "deserter.score") * 0.001;
    const Outcome tool =
        assert_status(RUN("deserter-balance", "--data=mod", "--runs=1", "--seed=7", "denials"), 1);
    assert_contains(tool.out, arena_format(test_arena(), "| Nothing | 100 (21 to 100) | %.0f (", thousands));

    report = assert_status(RUN("deserter", "--no-render", "--replay=first.replay", "--take-over=1",
                               "--autopilot", "--report=-"),
                           0)
                 .out;
    assert_string_equal(json_text(report, "deserter.stage"), "one");
    assert_string_equal(json_text(report, "screen"), "result");
    assert_contains(
        assert_status(RUN("deserter", "--no-render", "--data=mod", "--set=mode=getaway", "--set=stage=tow"),
                      1)
            .err,
        "there is no stages/tow.stage; a stage can be ");
}

static bool plays_alike(const char *other) {
    static const char *const FOLDERS[] = {"plain", "other"};
    Level levels[2];
    for (int i = 0; i < 2; i++) {
        scratch_text(arena_format(test_arena(), "%s/stages/one.stage", FOLDERS[i]),
                     i ? other : STAGE("One", "end", "end"));
        DataPath *data = ARENA_NEW(test_arena(), DataPath, 1);
        Atlas *atlas = ARENA_NEW(test_arena(), Atlas, 1);
        Error error;
        data_path_add(data, scratch_path(FOLDERS[i]));
        data_path_add_shipped(data, test_arena(), "deserter");
        assert_ok(atlas_open(atlas, test_arena(), data, &error) &&
                      atlas_level(atlas, &(LevelDesc){1, .stage = "one"}, &levels[i], &error),
                  error);
    }
    return levels_play_alike(&levels[0], &levels[1]);
}

TEST(a_mod_of_a_stages_words_and_looks_costs_no_record_but_one_of_its_course_does) {
    assert_true(
        plays_alike(STAGE("Un", "end", "end") "[road first]\nradio = 5: Wren: Allez.\nshake = 5: 1\n"));
    assert_false(plays_alike(STAGE("One", "end", "end") "[road first]\ntime = 5: 10\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_carries_its_score_clock_and_pick_and_its_best_rides_with_the_next),
        cmocka_unit_test(a_run_is_resumed_at_its_last_gate_and_what_was_lost_stays_lost),
        cmocka_unit_test(
            a_loss_costs_the_rank_even_if_the_game_is_closed_and_the_debug_camera_costs_the_records),
        cmocka_unit_test(the_map_opens_what_was_reached_and_practice_leaves_the_run_alone),
        cmocka_unit_test(a_boss_that_has_been_met_is_practised_from_the_gate_before_it_by_its_own_fork),
        cmocka_unit_test(the_daily_run_is_the_same_whatever_the_settings_and_has_its_own_best),
        cmocka_unit_test(without_a_window_a_whole_run_is_played_and_the_balance_tool_plays_the_same),
        cmocka_unit_test(a_mod_of_a_stages_words_and_looks_costs_no_record_but_one_of_its_course_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
