/* What happened in a tick. */
#pragma once

#include "sim/rules.h"

enum { MAX_EVENTS = 128 };

/* Where `machine` is set, `index` is its place in State.machines, as they were before the tick if it is gone.
 * Where a boss's part is meant, `machine` is MACHINE_NONE and `index` is its place in Boss.parts. */
typedef enum {
    /* The player's shots. `direction` is the shot's. */
    EVENT_FIRED, /* `count` is its damage */
    EVENT_HIT_SAND,
    EVENT_HIT_ROCK,
    EVENT_HIT_ARMOUR, /* a machine is harmed */
    EVENT_HIT_SHIELD,
    EVENT_DRONE_DESTROYED,
    EVENT_MACHINE_DESTROYED,
    EVENT_SAND_BROKEN, /* a machine starts to rise or to sink, or a boss's piece `index` crosses the sand */
    EVENT_SHELL_DESTROYED, /* shot down, or it met the land and has no points */
    EVENT_BLAST,           /* a hauler's or a burst's; `count` is its radius in metres */

    /* Attacks, by a machine or a part, from `position`. */
    EVENT_WARNING,
    EVENT_SHELL_FIRED, /* `count` is its ShellKind */
    EVENT_BEAM_FIRED,
    EVENT_PLAYER_HIT, /* `direction` is the way it was travelling; `count` is the seconds lost */
    EVENT_DEFLECTED,  /* the same, at no cost: by the deflector if `count` is 1, or else too soon after a hit
                       */

    EVENT_BOSS_ARRIVED,
    EVENT_BOSS_ROUND,  /* `count` is the round that begins, from 1 for the second */
    EVENT_HIT_PLATING, /* a boss's piece, or a part that is shut */
    EVENT_PART_OPENED,
    EVENT_HIT_WEAK_POINT,
    EVENT_PART_DESTROYED,
    EVENT_BOSS_DESTROYED,
    EVENT_BOSS_LEFT,      /* the rival; `count` is 1 if she was beaten */
    EVENT_BOSS_STAGGERED, /* it stumbles, chokes, or is hit by its own weapon */
    EVENT_BOSS_ROLLED,
    EVENT_ROCK_BROKEN, /* by the wyrm's head, going this `direction` */

    EVENT_BONUS,       /* `bonus` says which */
    EVENT_TIME_GAINED, /* `count` is the seconds */
    EVENT_ACT,         /* `count` is the Act that begins */

    /* A stage's. */
    EVENT_HIT_THING,   /* it has points if that sets it off */
    EVENT_SET_OFF,     /* a thing; `count` is 1 if a set piece begins with it */
    EVENT_CUE,         /* `count` is its place in the course */
    EVENT_FORK,        /* `count` is the road at whose end the vehicle will turn off */
    EVENT_GATE_OPENED, /* `count` is the seconds gained */
    EVENT_GATE_PASSED, /* `count` is its place in Journey.splits */

    EVENT_BOARDED,  /* a leaper lands */
    EVENT_SPUN_OUT, /* a rammer has missed */
    /* Missiles and the dodge. */
    EVENT_LOCKED,         /* `count` is how many locks that makes */
    EVENT_MISSILE_FIRED,  /* `count` is its place in its volley */
    EVENT_MISSILE_BURST,  /* what it did follows */
    EVENT_MISSILE_LOADED, /* `count` is how many the rack now holds */
    EVENT_BLOW_COMING,
    EVENT_SWERVED,
    EVENT_SLIPPED, /* `direction` is the way that it was travelling; `count` is its ShellKind */
    EVENT_LANDED,  /* the tank, from a jump */
    EVENT_KIND_COUNT
} EventKind;

typedef enum {
    BONUS_NONE,
    BONUS_FORMATION,
    BONUS_CHAIN, /* `count` is how many the blast has taken so far */
    BONUS_INTERRUPT,
    BONUS_WEAK_POINT,
    BONUS_TIME,
    BONUS_UNTOUCHED,
    BONUS_VOLLEY, /* `count` is its kills */
    BONUS_FULL_VOLLEY,
    BONUS_DODGE,
    BONUS_STUNG, /* the rival, in one of her passes */
    BONUS_COUNT
} Bonus;

typedef struct {
    EventKind kind;
    Vec3 position, direction;
    MachineKind machine;
    int index;
    int points; /* added to the score, multiplier and all */
    Bonus bonus;
    int count;
    int thing;  /* of a stage's, from 1, in place of a machine or a part */
    int gunner; /* whose doing it is, if it is a gunner's */
} Event;

typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;

extern const FieldTable EVENT_FIELDS;
/* What the table cannot check: that each index and count suits its kind of event. */
bool events_are_sound(const Events *events);
extern const char *const BONUS_NAMES[]; /* fit to be shown; ends with NULL */
