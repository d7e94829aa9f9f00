/* The autopilot's missiles and dodges. Only bot/ includes this. */
#pragma once

#include "bot/autopilot.h"

static inline bool reflexes_can_paint(const Autopilot *pilot, const State *state) {
    return !pilot->denied_missiles && rack_loaded(&autopilot_gunner(pilot, state)->rack) > 0;
}
/* The target to sweep the aim to while it paints, or NULL when it is not painting. */
const Target *reflexes_paint(Autopilot *pilot, const Targets *targets, const State *state,
                             const Level *level);
/* The side to dodge to in this tick, or 0. */
int reflexes_dodge(Autopilot *pilot, const Targets *targets, const State *state, const Level *level);
/* Whether it is a thing that would turn the road where the autopilot does not mean to go. */
bool reflexes_shun(const Autopilot *pilot, const Target *target, const Level *level);
/* Whether the missiles that are on their way will see to it. */
bool reflexes_leave(const Target *target, const State *state, const Level *level);
