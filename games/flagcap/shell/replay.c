/* What a replay of a match holds, and how one is shown and taken over. */
#include "load/load.h"
#include "shell/internal.h"
#include "view/art.h"

#include "base/text.h"

#include <stdio.h>

static const Field COMMANDS[] = {
    {"actors", FIELD_STRUCT, .size = MAX_ACTORS * sizeof(Command), .table = &COMMAND_FIELDS}};
static const FieldTable COMMANDS_FIELDS = {COMMANDS, COUNT_OF(COMMANDS), MAX_ACTORS * sizeof(Command)};
static const Field NOTES[] = {FIELD_RANGE(Notes, person, 0, MAX_ACTORS - 1),
                              FIELD_RANGE(Notes, longest_stall_ticks, 0, 1e9)};
static const FieldTable NOTES_FIELDS = FIELD_TABLE(Notes, NOTES);

static const char *find_fault(const void *self) {
    const Flagcap *game = self;
    const Table *table = &game->table;
    if (!match_is_sound(&table->match) || game->notes.person >= table->match.actor_count)
        return "the match contradicts itself";
    return events_are_sound(&table->events) ? NULL : "an event makes no sense";
}

static void simulate(void *self) {
    Flagcap *game = self;
    sim_step(&game->table.match, &game->level, &game->rules, game->table.commands, &game->table.events);
}

static ReplaySubject subject(void *self) {
    Flagcap *game = self;
    Table *table = &game->table;
    return (ReplaySubject){
        "flagcap",
        RULES_VERSION,
        .world = {{&RULES_FIELDS, &game->rules, "rules"}, {&LEVEL_FIELDS, &game->level, "level"}},
        .commands = {&COMMANDS_FIELDS, table->commands},
        .state = {&MATCH_FIELDS, &table->match},
        .notes = {&NOTES_FIELDS, &game->notes},
        .events = {&EVENT_FIELDS, table->events.list},
        .event_count = &table->events.count,
        .event_capacity = MAX_EVENTS,
        .self = game,
        .find_fault = find_fault,
        .simulate = simulate};
}

static void describe(const void *self, ReplayInfo *info) {
    const Flagcap *game = self;
    const Match *match = &game->table.match;
    int us = actor_team(game->notes.person), side = match->actor_count / TEAM_COUNT;
    if (game->mode == MODE_CUP)
        snprintf(info->title, sizeof info->title, "Cup match against %s",
                 game->ladder.cup.rivals[game->ladder.rival].name);
    else if (game->mode == MODE_TUTORIAL)
        snprintf(info->title, sizeof info->title, "Learning to play");
    else
        snprintf(info->title, sizeof info->title, "%s, %d against %d", game->level.name, side, side);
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

/* ---- Watching ---- */

static void vacate(void *self) {
    Flagcap *game = self;
    modes_abandon(game);
    game->world_from_replay = true;
    game->level_shown = false;
    game->map[0] = '\0';
}

bool replay_leave(Flagcap *game, Error *error) {
    if (!game->world_from_replay) return true;
    game->world_from_replay = game->watching = game->all_seen = game->mind_shown = false;
    return load_rules(&game->app->data, &game->rules, error) &&
           lighting_load(&game->app->data, &game->lighting, error);
}

static bool adopt(void *self, uint64_t seed, Error *error) {
    Flagcap *game = self;
    if (game->level.light_direction.y > -0.01f)
        return FAIL(error, "is damaged: its sun is below the horizon");
    level_restore(&game->level);
    game->lighting.light_direction = game->level.light_direction;
    game->demo = game->all_seen = game->mind_shown = false;
    game->watching = true;
    game->followed = NOBODY;
    game->mode = MODE_QUICK;
    game->tutor = (Tutor){0};
    game->verdict[0] = 0;
    game->replay_seed = seed;
    game->pilot = (Pilot){0};
    return show_level(game, error);
}

static void show(void *self, bool jumped) {
    Flagcap *game = self;
    const Match *match = &game->table.match;
    int viewer =
        game->followed != NOBODY && game->followed < match->actor_count ? game->followed : game->notes.person;
    jumped |= viewer != game->viewer || match->actor_count != game->shown.actor_count;
    game->viewer = viewer;
    game->before = game->shown;
    game->shown = *match;
    game->table.longest_stall_ticks = game->notes.longest_stall_ticks;
    if (jumped)
        show_begin(game, game->replay_seed);
    else
        show_tick(game);
}

static void take_over(void *self) {
    Flagcap *game = self;
    table_resume(&game->table, &game->level, &game->rules, &game->table.match);
    game->watching = game->all_seen = game->mind_shown = false;
    game->viewer = match_is_practice(&game->table.match)
                       ? PLAYER
                       : min_i(game->viewer, game->table.match.actor_count - 1);
    show_begin(game, game->replay_seed);
}

static void follow_next(void *self) {
    Flagcap *game = self;
    /* Through one team, and then through the other. */
    int next = game->viewer + TEAM_COUNT;
    game->followed = next < game->table.match.actor_count ? next : other_team(actor_team(game->viewer));
    show(game, true);
}

static const char *followed_name(const void *self) { return ACTOR_NAMES[((const Flagcap *)self)->viewer]; }

static void next_sight(void *self) {
    Flagcap *game = self;
    bool was_mind = game->mind_shown;
    game->mind_shown = game->all_seen && !was_mind;
    game->all_seen = !was_mind;
}

static const char *sight_name(const void *self) {
    const Flagcap *game = self;
    return game->mind_shown ? "mind" : game->all_seen ? "all" : "team";
}

static float ground_height(const void *self, Vec2 plan) {
    const float walls_m = 5;
    return level_height(&((const Flagcap *)self)->level, plan) + walls_m;
}

const GameReplays FLAGCAP_REPLAYS = {
    .subject = subject,
    .describe = describe,
    .mark = mark,
    .vacate = vacate,
    .adopt = adopt,
    .show = show,
    .take_over = take_over,
    .choices = {{"Mage", {"replay_mage", "Follow the next mage", {"V, pad-x"}}, follow_next, followed_name},
                {"View",
                 {"replay_view", "Its team's sight, all, or its mind", {"B, pad-ls"}},
                 next_sight,
                 sight_name}},
    .free_camera = {.speed_mps = 18, .reach_m = 60, .highest_pitch = DEGREES(-28), .near_m = 1, .far_m = 200},
    .ground_height = ground_height,
};
