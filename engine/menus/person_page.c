#include "menus/person_page.h"

#include "menus/lobby_cards.h"

#include <stdio.h>

static const float WIDTH = 440, CARD_HEIGHT = 64, BUTTON_HEIGHT = 48, GAP = 10;

bool may_move(const Client *client, const Member *member, int side, bool watching) {
    const Lobby *lobby = client_lobby(client);
    const bool allowed = lobby_may_move(lobby, client_self(client), member, side);
    const bool there = side == member->side && watching == (member->player == NO_PLAYER);
    return allowed && !there && (watching || lobby_free_seat(lobby, side) != NO_PLAYER);
}

/* NULL once they have left. */
static const Member *person(const Pages *pages) {
    return lobby_member(client_lobby(pages->online.client), pages->online.person);
}

static void mute(Pages *pages, int muted) {
    client_mute(pages->online.client, pages->online.person, muted);
    pages_back(pages);
}

static void seat(Pages *pages, int side) {
    client_move(pages->online.client, pages->online.person, side, false);
    pages_back(pages);
}

static void unseat(Pages *pages, int side) {
    client_move(pages->online.client, pages->online.person, side, true);
    pages_back(pages);
}

static void answer_removal(Pages *pages, int agreed) {
    pages_back(pages);
    if (!agreed) return;
    client_remove(pages->online.client, pages->online.person);
    pages_back(pages);
}

static void list_removal(Pages *pages) {
    pages_set_heading(pages, "Remove %s?", person(pages) ? person(pages)->name : "them");
    pages_add_no_and_yes(pages, "Keep", "Remove", "They are told, and cannot come back to this game.",
                         answer_removal);
}

static const Page REMOVAL_PAGE = {NULL, PAGE_OPEN, list_removal};

static Rect card_rect(const Menu *menu) {
    return (Rect){(menu->size.x - WIDTH) / 2, menu->area.y + 24, WIDTH, CARD_HEIGHT};
}

static void add_button(Pages *pages, Entry entry) {
    entry.place = card_rect(&pages->menu);
    entry.place.y += CARD_HEIGHT + 28 + pages->menu.count * (BUTTON_HEIGHT + GAP);
    entry.place.height = BUTTON_HEIGHT;
    pages_add(pages, entry);
}

static void list(Pages *pages) {
    const Client *client = pages->online.client;
    const Lobby *lobby = client_lobby(client);
    const Member *member = person(pages);
    if (!member) return;
    pages_set_heading(pages, "%s", member->name);
    const bool muted = client_is_muted(client, member->id);
    add_button(pages, (Entry){muted ? "Unmute" : "Mute",
                              .help = "You see nothing that the muted write. They are not told.",
                              .id = !muted, .choose = mute});
    if (lobby->host != client_self(client)->id) return;
    for (int side = 0; side < lobby->offer.side_count; side++) {
        char label[96];
        snprintf(label, sizeof label, "Move to %s", lobby->offer.sides[side].label);
        const bool may = may_move(client, member, side, false);
        if (side != member->side || member->player == NO_PLAYER)
            add_button(pages, (Entry){label, .help = may ? NULL : "No seat is free there.", .id = side,
                                      .choose = seat, .disabled = !may});
    }
    if (member->player != NO_PLAYER)
        add_button(pages, (Entry){"Make a spectator", .help = "They watch, and a bot takes their seat.",
                                  .id = member->side, .choose = unseat});
    add_button(pages, (Entry){"Remove from the game", .opens = &REMOVAL_PAGE});
}

static void draw(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    if (person(pages)) lobby_card_member(pages, canvas, card_rect(&pages->menu), person(pages), false);
}

static void step(Pages *pages) {
    if (!person(pages)) pages_back(pages);
}

void person_page_open(Pages *pages, int member) {
    static const Page PERSON_PAGE = {NULL, PAGE_OPEN, list, draw, .step = step};
    pages->online.person = member;
    pages_open(pages, &PERSON_PAGE);
}
