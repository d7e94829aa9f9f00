/* The dodge, and the dangers that call for one. */
#pragma once

#include "sim/targets.h"

/* How far it has the vehicle to the right of its way, and the same as a step in the world. */
float dodge_aside_m(const State *state, const Level *level);
Vec3 dodge_offset(const State *state, const Level *level);
/* How far into it a gunner is. Online a partner's moves them later, once they can have heard of it: so their
 * shots leave from where they saw them leave. */
float dodge_seconds_for(const State *state, const Level *level, int gunner);
Vec3 dodge_eye_for(const State *state, const Level *level, int gunner);
/* For how long after it begins it slips things. */
float dodge_window_seconds(const Level *level);
/* From 0 as one begins, to 1 when another can. */
float dodge_readiness(const State *state, const Level *level);
/* Whether something that must be dodged to this side, or to either with 0, would miss in so many seconds. */
bool dodge_slips(const State *state, const Level *level, int side, float seconds);

/* A hit that is on its way: a shell, a blow, or a beam that is warning. */
typedef struct {
    int id;
    bool is_beam;
    ShellKind kind; /* a beam is SHELL_PLAIN if a shot at its sender stops it, or else SHELL_HEAVY */
    int side;
    Vec3 position;
    float seconds;     /* until it hits */
    float age_seconds; /* since it was announced */
} Danger;

/* The one that hits first, of those that the dodge under way will not slip. False if there is none. */
bool danger_next(const Targets *targets, const State *state, const Level *level, Danger *out);
