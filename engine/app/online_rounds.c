#include "app/online_rounds.h"

#include "app/rounds.h"
#include "app/screens.h"

static bool start(void *context, Error *error) {
    (void)error;
    App *app = context;
    app->round_start_step = app->loop.steps;
    app->loop.blind = true;
    screens_show(app, SCREEN_PLAYING);
    return true;
}

static bool set_up(void *context, Error *error) {
    App *app = context;
    Online *online = &app->online;
    if (!client_round_waits(online->client)) return true; /* any more */
    Session *session = rounds_create_session(app);
    if (!client_begin_round(online->client, session, error)) {
        session_destroy(session);
        return true; /* the client has ended, and says why */
    }
    rounds_leave(app);
    ranking_begin_round(&app->ranking, ROUND_CHOSEN);
    const bool watches = client_watches_round(online->client);
    if (watches || !app->game->ranks_together) {
        ranking_bar(&app->ranking, "online");
    } else {
        const DataPath shipped = data_path_shipped(&app->data);
        app->ranking.modded = app->game->is_modded(app->shell, session->round, &shipped);
    }
    rounds_enter(app, session, watches ? VIEWER_ONLOOKER : rounds_players_role(app));
    online->in_match = true;
    online->match_shown = online->match_ended = false;
    /* The host's own server writes the file, so that it has even a match that is cut short. */
    if (online->host) app->recording.file_taken = app->recording.file_written = true;
    loader_add(&app->loader, "the match", start, app);
    return true;
}

void online_rounds_begin(App *app) {
    app->wanted = (Request){REQUEST_ROUND, ROUND_CHOSEN};
    loader_add(&app->loader, "the match", set_up, app);
}

void online_rounds_note_shown(App *app) {
    Online *online = &app->online;
    if (!online->in_match || online->match_shown || app->loop.warming_up) return;
    online->match_shown = true;
    client_loaded(online->client);
}

/* A slow frame brings several, and the shell must see the events of each, and the end once. */
static void take_ticks(App *app) {
    Session *session = app->session;
    for (int due = session_step(session, 1); due > 0 && !session_has_ended(session); due--) {
        audience_tick(&app->audience);
        if (app->game->ranks_together) app->game->follow(app->shell, session);
    }
    if (!session->running) audience_spend_presses(&app->audience);
}

bool online_rounds_step(App *app) {
    Online *online = &app->online;
    if (!online->in_match || online->match_ended) return false;
    const Lobby *lobby = client_lobby(online->client);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (lobby_player(lobby, player)) online->pings_ms[player] = lobby_player(lobby, player)->ping_ms;
    app->audience.hands_off = app->screen != SCREEN_PLAYING || app->pages.online.chatting;
    take_ticks(app);
    const bool was_cut_off = online->cut_off;
    online->cut_off = client_state(online->client) == CLIENT_REJOINING;

    /* Without a result, and with the match going on, the same one is about to come from another seat. */
    const bool finished = app->session->result != RESULT_RUNNING;
    if (!session_has_ended(app->session) || (!finished && lobby->stage != LOBBY_WAITING)) return false;
    online->match_ended = app->loop.blind = true;
    screens_show(app, finished ? SCREEN_RESULT : SCREEN_MENU);
    if (!finished && client_state(online->client) != CLIENT_ENDED)
        notice_show(app->services.notice, "%s",
                    was_cut_off ? "The match ended while you were cut off" : "The match was called off");
    return true;
}
