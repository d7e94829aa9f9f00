/* One level: everything that stays the same while it is played. */
#pragma once

#include "sim/campaign.h"
#include "sim/route.h"
#include "sim/upgrades.h"

enum { LAST_LEVEL = 9999 };

typedef struct {
    int number; /* from 1 */
    Vehicle vehicle;
    bool random_path;
    bool endless_bullet_time;
    uint64_t seed;
    Difficulty difficulty;
    Upgrades upgrades;
} LevelDesc;

typedef struct {
    LevelDesc desc;
    int quota;
    float time_limit_seconds, speed_mps;
    bool endless; /* it comes after the campaign's last */
    BossKind boss;
    Stage stage;
    Spline route;

    /* Stored apart, by their own tables. LEVEL_FIELDS ends before them. */
    const Rules *rules;
    const Region *region;
} Level;

extern const FieldTable LEVEL_FIELDS;

/* The rules and the region must outlive it. False if no route could be generated. */
bool level_create(Level *level, const LevelDesc *desc, const Rules *rules, const Campaign *campaign,
                  const Region *region);
/* All of that but the route, which is what takes time. For a list of levels. */
void level_outline(Level *level, const LevelDesc *desc, const Rules *rules, const Campaign *campaign);

static inline bool level_has(const Level *level, Upgrade upgrade) {
    return upgrades_have(&level->desc.upgrades, upgrade);
}
static inline const VehicleRules *level_vehicle(const Level *level) {
    return rules_for_vehicle(level->rules, level->desc.vehicle);
}
static inline const DifficultyRules *level_difficulty(const Level *level) {
    return rules_for_difficulty(level->rules, level->desc.difficulty);
}
/* What the bullet-time meter holds when it is full. */
float level_meter_seconds(const Level *level);
/* A place by the route: so far along it, to its right, and above it. */
Vec3 level_beside_route(const Level *level, float along_m, float aside_m, float above_m);
