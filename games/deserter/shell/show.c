/* From the state to the view and the sounds. */
#include "shell/internal.h"

bool show_begin(Deserter *game, Error *error) {
    return !game->view || view_begin_level(game->view, &game->level, error);
}

void show_tick(Deserter *game) {
    if (game->view) view_observe(game->view, &game->level, &game->before, &game->events);
    sounds_observe(game->sounds, &game->level, &game->before, &game->state, &game->events);
}

static ViewInput view_input(const Deserter *game, const FrameTime *time) {
    const App *app = game->app;
    return (ViewInput){
        .level = &game->level,
        .before = &game->before,
        .after = &game->state,
        .look = &game->look,
        .time = *time,
        .shadow_light = (ShadowLight)settings_choice(&app->settings, SETTING_SHADOW_LIGHT),
        .detail = (Quality)settings_choice(&app->settings, SETTING_DETAIL),
        .shake = settings_number(&app->settings, SETTING_SHAKE),
        .briefing_waits = !app->flags.play && !app->flags.autopilot,
        .watching = game->watching,
        .flashes = settings_number(&app->settings, SETTING_FLASHES),
        .sounds = game->sounds,
        .unranked = app_unranked(app) != NULL,
    };
}

void show_world(void *self, const FrameTime *time, Scene *scene) {
    Deserter *game = self;
    if (game->watching) game->look.debug = time->free_camera != NULL;
    steering_follow_settings(&game->look, game->app);
    ViewInput frame = view_input(game, time);
    view_draw_world(game->view, &frame, scene);
    sounds_frame(game->sounds, &game->level, &game->state, time, &scene->camera);
}

void show_overlay(void *self, const FrameTime *time, Canvas *canvas) {
    (void)time;
    view_draw_overlay(((const Deserter *)self)->view, canvas);
}
