/* The tuning numbers. data/rules.dat holds their values and explains each. */
#pragma once

#include "record/field.h"
#include "sim/machine_kinds.h"

typedef enum { VEHICLE_GROUND, VEHICLE_AIR, VEHICLE_COUNT } Vehicle;
typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef enum {
    BOSS_NONE,
    BOSS_SCORPION,
    BOSS_WYRM,
    BOSS_WARDEN,
    BOSS_RIVAL, /* one of her passes */
    BOSS_DUEL,  /* her last fight */
    BOSS_KIND_COUNT
} BossKind;

/* Each ends with NULL. */
extern const char *const VEHICLE_NAMES[], *const DIFFICULTY_NAMES[], *const BOSS_NAMES[];

typedef struct {
    int first_quota, quota_step;
    float first_seconds, least_seconds;
    float first_speed_mps, most_speed_mps;
    float halfway_levels;
    float lull_seconds;
} LevelRules;

typedef struct {
    float speed_factor;
    float height_m, least_height_m;
    float clearance_m;
    float ambush_ahead_m;
    float reload_seconds, shot_speed_mps, range_m, shot_radius_m;
    int damage;
} VehicleRules;

typedef struct {
    float time_factor, rest_factor, shell_time_factor, aim_help_m;
} DifficultyRules;

typedef struct {
    float time_scale, meter_seconds, refill_seconds, zoom, zoom_seconds;
} BulletTimeRules;

typedef struct {
    float cost_seconds, protection_seconds, shell_radius_m, apart_seconds;
} DamageRules;

typedef struct {
    int damage;
    float lock_degrees, range_m, speed_mps;
    float back_for_kill, back_for_missile_kill, spare_seconds;
    int volley_points, full_volley_points;
} MissileRules;

typedef struct {
    float window_seconds, recovery_seconds, swerve_seconds, tank_m, aircraft_m;
    int points;
} DodgeRules;

/* What every kind of machine has. Those that do not move or do not shoot leave the numbers for that at 0. */
typedef struct {
    int armour, points;
    float radius_m, height_m;
    float rise_seconds, speed_mps;
    float warning_seconds, rest_seconds, shell_seconds, reach_m;
} MachineRules;

/* The rest of a crawler, and what is peculiar to other kinds. */
typedef struct {
    float radius_m, orbit_m, height_m, orbit_seconds;
    float shield_radius_m, shield_seconds, shield_every_seconds;
} DroneRules;

typedef struct {
    float turn_degrees, legs_radius_m, leave_m;
    float trail_seconds, up_seconds;
    int surfacings;
    float blast_m;
} HabitRules;

typedef struct {
    float stay_seconds;
    float bite_every_seconds, bite_seconds;
    int bites;
    float spun_seconds;
} ChaseRules;

typedef struct {
    int first_armour, second_armour, core_armour, part_worth;
    float endless_factor;
    float warning_seconds, open_seconds, rest_seconds, shell_seconds;
} BossRules;

typedef struct {
    int knee_armour, claw_armour, sting_armour, core_armour;
    int segment_armour, throat_armour, jaws_armour;
    int turret_armour, pylon_armour, eye_armour;
    int pass_armour, duel_armour, sting_points;
    float pass_seconds;
} FightRules;

typedef struct {
    float twin_degrees, twin_reload_factor, seeker_degrees;
    float burst_m;
    int burst_damage;
    float overdrive_gain, stasis_meter_factor;
    int riposte_damage, deflector_kills;
    float capacitor_seconds;
    int capacitor_factor;
    float salvage_seconds;
} UpgradeRules;

typedef struct {
    int drone, shell, interrupt, formation, blast, weak_point, boss, second_left, untouched;
    float chain_seconds;
    int most_multiplier;
} ScoreRules;

typedef struct {
    char first_stage[32];
    int thing_points, set_piece_points;
    float continue_seconds, practice_seconds;
    int rank_a, rank_s;
} GetawayRules;

#define MACHINE_MEMBER(kind, name, ...) MachineRules name;

typedef struct {
    LevelRules levels;
    VehicleRules tank, aircraft;
    DifficultyRules easy, normal, hard;
    BulletTimeRules bullet_time;
    DamageRules damage;
    MissileRules missiles;
    DodgeRules dodge;
    MACHINE_KINDS(MACHINE_MEMBER) /* such as `MachineRules crawler` */
    DroneRules drone;
    HabitRules habits;
    ChaseRules chase;
    BossRules scorpion, wyrm, warden;
    FightRules fights;
    UpgradeRules upgrades;
    ScoreRules score;
    GetawayRules getaway;
    float radar_m;

    /* From the text beside the crawler's model. */
    float walk_seconds;
    Vec3 crawler_mount;
} Rules;

/* All of it, and the part that rules.dat may set. */
extern const FieldTable RULES_FIELDS, RULES_FILE_FIELDS;

static inline const VehicleRules *rules_for_vehicle(const Rules *rules, Vehicle vehicle) {
    return vehicle == VEHICLE_AIR ? &rules->aircraft : &rules->tank;
}

static inline const DifficultyRules *rules_for_difficulty(const Rules *rules, Difficulty difficulty) {
    return (const DifficultyRules *[]){&rules->easy, &rules->normal, &rules->hard}[difficulty];
}

#define MACHINE_ADDRESS(kind, name, ...) &rules->name,
static inline const MachineRules *rules_for_machine(const Rules *rules, MachineKind kind) {
    return (const MachineRules *[]){&rules->crawler, MACHINE_KINDS(MACHINE_ADDRESS)}[kind];
}

static inline const BossRules *rules_for_boss(const Rules *rules, BossKind kind) {
    return kind == BOSS_WYRM ? &rules->wyrm : kind == BOSS_WARDEN ? &rules->warden : &rules->scorpion;
}
