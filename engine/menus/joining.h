/* What a game gives the page on which people join one screen, and what that page keeps. */
#pragma once

#include "input/party.h"
#include "ui/canvas.h"

typedef struct Pages Pages;

typedef struct {
    int most_people;
    int side_count;
    const char *const *side_names; /* not needed for one side */
    const Vec4 *colours;           /* one for each side, or for each person if there is only one */
    /* What a person can pick, such as heroes. Both are NULL if there is nothing. */
    int (*pick_count)(const Pages *pages);
    const char *(*pick_name)(const Pages *pages, int pick);
    /* Fills the picture on a person's card. */
    void (*draw_pick)(const Pages *pages, Canvas *canvas, Rect rect, const Person *person, bool ready);
    /* Adds up to four steppers that anybody may work, such as the map. */
    void (*list_options)(Pages *pages, const Party *party);
    /* May be NULL. Shows beside them what is about to be played. */
    void (*draw_preview)(Pages *pages, Canvas *canvas, Rect rect, const Party *party);
    /* May be NULL. Asks for ROUND_SHARED in the page's stead, once all are ready: perhaps after a page of its
     * own. */
    void (*begin)(Pages *pages);
} JoiningOffer;

static inline Vec4 joining_colour(const JoiningOffer *offer, const Party *party, int person) {
    return offer->colours[offer->side_count > 1 ? party->people[person].side : person];
}

/* Where a person is on the page. */
typedef struct {
    int row; /* of their card's, and then of the options */
    bool ready;
    Key stick_key;
} JoiningPlace;

typedef struct {
    const JoiningOffer *offer; /* NULL if the game has none */
    Party party;               /* who have joined; they are still there when the page is next opened */
    JoiningPlace places[PARTY_MOST];
    int ready_steps; /* for which everybody has been ready */
} Joining;
