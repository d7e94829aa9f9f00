/* The enemies, and their shells. machine_kinds.h lists their kinds. */
#pragma once

#include "sim/campaign.h"

/* Every attack is announced: a weapon rests, then warns, and only then fires. */
typedef struct {
    float rest_seconds;    /* left */
    float warning;         /* 0 at rest; it fires on reaching 1 */
    float warning_seconds; /* that it takes to get there */
} Weapon;

extern const FieldTable WEAPON_FIELDS;

typedef enum {
    PHASE_TUNNELLING, /* a burrower's dust trail, which cannot be hit */
    PHASE_RISING,     /* out of the sand */
    PHASE_ACTIVE,     /* a skimmer is never anything else */
    PHASE_SINKING,
} Phase;

typedef enum {
    CHASE_COMING,
    CHASE_PACING,
    CHASE_STRIKING, /* a leap, a dive or a ram */
    CHASE_ABOARD,
    CHASE_REELING, /* thrown off, or spun out */
    CHASE_LEAVING,
} ChaseMove;

/* How a machine keeps station by the way; see chase.h. */
typedef struct {
    ChaseMove move;
    float move_seconds, strike_seconds; /* so far, and that a strike takes */
    bool airborne;
    Vec3 station, drift, wanted;
    float room;         /* the share of the way out to `wanted` that is free */
    float room_ahead;   /* a skimmer's, which its `room` eases to */
    float whim_seconds; /* until it wants another */
    float guard_yaw;    /* which way a strider's shield faces, or how far round a rammer has spun */
    int attacks;
    Random whims; /* its own, so that one machine's fate does not change another's path */
} Chase;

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
    int blaster;        /* the gunner who set it off */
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
    Chase chase;
} Machine;

typedef enum {
    SHELL_PLAIN,  /* can be shot down, or dodged */
    SHELL_HEAVY,  /* can only be dodged */
    SHELL_HOMING, /* can only be shot down */
    SHELL_BLOW,   /* can only be dodged, and is not drawn: it is a falling rock, a claw or a ram */
} ShellKind;

static inline bool shell_can_be_shot(ShellKind kind) { return kind == SHELL_PLAIN || kind == SHELL_HOMING; }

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

/* Wasps always do, and leapers and rammers to get at an aircraft. */
static inline bool machine_takes_to_the_air(MachineKind kind, Vehicle vehicle) {
    Gait gait = MACHINE_TRAITS[kind].gait;
    return gait == GAIT_SWARMS || (vehicle == VEHICLE_AIR && (gait == GAIT_POUNCES || gait == GAIT_RAMS));
}
static inline bool machine_is_airborne(const Machine *machine) {
    return machine_flies(machine->kind) || machine->chase.airborne;
}
/* Whether a shield or armour stops shots from there. */
bool machine_is_guarded(const Machine *machine, Vec3 eye);
/* It is no target: it is inside the gun's reach, or rides on a shell that is one. */
bool machine_is_out_of_reach(const Machine *machine);

/* A crawler's other parts. */
Sphere crawler_legs(const Machine *crawler, const Rules *rules);
Sphere crawler_drone(const Machine *crawler, const Rules *rules);
Sphere crawler_shield(const Machine *crawler, const Rules *rules);
bool crawler_is_shielded(const Machine *crawler, const Rules *rules);
/* How long until its shield next comes up: 0 while it is up, and FLT_MAX with no drone. */
float crawler_seconds_to_shield(const Machine *crawler, const Rules *rules);
