/* What is always on screen in play: the score and flags, the cursor, and the order of the rest. */
#include "view/hud.h"

#include "view/hero_strip.h"

#include <stdio.h>

static const float LAST_SECONDS = 60;
enum { MOST_PIPS = 7 };
/* What the score, and the abilities or the heroes on offer, take of the top and the foot. */
static const Vec2 SCORE = {{640, 74}}, SPELLS = {{516, 120}}, HEROES = {{516, 168}},
                  COMPACT_SCORE = {{208, 40}}, COMPACT_SPELLS = {{350, 68}};

static void draw_flag_state(const Hud *hud, int team, Vec2 centre, float outwards) {
    Canvas *canvas = hud->canvas;
    const Flag *flag = &hud->match->flags[team];
    Vec4 colour = TEAM_COLOURS[team];
    bool home = flag->state == FLAG_HOME;
    float blink = home ? 1 : 0.8f + 0.2f * hud->moment->flashes * sinf(hud->view->now.seconds * 7);
    canvas_disc(canvas, centre, 23,
                home ? colour_faded(INK, 0.9f) : v4_from(v3_scale(v4_xyz(colour), 0.8f * blink), 1));
    widget_icon(hud, PICTURE_FLAG, centre, 28, home ? colour : WHITE);
    widget_icon(hud, PICTURE_FRAME, centre, 58, WHITE);
    widget_etched_ring(hud, centre, 46, colour);

    Align align = outwards < 0 ? ALIGN_RIGHT : ALIGN_LEFT;
    Vec2 at = v2(centre.x + outwards * 36, centre.y + 9);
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

static void draw_captures(const Hud *hud, int team, Vec2 centre) {
    int captures = hud->match->captures[team], wanted = hud->view->rules->match.captures_to_win;
    float pulse = hud->view->now.score_pulses[team];
    if (pulse > 0) {
        widget_icon(hud, PICTURE_GLOW, centre, 190,
                    colour_faded(TEAM_COLOURS[team], pulse * hud->moment->flashes));
        widget_icon(hud, PICTURE_RING, centre, lerp(150, 40, pulse * pulse), colour_faded(GOLD, pulse));
    }
    char text[16];
    snprintf(text, sizeof text, "%d", captures);
    widget_heading(hud, centre, pulse > 0.6f ? 46 : 32, pulse > 0.6f ? WHITE : TEAM_COLOURS[team], text);
    for (int i = 0; i < wanted && wanted <= MOST_PIPS; i++)
        canvas_disc(hud->canvas, v2(centre.x + (i - (wanted - 1) / 2.0f) * 9, centre.y + 21),
                    i < captures ? 3.5f : 2, i < captures ? TEAM_COLOURS[team] : colour_faded(WHITE, 0.35f));
}

void hud_draw_clock(const Hud *hud, Vec2 centre, float size) {
    int seconds = (int)ceilf(match_seconds_left(hud->match, hud->view->rules));
    bool sudden_death = hud->match->phase == PHASE_SUDDEN_DEATH;
    char text[32];
    snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    widget_heading(hud, centre, size,
                   sudden_death || seconds <= LAST_SECONDS ? GOLD : hud->canvas->theme->text, text);
}

void hud_draw_score(const Hud *whole) {
    const float middle = whole->canvas->width / 2;
    const Rect panel = {middle - 124, 4, 248, 68};
    Canvas canvas = canvas_glazed(whole->canvas, (Rect){middle - 330, 14, 660, 48});
    Hud hud = *whole;
    hud.canvas = &canvas;
    widget_ribbon(&hud, v2(middle, 38), v2(720, 44), colour_faded(canvas.theme->accent, 0.7f));
    for (int team = 0; team < TEAM_COUNT; team++) {
        const float outwards = team == 0 ? -1 : 1;
        draw_flag_state(&hud, team, v2(middle + outwards * 154, 38), outwards);
    }
    canvas = canvas_glazed(whole->canvas, panel);
    widget_panel(&hud, panel, 18);
    widget_etching(&hud, rect_inset(panel, 3), 6, canvas.theme->accent);
    for (int team = 0; team < TEAM_COUNT; team++)
        draw_captures(&hud, team, v2(middle + (team == 0 ? -78 : 78), 32));
    hud_draw_clock(&hud, v2(middle, 38), 23);
}

/* The picture's edges redden at a hit, and throb when health is low. */
static void draw_pain(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Actor *actor = &hud->match->actors[hud->me];
    bool low =
        actor_alive(actor) && actor->health <= LOW_HEALTH * loadout_health(&actor->loadout, hud->view->rules);
    float pain = max_f(hud->view->now.hurt * 0.5f * hud->moment->flashes,
                       low ? 0.3f + 0.1f * hud->moment->flashes * sinf(hud->view->now.seconds * 6) : 0);
    if (pain <= 0) return;
    const float depth = 90 * hud_figure_scale(hud);
    Vec4 red = v4(0.75f, 0.03f, 0.02f, pain), clear = colour_faded(red, 0);
    canvas_gradient_across(canvas, (Rect){0, 0, depth, canvas->height}, red, clear);
    canvas_gradient_across(canvas, (Rect){canvas->width - depth, 0, depth, canvas->height}, clear, red);
    canvas_gradient_down(canvas, (Rect){0, 0, canvas->width, depth / 2}, red, clear);
    canvas_gradient_down(canvas, (Rect){0, canvas->height - depth / 2, canvas->width, depth / 2}, clear, red);
}

static void draw_cursor(const Hud *whole) {
    Canvas scaled = canvas_scaled(whole->canvas, sqrtf(hud_figure_scale(whole))), *canvas = &scaled;
    const Hud *hud = &(Hud){whole->view, whole->moment, .canvas = canvas};
    Vec2 at = v2(hud->moment->cursor.x * canvas->width, hud->moment->cursor.y * canvas->height);
    for (int coat = 0; coat < 2; coat++) {
        Vec4 colour = coat ? canvas->theme->text : INK;
        canvas_arc(canvas, at, 11, coat ? 2.2f : 5.5f, 0, TAU, colour);
        for (int i = 0; i < 4; i++)
            widget_pointer(hud, canvas_polar(at, TAU * i / 4, 13), TAU * i / 4 + PI, coat ? 6.5f : 9.5f,
                           colour);
        canvas_disc(canvas, at, coat ? 1.6f : 3, colour);
    }
}

bool hud_locate(const Hud *hud, Vec3 point, Vec2 *out) {
    if (!camera_project(&hud->view->now.camera, hud->time->aspect, point, out)) return false;
    *out = v2(out->x * hud->canvas->width, out->y * hud->canvas->height);
    return true;
}

bool hud_project(const Hud *hud, Vec3 point, Vec2 *out) {
    return hud_locate(hud, point, out) &&
           rect_holds((Rect){0, 0, hud->canvas->width, hud->canvas->height}, *out);
}

float hud_metre(const Hud *hud, Vec3 point) {
    const Camera *camera = &hud->view->now.camera;
    const float depth_m = v3_dot(v3_sub(point, camera->position), camera->forward);
    return hud->canvas->height / (2 * tanf(camera->fov / 2) * depth_m);
}

static bool is_choosing(const Hud *hud) {
    return hud->moment->by_hand && hero_strip_open(hud->match, hud->view->rules, hud->me);
}

void hud_claim_panels(const Hud *hud, Room *out) {
    const bool compact = hud_is_compact(hud), carded = hud->moment->lesson.title || hud->moment->practice.log;
    const Vec2 score = compact ? COMPACT_SCORE : SCORE, spells = is_choosing(hud) ? HEROES
                                                                 : compact        ? COMPACT_SPELLS
                                                                                  : SPELLS;
    const float middle = hud->canvas->width / 2;
    const Rect panels[] = {carded ? coach_rect(hud) : rect_around(v2(middle, score.y / 2), score),
                           rect_around(v2(middle, hud->foot - spells.y / 2), spells), team_rect(hud),
                           rect_inset(minimap_rect(hud), -8)};
    out->bounds = rect_inset((Rect){0, 0, hud->canvas->width, hud->foot}, 2);
    out->count = 0;
    for (int i = 0; i < COUNT_OF(panels); i++) room_claim(out, panels[i], CLAIM_WORDS);
    notices_claim(hud, out);
}

/* What comes first has the first choice of the room that is left. */
static void draw_labels(const Hud *hud, Room *room) {
    emblems_draw(hud);
    plates_draw(hud);
    if (!hud_is_compact(hud)) names_draw(hud, room);
    pointers_draw(hud, room);
    if (hud->moment->practice.log) yard_draw_tallies(hud, room);
    notices_draw_numbers(hud, room);
    team_draw_calls(hud, room);
    if (hud->moment->practice.log) yard_draw_signs(hud, room);
}

void hud_draw(const Hud *hud, Room *room) {
    const bool compact = hud_is_compact(hud);
    draw_pain(hud);
    draw_labels(hud, room);
    holes_open(hud);
    const int foes_holes = hud->canvas->hole_count;
    holes_open_over(hud, hud->view->now.figures[moment_followed(hud->moment)].feet);
    notices_draw(hud);
    (hud->moment->lesson.title   ? coach_draw
     : hud->moment->practice.log ? yard_draw
     : compact                   ? split_draw_score
                                 : hud_draw_score)(hud);
    const bool choosing = is_choosing(hud);
    (choosing ? hero_strip_draw : compact ? split_draw_spells : hero_bar_draw)(hud);
    (compact ? split_draw_corner : team_draw)(hud);
    if (compact) split_draw_stand_in(hud);
    minimap_draw(hud);
    hud->canvas->hole_count = foes_holes;
    if (hud->moment->scoreboard_wanted && compact)
        scoreboard_draw_brief(hud, (Rect){hud->left + 8, 44, hud->right - hud->left - 16, hud->foot - 52});
    if (hud->moment->scoreboard_wanted && !compact) scoreboard_draw(hud, hud->foot, 0.36f, NULL);
    hud->canvas->hole_count = 0;
    const bool idle_stick = choosing && hud->moment->prompts.aiming != KEY_NONE;
    if (hud->moment->by_hand && !idle_stick) draw_cursor(hud);
}
