#include "world/spline.h"

enum { MEASURES_A_SEGMENT = 32 };

Vec3 spline_between(const Vec3 points[4], float t) {
    const float weights[] = {((2 - t) * t - 1) * t / 2, ((3 * t - 5) * t * t + 2) / 2,
                             ((4 - 3 * t) * t + 1) * t / 2, (t - 1) * t * t / 2};
    Vec3 sum = v3(0, 0, 0);
    for (int i = 0; i < 4; i++) sum = v3_step(sum, points[i], weights[i]);
    return sum;
}

/* `place` counts points: 2.5 is half way from the third to the fourth. */
static Vec3 catmull_rom(const Vec3 *points, int count, float place) {
    int index = (int)floorf(place);
    Vec3 around[4];
    for (int i = 0; i < 4; i++) around[i] = points[((index + i - 1) % count + count) % count];
    return spline_between(around, place - index);
}

void spline_through(Spline *spline, const Vec3 *controls, int control_count, float spacing_m) {
    int measures = control_count * MEASURES_A_SEGMENT;
    spline->length_m = 0;
    for (int i = 0; i < measures; i++)
        spline->length_m +=
            v3_distance(catmull_rom(controls, control_count, (float)i / MEASURES_A_SEGMENT),
                        catmull_rom(controls, control_count, (i + 1.0f) / MEASURES_A_SEGMENT));
    spline->count = clamp_i((int)(spline->length_m / spacing_m), 4, SPLINE_MAX_POINTS);

    int measure = -1;
    float start_m = 0, end_m = 0;
    for (int i = 0; i < spline->count; i++) {
        float wanted_m = spline->length_m * i / spline->count;
        while (end_m <= wanted_m && measure + 1 < measures) {
            measure++;
            start_m = end_m;
            end_m += v3_distance(catmull_rom(controls, control_count, (float)measure / MEASURES_A_SEGMENT),
                                 catmull_rom(controls, control_count, (measure + 1.0f) / MEASURES_A_SEGMENT));
        }
        float within = (wanted_m - start_m) / max_f(end_m - start_m, 1e-6f);
        spline->points[i] = catmull_rom(controls, control_count, (measure + within) / MEASURES_A_SEGMENT);
    }
}

Vec3 spline_at(const Spline *spline, float distance_m) {
    return catmull_rom(spline->points, spline->count,
                       fmodf(distance_m, spline->length_m) / spline->length_m * spline->count);
}

Vec3 spline_direction(const Spline *spline, float distance_m, float reach_m) {
    return v3_unit(v3_sub(spline_at(spline, distance_m + reach_m), spline_at(spline, distance_m - reach_m)));
}

float spline_xz_distance(const Spline *spline, Vec2 xz) {
    float least = FLT_MAX;
    for (int i = 0; i < spline->count; i++)
        least = min_f(least, glms_vec2_distance2(v3_xz(spline->points[i]), xz));
    return sqrtf(least);
}
