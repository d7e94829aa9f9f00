#include "support/testing.h"

#include "base/random.h"
#include "base/statistics.h"

TEST(a_share_has_wilsons_interval) {
    Estimate half = statistics_share(50, 100), none = statistics_share(0, 10);
    assert_near(half.value, 0.5, 0);
    assert_near(half.low, 0.4038, 1e-4);
    assert_near(half.high, 0.5962, 1e-4);
    assert_near(none.low, 0, 1e-6);
    assert_near(none.high, 0.2775, 1e-4);
    assert_near(statistics_share(10, 10).low, 1 - 0.2775, 1e-4);
    assert_near(statistics_share(0, 0).high, 1, 0);
}

TEST(a_median_is_the_middle) {
    float odd[] = {9, 1, 4}, even[] = {8, 2, 100, 4};
    assert_near(statistics_median(odd, COUNT_OF(odd)).value, 4, 0);
    Estimate median = statistics_median(even, COUNT_OF(even));
    assert_true(median.value == 6 && median.low == 2 && median.high == 100);
    assert_near(statistics_median(NULL, 0).value, 0, 0);
}

TEST(a_medians_interval_holds_the_truth_nineteen_times_in_twenty) {
    Random random = random_stream(1, 0);
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
        float values[100];
        for (int i = 0; i < COUNT_OF(values); i++) values[i] = random_unit(&random);
        Estimate median = statistics_median(values, COUNT_OF(values));
        held += median.low <= 0.5f && median.high >= 0.5f;
    }
    assert_in_range(held, 940, 980);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_has_wilsons_interval),
        cmocka_unit_test(a_median_is_the_middle),
        cmocka_unit_test(a_medians_interval_holds_the_truth_nineteen_times_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
