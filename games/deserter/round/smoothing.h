/* What a guest is shown in place of the bare forecast. */
#pragma once

#include "round/round.h"

/* As NetSim.smooth(). */
void smoothing_apply(Round *round, const State *expected);
