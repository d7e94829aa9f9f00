#include "shell/presenter.h"

#include <string.h>

static bool brings_on(const Story *story, MachineKind kind) {
    for (int i = 0; i < story->encounter_count; i++)
        if (story->encounters[i].machine == kind) return true;
    return false;
}

static bool introduces(const Campaign *campaign, const Level *level, MachineKind kind) {
    if (level_is_stage(level)) return false; /* its radio does */
    for (int i = 0; i < min_i(level->desc.number - 1, campaign->story_count); i++)
        if (brings_on(&campaign->stories[i][level->desc.vehicle], kind)) return false;
    return brings_on(&level->story, kind);
}

static bool load_sounds(void *context, Error *error) {
    Presenter *presenter = context;
    const Services *services = presenter->shell->services;
    return (presenter->sounds = sounds_create(services->arena, services->audio, error)) != NULL;
}

static bool load_level_sounds(void *context, Error *error) {
    (void)error;
    const Presenter *presenter = context;
    sounds_load_level(presenter->sounds, &presenter->session->round->level);
    return true;
}

static Presenter *create(GameShell *shell, Viewer *viewer, Loader *loader) {
    const Services *services = shell->services;
    Presenter *first = viewer->first->presenter;
    if (first && first->beside) return first->beside;
    Presenter *presenter = ARENA_NEW(services->arena, Presenter, 1);
    *presenter = (Presenter){shell, viewer, .coach = coach_create(services->progress)};
    const Loading loading = {loader, services->library};
    if (first) first->beside = presenter;
    if (services->library)
        presenter->view = first ? view_create_beside(first->view, loading, services->data, services->seed)
                                : view_create(loading, services->data, services->seed);
    if (services->audio && viewer->hears) loader_add(loader, "the sounds", load_sounds, presenter);
    return presenter;
}

static void begin(Presenter *presenter, const Session *session, Loader *loader) {
    const Level *level = &session->round->level;
    presenter->session = session;
    for (MachineKind kind = MACHINE_CRAWLER; kind < MACHINE_KIND_COUNT; kind++)
        presenter->introduces[kind] = introduces(presenter->shell->atlas.campaign, level, kind);
    if (presenter->view) view_load_level(presenter->view, level, loader);
    if (presenter->shell->services->audio) loader_add(loader, "the sounds", load_level_sounds, presenter);
}

static int gunner_of(const Presenter *presenter) {
    return clamp_i(presenter->viewer->player, 0, level_gunners(&presenter->session->round->level) - 1);
}

static void restart(Presenter *presenter) {
    const Round *round = presenter->session->round;
    presenter->look = steering_begin(&round->level, &round->state, presenter->shell->services->settings,
                                     gunner_of(presenter), presenter->viewer->role != VIEWER_PLAYER);
    presenter->coach.advice = (Advice){""};
    if (!presenter->view) return;
    view_follow_gunner(presenter->view, presenter->look.gunner);
    view_restart(presenter->view);
}

/* Whether the viewer is in the vehicle, and so has the keys that switch its aim and its camera. */
static bool is_aboard(const Presenter *presenter) {
    return presenter->viewer->role == VIEWER_PLAYER || presenter->viewer->role == VIEWER_PASSENGER;
}

static Post post_of(Presenter *presenter) {
    const Round *round = presenter->session->round;
    return (Post){
        &presenter->look, &presenter->viewer->seat->controls, presenter->shell->services, &round->state,
        &round->level,    presenter->viewer->aspect};
}

static void input(Presenter *presenter, const InputEvent *event) {
    const Post post = post_of(presenter);
    steering_input(&post, event);
    if (presenter->look.debug) ranking_bar(post.services->ranking, "debug camera");
}

static const void *command(Presenter *presenter) {
    if (!is_aboard(presenter)) return NULL;
    const Post post = post_of(presenter);
    steering_tick(&post);
    if (presenter->look.by_bot) return NULL;
    presenter->command = steering_command(&post);
    return &presenter->command;
}

/* A partner who is elsewhere is heard firing, but the signals of their own rack are theirs. */
static void hear(const Presenter *presenter) {
    const Round *round = presenter->session->round;
    Events heard = {.count = 0};
    for (const Event *event = round->events.items; event < round->events.items + round->events.count; event++)
        if (viewer_shares(presenter->viewer) || event->gunner == presenter->look.gunner ||
            (event->kind != EVENT_LOCKED && event->kind != EVENT_MISSILE_LOADED))
            heard.items[heard.count++] = *event;
    sounds_observe(presenter->sounds, &round->level, &round->before, &round->state, &heard);
}

static void observe(Presenter *presenter) {
    const Round *round = presenter->session->round;
    const Post post = post_of(presenter);
    if (!presenter->look.by_bot)
        steering_rumble(presenter->viewer->seat, presenter->look.gunner, &round->events);
    if (presenter->view) view_observe(presenter->view, &round->level, &round->before, &round->events);
    hear(presenter);
    if (is_aboard(presenter) && (!presenter->look.by_bot || presenter->look.debug))
        coach_tick(&presenter->coach, &post);
    else
        presenter->coach.advice = (Advice){""};
}

static MouseMode mouse_mode(const Presenter *presenter) {
    const Look *look = &presenter->look;
    return look->debug             ? MOUSE_CAPTURED
           : look->by_bot          ? MOUSE_FREE
           : look->mode == AIM_FPS ? MOUSE_CAPTURED
                                   : MOUSE_CONFINED;
}

static ViewInput view_input(const Presenter *presenter, const FrameTime *time) {
    const GameShell *shell = presenter->shell;
    const Round *round = presenter->session->round;
    const Settings *settings = shell->services->settings;
    const Controls *controls = &presenter->viewer->seat->controls;
    bool plays = presenter->viewer->role == VIEWER_PLAYER;
    ViewInput frame = {
        .level = &round->level,
        .before = &round->before,
        .after = &round->state,
        .look = &presenter->look,
        .time = *time,
        .shadow_light = (ShadowLight)settings_choice(settings, SETTING_SHADOW_LIGHT),
        .detail = (Quality)settings_choice(settings, SETTING_DETAIL),
        .shake = settings_number(settings, SETTING_SHAKE),
        .flashes = settings_number(settings, SETTING_FLASHES),
        .sounds = presenter->sounds,
        .sitters = round->notes.sitters,
        .ending = time->page == &ENDING_PAGE,
        .run = &shell->card,
        .day = shell->playing.day,
        .advice = presenter->coach.advice,
        .start_key = plays && time->briefing_skippable ? controls_confirm_key(controls) : KEY_NONE,
        .zoom_key = plays ? controls_key(controls, ACTION_ZOOM) : KEY_NONE,
        .missile_key = plays ? controls_key(controls, ACTION_MISSILES) : KEY_NONE,
        .dodge_keys = {plays ? controls_key(controls, ACTION_DODGE_LEFT) : KEY_NONE,
                       plays ? controls_key(controls, ACTION_DODGE_RIGHT) : KEY_NONE},
    };
    memcpy(frame.introduces, presenter->introduces, sizeof frame.introduces);
    if (!is_aboard(presenter)) return frame;
    frame.unranked = ranking_why_unranked(shell->services->ranking);
    frame.standing = (Standing){(int)shell->best.value, shell_lead(shell, &round->state), shell->best_beaten};
    return frame;
}

static void draw_world(Presenter *presenter, const FrameTime *time, Scene *scene) {
    const Post post = post_of(presenter);
    if (!is_aboard(presenter)) presenter->look.debug = time->free_camera != NULL;
    steering_follow_settings(&post);
    ViewInput frame = view_input(presenter, time);
    view_draw_world(presenter->view, &frame, scene);
    sounds_frame(presenter->sounds, post.level, post.state, time, &scene->camera);
}

static void draw_sample(const Presenter *presenter, Scene *scene, Later *later) {
    view_draw_sample(presenter->view, scene, later);
}

static void draw_overlay(const Presenter *presenter, const FrameTime *time, Canvas *canvas) {
    (void)time;
    view_draw_overlay(presenter->view, canvas);
}

static Tunes tunes(const Presenter *presenter) {
    return presenter->view ? view_music(presenter->view) : (Tunes){0};
}

static void draw_passage(Presenter *presenter, float seconds, Scene *scene, Canvas *canvas) {
    view_draw_passage(presenter->view, &presenter->shell->card, seconds, scene, canvas);
}

static float floor_height(const Presenter *presenter, Vec2 place) {
    return region_ground(&presenter->session->round->region, place).y;
}

static void follow_other_gunner(Presenter *presenter) {
    const int gunners = level_gunners(&presenter->session->round->level);
    presenter->look.gunner = presenter->viewer->player = (presenter->look.gunner + 1) % gunners;
    if (presenter->view) view_follow_gunner(presenter->view, presenter->look.gunner);
}

static const char *followed_name(const Presenter *presenter) {
    const Round *round = presenter->session->round;
    return level_gunners(&round->level) > 1 ? gunner_name(round->notes.sitters, presenter->look.gunner)
                                            : NULL;
}

const PresenterType DESERTER_PRESENTER = {
    .create = create,
    .begin = begin,
    .restart = restart,
    .input = input,
    .command = command,
    .observe = observe,
    .mouse_mode = mouse_mode,
    .draw_world = draw_world,
    .draw_sample = draw_sample,
    .draw_overlay = draw_overlay,
    .tunes = tunes,
    .choices = {{"Gunner",
                 {"replay_gunner", "Follow the other gunner", {"V, pad-x"}},
                 follow_other_gunner,
                 followed_name}},
    .draw_passage = draw_passage,
    .free_camera = DESERT_FREE_CAMERA,
    .floor_height = floor_height,
};
