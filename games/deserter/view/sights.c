/* The crosshair with its meter, and what is marked in the world: targets, points, and crawlers out of view.
 */
#include "view/parts.h"

static const float POPUP_SECONDS = 1, MARKER_SECONDS = 0.22f;
static const float METER_RADIUS = 34, METER_SWEEP = DEGREES(50);
static const float ARROWS_WITHIN_M = 90;

/* Light lines would be lost against the sand and dark ones against a machine, so they are both. */
static void edged_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Vec4 colour) {
    Vec2 along = v2_unit(v2_sub(to, from));
    canvas_line(canvas, v2_sub(from, along), v2_add(to, along), width + 2.6f,
                v4_from(v4_xyz(HUD_INK), colour.w * 0.9f));
    canvas_line(canvas, from, to, width, colour);
}

static bool project(const Moment *moment, const Camera *camera, const Canvas *canvas, Vec3 point, Vec2 *out) {
    if (!camera_project(camera, moment->input.time.aspect, point, out)) return false;
    *out = v2(out->x * canvas->width, out->y * canvas->height);
    return true;
}

static void draw_bullet_time(const Moment *moment, Canvas *canvas) {
    if (!moment->state.slowed) return;
    const float depth = 110;
    Vec4 edge = v4(0.02f, 0.25f, 0.32f, 0.55f * moment->state.zoom), clear = colour_faded(edge, 0);
    canvas_gradient_across(canvas, (Rect){0, 0, depth, canvas->height}, edge, clear);
    canvas_gradient_across(canvas, (Rect){canvas->width - depth, 0, depth, canvas->height}, clear, edge);
}

static void draw_crosshair(const Hud *hud, const Moment *moment, Canvas *canvas, Vec2 at, bool on_target) {
    Vec4 colour = on_target ? HUD_RED : HUD_CREAM;
    float gap = on_target ? 6 : 8;
    for (int i = 0; i < 4; i++)
        edged_line(canvas, canvas_polar(at, i * PI / 2, gap), canvas_polar(at, i * PI / 2, gap + 10), 2.6f,
                   colour);
    canvas_disc(canvas, at, 2.6f, HUD_INK);
    canvas_disc(canvas, at, 1.6f, colour);

    bool killed = hud->since_kill_seconds < MARKER_SECONDS;
    float marker = 1 - hud->since_hit_seconds / MARKER_SECONDS;
    for (int i = 0; i < 4 && marker > 0; i++)
        edged_line(canvas, canvas_polar(at, (i + 0.5f) * PI / 2, 13),
                   canvas_polar(at, (i + 0.5f) * PI / 2, killed ? 28 : 21), 2.5f,
                   colour_faded(killed ? HUD_OCHRE : HUD_CREAM, marker));

    if (moment->level->desc.endless_bullet_time) return;
    float meter = moment->state.meter_seconds / moment->rules->bullet_time.meter_seconds,
          empty_end = PI * 1.5f - METER_SWEEP;
    float opacity = meter < 1 || moment->state.zoom > 0 ? 1 : 0.45f;
    canvas_arc(canvas, at, METER_RADIUS, 5, empty_end, empty_end + 2 * METER_SWEEP,
               colour_faded(HUD_INK, 0.7f * opacity));
    if (meter > 0.01f)
        canvas_arc(canvas, at, METER_RADIUS, 3, empty_end, empty_end + 2 * METER_SWEEP * meter,
                   colour_faded(HUD_TEAL, opacity));
}

static void draw_health(const Moment *moment, const Machine *crawler, Canvas *canvas, Vec2 at) {
    const float width = 36;
    int hits = rules_for_machine(moment->rules, crawler->kind)->armour;
    canvas_rect(canvas, (Rect){at.x - width / 2 - 1, at.y - 1, width + 1, 6}, HUD_INK);
    for (int i = 0; i < crawler->armour; i++)
        canvas_rect(canvas,
                    (Rect){at.x - width / 2 + width * i / hits, at.y, max_f(width / hits - 1, 0.5f), 4},
                    HUD_RED);
}

/* On an oval round the middle, pointing the way to turn. */
static void draw_arrow(const Camera *camera, Canvas *canvas, Vec3 target) {
    Vec3 offset = v3_sub(target, camera->position);
    float yaw = angle_wrap(direction_yaw(offset) - direction_yaw(camera->forward));
    float angle = atan2f(yaw, (direction_pitch(offset) - direction_pitch(camera->forward)) -
                                  max_f(fabsf(yaw) - PI / 2, 0));
    Vec2 at = v2(canvas->width / 2 + sinf(angle) * min_f(canvas->width * 0.42f, 560),
                 canvas->height * (0.5f - cosf(angle) * 0.36f));
    float opacity = smoothstep(ARROWS_WITHIN_M, ARROWS_WITHIN_M * 0.6f, v3_length(offset));
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, canvas_polar(at, angle, 9), canvas_polar(at, angle + side * 2, 13), 7,
                    colour_faded(HUD_INK, opacity));
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, canvas_polar(at, angle, 9), canvas_polar(at, angle + side * 2, 12), 4,
                    colour_faded(HUD_RED, opacity));
}

/* Returns whether the crosshair is on one. */
static bool mark_crawlers(const Moment *moment, const Camera *camera, Canvas *canvas) {
    Vec3 eye = moment->turret.position,
         far = v3_step(eye, moment->aim, level_vehicle(moment->level)->range_m);
    bool on_target = false;
    for (const Machine *crawler = moment->state.machines; crawler < moment->state.machines + MAX_MACHINES;
         crawler++) {
        if (crawler->kind == MACHINE_NONE || crawler->phase == PHASE_SINKING) continue;
        Sphere body = machine_body(crawler, moment->rules);
        Vec2 at;
        if (!project(moment, camera, canvas, body.centre, &at) ||
            !rect_holds((Rect){0, 0, canvas->width, canvas->height}, at)) {
            draw_arrow(camera, canvas, body.centre);
            continue;
        }
        float fraction =
            min_f(sphere_sweep(body, eye, far), sphere_sweep(crawler_legs(crawler, moment->rules), eye, far));
        on_target |= fraction != SWEEP_CLEAR &&
                     region_in_sight(moment->level->region, eye, v3_lerp(eye, far, fraction));
        if (crawler->armour < rules_for_machine(moment->rules, crawler->kind)->armour &&
            project(moment, camera, canvas, crawler->position, &at))
            draw_health(moment, crawler, canvas, v2(at.x, at.y + 12));
    }
    return on_target;
}

static void draw_popups(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    for (int i = 0; i < MAX_POPUPS; i++) {
        float age = hud->popups[i].age_seconds / POPUP_SECONDS;
        Vec2 at;
        if (hud->popups[i].points == 0 || age >= 1 ||
            !project(moment, camera, canvas, hud->popups[i].position, &at))
            continue;
        TextStyle style = {24, colour_faded(HUD_CREAM, saturate(3 * (1 - age))), ALIGN_CENTRE,
                           .shadow = true};
        canvas_text(canvas, v2(at.x, at.y - 44 - 44 * sqrtf(age)), style, "+%d", hud->popups[i].points);
    }
}

void sights_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    draw_bullet_time(moment, canvas);
    bool on_target = mark_crawlers(moment, camera, canvas);
    draw_popups(hud, moment, camera, canvas);
    /* It is drawn where the aim lies in the shaken picture, so that it stays true. */
    Vec2 at;
    if (project(moment, camera, canvas, v3_step(moment->turret.position, moment->aim, 100), &at))
        draw_crosshair(hud, moment, canvas, at, on_target);
}
