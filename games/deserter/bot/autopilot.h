/* A bot that plays through the same commands as a person. It knows only of what is in a cone around
 * its aim or on the radar, and its skill sets how soon it reacts, how fast it turns and how well it aims. */
#pragma once

#include "sim/targets.h"

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_EXPERT } Skill;

/* Nothing here is needed to go on from a state: a new one picks up from any. */
typedef struct {
    Skill skill;
    Random random;
    int target_id; /* 0 for none */
    TargetKind target_kind;
    int reaction_ticks_left;
    Vec2 error, wanted_error; /* yaw and pitch; its hand drifts from one error to the next */
    uint64_t takes_forks;     /* a bit for each place in a run */
    int gunner;
    bool denied_missiles, denied_dodge; /* for studies of what they are worth */
    int paint_ticks;           /* for how long it has been painting; negative in the pause after a volley */
    int danger_id, dodge_side; /* the danger that it has sized up, and its answer: 0 is none */
    float danger_age_seconds, dodge_seconds; /* how long before the hit it will dodge */
} Autopilot;

Autopilot autopilot_for_gunner(Skill skill, uint64_t seed, int gunner);
static inline Autopilot autopilot_create(Skill skill, uint64_t seed) {
    return autopilot_for_gunner(skill, seed, 0);
}
static inline const Gunner *autopilot_gunner(const Autopilot *pilot, const State *state) {
    return &state->gunners[pilot->gunner];
}
Command autopilot_command(Autopilot *pilot, const State *state, const Level *level);
