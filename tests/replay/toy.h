/* A game small enough to know every answer: a ball that is pushed about, and bounces between two walls. */
#pragma once

#include "replay/recorder.h"
#include "replay/replay.h"
#include "support/testing.h"

typedef enum { MOOD_CALM, MOOD_CROSS, MOOD_DIZZY } Mood;
static const char *const MOOD_NAMES[] = {"calm", "cross", "dizzy", NULL};

typedef struct {
    char name[16];
    float wall_m;
} Yard;
typedef struct {
    int push;
} Push;
typedef struct {
    int tick, bounces;
    Random random;
    float place_m, speed_mps;
    Mood mood;
    bool left;
} Ball;
typedef struct {
    Mood mood;
    float speed_mps;
} Bounce;

static const Field YARD[] = {FIELD(Yard, name), FIELD_RANGE(Yard, wall_m, 0.1, 100)};
static const Field PUSH[] = {FIELD(Push, push)};
static const Field BALL[] = {
    FIELD(Ball, tick),      FIELD_RANGE(Ball, bounces, 0, 100000), FIELD(Ball, random), FIELD(Ball, place_m),
    FIELD(Ball, speed_mps), FIELD_NAMED(Ball, mood, MOOD_NAMES),   FIELD(Ball, left)};
static const Field BOUNCE[] = {FIELD_NAMED(Bounce, mood, MOOD_NAMES), FIELD(Bounce, speed_mps)};
static const FieldTable YARD_FIELDS = FIELD_TABLE(Yard, YARD), PUSH_FIELDS = FIELD_TABLE(Push, PUSH),
                        BALL_FIELDS = FIELD_TABLE(Ball, BALL), BOUNCE_FIELDS = FIELD_TABLE(Bounce, BOUNCE);

enum { TOY_TICKS = 700, TOY_EVENTS = 2000 };

typedef struct {
    Yard yard;
    Push push;
    Ball ball;
    Bounce bounces[TOY_EVENTS];
    int bounce_count;
    int echoes; /* how many more events a bounce makes */
} Toy;

static inline void toy_simulate(void *self) {
    Toy *toy = self;
    Ball *ball = &toy->ball;
    ball->tick++;
    ball->speed_mps += (float)toy->push.push / 7;
    ball->place_m += ball->speed_mps / 60;
    ball->left = ball->place_m < 0;
    toy->bounce_count = 0;
    if (fabsf(ball->place_m) < toy->yard.wall_m) return;
    ball->place_m = clamp_f(ball->place_m, -toy->yard.wall_m, toy->yard.wall_m) * 0.9f;
    ball->speed_mps *= -0.9f;
    ball->bounces++;
    ball->mood = (Mood)random_below(&ball->random, 3);
    while (toy->bounce_count <= toy->echoes)
        toy->bounces[toy->bounce_count++] = (Bounce){ball->mood, ball->speed_mps};
}

static inline ReplaySubject toy_subject(Toy *toy) {
    return (ReplaySubject){"toy",
                           1,
                           .world = {{&YARD_FIELDS, &toy->yard, "yard"}},
                           .commands = {&PUSH_FIELDS, &toy->push},
                           .state = {&BALL_FIELDS, &toy->ball},
                           .events = {&BOUNCE_FIELDS, toy->bounces},
                           .event_count = &toy->bounce_count,
                           .event_capacity = TOY_EVENTS,
                           .self = toy,
                           .simulate = toy_simulate};
}

/* Plays and records a game of random pushes. Returns the state after each tick. `meddle` may be NULL. */
static inline const Ball *toy_record(const char *path, uint64_t seed, int echoes, void (*meddle)(Toy *toy)) {
    Toy *toy = ARENA_NEW(test_arena(), Toy, 1);
    *toy = (Toy){{"Back yard", 2}, .ball = {.random = random_stream(seed, 0)}, .echoes = echoes};
    Ball *history = ARENA_NEW(test_arena(), Ball, TOY_TICKS + 1);
    history[0] = toy->ball;
    Error error;
    ReplaySubject subject = toy_subject(toy);
    ReplayInfo info = {"A toy", seed, .outcome = "Worn out", .result = RESULT_WON};
    Recorder *recorder = recorder_open(path, &subject, &info, &error);
    assert_ok(recorder, error);
    Random pushes = random_stream(seed, 1);
    for (int tick = 1; tick <= TOY_TICKS; tick++) {
        toy->push.push = random_below(&pushes, 21) - 8;
        toy_simulate(toy);
        if (meddle) meddle(toy);
        history[tick] = toy->ball;
        assert_ok(recorder_add(recorder, &error), error);
    }
    assert_ok(recorder_finish(recorder, &info, &error), error);
    return history;
}
