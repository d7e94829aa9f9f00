#include "game/ranking.h"

#include <stddef.h>

bool ranking_may_advance(const Ranking *ranking) {
    return !ranking->by_bot && !ranking->taken_over && !ranking->barred;
}

bool ranking_only_slowed(const Ranking *ranking) {
    return ranking->slowed && !ranking->modded && !ranking->helped && ranking_may_advance(ranking);
}

const char *ranking_why_unranked(const Ranking *ranking) {
    return ranking->by_bot       ? "autopilot"
           : ranking->modded     ? "modded data"
           : ranking->taken_over ? "taken over from a replay"
           : ranking->barred     ? ranking->barred
           : ranking->helped     ? ranking->helped
           : ranking->slowed     ? "slowed down"
                                 : NULL;
}

void ranking_bar(Ranking *ranking, const char *reason) {
    if (!ranking->barred) ranking->barred = reason;
}

void ranking_begin_round(Ranking *ranking, RoundKind kind) {
    ranking->modded = false;
    if (kind == ROUND_NEXT) return;
    ranking->barred = ranking->helped = NULL;
    ranking->slowed = false;
    /* A replay's level and upgrades may be ones that the player has not earned. */
    if (kind != ROUND_AGAIN) ranking->taken_over = false;
}
