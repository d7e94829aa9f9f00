/* The three ways to play: how each seats its match, what its end changes, and what the menus offer. */
#include "shell/internal.h"

static const char *const TUTORIAL_DONE = "tutorial.done", *const MATCHES_PLAYED = "matches.played";

const char *modes_map(Flagcap *game) {
    if (game->mode == MODE_CUP) return cup_next_rival(&game->ladder, &game->app->progress)->map;
    return game->mode == MODE_TUTORIAL ? TUTORIAL_MAP : settings_text(&game->app->settings, SETTING_MAP);
}

void modes_seat(Flagcap *game, uint64_t seed) {
    const Settings *settings = &game->app->settings;
    TableDesc desc = {&game->level,
                      &game->rules,
                      (int)settings_number(settings, SETTING_TEAM_SIZE),
                      seed,
                      (Skill)settings_choice(settings, SETTING_AUTOPILOT_SKILL),
                      (Skill)settings_choice(settings, SETTING_ALLY_SKILL),
                      (Skill)settings_choice(settings, SETTING_ENEMY_SKILL)};
    if (game->mode == MODE_CUP) cup_seat(&game->ladder, &desc);
    if (game->mode == MODE_TUTORIAL)
        tutorial_start(&game->table, &game->level, &game->rules, seed);
    else
        table_start(&game->table, &desc);
    game->tutor = (Tutor){0};
    game->verdict[0] = 0;
}

void modes_finish(Flagcap *game) {
    App *app = game->app;
    const Match *match = &game->table.match;
    if (match_is_practice(match)) {
        if (match->captures[0] > 0) progress_raise(&app->progress, TUTORIAL_DONE, 1, NULL, 0);
        return;
    }
    progress_raise(&app->progress, MATCHES_PLAYED,
                   progress_get(&app->progress, MATCHES_PLAYED, 0) % MOST_COUNTED + 1, NULL, 0);
    if (game->mode != MODE_CUP) return;
    const char *unranked = game->level.sun_moved ? "the sun is moved" : app_unranked(app);
    if (cup_finish_match(&game->ladder, &app->progress, match, !unranked))
        snprintf(game->verdict, sizeof game->verdict, "A new best");
    else if (unranked)
        snprintf(game->verdict, sizeof game->verdict, "No record: %s", unranked);
}

void modes_choose(App *app, int mode) {
    ((Flagcap *)app->self)->mode = (Mode)mode;
    app_begin_round(app, ROUND_CHOSEN);
}

void modes_leave(App *app, int kind) { app_begin_round(app, (RoundKind)kind); }

static void list_title(App *app) {
    const CupRun *run = &((const Flagcap *)app->self)->ladder.run;
    bool is_new =
        !progress_find(&app->progress, TUTORIAL_DONE) && !progress_find(&app->progress, MATCHES_PLAYED);
    Entry tutorial = {"Learn to play",
                      .help = "A minute and a half at the school: every spell, and your first flag.",
                      .id = MODE_TUTORIAL, .choose = modes_choose};
    char place[32] = "";
    if (run->beaten > 0 && run->beaten < CUP_RIVALS)
        snprintf(place, sizeof place, "match %d of %d", run->beaten + 1, CUP_RIVALS);
    if (is_new) pages_add(app, tutorial);
    pages_add(app, (Entry){"Quick match", .help = "One match, with the map and teams that you chose last.",
                           .id = MODE_QUICK, .choose = modes_choose});
    pages_add(app, (Entry){"Maps and teams", .help = "Choose where to play, and against whom.",
                           .choose = map_page_open});
    pages_add(app, (Entry){"The cup", place, "Five rival teams, and a new spell for each that you beat.",
                           .opens = &LADDER_PAGE});
    if (!is_new) pages_add(app, tutorial);
}

static void list_result(App *app) {
    const Flagcap *game = app->self;
    bool won = app->result == RESULT_WON;
    if (match_is_practice(&game->table.match)) {
        pages_add(app, (Entry){"Enter the cup", .opens = &LADDER_PAGE});
        pages_add(app, (Entry){"Quick match", .id = MODE_QUICK, .choose = modes_choose});
    } else if (game->mode != MODE_CUP) {
        pages_add_round(app, won ? "Play again" : "Try again", ROUND_AGAIN);
        pages_add(app, (Entry){"Maps and teams", .choose = map_page_open});
    } else if (game->ladder.run.beaten == CUP_RIVALS) {
        pages_add(app, (Entry){"Lift the cup", .opens = &TROPHY_PAGE});
    } else if (won && game->ladder.run.picking) {
        pages_add(app, (Entry){"Choose your prize", .opens = &PRIZE_PAGE});
    } else {
        pages_add_round(app, won ? "Next match" : "Try again", ROUND_AGAIN);
    }
}

void modes_list_menu(App *app, ScreenId screen) {
    if (screen == SCREEN_MENU) list_title(app);
    if (screen == SCREEN_RESULT) list_result(app);
    if (screen == SCREEN_PAUSED) pages_add_setting(app, SETTING_CONTROLS);
}
