/* Drivers keep what they compile, so only the first launch on a machine takes seconds over this. Play always
 * waits for it. The title waits only if compiling proves slow; otherwise each of its frames does a little. */
#include "app/warm_up.h"

#include "app/online.h"
#include "os/clock.h"

/* The processor time that the first few pipelines take only if the driver's cache lacks them. */
static const double SLOW_START_SECONDS = 0.12;
enum { FIRST_PIPELINES = 4 };

static const Scene *draw_sample(App *app) {
    const PresenterType *type = app->game->presenter;
    if (!type->draw_sample) return &app->display->viewports[0].scene;
    scene_begin(&app->sample, 0);
    scene_begin(&app->later.passage, 0);
    app->later.atmosphere_count = 0;
    type->draw_sample(app->audience.viewers[0].presenter, &app->sample, &app->later);
    return &app->sample;
}

static void take_step(App *app, const Scene *sample) {
    app->loop.warmed_up = display_warm_up(app->display, &app->settings, app->services.library, sample,
                                          &app->later, app->game->presenter->repertoire);
    online_pump(app);
}

/* The first frame needs these anyway. A browser compiles elsewhere, and its clock cannot tell. */
static bool starts_slowly(App *app, const Scene *sample) {
    const double began = clock_cpu_seconds();
    for (int i = 0; i < FIRST_PIPELINES; i++) take_step(app, sample);
    return gpu_abilities().waits && clock_cpu_seconds() - began > SLOW_START_SECONDS;
}

bool warm_up_continue(App *app) {
    Loop *loop = &app->loop;
    if (loop->warmed_up || !(app_has_window(app) || app->flags.blits)) return false;
    const Scene *sample = draw_sample(app);
    const bool first_picture = app->display->times.count == 0;
    if (app->screen == SCREEN_MENU && !loop->warming_up) {
        if (!first_picture) take_step(app, sample);
        if (!first_picture || !starts_slowly(app, sample)) return false;
    }
    const bool watched = app_has_window(app) && !app->flags.benchmark && !app->quitting;
    const double began = clock_seconds(), until = watched ? began + app_loading_slice(app) : INFINITY;
    while (!loop->warmed_up && clock_seconds() < until) take_step(app, sample);
    loop->wall_seconds += clock_seconds() - began; /* the game's clock waits */
    display_start_timing(app->display);
    return !loop->warmed_up;
}

float warm_up_progress(const App *app) {
    const Rehearsal *rehearsal = &app->display->rehearsal;
    return (float)rehearsal->act / max_i(rehearsal->act_count, 1);
}
