/* A match, as the engine runs, records and replays it. */
#include "round/practice.h"
#include "round/tutorial.h"

#include <stdio.h>

static const Field COMMANDS[] = {
    {"actors", FIELD_STRUCT, .size = MAX_ACTORS * sizeof(Command), .table = &COMMAND_FIELDS}};
static const FieldTable COMMANDS_FIELDS = {COMMANDS, COUNT_OF(COMMANDS), MAX_ACTORS * sizeof(Command)};
static const Field PRACTICE_LOG[] = {
    FIELD_RANGE(PracticeLog, hero, 0, MAX_HEROES - 1),
    FIELD_RANGE(PracticeLog, proven, 0, BUTTON_SLOT(SLOT_COUNT) - 1),
    FIELD_NAMED(PracticeLog, last_proven, SLOT_NAMES),
    FIELD_RANGE(PracticeLog, proven_tick, 0, MOST_COUNTED),
    FIELD_RANGE(PracticeLog, attacks, 0, MOST_COUNTED),
    FIELD_RANGE(PracticeLog, hits, 0, MOST_COUNTED),
    FIELD_ARRAY_RANGE(PracticeLog, damage, 0, MOST_HEALTH),
    FIELD_ARRAY_RANGE(PracticeLog, first_ticks, 0, MOST_COUNTED),
    FIELD_ARRAY_RANGE(PracticeLog, last_ticks, 0, MOST_COUNTED),
};
static const FieldTable PRACTICE_LOG_FIELDS = FIELD_TABLE(PracticeLog, PRACTICE_LOG);
static const Field NOTES[] = {
    FIELD_RANGE(Notes, person, 0, MAX_ACTORS - 1), FIELD_RANGE(Notes, longest_stall_ticks, 0, 1e9),
    FIELD_NESTED(Notes, practice, PRACTICE_LOG_FIELDS), FIELD_NESTED(Notes, sitters, SITTER_FIELDS)};
static const FieldTable NOTES_FIELDS = FIELD_TABLE(Notes, NOTES);

static bool restore(Round *round, int rules_version, Error *error) {
    round->under_first_rules = rules_version == 1;
    if (round->under_first_rules) first_rules_convert(&round->first_rules, &round->rules);
    if (round->level.light_direction.y > -0.01f)
        return FAIL(error, "is damaged: its sun is below the horizon");
    level_restore(&round->level);
    return true;
}

static const char *find_fault(const Round *round) {
    if (!match_is_sound(&round->match) || round->notes.person >= round->match.actor_count)
        return "the match contradicts itself";
    return events_are_sound(&round->events) ? NULL : "an event makes no sense";
}

/* A bot's skill and its seed are in the match. */
static int start_bots(Round *round, const BotSetup *setup) {
    const PracticeLog log = round->notes.practice;
    round_start_bots(round);
    round->notes.practice = log;
    return round->notes.person =
               match_is_staged(&round->match) ? PLAYER : min_i(setup->player, round->match.actor_count - 1);
}

static void command(Round *round, int player, const void *given) {
    Command obeyed = *(const Command *)given;
    Pick *pick = &round->picks[player];
    if (pick->owed && !obeyed.next_hero) obeyed.next_hero = pick->hero;
    pick->owed = false;
    round_command(round, player, obeyed);
}

static void play(Round *round) {
    if (match_is_tutorial(&round->match)) {
        if (!round->commanded[PLAYER]) round_command(round, PLAYER, tutorial_answer(round));
        tutorial_step(round);
    } else if (round->match.practice) {
        if (!round->commanded[PLAYER]) round_command(round, PLAYER, drill_answer(round));
        practice_step(round);
    } else {
        round_step(round);
    }
}

static bool is_endless(const Round *round) { return round->match.practice; }

static void step(Round *round) {
    sim_step(&round->match, &round->level, &round->rules, round->commands, &round->events);
}

static RoundResult result(const Round *round, int player) {
    if (round->match.phase != PHASE_OVER) return RESULT_RUNNING;
    return round->match.winner == actor_team(player) ? RESULT_WON : RESULT_LOST;
}

static void describe(const Round *round, ReplayInfo *info) {
    const Match *match = &round->match;
    int us = actor_team(round->notes.person), side = match->actor_count / TEAM_COUNT;
    if (round->rival[0])
        snprintf(info->title, sizeof info->title, "%s match against %s", round->on_ladder ? "Ladder" : "Cup",
                 round->rival);
    else if (match_is_tutorial(match))
        snprintf(info->title, sizeof info->title, "Learning to play");
    else if (match->practice)
        snprintf(info->title, sizeof info->title, "Practice");
    else
        snprintf(info->title, sizeof info->title, "%s, %d against %d", round->level.name, side, side);
    if (match->practice)
        snprintf(info->outcome, sizeof info->outcome, "Hits: %d of %d", match->actors[PLAYER].credits.hits,
                 match->actors[PLAYER].credits.attacks);
    else
        snprintf(info->outcome, sizeof info->outcome, "Captures: %d to %d", match->captures[us],
                 match->captures[other_team(us)]);
}

/* The first team's doings stand above the timeline, and the second's below. */
static MarkKind mark(const void *untyped) {
    const Event *event = untyped;
    bool first_team = event->actor != NOBODY && actor_team(event->actor) == actor_team(PLAYER);
    if (event->kind == EVENT_DEATH) return first_team ? MARK_SETBACK : MARK_KILL;
    if (event->kind == EVENT_CAPTURE) return first_team ? MARK_TRIUMPH : MARK_DEFEAT;
    return MARK_NONE;
}

#define AT(member) offsetof(Round, member)

const Sim FLAGCAP_SIM = {
    "flagcap",
    RULES_VERSION,
    sizeof(Round),
    .world = {{&RULES_FIELDS, AT(rules), "rules"},
              {&LEVEL_FIELDS, AT(level), "level"},
              {&FIRST_RULES_FIELDS, AT(first_rules), "rules", .former = true}},
    .commands = {&COMMANDS_FIELDS, AT(commands)},
    .state = {&MATCH_FIELDS, AT(match)},
    .before_offset = AT(before),
    .notes = {&NOTES_FIELDS, AT(notes)},
    .events = {&EVENT_FIELDS, AT(events.list)},
    .event_count_offset = AT(events.count),
    .event_capacity = MAX_EVENTS,
    .restore = restore,
    .find_fault = find_fault,
    .start_bots = start_bots,
    .command = command,
    .play = play,
    .step = step,
    .result = result,
    .is_endless = is_endless,
    .describe = describe,
    .mark = mark,
    .net = &FLAGCAP_NET_SIM,
};
