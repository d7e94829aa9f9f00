#include "sim/rules.h"

const char *const VEHICLE_NAMES[] = {"ground", "air", NULL};
const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", NULL};
const char *const BOSS_NAMES[] = {"none", "scorpion", "wyrm", "warden", "rival", "duel", NULL};

static const Field CURVE[] = {
    FIELD_RANGE(LevelRules, first_quota, 1, 1000),    FIELD_RANGE(LevelRules, quota_step, 1, 100),
    FIELD_RANGE(LevelRules, first_seconds, 1, 3600),  FIELD_RANGE(LevelRules, least_seconds, 1, 3600),
    FIELD_RANGE(LevelRules, first_speed_mps, 1, 100), FIELD_RANGE(LevelRules, most_speed_mps, 1, 100),
    FIELD_RANGE(LevelRules, halfway_levels, 1, 100),  FIELD_RANGE(LevelRules, lull_seconds, 0.2, 3600),
};
static const FieldTable CURVE_FIELDS = FIELD_TABLE(LevelRules, CURVE);

static const Field VEHICLE[] = {
    FIELD_RANGE(VehicleRules, speed_factor, 0.1, 4),     FIELD_RANGE(VehicleRules, height_m, 1, 80),
    FIELD_RANGE(VehicleRules, least_height_m, 1, 80),    FIELD_RANGE(VehicleRules, clearance_m, 1, 10),
    FIELD_RANGE(VehicleRules, ambush_ahead_m, 10, 200),  FIELD_RANGE(VehicleRules, reload_seconds, 0.02, 10),
    FIELD_RANGE(VehicleRules, shot_speed_mps, 20, 5000), FIELD_RANGE(VehicleRules, range_m, 20, 1000),
    FIELD_RANGE(VehicleRules, shot_radius_m, 0, 5),      FIELD_RANGE(VehicleRules, damage, 1, 1000),
};
static const FieldTable VEHICLE_FIELDS = FIELD_TABLE(VehicleRules, VEHICLE);

static const Field DIFFICULTY[] = {
    FIELD_RANGE(DifficultyRules, time_factor, 0.25, 4),
    FIELD_RANGE(DifficultyRules, rest_factor, 0.1, 10),
    FIELD_RANGE(DifficultyRules, shell_time_factor, 0.25, 4),
    FIELD_RANGE(DifficultyRules, aim_help_m, 0, 5),
};
static const FieldTable DIFFICULTY_FIELDS = FIELD_TABLE(DifficultyRules, DIFFICULTY);

static const Field BULLET_TIME[] = {
    FIELD_RANGE(BulletTimeRules, time_scale, 0.05, 1),
    FIELD_RANGE(BulletTimeRules, meter_seconds, 0.1, 600),
    FIELD_RANGE(BulletTimeRules, refill_seconds, 0, 600),
    FIELD_RANGE(BulletTimeRules, zoom, 1, 8),
    FIELD_RANGE(BulletTimeRules, zoom_seconds, 0.01, 2),
};
static const FieldTable BULLET_TIME_FIELDS = FIELD_TABLE(BulletTimeRules, BULLET_TIME);

static const Field DAMAGE[] = {
    FIELD_RANGE(DamageRules, cost_seconds, 0, 600),
    FIELD_RANGE(DamageRules, protection_seconds, 0, 600),
    FIELD_RANGE(DamageRules, shell_radius_m, 0.1, 10),
    FIELD_RANGE(DamageRules, apart_seconds, 0, 60),
};
static const FieldTable DAMAGE_FIELDS = FIELD_TABLE(DamageRules, DAMAGE);

static const Field MISSILE[] = {
    FIELD_RANGE(MissileRules, damage, 1, 1000),
    FIELD_RANGE(MissileRules, lock_degrees, 0, 45),
    FIELD_RANGE(MissileRules, range_m, 10, 500),
    FIELD_RANGE(MissileRules, speed_mps, 10, 1000),
    FIELD_RANGE(MissileRules, back_for_kill, 0, 6),
    FIELD_RANGE(MissileRules, back_for_missile_kill, 0, 6),
    FIELD_RANGE(MissileRules, spare_seconds, 0.1, 3600),
    FIELD_RANGE(MissileRules, volley_points, 0, 10000),
    FIELD_RANGE(MissileRules, full_volley_points, 0, 10000),
};
static const FieldTable MISSILE_FIELDS = FIELD_TABLE(MissileRules, MISSILE);

static const Field DODGE[] = {
    FIELD_RANGE(DodgeRules, window_seconds, 0.05, 5), FIELD_RANGE(DodgeRules, recovery_seconds, 0.1, 60),
    FIELD_RANGE(DodgeRules, swerve_seconds, 0.2, 5),  FIELD_RANGE(DodgeRules, tank_m, 0.5, 10),
    FIELD_RANGE(DodgeRules, aircraft_m, 0.5, 10),     FIELD_RANGE(DodgeRules, points, 0, 10000),
};
static const FieldTable DODGE_FIELDS = FIELD_TABLE(DodgeRules, DODGE);

static const Field MACHINE[] = {
    FIELD_RANGE(MachineRules, armour, 1, 1000),          FIELD_RANGE(MachineRules, points, 0, 1000),
    FIELD_RANGE(MachineRules, radius_m, 0.1, 10),        FIELD_RANGE(MachineRules, height_m, 0, 20),
    FIELD_RANGE(MachineRules, rise_seconds, 0.1, 10),    FIELD_RANGE(MachineRules, speed_mps, 0, 20),
    FIELD_RANGE(MachineRules, warning_seconds, 0.1, 10), FIELD_RANGE(MachineRules, rest_seconds, 0, 600),
    FIELD_RANGE(MachineRules, shell_seconds, 0.2, 20),   FIELD_RANGE(MachineRules, reach_m, 0, 500),
};
static const FieldTable MACHINE_FIELDS = FIELD_TABLE(MachineRules, MACHINE);

static const Field DRONE[] = {
    FIELD_RANGE(DroneRules, radius_m, 0.1, 10),
    FIELD_RANGE(DroneRules, orbit_m, 0, 20),
    FIELD_RANGE(DroneRules, height_m, 0, 20),
    FIELD_RANGE(DroneRules, orbit_seconds, 0.5, 60),
    FIELD_RANGE(DroneRules, shield_radius_m, 0.1, 10),
    FIELD_RANGE(DroneRules, shield_seconds, 0, 60),
    FIELD_RANGE(DroneRules, shield_every_seconds, 0.1, 600),
};
static const FieldTable DRONE_FIELDS = FIELD_TABLE(DroneRules, DRONE);

static const Field HABIT[] = {
    FIELD_RANGE(HabitRules, turn_degrees, 30, 720), FIELD_RANGE(HabitRules, legs_radius_m, 0.1, 10),
    FIELD_RANGE(HabitRules, leave_m, 30, 500),      FIELD_RANGE(HabitRules, trail_seconds, 0.2, 10),
    FIELD_RANGE(HabitRules, up_seconds, 0.2, 60),   FIELD_RANGE(HabitRules, surfacings, 1, 100),
    FIELD_RANGE(HabitRules, blast_m, 1, 100),
};
static const FieldTable HABIT_FIELDS = FIELD_TABLE(HabitRules, HABIT);

static const Field CHASE[] = {
    FIELD_RANGE(ChaseRules, stay_seconds, 0, 600), FIELD_RANGE(ChaseRules, bite_every_seconds, 0, 60),
    FIELD_RANGE(ChaseRules, bite_seconds, 0, 60),  FIELD_RANGE(ChaseRules, bites, 0, 100),
    FIELD_RANGE(ChaseRules, spun_seconds, 0, 60),
};
static const FieldTable CHASE_FIELDS = FIELD_TABLE(ChaseRules, CHASE);

static const Field BOSS[] = {
    FIELD_RANGE(BossRules, first_armour, 1, 10000), FIELD_RANGE(BossRules, second_armour, 1, 10000),
    FIELD_RANGE(BossRules, core_armour, 1, 10000),  FIELD_RANGE(BossRules, part_worth, 1, 100),
    FIELD_RANGE(BossRules, endless_factor, 1, 100), FIELD_RANGE(BossRules, warning_seconds, 0.1, 10),
    FIELD_RANGE(BossRules, open_seconds, 0.2, 60),  FIELD_RANGE(BossRules, rest_seconds, 0, 60),
    FIELD_RANGE(BossRules, shell_seconds, 0.2, 20),
};
static const FieldTable BOSS_FIELDS = FIELD_TABLE(BossRules, BOSS);

static const Field FIGHT[] = {
    FIELD_RANGE(FightRules, knee_armour, 1, 10000),    FIELD_RANGE(FightRules, claw_armour, 1, 10000),
    FIELD_RANGE(FightRules, sting_armour, 1, 10000),   FIELD_RANGE(FightRules, core_armour, 1, 10000),
    FIELD_RANGE(FightRules, segment_armour, 1, 10000), FIELD_RANGE(FightRules, throat_armour, 1, 10000),
    FIELD_RANGE(FightRules, jaws_armour, 1, 10000),    FIELD_RANGE(FightRules, turret_armour, 1, 10000),
    FIELD_RANGE(FightRules, pylon_armour, 1, 10000),   FIELD_RANGE(FightRules, eye_armour, 1, 10000),
    FIELD_RANGE(FightRules, pass_armour, 1, 10000),    FIELD_RANGE(FightRules, duel_armour, 1, 10000),
    FIELD_RANGE(FightRules, sting_points, 0, 100000),  FIELD_RANGE(FightRules, pass_seconds, 1, 600),
};
static const FieldTable FIGHT_FIELDS = FIELD_TABLE(FightRules, FIGHT);

static const Field UPGRADE[] = {
    FIELD_RANGE(UpgradeRules, twin_degrees, 0, 20),
    FIELD_RANGE(UpgradeRules, twin_reload_factor, 0.5, 4),
    FIELD_RANGE(UpgradeRules, seeker_degrees, 0, 45),
    FIELD_RANGE(UpgradeRules, burst_m, 1, 100),
    FIELD_RANGE(UpgradeRules, burst_damage, 1, 1000),
    FIELD_RANGE(UpgradeRules, overdrive_gain, 0, 1),
    FIELD_RANGE(UpgradeRules, stasis_meter_factor, 1, 10),
    FIELD_RANGE(UpgradeRules, riposte_damage, 1, 1000),
    FIELD_RANGE(UpgradeRules, deflector_kills, 1, 1000),
    FIELD_RANGE(UpgradeRules, capacitor_seconds, 0.1, 60),
    FIELD_RANGE(UpgradeRules, capacitor_factor, 1, 100),
    FIELD_RANGE(UpgradeRules, salvage_seconds, 0, 10),
};
static const FieldTable UPGRADE_FIELDS = FIELD_TABLE(UpgradeRules, UPGRADE);

static const Field SCORE[] = {
    FIELD_RANGE(ScoreRules, drone, 0, 1000),         FIELD_RANGE(ScoreRules, shell, 0, 1000),
    FIELD_RANGE(ScoreRules, interrupt, 0, 1000),     FIELD_RANGE(ScoreRules, formation, 0, 10000),
    FIELD_RANGE(ScoreRules, blast, 0, 10000),        FIELD_RANGE(ScoreRules, weak_point, 0, 10000),
    FIELD_RANGE(ScoreRules, boss, 0, 100000),        FIELD_RANGE(ScoreRules, second_left, 0, 1000),
    FIELD_RANGE(ScoreRules, untouched, 0, 100000),   FIELD_RANGE(ScoreRules, chain_seconds, 0.1, 60),
    FIELD_RANGE(ScoreRules, most_multiplier, 1, 16),
};
static const FieldTable SCORE_FIELDS = FIELD_TABLE(ScoreRules, SCORE);

static const Field GETAWAY[] = {
    FIELD(GetawayRules, first_stage),
    FIELD_RANGE(GetawayRules, thing_points, 0, 10000),
    FIELD_RANGE(GetawayRules, set_piece_points, 0, 10000),
    FIELD_RANGE(GetawayRules, continue_seconds, 0, 600),
    FIELD_RANGE(GetawayRules, practice_seconds, 0, 600),
    FIELD_RANGE(GetawayRules, rank_a, 0, 9000000),
    FIELD_RANGE(GetawayRules, rank_s, 0, 9000000),
};
static const FieldTable GETAWAY_FIELDS = FIELD_TABLE(GetawayRules, GETAWAY);

#define MACHINE_HEADING(kind, name, ...) FIELD_NESTED(Rules, name, MACHINE_FIELDS),
static const Field RULES[] = {
    FIELD_NESTED(Rules, levels, CURVE_FIELDS),
    FIELD_NESTED(Rules, tank, VEHICLE_FIELDS),
    FIELD_NESTED(Rules, aircraft, VEHICLE_FIELDS),
    FIELD_NESTED(Rules, easy, DIFFICULTY_FIELDS),
    FIELD_NESTED(Rules, normal, DIFFICULTY_FIELDS),
    FIELD_NESTED(Rules, hard, DIFFICULTY_FIELDS),
    FIELD_NESTED(Rules, bullet_time, BULLET_TIME_FIELDS),
    FIELD_NESTED(Rules, damage, DAMAGE_FIELDS),
    FIELD_NESTED(Rules, missiles, MISSILE_FIELDS),
    FIELD_NESTED(Rules, dodge, DODGE_FIELDS),
    MACHINE_KINDS(MACHINE_HEADING) /* one for each kind */
    FIELD_NESTED(Rules, drone, DRONE_FIELDS),
    FIELD_NESTED(Rules, habits, HABIT_FIELDS),
    FIELD_NESTED(Rules, chase, CHASE_FIELDS),
    FIELD_NESTED(Rules, scorpion, BOSS_FIELDS),
    FIELD_NESTED(Rules, wyrm, BOSS_FIELDS),
    FIELD_NESTED(Rules, warden, BOSS_FIELDS),
    FIELD_NESTED(Rules, fights, FIGHT_FIELDS),
    FIELD_NESTED(Rules, upgrades, UPGRADE_FIELDS),
    FIELD_NESTED(Rules, score, SCORE_FIELDS),
    FIELD_NESTED(Rules, getaway, GETAWAY_FIELDS),
    FIELD_RANGE(Rules, radar_m, 10, 500),
    FIELD_RANGE(Rules, walk_seconds, 0.01, 60),
    FIELD_RANGE(Rules, crawler_mount, -20, 20),
};
const FieldTable RULES_FIELDS = FIELD_TABLE(Rules, RULES);

enum { FROM_THE_MODEL = 2 }; /* the last rows */
const FieldTable RULES_FILE_FIELDS = {RULES, COUNT_OF(RULES) - FROM_THE_MODEL, sizeof(Rules)};
