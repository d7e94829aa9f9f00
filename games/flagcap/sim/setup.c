#include "sim/setup.h"

const char *const BOT_SKILL_NAMES[] = {"easy", "normal", "hard", "expert", NULL};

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
