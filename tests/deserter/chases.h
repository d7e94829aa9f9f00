/* A long road with one boss on it, which holds its gate. */
#pragma once

#include "stages.h"

#include <stdio.h>

/* `more` follows the first point of the road. */
static inline const Stage *chase_stage(BossKind boss, bool flown, const char *more) {
    char text[1024];
    snprintf(
        text, sizeof text,
        "[stage]\ntitle = Test\nlook = dunes\nseconds = 400\nvehicle = %s\n"
        "[road in]\npoint = 0 500\nspeed = %d\nenemies = 10: %s\n%s\n"
        "[road in]\npoint = 60 200\npoint = -40 -100\npoint = 0 -300\ngate = 15 30 left 70 %s\nnext = out\n"
        "[road out]\npoint = 0 -600\nwormhole = end\n",
        flown ? "air" : "ground", flown ? 30 : 18, BOSS_NAMES[boss], more,
        boss_only_passes(boss) ? "" : BOSS_NAMES[boss]);
    return whole_stage(text);
}

static inline bool chase_is_flown(BossKind boss) { return boss == BOSS_WARDEN || boss == BOSS_DUEL; }

static inline bool chase_is_over(const Play *play) {
    return play->state.boss.beaten != 0 || play->state.outcome != OUTCOME_RUNNING;
}
