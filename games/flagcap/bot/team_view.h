/* What one team knows. This is all that a bot is given, so it cannot cheat. Within a view, friends
 * and foes are known by their slot: an actor's index divided by TEAM_COUNT. */
#pragma once

#include "sim/match.h"

typedef struct {
    bool alive; /* deaths and respawns are announced */
    Sighting seen;
} Foe;

/* An enemy spell that the team can see. */
typedef struct {
    Spell spell; /* a fireball or a meteor */
    int id;
    Vec3 position;
    Vec2 direction;
    float seconds_left; /* until it fizzles or lands */
    int seen_ticks;
} Threat;

/* A flag's state is announced, and one on the ground shows to all. */
typedef struct {
    FlagState state;
    Vec2 position; /* if a foe carries it, where that foe was last seen */
    int carrier;   /* a slot, or NOBODY */
} KnownFlag;

typedef struct {
    const Level *level;
    const Rules *rules;
    int team, team_size, tick;
    Phase phase;
    Actor friends[MAX_TEAM_SIZE];
    Foe foes[MAX_TEAM_SIZE];
    KnownFlag ours, theirs;
    Vec2 home, away; /* our stand and theirs */
    Threat threats[MAX_FIREBALLS + MAX_METEORS];
    int threat_count;
} TeamView;

/* Copies out of a match what a team sees or remembers. */
void team_view_take(TeamView *view, const Match *match, const Level *level, const Rules *rules, int team);

static inline Vec2 friend_place(const TeamView *view, int slot) {
    return v3_plan(view->friends[slot].position);
}
/* Where a foe is, or was last seen. */
static inline Vec2 foe_place(const TeamView *view, int slot) {
    return v3_plan(view->foes[slot].seen.position);
}
/* Whether a foe is alive and has been seen within this long. */
bool foe_known(const TeamView *view, int slot, float seconds);
/* Roughly how far it is on foot by one crossing, and by the best way. */
float distance_by_crossing_m(const Level *level, Vec2 from, Vec2 to, int crossing);
float travel_distance_m(const Level *level, Vec2 from, Vec2 to);
