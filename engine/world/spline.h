/* A smooth closed curve that can be travelled at an even speed. */
#pragma once

#include "base/maths.h"

enum { SPLINE_MAX_POINTS = 1024 };

/* Points at equal distances round a loop. A caller may change their heights afterwards. */
typedef struct {
    Vec3 points[SPLINE_MAX_POINTS];
    int count;
    float length_m;
} Spline;

/* The Catmull-Rom curve, a share `t` of the way from the second of four points to the third. */
Vec3 spline_between(const Vec3 points[4], float t);
/* The Catmull-Rom loop through three or more control points, starting at the first, with its points
 * about `spacing_m` apart, or further if there is not room for so many. */
void spline_through(Spline *spline, const Vec3 *controls, int control_count, float spacing_m);

/* A point by its index, which wraps either way. */
static inline Vec3 spline_point(const Spline *spline, int index) {
    return spline->points[(index % spline->count + spline->count) % spline->count];
}

/* The place at a distance along it, which wraps either way. */
Vec3 spline_at(const Spline *spline, float distance_m);
/* The unit vector along it, smoothed over this far either way. */
Vec3 spline_direction(const Spline *spline, float distance_m, float reach_m);
/* How far a point of the ground plane is from the nearest of its points. */
float spline_xz_distance(const Spline *spline, Vec2 xz);
