/* The client's lifetime, the messages that it takes, and the lobby and chat that they leave. */
#include "net/client_state.h"

#include "base/text.h"

#include <string.h>

/* A longer frame than this is the client's own stall, which says nothing of the link. */
static const double LONGEST_QUIET_STEP_SECONDS = 0.5;
static const double POOR_PING_SECONDS = 0.25, POOR_LOSS = 0.08, POOR_SILENCE_SECONDS = 0.7;
/* An update takes no more events than this, so that a flood cannot hold a frame up. */
enum { MOST_EVENTS = 512 };

_Static_assert((int)TOKEN_WORDS == SECRET_WORDS, "a hello has the whole token");

static void note_name(Client *client, const char *name) {
    char whole[CHAT_SIZE];
    text_copy(whole, sizeof whole, name);
    lobby_tidy_text(whole, LONGEST_NAME);
    text_copy(client->hello.name, sizeof client->hello.name, whole);
}

Client *client_create(const ClientDesc *desc) {
    Arena arena = {0};
    Client *client = ARENA_NEW(&arena, Client, 1);
    client->arena = arena;
    client->desc = *desc;
    protocol_init(&client->protocol, &client->arena, desc->sim);
    client->lobby_row = codec_new_rows(&client->protocol.messages[MESSAGE_LOBBY], &client->arena, 1);
    Hello *hello = &client->hello;
    text_copy(hello->code, sizeof hello->code, desc->code);
    note_name(client, desc->name);
    text_copy(hello->pick, sizeof hello->pick, desc->pick ? desc->pick : "");
    memcpy(hello->token, desc->token, sizeof hello->token);
    return client;
}

void client_destroy(Client *client) {
    if (!client) return;
    client_send_wish(client, &(Wish){WISH_LEAVE});
    client_end(client, "You have left.");
    download_clear(&client->replay);
    Arena arena = client->arena;
    arena_release(&arena);
}

/* ---- Messages ---- */

static bool take_welcome(Client *client, BitReader *in, Error *error) {
    Welcome welcome;
    if (!codec_get(in, &client->protocol.messages[MESSAGE_WELCOME], &welcome, error)) return false;
    client->member = welcome.member;
    if (!welcome.round) remote_let_go(client);
    memset(client->lobby_row, 0, codec_row_size(&client->protocol.messages[MESSAGE_LOBBY]));
    return true;
}

static bool is_sound(const Lobby *lobby, int self) {
    for (const Member *it = lobby->members; it < lobby->members + MAX_MEMBERS; it++) {
        if (!it->id) continue;
        const bool seated = it->player != NO_PLAYER;
        if (lobby_member(lobby, it->id) != it || it->side >= lobby->offer.side_count ||
            it->pick >= lobby->offer.pick_count || it->player >= lobby_seats(lobby) ||
            (seated &&
             (lobby_player(lobby, it->player) != it || it->player % lobby->offer.side_count != it->side)))
            return false;
    }
    return lobby_member(lobby, self) != NULL;
}

static bool take_lobby(Client *client, BitReader *in, Error *error) {
    const Codec *codec = &client->protocol.messages[MESSAGE_LOBBY];
    Lobby lobby;
    delta_get(in, codec, client->lobby_row, client->lobby_row, 0);
    if (!codec_unpack(codec, client->lobby_row, &lobby, error)) return false;
    if (in->bad || !is_sound(&lobby, client->member)) return FAIL(error, "its lobby contradicts itself");
    for (int i = 0; i < MAX_MEMBERS; i++) lobby_tidy_text(lobby.members[i].name, LONGEST_NAME);
    text_make_printable(lobby.offer.sequel);
    client->lobby = lobby;
    client->self = (int)(lobby_member(&lobby, client->member) - lobby.members);
    client->reconnects += client->state == CLIENT_REJOINING;
    client->state = CLIENT_JOINED;
    client->has_lobby = true;
    if (lobby.stage == LOBBY_WAITING && !(client->remote && client->remote->finished)) remote_let_go(client);
    remote_note_seats(client);
    return true;
}

static bool take_chat(Client *client, BitReader *in, Error *error) {
    Chat chat;
    if (!codec_get(in, &client->protocol.messages[MESSAGE_CHAT], &chat, error)) return false;
    if (client_is_muted(client, chat.sender)) return true;
    memmove(client->chat + 1, client->chat, sizeof client->chat - sizeof *client->chat);
    client->chat_count = min_i(client->chat_count + 1, CHAT_LINES);
    ChatLine *line = client->chat;
    *line = (ChatLine){chat.sender, .side = chat.side, .to_side = chat.to_side, .time = client->now};
    text_copy(line->name, sizeof line->name, chat.name);
    text_copy(line->text, sizeof line->text, chat.text);
    lobby_tidy_text(line->name, LONGEST_NAME);
    lobby_tidy_text(line->text, LONGEST_CHAT);
    return true;
}

static bool take_replay(Client *client, BitReader *in, Error *error) {
    if (!client->awaits_replay) return true; /* of a match whose end it missed */
    if (!download_add(&client->replay, in, LARGEST_REPLAY, error)) return false;
    client->awaits_replay = !client->replay.done;
    client->has_replay = client->replay.done && client->replay.whole.size > 0;
    return true;
}

static bool take_message(Client *client, BitReader *in, Error *error) {
    client->quiet_seconds = 0;
    switch (bits_get(in, 8)) {
    case MESSAGE_FAREWELL: client_take_farewell(client, in); return true;
    case MESSAGE_WELCOME: return take_welcome(client, in, error);
    case MESSAGE_LOBBY: return take_lobby(client, in, error);
    case MESSAGE_CHAT: return take_chat(client, in, error);
    case MESSAGE_START: remote_take_start(client, in); return true;
    case MESSAGE_WORLD: return download_add(&client->world, in, LARGEST_WORLD, error);
    case MESSAGE_LAST_SNAPSHOT: return remote_take_snapshot(client, in, true, error);
    case MESSAGE_REPLAY: return take_replay(client, in, error);
    case MESSAGE_BEAT: return true;
    default: return FAIL(error, "a message is of an unknown kind");
    }
}

static void take_event(Client *client, const NetEvent *event) {
    BitReader in = {event->bytes};
    Error error;
    if (event->kind == NET_OPENED || event->kind == NET_CLOSED)
        client_take_link_event(client, event);
    else if (!(event->kind == NET_MESSAGE ? take_message(client, &in, &error)
                                          : remote_take_snapshot(client, &in, false, &error)))
        client_end_at_fault(client, &error);
}

void client_update(Client *client, double now) {
    const Carrier *carrier = &client->desc.carrier;
    const double seconds = client->connecting || client->has_lobby ? now - client->now : 0;
    client->now = now;
    if (client->replay.done && !client->has_replay) download_clear(&client->replay);
    client_tend_link(client, fmin(seconds, LONGEST_QUIET_STEP_SECONDS));
    NetEvent event;
    for (int i = 0; i < MOST_EVENTS && client->state != CLIENT_ENDED && carrier->poll(carrier->self, &event);
         i++)
        take_event(client, &event);
    if (client->state != CLIENT_ENDED) remote_tend(client, seconds);
}

ClientState client_state(const Client *client) { return client->state; }

const char *client_ending(const Client *client) { return client->ending.message; }

LinkFigures client_figures(const Client *client) {
    const TimeSync *sync = &client->sync;
    const Carrier *carrier = &client->desc.carrier;
    LinkFigures figures = client->of_last_round;
    if (client->state != CLIENT_ENDED || !figures.carrier) figures.carrier = carrier->name(carrier->self);
    figures.ping_ms = (int)lround(1000 * sync->ping_seconds);
    figures.reconnects = client->reconnects;
    figures.loss = client->remote && !client->remote->finished ? sync->loss : 0;
    figures.poor = client->state == CLIENT_REJOINING || sync->ping_seconds > POOR_PING_SECONDS ||
                   figures.loss > POOR_LOSS ||
                   (client->answered_at > 0 && client->now > client->answered_at + POOR_SILENCE_SECONDS);
    if (!client->remote) return figures;
    const Prediction *prediction = client->remote->prediction;
    figures.late_commands =
        (float)sync->late_commands / (float)max_i(max_i(prediction->played, sync->late_commands), 1);
    figures.correction_m = prediction->correction_m;
    figures.correction_median_m = prediction_correction_m(prediction, 0.5f);
    figures.correction_p99_m = prediction_correction_m(prediction, 0.99f);
    return figures;
}

bool client_awaits_replay(const Client *client) { return client->awaits_replay || client->has_replay; }

bool client_take_replay(Client *client, Bytes *out) {
    if (!client->has_replay) return false;
    *out = client->replay.whole;
    client->has_replay = false;
    return true;
}

int client_replays_player(const Client *client) { return client->replays_player; }

/* ---- The lobby and chat ---- */

const Lobby *client_lobby(const Client *client) { return client->has_lobby ? &client->lobby : NULL; }

const Member *client_self(const Client *client) {
    return client->has_lobby ? &client->lobby.members[client->self] : NULL;
}

static void send_text(Client *client, Wish wish, const char *text) {
    text_copy(wish.text, sizeof wish.text, text);
    lobby_tidy_text(wish.text, LONGEST_CHAT);
    client_send_wish(client, &wish);
}

void client_set_name(Client *client, const char *name) {
    note_name(client, name);
    send_text(client, (Wish){WISH_NAME}, client->hello.name);
}

void client_set_pick(Client *client, int pick) { client_send_wish(client, &(Wish){WISH_PICK, pick}); }

void client_set_ready(Client *client, bool ready) {
    client_send_wish(client, &(Wish){WISH_READY, .on = ready});
}

void client_move(Client *client, int member, int side, bool watching) {
    client_send_wish(client, &(Wish){WISH_MOVE, member, side, watching});
}

void client_step_option(Client *client, int option, int step) {
    client_send_wish(client, &(Wish){WISH_OPTION, option, .on = step > 0});
}

void client_set_open(Client *client, bool open) { client_send_wish(client, &(Wish){WISH_OPEN, .on = open}); }

void client_remove(Client *client, int member) { client_send_wish(client, &(Wish){WISH_REMOVE, member}); }

void client_say(Client *client, const char *text, bool to_side) {
    send_text(client, (Wish){WISH_SAY, .on = to_side}, text);
}

const ChatLine *client_chat(const Client *client, int age) {
    for (const ChatLine *line = client->chat; line < client->chat + client->chat_count; line++)
        if (!client_is_muted(client, line->sender) && age-- == 0) return line;
    return NULL;
}

void client_mute(Client *client, int member, bool muted) {
    for (int *place = client->muted; place < client->muted + MAX_MEMBERS; place++)
        if (*place == member) *place = 0;
    const Member *present = lobby_member(&client->lobby, member);
    if (present && muted) client->muted[present - client->lobby.members] = member;
}

bool client_is_muted(const Client *client, int member) {
    for (int i = 0; i < MAX_MEMBERS && member > 0; i++)
        if (client->muted[i] == member) return true;
    return false;
}
