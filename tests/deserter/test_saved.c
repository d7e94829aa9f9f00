/* What is saved of a career, and the pages that show it. */
#include "shell/career.h"
#include "support/desktop.h"

#include <stdio.h>

static const char *source_text(const char *name) {
    Error error;
    const char *text = file_read_text(test_arena(), source_path(name), &error);
    assert_ok(text, error);
    return text;
}

/* It has reached level 7. */
static const char *old_progress(void) {
    return scratch_text("data/deserter/progress.txt", source_text("tests/deserter/progress-0.1.0.txt"));
}

/* The script starts in Arcade's menu. */
static const char *after_script(const char *script, const char *data) {
    return assert_status(
               RUN("deserter", "--no-render", "--seconds=3", "--report=-", "--data", data, "--script",
                   scratch_text("script.txt",
                                arena_format(test_arena(), "0 point Arcade\n0 tap Return\n%s", script))),
               0)
        .out;
}

TEST(the_picks_of_version_0_1_0_open_and_a_new_pick_is_saved_by_name) {
    const char *path = old_progress(), *report = after_script("1 tap Return", ".");
    assert_int_equal(json_number(report, "deserter.level"), 7);
    assert_string_equal(json_text(report, "deserter.upgrades"), "capacitor deflector twin");

    Progress progress = {0};
    Error error;
    assert_ok(progress_load(&progress, path, false, &error), error);
    assert_int_equal(career_best(&progress, &(LevelDesc){.number = 1, .difficulty = DIFFICULTY_NORMAL}).value,
                     48200);
    career_keep_pick(&progress, 1, UPGRADE_BURST);
    assert_ok(progress_save(&progress, &error), error);
    progress_close(&progress);
    assert_contains(file_read_text(test_arena(), path, &error), "\nword pick.2 burst\n");
    assert_string_equal(json_text(after_script("1 tap Return", "."), "deserter.upgrades"),
                        "capacitor burst twin");
}

static const char *continue_from(const char *text, int length, const char *ending) {
    scratch_text("data/deserter/progress.txt", arena_format(test_arena(), "%.*s%s", length, text, ending));
    const char *report = after_script("1 tap Return", ".");
    assert_int_equal(json_number(report, "deserter.level"), 7);
    return report;
}

TEST(a_career_goes_on_however_its_file_ends) {
    const char *text = source_text("tests/deserter/progress-0.1.0.txt");
    for (const char *const *ending = LIST("", "\n\n", " \r\n\t\r\n"); *ending; ending++)
        assert_int_equal(json_count(continue_from(text, (int)strlen(text) - 1, *ending), "warnings"), 0);
}

TEST(a_career_that_is_cut_short_keeps_what_can_be_read_and_says_so) {
    const char *text = source_text("tests/deserter/progress-0.1.0.txt");
    remove(scratch_path("data/deserter/progress.txt.good"));
    const char *report = continue_from(text, (int)(strstr(text, "upgrade.1") - text), "");
    assert_contains(json_text(report, "warnings.0"), "is damaged; the 3 records that could be read are kept");
}

/* The shipped campaign, and one more level after it. */
static const char *longer_campaign(void) {
    const char *shipped = source_text("games/deserter/data/campaign.txt");
    scratch_text("longer/campaign.txt",
                 arena_format(test_arena(),
                              "%s\n[level]\nname = Encore\nregion = dunes\nreserves = 5: 3 crawlers ahead\n",
                              shipped));
    return "longer";
}

TEST(a_thirteenth_level_leaves_the_others_in_their_regions_rows) {
    const char *path = old_progress(), *mod = longer_campaign();
    remove(path);
    const char *report = after_script("1 point Levels\n1 tap Return\n2 tap Down", mod);
    assert_string_equal(json_text(report, "menu.focus"), "Undertow"); /* the first in the canyon */
    report = after_script("1 point Levels\n1 tap Return\n2 tap Tab", mod);
    assert_string_equal(json_text(report, "menu.heading"), "Levels, page 2 of 2");
    assert_string_equal(json_text(report, "menu.focus"), "Encore");
}

TEST(a_saved_level_that_cannot_be_loaded_does_not_keep_the_title_away) {
    old_progress();
    scratch_text("broken/regions/canyon.region", "nonsense\n");
    assert_contains(assert_status(RUN("deserter", "--no-render", "--seconds=1", "--data=broken"), 0).err,
                    "canyon.region");
}

TEST(saves_that_failed_are_tried_again_on_quitting) {
    const char *progress = old_progress(),
               *config = scratch_text("newer.txt", "# Ochre settings, format 999\n");
    remove(progress);
    remove(scratch_path("data/deserter/progress.txt.lock"));
    const char *obstacle = scratch_text("data/deserter/progress.txt.lock/in-the-way", "");
    const char *script = scratch_text(
        "script.txt",
        "0 point Arcade\n0 tap Return\n0 point Routes\n0 tap Return\n0 point Random\n0 tap Return\n");
    Desktop desktop = desktop_start_empty(160, 90);
    desktop.program = program_start(
        "deserter",
        LIST("--size=160x90", "--skip=1000", "--set=preset=low", "--config", config, "--script", script),
        LIST(desktop.display));
    WAIT_UNTIL(strstr(process_errors(&desktop.program), "progress.txt: cannot be written") &&
               strstr(process_errors(&desktop.program), "newer version"));
    remove(obstacle);
    remove(scratch_path("data/deserter/progress.txt.lock"));
    scratch_text("newer.txt", "");
    assert_status(desktop_finish(&desktop), 0);
    Error error;
    assert_true(file_exists(progress));
    assert_contains(file_read_text(test_arena(), progress, &error), "\nvalue seed ");
    assert_contains(file_read_text(test_arena(), config, &error), "random_path = on");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picks_of_version_0_1_0_open_and_a_new_pick_is_saved_by_name),
        cmocka_unit_test(a_career_goes_on_however_its_file_ends),
        cmocka_unit_test(a_career_that_is_cut_short_keeps_what_can_be_read_and_says_so),
        cmocka_unit_test(a_thirteenth_level_leaves_the_others_in_their_regions_rows),
        cmocka_unit_test(a_saved_level_that_cannot_be_loaded_does_not_keep_the_title_away),
        cmocka_unit_test(saves_that_failed_are_tried_again_on_quitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
