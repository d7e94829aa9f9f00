/* A session's input, and the loop that runs it in a window. */
#pragma once

#include "view/session.h"

/* Call once, after session_begin(). */
void interaction_begin(Session *session);
void interaction_input(Session *session, const InputEvent *event);
/* Runs until the window is closed. `screenshot` may be NULL, or is where the last frame goes. */
bool interaction_run(Session *session, const char *screenshot, Error *error);
