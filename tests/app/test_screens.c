/* The way through the menus and screens, by scripted keys and mouse. */
#include "runs.h"

#include <stdio.h>

#define SETTINGS_TAB(label) "1 point Settings\n1 tap Return\n1 point " label "\n1 tap mouse-left\n"

#define ARCADE "1 point Arcade\n1 tap Return\n"

static void forget_settings(void) { assert_int_equal(remove(scratch_path(USER_SETTINGS)), 0); }

TEST(the_title_waits_and_so_does_the_briefing) {
    const char *report = DRY_RUN("1 tap Escape\n", "--seconds=20");
    assert_text(report, "screen", "menu");
    assert_whole(report, "ticks", 0);
    assert_text(DRY_RUN(ARCADE "1 tap Return\n", "--seconds=20"), "screen", "briefing");
    assert_text(DRY_RUN(ARCADE "1 tap Return\n2 tap Escape\n", "--seconds=3"), "screen", "menu");
}

TEST(the_keyboard_chooses_the_aircraft_which_is_saved_and_flown) {
    const char *report =
        DRY_RUN("1 tap Up\n1 tap W\n1 tap Return\n1 tap Right\n1 tap S\n1 tap Right\n1 tap Escape\n"
                "1 tap Down\n1 tap Down\n1 tap Down\n2 tap Return\n2 tap Return\n3 tap Space\n",
                "--seconds=4");
    assert_whole(report, "ticks", 60);
    assert_whole(report, "deserter.speed", 20);
    assert_text(report, "settings.random_path", "on");
    assert_contains(json_text(report, "warnings.0"), "random_path");
    const char *saved = read_text(scratch_path(USER_SETTINGS));
    assert_contains(saved, "\nvehicle = air\n");
    assert_null(strstr(saved, "\nrandom_path"));

    report = DRY_RUN(SETTINGS_TAB("Game") "1 tap Left\n", "--seconds=2");
    assert_text(report, "settings.vehicle", "ground");
    assert_text(report, "settings.random_path", "off");
    forget_settings();
}

TEST(the_mouse_chooses_too_and_its_click_fires_no_shot) {
    const char *report =
        DRY_RUN(SETTINGS_TAB("Controls") "1 point Aim\n1 tap mouse-left\n1 tap mouse-right\n"
                                         "1 point Back\n1 tap mouse-left\n2 tap Down\n2 tap "
                                         "Down\n2 tap Down\n2 tap Return\n2 tap Return\n3 tap mouse-left\n",
                "--seconds=4");
    assert_text(report, "settings.vehicle", "ground");
    assert_text(report, "settings.aim", "rail");
    assert_whole(report, "ticks", 60);
    assert_whole(report, "deserter.shots", 0);
    forget_settings();
}

TEST(a_preset_from_the_graphics_page_clears_its_keys_and_saves_nothing_else) {
    const char *path = scratch_text("mine.txt", "# Mine\nbloom = off # too bright\nfuture = 1\nhud = off\n");
    const char *report =
        DRY_RUN("1 tap F3\n" SETTINGS_TAB(
                    "Graphics") "2 tap Left\n3 tap Escape\n3 point Arcade\n3 tap Return\n3 tap Return\n",
                "--seconds=4", "--config", path, "--set=shadows=hard");
    assert_text(report, "settings.preset", "high");
    assert_text(report, "settings.bloom", "on");
    assert_text(report, "screen", "briefing");
    assert_string_equal(read_text(path),
                        "# Mine\n# bloom = off # too bright\nfuture = 1\nhud = off\npreset = high\n");
}

TEST(quit_ends_the_run_at_once) {
    assert_text(DRY_RUN("1 tap Up\n1 tap Return\n1 tap Down\n1 tap Return\n", "--seconds=9"), "screen",
                "menu");
    assert_whole(DRY_RUN("6 tap P\n7 tap Up\n7 tap Return\n8 tap P\n", "--play", "--seconds=9"), "ticks", 60);
}

TEST(a_pause_stops_the_level_and_leaves_no_trace_in_it) {
    const char *hash = json_text(DRY_RUN("", "--play", "--seconds=8"), "hash");
    const char *report = DRY_RUN("6 tap P\n6.5 look 500 0\n6.5 tap mouse-left\n7 tap Escape\n"
                                 "8 tap Escape\n9 tap Return\n",
                                 "--play", "--seconds=10");
    assert_whole(report, "ticks", 180);
    assert_text(report, "hash", hash);
}

TEST(losing_focus_pauses_until_the_player_resumes_and_lets_go_of_the_trigger) {
    const char *report =
        DRY_RUN("5.9 press mouse-left\n6 focus lost\n7 focus gained\n8 tap P\n", "--play", "--seconds=9");
    assert_whole(report, "ticks", 120);
    assert_whole(report, "deserter.shots", 1);
    assert_text(DRY_RUN("3 focus lost\n", "--play", "--seconds=6"), "screen", "paused");
}

TEST(a_win_leads_to_a_harder_level) {
    const char *report = DRY_RUN("30 tap Return\n", "--play", "--autopilot", "--seconds=36");
    assert_text(report, "result", "running");
    assert_whole(report, "ticks", 60);
    assert_whole(report, "deserter.level", 2);
    assert_whole(report, "deserter.quota", 3);
    assert_true(json_number(report, "deserter.speed") > 10 &&
                json_number(report, "deserter.time_limit") < 20);
    assert_text(DRY_RUN("", "--play", "--autopilot", "--seconds=6", "--set=level=2"), "hash",
                json_text(report, "hash"));
}

TEST(a_loss_leads_to_the_same_level_afresh_but_not_by_a_stray_shot) {
    const char *fresh = DRY_RUN("", "--play", "--seconds=7");
    const char *again =
        DRY_RUN("25.1 point Try again\n25.1 tap mouse-left\n28 tap mouse-left\n", "--play", "--seconds=30");
    assert_whole(again, "ticks", 120);
    assert_text(again, "hash", json_text(fresh, "hash"));
    assert_text(DRY_RUN("27 tap Escape\n", "--play", "--seconds=30"), "screen", "menu");
    assert_text(DRY_RUN("6 tap P\n6 tap Down\n6 tap Return\n7 tap Space\n", "--play", "--seconds=9"), "hash",
                json_text(fresh, "hash"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_waits_and_so_does_the_briefing),
        cmocka_unit_test(the_keyboard_chooses_the_aircraft_which_is_saved_and_flown),
        cmocka_unit_test(the_mouse_chooses_too_and_its_click_fires_no_shot),
        cmocka_unit_test(a_preset_from_the_graphics_page_clears_its_keys_and_saves_nothing_else),
        cmocka_unit_test(quit_ends_the_run_at_once),
        cmocka_unit_test(a_pause_stops_the_level_and_leaves_no_trace_in_it),
        cmocka_unit_test(losing_focus_pauses_until_the_player_resumes_and_lets_go_of_the_trigger),
        cmocka_unit_test(a_win_leads_to_a_harder_level),
        cmocka_unit_test(a_loss_leads_to_the_same_level_afresh_but_not_by_a_stray_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
