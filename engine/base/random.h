/* Seeded random numbers (SplitMix64). There is no global stream: a simulation keeps its own in its
 * state, and the view has another, so that sparks cannot change an outcome.
 * Draw one number per statement, since C leaves the order of arguments open. */
#pragma once

#include "base/maths.h"

typedef struct {
    uint64_t state;
} Random;

/* A generator for one purpose. Different `stream`s of one seed are independent. */
Random random_stream(uint64_t seed, uint64_t stream);
/* Scrambles a number so that every bit of the result depends on every bit of it. */
uint64_t random_scramble(uint64_t x);

uint64_t random_bits(Random *random);
/* From 0 up to, but not including, `count`. */
int random_below(Random *random, int count);
/* From 0 up to, but not including, 1. */
float random_unit(Random *random);
float random_between(Random *random, float low, float high);
bool random_chance(Random *random, float probability);
/* Roughly normal, with mean 0 and deviation 1, and never beyond 3.5. */
float random_normal(Random *random);
/* A unit vector, evenly spread over the sphere. */
Vec3 random_direction(Random *random);
