/* The ride through a stage: its speed, its forks and gates, and the wormhole at its end. */
#include "sim/tick.h"

static const float ACCELERATION_MPS2 = 18, CHANGE_SECONDS = 1.2f;
/* Once its gate is open, the rest of a lap is hurried through. */
static const float HURRY = 1.7f;
static const float BEFORE_A_BOSS_M = 110;

float gate_seconds(const Gate *gate, const Level *level) {
    return gate->seconds * level_difficulty(level)->time_factor;
}

/* Where the next gate's boss comes on: by a road's cue, or else in the yard. */
static float boss_comes_m(const State *state, const Level *level) {
    const Course *course = level->course;
    float comes_m = state->distance_m + way_to_goal_m(state, level);
    for (const Cue *cue = course->cues; cue < course->cues + course->cue_count; cue++)
        for (int i = 0; cue->kind == CUE_ENEMIES && cue->thing == 0 && i < cue->count; i++)
            if (level->story.encounters[cue->which + i].boss == state_boss(state, level))
                comes_m = min_f(comes_m, plan_start_m(&state->journey.plan, course, cue->road) + cue->when);
    return comes_m;
}

void journey_begin(State *state, const Level *level) {
    const Course *course = level->course;
    Journey *journey = &state->journey;
    journey->plan.turns = level->desc.turns;
    if (level->desc.gate > 0) {
        int road = plan_gate_road(&journey->plan, course, level->desc.gate - 1);
        journey->plan.open = journey->gates_passed = level->desc.gate;
        /* A hair beyond the yard, so that the gate counts as passed. */
        state->distance_m = plan_start_m(&journey->plan, course, course->roads[road].next - 1) + 0.01f;
        if (plan_gate_road(&journey->plan, course, level->desc.gate) < 0)
            state->kills = state_quota(state, level);
    }
    const float gate_m = state->distance_m;
    if (level->desc.at_boss && state_boss(state, level) != BOSS_NONE) {
        state->distance_m = max_f(boss_comes_m(state, level) - BEFORE_A_BOSS_M, gate_m);
        state->kills = state_quota(state, level) - state_kept_for_boss(state, level);
    }
    cues_catch_up(state, level, state->distance_m > gate_m);
    Spot spot = way_spot(state, level);
    journey->speed_mps = road_at(course, spot.road, spot.along_m).speed_mps;
}

static void change_plan(Journey *journey, Plan plan) {
    journey->former = journey->plan;
    journey->plan = plan;
    journey->change = 1;
}

void journey_drive(const Tick *tick) {
    State *state = tick->state;
    Journey *journey = &state->journey;
    const Course *course = tick->level->course;
    Spot spot = way_spot(state, tick->level);
    float along_m = spot.in_yard ? course->roads[spot.road].length_m : spot.along_m;
    float wanted_mps = road_at(course, spot.road, along_m).speed_mps;
    if (spot.in_yard && journey->plan.open > spot.gates) wanted_mps *= HURRY;
    journey->speed_mps = approach(journey->speed_mps, wanted_mps, ACCELERATION_MPS2 * tick->seconds);
    state->distance_m += journey->speed_mps * tick->seconds;
    journey->change = approach(journey->change, 0, tick->seconds / CHANGE_SECONDS);
}

static void open_doors(const Tick *tick, int road) {
    const Course *course = tick->level->course;
    for (int kind = 0; kind < course->kind_count; kind++)
        if (course->kinds[kind].opened_by == road + 1) things_start(tick, kind);
}

static void take_forks(const Tick *tick) {
    State *state = tick->state;
    const Course *course = tick->level->course;
    Plan plan = state->journey.plan;
    for (int index = 0; index < course->road_count; index++) {
        const Road *road = &course->roads[index];
        if (road->fork == 0 || plan.turns >> index & 1 ||
            things_off(state, tick->level, road->fork_thing) == 0 ||
            state->distance_m - road->length_m > plan_start_m(&plan, course, index))
            continue;
        plan.turns |= 1 << index;
        change_plan(&state->journey, plan);
        /* A quota that was filled for the other branch's gate holds for this one's. */
        int gated = plan_gate_road(&plan, course, state->journey.gates_passed);
        if (gated >= 0 && plan.open > state->journey.gates_passed) open_doors(tick, gated);
        tick_emit(tick, (Event){EVENT_FORK, road_at(course, index, road->length_m).position, .count = index});
    }
}

void journey_add_time(const Tick *tick, float seconds) {
    float room = MOST_SECONDS_LEFT - state_seconds_left(tick->state, tick->level);
    tick->state->lost_clock -= clock_from_seconds(clamp_f(room, 0, seconds));
}

static void open_gate(const Tick *tick, int index) {
    State *state = tick->state;
    const Course *course = tick->level->course;
    const Road *road = &course->roads[index];
    Plan plan = state->journey.plan;
    float circled_m = state->distance_m - plan_start_m(&plan, course, index) - road->length_m;
    plan.laps[plan.open++] = (int)ceilf(max_f(circled_m, 0) / yard_length_m(&road->gate));
    change_plan(&state->journey, plan);
    float seconds = gate_seconds(&road->gate, tick->level);
    journey_add_time(tick, seconds);
    tick_emit(tick, (Event){EVENT_GATE_OPENED, yard_at(course, index, 0), .count = (int)roundf(seconds)});
    open_doors(tick, index);
}

static void pass_gate(const Tick *tick) {
    State *state = tick->state;
    Journey *journey = &state->journey;
    int gate = journey->gates_passed++;
    journey->splits[gate] = (Split){state->clock, state->score, state_seconds_left(state, tick->level)};
    tick_emit(tick, (Event){EVENT_GATE_PASSED, tick->eye, .count = gate});
    if (plan_gate_road(&journey->plan, tick->level->course, gate + 1) < 0) return;
    journey->destroyed += state->kills;
    state->kills = 0;
}

static void work_gates(const Tick *tick) {
    State *state = tick->state;
    const Level *level = tick->level;
    Journey *journey = &state->journey;
    Spot spot = way_spot(state, level);
    if (spot.gates > journey->gates_passed) pass_gate(tick);
    int road = plan_gate_road(&journey->plan, level->course, journey->gates_passed);
    if (road < 0 || journey->plan.open > journey->gates_passed) return;
    if (state->kills >= state_quota(state, level)) open_gate(tick, road);
    /* A gate's boss comes to its yard at the latest, or the gate could never open. */
    else if (spot.in_yard && state_kept_for_boss(state, level) > 0)
        boss_arrive(tick, state_boss(state, level));
}

void journey_step(const Tick *tick) {
    const Tick wreckers = tick_for(tick, tick->state->journey.wrecker);
    things_step(&wreckers);
    cues_step(&wreckers);
    take_forks(tick);
    work_gates(tick);
}

bool journey_is_over(const State *state, const Level *level) {
    Spot spot = way_spot(state, level);
    const Road *road = &level->course->roads[spot.road];
    return road->next == 0 && spot.along_m >= road->length_m;
}

const char *state_next_stage(const State *state, const Level *level) {
    return level->course->roads[plan_last_road(&state->journey.plan, level->course)].wormhole;
}
