/* The virtual clock, scripts on it, and the report at its end. */
#include "runs.h"

static const char *const RATES[] = {"--fps=30", "--fps=60", "--fps=144", "--fps=240", "--fps=7.3"};

TEST(play_begins_at_exactly_second_5) {
    assert_text(DRY_RUN("", "--play", "--seconds=4.98"), "screen", "briefing");
    const char *report = DRY_RUN("1 tap Space\n2 tap Return\n3 tap Escape\n", "--play", "--seconds=5");
    assert_text(report, "screen", "playing");
    assert_whole(report, "ticks", 0);
}

TEST(seconds_input_and_the_hash_are_the_same_steps_at_any_frame_rate) {
    /* 6.001 s is step 361, and 7.1 s is step 426. The clock runs on for the 65 steps between. */
    const char *script = "5.31 look 90 30\n5.5 press mouse-left\n6.001 tap P\n7.1 tap P\n7.55 look -40 0\n";
    const char *hash = NULL;
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const char *report = DRY_RUN(script, "--play", "--seconds=8.05", RATES[i]);
        assert_whole(report, "ticks", 483 - 300 - 65);
        hash = hash ? hash : json_text(report, "hash");
        assert_text(report, "hash", hash);
    }
    assert_string_not_equal(json_text(DRY_RUN(script, "--play", "--seconds=8.06"), "hash"), hash);
}

TEST(the_report_describes_the_level_and_the_moment) {
    const char *report =
        DRY_RUN("5 look 0 300\n5 press mouse-left\n5.9 release mouse-left\n", "--play", "--seconds=7");
    assert_text(report, "game", "deserter");
    assert_text(report, "seed", "1");
    assert_text(report, "result", "running");
    assert_whole(report, "ticks", 120);
    assert_int_equal(strspn(json_text(report, "hash"), "0123456789abcdef"), 16);
    assert_text(report, "settings.level", "1");
    assert_int_equal(json_count(report, "warnings"), 0);
    assert_false(json_has(report, "render") || json_bool(report, "deserter.debug"));
    static const struct {
        const char *key;
        double value;
    } FIGURES[] = {{"level", 1},        {"quota", 2},      {"kills", 0},
                   {"time_limit", 20},  {"time_left", 18}, {"speed", 10},
                   {"score", 0},        {"shots", 4},      {"shots_stopped_by_ground", 4},
                   {"ground_height", 0}};
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        assert_whole(report, arena_format(test_arena(), "deserter.%s", FIGURES[i].key), FIGURES[i].value);
    assert_v3_near(json_vec3(report, "deserter.position"), v3(196.5f, 4, -19.5f), 1);
}

TEST(every_warning_printed_is_in_the_report) {
    const char *report = DRY_RUN("1 screenshot a.png\n", "--seconds=0", "--config",
                                 scratch_text("bad.txt", "hud = \"\xFF\\\nshadows = off\n"));
    assert_int_equal(json_count(report, "warnings"), 2);
    assert_contains(json_text(report, "warnings.0"), "bad.txt:1: ");
    assert_contains(json_text(report, "warnings.1"), "a.png");
    assert_text(report, "settings.shadows", "off");
}

TEST(without_seconds_it_plays_until_the_level_ends_and_a_loss_is_no_failure) {
    const char *report = DRY_RUN("", "--fps=30");
    assert_text(report, "screen", "result");
    assert_text(report, "result", "lost");
    assert_whole(report, "ticks", 1200);
    assert_whole(report, "deserter.time_left", 0);
}

TEST(without_seconds_it_also_ends_when_nothing_is_left_to_end_a_pause) {
    assert_text(DRY_RUN("6 tap P\n9 tap P\n", "--play"), "result", "lost");
    assert_text(DRY_RUN("6 focus lost\n", "--play"), "screen", "paused");
    assert_text(DRY_RUN("6 tap P\n7 tap Up\n7 tap Up\n7 tap Return\n", "--play"), "screen", "menu");
}

TEST(the_autopilot_wins_and_the_result_waits) {
    const char *ended = DRY_RUN("", "--autopilot"),
               *later = DRY_RUN("", "--autopilot", "--play", "--seconds=90");
    assert_text(ended, "result", "won");
    assert_whole(ended, "deserter.kills", 2);
    assert_true(json_number(ended, "deserter.score") > 0);
    assert_text(later, "screen", "result");
    assert_text(later, "hash", json_text(ended, "hash"));
    assert_whole(later, "ticks", json_number(ended, "ticks"));
    assert_string_not_equal(json_text(DRY_RUN("", "--autopilot", "--set=autopilot_skill=expert"), "hash"),
                            json_text(ended, "hash"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_begins_at_exactly_second_5),
        cmocka_unit_test(seconds_input_and_the_hash_are_the_same_steps_at_any_frame_rate),
        cmocka_unit_test(the_report_describes_the_level_and_the_moment),
        cmocka_unit_test(every_warning_printed_is_in_the_report),
        cmocka_unit_test(without_seconds_it_plays_until_the_level_ends_and_a_loss_is_no_failure),
        cmocka_unit_test(without_seconds_it_also_ends_when_nothing_is_left_to_end_a_pause),
        cmocka_unit_test(the_autopilot_wins_and_the_result_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
