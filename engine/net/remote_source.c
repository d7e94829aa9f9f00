/* The Source of a round that a server runs: its clock, and the packets that go with its ticks. */
#include "net/client_state.h"

#include <string.h>

/* A round that is further behind its clock than this skips the ticks between. One that is as far ahead,
 * because the server has stalled, goes back. */
enum { MOST_TICKS_DUE = TICKS_PER_SECOND / 2 };
static const double IDLE_PACKET_SECONDS = 0.1;
/* A slow frame holds its commands up. The lead allows for that quickly, and slowly forgets it. */
static const double SLOWER_WEIGHT = 0.15, FASTER_WEIGHT = 0.03, LONGEST_FRAME_TICKS = 12;

static void send_packet(Client *client) {
    RemoteSource *remote = client->remote;
    const CommandsHead head = {remote && remote->loaded && !remote->finished ? remote->prediction->start.round
                                                                             : 0,
                               time_sync_stamp(client->now), (int)lround(1000 * client->sync.ping_seconds),
                               .absent = client->absent};
    BitWriter out = protocol_begin(&client->protocol);
    if (head.round) {
        prediction_write(remote->prediction, head, remote->received, &out);
        remote->sent = remote->prediction->tick;
    } else {
        commands_head_put(&out, &head);
    }
    client->sent_at = client->now;
    if (client->state == CLIENT_JOINED)
        client->desc.carrier.send_packet(client->desc.carrier.self, client->peer, bits_written(&out));
}

void client_set_absent(Client *client, bool absent) {
    if (absent == client->absent) return;
    client->absent = absent;
    client->absent_since = client->now;
    send_packet(client);
}

/* ---- As a Source ---- */

static bool has_ended(const void *self) {
    const RemoteSource *remote = self;
    const Prediction *prediction = remote->prediction;
    return remote->finished ? !prediction->is_news
                            : !remote->client || prediction->session->result != RESULT_RUNNING;
}

static void jump(RemoteSource *remote, int tick) {
    remote->sent = tick;
    prediction_jump(remote->prediction, tick);
    session_jumped(remote->prediction->session);
}

static int step(void *self, float speed) {
    (void)speed;
    RemoteSource *remote = self;
    const Prediction *prediction = remote->prediction;
    if (!remote->started || has_ended(remote)) return 0;
    if (remote->finished) return 1;
    if (remote->client->absent) return 0;
    if ((int)remote->clock - prediction->tick > MOST_TICKS_DUE) jump(remote, (int)remote->clock - 1);
    /* The server takes no second command for a tick. */
    const int earliest = max_i((int)remote->clock, remote->received);
    if (prediction->tick - earliest > MOST_TICKS_DUE) jump(remote, earliest);
    return max_i((int)remote->clock - prediction->tick, 0);
}

static void command(void *self, const void *given) {
    const Prediction *prediction = ((RemoteSource *)self)->prediction;
    memcpy(prediction->command, given, prediction->session->sim->net->command->size);
}

/* In ticks. A stream stalls whenever a packet is lost, so it is given fewer. */
static int least_spacing(const Client *client) {
    const Carrier *carrier = &client->desc.carrier;
    return strcmp(carrier->name(carrier->self), "websocket") == 0 ? 2 : 1;
}

/* Commands leave with the frame's last tick, and not a frame later. */
static bool tick(void *self, Error *error) {
    (void)error;
    RemoteSource *remote = self;
    prediction_tick(remote->prediction);
    const int now = remote->prediction->tick, unsent = now - remote->sent;
    if (!remote->client || now < (int)remote->clock || unsent < least_spacing(remote->client)) return true;

    send_packet(remote->client);
    return true;
}

static Pace pace(const void *self, float speed, float between_steps) {
    (void)speed, (void)between_steps;
    const RemoteSource *remote = self;
    const double ahead = remote->clock - remote->prediction->tick;
    return (Pace){ahead < 0 || has_ended(remote) ? 1 : saturate((float)ahead), 1};
}

static uint64_t hash(const void *self) {
    const Prediction *prediction = ((const RemoteSource *)self)->prediction;
    return fields_hash(prediction->session->sim->state.table, prediction->confirmed);
}

static void detach(RemoteSource *remote) {
    Client *client = remote->client;
    if (!client) return;
    client->of_last_round = client_figures(client);
    client->remote = NULL;
    remote->client = NULL;
    remote->prediction->session->countdown_steps = 0;
}

static void close_source(void *self) { detach(self); }

/* ---- As the client works it ---- */

void remote_let_go(Client *client) {
    if (client->remote) detach(client->remote);
    download_clear(&client->world);
    arena_release(&client->start_arena);
    client->start = (Bytes){0};
}

void remote_take_start(Client *client, BitReader *in) {
    remote_let_go(client);
    const Bytes rest = bits_get_rest(in);
    client->start = (Bytes){arena_copy(&client->start_arena, rest.data, rest.size), rest.size};
}

bool client_round_waits(const Client *client) { return client->start.data && client->world.done; }

static Prediction *read_round(Client *client, Session *session, Error *error) {
    BitReader in = {client->start};
    Start start;
    if (!codec_get(&in, &client->protocol.messages[MESSAGE_START], &start, error)) return NULL;
    const SnapshotHead head = snapshot_head_get(&in);
    if (in.bad || !head.round || max_i(start.player, start.side) >= start.player_count) {
        error_format(error, "the start of a match contradicts itself");
        return NULL;
    }
    if (!world_unpack(client->world.whole, session->sim, session->round, error)) {
        const Error cause = *error;
        error_format(error, "in its level or rules, %.200s", cause.message);
        return NULL;
    }
    Prediction *prediction =
        prediction_create(session, start, client->desc.autopilot ? client->desc.skill : 0);
    if (!prediction_read(prediction, &head, &in, error)) return NULL;
    prediction_jump(prediction, head.tick);
    const BotSetup person = {start.player == NO_PLAYER ? start.side : start.player, client->desc.skill,
                             session->seed};
    session->sim->start_bots(prediction->forecast, &person);
    session->player = session->sim->start_bots(session->round, &person);
    return prediction;
}

bool client_begin_round(Client *client, Session *session, Error *error) {
    ASSERT(client_round_waits(client));
    Prediction *prediction = read_round(client, session, error);
    if (!prediction) {
        client_end_at_fault(client, error);
        *error = client->ending;
        return false;
    }
    remote_let_go(client);
    client->remote = ARENA_NEW(&session->arena, RemoteSource, 1);
    *client->remote =
        (RemoteSource){client, prediction, .frame_ticks = 1, .sent = prediction->tick, .received = NO_TICK};
    session_set_source(session,
                       (Source){client->remote, step, tick, pace, has_ended, hash, close_source, command});
    time_sync_restart(&client->sync);
    remote_note_seats(client);
    return true;
}

bool client_watches_round(const Client *client) {
    return client->remote && client->remote->prediction->start.player == NO_PLAYER;
}

void client_loaded(Client *client) {
    if (!client->remote) return;
    client->remote->loaded = true;
    send_packet(client);
}

bool client_round_has_started(const Client *client) { return client->remote && client->remote->started; }

void remote_note_seats(const Client *client) {
    if (!client->remote || client->remote->finished) return;
    const Prediction *prediction = client->remote->prediction;
    for (int player = 0; player < prediction->start.player_count; player++) {
        const Occupant occupant = lobby_occupant(&client->lobby, player);
        client->desc.sim->net->seat(prediction->session->round, player, &occupant);
    }
}

bool remote_take_snapshot(Client *client, BitReader *in, bool last, Error *error) {
    const SnapshotHead head = snapshot_head_get(in);
    if (in->bad) return FAIL(error, "a packet cannot be decoded");
    client->answered_at = client->now;
    client->awaits_replay |= last;
    const Member *self = client_self(client);
    if (last && self) client->replays_player = self->player == NO_PLAYER ? self->side : self->player;
    time_sync_note_echo(&client->sync, &head, client->now);
    RemoteSource *remote = client->remote;
    if (!remote || remote->finished || head.round != remote->prediction->start.round) return true;
    const int last_tick = prediction_snapshot_tick(remote->prediction);
    if (head.tick <= last_tick) return true;
    if (!prediction_read(remote->prediction, &head, in, error)) return false;
    time_sync_note_snapshot(&client->sync, &head, client->now, client->desc.sim->net->most_cushion_ticks);
    remote->received = max_i(remote->received, head.command);
    remote->started |= last || client->sync.offset_count > 0;
    remote->finished = last;

    return true;
}

static void move_clock(const Client *client, RemoteSource *remote, double seconds) {
    Prediction *prediction = remote->prediction;
    const double slower =
        fmin(fmax(seconds * TICKS_PER_SECOND, 1), LONGEST_FRAME_TICKS) - remote->frame_ticks;
    remote->frame_ticks += slower * (slower > 0 ? SLOWER_WEIGHT : FASTER_WEIGHT);
    const double wanted = prediction->start.player == NO_PLAYER
                              ? time_sync_spectators_clock(&client->sync, client->now)
                              : time_sync_players_clock(&client->sync, client->now,
                                                        least_spacing(client) - 1 + remote->frame_ticks);
    remote->clock = fmin(fmax(time_sync_steer(remote->clock, seconds, wanted), 0), LAST_TICK);
    const bool counting_down =
        remote->clock < COUNTDOWN_TICKS && prediction->tick < COUNTDOWN_TICKS && !remote->finished;
    /* The session counts one off as it takes its step. */
    prediction->session->countdown_steps = counting_down ? COUNTDOWN_TICKS + 1 - (int)remote->clock : 0;
    if (counting_down) prediction_jump(prediction, max_i(prediction->tick, (int)remote->clock));
}

void remote_tend(Client *client, double seconds) {
    time_sync_end_frame(&client->sync);
    if (client->remote && client->remote->started) move_clock(client, client->remote, seconds);
    if (client->now >= client->sent_at + IDLE_PACKET_SECONDS) send_packet(client);
}
