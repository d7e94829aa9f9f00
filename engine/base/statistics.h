/* What a sample of games says about all of them. */
#pragma once

/* An estimate, and the limits of its 95% confidence interval. */
typedef struct {
    float value, low, high;
} Estimate;

/* The share of trials that succeeded, with Wilson's interval. No trials give 0, from 0 to 1. */
Estimate statistics_share(int successes, int trials);
/* The median, with an interval from the sample's ranks, which assumes no distribution. Fewer than six
 * values give their whole range, and none give zeros. Sorts the values. */
Estimate statistics_median(float *values, int count);
