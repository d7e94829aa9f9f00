/* Flagcap's part in the engine's online play: what a host offers, the heroes' faces, and room for chat. */
#pragma once

#include "shell/shell.h"

extern const OnlineLook FLAGCAP_ONLINE_LOOK;

/* As in a Game. */
bool shell_organise(GameShell *shell, Arena *arena, Organiser *out, Error *error);
