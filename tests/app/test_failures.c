/* An old driver and a broken installation each give one clear message, and status 1. */
#include "runs.h"

#include <stdio.h>

static void shell(const char *const *command) {
    Process process = process_start(command, NULL);
    assert_status(process_finish(&process), 0);
}

/* An installation of the test's own, whose data files are links that it can take away. */
static int set_up(void **state) {
    (void)state;
    shell(LIST("cp", build_path("bin/deserter"), scratch_path("ochre/bin/deserter")));
    shell(LIST("cp", "-rs", source_path("games/deserter/data"), scratch_path("ochre/share/ochre/deserter")));
    shell(LIST("cp", "-rs", source_path("engine/data"), scratch_path("ochre/share/ochre/engine")));
    scratch_text("data/deserter/data/regions/dunes.region", SMALL_REGION);
    return 0;
}

static Outcome run_installed(const char *mode) {
    Process process =
        process_start(LIST(scratch_path("ochre/bin/deserter"), mode, "--size=16x16", "--seconds=0"), NULL);
    return process_finish(&process);
}

static void check_missing_and_damaged(const char *mode, const char *name, const char *damage) {
    const char *installed = arena_format(test_arena(), "ochre/share/ochre/deserter/%s", name);
    const char *path = scratch_path(installed), *kept = scratch_path("kept");
    assert_int_equal(rename(path, kept), 0);
    Outcome missing = run_installed(mode);
    scratch_text(installed, damage);
    Outcome damaged = run_installed(mode);
    assert_int_equal(rename(kept, path), 0);
    check_refusal(missing, 1, installed);
    assert_contains(missing.err, "No such file");
    check_refusal(damaged, 1, installed);
}

TEST(a_missing_or_damaged_file_of_the_rules_is_named) {
    assert_status(run_installed("--no-render"), 0);
    check_missing_and_damaged("--no-render", "rules.dat", "[tank]\nrange_m =");
    check_missing_and_damaged("--no-render", "models/crawler_base.meta", "");
    const char *mod = scratch_path("data/deserter/data/regions/dunes.region");
    assert_int_equal(remove(mod), 0);
    check_missing_and_damaged("--no-render", "regions/dunes.region", "\x01\x02\x03<html>");
    scratch_text("data/deserter/data/regions/dunes.region", SMALL_REGION);
}

TEST(an_emptied_rules_file_is_not_taken_for_rules_of_zero) {
    check_missing_and_damaged("--no-render", "rules.dat", "");
}

TEST(a_missing_or_damaged_file_of_the_picture_is_named) {
    check_missing_and_damaged("--headless", "gfx.dat", "light_direction = 1 2\n");
    check_missing_and_damaged("--headless", "textures/sky_noon_px.png", "\x89PNG\r\n\x1A\n");
    check_missing_and_damaged("--headless", "models/drone.glb", "glTF\x02");
    check_missing_and_damaged("--headless", "effects/dust.effect", "burst = many\n");
}

TEST(a_sun_that_points_nowhere_names_its_line) {
    scratch_text("mod/gfx.dat", "# Mine\nlight_direction = 0 0 0\n");
    check_refusal(RUN("deserter", "--headless", "--data=mod"), 1, "mod/gfx.dat:2: light_direction");
}

TEST(an_old_opengl_is_named_beside_the_one_that_is_needed) {
    for (const char *const *version = LIST("2.1", "3.2"); *version; version++) {
        /* Mesa does not free a context that it refuses to make. */
        Outcome outcome =
            program_run("deserter", LIST("--headless"),
                        LIST(arena_format(test_arena(), "MESA_GL_VERSION_OVERRIDE=%s", *version),
                             "MESA_GLSL_VERSION_OVERRIDE", "ASAN_OPTIONS=exitcode=99:detect_leaks=0"));
        check_refusal(outcome, 1, "OpenGL 3.3");
        assert_contains(outcome.err, arena_format(test_arena(), "OpenGL %s", *version));
    }
}

TEST(a_screenshot_that_cannot_be_saved_is_named) {
    check_refusal(RUN("deserter", "--headless", "--size=16x16", "--seconds=0", "--screenshot=absent/a.png"),
                  1, "absent/a.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_or_damaged_file_of_the_rules_is_named),
        cmocka_unit_test(an_emptied_rules_file_is_not_taken_for_rules_of_zero),
        cmocka_unit_test(a_missing_or_damaged_file_of_the_picture_is_named),
        cmocka_unit_test(a_sun_that_points_nowhere_names_its_line),
        cmocka_unit_test(an_old_opengl_is_named_beside_the_one_that_is_needed),
        cmocka_unit_test(a_screenshot_that_cannot_be_saved_is_named),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
