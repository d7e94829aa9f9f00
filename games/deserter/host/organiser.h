/* What the lobby of a hosted game offers, and the levels and stages that follow from it. */
#pragma once

#include "load/load.h"
#include "net/server.h"
#include "sim/run.h"

/* As the setting `mode` has them. */
typedef enum { MODE_ARCADE, MODE_GETAWAY, MODE_DAILY, MODE_COUNT } Mode;
extern const char *const MODE_TITLES[MODE_COUNT];

/* What the lobby starts with. */
typedef struct {
    Mode mode;
    LevelDesc level;   /* of Arcade; a run takes its seed and difficulty */
    int furthest;      /* the last level that the host may choose */
    const char *stage; /* that is played alone, in place of a run; or "" */
    int day;           /* of the daily run */
    const Run *saved;  /* that the host may go on with; or NULL */
    bool afresh;       /* a new run is offered first, all the same */
} OrganiserDesc;

/* It keeps copies of everything, in the arena, and never touches anything else, so another thread may have
 * it. */
bool organiser_create(Arena *arena, const DataPath *data, const OrganiserDesc *desc, Organiser *out,
                      Error *error);
