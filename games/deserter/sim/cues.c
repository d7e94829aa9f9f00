/* A stage's cues: those that the vehicle drives past, and those that follow a thing's being set off. */
#include "sim/tick.h"

#include <stdlib.h>
#include <string.h>

static const float RESERVES_APART_SECONDS = 0.6f;
/* An enemy that has fallen this far behind is no longer one of the crowd. */
static const float LEFT_BEHIND_M = 22;
static const float RADIO_SECONDS = 2.2f, RADIO_SECONDS_A_BYTE = 0.035f, LONGEST_RADIO_SECONDS = 6;
static const float LONG_AGO_SECONDS = 60;

float radio_seconds(const char *line) {
    return min_f(RADIO_SECONDS + RADIO_SECONDS_A_BYTE * strlen(line), LONGEST_RADIO_SECONDS);
}

static bool is_wanted(const State *state, const Level *level, const Cue *cue) {
    return cue->asks == 0 || (things_off(state, level, abs(cue->asks) - 1) > 0) == (cue->asks > 0);
}

/* The cues whose effect lasts. */
static void settle(Journey *journey, const Course *course, const Cue *cue) {
    if (cue->kind == CUE_RESERVES) {
        journey->reserves_resting = cue->count == 0;
        if (cue->count > 0) journey->reserves = (int)(cue - course->cues) + 1;
        journey->next_reserve = 0;
    } else if (cue->kind == CUE_LOOK) {
        journey->former_look = journey->look;
        journey->look = cue->which;
        journey->look_seconds = cue->amount;
        journey->look_change = 1;
    }
}

static void give(const Tick *tick, const Cue *cue, const Stance *from, int thing) {
    State *state = tick->state;
    const Level *level = tick->level;
    Journey *journey = &state->journey;
    if (!is_wanted(state, level, cue)) return;
    int index = (int)(cue - level->course->cues), clock = clock_from_seconds(cue->amount);
    Event event = {EVENT_CUE, stance_point(from, cue->offset), from->forward, .count = index,
                   .thing = thing + 1};
    tick_emit(tick, event);
    switch (cue->kind) {
    case CUE_ENEMIES:
        for (int i = 0; i < cue->count; i++) script_bring_on(tick, &level->story.encounters[cue->which + i]);
        break;
    case CUE_RADIO:
        journey->radio = index + 1;
        journey->radio_clock = clock_from_seconds(radio_seconds(course_text(level->course, cue->text).text));
        break;
    case CUE_START: things_start(tick, cue->which); break;
    case CUE_BLAST:
    case CUE_CRUSH: harm_all_within(tick, (Sphere){event.position, cue->amount}); break;
    case CUE_BLOW:
        attack_with(tick, (Event){.position = event.position, .thing = event.thing}, 0,
                    (Volley){SHELL_BLOW, 1, cue->amount, .side = cue->which});
        break;
    case CUE_HIT:
        attack_by_ramming(tick, v3_scale(way_direction(state, level, state->distance_m, 2), -1));
        break;
    case CUE_TRUCE: state->ceasefire_clock = max_i(state->ceasefire_clock, clock); break;
    case CUE_CHARGE: journey->charged_clock = max_i(journey->charged_clock, clock); break;
    case CUE_TIME:
        journey_add_time(tick, cue->amount);
        tick_emit(tick, (Event){EVENT_TIME_GAINED, event.position, .count = (int)roundf(cue->amount)});
        break;
    default: settle(journey, level->course, cue);
    }
}

/* Notes a road's cue as given, if the vehicle has come to it and it was not. */
static bool comes_to(State *state, const Course *course, int index, float start_m) {
    int *word = &state->journey.given[index / CUES_A_WORD], bit = 1 << index % CUES_A_WORD;
    if (*word & bit || state->distance_m - course->cues[index].when < start_m) return false;
    *word |= bit;
    return true;
}

/* An encounter that waits is the first of a group of reserves, and those after it come with it. */
static void bring_reserves(const Tick *tick, const Cue *cue) {
    Journey *journey = &tick->state->journey;
    const Encounter *encounters = &tick->level->story.encounters[cue->which];
    int next = journey->next_reserve % cue->count;
    do script_bring_on(tick, &encounters[next++]);
    while (next < cue->count && encounters[next].after_m == 0);
    journey->next_reserve = next % cue->count;
    journey->reserves_clock = clock_from_seconds(RESERVES_APART_SECONDS);
}

static void keep_up_the_crowd(const Tick *tick) {
    State *state = tick->state;
    Journey *journey = &state->journey;
    count_down(tick, &journey->reserves_clock);
    if (journey->reserves == 0 || journey->reserves_clock > 0 ||
        (journey->reserves_resting && !way_spot(state, tick->level).in_yard))
        return;
    const Cue *cue = &tick->level->course->cues[journey->reserves - 1];
    Vec3 ahead = direction_from_angles(way_heading(state, tick->level, state->distance_m), 0);
    int crowd = 0;
    for (const Machine *machine = state->machines; machine < state->machines + MAX_MACHINES; machine++)
        crowd += machine->kind != MACHINE_NONE && machine->phase != PHASE_SINKING &&
                 (v3_dot(v3_sub(machine->position, tick->eye), ahead) > -LEFT_BEHIND_M ||
                  v3_dot(machine->velocity, ahead) > journey->speed_mps);
    if (crowd < cue->amount * level_growth(tick->level) && cue->count > 0) bring_reserves(tick, cue);
}

void cues_step(const Tick *tick) {
    State *state = tick->state;
    const Level *level = tick->level;
    const Course *course = level->course;
    Journey *journey = &state->journey;
    count_down(tick, &journey->radio_clock);
    count_down(tick, &journey->charged_clock);
    journey->look_change =
        approach(journey->look_change, 0, tick->seconds / max_f(journey->look_seconds, 0.01f));

    float starts_m[MAX_ROADS] = {0};
    for (int road = 0; road < course->road_count; road++)
        starts_m[road] = plan_start_m(&journey->plan, course, road);
    for (int index = 0; index < course->cue_count; index++) {
        const Cue *cue = &course->cues[index];
        if (cue->thing == 0) {
            if (!comes_to(state, course, index, starts_m[cue->road])) continue;
            Stance vehicle = stance_facing(tick->eye, way_heading(state, level, state->distance_m), 1);
            give(tick, cue, &vehicle, -1);
            continue;
        }
        const ThingKind *kind = &course->kinds[cue->thing - 1];
        for (int thing = kind->first; thing < kind->first + kind->copies; thing++) {
            const ThingState *now = &journey->things[thing];
            if (!now->lit || !tick_reaches(tick, now->clock + clock_from_seconds(cue->when))) continue;
            Stance stance = kind->site.footing == FOOTING_NONE
                                ? stance_facing(tick->eye, way_heading(state, level, state->distance_m), 1)
                                : thing_stance(state, level, thing);
            give(tick, cue, &stance, thing);
        }
    }
    keep_up_the_crowd(tick);
}

/* With all that it would have set off, and the looks that those would have brought. */
static void set_off_long_ago(State *state, const Level *level, int index) {
    const Course *course = level->course;
    const ThingKind *kind = &course->kinds[index];
    if (state->journey.things[kind->first].lit) return;
    for (int thing = kind->first; thing < kind->first + kind->copies; thing++) {
        float paced_m = thing_paced_m(state, level, thing);
        state->journey.things[thing] =
            (ThingState){.lit = true, .clock = -clock_from_seconds(2 * LONG_AGO_SECONDS), .paced_m = paced_m};
    }
    for (const Cue *cue = course->cues; cue < course->cues + course->cue_count; cue++) {
        if (cue->thing != index + 1 || !is_wanted(state, level, cue)) continue;
        if (cue->kind == CUE_START) set_off_long_ago(state, level, cue->which);
        settle(&state->journey, course, cue);
    }
}

void cues_catch_up(State *state, const Level *level, bool midway) {
    const Course *course = level->course;
    Journey *journey = &state->journey;
    /* A fork that lies ahead may have been earned already. */
    for (int road = 0; road < course->road_count; road++)
        if (course->roads[road].fork > 0 && journey->plan.turns >> road & 1)
            set_off_long_ago(state, level, course->roads[road].fork_thing);
    for (int road = 0; road >= 0; road = plan_next_road(&journey->plan, course, road)) {
        float start_m = plan_start_m(&journey->plan, course, road);
        bool passed = start_m + course->roads[road].length_m <= state->distance_m;
        if (!passed && !midway) break;
        for (int index = 0; index < course->cue_count; index++) {
            const Cue *cue = &course->cues[index];
            if (cue->thing > 0 || cue->road != road || !comes_to(state, course, index, start_m) ||
                !is_wanted(state, level, cue))
                continue;
            if (cue->kind == CUE_START) set_off_long_ago(state, level, cue->which);
            settle(journey, course, cue);
        }
        for (int kind = 0; passed && kind < course->kind_count; kind++)
            if (course->kinds[kind].opened_by == road + 1) set_off_long_ago(state, level, kind);
    }
    journey->look_change = 0;
}

const Cue *state_radio(const State *state, const Level *level) {
    const Journey *journey = &state->journey;
    return level_is_stage(level) && journey->radio > 0 && journey->radio_clock > 0
               ? &level->course->cues[journey->radio - 1]
               : NULL;
}
