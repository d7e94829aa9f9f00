/* A run of the Getaway: what goes on from gate to gate and from stage to stage, and what going back costs. */
#pragma once

#include "sim/state.h"

/* A run ends after so many stages, even if a mod's wormholes lead in a circle. */
enum { MOST_LEGS = 16 };

typedef enum { RANK_NONE, RANK_C, RANK_B, RANK_A, RANK_S, RANK_COUNT } Rank;
extern const char *const RANK_NAMES[]; /* ends with NULL */

/* The score and the clock at a gate. */
typedef struct {
    int score, tenths; /* of a second; 0 if the gate was not passed */
} Passing;

/* One stage of it. */
typedef struct {
    char stage[STAGE_NAME_SIZE]; /* empty if the run began later */
    int turns;                   /* as in a Plan */
    bool set_pieces[MAX_THING_KINDS];
    Passing gates[MAX_GATES];
} Leg;

typedef struct {
    LevelDesc from;        /* its last gate, or the start of its stage */
    Leg legs[MOST_LEGS];   /* as many as that stage's number */
    float forfeit_seconds; /* that going back there would not bring back */
    bool tried;            /* those include the price of another try */
    bool cornered;         /* the clock is all but out, so that going back counts as a loss */
    int continues;
    bool lost, finished;
} Run;

/* The start of a stage, with the seed, difficulty and the like of another description. */
LevelDesc run_stage(LevelDesc like, const char *stage, int number);
Run run_begin(const LevelDesc *from);
/* After each tick of its stage. Once that is won, `from` is the next stage's start, with a pick owed. */
void run_follow(Run *run, const State *state, const Level *level, const Events *events);
/* Readies `from` to be played again. After a loss that is a continue, which refills the clock. Otherwise what
 * hits and circling took since then stays lost, so that leaving undoes nothing. */
void run_go_back(Run *run, const Rules *rules);

static inline bool run_would_continue(const Run *run) { return run->lost || run->cornered; }
/* Whether it has passed no gate yet, so that going back is a new run. */
static inline bool run_is_fresh(const Run *run) { return run->from.number == 1 && run->from.gate == 0; }
/* One upgrade is picked before each stage but the first. */
static inline int run_picks_owed(const Run *run) {
    return min_i(run->from.number - 1, MAX_UPGRADES) - upgrades_count(&run->from.upgrades);
}
/* Makes those picks for somebody who is not there to. */
void run_pick_standard(Run *run);
/* What it would be ranked if it finished with this score. */
Rank run_rank(const Run *run, int score, const Rules *rules);
