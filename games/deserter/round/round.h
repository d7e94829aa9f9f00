/* One level, as a Session holds it. */
#pragma once

#include "bot/autopilot.h"
#include "session/sim.h"
#include "session/sitter.h"

/* A guest with a round trip of 150 ms runs about this far ahead of the server's news. */
enum { ONLINE_NEWS_TICKS = 14 };

typedef struct {
    Sitter sitters[MAX_GUNNERS]; /* of a pair */
} Notes;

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
    Notes notes;
    int favoured; /* the gunner of the person here, or whose replay it is */
};

extern const Sim DESERTER_SIM;
extern const NetSim DESERTER_NET_SIM;

/* Copies a level, with all that it points to, and begins it. */
void round_start(Round *round, const Level *level);
/* Whether two levels differ in nothing but their looks and words. */
bool levels_play_alike(const Level *a, const Level *b);
