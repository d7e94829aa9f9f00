/* Two gunners at one screen, through the program. */
#include "short_run.h"

#include "support/program.h"

#define JOINING                                                                                              \
    "0.1 point Play together\n0.2 tap mouse-left\n0.3 point On one screen\n0.4 tap mouse-left\n"             \
    "0.5 tap Return\n0.6 gamepad 1 tap pad-start\n0.7 gamepad 2 tap pad-start\n0.8 gamepad 1 tap "           \
    "pad-start\n"                                                                                            \
    "0.9 tap Return\n"

static const char *play(const char *script, const char *seconds, const char *flag) {
    return assert_status(RUN("deserter", "--no-render", "--seed=1", "--data", short_run(), "--script",
                             scratch_text("script.txt", script), "--seconds", seconds, "--report=-", flag),
                         0)
        .out;
}

TEST(two_join_and_a_third_cannot_and_each_works_their_own_gun) {
    const char *report =
        play(JOINING "4 tap Return\n5 gamepad 1 press pad-rt\n5 look 1500 0\n", "8", "--fps=10");
    assert_int_equal(json_count(report, "people"), 2);
    assert_string_equal(json_text(report, "people.1.device"), "gamepad");
    assert_string_equal(json_text(report, "deserter.stage"), "first");
    assert_int_equal(json_number(report, "deserter.quota"), 8);
    /* The first has turned round, and the second fires ahead. */
    assert_true(json_vec3(report, "deserter.aim").z > 0);
    assert_true(json_number(report, "deserter.shots") > 10);
    assert_int_equal(json_number(report, "deserter.gunners.0.score"), 0);
    assert_string_equal(json_text(report, "deserter.gunners.1.name"), "Player 2");
}

TEST(both_stay_aboard_from_stage_to_stage) {
    const char *report = play(JOINING, "60", "--autopilot");
    assert_string_equal(json_text(report, "result"), "won");
    assert_int_equal(json_count(report, "deserter.path"), 2);
    assert_int_equal(json_count(report, "people"), 2);
    for (int i = 0; i < 2; i++)
        assert_true(json_number(report, i ? "deserter.gunners.1.kills" : "deserter.gunners.0.kills") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_join_and_a_third_cannot_and_each_works_their_own_gun),
        cmocka_unit_test(both_stay_aboard_from_stage_to_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
