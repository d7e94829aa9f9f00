/* A game with no rules and nothing to load, which uses every kind of page. */
#pragma once

#include "hands/hands.h"

enum { TOY_FIRE = ACTION_GAME_FIRST, TOY_JUMP, TOY_WIN, TOY_ACTION_COUNT };
enum { TOY_SCHEME = SETTING_GAME_FIRST };

typedef struct {
    App *app;
    int level, card;
    uint64_t seed;
    RoundKind kind;
    int shots;           /* ticks in which TOY_FIRE was held */
    double load_seconds; /* that begin_round() takes */
    MouseMode mouse;
} Toy;

/* Its title has Play, Levels (a grid of 4 by 3, the last of them locked), Seed and List (of 40 rows). A win
 * sets the record "best" to the ticks played, and leads through three cards to the next round. */
extern const Game TOY;

static inline Toy *toy_of(const App *app) { return app->self; }
