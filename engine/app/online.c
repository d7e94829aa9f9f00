#include "app/online.h"

#include "app/online_rounds.h"
#include "app/online_screens.h"
#include "app/rounds.h"
#include "base/text.h"
#include "menus/chat.h"
#include "menus/invitation_page.h"
#include "menus/online_pages.h"
#include "net/dialler.h"
#include "os/clock.h"
#include "os/signals.h"
#include "os/user_folders.h"

#include <stdatomic.h>

#define LOOPBACK "127.0.0.1"

/* A host that ends by itself gives its guests this long to take the replay and go. */
static const double PARTING_SECONDS = 5;
/* With --play, a result is left up this long in a window, and being ready is asked for no more often than
 * this. */
static const double RESULT_SECONDS = 5, ASKING_SECONDS = 1;

static bool listen_is_chosen(const App *app) {
    const Settings *settings = &app->settings;
    return settings->values[SETTING_LISTEN][LAYER_RUN][0] ||
           strcmp(settings_text(settings, SETTING_LISTEN), settings->info[SETTING_LISTEN]->fallback) != 0;
}

/* A run that nobody watches keeps to this machine, unless it is told otherwise. */
static const char *where_to_listen(const App *app) {
    return app_has_window(app) || listen_is_chosen(app) ? settings_text(&app->settings, SETTING_LISTEN)
                                                        : LOOPBACK;
}

/* Whoever would host only on this machine looks only there, from the same port on. */
static GameListDesc describe_list(const App *app) {
    ListenAddress address = {0};
    const bool keeps_home = listen_address_parse(where_to_listen(app), &address, &(Error){0}) &&
                            (text_starts_with(address.host, "127.") || strcmp(address.host, "::1") == 0);
    return (GameListDesc){app->game->name,
                          keeps_home || !app_has_window(app) ? LIST_THIS_MACHINE : LIST_LOCAL_NETWORK,
                          keeps_home ? address.port : 0};
}

bool online_prepare(App *app, Error *error) {
    OnlineMenus *menus = &app->pages.online;
    if (!app->game->sim->net) return true;
    menus->look = app->game->online_look;
    menus->first_chat_action = app->game->action_count;
    menus->list_desc = describe_list(app);
    return !app->flags.join || invitation_parse(app->flags.join, &(Invitation){0}, error) ||
           FAIL(error, "--join: %s", error->message);
}

/* ---- Getting in ---- */

/* A window takes such a signal for being closed. Without one, the others must be told all the same. */
static atomic_bool asked_to_quit;
static void note_signal(void) { asked_to_quit = true; }

static void start_client(App *app, Carrier carrier, const char *code, const char *invitation) {
    Online *online = &app->online;
    OnlineMenus *menus = &app->pages.online;
    const Settings *settings = &app->settings;
    ClientDesc desc = {
        app->game->sim,
        carrier,
        arena_text(&online->arena, code),
        .name = arena_text(&online->arena, settings_text(settings, SETTING_PERSON_NAME)),
        .pick = menus->look->pick_page
                    ? NULL
                    : arena_text(&online->arena, settings_text(settings, menus->look->pick_setting)),
        .autopilot = app->flags.autopilot,
        .skill = (int)settings_number(settings, SETTING_AUTOPILOT_SKILL)};
    if (!app_has_window(app)) signals_on_quit(note_signal);
    online->identity = identity_open(user_state_folder(&online->arena, app->game->name));
    identity_token(online->identity, code, desc.token);
    menus->client = online->client = client_create(&desc);
    menus->hosting = app->services.hosting = online->host != NULL;
    menus->chatting = false;
    menus->to_all = true;
    menus->trouble[0] = '\0';
    text_copy(menus->invitation, sizeof menus->invitation, invitation);
    chat_clear(menus);
    pages_open(&app->pages, &CONNECTING_PAGE);
    online_pump(app);
}

static bool start_hosting(App *app, bool may_move, Error *error) {
    Online *online = &app->online;
    const Settings *settings = &app->settings;
    HostDesc desc = {app->game->sim,
                     .listen = where_to_listen(app),
                     .may_move = may_move,
                     .seed = app->services.seed,
                     .record_path = app->recording.file_taken ? NULL : app->recording.path,
                     .public_address = settings_text(settings, SETTING_PUBLIC_ADDRESS),
                     .open = settings_on(settings, SETTING_OPEN_TO_LAN),
                     .secret_seeds = !app->flags.seed.given};
    if (!app->game->organise(app->shell, &online->arena, &desc.organiser, error) ||
        !(online->host = host_start(&desc, error)))
        return false;
    start_client(app, host_carrier(online->host), host_code(online->host), host_invitation(online->host));
    return true;
}

static bool start_joining(App *app, const char *text, Error *error) {
    Invitation invitation;
    char tidy[INVITATION_SIZE];
    if (!invitation_parse(text, &invitation, error)) return false;
    if (dialler_hand_on(&invitation)) return true;
    app->online.dialler = dialler_create(&invitation);
    start_client(app, app->online.dialler, invitation.code, invitation_write(&invitation, tidy));
    return true;
}

static bool follow_flags(void *context, Error *error) {
    App *app = context;
    app->online.by_flags = true;
    app->online.wants_ready = app->flags.play;
    if (app->flags.join) return start_joining(app, app->flags.join, error);
    if (!start_hosting(app, !listen_is_chosen(app), error)) return false;
    fprintf(app_console(app), "invitation: %s\n", host_invitation(app->online.host));
    fflush(app_console(app));
    return true;
}

void online_start_from_flags(App *app) { loader_add(&app->loader, "the game", follow_flags, app); }

static void note_trouble(App *app, const char *trouble) {
    text_copy(app->pages.online.trouble, sizeof app->pages.online.trouble, trouble);
}

void online_host(App *app) {
    Error error;
    online_close(app);
    if (start_hosting(app, true, &error)) return;
    online_close(app);
    warning("%s", error.message);
    error_format(&error, "The cause: %s.", error.message);
    note_trouble(app, error.message);
    pages_open(&app->pages, &NOT_HOSTED_PAGE);
}

void online_join(App *app, const char *invitation) {
    Error error;
    online_close(app);
    if (start_joining(app, invitation, &error)) return;
    note_trouble(app, error.message);
    soundtrack_click(app->soundtrack, CLICK_REFUSE);
}

/* ---- Leaving ---- */

void online_close(App *app) {
    Online *online = &app->online;
    Error error;
    client_destroy(online->client);
    if (online->dialler.self) online->dialler.destroy(online->dialler.self);
    if (!host_stop(online->host, &error)) recording_fail_file(&app->recording, &error);
    identity_close(online->identity);
    arena_release(&online->arena);
    *online = (Online){0};
    app->pages.online.client = NULL;
    app->pages.online.chatting = app->audience.hands_off = app->services.hosting = false;
}

void online_leave(App *app) {
    const bool had_match = app->online.in_match;
    pages_start(&app->pages, NULL);
    note_trouble(app, "");
    online_close(app);
    if (had_match)
        rounds_begin(app, (Request){REQUEST_ROUND, ROUND_DEMO});
    else
        screens_show(app, SCREEN_MENU);
}

/* ---- Each frame ---- */

void online_pump(App *app) {
    Client *client = app->online.client;
    app->pages.online.now = clock_seconds();
    if (asked_to_quit) app->quitting = app->player_quit = true;
    invitation_page_update(&app->pages);
    if (!client) return;
    client_update(client, app->pages.online.now);
    client_set_absent(client, app_has_window(app) && window_traits().sleeps_unseen && window_minimised());
    Bytes replay;
    if (client_take_replay(client, &replay))
        recording_keep(&app->recording, app->game->sim, client_replays_player(client), replay);
}

/* The run's end, rather than another match, follows a result. */
static bool plays_once(const App *app) { return !app_has_window(app) && app->flags.seconds < 0; }

static void be_ready(App *app) {
    Online *online = &app->online;
    const double now = app->pages.online.now;
    if (!online->wants_ready || now < online->ready_at || client_awaits_replay(online->client) ||
        client_lobby(online->client)->stage != LOBBY_WAITING || client_self(online->client)->ready)
        return;
    client_set_ready(online->client, true);
    online->ready_at = now + ASKING_SECONDS;
    online->wants_ready = !app_has_window(app) || app->flags.autopilot; /* a person may change their mind */
}

static void note_match_end(App *app, bool finished) {
    Online *online = &app->online;
    const double now = app->pages.online.now;
    online->ended_at = now;
    online->ready_at = now + (app_has_window(app) ? RESULT_SECONDS : 0);
    online->wants_ready = online->by_flags && app->flags.play &&
                          (!app_has_window(app) || app->flags.autopilot) && !(finished && plays_once(app));
}

static void get_in(App *app) {
    Online *online = &app->online;
    const ClientState state = client_state(online->client);
    if (pages_top(&app->pages) != &CONNECTING_PAGE) {
        online_close(app);
    } else if (client_lobby(online->client)) {
        online->entered = true;
        online->screens = ONLINE_SCREENS;
        app->loop.blind = true;
        screens_show(app, SCREEN_MENU);
    } else if (state == CLIENT_ENDED && online->by_flags) {
        error_format(&app->error, "%s%s", app->flags.join ? "--join: " : "", client_ending(online->client));
        app_fail(app, EXIT_FAILED);
    } else if (state == CLIENT_ENDED) {
        note_trouble(app, client_ending(online->client));
        online_close(app);
        pages_back(&app->pages);
        soundtrack_click(app->soundtrack, CLICK_REFUSE);
    }
}

static void show_ending(App *app) {
    Online *online = &app->online;
    const char *ending = client_ending(online->client);
    online->ended = true;
    note_trouble(app, ending);
    if (app->screen == SCREEN_RESULT && plays_once(app)) return;
    if (!app_has_window(app)) warning("%s", ending);
    online->screens = ENDED_SCREENS;
    app->loop.blind = true;
    screens_show(app, SCREEN_MENU);
}

void online_follow(App *app) {
    Online *online = &app->online;
    if (online->client && !online->entered) get_in(app);
    if (!online->entered || online->ended) return;
    if (online_rounds_step(app)) note_match_end(app, app->session->result != RESULT_RUNNING);
    if (client_state(online->client) == CLIENT_ENDED) {
        show_ending(app);
    } else if (client_round_waits(online->client)) {
        online->wants_ready = false;
        online_rounds_begin(app);
    } else {
        be_ready(app);
    }
}

bool online_run_is_over(const App *app) {
    const Online *online = &app->online;
    if (online->ended) return app->screen == SCREEN_RESULT || app->script.next == app->script.count;
    if (!online->entered || !online->in_match || !online->match_ended ||
        app->session->result == RESULT_RUNNING || client_awaits_replay(online->client))
        return false;
    return !online->host || lobby_people(client_lobby(online->client)) == 1 ||
           app->pages.online.now > online->ended_at + PARTING_SECONDS;
}

void online_check_entry(App *app) {
    if (!app->flags.join || !app->online.by_flags || app->online.entered || app->player_quit ||
        app->status != EXIT_DONE)
        return;
    error_format(&app->error, "The game did not answer before --seconds ran out.");
    app_fail(app, EXIT_FAILED);
}
