/* What Deserter adds to the engine's lobby, and to the HUD of a game that is played online. */
#pragma once

#include "shell/shell.h"

extern const OnlineLook DESERTER_ONLINE_LOOK;
/* As in a Game. */
bool shell_organise(GameShell *shell, Arena *arena, Organiser *out, Error *error);
