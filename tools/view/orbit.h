/* A camera that circles a point. */
#pragma once

#include "render/scene.h"
#include "view/extent.h"

typedef struct {
    Vec3 target;
    float yaw, pitch; /* of the line of sight; yaw 0 sees a model's front */
    float distance;
    Sphere around; /* what it looks at, which sets the limits of zooming and of depth */
} Orbit;

/* The angles from which a file is first seen. */
#define ORBIT_FIRST_YAW DEGREES(-30)
#define ORBIT_FIRST_PITCH DEGREES(-20)

/* As near as it can be while the outline spans no more than `share` of the picture, either way. */
Orbit orbit_framing(const Outline *outline, float yaw, float pitch, float aspect, float share);
/* Drags are rightwards and downwards, in heights of the picture. */
void orbit_turn(Orbit *orbit, Vec2 drag);
void orbit_pan(Orbit *orbit, Vec2 drag);
/* Positive notches move in. */
void orbit_zoom(Orbit *orbit, float notches);
Camera orbit_camera(const Orbit *orbit);
