#include "sim/dodge.h"

#include "sim/tick.h"

/* It is furthest out after this share of its time. */
static const float OUT_SHARE = 0.28f;
static const float FROM_WALLS_M = 1.5f, LEAST_REACH_M = 0.5f, ALONG_REACH_M = 6;
enum { WALL_LOOKS = 5 };

static float aside_at_m(const Dodge *dodge, const Level *level, float seconds) {
    float t = seconds / level->rules->dodge.swerve_seconds, to_m = dodge->side * dodge->reach_m;
    return lerp(dodge->from_m, to_m, smoothstep(0, OUT_SHARE, t)) * smoothstep(1, OUT_SHARE, t);
}

float dodge_aside_m(const State *state, const Level *level) {
    return aside_at_m(&state->dodge, level, state->dodge.seconds);
}

static Vec3 right_of_way(const State *state, const Level *level, float along_m) {
    Vec2 way = v2_unit(v3_xz(way_direction(state, level, along_m, ALONG_REACH_M)));
    return v3(-way.y, 0, way.x);
}

Vec3 dodge_offset(const State *state, const Level *level) {
    if (state->dodge.side == 0) return v3(0, 0, 0);
    return v3_scale(right_of_way(state, level, state->distance_m), dodge_aside_m(state, level));
}

float dodge_seconds_for(const State *state, const Level *level, int gunner) {
    const Dodge *dodge = &state->dodge;
    return dodge->gunner == gunner ? dodge->seconds
                                   : max_f(dodge->seconds - level->desc.news_ticks * TICK_SECONDS, 0);
}

Vec3 dodge_eye_for(const State *state, const Level *level, int gunner) {
    const float seconds = dodge_seconds_for(state, level, gunner);
    if (seconds == state->dodge.seconds) return state_eye(state, level);
    return v3_step(way_at(state, level, state->distance_m), right_of_way(state, level, state->distance_m),
                   aside_at_m(&state->dodge, level, seconds));
}

float dodge_window_seconds(const Level *level) {
    return level->rules->dodge.window_seconds * level_difficulty(level)->shell_time_factor;
}

/* Only a dodge at nothing has to be recovered from, so that each shell of a volley can be slipped. */
float dodge_readiness(const State *state, const Level *level) {
    const Dodge *dodge = &state->dodge;
    return dodge->side == 0 || dodge->slipped
               ? 1
               : saturate(dodge->seconds / level->rules->dodge.recovery_seconds);
}

bool dodge_slips(const State *state, const Level *level, int side, float seconds) {
    const Dodge *dodge = &state->dodge;
    return dodge->side != 0 && side != -dodge->side &&
           dodge->seconds + seconds <= dodge_window_seconds(level);
}

/* As far as it can swerve without meeting the land or anything solid. */
static float room_m(const Tick *tick, int side) {
    const DodgeRules *rules = &tick->rules->dodge;
    float reach_m = tick->level->desc.vehicle == VEHICLE_AIR ? rules->aircraft_m : rules->tank_m, clear = 1;
    for (int look = 0; look < WALL_LOOKS; look++) {
        float along_m =
            way_after(tick->state, tick->level, rules->swerve_seconds * (look + 0.5f) / WALL_LOOKS);
        Vec3 from = way_at(tick->state, tick->level, along_m);
        Vec3 to =
            v3_step(from, right_of_way(tick->state, tick->level, along_m), side * (reach_m + FROM_WALLS_M));
        clear = min_f(clear, min_f(heightfield_sweep(&tick->level->region->sand, from, to),
                                   state_sweep_solids(tick->state, tick->level, from, to)));
    }
    return max_f((reach_m + FROM_WALLS_M) * clear - FROM_WALLS_M, LEAST_REACH_M);
}

void dodge_ask(const Tick *tick, int side) {
    State *state = tick->state;
    if (side == 0 || dodge_readiness(state, tick->level) < 1) return;
    side = side < 0 ? -1 : 1;
    state->dodge = (Dodge){side, .reach_m = room_m(tick, side), .from_m = dodge_aside_m(state, tick->level),
                           .gunner = tick->gunner};
    state->dodges++;
    tick_emit(tick, (Event){EVENT_SWERVED, tick->eye,
                            v3_scale(right_of_way(state, tick->level, state->distance_m), (float)side)});
}

void dodge_step(const Tick *tick) {
    Dodge *dodge = &tick->state->dodge;
    const DodgeRules *rules = &tick->rules->dodge;
    if (dodge->side == 0) return;
    dodge->seconds += tick->seconds;
    if (dodge->seconds >= max_f(rules->recovery_seconds, rules->swerve_seconds)) *dodge = (Dodge){0};
}

bool dodge_slip(const Tick *tick, int side, Event miss) {
    State *state = tick->state;
    if (!dodge_slips(state, tick->level, side, 0)) return false;
    state->dodge.slipped = true;
    state->dangers_slipped++;
    miss.kind = EVENT_SLIPPED;
    const Tick theirs = tick_for(tick, state->dodge.gunner);
    tick_emit(&theirs, miss);
    score_keep_chain(tick);
    score_bonus(&theirs, BONUS_DODGE, miss.position, tick->rules->dodge.points, 0);
    return true;
}

static const Weapon *beam_of(const Target *target, const State *state, const Level *level) {
    int i = target->index;
    switch (target->kind) {
    case TARGET_MACHINE:
        return MACHINE_TRAITS[target->machine].fires == FIRES_BEAM ? &state->machines[i].weapon : NULL;
    case TARGET_PART: return boss_part_has_beam(&state->boss, i) ? &state->boss.parts[i].weapon : NULL;
    case TARGET_THING:
        return thing_kind(level, i)->fires == ARMED_BEAM ? &state->journey.things[i].weapon : NULL;
    default: return NULL;
    }
}

static void keep_sooner(const State *state, const Level *level, Danger danger, Danger *soonest) {
    bool slipped = danger.kind != SHELL_HOMING && dodge_slips(state, level, danger.side, danger.seconds);
    if (!slipped && danger.seconds < soonest->seconds) *soonest = danger;
}

bool danger_next(const Targets *targets, const State *state, const Level *level, Danger *out) {
    *out = (Danger){.seconds = FLT_MAX};
    for (const Shell *shell = state->shells; shell < state->shells + MAX_SHELLS; shell++)
        if (shell->id != 0)
            keep_sooner(state, level,
                        (Danger){shell->id, false, shell->kind, shell->side, shell->position,
                                 shell->flight_seconds - shell->age_seconds, shell->age_seconds},
                        out);
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        const Weapon *beam = target->threat > 0 ? beam_of(target, state, level) : NULL;
        if (beam && beam->warning_seconds > 0)
            keep_sooner(state, level,
                        (Danger){target->id, true,
                                 target->kind == TARGET_PART && state->boss.chase ? SHELL_HEAVY : SHELL_PLAIN,
                                 0, target->shape.centre, beam->warning_seconds * (1 - beam->warning),
                                 beam->warning_seconds * beam->warning},
                        out);
    }
    /* A leaper that is aboard can be thrown off at any moment, and each bite is a fresh reminder. */
    const Machine *leaper = state_boarder(state);
    if (leaper)
        keep_sooner(state, level,
                    (Danger){leaper->id, false, SHELL_BLOW, 0, machine_body(leaper, level->rules).centre,
                             TICK_SECONDS,
                             leaper->chase.move_seconds -
                                 leaper->chase.attacks * level->rules->chase.bite_every_seconds},
                    out);
    return out->id != 0;
}
