#include "app/loop.h"

#include "app/drops.h"
#include "app/online.h"
#include "app/online_rounds.h"
#include "app/picture.h"
#include "app/replays.h"
#include "app/rounds.h"
#include "app/saves.h"
#include "app/screens.h"
#include "base/ticks.h"
#include "os/clock.h"
#include "platform/frames.h"
#include "platform/gamepad.h"

/* After a longer frame than this, the game falls behind the wall clock rather than racing to catch up. */
static const double LONGEST_FRAME_SECONDS = 0.25;
/* Online nothing waits for it, and a step is cheap. */
static const double LONGEST_ONLINE_FRAME_SECONDS = 10;
static const double MENU_FRAME_SECONDS = 1.0 / 60, MINIMISED_FRAME_SECONDS = 0.1;

/* Without a window nobody is waiting for a frame, so it loads everything. */
static void load(App *app) {
    if (!loader_is_busy(&app->loader)) return;
    const int warnings = warning_count();
    const double began = clock_seconds(),
                 until = app_has_window(app) ? began + app_loading_slice(app) : INFINITY;
    if (app->loop.bar.began == 0) app->loop.bar.began = began;
    for (bool waits = false;
         !waits && loader_is_busy(&app->loader) && !app->quitting && clock_seconds() < until;) {
        waits = loader_waits(&app->loader);
        if (!waits && !loader_step(&app->loader, &app->error)) replays_recover(app);
        online_pump(app);
    }
    if (!loader_is_busy(&app->loader)) app->loop.bar = (LoadingBar){0};
    app->loop.wall_seconds += clock_seconds() - began; /* the game's clock waits */
    if (app->display) display_start_timing(app->display);
    /* A player who started from a launcher has no terminal in which to read what is wrong with a mod. */
    if (app_has_window(app) && warning_count() > warnings && app->services.notice->seconds_left <= 0)
        notice_show(app->services.notice, "%s", warning_text(warnings));
}

static void carry_out(App *app, Request request) {
    switch (request.kind) {
    case REQUEST_NONE: break;
    case REQUEST_ROUND:
    case REQUEST_RETRY: rounds_begin(app, request); break;
    case REQUEST_RESUME: screens_show(app, SCREEN_PLAYING); break;
    case REQUEST_QUIT: app->quitting = app->player_quit = true; break;
    case REQUEST_HELP: app->function_keys.help_shown = true; break;
    case REQUEST_REPLAY: replays_open(app, request); break;
    case REQUEST_REPLAY_LIST: replays_show_list(app); break;
    case REQUEST_TAKE_OVER: replays_take_over(app); break;
    case REQUEST_HOST: online_host(app); break;
    case REQUEST_JOIN: online_join(app, request.path); break;
    case REQUEST_LOBBY: screens_show(app, SCREEN_MENU); break;
    case REQUEST_LEAVE: online_leave(app); break;
    }
}

static void pass_on_rumble(const App *app, Seat *seat) {
    const Rumble rumble = seat->rumble;
    float strength = rumble.strength * settings_number(&app->settings, SETTING_RUMBLE);
    if (strength > 0 && seat->devices) gamepad_rumble(seat->controls.device, strength, rumble.seconds);
    seat->rumble = (Rumble){0};
}

void loop_request(App *app, Request request) {
    if (request.settings_changed) saves_apply_settings(app);
    if (request.demo_changed && request.kind == REQUEST_NONE && app->screen == SCREEN_MENU)
        request = (Request){REQUEST_ROUND, ROUND_DEMO};
    carry_out(app, request);
    if (!loader_is_busy(&app->loader) && app->session->failed) {
        app->error = app->session->error;
        replays_recover(app);
    }
    pass_on_rumble(app, &app->seat);
    for (int i = 0; i < app->party.count; i++) pass_on_rumble(app, &app->party.people[i].seat);
    load(app);
    rounds_check_recording(app);
}

static void follow_typing(const App *app) {
    const Page *page = pages_top(&app->pages);
    if (app_has_window(app)) window_set_typing(app->pages.online.chatting || (page && page->takes_text));
}

static void deliver(App *app, const InputEvent *event, bool blind) {
    const bool loading = loader_is_busy(&app->loader);
    if (event->kind == INPUT_FILE_DROPPED) drops_note(app, event->path);
    const Request request = screens_input(app, event, blind);
    if (!loading) loop_request(app, request);
    follow_typing(app);
    /* A held key or a drag changes a setting many times a second, and only the last is worth writing. */
    if (!controls_any_held(&app->seat.controls) && app->pages.stick_key == KEY_NONE)
        saves_write_settings(app);
}

void loop_input(App *app, const InputEvent *event) { deliver(app, event, false); }

/* Presses that were made before a screen could be seen must not dismiss it. */
static void poll_window(App *app) {
    bool blind = app->loop.blind;
    app->loop.blind = false;
    for (InputEvent event; app_has_window(app) && !app->quitting && window_poll(&event);)
        deliver(app, &event, blind || app->loop.blind);
}

static bool may_go_on(const App *app) { return !app->quitting && !loader_is_busy(&app->loader); }

static void deliver_script(App *app) {
    for (const ScriptEvent *event; may_go_on(app) && (event = script_next(&app->script, app->loop.steps));) {
        InputEvent input = event->input;
        if (event->label && !pages_locate(&app->pages, event->label, &input.value))
            warning("%s: no entry is labelled '%s' at step %lld", app->flags.script, event->label,
                    (long long)app->loop.steps);
        else if (!event->screenshot)
            loop_input(app, &input);
    }
}

static bool is_over(const App *app) {
    if (app->flags.seconds >= 0) return app->loop.steps >= step_at_seconds(app->flags.seconds);
    if (app->online.client) return !app_has_window(app) && online_run_is_over(app);
    /* Without a window, a menu or an endless round would wait for ever once the script has run out. */
    ScreenId screen = screens_effective(app);
    const Sim *sim = app->game->sim;
    bool endless = screen == SCREEN_PLAYING && sim->is_endless && sim->is_endless(app->session->round);
    bool stranded = (screen == SCREEN_PAUSED || screen == SCREEN_MENU || endless) &&
                    app->script.next == app->script.count;
    bool ended = screen != SCREEN_MENU && session_has_ended(app->session) && !app->passage;
    return !app_has_window(app) && (ended || stranded);
}

/* A server keeps real time, and so must whoever plays with it. */
static bool is_on_real_clock(const App *app) {
    return (app_has_window(app) && !app->flags.benchmark) || online_is_asked_for(app) || app->online.client;
}

/* Moves the clock to this frame's time. The first frame is at 0. */
static void advance_clock(App *app) {
    Loop *loop = &app->loop;
    double now = clock_seconds();
    const double counted = (double)loop->frames * TICKS_PER_SECOND / app->flags.fps,
                 longest = app->online.client ? LONGEST_ONLINE_FRAME_SECONDS : LONGEST_FRAME_SECONDS;
    if (!is_on_real_clock(app))
        loop->time = loop->virtual_origin + counted;
    else if (loop->frames > 0 && !loop->warming_up)
        loop->time += fmin(now - loop->wall_seconds, longest) * TICKS_PER_SECOND;
    if (is_on_real_clock(app)) loop->virtual_origin = loop->time - counted;
    loop->wall_seconds = now;
    loop->frames++;
}

static void run_due_steps(App *app) {
    Loop *loop = &app->loop;
    deliver_script(app);
    while (may_go_on(app) && !is_over(app) && (double)(loop->steps + 1) <= loop->time + 1e-9) {
        loop_request(app, screens_step(app));
        deliver_script(app);
    }
    if (may_go_on(app) && is_over(app)) app->quitting = true;
    if (!may_go_on(app)) loop->time = fmin(loop->time, (double)loop->steps);
}

/* NULL if all who share the screen have gamepads. */
static const Viewer *viewer_with_mouse(const App *app) {
    const int index = app->party.count > 0 ? party_owner(&app->party, DEVICE_KEYBOARD) : 0;
    return index == NO_PERSON ? NULL : &app->audience.viewers[index];
}

static MouseMode mouse_mode(const App *app) {
    if (app->screen != SCREEN_PLAYING) return MOUSE_FREE;
    if (app->replay.playback) return replay_takes_mouse(&app->replay) ? MOUSE_CAPTURED : MOUSE_FREE;
    const Viewer *viewer = viewer_with_mouse(app);
    return viewer ? app->game->presenter->mouse_mode(viewer->presenter) : MOUSE_HIDDEN;
}

static void pace_window(const App *app) {
    MouseMode mouse = mouse_mode(app);
    const Viewer *viewer = viewer_with_mouse(app);
    const Seat *seat = viewer && app->screen == SCREEN_PLAYING ? viewer->seat : &app->seat;
    window_set_mouse(mouse == MOUSE_FREE && seat->controls.on_gamepad ? MOUSE_HIDDEN : mouse);
    const Rect area = viewer ? viewer->area : (Rect){0, 0, 1, 1};
    window_fence_mouse(v2(area.x, area.y), v2(area.x + area.width, area.y + area.height));
    float cap = settings_number(&app->settings, SETTING_FRAME_CAP); /* 0 for off */
    const double minimised = app->online.client ? MENU_FRAME_SECONDS : MINIMISED_FRAME_SECONDS;
    double least =
        fmax(cap > 0 ? 1 / cap : 0, window_minimised()                         ? minimised
                                    : screens_effective(app) == SCREEN_PLAYING ? 0
                                                                               : MENU_FRAME_SECONDS);
    frames_wait_until(app->loop.wall_seconds + least);
}

static void play_frame(App *app) {
    Loop *loop = &app->loop;
    const double time_before = loop->time;
    if (app->display) display_start_timing(app->display);
    advance_clock(app);
    online_pump(app);
    poll_window(app);
    if (app->dropped && may_go_on(app)) loop_request(app, drops_open(app));
    run_due_steps(app);
    if (may_go_on(app)) online_follow(app);
    follow_typing(app);
    saves_write_progress(app);
    if (app->status != EXIT_DONE || loader_is_busy(&app->loader)) return;

    if (app->display) picture_show(app, max_f((float)(loop->time - time_before) / TICKS_PER_SECOND, 0));
    loop->first_unsaved = app->script.next;
    loop->blind |= loop->warming_up;
    online_rounds_note_shown(app);
    if (app_has_window(app) && !app->flags.benchmark) pace_window(app);
    if (!app_has_window(app) && is_on_real_clock(app) && !app->quitting)
        clock_sleep(loop->wall_seconds + 1 / app->flags.fps - clock_seconds());
}

static void loading_frame(App *app) {
    const bool too_soon =
        loader_waits(&app->loader) && clock_seconds() < app->loop.bar.began + app_loading_slice(app);
    const bool seen = app_has_window(app) && !window_minimised();
    if (seen && app->loop.frames + app->loader.done > 0 && !too_soon) picture_show_loading(app);
    if (seen && app->services.audio) audio_keep_music(app->services.audio);
    poll_window(app);
    load(app);
    rounds_check_recording(app);
    app->loop.blind = true;
    app->loop.wall_seconds = clock_seconds();
}

void loop_frame(App *app) { (loader_is_busy(&app->loader) ? loading_frame : play_frame)(app); }
