#include "sim/rules.h"

const char *const VEHICLE_NAMES[] = {"ground", "air", NULL};

static const Field LEVEL[] = {
    FIELD_RANGE(LevelRules, first_quota, 1, 1000),    FIELD_RANGE(LevelRules, quota_step, 1, 100),
    FIELD_RANGE(LevelRules, first_seconds, 1, 3600),  FIELD_RANGE(LevelRules, least_seconds, 1, 3600),
    FIELD_RANGE(LevelRules, first_speed_mps, 1, 100), FIELD_RANGE(LevelRules, most_speed_mps, 1, 100),
    FIELD_RANGE(LevelRules, halfway_levels, 1, 100),  FIELD_RANGE(LevelRules, supply, 1, 10),
};
static const FieldTable LEVEL_FIELDS = FIELD_TABLE(LevelRules, LEVEL);

static const Field VEHICLE[] = {
    FIELD_RANGE(VehicleRules, speed_factor, 0.1, 4),    FIELD_RANGE(VehicleRules, height_m, 1, 80),
    FIELD_RANGE(VehicleRules, least_height_m, 1, 80),   FIELD_RANGE(VehicleRules, clearance_m, 1, 10),
    FIELD_RANGE(VehicleRules, ambush_ahead_m, 30, 200),
};
static const FieldTable VEHICLE_FIELDS = FIELD_TABLE(VehicleRules, VEHICLE);

static const Field GUN[] = {
    FIELD_RANGE(GunRules, reload_seconds, 0.02, 10),
    FIELD_RANGE(GunRules, shot_speed_mps, 20, 5000),
    FIELD_RANGE(GunRules, range_m, 20, 1000),
    FIELD_RANGE(GunRules, shot_radius_m, 0, 5),
};
static const FieldTable GUN_FIELDS = FIELD_TABLE(GunRules, GUN);

static const Field BULLET_TIME[] = {
    FIELD_RANGE(BulletTimeRules, time_scale, 0.05, 1),
    FIELD_RANGE(BulletTimeRules, meter_seconds, 0.1, 600),
    FIELD_RANGE(BulletTimeRules, refill_seconds, 0, 600),
    FIELD_RANGE(BulletTimeRules, zoom, 1, 8),
    FIELD_RANGE(BulletTimeRules, zoom_seconds, 0.01, 2),
};
static const FieldTable BULLET_TIME_FIELDS = FIELD_TABLE(BulletTimeRules, BULLET_TIME);

static const Field CRAWLER[] = {
    FIELD_RANGE(CrawlerRules, hits, 1, 100),
    FIELD_RANGE(CrawlerRules, speed_mps, 0, 10),
    FIELD_RANGE(CrawlerRules, turn_degrees, 30, 720),
    FIELD_RANGE(CrawlerRules, rise_seconds, 0.1, 10),
    FIELD_RANGE(CrawlerRules, leave_m, 30, 500),
    FIELD_RANGE(CrawlerRules, body_radius_m, 0.1, 10),
    FIELD_RANGE(CrawlerRules, legs_radius_m, 0.1, 10),
    FIELD_RANGE(CrawlerRules, drone_radius_m, 0.1, 10),
    FIELD_RANGE(CrawlerRules, drone_orbit_m, 0, 20),
    FIELD_RANGE(CrawlerRules, drone_height_m, 0, 20),
    FIELD_RANGE(CrawlerRules, drone_orbit_seconds, 0.5, 60),
    FIELD_RANGE(CrawlerRules, shield_radius_m, 0.1, 10),
    FIELD_RANGE(CrawlerRules, shield_seconds, 0, 60),
    FIELD_RANGE(CrawlerRules, shield_every_seconds, 0.1, 600),
};
static const FieldTable CRAWLER_FIELDS = FIELD_TABLE(CrawlerRules, CRAWLER);

static const Field SCORE[] = {
    FIELD_RANGE(ScoreRules, crawler, 0, 1000),       FIELD_RANGE(ScoreRules, drone, 0, 1000),
    FIELD_RANGE(ScoreRules, second_left, 0, 1000),   FIELD_RANGE(ScoreRules, chain_seconds, 0.1, 60),
    FIELD_RANGE(ScoreRules, most_multiplier, 1, 16),
};
static const FieldTable SCORE_FIELDS = FIELD_TABLE(ScoreRules, SCORE);

static const Field RULES[] = {
    FIELD_NESTED(Rules, levels, LEVEL_FIELDS),
    FIELD_NESTED(Rules, tank, VEHICLE_FIELDS),
    FIELD_NESTED(Rules, aircraft, VEHICLE_FIELDS),
    FIELD_NESTED(Rules, gun, GUN_FIELDS),
    FIELD_NESTED(Rules, bullet_time, BULLET_TIME_FIELDS),
    FIELD_NESTED(Rules, crawler, CRAWLER_FIELDS),
    FIELD_NESTED(Rules, score, SCORE_FIELDS),
    FIELD_RANGE(Rules, radar_m, 10, 500),
};
const FieldTable RULES_FIELDS = FIELD_TABLE(Rules, RULES);
