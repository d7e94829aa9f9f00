/* The enemies, and their shells. machine_kinds.h lists their kinds. */
#pragma once

#include "sim/campaign.h"

/* Every attack is announced: a weapon rests, then warns, and only then fires. */
typedef struct {
    float rest_seconds; /* left */
    float warning;      /* 0 at rest; it fires on reaching 1 */
} Weapon;

extern const FieldTable WEAPON_FIELDS;

typedef enum {
    PHASE_TUNNELLING, /* a burrower's dust trail, which cannot be hit */
    PHASE_RISING,     /* out of the sand */
    PHASE_ACTIVE,     /* a skimmer is never anything else */
    PHASE_SINKING,
} Phase;

typedef struct {
    MachineKind kind; /* MACHINE_NONE is a free place */
    int id;           /* never used twice in a level */
    Phase phase;
    float phase_seconds; /* so far */
    Vec3 position;       /* on the sand; a skimmer's is its middle */
    Vec3 velocity;
    float yaw, bank; /* a skimmer banks, to the right if positive */
    float risen;     /* from 0, buried, to 1 */
    int armour;      /* left */
    Weapon weapon;
    float fuse_seconds; /* if positive, a blast has caught it and it blows up when this runs out */
    int blast_rank;     /* how many that blast had caught, with this one */
    float anchor_m;     /* the place on the route that it lies in wait for */
    Vec2 goal, home;    /* it goes to and fro between these; a burrower tunnels from home to its goal */

    /* A crawler's. */
    float legs_seconds; /* into its walk */
    bool has_drone;
    float drone_angle, shield_clock_seconds;
    /* A skimmer's. */
    From flight;
    float side;                  /* 1, or -1 for the flight's mirror image */
    float layer_m;               /* how far above the flight it keeps */
    int formation, mates_downed; /* the id of its leader, and how many of them have been destroyed */
    /* A burrower's. */
    int surfacings;
} Machine;

typedef enum {
    SHELL_PLAIN,  /* can be shot down, or dodged */
    SHELL_HEAVY,  /* can only be dodged */
    SHELL_HOMING, /* can only be shot down */
    SHELL_BLOW,   /* can only be dodged, and is not drawn: it is a falling rock, a claw or a ram */
} ShellKind;

/* It flies to where the vehicle will be, and hits unless it is shot down or meets the land. */
typedef struct {
    int id;     /* 0 is none */
    int sender; /* a machine's id, or a boss part's */
    Vec3 position, velocity;
    Vec3 from, to, bow; /* half way, it is `bow` away from the straight line */
    float age_seconds, flight_seconds;
    ShellKind kind;
    int side; /* to which it must be dodged: -1 is left, and 0 is either */
} Shell;

/* Where its model stands: below the sand while it rises or sinks. */
Vec3 machine_foot(const Machine *machine);
/* What is shot at, and where its own fire comes from. */
Sphere machine_body(const Machine *machine, const Rules *rules);

/* A crawler's other parts. */
Sphere crawler_legs(const Machine *crawler, const Rules *rules);
Sphere crawler_drone(const Machine *crawler, const Rules *rules);
Sphere crawler_shield(const Machine *crawler, const Rules *rules);
bool crawler_is_shielded(const Machine *crawler, const Rules *rules);
/* How long until its shield next comes up: 0 while it is up, and FLT_MAX with no drone. */
float crawler_seconds_to_shield(const Machine *crawler, const Rules *rules);
