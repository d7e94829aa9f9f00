/* A camera that flies where it is told: for debugging and for studying replays. */
#pragma once

#include "render/scene.h"

typedef struct {
    float speed_mps;
    float reach_m;       /* from the origin, along each axis */
    float highest_pitch; /* a world without a sky keeps it looking down */
    float near_m, far_m;
    float stands_back_m; /* from a replay's own camera at first, so as not to start inside what carries it */
} FreeCameraLimits;

typedef struct {
    FreeCameraLimits limits;
    Vec3 position, last_step; /* how far it flew in the last step */
    Vec2 angles;              /* yaw and pitch */
    float fov, zoom;
} FreeCamera;

/* Starts where another camera is. */
FreeCamera free_camera_from(const Camera *camera, FreeCameraLimits limits);
/* Rightwards and upwards, in radians of the unmagnified picture. */
void free_camera_turn(FreeCamera *free, Vec2 turn);
void free_camera_zoom(FreeCamera *free, float notches);
/* Flies for one 60 Hz step: x is to the right, y up and z back, each from -1 to 1. */
void free_camera_fly(FreeCamera *free, Vec3 wish);
/* Lifts it, if need be, to stay a little above the ground. */
void free_camera_keep_above(FreeCamera *free, float ground_height);
/* This far from the last step's place to the newest. */
Camera free_camera_view(const FreeCamera *free, float between_steps);

/* Magnifying narrows the picture's width at a distance, not its angle. */
static inline float fov_magnified(float fov, float zoom) {
    return 2 * arctangent(sine(fov / 2), cosine(fov / 2) * zoom);
}
