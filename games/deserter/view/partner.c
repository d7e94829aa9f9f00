#include "view/partner.h"

#include "sim/missiles.h"
#include "view/battle.h"
#include "view/hud.h"

#include <stdio.h>

static const float SIGHT_RADIUS = 15, SIGHT_INSET = 34, ROW = 24, ROW_WIDTH = 208;
/* Under the score, and the lead on the best. */
static const float ROWS_TOP = 92;

const Vec4 GUNNER_COLOURS[MAX_GUNNERS] = {{{0.74f, 0.6f, 1, 1}}, {{0.6f, 1, 0.3f, 1}}};

const char *gunner_name(const Sitter *sitters, int gunner) {
    return sitters && sitters[gunner].name[0] ? sitters[gunner].name : "Bot";
}

/* A broken ring, since one's own is a cross. */
void gunner_draw_sight(Canvas *canvas, Vec2 centre, float radius, int gunner) {
    const float width = 1.2f + radius / 8;
    for (int i = 0; i < 3; i++) {
        const float from = TAU * i / 3 + 0.3f, to = TAU * (i + 1) / 3 - 0.3f;
        canvas_arc(canvas, centre, radius, width + 2.6f, from - 0.08f, to + 0.08f, HUD_INK);
        canvas_arc(canvas, centre, radius, width, from, to, GUNNER_COLOURS[gunner]);
    }
    canvas_disc(canvas, centre, 0.6f * width + 1.3f, HUD_INK);
    canvas_disc(canvas, centre, 0.6f * width, GUNNER_COLOURS[gunner]);
}

bool event_is_partners(const Event *event, int gunner) {
    if (event->gunner == gunner) return false;
    switch (event->kind) {
    case EVENT_FIRED:
    case EVENT_HIT_ARMOUR:
    case EVENT_HIT_SHIELD:
    case EVENT_HIT_PLATING:
    case EVENT_HIT_WEAK_POINT:
    case EVENT_HIT_THING:
    case EVENT_DRONE_DESTROYED:
    case EVENT_MACHINE_DESTROYED:
    case EVENT_SHELL_DESTROYED:
    case EVENT_LOCKED:
    case EVENT_MISSILE_FIRED:
    case EVENT_MISSILE_LOADED: return true;
    case EVENT_BONUS: return event->bonus != BONUS_TIME && event->bonus != BONUS_UNTOUCHED;
    default: return false;
    }
}

/* Out of view, it waits at the edge on the side to which they have turned. */
static void draw_aim(const Moment *moment, const Camera *camera, int partner, Canvas *canvas) {
    const Gunner *gunner = &moment->state.gunners[partner];
    const Vec3 aim = direction_from_angles(gunner->aim_yaw, gunner->aim_pitch);
    const Rect room = rect_inset((Rect){0, 0, canvas->width, canvas->height}, SIGHT_INSET);
    Vec2 at;
    if (hud_project(camera, canvas, v3_step(moment->turret.position, aim, 100), &at) &&
        rect_holds(room, at)) {
        gunner_draw_sight(canvas, at, SIGHT_RADIUS, partner);
        return;
    }
    const Vec2 turn = v2(angle_wrap(gunner->aim_yaw - direction_yaw(camera->forward)),
                         direction_pitch(camera->forward) - gunner->aim_pitch);
    const Vec2 way = v2_unit(turn);
    at = v2_add(rect_middle(room), v2(way.x * room.width / 2, way.y * (room.height / 2 - ROWS_TOP)));
    const float bearing = atan2f(way.x, -way.y);
    gunner_draw_sight(canvas, at, 9, partner);
    style_mark(canvas, canvas_polar(at, bearing, 18), 8.5f, 3, bearing, HUD_INK);
    style_mark(canvas, canvas_polar(at, bearing, 18), 6, 3, bearing, GUNNER_COLOURS[partner]);
}

/* What they have painted or fired at needs nobody else's missile. */
static void draw_lock(const Hud *hud, const Camera *camera, int id, int partner, Canvas *canvas) {
    const Target *target = id != 0 ? missile_target(&hud->targets, id) : NULL;
    Vec2 at;
    if (!target || !hud_project(camera, canvas, target->shape.centre, &at)) return;
    for (int i = 0; i < 3; i++) {
        const float angle = TAU * i / 3;
        style_mark(canvas, canvas_polar(at, angle, 22), 8.5f, 3, angle + PI, HUD_INK);
        style_mark(canvas, canvas_polar(at, angle, 22), 6, 3, angle + PI, GUNNER_COLOURS[partner]);
    }
}

void partner_draw_marks(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    if (level_gunners(moment->level) == 1) return;
    const State *state = &moment->state;
    const int partner = 1 - moment->input.look->gunner;
    const Rack *rack = &state->gunners[partner].rack;
    for (int i = 0; i < rack->lock_count; i++) draw_lock(hud, camera, rack->locks[i], partner, canvas);
    for (const Missile *missile = state->missiles; missile < state->missiles + MAX_MISSILES; missile++)
        if (missile->id != 0 && missile->gunner == partner)
            draw_lock(hud, camera, missile->target, partner, canvas);
    draw_aim(moment, camera, partner, canvas);
}

/* Their name, and who stands in for them or how slow their link is. */
static Sentence title_of(const Moment *moment, int gunner) {
    const Sitter *sitters = moment->input.sitters;
    const int *pings_ms = moment->input.time.pings_ms;
    Sentence title;
    const int length = snprintf(title.text, sizeof title.text, "%s", gunner_name(sitters, gunner));
    if (sitters && sitters[gunner].away)
        snprintf(title.text + length, sizeof title.text - (size_t)length, " (bot)");
    else if (pings_ms && sitters && sitter_plays(&sitters[gunner]) && pings_ms[gunner] > 0)
        snprintf(title.text + length, sizeof title.text - (size_t)length, " · %d ms", pings_ms[gunner]);
    return title;
}

static void draw_row(const Moment *moment, int gunner, Rect row, Canvas *canvas) {
    const float y = rect_middle(row).y, right = row.x + row.width - 12;
    const Vec4 colour = gunner == moment->input.look->gunner ? HUD_CREAM : HUD_FAINT;
    style_slanted(canvas, row, 7, 0, HUD_INK);
    gunner_draw_sight(canvas, v2(row.x + 20, y), 6, gunner);
    const float figures = canvas_text(canvas, v2(right, y), (TextStyle){17, colour, ALIGN_RIGHT}, "%s",
                                      words_of_number(moment->state.gunners[gunner].score).text);
    trim_fitted(canvas, v2(row.x + 33, y), right - figures - row.x - 40,
                (TextStyle){16, GUNNER_COLOURS[gunner]}, title_of(moment, gunner).text);
}

void partner_draw_scores(const Moment *moment, Rect frame, Canvas *canvas) {
    for (int i = 0; i < MAX_GUNNERS && level_gunners(moment->level) > 1; i++) {
        const float top = frame.y + ROWS_TOP + (i == moment->input.look->gunner ? 0 : ROW + 2);
        draw_row(moment, i, (Rect){frame.x + frame.width - ROW_WIDTH, top, ROW_WIDTH, ROW}, canvas);
    }
}

void partner_draw_result(const Hud *hud, const Moment *moment, Canvas *canvas) {
    const float width = 330, height = 62, gap = 10;
    const float top = moment->input.time.passing ? 212 : 14; /* under the card of a stage that is cleared */
    const Gunner *gunners = moment->state.gunners;
    if (level_gunners(moment->level) == 1) return;
    /* The headline stands here until a boss has finished blowing up. */
    canvas->opacity = smoothstep(
        0.1f, 0.3f,
        min_f(moment->input.time.screen_seconds - 0.35f, hud->last.boss_fall.seconds - BOSS_DEATH_SECONDS));
    for (int i = 0; i < MAX_GUNNERS && canvas->opacity > 0; i++) {
        const Rect plate = {canvas->width / 2 + (i == 0 ? -width - gap / 2 : gap / 2), top, width, height};
        if (moment_run(moment)->rank != RANK_NONE) { /* the card of a finished run leaves only a strip */
            draw_row(moment, i, (Rect){plate.x, 3, width, ROW}, canvas);
            continue;
        }
        const float right = plate.x + width - 24;
        style_plate(canvas, plate, i == 0 ? 18 : 0, i == 0 ? 0 : -18, GUNNER_COLOURS[i]);
        gunner_draw_sight(canvas, v2(plate.x + 40, plate.y + height / 2), 15, i);
        const float figures = canvas_text(
            canvas, v2(right, plate.y + height / 2),
            (TextStyle){30, gunners[i].score > gunners[1 - i].score ? HUD_OCHRE : HUD_CREAM, ALIGN_RIGHT},
            "%s", words_of_number(gunners[i].score).text);
        const float room = right - figures - plate.x - 78;
        trim_fitted(canvas, v2(plate.x + 68, plate.y + 20), room, (TextStyle){20, GUNNER_COLOURS[i]},
                    gunner_name(moment->input.sitters, i));
        char kills[48];
        snprintf(kills, sizeof kills, "%d destroyed", gunners[i].kills);
        trim_fitted(canvas, v2(plate.x + 68, plate.y + 43), room, (TextStyle){15, HUD_FAINT}, kills);
    }
    canvas->opacity = 1;
}
