/* A bot: a team's view in, a player's command out. Everything in it is a plan or a cache, so a fresh
 * one can take over from any state. */
#pragma once

#include "bot/team_view.h"
#include "sim/walker.h"

typedef struct {
    int slot;
    Role role;
    Intent intent;
    Vec2 objective; /* where the intent leads */
    Vec2 goal;      /* where it is walking now: the objective, or a step of a fight */
    int target;     /* the slot of the foe that it is fighting, or NOBODY */
    int crossing;   /* the one that it has chosen for this trip, or NOBODY */
    Walker walker;

    Random random;
    uint8_t tolls[GRID_MAX_CELLS];
    int route_tick;               /* when the tolls are next set */
    Vec2 post, footwork;          /* a place to wait, and a place to step to in a fight */
    int post_tick, footwork_tick; /* when each is next chosen */
    struct {
        int watched_ticks; /* in sight without a break */
        Vec2 velocity;     /* as the bot perceives it, which lags */
    } tracks[MAX_TEAM_SIZE];
    int cast_tick, fireball_tick; /* no attack, and no fireball, starts before these */
    float aim_error;              /* of the spell being cast, as an angle */
    Vec2 aim;
    int judged_threats[MAX_TEAM_SIZE]; /* ids of the fireballs that it has decided about, newest first */
    int awaited_threat;                /* the id of the one that it means to reflect */
    Vec2 dodge;
    int dodge_tick; /* when the dodge ends */
} Bot;

/* The bots of one team, and how they share the work. */
typedef struct {
    Bot bots[MAX_TEAM_SIZE];
    bool outside[MAX_TEAM_SIZE]; /* slots that somebody else is driving; their roles are guesses */
    int situation;               /* a digest of the flags and the living, to notice a change by */
    int share_tick;              /* when the roles are next looked at anyway */
} Squad;

/* Readies a team's bots. */
void squad_start(Squad *squad, int team, uint64_t seed);
/* Writes a command for each slot that is not driven from outside. */
void squad_think(Squad *squad, const TeamView *view, Command commands[MAX_TEAM_SIZE]);
