/* What the player has achieved, kept in the app's progress. Nothing here checks whether a run is ranked.
 *
 *     reached                                the highest level that is open; to a pair, reached.pair
 *     medal.LEVEL.VEHICLE.DIFFICULTY         1 to 3, on any route
 *     best.LEVEL.VEHICLE.DIFFICULTY[.SEED]   the best winning score on a route, and its score over time
 *     daily.YYYYMMDD                         the same for a daily run, won or lost
 *     pick.N                                 the name of the Nth upgrade picked
 */
#pragma once

#include "settings/progress.h"
#include "sim/state.h"

/* A run's score at even steps of the level's clock, of about a second. */
typedef struct {
    int scores[RECORD_TRAIL_MAX];
    int count;
} Trail;

typedef struct {
    char text[RECORD_NAME_SIZE];
} RecordName;

__attribute__((format(printf, 1, 2))) RecordName record_name(const char *format, ...);
/* Ends the name of a best. A pair, and unlimited bullet time, are set only against their like. */
const char *career_suffix(const LevelDesc *desc);

/* After each tick. */
void trail_follow(Trail *trail, const State *state, const Level *level);
/* How far ahead of a best run it was when last noted, or is sure to be when next noted, if that is further.
 */
int trail_lead(const Trail *trail, int score, const Record *best);

int career_reached(const Progress *progress);
/* A pair may play whatever is open to one, but opens levels only for pairs. */
int career_reached_as_pair(const Progress *progress);
Medal career_medal(const Progress *progress, const LevelDesc *desc);
/* Its value is 0 if there is none. */
Record career_best(const Progress *progress, const LevelDesc *desc);
/* Opens the level after this one. */
void career_advance(Progress *progress, const LevelDesc *desc);
/* Keeps a won level's medal and score, and says whether the score is the route's best yet. */
bool career_keep_win(Progress *progress, const Level *level, const State *state, const Trail *trail);

Record career_daily_best(const Progress *progress, int day, const LevelDesc *desc);
bool career_keep_daily(Progress *progress, int day, const Level *level, const State *state,
                       const Trail *trail);

/* The picks that are due by a level, as far as they have been made. */
Upgrades career_upgrades(const Progress *progress, int level_number);
void career_keep_pick(Progress *progress, int index, Upgrade upgrade);
