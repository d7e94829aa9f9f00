/* What people may ask for, in the lobby and during a match. */
#include "net/desktop/server_state.h"

#include "base/text.h"

#include <string.h>

/* Lines of chat, and changes of seat during a match, since each of those sends the level again. */
static const Rate REMARKS = {0.5, 5};

void wishes_describe_offer(Server *server) {
    Lobby *lobby = &server->lobby;
    memset(&lobby->offer, 0, sizeof lobby->offer);
    server->desc.organiser.describe(server->desc.organiser.self, &lobby->offer);
    EACH_GUEST(server, guest) {
        Member *member = guest->member;
        if (member->player >= lobby_seats(lobby)) member->player = lobby_free_seat(lobby, member->side);
        if (member->pick >= lobby->offer.pick_count) member->pick = 0;
    }
}

static int count_people(const Lobby *lobby, int side, bool watching) {
    int count = 0;
    for (const Member *member = lobby->members; member < lobby->members + MAX_MEMBERS; member++)
        count += member->id && (member->player == NO_PLAYER ? watching : !watching && member->side == side);
    return count;
}

static void step_option(Server *server, int option, bool forwards) {
    const Lobby *lobby = &server->lobby;
    if (lobby->stage != LOBBY_WAITING || option >= lobby->offer.option_count) return;
    int least_seats = 1;
    for (int side = 0; side < lobby->offer.side_count; side++)
        least_seats = max_i(least_seats, count_people(lobby, side, false));
    server->desc.organiser.step_option(server->desc.organiser.self, option, forwards ? 1 : -1, least_seats);
    wishes_describe_offer(server);
}

static void reply(Server *server, Guest *guest, const char *text) {
    Chat news = {0};
    text_copy(news.text, sizeof news.text, text);
    guest_send(server, guest, protocol_message(&server->protocol, MESSAGE_CHAT, &news));
}

static bool may_remark(Server *server, Guest *guest) {
    if (allowance_take(&guest->remarks, REMARKS, server->now)) return true;
    reply(server, guest, "Too many at once. Wait a moment, and try again.");
    return false;
}

static void move(Server *server, Guest *asker, Guest *guest, int side, bool watching) {
    Lobby *lobby = &server->lobby;
    Member *member = guest->member;
    const bool in_match = lobby->stage != LOBBY_WAITING, was_watching = member->player == NO_PLAYER;
    const bool may = lobby_may_move(lobby, asker->member, member, side);
    if (!may || side >= lobby->offer.side_count || (side == member->side && watching == was_watching)) return;
    const int player = watching ? NO_PLAYER : lobby_free_seat(lobby, side);
    if (watching ? !was_watching && count_people(lobby, side, true) == MAX_SPECTATORS : player == NO_PLAYER) {
        reply(server, asker, watching ? "There is no room for another spectator." : "That side is full.");
    } else if (!in_match || may_remark(server, asker)) {
        member->side = side;
        member->player = player;
        bout_invite(server, guest);
    }
}

static void say(Server *server, Guest *guest, Wish *wish) {
    const Member *member = guest->member;
    lobby_tidy_text(wish->text, LONGEST_CHAT);
    if (!wish->text[0] || !may_remark(server, guest)) return;
    Chat chat = {member->id, .side = member->side, .to_side = wish->on};
    text_copy(chat.name, sizeof chat.name, member->name);
    text_copy(chat.text, sizeof chat.text, wish->text);
    const Bytes message = protocol_message(&server->protocol, MESSAGE_CHAT, &chat);
    EACH_GUEST(server, other)
    if (!chat.to_side || other->member->side == chat.side) guest_send(server, other, message);
}

static void remove_guest(Server *server, Guest *guest) {
    door_bar(&server->door, guest);
    connection_dismiss(server, &guest->connection, FAREWELL_REMOVED, "");
    guest_forget(server, guest, "was removed");
}

void wishes_grant(Server *server, Guest *guest, Wish *wish) {
    Lobby *lobby = &server->lobby;
    const bool is_host = guest->member->id == lobby->host;
    const Member *named = lobby_member(lobby, wish->subject);
    Guest *subject = named ? &server->guests[named - lobby->members] : NULL;
    switch (wish->kind) {
    case WISH_NAME: guest_name(server, guest, wish->text); break;
    case WISH_PICK:
        if (wish->subject < lobby->offer.pick_count) guest->member->pick = wish->subject;
        break;
    case WISH_READY: guest->member->ready = wish->on; break;
    case WISH_MOVE:
        if (subject) move(server, guest, subject, wish->side, wish->on);
        break;
    case WISH_OPTION:
        if (is_host) step_option(server, wish->subject, wish->on);
        break;
    case WISH_OPEN:
        if (is_host) lobby->open = wish->on;
        break;
    case WISH_REMOVE:
        if (is_host && subject && subject != guest) remove_guest(server, subject);
        break;
    case WISH_SAY: say(server, guest, wish); break;
    case WISH_LEAVE: guest_forget(server, guest, "left"); break;
    }
}
