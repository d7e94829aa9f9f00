/* At the bottom left: the radar, and beside it the bullet-time meter and the upgrades held. */
#include "view/hud.h"

#include "sim/way.h"

static const float RADIUS = 66, ROUTE_DOT_M = 18;
static const float METER_WIDTH = 176, ROW_HEIGHT = 30;

/* The way that the player looks is up. What is out of reach stands on the rim. */
static Vec2 on_radar(const Moment *moment, Vec2 centre, Vec3 point) {
    Vec2 offset =
        v3_xz(v3_turn(v3_sub(point, moment->turret.position), -direction_yaw(moment->turret.forward)));
    return v2_step(centre, offset, (RADIUS - 6) / max_f(moment->rules->radar_m, v2_length(offset)));
}

static void draw_dial(const Moment *moment, Vec2 centre, Canvas *canvas) {
    float half_view = atanf(tanf(moment->turret.fov / 2) * moment->input.time.aspect);
    canvas_disc(canvas, centre, RADIUS, HUD_INK);
    Vec2 sight[8] = {centre};
    for (int i = 1; i < COUNT_OF(sight); i++)
        sight[i] = canvas_polar(centre, half_view * (i - 4) / 3, RADIUS - 1);
    canvas_polygon(canvas, sight, COUNT_OF(sight), colour_faded(HUD_TEAL, 0.18f));
    canvas_arc(canvas, centre, RADIUS, 2, 0, TAU, HUD_OCHRE);

    for (int i = 1; i <= 6; i++) {
        Vec2 dot = on_radar(moment, centre,
                            way_at(&moment->state, moment->level,
                                   (floorf(moment->state.distance_m / ROUTE_DOT_M) + i) * ROUTE_DOT_M));
        canvas_rect(canvas, (Rect){dot.x - 1, dot.y - 1, 2, 2}, colour_faded(HUD_TEAL, 0.7f));
    }
    float heading = way_heading(&moment->state, moment->level, moment->state.distance_m) -
                    direction_yaw(moment->turret.forward);
    canvas_polygon(canvas,
                   (Vec2[]){canvas_polar(centre, heading, 8), canvas_polar(centre, heading + 2.5f, 7),
                            canvas_polar(centre, heading - 2.5f, 7)},
                   3, HUD_TEAL);
}

/* They crowd round the middle, so the common ones are small. */
static void draw_chaser(Gait gait, Vec2 at, Vec4 colour, Canvas *canvas) {
    switch (gait) {
    case GAIT_SWARMS: style_mark(canvas, at, 3, 3, PI, colour); break;
    case GAIT_MARCHES: style_mark(canvas, at, 5, 5, PI, colour); break;
    case GAIT_RAMS: canvas_rect(canvas, (Rect){at.x - 3, at.y - 5, 6, 10}, colour); break;
    case GAIT_POUNCES:
        canvas_rect(canvas, (Rect){at.x - 4, at.y - 1, 8, 2}, colour);
        canvas_rect(canvas, (Rect){at.x - 1, at.y - 4, 2, 8}, colour);
        break;
    default: canvas_rect(canvas, (Rect){at.x - 1.2f, at.y - 3, 2.4f, 6}, colour); break;
    }
}

static void draw_target(Vec2 at, Vec4 colour, Canvas *canvas) {
    canvas_arc(canvas, at, 5, 1.5f, 0, TAU, colour);
    style_mark(canvas, at, 2.2f, 4, 0, colour);
}

/* Each sort has its shape, and an attacker has a ring that closes on it. */
static void draw_blip(const Target *target, Vec2 at, Canvas *canvas) {
    Vec4 colour = target->threat > 0 ? HUD_PINK : HUD_CREAM;
    if (target->kind == TARGET_SHELL)
        style_mark(canvas, at, 3, 6, 0, colour);
    else if (target->kind == TARGET_TRAIL)
        canvas_arc(canvas, at, 3.5f, 1.5f, 0, TAU, colour);
    else if (target->kind == TARGET_THING)
        draw_target(at, target->threat > 0 ? HUD_PINK : HUD_OCHRE, canvas);
    else if (machine_chases(target->machine))
        draw_chaser(MACHINE_TRAITS[target->machine].gait, at, colour, canvas);
    else if (machine_flies(target->machine))
        style_mark(canvas, at, 4.2f, 3, 0, colour);
    else if (MACHINE_TRAITS[target->machine].explodes)
        style_mark(canvas, at, 5.5f, 4, PI / 4, HUD_OCHRE);
    else if (target->kind == TARGET_MACHINE)
        style_mark(canvas, at, 4.6f, 4, 0, colour);
    if (target->threat > 0) canvas_arc(canvas, at, lerp(12, 5, target->threat), 1.5f, 0, TAU, colour);
}

static void draw_meter(const Moment *moment, Vec2 corner, Canvas *canvas) {
    const State *state = &moment->state;
    Key key = moment->input.zoom_key;
    float indent = 22 + prompt_width(canvas, 20, key) + (key != KEY_NONE ? 8 : 0);
    style_slanted(canvas, (Rect){corner.x, corner.y, indent + METER_WIDTH - 44, ROW_HEIGHT}, 0, 9, HUD_INK);
    prompt_draw(canvas, v2(corner.x + 14, corner.y + ROW_HEIGHT / 2), 20, ALIGN_LEFT, key);
    float full = level_meter_seconds(moment->level), left = corner.x + indent - 8;
    Rect bar = {left, corner.y + 20, METER_WIDTH - 46, 5};
    canvas_rect(canvas, bar, HUD_EMPTY);
    bar.width *= saturate(state->meter_seconds / max_f(full, TICK_SECONDS));
    canvas_rect(canvas, bar, HUD_TEAL);
    bool empty = state->meter_seconds < 0.1f;
    canvas_text(canvas, v2(left, corner.y + 11),
                (TextStyle){13, empty ? HUD_FAINT : HUD_TEAL, .tracking = 0.1f},
                empty ? "KILL TO REFILL" : "BULLET TIME");
}

/* Two of them have to be made ready, and show how ready they are. */
static float readiness(const Moment *moment, Upgrade upgrade) {
    const State *state = &moment->state;
    if (upgrade == UPGRADE_CAPACITOR) return moment_gunner(moment)->charge;
    if (upgrade != UPGRADE_DEFLECTOR) return 1;
    return saturate(1 - (float)state->deflector_wait / max_i(moment->rules->upgrades.deflector_kills, 1));
}

static void draw_upgrades(const Hud *hud, const Moment *moment, Vec2 corner, Canvas *canvas) {
    const Upgrades *held = &moment->level->desc.upgrades;
    int count = upgrades_count(held);
    if (count == 0) return;
    style_slanted(canvas, (Rect){corner.x, corner.y, 14 + ROW_HEIGHT * count, ROW_HEIGHT}, 0, 9, HUD_INK);
    for (int i = 0; i < count; i++) {
        Vec2 at = v2(corner.x + 10 + ROW_HEIGHT * (i + 0.5f), corner.y + ROW_HEIGHT / 2);
        float ready = readiness(moment, held->picks[i]);
        emblem_draw(canvas, hud->emblems.upgrades[held->picks[i]], at, 23,
                    colour_faded(HUD_OCHRE, ready < 1 ? 0.3f : 1));
        if (ready < 1) canvas_rect(canvas, (Rect){at.x - 11, at.y + 10, 22 * ready, 3}, HUD_CREAM);
    }
}

void radar_draw(const Hud *hud, const Moment *moment, Rect frame, Canvas *canvas) {
    float bottom = frame.y + frame.height;
    Vec2 centre = v2(frame.x + RADIUS, bottom - RADIUS);
    draw_meter(moment, v2(centre.x + RADIUS + 4, bottom - ROW_HEIGHT), canvas);
    draw_upgrades(hud, moment, v2(centre.x + RADIUS + 4, bottom - 2 * ROW_HEIGHT - 3), canvas);
    draw_dial(moment, centre, canvas);
    const Boss *boss = &moment->state.boss;
    if (boss_is_present(boss))
        emblem_draw(canvas, hud->emblems.bosses[boss->kind],
                    on_radar(moment, centre, boss->pieces[0].position), 24, HUD_PINK);
    for (const Target *target = hud->targets.items; target < hud->targets.items + hud->targets.count;
         target++)
        if (target_is_marked(target) && target_on_radar(target, moment->turret.position, moment->rules))
            draw_blip(target, on_radar(moment, centre, target->shape.centre), canvas);
}
