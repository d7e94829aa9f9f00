/* The numbers of the game. data/rules.dat gives and explains each; the clips come from the mage's
 * .meta file. Like the Level, they hold no pointers and do not change during play. */
#pragma once

#include "sim/setup.h"
#include "world/clip_clock.h"

/* The casts are in the order of their spells. */
typedef enum {
    CLIP_IDLE,
    CLIP_RUN,
    CLIP_CAST_FIREBALL,
    CLIP_CAST_WAVE,
    CLIP_CAST_DASH,
    CLIP_CAST_METEOR,
    CLIP_HIT,
    CLIP_STUN,
    CLIP_DEATH,
    CLIP_VICTORY,
    CLIP_COUNT
} Clip;
extern const char *const CLIP_NAMES[CLIP_COUNT];

enum { MOST_HEALTH = 10000, MOST_FANNED = 5 };

typedef struct {
    int captures_to_win;
    float time_limit_seconds;
    float sudden_death_seconds;
    float ping_seconds;
} MatchRules;

typedef struct {
    float health;
    float run_m_per_s;
    float casting_speed_factor;
    float follow_through_seconds;
    float input_buffer_seconds;
    float interrupted_seconds;
    float heal_after_seconds;
    float heal_per_second;
    float respawn_seconds;
    float assist_seconds;
    float fall_stun_seconds;
} ActorRules;

typedef struct {
    float range_m;
    float shade_range_m;
    float exposed_seconds;
} SightRules;

typedef struct {
    float touch_m;
    float carrier_speed_factor;
    float return_seconds;
    float stalemate_seconds;
    float stalemate_damage_growth;
} FlagRules;

typedef struct {
    float cooldown_seconds;
    float damage;
    float speed_m_per_s;
    float range_m;
    float radius_m;
    float knockback_m;
    float knockback_seconds;
    int count;
    float fan_degrees;
} FireballRules;

typedef struct {
    float cooldown_seconds;
    float damage;
    float range_m;
    float cone_degrees;
    float shove_m;
    float shove_seconds;
    float stun_seconds;
} WaveRules;

typedef struct {
    float cooldown_seconds;
    float distance_m;
    float seconds;
    float carrier_distance_factor;
    float shell_seconds;
    float shell_radius_m;
    float ram_damage;
    float ram_shove_m;
} DashRules;

typedef struct {
    float cooldown_seconds;
    float damage;
    float range_m;
    float radius_m;
    float pull_seconds;
    float pull_m_per_s;
    float charge_per_hit;
    float charge_per_return;
} MeteorRules;

/* A variant has the same numbers as its spell. */
#define RULES_OF_FIREBALL FireballRules
#define RULES_OF_WAVE WaveRules
#define RULES_OF_DASH DashRules
#define RULES_OF_METEOR MeteorRules
#define VARIANT_MEMBER(variant, name, spell, ...) RULES_OF_##spell name;

typedef struct {
    MatchRules match;
    ActorRules actor;
    SightRules sight;
    FlagRules flag;
    FireballRules fireball;
    WaveRules wave;
    DashRules dash;
    MeteorRules meteor;
    SPELL_VARIANTS(VARIANT_MEMBER) /* such as `WaveRules nova` */
    ClipInfo clips[CLIP_COUNT];
    int release_tags[SPELL_COUNT]; /* the index of each cast's `release` tag in its clip */
    Vec3 cast_point;               /* where a spell leaves the hand of a mage that faces +z */
} Rules;

/* All of Rules, and the part that rules.dat sets. */
extern const FieldTable RULES_FIELDS, RULES_FILE_FIELDS;

/* The numbers of a spell in one of its variants; for any other variant, the standard ones. */
const FireballRules *fireball_rules(const Rules *rules, Variant variant);
const WaveRules *wave_rules(const Rules *rules, Variant variant);
const DashRules *dash_rules(const Rules *rules, Variant variant);
const MeteorRules *meteor_rules(const Rules *rules, Variant variant);

/* The clip that casts a spell. */
static inline Clip spell_clip(Spell spell) { return (Clip)(CLIP_CAST_FIREBALL + (int)spell); }
/* The time from the start of a cast to its release. */
float spell_wind_up_seconds(const Rules *rules, Spell spell);
/* The time from a release until the spell is ready again. */
float spell_cooldown_seconds(const Rules *rules, const Loadout *loadout, Spell spell);
/* How far a spell reaches, or carries its caster. */
float spell_range_m(const Rules *rules, const Loadout *loadout, Spell spell, bool carrying);
