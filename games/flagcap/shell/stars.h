/* A map's stars in the player's progress: one for each step of the best skill beaten there in a quick match.
 */
#pragma once

#include "settings/progress.h"
#include "shell/standing.h"
#include "sim/match.h"

/* `map` is a name or a path, as the setting has it. */
int stars_earned(const Progress *progress, const char *map);
/* How many of those have been won only in slowed play. */
int stars_slowed(const Progress *progress, const char *map);
/* Notes a match that the player has won. Returns whether it earned a new star. */
bool stars_keep_win(Progress *progress, const char *map, const Match *match, Standing standing);
