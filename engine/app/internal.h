/* What app.c, loop.c, screens.c and menus.c share. */
#pragma once

#include "app/app.h"
#include "app/soundtrack.h"

/* ---- app.c ---- */

static inline bool app_has_window(const App *app) { return !app->flags.headless && !app->flags.no_render; }
/* Quits with exit status 1 and `app->error` as the message. */
static inline void app_fail(App *app) { app->quitting = app->failed = true; }
/* Applies the game's constraints, and tells the player of any that newly bite. */
void app_constrain_settings(App *app);

/* ---- loop.c ---- */

void loop_run(App *app);

/* ---- screens.c ---- */

void screens_show(App *app, ScreenId screen);
/* Begins a round and shows its first screen. */
void screens_begin_round(App *app, RoundKind kind);
void screens_input(App *app, const InputEvent *event);
void screens_step(App *app);
/* As the report calls the screen that is up. */
const char *screens_name(const App *app);

/* ---- menus.c ---- */

/* Lists the current screen's menu, which is empty if it has none. */
void menus_build(App *app);
void menus_input(App *app, const InputEvent *event);
void menus_draw_backdrop(const App *app, Canvas *canvas);
void menus_draw(App *app, Canvas *canvas);
