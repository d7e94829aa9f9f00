/* The captures, the clock, and where each flag is. They keep to a corner, since foes come down the middle. */
#include "view/hud.h"

#include <stdio.h>

static const float LAST_SECONDS = 60;
enum { MOST_PIPS = 7 };
static const float WIDTH = 236, MARGIN = 6, CLOCK_ROW = 60, FLAG_ROW = 25, FOOT = 7;

static float outwards(int team) { return team == 0 ? -1 : 1; }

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

static void describe_flag(const Hud *hud, const Flag *flag, char *text, size_t size) {
    if (flag->state == FLAG_CARRIED)
        snprintf(text, size, "%s %s it", actor_name(hud->moment, flag->carrier),
                 is_you(hud->moment, flag->carrier) ? "have" : "has");
    else if (flag->state == FLAG_DROPPED)
        snprintf(text, size, "Dropped: %d", (int)ceilf(ticks_to_seconds(flag->return_ticks)));
    else
        snprintf(text, size, "%s", flag->state == FLAG_HOME ? "Home" : "In the air");
}

static void draw_flag(const Hud *hud, int team, Rect row) {
    Canvas *canvas = hud->canvas;
    const Flag *flag = &hud->match->flags[team];
    const Vec4 colour = TEAM_COLOURS[team];
    const bool home = flag->state == FLAG_HOME;
    const float y = rect_middle(row).y,
                blink = 0.8f + 0.2f * hud->moment->flashes * sinf(hud->view->now.seconds * 7);
    if (!home) trim_plate(canvas, row, 5, v4_from(v3_scale(v4_xyz(colour), 0.55f * blink), 1));
    widget_icon(hud, PICTURE_FLAG, v2(row.x + 14, y), 18, home ? colour : WHITE);
    canvas_text(canvas, v2(row.x + 29, y), lettering(14, canvas->theme->text, ALIGN_LEFT), "%s",
                hud->moment->for_all ? TEAM_NAMES[team]
                : team == hud->us    ? "Ours"
                                     : "Theirs");
    char text[NEWS_TEXT_SIZE];
    describe_flag(hud, flag, text, sizeof text);
    trim_fitted(canvas, v2(row.x + row.width - 7, y), row.width - 92,
                lettering(16, home ? canvas->theme->text : WHITE, ALIGN_RIGHT), text);
}

Rect score_rect(const Hud *hud) {
    return (Rect){hud->right - MARGIN - WIDTH, MARGIN, WIDTH, CLOCK_ROW + TEAM_COUNT * FLAG_ROW + FOOT};
}

void score_draw(const Hud *hud) {
    const Rect rect = score_rect(hud);
    const float middle = rect_middle(rect).x;
    widget_panel(hud, rect, 14);
    for (int team = 0; team < TEAM_COUNT; team++) {
        draw_captures(hud, team, v2(middle + outwards(team) * 76, rect.y + 27));
        draw_flag(
            hud, team,
            (Rect){rect.x + FOOT, rect.y + CLOCK_ROW + team * FLAG_ROW, WIDTH - 2 * FOOT, FLAG_ROW - 2});
    }
    score_draw_clock(hud, v2(middle, rect.y + 31), 23);
}
