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
    bool spot_casts;  /* the shadows, in place of the sun */
    struct Mood mood; /* the place's light and weather, as a stage has faded them */
} Moment;

/* The gunner whose view it is. */
static inline const Gunner *moment_gunner(const Moment *moment) {
    return look_gunner(moment->input.look, &moment->state);
}

static inline const RunCard *moment_run(const Moment *moment) {
    static const RunCard ALONE;
    return moment->input.run ? moment->input.run : &ALONE;
}

/* Visuals' ids: each kind of thing has a range. */
enum {
    ID_HULL = 1,
    ID_GUN,
    ID_SENTINEL,
    ID_WORMHOLE,
    ID_THINGS = 1 << 10,
    ID_SECOND_GUN = 1 << 6,
    ID_BODYWORK,
    ID_BOSS = 1 << 12,
    ID_WRECKAGE = 1 << 16,
    ID_MISSILES = 1 << 23,
    ID_SHELLS = 1 << 24,
    ID_MACHINES = 1 << 28
};

/* ---- desert.c, whose parts are in desert.h ---- */

void desert_find_mood(const Desert *desert, Moment *moment);
void desert_draw(const Desert *desert, const Moment *moment, Scene *scene);
/* The same, with one of everything that the region has. */
void desert_draw_sample(const Desert *desert, const Moment *moment, Scene *scene, Later *later);

/* ---- wormhole.c ---- */

typedef struct {
    const Model *tunnel;
    const Texture *glow, *ring;
} Wormhole;

void wormhole_load(Wormhole *wormhole, Loading loading);

/* How far a flight through it has got. It comes out when `progress` is 1. */
typedef struct {
    float seconds, flown_m, twist, progress;
} Flight;

/* One that takes WORMHOLE_SECONDS, unless it is `endless`. */
Flight flight_after(float seconds, bool endless);
/* Moves on one that cruises for as long as `progress` stays 0. */
void flight_go_on(Flight *flight, float seconds, float progress);
void wormhole_draw(const Wormhole *wormhole, Flight flight, float fov, Scene *scene);
