/* Trigonometry against the C library; directions, spheres, matrices and random numbers. */
#include "support/testing.h"

#include "base/matrix.h"
#include "base/random.h"
#include "base/ticks.h"

TEST(sine_and_cosine_have_a_floats_precision) {
    static const float REACH[] = {0.001f, 7, 1000, 1e6f};
    for (int r = 0; r < COUNT_OF(REACH); r++)
        for (int i = -10000; i <= 10000; i++) {
            double angle = (float)(REACH[r] * (i / 10000.0));
            assert_near(sine(angle), sin(angle), 3.2e-8);
            assert_near(cosine(angle), cos(angle), 3.2e-8);
        }
    assert_near(sine(1e-20f), 1e-20f, 0);
    assert_near(cosine(0), 1, 0);
}

TEST(arctangent_is_right_in_every_quadrant_and_at_every_scale) {
    static const double RADII[] = {1e-30, 1, 1e30};
    for (int r = 0; r < COUNT_OF(RADII); r++)
        for (int i = -9999; i <= 9999; i++) {
            double y = (float)(RADII[r] * sin(i * M_PI / 10000)),
                   x = (float)(RADII[r] * cos(i * M_PI / 10000));
            assert_near(arctangent(y, x), atan2(y, x), 1.3e-7);
        }
    assert_near(arctangent(0, 0), 0, 0);
    assert_near(arctangent(0, -1), PI, 0);
    assert_near(arctangent(-1, 0), -PI / 2, 0);
}

TEST(angles_wrap_and_blend_the_short_way) {
    for (int i = -500; i <= 500; i++) assert_near(angle_wrap(i * 0.1f), remainder(i * 0.1f, 2 * M_PI), 1e-5);
    assert_near(angle_lerp(DEGREES(170), DEGREES(-170), 0.25f), DEGREES(175), 1e-6);
}

TEST(scalar_helpers_keep_to_their_ends) {
    assert_near(smoothstep(2, 6, 3), 5.0 / 32, 0);
    assert_near(smoothstep(6, 2, 3), 27.0 / 32, 0);
    assert_near(smoothstep(2, 6, 9), 1, 0);
    assert_near(approach(1, 5, 3), 4, 0);
    assert_near(approach(1, 0, 3), 0, 0);
    assert_int_equal(clamp_i(-4, 1, 3), 1);
    for (int ticks = 0; ticks < 50000; ticks += 7)
        assert_int_equal(ticks_from_seconds(ticks_to_seconds(ticks)), ticks);
    assert_int_equal(ticks_from_seconds(0.25f), 15);
}

TEST(yaw_starts_along_minus_z_and_grows_to_the_right) {
    assert_v3_near(direction_from_angles(0, 0), v3(0, 0, -1), 1e-6);
    assert_v3_near(direction_from_angles(PI / 2, PI / 6), v3(sqrtf(0.75f), 0.5f, 0), 1e-6);
    assert_v3_near(v3_turn(v3(1, 2, -3), PI / 2), v3(3, 2, 1), 1e-6);
    assert_v3_near(v3_unit(v3(0, 0, 0)), v3(0, 0, 0), 0);
}

TEST(directions_survive_angles_and_have_perpendiculars) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 2000; i++) {
        Vec3 d = i < 2 ? v3(0, i * 2 - 1, 0) : random_direction(&random);
        assert_v3_near(direction_from_angles(direction_yaw(d), direction_pitch(d)), d, 1e-6);
        assert_near(v3_dot(direction_perpendicular(d), d), 0, 1e-6);
        assert_near(v3_length(direction_perpendicular(d)), 1, 1e-6);
    }
}

TEST(merged_spheres_are_the_smallest_that_hold_both) {
    Sphere big = {v3(0, 0, 0), 3}, merged = sphere_merge(big, (Sphere){v3(6, 0, 0), 1});
    assert_v3_near(merged.centre, v3(2, 0, 0), 1e-6);
    assert_near(merged.radius, 5, 1e-6);
    assert_near(sphere_merge((Sphere){v3(1, 0, 0), 1}, big).radius, 3, 0);
    assert_v3_near(sphere_merge(big, big).centre, big.centre, 0);
    assert_near(sphere_around_box(v3(0, 0, 0), v3(4, 6, 12)).radius, 7, 1e-6);
}

TEST(matrices_scale_then_turn_then_move) {
    Mat4 m = mat4_compose(v3(10, 0, 0), quat_about(v3(0, 0, 1), PI / 2), v3(2, 3, -1));
    assert_v3_near(mat4_point(m, v3(1, 1, 1)), v3(7, 2, -1), 1e-5);
    assert_true(mat4_handedness(m) < 0);
    assert_v3_near(mat4_point(mat4_place(v3(0, 1, 0), PI / 2, 2), v3(0, 0, 1)), v3(2, 1, 0), 1e-6);
    assert_v3_near(mat4_point(mat4_view(v3(1, 2, 3), v3(1, 0, 0)), v3(5, 3, 5)), v3(2, 1, -4), 1e-6);
    assert_v3_near(mat4_point(mat4_view(v3(0, 9, 0), v3(0, -1, 0)), v3(0, 0, 0)), v3(0, 0, -9), 1e-6);
}

TEST(a_transformed_sphere_holds_its_points_under_shear) {
    Random random = random_stream(2, 0);
    for (int i = 0; i < 200; i++) {
        Mat4 m = mat4_translation(v3(1, 2, 3));
        for (int axis = 0; axis < 3; axis++) m.col[axis] = v4_from(random_direction(&random), 0);
        Sphere sphere = {v3(4, 5, 6), 2}, moved = sphere_transform(sphere, m);
        for (int k = 0; k < 50; k++) {
            Vec3 point = mat4_point(m, v3_step(sphere.centre, random_direction(&random), 2));
            assert_true(v3_distance(point, moved.centre) <= moved.radius + 1e-4f);
        }
    }
}

TEST(random_bits_are_splitmix64) {
    Random random = {0};
    assert_true(random_bits(&random) == 0xE220A8397B1DCDAFU);
    assert_true(random_bits(&random) == 0x6E789E6AA1B965F4U);
    assert_true(random_stream(1, 0).state != random_stream(1, 1).state);
    assert_true(random_stream(1, 0).state != random_stream(0, 1).state);
}

TEST(random_numbers_are_spread_as_promised) {
    enum { DRAWS = 30000 };
    Random random = random_stream(3, 0);
    int thirds[3] = {0}, chances = 0, in_cap = 0;
    double sum = 0, squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        thirds[random_below(&random, 3)]++;
        chances += random_chance(&random, 0.1f);
        in_cap += random_direction(&random).z > 0.8f;
        assert_near(random_between(&random, 2, 4), 3, 1);
        double normal = random_normal(&random);
        sum += normal;
        squares += normal * normal;
    }
    for (int i = 0; i < 3; i++) assert_near(thirds[i], DRAWS / 3.0, 300);
    assert_near(chances, DRAWS * 0.1, 200);
    assert_near(in_cap, DRAWS * 0.1, 200);
    assert_near(sum / DRAWS, 0, 0.02);
    assert_near(squares / DRAWS, 1, 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_have_a_floats_precision),
        cmocka_unit_test(arctangent_is_right_in_every_quadrant_and_at_every_scale),
        cmocka_unit_test(angles_wrap_and_blend_the_short_way),
        cmocka_unit_test(scalar_helpers_keep_to_their_ends),
        cmocka_unit_test(yaw_starts_along_minus_z_and_grows_to_the_right),
        cmocka_unit_test(directions_survive_angles_and_have_perpendiculars),
        cmocka_unit_test(merged_spheres_are_the_smallest_that_hold_both),
        cmocka_unit_test(matrices_scale_then_turn_then_move),
        cmocka_unit_test(a_transformed_sphere_holds_its_points_under_shear),
        cmocka_unit_test(random_bits_are_splitmix64),
        cmocka_unit_test(random_numbers_are_spread_as_promised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
