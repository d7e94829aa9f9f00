/* Aiming with a gamepad: how far a stick turns the aim in a tick, and the assist that helps it onto a target.
 */
#pragma once

#include "sim/state.h"

typedef struct {
    Vec2 tilt;    /* rightwards and upwards, past the dead zone */
    Vec3 aim;     /* the unit vector through the crosshair */
    float speed;  /* the sensitivity, over the magnification */
    float assist; /* from 0 to 1 */
    bool firing;
} StickAim;

/* The change of yaw and pitch. `full_seconds` keeps how long the stick has been hard over. */
Vec2 stick_aim_turn(const StickAim *stick, float *full_seconds, const State *state, const Level *level);
