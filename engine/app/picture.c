#include "app/picture.h"

#include "app/online_screens.h"
#include "app/warm_up.h"
#include "base/ticks.h"
#include "display/panels.h"
#include "menus/page_frame.h"
#include "menus/replay_bar.h"
#include "os/clock.h"
#include "os/download.h"

enum { FRAMES_A_PRINTED_TIME = 1000 };

void picture_lay_out(App *app) {
    FlagSize size = app->flags.size.width > 0 ? app->flags.size : (FlagSize){USUAL_WIDTH, USUAL_HEIGHT};
    if (app->display) size = (FlagSize){app->display->screen.desc.width, app->display->screen.desc.height};
    audience_lay_out(&app->audience, size.width, size.height);
    app->pages.size = canvas_size(size.width, size.height, 1);
}

void picture_size_textures(App *app) {
    library_halve_textures(app->services.library, settings_choice(&app->settings, SETTING_TEXTURE_SIZE) == 0);
}

static float between_steps(const Loop *loop) { return (float)(loop->time - (double)loop->steps); }

static FrameTime frame_time(const App *app, float seconds) {
    const Loop *loop = &app->loop;
    const Pace pace = session_pace(app->session, screens_speed(app), between_steps(loop));
    return (FrameTime){
        .screen = app->online.entered ? screens_effective(app) : app->screen,
        .seconds = seconds * pace.time_scale,
        .screen_seconds = max_f((float)(loop->time - (double)app->screen_start_step) / TICKS_PER_SECOND, 0),
        .clock_seconds = (float)(loop->time / TICKS_PER_SECOND),
        .between_ticks = pace.between_ticks,
        .bar_height = app->replay.playback ? REPLAY_BAR_HEIGHT : 0,
        .page = pages_top(&app->pages),
        .briefing_timed = screens_briefing_is_timed(app),
        .briefing_skippable = screens_briefing_is_skippable(app),
        .passing = app->passage != NULL,
        .pings_ms = app->online.in_match ? app->online.pings_ms : NULL,
    };
}

static void draw_overlays(App *app, const FrameTime *time) {
    Canvas *canvas = &app->display->canvas;
    const bool playing = app->screen == SCREEN_PLAYING, watching = app->replay.playback != NULL;
    bool scaled = (playing || app->screen == SCREEN_PAUSED) && !watching;
    bool under_help = app->function_keys.help_shown && time->page;
    const bool online = app->online.entered,
               covered = online && (app->screen == SCREEN_MENU || app->screen == SCREEN_PAUSED);
    bool hidden = under_help || app->pages.depth > 1 || covered ||
                  (playing && !settings_on(&app->settings, SETTING_HUD));
    audience_draw_borders(&app->audience, time, app->display);
    page_frame_draw_backdrop(&app->pages, canvas);
    if (!hidden)
        audience_draw_overlays(&app->audience, time,
                               scaled ? settings_number(&app->settings, SETTING_HUD_SCALE) : 1, app->display);
    if (!hidden && playing && watching) replay_bar_draw(&app->replay, canvas);
    if (online)
        online_draw_under_pages(app, time, canvas);
    else if (playing && app->session->countdown_steps > 0)
        countdown_draw(canvas, app->session->countdown_steps, COUNTDOWN_BEAT_STEPS, "You have the controls");
    if (!under_help) pages_draw(&app->pages, canvas, app->loop.time - (double)app->loop.steps);
    if (online) online_draw_over_pages(app, time, canvas);
    app->function_keys.notice.at_foot = screens_effective(app) == SCREEN_RESULT;
    function_keys_draw(&app->function_keys, &app->seat.controls, watching ? USED_IN_REPLAYS : USED_IN_PLAY,
                       &app->settings, app->display);
}

static bool screenshot_is_due(const App *app) {
    for (int i = app->loop.first_unsaved; i < app->script.next; i++)
        if (app->script.events[i].screenshot) return true;
    return app->function_keys.screenshot_wanted;
}

static void save_screenshot(App *app, const char *path) {
    if (path && app->status == EXIT_DONE && !display_screenshot(app->display, path, &app->error))
        app_fail(app, EXIT_FAILED);
}

static void print_frame_time(App *app) {
    const FrameTimes *times = &app->display->times;
    if (!app->game->prints_frame_time || times->count % FRAMES_A_PRINTED_TIME != 0) return;
    FILE *out = app_console(app);
    fprintf(out, "frame time: %.1f ms\n", (times->total_ms - app->loop.printed_ms) / FRAMES_A_PRINTED_TIME);
    fflush(out);
    app->loop.printed_ms = times->total_ms;
}

static void present(App *app) {
    const int known = gpu_pipeline_count();
    display_draw(app->display, &app->settings);
    if (app->loop.warmed_up) app->loop.late_pipelines += gpu_pipeline_count() - known;
    for (int i = app->loop.first_unsaved; i < app->script.next; i++)
        save_screenshot(app, app->script.events[i].screenshot);
    if (app->quitting) save_screenshot(app, app->flags.screenshot);
    function_keys_after_draw(&app->function_keys, app->display);
    display_present(app->display);
    if (app->flags.blits) display_time_blit(app->display);
    print_frame_time(app);
}

static void show_bar(App *app, const char *what, float share) {
    Canvas *canvas = &app->display->canvas;
    canvas_rect(canvas, (Rect){0, 0, canvas->width, canvas->height}, v4(0, 0, 0, 1));
    panel_loading(canvas, app->game->title, what, share);
    display_show_canvas(app->display);
}

/* The game's clock waits for a load, so this goes by the wall's. After a long step it does not jump. */
static void show_passage(App *app, const char *waits_for) {
    static const double LONGEST_SECONDS = 0.1, FIRST_SECONDS = 1.0 / 60;
    Display *display = app->display;
    const double now = clock_seconds(), last = app->loop.passage_drawn;
    const float seconds = (float)(last > 0 ? fmin(now - last, LONGEST_SECONDS) : FIRST_SECONDS);
    app->loop.passage_drawn = now;
    display_divide(display, 1);
    display_begin_frame(display, &app->settings, seconds);
    Canvas *canvas = &display->canvas;
    app->game->presenter->draw_passage(app->audience.viewers[0].presenter, seconds,
                                       &display->viewports[0].scene, canvas);
    canvas_text(canvas, v2(canvas->width / 2, canvas->height - 30),
                (TextStyle){16, canvas->theme->text, ALIGN_CENTRE, .shadow = true}, "%s", waits_for);
    display_show_untimed(display, &app->settings);
}

/* The scene is filled even if it is not drawn: particles and the like must go on. */
void picture_show(App *app, float seconds) {
    Display *display = app->display;
    Loop *loop = &app->loop;
    const bool minimised = app_has_window(app) && window_minimised();
    picture_size_textures(app);
    display_divide(display, audience_viewports(&app->audience, app->screen));
    display_begin_frame(display, &app->settings, seconds * screens_speed(app));
    picture_lay_out(app);

    FrameTime time = frame_time(app, seconds * screens_speed(app));
    Camera free_camera;
    if (app->replay.flying) {
        free_camera = free_camera_view(&app->replay.camera,
                                       app->screen == SCREEN_PLAYING ? saturate(between_steps(loop)) : 1);
        time.free_camera = &free_camera;
    }
    audience_draw_worlds(&app->audience, &time, display);
    soundtrack_update(app->soundtrack, &app->settings,
                      (SoundCue){screens_effective(app), audience_result(&app->audience), minimised,
                                 audience_tunes(&app->audience)},
                      seconds);

    bool unwanted = loop->time < app->flags.skip * TICKS_PER_SECOND || minimised;
    bool skipped = unwanted && !app->quitting && !screenshot_is_due(app);
    loop->warming_up = !skipped && warm_up_continue(app);
    if (loop->warming_up) {
        if (app->passage)
            show_passage(app, "");
        else
            show_bar(app, "Preparing the graphics", warm_up_progress(app));
        return;
    }
    loop->passage_drawn = 0;
    draw_overlays(app, &time);
    if (skipped)
        display_skip(display, &app->settings);
    else
        present(app);
}

/* While files are coming, only their bytes move the bar. */
static void follow_load(LoadingBar *bar, const Loader *loader, char *what, size_t size) {
    static const float DOWNLOADED_SHARE = 0.9f;
    const DownloadProgress bytes = download_progress();
    if (bytes.done < bytes.total) {
        bar->shown =
            max_f(bar->shown, lerp(bar->before_download, DOWNLOADED_SHARE, (float)bytes.done / bytes.total));
        snprintf(what, size, "Downloading: %.1f of %.1f MB", bytes.done / 1e6, bytes.total / 1e6);
    } else {
        bar->shown = bar->before_download = max_f(bar->shown, loader->done);
        snprintf(what, size, "Loading %s", loader_what(loader));
    }
}

void picture_show_loading(App *app) {
    char what[128];
    follow_load(&app->loop.bar, &app->loader, what, sizeof what);
    if (app->passage) {
        show_passage(app, loader_waits(&app->loader) ? what : "");
        return;
    }
    display_begin_frame(app->display, &app->settings, 0);
    show_bar(app, what, app->loop.bar.shown);
}
