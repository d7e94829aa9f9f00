#include "sim/variants.h"

#define NAME(variant, name, ...) #name,
const char *const VARIANT_NAMES[] = {"none", SPELL_VARIANTS(NAME) NULL};

#define INFO(variant, name, spell, title, gain, cost) [variant] = {SPELL_##spell, title, gain, cost},
const VariantInfo VARIANTS[VARIANT_COUNT] = {[VARIANT_NONE] = {SPELL_NONE, "", "", ""}, SPELL_VARIANTS(INFO)};
