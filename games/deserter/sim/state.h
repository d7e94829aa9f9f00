/* Deserter's rules as data: a Command goes in, the State changes, and Events come out. */
#pragma once

#include "base/ticks.h"
#include "sim/arms.h"
#include "sim/boss.h"
#include "sim/events.h"
#include "sim/journey.h"
#include "sim/level.h"

/* Replays of another version can be watched, but not simulated again. docs/contributing.md says when to raise
 * it.
 */
enum { RULES_VERSION = 2 };
enum { MAX_MACHINES = 40, MAX_SHELLS = 24, MAX_SHOTS = 48, MOST_SCORE = 999999999 };
/* Commands hold angles as whole numbers of these. */
enum { ANGLE_STEPS = 65536 };
/* The world's clock is an integer. A tick adds this much to it, and less in bullet time. */
enum { CLOCK_A_TICK = 20, CLOCK_A_SECOND = CLOCK_A_TICK * TICKS_PER_SECOND };

/* What a gunner wants in one tick. */
typedef struct {
    int yaw, pitch; /* the aim, in the world */
    bool fire, zoom;
    bool lock; /* held, it paints targets; let go, it fires the missiles */
    int dodge; /* -1 is left, and 1 is right */
} Command;

typedef struct {
    Command of[MAX_GUNNERS];
} Commands;

typedef enum { SHOT_PLAIN, SHOT_CHARGED, SHOT_RIPOSTE /* it starts where a shell was */ } ShotKind;
typedef enum { ENDS_IN_AIR, ENDS_IN_SAND, ENDS_IN_ROCK } ShotEnd;

typedef struct {
    int id; /* 0 is none */
    Vec3 position, direction;
    float travelled_m;
    ShotKind kind;
    int damage;
    float reach_m; /* the land does not move, so where it will stop the shot is known from the start */
    ShotEnd end;
    int pierced; /* the id of the machine that it last went through */
    int gunner;
} Shot;

/* What each person aboard has to themselves. */
typedef struct {
    float aim_yaw, aim_pitch;
    float zoom; /* from 0 to 1 */
    bool zooming;
    int reload_clock;
    float charge;     /* the capacitor's, from 0 to 1 */
    int last_id;      /* see gunner_new_id() */
    int score, kills; /* their share of this level's */
    Rack rack;
} Gunner;

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } LevelOutcome;
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

typedef struct {
    LevelOutcome outcome;
    int ticks;
    int clock;
    int lost_clock; /* to hits, less what has been salvaged */
    Random random;
    int last_id;

    float distance_m; /* along the way */
    Journey journey;
    Gunner gunners[MAX_GUNNERS];
    bool slowed;
    int slowing; /* a bit for each of the last ticks in which that was asked for */
    Dodge dodge;
    bool jolted; /* by a landing that is not over */
    float meter_seconds;
    int protected_clock; /* left, after a hit */
    int deflector_wait;  /* kills until the deflector is up again */

    Act act;
    int next_encounter;
    float last_encounter_m;
    int quiet_clock;      /* for how long there has been nothing to shoot at */
    int ceasefire_clock;  /* left before another attack may be announced */
    int hint, hint_clock; /* as in Encounter, and for how much longer */

    Machine machines[MAX_MACHINES];
    Boss boss;
    Shell shells[MAX_SHELLS];
    Shot shots[MAX_SHOTS];
    Missile missiles[MAX_MISSILES];

    int kills; /* towards the quota, whose last places are kept for a boss's parts */
    int score, time_bonus, multiplier, best_multiplier;
    int chain_clock; /* left before the multiplier lapses */
    int shots_fired, shots_on_target, shots_stopped_by_ground;
    int hits_taken, shells_downed, formations, best_blast;
    int longest_quiet_clock;
    int missiles_fired, dodges, dangers_slipped;
} State;

extern const FieldTable COMMAND_FIELDS, COMMANDS_FIELDS, STATE_FIELDS;
extern const char *const MEDAL_NAMES[]; /* ends with NULL */

Command command_aiming(float yaw, float pitch);

/* Goes on aiming, painting and zooming as a gunner is, and does not fire. */
Command command_holding_still(const Gunner *gunner);

void state_begin(State *state, const Level *level);
/* Takes one tick with a command for each gunner, and replaces `events` with what happened in it. A finished
 * level stays as it is. */
void state_step(State *state, const Level *level, const Command *commands, Events *events);
/* The same for a guest, who cannot be sure of it: no hit costs time, and the level does not end. */
void state_foresee(State *state, const Level *level, const Command *commands, Events *events);
/* The state that is drawn a share `t` of the way through a tick. */
State state_between(const State *before, const State *after, const Rules *rules, float t);

Vec3 state_eye(const State *state, const Level *level);
float state_seconds_left(const State *state, const Level *level);
/* What must be destroyed, and the boss that the last of it is kept for: in a stage, before the next gate. */
int state_quota(const State *state, const Level *level);
BossKind state_boss(const State *state, const Level *level);
/* For a stage: the one that its wormhole leads to as things stand, or "" at the run's end. */
const char *state_next_stage(const State *state, const Level *level);
/* The cue of the line that is on the radio, or NULL. */
const Cue *state_radio(const State *state, const Level *level);
/* For how long a line stays there. */
float radio_seconds(const char *line);
/* What opening a gate adds to the clock. */
float gate_seconds(const Gate *gate, const Level *level);
/* How many of the quota's places are still kept for a boss's parts. It comes when only these are left. */
int state_kept_for_boss(const State *state, const Level *level);
/* The leaper that is clinging to the hull, or NULL. */
const Machine *state_boarder(const State *state);
/* For the bonus, which needs the whole of a stage. */
static inline bool state_is_untouched(const State *state, const Level *level) {
    return state->hits_taken == 0 && level->desc.gate == 0;
}
/* MEDAL_NONE unless the level is won. A stage has none. */
Medal state_medal(const State *state, const Level *level);
/* The campaign's advice for this moment, or NULL. */
const char *state_hint(const State *state, const Level *level);
static inline bool state_deflector_is_up(const State *state, const Level *level) {
    return state->deflector_wait == 0 && level_has(level, UPGRADE_DEFLECTOR);
}
