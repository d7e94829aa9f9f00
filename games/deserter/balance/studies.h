/* The questions that deserter-balance answers. Each prints a table, and says whether its targets are met. */
#pragma once

#include "balance/trials.h"

typedef struct {
    Atlas atlas;
    Arena *arena;
    int routes;
    uint64_t seed;
    int only_level; /* or 0 for the whole campaign */
    int misses;     /* targets that were not met */
} Bench;

typedef struct {
    const char *name, *about;
    bool (*run)(Bench *bench, Error *error);
} Study;

enum { STUDY_COUNT = 4 };
extern const Study STUDIES[STUDY_COUNT];
