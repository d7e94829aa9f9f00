/* The HUD and the cards. The Hud remembers what happened lately, so that it can be shown for a while; all
 * else is drawn from the Moment. */
#pragma once

#include "sim/targets.h"
#include "view/parts.h"
#include "view/style.h"

enum { MAX_POPUPS = 12, MAX_AWARDS = 3 };

/* An event, and how long ago it was. */
typedef struct {
    Event event;
    float seconds;
} Memory;

typedef struct {
    Emblems emblems;
    Targets targets; /* of this frame */
    struct {
        Memory popups[MAX_POPUPS], awards[MAX_AWARDS]; /* the newest first */
        Memory hit, kill, blocked, hurt, deflected, time_gained, banner, boss_fall;
        Memory gate_opened, gate_passed, fork, set_piece;
    } last;
    bool settled;                   /* the figures below have been taken from a state */
    float score, lead, boss_health; /* as shown: they run after the true ones */
    int multiplier;
    float since_multiplier_seconds;
    float since_lock_seconds[RACK_SIZE], since_loaded_seconds;
} Hud;

/* ---- hud.c ---- */

void hud_begin_level(Hud *hud);
void hud_observe(Hud *hud, const Event *event);
/* Once a frame, before it is drawn. */
void hud_follow(Hud *hud, const Moment *moment);
/* `camera` is the one that the world was drawn with. */
void hud_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas);
/* Where a point of the world shows on the canvas. False if it is behind the camera. */
bool hud_project(const Camera *camera, const Canvas *canvas, Vec3 point, Vec2 *out);

/* Its parts. `frame` is what the gauges stand round. */
void gauges_draw(const Hud *hud, const Moment *moment, Rect frame, Canvas *canvas);
void radar_draw(const Hud *hud, const Moment *moment, Rect frame, Canvas *canvas);
/* A boss's bar, advice and banners, below the clock. */
void notices_draw(const Hud *hud, const Moment *moment, Canvas *canvas);
/* What is marked in the world, and arrows to what is out of view. */
void marks_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas);
/* In a stage: the way to the next gate and the lead at the last, at the top; the news, from `top` down, which
 * returns the height that it takes; the things that can be shot, in the world; and the radio. */
void journey_gauges_draw(const Moment *moment, Rect frame, Canvas *canvas);
float journey_news_draw(const Hud *hud, const Moment *moment, float top, Canvas *canvas);
void journey_marks_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas);
void radio_draw(const Moment *moment, Rect frame, Canvas *canvas);
void sights_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas);
/* These stand round the crosshair. */
void locks_draw(const Hud *hud, const Moment *moment, const Camera *camera, Vec2 crosshair, Canvas *canvas);
void dangers_draw(const Hud *hud, const Moment *moment, const Camera *camera, Vec2 crosshair, Canvas *canvas);
/* And these above a bottom right corner. The first gives its height. */
float locks_draw_rack(const Hud *hud, const Moment *moment, Vec2 corner, Canvas *canvas);
void dangers_draw_readiness(const Moment *moment, Vec2 corner, Canvas *canvas);

/* ---- partner.c, which draws nothing for one gunner ---- */

void partner_draw_marks(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas);
void partner_draw_scores(const Moment *moment, Rect frame, Canvas *canvas);
void partner_draw_result(const Hud *hud, const Moment *moment, Canvas *canvas);

/* ---- briefing.c, result.c and cards.c ---- */

/* Stands the enemies that a level introduces in front of the vehicle, in the Moment only. */
void briefing_stage(Moment *moment);
void briefing_draw(const Emblems *emblems, const Moment *moment, Canvas *canvas);
/* Once a frame: the ticking of the tally, and the medal's chime. */
void result_sound(const Hud *hud, const Moment *moment);
void result_draw(const Hud *hud, const Moment *moment, Canvas *canvas);
void card_title(const Emblems *emblems, Canvas *canvas);
/* Beside the pause menu. */
void card_upgrades_held(const Emblems *emblems, const Level *level, Canvas *canvas);

/* ---- run_cards.c ---- */

/* In the wormhole: the stage that has been left, the one that is coming, and the end of a run. */
void card_stage_cleared(const Moment *moment, Canvas *canvas);
void card_next_stage(const RunCard *run, float seconds, Canvas *canvas);
void card_got_away(const Emblems *emblems, const Moment *moment, Canvas *canvas);
/* Such as "STAGE 2  ·  FROM GATE 1  ·  NORMAL", or Arcade's level or the day. */
Sentence card_caption(const Moment *moment, const char *middle);
/* For a stage's result: its gates and its set pieces, about a centre. */
void card_stage_feats(const Moment *moment, Vec2 centre, Canvas *canvas);
