/* Enemy fire. Nothing fires without a whole warning, which it gives only in sight of the player. */
#include "sim/dodge.h"
#include "sim/tick.h"

static const float LOOKS_AGAIN_SECONDS = 0.25f;
static const float NEAREST_ATTACK_M = 18; /* any nearer, and there would be no answering it */
/* A volley fans out, and arrives one shell at a time. */
static const float VOLLEY_APART_SECONDS = 0.55f, VOLLEY_FAN_M = 6;
/* A shell bursts on the hull, short of the eye. */
static const float HULL_M = 3, SHELL_ABOVE_SAND_M = 1;

static bool may_begin(const Tick *tick, const Attack *attack) {
    float distance_m = v3_distance(attack->source.position, tick->eye);
    return tick->state->ceasefire_clock == 0 && (attack->from_close || distance_m > NEAREST_ATTACK_M) &&
           distance_m < attack->reach_m &&
           state_in_sight(tick->state, tick->level, attack->source.position, tick->eye);
}

bool weapon_step(const Tick *tick, Weapon *weapon, const Attack *attack) {
    if (weapon->warning == 0) {
        weapon->rest_seconds = max_f(weapon->rest_seconds - tick->seconds, 0);
        if (weapon->rest_seconds > 0) return false;
        if (!may_begin(tick, attack)) {
            weapon->rest_seconds = LOOKS_AGAIN_SECONDS;
            return false;
        }
        tick->state->ceasefire_clock = clock_from_seconds(tick->rules->damage.apart_seconds *
                                                          level_difficulty(tick->level)->rest_factor);
        Event warning = attack->source;
        warning.kind = EVENT_WARNING;
        tick_emit(tick, warning);
    }
    weapon->warning_seconds = attack->warning_seconds;
    weapon->warning += tick->seconds / attack->warning_seconds;
    if (weapon->warning < 1) return false;
    *weapon = (Weapon){.rest_seconds = attack->rest_seconds * level_difficulty(tick->level)->rest_factor};
    return true;
}

static void hit_player(const Tick *tick, Vec3 position, Vec3 direction) {
    State *state = tick->state;
    const DamageRules *rules = &tick->rules->damage;
    Event event = {EVENT_DEFLECTED, position, direction};
    if (state->protected_clock > 0) {
        tick_emit(tick, event);
        return;
    }
    state->protected_clock = clock_from_seconds(rules->protection_seconds);
    if (state_deflector_is_up(state, tick->level)) {
        state->deflector_wait = tick->rules->upgrades.deflector_kills;
        event.count = 1;
    } else {
        state->hits_taken++;
        state->lost_clock += clock_from_seconds(rules->cost_seconds);
        state->multiplier = max_i(state->multiplier / 2, 1);
        event.kind = EVENT_PLAYER_HIT;
        event.count = (int)roundf(rules->cost_seconds);
    }
    tick_emit(tick, event);
}

void attack_with_beam(const Tick *tick, Event source) {
    source.kind = EVENT_BEAM_FIRED;
    /* One that has lost sight of the player holds its fire. */
    if (!state_in_sight(tick->state, tick->level, source.position, tick->eye)) return;
    /* A beam that is slipped goes through the place that the vehicle has left. */
    Vec3 aimed = dodge_slips(tick->state, tick->level, 0, 0)
                     ? way_at(tick->state, tick->level, tick->state->distance_m)
                     : tick->eye;
    source.direction = v3_unit(v3_sub(aimed, source.position));
    tick_emit(tick, source);
    Event miss = {.position = v3_step(aimed, source.direction, -HULL_M), .direction = source.direction};
    if (!dodge_slip(tick, 0, miss)) hit_player(tick, miss.position, miss.direction);
}

void attack_by_ramming(const Tick *tick, Vec3 direction) {
    hit_player(tick, v3_step(tick->eye, direction, -HULL_M), direction);
}

static Shell *free_shell(State *state) {
    for (Shell *shell = state->shells; shell < state->shells + MAX_SHELLS; shell++)
        if (shell->id == 0) return shell;
    return NULL;
}

void attack_with(const Tick *tick, Event source, int sender, Volley volley) {
    State *state = tick->state;
    Vec3 from = source.position, way = v3_sub(tick->eye, from), across = v3_unit(v3(-way.z, 0, way.x));
    source.kind = volley.kind == SHELL_BLOW ? EVENT_BLOW_COMING : EVENT_SHELL_FIRED;
    source.count = (int)volley.kind;
    /* A blow keeps time with the rock or the claw that deals it. */
    float time_factor = volley.kind == SHELL_BLOW ? 1 : level_difficulty(tick->level)->shell_time_factor;
    for (int i = 0; i < volley.count; i++) {
        Shell *shell = free_shell(state);
        if (!shell) return;
        float flight_seconds = (volley.seconds + VOLLEY_APART_SECONDS * i) * time_factor;
        Vec3 to = way_at(state, tick->level, way_after(state, tick->level, flight_seconds));
        *shell = (Shell){
            .id = ++state->last_id,
            .sender = sender,
            .position = from,
            .from = from,
            .to = v3_step(to, v3_unit(way), -HULL_M),
            .bow = v3_step(v3(0, volley.lob * v3_length(way), 0), across,
                           VOLLEY_FAN_M * (i - (volley.count - 1) / 2.0f)),
            .flight_seconds = flight_seconds,
            .kind = volley.kind,
            .side = volley.side,
        };
        source.direction = v3_unit(v3_step(way, shell->bow, 4));
        tick_emit(tick, source);
    }
}

static void arrive(const Tick *tick, const Shell *shell) {
    Event miss = {.position = shell->position,
                  .direction = v3_unit(v3_sub(shell->to, shell->from)),
                  .count = (int)shell->kind};
    bool slipped = shell->kind != SHELL_HOMING && dodge_slip(tick, shell->side, miss);
    if (!slipped) hit_player(tick, shell->position, v3_unit(v3_sub(tick->eye, shell->position)));
    boss_see_shell_end(tick, shell, slipped ? SHELL_SLIPPED : SHELL_LANDED);
}

static void step_shell(const Tick *tick, Shell *shell) {
    const Region *region = tick->level->region;
    shell->age_seconds += tick->seconds;
    float t = saturate(shell->age_seconds / shell->flight_seconds);
    Vec3 was = shell->position, is = v3_step(v3_lerp(shell->from, shell->to, t), shell->bow, 4 * t * (1 - t));
    if (shell->kind == SHELL_HOMING) is = v3_step(is, dodge_offset(tick->state, tick->level), t * t);
    is.y = max_f(is.y, region_ground(region, v3_xz(is)).y + SHELL_ABOVE_SAND_M);
    shell->position = is;
    shell->velocity = v3_scale(v3_sub(is, was), 1 / tick->seconds);
    if (t >= 1)
        arrive(tick, shell);
    else if (shell->kind != SHELL_BLOW &&
             state_sweep_solids(tick->state, tick->level, was, is) != SWEEP_CLEAR)
        tick_emit(tick, (Event){EVENT_SHELL_DESTROYED, is, .index = (int)(shell - tick->state->shells)});
    else
        return;
    *shell = (Shell){0};
}

void shells_step(const Tick *tick) {
    for (Shell *shell = tick->state->shells; shell < tick->state->shells + MAX_SHELLS; shell++)
        if (shell->id != 0) step_shell(tick, shell);
}
