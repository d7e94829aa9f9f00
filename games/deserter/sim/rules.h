/* The tuning numbers. data/rules.dat holds their values and explains each. */
#pragma once

#include "world/clip_clock.h"

typedef enum { VEHICLE_GROUND, VEHICLE_AIR, VEHICLE_COUNT } Vehicle;
extern const char *const VEHICLE_NAMES[];

typedef struct {
    int first_quota, quota_step;
    float first_seconds, least_seconds;
    float first_speed_mps, most_speed_mps;
    float halfway_levels;
    float supply;
} LevelRules;

typedef struct {
    float speed_factor;
    float height_m, least_height_m;
    float clearance_m;
    float ambush_ahead_m;
} VehicleRules;

typedef struct {
    float reload_seconds, shot_speed_mps, range_m, shot_radius_m;
} GunRules;

typedef struct {
    float time_scale, meter_seconds, refill_seconds, zoom, zoom_seconds;
} BulletTimeRules;

typedef struct {
    int hits;
    float speed_mps, turn_degrees, rise_seconds, leave_m;
    float body_radius_m, legs_radius_m;
    float drone_radius_m, drone_orbit_m, drone_height_m, drone_orbit_seconds;
    float shield_radius_m, shield_seconds, shield_every_seconds;
} CrawlerRules;

typedef struct {
    int crawler, drone, second_left;
    float chain_seconds;
    int most_multiplier;
} ScoreRules;

typedef struct {
    LevelRules levels;
    VehicleRules tank, aircraft;
    GunRules gun;
    BulletTimeRules bullet_time;
    CrawlerRules crawler;
    ScoreRules score;
    float radar_m;

    /* From the text beside the crawler's model. */
    ClipInfo walk_clip;
    Vec3 crawler_mount;
} Rules;

/* What rules.dat may set. */
extern const FieldTable RULES_FIELDS;

static inline const VehicleRules *rules_for_vehicle(const Rules *rules, Vehicle vehicle) {
    return vehicle == VEHICLE_AIR ? &rules->aircraft : &rules->tank;
}
