/* Joins the rules, the bots, the player and the view. */
#include "shell/flagcap.h"

#include "base/text.h"
#include "bot/table.h"
#include "shell/follow.h"
#include "shell/pilot.h"
#include "view/art.h"
#include "view/sounds.h"

#include <string.h>

static const float PLAY_DISTANCE_M = 37, DEMO_DISTANCE_M = 29;
/* The camera leans this far towards a cursor at the picture's edge. */
static const Vec2 CURSOR_LEAN_M = {{2, 3}};
/* Behind the title, the action keeps to the right of the menu, and the opening run is left out. */
static const Vec2 DEMO_LEAN_M = {{-5, 0}};
enum { DEMO_HEAD_START_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Arena arena;
    App *app;
    Rules rules;
    Lighting lighting;
    Level level;
    char map[SETTING_TEXT_SIZE]; /* the settings that the level was built for */
    Quality detail;
    View *view;     /* NULL if nothing is drawn */
    Sounds *sounds; /* NULL if nothing is heard */

    bool demo;
    int matches_played, demos_played;
    Table table;
    Match before;
    Follow follow, follow_before;
    bool camera_cut;
    Pilot pilot;
} Flagcap;

static void destroy(void *self) {
    Flagcap *game = self;
    view_destroy(game->view);
    Arena arena = game->arena;
    arena_release(&arena);
}

static void *create(App *app, Error *error) {
    Arena arena = {0};
    Flagcap *game = ARENA_NEW(&arena, Flagcap, 1);
    game->arena = arena;
    game->app = app;
    bool ok =
        load_rules(&app->data, &game->rules, error) && lighting_load(&app->data, &game->lighting, error);
    if (ok && app->library) {
        game->view = view_create(app->library, &app->data, &game->rules, &game->lighting, error);
        ok = game->view != NULL;
    }
    if (ok && app->audio) {
        game->sounds = sounds_create(&app->arena, app->audio, &game->level, &game->rules, error);
        ok = game->sounds != NULL;
    }
    if (ok) return game;
    destroy(game);
    return NULL;
}

static bool by_hand(const Flagcap *game) { return !game->demo && !game->app->flags.autopilot; }

static Follow wanted_follow(const Flagcap *game) {
    Vec2 cursor = game->app->controls.cursor, lean = game->demo ? DEMO_LEAN_M : v2(0, 0);
    if (by_hand(game))
        lean = v2((2 * saturate(cursor.x) - 1) * CURSOR_LEAN_M.x,
                  (2 * saturate(cursor.y) - 1) * CURSOR_LEAN_M.y);
    return follow_at(&game->level, game->table.match.actors[PLAYER].position, lean,
                     game->demo ? DEMO_DISTANCE_M : PLAY_DISTANCE_M);
}

static bool load_map(Flagcap *game, Error *error) {
    const App *app = game->app;
    const char *map = settings_text(&app->settings, SETTING_MAP);
    Quality detail = (Quality)settings_choice(&app->settings, SETTING_DETAIL);
    if (game->level.columns > 0 && strcmp(map, game->map) == 0 && detail == game->detail) return true;
    text_copy(game->map, sizeof game->map, map);
    game->detail = detail;
    return load_level(&app->data, map, game->lighting.light_direction, &game->level, error) &&
           (!game->view || view_set_level(game->view, &game->level, detail, error));
}

static bool begin_round(void *self, RoundKind kind, Error *error) {
    Flagcap *game = self;
    const Settings *settings = &game->app->settings;
    if (!load_map(game, error)) return false;
    game->demo = kind == ROUND_DEMO;
    /* The first match has the run's seed, however long the title was up. */
    uint64_t seed = game->demo ? ~game->app->seed + (uint64_t)game->demos_played++
                               : game->app->seed + (uint64_t)game->matches_played++;
    table_start(&game->table,
                &(TableDesc){&game->level, &game->rules, (int)settings_number(settings, SETTING_TEAM_SIZE),
                             seed, (Skill)settings_choice(settings, SETTING_AUTOPILOT_SKILL),
                             (Skill)settings_choice(settings, SETTING_ALLY_SKILL),
                             (Skill)settings_choice(settings, SETTING_ENEMY_SKILL)});
    for (int tick = 0; tick < DEMO_HEAD_START_TICKS && game->demo; tick++) table_step(&game->table);
    game->before = game->table.match;
    game->follow = game->follow_before = wanted_follow(game);
    game->camera_cut = false;
    game->pilot = (Pilot){0};
    if (game->view) view_begin_match(game->view, seed);
    return true;
}

static Moment current_moment(const Flagcap *game) {
    App *app = game->app;
    Scheme scheme = options_bind(&app->controls, &app->settings);
    Moment moment = {.before = &game->before,
                     .after = &game->table.match,
                     .camera_before = follow_camera(game->follow_before),
                     .camera_after = follow_camera(game->follow),
                     .camera_cut = game->camera_cut,
                     .by_hand = by_hand(game),
                     .cursor = app->controls.cursor,
                     .walking = game->pilot.walker.walking,
                     .goal = game->pilot.walker.goal,
                     .ordered = game->pilot.ordered,
                     .scoreboard_wanted = controls_held(&app->controls, ACTION_SCOREBOARD),
                     .starts_by_itself = app->flags.play || app->flags.autopilot,
                     .prompts = options_prompts(&app->controls, scheme),
                     .shake = settings_number(&app->settings, SETTING_SHAKE),
                     .detail = (Quality)settings_choice(&app->settings, SETTING_DETAIL)};
    for (int i = 0; i < moment.after->actor_count; i++)
        moment.tasks[i] = INTENT_PHRASES[moment.after->actors[i].plan.intent];
    return moment;
}

static void obey_player(Flagcap *game) {
    App *app = game->app;
    Scheme scheme = options_bind(&app->controls, &app->settings);
    Camera camera = follow_camera(game->follow);
    Vec3 sight = camera_ray(&camera, app_aspect(app), app->controls.cursor);
    table_command(&game->table, PLAYER,
                  pilot_command(&game->pilot, &app->controls, scheme, &game->level,
                                &game->table.match.actors[PLAYER], camera.position, sight));
}

static RoundResult tick(void *self) {
    Flagcap *game = self;
    const Match *match = &game->table.match;
    if (by_hand(game)) obey_player(game);
    game->before = *match;
    table_step(&game->table);

    game->follow_before = game->follow;
    game->camera_cut = actor_alive(&match->actors[PLAYER]) && !actor_alive(&game->before.actors[PLAYER]);
    if (game->camera_cut)
        game->follow = wanted_follow(game);
    else
        follow_step(&game->follow, wanted_follow(game));
    if (game->view) {
        Moment moment = current_moment(game);
        view_observe(game->view, &moment, &game->table.events);
        sounds_observe(game->sounds, &moment, &game->table.events);
    }
    if (match->phase != PHASE_OVER) return RESULT_RUNNING;
    return match->winner == actor_team(PLAYER) ? RESULT_WON : RESULT_LOST;
}

static MouseMode mouse_mode(const void *self) {
    const Flagcap *game = self;
    /* The HUD draws the cursor, so without it the desktop must. */
    return by_hand(game) && settings_on(&game->app->settings, SETTING_HUD) ? MOUSE_CONFINED : MOUSE_FREE;
}

static uint64_t hash(const void *self) { return table_report(&((const Flagcap *)self)->table).hash; }

static void report_casts(Report *out, const int *casts) {
    static const char *const KEYS[SPELL_COUNT] = {"q", "w", "e", "r"};
    for (int spell = 0; spell < SPELL_COUNT; spell++) report_int(out, KEYS[spell], casts[spell]);
}

static void report(const void *self, Report *out) {
    TableReport figures = table_report(&((const Flagcap *)self)->table);
    report_ints(out, "captures", figures.captures, TEAM_COUNT);
    report_ints(out, "kills", figures.kills, TEAM_COUNT);
    report_ints(out, "returns", figures.returns, TEAM_COUNT);
    report_casts(report_object(out, "casts"), figures.casts);
    report_casts(report_object(out, "player_casts"), figures.player_casts);
    report_vec3(out, "position", figures.position);
    report_float(out, "longest_stall_seconds", figures.longest_stall_seconds);
}

static void draw_world(void *self, const FrameTime *time, Scene *scene) {
    Flagcap *game = self;
    Moment moment = current_moment(game);
    view_draw_world(game->view, &moment, time, scene);
}

static void draw_overlay(void *self, const FrameTime *time, Canvas *canvas) {
    Flagcap *game = self;
    Moment moment = current_moment(game);
    view_draw_overlay(game->view, &moment, time, canvas);
}

Game flagcap_game(void) {
    static const int TITLE_SETTINGS[] = {SETTING_MAP, SETTING_TEAM_SIZE, SETTING_ALLY_SKILL,
                                         SETTING_ENEMY_SKILL, SETTING_CONTROLS};
    static const int PAUSE_SETTINGS[] = {SETTING_CONTROLS, SETTING_HUD_SCALE};
    return (Game){.name = "flagcap",
                  .title = "Flagcap",
                  .about = "Capture the flag between two teams of mages.",
                  .theme = FLAGCAP_THEME,
                  .settings = GAME_SETTINGS,
                  .setting_count = GAME_SETTING_COUNT,
                  .actions = MOUSE_ACTIONS,
                  .action_count = MOUSE_ACTION_COUNT,
                  .title_settings = TITLE_SETTINGS,
                  .title_setting_count = COUNT_OF(TITLE_SETTINGS),
                  .pause_settings = PAUSE_SETTINGS,
                  .pause_setting_count = COUNT_OF(PAUSE_SETTINGS),
                  .result_menu_at_foot = true,
                  .f4_steps_all_modes = true,
                  .prints_frame_time = true,
                  .create = create,
                  .destroy = destroy,
                  .begin_round = begin_round,
                  .mouse_mode = mouse_mode,
                  .tick = tick,
                  .hash = hash,
                  .report = report,
                  .draw_world = draw_world,
                  .draw_overlay = draw_overlay};
}
