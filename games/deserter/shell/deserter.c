/* The shell: it owns the level and the state, and carries commands in and events out. */
#include "shell/deserter.h"

#include "shell/internal.h"

enum { DEMO_LEVELS = 4 };

static void *create(App *app, Error *error) {
    Deserter *game = ARENA_NEW(&app->arena, Deserter, 1);
    game->app = app;
    if (!atlas_open(&game->atlas, &app->arena, &app->data, error)) return NULL;
    if (app->library && !(game->view = view_create(app->library, &app->data, app->seed, error))) return NULL;
    if (app->audio && !(game->sounds = sounds_create(&app->arena, app->audio, error))) return NULL;
    return game;
}

static int level_number(const Deserter *game, RoundKind kind) {
    int current = game->level.desc.number;
    switch (kind) {
    case ROUND_DEMO: return game->state.outcome == OUTCOME_RUNNING ? 1 : current % DEMO_LEVELS + 1;
    case ROUND_AGAIN: return current;
    case ROUND_NEXT: return min_i(current + 1, LAST_LEVEL);
    default: return (int)settings_number(&game->app->settings, SETTING_LEVEL);
    }
}

static bool begin_round(void *self, RoundKind kind, Error *error) {
    Deserter *game = self;
    const App *app = game->app;
    const Settings *settings = &app->settings;
    int number = level_number(game, kind);
    /* The campaign has its own seed, so that scores compare. */
    bool asked_for = settings->values[SETTING_RANDOM_PATH][LAYER_FORCED][0] == '\0';
    bool random_path = settings_on(settings, SETTING_RANDOM_PATH);
    const LevelDesc desc = {
        .number = number,
        .vehicle = (Vehicle)settings_choice(settings, SETTING_VEHICLE),
        .random_path = random_path,
        .endless_bullet_time = settings_choice(settings, SETTING_BULLET_TIME) == 1,
        .seed = app->flags.seed.given || (random_path && asked_for) ? app->seed : game->atlas.campaign->seed,
        .difficulty = (Difficulty)settings_choice(settings, SETTING_DIFFICULTY),
        .upgrades = upgrades_standard(number),
    };
    if (!atlas_level(&game->atlas, &desc, &game->level, error)) return false;
    game->watching = false;
    state_begin(&game->state, &game->level);
    game->before = game->state;
    game->look = steering_begin(&game->level, kind == ROUND_DEMO || app->flags.autopilot);
    game->pilot = autopilot_create((Skill)settings_choice(settings, SETTING_AUTOPILOT_SKILL), app->seed);
    return show_begin(game, error);
}

static void input(void *self, const InputEvent *event) {
    Deserter *game = self;
    steering_input(&game->look, game->app, &game->state, &game->level, event);
    if (game->look.debug) app_unrank(game->app, "debug camera");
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
    return RESULTS[game->state.outcome];
}

static uint64_t hash(const void *self) {
    return fields_hash(&STATE_FIELDS, &((const Deserter *)self)->state);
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
    report_bool(out, "debug", game->look.debug && !game->watching);
    if (game->look.debug && !game->watching) report_vec3(out, "debug_position", game->look.free.position);
}

static void list_menu(App *app, ScreenId screen) {
    if (screen == SCREEN_MENU) {
        pages_add_round(app, "Play", ROUND_FIRST);
        pages_add_setting(app, SETTING_VEHICLE);
        pages_add_setting(app, SETTING_RANDOM_PATH);
        pages_add_setting(app, SETTING_AIM);
    } else if (screen == SCREEN_RESULT) {
        if (app->result == RESULT_WON) pages_add_round(app, "Next level", ROUND_NEXT);
        pages_add_round(app, app->result == RESULT_WON ? "Play again" : "Try again", ROUND_AGAIN);
    }
}

const Game DESERTER = {
    .name = "deserter",
    .title = "Deserter",
    .about = "A desert shooter on rails: destroy the quota of crawlers before the clock runs out.",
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
    .begin_round = begin_round,
    .list_menu = list_menu,
    .input = input,
    .mouse_mode = mouse_mode,
    .tick = tick,
    .hash = hash,
    .report = report,
    .draw_world = show_world,
    .draw_overlay = show_overlay,
};
