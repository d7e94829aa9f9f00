#include "view/orbit.h"

static const float FOV = DEGREES(30), STEEPEST = DEGREES(89.9f), TURN_A_PICTURE = DEGREES(220);
static const float ZOOM_A_NOTCH = 0.87f;
static const float LEAST_RADIUS_M = 1e-5f;
/* In radii of what it looks at. */
static const float NEAREST = 0.02f, FURTHEST = 60, DEPTH_BEYOND = 40;

/* The camera's left, up and forward, as columns. */
static Mat4 axes_of(const Orbit *orbit) {
    return mat4_facing(v3(0, 0, 0), direction_from_angles(orbit->yaw, orbit->pitch), v3(0, 1, 0), 1);
}

/* Along each of the picture's axes, the picture's two edges close in on the points until both touch. They
 * meet at the eye. The axis that leaves the eye further back decides the distance. */
Orbit orbit_framing(const Outline *outline, float yaw, float pitch, float aspect, float share) {
    Sphere around = extent_sphere(outline->extent);
    around.radius = max_f(around.radius, LEAST_RADIUS_M);
    Orbit orbit = {around.centre, yaw, clamp_f(pitch, -STEEPEST, STEEPEST), around.radius, around};
    Mat4 axes = axes_of(&orbit);
    for (int axis = 0; axis < 2; axis++) {
        float slope = tanf(FOV / 2) * share * (axis == 0 ? aspect : 1), low = FLT_MAX, high = -FLT_MAX;
        Vec3 across = v4_xyz(axes.col[axis]);
        for (int i = 0; i < outline->point_count; i++) {
            Vec3 offset = v3_sub(outline->points[i], around.centre);
            float aside = v3_dot(offset, across), widening = slope * v3_dot(offset, v4_xyz(axes.col[2]));
            low = min_f(low, aside + widening);
            high = max_f(high, aside - widening);
        }
        orbit.target = v3_step(orbit.target, across, (low + high) / 2);
        orbit.distance = max_f(orbit.distance, (high - low) / (2 * slope));
    }
    return orbit;
}

void orbit_turn(Orbit *orbit, Vec2 drag) {
    orbit->yaw = angle_wrap(orbit->yaw + drag.x * TURN_A_PICTURE);
    orbit->pitch = clamp_f(orbit->pitch - drag.y * TURN_A_PICTURE, -STEEPEST, STEEPEST);
}

void orbit_pan(Orbit *orbit, Vec2 drag) {
    float picture_m = 2 * tanf(FOV / 2) * orbit->distance;
    orbit->target = v3_step(orbit->target, mat4_vector(axes_of(orbit), v3(drag.x, drag.y, 0)), picture_m);
}

void orbit_zoom(Orbit *orbit, float notches) {
    float radius = orbit->around.radius;
    orbit->distance =
        clamp_f(orbit->distance * powf(ZOOM_A_NOTCH, notches), NEAREST * radius, FURTHEST * radius);
}

Camera orbit_camera(const Orbit *orbit) {
    Vec3 forward = direction_from_angles(orbit->yaw, orbit->pitch);
    Vec3 eye = v3_step(orbit->target, forward, -orbit->distance);
    float far_m = v3_distance(eye, orbit->around.centre) + DEPTH_BEYOND * orbit->around.radius;
    return (Camera){eye, forward, FOV, orbit->distance / 50, far_m};
}
