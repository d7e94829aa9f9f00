/* The top of the HUD: the captures, the clock, and where each flag is. */
#include "view/hud.h"

#include <stdio.h>

static const float LAST_SECONDS = 60;
enum { MOST_PIPS = 7 };
/* From the middle: to the panel's edge, a flag's disc, the end of that, and the end of a wing. */
static const float TO_EDGE = 124, TO_FLAG = 154, TO_WORDS = 184, TO_END = 360;
static const float LINE = 38, PANEL_HEIGHT = 68, WING_HEIGHT = 44;

static float outwards(int team) { return team == 0 ? -1 : 1; }

static void draw_flag(const Hud *hud, int team, Vec2 centre) {
    const Vec4 colour = TEAM_COLOURS[team];
    const bool home = hud->match->flags[team].state == FLAG_HOME;
    const float blink = home ? 1 : 0.8f + 0.2f * hud->moment->flashes * sinf(hud->view->now.seconds * 7);
    canvas_disc(hud->canvas, centre, 23,
                home ? colour_faded(INK, 0.9f) : v4_from(v3_scale(v4_xyz(colour), 0.8f * blink), 1));
    widget_icon(hud, PICTURE_FLAG, centre, 28, home ? colour : WHITE);
    widget_icon(hud, PICTURE_FRAME, centre, 58, WHITE);
}

static void draw_captures(const Hud *hud, int team, Vec2 centre) {
    int captures = hud->match->captures[team], wanted = hud->view->rules->match.captures_to_win;
    float pulse = hud->view->now.score_pulses[team];
    if (pulse > 0) {
        widget_glow(hud, PICTURE_GLOW, centre, 190,
                    colour_faded(TEAM_COLOURS[team], pulse * hud->moment->flashes));
        widget_glow(hud, PICTURE_RING, centre, lerp(150, 40, pulse * pulse), colour_faded(GOLD, pulse));
    }
    char text[16];
    snprintf(text, sizeof text, "%d", captures);
    widget_heading(hud, centre, pulse > 0.6f ? 46 : 32, pulse > 0.6f ? WHITE : TEAM_COLOURS[team], text);
    for (int i = 0; i < wanted && wanted <= MOST_PIPS; i++)
        canvas_disc(hud->canvas, v2(centre.x + (i - (wanted - 1) / 2.0f) * 9, centre.y + 21),
                    i < captures ? 3.5f : 2, i < captures ? TEAM_COLOURS[team] : colour_faded(WHITE, 0.35f));
}

void score_draw_clock(const Hud *hud, Vec2 centre, float size) {
    int seconds = (int)ceilf(match_seconds_left(hud->match, hud->view->rules));
    bool sudden_death = hud->match->phase == PHASE_SUDDEN_DEATH;
    char text[32];
    snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    widget_heading(hud, centre, size,
                   sudden_death || seconds <= LAST_SECONDS ? GOLD : hud->canvas->theme->text, text);
}

Rect score_rect(const Hud *hud) {
    return rect_around(v2(hud->canvas->width / 2, LINE), v2(2 * TO_WORDS, PANEL_HEIGHT));
}

void score_draw(const Hud *hud) {
    const float middle = hud->canvas->width / 2;
    widget_panel(hud, rect_around(v2(middle, LINE), v2(2 * TO_EDGE, PANEL_HEIGHT)), 18);
    for (int team = 0; team < TEAM_COUNT; team++) {
        draw_flag(hud, team, v2(middle + outwards(team) * TO_FLAG, LINE));
        draw_captures(hud, team, v2(middle + outwards(team) * 78, 32));
    }
    score_draw_clock(hud, v2(middle, LINE), 23);
}

Rect score_wing_rect(const Hud *hud, int team) {
    return rect_around(v2(hud->canvas->width / 2 + outwards(team) * (TO_EDGE + TO_END) / 2, LINE),
                       v2(TO_END - TO_EDGE, WING_HEIGHT));
}

/* It fades out beyond the flag's disc. */
static void draw_wing_band(Canvas *canvas, Rect rect, int team, Vec4 colour) {
    const float solid = TO_WORDS - TO_EDGE, rest = rect.width - solid;
    const Vec4 clear = colour_faded(colour, 0);
    canvas_rect(canvas, (Rect){rect.x + (team ? 0 : rest), rect.y, solid, rect.height}, colour);
    canvas_gradient_across(canvas, (Rect){rect.x + (team ? solid : 0), rect.y, rest, rect.height},
                           team ? colour : clear, team ? clear : colour);
}

void score_draw_wing(const Hud *hud, int team) {
    Canvas *canvas = hud->canvas;
    const Rect wing = score_wing_rect(hud, team);
    draw_wing_band(canvas, wing, team, colour_faded(INK, 0.7f));
    for (int side = 0; side < 2; side++)
        draw_wing_band(canvas, (Rect){wing.x, wing.y + side * (wing.height - 1), wing.width, 1}, team,
                       colour_faded(canvas->theme->accent, 0.7f));

    const Flag *flag = &hud->match->flags[team];
    const bool home = flag->state == FLAG_HOME;
    const Align align = team == 0 ? ALIGN_RIGHT : ALIGN_LEFT;
    const Vec2 at = v2(canvas->width / 2 + outwards(team) * (TO_WORDS + 6), LINE + 9);
    TextStyle style = lettering(17, home ? canvas->theme->text : GOLD, align);
    canvas_text(canvas, v2(at.x, at.y - 19),
                lettering(hud->moment->for_all ? 15 : 13, canvas->theme->text, align), "%s flag",
                hud->moment->for_all ? TEAM_NAMES[team]
                : team == hud->us    ? "Our"
                                     : "Their");
    if (home) canvas_text(canvas, at, style, "Home");
    if (flag->state == FLAG_THROWN) canvas_text(canvas, at, style, "In the air");
    if (flag->state == FLAG_DROPPED)
        canvas_text(canvas, at, style, "Dropped: %d", (int)ceilf(ticks_to_seconds(flag->return_ticks)));
    if (flag->state != FLAG_CARRIED) return;
    char text[NEWS_TEXT_SIZE];
    snprintf(text, sizeof text, "%s %s it", actor_name(hud->moment, flag->carrier),
             is_you(hud->moment, flag->carrier) ? "have" : "has");
    trim_fitted(canvas, at, 170, style, text);
}
