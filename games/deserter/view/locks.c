/* Missiles on the HUD: the ring that paints, the marks on what is locked, and the rack. */
#include "view/hud.h"

#include "sim/missiles.h"

static const float SNAP_SECONDS = 0.16f, LEAST_MARK = 24, MOST_MARK = 54, LOADED_SECONDS = 0.35f;
static const float RACK_WIDTH = 132, RACK_HEIGHT = 48;

/* Nose up, `size` high. */
static void draw_missile(Canvas *canvas, Vec2 at, float size, Vec4 colour) {
    float u = size / 10;
    canvas_polygon(canvas,
                   (Vec2[]){v2(at.x, at.y - 5 * u), v2(at.x + 1.3f * u, at.y - 2.4f * u),
                            v2(at.x + 1.3f * u, at.y + 2 * u), v2(at.x - 1.3f * u, at.y + 2 * u),
                            v2(at.x - 1.3f * u, at.y - 2.4f * u)},
                   5, colour);
    canvas_polygon(canvas,
                   (Vec2[]){v2(at.x + 1.3f * u, at.y + 2 * u), v2(at.x + 2.7f * u, at.y + 5 * u),
                            v2(at.x - 2.7f * u, at.y + 5 * u), v2(at.x - 1.3f * u, at.y + 2 * u)},
                   4, colour);
}

/* How large an angle from the middle of the view is on the canvas. */
static float span_of(float tangent, const Camera *camera, const Canvas *canvas) {
    return tangent / tanf(camera->fov / 2) * canvas->height / 2;
}

static void draw_corners(Canvas *canvas, Vec2 at, float reach, float turn, float share, float width,
                         Vec4 colour) {
    for (int i = 0; i < 8; i++) {
        int quarter = i / 2;
        float angle = turn + quarter * PI / 2;
        Vec2 corner = canvas_polar(at, angle, reach),
             next = canvas_polar(at, angle + (i % 2 ? PI : -PI) / 2, reach);
        style_edged_line(canvas, corner, v2_lerp(corner, next, share), width, colour);
    }
}

/* A lock spins in from far out, and has a pip for each missile. It stays, thinner, until they arrive. */
static void draw_mark(const Hud *hud, const Moment *moment, const Target *target, const Camera *camera,
                      Canvas *canvas) {
    const Rack *rack = &moment_gunner(moment)->rack;
    int locks = 0, flying = 0;
    float snap = 1;
    for (int i = 0; i < rack->lock_count; i++) {
        if (rack->locks[i] != target->id) continue;
        locks++;
        snap = min_f(snap, hud->since_lock_seconds[i] / SNAP_SECONDS);
    }
    for (const Missile *missile = moment->state.missiles; missile < moment->state.missiles + MAX_MISSILES;
         missile++)
        flying += missile->id != 0 && missile->target == target->id &&
                  missile->gunner == moment->input.look->gunner;
    Vec2 at;
    if ((locks + flying == 0 && !target->missiles_only) ||
        !hud_project(camera, canvas, target->shape.centre, &at))
        return;
    float distance_m = max_f(v3_distance(target->shape.centre, camera->position), 1);
    float reach =
        clamp_f(1.6f * span_of(target->shape.radius / distance_m, camera, canvas), LEAST_MARK, MOST_MARK);
    if (locks > 0) {
        float out = (1 - snap) * (1 - snap);
        draw_corners(canvas, at, reach * (1 + 2.2f * out), out * PI / 2, 0.33f, 4.6f,
                     glms_vec4_lerp(HUD_CREAM, HUD_TEAL, snap));
        for (int i = 0; i < locks; i++) {
            Vec2 pip = v2(at.x + 12 * (i - (locks - 1) / 2.f), at.y + reach + 12);
            style_mark(canvas, pip, 7, 4, 0, HUD_INK);
            style_mark(canvas, pip, 4.6f, 4, 0, HUD_TEAL);
        }
    } else if (flying > 0) {
        draw_corners(canvas, at, reach * 0.85f, 0, 0.2f, 2, HUD_CREAM);
    } else if (missiles_can_lock(target, &moment->state, moment->level)) {
        Vec2 tag = v2(at.x, at.y - reach - 22);
        canvas_disc(canvas, tag, 14, HUD_INK);
        draw_missile(canvas, tag, 18, rack_loaded(rack) > 0 ? HUD_TEAL : HUD_FAINT);
    }
}

/* One stretch for each place in the rack: bright once it has a lock, and dark if it is empty. */
static void draw_ring(const Moment *moment, const Camera *camera, Vec2 at, Canvas *canvas) {
    const Rack *rack = &moment_gunner(moment)->rack;
    float radius = max_f(span_of(tanf(DEGREES(moment->rules->missiles.lock_degrees)), camera, canvas), 54);
    for (int i = 0; i < RACK_SIZE; i++) {
        float from = TAU * (i + 0.1f) / RACK_SIZE, to = TAU * (i + 0.9f) / RACK_SIZE;
        bool locked = i < rack->lock_count;
        canvas_arc(canvas, at, radius, locked ? 9 : 5, from, to, colour_faded(HUD_INK, 0.75f));
        if (i < rack_loaded(rack))
            canvas_arc(canvas, at, radius, locked ? 6 : 2, from, to, locked ? HUD_TEAL : HUD_CREAM);
    }
}

void locks_draw(const Hud *hud, const Moment *moment, const Camera *camera, Vec2 crosshair, Canvas *canvas) {
    for (const Target *target = hud->targets.items; target < hud->targets.items + hud->targets.count;
         target++)
        if (target_is_marked(target)) draw_mark(hud, moment, target, camera, canvas);
    if (moment_gunner(moment)->rack.painting) draw_ring(moment, camera, crosshair, canvas);
}

float locks_draw_rack(const Hud *hud, const Moment *moment, Vec2 corner, Canvas *canvas) {
    const Rack *rack = &moment_gunner(moment)->rack;
    Key key = moment->input.missile_key;
    int loaded = rack_loaded(rack);
    float width = RACK_WIDTH + 22 + (key != KEY_NONE ? prompt_width(canvas, 20, key) + 8 : 0);
    float left = corner.x - RACK_WIDTH - 6, top = corner.y - RACK_HEIGHT;
    style_slanted(canvas, (Rect){corner.x - width, top, width, RACK_HEIGHT}, -12, 0, HUD_INK);
    prompt_draw(canvas, v2(corner.x - width + 8, top + RACK_HEIGHT / 2), 20, ALIGN_LEFT, key);
    canvas_text(canvas, v2(left + 2, top + 10),
                (TextStyle){13, loaded > 0 ? HUD_TEAL : HUD_FAINT, .tracking = 0.1f},
                loaded > 0 ? "MISSILES" : "KILL TO RELOAD");
    for (int i = 0; i < RACK_SIZE; i++) {
        Vec2 at = v2(left + RACK_WIDTH * (i + 0.42f) / RACK_SIZE, top + 32);
        float fresh = i == loaded - 1 ? saturate(1 - hud->since_loaded_seconds / LOADED_SECONDS) : 0;
        Vec4 colour = i >= loaded ? HUD_EMPTY : loaded - i <= rack->lock_count ? HUD_TEAL : HUD_CREAM;
        draw_missile(canvas, v2(at.x, at.y + 10 * fresh * fresh), 23,
                     glms_vec4_lerp(colour, HUD_OCHRE, fresh));
        if (i == loaded)
            canvas_rect(canvas,
                        (Rect){at.x - 7, at.y + 12, 14 * saturate(RACK_SIZE - rack->spent - loaded), 3},
                        HUD_OCHRE);
    }
    return RACK_HEIGHT;
}
