/* From the table to the camera, the view and the sounds. */
#include "shell/internal.h"

static const float PLAY_DISTANCE_M = 37, DEMO_DISTANCE_M = 29;
/* The camera leans this far towards a cursor at the picture's edge. */
static const Vec2 CURSOR_LEAN_M = {{2, 3}};
/* Behind the title, the action keeps to the right of the menu. */
static const Vec2 DEMO_LEAN_M = {{-5, 0}};

enum { DEMO_SHOT_TICKS = 3 * TICKS_PER_SECOND };
static const float LONGEST_PAN_M = 8;
/* The tutorial's card covers the top of the picture. */
static const float LESSON_LEAN_M = -1.3f;

static Follow wanted_follow(const Flagcap *game) {
    Vec2 cursor = game->app->controls.cursor, lean = game->demo ? DEMO_LEAN_M : v2(0, 0);
    if (by_hand(game))
        lean = v2((2 * saturate(cursor.x) - 1) * CURSOR_LEAN_M.x,
                  (2 * saturate(cursor.y) - 1) * CURSOR_LEAN_M.y);
    if (match_is_practice(&game->table.match)) lean.y += LESSON_LEAN_M;
    return follow_at(&game->level, game->table.match.actors[game->viewer].position, lean,
                     game->demo ? DEMO_DISTANCE_M : PLAY_DISTANCE_M);
}

static Moment moment_of(const Flagcap *game) {
    App *app = game->app;
    Moment moment = {.before = &game->before,
                     .after = &game->table.match,
                     .camera_before = follow_camera(game->follow_before),
                     .camera_after = follow_camera(game->follow),
                     .camera_cut = game->camera_cut,
                     .viewer = game->viewer,
                     .all_seen = game->all_seen || game->demo,
                     .watching = game->watching,
                     .mind_shown = game->mind_shown,
                     .by_hand = by_hand(game),
                     .cursor = app->controls.cursor,
                     .walking = game->pilot.walker.walking,
                     .goal = game->pilot.walker.goal,
                     .ordered = game->pilot.ordered,
                     .scoreboard_wanted = controls_held(&app->controls, ACTION_SCOREBOARD),
                     .starts_by_itself = app->flags.play || app->flags.autopilot,
                     .prompts = options_prompts(&app->controls),
                     .lesson = tutorial_card(&game->tutor, &game->table),
                     .ladder = game->mode == MODE_CUP ? &game->ladder : NULL,
                     .verdict = game->verdict[0] ? game->verdict : NULL,
                     .flashes = settings_number(&app->settings, SETTING_FLASHES),
                     .shake = settings_number(&app->settings, SETTING_SHAKE),
                     .detail = (Quality)settings_choice(&app->settings, SETTING_DETAIL)};
    return moment;
}

static int interest(const Match *match, int actor) {
    const float fight_m = 11;
    int sum = 1 + 3 * match_carrying(match, actor) + (match->actors[actor].calm_ticks < TICKS_PER_SECOND);
    for (int foe = other_team(actor_team(actor)); foe < match->actor_count; foe += TEAM_COUNT)
        sum += 2 * (actor_alive(&match->actors[foe]) &&
                    v3_distance(match->actors[foe].position, match->actors[actor].position) < fight_m);
    return actor_alive(&match->actors[actor]) ? sum : 0;
}

/* Behind the title, the camera goes to where there is clearly more to see. */
static void follow_the_action(Flagcap *game) {
    const Match *match = &game->table.match;
    int best = game->viewer;
    for (int i = 0; i < match->actor_count; i++)
        if (interest(match, i) > interest(match, best)) best = i;
    if (interest(match, best) > interest(match, game->viewer) + 1) game->viewer = best;
}

bool show_level(Flagcap *game, Error *error) {
    Quality detail = (Quality)settings_choice(&game->app->settings, SETTING_DETAIL);
    if (!game->view || (game->level_shown && detail == game->detail)) return true;
    game->detail = detail;
    return game->level_shown = view_set_level(game->view, &game->level, detail, error);
}

void show_begin(Flagcap *game, uint64_t seed) {
    if (game->demo) follow_the_action(game);
    game->before = game->table.match;
    game->follow = game->follow_before = wanted_follow(game);
    game->camera_cut = false;
    if (game->view) view_begin_match(game->view, seed);
}

void show_tick(Flagcap *game) {
    int viewer = game->viewer;
    if (game->demo && game->table.match.tick % DEMO_SHOT_TICKS == 0) follow_the_action(game);
    game->follow_before = game->follow;
    game->camera_cut = actor_alive(&game->table.match.actors[game->viewer]) &&
                       !actor_alive(&game->before.actors[game->viewer]);
    game->camera_cut |=
        game->viewer != viewer && v3_distance(wanted_follow(game).focus, game->follow.focus) > LONGEST_PAN_M;
    if (game->camera_cut)
        game->follow = wanted_follow(game);
    else
        follow_step(&game->follow, wanted_follow(game));
    if (!game->view) return;
    Moment moment = moment_of(game);
    view_observe(game->view, &moment, &game->table.events);
    sounds_observe(game->sounds, &moment, &game->table.events);
}

void show_world(void *self, const FrameTime *time, Scene *scene) {
    Flagcap *game = self;
    Moment moment = moment_of(game);
    view_draw_world(game->view, &moment, time, scene);
}

void show_overlay(void *self, const FrameTime *time, Canvas *canvas) {
    const Flagcap *game = self;
    Moment moment = moment_of(game);
    view_draw_overlay(game->view, &moment, time, canvas);
}
