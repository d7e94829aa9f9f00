/* The application around a game: flags, settings, screens, the loop and the report. A game's main()
 * describes the game in a Game and calls app_main().
 *
 * A round is one level or match. The clock takes 60 steps a second on every screen; a step is a tick
 * of the game only during play, and behind the title menu. */
#pragma once

#include "app/flags.h"
#include "app/function_keys.h"
#include "app/report.h"
#include "app/script.h"
#include "audio/audio.h"
#include "platform/window.h"
#include "ui/menu.h"

typedef enum {
    SCREEN_MENU,
    SCREEN_OPENING,
    SCREEN_BRIEFING,
    SCREEN_PLAYING,
    SCREEN_PAUSED,
    SCREEN_RESULT
} ScreenId;
typedef enum { RESULT_RUNNING, RESULT_WON, RESULT_LOST } RoundResult;

typedef enum {
    ROUND_DEMO,  /* played by a bot, behind the title menu */
    ROUND_FIRST, /* as the settings describe it */
    ROUND_AGAIN,
    ROUND_NEXT, /* after a win */
} RoundKind;

/* Every game's table of actions starts with this one. */
enum { ACTION_PAUSE, ACTION_GAME_FIRST };
// clang-format off
#define PAUSE_ACTION {"Pause", {"P", "Escape"}}
// clang-format on

typedef struct {
    bool help, version, print_config, play, autopilot, headless, no_render, blits;
    const char *config, *data, *script, *screenshot, *report;
    FlagList set;
    FlagSeed seed;
    FlagSize size;
    double fps, seconds, skip; /* `seconds` is negative if there is no limit */
} GameFlags;

/* What a game needs to know to draw a frame. */
typedef struct {
    ScreenId screen;
    float seconds;        /* since the last frame, on every screen */
    float screen_seconds; /* since this screen came up */
    float clock_seconds;  /* since the program started */
    float between_ticks; /* how far to draw from the last tick's state to the newest; 1 while nothing ticks */
    float aspect;
} FrameTime;

typedef struct App App;
typedef struct Soundtrack Soundtrack;

/* `self` is what create() returned. */
typedef struct {
    const char *name;  /* of the program, its folders and its part of the report */
    const char *title; /* as players see it */
    const char *about; /* one line for --help */
    const char *next_round_label;
    Theme theme;
    const SettingInfo *settings; /* numbered from SETTING_GAME_FIRST */
    const ActionInfo *actions;
    const int *title_settings; /* those that the title menu offers */
    const int *pause_settings; /* and the pause menu */
    int setting_count, action_count, title_setting_count, pause_setting_count;
    float opening_seconds;    /* of SCREEN_OPENING, which comes before a new round's briefing; 0 for none */
    bool result_menu_at_foot; /* it starts RESULT_MENU_FOOT above the canvas's bottom edge */
    bool f4_steps_all_modes;
    bool prints_frame_time;

    /* May be NULL. Forces the settings that others decide. Returns what the player should be told, or NULL.
     */
    const char *(*constrain_settings)(Settings *settings);
    /* Loads the rules, and whatever is drawn if there is a library. NULL on failure. */
    void *(*create)(App *app, Error *error);
    void (*destroy)(void *self); /* may be NULL, if all of its memory is the app's arena's */
    bool (*begin_round)(void *self, RoundKind kind, Error *error);

    /* May be NULL. Events in play, as they come: for what must answer within the frame, and for switches. */
    void (*input)(void *self, const InputEvent *event);
    MouseMode (*mouse_mode)(const void *self);
    /* Makes a command from the controls or a bot, and takes one tick. */
    RoundResult (*tick)(void *self);
    uint64_t (*hash)(const void *self);
    void (*report)(const void *self, Report *out);

    void (*draw_world)(void *self, const FrameTime *time, Scene *scene);
    /* The HUD, or whatever the game shows on this screen. The app draws the menus over it. */
    void (*draw_overlay)(void *self, const FrameTime *time, Canvas *canvas);
} Game;

/* Games read the members down to `screen`, and may change settings for the run. */
struct App {
    const Game *game;
    GameFlags flags;
    uint64_t seed;
    Settings settings;
    Controls controls;
    DataPath data;
    FunctionKeys function_keys;
    Display *display; /* NULL with --no-render, as is the library */
    Library *library;
    Audio *audio; /* NULL without a window or a sound device */
    ScreenId screen;

    Arena arena;
    void *self;
    const char *config_path;
    Soundtrack *soundtrack; /* NULL if `audio` is */
    Script script;
    int64_t steps, screen_start_step, round_start_step;
    int ticks; /* of play, in this round */
    RoundResult result;
    bool ticked; /* in the last step */
    bool unfocused;
    bool quitting, failed;
    Error error;

    /* The menu that is up: see screens.c. */
    Menu menu;
    int menu_entries[MENU_MAX_ITEMS];
    bool on_graphics_page;
    Settings settings_on_disk;
};

int app_main(const Game *game, int argc, char **argv);

/* The picture's width over its height, whether or not it is drawn. */
float app_aspect(const App *app);
/* Where a result screen's own text should stay above, as the menu starts there: units from the canvas's
 * middle. */
#define RESULT_MENU_TOP 120.0f
#define RESULT_MENU_FOOT 100.0f
