/* Plays runs of the Getaway without drawing them, and notes how each stage and each stretch went. */
#pragma once

#include "bot/autopilot.h"
#include "load/roadmap.h"
#include "sim/run.h"

enum { MOST_RUNS = 400 };

/* The first three are the autopilot's. The rest play without thought. */
typedef enum {
    STYLE_WHOLE,
    STYLE_NO_MISSILES,
    STYLE_NO_DODGE,
    STYLE_HOLDS_FIRE,
    STYLE_SWEEPS,
    STYLE_ONLY_MISSILES,
    STYLE_ALWAYS_DODGES,
} Style;

typedef struct {
    Skill skill;
    Style style;
    int most_continues; /* so that later stages are seen too; only a first try at anything counts */
    int last_place;     /* it stops after this stage of the run; 0 for none */
    bool is_pair;       /* two autopilots share the vehicle */
    bool is_watched;    /* what it has in view is counted, which takes time */
} Driver;

/* One figure from each run that had it. */
typedef struct {
    float values[MOST_RUNS];
    int count;
} Sample;

/* The way to one gate, or from the last to the wormhole. */
typedef struct {
    int tries, lost, laps, hits;
    Sample early_seconds; /* from its opening until the vehicle came to it; negative if that circled */
    Sample least_seconds, passing_seconds; /* on the clock */
} StretchTally;

typedef struct {
    Sample in_view, none_share, kill_m;
} Sights;

typedef struct {
    StretchTally stretches[MAX_ROADS]; /* by the road that they end on */
    Sights sights;
    Sample seconds;
    int roads[MAX_ROADS], set_pieces[MAX_THING_KINDS]; /* in how many runs each was reached */
} StageTally;

/* Large: keep it in an arena. */
typedef struct {
    int runs;
    int cleared[MOST_LEGS + 1]; /* how many got through each place, from 1, without continuing */
    int finished;               /* likewise */
    Sample scores;              /* at the finish, or at the first loss; in the order of the seeds */
    Sample finishing_scores, minutes;
    Sights sights;
    StageTally stages[MOST_STAGES_MAPPED]; /* as in the roadmap */
} RunTally;

/* Adds a run from this start. Its seed is the bot's as well. */
bool runs_play(Atlas *atlas, const Roadmap *map, const LevelDesc *start, const Driver *driver,
               RunTally *tally, Error *error);
