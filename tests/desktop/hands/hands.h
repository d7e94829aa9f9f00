/* Running a game inside the test, which takes its frames one by one and looks at the App between them. */
#pragma once

#include "app/internal.h"
#include "support/program.h"

/* Starts the game with these flags, and calls `body` in place of its loop. Its settings and progress are in
 * the scratch folder, under config/ and data/. Fails unless it ends with status 0. */
void hands_run(const Game *game, const char *const *flags, void (*body)(App *app));
/* Removes what earlier runs of a game saved. */
void hands_forget(const Game *game);

void take_frame(App *app);
void take_steps(App *app, int steps);

void deliver(App *app, InputEvent event);
/* Presses and releases each of some keys, whose names are apart by spaces. */
void tap(App *app, const char *names);
void tilt(App *app, Stick stick, float x, float y);
/* Moves the mouse to a place on the menus' canvas. */
void point_at(App *app, Vec2 place);
/* Clicks the entry that has this label. */
void click(App *app, const char *label);
/* The item in focus. */
const MenuItem *focused(App *app);
