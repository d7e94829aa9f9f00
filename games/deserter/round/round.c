#include "round/round.h"

#include "base/skill.h"
#include "base/text.h"
#include "sim/things.h"
#include "sim/way.h"

#include <stdio.h>
#include <string.h>

static bool restore(Round *round, int rules_version, Error *error) {
    (void)rules_version;
    round->level.rules = &round->rules;
    round->level.region = &round->region;
    round->level.course = round->course.road_count > 0 ? &round->course : NULL;
    const bool named = round->level.desc.stage[0];
    return (course_is_sound(&round->course) && named == level_is_stage(&round->level)) ||
           FAIL(error, "the parts of its stage do not fit together");
}

void round_start(Round *round, const Level *level) {
    round->rules = *level->rules;
    round->region = *level->region;
    round->level = *level;
    if (level->course)
        round->course = *level->course;
    else
        memset(&round->course, 0, sizeof round->course);
    ASSERT(restore(round, RULES_VERSION, &(Error){0}));
    state_begin(&round->state, &round->level);
    round->before = round->state;
}

static const char *find_fault(const Round *round) {
    const Boss *boss = &round->state.boss;
    const Events *events = &round->events;
    if (boss->kind == BOSS_NONE && boss->phase != BOSS_AWAITED) return "there is a fight without a boss";
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->thing > level_thing_count(&round->level) ||
            (event->kind == EVENT_CUE && event->count >= round->course.cue_count))
            return "an event is of something that the level lacks";
    return events_are_sound(events) ? NULL : "an event makes no sense";
}

static int start_bots(Round *round, const BotSetup *setup) {
    for (int i = 0; i < MAX_GUNNERS; i++)
        round->pilots[i] = autopilot_for_gunner((Skill)skill_nearest_name(setup->skill), setup->seed, i);
    return round->favoured = clamp_i(setup->player, 0, level_gunners(&round->level) - 1);
}

static void command(Round *round, int player, const void *given) {
    ASSERT(player >= 0 && player < MAX_GUNNERS);
    round->commands.of[player] = *(const Command *)given;
    round->commanded[player] = true;
}

static void step(Round *round) {
    state_step(&round->state, &round->level, round->commands.of, &round->events);
}

static void play(Round *round) {
    /* The road is a person's to choose. */
    for (int i = 0; i < MAX_GUNNERS; i++)
        if (round->commanded[1 - i]) round->pilots[i].takes_forks = 0;
    for (int i = 0; i < level_gunners(&round->level); i++) {
        if (!round->commanded[i])
            round->commands.of[i] = autopilot_command(&round->pilots[i], &round->state, &round->level);
        round->commanded[i] = false;
    }
    step(round);
}

static RoundResult result(const Round *round, int player) {
    (void)player;
    static const RoundResult RESULTS[] = {
        [OUTCOME_RUNNING] = RESULT_RUNNING, [OUTCOME_WON] = RESULT_WON, [OUTCOME_LOST] = RESULT_LOST};
    return RESULTS[round->state.outcome];
}

static void describe_stage(const Level *level, const State *state, ReplayInfo *info) {
    char from[32] = "";
    if (level->desc.gate > 0) snprintf(from, sizeof from, ", from gate %d", level->desc.gate);
    snprintf(info->title, sizeof info->title, "Stage %d, %s%s", level->desc.number, level->story.name, from);
    snprintf(info->outcome, sizeof info->outcome, "%s points, %d of %d gates",
             words_of_number(state->score).text, state->journey.gates_passed,
             plan_gate_count(&state->journey.plan, level->course));
}

static void describe(const Round *round, ReplayInfo *info) {
    const Level *level = &round->level;
    if (level_is_stage(level)) {
        describe_stage(level, &round->state, info);
        return;
    }
    snprintf(info->title, sizeof info->title, "Level %d, %s, %s", level->desc.number, level->story.name,
             level->desc.vehicle == VEHICLE_AIR ? "aircraft" : "tank");
    snprintf(info->outcome, sizeof info->outcome, "%s points, %d of %d destroyed",
             words_of_number(round->state.score).text, round->state.kills, state_quota(&round->state, level));
}

static MarkKind mark(const void *event) {
    switch (((const Event *)event)->kind) {
    case EVENT_MACHINE_DESTROYED: return MARK_KILL;
    case EVENT_PLAYER_HIT: return MARK_SETBACK;
    case EVENT_SET_OFF: return ((const Event *)event)->count == 1 ? MARK_TRIUMPH : MARK_NONE;
    case EVENT_GATE_OPENED:
    case EVENT_PART_DESTROYED: return MARK_TRIUMPH;
    case EVENT_BOSS_ARRIVED: return MARK_DEFEAT;
    default: return MARK_NONE;
    }
}

static const Field NOTES[] = {FIELD_NESTED(Notes, sitters, SITTER_FIELDS)};
static const FieldTable NOTES_FIELDS = FIELD_TABLE(Notes, NOTES);

#define AT(member) offsetof(Round, member)

const Sim DESERTER_SIM = {
    "deserter",
    RULES_VERSION,
    sizeof(Round),
    .world = {{&RULES_FIELDS, AT(rules), "rules"},
              {&REGION_FIELDS, AT(region), "region"},
              {&LEVEL_FIELDS, AT(level), "level"},
              {&COURSE_FIELDS, AT(course), "course"}},
    .commands = {&COMMANDS_FIELDS, AT(commands)},
    .state = {&STATE_FIELDS, AT(state)},
    .before_offset = AT(before),
    .notes = {&NOTES_FIELDS, AT(notes)},
    .events = {&EVENT_FIELDS, AT(events.items)},
    .event_count_offset = AT(events.count),
    .event_capacity = MAX_EVENTS,
    .restore = restore,
    .find_fault = find_fault,
    .start_bots = start_bots,
    .command = command,
    .play = play,
    .step = step,
    .result = result,
    .describe = describe,
    .mark = mark,
    .net = &DESERTER_NET_SIM,
};
