/* The simulations' clock. */
#pragma once

#include <math.h>

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

/* The nearest whole number of ticks. */
static inline int ticks_from_seconds(float seconds) { return (int)floorf(seconds * TICKS_PER_SECOND + 0.5f); }
static inline float ticks_to_seconds(int ticks) { return (float)ticks / TICKS_PER_SECOND; }
