/* What the game's own menu pages look like. The shell lays them out, and says what has the focus. */
#pragma once

#include "view/view.h"

/* A map, as it is offered. */
typedef struct {
    const char *key; /* for load_level() */
    bool read;       /* the rest has been filled in */
    char name[LEVEL_NAME_SIZE], about[2 * CUP_LINE_SIZE];
    bool broken;          /* `about` then says why */
    const Texture *chart; /* from chart_paint(), if there is a view */
} MapCard;

/* chart.c: a level seen from above, in the colours of its look. A `still` one has its first clouds painted
 * in. */
const Texture *chart_paint(Library *library, const Level *level, bool still);

/* cards.c. A map has a star for each step of the best skill beaten there. */
void cards_map(const View *view, Canvas *canvas, Rect rect, const MapCard *map, int stars, int slowed_stars,
               bool focused);
/* The two teams of a quick match, face to face. */
typedef struct {
    int size, hero;         /* the player's */
    int heroes[TEAM_COUNT]; /* of the bots, or ANY_HERO */
    Skill skills[TEAM_COUNT];
} Teams;
void cards_teams(const View *view, Canvas *canvas, Rect rect, const Teams *teams);
/* An ability or a variant of it, as one of those to pick from. */
typedef enum { OPTION_LOCKED, OPTION_OPEN, OPTION_CHOSEN } OptionState;
void cards_option(const View *view, Canvas *canvas, Rect rect, AbilityId ability, OptionState state,
                  bool focused);
/* `held` is the variant that the player has of the same spell. */
void cards_variant(const View *view, Canvas *canvas, Rect rect, AbilityId variant, AbilityId held,
                   bool focused);

/* hero_cards.c. Here and in all these cards, heroes and abilities are the roster's. */
void cards_hero(const View *view, Canvas *canvas, Rect rect, int hero, bool chosen, bool focused,
                float seconds);
/* Its portrait, in a team's colours. */
void cards_face(const View *view, Canvas *canvas, int hero, int team, Vec2 centre, float size);
/* What it is for, its health and speed, and its abilities. */
void cards_hero_details(const View *view, Canvas *canvas, Rect rect, int hero, const Key keys[SPELL_SLOTS]);

/* split_cards.c: the hero of somebody who has joined, and the map beside both teams. */
void cards_joined_hero(const View *view, Canvas *canvas, Rect rect, int hero, int team, bool ready);
void cards_joined_teams(const View *view, Canvas *canvas, Rect rect, const MapCard *map, const Party *party,
                        int size, const int bots_heroes[TEAM_COUNT]);

/* ladder_cards.c */
void cards_ranks(const View *view, Canvas *canvas, Rect rect, const LadderState *ladder, float seconds);
/* It leaves room for a button in the middle of its foot. */
void cards_next_rival(const View *view, Canvas *canvas, Rect rect, const LadderState *ladder, int hero,
                      const MapCard *map);

/* cup_cards.c */
void cards_rival(const View *view, Canvas *canvas, Rect rect, const CupState *cup, int rival, bool focused);
/* How a rival plays, beside the player's spells and records. */
void cards_standing(const View *view, Canvas *canvas, Rect rect, const CupState *cup, int rival, int hero);
void cards_trophy(const View *view, Canvas *canvas, Rect rect, const CupState *cup, float seconds);
