/* Sweeps against known answers, and against walking the way in small steps. */
#include "support/testing.h"

#include "base/random.h"
#include "world/hull.h"

enum { WALK_STEPS = 1000 };

/* From (1, 0, -3) to (3, 4, 3). */
static const Hull BOX = {
    {{{1, 0, 0, 3}}, {{-1, 0, 0, -1}}, {{0, 1, 0, 4}}, {{0, -1, 0, 0}}, {{0, 0, 1, 3}}, {{0, 0, -1, 3}}}, 6};

TEST(distance_is_negative_inside_and_never_too_far_outside) {
    assert_near(hull_distance(&BOX, v3(2, 2, 0)), -1, 0);
    assert_near(hull_distance(&BOX, v3(2, 9, 0)), 5, 0);
    assert_near(hull_distance(&BOX, v3(6, 8, 0)), 4, 0);
}

TEST(a_box_is_met_at_its_face) {
    assert_near(hull_sweep(&BOX, v3(-1, 1, 0), v3(7, 1, 0), 0), 0.25, 0);
    assert_near(hull_sweep(&BOX, v3(-1, 1, 0), v3(7, 1, 0), 1), 0.125, 0);
    assert_near(hull_sweep(&BOX, v3(-1, 1, 0), v3(1, 1, 0), 0), 1, 0);
    assert_near(hull_sweep(&BOX, v3(2, 1, 0), v3(9, 1, 0), 0), 0, 0);
    assert_near(hull_sweep(&BOX, v3(2, 1, 0), v3(2, 1, 0), 0), 0, 0);
    assert_near(hull_sweep(&BOX, v3(0, 1, 0), v3(0, 1, 0), 0), SWEEP_CLEAR, 0);
    assert_near(hull_sweep(&BOX, v3(-1, 3, 0), v3(2, 6, 0), 0), SWEEP_CLEAR, 0);
}

TEST(a_sphere_is_met_at_its_surface) {
    Sphere ball = {v3(10, 3, 0), 5};
    assert_near(sphere_sweep(ball, v3(0, 0, 0), v3(12, 0, 0)), 0.5, 1e-6);
    assert_near(sphere_sweep(ball, v3(9, 0, 0), v3(-9, 0, 0)), 0, 0);
    assert_near(sphere_sweep(ball, v3(0, 0, 0), v3(5.9f, 0, 0)), SWEEP_CLEAR, 0);
    assert_near(sphere_sweep(ball, v3(0, 0, 0), v3(-20, 0, 0)), SWEEP_CLEAR, 0);
    assert_near(sphere_sweep(ball, v3(0, 0, 0), v3(0, 0, 0)), SWEEP_CLEAR, 0);
}

TEST(a_small_sphere_is_told_from_a_near_miss_at_long_range) {
    for (int range_m = 100; range_m <= 1000; range_m += 37) {
        Vec3 end = v3(1200, 0, 0);
        assert_near(sphere_sweep((Sphere){v3(range_m, 0.24f, 0), 0.25f}, v3(0, 0, 0), end) * 1200,
                    range_m - 0.07, 0.01);
        assert_near(sphere_sweep((Sphere){v3(range_m, 0.26f, 0), 0.25f}, v3(0, 0, 0), end), SWEEP_CLEAR, 0);
    }
}

static Hull random_rock(Random *random) {
    Hull hull = BOX;
    while (hull.plane_count < 14) {
        Vec3 normal = random_direction(random);
        hull.planes[hull.plane_count++] =
            v4_from(normal, v3_dot(normal, v3(2, 2, 0)) + random_between(random, 1, 3));
    }
    return hull;
}

static bool inside(const Hull *hull, Vec3 point, float margin) {
    for (int i = 0; i < hull->plane_count; i++)
        if (v3_dot(v4_xyz(hull->planes[i]), point) > hull->planes[i].w + margin) return false;
    return true;
}

static Vec3 random_point(Random *random) {
    float distance = random_between(random, 0, 7);
    return v3_step(v3(2, 2, 0), random_direction(random), distance);
}

TEST(sweeps_agree_with_walking) {
    Random random = random_stream(1, 0);
    int hull_hits = 0, ball_hits = 0;
    for (int round = 0; round < 400; round++) {
        Hull hull = random_rock(&random);
        Sphere ball = {v3(2, 2, 0), random_between(&random, 0.5f, 3)};
        Vec3 from = random_point(&random);
        Vec3 to = random_point(&random);
        float margin = random_unit(&random), into_hull = SWEEP_CLEAR, into_ball = SWEEP_CLEAR;
        for (int step = WALK_STEPS; step >= 0; step--) {
            float t = (float)step / WALK_STEPS;
            if (inside(&hull, v3_lerp(from, to, t), margin)) into_hull = t;
            if (v3_distance(v3_lerp(from, to, t), ball.centre) <= ball.radius) into_ball = t;
        }
        assert_near(hull_sweep(&hull, from, to, margin), into_hull, 1.01 / WALK_STEPS);
        assert_near(sphere_sweep(ball, from, to), into_ball, 1.01 / WALK_STEPS);
        hull_hits += into_hull <= 1;
        ball_hits += into_ball <= 1;
    }
    assert_in_range(hull_hits, 100, 380);
    assert_in_range(ball_hits, 100, 380);
}

TEST(bounds_hold_the_whole_hull) {
    assert_v3_near(hull_bounds(&BOX).centre, v3(2, 2, 0), 1e-6);
    assert_near(hull_bounds(&BOX).radius, sqrt(14), 1e-6);
    assert_near(hull_bounds(&(Hull){0}).radius, 0, 0);
    Random random = random_stream(2, 0);
    for (int round = 0; round < 50; round++) {
        Hull hull = random_rock(&random);
        Sphere bounds = hull_bounds(&hull);
        for (int i = 0; i < 500; i++) {
            Vec3 point = random_point(&random);
            assert_true(!inside(&hull, point, 0) || v3_distance(point, bounds.centre) <= bounds.radius);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_is_negative_inside_and_never_too_far_outside),
        cmocka_unit_test(a_box_is_met_at_its_face),
        cmocka_unit_test(a_sphere_is_met_at_its_surface),
        cmocka_unit_test(a_small_sphere_is_told_from_a_near_miss_at_long_range),
        cmocka_unit_test(sweeps_agree_with_walking),
        cmocka_unit_test(bounds_hold_the_whole_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
