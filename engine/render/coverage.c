#include "render/coverage.h"

#include <string.h>

enum { RUN = 64 };
/* A triangle is hidden only by what is nearer by this factor, which is more than the depth buffer's rounding.
 */
static const float DEPTH_SLACK = 1.01f;
static const float SNAP = 0.01f; /* of a pixel, for the rasteriser's rounding */

/* x × column + y × row + z. Floats would lose the digits that place a small, far triangle. */
typedef struct {
    double x, y, z;
} Line;

void coverage_begin(Coverage *coverage, int width, int height, float near_m, float far_m) {
    coverage->width = width;
    coverage->height = height;
    coverage->near_m = near_m;
    coverage->far_m = far_m;
    coverage->runs_a_row = (width + RUN - 1) / RUN;
    coverage->runs = SCRATCH_RESERVE(&coverage->memory[0], CoverageRun, coverage->runs_a_row * height);
    memset(coverage->runs, 0, sizeof(CoverageRun) * (size_t)(coverage->runs_a_row * height));
    coverage->lefts = SCRATCH_RESERVE(&coverage->memory[1], float, 2 * height);
    coverage->rights = coverage->lefts + height;
}

void coverage_release(Coverage *coverage) {
    for (int i = 0; i < COUNT_OF(coverage->memory); i++) arena_release(&coverage->memory[i].arena);
}

static Line line_through(Line a, Line b) {
    return (Line){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Keeps each row's span where a line is positive. */
static void narrow_spans(Coverage *coverage, int bottom, int rows, Line line) {
    float *restrict lefts = coverage->lefts, *restrict rights = coverage->rights;
    if (fabs(line.x) <= 1e-6 * fabs(line.y)) {
        for (int i = 0; i < rows; i++)
            if (line.y * (bottom + i) + line.z < -SNAP * fabs(line.y)) rights[i] = -1;
        return;
    }
    const double scale = -1 / line.x;
    const float start = (float)((line.y * bottom + line.z) * scale), step = (float)(line.y * scale),
                slack = SNAP * (1 + fabsf(step));
    if (line.x > 0)
        for (int i = 0; i < rows; i++) lefts[i] = max_f(lefts[i], start - slack + step * i);
    else
        for (int i = 0; i < rows; i++) rights[i] = min_f(rights[i], start + slack + step * i);
}

/* Whether any of a row's pixels from `first` to `last` may show. Their nearness is at_0 + step × column. */
static bool admit_span(CoverageRun *runs, unsigned first, unsigned last, float at_0, float step, bool solid) {
    bool shows = false;
    for (unsigned to; first <= last; first = to + 1) {
        to = (first | (RUN - 1)) < last ? first | (RUN - 1) : last;
        CoverageRun *run = &runs[first / RUN];
        const uint64_t mask = UINT64_MAX << first % RUN & UINT64_MAX >> (RUN - 1 - to % RUN);
        const float one_end = at_0 + step * (int)first, other_end = at_0 + step * (int)to;
        const bool is_new = mask & ~run->drawn;
        if (!is_new && DEPTH_SLACK * max_f(one_end, other_end) < run->nearness) continue;
        if (!solid) return true;
        shows = true;
        const float least = min_f(one_end, other_end), kept = run->drawn & ~mask ? run->nearness : FLT_MAX;
        run->nearness = is_new ? min_f(least, kept) : max_f(run->nearness, min_f(least, kept));
        run->drawn |= mask;
    }
    return shows;
}

/* The edges are found before dividing by w, so a triangle that passes behind the eye needs no clipping. */
bool coverage_admit(Coverage *coverage, const Vec3 corners[3], bool solid) {
    Line at[3]; /* a corner's column and row, each times its w, and w */
    float low = FLT_MAX, high = -FLT_MAX;
    bool cut = false, ends = false; /* at the near plane, and at the far one */
    for (int i = 0; i < 3; i++) {
        const double w = corners[i].z;
        at[i] = (Line){((corners[i].x + w) * coverage->width - w) / 2,
                       ((corners[i].y + w) * coverage->height - w) / 2, w};
        cut |= w < coverage->near_m;
        ends |= w > coverage->far_m;
        low = min_f(low, (float)at[i].y / corners[i].z);
        high = max_f(high, (float)at[i].y / corners[i].z);
    }
    const int bottom = cut ? 0 : (int)clamp_f(low - SNAP + 1, 0, coverage->height),
              rows = (cut ? coverage->height : (int)clamp_f(high + SNAP + 1, 0, coverage->height)) - bottom;
    const Line edges[] = {line_through(at[1], at[2]), line_through(at[2], at[0]), line_through(at[0], at[1])};
    const double volume = edges[0].x * at[0].x + edges[0].y * at[0].y + edges[0].z * at[0].z;
    if (volume == 0) return false;

    for (int i = 0; i < rows; i++) coverage->lefts[i] = 0, coverage->rights[i] = coverage->width - 1;
    Line nearness = {0};
    for (int i = 0; i < 3; i++) {
        const Line edge = {edges[i].x / volume, edges[i].y / volume, edges[i].z / volume};
        narrow_spans(coverage, bottom, rows, edge);
        nearness = (Line){nearness.x + edge.x, nearness.y + edge.y, nearness.z + edge.z};
    }
    if (cut)
        narrow_spans(coverage, bottom, rows,
                     (Line){-nearness.x, -nearness.y, 1 / coverage->near_m - nearness.z});
    if (ends)
        narrow_spans(coverage, bottom, rows,
                     (Line){nearness.x, nearness.y, nearness.z - 1 / coverage->far_m});

    bool shows = false;
    for (int i = 0; i < rows; i++)
        if (coverage->lefts[i] <= coverage->rights[i])
            shows |= admit_span(coverage->runs + (bottom + i) * coverage->runs_a_row,
                                (unsigned)(int)(coverage->lefts[i] + 1 - SNAP / 10),
                                (unsigned)(int)coverage->rights[i],
                                (float)(nearness.y * (bottom + i) + nearness.z), (float)nearness.x, solid);
    return shows;
}

GpuRect coverage_gap(const Coverage *coverage) {
    const uint64_t last_run = UINT64_MAX >> (coverage->runs_a_row * RUN - coverage->width);
    int left = coverage->runs_a_row, right = 0, bottom = coverage->height, top = 0;
    for (int row = 0; row < coverage->height; row++)
        for (int i = 0; i < coverage->runs_a_row; i++) {
            if (coverage->runs[row * coverage->runs_a_row + i].drawn ==
                (i + 1 < coverage->runs_a_row ? UINT64_MAX : last_run))
                continue;
            left = min_i(left, i), right = max_i(right, i + 1);
            bottom = min_i(bottom, row), top = row + 1;
        }
    /* A pixel wider, since a triangle may claim one that it only just misses. */
    return left < right ? (GpuRect){left * RUN - 1, bottom - 1, (right - left) * RUN + 2, top - bottom + 2}
                        : (GpuRect){0};
}
