/* The Getaway's map: each stage as a card, and its roads as they have been found. */
#pragma once

#include "asset/data_path.h"
#include "view/style.h"

/* A stage's light, for its card. */
typedef struct {
    Vec3 haze, sky, sun, land;
} Palette;

typedef struct {
    const Story *story;
    const Course *course;
    Palette palette;
    bool reached, finished;
    bool roads[MAX_ROADS];  /* that have been driven */
    bool bosses[MAX_ROADS]; /* that have been met, by their gates' roads */
    bool set_pieces[MAX_THING_KINDS];
} StageCard;

typedef struct {
    int found, all;
} Count;

Palette chart_palette(const DataPath *data, const char *look);
/* The branches of its forks, and its set pieces. */
Count chart_branches(const StageCard *card);
Count chart_set_pieces(const StageCard *card);

void chart_card(const Emblems *emblems, const StageCard *card, bool focused, Rect rect, Canvas *canvas);
/* Its place in a run, on a card's corner; nothing for 0. */
void chart_place(int place, Rect card, Canvas *canvas);
/* A wormhole from one card to another. */
void chart_link(Rect from, Rect to, bool taken, float seconds, Canvas *canvas);
/* The roads at large, with the set pieces numbered; and the list of those, with a word for any not found. */
void chart_roads(const Emblems *emblems, const StageCard *card, Rect rect, float seconds, Canvas *canvas);
void chart_list(const StageCard *card, const char *unfound, Rect rect, Canvas *canvas);
