/* Stage files as people type them, mistakes in them, and the manual's example. */
#include "stages.h"
#include "support/program.h"

#define START STAGE_HEAD ROAD_IN /* of seven lines */

static void check_mistake(const char *text, StageDetail detail, int line, const char *cause) {
    Error error;
    CHECK(!load_stage(text, detail, &error), "this was taken: %s", text);
    assert_contains(error.message, cause);
    assert_contains(error.message, arena_format(test_arena(), "test.stage:%d: ", line));
}

TEST(a_mistake_names_its_line_and_cause) {
    static const struct {
        const char *lines;
        int line;
        const char *cause;
    } MISTAKES[] = {
        {"sped = 4\n", 8, "did you mean 'speed'"},
        {"speed = 0\n", 8, "from 1 to 80"},
        {"point = 1,000 5\n", 8, "could mean"},
        {"point = 0 200; 0 100\n", 8, "comment"},
        {"point = 0 299\n", 8, "3 m apart"},
        {"point = 0 -90\n", 10, "turns back"},
        {"place = cactus 5\n", 8, "MODEL AT ASIDE"},
        {"row = cactus 0 100 0 5\n", 8, "EVERY must be"},
        {"strew = cactus 2.5 0 9 0 9 1 1\n", 8, "whole number"},
        {"enemies = 3 raiders left\n", 8, "WHEN: COUNT KIND WHERE"},
        {"enemies = 0: 3 radiers left\n", 8, "did you mean 'raider'"},
        {"enemies = 0: 3 raiders left; 2 wasps ahead\n", 8, "comment"},
        {"reserves = 0: 3 raiders left\n", 8, "CROWD"},
        {"radio = 0: Run\n", 8, "SPEAKER"},
        {"radio = 0: Wren: Run; hide\n", 8, "quot"},
        {"start = 0: door\n", 8, "no thing 'door'"},
        {"blow = 0: 2 up\n", 8, "left|right"},
        {"[thing a]\narmour = 3\n", 8, "needs a place and a target"},
        {"[thing a]\n[thing A]\n", 9, "line 8 has a thing of this name"},
        {"[thing a]\npoint = 0 9\n", 9, "repeat the road's heading"},
        {"[thing a]\nmount = none a 0 0 0\n", 9, "above it"},
        {"[thing a]\nmove = 2: 0 0 1\nmove = 1: 0 0 2\n", 10, "later than"},
        {"[thing a]\nmove = 2: 0 0 1 90\n", 9, "YAW PITCH ROLL"},
        {"[thing a]\ncopies = 100 1\n[thing b]\ncopies = 61 1\n", 10, "over 160 things"},
        {"[road lost]\npoint = 9 9\nwormhole = end\n", 8, "no road leads to"},
        {"[road out]\nnext = in\n", 8, "either a next or a wormhole"},
        {"[road two words]\n", 8, "one word"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++)
        check_mistake(arena_format(test_arena(), START "%s" ROAD_OUT, MISTAKES[i].lines), STAGE_OUTLINE,
                      MISTAKES[i].line, MISTAKES[i].cause);
    check_mistake(START "point = 0 0\nwormhole = end\n", STAGE_OUTLINE, 5, "has 0 gates");
    check_mistake(START "point = 0 0\nnext = b\n[road b]\npoint = 0 -50\nnext = in\n", STAGE_OUTLINE, 5,
                  "comes back");
}

TEST(so_does_a_road_that_runs_into_something) {
    check_mistake(START "place = rock_stack 100 0\n" ROAD_OUT, STAGE_WHOLE, 6, "runs into rock_stack");
    check_mistake(START "bed = 0 0\npoint = 0 150 -9\n" ROAD_OUT, STAGE_WHOLE, 6, "runs into the land");
    check_mistake(START "sound = 0: silence\n" ROAD_OUT, STAGE_WHOLE, 8, "sounds/silence.ogg");
}

static uint64_t hash_of(const char *text) {
    Error error;
    const Stage *stage = load_stage(text, STAGE_OUTLINE, &error);
    assert_ok(stage, error);
    return fields_hash(&COURSE_FIELDS, &stage->course);
}

TEST(letter_case_commas_and_line_ends_do_not_matter) {
    assert_int_equal(
        hash_of("\xEF\xBB\xBF" START
                "Point = (5, 150)\r\n  START = 2,5: Door, bell # both\r\n[Thing DOOR]\r\n"
                "Move = 1.0 :  0, 9, 0  Falling\r\nBlow = 0:\t2 Left\r\n[thing bell]\r\n" ROAD_OUT),
        hash_of(
            START
            "point = 5 150\nstart = 2.5: door bell\n[thing door]\nmove = 1: 0 9 0 falling\nblow = 0: 2 left\n"
            "[thing bell]\n" ROAD_OUT));
}

TEST(a_row_meets_end_to_end_up_a_slope) {
    const Region *region =
        whole_stage(START "lining = cactus 10 250 20 9 1\npoint = 40 150 40\n" ROAD_OUT)->region;
    assert_int_equal(region->plant_count, 13);
    for (const Prop *prop = region->plants; prop + 1 < region->plants + region->plant_count; prop++)
        assert_v3_near(v3_step(prop->position, direction_from_angles(prop->yaw, prop->pitch), 10),
                       v3_step(prop[1].position, direction_from_angles(prop[1].yaw, prop[1].pitch), -10), 2);
    assert_true(region->plants[3].pitch > 0.2f);
}

TEST(a_span_fills_each_leg_from_end_to_end) {
    const Region *region =
        whole_stage(START ROAD_OUT "[land]\nspan = cactus 20 50 30 0 50 60 -33 113 60 -33\n")->region;
    assert_int_equal(region->plant_count, 2 + 3);
    Vec3 end = v3(50, 30, 0);
    for (const Prop *prop = region->plants; prop < region->plants + region->plant_count; prop++) {
        Vec3 half = v3_scale(direction_from_angles(prop->yaw, prop->pitch), 10 * prop->scale);
        assert_v3_near(v3_sub(prop->position, half), end, 0.1f);
        end = v3_add(prop->position, half);
    }
    assert_v3_near(end, v3(113, 60, -33), 0.1f);
    check_mistake(START ROAD_OUT "[land]\nspan = cactus 20 0 0 0 0 0 9\n", STAGE_WHOLE, 16, "between points");
    check_mistake(START ROAD_OUT "[land]\nspan = cactus 20 0 0 0 0 0 90 5\n", STAGE_WHOLE, 16, "X Y Z X Y Z");
}

TEST(the_manuals_stage_is_won_by_either_road) {
    Error error;
    char *page = file_read_text(test_arena(), source_path("docs/stages.md"), &error),
         *text = strstr(page, "```ini\n") + strlen("```ini\n");
    *strstr(text, "```") = '\0';
    scratch_text("mod/stages/shortcut.stage", text);
    bool short_way = false, long_way = false;
    for (int seed = 1; seed <= 6 && !(short_way && long_way); seed++) {
        Outcome run = RUN("deserter-survey", "--data", scratch_path("mod"), "shortcut", "--play", "--seed",
                          arena_format(test_arena(), "%d", seed));
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "into the wormhole");
        *(strstr(run.out, "the way turns to short_way") ? &short_way : &long_way) = true;
    }
    assert_true(short_way && long_way);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_names_its_line_and_cause),
        cmocka_unit_test(so_does_a_road_that_runs_into_something),
        cmocka_unit_test(letter_case_commas_and_line_ends_do_not_matter),
        cmocka_unit_test(a_row_meets_end_to_end_up_a_slope),
        cmocka_unit_test(a_span_fills_each_leg_from_end_to_end),
        cmocka_unit_test(the_manuals_stage_is_won_by_either_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
