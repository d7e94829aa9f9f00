/* From a person's keys and cursor to a Command. */
#pragma once

#include "shell/options.h"
#include "sim/walker.h"

/* A zeroed one stands still. */
typedef struct {
    Walker walker;
    Vec2 pointed; /* the ground under the cursor */
    bool ordered; /* a click set a new goal in this tick */
} Pilot;

/* One tick's command. `sight` is the unit vector from the eye through the cursor. */
Command pilot_command(Pilot *pilot, const Controls *controls, const Level *level, const Actor *actor,
                      Vec3 eye, Vec3 sight);
