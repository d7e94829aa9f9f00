/* Below the clock, one under another: a boss's bar, advice, and a banner when a fight begins. */
#include "view/hud.h"

#include <stdio.h>

static const float TOP = 110, BOSS_TOP = 70, BOSS_WIDTH = 316, BOSS_HEIGHT = 46;
static const float ADVICE_HEIGHT = 38, BANNER_SECONDS = 2.6f, GAP = 10;
static const float STALLED_SECONDS = 11; /* without harming a boss, before it is told how */

/* One stretch of the bar for each round, as long as its parts are strong. The first round's is at the right.
 */
static void draw_boss_bar(const Hud *hud, const Moment *moment, Rect bar, Canvas *canvas) {
    const Boss *boss = &moment->state.boss;
    float whole = 0, start = 0, health = boss_health(boss);
    for (int round = 0; round < BOSS_ROUNDS; round++) whole += boss_round_armour(boss, round);
    for (int round = BOSS_ROUNDS - 1; round >= 0; round--) {
        if (boss_round_armour(boss, round) == 0) continue;
        float share = boss_round_armour(boss, round) / whole, width = bar.width * share - 4;
        Rect stretch = {bar.x + bar.width * start, bar.y, width, bar.height};
        canvas_rect(canvas, stretch, HUD_EMPTY);
        stretch.width = width * saturate((hud->boss_health - start) / share);
        canvas_rect(canvas, stretch, HUD_CREAM);
        stretch.width = width * saturate((health - start) / share);
        canvas_rect(canvas, stretch, round == boss->round ? HUD_PINK : v4(0.62f, 0.17f, 0.3f, 1));
        start += share;
    }
}

static void draw_boss(const Hud *hud, const Moment *moment, Canvas *canvas) {
    const Boss *boss = &moment->state.boss;
    Rect plate = {(canvas->width - BOSS_WIDTH) / 2, BOSS_TOP, BOSS_WIDTH, BOSS_HEIGHT};
    style_plate(canvas, plate, 14, -14, HUD_PINK);
    emblem_draw(canvas, hud->emblems.bosses[boss->kind], v2(plate.x + 36, plate.y + 23), 34, HUD_CREAM);
    draw_boss_bar(hud, moment, (Rect){plate.x + 62, plate.y + 27, plate.width - 80, 10}, canvas);
    canvas_text(canvas, v2(plate.x + 62, plate.y + 14), style_caption(HUD_CREAM, ALIGN_LEFT), "%s",
                words_in_capitals(boss_info(boss)->title).text);
    if (boss_only_passes(boss->kind)) return;
    canvas_text(canvas, v2(plate.x + plate.width - 22, plate.y + 14),
                (TextStyle){13, HUD_FAINT, ALIGN_RIGHT, 0.08f}, "PHASE %d / %d",
                min_i(boss->round + 1, BOSS_ROUNDS), BOSS_ROUNDS);
}

static void draw_advice(const Advice *advice, float top, Canvas *canvas) {
    const float key_height = 26, margin = 26;
    bool done = advice->progress >= 1;
    TextStyle style = {19, done ? HUD_TEAL : HUD_CREAM};
    float lead = done ? 30 : 0;
    for (int i = 0; i < ADVICE_KEYS && !done; i++)
        if (advice->keys[i] != KEY_NONE) lead += prompt_width(canvas, key_height, advice->keys[i]) + 7;
    float room = min_f(canvas_text_width(canvas, style, advice->text), canvas->width - lead - 4 * margin);
    float width = lead + room + 2 * margin, arrived = smoothstep(0, 0.2f, advice->seconds);
    Rect plate = {(canvas->width - width) / 2, top - 12 * (1 - arrived), width, ADVICE_HEIGHT};
    Vec2 at = v2(plate.x + margin, plate.y + ADVICE_HEIGHT / 2 - 1);
    canvas->opacity = arrived;
    style_plate(canvas, plate, 12, -12, advice->progress > 0 ? HUD_EMPTY : HUD_TEAL);
    canvas_rect(
        canvas,
        (Rect){plate.x + 12, plate.y + ADVICE_HEIGHT - 3, (width - 24) * saturate(advice->progress), 4},
        HUD_TEAL);
    if (done) {
        canvas_line(canvas, v2(at.x, at.y), v2(at.x + 8, at.y + 8), 4, HUD_TEAL);
        canvas_line(canvas, v2(at.x + 6, at.y + 8), v2(at.x + 20, at.y - 8), 4, HUD_TEAL);
    }
    trim_fitted(canvas, v2(at.x + lead, at.y), room + 1, style, advice->text);
    for (int i = 0; i < ADVICE_KEYS && !done; i++)
        if (advice->keys[i] != KEY_NONE)
            at.x += prompt_draw(canvas, at, key_height, ALIGN_LEFT, advice->keys[i]) + 7;
    canvas->opacity = 1;
}

/* Gives the room that it takes. */
static float draw_boss_hint(const Boss *boss, float top, Canvas *canvas) {
    const char *hint = boss_info(boss)->hints[boss->round];
    if (!hint || boss->stalled_seconds < STALLED_SECONDS) return 0;
    Advice advice = {.seconds = boss->stalled_seconds - STALLED_SECONDS};
    snprintf(advice.text, sizeof advice.text, "%s", hint);
    draw_advice(&advice, top, canvas);
    return ADVICE_HEIGHT + GAP;
}

/* NULL if the event has none. */
static const char *banner_of(const Event *event, const Level *level) {
    if (event->kind == EVENT_BOSS_ARRIVED) return "Warning";
    if (event->kind == EVENT_BOSS_ROUND)
        return event->count >= BOSS_ROUNDS - 1 ? "Final phase" : "Second phase";
    if (event->count == ACT_AMBUSH) return "Ambush";
    return event->count == ACT_SET_PIECE && level->boss == BOSS_NONE ? level->story.set_piece : NULL;
}

static void draw_banner(const Memory *banner, const Level *level, float top, Canvas *canvas) {
    const char *text = banner->seconds < BANNER_SECONDS ? banner_of(&banner->event, level) : NULL;
    if (!text || !*text) return;
    Words words = words_in_capitals(text);
    Vec4 colour = banner->event.kind == EVENT_ACT ? HUD_OCHRE : HUD_PINK;
    TextStyle style = {30, HUD_CREAM, ALIGN_CENTRE, 0.16f};
    float middle = canvas->width / 2, half = canvas_text_width(canvas, style, words.text) / 2 + 26;
    float spread = 60 * (1 - smoothstep(0, 0.3f, banner->seconds));
    canvas->opacity = style_envelope(banner->seconds, BANNER_SECONDS, 0.2f);
    style_slanted(canvas, (Rect){middle - half + 7, top, 2 * half, 44}, -14, -14, HUD_INK);
    for (int i = 0; i < 6; i++) {
        int rank = i / 2;
        float aside = (half + 10 + 15 * rank + spread * (rank + 1)) * (i % 2 ? 1 : -1);
        style_slanted(canvas, (Rect){middle + aside + 2.5f, top, 9, 44}, -14, -14,
                      colour_faded(colour, 1 - 0.25f * rank));
    }
    canvas_text(canvas, v2(middle, top + 22), style, "%s", words.text);
    canvas->opacity = 1;
}

void notices_draw(const Hud *hud, const Moment *moment, Canvas *canvas) {
    float top = TOP;
    if (boss_is_present(&moment->state.boss)) {
        draw_boss(hud, moment, canvas);
        top = BOSS_TOP + BOSS_HEIGHT + GAP;
        top += draw_boss_hint(&moment->state.boss, top, canvas);
    }
    if (moment->input.advice.text[0]) {
        draw_advice(&moment->input.advice, top, canvas);
        top += ADVICE_HEIGHT + GAP;
    }
    if (level_is_stage(moment->level)) top += journey_news_draw(hud, moment, top, canvas);
    draw_banner(&hud->last.banner, moment->level, top, canvas);
}
