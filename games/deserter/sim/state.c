/* A tick, from top to bottom. */
#include "sim/dodge.h"
#include "sim/tick.h"

Command command_aiming(float yaw, float pitch) {
    return (Command){(int)roundf(angle_wrap(yaw) / TAU * ANGLE_STEPS),
                     (int)roundf(pitch / TAU * ANGLE_STEPS)};
}

Command command_holding_still(const Gunner *gunner) {
    Command command = command_aiming(gunner->aim_yaw, gunner->aim_pitch);
    command.lock = gunner->rack.painting;
    command.zoom = gunner->zooming;
    return command;
}

void state_begin(State *state, const Level *level) {
    *state = (State){
        /* Apart from the route's stream, which is the level's number. */
        .random = random_stream(level->desc.seed, (uint64_t)LAST_LEVEL + (uint64_t)level->desc.number),
        .score = level->desc.score,
        .meter_seconds = level_meter_seconds(level),
        .multiplier = 1,
        .best_multiplier = 1,
    };
    if (level_is_stage(level)) journey_begin(state, level);
    for (int i = 0; i < MAX_GUNNERS; i++)
        state->gunners[i].aim_yaw = way_heading(state, level, state->distance_m);
}

Vec3 state_eye(const State *state, const Level *level) {
    return v3_add(way_at(state, level, state->distance_m), dodge_offset(state, level));
}

int state_quota(const State *state, const Level *level) {
    return level_is_stage(level) ? level_grown(level, way_gate(state, level)->quota) : level->quota;
}

BossKind state_boss(const State *state, const Level *level) {
    if (!level_is_stage(level)) return level->boss;
    return state->journey.plan.open > state->journey.gates_passed ||
                   plan_gate_road(&state->journey.plan, level->course, state->journey.gates_passed) < 0
               ? BOSS_NONE
               : way_gate(state, level)->boss;
}

float state_seconds_left(const State *state, const Level *level) {
    return max_f(level->time_limit_seconds - (float)(state->clock + state->lost_clock) / CLOCK_A_SECOND, 0);
}

static void follow_command(Gunner *gunner, const Level *level, const Command *command) {
    gunner->aim_yaw = angle_wrap(TAU * command->yaw / ANGLE_STEPS);
    gunner->aim_pitch = clamp_f(TAU * command->pitch / ANGLE_STEPS, -PI / 2, PI / 2);
    gunner->zooming = command->zoom;
    gunner->zoom =
        approach(gunner->zoom, command->zoom, TICK_SECONDS / level->rules->bullet_time.zoom_seconds);
}

/* The aims, the zooms and the meter keep to real time. Returns how much world time the tick is. */
static int follow_commands(State *state, const Level *level, const Command *commands) {
    const BulletTimeRules *rules = &level->rules->bullet_time;
    bool wanted = false;
    for (int i = 0; i < level_gunners(level); i++) {
        follow_command(&state->gunners[i], level, &commands[i]);
        wanted |= commands[i].zoom;
    }
    state->slowing = (state->slowing << 1 | wanted) & ((2 << level->desc.news_ticks) - 1);
    state->slowed = state->slowing >> level->desc.news_ticks && state->meter_seconds > TICK_SECONDS / 2;
    if (state->slowed && !level->desc.endless_bullet_time)
        state->meter_seconds = max_f(state->meter_seconds - TICK_SECONDS, 0);
    return state->slowed ? (int)roundf(CLOCK_A_TICK * rules->time_scale) : CLOCK_A_TICK;
}

static void judge(const Tick *tick) {
    State *state = tick->state;
    const Level *level = tick->level;
    if (level_is_stage(level) ? journey_is_over(state, level) : state->kills >= level->quota) {
        state->outcome = OUTCOME_WON;
        score_win(tick);
    } else if (state_seconds_left(state, level) <= 0) {
        state->outcome = OUTCOME_LOST;
    }
}

static Tick advance(State *state, const Level *level, const Command *commands, Events *events) {
    Tick tick = {state, level, level->rules, events, follow_commands(state, level, commands)};
    tick.seconds = (float)tick.clock / CLOCK_A_SECOND;
    state->ticks++;
    state->clock += tick.clock;
    if (level_is_stage(level))
        journey_drive(&tick);
    else
        state->distance_m = level->speed_mps * ((float)state->clock / CLOCK_A_SECOND);
    dodge_step(&tick);
    tick.eye = state_eye(state, level);
    landing_step(&tick);

    count_down(&tick, &state->protected_clock);
    count_down(&tick, &state->ceasefire_clock);
    count_down(&tick, &state->chain_clock);
    if (state->chain_clock == 0) state->multiplier = 1;

    for (int i = 0; i < level_gunners(level); i++) {
        const Tick theirs = tick_for(&tick, i);
        dodge_ask(&theirs, commands[i].dodge);
    }
    machines_step(&tick);
    boss_step(&tick);
    shells_step(&tick);
    script_step(&tick);
    for (int i = 0; i < level_gunners(level); i++) {
        Tick theirs = tick_for(&tick, i);
        theirs.eye = dodge_eye_for(state, level, i);
        missiles_aim(&theirs, commands[i].lock);
        shots_fire(&theirs, commands[i].fire);
    }
    shots_step(&tick);
    missiles_step(&tick);
    if (level_is_stage(level)) journey_step(&tick);
    return tick;
}

void state_step(State *state, const Level *level, const Command *commands, Events *events) {
    events->count = 0;
    if (state->outcome != OUTCOME_RUNNING) return;
    const Tick tick = advance(state, level, commands, events);
    judge(&tick);
}

void state_foresee(State *state, const Level *level, const Command *commands, Events *events) {
    events->count = 0;
    if (state->outcome != OUTCOME_RUNNING) return;
    const int hits = state->hits_taken, lost_clock = state->lost_clock;
    advance(state, level, commands, events);
    if (state->hits_taken > hits) state->lost_clock = min_i(state->lost_clock, lost_clock);
    state->hits_taken = hits;
}
