/* The shell: it owns the level and the state, and carries commands in and events out. */
#include "shell/deserter.h"

#include "shell/internal.h"

#include <inttypes.h>
#include <stdio.h>

static void *create(App *app, Error *error) {
    Deserter *game = ARENA_NEW(&app->arena, Deserter, 1);
    game->app = app;
    game->coach = coach_create(&app->progress);
    game->seed_for_all = app->flags.seed.given || app->flags.play;
    game->seed = game->seed_for_all
                     ? app->seed
                     : (uint64_t)progress_get(&app->progress, "seed", (int64_t)(app->seed % SHORT_SEEDS));
    if (!atlas_open(&game->atlas, &app->arena, &app->data, error)) return NULL;
    if (app->library && !(game->view = view_create(app->library, &app->data, app->seed, error))) return NULL;
    if (app->audio && !(game->sounds = sounds_create(&app->arena, app->audio, error))) return NULL;
    return game;
}

static void input(void *self, const InputEvent *event) {
    Deserter *game = self;
    steering_input(&game->look, game->app, &game->state, &game->level, event);
    if (game->look.debug) app_unrank(game->app, "debug camera");
    if (controls_triggers(&game->app->controls, event, ACTION_RETRY)) rounds_retry(game->app);
}

static MouseMode mouse_mode(const void *self) {
    const Look *look = &((const Deserter *)self)->look;
    return look->debug             ? MOUSE_CAPTURED
           : look->by_bot          ? MOUSE_FREE
           : look->mode == AIM_FPS ? MOUSE_CAPTURED
                                   : MOUSE_CONFINED;
}

static RoundResult tick(void *self) {
    static const RoundResult RESULTS[] = {
        [OUTCOME_RUNNING] = RESULT_RUNNING, [OUTCOME_WON] = RESULT_WON, [OUTCOME_LOST] = RESULT_LOST};
    Deserter *game = self;
    steering_tick(&game->look, game->app, &game->state, &game->level);
    game->command = game->look.by_bot ? autopilot_command(&game->pilot, &game->state, &game->level)
                                      : steering_command(&game->look, game->app, &game->state, &game->level);
    game->before = game->state;
    state_step(&game->state, &game->level, &game->command, &game->events);
    steering_rumble(game->app, &game->events);
    show_tick(game);
    rounds_follow(game);
    return RESULTS[game->state.outcome];
}

static uint64_t hash(const void *self) {
    return fields_hash(&STATE_FIELDS, &((const Deserter *)self)->state);
}

static void report_standing(const Deserter *game, Report *out) {
    const LevelDesc *desc = &game->level.desc;
    const char *unranked = app_unranked(game->app);
    char seed[24], upgrades[256] = "";
    snprintf(seed, sizeof seed, "%" PRIu64, desc->seed);
    for (int i = 0, used = 0; i < upgrades_count(&desc->upgrades); i++)
        used += snprintf(upgrades + used, sizeof upgrades - (size_t)used, "%s%s", i > 0 ? " " : "",
                         UPGRADE_NAMES[desc->upgrades.picks[i]]);
    report_text(out, "route_seed", seed);
    report_text(out, "upgrades", upgrades);
    report_text(out, "medal", MEDAL_NAMES[state_medal(&game->state, &game->level)]);
    report_int(out, "best", (int)game->best.value);
    report_int(out, "lead",
               game->best.value > 0 ? trail_lead(&game->trail, game->state.score, &game->best) : 0);
    report_text(out, "unranked", unranked ? unranked : "");
    report_text(out, "advice", game->coach.advice.text);
}

static void report(const void *self, Report *out) {
    const Deserter *game = self;
    const Level *level = &game->level;
    const State *state = &game->state;
    Vec3 eye = state_eye(state, level);
    report_int(out, "level", level->desc.number);
    report_int(out, "quota", level->quota);
    report_int(out, "kills", state->kills);
    report_float(out, "time_limit", level->time_limit_seconds);
    report_float(out, "time_left", state_seconds_left(state, level));
    report_float(out, "speed", level->speed_mps);
    report_int(out, "score", state->score);
    report_int(out, "shots", state->shots_fired);
    report_int(out, "shots_stopped_by_ground", state->shots_stopped_by_ground);
    report_vec3(out, "position", eye);
    report_float(out, "ground_height", region_ground(level->region, v3_plan(eye)).y);
    report_vec3(out, "aim", direction_from_angles(state->aim_yaw, state->aim_pitch));
    report_standing(game, out);
    report_bool(out, "debug", game->look.debug && !game->watching);
    if (game->look.debug && !game->watching) report_vec3(out, "debug_position", game->look.free.position);
}

const Game DESERTER = {
    .name = "deserter",
    .title = "Deserter",
    .about = "A desert shooter on rails: destroy the quota of enemies before the clock runs out.",
    .theme = {"Play",
              {{1, 0.96f, 0.87f, 1}},
              {{0.80f, 0.78f, 0.73f, 1}},
              {{1, 0.70f, 0.22f, 1}},
              {{0.05f, 0.07f, 0.10f, 0.86f}},
              {{0.33f, 0.93f, 0.88f, 1}},
              TRIM_MACHINED},
    .settings = DESERTER_SETTINGS,
    .setting_count = COUNT_OF(DESERTER_SETTINGS),
    .actions = DESERTER_ACTIONS,
    .action_count = COUNT_OF(DESERTER_ACTIONS),
    .opening_seconds = WORMHOLE_SECONDS,
    .constrain_settings = options_constrain,
    .replays = &DESERTER_REPLAYS,
    .benchmark = {{"level=3", "vehicle=ground", "difficulty=normal", "autopilot_skill=normal"},
                  .from_second = 30},
    .create = create,
    .begin_round = rounds_begin,
    .list_menu = menus_list,
    .input = input,
    .mouse_mode = mouse_mode,
    .tick = tick,
    .hash = hash,
    .report = report,
    .draw_world = show_world,
    .draw_overlay = show_overlay,
};
