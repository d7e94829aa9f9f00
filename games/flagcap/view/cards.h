/* What the game's own menu pages look like. The shell lays them out, and says what has the focus. */
#pragma once

#include "view/view.h"

/* A map, as it is offered. */
typedef struct {
    char key[CUP_LINE_SIZE]; /* for load_level() */
    char name[LEVEL_NAME_SIZE], about[2 * CUP_LINE_SIZE];
    bool broken;          /* `about` then says why */
    const Texture *chart; /* from chart_paint(), if there is a view */
} MapCard;

/* chart.c: a level seen from above, in the colours of its look. */
const Texture *chart_paint(Library *library, const Level *level);

/* cards.c */
void cards_map(const View *view, Canvas *canvas, Rect rect, const MapCard *map, bool focused);
/* `held` is the variant that the player has of the same spell. */
void cards_variant(const View *view, Canvas *canvas, Rect rect, Variant variant, Variant held, bool focused);

/* cup_cards.c */
void cards_rival(const View *view, Canvas *canvas, Rect rect, const Ladder *ladder, int rival, bool focused);
/* How a rival plays, beside the player's spells and records. */
void cards_standing(const View *view, Canvas *canvas, Rect rect, const Ladder *ladder, int rival);
void cards_trophy(const View *view, Canvas *canvas, Rect rect, const Ladder *ladder, float seconds);
