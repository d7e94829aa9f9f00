/* What the player has done in the Getaway, kept in the app's progress. Nothing here checks the ranking.
 *
 *     run.*, pair_run.*                   the run in hand, as of its last gate: alone, and on one screen
 *     hosted_run.*, joined_run.*          the same online, as the host and as a guest
 *     stage.STAGE                         1 once it is reached, and 2 once it is finished
 *     road.STAGE.ROAD, boss.STAGE.ROAD    1 once it is driven, and once its gate's boss is met
 *     piece.STAGE.THING                   1 once that set piece is set off
 *     getaway.DIFFICULTY                  the best score of a run, and its score and clock at each gate
 *     practice.STAGE.DIFFICULTY           the same for a stage by itself
 *     rank.DIFFICULTY                     of the best finished run, from 1 for C
 */
#pragma once

#include "load/roadmap.h"
#include "settings/progress.h"
#include "sim/run.h"
#include "view/chart.h"

/* A run, and whatever has cost it its records in any of its stages. */
typedef struct {
    Run run;
    bool modded, slowed, helped, barred;
} Attempt;

/* One run is kept of each kind, so that playing with somebody never costs the run with somebody else. */
typedef enum { SLOT_ALONE, SLOT_PAIR, SLOT_HOSTED, SLOT_JOINED } RunSlot;

typedef struct {
    int score; /* 0 if there is none */
    Passing gates[MOST_LEGS][MAX_GATES];
} BestRun;

/* One that is fresh or finished leaves nothing to go on with. */
void logbook_keep_run(Progress *progress, RunSlot slot, const Attempt *attempt);
/* The place of the stage that the saved run has come to, or 0. */
int logbook_run_place(const Progress *progress, RunSlot slot);
/* False if there is none, or its stage or its gate is no longer there. */
bool logbook_run(const Progress *progress, const Roadmap *map, RunSlot slot, Attempt *out);

/* Notes what a stage has shown so far. */
void logbook_note(Progress *progress, const Leg *leg, const State *state, const Level *level);
/* All of it but the palette. */
StageCard logbook_card(const Progress *progress, const Stage *stage);

/* Of `whole` runs that are like this description, or else of its stage by itself. */
BestRun logbook_best(const Progress *progress, const LevelDesc *desc, bool whole);
/* Says whether it is the best yet. */
bool logbook_keep_best(Progress *progress, const Run *run, int score, bool whole);
Rank logbook_rank(const Progress *progress, const LevelDesc *desc);
void logbook_keep_rank(Progress *progress, const LevelDesc *desc, Rank rank);
