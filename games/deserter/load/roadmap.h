/* All the stages that there are, and how their wormholes join them. */
#pragma once

#include "load/load.h"

enum { MOST_STAGES_MAPPED = 48 };

typedef struct {
    const Stage *stages[MOST_STAGES_MAPPED]; /* outlines, in the order in which a run can come to them */
    int places[MOST_STAGES_MAPPED];          /* the earliest in a run, from 1; or 0 if no run comes there */
    int count;
    float practice_seconds; /* as in the rules */
    Error flaw;             /* of the first that could not be read, or empty */
} Roadmap;

void roadmap_read(Roadmap *map, Atlas *atlas);
/* -1 if it has no such stage. */
int roadmap_find(const Roadmap *map, const char *name);
/* The start of one by itself, with the standard upgrades and seconds for its place, and otherwise like a
 * description. */
LevelDesc roadmap_alone(const Roadmap *map, const char *name, LevelDesc like);
/* Moves such a start to the last gate before a road, by forks that lead there. */
void roadmap_start_before(const Course *course, int road, LevelDesc *desc);
