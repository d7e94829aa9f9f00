/* A monkey at the controls: seeded random input on every device, through menus and play.
 *
 * OCHRE_MONKEY_SECONDS lengthens its run, OCHRE_MONKEY_SEED changes it, and OCHRE_MONKEY_RENDER draws it. */
#pragma once

#include "hands/hands.h"

/* Fails if the game does, if the monkey got no further than the title, or if memory kept growing. */
void monkey_run(const Game *game, int usual_seconds);
