/* No frame of play compiles anything. bench/start counts the same in every region and map. */
#include "support/program.h"

static Process start_playing(const char *game, const char *place, const char *more) {
    return program_start(game,
                         LIST("--headless", "--blits", "--play", "--autopilot", "--seed=1", "--size=96x54",
                              "--fps=1", "--seconds=35", "--report=-", "--set=preset=low", "--set", place,
                              "--set", more),
                         NULL);
}

static void check_none_came_late(Process process) {
    const char *report = assert_status(process_finish(&process), 0).out;
    assert_true(json_number(report, "ticks") > 1000 && json_number(report, "render.frames") > 20);
    assert_in_range(json_number(report, "render.pipelines"), 20, 90);
    assert_int_equal(json_number(report, "render.late_pipelines"), 0);
}

TEST(deserter_compiles_nothing_from_its_wormhole_into_a_battle_at_night) {
    check_none_came_late(start_playing("deserter", "level=11", "vehicle=ground"));
}
TEST(flagcap_compiles_nothing_in_a_match_of_all_heroes) {
    check_none_came_late(start_playing("flagcap", "map=cloister", "team_size=5"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deserter_compiles_nothing_from_its_wormhole_into_a_battle_at_night),
        cmocka_unit_test(flagcap_compiles_nothing_in_a_match_of_all_heroes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
