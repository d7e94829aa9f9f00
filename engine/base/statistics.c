#include "base/statistics.h"

#include "base/maths.h"

#include <stdlib.h>

/* 95% of a normal distribution lies within this many deviations of its mean. */
static const float Z = 1.959964f;

Estimate statistics_share(int successes, int trials) {
    if (trials <= 0) return (Estimate){0, 0, 1};
    float n = (float)trials, share = (float)successes / n, weight = 1 + Z * Z / n;
    float middle = (share + Z * Z / (2 * n)) / weight;
    float reach = Z * sqrtf(share * (1 - share) / n + Z * Z / (4 * n * n)) / weight;
    return (Estimate){share, clamp_f(middle - reach, 0, share), clamp_f(middle + reach, share, 1)};
}

static int compare(const void *a, const void *b) {
    float x = *(const float *)a, y = *(const float *)b;
    return (x > y) - (x < y);
}

Estimate statistics_median(float *values, int count) {
    if (count <= 0) return (Estimate){0};
    qsort(values, (size_t)count, sizeof *values, compare);
    /* How many values lie below the true median is binomial, which is nearly normal. */
    int outside = max_i((int)floorf(((float)count - 1 - Z * sqrtf((float)count)) / 2), 0);
    return (Estimate){(values[(count - 1) / 2] + values[count / 2]) / 2, values[outside],
                      values[count - 1 - outside]};
}
