/* Deserter's rules as data: a Command goes in, the State changes, and Events come out. */
#pragma once

#include "base/ticks.h"
#include "sim/level.h"

enum { MAX_CRAWLERS = 32, MAX_SHOTS = 48, MAX_EVENTS = 128 };
/* Commands hold angles as whole numbers of these. */
enum { ANGLE_STEPS = 65536 };
/* The world's clock is an integer. A tick adds this much to it, and less in bullet time. */
enum { CLOCK_A_TICK = 20, CLOCK_A_SECOND = CLOCK_A_TICK * TICKS_PER_SECOND };

/* What the player wants in one tick. */
typedef struct {
    int yaw, pitch; /* the aim, in the world */
    bool fire, zoom;
} Command;

typedef enum { CRAWLER_ABSENT, CRAWLER_RISING, CRAWLER_WALKING, CRAWLER_SINKING } CrawlerPhase;

typedef struct {
    CrawlerPhase phase;
    int id;        /* never used twice in a level */
    Vec3 position; /* on the sand */
    float risen;   /* from 0, buried, to 1 */
    float yaw;
    Vec2 goal, next_goal; /* it walks to and fro between two places */
    ClipClock legs;
    int hits_left;
    bool has_drone;
    float drone_angle;
    float shield_clock_seconds;
    float appeared_at_m; /* the place on the route that it lies in wait for */
} Crawler;

typedef struct {
    int id; /* 0 is none */
    Vec3 position, direction;
    float travelled_m;
} Shot;

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    Outcome outcome;
    int ticks;
    int clock;
    Random random;
    int last_id;

    float distance_m; /* along the route */
    float aim_yaw, aim_pitch;
    float zoom; /* from 0 to 1 */
    bool slowed;
    float meter_seconds;
    int reload_clock;

    int waves;
    float next_wave_m;
    Crawler crawlers[MAX_CRAWLERS];
    Shot shots[MAX_SHOTS];

    int kills, score, time_bonus, multiplier, best_multiplier;
    int chain_clock; /* left before the multiplier lapses */
    int shots_fired, shots_on_target, shots_stopped_by_ground;
} State;

typedef enum {
    EVENT_FIRED,
    EVENT_HIT_SAND,
    EVENT_HIT_ROCK,
    EVENT_HIT_ARMOUR,
    EVENT_HIT_SHIELD,
    EVENT_DRONE_DESTROYED,
    EVENT_CRAWLER_DESTROYED,
    EVENT_SAND_BROKEN, /* a crawler starts to rise or to sink */
} EventKind;

typedef struct {
    EventKind kind;
    Vec3 position;
    Vec3 direction; /* of the shot */
    int crawler;    /* its place in State.crawlers */
    int points;
} Event;

typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;

extern const FieldTable COMMAND_FIELDS, STATE_FIELDS;

Command command_aiming(float yaw, float pitch);

void state_begin(State *state, const Level *level);
/* Takes one tick, and replaces `events` with what happened in it. A finished level stays as it is. */
void state_step(State *state, const Level *level, const Command *command, Events *events);

Vec3 state_eye(const State *state, const Level *level);
float state_seconds_left(const State *state, const Level *level);

/* Where a crawler's parts are, for hitting them and for drawing them. */
Vec3 crawler_foot(const Crawler *crawler);
Sphere crawler_body(const Crawler *crawler, const Rules *rules);
Sphere crawler_legs(const Crawler *crawler, const Rules *rules);
Sphere crawler_drone(const Crawler *crawler, const Rules *rules);
Sphere crawler_shield(const Crawler *crawler, const Rules *rules);
bool crawler_is_shielded(const Crawler *crawler, const Rules *rules);
/* How long until its shield next comes up: 0 while it is up, and FLT_MAX with no drone. */
float crawler_seconds_to_shield(const Crawler *crawler, const Rules *rules);
