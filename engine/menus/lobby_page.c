#include "menus/lobby_page.h"

#include "menus/chat.h"
#include "menus/leave_page.h"
#include "menus/lobby_cards.h"
#include "menus/name_row.h"
#include "menus/person_page.h"
#include "menus/settings_page.h"
#include "menus/typing_page.h"
#include "ui/trim.h"

#include <stdio.h>

/* These come first, so that they keep the focus while people come and go. */
enum { READY_ITEM, COPY_ITEM, CHAT_ITEM };
enum { SPECTATORS_A_ROW = 4 };
static const float ROWS_WIDTH = 340, ROWS_GAP = 18, ROW = 37, READY_HEIGHT = 68, GAP = 8;
static const float INVITATION_HEIGHT = 36, COPY_WIDTH = 88, SIDE_HEAD = 34, SEATS_HEIGHT = 200,
                   TALLEST_SEAT = 52, SEAT_GAP = 4;
static const float WATCHING_WIDTH = 76, SPECTATOR_ROW = 28;

typedef struct {
    Rect invitation, sides, seats, spectators, chat;
} Layout;

static int count_spectators(const Lobby *lobby) {
    int count = 0;
    for (int i = 0; i < MAX_MEMBERS; i++)
        count += lobby->members[i].id && lobby->members[i].player == NO_PLAYER;
    return min_i(count, MAX_SPECTATORS);
}

static int spectator_rows(const Lobby *lobby) {
    return (count_spectators(lobby) + SPECTATORS_A_ROW - 1) / SPECTATORS_A_ROW;
}

static Rect take_top(Rect *room, float height, float gap) {
    const Rect top = {room->x, room->y, room->width, height};
    room->y += height + gap;
    room->height -= height + gap;
    return top;
}

static Layout lay_out(const Pages *pages) {
    const Lobby *lobby = client_lobby(pages->online.client);
    Rect room = pages->menu.area;
    room.width -= ROWS_WIDTH + ROWS_GAP;
    room.height -= 4;
    Layout layout = {take_top(&room, INVITATION_HEIGHT, 0)};
    layout.sides = take_top(&room, SIDE_HEAD, 0);
    layout.seats =
        take_top(&room, min_f(TALLEST_SEAT * lobby->offer.seats_a_side, SEATS_HEIGHT), GAP - SEAT_GAP);
    layout.spectators =
        take_top(&room, SPECTATOR_ROW * spectator_rows(lobby), spectator_rows(lobby) ? GAP - SEAT_GAP : 0);
    layout.chat = room;
    return layout;
}

/* ---- What the entries do ---- */

void lobby_page_toggle_ready(Pages *pages, int id) {
    (void)id;
    client_set_ready(pages->online.client, !client_self(pages->online.client)->ready);
}

void lobby_page_get_ready(Pages *pages, int id) {
    const Client *client = pages->online.client;
    const Member *self = client_self(client);
    const Page *page = pages->online.look->pick_page;
    if (page && client_lobby(client)->offer.pick_count > 1 && !self->ready && self->player != NO_PLAYER)
        pages_open(pages, page);
    else
        lobby_page_toggle_ready(pages, id);
}

static void resume(Pages *pages, int id) {
    (void)id;
    if (pages->depth > 1) pages->request.kind = REQUEST_RESUME;
}

static void copy(Pages *pages, int id) {
    (void)id;
    notice_show(pages->notice, "%s",
                window_copy(pages->online.invitation) ? "The invitation is copied. Send it to your friends."
                                                      : "The invitation could not be copied");
}

static void choose_chat(Pages *pages, int id) {
    (void)id;
    if (pages->seat->controls.on_gamepad) chat_open_page(pages, pages->online.to_all);
}

static void change_hearers(Pages *pages, int id) {
    (void)id;
    pages->online.to_all = !pages->online.to_all;
}

/* Through the sides' seats, and then their views, passing over those that are not to be had. */
static void step_place(Pages *pages, int id, int step) {
    (void)id;
    Client *client = pages->online.client;
    const Member *self = client_self(client);
    const int sides = client_lobby(client)->offer.side_count, places = 2 * sides;
    const int own = self->side + (self->player == NO_PLAYER ? sides : 0);
    for (int i = 1; i < places; i++) {
        const int place = (own + places + i * step) % places;
        if (!may_move(client, self, place % sides, place >= sides)) continue;
        client_move(client, self->id, place % sides, place >= sides);
        return;
    }
}

static void step_pick(Pages *pages, int id, int step) {
    (void)id;
    Client *client = pages->online.client;
    const Offer *offer = &client_lobby(client)->offer;
    const int pick = (client_self(client)->pick + offer->pick_count + step) % offer->pick_count;
    client_set_pick(client, pick);
    pages_save_setting(pages, pages->online.look->pick_setting, offer->picks[pick].name);
}

static void step_option(Pages *pages, int option, int step) {
    client_step_option(pages->online.client, option, step);
}

static void step_openness(Pages *pages, int id, int step) {
    (void)id;
    (void)step;
    client_set_open(pages->online.client, !client_lobby(pages->online.client)->open);
}

/* The id of a seat's entry is the member's or, for a bot's, -1 less its player. */
static void choose_seat(Pages *pages, int id) {
    Client *client = pages->online.client;
    const Member *self = client_self(client);
    const int side = (-1 - id) % client_lobby(client)->offer.side_count;
    if (id == self->id)
        name_row_choose(pages, 0);
    else if (id > 0)
        person_page_open(pages, id);
    else if (may_move(client, self, side, false))
        client_move(client, self->id, side, false);
}

/* ---- The entries ---- */

static void add_own_rows(Pages *pages, const Lobby *lobby, const Member *self) {
    char place[LABEL_SIZE + 8];
    snprintf(place, sizeof place, "%s%s", self->player == NO_PLAYER ? "Watch " : "",
             lobby->offer.sides[self->side].label);
    pages_add(pages, (Entry){"You"})->kind = ITEM_HEADING;
    name_row_add(pages);
    if (pages->online.look->one_side)
        pages_add(pages, (Entry){"Part", self->player == NO_PLAYER ? "Watch" : "Play",
                                 "Take a seat, or only watch.", .step = step_place});
    else
        pages_add(pages, (Entry){"Team", place, "Play on a team, or watch the match as one team sees it.",
                                 .step = step_place});
    if (pages->online.look->pick_page) return;
    const SettingInfo *pick = pages->settings->info[pages->online.look->pick_setting];
    pages_add(pages, (Entry){pick->label, lobby->offer.picks[self->pick].label,
                             lobby->stage == LOBBY_WAITING ? pick->help : "Whom you play in the next match.",
                             .step = step_pick});
}

static void add_hosts_row(Pages *pages, Entry entry, bool may) {
    if (!may) entry.step = NULL;
    MenuItem *item = pages_add(pages, entry);
    if (!may) item->kind = ITEM_LABEL;
}

static void add_hosts_rows(Pages *pages, const Lobby *lobby, bool is_host) {
    pages_add(pages, (Entry){is_host ? "The match" : "The host's choices"})->kind = ITEM_HEADING;
    for (int i = 0; i < lobby->offer.option_count; i++)
        add_hosts_row(pages,
                      (Entry){lobby->offer.options[i].label, lobby->offer.options[i].value,
                              "As the host, you choose this for everybody.", i, .step = step_option},
                      is_host && lobby->stage == LOBBY_WAITING);
    add_hosts_row(
        pages,
        (Entry){
            "Access", lobby->open ? "Open" : "Private",
            lobby->open
                ? "Anybody on the local network can find this game in their list, and join it."
                : "Only those with the invitation can join. An open game is listed on the local network too.",
            .step = step_openness},
        is_host);
}

static void add_member(Pages *pages, const Member *member, Rect place) {
    const Client *client = pages->online.client;
    const int self = client_self(client)->id;
    const char *help = member->id == self                   ? "This is you. Choose it to change your name."
                       : client_lobby(client)->host == self ? "Mute, move or remove them."
                                                            : "Mute them, or hear them again.";
    pages_add(pages,
              (Entry){member->name, NULL, help, member->id, choose_seat, .place = place, .own_look = true});
}

static void add_seats(Pages *pages, const Lobby *lobby, Rect area) {
    const Client *client = pages->online.client;
    const Offer *offer = &lobby->offer;
    const float pitch = area.height / offer->seats_a_side;
    for (int player = 0; player < lobby_seats(lobby); player++) {
        const int side = player % offer->side_count, row = player / offer->side_count;
        const Rect place = pages_cell((Rect){area.x, area.y + pitch * row, area.width, pitch - SEAT_GAP},
                                      offer->side_count, 1, GAP, side);
        char label[96];
        snprintf(label, sizeof label, "%s's bot", offer->sides[side].label);
        if (lobby_player(lobby, player))
            add_member(pages, lobby_player(lobby, player), place);
        else
            pages_add(pages, (Entry){label, NULL,
                                     may_move(client, client_self(client), side, false)
                                         ? pages->online.look->one_side ? "Choose it to play."
                                                                        : "Choose it to play on this team."
                                         : "A bot plays this seat until somebody takes it.",
                                     -1 - player, choose_seat, .place = place, .own_look = true});
    }
}

static void add_spectators(Pages *pages, const Lobby *lobby, Rect area) {
    area = (Rect){area.x + WATCHING_WIDTH, area.y, area.width - WATCHING_WIDTH, area.height - SEAT_GAP};
    const int columns = clamp_i(count_spectators(lobby), 3, SPECTATORS_A_ROW);
    int index = 0;
    for (const Member *member = lobby->members;
         member < lobby->members + MAX_MEMBERS && index < MAX_SPECTATORS; member++)
        if (member->id && member->player == NO_PLAYER)
            add_member(pages, member, pages_cell(area, columns, spectator_rows(lobby), SEAT_GAP, index++));
}

/* A host who has only just come has nothing to do but invite them. */
static bool awaits_friends(const Pages *pages) {
    const Client *client = pages->online.client;
    return pages->online.hosting && pages->depth == 1 && lobby_people(client_lobby(client)) == 1 &&
           !client_chat(client, 0);
}

static void list(Pages *pages) {
    Menu *menu = &pages->menu;
    const Lobby *lobby = client_lobby(pages->online.client);
    const Member *self = client_self(pages->online.client);
    const Layout layout = lay_out(pages);
    const Rect area = menu->area, chat = layout.chat;
    menu->in_lanes = true;
    menu->row_height = ROW;
    menu->column =
        (Rect){area.x + area.width - ROWS_WIDTH, area.y - 4, ROWS_WIDTH, area.height - READY_HEIGHT};

    const Rect button = {menu->column.x, chat.y + chat.height - READY_HEIGHT, ROWS_WIDTH, READY_HEIGHT};
    if (lobby->stage == LOBBY_WAITING)
        pages_add(pages,
                  (Entry){"Ready", self->ready ? "Yes" : "No",
                          "The match starts once everybody is ready. Friends can still join after that.",
                          .choose = lobby_page_get_ready, .place = button, .own_look = true});
    else
        pages_add(pages, (Entry){pages->depth > 1 ? "Back to the match" : "The match is starting",
                                 .choose = resume, .place = button});
    pages_add(pages,
              (Entry){"Copy",
                      .help = "A friend on your network opens it in a browser, or pastes it in Join a game. "
                              "For a friend elsewhere, see Playing together in the manual.",
                      .choose = copy,
                      .place = {chat.x + chat.width - COPY_WIDTH, area.y, COPY_WIDTH, INVITATION_HEIGHT},
                      .first = awaits_friends(pages)});
    pages_add(pages, (Entry){"Chat", pages->online.chat.text,
                             "A line may have up to 120 characters. To mute somebody, choose their seat.",
                             .choose = choose_chat,
                             .place = {chat.x, chat.y + chat.height - CHAT_LINE_HEIGHT, chat.width,
                                       CHAT_LINE_HEIGHT},
                             .own_look = true});
    add_own_rows(pages, lobby, self);
    add_hosts_rows(pages, lobby, lobby->host == self->id);
    add_seats(pages, lobby, layout.seats);
    add_spectators(pages, lobby, layout.spectators);

    if (pages->depth == 1) pages_add_shortcut(pages, "Leave", KEY_ESCAPE, KEY_PAD_B, leave_page_open);
    if (!pages->online.look->one_side)
        pages_add_shortcut(pages, pages->online.to_all ? "Chat to team" : "Chat to all", KEY_TAB, KEY_PAD_Y,
                           change_hearers);
    if (pages->seat->controls.on_gamepad && lobby->stage == LOBBY_WAITING)
        pages_add_shortcut(pages, "Ready", KEY_NONE, KEY_PAD_START, lobby_page_get_ready);
}

/* Whatever is typed is chat, wherever the focus is. */
static bool input(Pages *pages, const InputEvent *event) {
    OnlineMenus *online = &pages->online;
    if (is_ctrl_and(event, &pages->seat->controls, 'C')) {
        copy(pages, 0);
    } else if (online->chat.text[0] && is_enter(event)) {
        chat_send(pages);
    } else if (online->chat.text[0] && menu_cancels(event)) {
        chat_clear(online);
    } else if (!pages_type(pages, &online->chat, event, pages->menu.selected == CHAT_ITEM)) {
        return false;
    } else if (online->chat.text[0]) {
        menu_focus(&pages->menu, CHAT_ITEM);
    }
    return true;
}

static void draw_seat(const Pages *pages, Canvas *canvas, const MenuItem *item, bool focused) {
    const Member *member = lobby_member(client_lobby(pages->online.client), item->id);
    if (member)
        (member->player == NO_PLAYER ? lobby_card_spectator : lobby_card_member)(pages, canvas, item->rect,
                                                                                 member, focused);
    else
        lobby_card_bot(pages, canvas, item->rect, -1 - item->id, focused);
}

static void draw(Pages *pages, Canvas *canvas, float seconds) {
    const Menu *menu = &pages->menu;
    const Offer *offer = &client_lobby(pages->online.client)->offer;
    Layout layout = lay_out(pages);
    layout.invitation.width -= COPY_WIDTH + GAP;
    lobby_card_invitation(pages, canvas, layout.invitation);
    for (int side = 0; side < offer->side_count; side++)
        lobby_card_side(pages, canvas, pages_cell(layout.sides, offer->side_count, 1, GAP, side), side);
    for (int i = 0; i < menu->count; i++)
        if (pages->entries[i].choose == choose_seat)
            draw_seat(pages, canvas, &menu->items[i], i == menu->selected);
    if (layout.spectators.height > 0)
        trim_fitted(canvas, v2(layout.spectators.x, layout.spectators.y + 12), WATCHING_WIDTH - 6,
                    (TextStyle){14, canvas->theme->faint_text}, "Watching");
    name_row_draw(pages, canvas, seconds);
    chat_draw_box(&pages->online, canvas, layout.chat,
                  pages->seat->controls.on_gamepad ? "Choose this to write" : "Type to chat",
                  menu->selected == CHAT_ITEM);
    if (awaits_friends(pages))
        canvas_paragraph(canvas, v2(rect_middle(layout.chat).x, rect_middle(layout.chat).y - 28),
                         layout.chat.width - 120, (TextStyle){17, canvas->theme->faint_text, ALIGN_CENTRE},
                         "Copy the invitation and send it to your friends. Each takes a bot's seat.");
    if (menu->items[READY_ITEM].own_look)
        lobby_card_ready(pages, canvas, menu->items[READY_ITEM].rect, menu->selected == READY_ITEM);
}

const Page LOBBY_PAGE = {"Lobby", PAGE_SHEET, list, draw, input, .takes_text = true};
