/* What the autopilot knows of each chase, all of it plain from the picture. Only bot/ includes this. */
#pragma once

#include "sim/dodge.h"

/* Whether missiles would be thrown away on a boss's part just now, or are better kept for another. */
bool fights_waste_missiles(const Target *target, const State *state);
/* Whether a part that is shut is where the next thing will happen, and so is worth watching. */
bool fights_watch(const Target *target, const State *state);
/* The side that a dodge from this danger had better go to; 0 if either will do. */
int fights_dodge_side(const Danger *danger, const State *state);
