/* Along the top: the quota, the clock, and the score with its multiplier and its lead on the best. */
#include "view/hud.h"

#include "sim/way.h"

static const float PLATE_WIDTH = 240, PLATE_HEIGHT = 60, PLATE_SLANT = 18;
static const float HURRY_SECONDS = 10, CHIP_SECONDS = 1.5f, CLOCK_BAR = 124;
enum { MOST_NOTCHES = 24 };

static void draw_quota_bar(const Hud *hud, const Moment *moment, Rect bar, Canvas *canvas) {
    const Level *level = moment->level;
    int quota = state_quota(&moment->state, level), kept = state_kept_for_boss(&moment->state, level);
    int notches = min_i(quota, MOST_NOTCHES);
    float pitch = bar.width / notches, filled = (float)moment->state.kills * notches / quota;
    float boss_from = (1 - (float)kept / quota) * notches;
    Vec4 lit = glms_vec4_lerp(HUD_CREAM, HUD_TEAL, saturate(hud->last.kill.seconds * 4));
    for (int i = 0; i < notches; i++) {
        Rect notch = {bar.x + pitch * i, bar.y, pitch - 2, bar.height};
        bool bosses = kept > 0 && (i + 0.5f > boss_from || i == notches - 1);
        if (filled < i + 1) canvas_rect(canvas, notch, bosses ? colour_faded(HUD_PINK, 0.55f) : HUD_EMPTY);
        notch.width *= saturate(filled - i);
        canvas_rect(canvas, notch, lit);
    }
}

static void draw_quota(const Hud *hud, const Moment *moment, Vec2 corner, Canvas *canvas) {
    const Level *level = moment->level;
    const State *state = &moment->state;
    style_plate(canvas, (Rect){corner.x, corner.y, PLATE_WIDTH, PLATE_HEIGHT}, 0, -PLATE_SLANT, HUD_OCHRE);
    draw_quota_bar(hud, moment, (Rect){corner.x + 12, corner.y + 44, PLATE_WIDTH - 38, 8}, canvas);
    int quota = state_quota(state, level);
    BossKind boss = state_boss(state, level);
    bool only_boss = boss != BOSS_NONE && state->kills >= quota - state_kept_for_boss(state, level);
    emblem_draw(canvas, only_boss ? hud->emblems.bosses[boss] : hud->emblems.machines[MACHINE_CRAWLER],
                v2(corner.x + 26, corner.y + 22), 28, only_boss ? HUD_PINK : HUD_OCHRE);
    Vec4 colour = glms_vec4_lerp(HUD_TEAL, HUD_CREAM, saturate(hud->last.kill.seconds * 2.5f));
    float width =
        canvas_text(canvas, v2(corner.x + 48, corner.y + 23), (TextStyle){32, colour}, "%d", state->kills);
    canvas_text(canvas, v2(corner.x + 53 + width, corner.y + 27), (TextStyle){19, HUD_FAINT}, "/ %d", quota);
    TextStyle caption = {13, HUD_OCHRE, ALIGN_RIGHT, 0.08f};
    const Vec2 at = v2(corner.x + PLATE_WIDTH - 18, corner.y + 29);
    if (level_is_stage(level) && state->kills >= quota)
        canvas_text(canvas, at, (TextStyle){13, HUD_TEAL, ALIGN_RIGHT, 0.08f}, "OPEN");
    else if (quota < 100 && level_is_stage(level))
        canvas_text(
            canvas, at, caption, "GATE %d",
            min_i(state->journey.gates_passed + 1, plan_gate_count(&state->journey.plan, level->course)));
    else if (quota < 1000 && !level_is_stage(level))
        canvas_text(canvas, at, caption, quota < 100 ? "LEVEL %d" : "L%d", level->desc.number);
}

/* Lost seconds fall from the clock's right, and gained ones rise to its left. */
static void draw_time_chip(const Memory *memory, float side, Canvas *canvas) {
    float opacity = saturate((CHIP_SECONDS - memory->seconds) * 3),
          settled = smoothstep(0, 0.2f, memory->seconds);
    if (opacity <= 0) return;
    Vec2 at = v2(canvas->width / 2 + side * lerp(60, 112, settled), 30 + side * 9 * memory->seconds);
    float slant = -side * 11;
    style_slanted(canvas, (Rect){at.x - 32 - slant / 2, at.y - 17, 64, 34}, slant, slant,
                  colour_faded(side > 0 ? HUD_PINK : HUD_TEAL, opacity));
    canvas_text(canvas, at, (TextStyle){24, v4_from(v4_xyz(HUD_INK), opacity), ALIGN_CENTRE}, "%s%d s",
                side > 0 ? "−" : "+", memory->event.count);
}

static void draw_clock(const Hud *hud, const Moment *moment, Canvas *canvas) {
    const Memory *hurt = &hud->last.hurt;
    float left = state_seconds_left(&moment->state, moment->level), limit = moment->level->time_limit_seconds;
    float sting = saturate(1 - hurt->seconds / 0.8f);
    float middle = canvas->width / 2 + 5 * sting * sting * sinf(hurt->seconds * 55) * moment->input.shake;
    bool hurry = left < HURRY_SECONDS;
    Vec4 colour = sting > 0 ? glms_vec4_lerp(HUD_CREAM, HUD_PINK, saturate(2 * sting))
                  : hurry
                      ? glms_vec4_lerp(HUD_PINK, HUD_CREAM, powf(fmodf(left, 1), 4) * moment->input.flashes)
                  : moment->state.slowed ? HUD_TEAL
                                         : HUD_CREAM;
    style_plate(canvas, (Rect){middle - 90, -2, 180, 64}, 20, -20, hurry || sting > 0 ? HUD_PINK : HUD_OCHRE);
    Rect bar = {middle - CLOCK_BAR / 2, 51, CLOCK_BAR, 5};
    canvas_rect(canvas, bar, HUD_EMPTY);
    bar.width = CLOCK_BAR * saturate((left + hurt->event.count * sting) / limit);
    if (sting > 0) canvas_rect(canvas, bar, HUD_PINK);
    bar.width = CLOCK_BAR * saturate(left / limit);
    canvas_rect(canvas, bar, sting > 0 ? HUD_CREAM : colour);

    int tenths = (int)ceilf(left * 10 - 1e-3f);
    float point = middle + (tenths >= 1000 ? 26 : tenths >= 100 ? 14 : 4);
    canvas_text(canvas, v2(point, 26), (TextStyle){hurry ? 50 : 40, colour, ALIGN_RIGHT}, "%d", tenths / 10);
    canvas_text(canvas, v2(point + 1, hurry ? 35 : 32), (TextStyle){22, colour_faded(colour, 0.75f)}, ".%d",
                tenths % 10);
    draw_time_chip(hurt, 1, canvas);
    draw_time_chip(&hud->last.time_gained, -1, canvas);
}

static void draw_lead(const Hud *hud, Vec2 corner, Canvas *canvas) {
    int lead = (int)roundf(hud->lead);
    Vec4 colour = lead > 0 ? HUD_TEAL : lead < 0 ? HUD_OCHRE : HUD_FAINT;
    style_slanted(canvas, (Rect){corner.x - 208, corner.y, 208, 24}, 7, 0, HUD_INK);
    style_mark(canvas, v2(corner.x - 190, corner.y + 12 + (lead > 0) - (lead < 0)), 6, lead == 0 ? 4 : 3,
               lead < 0 ? PI : 0, colour);
    TextStyle style = {16, colour, ALIGN_RIGHT};
    Vec2 at = v2(corner.x - 12, corner.y + 12);
    if (lead == 0)
        canvas_text(canvas, at, style, "level with your best");
    else
        canvas_text(canvas, at, style, "%s%s on your best", lead > 0 ? "+" : "", words_of_number(lead).text);
}

static void draw_score(const Hud *hud, const Moment *moment, Vec2 corner, Canvas *canvas) {
    const State *state = &moment->state;
    const ScoreRules *rules = &moment->rules->score;
    float left = corner.x - PLATE_WIDTH;
    style_plate(canvas, (Rect){left, corner.y, PLATE_WIDTH, PLATE_HEIGHT}, PLATE_SLANT, 0, HUD_OCHRE);
    Rect bar = {left + 26, corner.y + 44, PLATE_WIDTH - 38, 8};
    canvas_rect(canvas, bar, HUD_EMPTY);
    bar.width *= saturate((float)state->chain_clock / CLOCK_A_SECOND / rules->chain_seconds);
    canvas_rect(canvas, bar, HUD_OCHRE);

    bool at_most = state->multiplier >= rules->most_multiplier;
    if (at_most) style_slanted(canvas, (Rect){left + 14, corner.y + 6, 56, 33}, 10, 10, HUD_OCHRE);
    Vec4 colour = at_most                 ? v4_from(v4_xyz(HUD_INK), 1)
                  : state->multiplier > 1 ? HUD_OCHRE
                                          : colour_faded(HUD_FAINT, 0.7f);
    canvas_text(canvas, v2(left + 47, corner.y + 23),
                (TextStyle){hud->since_multiplier_seconds < 0.12f ? 36 : 28, colour, ALIGN_CENTRE}, "×%d",
                state->multiplier);
    trim_fitted(canvas, v2(corner.x - 12, corner.y + 23), 144, (TextStyle){32, HUD_CREAM, ALIGN_RIGHT},
                words_of_number((int)roundf(hud->score)).text);
    if (moment->input.standing.best > 0 && !level_is_stage(moment->level))
        draw_lead(hud, v2(corner.x, corner.y + PLATE_HEIGHT + 4), canvas);
}

void gauges_draw(const Hud *hud, const Moment *moment, Rect frame, Canvas *canvas) {
    draw_quota(hud, moment, v2(frame.x, frame.y), canvas);
    draw_score(hud, moment, v2(frame.x + frame.width, frame.y), canvas);
    draw_clock(hud, moment, canvas);
}
