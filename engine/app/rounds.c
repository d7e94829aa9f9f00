#include "app/rounds.h"

#include "app/screens.h"
#include "app/sharing.h"
#include "session/local_source.h"

Session *rounds_create_session(const App *app) {
    Session *session = session_create(app->game->sim, app->services.seed);
    app->game->prepare(app->shell, session->round);
    return session;
}

void rounds_leave(App *app) {
    recording_end(&app->recording);
    if (app->session && app->game->leave) app->game->leave(app->shell, app->session);
}

void rounds_enter(App *app, Session *session, ViewerRole role) {
    session_destroy(app->session);
    app->pages.session = app->session = session;
    app->replay = (ReplayControls){0};
    app->online.in_match = false;
    app->loop.warmed_up = false;
    app->loader.takes_drafts = role == VIEWER_BACKDROP;
    if (app->display) app->display->rehearsal.act = 0;
    app->game->enter(app->shell, session);
    audience_seat(&app->audience, &app->loader);
    audience_begin(&app->audience, session, role, &app->loader);
}

ViewerRole rounds_players_role(const App *app) {
    return app->flags.autopilot ? VIEWER_PASSENGER : VIEWER_PLAYER;
}

BotSetup rounds_bots(const App *app, const Session *session, int player) {
    return (BotSetup){player, (int)settings_number(&app->settings, SETTING_AUTOPILOT_SKILL), session->seed};
}

static bool is_modded(const App *app, const Round *round) {
    const DataPath shipped = data_path_shipped(&app->data);
    return data_path_has_mods(&app->data) && app->game->is_modded(app->shell, round, &shipped);
}

static bool set_up(void *context, Error *error) {
    App *app = context;
    const RoundKind kind = app->wanted.round;
    rounds_leave(app);
    ranking_begin_round(&app->ranking, kind);
    sharing_begin_round(app, kind);
    Session *session = rounds_create_session(app);
    if (sharing_is_on(app)) session->player = party_player(&app->party, 0);
    if (!app->game->set_up(app->shell, kind, app->session ? app->session->round : NULL, session, error)) {
        session_destroy(session);
        return false;
    }
    const BotSetup bots = rounds_bots(app, session, session->player);
    local_source_attach(session, &bots);
    if (kind == ROUND_DEMO)
        while (session->ticks < app->game->demo_head_start_ticks) session_tick(session);
    else
        app->ranking.modded = is_modded(app, session->round);
    rounds_enter(app, session, kind == ROUND_DEMO ? VIEWER_BACKDROP : rounds_players_role(app));
    return true;
}

static ScreenId first_screen(const App *app) {
    const RoundKind kind = app->wanted.round;
    /* From the title menu there is no opening, since it has just played behind the menu. */
    bool opens = app->game->opening_seconds > 0 &&
                 (kind == ROUND_NEXT || (kind == ROUND_FIRST && app->loop.steps == 0));
    return kind == ROUND_DEMO                  ? SCREEN_MENU
           : app->wanted.kind == REQUEST_RETRY ? SCREEN_PLAYING
           : opens                             ? SCREEN_OPENING
                                               : SCREEN_BRIEFING;
}

static bool start(void *context, Error *error) {
    (void)error;
    App *app = context;
    const ScreenId screen = first_screen(app);
    app->round_start_step = app->loop.steps;
    /* A new demo leaves the title's pages as they are. */
    if (screen == SCREEN_MENU && app->screen == SCREEN_MENU && pages_top(&app->pages)) return true;
    if (screen != SCREEN_MENU && recording_is_wanted(&app->recording))
        recording_begin(&app->recording, app->session);
    app->loop.blind = true;
    screens_show(app, screen);
    return true;
}

void rounds_begin(App *app, Request request) {
    app->wanted = request;
    if (request.kind == REQUEST_RETRY) app->wanted.round = ROUND_AGAIN;
    if (app->wanted.round != ROUND_NEXT) app->passage = NULL;
    loader_add(&app->loader, "the level", set_up, app);
    loader_add(&app->loader, "the level", start, app);
}

bool rounds_preview(App *app, Error *error) {
    app->wanted = (Request){REQUEST_ROUND, ROUND_FIRST};
    loader_add(&app->loader, "the level", set_up, app);
    return loader_finish(&app->loader, error);
}

void rounds_check_recording(App *app) {
    const Recording *recording = &app->recording;
    if (recording->file_failed && app->status == EXIT_DONE) {
        app->error = recording->file_error;
        app_fail(app, EXIT_FAILED);
    }
    if (!recording->recent_failed || app->recording_warned) return;
    app->recording_warned = true;
    warning("%s", recording->recent_error.message);
    notice_show(app->services.notice, "This round is not being recorded: %s",
                recording->recent_error.message);
}
