/* Fuzz targets for the parsers. ./check runs their seed inputs; tests/fuzz/run fuzzes them. */
#pragma once

#include "app/app.h"
#include "support/testing.h"

typedef struct {
    const char *name;
    const char *file;  /* the input is written here, under a folder that is first on the data path */
    const char *seeds; /* a pattern in the source tree; every file that fits must be accepted */
    /* Parses the file, and puts what it read to use. The arena lasts for this input. */
    bool (*run)(Arena *arena, const char *path, Error *error);
    /* May be NULL. Makes one more seed. */
    Bytes (*make_seed)(void);
} FuzzTarget;

/* Each program defines these. The last target has no name. */
extern const FuzzTarget FUZZ_TARGETS[];
extern const char *const FUZZ_GAME;

const DataPath *fuzz_data(void);
Bytes fuzz_read(Arena *arena, const char *path);

/* ---- replays.c: a replay's chunks unpacked, so that a change gets past the checksums ---- */

/* Each chunk as its tag, its size in two bytes, and its bytes. */
Bytes fuzz_unwrap(const char *replay_path);
/* Writes those as a replay, and returns its path. */
const char *fuzz_wrap(Arena *arena, Bytes unwrapped);
/* A game's replays are too large for that. Here the input is a list of changes to a replay of the autopilot,
 * which is then watched, simulated and played on from each exact state. */
bool fuzz_game_replay(Arena *arena, const Game *game, const char *setting, const char *changes_path,
                      Error *error);
Bytes fuzz_no_changes(void);
