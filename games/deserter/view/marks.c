/* What is marked in the world: armour left, a hauler's catch and points; and arrows to what is out of view.
 */
#include "view/hud.h"

#include <stdio.h>

enum { ARROW_SECTORS = 16 };
static const float POPUP_SECONDS = 1, EDGE_OF_VIEW = 24, ARROWS_APART = DEGREES(9);
static const Vec2 POPUP_ROOM = {{64, 24}};

/* Which way to turn, as an angle on the canvas. What is behind lies downwards. */
static float bearing_of(const Camera *camera, Vec3 point) {
    Vec3 offset = v3_sub(point, camera->position);
    float yaw = angle_wrap(direction_yaw(offset) - direction_yaw(camera->forward));
    return atan2f(yaw, direction_pitch(offset) - direction_pitch(camera->forward) -
                           2 * max_f(fabsf(yaw) - PI / 2, 0)) -
           camera->roll;
}

static Vec2 on_oval(const Canvas *canvas, float bearing, float share) {
    return v2(canvas->width / 2 + sinf(bearing) * min_f(canvas->width * 0.4f, 520) * share,
              canvas->height * (0.5f - cosf(bearing) * 0.34f * share));
}

static void draw_quiet_arrow(Canvas *canvas, float bearing, float opacity) {
    Vec2 at = on_oval(canvas, bearing, 1.08f);
    for (int pass = 0; pass < 2; pass++) {
        float size = pass ? 1 : 1.45f;
        canvas_polygon(canvas,
                       (Vec2[]){canvas_polar(at, bearing, 20 * size),
                                canvas_polar(at, bearing + 2.1f, 9.5f * size),
                                canvas_polar(at, bearing - 2.1f, 9.5f * size)},
                       3, colour_faded(pass ? HUD_CREAM : HUD_INK, opacity));
    }
}

/* It shows what attacks, or "!" for a shell, in a ring that is full when the attack lands. */
static void draw_warning(const Hud *hud, const Moment *moment, const Target *target, float bearing,
                         Canvas *canvas) {
    Vec2 at = on_oval(canvas, bearing, 0.8f), tip = canvas_polar(at, bearing, 26 + 5 * target->threat);
    Vec4 colour = target->threat > 0 ? HUD_PINK : HUD_OCHRE;
    style_mark(canvas, tip, 19, 3, bearing, HUD_INK);
    style_mark(canvas, tip, 15, 3, bearing, colour);
    canvas_disc(canvas, at, 24, v4_from(v4_xyz(HUD_INK), 0.95f));
    if (target->threat > 0) canvas_arc(canvas, at, 20.5f, 4, 0, TAU * target->threat, colour);
    if (target->kind == TARGET_SHELL || target->kind == TARGET_THING)
        canvas_text(canvas, at, (TextStyle){32, HUD_CREAM, ALIGN_CENTRE}, "!");
    else
        emblem_draw(canvas,
                    target->kind == TARGET_PART ? hud->emblems.bosses[moment->state.boss.kind]
                                                : hud->emblems.machines[target->machine],
                    at, 28, HUD_CREAM);
}

static float urgency(const Target *target, Vec3 eye) {
    if (target->threat > 0) return 3 + target->threat + (target->kind == TARGET_SHELL);
    if (target->kind == TARGET_PART) return 2;
    return smoothstep(ARROWS_WITHIN_M * 1.3f, ARROWS_WITHIN_M, v3_distance(target->shape.centre, eye));
}

/* Of those that lie the same way, only the most urgent has one. */
static void draw_arrows(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    const Target *chosen[ARROW_SECTORS] = {0};
    Rect in_view = rect_inset((Rect){0, 0, canvas->width, canvas->height}, EDGE_OF_VIEW);
    Vec2 at;
    bool boss_in_view =
        hud_project(camera, canvas, moment->state.boss.pieces[0].position, &at) && rect_holds(in_view, at);
    for (const Target *target = hud->targets.items; target < hud->targets.items + hud->targets.count;
         target++) {
        /* A part that is shut and quiet matters only as a way to find its boss. */
        bool idle = target->kind == TARGET_PART && !target->vulnerable && !target->missiles_only &&
                    target->threat == 0;
        if (!target_is_marked(target) || (idle && boss_in_view) ||
            (hud_project(camera, canvas, target->shape.centre, &at) && rect_holds(in_view, at)))
            continue;
        float turns = bearing_of(camera, target->shape.centre) / TAU + 2;
        const Target **held = &chosen[(unsigned)(turns * ARROW_SECTORS + 0.5f) % ARROW_SECTORS];
        if (urgency(target, camera->position) > (*held ? urgency(*held, camera->position) : 0))
            *held = target;
    }
    for (int i = 0; i < ARROW_SECTORS; i++) {
        if (!chosen[i]) continue;
        float bearing = bearing_of(camera, chosen[i]->shape.centre),
              urgent = urgency(chosen[i], camera->position);
        if (urgent > 1)
            draw_warning(hud, moment, chosen[i], bearing, canvas);
        else if (!chosen[(i + 1) % ARROW_SECTORS] ||
                 fabsf(angle_wrap(bearing_of(camera, chosen[(i + 1) % ARROW_SECTORS]->shape.centre) -
                                  bearing)) > ARROWS_APART)
            draw_quiet_arrow(canvas, bearing, urgent);
    }
}

static bool find_top(const Target *target, const Camera *camera, const Canvas *canvas, Vec2 *out) {
    return hud_project(camera, canvas, v3_add(target->shape.centre, v3(0, 1.15f * target->shape.radius, 0)),
                       out) &&
           rect_holds((Rect){0, 0, canvas->width, canvas->height}, *out);
}

static void draw_armour(const Target *target, const Camera *camera, Canvas *canvas) {
    const float width = 34;
    Vec2 at;
    if (target->health >= 1 || !target_is_marked(target) || target->kind == TARGET_THING ||
        !find_top(target, camera, canvas, &at))
        return;
    canvas_rect(canvas, (Rect){at.x - width / 2 - 1.5f, at.y - 9.5f, width + 3, 7}, HUD_INK);
    canvas_rect(canvas, (Rect){at.x - width / 2, at.y - 8, width * target->health, 4}, HUD_CREAM);
}

/* Only the hauler in view that would take most with it, or a convoy would be lost under its tags. */
static void draw_best_catch(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    int most = 1;
    Vec2 at = {0}, top;
    for (const Target *target = hud->targets.items; target < hud->targets.items + hud->targets.count;
         target++) {
        if (target->kind != TARGET_MACHINE || !MACHINE_TRAITS[target->machine].explodes ||
            !find_top(target, camera, canvas, &top))
            continue;
        int catches = hauler_catch(&moment->state, moment->rules, target->index);
        if (catches > most) at = top;
        most = max_i(most, catches);
    }
    if (most < 2) return;
    style_slanted(canvas, (Rect){at.x - 40, at.y - 38, 80, 22}, 6, -6, HUD_INK);
    style_mark(canvas, v2(at.x, at.y - 14), 5, 3, PI, HUD_OCHRE);
    canvas_text(canvas, v2(at.x, at.y - 27), (TextStyle){14, HUD_OCHRE, ALIGN_CENTRE}, "CHAIN %d", most);
}

/* Moves a figure up until it is clear of those already written. */
static Vec2 clear_place(Vec2 at, const Vec2 *taken, int count) {
    for (int i = 0; i < count; i++) {
        if (fabsf(at.x - taken[i].x) >= POPUP_ROOM.x || fabsf(at.y - taken[i].y) >= POPUP_ROOM.y - 1)
            continue;
        at.y = taken[i].y - POPUP_ROOM.y;
        i = -1;
    }
    return at;
}

static void draw_popups(const Hud *hud, const Camera *camera, Canvas *canvas) {
    Vec2 taken[MAX_POPUPS];
    int count = 0;
    for (const Memory *popup = hud->last.popups; popup < hud->last.popups + MAX_POPUPS; popup++) {
        float age = popup->seconds / POPUP_SECONDS;
        Vec2 at;
        if (age >= 1 || !hud_project(camera, canvas, popup->event.position, &at)) continue;
        bool minor = popup->event.kind == EVENT_DRONE_DESTROYED || popup->event.kind == EVENT_SHELL_DESTROYED;
        char text[sizeof(Words) + 1];
        snprintf(text, sizeof text, "+%s", words_of_number(popup->event.points).text);
        at = clear_place(v2(at.x, at.y - 44 - 44 * sqrtf(age)), taken, count);
        taken[count++] = at;
        style_edged_text(
            canvas, at,
            (TextStyle){minor ? 18 : 25, colour_faded(HUD_CREAM, saturate(3 * (1 - age))), ALIGN_CENTRE},
            text);
    }
}

void marks_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    for (int i = 0; i < hud->targets.count; i++) draw_armour(&hud->targets.items[i], camera, canvas);
    draw_best_catch(hud, moment, camera, canvas);
    draw_popups(hud, camera, canvas);
    draw_arrows(hud, moment, camera, canvas);
}
