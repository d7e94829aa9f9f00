/* One level: everything that stays the same while it is played. */
#pragma once

#include "sim/route.h"

enum { LAST_LEVEL = 9999 };

typedef struct {
    int number; /* from 1 */
    Vehicle vehicle;
    bool random_path;
    bool endless_bullet_time;
    uint64_t seed;
} LevelDesc;

typedef struct {
    LevelDesc desc;
    const Rules *rules;
    const Region *region;
    int quota;
    float time_limit_seconds, speed_mps;
    Spline route;
} Level;

/* The rules and the region must outlive it. False if no route could be generated. */
bool level_create(Level *level, const LevelDesc *desc, const Rules *rules, const Region *region);
