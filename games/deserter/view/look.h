/* Where the player is looking. The shell updates it as input arrives, so the mouse answers within the
 * frame; commands sample it once a tick, and the view only reads it. */
#pragma once

#include "display/free_camera.h"
#include "sim/state.h"

typedef enum { AIM_FPS, AIM_RAIL } AimMode;

#define LOOK_NEAR_M 0.3f
#define LOOK_FAR_M 2000.0f
// clang-format off
#define DESERT_FREE_CAMERA {.speed_mps = 45, .reach_m = 2000, DEGREES(89), LOOK_NEAR_M, LOOK_FAR_M, 12}
// clang-format on

typedef struct {
    bool by_bot; /* the camera follows the state's aim instead */
    AimMode mode;
    Vec2 angles;    /* the turret's yaw, from the vehicle's heading, and its pitch */
    Vec2 last_turn; /* how far the keys turned it in the last tick */
    Vec2 cursor;    /* the crosshair, in fractions of the picture; the middle unless the mode is AIM_RAIL */
    float fov;
    float tilt; /* the share of the vehicle's pitch and roll that the view takes, and of its widening with
                   speed */
    float stick_full_seconds; /* for which a stick has been hard over */
    bool zoom_latched;        /* if its button toggles it */
    bool debug;
    FreeCamera free;
    int gunner; /* whose look it is */
} Look;

static inline const Gunner *look_gunner(const Look *look, const State *state) {
    return &state->gunners[look->gunner];
}

/* The camera in the turret, this far from the last tick's look to the newest. */
Camera look_camera(const Look *look, const State *state, const Level *level, float between_ticks);
/* Its `angles`, if it is to look where its gunner aims. */
Vec2 look_angles_at_aim(const Look *look, const State *state, const Level *level);
/* The unit vector through the crosshair. */
Vec3 look_aim(const Look *look, const Camera *camera, float aspect);
