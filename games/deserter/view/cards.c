/* The title, the briefing and the result. */
#include "view/parts.h"

#include <inttypes.h>
#include <stdio.h>

void card_title(Canvas *canvas) {
    const float left = 84, middle = canvas->height / 2 - 186;
    /* A sun that sets behind stripes of dune. */
    Vec2 sun = v2(left + 44, middle - 62);
    canvas_arc(canvas, sun, 22, 44, -PI / 2, PI / 2, HUD_OCHRE);
    for (int i = 0; i < 3; i++)
        canvas_rect(canvas, (Rect){sun.x - 44 + 9 * i, sun.y + 4 + 7 * i, 88 - 18 * i, 4 - i}, HUD_OCHRE);
    float width = canvas_text(canvas, v2(left - 4, middle),
                              (TextStyle){76, HUD_CREAM, .tracking = 0.07f, .shadow = true}, "DESERTER");
    canvas_gradient_across(canvas, (Rect){left, middle + 40, width, 3}, HUD_TEAL, colour_faded(HUD_TEAL, 0));
    canvas_text(canvas, v2(left, middle + 64), (TextStyle){16, HUD_OCHRE, .tracking = 0.12f},
                "YOU STOLE IT. THEY WANT IT BACK.");
}

static void draw_figure(Canvas *canvas, float y, const char *label, const char *value, const char *unit) {
    canvas_text(canvas, v2(26, y + 4), (TextStyle){15, HUD_OCHRE, .tracking = 0.18f}, "%s", label);
    canvas_text(canvas, v2(204, y), (TextStyle){36, HUD_CREAM, ALIGN_RIGHT}, "%s", value);
    canvas_text(canvas, v2(212, y + 6), (TextStyle){16, colour_faded(HUD_CREAM, 0.7f)}, "%s", unit);
}

/* A ruled band across the picture, solid for this width, that fades out at both ends. */
static void draw_band(Canvas *canvas, float y, float height, float width) {
    const float fade = 170, rule = 2;
    Rect band = {(canvas->width - width) / 2 - fade, y, width + 2 * fade, height};
    canvas_band(canvas, band, fade, HUD_INK);
    canvas_band(canvas, (Rect){band.x, y, band.width, rule}, fade, HUD_OCHRE);
    canvas_band(canvas, (Rect){band.x, y + height - rule, band.width, rule}, fade, HUD_OCHRE);
}

void card_briefing(const Moment *moment, Canvas *canvas) {
    const Level *level = moment->level;
    char value[32];
    hud_plate(canvas, (Rect){-2, 16, 350, 168}, 0, -56);
    snprintf(value, sizeof value, "%d", level->quota);
    draw_figure(canvas, 52, "QUOTA", value, "crawlers");
    snprintf(value, sizeof value, "%.1f", level->speed_mps);
    draw_figure(canvas, 100, "SPEED", value, "m/s");
    snprintf(value, sizeof value, "%.1f", level->time_limit_seconds);
    draw_figure(canvas, 148, "TIME", value, "seconds");

    float middle = canvas->width / 2, top = canvas->height / 2 + 40;
    draw_band(canvas, top, 168, 600);
    canvas_text(canvas, v2(middle, top + 42), (TextStyle){48, HUD_CREAM, ALIGN_CENTRE, 0.14f}, "LEVEL %d",
                level->desc.number);
    canvas_text(canvas, v2(middle, top + 86), (TextStyle){19, HUD_CREAM, ALIGN_CENTRE},
                "Destroy %d crawlers before the clock runs out, and the next wormhole opens.", level->quota);
    TextStyle small = {14, colour_faded(HUD_CREAM, 0.65f), ALIGN_CENTRE};
    if (level->desc.random_path)
        canvas_text(canvas, v2(middle, top + 112), small, "%s a generated route, from seed %" PRIu64,
                    level->desc.vehicle == VEHICLE_AIR ? "The aircraft flies" : "The tank drives",
                    level->desc.seed);
    float pulse = 0.75f + 0.25f * sinf(moment->input.time.screen_seconds * 5);
    canvas_text(canvas, v2(middle, top + 140),
                (TextStyle){17, colour_faded(HUD_TEAL, pulse), ALIGN_CENTRE, 0.2f},
                moment->input.briefing_waits ? "CLICK OR PRESS SPACE TO START" : "GET READY");
}

static void draw_row(Canvas *canvas, float y, const char *label, const char *value) {
    float middle = canvas->width / 2;
    canvas_text(canvas, v2(middle - 150, y), (TextStyle){18, colour_faded(HUD_CREAM, 0.7f)}, "%s", label);
    canvas_text(canvas, v2(middle + 150, y), (TextStyle){20, HUD_CREAM, ALIGN_RIGHT}, "%s", value);
}

void card_result(const Moment *moment, Canvas *canvas) {
    const State *state = &moment->state;
    const Level *level = moment->level;
    bool won = state->outcome == OUTCOME_WON;
    float middle = canvas->width / 2, top = canvas->height / 2 - 236;
    draw_band(canvas, top, 344, 460);
    canvas_text(canvas, v2(middle, top + 50), (TextStyle){50, won ? HUD_TEAL : HUD_RED, ALIGN_CENTRE, 0.1f},
                won ? "WORMHOLE OPEN" : "OUT OF TIME");
    canvas_text(canvas, v2(middle, top + 92), (TextStyle){15, HUD_OCHRE, ALIGN_CENTRE, 0.2f}, "LEVEL %d %s%s",
                level->desc.number, won ? "CLEARED" : "LOST",
                moment->input.unranked ? "   ·   UNRANKED" : "");
    char value[48];
    snprintf(value, sizeof value, "%d / %d", state->kills, level->quota);
    draw_row(canvas, top + 138, "Destroyed", value);
    snprintf(value, sizeof value, "%d%%", 100 * state->shots_on_target / max_i(state->shots_fired, 1));
    draw_row(canvas, top + 168, "Accuracy", value);
    snprintf(value, sizeof value, "×%d", state->best_multiplier);
    draw_row(canvas, top + 198, "Best multiplier", value);
    snprintf(value, sizeof value, "%.1f s   +%d", state_seconds_left(state, level), state->time_bonus);
    draw_row(canvas, top + 228, "Time left", value);
    canvas_rect(canvas, (Rect){middle - 150, top + 254, 300, 1}, colour_faded(HUD_CREAM, 0.3f));
    canvas_text(canvas, v2(middle - 150, top + 298), (TextStyle){16, HUD_OCHRE, .tracking = 0.2f}, "SCORE");
    canvas_text(canvas, v2(middle + 150, top + 292), (TextStyle){44, HUD_CREAM, ALIGN_RIGHT}, "%d",
                state->score);
}
