#include "app/screens.h"

#include "app/sharing.h"
#include "base/ticks.h"
#include "menus/main_pages.h"
#include "menus/replay_bar.h"
#include "menus/unplugged_page.h"

/* With --play, a round's opening and briefing take this long together. */
enum { LEAD_IN_STEPS = 5 * TICKS_PER_SECOND };
/* A passage that nobody is there to answer waits this long. */
enum { UNANSWERED_STEPS = 3 * TICKS_PER_SECOND };

static const Request NOTHING = {REQUEST_NONE}, TITLE = {REQUEST_ROUND, ROUND_DEMO};

static Request go_to(App *app, ScreenId screen) {
    screens_show(app, screen);
    return NOTHING;
}

static Request rest(App *app) {
    session_rest(app->session);
    return NOTHING;
}

static Request menu_screen_input(App *app, const InputEvent *event) {
    return pages_input(&app->pages, event);
}

Request screens_step_demo(App *app) {
    if (!app->display) return rest(app); /* nobody would see the demo */
    audience_step(&app->audience, 1);
    return session_has_ended(app->session) ? TITLE : NOTHING;
}

static Request opening_input(App *app, const InputEvent *event) {
    if (app->passage) return menu_cancels(event) ? go_to(app, SCREEN_PAUSED) : NOTHING;
    return event->kind == INPUT_PRESS && !key_on_wheel(event->key) ? go_to(app, SCREEN_BRIEFING) : NOTHING;
}

static Request opening_step(App *app) {
    bool over = app->loop.steps - app->screen_start_step >= ticks_from_seconds(app->game->opening_seconds);
    return over ? go_to(app, app->passage ? SCREEN_PLAYING : SCREEN_BRIEFING) : rest(app);
}

bool screens_briefing_is_timed(const App *app) { return app->flags.play || app->flags.autopilot; }

/* Scripts count on the first round of --play starting at exactly second 5. */
bool screens_briefing_is_skippable(const App *app) { return !app->flags.play || app->round_start_step > 0; }

static Request briefing_input(App *app, const InputEvent *event) {
    if (!screens_briefing_is_skippable(app)) return NOTHING;
    /* One person must not send everybody home. */
    if (menu_cancels(event) && sharing_is_on(app)) return go_to(app, SCREEN_PAUSED);
    bool clicks = event->kind == INPUT_PRESS && (event->key == KEY_MOUSE_LEFT || event->key == KEY_PAD_START);
    return menu_confirms(event) || clicks ? go_to(app, SCREEN_PLAYING)
           : menu_cancels(event)          ? TITLE
                                          : NOTHING;
}

static Request briefing_step(App *app) {
    bool over = screens_briefing_is_timed(app) && app->loop.steps - app->round_start_step >= LEAD_IN_STEPS;
    return over ? go_to(app, SCREEN_PLAYING) : rest(app);
}

/* Escape pauses whatever is bound, so that no settings can shut the menu away. */
static bool pauses(const App *app, const InputEvent *event) {
    return event->kind == INPUT_FOCUS_LOST || controls_triggers(&app->seat.controls, event, ACTION_PAUSE) ||
           (event->kind == INPUT_PRESS && event->key == KEY_ESCAPE);
}

static Request playing_input(App *app, const InputEvent *event) {
    if (pauses(app, event)) return go_to(app, SCREEN_PAUSED);
    audience_input(&app->audience, event);
    int retry = app->game->retry_action;
    return retry && controls_triggers(&app->seat.controls, event, retry) ? (Request){REQUEST_RETRY} : NOTHING;
}

static Request playing_step(App *app) {
    float speed = screens_speed(app);
    int ticks = audience_step(&app->audience, speed);
    app->ranking.slowed |= speed < 1 && app->session->running;
    if (ticks == 0) return NOTHING;
    recording_tick(&app->recording);
    app->game->follow(app->shell, app->session);
    if (!session_has_ended(app->session)) return NOTHING;
    recording_end(&app->recording);
    return go_to(app, SCREEN_RESULT);
}

static Request result_step(App *app) {
    const bool stranded =
        !app_has_window(app) && app->flags.seconds < 0 && app->script.next == app->script.count;
    const bool goes_on = app->passage && (app->flags.autopilot || stranded) &&
                         app->loop.steps - app->screen_start_step >= UNANSWERED_STEPS;
    return goes_on ? (Request){REQUEST_ROUND, ROUND_NEXT} : rest(app);
}

static Request watching_input(App *app, const InputEvent *event) {
    if (pauses(app, event)) return go_to(app, SCREEN_PAUSED);
    Request request = NOTHING;
    return replay_bar_input(&app->replay, app->pages.size, event, &request)
               ? request
               : replay_input(&app->replay, event);
}

static Request watching_step(App *app) {
    audience_spend_presses(&app->audience);
    replay_fly(&app->replay);
    audience_step(&app->audience, 1);
    return NOTHING;
}

static const Screen SCREENS[] = {
    [SCREEN_MENU] = {"menu", menu_screen_input, screens_step_demo, &TITLE_PAGE},
    [SCREEN_OPENING] = {"briefing", opening_input, opening_step},
    [SCREEN_BRIEFING] = {"briefing", briefing_input, briefing_step},
    [SCREEN_PLAYING] = {"playing", playing_input, playing_step},
    [SCREEN_PAUSED] = {"paused", menu_screen_input, rest, &PAUSE_PAGE},
    [SCREEN_RESULT] = {"result", menu_screen_input, result_step, &RESULT_PAGE},
};

/* A replay has only these two. */
static const Screen REPLAY_SCREENS[] = {
    [SCREEN_PLAYING] = {.input = watching_input, watching_step},
    [SCREEN_PAUSED] = {.input = menu_screen_input, rest, &REPLAY_PAUSE_PAGE},
};

static const Screen *current(const App *app) {
    if (app->online.entered) return &app->online.screens[app->screen];
    return &(app->replay.playback ? REPLAY_SCREENS : SCREENS)[app->screen];
}

void screens_show(App *app, ScreenId screen) {
    const bool awaited = party_awaited(&app->party) != NO_PERSON;
    const bool held = (app->unfocused || awaited) && !app->online.entered;
    app->screen = screen == SCREEN_PLAYING && held ? SCREEN_PAUSED : screen;
    app->pages.online.chatting &= screen == SCREEN_PLAYING || screen == SCREEN_RESULT;
    audience_follow_party(&app->audience);
    app->screen_start_step = app->loop.steps;
    audience_spend_presses(&app->audience); /* such as the one that brought us here */
    app->pages.session = app->session;
    app->pages.playback = app->replay.playback;
    app->pages.replays.last_path = app->recording.recent_path;
    const bool may_pass = screen == SCREEN_RESULT && app->game->passage && !app->online.entered;
    if (screen != SCREEN_OPENING) app->passage = may_pass ? app->game->passage(app->shell) : NULL;
    pages_start(&app->pages, awaited && app->screen == SCREEN_PAUSED ? &UNPLUGGED_PAGE
                             : may_pass && app->passage              ? app->passage
                                                                     : current(app)->page);
}

/* Returns whether the screen that is up should hear of it. */
static bool note(App *app, const InputEvent *event) {
    const Page *page = pages_top(&app->pages);
    const bool for_viewers = audience_note(&app->audience, event);
    /* The menus' seat is the viewer's own, unless the screen is shared. */
    const bool for_menus = app->audience.viewers[0].seat == &app->seat
                               ? for_viewers
                               : controls_input(&app->seat.controls, event);
    return for_menus || (page ? page->tells_devices_apart : for_viewers);
}

/* Where the user can always free the mouse, a click beside the pause's entries gives it back, and
 * play goes on. */
static bool click_resumes(App *app, const InputEvent *event) {
    Pages *pages = &app->pages;
    if (!window_traits().mouse_needs_click || event->key != KEY_MOUSE_LEFT || app->screen != SCREEN_PAUSED ||
        pages->depth != 1 || pages_top(pages) != current(app)->page)
        return false;
    pages_list(pages);
    return menu_click_misses(&pages->menu, event, glms_vec2_mul(app->seat.controls.cursor, pages->menu.size));
}

/* Somebody on a shared screen has lost a gamepad, or been given one. */
static Request follow_seats(App *app, int device) {
    const bool interrupts = app->screen == SCREEN_PLAYING && party_awaited(&app->party) != NO_PERSON;
    if (loader_is_busy(&app->loader) || (app->screen != SCREEN_PAUSED && !interrupts)) return NOTHING;
    app->pauser = device;
    return go_to(app, SCREEN_PAUSED);
}

Request screens_input(App *app, const InputEvent *event, bool blind) {
    Controls *controls = &app->seat.controls;
    const bool shared = sharing_is_on(app);
    bool unplugged = event->kind == INPUT_PAD_UNPLUGGED && event->device == controls->pad && !shared;
    bool was_on_gamepad = controls->on_gamepad;

    if (event->kind == INPUT_QUIT) app->quitting = app->player_quit = true;
    if (event->kind == INPUT_FOCUS_LOST) app->unfocused = true;
    if (event->kind == INPUT_FOCUS_GAINED || event->kind == INPUT_PRESS) app->unfocused = false;
    if (sharing_input(app, event)) return follow_seats(app, event->device);
    if (!note(app, event) || sharing_is_stray(app, event)) return NOTHING;
    if (app->screen != SCREEN_PAUSED) app->pauser = event->device;
    if (unplugged) notice_show(app->services.notice, "The gamepad was unplugged");
    if (function_keys_input(&app->function_keys, event, controls, &app->settings, app->display) ||
        loader_is_busy(&app->loader) ||
        (blind && (event->kind == INPUT_PRESS || event->kind == INPUT_REPEAT)))
        return NOTHING;
    if (unplugged && was_on_gamepad && app->screen == SCREEN_PLAYING && !app->online.entered)
        return go_to(app, SCREEN_PAUSED);
    return click_resumes(app, event) ? (Request){REQUEST_RESUME} : current(app)->input(app, event);
}

Request screens_step(App *app) {
    app->loop.steps++;
    Request request = pages_step(&app->pages);
    const Request of_screen = current(app)->step(app);
    if (app->screen != SCREEN_PLAYING) audience_spend_presses(&app->audience);
    if (request.kind == REQUEST_NONE) {
        request.kind = of_screen.kind;
        request.round = of_screen.round;
    }
    return request;
}

float screens_speed(const App *app) {
    bool plays = current(app)->step == playing_step;
    return plays ? settings_number(&app->settings, SETTING_GAME_SPEED) : 1;
}

ScreenId screens_effective(const App *app) {
    if (app->online.entered && app->screen == SCREEN_PAUSED) return SCREEN_PLAYING;
    if (current(app)->step != watching_step) return app->screen;
    if (app->session->result != RESULT_RUNNING) return SCREEN_RESULT;
    return app->replay.playback->held ? SCREEN_PAUSED : SCREEN_PLAYING;
}

const char *screens_name(const App *app) { return SCREENS[screens_effective(app)].name; }
