#include "app/online_screens.h"

#include "base/ticks.h"
#include "menus/chat.h"
#include "menus/link_signs.h"
#include "menus/lobby_page.h"
#include "menus/online_pages.h"
#include "menus/replay_bar.h"

/* Signs stand under the HUD's score, or at the top edge over a page. */
static const float SIGN_TOP = 98, SIGN_ROW = 36, PAGE_SIGN_TOP = 18;

static const Request NOTHING = {REQUEST_NONE};

static bool is_onlooker(const App *app) { return app->audience.viewers[0].role == VIEWER_ONLOOKER; }

/* An onlooker has the first of a replay's choices, with its keys. */
static int follow_action(const App *app) {
    const ReplayControls controls = {.viewer = &app->audience.viewers[0],
                                     .first_action = app->bindings.game_action_count};
    return replay_action(&controls, CONTROL_CHOICE, 1);
}

static Request page_input(App *app, const InputEvent *event) { return pages_input(&app->pages, event); }

static Request playing_input(App *app, const InputEvent *event) {
    const Controls *controls = &app->seat.controls;
    OnlineMenus *menus = &app->pages.online;
    if (chat_input(&app->pages, event)) {
        if (!menus->chatting || event->kind != INPUT_PRESS || !key_on_gamepad(event->key)) return NOTHING;
        screens_show(app, SCREEN_PAUSED); /* a gamepad needs the keys on the screen */
        chat_open_page(&app->pages, menus->to_all);
    } else if (controls_triggers(controls, event, ACTION_PAUSE) ||
               (event->kind == INPUT_PRESS && event->key == KEY_ESCAPE)) {
        screens_show(app, SCREEN_PAUSED);
    } else if (!is_onlooker(app)) {
        audience_input(&app->audience, event);
    } else if (follow_action(app) >= 0 && (controls_triggers(controls, event, follow_action(app)) ||
                                           (event->kind == INPUT_PRESS && event->key == KEY_MOUSE_LEFT))) {
        app->game->presenter->choices[0].step(app->audience.viewers[0].presenter);
    }
    return NOTHING;
}

static Request result_input(App *app, const InputEvent *event) {
    const bool on_keyboard =
        event->kind == INPUT_TEXT || (event->key != KEY_NONE && event->key < KEY_MOUSE_LEFT);
    return on_keyboard && app->pages.depth == 1 && chat_input(&app->pages, event) ? NOTHING
                                                                                  : page_input(app, event);
}

/* A match keeps its own time, and takes its ticks once a frame. */
static Request no_step(App *app) {
    (void)app;
    return NOTHING;
}

static Request lobby_step(App *app) { return app->online.in_match ? NOTHING : screens_step_demo(app); }

const Screen ONLINE_SCREENS[] = {
    [SCREEN_MENU] = {.input = page_input, lobby_step, &LOBBY_PAGE},
    [SCREEN_PLAYING] = {.input = playing_input, no_step},
    [SCREEN_PAUSED] = {.input = page_input, no_step, &MATCH_MENU_PAGE},
    [SCREEN_RESULT] = {.input = result_input, no_step, &ONLINE_RESULT_PAGE},
};
const Screen ENDED_SCREENS[] = {[SCREEN_MENU] = {.input = page_input, lobby_step, &ENDED_PAGE}};

static void draw_link_sign(const App *app, const FrameTime *time, Canvas *canvas, float y) {
    /* The host's own seat has no link, however slow their frames are. */
    if (!app->online.host) link_sign_draw(app->online.client, canvas, y, time->clock_seconds);
}

static void draw_start(const App *app, const FrameTime *time, Canvas *canvas) {
    const int steps = app->session->countdown_steps;
    if (steps > 0)
        countdown_draw(canvas, steps, TICKS_PER_SECOND, "Get ready");
    else if (!client_round_has_started(app->online.client) && !session_has_ended(app->session))
        waiting_sign_draw(canvas, time->clock_seconds);
    else
        return;
    keys_sign_draw(canvas, &app->seat.controls, &app->pages.online);
}

void online_draw_under_pages(App *app, const FrameTime *time, Canvas *canvas) {
    const OnlineMenus *menus = &app->pages.online;
    const Presenter *presenter = app->audience.viewers[0].presenter;
    if (app->online.ended || app->screen == SCREEN_MENU || app->pages.depth > 1) return;
    const bool playing = app->screen == SCREEN_PLAYING, with_hud = settings_on(&app->settings, SETTING_HUD);
    if (playing) draw_start(app, time, canvas);

    Canvas hud = canvas_scaled(
        canvas, app->screen == SCREEN_RESULT ? 1 : settings_number(&app->settings, SETTING_HUD_SCALE));
    if (with_hud || menus->chatting || !playing)
        chat_draw_over(menus, &hud,
                       menus->look->chat_place(presenter, app->screen, v2(hud.width, hud.height)));
    if (playing && with_hud && is_onlooker(app) && follow_action(app) >= 0)
        watching_sign_draw(&hud, SIGN_TOP, app->game->presenter->choices[0].value(presenter),
                           controls_key(&app->seat.controls, follow_action(app)));
    if (playing) draw_link_sign(app, time, &hud, SIGN_TOP + (is_onlooker(app) ? SIGN_ROW : 0));
}

void online_draw_over_pages(const App *app, const FrameTime *time, Canvas *canvas) {
    /* The lobby and the result show pings anyway. */
    const bool matters = app->screen == SCREEN_PAUSED || client_state(app->online.client) == CLIENT_REJOINING;
    if (matters && app->screen != SCREEN_PLAYING) draw_link_sign(app, time, canvas, PAGE_SIGN_TOP);
}
