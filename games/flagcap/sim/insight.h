/* A look into an actor's head, from a Match alone: for the overlay of a replay. */
#pragma once

#include "sim/match.h"

enum { INSIGHT_MAX_POINTS = 128 };

typedef enum {
    FOE_UNKNOWN,    /* not a foe, dead, or not seen in this life */
    FOE_REMEMBERED, /* last seen at `position`, `age_seconds` ago */
    FOE_REPORTED,   /* a teammate sees it */
    FOE_IN_SIGHT,   /* the actor sees it itself */
} FoeKnowledge;

typedef struct {
    Plan plan;
    struct {
        FoeKnowledge knowledge;
        Vec3 position;
        float age_seconds;
    } foes[MAX_ACTORS];            /* by actor */
    Vec3 path[INSIGHT_MAX_POINTS]; /* on the ground, from its feet to its goal by the flank that it announced
                                    */
    int path_length;               /* 0 without a plan */
} Insight;

void insight_take(Insight *insight, const Match *match, const Level *level, const Rules *rules, int actor);
