/* A level, field by field. */
#include "sim/level.h"

static const Field UPGRADES[] = {
    FIELD_NAMED(Upgrades, picks, UPGRADE_NAMES),
};
const FieldTable UPGRADES_FIELDS = FIELD_TABLE(Upgrades, UPGRADES);

static const Field DESC[] = {
    FIELD_RANGE(LevelDesc, number, 1, LAST_LEVEL),
    FIELD_NAMED(LevelDesc, vehicle, VEHICLE_NAMES),
    FIELD(LevelDesc, random_path),
    FIELD(LevelDesc, endless_bullet_time),
    FIELD(LevelDesc, seed),
    FIELD_NAMED(LevelDesc, difficulty, DIFFICULTY_NAMES),
    FIELD_NESTED(LevelDesc, upgrades, UPGRADES_FIELDS),
    FIELD_RANGE(LevelDesc, gunners, 0, MAX_GUNNERS),
    FIELD_RANGE(LevelDesc, news_ticks, 0, MOST_NEWS_TICKS),
    FIELD(LevelDesc, stage),
    FIELD_RANGE(LevelDesc, gate, 0, MAX_GATES),
    FIELD_RANGE(LevelDesc, turns, 0, (1 << MAX_ROADS) - 1),
    FIELD_RANGE(LevelDesc, score, 0, 999999999),
    FIELD_RANGE(LevelDesc, seconds, -3600, 3600),
    FIELD(LevelDesc, at_boss),
};
static const FieldTable DESC_FIELDS = FIELD_TABLE(LevelDesc, DESC);

static const Field ENCOUNTER[] = {
    FIELD_NAMED(Encounter, act, ACT_NAMES),
    FIELD_RANGE(Encounter, after_m, 0, 1e7),
    FIELD_NAMED(Encounter, machine, MACHINE_NAMES),
    FIELD_NAMED(Encounter, boss, BOSS_NAMES),
    FIELD_RANGE(Encounter, count, 0, MOST_IN_AN_ENCOUNTER),
    FIELD_NAMED(Encounter, from, FROM_NAMES),
    FIELD_RANGE(Encounter, hint, 0, MAX_HINTS),
};
static const FieldTable ENCOUNTER_FIELDS = FIELD_TABLE(Encounter, ENCOUNTER);

static const Field HINT[] = {
    FIELD(Hint, text),
};
static const FieldTable HINT_FIELDS = FIELD_TABLE(Hint, HINT);

static const Field STORY[] = {
    FIELD(Story, name),
    FIELD(Story, region),
    FIELD(Story, briefing),
    FIELD(Story, set_piece),
    FIELD_RANGE(Story, silver, 0, MOST_MEDAL_SCORE),
    FIELD_RANGE(Story, gold, 0, MOST_MEDAL_SCORE),
    FIELD_NESTED(Story, encounters, ENCOUNTER_FIELDS),
    FIELD_RANGE(Story, encounter_count, 0, MAX_ENCOUNTERS),
    FIELD_NESTED(Story, hints, HINT_FIELDS),
};
static const FieldTable STORY_FIELDS = FIELD_TABLE(Story, STORY);

static const Field ROUTE[] = {FIELD_ARRAY_RANGE(Spline, points, -10000, 10000),
                              FIELD_RANGE(Spline, count, 4, SPLINE_MAX_POINTS),
                              FIELD_RANGE(Spline, length_m, 1, 100000)};
static const FieldTable ROUTE_FIELDS = FIELD_TABLE(Spline, ROUTE);

static const Field LEVEL[] = {
    FIELD_NESTED(Level, desc, DESC_FIELDS),
    FIELD_RANGE(Level, quota, 1, 10000000),
    FIELD_RANGE(Level, time_limit_seconds, 0.1, 20000),
    FIELD_RANGE(Level, speed_mps, 0.01, 400),
    FIELD(Level, endless),
    FIELD_NAMED(Level, boss, BOSS_NAMES),
    FIELD_STORED_AS("stage", Level, story, .type = FIELD_STRUCT, .table = &STORY_FIELDS),
    FIELD_NESTED(Level, route, ROUTE_FIELDS),
};
const FieldTable LEVEL_FIELDS = {LEVEL, COUNT_OF(LEVEL), offsetof(Level, rules)};
