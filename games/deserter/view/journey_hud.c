/* What the HUD adds in a stage: the way, the lead at each gate, the news, and marks on things. */
#include "sim/things.h"
#include "sim/way.h"
#include "view/hud.h"

#include <stdio.h>

static const float STRIP_TOP = 64, STRIP_WIDTH = 222, STRIP_HEIGHT = 26;
static const float NEWS_SECONDS = 3.2f, NEWS_HEIGHT = 32, NEWS_GAP = 6, SPLIT_SECONDS = 5;

static bool gate_is_shut(const State *state) {
    return state->journey.plan.open <= state->journey.gates_passed;
}

/* ---- Under the quota: the stage as a line, with its gates. Under the score: the lead. ---- */

static void draw_way(const Moment *moment, Vec2 corner, Canvas *canvas) {
    const State *state = &moment->state;
    const Course *course = moment->level->course;
    const Plan *plan = &state->journey.plan;
    const Spot spot = way_spot(state, moment->level);
    float whole_m = 0, come_m = 0, gates_m[MAX_GATES];
    int gates = 0;
    for (int index = 0; index >= 0; index = plan_next_road(plan, course, index)) {
        const Road *road = &course->roads[index];
        if (index == spot.road)
            come_m = whole_m + (spot.in_yard ? road->length_m : clamp_f(spot.along_m, 0, road->length_m));
        whole_m += road->length_m;
        if (road->gate.quota > 0 && gates < MAX_GATES) gates_m[gates++] = whole_m;
    }
    style_slanted(canvas, (Rect){corner.x, corner.y, STRIP_WIDTH, STRIP_HEIGHT}, 0, -8, HUD_INK);
    const float left = corner.x + 14, width = STRIP_WIDTH - 96, y = corner.y + STRIP_HEIGHT / 2;
    canvas_rect(canvas, (Rect){left, y - 1, width, 2}, colour_faded(HUD_CREAM, 0.35f));
    canvas_rect(canvas, (Rect){left, y - 1.5f, width * come_m / whole_m, 3}, HUD_TEAL);
    for (int i = 0; i < gates; i++)
        canvas_rect(canvas, (Rect){left + width * gates_m[i] / whole_m - 1.5f, y - 7, 3, 14},
                    i < plan->open ? HUD_TEAL : HUD_OCHRE);
    canvas_arc(canvas, v2(left + width + 5, y), 4.5f, 2, 0, TAU, plan->open >= gates ? HUD_TEAL : HUD_FAINT);
    style_mark(canvas, v2(left + width * come_m / whole_m, y), 6.5f, 3, PI / 2, HUD_CREAM);
    Vec2 at = v2(corner.x + STRIP_WIDTH - 14, y);
    if (spot.in_yard && gate_is_shut(state))
        canvas_text(canvas, at, (TextStyle){14, HUD_OCHRE, ALIGN_RIGHT, 0.08f}, "SHUT");
    else
        canvas_text(canvas, at, (TextStyle){15, HUD_CREAM, ALIGN_RIGHT}, "%d m",
                    (int)ceilf(way_to_goal_m(state, moment->level) / 10) * 10);
}

static Vec4 lead_colour(int lead) { return lead > 0 ? HUD_TEAL : lead < 0 ? HUD_OCHRE : HUD_FAINT; }

static void write_lead(Passing lead, char *out, size_t size) {
    snprintf(out, size, "%s%.1f s", lead.tenths < 0 ? "−" : "+", fabsf((float)lead.tenths) / 10);
}

static void draw_lead(const Moment *moment, Vec2 corner, Canvas *canvas) {
    Passing lead;
    if (!run_card_lead(moment_run(moment), &moment->state, &lead)) return;
    const float left = corner.x - STRIP_WIDTH, y = corner.y + STRIP_HEIGHT / 2;
    char seconds[24];
    write_lead(lead, seconds, sizeof seconds);
    style_slanted(canvas, (Rect){left, corner.y, STRIP_WIDTH, STRIP_HEIGHT}, 8, 0, HUD_INK);
    canvas_text(canvas, v2(left + 16, y), (TextStyle){13, HUD_FAINT, .tracking = 0.08f}, "BEST");
    canvas_text(canvas, v2(left + 58, y), (TextStyle){16, lead_colour(lead.tenths)}, "%s", seconds);
    canvas_text(canvas, v2(corner.x - 12, y), (TextStyle){16, lead_colour(lead.score), ALIGN_RIGHT}, "%s%s",
                lead.score < 0 ? "−" : "+", words_of_number(lead.score < 0 ? -lead.score : lead.score).text);
}

static void draw_charge(const Moment *moment, Vec2 corner, Canvas *canvas) {
    float left = (float)moment->state.journey.charged_clock / CLOCK_A_SECOND;
    if (left <= 0) return;
    const float y = corner.y + STRIP_HEIGHT / 2, x = corner.x + 18;
    const Vec4 ink = v4_from(v4_xyz(HUD_INK), 1);
    style_slanted(canvas, (Rect){corner.x, corner.y, STRIP_WIDTH - 9, STRIP_HEIGHT}, 0, -8, HUD_TEAL);
    canvas_polygon(canvas, (Vec2[]){v2(x + 3, y - 10), v2(x + 1, y + 2), v2(x - 6, y + 2)}, 3, ink);
    canvas_polygon(canvas, (Vec2[]){v2(x - 3, y + 10), v2(x - 1, y - 2), v2(x + 6, y - 2)}, 3, ink);
    canvas_text(canvas, v2(x + 14, y), (TextStyle){15, ink, .tracking = 0.08f}, "GUN CHARGED");
    canvas_text(canvas, v2(corner.x + STRIP_WIDTH - 24, y), (TextStyle){16, ink, ALIGN_RIGHT}, "%.0f s",
                ceilf(left));
}

void journey_gauges_draw(const Moment *moment, Rect frame, Canvas *canvas) {
    draw_way(moment, v2(frame.x, frame.y + STRIP_TOP), canvas);
    draw_charge(moment, v2(frame.x, frame.y + STRIP_TOP + STRIP_HEIGHT + 4), canvas);
    draw_lead(moment, v2(frame.x + frame.width, frame.y + STRIP_TOP), canvas);
}

/* ---- The news: slim lines, since set pieces fill the picture behind them ---- */

typedef struct {
    char label[24], text[64], figure[56];
    Vec4 colour;
    float opacity;
} News;

static void draw_news(const News *news, float top, Canvas *canvas) {
    const TextStyle label = {16, v4_from(v4_xyz(HUD_INK), 1), ALIGN_CENTRE, 0.1f}, text = {20, HUD_CREAM},
                    figure = {20, news->colour};
    float tab = canvas_text_width(canvas, label, news->label) + 28,
          words = canvas_text_width(canvas, text, news->text),
          rest = words + canvas_text_width(canvas, figure, news->figure) +
                 (news->text[0] && news->figure[0] ? 46 : 34);
    float left = (canvas->width - tab - rest) / 2 + 5, y = top + NEWS_HEIGHT / 2;
    canvas->opacity = news->opacity;
    style_slanted(canvas, (Rect){left, top, tab, NEWS_HEIGHT}, -10, -10, news->colour);
    style_slanted(canvas, (Rect){left + tab, top, rest, NEWS_HEIGHT}, -10, -10, HUD_INK);
    canvas_text(canvas, v2(left + tab / 2 - 5, y), label, "%s", news->label);
    canvas_text(canvas, v2(left + tab + 11, y), text, "%s", news->text);
    canvas_text(canvas, v2(left + tab + 11 + words + (news->text[0] ? 12 : 0), y), figure, "%s",
                news->figure);
    canvas->opacity = 1;
}

static News gate_news(const Hud *hud, const Moment *moment) {
    const State *state = &moment->state;
    const Level *level = moment->level;
    const Memory *opened = &hud->last.gate_opened, *passed = &hud->last.gate_passed;
    News news = {0};
    Passing lead;
    if (way_spot(state, level).in_yard && gate_is_shut(state)) {
        /* A boss has its own bar, which says enough. */
        news = (News){"GATE SHUT", .colour = HUD_OCHRE,
                      .opacity = !boss_is_present(&state->boss) || state_boss(state, level) == BOSS_NONE};
        snprintf(news.text, sizeof news.text, "%d more", state_quota(state, level) - state->kills);
    } else if (passed->seconds < min_f(SPLIT_SECONDS, opened->seconds) &&
               run_card_lead(moment_run(moment), state, &lead)) {
        news = (News){"", "on your best", .colour = lead_colour(lead.tenths),
                      .opacity = style_envelope(passed->seconds, SPLIT_SECONDS, 0.2f)};
        write_lead(lead, news.label, sizeof news.label);
    } else if (opened->seconds < NEWS_SECONDS) {
        bool last = state->journey.plan.open == plan_gate_count(&state->journey.plan, level->course);
        news = (News){"GATE OPEN", .colour = HUD_TEAL,
                      .opacity = style_envelope(opened->seconds, NEWS_SECONDS, 0.2f)};
        snprintf(news.text, sizeof news.text, "%s", last ? "On to the wormhole" : "");
        snprintf(news.figure, sizeof news.figure, "+%d s", opened->event.count);
    }
    return news;
}

/* A fork is taken by shooting something, which is often a set piece: then they are one line. */
static News road_news(const Hud *hud, const Moment *moment) {
    const Memory *piece = &hud->last.set_piece, *fork = &hud->last.fork;
    bool titled = piece->seconds < NEWS_SECONDS && piece->event.thing > 0 &&
                  piece->event.thing <= level_thing_count(moment->level);
    News news = {"SET PIECE", "The way has changed", .colour = HUD_CREAM,
                 .opacity = style_envelope(titled ? piece->seconds : fork->seconds, NEWS_SECONDS, 0.2f)};
    if (fork->seconds < NEWS_SECONDS) {
        text_copy(news.label, sizeof news.label, "NEW ROAD");
        news.colour = HUD_TEAL;
        news.opacity = max_f(news.opacity, style_envelope(fork->seconds, NEWS_SECONDS, 0.2f));
    }
    if (!titled) return news;
    text_copy(news.text, sizeof news.text, thing_kind(moment->level, piece->event.thing - 1)->title);
    snprintf(news.figure, sizeof news.figure, "+%s", words_of_number(piece->event.points).text);
    return news;
}

float journey_news_draw(const Hud *hud, const Moment *moment, float top, Canvas *canvas) {
    const News all[] = {gate_news(hud, moment), road_news(hud, moment)};
    float height = 0;
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i].opacity <= 0) continue;
        draw_news(&all[i], top + height, canvas);
        height += NEWS_HEIGHT + NEWS_GAP;
    }
    return height;
}

/* ---- In the world ---- */

/* Corners that breathe. What changes the road or is a set piece has larger ones, and a word. */
static void draw_thing_mark(const Moment *moment, const Target *target, const Camera *camera,
                            Canvas *canvas) {
    const ThingKind *kind = thing_kind(moment->level, target->index);
    const Sphere shape = target->shape;
    Vec2 at, top;
    if (!hud_project(camera, canvas, shape.centre, &at) ||
        !rect_holds((Rect){0, 0, canvas->width, canvas->height}, at) ||
        !hud_project(camera, canvas, v3_add(shape.centre, v3(0, shape.radius, 0)), &top) ||
        !state_in_sight(&moment->state, moment->level, camera->position,
                        v3_step(shape.centre, v3_unit(v3_sub(camera->position, shape.centre)), shape.radius)))
        return;
    bool forks = thing_turns_a_fork(moment->level, target->index),
         great = forks || (kind->title[0] && kind->copies == 1);
    Vec4 colour = target->threat > 0 ? HUD_PINK : forks ? HUD_TEAL : HUD_OCHRE;
    float breath = great ? 3 + 3 * sinf(moment->world_seconds * 6) : 0;
    float reach = clamp_f(v2_distance(at, top), great ? 17 : 10, 64) + breath, arm = min_f(reach * 0.42f, 14);
    for (int i = 0; i < 4; i++) {
        Vec2 way = v2(i % 2 ? 1 : -1, i / 2 ? 1 : -1), corner = v2_step(at, way, reach);
        Vec2 across = v2(corner.x - way.x * arm, corner.y), down = v2(corner.x, corner.y - way.y * arm);
        style_edged_line(canvas, across, corner, great ? 3 : 2, colour);
        style_edged_line(canvas, down, corner, great ? 3 : 2, colour);
        canvas_line(canvas, across, corner, great ? 3 : 2, colour);
    }
    const float width = great ? 44 : 26, y = at.y + reach - breath + 12;
    if (great || target->health < 1) {
        canvas_rect(canvas, (Rect){at.x - width / 2 - 1.5f, y - 1.5f, width + 3, 7}, HUD_INK);
        canvas_rect(canvas, (Rect){at.x - width / 2, y, width * target->health, 4}, colour);
    }
    if (!great || target->health < 1) return;
    const char *word = forks ? "NEW ROAD" : "SHOOT";
    const TextStyle style = {14, colour, ALIGN_CENTRE, 0.1f};
    const float half = canvas_text_width(canvas, style, word) / 2 + 11, middle = at.y - reach + breath - 21;
    style_slanted(canvas, (Rect){at.x - half, middle - 10, 2 * half, 20}, 5, -5, HUD_INK);
    canvas_text(canvas, v2(at.x, middle), style, "%s", word);
}

void journey_marks_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    for (const Target *target = hud->targets.items; target < hud->targets.items + hud->targets.count;
         target++)
        if (target->kind == TARGET_THING) draw_thing_mark(moment, target, camera, canvas);
}
