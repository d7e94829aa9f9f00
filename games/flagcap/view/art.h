/* The models, pictures and effects that the view uses on every map, and its colours. See also looks.h. */
#pragma once

#include "render/library_steps.h"
#include "sim/match.h"
#include "ui/canvas.h"
#include "view/view.h"

/* Where there is one for each team, blue's comes first. */
typedef enum { MODEL_FLAG, MODEL_COUNT = MODEL_FLAG + TEAM_COUNT } ModelId;

typedef enum {
    PICTURE_FRAME,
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
    PICTURE_BEAD,
    PICTURE_STREAK,
    PICTURE_TOOTH,
    PICTURE_STROKE,
    PICTURE_CORD,
    PICTURE_HOOP,
    PICTURE_RAY,
    PICTURE_COUNT
} PictureId;

typedef enum {
    FX_NONE,
    FX_GATHER,
    FX_MUZZLE,
    FX_SHATTER,
    FX_HIT,
    FX_DUST,
    FX_DEATH,
    FX_RISE,
    FX_CAPTURE,
    FX_CARRY,
    FX_COUNT
} EffectName;

/* What an AbilityCard names. Any may be NULL. */
typedef struct {
    const Effect *beats[BEAT_COUNT], *effect, *area_effect;
    const Model *model;
    const Texture *mark;
} AbilityArt;

typedef struct {
    const Model *models[MODEL_COUNT];
    const Texture *pictures[PICTURE_COUNT];
    const Effect *effects[FX_COUNT];
    /* By their places in the roster. */
    const Model *heroes[MAX_HEROES][TEAM_COUNT], *staffs[MAX_HEROES][TEAM_COUNT];
    AbilityArt abilities[MAX_ABILITIES];
    const Texture *icons[MAX_ABILITIES];
} Art;

void art_load(Loading loading, Roster roster, Art *out);

extern const Theme FLAGCAP_THEME;
extern const Vec4 TEAM_COLOURS[TEAM_COUNT];
extern const Vec4 WHITE, INK, GOLD, PLAYER_COLOUR, DANGER;
extern const char *const ACTOR_NAMES[MAX_ACTORS];
