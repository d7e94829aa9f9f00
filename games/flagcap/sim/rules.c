#include "sim/rules.h"

const char *const CLIP_NAMES[CLIP_COUNT] = {"idle",        "run", "cast_fireball", "cast_wave", "cast_dash",
                                            "cast_meteor", "hit", "stun",          "death",     "victory"};

static const Field MATCH[] = {
    FIELD_RANGE(MatchRules, captures_to_win, 1, 99),
    FIELD_RANGE(MatchRules, time_limit_seconds, 1, 7200),
    FIELD_RANGE(MatchRules, sudden_death_seconds, 1, 7200),
    FIELD_RANGE(MatchRules, ping_seconds, 1, 7200),
};
static const FieldTable MATCH_TABLE = FIELD_TABLE(MatchRules, MATCH);

static const Field ACTOR[] = {
    FIELD_RANGE(ActorRules, health, 1, MOST_HEALTH),
    FIELD_RANGE(ActorRules, run_m_per_s, 1, 8),
    FIELD_RANGE(ActorRules, casting_speed_factor, 0, 1),
    FIELD_RANGE(ActorRules, follow_through_seconds, 0, 5),
    FIELD_RANGE(ActorRules, input_buffer_seconds, 0, 1),
    FIELD_RANGE(ActorRules, interrupted_seconds, 0, 60),
    FIELD_RANGE(ActorRules, heal_after_seconds, 0, 600),
    FIELD_RANGE(ActorRules, heal_per_second, 0, MOST_HEALTH),
    FIELD_RANGE(ActorRules, respawn_seconds, 0.1, 600),
    FIELD_RANGE(ActorRules, assist_seconds, 0, 600),
    FIELD_RANGE(ActorRules, fall_stun_seconds, 0, 30),
};
static const FieldTable ACTOR_TABLE = FIELD_TABLE(ActorRules, ACTOR);

static const Field SIGHT[] = {
    FIELD_RANGE(SightRules, range_m, 1, 200),
    FIELD_RANGE(SightRules, shade_range_m, 0, 200),
    FIELD_RANGE(SightRules, exposed_seconds, 0, 60),
};
static const FieldTable SIGHT_TABLE = FIELD_TABLE(SightRules, SIGHT);

static const Field FLAG[] = {
    FIELD_RANGE(FlagRules, touch_m, 0.5, 5),
    FIELD_RANGE(FlagRules, carrier_speed_factor, 0.1, 1),
    FIELD_RANGE(FlagRules, return_seconds, 0.1, 600),
    FIELD_RANGE(FlagRules, stalemate_seconds, 0, 7200),
    FIELD_RANGE(FlagRules, stalemate_damage_growth, 0, 1000),
};
static const FieldTable FLAG_TABLE = FIELD_TABLE(FlagRules, FLAG);

static const Field FIREBALL[] = {
    FIELD_RANGE(FireballRules, cooldown_seconds, 0, 600),
    FIELD_RANGE(FireballRules, damage, 0, MOST_HEALTH),
    FIELD_RANGE(FireballRules, speed_m_per_s, 1, 60),
    FIELD_RANGE(FireballRules, range_m, 1, 100),
    FIELD_RANGE(FireballRules, radius_m, 0, 2),
    FIELD_RANGE(FireballRules, knockback_m, 0, 10),
    FIELD_RANGE(FireballRules, knockback_seconds, 0.05, 5),
    FIELD_RANGE(FireballRules, count, 1, MOST_FANNED),
    FIELD_RANGE(FireballRules, fan_degrees, 0, 180),
};
static const FieldTable FIREBALL_TABLE = FIELD_TABLE(FireballRules, FIREBALL);

static const Field WAVE[] = {
    FIELD_RANGE(WaveRules, cooldown_seconds, 0, 600), FIELD_RANGE(WaveRules, damage, 0, MOST_HEALTH),
    FIELD_RANGE(WaveRules, range_m, 1, 50),           FIELD_RANGE(WaveRules, cone_degrees, 1, 360),
    FIELD_RANGE(WaveRules, shove_m, -30, 30),         FIELD_RANGE(WaveRules, shove_seconds, 0.05, 5),
    FIELD_RANGE(WaveRules, stun_seconds, 0, 30),
};
static const FieldTable WAVE_TABLE = FIELD_TABLE(WaveRules, WAVE);

static const Field DASH[] = {
    FIELD_RANGE(DashRules, cooldown_seconds, 0, 600),   FIELD_RANGE(DashRules, distance_m, 0, 30),
    FIELD_RANGE(DashRules, seconds, 0.05, 5),           FIELD_RANGE(DashRules, carrier_distance_factor, 0, 1),
    FIELD_RANGE(DashRules, shell_seconds, 0, 30),       FIELD_RANGE(DashRules, shell_radius_m, 0.5, 5),
    FIELD_RANGE(DashRules, ram_damage, 0, MOST_HEALTH), FIELD_RANGE(DashRules, ram_shove_m, 0, 30),
};
static const FieldTable DASH_TABLE = FIELD_TABLE(DashRules, DASH);

static const Field METEOR[] = {
    FIELD_RANGE(MeteorRules, cooldown_seconds, 0, 600), FIELD_RANGE(MeteorRules, damage, 0, MOST_HEALTH),
    FIELD_RANGE(MeteorRules, range_m, 1, 100),          FIELD_RANGE(MeteorRules, radius_m, 0.5, 20),
    FIELD_RANGE(MeteorRules, pull_seconds, 0.05, 30),   FIELD_RANGE(MeteorRules, pull_m_per_s, 0, 30),
    FIELD_RANGE(MeteorRules, charge_per_hit, 0, 1),     FIELD_RANGE(MeteorRules, charge_per_return, 0, 1),
};
static const FieldTable METEOR_TABLE = FIELD_TABLE(MeteorRules, METEOR);

static const Field TAG[] = {FIELD(ClipTag, name), FIELD_RANGE(ClipTag, seconds, 0, 3600)};
static const FieldTable TAG_TABLE = FIELD_TABLE(ClipTag, TAG);

static const Field CLIP[] = {
    FIELD(ClipInfo, name),
    FIELD_RANGE(ClipInfo, seconds, 0.001, 3600),
    FIELD(ClipInfo, loop),
    FIELD_NESTED(ClipInfo, tags, TAG_TABLE),
    FIELD_RANGE(ClipInfo, tag_count, 0, CLIP_MAX_TAGS),
};
static const FieldTable CLIP_TABLE = FIELD_TABLE(ClipInfo, CLIP);

#define VARIANT_HEADING(variant, name, spell, ...) FIELD_NESTED(Rules, name, spell##_TABLE),
enum { MODEL_FIELD_COUNT = 3 }; /* the last ones, which come from the mage's model */
static const Field RULES[] = {
    FIELD_NESTED(Rules, match, MATCH_TABLE),
    FIELD_NESTED(Rules, actor, ACTOR_TABLE),
    FIELD_NESTED(Rules, sight, SIGHT_TABLE),
    FIELD_NESTED(Rules, flag, FLAG_TABLE),
    FIELD_NESTED(Rules, fireball, FIREBALL_TABLE),
    FIELD_NESTED(Rules, wave, WAVE_TABLE),
    FIELD_NESTED(Rules, dash, DASH_TABLE),
    FIELD_NESTED(Rules, meteor, METEOR_TABLE),
    SPELL_VARIANTS(VARIANT_HEADING) /* one for each variant */
    FIELD_NESTED(Rules, clips, CLIP_TABLE),
    FIELD_ARRAY_RANGE(Rules, release_tags, 0, CLIP_MAX_TAGS - 1),
    FIELD_RANGE(Rules, cast_point, -3, 3),
};
const FieldTable RULES_FIELDS = FIELD_TABLE(Rules, RULES);
const FieldTable RULES_FILE_FIELDS = {RULES, COUNT_OF(RULES) - MODEL_FIELD_COUNT, offsetof(Rules, clips)};

#define VARIANT_OFFSET(variant, name, ...) [variant] = offsetof(Rules, name),
static const size_t VARIANT_OFFSETS[VARIANT_COUNT] = {SPELL_VARIANTS(VARIANT_OFFSET)};

static const void *numbers_of(const Rules *rules, Spell spell, Variant variant, const void *standard) {
    return VARIANTS[variant].spell == spell ? (const char *)rules + VARIANT_OFFSETS[variant] : standard;
}

const FireballRules *fireball_rules(const Rules *rules, Variant variant) {
    return numbers_of(rules, SPELL_FIREBALL, variant, &rules->fireball);
}

const WaveRules *wave_rules(const Rules *rules, Variant variant) {
    return numbers_of(rules, SPELL_WAVE, variant, &rules->wave);
}

const DashRules *dash_rules(const Rules *rules, Variant variant) {
    return numbers_of(rules, SPELL_DASH, variant, &rules->dash);
}

const MeteorRules *meteor_rules(const Rules *rules, Variant variant) {
    return numbers_of(rules, SPELL_METEOR, variant, &rules->meteor);
}

float spell_wind_up_seconds(const Rules *rules, Spell spell) {
    return rules->clips[spell_clip(spell)].tags[rules->release_tags[spell]].seconds;
}

float spell_cooldown_seconds(const Rules *rules, const Loadout *loadout, Spell spell) {
    Variant variant = loadout->variants[spell];
    switch (spell) {
    case SPELL_FIREBALL: return fireball_rules(rules, variant)->cooldown_seconds;
    case SPELL_WAVE: return wave_rules(rules, variant)->cooldown_seconds;
    case SPELL_DASH: return dash_rules(rules, variant)->cooldown_seconds;
    default: return meteor_rules(rules, variant)->cooldown_seconds;
    }
}

float spell_range_m(const Rules *rules, const Loadout *loadout, Spell spell, bool carrying) {
    Variant variant = loadout->variants[spell];
    const DashRules *dash = dash_rules(rules, variant);
    switch (spell) {
    case SPELL_FIREBALL: return fireball_rules(rules, variant)->range_m;
    case SPELL_WAVE: return wave_rules(rules, variant)->range_m;
    case SPELL_DASH: return dash->distance_m * (carrying ? dash->carrier_distance_factor : 1);
    default: return meteor_rules(rules, variant)->range_m;
    }
}
