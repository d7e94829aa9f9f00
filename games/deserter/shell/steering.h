/* From the keyboard, mouse and gamepad to the Look, and from the Look to a Command. */
#pragma once

#include "shell/options.h"
#include "view/look.h"

/* Looks along the route, as at the start of a level. */
Look steering_begin(const Level *level, bool by_bot);
/* Takes the aim mode and the field of view from the settings, and the crosshair from the mouse. */
void steering_follow_settings(Look *look, const App *app);
/* The mouse, and the keys that switch something. */
void steering_input(Look *look, App *app, const State *state, const Level *level, const InputEvent *event);
/* Once a tick: the sticks and the keys that are held turn the turret, or move the crosshair or the debug
 * camera. */
void steering_tick(Look *look, App *app, const State *state, const Level *level);
Command steering_command(const Look *look, const App *app, const State *state, const Level *level);
/* Lets the gamepad feel a tick. */
void steering_rumble(const App *app, const Events *events);
