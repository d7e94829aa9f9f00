/* What can be locked, for the rules, the HUD and the autopilot. */
#pragma once

#include "sim/targets.h"

/* The target that a lock or a missile with this id is after, or NULL. */
const Target *missile_target(const Targets *targets, int id);
/* How many more missiles it would take than are locked on it or flying at it. 0 if none would harm it. */
int missiles_wanted(const Target *target, const State *state, const Level *level);
/* Whether it wants one, and is in range and in sight. */
bool missiles_can_lock(const Target *target, const State *state, const Level *level);
/* The angle by which an aim is too far from it to paint it: it is painted at 0 or less. */
float missiles_lock_miss(const Target *target, Vec3 eye, Vec3 aim, const Level *level);
