/* What the HUD and the cards know of the run that a stage is part of. */
#pragma once

#include "sim/run.h"
#include "view/chart.h"

/* A zeroed one is that of a stage by itself, with no best. */
typedef struct {
    bool whole; /* it is a run, and not practice */
    int continues;
    Passing best[MAX_GATES]; /* of the best run, at this place in it */

    /* Once the stage has ended. */
    const Story *next; /* or NULL */
    int next_number;
    Rank rank; /* once the run has finished */
    StageCard path[MOST_LEGS];
    int path_count;
} RunCard;

/* How far ahead of the best run this one was at the last gate. False if either has not passed it. */
static inline bool run_card_lead(const RunCard *card, const State *state, Passing *out) {
    int gate = state->journey.gates_passed - 1;
    if (gate < 0 || card->best[gate].tenths == 0 || state->journey.splits[gate].clock == 0) return false;
    const Split *split = &state->journey.splits[gate];
    *out = (Passing){split->score - card->best[gate].score,
                     (int)(split->seconds_left * 10) - card->best[gate].tenths};
    return true;
}
