/* Gamepads. All that are plugged in are open, and their events come through window_poll(). */
#pragma once

#include "platform/input.h"

/* Shakes the one last used, with a strength from 0 to 1. A weaker shake does not cut a stronger one short. */
void gamepad_rumble(float strength, float seconds);
/* Whether the one last used has shapes on its buttons in place of letters. */
bool gamepad_is_playstation(void);

/* ---- for window.c ---- */

union SDL_Event;
void gamepads_start(void);
void gamepads_stop(void);
/* False if the event is not a gamepad's, or changes nothing. */
bool gamepads_translate(const union SDL_Event *in, InputEvent *out);
