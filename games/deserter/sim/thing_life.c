/* What happens to a thing: it fires, takes hits, and is set off. */
#include "sim/tick.h"

static const float REACH_M = 170, WARNING_SECONDS = 1.3f, BEAM_WARNING_SECONDS = 1.7f, SHELL_SECONDS = 2.2f;

static Event thing_event(const Tick *tick, EventKind kind, int thing) {
    return (Event){kind, thing_target(tick->state, tick->level, thing).centre, .thing = thing + 1};
}

/* What a tick sets off goes off in the next at the earliest, so that no order among things matters. */
static void light(const Tick *tick, int thing, float seconds) {
    State *state = tick->state;
    ThingState *now = &state->journey.things[thing];
    int clock = state->clock + max_i(clock_from_seconds(seconds), 1);
    if (now->lit && now->clock <= clock) return;
    now->paced_m = thing_paced_m(state, tick->level, thing);
    now->lit = true;
    now->clock = clock;
    now->weapon = (Weapon){0};
}

void things_start(const Tick *tick, int index) {
    const ThingKind *kind = &tick->level->course->kinds[index];
    for (int copy = 0; copy < kind->copies; copy++)
        light(tick, kind->first + copy, kind->stagger_seconds * copy);
}

void thing_harm(const Tick *tick, int thing, int damage, Event hit) {
    const ThingKind *kind = thing_kind(tick->level, thing);
    ThingState *now = &tick->state->journey.things[thing];
    hit.kind = EVENT_HIT_THING;
    hit.index = 0;
    hit.thing = thing + 1;
    score_keep_chain(tick);
    if (kind->fires == ARMED_BEAM && now->weapon.warning > 0) now->weapon = (Weapon){kind->rest_seconds};
    now->harm = min_i(now->harm + damage, kind->armour);
    if (now->harm == kind->armour && !now->lit) {
        hit.points = score_kill(tick, tick->rules->getaway.thing_points, kind->worth);
        tick->state->journey.wrecker = tick->gunner;
        light(tick, thing, 0);
    }
    tick_emit(tick, hit);
}

static void go_off(const Tick *tick, int thing) {
    const ThingKind *kind = thing_kind(tick->level, thing);
    Event event = thing_event(tick, EVENT_SET_OFF, thing);
    bool first = true;
    for (int other = kind->first; other < kind->first + kind->copies; other++)
        first &=
            !thing_is_off(tick->state, other) ||
            (other >= thing && tick->state->journey.things[other].clock > tick->state->clock - tick->clock);
    if (kind->title[0] && first) {
        event.count = 1;
        event.points = score_award(tick, tick->rules->getaway.set_piece_points);
    }
    tick_emit(tick, event);
    if (kind->chain_seconds == 0) return;
    if (thing > kind->first) light(tick, thing - 1, kind->chain_seconds);
    if (thing + 1 < kind->first + kind->copies) light(tick, thing + 1, kind->chain_seconds);
}

static void fire(const Tick *tick, int thing) {
    const ThingKind *kind = thing_kind(tick->level, thing);
    Weapon *weapon = &tick->state->journey.things[thing].weapon;
    if (!thing_is_awake(tick->state, tick->level, thing)) {
        weapon->warning = 0;
        return;
    }
    bool beam = kind->fires == ARMED_BEAM;
    Attack attack = {thing_event(tick, EVENT_WARNING, thing), beam ? BEAM_WARNING_SECONDS : WARNING_SECONDS,
                     kind->rest_seconds, REACH_M};
    if (!weapon_step(tick, weapon, &attack)) return;
    if (beam)
        attack_with_beam(tick, attack.source);
    else
        attack_with(
            tick, attack.source, FIRST_THING_ID + thing,
            (Volley){kind->fires == ARMED_HEAVY ? SHELL_HEAVY : SHELL_PLAIN, 1, SHELL_SECONDS, 0.08f});
}

static bool boss_has(const Boss *boss, const ThingKind *kind) {
    if (boss->kind != kind->boss) return false;
    return kind->boss_moment == BOSS_FALLS ? !boss_is_present(boss) : boss->round >= (int)kind->boss_moment;
}

static bool is_awaited_no_more(const Tick *tick, const ThingKind *kind) {
    if (kind->boss != BOSS_NONE && !boss_has(&tick->state->boss, kind)) return false;
    for (int i = 0; i < MAX_AWAITED && kind->awaits[i] > 0; i++)
        if (things_off(tick->state, tick->level, kind->awaits[i] - 1) <
            tick->level->course->kinds[kind->awaits[i] - 1].copies)
            return false;
    return kind->boss != BOSS_NONE || kind->awaits[0] > 0;
}

void things_step(const Tick *tick) {
    State *state = tick->state;
    const Course *course = tick->level->course;
    for (int thing = 0; thing < course->thing_count; thing++) {
        const ThingKind *kind = thing_kind(tick->level, thing);
        ThingState *now = &state->journey.things[thing];
        if (now->lit && now->clock > state->clock) now->paced_m = thing_paced_m(state, tick->level, thing);
        if (now->lit && tick_reaches(tick, now->clock)) go_off(tick, thing);
        if (!now->lit && kind->fires != ARMED_NOT) fire(tick, thing);
        if (!now->lit && is_awaited_no_more(tick, kind)) things_start(tick, course->things[thing].kind);
    }
}
