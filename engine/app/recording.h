/* Records every round that is played: among the recent replays if there is a window, and the run's first
 * round to the file of --record as well. */
#pragma once

#include "replay/recorder.h"

#include "base/arena.h"

typedef struct App App;

/* A zeroed one is idle. */
typedef struct {
    Arena arena; /* of this round */
    Recorder *to_file, *to_shelf;
    ReplayInfo info;
    int ticks;
    const char *shelf_path; /* of this round, or the one that has just ended; NULL if it was not kept */
    bool file_written, file_taken; /* by any round of this run, and by one that was really played */
    bool shelf_failed;
} Recording;

/* Whether a round that began now would be recorded. */
bool recording_is_wanted(const App *app);
/* Call with the game at its first state. Trouble with --record ends the run; any other gets a warning. */
void recording_begin(App *app, uint64_t seed);
void recording_tick(App *app);
/* Does nothing if no round is being recorded. */
void recording_end(App *app);
