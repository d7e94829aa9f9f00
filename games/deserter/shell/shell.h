/* The part of Deserter that outlasts its levels: which one is next, and what they have earned. */
#pragma once

#include "round/round.h"
#include "shell/career.h"
#include "shell/logbook.h"
#include "shell/options.h"
#include "view/run_card.h"

/* Seeds that the game makes up are below this, so that they are easy to pass on. */
enum { SHORT_SEEDS = 1000000 };

/* What a round is part of. A stage that is no part of a run, such as a replay's, is practice. */
typedef enum { OUTING_ARCADE, OUTING_DAILY, OUTING_RUN, OUTING_PRACTICE } Outing;

/* A level that is to begin, once it has all the upgrades that are due. */
typedef struct {
    RoundKind kind;
    int number;
    Upgrades upgrades;
    Outing outing;
    int day;         /* of a daily run */
    Attempt attempt; /* of a stage; the upgrades above replace its own */
    bool kept;       /* it is the run that is saved */
} Order;

typedef struct {
    Roadmap roadmap;
    Palette palettes[MOST_STAGES_MAPPED];
    bool is_read, has_palette[MOST_STAGES_MAPPED];
    int chosen; /* the stage whose page is open */
} StageMap;

/* On the page where two people join one screen. */
typedef struct {
    Mode mode;
    int level;   /* of Arcade */
    bool afresh; /* in place of their saved run */
} PairChoice;

struct GameShell {
    const Services *services;
    Atlas atlas;
    uint64_t seed;     /* of the player's own routes */
    bool seed_for_all; /* it replaces the campaign's too */
    Order order;
    int levels_page;
    StageMap map;
    PairChoice pair;

    /* Of the level in hand. */
    Order playing;
    bool ordered; /* the session that is being entered is that order's, and not a replay or a server's */
    Trail trail;
    Record best; /* on this route, before this run */
    bool best_beaten;
    RunCard card;
    RunSlot slot;
    Run saved, short_of_gate;           /* as it was when last kept, and just before its last gate */
    int followed_ticks, unmanned_ticks; /* the second are those in which a bot had one of a pair's guns */
};

/* ---- rounds.c ---- */

/* A level as the settings would have it, with the standard upgrades. */
LevelDesc shell_describe(const GameShell *shell, int number);
/* Where Arcade starts or continues, and what follows a level. */
Order shell_first(const GameShell *shell);
Order shell_next(const GameShell *shell, const LevelDesc *desc);
/* Today's, unless the settings name another. */
Order shell_daily(const GameShell *shell);
/* How many upgrades must have been picked for it. */
int order_upgrades_due(const Order *order);
/* As in a Game. */
bool shell_set_up(GameShell *shell, RoundKind kind, const Round *last, Session *session, Error *error);
bool shell_is_modded(const GameShell *shell, const Round *round, const DataPath *shipped);
void shell_enter(GameShell *shell, const Session *session);
void shell_follow(GameShell *shell, const Session *session);
/* How far ahead of the best the round is. */
int shell_lead(const GameShell *shell, const State *state);
/* What to tell friends of a daily run that has ended. */
Sentence shell_share_line(const GameShell *shell, const Round *round);

/* ---- getaway.c ---- */

const Roadmap *getaway_roadmap(GameShell *shell);
/* One of its stages, as far as the player knows it. */
StageCard getaway_card(GameShell *shell, int index);
Order getaway_new_run(const GameShell *shell, RoundKind kind);
/* The saved run, as it was left. False if there is none. */
bool getaway_saved_run(GameShell *shell, RunSlot slot, Order *out);
Order getaway_practice(const LevelDesc *from, RoundKind kind);
/* Back to the last gate of a run, or of practice. */
Order getaway_going_back(const GameShell *shell, Order order, RoundKind kind);
void getaway_enter(GameShell *shell, const Session *session);
void getaway_follow(GameShell *shell, const Session *session, bool first_tick);
/* As in a Game. */
void getaway_leave(GameShell *shell, const Session *session);
const Page *getaway_passage(const GameShell *shell);
void getaway_report(const GameShell *shell, const Round *round, Report *out);

/* ---- menus.c and pages.c ---- */

void menus_list(Pages *pages, ScreenId screen);
/* Asks for a level, or first opens the page on which upgrades are picked. */
void menus_order(Pages *pages, Order order);
/* Entries' choices: on to the next level, and this one again. */
void menus_go_on(Pages *pages, int id);
void menus_retry(Pages *pages, int id);
/* Opens the page of levels that has the furthest one. */
void levels_page_open(Pages *pages, int id);
extern const Page LEVELS_PAGE, UPGRADE_PAGE, PASSAGE_PAGE, ENDING_PAGE;

/* ---- getaway_menus.c and map_pages.c ---- */

void getaway_list(Pages *pages, ScreenId screen);
void map_page_open(Pages *pages, int id);
extern const Page GETAWAY_PAGE, MAP_PAGE;
