/* What the parts of one tick share. Only sim/ includes this. */
#pragma once

#include "sim/state.h"

typedef struct {
    State *state;
    const Level *level;
    const Rules *rules;
    Events *events;
    int clock;     /* how much world time this tick is */
    float seconds; /* the same */
    Vec3 eye;
} Tick;

static inline int clock_from_seconds(float seconds) { return (int)roundf(seconds * CLOCK_A_SECOND); }

static inline void tick_emit(const Tick *tick, Event event) {
    if (tick->events->count < MAX_EVENTS) tick->events->items[tick->events->count++] = event;
}

/* waves.c: brings on the crawlers that are due. */
void waves_step(const Tick *tick);
/* crawlers.c */
void crawlers_step(const Tick *tick);
/* shots.c */
void shots_fire(const Tick *tick, bool trigger);
void shots_step(const Tick *tick);
