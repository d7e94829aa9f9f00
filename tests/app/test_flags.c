/* The command line, and the exit statuses that need no OpenGL. */
#include "runs.h"

TEST(help_and_version_print_and_touch_nothing) {
    assert_contains(assert_status(RUN("deserter", "--help"), 0).out, "Usage: deserter");
    assert_contains(assert_status(RUN("deserter", "-h"), 0).out, "--autopilot");
    Outcome version = assert_status(RUN("deserter", "--version"), 0);
    assert_false(file_exists(scratch_path(USER_SETTINGS)));
    const char *reported = json_text(DRY_RUN("", "--seconds=0"), "version");
    assert_string_equal(version.out, arena_format(test_arena(), "deserter %s\n", reported));
}

TEST(wrong_usage_is_status_2_and_says_what_would_do) {
    static const char *const WRONG[][3] = {
        {"did you mean '--headless'", "--hedless"},
        {"unexpected argument", "level1"},
        {"takes no value", "--play=yes"},
        {"needs a value", "--seed"},
        {"needs a value", "--report", "--play"},
        {"cannot be empty", "--script", ""},
        {"18446744073709551615", "--seed", "-1"},
        {"18446744073709551615", "--seed", "18446744073709551616"},
        {"18446744073709551615", "--seed", "1.5"},
        {"8192", "--size", "0x10"},
        {"8192", "--size", "10x8193"},
        {"8192", "--size", "4294967297x1"},
        {"WxH", "--size", "640"},
        {"--fps", "--fps", "0"},
        {"--seconds", "--seconds", "-1"},
        {"--seconds", "--seconds", "nan"},
        {"--skip", "--skip", "soon"},
        {"KEY=VALUE", "--set", "shadows"},
        {"did you mean 'shadows'", "--set", "shadow=off"},
        {"off, hard or pcf", "--set", "shadows=soft"},
        {"whole number", "--set", "level=0"},
        {"--no-render", "--no-render", "--screenshot=a.png"},
    };
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        check_refusal(RUN("deserter", WRONG[i][1], WRONG[i][2]), 2, WRONG[i][0]);
}

TEST(with_no_display_it_says_so) {
    check_refusal(RUN("deserter", "--play"), 1, "no display");
    check_refusal(program_run("deserter", NULL, LIST("SDL_VIDEODRIVER=dummy")), 1, "--headless");
}

TEST(a_file_that_cannot_be_used_is_status_1_with_its_name) {
    static char too_long[(1 << 20) + 1];
    memset(too_long, '#', sizeof too_long);
    scratch_bytes("long.txt", too_long, sizeof too_long);
    scratch_text("wrong.txt", "1 tap F3\n2 jump\n");
    static const char *const FAILING[][2] = {
        {"--script=absent.txt", "absent.txt: "},
        {"--script=wrong.txt", "wrong.txt:2: "},
        {"--script=long.txt", "1 MiB"},
        {"--config=long.txt", "1 MiB"},
        {"--config=absent/a.txt", "absent/a.txt: "},
        {"--config=output", "output: "},
        {"--data=absent", "absent: "},
        {"--report=absent/a.json", "absent/a.json: "},
    };
    for (int i = 0; i < COUNT_OF(FAILING); i++)
        check_refusal(RUN("deserter", "--no-render", "--seconds=0", FAILING[i][0]), 1, FAILING[i][1]);
}

TEST(a_seed_spans_64_bits_and_is_random_if_left_out) {
    assert_text(DRY_RUN("", "--seconds=0", "--seed", "18446744073709551615"), "seed", "18446744073709551615");
    assert_text(DRY_RUN("", "--seconds=0", "--seed", "0"), "seed", "0");
    const char *first = RUN("deserter", "--no-render", "--play", "--seconds=7", "--report=-").out;
    const char *second = RUN("deserter", "--no-render", "--play", "--seconds=7", "--report=-").out;
    assert_string_not_equal(json_text(first, "seed"), json_text(second, "seed"));
    assert_text(DRY_RUN("", "--play", "--seconds=7", "--seed", json_text(first, "seed")), "hash",
                json_text(first, "hash"));
}

TEST(the_data_folder_comes_before_the_users_which_comes_before_the_shipped_one) {
    scratch_text("mod/rules.dat", "[levels]\nfirst_quota = 77\n");
    const char *report = DRY_RUN("", "--seconds=0", "--data", "mod");
    assert_whole(report, "deserter.quota", 77);
    assert_whole(report, "deserter.time_limit", 20);
}

TEST(a_report_can_go_to_a_file) {
    assert_string_equal(DRY_RUN("", "--seconds=0", "--report", "out.json"), "");
    assert_text(read_text(scratch_path("out.json")), "game", "deserter");
}

TEST(the_first_run_writes_the_settings_where_xdg_or_home_says) {
    assert_contains(read_text(scratch_path(USER_SETTINGS)), "\n# vehicle = ground\n");
    assert_status(program_run("deserter", LIST("--print-config"), LIST("XDG_CONFIG_HOME")), 0);
    assert_true(file_exists(scratch_path("home/.config/deserter/configuration.txt")));
}

TEST(set_beats_the_file_for_one_run_and_the_printed_settings_read_back_the_same) {
    const char *text = "shadows = off\nlevel = 4\npreset = high\n", *path = scratch_text("mine.txt", text);
    Outcome first = RUN("deserter", "--config", path, "--set", "shadows=hard", "--set=fMotionblurFactor=2,5",
                        "--print-config");
    for (const char *const *line = LIST("shadows = hard", "level = 4", "motion_blur = 2.5", "bloom = on");
         *line; line++)
        assert_contains(first.out, arena_format(test_arena(), "\n%s\n", *line));
    assert_string_equal(read_text(path), text);
    Outcome second = RUN("deserter", "--config", scratch_text("printed.txt", first.out), "--print-config");
    assert_string_equal(assert_status(second, 0).err, "");
    assert_string_equal(second.out, first.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_print_and_touch_nothing),
        cmocka_unit_test(wrong_usage_is_status_2_and_says_what_would_do),
        cmocka_unit_test(with_no_display_it_says_so),
        cmocka_unit_test(a_file_that_cannot_be_used_is_status_1_with_its_name),
        cmocka_unit_test(a_seed_spans_64_bits_and_is_random_if_left_out),
        cmocka_unit_test(the_data_folder_comes_before_the_users_which_comes_before_the_shipped_one),
        cmocka_unit_test(a_report_can_go_to_a_file),
        cmocka_unit_test(the_first_run_writes_the_settings_where_xdg_or_home_says),
        cmocka_unit_test(set_beats_the_file_for_one_run_and_the_printed_settings_read_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
