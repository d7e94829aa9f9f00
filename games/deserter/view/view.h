/* States and events in; a scene and a HUD out. Nothing here changes the game. */
#pragma once

#include "input/keys.h"
#include "present/frame_time.h"
#include "present/soundtrack.h"
#include "render/rehearsal.h"
#include "render/renderer.h"
#include "view/look.h"
#include "view/partner.h"
#include "view/run_card.h"
#include "view/sounds.h"
#include "view/style.h"

typedef enum { SHADOW_LIGHT_AUTO, SHADOW_LIGHT_SPOT, SHADOW_LIGHT_SUN } ShadowLight;

enum { ADVICE_KEYS = 4 };

/* A line below the clock, after pictures of the keys that it speaks of. */
typedef struct {
    char text[SENTENCE_SIZE]; /* empty for none */
    Key keys[ADVICE_KEYS];
    float progress; /* with doing what it says, from 0 to 1 */
    float seconds;  /* for which it has shown */
} Advice;

/* How this run compares with the player's best on its route. */
typedef struct {
    int best; /* before this run; 0 if there is none */
    int lead; /* on that run, at the same point of the route */
    bool beaten;
} Standing;

typedef struct {
    const Level *level;
    const State *before, *after; /* the last two ticks' */
    const Look *look;
    FrameTime time;
    ShadowLight shadow_light;
    Quality detail;
    float shake, flashes;
    Sounds *sounds;        /* may be NULL */
    const Sitter *sitters; /* of a pair; may be NULL */

    bool ending;                         /* the campaign's end is being told */
    bool introduces[MACHINE_KIND_COUNT]; /* the enemies that no earlier level has */
    const char *unranked;                /* why, or NULL */
    Standing standing;
    const RunCard *run; /* may be NULL */
    int day;            /* of a daily run, or 0 */
    Advice advice;
    Key start_key, zoom_key, missile_key, dodge_keys[2]; /* to prompt with, or KEY_NONE */
} ViewInput;

/* An enemy that is out of view has an arrow within this distance, and fainter a little beyond. */
#define ARROWS_WITHIN_M 85.0f

/* How long the flight through the wormhole takes. */
#define WORMHOLE_SECONDS 2.5f

typedef struct View View;

/* Adds the steps that load everything that is drawn into the library, which owns the view too. */
View *view_create(Loading loading, const DataPath *data, uint64_t seed);
/* The same for the other half of a screen. It borrows the first view's land, which must have been loaded
 * first. */
View *view_create_beside(View *first, Loading loading, const DataPath *data, uint64_t seed);
/* Says whose shots move its gun and its sights: the first gunner's, until then. */
void view_follow_gunner(View *view, int gunner);
const Emblems *view_emblems(const View *view);
/* Adds those that load a level's region, if it is not the last one's. The level must last until they have
 * run. After a failure nothing may be drawn. */
void view_load_level(View *view, const Level *level, Loader *loader);
/* Forgets all that has happened, as for a new level or a jump in time. */
void view_restart(View *view);
/* Takes note of one tick: `before` is the state that the events happened to. */
void view_observe(View *view, const Level *level, const State *before, const Events *events);
void view_draw_world(View *view, const ViewInput *input, Scene *scene);
/* The name of the place's own tune, or "". */
Tunes view_music(const View *view);
/* The desert, even while that draws the wormhole. */
void view_draw_sample(const View *view, Scene *scene, Later *later);
/* The HUD or card for the frame that view_draw_world() has just drawn. */
void view_draw_overlay(const View *view, Canvas *canvas);
/* The flight between two stages, which needs neither of them. */
void view_draw_passage(View *view, const RunCard *run, float seconds, Scene *scene, Canvas *canvas);
