#include "view/orbit.h"

static const float FOV = DEGREES(30), STEEPEST = DEGREES(89.9f), TURN_A_PICTURE = DEGREES(220);
static const float FILLED_SHARE = 0.88f, ZOOM_A_NOTCH = 0.87f;
static const float LEAST_RADIUS_M = 1e-5f;
/* In radii of what it looks at. */
static const float NEAREST = 0.02f, FURTHEST = 60, DEPTH_BEYOND = 40;

/* The camera's left, up and forward, as columns. */
static Mat4 axes_of(const Orbit *orbit) {
    return mat4_facing(v3(0, 0, 0), direction_from_angles(orbit->yaw, orbit->pitch), v3(0, 1, 0), 1);
}

Orbit orbit_framing(Extent extent, float yaw, float pitch, float aspect) {
    Sphere around = extent_sphere(extent);
    around.radius = max_f(around.radius, LEAST_RADIUS_M);
    Orbit orbit = {around.centre, yaw, clamp_f(pitch, -STEEPEST, STEEPEST), around.radius, around};
    Mat4 axes = axes_of(&orbit);
    float half_height = tanf(FOV / 2) * FILLED_SHARE;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = v3_sub(v3(i & 1 ? extent.high.x : extent.low.x, i & 2 ? extent.high.y : extent.low.y,
                                i & 4 ? extent.high.z : extent.low.z),
                             around.centre);
        float off_axis = max_f(fabsf(v3_dot(corner, v4_xyz(axes.col[0]))) / aspect,
                               fabsf(v3_dot(corner, v4_xyz(axes.col[1]))));
        orbit.distance = max_f(orbit.distance, off_axis / half_height - v3_dot(corner, v4_xyz(axes.col[2])));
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
