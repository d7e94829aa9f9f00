#include "sim/setup.h"

const char *const VARIANT_NAMES[] = {"none", "lance",   "scatter", "nova",      "undertow",
                                     "ram",  "bulwark", "comet",   "maelstrom", NULL};
const char *const BOT_SKILL_NAMES[] = {"easy", "normal", "hard", "expert", NULL};

const VariantInfo VARIANTS[VARIANT_COUNT] = {
    [VARIANT_NONE] = {SPELL_NONE, "", "", ""},
    [VARIANT_LANCE] = {SPELL_FIREBALL, "Sun lance", "Flies faster and further, and hits harder.",
                       "Thin, and slow to come back."},
    [VARIANT_SCATTER] = {SPELL_FIREBALL, "Scatter", "Three embers in a fan; up close, all of them hit.",
                         "Short, and each is weak."},
    [VARIANT_NOVA] = {SPELL_WAVE, "Nova", "Throws back everyone around you, and hurts more.",
                      "Reaches less far."},
    [VARIANT_UNDERTOW] = {SPELL_WAVE, "Undertow", "Drags foes to you from afar.",
                          "Narrow, and keeps nobody off."},
    [VARIANT_RAM] = {SPELL_DASH, "Ram", "Hurts and throws aside whoever is in the way.",
                     "No mirror shell, and slow to come back."},
    [VARIANT_BULWARK] = {SPELL_DASH, "Bulwark", "A wide shell that lasts, and shields friends too.",
                         "Only a short hop."},
    [VARIANT_COMET] = {SPELL_METEOR, "Comet", "Charges sooner, and lands almost at once.",
                       "Small, weaker, and does not pull."},
    [VARIANT_MAELSTROM] = {SPELL_METEOR, "Maelstrom", "A huge vortex that is hard to walk out of.",
                           "Slow to land, and weaker."},
};

static const Field LOADOUT[] = {FIELD_NAMED(Loadout, variants, VARIANT_NAMES), FIELD_ARRAY(Loadout, locked),
                                FIELD(Loadout, flagless)};
const FieldTable LOADOUT_FIELDS = FIELD_TABLE(Loadout, LOADOUT);

static const Field HABITS[] = {
    FIELD_RANGE(Habits, boldness, -1, 1), FIELD_RANGE(Habits, unity, -1, 1),
    FIELD_RANGE(Habits, stealth, -1, 1),  FIELD_RANGE(Habits, distance, -1, 1),
    FIELD_RANGE(Habits, trickery, -1, 1),
};
const FieldTable HABITS_FIELDS = FIELD_TABLE(Habits, HABITS);

void loadout_equip(Loadout *loadout, Variant variant) {
    if (variant != VARIANT_NONE) loadout->variants[VARIANTS[variant].spell] = variant;
}
