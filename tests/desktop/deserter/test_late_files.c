/* Every level, when its files have to be downloaded. */
#include "app/picture.h"
#include "hands/late_loads.h"
#include "shell/deserter.h"
#include "shell/presenter.h"

TEST(the_title_asks_for_no_other_levels_files) {
    App *app = open_late(&DESERTER, LIST(LATE_FLAGS));
    load_late(app);
    assert_int_equal(app->screen, SCREEN_MENU);
    assert_true(late_was_asked("/rock_arch.glb") && late_was_asked("/sand.png") &&
                late_was_asked("/tank_hull.glb"));
    for (const char *const *file = LIST("/cliff_wall.glb", "/sky_night_px.jpg", "/aircraft_hull.glb",
                                        "/weak_point.glb", "/hauler.glb");
         *file; file++)
        CHECK(!late_was_asked(*file), "%s was asked for", *file);
    hands_close(app);
}

TEST(the_bar_follows_the_bytes_and_never_falls) {
    App *app = open_late(&DESERTER, LIST(LATE_FLAGS));
    take_frame(app);
    const int first_files = download_progress().total / LATE_FILE_BYTES;
    float before = 0;
    for (int come = 0; loader_is_busy(&app->loader); come += late_deliver(), take_frame(app)) {
        picture_show_loading(app);
        if (come < first_files) assert_near(app->loop.bar.shown, 0.9 * come / first_files, 1e-5);
        assert_true(app->loop.bar.shown >= before && app->loop.bar.shown < 1);
        before = app->loop.bar.shown;
    }
    assert_true(before > 0.8f);
    hands_close(app);
}

TEST(every_level_waits_for_all_that_it_reads) {
    App *app = open_late(&DESERTER, LIST(LATE_FLAGS));
    load_late(app);
    for (int number = 1; number <= app->shell->atlas.campaign->story_count + 1; number++) {
        app->shell->order = (Order){ROUND_CHOSEN, number, upgrades_standard(number)};
        override(app, "vehicle", number % 2 ? "ground" : "air");
        load_round_late(app, ROUND_CHOSEN);
        const Level *level = &app->session->round->level;
        assert_int_equal(level->desc.number, number);
        assert_int_equal(late_was_asked("/aircraft_hull.glb"), number % 2 == 0);
        assert_int_equal(late_was_asked("/weak_point.glb"), level->boss != BOSS_NONE);
    }
    hands_close(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_asks_for_no_other_levels_files),
        cmocka_unit_test(the_bar_follows_the_bytes_and_never_falls),
        cmocka_unit_test(every_level_waits_for_all_that_it_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
