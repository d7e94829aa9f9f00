/* The team's talk: the list of teammates, the pings, and what is called out. */
#include "view/hud.h"

static const Vec2 ROW = {{206, 42}};
enum { MOST_BUBBLES = 3 };
static const float ROW_GAP = 4, PING_SPACING = 52, PINGS_HEIGHT = 42, BUBBLE_HEIGHT = 23, BUBBLE_TAIL = 7,
                   OWN_REACH = 60;

static void draw_teammate(const Hud *hud, int index, Rect rect) {
    Canvas *canvas = hud->canvas;
    const Actor *actor = &hud->match->actors[index];
    const Call *call = &hud->view->now.news.calls[index];
    bool alive = actor_alive(actor), calling = alive && call->seconds_left > 0;
    trim_plate(canvas, rect, 7, colour_faded(INK, 0.72f));
    trim_outline(canvas, rect, 7, calling ? 1.5f : 1,
                 calling ? GOLD : colour_faded(canvas->theme->accent, 0.4f));
    const Vec2 face = v2(rect.x + 22, rect.y + 21), at = v2(rect.x + 45, rect.y + 31);
    widget_portrait(hud, actor->loadout.hero, hud->us, face, 36, alive ? 1 : 0.35f);
    /* A person's name needs the whole line, and they have no plan to put under it. */
    const bool person = actor_sitter(hud->moment, index) != NULL;
    trim_fitted(canvas, v2(at.x, rect.y + 13), rect.width - 54,
                lettering(15, alive ? canvas->theme->text : canvas->theme->faint_text, ALIGN_LEFT),
                actor_tag(hud->moment, index).text);
    if (!person) widget_health(hud, (Rect){rect.x + 113, rect.y + 10, 84, 7}, index, TEAM_COLOURS[hud->us]);
    TextStyle style = lettering(13, calling ? GOLD : canvas->theme->faint_text, ALIGN_LEFT);
    if (person && alive && !calling)
        widget_health(hud, (Rect){at.x, at.y - 4, 152, 7}, index, TEAM_COLOURS[hud->us]);
    else if (alive)
        trim_fitted(canvas, at, rect.width - 50, style,
                    calling ? call->text : INTENT_PHRASES[actor->plan.intent]);
    else
        canvas_text(canvas, at, style, "back in %d", (int)ceilf(ticks_to_seconds(actor->respawn_ticks)));
    if (!alive) widget_icon(hud, PICTURE_SKULL, face, 20, WHITE);
    if (match_carrying(hud->match, index))
        widget_badge(hud, hud->view->art.pictures[PICTURE_FLAG], v2(face.x + 12, face.y + 10), 10,
                     TEAM_COLOURS[other_team(hud->us)]);
}

/* The order that stands is lit, and its rim runs down. */
void team_draw_pings(const Hud *hud, Vec2 at) {
    Canvas *canvas = hud->canvas;
    const Ping *ping = &hud->match->pings[hud->us];
    for (PingKind kind = PING_ATTACK; kind < PING_COUNT; kind++, at.x += PING_SPACING) {
        bool stands = ping->kind == kind;
        canvas_disc(canvas, at, 16, stands ? PING_COLOURS[kind] : colour_faded(INK, 0.75f));
        widget_picture(hud, hud->view->insignia.pings[kind], at, 20, stands ? INK : PING_COLOURS[kind]);
        if (stands)
            canvas_arc(canvas, at, 18.5f, 3, 0,
                       TAU * saturate(ticks_to_seconds(ping->ticks) /
                                      max_f(hud->view->rules->match.ping_seconds, 1)),
                       WHITE);
        if (!hud->moment->spectator)
            prompt_draw(canvas, v2(at.x + 12, at.y + 8), 20, ALIGN_LEFT, hud->moment->prompts.pings[kind]);
    }
}

Rect team_rect(const Hud *hud) {
    if (hud_is_compact(hud)) return split_corner_rect(hud);
    const int teammates = hud->match->actor_count / TEAM_COUNT - 1;
    const float height = teammates > 0 ? 8 + teammates * (ROW.y + ROW_GAP) + PINGS_HEIGHT : 0;
    return (Rect){hud->left, hud->foot - height,
                  max_f(8 + ROW.x, 8 + (PING_COUNT - PING_ATTACK) * PING_SPACING), height};
}

/* Returns their number. */
static int list_teammates(const Hud *hud, int out[MAX_TEAM_SIZE]) {
    int count = 0;
    for (int i = hud->match->actor_count - TEAM_COUNT + hud->us; i >= 0; i -= TEAM_COUNT)
        if (i != hud->me && (!match_is_staged(hud->match) || actor_alive(&hud->match->actors[i])))
            out[count++] = i;
    return count;
}

Rect team_row_rect(const Hud *hud, int row) {
    int teammates[MAX_TEAM_SIZE];
    const int count = list_teammates(hud, teammates);
    if (count == 0 || row > count) return (Rect){0};
    const Vec2 size = row < count ? ROW : v2((PING_COUNT - PING_ATTACK) * PING_SPACING, PINGS_HEIGHT);
    return (Rect){hud->left + 8, hud->foot - 8 - row * (ROW.y + ROW_GAP) - size.y, size.x, size.y};
}

void team_draw(const Hud *hud) {
    int teammates[MAX_TEAM_SIZE];
    const int count = list_teammates(hud, teammates);
    for (int row = 0; row <= count; row++) {
        const Rect rect = team_row_rect(hud, row);
        Within panel;
        if (!layout_enter(hud, PANEL_TEAMMATES + row, &panel)) continue;
        if (row < count)
            draw_teammate(&panel.hud, teammates[row], rect);
        else
            team_draw_pings(&panel.hud, v2(rect.x + 20, rect_middle(rect).y));
    }
}

/* A fight must not be papered over, so without room a teammate's words are only in the list. */
static bool draw_bubble(const Hud *hud, Room *room, const Call *call, Vec2 foot, bool own) {
    const TextStyle style = {14, INK, ALIGN_CENTRE};
    const Vec2 size = v2(canvas_text_width(hud->canvas, style, call->text) + 18, BUBBLE_HEIGHT + BUBBLE_TAIL);
    Rect rect = rect_around(v2(foot.x, foot.y - size.y / 2), size);
    if (!(own || room_is_free(room, rect, CLAIM_BODY)) || !room_take(room, &rect, OWN_REACH)) return false;
    rect.height = BUBBLE_HEIGHT;
    const Vec4 paper = call->ping ? PING_COLOURS[call->ping] : v4(0.96f, 0.92f, 0.8f, 1);
    widget_pointer(hud, v2(rect_middle(rect).x, rect.y + rect.height + 1), PI, BUBBLE_TAIL, paper);
    trim_plate(hud->canvas, rect, 6, paper);
    canvas_text(hud->canvas, rect_middle(rect), style, "%s", call->text);
    return true;
}

void team_draw_calls(const Hud *hud, Room *room) {
    for (int turn = 0, bubbles = 0; turn < hud->match->actor_count; turn += TEAM_COUNT) {
        const int i = (hud->me + turn) % hud->match->actor_count;
        const Call *call = &hud->view->now.news.calls[i];
        const Plate *plate = &hud->view->now.plates[i];
        if (call->seconds_left <= 0 || !plate->shown) continue;
        const bool named = !hud_is_compact(hud) && actor_sitter(hud->moment, i) && i != hud->me;
        const Vec2 foot = v2(rect_middle(plate->rect).x, plate->rect.y - (named ? 19 : 1));
        Rect badge = rect_around(v2(foot.x, foot.y - 11), v2(22, 22));
        hud->canvas->opacity = 0.95f * saturate(call->seconds_left / 0.3f);
        if (bubbles < MOST_BUBBLES && draw_bubble(hud, room, call, foot, i == hud->me))
            bubbles++;
        else if (call->ping && room_take(room, &badge, badge.width))
            widget_badge(hud, hud->view->insignia.pings[call->ping], rect_middle(badge), 10,
                         PING_COLOURS[call->ping]);
    }
    hud->canvas->opacity = 1;
}
