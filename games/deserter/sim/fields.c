/* Commands, states and events, field by field. */
#include "sim/state.h"

/* Limits that no play reaches, and within which no sum overflows. */
enum {
    WORLD_M = 10000,
    FASTEST_MPS = 1000000,
    LONGEST_SECONDS = 1000000,
    FARTHEST_M = 100000000,
    MOST = 1000000000
};

static const char *const PHASE_NAMES[] = {"tunnelling", "rising", "active", "sinking", NULL};
static const char *const BOSS_PHASE_NAMES[] = {"awaited",   "arriving", "fighting",
                                               "destroyed", "leaving",  NULL};
static const char *const SHELL_NAMES[] = {"plain", "heavy", "homing", "blow", NULL};
static const char *const SHOT_NAMES[] = {"plain", "charged", "riposte", NULL};
static const char *const END_NAMES[] = {"air", "sand", "rock", NULL};
static const char *const OUTCOME_NAMES[] = {"running", "won", "lost", NULL};
static const char *const EVENT_NAMES[] = {"fired",
                                          "hit_sand",
                                          "hit_rock",
                                          "hit_armour",
                                          "hit_shield",
                                          "drone_destroyed",
                                          "machine_destroyed",
                                          "sand_broken",
                                          "shell_destroyed",
                                          "blast",
                                          "warning",
                                          "shell_fired",
                                          "beam_fired",
                                          "player_hit",
                                          "deflected",
                                          "boss_arrived",
                                          "boss_round",
                                          "hit_plating",
                                          "part_opened",
                                          "hit_weak_point",
                                          "part_destroyed",
                                          "boss_destroyed",
                                          "boss_left",
                                          "boss_staggered",
                                          "boss_rolled",
                                          "rock_broken",
                                          "bonus",
                                          "time_gained",
                                          "act",
                                          "hit_thing",
                                          "set_off",
                                          "cue",
                                          "fork",
                                          "gate_opened",
                                          "gate_passed",
                                          "boarded",
                                          "spun_out",
                                          "locked",
                                          "missile_fired",
                                          "missile_burst",
                                          "missile_loaded",
                                          "blow_coming",
                                          "swerved",
                                          "slipped",
                                          "landed",
                                          NULL};
_Static_assert(COUNT_OF(EVENT_NAMES) == EVENT_KIND_COUNT + 1, "every event has a name");

/* Replays know the first gunner's command as the only one, with the partner's inside it. */
static const Field COMMAND[] = {
    FIELD_STORED_AS("partner", Commands, of[1], .type = FIELD_STRUCT, .table = &COMMAND_FIELDS),
    FIELD_RANGE(Command, yaw, -ANGLE_STEPS, ANGLE_STEPS),
    FIELD_RANGE(Command, pitch, -ANGLE_STEPS, ANGLE_STEPS),
    FIELD(Command, fire),
    FIELD(Command, zoom),
    FIELD(Command, lock),
    FIELD_RANGE(Command, dodge, -1, 1),
};
const FieldTable COMMANDS_FIELDS = FIELD_TABLE(Commands, COMMAND);
const FieldTable COMMAND_FIELDS = {COMMAND + 1, COUNT_OF(COMMAND) - 1, sizeof(Command)};

static const Field WEAPON[] = {
    FIELD_RANGE(Weapon, rest_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Weapon, warning, 0, 1),
    FIELD_RANGE(Weapon, warning_seconds, 0, LONGEST_SECONDS),
};
const FieldTable WEAPON_FIELDS = FIELD_TABLE(Weapon, WEAPON);

static const char *const CHASE_NAMES[] = {"coming",  "pacing",  "striking", "aboard",
                                          "reeling", "leaving", NULL};
static const Field CHASE[] = {
    FIELD_NAMED(Chase, move, CHASE_NAMES),
    FIELD_RANGE(Chase, move_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Chase, strike_seconds, -1, LONGEST_SECONDS),
    FIELD(Chase, airborne),
    FIELD_RANGE(Chase, station, -WORLD_M, WORLD_M),
    FIELD_RANGE(Chase, drift, -FASTEST_MPS, FASTEST_MPS),
    FIELD_RANGE(Chase, wanted, -WORLD_M, WORLD_M),
    FIELD_RANGE(Chase, room, 0, 1),
    FIELD_RANGE(Chase, room_ahead, 0, 1),
    FIELD_RANGE(Chase, whim_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Chase, guard_yaw, -TAU, TAU),
    FIELD_RANGE(Chase, attacks, 0, MOST),
    FIELD(Chase, whims),
};
static const FieldTable CHASE_FIELDS = FIELD_TABLE(Chase, CHASE);

static const Field MACHINE[] = {
    FIELD_NAMED(Machine, kind, MACHINE_NAMES),
    FIELD_RANGE(Machine, id, 0, MOST),
    FIELD_NAMED(Machine, phase, PHASE_NAMES),
    FIELD_RANGE(Machine, phase_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Machine, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(Machine, velocity, -FASTEST_MPS, FASTEST_MPS),
    FIELD_RANGE(Machine, yaw, -TAU, TAU),
    FIELD_RANGE(Machine, bank, -TAU, TAU),
    FIELD_RANGE(Machine, risen, 0, 1),
    FIELD_RANGE(Machine, armour, 0, MOST),
    FIELD_NESTED(Machine, weapon, WEAPON_FIELDS),
    FIELD_RANGE(Machine, fuse_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Machine, blast_rank, 0, MOST),
    FIELD_RANGE(Machine, blaster, 0, MAX_GUNNERS - 1),
    FIELD_RANGE(Machine, anchor_m, 0, FARTHEST_M),
    FIELD_RANGE(Machine, goal, -WORLD_M, WORLD_M),
    FIELD_RANGE(Machine, home, -WORLD_M, WORLD_M),
    FIELD_RANGE(Machine, legs_seconds, 0, LONGEST_SECONDS),
    FIELD(Machine, has_drone),
    FIELD_RANGE(Machine, drone_angle, -TAU, TAU),
    FIELD_RANGE(Machine, shield_clock_seconds, 0, LONGEST_SECONDS),
    FIELD_NAMED(Machine, flight, FROM_NAMES),
    FIELD_RANGE(Machine, side, -1, 1),
    FIELD_RANGE(Machine, layer_m, -WORLD_M, WORLD_M),
    FIELD_RANGE(Machine, formation, 0, MOST),
    FIELD_RANGE(Machine, mates_downed, 0, MOST),
    FIELD_RANGE(Machine, surfacings, 0, MOST),
    FIELD_NESTED(Machine, chase, CHASE_FIELDS),
};
static const FieldTable MACHINE_FIELDS = FIELD_TABLE(Machine, MACHINE);

static const Field SHELL[] = {
    FIELD_RANGE(Shell, id, 0, MOST),
    FIELD_RANGE(Shell, sender, 0, MOST),
    FIELD_RANGE(Shell, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(Shell, velocity, -FASTEST_MPS, FASTEST_MPS),
    FIELD_RANGE(Shell, from, -WORLD_M, WORLD_M),
    FIELD_RANGE(Shell, to, -WORLD_M, WORLD_M),
    FIELD_RANGE(Shell, bow, -WORLD_M, WORLD_M),
    FIELD_RANGE(Shell, age_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Shell, flight_seconds, 0, LONGEST_SECONDS),
    FIELD_NAMED(Shell, kind, SHELL_NAMES),
    FIELD_RANGE(Shell, side, -1, 1),
};
static const FieldTable SHELL_FIELDS = FIELD_TABLE(Shell, SHELL);

static const Field PIECE[] = {
    FIELD_RANGE(BossPiece, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(BossPiece, forward, -2, 2),
    FIELD_RANGE(BossPiece, up, -2, 2),
    FIELD(BossPiece, gone),
    FIELD(BossPiece, surfaced),
    FIELD_RANGE(BossPiece, behind_m, 0, WORLD_M),
};
static const FieldTable PIECE_FIELDS = FIELD_TABLE(BossPiece, PIECE);

static const Field PART[] = {
    FIELD_RANGE(BossPart, id, 0, MOST),
    FIELD_RANGE(BossPart, armour, 0, MOST),
    FIELD_RANGE(BossPart, whole_armour, 0, MOST),
    FIELD_RANGE(BossPart, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(BossPart, velocity, -FASTEST_MPS, FASTEST_MPS),
    FIELD_RANGE(BossPart, facing, -2, 2),
    FIELD_NESTED(BossPart, weapon, WEAPON_FIELDS),
    FIELD_RANGE(BossPart, open_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(BossPart, open, 0, 1),
    FIELD(BossPart, lockable),
    FIELD(BossPart, hidden),
    FIELD(BossPart, away),
    FIELD(BossPart, beam),
};
static const FieldTable PART_FIELDS = FIELD_TABLE(BossPart, PART);

static const Field REBOUND[] = {
    FIELD_RANGE(Rebound, left, 0, 1),
    FIELD_RANGE(Rebound, from, -WORLD_M, WORLD_M),
    FIELD_RANGE(Rebound, part, 0, MAX_BOSS_PARTS - 1),
};
static const FieldTable REBOUND_FIELDS = FIELD_TABLE(Rebound, REBOUND);

static const Field BOSS[] = {
    FIELD_NAMED(Boss, kind, BOSS_NAMES),
    FIELD_NAMED(Boss, phase, BOSS_PHASE_NAMES),
    FIELD_RANGE(Boss, round, 0, BOSS_ROUNDS - 1),
    FIELD_RANGE(Boss, age_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Boss, move_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Boss, move, 0, BOSS_MOVES - 1),
    FIELD_RANGE(Boss, ahead_m, -WORLD_M, WORLD_M),
    FIELD_RANGE(Boss, aside_m, -WORLD_M, WORLD_M),
    FIELD_RANGE(Boss, side, -1, 1),
    FIELD_RANGE(Boss, walked_m, 0, FARTHEST_M),
    FIELD_RANGE(Boss, spin, -TAU, TAU),
    FIELD_NESTED(Boss, pieces, PIECE_FIELDS),
    FIELD_NESTED(Boss, parts, PART_FIELDS),
    FIELD(Boss, chase),
    FIELD_RANGE(Boss, above_m, -WORLD_M, WORLD_M),
    FIELD_RANGE(Boss, drift, -FASTEST_MPS, FASTEST_MPS),
    FIELD_RANGE(Boss, from, -WORLD_M, WORLD_M),
    FIELD_RANGE(Boss, to, -WORLD_M, WORLD_M),
    FIELD_RANGE(Boss, turn, 0, LONGEST_SECONDS),
    FIELD_RANGE(Boss, strain, 0, 1),
    FIELD_RANGE(Boss, stung, 0, MOST),
    FIELD_RANGE(Boss, bank, -TAU, TAU),
    FIELD_RANGE(Boss, shield_m, 0, WORLD_M),
    FIELD_RANGE(Boss, stalled_seconds, 0, LONGEST_SECONDS),
    FIELD_NESTED(Boss, rebounds, REBOUND_FIELDS),
    FIELD_RANGE(Boss, beaten, 0, (1 << BOSS_KIND_COUNT) - 1),
};
static const FieldTable BOSS_FIELDS = FIELD_TABLE(Boss, BOSS);

static const Field SHOT[] = {
    FIELD_RANGE(Shot, id, 0, MOST),         FIELD_RANGE(Shot, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(Shot, direction, -2, 2),    FIELD_RANGE(Shot, travelled_m, 0, WORLD_M),
    FIELD_NAMED(Shot, kind, SHOT_NAMES),    FIELD_RANGE(Shot, damage, 0, MOST),
    FIELD_RANGE(Shot, reach_m, 0, WORLD_M), FIELD_NAMED(Shot, end, END_NAMES),
    FIELD_RANGE(Shot, pierced, 0, MOST),    FIELD_RANGE(Shot, gunner, 0, MAX_GUNNERS - 1),
};
static const FieldTable SHOT_FIELDS = FIELD_TABLE(Shot, SHOT);

static const Field RACK[] = {
    FIELD_RANGE(Rack, spent, 0, RACK_SIZE),  FIELD(Rack, painting),
    FIELD_ARRAY_RANGE(Rack, locks, 0, MOST), FIELD_RANGE(Rack, lock_count, 0, RACK_SIZE),
    FIELD_RANGE(Rack, lock_ticks, 0, MOST),
};
static const FieldTable RACK_FIELDS = FIELD_TABLE(Rack, RACK);

static const Field MISSILE[] = {
    FIELD_RANGE(Missile, id, 0, MOST),
    FIELD_RANGE(Missile, gunner, 0, MAX_GUNNERS - 1),
    FIELD_RANGE(Missile, target, 0, MOST),
    FIELD_RANGE(Missile, volley, 0, MOST),
    FIELD_RANGE(Missile, kills, 0, RACK_SIZE),
    FIELD_RANGE(Missile, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(Missile, direction, -2, 2),
    FIELD_RANGE(Missile, goal, -WORLD_M, WORLD_M),
    FIELD_RANGE(Missile, fan, -2, 2),
    FIELD_RANGE(Missile, age_seconds, -1, LONGEST_SECONDS),
    FIELD_RANGE(Missile, flight_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Missile, detour, 0, MISSILE_DETOURS - 1),
    FIELD_RANGE(Missile, bend, -2, 2),
};
static const FieldTable MISSILE_FIELDS = FIELD_TABLE(Missile, MISSILE);

static const Field DODGE[] = {
    FIELD_RANGE(Dodge, side, -1, 1),
    FIELD_RANGE(Dodge, seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(Dodge, reach_m, 0, 20),
    FIELD_RANGE(Dodge, from_m, -20, 20),
    FIELD(Dodge, slipped),
    FIELD_RANGE(Dodge, gunner, 0, MAX_GUNNERS - 1),
};
static const FieldTable DODGE_FIELDS = FIELD_TABLE(Dodge, DODGE);

/* Replays know the first gunner's members as the state's own. */
// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): the prefix is joined to another string
#define GUNNER_FIELD(prefix, index, member, low, high) FIELD_STORED_AS(prefix #member, State, \
    gunners[index].member, .type = FIELD_TYPE_OF(((Gunner *)0)->member), .min = (low), .max = (high))
#define GUNNER_FIELDS(prefix, index) \
    GUNNER_FIELD(prefix, index, aim_yaw, -TAU, TAU), \
    GUNNER_FIELD(prefix, index, aim_pitch, -TAU, TAU), \
    GUNNER_FIELD(prefix, index, zoom, 0, 1), \
    GUNNER_FIELD(prefix, index, zooming, 0, 0), \
    GUNNER_FIELD(prefix "own_", index, last_id, 0, (double)MOST / MAX_GUNNERS - 1), \
    GUNNER_FIELD(prefix "own_", index, score, 0, MOST_SCORE), \
    GUNNER_FIELD(prefix "own_", index, kills, 0, MOST), \
    GUNNER_FIELD(prefix, index, reload_clock, -CLOCK_A_TICK, MOST), \
    GUNNER_FIELD(prefix, index, charge, 0, 1), \
    FIELD_STORED_AS(prefix "rack", State, gunners[index].rack, .type = FIELD_STRUCT, .table = &RACK_FIELDS)
// clang-format on

static const Field STATE[] = {
    FIELD_NAMED(State, outcome, OUTCOME_NAMES),
    FIELD_RANGE(State, ticks, 0, MOST),
    FIELD_RANGE(State, clock, 0, MOST),
    FIELD_RANGE(State, lost_clock, -MOST, MOST),
    FIELD(State, random),
    FIELD_RANGE(State, last_id, 0, MOST),
    FIELD_RANGE(State, distance_m, 0, FARTHEST_M),
    FIELD_NESTED(State, journey, JOURNEY_FIELDS),
    GUNNER_FIELDS("", 0),
    GUNNER_FIELDS("partner_", 1),
    FIELD(State, slowed),
    FIELD_RANGE(State, slowing, 0, (2 << MOST_NEWS_TICKS) - 1),
    FIELD(State, jolted),
    FIELD_NESTED(State, dodge, DODGE_FIELDS),
    FIELD_RANGE(State, meter_seconds, 0, LONGEST_SECONDS),
    FIELD_RANGE(State, protected_clock, 0, MOST),
    FIELD_RANGE(State, deflector_wait, 0, MOST),
    FIELD_NAMED(State, act, ACT_NAMES),
    FIELD_RANGE(State, next_encounter, 0, MAX_ENCOUNTERS),
    FIELD_RANGE(State, last_encounter_m, 0, FARTHEST_M),
    FIELD_RANGE(State, quiet_clock, 0, MOST),
    FIELD_RANGE(State, ceasefire_clock, 0, MOST),
    FIELD_RANGE(State, hint, 0, MAX_HINTS),
    FIELD_RANGE(State, hint_clock, 0, MOST),
    FIELD_NESTED(State, machines, MACHINE_FIELDS),
    FIELD_NESTED(State, boss, BOSS_FIELDS),
    FIELD_NESTED(State, shells, SHELL_FIELDS),
    FIELD_NESTED(State, shots, SHOT_FIELDS),
    FIELD_NESTED(State, missiles, MISSILE_FIELDS),
    FIELD_RANGE(State, kills, 0, MOST),
    FIELD_RANGE(State, score, 0, MOST_SCORE),
    FIELD_RANGE(State, time_bonus, 0, MOST),
    FIELD_RANGE(State, multiplier, 1, 16),
    FIELD_RANGE(State, best_multiplier, 1, 16),
    FIELD_RANGE(State, chain_clock, 0, MOST),
    FIELD_RANGE(State, shots_fired, 0, MOST),
    FIELD_RANGE(State, shots_on_target, 0, MOST),
    FIELD_RANGE(State, shots_stopped_by_ground, 0, MOST),
    FIELD_RANGE(State, hits_taken, 0, MOST),
    FIELD_RANGE(State, shells_downed, 0, MOST),
    FIELD_RANGE(State, formations, 0, MOST),
    FIELD_RANGE(State, best_blast, 0, MOST),
    FIELD_RANGE(State, longest_quiet_clock, 0, MOST),
    FIELD_RANGE(State, missiles_fired, 0, MOST),
    FIELD_RANGE(State, dodges, 0, MOST),
    FIELD_RANGE(State, dangers_slipped, 0, MOST),
};
const FieldTable STATE_FIELDS = FIELD_TABLE(State, STATE);

static const Field EVENT[] = {
    FIELD_NAMED(Event, kind, EVENT_NAMES),          FIELD_RANGE(Event, position, -WORLD_M, WORLD_M),
    FIELD_RANGE(Event, direction, -2, 2),           FIELD_NAMED(Event, machine, MACHINE_NAMES),
    FIELD_RANGE(Event, index, 0, MAX_MACHINES - 1), FIELD_RANGE(Event, points, 0, MOST),
    FIELD_NAMED(Event, bonus, BONUS_NAMES),         FIELD_RANGE(Event, count, 0, MOST),
    FIELD_RANGE(Event, thing, 0, MAX_THINGS),       FIELD_RANGE(Event, gunner, 0, MAX_GUNNERS - 1),
};
const FieldTable EVENT_FIELDS = FIELD_TABLE(Event, EVENT);

bool events_are_sound(const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        EventKind kind = event->kind;
        bool attack = kind == EVENT_WARNING || kind == EVENT_SHELL_FIRED || kind == EVENT_BEAM_FIRED;
        bool of_part = (attack && event->machine == MACHINE_NONE) || kind == EVENT_PART_OPENED ||
                       kind == EVENT_HIT_WEAK_POINT || kind == EVENT_PART_DESTROYED;
        bool of_piece =
            kind == EVENT_HIT_PLATING || (kind == EVENT_SAND_BROKEN && event->machine == MACHINE_NONE);
        int places = of_part                         ? MAX_BOSS_PARTS
                     : of_piece                      ? MAX_BOSS_PIECES
                     : kind == EVENT_SHELL_DESTROYED ? MAX_SHELLS
                                                     : MAX_MACHINES;
        if (event->index >= places || (kind == EVENT_ACT && event->count >= ACT_COUNT) ||
            (kind == EVENT_BOSS_ROUND && event->count >= BOSS_ROUNDS) ||
            (kind == EVENT_CUE && event->count >= MAX_CUES) ||
            (kind == EVENT_FORK && event->count >= MAX_ROADS) ||
            (kind == EVENT_GATE_PASSED && event->count >= MAX_GATES))
            return false;
    }
    return true;
}
