/* Who has a player's seat when people play together, as a round notes it for its views and its replay. */
#pragma once

#include "session/net_sim.h"

enum { PERSON_NAME_SIZE = 49 };

typedef struct {
    char name[PERSON_NAME_SIZE]; /* empty for a bot */
    bool away;                   /* a bot stands in */
} Sitter;

extern const FieldTable SITTER_FIELDS;

Sitter sitter_of(const Occupant *occupant);
static inline bool sitter_plays(const Sitter *sitter) { return sitter->name[0] && !sitter->away; }
