/* The loop: input, as many 60 Hz steps as are due, then a frame drawn between the last two states. */
#include "app/internal.h"
#include "base/ticks.h"

/* After a longer frame than this, the game falls behind the wall clock rather than racing to catch up. */
static const double LONGEST_FRAME_SECONDS = 0.25;
static const double MENU_FRAME_SECONDS = 1.0 / 60, MINIMISED_FRAME_SECONDS = 0.1, WARM_UP_FRAME_SECONDS = 0.4;
enum { FRAMES_A_PRINTED_TIME = 1000 };

static void deliver_script(App *app) {
    for (const ScriptEvent *event; !app->quitting && (event = script_next(&app->script, app->steps));) {
        InputEvent input = event->input;
        if (event->label && !pages_locate(app, event->label, &input.value))
            warning("%s: no entry is labelled '%s' at step %lld", app->flags.script, event->label,
                    (long long)app->steps);
        else if (!event->screenshot)
            screens_input(app, &input);
    }
}

static bool is_over(const App *app) {
    if (app->flags.seconds >= 0) return app->steps >= step_at_seconds(app->flags.seconds);
    /* Without a window, a menu would wait for ever once the script has run out. */
    ScreenId screen = screens_effective(app);
    bool stranded =
        (screen == SCREEN_PAUSED || screen == SCREEN_MENU) && app->script.next == app->script.count;
    bool ended = screen == SCREEN_RESULT || (app->playback && playback_has_ended(app->playback));
    return !app_has_window(app) && (ended || stranded);
}

/* Moves the clock to this frame's time. The first frame is at 0. */
static void advance_clock(const App *app, Loop *loop) {
    double now = clock_seconds();
    if (!app_has_window(app) || app->flags.benchmark)
        loop->steps = (double)loop->frames * TICKS_PER_SECOND / app->flags.fps;
    else if (loop->frames > 0 && !loop->warming_up)
        loop->steps += fmin(now - loop->wall_seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    loop->wall_seconds = now;
    loop->frames++;
}

static void run_due_steps(App *app, Loop *loop) {
    deliver_script(app);
    while (!app->quitting && !is_over(app) && (double)(app->steps + 1) <= loop->steps + 1e-9) {
        screens_step(app);
        deliver_script(app);
    }
    if (is_over(app)) app->quitting = true;
    if (app->quitting) loop->steps = fmin(loop->steps, (double)app->steps);
}

static void fill_frame(App *app, const Loop *loop, float seconds) {
    Display *display = app->display;
    float speed = screens_speed(app),
          ticks_ahead = (speed < 1 ? app->tick_due : 0) + speed * (float)(loop->steps - (double)app->steps);
    seconds *= speed;
    display_begin_frame(display, &app->settings, seconds);
    FrameTime time = {
        .screen = app->screen,
        .seconds = seconds,
        .screen_seconds = max_f((float)(loop->steps - (double)app->screen_start_step) / TICKS_PER_SECOND, 0),
        .clock_seconds = (float)(loop->steps / TICKS_PER_SECOND),
        .between_ticks = app->ticked ? saturate(ticks_ahead) : 1,
        .aspect = app_aspect(app),
    };
    Camera free_camera;
    if (app->playback) playback_time_frame(app, saturate(ticks_ahead), &time, &free_camera);
    if (app->count_steps > 0) time.seconds = 0;
    app->game->draw_world(app->self, &time, &display->scene);

    Canvas *canvas = &display->canvas;
    pages_draw_backdrop(app, canvas);
    bool in_play = app->screen == SCREEN_PLAYING || app->screen == SCREEN_PAUSED;
    Canvas hud = canvas_scaled(
        canvas, in_play && !app->playback ? settings_number(&app->settings, SETTING_HUD_SCALE) : 1);
    bool under_help = app->function_keys.help_shown && pages_top(app);
    bool hidden = under_help || app->pages.depth > 1 ||
                  (app->screen == SCREEN_PLAYING && !settings_on(&app->settings, SETTING_HUD));
    if (!hidden) app->game->draw_overlay(app->self, &time, &hud);
    if (!hidden && app->screen == SCREEN_PLAYING && app->playback) playback_bar_draw(app, canvas);
    if (app->screen == SCREEN_PLAYING && app->count_steps > 0) playback_count_draw(app, canvas);
    if (!under_help) pages_draw(app, canvas, loop->steps);
    function_keys_draw(&app->function_keys, &app->controls, app->playback ? USED_IN_REPLAYS : USED_IN_PLAY,
                       &app->settings, display);
}

static bool screenshot_is_due(const App *app, const Loop *loop) {
    for (int i = loop->first_unsaved; i < app->script.next; i++)
        if (app->script.events[i].screenshot) return true;
    return app->function_keys.screenshot_wanted;
}

static void save_screenshots(App *app, const Loop *loop) {
    for (int i = loop->first_unsaved; i < app->script.next && !app->failed; i++) {
        const char *path = app->script.events[i].screenshot;
        if (path && !display_screenshot(app->display, path, &app->error)) app_fail(app);
    }
    if (app->quitting && !app->failed && app->flags.screenshot &&
        !display_screenshot(app->display, app->flags.screenshot, &app->error))
        app_fail(app);
    function_keys_after_draw(&app->function_keys, app->display);
}

static void print_frame_time(const App *app, Loop *loop) {
    const FrameTimes *times = &app->display->times;
    if (!app->game->prints_frame_time || times->count % FRAMES_A_PRINTED_TIME != 0) return;
    FILE *out = app_console(app);
    fprintf(out, "frame time: %.1f ms\n", (times->total_ms - loop->printed_ms) / FRAMES_A_PRINTED_TIME);
    fflush(out);
    loop->printed_ms = times->total_ms;
}

/* Compiles the shaders that play will need. The first time on a machine that takes seconds, so a window
 * does it a little each frame, and says so. */
static void warm_up(App *app, Loop *loop) {
    Display *display = app->display;
    RenderOptions options = display_options(display, &app->settings);
    double until =
        app_has_window(app) && !app->flags.benchmark ? clock_seconds() + WARM_UP_FRAME_SECONDS : INFINITY;
    while (!loop->warmed_up && clock_seconds() < until)
        loop->warmed_up =
            renderer_warm_up(display->renderer, &display->scene, app->library, &options, &display->screen);
    loop->warming_up = !loop->warmed_up;
    if (loop->warming_up)
        loading_draw(app, &display->canvas, "Preparing the graphics",
                     1 - exp2f(-(float)++loop->warm_up_frames / 3));
    display_start_timing(display);
}

static void show_frame(App *app, Loop *loop, float seconds) {
    Display *display = app->display;
    app_size_textures(app);
    fill_frame(app, loop, seconds); /* even if it is not drawn: particles and the like must go on */
    soundtrack_update(app->soundtrack, &app->settings, screens_effective(app), app->result, seconds);
    bool skipped =
        loop->steps < app->flags.skip * TICKS_PER_SECOND || (app_has_window(app) && window_minimised());
    if (skipped && !app->quitting && !screenshot_is_due(app, loop)) {
        RenderOptions options = display_options(display, &app->settings);
        renderer_skip(display->renderer, &display->scene, &options);
        loop->warming_up = false;
        return;
    }
    bool in_the_world = app->screen == SCREEN_BRIEFING || app->screen == SCREEN_PLAYING;
    loop->warming_up = false;
    if (!loop->warmed_up && in_the_world && (app_has_window(app) || app->flags.blits)) warm_up(app, loop);
    display_draw(display, &app->settings);
    save_screenshots(app, loop);
    display_present(display);
    if (app->flags.blits) display_time_blit(display);
    print_frame_time(app, loop);
}

static void pace_window(const App *app, const Loop *loop) {
    bool playing = screens_effective(app) == SCREEN_PLAYING;
    MouseMode mouse = playing && !app->playback ? app->game->mouse_mode(app->self) : MOUSE_FREE;
    if (app->screen == SCREEN_PLAYING && app->playback && playback_takes_mouse(app)) mouse = MOUSE_CAPTURED;
    window_set_mouse(mouse == MOUSE_FREE && app->controls.on_gamepad ? MOUSE_HIDDEN : mouse);
    float cap = settings_number(&app->settings, SETTING_FRAME_CAP); /* 0 for off */
    double least = fmax(cap > 0 ? 1 / cap : 0, window_minimised() ? MINIMISED_FRAME_SECONDS
                                               : playing          ? 0
                                                                  : MENU_FRAME_SECONDS);
    clock_sleep(loop->wall_seconds + least - clock_seconds());
}

void loop_frame(App *app, Loop *loop) {
    double steps_before = loop->steps;
    if (app->display) display_start_timing(app->display);
    advance_clock(app, loop);
    for (InputEvent event; app_has_window(app) && !app->quitting && window_poll(&event);)
        screens_input(app, &event);
    run_due_steps(app, loop);
    saves_write_progress(app);
    if (app->failed) return;

    if (app->display) show_frame(app, loop, max_f((float)(loop->steps - steps_before) / TICKS_PER_SECOND, 0));
    loop->first_unsaved = app->script.next;
    if (app_has_window(app) && !app->flags.benchmark) pace_window(app, loop);
}

void loop_run(App *app) {
    for (Loop loop = {0}; !app->quitting;) loop_frame(app, &loop);
}
