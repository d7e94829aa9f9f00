/* Commands and states, field by field. */
#include "sim/state.h"

static const char *const PHASE_NAMES[] = {"absent", "rising", "walking", "sinking", NULL};
static const char *const OUTCOME_NAMES[] = {"running", "won", "lost", NULL};

static const Field COMMAND[] = {FIELD(Command, yaw), FIELD(Command, pitch), FIELD(Command, fire),
                                FIELD(Command, zoom)};
const FieldTable COMMAND_FIELDS = FIELD_TABLE(Command, COMMAND);

static const Field CRAWLER[] = {
    FIELD_NAMED(Crawler, phase, PHASE_NAMES),
    FIELD(Crawler, id),
    FIELD(Crawler, position),
    FIELD(Crawler, risen),
    FIELD(Crawler, yaw),
    FIELD(Crawler, goal),
    FIELD(Crawler, next_goal),
    FIELD_NESTED(Crawler, legs, CLIP_CLOCK_FIELDS),
    FIELD(Crawler, hits_left),
    FIELD(Crawler, has_drone),
    FIELD(Crawler, drone_angle),
    FIELD(Crawler, shield_clock_seconds),
    FIELD(Crawler, appeared_at_m),
};
static const FieldTable CRAWLER_FIELDS = FIELD_TABLE(Crawler, CRAWLER);

static const Field SHOT[] = {FIELD(Shot, id), FIELD(Shot, position), FIELD(Shot, direction),
                             FIELD(Shot, travelled_m)};
static const FieldTable SHOT_FIELDS = FIELD_TABLE(Shot, SHOT);

static const Field STATE[] = {
    FIELD_NAMED(State, outcome, OUTCOME_NAMES),
    FIELD(State, ticks),
    FIELD(State, clock),
    FIELD(State, random),
    FIELD(State, last_id),
    FIELD(State, distance_m),
    FIELD(State, aim_yaw),
    FIELD(State, aim_pitch),
    FIELD(State, zoom),
    FIELD(State, slowed),
    FIELD(State, meter_seconds),
    FIELD(State, reload_clock),
    FIELD(State, waves),
    FIELD(State, next_wave_m),
    FIELD_NESTED(State, crawlers, CRAWLER_FIELDS),
    FIELD_NESTED(State, shots, SHOT_FIELDS),
    FIELD(State, kills),
    FIELD(State, score),
    FIELD(State, time_bonus),
    FIELD(State, multiplier),
    FIELD(State, best_multiplier),
    FIELD(State, chain_clock),
    FIELD(State, shots_fired),
    FIELD(State, shots_on_target),
    FIELD(State, shots_stopped_by_ground),
};
const FieldTable STATE_FIELDS = FIELD_TABLE(State, STATE);
