/* What is about to hit, beside the crosshair: whether to shoot or to dodge, which way, and when. Chevrons
 * always mean a dodge, and as everywhere a ring closes as the time runs out. */
#include "view/hud.h"

#include "sim/dodge.h"

/* What could still be shot down is announced later, and more quietly. */
static const float LEAD_SECONDS = 1.7f, QUIET_LEAD_SECONDS = 1;
static const float ASIDE = 118, BUTTON = 27, WORD_ABOVE = 84, ROW_HEIGHT = 26;

static void draw_chevrons(Canvas *canvas, Vec2 at, float side, float size, int count, Vec4 colour) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 2 * count; i++) {
            int rank = i / 2;
            Vec2 tip = v2(at.x + side * size * (0.5f + 0.8f * (rank - (count - 1) / 2.f)), at.y);
            Vec2 end = v2(tip.x - side * size * 0.9f, tip.y + (i % 2 ? size : -size));
            canvas_line(canvas, v2_lerp(tip, end, -0.12f), end, size * 0.36f + (pass ? 0 : 3),
                        pass ? colour : colour_faded(HUD_INK, colour.w));
        }
    }
}

static void draw_word(Canvas *canvas, Vec2 at, const char *word, Vec4 colour) {
    TextStyle style = {22, v4_from(v4_xyz(HUD_INK), 1), ALIGN_CENTRE, 0.12f};
    float width = canvas_text_width(canvas, style, word) + 30;
    style_slanted(canvas, (Rect){at.x - width / 2 + 4, at.y - 15, width, 30}, -8, -8, colour);
    canvas_text(canvas, at, style, "%s", word);
}

/* `wait` falls from 1 to 0, which is when a dodge begins to be in time. */
static void draw_way_out(const Moment *moment, Vec2 at, int side, float wait, float scale, Canvas *canvas) {
    bool ready = dodge_readiness(&moment->state, moment->level) >= 1, now = wait <= 0 && ready;
    float radius = BUTTON * scale * (now ? 1.2f : 1);
    canvas_disc(canvas, at, radius, now ? HUD_TEAL : HUD_INK);
    draw_chevrons(canvas, at, (float)side, radius * 0.42f, 2, now ? HUD_CREAM : ready ? HUD_PINK : HUD_FAINT);
    if (wait > 0) {
        canvas_arc(canvas, at, radius * (1 + 1.5f * wait), 7, 0, TAU, colour_faded(HUD_INK, 0.6f));
        canvas_arc(canvas, at, radius * (1 + 1.5f * wait), 4, 0, TAU, HUD_PINK);
    }
    prompt_draw(canvas, v2(at.x, at.y + radius + 15), 22, ALIGN_CENTRE, moment->input.dodge_keys[side > 0]);
}

/* On a shell itself, where the answer is not the usual one. */
static void draw_tag(const Shell *shell, const Camera *camera, Canvas *canvas) {
    Vec2 at;
    if (shell->id == 0 || !hud_project(camera, canvas, shell->position, &at)) return;
    float reach = min_f(26 + 900 / max_f(v3_distance(shell->position, camera->position), 1), 90);
    for (int side = -1; side <= 1 && shell->kind == SHELL_HEAVY; side += 2)
        if (shell->side != -side)
            draw_chevrons(canvas, v2(at.x + side * reach, at.y), (float)side, 10, 2, HUD_CREAM);
    for (int i = 0; i < 4 && shell->kind == SHELL_HOMING; i++) {
        float angle = i * PI / 2 + shell->age_seconds * 3;
        style_mark(canvas, canvas_polar(at, angle, reach), 11, 3, angle + PI, HUD_INK);
        style_mark(canvas, canvas_polar(at, angle, reach), 8, 3, angle + PI, HUD_PINK);
    }
}

void dangers_draw(const Hud *hud, const Moment *moment, const Camera *camera, Vec2 crosshair,
                  Canvas *canvas) {
    for (int i = 0; i < MAX_SHELLS; i++) draw_tag(&moment->state.shells[i], camera, canvas);
    Danger danger;
    if (!danger_next(&hud->targets, &moment->state, moment->level, &danger)) return;
    bool quiet = danger.kind == SHELL_PLAIN;
    float window = dodge_window_seconds(moment->level),
          lead = max_f(quiet ? QUIET_LEAD_SECONDS : LEAD_SECONDS, window + 0.2f);
    if (danger.seconds > lead) return;
    /* A crosshair at the picture's edge must not take half of it away. */
    Vec2 at = v2(clamp_f(crosshair.x, ASIDE + 50, canvas->width - ASIDE - 50),
                 clamp_f(crosshair.y, WORD_ABOVE + 30, canvas->height - 70));
    float wait = (danger.seconds - window) / (lead - window);
    canvas->opacity = saturate((lead - danger.seconds) * 8) * (quiet ? 0.85f : 1);
    for (int side = -1; side <= 1 && danger.kind != SHELL_HOMING; side += 2)
        if (danger.side != -side)
            draw_way_out(moment, v2(at.x + side * ASIDE, at.y), side, wait, quiet ? 0.7f : 1, canvas);
    Vec2 above = v2(at.x, at.y - WORD_ABOVE);
    if (danger.kind == SHELL_HOMING)
        draw_word(canvas, above, "SHOOT IT", HUD_PINK);
    else if (!quiet)
        draw_word(canvas, above,
                  danger.side < 0   ? "DODGE LEFT"
                  : danger.side > 0 ? "DODGE RIGHT"
                                    : "DODGE",
                  wait <= 0 ? HUD_TEAL : HUD_PINK);
    canvas->opacity = 1;
}

void dangers_draw_readiness(const Moment *moment, Vec2 corner, Canvas *canvas) {
    const Key *keys = moment->input.dodge_keys;
    const float bar_width = 62;
    float ready = dodge_readiness(&moment->state, moment->level), middle = corner.y - ROW_HEIGHT / 2;
    float width = bar_width + 18;
    for (int i = 0; i < 2; i++) width += keys[i] != KEY_NONE ? prompt_width(canvas, 18, keys[i]) + 5 : 0;
    style_slanted(canvas, (Rect){corner.x - width, corner.y - ROW_HEIGHT, width, ROW_HEIGHT}, -7, 0, HUD_INK);
    float left = corner.x - width + 7;
    for (int i = 0; i < 2; i++)
        if (keys[i] != KEY_NONE) left += prompt_draw(canvas, v2(left, middle), 18, ALIGN_LEFT, keys[i]) + 5;
    canvas_text(canvas, v2(left + 3, middle - 4),
                (TextStyle){13, ready < 1 ? HUD_FAINT : HUD_TEAL, .tracking = 0.1f}, "DODGE");
    canvas_rect(canvas, (Rect){left + 3, middle + 5, bar_width, 4}, HUD_EMPTY);
    canvas_rect(canvas, (Rect){left + 3, middle + 5, bar_width * ready, 4}, ready < 1 ? HUD_OCHRE : HUD_TEAL);
}
