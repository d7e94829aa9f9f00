/* From the state to the view and the sounds. */
#include "shell/internal.h"

#include <string.h>

static bool brings_on(const Stage *stage, MachineKind kind) {
    for (int i = 0; i < stage->encounter_count; i++)
        if (stage->encounters[i].machine == kind) return true;
    return false;
}

static bool introduces(const Campaign *campaign, const Level *level, MachineKind kind) {
    for (int i = 0; i < min_i(level->desc.number - 1, campaign->stage_count); i++)
        if (brings_on(&campaign->stages[i][level->desc.vehicle], kind)) return false;
    return brings_on(&level->stage, kind);
}

bool show_begin(Deserter *game, Error *error) {
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT; kind++)
        game->introduces[kind] = introduces(game->atlas.campaign, &game->level, kind);
    game->best = career_best(&game->app->progress, &game->level.desc);
    game->best_beaten = false;
    game->trail.count = 0;
    game->coach.advice = (Advice){""};
    return !game->view || view_begin_level(game->view, &game->level, error);
}

void show_tick(Deserter *game) {
    if (game->view) view_observe(game->view, &game->level, &game->before, &game->events);
    sounds_observe(game->sounds, &game->level, &game->before, &game->state, &game->events);
}

static ViewInput view_input(const Deserter *game, const FrameTime *time) {
    const App *app = game->app;
    const Controls *controls = &app->controls;
    bool by_hand = !game->watching && !app->flags.autopilot;
    ViewInput input = {
        .level = &game->level,
        .before = &game->before,
        .after = &game->state,
        .look = &game->look,
        .time = *time,
        .shadow_light = (ShadowLight)settings_choice(&app->settings, SETTING_SHADOW_LIGHT),
        .detail = (Quality)settings_choice(&app->settings, SETTING_DETAIL),
        .shake = settings_number(&app->settings, SETTING_SHAKE),
        .flashes = settings_number(&app->settings, SETTING_FLASHES),
        .sounds = game->sounds,
        .watching = game->watching,
        .ending = pages_top(app) == &ENDING_PAGE,
        .start_key =
            by_hand && !(app->flags.play && game->rounds == 1) ? controls_confirm_key(controls) : KEY_NONE,
        .zoom_key = by_hand ? controls_key(controls, ACTION_ZOOM) : KEY_NONE,
    };
    memcpy(input.introduces, game->introduces, sizeof input.introduces);
    if (game->watching) return input;
    input.unranked = app_unranked(app);
    input.standing = (Standing){(int)game->best.value,
                                trail_lead(&game->trail, game->state.score, &game->best), game->best_beaten};
    input.advice = game->coach.advice;
    return input;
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
