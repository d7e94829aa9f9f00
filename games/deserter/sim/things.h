/* The scenery that moves and breaks. A state holds little more than when each thing was set off; where it is
 * follows from that, the clock and the vehicle's distance. */
#pragma once

#include "sim/state.h"

/* As targets, things have ids from this one on. */
enum { FIRST_THING_ID = 900000000 };

static inline const ThingKind *thing_kind(const Level *level, int thing) {
    return &level->course->kinds[level->course->things[thing].kind];
}
static inline int level_thing_count(const Level *level) {
    return level->course ? level->course->thing_count : 0;
}

/* Since it was set off; negative until then. */
float thing_seconds(const State *state, int thing);
static inline bool thing_is_off(const State *state, int thing) { return thing_seconds(state, thing) >= 0; }
/* How many of a kind's copies have been set off. */
int things_off(const State *state, const Level *level, int index);
bool thing_is_there(const State *state, const Level *level, int thing);
/* Whether it can be shot, and may fire. */
bool thing_is_awake(const State *state, const Level *level, int thing);
/* Whether setting it off would take a fork, by itself or through the things that it sets off. */
bool thing_turns_a_fork(const Level *level, int thing);

Stance site_stance(const Site *site, const Course *course, const Region *region);
Stance thing_stance(const State *state, const Level *level, int thing);
/* How far along its road it has gone from its site. */
float thing_paced_m(const State *state, const Level *level, int thing);
Sphere thing_target(const State *state, const Level *level, int thing);
Vec3 thing_velocity(const State *state, const Level *level, int thing);

/* How far along from `from` to `to` a rock or a solid thing is first met, or SWEEP_CLEAR. */
float state_sweep_solids(const State *state, const Level *level, Vec3 from, Vec3 to);
/* The same for something that is `margin_m` wide to each side, and aims at no target. */
float state_sweep_wide(const State *state, const Level *level, Vec3 from, Vec3 to, float margin_m);
/* Whether neither those nor the land lie between two points. */
bool state_in_sight(const State *state, const Level *level, Vec3 from, Vec3 to);
