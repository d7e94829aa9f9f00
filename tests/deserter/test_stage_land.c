/* A stage's land: the cliffs that face it, and the water that lies on it. */
#include "stages.h"
#include "support/program.h"

/* A trench along the road, whose sides pass through a height of 20 at 80 m to each side. */
#define TRENCH "[land]\nlevel = 2000 0 0 40 0\nlevel = 70 20 0 0 400 0 0 -200\n"

TEST(cliffs_line_both_sides_of_a_trench_without_gaps_and_face_into_it) {
    const Region *region =
        whole_stage(STAGE_HEAD TRENCH "cliffs = 20 30 12 cactus scrub\n" ROAD_IN ROAD_OUT)->region;
    const Prop *end = region->plants + region->plant_count;
    int kinds[2] = {0};
    for (const Prop *cliff = region->plants; cliff < end; cliff++) {
        kinds[cliff->kind]++;
        if (cliff->position.z < 100 || cliff->position.z > 350) continue;
        Vec3 foot = v3(copysignf(68, cliff->position.x), 0, cliff->position.z);
        assert_v3_near(cliff->position, foot, 0.5);
        assert_v3_near(direction_from_angles(cliff->yaw, 0), v3(-foot.x / 68, 0, 0), 0.01);
    }
    assert_in_range(kinds[0] - kinds[1], 0, 1);
    for (int z = -200; z <= 400; z += 5)
        for (int x = -68; x <= 68; x += 136) {
            float nearest_m = FLT_MAX;
            for (const Prop *cliff = region->plants; cliff < end; cliff++)
                nearest_m = min_f(nearest_m, v2_distance(v3_xz(cliff->position), v2(x, z)));
            CHECK(nearest_m < 21, "a gap at %d %d", x, z);
        }
    assert_in_range(region->plant_count, 51, 63); /* round 1,703 m */
}

TEST(a_cliffs_line_without_a_model_is_a_mistake) {
    Error error;
    assert_null(load_stage(STAGE_HEAD "[land]\ncliffs = 20 30 12\n" ROAD_IN ROAD_OUT, STAGE_OUTLINE, &error));
    assert_contains(error.message, "test.stage:6: ");
    assert_contains(error.message, "HEIGHT EVERY OUT MODEL");
}

TEST(nothing_is_strewn_below_the_shore) {
    const Region *region =
        whole_stage(STAGE_HEAD TRENCH "shore_m = 30\n" ROAD_IN "strew = scrub 30 0 200 15 140 1 1\n" ROAD_OUT)
            ->region;
    assert_int_equal(region->plant_count, 30);
    for (int i = 0; i < region->plant_count; i++) assert_true(region->plants[i].position.y >= 30);
}

static int watery_pixels(const char *clear) {
    scratch_text("wet/stages/test.stage",
                 "[stage]\ntitle = Test\nseconds = 100\nvehicle = air\n" TRENCH ROAD_IN ROAD_OUT);
    scratch_text("wet/regions/test.look", "water = gorge_river.jpg\ndeep_tint = 0 1 0\nwater_m = 9\n");
    assert_status(RUN("deserter", "--headless", "--size=96x54", "--play", "--seconds=5.5", "--fps=4",
                      "--skip=999", "--set=mode=getaway", "--set=stage=test", "--set=preset=low", "--set",
                      clear, "--data", scratch_path("wet"), "--screenshot", scratch_path("wet.png")),
                  0);
    Image image = png_load(scratch_path("wet.png"));
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *pixel = image_pixel(&image, i % image.width, i / image.width);
        count += pixel[1] > pixel[0] + 60 && pixel[1] > pixel[2] + 60;
    }
    return count;
}

TEST(water_shows_its_depth_over_land_below_it_whether_or_not_it_is_clear) {
    CHECK(watery_pixels("water=off") > 600, "plain water does not show");
    CHECK(watery_pixels("water=on") > 600, "clear water does not show");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cliffs_line_both_sides_of_a_trench_without_gaps_and_face_into_it),
        cmocka_unit_test(a_cliffs_line_without_a_model_is_a_mistake),
        cmocka_unit_test(nothing_is_strewn_below_the_shore),
        cmocka_unit_test(water_shows_its_depth_over_land_below_it_whether_or_not_it_is_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
