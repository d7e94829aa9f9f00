#pragma once

#include "asset/image.h"
#include "bot/autopilot.h"
#include "load/load.h"

/* These two print. */
void survey_roads(const Level *level);
void survey_play(const Level *level, Skill skill);
/* North, which is -z, is up. */
Image survey_map(Arena *arena, const Level *level);
