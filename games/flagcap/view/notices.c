/* What comes and goes over the picture. Words keep to the top corners, which are the furthest from a fight.
 */
#include "view/hud.h"

#include <stdio.h>

static const float TOP = 82, FEED_TOP = 130;
static const float FEED_WIDTH = 300, FEED_ROW = 28, FEED_NAME = 88;
static const float COLUMN_WIDTH = 350, STANDING_ROW = 26, HEADLINE_ROW = 56, FEAT_ROW = 30;
/* A compact HUD has both beside its score. Its headline has no detail, and its feed no names. */
static const float COMPACT_TOP = 6, COMPACT_COLUMN_WIDTH = 280, COMPACT_HEADLINE_ROW = 32,
                   COMPACT_FEED_WIDTH = 150;
static const Vec2 NUMBER_SIZE = {{54, 26}};
static const float NUMBER_REACH = 90;

Rect notices_rect(const Hud *hud) {
    if (hud_is_compact(hud))
        return (Rect){hud->left, COMPACT_TOP, COMPACT_COLUMN_WIDTH, STANDING_ROW + COMPACT_HEADLINE_ROW};
    const Rect card = coach_rect(hud);
    const bool beside = card.height > card.width;
    return (Rect){beside ? card.x + card.width : hud->left,
                  beside ? card.y : max_f(card.y + card.height + 8, TOP), COLUMN_WIDTH,
                  STANDING_ROW + HEADLINE_ROW + FEAT_ROW};
}

Rect notices_feed_rect(const Hud *hud) {
    if (hud_is_compact(hud))
        return (Rect){hud->right - COMPACT_FEED_WIDTH, COMPACT_TOP, COMPACT_FEED_WIDTH,
                      FEED_LINES * FEED_ROW};
    return (Rect){hud->right - FEED_WIDTH, FEED_TOP, FEED_WIDTH, FEED_LINES * FEED_ROW};
}

/* Draws the next strip of the column, and returns where its words begin. It slides in, bright at first.
 * Leaves the canvas's opacity set for the words. */
static Vec2 begin_strip(const Hud *hud, Rect *room, float height, Vec4 colour, float age,
                        float seconds_left) {
    Canvas *canvas = hud->canvas;
    const float come = smoothstep(0, 0.15f, age),
                shine = 0.45f * hud->moment->flashes * smoothstep(0.6f, 0.1f, age);
    const Rect strip = {room->x - 60 * (1 - come), room->y, room->width, height - 2};
    const Vec4 ground = colour_faded(v4_from(v3_lerp(v4_xyz(INK), v4_xyz(colour), shine), 1), 0.78f);
    const float solid = 0.7f * strip.width;
    room->y += height * smoothstep(0, 0.15f, seconds_left);
    canvas->opacity *= smoothstep(0.1f, 0.4f, seconds_left);
    canvas_rect(canvas, (Rect){strip.x, strip.y, solid, strip.height}, ground);
    canvas_gradient_across(canvas, (Rect){strip.x + solid, strip.y, strip.width - solid, strip.height},
                           ground, colour_faded(ground, 0));
    canvas_rect(canvas, (Rect){strip.x, strip.y, 4, strip.height}, colour);
    return v2(strip.x + 14, strip.y + strip.height / 2);
}

static const char *standing_notice(const Hud *hud) {
    const Match *match = hud->match;
    if (match->phase == PHASE_SUDDEN_DEATH) return "Sudden death: the next capture wins";
    if (match_in_stalemate(match, hud->view->rules)) return "Stalemate: both carriers burn";
    if (match_carrying(match, hud->me) && match->flags[hud->us].state != FLAG_HOME)
        return hud_is_compact(hud) ? "Our flag must be home to score"
                                   : "Stay alive: our flag must be home to score";
    return NULL;
}

static void draw_standing_notice(const Hud *hud, Rect *room) {
    const char *notice = standing_notice(hud);
    if (!notice) return;
    const Vec2 at = begin_strip(hud, room, STANDING_ROW, DANGER, INFINITY, INFINITY);
    trim_fitted(hud->canvas, at, room->width - 30, lettering(15, GOLD, ALIGN_LEFT), notice);
}

static void draw_headline(const Hud *hud, Rect *room) {
    Canvas *canvas = hud->canvas;
    const News *news = &hud->view->now.news;
    if (news->seconds_left <= 0) return;
    const Vec4 colour = news->team == NOBODY ? GOLD : TEAM_COLOURS[news->team];
    const bool compact = hud_is_compact(hud);
    const Vec2 at = begin_strip(hud, room, compact ? COMPACT_HEADLINE_ROW : HEADLINE_ROW, colour,
                                HEADLINE_SECONDS - news->seconds_left, news->seconds_left);
    const float icon = compact ? 22 : 34, left = at.x + icon + 10, width = room->width - icon - 36;
    const char *detail = compact ? "" : news->detail;
    widget_icon(hud, news->team == NOBODY ? PICTURE_SKULL : PICTURE_FLAG, v2(at.x + icon / 2, at.y), icon,
                colour);
    trim_fitted(canvas, v2(left, at.y - (detail[0] ? 9 : 0)), width,
                lettering(compact ? 19 : 24, canvas->theme->text, ALIGN_LEFT), news->headline);
    trim_fitted(canvas, v2(left, at.y + 14), width, lettering(14, canvas->theme->accent, ALIGN_LEFT), detail);
}

static bool has_feat(const Hud *hud) {
    return hud->view->now.news.feat.seconds_left > 0 && actor_alive(&hud->match->actors[hud->me]);
}

static void draw_feat(const Hud *hud, Rect *room) {
    const News *news = &hud->view->now.news;
    if (!has_feat(hud)) return;
    const Vec2 at = begin_strip(hud, room, FEAT_ROW, GOLD, FEAT_SECONDS - news->feat.seconds_left,
                                news->feat.seconds_left);
    trim_fitted(hud->canvas, at, room->width - 30, lettering(19, GOLD, ALIGN_LEFT), news->feat.text);
}

static void draw_kill_ground(Canvas *canvas, Rect row, float fade) {
    canvas_band(canvas, (Rect){row.x, row.y + 1, row.width + 30, row.height - 2}, fade,
                colour_faded(INK, 0.75f));
}

/* From the right: the victim, the spell, then the killer. */
static void draw_kill(const Hud *hud, const Kill *kill, Rect row) {
    Canvas *canvas = hud->canvas;
    const float y = rect_middle(row).y;
    float x = hud->right - 20;
    canvas->opacity *= saturate(kill->seconds_left / 0.5f);
    draw_kill_ground(canvas, row, 50);
    if (kill->carrier) {
        widget_icon(hud, PICTURE_FLAG, v2(x - 8, y), 18, TEAM_COLOURS[other_team(actor_team(kill->victim))]);
        x -= 22;
    }
    x -= trim_fitted(canvas, v2(x, y), FEED_NAME, lettering(15, actor_colour(hud, kill->victim), ALIGN_RIGHT),
                     actor_name(hud->moment, kill->victim));
    widget_icon(hud, PICTURE_SKULL, v2(x - 12, y), 16, WHITE);
    x -= 19;
    widget_portrait(hud, kill->victim_hero, actor_team(kill->victim), v2(x - 18, y), 26, 0.75f);
    widget_picture(hud, spell_picture(hud->view, rules_resolve(hud->view->rules, kill->ability, kill->slot)),
                   v2(x - 48, y), 22, WHITE);
    if (kill->killer != NOBODY) {
        widget_portrait(hud, kill->killer_hero, actor_team(kill->killer), v2(x - 78, y), 26, 1);
        trim_fitted(canvas, v2(x - 96, y), FEED_NAME,
                    lettering(15, actor_colour(hud, kill->killer), ALIGN_RIGHT),
                    actor_name(hud->moment, kill->killer));
    }
}

static void draw_compact_kill(const Hud *hud, const Kill *kill, Rect row) {
    Canvas *canvas = hud->canvas;
    const float y = rect_middle(row).y;
    const float x = hud->right - 40;
    canvas->opacity *= saturate(kill->seconds_left / 0.5f);
    draw_kill_ground(canvas, row, 30);
    widget_portrait(hud, kill->victim_hero, actor_team(kill->victim), v2(x, y), 25, 0.75f);
    split_draw_number(hud, kill->victim, v2(x + 23, y), 17);
    widget_icon(hud, PICTURE_SKULL, v2(x - 26, y), 17, WHITE);
    if (kill->killer != NOBODY) {
        widget_portrait(hud, kill->killer_hero, actor_team(kill->killer), v2(x - 52, y), 25, 1);
        split_draw_number(hud, kill->killer, v2(x - 75, y), 17);
    }
}

static void draw_number(const Hud *hud, Room *room, int actor) {
    const DamageNumber *number = &hud->view->now.figures[actor].number;
    bool taken = actor == hud->me;
    Vec2 at;
    if (number->seconds_left <= 0 || !hud_project(hud, raised(number->position, 2), &at)) return;
    float left = number->seconds_left / NUMBER_SECONDS, risen = 1 - left * left;
    char text[16];
    snprintf(text, sizeof text, taken ? "-%d" : "%d", number->amount);
    const float scale = hud_figure_scale(hud);
    at = v2_step(at, v2((taken ? -1 : 1) * (64 + 16 * risen), 20 - 26 * risen), scale);
    Rect rect = rect_around(at, v2_scale(NUMBER_SIZE, sqrtf(scale)));
    if (!room_take(room, &rect, NUMBER_REACH)) return;
    widget_heading(hud, rect_middle(rect), (left > 0.85f ? 32 : 23) * sqrtf(scale),
                   colour_faded(taken ? DANGER : GOLD, saturate(left * 3)), text);
}

void notices_draw_numbers(const Hud *hud, Room *room) {
    for (int i = 0; i < hud->match->actor_count; i++) draw_number(hud, room, i);
}

Rect notices_kill_rect(const Hud *hud, int line) {
    const Rect feed = notices_feed_rect(hud);
    const bool used = hud->view->now.news.kills[line].seconds_left > 0 && !match_is_staged(hud->match);
    return (Rect){feed.x, feed.y + FEED_ROW * line, feed.width, used ? FEED_ROW : 0};
}

static float headline_row(const Hud *hud) {
    return hud_is_compact(hud) ? COMPACT_HEADLINE_ROW : HEADLINE_ROW;
}

Rect notices_news_rect(const Hud *hud) {
    Rect column = notices_rect(hud);
    column.height = (standing_notice(hud) ? STANDING_ROW : 0) +
                    (hud->view->now.news.seconds_left > 0 ? headline_row(hud) : 0) +
                    (has_feat(hud) ? FEAT_ROW : 0);
    return column;
}

float notices_foot(const Hud *hud) {
    const Rect news = notices_news_rect(hud);
    return news.y + max_f(news.height, headline_row(hud));
}

void notices_draw(const Hud *hud) {
    static void (*const STRIPS[])(const Hud *, Rect *) = {draw_standing_notice, draw_headline, draw_feat};
    Within panel;
    for (int i = 0; i < FEED_LINES; i++)
        if (layout_enter(hud, PANEL_KILLS + i, &panel))
            (hud_is_compact(hud) ? draw_compact_kill : draw_kill)(&panel.hud, &hud->view->now.news.kills[i],
                                                                  notices_kill_rect(hud, i));
    Rect room = notices_rect(hud);
    for (int i = 0; i < COUNT_OF(STRIPS); i++)
        if (layout_enter(hud, PANEL_NEWS, &panel)) STRIPS[i](&panel.hud, &room);
}
