/* The other forms of the four spells, which the cup offers. docs/contributing.md says how to add one. */
#pragma once

#include "sim/command.h"

/* A row is a variant's constant, its name, the spell that it replaces, and the words on its card. The name is
 * also that of its member of Rules, its heading in rules.dat, its word in cup.dat and its icon. Add rows
 * last, since states hash their order. */
// clang-format off
#define SPELL_VARIANTS(ROW) \
    ROW(VARIANT_LANCE, lance, FIREBALL, "Sun lance", \
        "Flies faster and further, and hits harder.", "Thin, and slow to come back.") \
    ROW(VARIANT_SCATTER, scatter, FIREBALL, "Scatter", \
        "Three embers in a fan; up close, all of them hit.", "Short, and each is weak.") \
    ROW(VARIANT_NOVA, nova, WAVE, "Nova", \
        "Throws back everyone around you, and hurts more.", "Reaches less far.") \
    ROW(VARIANT_UNDERTOW, undertow, WAVE, "Undertow", \
        "Drags foes to you from afar.", "Narrow, and keeps nobody off.") \
    ROW(VARIANT_RAM, ram, DASH, "Ram", \
        "Hurts and throws aside whoever is in the way.", "No mirror shell, and slow to come back.") \
    ROW(VARIANT_BULWARK, bulwark, DASH, "Bulwark", \
        "A wide shell that lasts, and shields friends too.", "Only a short hop.") \
    ROW(VARIANT_COMET, comet, METEOR, "Comet", \
        "Charges sooner, and lands almost at once.", "Small, weaker, and does not pull.") \
    ROW(VARIANT_MAELSTROM, maelstrom, METEOR, "Maelstrom", \
        "A huge vortex that is hard to walk out of.", "Slow to land, and weaker.")
// clang-format on

#define VARIANT_CONSTANT(variant, ...) variant,
typedef enum { VARIANT_NONE, SPELL_VARIANTS(VARIANT_CONSTANT) VARIANT_COUNT } Variant;

typedef struct {
    Spell spell; /* that it replaces */
    const char *title;
    const char *gain, *cost; /* a short sentence each, for a card */
} VariantInfo;

extern const char *const VARIANT_NAMES[]; /* NULL-terminated */
extern const VariantInfo VARIANTS[VARIANT_COUNT];
