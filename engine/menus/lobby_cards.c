#include "menus/lobby_cards.h"

#include "ui/trim.h"

#include <stdio.h>

enum { SLOW_PING_MS = 150 };
static const Vec4 READY = {{0.5f, 0.92f, 0.42f, 1}};
static const float CORNER = 8;

static Vec4 seat_colour(const Pages *pages, int side, int player) {
    return pages->online.look->colours[online_colour(pages->online.look, side, player)];
}

static void draw_tick(Canvas *canvas, Vec2 at, float radius, bool ticked) {
    if (!ticked) {
        canvas_arc(canvas, at, radius - 1, 1.5f, 0, TAU, colour_faded(canvas->theme->text, 0.35f));
        return;
    }
    const Vec4 ink = v4_from(v4_xyz(canvas->theme->panel), 1);
    const Vec2 foot = v2_step(at, v2(-0.12f, 0.38f), radius);
    canvas_disc(canvas, at, radius, READY);
    canvas_line(canvas, v2_step(at, v2(-0.5f, 0), radius), foot, radius / 4, ink);
    canvas_line(canvas, foot, v2_step(at, v2(0.52f, -0.36f), radius), radius / 4, ink);
}

static void draw_ground(Canvas *canvas, Rect rect, Vec4 colour, bool focused) {
    trim_plate(canvas, rect, CORNER, canvas->theme->panel);
    trim_plate(canvas, rect, CORNER, colour_faded(colour, focused ? 0.4f : 0.24f));
    trim_outline(canvas, rect, CORNER, focused ? 2.5f : 1,
                 focused ? canvas->theme->accent : colour_faded(colour, 0.6f));
}

void lobby_card_invitation(const Pages *pages, Canvas *canvas, Rect rect) {
    trim_plate(canvas, rect, CORNER, v4(0, 0, 0, 0.5f));
    trim_fitted(canvas, rect_middle(rect), rect.width - 20,
                (TextStyle){17, canvas->theme->text, ALIGN_CENTRE, .plain = true}, pages->online.invitation);
}

void lobby_card_side(const Pages *pages, Canvas *canvas, Rect rect, int side) {
    trim_heading(canvas, rect_middle(rect), rect.width,
                 (TextStyle){19, seat_colour(pages, side, 0), ALIGN_CENTRE, .shadow = true},
                 client_lobby(pages->online.client)->offer.sides[side].label);
}

static TextStyle naming(const Pages *pages, const Canvas *canvas, const Member *member, float size) {
    const Theme *theme = canvas->theme;
    const bool own = member->id == client_self(pages->online.client)->id;
    return (TextStyle){size, own ? theme->accent : colour_faded(theme->text, member->away ? 0.55f : 1),
                       .shadow = true};
}

void lobby_card_member(const Pages *pages, Canvas *canvas, Rect rect, const Member *member, bool focused) {
    const Theme *theme = canvas->theme;
    const Client *client = pages->online.client;
    const Lobby *lobby = client_lobby(client);
    const Label *pick = &lobby->offer.picks[member->pick];
    const float y = rect_middle(rect).y, size = clamp_f(floorf(rect.height * 0.42f), 15, 22);
    float right = rect.x + rect.width - 10;
    draw_ground(canvas, rect, seat_colour(pages, member->side, member->player), focused);
    pages->online.look->draw_pick(pages->presenter, canvas, pick->name,
                                  online_colour(pages->online.look, member->side, member->player),
                                  v2(rect.x + rect.height / 2 + 3, y), rect.height - 6);
    if (lobby->stage == LOBBY_WAITING) {
        draw_tick(canvas, v2(right - 10, y), 10, member->ready);
        right -= 28;
    }
    const float left = rect.x + rect.height + 8, below = y + size * 0.62f;
    trim_fitted(canvas, v2(left, y - size * 0.42f), right - left, naming(pages, canvas, member, size),
                member->name);

    const TextStyle small = {size - 4, theme->faint_text, .plain = true};
    char ping[16] = "away", facts[LABEL_SIZE + 32];
    if (!member->away) snprintf(ping, sizeof ping, "%d ms", member->ping_ms);
    const bool worrying = member->away || member->ping_ms >= SLOW_PING_MS;
    right -= 6 + canvas_text(canvas, v2(right, below),
                             (TextStyle){small.size, worrying ? theme->accent : small.colour, ALIGN_RIGHT,
                                         .plain = true},
                             "%s", ping);
    snprintf(facts, sizeof facts, "%s%s%s", member->player == NO_PLAYER ? "Watching" : pick->label,
             member->id == lobby->host ? " · host" : "",
             client_is_muted(client, member->id) ? " · muted" : "");
    trim_fitted(canvas, v2(left, below), right - left, small, facts);
}

void lobby_card_bot(const Pages *pages, Canvas *canvas, Rect rect, int player, bool focused) {
    const int sides = client_lobby(pages->online.client)->offer.side_count;
    const Vec4 colour = seat_colour(pages, player % sides, player),
               dim = colour_faded(canvas->theme->faint_text, focused ? 0.9f : 0.5f);
    const Vec2 face = v2(rect.x + rect.height / 2 + 3, rect_middle(rect).y);
    draw_ground(canvas, rect, colour_faded(colour, 0.35f), focused);
    canvas_arc(canvas, face, rect.height / 2 - 5, 1.5f, 0, TAU, colour_faded(colour, 0.4f));
    canvas_text(canvas, face, (TextStyle){rect.height * 0.45f, dim, ALIGN_CENTRE}, "?");
    canvas_text(canvas, v2(rect.x + rect.height + 8, face.y), (TextStyle){16, dim}, "Bot");
}

void lobby_card_spectator(const Pages *pages, Canvas *canvas, Rect rect, const Member *member, bool focused) {
    const float y = rect_middle(rect).y;
    draw_ground(canvas, rect, seat_colour(pages, member->side, member->player), focused);
    if (client_lobby(pages->online.client)->stage == LOBBY_WAITING)
        draw_tick(canvas, v2(rect.x + rect.width - 13, y), 7, member->ready);
    trim_fitted(canvas, v2(rect.x + 8, y), rect.width - 32, naming(pages, canvas, member, 14), member->name);
}

Awaited lobby_awaited(const Client *client) {
    const Lobby *lobby = client_lobby(client);
    const Member *awaited = NULL;
    int count = 0, players = 0;
    for (const Member *member = lobby->members; member < lobby->members + MAX_MEMBERS; member++) {
        if (!member->id || member->away) continue;
        players += member->player != NO_PLAYER;
        if (!member->ready) awaited = member, count++;
    }
    Awaited words = {"Starting"};
    if (count > 1)
        snprintf(words.text, sizeof words.text, "%d of %d ready for the match", lobby_people(lobby) - count,
                 lobby_people(lobby));
    else if (count == 1 && awaited->id == client_self(client)->id)
        snprintf(words.text, sizeof words.text, "%s",
                 lobby_people(lobby) > 1 ? "All are waiting for you" : "Starts the match, with bots");
    else if (count == 1)
        snprintf(words.text, sizeof words.text, "Waiting for %s", awaited->name);
    if (players == 0) snprintf(words.text, sizeof words.text, "Somebody must take a seat");
    return words;
}

void lobby_card_ready(const Pages *pages, Canvas *canvas, Rect rect, bool focused) {
    const Theme *theme = canvas->theme;
    const bool ready = client_self(pages->online.client)->ready;
    const Vec2 middle = rect_middle(rect);
    trim_card(canvas, rect, focused);
    if (ready) trim_plate(canvas, rect_inset(rect, 2), 13, colour_faded(READY, 0.16f));
    draw_tick(canvas, v2(rect.x + 34, middle.y), 16, ready);
    trim_heading(canvas, v2(middle.x + 10, middle.y - 10), rect.width - 100,
                 (TextStyle){26, ready ? READY : theme->text, ALIGN_CENTRE, .shadow = true}, "Ready");
    trim_fitted(canvas, v2(middle.x + 10, middle.y + 17), rect.width - 100,
                (TextStyle){14, theme->faint_text, ALIGN_CENTRE}, lobby_awaited(pages->online.client).text);
}
