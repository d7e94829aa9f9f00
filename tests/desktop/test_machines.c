/* Both games on other people's machines: their screens, locales and home folders. */
#include "support/desktop.h"

#include <locale.h>
#include <stdio.h>

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

static const char *played(const char *game, const char *script, const char *size) {
    return assert_status(RUN(game, "--no-render", "--play", "--seed=1", "--seconds=7", "--report=-", "--size",
                             size, "--script", scratch_text("script.txt", script)),
                         0)
        .out;
}

/* What lies at the middle of the picture's top or bottom edge must not depend on its width. */
TEST(the_vertical_field_of_view_is_the_same_from_4_3_to_32_9) {
    static const char AIM[] = "5 tap 6\n5 cursor 0.5 0\n", WALK[] = "5 cursor 0.5 0.3\n5 tap mouse-right\n";
    Vec3 walked = json_vec3(played("flagcap", WALK, "640x480"), "flagcap.position");
    assert_true(v3_distance(walked, json_vec3(played("flagcap", "", "640x480"), "flagcap.position")) > 1);
    for (const char *const *size = LIST("640x480", "3440x1440", "5120x1440"); *size; size++) {
        assert_near(direction_pitch(json_vec3(played("deserter", AIM, *size), "deserter.aim")), DEGREES(30),
                    1e-3);
        assert_v3_near(json_vec3(played("flagcap", WALK, *size), "flagcap.position"), walked, 0.02);
    }
}

/* Compiles a locale called "comma", so that the test needs none installed, and gives its folder. */
static const char *make_comma_locale(void) {
    const char *map =
        "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n";
    const char *source = "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n";
    Process process = process_start(LIST("localedef", "-c", "-f", scratch_text("ascii.map", map), "-i",
                                         scratch_text("comma.source", source), scratch_path("locales/comma")),
                                    NULL);
    process_finish(&process); /* it complains of the categories that are left out */
    setenv("LOCPATH", scratch_path("locales"), 1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(FORMAT("%.1f", 0.5), "0,5");
    setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
    return scratch_path("locales");
}

static const char TURN_DOWN[] =
    "0 point Settings\n0 tap Return\n0 point Sound\n0 tap mouse-left\n0 tap Left\n";

TEST(a_decimal_comma_and_a_home_with_accents_change_nothing) {
    const char *path = scratch_text("Jörg's 家/.config/flagcap/configuration.txt", "master_volume = 0.5\n");
    Desktop desktop = desktop_start_empty(64, 48); /* opening a window is when libraries set the locale */
    Outcome outcome = program_run(
        "flagcap",
        LIST("--size=64x48", "--seconds=0", "--report=-", "--script", scratch_text("script.txt", TURN_DOWN)),
        LIST(desktop.display, FORMAT("LOCPATH=%s", make_comma_locale()), "LC_ALL", "LANG=C",
             "LC_NUMERIC=comma", FORMAT("HOME=%s", scratch_path("Jörg's 家")), "XDG_CONFIG_HOME",
             "XDG_DATA_HOME"));
    process_stop(&desktop.server);
    const char *report = assert_status(outcome, 0).out;
    assert_int_equal(json_count(report, "warnings"), 0);
    assert_string_equal(json_text(report, "settings.master_volume"), "0.4");
    assert_string_equal(file_read_text(test_arena(), path, &(Error){0}), "master_volume = 0.4\n");
}

/* Permissions do not stop root, whom tests may run as, so this home lies under a file. */
TEST(a_home_that_cannot_be_written_still_plays_and_takes_settings) {
    Outcome outcome = program_run(
        "deserter",
        LIST("--no-render", "--seconds=1", "--report=-", "--script", scratch_text("script.txt", TURN_DOWN)),
        LIST(FORMAT("HOME=%s/home", scratch_text("a-file", "")), "XDG_CONFIG_HOME", "XDG_DATA_HOME"));
    const char *report = assert_status(outcome, 0).out;
    assert_contains(json_text(report, "warnings.0"), "a-file");
    assert_string_equal(json_text(report, "settings.master_volume"), "0.9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vertical_field_of_view_is_the_same_from_4_3_to_32_9),
        cmocka_unit_test(a_decimal_comma_and_a_home_with_accents_change_nothing),
        cmocka_unit_test(a_home_that_cannot_be_written_still_plays_and_takes_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
