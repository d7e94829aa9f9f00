/* Plays levels without drawing them, and sums up how they went. */
#pragma once

#include "base/statistics.h"
#include "bot/autopilot.h"
#include "load/load.h"

enum { MOST_ROUTES = 500, MOST_TRIALS = MOST_ROUTES * VEHICLE_COUNT };

/* The autopilot's skills, and then someone who looks straight ahead and holds the trigger. */
typedef enum { PLAYER_EASY, PLAYER_NORMAL, PLAYER_HARD, PLAYER_EXPERT, PLAYER_BLIND, PLAYER_COUNT } Player;

typedef struct {
    int count, wins;
    int hits_taken;
    int set_pieces;      /* how many got as far as theirs */
    float quiet_seconds; /* the longest with nothing to shoot at */
    /* A margin is the share of the clock that a win leaves, or minus the share of the quota that a loss does.
     */
    float margins[MOST_TRIALS], scores[MOST_TRIALS], seconds[MOST_TRIALS];
} Tally;

/* Plays a level on `routes` generated routes, whose seeds count up from the description's. Each route is made
 * once, and played by every player whose tally is not NULL. */
bool trials_play(Atlas *atlas, LevelDesc desc, int routes, Tally *const tallies[PLAYER_COUNT], Error *error);

void tally_merge(Tally *into, const Tally *from);
static inline Estimate tally_wins(const Tally *tally) { return statistics_share(tally->wins, tally->count); }
/* These sort the tally's figures. */
static inline Estimate tally_margin(Tally *tally) { return statistics_median(tally->margins, tally->count); }
static inline float tally_score(Tally *tally) { return statistics_median(tally->scores, tally->count).value; }
static inline float tally_seconds(Tally *tally) {
    return statistics_median(tally->seconds, tally->count).value;
}
