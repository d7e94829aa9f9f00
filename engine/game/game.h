/* What a game is to the engine, and what the engine lends it. A game's main() hands its Game to app_main(),
 * and that is all that it sees of the application.
 *
 * Its Sim takes the ticks, its presenters show them, and its shell chooses the rounds and keeps what they
 * earn. */
#pragma once

#include "game/ranking.h"
#include "menus/pages.h"
#include "net/server.h"
#include "render/library_steps.h"
#include "run/report.h"
#include "settings/progress.h"

/* All of it lasts for the run. */
typedef struct {
    Arena *arena;
    const DataPath *data;
    Settings *settings; /* which a game may change for the run */
    Progress *progress;
    Ranking *ranking;
    Notice *notice;
    Library *library; /* NULL if nothing is drawn */
    Audio *audio;     /* NULL if nothing is heard */

    uint64_t seed;
    uint64_t lasting_seed; /* for what is saved. It is the same, unless a link could have chosen that */
    bool seed_is_fixed;    /* it replaces any that the game ships or keeps */
    bool standard_start;   /* play starts where the settings say, however far the player has got */
    bool unattended;       /* nobody is there to make choices between rounds */
    bool hosting;          /* the online game in hand runs here */

    const Party *party; /* who share the screen in the round in hand */
} Services;

/* The stretch of the autopilot's game with seed 1 that --benchmark draws. */
typedef struct {
    const char *settings[8]; /* as for --set; the last is NULL */
    double from_second;
} Benchmark;

typedef struct {
    const char *name;  /* of the program, its folders and its part of the report */
    const char *title; /* as players see it */
    const char *about; /* one line for --help */
    const Theme *theme;
    const SettingInfo *settings; /* numbered from SETTING_GAME_FIRST */
    const ActionInfo *actions;
    int setting_count, action_count;
    int scheme_setting;        /* the choice among the actions' presets; 0 if there is only one */
    int retry_action;          /* begins the round again at once; 0 if there is none */
    float opening_seconds;     /* of SCREEN_OPENING, which comes before a new round's briefing; 0 for none */
    int demo_head_start_ticks; /* that are played before the title shows its round */
    bool f4_steps_all_modes;
    bool prints_frame_time;
    bool ranks_together; /* people who play together have records of their own, so follow() is called online
                            too */
    Benchmark benchmark;
    const Sim *sim;
    const PresenterType *presenter;
    const JoiningOffer *joining;   /* NULL if its screen cannot be shared */
    const OnlineLook *online_look; /* needed only if its Sim has a `net`, as is organise() */

    /* May be NULL. Forces the settings that others decide. Returns what the player should be told, or NULL.
     */
    const char *(*constrain_settings)(Settings *settings);
    /* Loads the rules, and offers the names that any SETTING_NAME takes. NULL on failure. */
    GameShell *(*create)(const Services *services, Error *error);
    void (*destroy)(GameShell *shell); /* may be NULL, if all of its memory is the services' arena's */

    /* Puts today's rules into a zeroed round. They stand wherever a replay has none of its own. */
    void (*prepare)(const GameShell *shell, Round *round);
    /* Fills in the rest, and may change the session's seed and player. `last` is NULL at first. */
    bool (*set_up)(GameShell *shell, RoundKind kind, const Round *last, Session *session, Error *error);
    /* May be NULL. Checks a file with this ending, such as ".map", and notes it for ROUND_CHOSEN. */
    const char *round_ending;
    bool (*open_round)(GameShell *shell, const char *path, Error *error);
    /* For a game that is hosted here. All that it uses is in the arena, and is the server's thread's alone.
     */
    bool (*organise)(GameShell *shell, Arena *arena, Organiser *out, Error *error);
    /* Whether the shipped data alone would have given another round, but for its looks and words. */
    bool (*is_modded)(const GameShell *shell, const Round *round, const DataPath *shipped);
    /* A session is about to be shown, and has been shown for the last time. `leave` may be NULL. */
    void (*enter)(GameShell *shell, const Session *session);
    void (*leave)(GameShell *shell, const Session *session);
    /* After each tick of play: keeps what it earns. */
    void (*follow)(GameShell *shell, const Session *session);

    /* May be NULL. If a round that has ended leads straight on to ROUND_NEXT, the page that stands in for its
     * result; otherwise NULL. That round loads behind the presenter's draw_passage(), and has an opening but
     * no briefing. If nobody is there to choose, it is asked for after a moment. */
    const Page *(*passage)(const GameShell *shell);

    /* Adds the game's entries to the first page of SCREEN_MENU, SCREEN_PAUSED or SCREEN_RESULT. The engine
     * adds those that every game has: Resume and Start again before them, and Settings, Main menu and Quit
     * after. */
    void (*list_menu)(Pages *pages, ScreenId screen);
    /* Adds the game's part of the report, as the first viewer is shown the round. */
    void (*report)(const GameShell *shell, const Presenter *presenter, Report *out);
} Game;
