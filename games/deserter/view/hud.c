/* The figures around the edge of the picture, the radar, and the first level's hints. */
#include "view/parts.h"

static const float LONG_AGO_SECONDS = 100, HURRY_SECONDS = 10;
static const float RADAR_RADIUS = 70;

void hud_begin_level(Hud *hud) {
    *hud = (Hud){.since_hit_seconds = LONG_AGO_SECONDS,
                 .since_kill_seconds = LONG_AGO_SECONDS,
                 .since_blocked_seconds = LONG_AGO_SECONDS};
}

void hud_observe(Hud *hud, const Event *event) {
    if (event->kind == EVENT_HIT_ARMOUR || event->kind == EVENT_DRONE_DESTROYED) hud->since_hit_seconds = 0;
    if (event->kind == EVENT_HIT_SHIELD) hud->since_blocked_seconds = 0;
    if (event->kind == EVENT_MACHINE_DESTROYED) hud->since_kill_seconds = 0;
    if (event->points == 0) return;
    hud->popups[hud->next_popup].position = event->position;
    hud->popups[hud->next_popup].points = event->points;
    hud->popups[hud->next_popup].age_seconds = 0;
    hud->next_popup = (hud->next_popup + 1) % MAX_POPUPS;
}

void hud_pass_time(Hud *hud, float seconds) {
    hud->since_hit_seconds += seconds;
    hud->since_kill_seconds += seconds;
    hud->since_blocked_seconds += seconds;
    for (int i = 0; i < MAX_POPUPS; i++) hud->popups[i].age_seconds += seconds;
}

static void slanted(Canvas *canvas, Rect rect, float left_slant, float right_slant, Vec4 colour) {
    float right = rect.x + rect.width, bottom = rect.y + rect.height;
    canvas_polygon(canvas,
                   (Vec2[]){v2(rect.x, rect.y), v2(right, rect.y), v2(right + right_slant, bottom),
                            v2(rect.x + left_slant, bottom)},
                   4, colour);
}

void hud_plate(Canvas *canvas, Rect rect, float left_slant, float right_slant) {
    slanted(canvas, rect, left_slant, right_slant, HUD_INK);
    float bottom = rect.y + rect.height;
    canvas_line(canvas, v2(rect.x + left_slant, bottom), v2(rect.x + rect.width + right_slant, bottom), 2,
                colour_faded(HUD_OCHRE, 0.9f));
}

static TextStyle caption(Align align) { return (TextStyle){12, HUD_OCHRE, align, 0.18f}; }

static void draw_quota(const Hud *hud, const Moment *moment, Canvas *canvas) {
    const Level *level = moment->level;
    int kills = moment->state.kills;
    hud_plate(canvas, (Rect){-2, 16, 268, 66}, 0, -24);
    canvas_text(canvas, v2(22, 31), caption(ALIGN_LEFT), "LEVEL %d", level->desc.number);
    Vec4 colour = glms_vec4_lerp(HUD_TEAL, HUD_CREAM, saturate(hud->since_kill_seconds * 2.5f));
    float width = canvas_text(canvas, v2(22, 58), (TextStyle){34, colour}, "%d", kills);
    canvas_text(canvas, v2(28 + width, 63), (TextStyle){19, colour_faded(HUD_CREAM, 0.7f)}, "/ %d",
                level->quota);

    const int segments = 12;
    canvas_text(canvas, v2(240, 31), (TextStyle){12, colour_faded(HUD_CREAM, 0.7f), ALIGN_RIGHT, 0.18f},
                "DESTROYED");
    for (int i = 0; i < segments; i++) {
        float filled = saturate((float)kills * segments / level->quota - i);
        slanted(canvas, (Rect){134 + i * 9.2f, 47, 6.4f, 23}, -8, -8,
                glms_vec4_lerp(colour_faded(HUD_CREAM, 0.16f), HUD_TEAL, filled));
    }
}

static void draw_clock(const Moment *moment, Canvas *canvas) {
    float left = state_seconds_left(&moment->state, moment->level), middle = canvas->width / 2;
    bool hurry = left < HURRY_SECONDS;
    Vec4 colour = hurry                  ? glms_vec4_lerp(HUD_RED, HUD_CREAM, powf(fmodf(left, 1), 4))
                  : moment->state.slowed ? HUD_TEAL
                                         : HUD_CREAM;
    hud_plate(canvas, (Rect){middle - 92, -2, 184, 60}, 22, -22);
    int tenths = (int)ceilf(left * 10 - 1e-3f);
    canvas_text(canvas, v2(middle + 18, 27), (TextStyle){hurry ? 46 : 40, colour, ALIGN_RIGHT}, "%d",
                tenths / 10);
    canvas_text(canvas, v2(middle + 19, 33), (TextStyle){22, colour_faded(colour, 0.75f)}, ".%d",
                tenths % 10);
    float bar = 128 * left / moment->level->time_limit_seconds;
    canvas_rect(canvas, (Rect){middle - bar / 2, 50, bar, 3}, colour);
}

static void draw_score(const Moment *moment, Canvas *canvas) {
    const State *state = &moment->state;
    float right = canvas->width - 22;
    hud_plate(canvas, (Rect){canvas->width - 266, 16, 268, 66}, 24, 0);
    canvas_text(canvas, v2(right, 31), caption(ALIGN_RIGHT), "SCORE");
    canvas_text(canvas, v2(right, 58), (TextStyle){34, HUD_CREAM, ALIGN_RIGHT}, "%d", state->score);

    Vec2 centre = v2(canvas->width - 208, 49);
    float chain = (float)state->chain_clock / CLOCK_A_SECOND / moment->rules->score.chain_seconds;
    Vec4 colour = state->multiplier > 1 ? HUD_OCHRE : colour_faded(HUD_CREAM, 0.55f);
    canvas_arc(canvas, centre, 24, 3, 0, TAU, colour_faded(HUD_CREAM, 0.16f));
    if (chain > 0) canvas_arc(canvas, centre, 24, 4, 0, TAU * chain, HUD_OCHRE);
    canvas_text(canvas, centre, (TextStyle){23, colour, ALIGN_CENTRE}, "×%d", state->multiplier);
}

/* The way that the player looks is up. */
static Vec2 on_radar(const Moment *moment, Vec2 centre, Vec3 point) {
    Vec3 offset = v3_turn(v3_sub(point, moment->turret.position), -direction_yaw(moment->turret.forward));
    return v2_step(centre, v3_plan(offset), RADAR_RADIUS / moment->rules->radar_m);
}

static void draw_radar(const Moment *moment, Canvas *canvas) {
    Vec2 centre = v2(24 + RADAR_RADIUS,
                     canvas->height - 24 - RADAR_RADIUS - moment->input.watching * REPLAY_BAR_HEIGHT);
    float half_view = atanf(tanf(moment->turret.fov / 2) * moment->input.time.aspect);
    canvas_disc(canvas, centre, RADAR_RADIUS, HUD_INK);
    canvas_arc(canvas, centre, RADAR_RADIUS / 2, RADAR_RADIUS, -half_view, half_view,
               colour_faded(HUD_TEAL, 0.16f));
    canvas_arc(canvas, centre, RADAR_RADIUS / 2, 1, 0, TAU, colour_faded(HUD_CREAM, 0.16f));
    canvas_arc(canvas, centre, RADAR_RADIUS, 2, 0, TAU, colour_faded(HUD_OCHRE, 0.9f));

    const float dot_m = 14;
    for (int i = 1; i * dot_m < moment->rules->radar_m; i++) {
        float at_m = (floorf(moment->state.distance_m / dot_m) + i) * dot_m;
        Vec2 dot = on_radar(moment, centre, spline_at(&moment->level->route, at_m));
        if (v2_distance(dot, centre) < RADAR_RADIUS - 3)
            canvas_disc(canvas, dot, 1.4f, colour_faded(HUD_CREAM, 0.6f));
    }
    for (const Machine *crawler = moment->state.machines; crawler < moment->state.machines + MAX_MACHINES;
         crawler++) {
        Vec2 at = on_radar(moment, centre, crawler->position);
        if (crawler->kind == MACHINE_NONE || v2_distance(at, centre) > RADAR_RADIUS - 4) continue;
        canvas_polygon(
            canvas, (Vec2[]){v2(at.x, at.y - 5), v2(at.x + 5, at.y), v2(at.x, at.y + 5), v2(at.x - 5, at.y)},
            4, colour_faded(HUD_RED, crawler->risen));
        if (crawler->phase == PHASE_RISING)
            canvas_arc(canvas, at, 4 + 10 * crawler->risen, 1.5f, 0, TAU,
                       colour_faded(HUD_RED, 1 - crawler->risen));
    }
    float heading = route_heading(&moment->level->route, moment->state.distance_m) -
                    direction_yaw(moment->turret.forward);
    canvas_polygon(canvas,
                   (Vec2[]){canvas_polar(centre, heading, 8), canvas_polar(centre, heading + 2.5f, 7),
                            canvas_polar(centre, heading - 2.5f, 7)},
                   3, HUD_TEAL);
}

static const char *hint_for(const Hud *hud, const Moment *moment) {
    const State *state = &moment->state;
    const Look *look = moment->input.look;
    if (look->debug) return "DEBUG CAMERA    WASD moves    X down    Y up    wheel zooms    8 returns";
    if (look->by_bot || moment->input.watching || moment->level->desc.number > 1) return NULL;
    if (state->kills == 0 && state->shots_fired < 8)
        return look->mode == AIM_RAIL ? "WASD turns the turret. Hold the left button to fire."
                                      : "Hold the left button to fire.";
    if (hud->since_blocked_seconds < 2 && state->kills < 10) return "Shielded! Shoot its drone, or wait.";
    if (state->kills == 4 || state->kills == 5) return "Hold the right button to zoom and slow time.";
    return state->kills == 8 ? "Kill again within 3 seconds to raise the multiplier." : NULL;
}

void hud_draw(const Hud *hud, const Moment *moment, Canvas *canvas) {
    draw_quota(hud, moment, canvas);
    draw_clock(moment, canvas);
    draw_score(moment, canvas);
    draw_radar(moment, canvas);

    const char *hint = hint_for(hud, moment);
    if (!hint) return;
    TextStyle style = {18, HUD_CREAM, ALIGN_CENTRE};
    float width = canvas_text_width(canvas, style, hint) + 64;
    hud_plate(canvas, (Rect){(canvas->width - width) / 2, 104, width, 36}, 12, -12);
    canvas_text(canvas, v2(canvas->width / 2, 122), style, "%s", hint);
}
