/* What the parts of one tick share. Only sim/ includes this. */
#pragma once

#include "sim/targets.h"
#include "sim/things.h"
#include "sim/way.h"

typedef struct {
    State *state;
    const Level *level;
    const Rules *rules;
    Events *events;
    int clock;     /* how much world time this tick is */
    float seconds; /* the same */
    Vec3 eye;
    int gunner;      /* whose command or shot is in hand */
    bool by_missile; /* the harm in hand is a missile's */
} Tick;

static inline int clock_from_seconds(float seconds) { return (int)roundf(seconds * CLOCK_A_SECOND); }
static inline void count_down(const Tick *tick, int *clock) { *clock = max_i(*clock - tick->clock, 0); }

/* Whether this is the tick in which the world's clock comes to a time. */
static inline bool tick_reaches(const Tick *tick, int clock) {
    return clock > tick->state->clock - tick->clock && clock <= tick->state->clock;
}
static inline Gunner *tick_gunner(const Tick *tick) { return &tick->state->gunners[tick->gunner]; }
/* The same tick, in which what is emitted and scored is this gunner's. */
static inline Tick tick_for(const Tick *tick, int gunner) {
    Tick theirs = *tick;
    theirs.gunner = gunner;
    return theirs;
}
/* For what a gunner launches. Online a partner's fire is not foreseen, so it must not draw on the ids or the
 * random numbers that the world does. */
static inline int gunner_new_id(const Tick *tick) {
    return ++tick_gunner(tick)->last_id * MAX_GUNNERS + tick->gunner;
}

static inline void tick_emit(const Tick *tick, Event event) {
    event.gunner = tick->gunner;
    if (tick->events->count < MAX_EVENTS) tick->events->items[tick->events->count++] = event;
}

static inline Event machine_event(const Tick *tick, EventKind kind, const Machine *machine) {
    return (Event){kind, machine_body(machine, tick->rules).centre, .machine = machine->kind,
                   .index = (int)(machine - tick->state->machines)};
}

/* script.c: brings on the encounters that are due. */
void script_step(const Tick *tick);
void script_bring_on(const Tick *tick, const Encounter *encounter);
/* placing.c: finds places on the sand for an encounter's machines. */
void placing_bring_on(const Tick *tick, const Encounter *encounter);
/* Another place for a burrower to come up. False if there is none. */
bool placing_move_burrower(const Tick *tick, Machine *burrower);

/* journey.c: the ride through a stage. A tick begins with the second, and ends with the third. */
void journey_begin(State *state, const Level *level);
void journey_drive(const Tick *tick);
void journey_step(const Tick *tick);
void journey_add_time(const Tick *tick, float seconds);
bool journey_is_over(const State *state, const Level *level);
/* cues.c. The second is for a stage that starts at a gate: it leaves all as the roads before would have,
 * and `midway` as the start of this one would have too. */
void cues_step(const Tick *tick);
void cues_catch_up(State *state, const Level *level, bool midway);
/* thing_life.c */
void things_step(const Tick *tick);
void things_start(const Tick *tick, int index);
void thing_harm(const Tick *tick, int thing, int damage, Event hit);

/* machines.c. A new machine is NULL if there is no room for it. */
Machine *machines_add(const Tick *tick, MachineKind kind);
void machines_step(const Tick *tick);
/* Works its weapon, if it has one. */
void machine_attack(const Tick *tick, Machine *machine);
/* crawlers.c */
void crawler_begin(const Tick *tick, Machine *crawler);
void crawler_animate(const Tick *tick, Machine *crawler);
/* chase.c */
void chase_bring_on(const Tick *tick, const Encounter *encounter);
void chase_step(const Tick *tick, Machine *machine);
/* skimmers.c */
void skimmers_bring_on(const Tick *tick, const Encounter *encounter);
void skimmer_step(const Tick *tick, Machine *skimmer);

/* boss.c */
void boss_arrive(const Tick *tick, BossKind kind);
void boss_step(const Tick *tick);
void boss_harm(const Tick *tick, int index, int damage, Event hit);
/* A shot or a missile that its plating, its shield or a shut part has turned. */
void boss_turn_shot(const Tick *tick, int damage);
typedef enum { SHELL_SHOT_DOWN, SHELL_SLIPPED, SHELL_LANDED } ShellFate;
/* These two may come to nothing: there may be no boss, and the shell may be another's. */
void boss_see_shell_end(const Tick *tick, const Shell *shell, ShellFate fate);
void boss_catch_in_blast(const Tick *tick, Sphere blast);

/* attacks.c. `source` says who attacks, and from where. */
typedef struct {
    Event source;
    float warning_seconds, rest_seconds, reach_m;
    bool from_close; /* the attacker keeps pace, so it can be answered however near it is */
} Attack;
/* True in the tick in which it fires. */
bool weapon_step(const Tick *tick, Weapon *weapon, const Attack *attack);
typedef struct {
    ShellKind kind;
    int count;
    float seconds; /* of the first one's flight */
    float lob;     /* how high they go, for each metre of the way */
    int side;      /* as in a Shell */
} Volley;
void attack_with(const Tick *tick, Event source, int sender, Volley volley);
/* A hit at once, by something that was going this way. */
void attack_by_ramming(const Tick *tick, Vec3 direction);
void attack_with_beam(const Tick *tick, Event source);
void shells_step(const Tick *tick);

/* shots.c */
void shots_fire(const Tick *tick, bool trigger);
void shots_step(const Tick *tick);
/* What a shot or a missile does to the target that it has reached. */
void shots_strike(const Tick *tick, const Targets *targets, const Target *target, Shot shot);

/* missiles.c. The last is for each kill. */
void missiles_aim(const Tick *tick, bool held);
void missiles_step(const Tick *tick);
void missiles_earn(const Tick *tick);
/* missile_flight.c. The last is false if scenery has stopped it; it may have no target. */
Vec3 missile_in_rack(const Tick *tick, const Missile *missile);
float missile_flight_seconds(const Tick *tick, Vec3 goal);
bool missile_fly(const Tick *tick, Missile *missile, const Target *target);
/* landing.c */
void landing_step(const Tick *tick);
/* dodge.c */
void dodge_ask(const Tick *tick, int side);
void dodge_step(const Tick *tick);
/* True, and rewarded, if the dodge under way slips a hit that comes now. `side` is as in a Shell. */
bool dodge_slip(const Tick *tick, int side, Event miss);

/* harm.c: what hits do to machines. */
void harm_machine(const Tick *tick, Machine *machine, int damage, Event hit);
void harm_destroy(const Tick *tick, Machine *machine, Vec3 direction);
/* The scenery's doing: it destroys the machines there, one after another. */
void harm_all_within(const Tick *tick, Sphere reach);

/* score.c. These take points before the multiplier, and give them after it. */
int score_award(const Tick *tick, int points);
int score_kill(const Tick *tick, int points, int worth);
void score_bonus(const Tick *tick, Bonus bonus, Vec3 position, int points, int count);
/* A hit on a shell or a weak point keeps the multiplier from lapsing. */
void score_keep_chain(const Tick *tick);
void score_win(const Tick *tick);
