/* How far a stage of the Getaway has got. In Arcade it stays zero. */
#pragma once

#include "sim/course.h"
#include "sim/machine.h"

enum { CUES_A_WORD = 16, MOST_SECONDS_LEFT = 3600 };

/* Which way the vehicle has gone, and will go unless something changes. */
typedef struct {
    int turns;           /* a bit for each road whose fork is taken */
    int open;            /* how many gates have opened; it circles before the next for ever */
    int laps[MAX_GATES]; /* of each one's yard */
} Plan;

/* How things stood when a gate was passed. */
typedef struct {
    int clock, score;
    float seconds_left;
} Split;

typedef struct {
    int harm;      /* so far */
    bool lit;      /* it has been set off, or is sure to be */
    int clock;     /* when */
    float paced_m; /* how far along its road it had gone by then */
    Weapon weapon;
} ThingState;

typedef struct {
    Plan plan, former;
    float change; /* from 1 to 0, while the way glides from the former plan to the new */
    float speed_mps;
    int gates_passed;
    Split splits[MAX_GATES];
    int destroyed; /* in the stretches before this one */

    int given[MAX_CUES / CUES_A_WORD]; /* a bit for each cue of a road's */
    int reserves;                      /* a cue, from 1; or 0 */
    bool reserves_resting;
    int next_reserve, reserves_clock;
    int radio, radio_clock; /* a cue, from 1; and for how much longer */
    int charged_clock;      /* left */
    int look, former_look;  /* 0 is the region's own, and the rest are the course's, from 1 */
    float look_change, look_seconds;

    ThingState things[MAX_THINGS];
    int wrecker; /* the gunner who last set one off, and scores whatever the scenery does */
} Journey;

extern const FieldTable JOURNEY_FIELDS;
