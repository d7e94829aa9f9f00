/* One level: everything that stays the same while it is played. */
#pragma once

#include "sim/course.h"
#include "sim/route.h"
#include "sim/upgrades.h"

enum { LAST_LEVEL = 9999, MAX_GUNNERS = 2, MOST_NEWS_TICKS = 24 };

typedef struct {
    int number; /* from 1 */
    Vehicle vehicle;
    bool random_path;
    bool endless_bullet_time;
    uint64_t seed;
    Difficulty difficulty;
    Upgrades upgrades;
    int gunners;    /* 0 means one; see level_gunners() */
    int news_ticks; /* online, by when each gunner has heard what the other did. Bullet time waits that long
                     */

    /* For a stage of the Getaway, whose `number` is its place in the run. */
    char stage[STAGE_NAME_SIZE]; /* empty in Arcade */
    int gate, turns;             /* it starts beyond so many gates, having taken these forks, as in a Plan */
    int score;                   /* so far in the run */
    float seconds;               /* that were left on the clock, less those that the gate adds */
    bool at_boss; /* it starts further on, just before the next gate's boss comes, with only that to beat */
} LevelDesc;

typedef struct {
    LevelDesc desc;
    int quota; /* in Arcade; see state_quota() */
    float time_limit_seconds;
    float speed_mps; /* a stage's mean; see way_speed_mps() */
    bool endless;    /* it comes after the campaign's last */
    BossKind boss;   /* in Arcade; see state_boss() */
    Story story;
    Spline route; /* in Arcade; see way.h */

    /* Stored apart, by their own tables. LEVEL_FIELDS ends before them. */
    const Rules *rules;
    const Region *region;
    const Course *course; /* NULL in Arcade */
} Level;

extern const FieldTable LEVEL_FIELDS;

/* The rules and the region must outlive it. False if no route could be generated. */
bool level_create(Level *level, const LevelDesc *desc, const Rules *rules, const Campaign *campaign,
                  const Region *region);
/* All of that but the route, which is what takes time. For a list of levels. */
void level_outline(Level *level, const LevelDesc *desc, const Rules *rules, const Campaign *campaign);

/* A stage, as its file gave it. All that it is made from must outlive it. False if it has no such gate. */
bool level_of_stage(Level *level, const LevelDesc *desc, const Rules *rules, const Story *story,
                    const Region *region, const Course *course);

static inline bool level_is_stage(const Level *level) { return level->course != NULL; }
static inline bool level_starts_whole(const LevelDesc *desc) { return desc->gate == 0 && !desc->at_boss; }
static inline int level_gunners(const Level *level) { return max_i(level->desc.gunners, 1); }
static inline bool level_has(const Level *level, Upgrade upgrade) {
    return upgrades_have(&level->desc.upgrades, upgrade);
}
static inline const VehicleRules *level_vehicle(const Level *level) {
    return rules_for_vehicle(level->rules, level->desc.vehicle);
}
static inline const DifficultyRules *level_difficulty(const Level *level) {
    return rules_for_difficulty(level->rules, level->desc.difficulty);
}
/* Whether it can come, by an encounter or to a gate. */
bool level_has_boss(const Level *level, BossKind kind);
/* What the bullet-time meter holds when it is full. */
float level_meter_seconds(const Level *level);

/* ---- pair.c ---- */

/* How many times as much a level asks as it would of one gunner, and a quota or an armour that is so grown.
 */
float level_growth(const Level *level);
int level_grown(const Level *level, int count);
/* Once, as it is made: its own quota, its encounters and its medals. */
void level_grow(Level *level);
/* Makes encounters larger, and carries what is rounded off on to the next of the same kind. */
void story_grow(Story *story, float growth);
