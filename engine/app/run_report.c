/* What --report says of a run. */
#include "app/internal.h"

#include <inttypes.h>

static void report_rendering(const App *app, Report *out) {
    const FrameTimes *times = &app->display->times;
    const RenderStats *stats = &app->display->stats;
    report_text(out, "renderer", gpu_renderer_name());
    report_text(out, "preset", ENGINE_SETTINGS[SETTING_PRESET].choices[1 + settings_preset(&app->settings)]);
    report_int(out, "frames", times->count);
    Report *frame_ms = report_object(out, "frame_ms");
    report_float(frame_ms, "median", frame_times_percentile(times, 0.5f));
    report_float(frame_ms, "p99", frame_times_percentile(times, 0.99f));
    report_float(frame_ms, "cpu_mean", (float)(times->total_cpu_ms / max_i(times->count, 1)));
    if (app->flags.blits) {
        report_float(out, "blit_ms", (float)(app->display->total_blit_cpu_ms / max_i(times->count, 1)));
        report_float(out, "blits",
                     (float)(times->total_cpu_ms / fmax(app->display->total_blit_cpu_ms, 1e-9)));
    }
    report_int(out, "objects_drawn", stats->objects_drawn);
    report_int(out, "objects_culled", stats->objects_culled);
    report_int(out, "draw_calls", stats->draw_calls);
    report_int(out, "triangles", stats->triangles);
    report_int(out, "particles", stats->particles);
}

bool run_report_write(App *app, Error *error) {
    /* The demo behind the menu is not play. Describe the round that would start. */
    if (app->screen == SCREEN_MENU && !app->game->begin_round(app->self, ROUND_FIRST, error)) return false;
    Report *report = report_create();
    report_text(report, "game", app->game->name);
    report_text(report, "version", OCHRE_VERSION);
    report_text(report, "seed", arena_format(&app->arena, "%" PRIu64, app->seed));
    report_text(report, "screen", screens_name(app));
    report_text(report, "result", RESULT_NAMES[app->result]);
    report_int(report, "ticks", app->ticks);
    /* The states that a replay shows are rounded, and may have other fields than when it was recorded. */
    uint64_t hash = app->playback ? replay_shown_hash(app->playback->replay) : app->game->hash(app->self);
    report_text(report, "hash", arena_format(&app->arena, "%016" PRIx64, hash));
    if (app->playback) playback_report(app->playback, report_object(report, "replay"));
    Report *settings = report_object(report, "settings");
    for (int id = 0; id < app->settings.count; id++)
        report_text(settings, app->settings.info[id]->key, settings_text(&app->settings, id));
    report_warnings(report);
    report_text(report, "device", app->controls.on_gamepad ? "gamepad" : "keyboard");
    if (app_unranked(app)) report_text(report, "unranked", app_unranked(app));
    if (pages_top(app)) pages_report(app, report_object(report, "menu"));
    if (app->display) report_rendering(app, report_object(report, "render"));
    app->game->report(app->self, report_object(report, app->game->name));
    return report_finish(report, app->flags.report, error);
}
