#include "menus/chat.h"

#include "menus/typing_page.h"
#include "ui/trim.h"

#include <stdio.h>

enum { MOST_ROWS = 12 };
static const float TEXT_SIZE = 15, ROW = 20, MARGIN = 8;
static const float SHOWN_SECONDS = 10, FADE_SECONDS = 1;

int chat_list_actions(const OnlineLook *look, ActionInfo *out) {
    if (look->one_side) {
        *out = (ActionInfo){"chat", "Online: chat", {"T"}, .spares = "I"};
        return 1;
    }
    out[CHAT_TO_SIDE] = (ActionInfo){"chat_team", "Online: chat to your team", {"T"}, .spares = "I"};
    out[CHAT_TO_ALL] = (ActionInfo){"chat_all", "Online: chat to all", {"Y"}, .spares = "O"};
    return CHAT_ACTION_COUNT;
}

void chat_clear(OnlineMenus *online) { online->chat = text_field_make(LONGEST_CHAT, CHAT_SIZE, ""); }

void chat_send(Pages *pages) {
    OnlineMenus *online = &pages->online;
    if (online->chat.text[0]) client_say(online->client, online->chat.text, !online->to_all);
    chat_clear(online);
}

void chat_open_page(Pages *pages, bool to_all) {
    pages->online.to_all = to_all;
    typing_page_open(pages, (Typing){to_all ? "Say to all" : "Say to your team", "Up to 120 characters.",
                                     &pages->online.chat, chat_send});
}

bool chat_input(Pages *pages, const InputEvent *event) {
    OnlineMenus *online = &pages->online;
    Controls *controls = &pages->seat->controls;
    if (!online->chatting) {
        const bool to_all = !online->look->one_side &&
                            controls_triggers(controls, event, online->first_chat_action + CHAT_TO_ALL);
        if (!to_all && !controls_triggers(controls, event, online->first_chat_action + CHAT_TO_SIDE))
            return false;
        chat_clear(online);
        online->chatting = true;
        online->to_all = to_all || online->look->one_side;
    } else if (is_enter(event) || menu_cancels(event)) {
        if (is_enter(event)) chat_send(pages);
        chat_clear(online);
        online->chatting = false;
    } else if (event->kind == INPUT_PRESS && event->key == KEY_TAB) {
        online->to_all = !online->to_all || online->look->one_side;
    } else {
        pages_type(pages, &online->chat, event, true);
    }
    /* A key that has typed is not a key of play, even if it is still down when the line closes. */
    if (event->kind == INPUT_PRESS && event->key < KEY_LEFT_CTRL) controls->held[event->key] = false;
    controls_end_step(controls);
    return true;
}

static Vec4 speakers_colour(const OnlineMenus *online, const Canvas *canvas, int side, const Member *member) {
    const int colour = online_colour(online->look, side, member ? member->player : NO_PLAYER);
    return glms_vec4_lerp(online->look->colours[colour], canvas->theme->text, 0.25f);
}

/* Draws a line's rows upwards from the foot of the room, as many as fit, and takes them off it. */
static void draw_line(const OnlineMenus *online, Canvas *canvas, const ChatLine *line, Rect *room,
                      bool plated) {
    const TextStyle style = {TEXT_SIZE, line->sender ? canvas->theme->text : canvas->theme->accent,
                             .shadow = true, .plain = true};
    TextStyle naming = style;
    naming.colour =
        speakers_colour(online, canvas, line->side, lobby_member(client_lobby(online->client), line->sender));
    char name[NAME_SIZE + 16] = "";
    if (line->sender) snprintf(name, sizeof name, "%s%s:", line->to_side ? "[Team] " : "", line->name);
    const float width = room->width - 2 * MARGIN, name_room = 0.6f * width,
                indent = name[0] ? min_f(canvas_text_width(canvas, naming, name), name_room) + 6 : 0;
    struct {
        const char *text;
        int length;
    } rows[MOST_ROWS];
    int count = 0;
    for (const char *text = line->text; *text && count < MOST_ROWS; count++) {
        rows[count].text = text;
        rows[count].length =
            max_i((int)canvas_line_length(canvas, style, width - (count ? 0 : indent), text), 1);
        text += rows[count].length;
        text += *text == ' ';
    }
    for (; count > 0 && room->height >= ROW; room->height -= ROW) {
        count--;
        const Vec2 at = v2(room->x + MARGIN, room->y + room->height - ROW / 2);
        if (plated)
            canvas_rect(canvas, (Rect){room->x, at.y - ROW / 2, room->width, ROW},
                        colour_faded(canvas->theme->panel, 0.72f));
        if (count == 0) trim_fitted(canvas, at, name_room, naming, name);
        canvas_text(canvas, v2(at.x + (count ? 0 : indent), at.y), style, "%.*s", rows[count].length,
                    rows[count].text);
    }
}

static void draw_lines(const OnlineMenus *online, Canvas *canvas, Rect room, bool plated, bool fading) {
    const float opacity = canvas->opacity;
    const ChatLine *line;
    for (int age = 0; room.height >= ROW && (line = client_chat(online->client, age)); age++) {
        const float seconds_left = SHOWN_SECONDS - (float)(online->now - line->time);
        if (fading && seconds_left <= 0) break;
        if (fading) canvas->opacity = opacity * saturate(seconds_left / FADE_SECONDS);
        draw_line(online, canvas, line, &room, plated);
    }
    canvas->opacity = opacity;
}

static void draw_field(const OnlineMenus *online, Canvas *canvas, Rect rect, const char *hint, bool focused) {
    const Vec4 colour = online->to_all
                            ? canvas->theme->accent
                            : speakers_colour(online, canvas, client_self(online->client)->side, NULL);
    text_field_draw(
        &online->chat, canvas,
        (Rect){rect.x, rect.y + rect.height - CHAT_LINE_HEIGHT, rect.width, CHAT_LINE_HEIGHT},
        (FieldLook){online->to_all ? "All" : "Team", colour, hint, focused, (float)fmod(online->now, 1)});
}

static Rect above_field(Rect rect) {
    return (Rect){rect.x, rect.y, rect.width, rect.height - CHAT_LINE_HEIGHT - 4};
}

void chat_draw_box(const OnlineMenus *online, Canvas *canvas, Rect rect, const char *hint, bool focused) {
    trim_plate(canvas, rect, 8, v4(0, 0, 0, 0.32f));
    draw_lines(online, canvas, above_field(rect), false, false);
    draw_field(online, canvas, rect, hint, focused);
}

void chat_draw_over(const OnlineMenus *online, Canvas *canvas, Rect rect) {
    draw_lines(online, canvas, above_field(rect), true, !online->chatting);
    if (online->chatting)
        draw_field(online, canvas, rect,
                   online->look->one_side ? "Enter sends" : "Enter sends, Tab changes to whom", true);
}
