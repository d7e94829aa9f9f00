/* What the round in hand may earn: records, such as a best score, and progress, such as the next level. */
#pragma once

#include "menus/request.h"

typedef struct {
    bool by_bot;
    bool modded;        /* its rules or its level are not the shipped ones */
    bool taken_over;    /* it, or the one that it repeats or follows, came from a replay */
    bool slowed;        /* by game_speed */
    const char *helped; /* how somebody else has played a part of it, or NULL */
    const char *barred; /* for this reason, or NULL */
} Ranking;

/* Why it sets no record, such as "autopilot", "modded data" or "slowed down". NULL if it may. */
const char *ranking_why_unranked(const Ranking *ranking);
/* Whether it may open levels and the like. A mod, slowed play or help costs only the records. */
bool ranking_may_advance(const Ranking *ranking);
/* Whether slowed play is all that keeps it from a record. */
bool ranking_only_slowed(const Ranking *ranking);
/* Bars it from both. The reason must last, and holds until a round begins that is not ROUND_NEXT. */
void ranking_bar(Ranking *ranking, const char *reason);
/* Forgets the reasons that do not carry over into a round of this kind. */
void ranking_begin_round(Ranking *ranking, RoundKind kind);
