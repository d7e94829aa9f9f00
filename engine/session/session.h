/* One round, wherever its ticks come from. A Session owns the Round, and its Source moves it on:
 *
 *     Session *session = session_create(sim, seed);
 *     ...fill session->round...
 *     local_source_attach(session, &(BotSetup){0});
 *     while (!session_has_ended(session))
 *         for (int due = session_step(session, 1); due > 0; due--) {
 *             session_command(session, player, &command);
 *             session_tick(session);
 *         }
 *
 * The clock takes 60 steps a second. A step brings one tick, or fewer or more if the round runs slow or fast.
 */
#pragma once

#include "base/arena.h"
#include "session/sim.h"

typedef struct Session Session;

/* How a frame that lies between two steps shows the round. */
typedef struct {
    float between_ticks; /* how far from the state before to the newest */
    float time_scale;    /* of particles and the like */
} Pace;

/* Where ticks come from: the people and bots on this machine (local_source.h), a file (playback.h), or a
 * server (net/client.h). `self` is the source's own state. */
typedef struct {
    void *self;
    /* Moves its clock a step, at this speed. Returns how many ticks are now due. */
    int (*step)(void *self, float speed);
    /* Writes the next tick into the round, and its result into the session. */
    bool (*tick)(void *self, Error *error);
    Pace (*pace)(const void *self, float speed, float between_steps);
    bool (*has_ended)(const void *self);
    uint64_t (*hash)(const void *self);
    void (*close)(void *self); /* may be NULL */
    /* May be NULL. Takes a command, which would otherwise go straight into the round. */
    void (*command)(void *self, const void *command);
} Source;

/* Told whenever the state changes: by a tick, or by a jump, after which both states are the same. */
typedef struct {
    void (*changed)(void *context, bool jumped);
    void *context;
} SessionObserver;

struct Session {
    Arena arena;
    const Sim *sim;
    Round *round;
    uint64_t seed;
    int player; /* for whom the round is won or lost */
    int ticks;
    RoundResult result;
    int countdown_steps; /* that pass before the next tick */
    bool running;        /* the last step moved the source's clock */
    bool failed;         /* the source cannot go on, and the round must not be shown any more */
    Error error;
    Source source;
    SessionObserver observer;
};

/* Its round is zeroed, and it has no source yet. */
Session *session_create(const Sim *sim, uint64_t seed);
void session_destroy(Session *session); /* takes NULL */
/* Closes the source that it had. */
void session_set_source(Session *session, Source source);

/* Lets a step pass at a speed of up to 1. Returns how many times session_tick() is to be called. */
int session_step(Session *session, float speed);
/* Lets one pass in which the round stands still, as in a pause. */
void session_rest(Session *session);
/* Gives a player's command, of the game's own type, for the next tick. */
void session_command(Session *session, int player, const void *command);
/* Does nothing once the session has failed. */
void session_tick(Session *session);

Pace session_pace(const Session *session, float speed, float between_steps);
/* Whether no more ticks will come by themselves. */
bool session_has_ended(const Session *session);
/* Whether a server has set it up, and decides it. */
static inline bool session_is_remote(const Session *session) { return session->source.command != NULL; }
/* Of the newest state, the same on every machine. */
uint64_t session_hash(const Session *session);

/* ---- for sources and recordings ---- */

/* A member of a round, by one of its Sim's offsets. */
static inline void *round_member(const Round *round, size_t offset) { return (char *)round + offset; }
/* The state has been replaced by one that does not follow from the last. */
void session_jumped(Session *session);
/* The round, as the replay module reads and writes it. */
ReplaySubject session_subject(Session *session);
