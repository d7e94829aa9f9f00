/* One level, as a Session holds it. */
#pragma once

#include "bot/autopilot.h"
#include "session/sim.h"

/* Large: keep it in an arena. */
struct Round {
    Rules rules;
    Region region;
    Course course;               /* with no roads, in Arcade */
    Level level;                 /* which points to those three */
    State before, state;         /* the last two ticks' */
    Events events;               /* between them */
    Commands commands;           /* that led from one to the other */
    bool commanded[MAX_GUNNERS]; /* by a person, for the next tick */
    Autopilot pilots[MAX_GUNNERS];
};

extern const Sim DESERTER_SIM;

/* Copies a level, with all that it points to, and begins it. */
void round_start(Round *round, const Level *level);
/* Whether two levels differ in nothing but their looks and words. */
bool levels_play_alike(const Level *a, const Level *b);
