/* What a replay of a level holds, and how one is shown and taken over. */
#include "shell/internal.h"

#include "view/style.h"

#include <stdio.h>

static const char *find_fault(const void *self) {
    return events_are_sound(&((const Deserter *)self)->events) ? NULL : "an event makes no sense";
}

static void simulate(void *self) {
    Deserter *game = self;
    state_step(&game->state, &game->level, &game->command, &game->events);
}

static ReplaySubject subject(void *self) {
    Deserter *game = self;
    /* The rules and the region are written only after vacate() has pointed the level at our own copies. */
    return (ReplaySubject){"deserter",
                           RULES_VERSION,
                           .world = {{&RULES_FIELDS, (Rules *)game->level.rules, "rules"},
                                     {&REGION_FIELDS, (Region *)game->level.region, "region"},
                                     {&LEVEL_FIELDS, &game->level, "level"}},
                           .commands = {&COMMAND_FIELDS, &game->command},
                           .state = {&STATE_FIELDS, &game->state},
                           .events = {fields_find(&EVENTS_FIELDS, "items")->table, game->events.items},
                           .event_count = &game->events.count,
                           .event_capacity = MAX_EVENTS,
                           .self = game,
                           .find_fault = find_fault,
                           .simulate = simulate};
}

static void describe(const void *self, ReplayInfo *info) {
    const Deserter *game = self;
    const Level *level = &game->level;
    snprintf(info->title, sizeof info->title, "Level %d, %s, %s", level->desc.number, level->stage.name,
             level->desc.vehicle == VEHICLE_AIR ? "aircraft" : "tank");
    snprintf(info->outcome, sizeof info->outcome, "%s points, %d of %d destroyed",
             words_of_number(game->state.score).text, game->state.kills, level->quota);
}

static MarkKind mark(const void *event) {
    switch (((const Event *)event)->kind) {
    case EVENT_MACHINE_DESTROYED: return MARK_KILL;
    case EVENT_PLAYER_HIT: return MARK_SETBACK;
    case EVENT_PART_DESTROYED: return MARK_TRIUMPH;
    case EVENT_BOSS_ARRIVED: return MARK_DEFEAT;
    default: return MARK_NONE;
    }
}

static void vacate(void *self) {
    Deserter *game = self;
    game->replayed.rules = game->atlas.rules;
    game->level = (Level){.rules = &game->replayed.rules, .region = &game->replayed.region};
}

static bool adopt(void *self, uint64_t seed, Error *error) {
    Deserter *game = self;
    game->watching = true;
    game->replayed.seed = seed;
    game->look = steering_begin(&game->level, true);
    state_begin(&game->state, &game->level);
    game->before = game->state;
    return show_begin(game, error);
}

static void show_afresh(Deserter *game) {
    Error error;
    game->before = game->state;
    ASSERT(show_begin(game, &error)); /* adopt() has loaded all that could fail */
}

static void show(void *self, bool jumped) {
    Deserter *game = self;
    game->before = game->replayed.shown;
    game->replayed.shown = game->state;
    if (jumped)
        show_afresh(game);
    else
        show_tick(game);
}

static void take_over(void *self) {
    Deserter *game = self;
    const App *app = game->app;
    const State *state = &game->state;
    game->watching = false;
    game->look = steering_begin(&game->level, app->flags.autopilot);
    game->look.angles = v2(angle_wrap(state->aim_yaw - route_heading(&game->level.route, state->distance_m)),
                           state->aim_pitch);
    game->pilot = autopilot_create((Skill)settings_choice(&app->settings, SETTING_AUTOPILOT_SKILL),
                                   game->replayed.seed);
    show_afresh(game);
}

static float ground_height(const void *self, Vec2 plan) {
    return region_ground(((const Deserter *)self)->level.region, plan).y;
}

const GameReplays DESERTER_REPLAYS = {
    .subject = subject,
    .describe = describe,
    .mark = mark,
    .vacate = vacate,
    .adopt = adopt,
    .show = show,
    .take_over = take_over,
    .free_camera = DESERT_FREE_CAMERA,
    .ground_height = ground_height,
};
