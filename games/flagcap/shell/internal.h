/* What the files of the shell share. */
#pragma once

#include "bot/table.h"
#include "shell/follow.h"
#include "shell/pilot.h"
#include "view/sounds.h"

/* What a replay keeps beside the match. */
typedef struct {
    int person; /* the actor that the player had */
    int longest_stall_ticks;
} Notes;

typedef struct {
    Arena arena;
    App *app;
    Rules rules;
    Lighting lighting;
    Level level;
    char map[SETTING_TEXT_SIZE]; /* the settings that the level was built for */
    Quality detail;
    View *view;     /* NULL if nothing is drawn */
    Sounds *sounds; /* NULL if nothing is heard */

    bool demo;
    int matches_played, demos_played;
    Table table;
    Match before;            /* the tick before table.match */
    int viewer;              /* the actor that is followed, and driven if a person plays */
    bool all_seen, watching; /* as in a Moment */
    Follow follow, follow_before;
    bool camera_cut;
    Pilot pilot;

    Notes notes;
    bool vacated; /* a replay's rules and level have taken the place of ours */
    bool mind_shown;
    int followed; /* the actor chosen in a replay, or NOBODY for the player's */
    Match shown;  /* a replay's last frame */
    uint64_t replay_seed;
} Flagcap;

static inline bool by_hand(const Flagcap *game) {
    return !game->demo && !game->watching && !game->app->flags.autopilot;
}

/* show.c: from the table to the camera, the view and the sounds. */
/* Starts showing table.match afresh: at the start of a match, after a jump, or for another viewer. */
void show_begin(Flagcap *game, uint64_t seed);
/* Steps the camera, and tells the view and the sounds of the tick from `before` to table.match, whose
 * events are table.events. */
void show_tick(Flagcap *game);
Moment show_moment(const Flagcap *game);

/* replay.c */
extern const GameReplays FLAGCAP_REPLAYS;
/* Loads our own rules again, if a replay's have taken their place. */
bool replay_leave(Flagcap *game, Error *error);
