/* The way through a game: title, opening, briefing, play, pause and result. */
#include "app/internal.h"
#include "base/ticks.h"

/* With --play, a round's opening and briefing take this long together. */
enum { LEAD_IN_STEPS = 5 * TICKS_PER_SECOND };
/* A player who was clicking to fire must not click the result away unread. */
enum { RESULT_CLICK_DELAY_STEPS = 45 };

typedef struct {
    const char *name;
    void (*input)(App *app, const InputEvent *event);
    void (*step)(App *app);
} Screen;

void screens_show(App *app, ScreenId screen) {
    app->screen = screen == SCREEN_PLAYING && app->unfocused ? SCREEN_PAUSED : screen;
    app->screen_start_step = app->steps;
    app->on_graphics_page = false;
    app->menu.selected = 0;
    controls_end_step(&app->controls); /* the press that brought us here is spent */
    menus_build(app);
}

void screens_begin_round(App *app, RoundKind kind) {
    if (!app->game->begin_round(app->self, kind, &app->error)) {
        app_fail(app);
        return;
    }
    app->ticks = 0;
    app->ticked = false;
    app->result = RESULT_RUNNING;
    app->round_start_step = app->steps;
    /* From the title menu there is no opening, since it has just played behind the menu. */
    bool opens =
        app->game->opening_seconds > 0 && (kind == ROUND_NEXT || (kind == ROUND_FIRST && app->steps == 0));
    if (kind != ROUND_DEMO)
        screens_show(app, opens ? SCREEN_OPENING : SCREEN_BRIEFING);
    else if (app->screen != SCREEN_MENU)
        screens_show(app, SCREEN_MENU);
}

static bool moves_on(const InputEvent *event) {
    return event->kind == INPUT_PRESS && (event->key == KEY_RETURN || event->key == KEY_KEYPAD_ENTER ||
                                          event->key == KEY_SPACE || event->key == KEY_MOUSE_LEFT);
}

static void menu_step(App *app) {
    if (!app->display) return; /* nobody would see the demo */
    app->ticked = true;
    if (app->game->tick(app->self) != RESULT_RUNNING) screens_begin_round(app, ROUND_DEMO);
}

static void opening_input(App *app, const InputEvent *event) {
    if (event->kind == INPUT_PRESS) screens_show(app, SCREEN_BRIEFING);
}

static void opening_step(App *app) {
    if (app->steps - app->screen_start_step >= ticks_from_seconds(app->game->opening_seconds))
        screens_show(app, SCREEN_BRIEFING);
}

static void briefing_input(App *app, const InputEvent *event) {
    /* Scripts count on the first round of --play starting at exactly second 5. */
    if (app->flags.play && app->round_start_step == 0) return;
    if (moves_on(event)) screens_show(app, SCREEN_PLAYING);
    if (event->kind == INPUT_PRESS && event->key == KEY_ESCAPE) screens_begin_round(app, ROUND_DEMO);
}

static void briefing_step(App *app) {
    if ((app->flags.play || app->flags.autopilot) && app->steps - app->round_start_step >= LEAD_IN_STEPS)
        screens_show(app, SCREEN_PLAYING);
}

static void playing_input(App *app, const InputEvent *event) {
    if (event->kind == INPUT_FOCUS_LOST || controls_triggers(&app->controls, event, ACTION_PAUSE))
        screens_show(app, SCREEN_PAUSED);
    else if (app->game->input)
        app->game->input(app->self, event);
}

static void playing_step(App *app) {
    app->result = app->game->tick(app->self);
    app->ticks++;
    app->ticked = true;
    if (app->result != RESULT_RUNNING) screens_show(app, SCREEN_RESULT);
}

static void paused_input(App *app, const InputEvent *event) {
    if (controls_triggers(&app->controls, event, ACTION_PAUSE) &&
        !(app->on_graphics_page && event->key == KEY_ESCAPE))
        screens_show(app, SCREEN_PLAYING);
    else
        menus_input(app, event);
}

static void result_input(App *app, const InputEvent *event) {
    if (event->key != KEY_MOUSE_LEFT || app->steps - app->screen_start_step >= RESULT_CLICK_DELAY_STEPS)
        menus_input(app, event);
}

static const Screen SCREENS[] = {
    [SCREEN_MENU] = {"menu", menus_input, menu_step},
    [SCREEN_OPENING] = {"briefing", opening_input, opening_step},
    [SCREEN_BRIEFING] = {"briefing", briefing_input, briefing_step},
    [SCREEN_PLAYING] = {"playing", playing_input, playing_step},
    [SCREEN_PAUSED] = {"paused", paused_input, NULL},
    [SCREEN_RESULT] = {"result", result_input, NULL},
};

void screens_input(App *app, const InputEvent *event) {
    controls_input(&app->controls, event);
    if (event->kind == INPUT_QUIT) app->quitting = true;
    if (event->kind == INPUT_FOCUS_LOST) app->unfocused = true;
    if (event->kind == INPUT_FOCUS_GAINED || event->kind == INPUT_PRESS) app->unfocused = false;
    if (!function_keys_input(&app->function_keys, event, &app->controls, &app->settings, app->display))
        SCREENS[app->screen].input(app, event);
}

void screens_step(App *app) {
    app->steps++;
    app->ticked = false;
    if (SCREENS[app->screen].step) SCREENS[app->screen].step(app);
    controls_end_step(&app->controls);
}

const char *screens_name(const App *app) { return SCREENS[app->screen].name; }
