/* The crosshair, and what a player must see without looking away from it: what shots did, the bullet time and
 * the multiplier that are running out, where a hit came from, and bonuses. */
#include "view/hud.h"

#include "sim/things.h"

#include <stdio.h>

static const float MARKER_SECONDS = 0.22f, AWARD_SECONDS = 1.8f, BLOW_SECONDS = 0.9f;
static const float METER_RADIUS = 40, METER_SWEEP = DEGREES(80);

/* What a shot fired now would meet first, unless that is the land. */
static const Target *aimed_at(const Hud *hud, const Moment *moment) {
    Vec3 eye = moment->turret.position;
    const VehicleRules *vehicle = level_vehicle(moment->level);
    const Target *target =
        targets_in_line(&hud->targets, eye, moment->aim, vehicle->range_m, vehicle->shot_radius_m);
    if (!target) return NULL;
    Vec3 near_side = v3_step(eye, moment->aim, v3_distance(eye, target->shape.centre) - target->shape.radius);
    return state_in_sight(&moment->state, moment->level, eye, near_side) ? target : NULL;
}

static void draw_spokes(Canvas *canvas, Vec2 at, float turn, float inner, float outer, float width,
                        Vec4 colour) {
    for (int i = 0; i < 4; i++)
        style_edged_line(canvas, canvas_polar(at, turn + i * PI / 2, inner),
                         canvas_polar(at, turn + i * PI / 2, outer), width, colour);
}

static bool was_hit(const Target *target, const Event *hit) {
    if (hit->kind == EVENT_HIT_THING) return target->kind == TARGET_THING && target->index == hit->thing - 1;
    return target->index == hit->index &&
           (hit->kind == EVENT_HIT_WEAK_POINT
                ? target->kind == TARGET_PART
                : hit->kind == EVENT_HIT_ARMOUR && target->kind == TARGET_MACHINE);
}

/* The mark of a hit belongs to what was harmed. It is at the crosshair only while that is on it, and not on
 * whatever hull lies beside it or has come under the aim since. */
static bool find_hit(const Hud *hud, const Moment *moment, const Camera *camera, const Canvas *canvas,
                     Vec2 *at) {
    Sphere harmed = {hud->last.hit.event.position, moment->rules->damage.shell_radius_m};
    for (const Target *target = hud->targets.items; target < hud->targets.items + hud->targets.count;
         target++)
        if (was_hit(target, &hud->last.hit.event)) harmed = target->shape;
    Vec3 offset = v3_sub(harmed.centre, moment->turret.position);
    return v3_distance(offset, v3_scale(moment->aim, v3_length(offset))) < harmed.radius ||
           hud_project(camera, canvas, harmed.centre, at);
}

/* It closes on what can be harmed. A hit is a short cross, a kill a long one that flies apart, and a shot
 * that was stopped a pair of bars. */
static void draw_crosshair(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas,
                           Vec2 at) {
    const Target *target = aimed_at(hud, moment);
    bool on_target = target && target->vulnerable;
    Vec4 colour = on_target ? HUD_OCHRE : HUD_CREAM;
    draw_spokes(canvas, at, 0, on_target ? 5 : 9, on_target ? 17 : 20, 3.2f, colour);
    style_mark(canvas, at, 3.2f, 4, 0, HUD_INK);
    style_mark(canvas, at, 1.8f, 4, 0, colour);

    float kill = hud->last.kill.seconds / (1.5f * MARKER_SECONDS),
          hit = hud->last.hit.seconds / MARKER_SECONDS;
    float blocked = hud->last.blocked.seconds / MARKER_SECONDS;
    Vec2 struck = at;
    if (kill < 1)
        draw_spokes(canvas, at, PI / 4, 13 + 12 * kill, 30 + 8 * kill, 4,
                    colour_faded(HUD_OCHRE, 1 - kill * kill));
    else if (hit < 1 && find_hit(hud, moment, camera, canvas, &struck))
        draw_spokes(canvas, struck, PI / 4, 13, 22, 2.5f, colour_faded(HUD_CREAM, 1 - hit * hit));
    for (int side = -1; side <= 1 && blocked < 1; side += 2)
        style_edged_line(canvas, v2(at.x + side * 24, at.y - 9), v2(at.x + side * 24, at.y + 9), 3,
                         colour_faded(HUD_TEAL, 1 - blocked * blocked));
}

/* An arc at one side, that empties downwards. */
static void draw_meter(Canvas *canvas, Vec2 at, float side, float share, Vec4 colour) {
    float foot = side * (PI + METER_SWEEP) / 2, sweep = -side * METER_SWEEP;
    canvas_arc(canvas, at, METER_RADIUS, 5.5f, foot, foot + sweep, colour_faded(HUD_INK, 0.7f));
    if (share > 0.01f) canvas_arc(canvas, at, METER_RADIUS, 3, foot, foot + sweep * saturate(share), colour);
}

static void draw_meters(const Hud *hud, const Moment *moment, Canvas *canvas, Vec2 at) {
    const State *state = &moment->state;
    if (moment_gunner(moment)->zoom > 0 && !moment->level->desc.endless_bullet_time)
        draw_meter(canvas, at, -1,
                   state->meter_seconds / max_f(level_meter_seconds(moment->level), TICK_SECONDS), HUD_TEAL);
    if (state->multiplier < 2) return;
    draw_meter(canvas, at, 1, (float)state->chain_clock / CLOCK_A_SECOND / moment->rules->score.chain_seconds,
               HUD_OCHRE);
    char text[16];
    snprintf(text, sizeof text, "×%d", state->multiplier);
    style_edged_text(canvas, v2(at.x + METER_RADIUS + 8, at.y),
                     (TextStyle){hud->since_multiplier_seconds < 0.12f ? 26 : 20, HUD_CREAM}, text);
}

/* Seen from above, as on the radar. */
static void draw_blow(const Memory *blow, const Camera *camera, Vec4 colour, Canvas *canvas) {
    if (blow->seconds >= BLOW_SECONDS) return;
    float bearing =
        direction_yaw(v3_scale(blow->event.direction, -1)) - direction_yaw(camera->forward) - camera->roll;
    Vec2 middle = v2(canvas->width / 2, canvas->height / 2);
    colour = colour_faded(colour, saturate(2 * (1 - blow->seconds / BLOW_SECONDS)));
    canvas_arc(canvas, middle, 120, 8, bearing - 0.35f, bearing + 0.35f, colour);
    style_mark(canvas, canvas_polar(middle, bearing, 129), 11, 3, bearing, colour);
}

static void draw_award(Canvas *canvas, float *top, float seconds, Vec4 colour, const char *name,
                       const char *value) {
    if (seconds >= AWARD_SECONDS) return;
    const float height = 28, margin = 16;
    TextStyle style = {18, colour, .tracking = 0.1f}, figure = {18, HUD_CREAM, ALIGN_RIGHT};
    float width = canvas_text_width(canvas, style, name) + canvas_text_width(canvas, figure, value) +
                  2 * margin + (*value ? 12 : 0);
    float left = (canvas->width - width) / 2, fresh = saturate(1 - seconds / 0.15f);
    canvas->opacity = saturate((AWARD_SECONDS - seconds) * 4);
    style_slanted(canvas, (Rect){left + 4 - 20 * fresh, *top, width + 40 * fresh, height}, -8, -8,
                  glms_vec4_lerp(HUD_INK, colour, fresh));
    canvas_text(canvas, v2(left + margin, *top + height / 2), style, "%s", name);
    canvas_text(canvas, v2(left + width - margin, *top + height / 2), figure, "%s", value);
    canvas->opacity = 1;
    *top += height + 3;
}

static void draw_awards(const Hud *hud, Canvas *canvas) {
    float top = canvas->height / 2 + 92;
    draw_award(canvas, &top, hud->last.deflected.seconds, HUD_TEAL, "DEFLECTED", "");
    for (const Memory *award = hud->last.awards; award < hud->last.awards + MAX_AWARDS; award++) {
        const Event *event = &award->event;
        Words name = words_in_capitals(BONUS_NAMES[event->bonus]);
        char value[sizeof(Words) + 1];
        if (event->bonus == BONUS_CHAIN && event->count > 1)
            snprintf(name.text, sizeof name.text, "CHAIN OF %d", event->count);
        if (event->bonus == BONUS_VOLLEY) snprintf(name.text, sizeof name.text, "VOLLEY OF %d", event->count);
        snprintf(value, sizeof value, "+%s", words_of_number(event->points).text);
        draw_award(canvas, &top, award->seconds, event->bonus == BONUS_DODGE ? HUD_TEAL : HUD_OCHRE,
                   name.text, value);
    }
}

void sights_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    draw_awards(hud, canvas);
    draw_blow(&hud->last.hurt, camera, HUD_PINK, canvas);
    draw_blow(&hud->last.deflected, camera, HUD_TEAL, canvas);
    /* It is drawn where the aim lies in the shaken picture, so that it stays true. */
    Vec2 at;
    if (!hud_project(camera, canvas, v3_step(moment->turret.position, moment->aim, 100), &at)) return;
    locks_draw(hud, moment, camera, at, canvas);
    dangers_draw(hud, moment, camera, at, canvas);
    draw_meters(hud, moment, canvas, at);
    draw_crosshair(hud, moment, camera, canvas, at);
}
