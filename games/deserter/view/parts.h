/* The parts of the view, and what they share. Only view/ includes this. */
#pragma once

#include "view/desert.h"
#include "view/view.h"

/* The game as this frame shows it. */
typedef struct {
    ViewInput input;
    const Level *level;
    const Rules *rules;
    State state;         /* between the last two ticks' */
    float seconds;       /* of world time since the last frame: less in bullet time, and none in a pause */
    float world_seconds; /* since the level began */
    Camera turret;       /* where the player's camera is, even while the debug camera is in use */
    Vec3 aim;
    bool spot_casts; /* the shadows, in place of the sun */
} Moment;

/* Visuals' ids: each kind of thing has a range. */
enum {
    ID_HULL = 1,
    ID_GUN,
    ID_SENTINEL,
    ID_WORMHOLE,
    ID_BOSS = 1 << 12,
    ID_WRECKAGE = 1 << 16,
    ID_SHELLS = 1 << 24,
    ID_MACHINES = 1 << 28
};

/* ---- desert.c, whose parts are in desert.h ---- */

void desert_draw(const Desert *desert, const Moment *moment, Scene *scene);

/* ---- wormhole.c ---- */

typedef struct {
    const Model *tunnel;
    const Texture *glow, *ring;
} Wormhole;

void wormhole_load(Wormhole *wormhole, Library *library);
void wormhole_draw(const Wormhole *wormhole, float seconds, float fov, Scene *scene);

/* ---- hud.c, sights.c and cards.c ---- */

enum { MAX_POPUPS = 12 };

typedef struct {
    struct {
        Vec3 position;
        int points;
        float age_seconds;
    } popups[MAX_POPUPS];
    int next_popup;
    float since_hit_seconds, since_kill_seconds, since_blocked_seconds;
} Hud;

#define HUD_CREAM v4(1, 0.96f, 0.87f, 1)
#define HUD_OCHRE v4(1, 0.70f, 0.22f, 1)
#define HUD_TEAL v4(0.33f, 0.93f, 0.88f, 1)
#define HUD_RED v4(1, 0.30f, 0.18f, 1)
#define HUD_INK v4(0.05f, 0.07f, 0.10f, 0.72f)

void hud_begin_level(Hud *hud);
void hud_observe(Hud *hud, const Event *event);
void hud_pass_time(Hud *hud, float seconds);
/* A dark plate. Each slant is how far that side's bottom corner lies to the right of its top one. */
void hud_plate(Canvas *canvas, Rect rect, float left_slant, float right_slant);
/* The figures around the edge of the picture, and the radar. */
void hud_draw(const Hud *hud, const Moment *moment, Canvas *canvas);
/* The crosshair, and what is marked in the world. */
void sights_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas);

void card_title(Canvas *canvas);
void card_briefing(const Moment *moment, Canvas *canvas);
void card_result(const Moment *moment, Canvas *canvas);
