/* The questions that deserter-balance answers. Each prints a table, and says whether its targets are met. */
#pragma once

#include "balance/runs.h"
#include "balance/trials.h"

typedef struct {
    Atlas atlas;
    Arena *arena;
    int routes;
    uint64_t seed;
    int only_level; /* or 0 for the whole campaign */
    int misses;     /* targets that were not met */

    /* For the Getaway. */
    int runs;
    const char *only_stage; /* or NULL for whole runs */
    Roadmap *map;           /* these two are made when a study first needs them */
    RunTally *normal_runs;
} Bench;

typedef struct {
    const char *name, *about;
    bool (*run)(Bench *bench, Error *error);
    bool of_getaway;
} Study;

enum { STUDY_COUNT = 8 };
extern const Study STUDIES[STUDY_COUNT];

/* A table's cell, in percent; and a line that says whether a target is met. */
void print_estimate(Estimate estimate);
void print_verdict(Bench *bench, bool met, const char *target);

/* ---- run_studies.c ---- */

bool study_runs(Bench *bench, Error *error);
bool study_denials(Bench *bench, Error *error);
bool study_slackers(Bench *bench, Error *error);
bool study_pairs(Bench *bench, Error *error);
