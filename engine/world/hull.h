/* Convex solids and spheres, and where a moving point first meets them. */
#pragma once

#include "base/maths.h"

/* What the sweep functions return when the way is clear. A hit is a fraction from 0 to 1, so the
 * nearest of several is their minimum. */
#define SWEEP_CLEAR 2.0f

enum { HULL_MAX_PLANES = 24 };

/* The points p for which dot(plane.xyz, p) <= plane.w holds for every plane. Normals are unit vectors. */
typedef struct {
    Vec4 planes[HULL_MAX_PLANES];
    int plane_count;
} Hull;

/* Negative inside. Outside, it is never more than the true distance. */
float hull_distance(const Hull *hull, Vec3 point);
/* How far along from `from` to `to` the hull, grown by `margin`, is first met; 0 if `from` is inside. */
float hull_sweep(const Hull *hull, Vec3 from, Vec3 to, float margin);
/* The same for a sphere. */
float sphere_sweep(Sphere sphere, Vec3 from, Vec3 to);
/* A sphere that holds the hull's corners. Its radius is 0 if there are none. */
Sphere hull_bounds(const Hull *hull);
