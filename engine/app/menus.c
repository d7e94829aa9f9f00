/* The pages with which the title, pause and result screens start. */
#include "app/internal.h"

static void begin_round(App *app, int kind) { app_begin_round(app, (RoundKind)kind); }

MenuItem *pages_add_round(App *app, const char *label, RoundKind kind) {
    return pages_add(app, (Entry){label, .id = (int)kind, .choose = begin_round});
}

static void resume(App *app, int id) {
    (void)id;
    screens_show(app, SCREEN_PLAYING);
}

static void quit(App *app, int id) {
    (void)id;
    app->quitting = true;
}

static void show_help(App *app, int id) {
    (void)id;
    app->function_keys.help_shown = true;
}

static void list_title(App *app) {
    app->game->list_menu(app, SCREEN_MENU);
    replay_pages_add_list(app);
    pages_add(app, (Entry){"Settings", .opens = &SETTINGS_PAGE});
    pages_add(app, (Entry){"Quit", .choose = quit});
    pages_add_shortcut(app, "Controls", KEY_F1, KEY_PAD_BACK, show_help);
}

static void list_pause(App *app) {
    pages_add(app, (Entry){"Resume", .choose = resume});
    if (app->playback) {
        pages_set_heading(app, "Replay paused");
        replay_pages_add_paused(app);
    } else {
        pages_add_round(app, "Start again", ROUND_AGAIN);
        app->game->list_menu(app, SCREEN_PAUSED);
    }
    pages_add(app, (Entry){"Settings", .opens = &SETTINGS_PAGE});
    pages_add_round(app, "Main menu", ROUND_DEMO);
    pages_add(app, (Entry){"Quit", .choose = quit});
    pages_add_shortcut(app, "Controls", KEY_F1, KEY_PAD_BACK, show_help);
}

static bool pause_input(App *app, const InputEvent *event) {
    bool resumes = menu_cancels(event) || (controls_triggers(&app->controls, event, ACTION_PAUSE) &&
                                           !menu_confirms(event) && event->key != KEY_MOUSE_LEFT);
    if (resumes) resume(app, 0);
    return resumes;
}

static void list_result(App *app) {
    app->game->list_menu(app, SCREEN_RESULT);
    replay_pages_add_last(app);
    pages_add_round(app, "Main menu", ROUND_DEMO);
}

static bool result_input(App *app, const InputEvent *event) {
    /* A player who was clicking, or pressing A, in play must not press the result away unread. */
    enum { STRAY_PRESS_STEPS = 45 };
    bool early = app->steps - app->screen_start_step < STRAY_PRESS_STEPS;
    if (early && (event->key == KEY_SPACE || event->key >= KEY_MOUSE_LEFT)) return true;
    if (menu_cancels(event)) app_begin_round(app, ROUND_DEMO);
    return menu_cancels(event);
}

const Page TITLE_PAGE = {NULL, PAGE_COLUMN, list_title};
const Page PAUSE_PAGE = {"Paused", PAGE_COLUMN, list_pause, .input = pause_input};
const Page RESULT_PAGE = {NULL, PAGE_BAR, list_result, .input = result_input};
