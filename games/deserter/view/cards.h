/* What the shell's pages look like. The shell lists their entries, and says here what each stands for. */
#pragma once

#include "view/run_card.h"

typedef struct {
    int number;
    const char *name;
    BossKind boss;
    Medal medal;
    int best; /* 0 for none */
    bool locked, endless;
} LevelCard;

/* The ground of a row of levels, with the region's name at its left. */
void card_region(const Emblems *emblems, const char *region, bool locked, Rect rect, Canvas *canvas);
void card_level(const Emblems *emblems, const LevelCard *level, bool focused, Rect rect, Canvas *canvas);
void card_upgrade(const Emblems *emblems, Upgrade upgrade, bool focused, Rect rect, Canvas *canvas);
/* A row of the symbols and names of those held, about a centre. */
void card_upgrade_row(const Emblems *emblems, const Upgrades *held, Vec2 centre, Canvas *canvas);
/* The end of the campaign, `seconds` in, with each level's medal. */
void card_ending(const Emblems *emblems, const LevelCard *levels, int count, float seconds, Canvas *canvas);
/* Beside the Getaway's menu: the stage that a run would go on from, with its score, and the records. */
void card_run_summary(const Emblems *emblems, const StageCard *stage, int score, int best, Rank rank,
                      Canvas *canvas);
