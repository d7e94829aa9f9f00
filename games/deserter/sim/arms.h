/* The player's missiles and the dodge, as a state holds them. */
#pragma once

#include "base/maths.h"

/* A rack holds one full volley. */
enum { RACK_SIZE = 6, MAX_MISSILES = 3 * RACK_SIZE, MISSILE_DETOURS = 7 };

typedef struct {
    float spent; /* missiles that have yet to come back */
    bool painting;
    int locks[RACK_SIZE]; /* targets' ids, in the order painted; a tough one comes more than once */
    int lock_count;
    int lock_ticks; /* since the last lock */
} Rack;

/* It flies a curve between the vehicle and its target, both of which move. Only scenery stops it. */
typedef struct {
    int id; /* 0 is none */
    int gunner;
    int target;        /* an id; 0 if that is gone, and nothing else was near */
    int volley, kills; /* the id of the first that left with it, and what they have destroyed so far */
    Vec3 position, direction;
    Vec3 goal;
    Vec3 fan;                          /* the way in which it left the rack */
    float age_seconds, flight_seconds; /* it waits its turn in the rack while its age is negative */
    int detour; /* which curve it wants, to keep clear of scenery; 0 is the usual one */
    Vec4 bend;  /* how far its curve has become that one */
} Missile;

typedef struct {
    int side;      /* -1 is left; 0 when there is no dodge under way */
    float seconds; /* since it began */
    float reach_m; /* less than usual where a wall is near */
    float from_m;  /* how far to the right an earlier one had left the vehicle */
    bool slipped;  /* something has missed because of it */
    int gunner;
} Dodge;

static inline int rack_loaded(const Rack *rack) { return (int)(RACK_SIZE - rack->spent + 1e-3f); }
