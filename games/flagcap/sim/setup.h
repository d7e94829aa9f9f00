/* What is chosen before a match: each actor's spells, and how the bots are to play. It is kept in the
 * Match, so that a saved state is all that is needed to play on. */
#pragma once

#include "sim/variants.h"

/* A zeroed Loadout is the four standard spells. */
typedef struct {
    Variant variants[SPELL_COUNT]; /* one in another spell's place counts as none */
    bool locked[SPELL_COUNT];      /* cannot be cast, as in a tutorial that has not come to it */
    bool flagless;                 /* cannot touch a flag, likewise */
} Loadout;

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_EXPERT, SKILL_COUNT } Skill;

/* How a team of bots likes to play. Each runs from -1 to 1, and zeros are an all-round team. */
typedef struct {
    float boldness; /* from keeping most at home to sending everybody */
    float unity;    /* from splitting between the crossings to moving as a pack */
    float stealth;  /* from the short way and open posts to the long way, shade and ambushes */
    float distance; /* from brawling to fighting at the end of a fireball's range */
    float trickery; /* from plain casting to feints and reflections */
} Habits;

/* NULL-terminated. */
extern const char *const BOT_SKILL_NAMES[];
extern const FieldTable LOADOUT_FIELDS, HABITS_FIELDS;

/* Puts a variant in the place of its spell. VARIANT_NONE changes nothing. */
void loadout_equip(Loadout *loadout, Variant variant);
