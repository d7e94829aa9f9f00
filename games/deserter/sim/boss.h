/* The bosses. Each is armoured pieces that stop shots, and parts that can be harmed when its fight lays them
 * open. A round ends when its parts are destroyed, and each counts to the quota. fight.h lists the fights. */
#pragma once

#include "sim/course.h"
#include "sim/machine.h"

enum { MAX_BOSS_PIECES = 16, MAX_BOSS_PARTS = 14, MAX_REBOUNDS = 4, BOSS_ROUNDS = 3, BOSS_MOVES = 9 };
/* The round of a part that only guards the others: it mends, and is no share of the boss's health. */
enum { EVERY_ROUND = -1 };

typedef enum {
    PART_CLAW, /* the scorpion's: two claws, the tail, the core */
    PART_TAIL,
    PART_CORE,
    PART_VENT, /* the wyrm's: four vents, the jaws */
    PART_JAWS,
    PART_TURRET, /* the warden's: four turrets, two pylons, the eye */
    PART_PYLON,
    PART_EYE,
    PART_KNEE, /* the rest are only in chases */
    PART_SEGMENT,
    PART_THROAT,
    PART_HULL, /* the rival's */
} PartKind;

typedef struct {
    PartKind kind;
    int round; /* in which it wakes */
    float radius_m;
    Vec3 offset; /* right, up and ahead of its piece */
    int piece;
    int shells; /* in one attack. With none it has only a beam, like a sniper's */
    float lob;  /* how high they go, for each metre of the way */
    int worth;  /* to the quota, in a chase */
} PartInfo;

typedef struct {
    const char *title;
    int piece_count, part_count;
    float first_radius_m, other_radius_m; /* of its pieces */
    PartInfo parts[MAX_BOSS_PARTS];
    const char *hints[BOSS_ROUNDS]; /* for a player who is getting nowhere */
} BossInfo;

/* As they are in Arcade; see boss_info(). */
extern const BossInfo BOSS_INFO[BOSS_KIND_COUNT];

/* The scorpion's body; the wyrm's head, then its segments; the warden's hub, then in a chase its ring. */
typedef struct {
    Vec3 position, forward; /* its middle, and a unit vector */
    Vec3 up;                /* roughly; zero is straight up */
    bool gone;              /* destroyed, or deep in the rock */
    bool surfaced;          /* the wyrm's head is out in the open */
    float behind_m;         /* the wyrm's head */
} BossPiece;

typedef struct {
    int id;
    int armour, whole_armour; /* the first is 0 once it is destroyed */
    Vec3 position, velocity;
    Vec3 facing; /* a unit vector, outwards */
    Weapon weapon;
    float open_seconds; /* left; it can be harmed while this is positive */
    float open;         /* from 0 to 1, following that, for the picture */
    bool lockable;      /* by missiles, though it is shut */
    bool hidden;        /* by the boss's own body, which keeps it from harm */
    bool away;          /* it is not there at all for now */
    bool beam;          /* is what it is warning of, though it has shells too */
} BossPart;

/* A shell that was shot back at the warden. */
typedef struct {
    float left; /* of its way, from 1; 0 is none */
    Vec3 from;  /* relative to its part */
    int part;
} Rebound;

typedef enum {
    BOSS_AWAITED,
    BOSS_ARRIVING,
    BOSS_FIGHTING,
    BOSS_DESTROYED, /* or has left */
    BOSS_LEAVING,   /* the rival, who is out of the fight and still to be seen */
} BossPhase;

/* The moves of each chase. */
enum {
    SCORPION_RUN,
    SCORPION_SWIPE,
    SCORPION_STRIKE,
    SCORPION_RAM,
    SCORPION_STUCK,
    SCORPION_STUMBLE,
    SCORPION_LEAP
};
enum { WYRM_CROSS, WYRM_DROP, WYRM_SWIM, WYRM_LUNGE, WYRM_CHOKE, WYRM_RECOIL };
enum { WARDEN_HOVER, WARDEN_SEAR, WARDEN_HURL };
enum {
    RIVAL_ENTER,
    RIVAL_LEAD,
    RIVAL_ROLL,
    RIVAL_RECOVER,
    RIVAL_PAINT,
    RIVAL_LANCE,
    RIVAL_CHARGE,
    RIVAL_SALUTE,
    RIVAL_LEAVE
};

typedef struct {
    BossKind kind; /* BOSS_NONE until it arrives; it stays, where it fell, once it is destroyed */
    BossPhase phase;
    int round;
    float age_seconds, move_seconds; /* since it arrived, and since it began its present move */
    int move;
    float ahead_m, aside_m; /* of the vehicle, by the route */
    float side;             /* 1, or -1 for the move's mirror image */
    float walked_m;         /* for the scorpion's legs; or along the wyrm's path */
    float spin; /* the yaw of the warden's ring, or how far another is turned from its usual way */
    BossPiece pieces[MAX_BOSS_PIECES];
    BossPart parts[MAX_BOSS_PARTS];

    /* In a chase, as a stage has them. Its stations are aside, above and ahead of the vehicle, by the route.
     */
    bool chase;
    float above_m;
    Vec3 drift;            /* how fast its station is changing */
    Vec3 from, to;         /* stations: where its move began, and ends */
    int turn;              /* counts its attacks */
    float strain;          /* from 0 to 1, while it stumbles, chokes or stalls */
    float stung;           /* harm that it has lately taken */
    float bank;            /* to the right */
    float shield_m;        /* the radius of one that turns every shot */
    float stalled_seconds; /* since the player last got anywhere */
    Rebound rebounds[MAX_REBOUNDS];
    int beaten; /* a bit for each kind, so far in the level */
} Boss;

const BossInfo *boss_info(const Boss *boss);
/* The rival's pass holds no gate, and may come again. */
static inline bool boss_only_passes(BossKind kind) { return kind == BOSS_RIVAL; }
static inline bool boss_is_present(const Boss *boss) {
    return boss->phase == BOSS_ARRIVING || boss->phase == BOSS_FIGHTING;
}
static inline bool boss_is_seen(const Boss *boss) {
    return boss_is_present(boss) || boss->phase == BOSS_LEAVING;
}
static inline bool boss_part_has_beam(const Boss *boss, int part) {
    return boss->parts[part].beam || boss_info(boss)->parts[part].shells == 0;
}
/* Further than anything goes in a tick: under the sand, the wyrm gets from move to move in no time. */
static inline bool boss_jumps(Vec3 from, Vec3 to) { return v3_distance(from, to) > 8; }
/* Its radius is 0 if it stops no shots. */
Sphere boss_plating(const Boss *boss, int piece);
Stance boss_stance(const Boss *boss, int index);
/* The warden's, so many quarters round from its first turret. */
Stance boss_ring(const Boss *boss, int quarters);
/* The armour that a round's parts have when whole. */
int boss_round_armour(const Boss *boss, int round);
/* The share of all its parts' armour that is left. */
float boss_health(const Boss *boss);
