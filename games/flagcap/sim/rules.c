#include "sim/rules.h"

const char *const CLIP_NAMES[CLIP_COUNT] = {"idle",        "run", "cast_fireball", "cast_wave", "cast_dash",
                                            "cast_meteor", "hit", "stun",          "death",     "victory"};

static const Field MATCH[] = {
    FIELD_RANGE(MatchRules, captures_to_win, 1, 99),
    FIELD_RANGE(MatchRules, time_limit_seconds, 1, 7200),
    FIELD_RANGE(MatchRules, sudden_death_seconds, 1, 7200),
};
static const FieldTable MATCH_TABLE = FIELD_TABLE(MatchRules, MATCH);

static const Field ACTOR[] = {
    FIELD_RANGE(ActorRules, health, 1, 10000),
    FIELD_RANGE(ActorRules, run_m_per_s, 1, 8),
    FIELD_RANGE(ActorRules, casting_speed_factor, 0, 1),
    FIELD_RANGE(ActorRules, follow_through_seconds, 0, 5),
    FIELD_RANGE(ActorRules, input_buffer_seconds, 0, 1),
    FIELD_RANGE(ActorRules, interrupted_seconds, 0, 60),
    FIELD_RANGE(ActorRules, heal_after_seconds, 0, 600),
    FIELD_RANGE(ActorRules, heal_per_second, 0, 10000),
    FIELD_RANGE(ActorRules, respawn_seconds, 0.1, 600),
    FIELD_RANGE(ActorRules, assist_seconds, 0, 600),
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
    FIELD_RANGE(FireballRules, damage, 0, 10000),
    FIELD_RANGE(FireballRules, speed_m_per_s, 1, 60),
    FIELD_RANGE(FireballRules, range_m, 1, 100),
    FIELD_RANGE(FireballRules, radius_m, 0, 2),
    FIELD_RANGE(FireballRules, knockback_m, 0, 10),
    FIELD_RANGE(FireballRules, knockback_seconds, 0.05, 5),
};
static const FieldTable FIREBALL_TABLE = FIELD_TABLE(FireballRules, FIREBALL);

static const Field WAVE[] = {
    FIELD_RANGE(WaveRules, cooldown_seconds, 0, 600), FIELD_RANGE(WaveRules, damage, 0, 10000),
    FIELD_RANGE(WaveRules, range_m, 1, 50),           FIELD_RANGE(WaveRules, cone_degrees, 1, 360),
    FIELD_RANGE(WaveRules, shove_m, 0, 30),           FIELD_RANGE(WaveRules, shove_seconds, 0.05, 5),
    FIELD_RANGE(WaveRules, stun_seconds, 0, 30),
};
static const FieldTable WAVE_TABLE = FIELD_TABLE(WaveRules, WAVE);

static const Field DASH[] = {
    FIELD_RANGE(DashRules, cooldown_seconds, 0, 600), FIELD_RANGE(DashRules, distance_m, 0, 30),
    FIELD_RANGE(DashRules, seconds, 0.05, 5),         FIELD_RANGE(DashRules, carrier_distance_factor, 0, 1),
    FIELD_RANGE(DashRules, shell_seconds, 0, 30),     FIELD_RANGE(DashRules, shell_radius_m, 0.5, 5),
};
static const FieldTable DASH_TABLE = FIELD_TABLE(DashRules, DASH);

static const Field METEOR[] = {
    FIELD_RANGE(MeteorRules, cooldown_seconds, 0, 600), FIELD_RANGE(MeteorRules, damage, 0, 10000),
    FIELD_RANGE(MeteorRules, range_m, 1, 100),          FIELD_RANGE(MeteorRules, radius_m, 0.5, 20),
    FIELD_RANGE(MeteorRules, pull_seconds, 0.05, 30),   FIELD_RANGE(MeteorRules, pull_m_per_s, 0, 30),
    FIELD_RANGE(MeteorRules, charge_per_hit, 0, 1),     FIELD_RANGE(MeteorRules, charge_per_return, 0, 1),
};
static const FieldTable METEOR_TABLE = FIELD_TABLE(MeteorRules, METEOR);

static const Field SECTIONS[] = {
    FIELD_NESTED(Rules, match, MATCH_TABLE),       FIELD_NESTED(Rules, actor, ACTOR_TABLE),
    FIELD_NESTED(Rules, sight, SIGHT_TABLE),       FIELD_NESTED(Rules, flag, FLAG_TABLE),
    FIELD_NESTED(Rules, fireball, FIREBALL_TABLE), FIELD_NESTED(Rules, wave, WAVE_TABLE),
    FIELD_NESTED(Rules, dash, DASH_TABLE),         FIELD_NESTED(Rules, meteor, METEOR_TABLE),
};
const FieldTable RULES_FILE_FIELDS = {SECTIONS, COUNT_OF(SECTIONS), offsetof(Rules, clips)};

float spell_wind_up_seconds(const Rules *rules, Spell spell) {
    return rules->clips[spell_clip(spell)].tags[rules->release_tags[spell]].seconds;
}

float spell_cooldown_seconds(const Rules *rules, Spell spell) {
    const float seconds[SPELL_COUNT] = {rules->fireball.cooldown_seconds, rules->wave.cooldown_seconds,
                                        rules->dash.cooldown_seconds, rules->meteor.cooldown_seconds};
    return seconds[spell];
}

float spell_range_m(const Rules *rules, Spell spell, bool carrying) {
    float dash_m = rules->dash.distance_m * (carrying ? rules->dash.carrier_distance_factor : 1);
    const float ranges_m[SPELL_COUNT] = {rules->fireball.range_m, rules->wave.range_m, dash_m,
                                         rules->meteor.range_m};
    return ranges_m[spell];
}
