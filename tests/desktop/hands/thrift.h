/* Counting what our own code allocates while a bot plays. Under AddressSanitizer an arena allocates for every
 * request, so none is missed. */
#pragma once

#include "hands/hands.h"

/* Draws and records some seconds of play, and fails if any tick or frame of them allocates. */
void assert_play_allocates_nothing(const Game *game, const char *setting);
