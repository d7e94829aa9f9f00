/* The state of a run. Only this folder includes it. */
#pragma once

#include "base/flags.h"
#include "display/function_keys.h"
#include "game/game.h"
#include "input/script.h"
#include "menus/replay_controls.h"
#include "net/host.h"
#include "net/identity.h"
#include "present/audience.h"
#include "session/recording.h"

#include <string.h>

typedef struct {
    bool help, version, print_config, play, autopilot, headless, no_render, blits, verify, benchmark, host;
    const char *config, *data, *script, *screenshot, *report, *record, *replay, *join, *listen;
    FlagList set;
    FlagSeed seed;
    FlagSize size; /* 0 by 0 if not given */
    double fps, skip;
    double seconds, take_over; /* negative if not given */
} GameFlags;

typedef struct {
    const char *config_path, *progress_path;
    Settings on_disk;
    bool unsaved, save_failed; /* the settings */
} Saves;

/* Zeroed between loads. */
typedef struct {
    double began;                 /* on the wall clock */
    float shown, before_download; /* shares of the bar */
} LoadingBar;

typedef struct {
    int64_t frames, steps;
    double time; /* of this frame, in steps */
    double wall_seconds;
    double virtual_origin; /* how far the real clock has put the virtual one off its count of frames */

    bool blind;        /* the events that are waiting were made before the screen that is up could be seen */
    int first_unsaved; /* script events from here on may hold screenshots that are due */

    LoadingBar bar;
    double passage_drawn; /* on the wall clock, in a load; otherwise 0 */
    double printed_ms;
    bool warming_up, warmed_up; /* behind a bar, while the clock waits; and done, for this level */
    int late_pipelines;         /* that frames have compiled although it was done */
} Loop;

/* Zeroed unless the player is in an online game, or on the way in. */
typedef struct {
    Arena arena;
    Host *host;      /* or else */
    Carrier dialler; /* this */
    Identity *identity;
    Client *client;
    bool by_flags;                /* and not from the menus */
    bool entered, ended;          /* it has been let in; and has been told that it is out again */
    const struct Screen *screens; /* from then on */
    bool in_match;                /* the session is one of its matches, */
    bool match_shown, match_ended, cut_off;
    int pings_ms[MAX_PLAYERS];
    bool wants_ready; /* by --play */
    double ready_at, ended_at;
} Online;

typedef struct App {
    Arena arena;
    const Game *game;
    GameFlags flags;
    Settings settings;
    Bindings bindings;
    DataPath data;
    Script script;
    Progress progress;
    Saves saves;

    Display *display;       /* NULL with --no-render */
    Soundtrack *soundtrack; /* NULL without a window */
    FunctionKeys function_keys;
    Services services;
    GameShell *shell;
    Seat seat;
    Party party;
    int pauser; /* the device that brought about the pause */
    Audience audience;
    Pages pages;
    Loader loader; /* while it is busy, nothing may be stepped or drawn */
    Loop loop;
    Scene sample; /* for warming up, with */
    Later later;
    Online online;

    const char *dropped; /* the file that waits to be opened, or NULL */
    Request wanted;      /* the round or replay that is being loaded, or was last */
    Session *session;
    ReplayControls replay; /* zeroed unless one is being watched */
    Ranking ranking;
    Recording recording;
    bool recording_warned;

    ScreenId screen;
    int64_t screen_start_step, round_start_step;
    const Page *passage; /* from a result that leads straight on, until the next round's play; else NULL */
    bool unfocused;

    bool quitting;
    bool player_quit; /* by the menu or by closing the window, and not because the run's time is up */
    int status;       /* to exit with */
    Error error;
} App;

static inline bool app_has_window(const App *app) { return !app->flags.headless && !app->flags.no_render; }

/* How long a load or a warm-up may work between two frames. A passage must keep moving; and a load that is
 * over within one of its frames shows nothing, which is calmer than a blink. */
static inline double app_loading_slice(const App *app) { return app->passage ? 0.015 : 0.25; }

/* Quits with `app->error` as the message. The first status given stands. */
static inline void app_fail(App *app, int status) {
    app->quitting = true;
    if (app->status == EXIT_DONE) app->status = status;
}

/* Standard output, unless the report goes there. */
static inline FILE *app_console(const App *app) {
    return app->flags.report && strcmp(app->flags.report, "-") == 0 ? stderr : stdout;
}
