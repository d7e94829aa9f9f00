#include "app/replays.h"

#include "app/rounds.h"
#include "app/screens.h"
#include "app/sharing.h"
#include "base/ticks.h"
#include "menus/replay_bar.h"
#include "menus/replays_page.h"

static bool open_file(void *context, Error *error) {
    App *app = context;
    recording_end(&app->recording); /* it may be this very file */
    Session *session = rounds_create_session(app);
    Playback *playback = playback_attach(session, app->wanted.path, error);
    if (!playback) {
        session_destroy(session);
        return false;
    }
    rounds_leave(app);
    ranking_begin_round(&app->ranking, ROUND_CHOSEN);
    sharing_begin_round(app, ROUND_CHOSEN);
    ranking_bar(&app->ranking, "replay");
    rounds_enter(app, session, VIEWER_SPECTATOR);
    app->replay = (ReplayControls){playback,
                                   app->game->presenter,
                                   &app->audience.viewers[0],
                                   app->bindings.game_action_count,
                                   app->services.notice,
                                   app->display ? &app->display->viewports[0].scene.camera : NULL};
    screens_show(app, SCREEN_PLAYING);
    app->loop.blind = true;
    return true;
}

void replays_open(App *app, Request request) {
    app->wanted = request;
    app->passage = NULL;
    loader_add(&app->loader, "the replay", open_file, app);
}

/* A new recording holds the replayed part too. */
static void record(void *context, int tick) {
    App *app = context;
    if (tick == 0)
        recording_begin(&app->recording, app->session);
    else
        recording_tick(&app->recording);
}

static Rerun take_over(App *app, int tick) {
    Session *session = app->session;
    const TakeOver desc = {tick, rounds_bots(app, session, app->audience.viewers[0].player),
                           recording_is_wanted(&app->recording) ? record : NULL, app};
    Rerun verdict = playback_take_over(app->replay.playback, &desc);
    if (verdict != RERUN_SAME) return verdict;
    app->replay = (ReplayControls){0};
    app->ranking.taken_over = true;
    audience_set_role(&app->audience, rounds_players_role(app));
    if (session_has_ended(session)) recording_end(&app->recording);
    screens_show(app, session_has_ended(session) ? SCREEN_RESULT : SCREEN_PLAYING);
    return RERUN_SAME;
}

void replays_take_over(App *app) {
    const char *refusal = playback_refuses_take_over(app->replay.playback);
    if (refusal)
        notice_show(app->services.notice, "%s", refusal);
    else if (take_over(app, app->session->ticks) == RERUN_SAME)
        app->session->countdown_steps = COUNTDOWN_STEPS;
}

static bool follow_flags(void *context, Error *error) {
    App *app = context;
    const GameFlags *flags = &app->flags;
    const int length = playback_length(app->replay.playback);
    if (!flags->seed.given) app->services.seed = app->session->seed;
    Rerun verdict = RERUN_SAME;
    if (flags->verify)
        verdict = playback_verify(app->replay.playback, flags->seconds < 0 ? length : 0, error);
    if (flags->verify && verdict == RERUN_SAME)
        fprintf(app_console(app), "%s: verified: all %d ticks give the recorded states\n", flags->replay,
                length);
    if (verdict == RERUN_SAME && flags->take_over >= 0) {
        if (step_at_seconds(flags->take_over) > length)
            return FAIL(error, "%s: cannot be taken over at second %g, since it lasts %.2f seconds",
                        flags->replay, flags->take_over, (double)length / TICKS_PER_SECOND);
        verdict = take_over(app, (int)step_at_seconds(flags->take_over));
        if (verdict != RERUN_SAME) *error = app->session->error;
    }
    if (verdict == RERUN_DIFFERS) app_fail(app, EXIT_UNVERIFIED);
    return verdict == RERUN_SAME;
}

void replays_open_from_flags(App *app) {
    /* It is not a menu's request, so it has no list to go back to. */
    replays_open(app, (Request){REQUEST_NONE, .path = app->flags.replay});
    loader_add(&app->loader, "the replay", follow_flags, app);
}

static bool open_list(void *context, Error *error) {
    (void)error;
    App *app = context;
    screens_show(app, SCREEN_MENU);
    replays_page_open(&app->pages, 0);
    return true;
}

void replays_show_list(App *app) {
    rounds_begin(app, (Request){REQUEST_ROUND, ROUND_DEMO});
    loader_add(&app->loader, "the replays", open_list, app);
}

void replays_recover(App *app) {
    if (app->wanted.kind != REQUEST_REPLAY) {
        app_fail(app, EXIT_FAILED);
        return;
    }
    const char *message = app->error.message, *folder_end = strstr(message, "/replays/");
    warning("%s", message);
    notice_show(app->services.notice, "%s", folder_end ? folder_end + 1 : message);
    replays_show_list(app);
}
