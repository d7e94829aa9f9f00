/* Everything hostile in a state, as one list: for shots, the autopilot, the radar and the arrows. */
#pragma once

#include "sim/state.h"

typedef enum {
    TARGET_MACHINE,
    TARGET_TRAIL, /* a burrower under the sand: on the radar, but shots pass it by */
    TARGET_SHELL,
    TARGET_THING, /* a stage's, while it can be shot */
    TARGET_PART,  /* a boss's, whether open or shut */
    /* The rest belong to those, and are not marked on their own. */
    TARGET_LEGS,
    TARGET_DRONE,
    TARGET_SHIELD,
    TARGET_PLATING, /* a boss's piece */
} TargetKind;

typedef struct {
    TargetKind kind;
    MachineKind machine; /* if it is one, or belongs to one */
    int index;           /* in State.machines, State.shells, Course.things, Boss.parts or Boss.pieces */
    int id;
    Sphere shape;
    Vec3 velocity;
    bool vulnerable;    /* a shot would harm it now */
    float threat;       /* 0, or how far its warning or a shell's flight has got: at 1 it fires, or hits */
    float health;       /* the share of its armour that is left */
    bool missiles_only; /* it is not vulnerable, but a missile would harm it */
} Target;

enum { MAX_TARGETS = 4 * MAX_MACHINES + MAX_SHELLS + MAX_BOSS_PIECES + MAX_BOSS_PARTS + 1 + MAX_THINGS };

typedef struct {
    Target items[MAX_TARGETS];
    int count;
} Targets;

void targets_list(Targets *targets, const State *state, const Level *level);

/* Whether it stands in its own right, so that the radar and the arrows mark it. */
static inline bool target_is_marked(const Target *target) { return target->kind <= TARGET_PART; }
static inline bool target_lets_shots_by(const Target *target) {
    return target->kind == TARGET_TRAIL || (target->kind == TARGET_SHELL && !target->vulnerable);
}
/* The radar shows those within its reach, and every attacker however far. */
bool target_on_radar(const Target *target, Vec3 eye, const Rules *rules);
/* The first that a ray from `from` meets within `range_m`, with each grown by `margin_m`; or NULL. It takes
 * no account of the land. */
const Target *targets_in_line(const Targets *targets, Vec3 from, Vec3 direction, float range_m,
                              float margin_m);
/* How many other machines a hauler would take with it now. */
int hauler_catch(const State *state, const Rules *rules, int index);
