/* How regions are drawn: their looks, and what is no longer there. */
#include "desert.h"

#include "support/program.h"
#include "view/desert.h"

static RegionLook look_named(const char *name) {
    DataPath data = desert_data(NULL);
    RegionLook look;
    Error error;
    warnings_clear();
    assert_ok(region_look_load(&data, name, NULL, &look, &error), error);
    return look;
}

TEST(each_region_has_its_own_sky_and_tune_and_only_the_wrecks_are_by_night) {
    RegionLook dunes = look_named("dunes"), canyon = look_named("canyon"), wrecks = look_named("wrecks");
    assert_string_not_equal(dunes.light.sky, canyon.light.sky);
    assert_string_not_equal(dunes.light.sky, wrecks.light.sky);
    /* The first level plays the usual tune, which a browser has fetched already. */
    assert_true(!dunes.music[0] && canyon.music[0] && wrecks.music[0]);
    assert_string_not_equal(canyon.music, wrecks.music);
    assert_true(wrecks.night && !dunes.night && !canyon.night);
    assert_true(v3_unit(canyon.light.light_direction).y > v3_unit(dunes.light.light_direction).y);
}

TEST(an_unknown_look_is_the_first_with_a_warning) {
    RegionLook dunes = look_named("dunes"), unknown = look_named("glacier");
    assert_string_equal(unknown.light.sky, dunes.light.sky);
    assert_string_equal(unknown.ground, dunes.ground);
    assert_int_equal(warning_count(), 1);
    assert_contains(warning_text(0), "glacier.look");
}

TEST(a_mistake_in_a_look_names_its_line) {
    scratch_text("upward/regions/canyon.look", "[light]\nlight_direction = 0 1 0\n");
    DataPath data = desert_data(scratch_path("upward"));
    RegionLook look;
    Error error;
    assert_false(region_look_load(&data, "canyon", NULL, &look, &error));
    assert_contains(error.message, "canyon.look:2: light_direction");
}

TEST(a_fire_warms_the_sand_beside_it_and_no_further) {
    RegionLook look = look_named("wrecks");
    static const Lamps NONE, ONE = {.items = {{{{0, 2, 0}}, 6, true}}, .count = 1};
    SandPaint dark = {empty_region(), &look, &NONE}, lit = {dark.region, &look, &ONE};
    Vec3 gain = glms_vec3_div(sand_tint(&lit, v3(5, 0, 0)), sand_tint(&dark, v3(5, 0, 0)));
    assert_true(gain.x > 2 && gain.x > gain.y && gain.y > gain.z);
    assert_v3_near(sand_tint(&lit, v3(0, 0, 60)), sand_tint(&dark, v3(0, 0, 60)), 1e-6);
}

TEST(a_model_that_has_gone_is_left_out_with_a_warning) {
    scratch_text("gone/models/obelisk.meta",
                 "[hull 1]\nplane = 1 0 0 2\nplane = -1 0 0 2\nplane = 0 1 0 9\nplane = 0 -1 0 2\n"
                 "plane = 0 0 1 2\nplane = 0 0 -1 2\n");
    scratch_text("gone/regions/dunes.region",
                 "[route]\npoint = 200 0\npoint = 0 -200\npoint = -200 0\npoint = 0 200\n"
                 "[props]\nlandmark = obelisk 0 0 0 1\n");
    Outcome outcome = RUN("deserter", "--headless", "--size=16x16", "--play", "--seconds=5.1", "--skip=9",
                          "--data", scratch_path("gone"));
    assert_contains(assert_status(outcome, 0).err, "obelisk.glb: there is no such model");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_region_has_its_own_sky_and_tune_and_only_the_wrecks_are_by_night),
        cmocka_unit_test(an_unknown_look_is_the_first_with_a_warning),
        cmocka_unit_test(a_mistake_in_a_look_names_its_line),
        cmocka_unit_test(a_fire_warms_the_sand_beside_it_and_no_further),
        cmocka_unit_test(a_model_that_has_gone_is_left_out_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
