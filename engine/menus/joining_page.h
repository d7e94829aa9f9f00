/* The page on which people join one screen. Each works a card with their own device, all at once.
 * When all are ready, it asks for ROUND_SHARED. */
#pragma once

#include "menus/pages.h"

/* For an entry, if the game has made an offer. */
void joining_page_open(Pages *pages, int id);
/* To be told of every unplugged gamepad, whether or not the page is up. */
void joining_page_drop(Pages *pages, int device);

/* ---- between joining_page.c and joining_cards.c ---- */

/* The menu's first items are the cards, and the options follow them. */
enum { CARD_ROW_SIDE, CARD_ROW_PICK, CARD_ROW_READY, CARD_ROWS };
enum { JOINING_COUNTDOWN_STEPS = 120 };

/* A card has only the rows from this one on. */
static inline int joining_first_row(const JoiningOffer *offer) {
    return offer->side_count > 1 ? CARD_ROW_SIDE : offer->pick_count ? CARD_ROW_PICK : CARD_ROW_READY;
}
/* Where a row of a card lies. */
Rect joining_card_row(Rect card, int row);
void joining_cards_draw(Pages *pages, Canvas *canvas, float seconds);
