/* Every model, picture and effect that the view uses, and its colours. */
#pragma once

#include "render/library.h"
#include "sim/match.h"
#include "ui/canvas.h"

/* Where there is one for each team, blue's comes first. */
typedef enum {
    MODEL_MAGE,
    MODEL_STAFF = MODEL_MAGE + TEAM_COUNT,
    MODEL_FLAG = MODEL_STAFF + TEAM_COUNT,
    MODEL_BANNER = MODEL_FLAG + TEAM_COUNT,
    MODEL_WALL = MODEL_BANNER + TEAM_COUNT,
    MODEL_TREE = MODEL_WALL + 3,
    MODEL_LOW_WALL = MODEL_TREE + 2,
    MODEL_PILLAR,
    MODEL_STATUE,
    MODEL_BRAZIER,
    MODEL_CRATES,
    MODEL_BUSH,
    MODEL_FLAG_STAND,
    MODEL_SPAWN_PAD,
    MODEL_CLIFF,
    MODEL_PARAPET,
    MODEL_STAIRS,
    MODEL_GRASS,
    MODEL_STONES,
    MODEL_COUNT
} ModelId;

typedef enum {
    PICTURE_SPELL, /* one for each */
    PICTURE_FRAME = PICTURE_SPELL + SPELL_COUNT,
    PICTURE_PANEL,
    PICTURE_FLAG,
    PICTURE_SKULL,
    PICTURE_HIDDEN,
    PICTURE_RUNES,
    PICTURE_RING,
    PICTURE_DISC,
    PICTURE_ARROW,
    PICTURE_DASH,
    PICTURE_STAR,
    PICTURE_CRESCENT,
    PICTURE_GLOW,
    PICTURE_ROCK,
    PICTURE_COUNT
} PictureId;

typedef enum {
    FX_NONE,
    FX_GATHER,
    FX_MUZZLE,
    FX_FIREBALL,
    FX_FIREBALL_BURST,
    FX_WAVE,
    FX_SHELL,
    FX_SHATTER,
    FX_VORTEX,
    FX_METEOR,
    FX_METEOR_IMPACT,
    FX_HIT,
    FX_DUST,
    FX_DEATH,
    FX_RISE,
    FX_CAPTURE,
    FX_CARRY,
    FX_BRAZIER,
    FX_BREEZE,
    FX_COUNT
} EffectName;

typedef struct {
    const Model *models[MODEL_COUNT];
    const Texture *pictures[PICTURE_COUNT];
    const Effect *effects[FX_COUNT];
} Art;

bool art_load(Library *library, Art *out, Error *error);

extern const Theme FLAGCAP_THEME;
extern const Vec4 TEAM_COLOURS[TEAM_COUNT], SPELL_COLOURS[SPELL_COUNT];
extern const Vec4 WHITE, INK, GOLD, PLAYER_COLOUR, DANGER;
extern const char *const TEAM_NAMES[TEAM_COUNT], *const ACTOR_NAMES[MAX_ACTORS];
