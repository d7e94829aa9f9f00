#include "support/testing.h"

#include "base/random.h"
#include "world/noise.h"

enum { SAMPLES = 20000 };

static Vec2 anywhere(Random *random) {
    float x = random_between(random, -200, 200);
    return v2(x, random_between(random, -200, 200));
}

TEST(it_is_centred_on_zero_and_spans_about_one_either_way) {
    Random random = random_stream(1, 0);
    double sum = 0;
    float lowest = 0, highest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        float value = noise_at(7, anywhere(&random));
        sum += value;
        lowest = min_f(lowest, value);
        highest = max_f(highest, value);
    }
    assert_near(sum / SAMPLES, 0, 0.02);
    assert_near(lowest, -1.2, 0.4);
    assert_near(highest, 1.2, 0.4);
}

TEST(it_has_no_step_or_crease_at_a_lattice_line) {
    const float step = 1.0f / 256;
    Random random = random_stream(2, 0);
    for (int i = 0; i < 1000; i++) {
        int axis = i % 2;
        Vec2 at = anywhere(&random), across = v2(axis == 0, axis == 1);
        at.raw[axis] = i % 11 - 5;
        float before = noise_at(3, v2_step(at, across, -step)),
              after = noise_at(3, v2_step(at, across, step));
        assert_near((after - before) / (2 * step), 0, 2);
        assert_near((after - noise_at(3, at)) / step, (noise_at(3, at) - before) / step, 0.01);
    }
}

/* The correlation between one seed's noise and another's, some way off. */
static double likeness(uint64_t seed, uint64_t other, Vec2 offset) {
    Random random = random_stream(3, 0);
    double product = 0, square = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Vec2 at = anywhere(&random);
        float value = noise_at(seed, at);
        product += value * noise_at(other, v2_add(at, offset));
        square += value * value;
    }
    return product / square;
}

TEST(a_seed_repeats_and_neighbouring_seeds_and_far_places_are_unrelated) {
    assert_near(likeness(5, 5, v2(0, 0)), 1, 0);
    assert_true(likeness(5, 5, v2(0.1f, 0)) > 0.9);
    assert_near(likeness(5, 5, v2(3, 0)), 0, 0.04);
    assert_near(likeness(5, 5, v2(0, 256)), 0, 0.04);
    assert_near(likeness(5, 6, v2(0, 0)), 0, 0.04);
    assert_near(likeness(0, 1, v2(0, -1)), 0, 0.04);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_centred_on_zero_and_spans_about_one_either_way),
        cmocka_unit_test(it_has_no_step_or_crease_at_a_lattice_line),
        cmocka_unit_test(a_seed_repeats_and_neighbouring_seeds_and_far_places_are_unrelated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
