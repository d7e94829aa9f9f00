/* A match on the server, from everybody being ready to its replay. */
#include "net/desktop/server_state.h"

#include "base/skill.h"
#include "net/secret.h"
#include "os/temporary_file.h"
#include "session/local_source.h"

/* Whoever has not loaded by then joins a match that is under way. */
static const double LOADING_SECONDS = 20;
/* A server that has been held up for longer than this lets its clock slip, rather than race to catch up. */
static const double LONGEST_LAG_SECONDS = 0.25;

static double time_of_tick(const Bout *bout, int tick) {
    return bout->origin + (double)tick / TICKS_PER_SECOND;
}

void bout_invite(Server *server, Guest *guest) {
    guest->round = 0;
    if (server->lobby.stage == LOBBY_WAITING) return;
    guest->round = server->last_round = server->last_round % LAST_ROUND + 1;
    guest->loaded = false;
    guest->snapshot = NO_TICK;
    guest->world = (Upload){&server->bout.world};
    command_queue_clear(&guest->commands);
    const Start start = {guest->round, guest->member->side, guest->member->player,
                         lobby_seats(&server->lobby)};
    BitWriter out = protocol_begin_message(&server->protocol, MESSAGE_START);
    codec_put(&out, &server->protocol.messages[MESSAGE_START], &start);
    feed_write(&server->bout.feeds[start.side],
               (SnapshotHead){guest->round, .base = NO_TICK, .command = NO_TICK}, &out);
    guest_send(server, guest, bits_written(&out));
}

static void note_seats(const Server *server) {
    for (int player = 0; player < lobby_seats(&server->lobby); player++) {
        const Occupant occupant = lobby_occupant(&server->lobby, player);
        server->desc.sim->net->seat(server->bout.session->round, player, &occupant);
    }
}

static void wait_in_lobby(Server *server) {
    server->lobby.stage = LOBBY_WAITING;
    EACH_GUEST(server, guest) {
        guest->member->ready = false;
        guest->world = (Upload){0};
    }
}

static Session *set_up(const Server *server, Error *error) {
    const Organiser *organiser = &server->desc.organiser;
    uint64_t seed = server->desc.seed + (uint64_t)server->figures.matches;
    if (server->desc.secret_seeds && server->figures.matches > 0) secret_fill(&seed, sizeof seed);
    Session *session = session_create(server->desc.sim, seed);
    int picks[MAX_PLAYERS], first_person = 0;
    for (int player = MAX_PLAYERS - 1; player >= 0; player--) {
        const Member *member = lobby_player(&server->lobby, player);
        picks[player] = member ? member->pick : -1;
        if (member) first_person = player;
    }
    if (!organiser->set_up(organiser->self, session->round, session->seed, picks, error)) {
        session_destroy(session);
        return NULL;
    }
    local_source_attach(session, &(BotSetup){first_person, SKILL_STEPS / 2, session->seed});
    return session;
}

static void begin_loading(Server *server) {
    Error error;
    Session *session = set_up(server, &error);
    if (!session) {
        server_log(server, "%s", error.message); /* which may name its owner's files */
        server_tell(server, "That match cannot be set up. The host should choose another.");
        wait_in_lobby(server);
        return;
    }
    Bout *bout = &server->bout;
    session_destroy(bout->session);
    *bout = (Bout){session, world_pack(&session->arena, session->sim, session->round), .began = server->now};
    for (int side = 0; side < server->lobby.offer.side_count; side++) {
        bout->feeds[side] = feed_create(&session->arena, &server->protocol, side);
        feed_add_state(&bout->feeds[side], session->round, 0);
    }
    server->figures.matches++;
    server->lobby.stage = LOBBY_LOADING;
    EACH_GUEST(server, guest) bout_invite(server, guest);
}

static void begin_playing(Server *server) {
    Bout *bout = &server->bout;
    server->lobby.stage = LOBBY_PLAYING;
    bout->origin = server->now;
    note_seats(server);
    Error error;
    bout->for_guests.path = temporary_file_create(&bout->session->arena, bout->session->sim->game, &error);
    if (!bout->for_guests.path) server_log(server, "the match is not recorded: %s", error.message);
    recording_begin(&bout->for_guests, bout->session);
    recording_begin(&server->for_owner, bout->session);
    server_log(server, "match %d begins: %s", server->figures.matches, bout->for_guests.info.title);
}

/* ---- Packets ---- */

bool bout_take_packet(Server *server, Guest *guest, Bytes packet, Error *error) {
    BitReader in = {packet};
    const CommandsHead head = commands_head_get(&in);
    if (in.bad) return FAIL(error, "a packet cannot be decoded");
    guest->heard = server->now;
    guest->stamp_ms = head.stamp_ms;
    guest->has_stamp = true;
    guest->ping_ms = head.ping_ms;
    if (!guest->absent) guest->absent_since = server->now;
    guest->absent = head.absent;
    if (!head.round || head.round != guest->round) return true;
    guest->loaded = true;
    if (head.snapshot <= server->bout.tick) guest->snapshot = max_i(guest->snapshot, head.snapshot);
    return command_queue_read(&guest->commands, &head, &in, server->bout.tick, error);
}

/* A stamp is echoed until a newer one comes, so that a client with slow frames has a fresh echo in each. */
static SnapshotHead head_for(const Guest *guest, double time) {
    const bool echoes = guest->has_stamp && time < guest->heard + SILENT_SECONDS;
    return (SnapshotHead){guest->round,
                          echoes,
                          guest->stamp_ms,
                          echoes ? (int)lround((time - guest->heard) * 1000) : 0,
                          .base = guest->snapshot,
                          .command = guest->commands.newest,
                          .late_commands = guest->commands.late_count,
                          .serial = guest->serial};
}

static void send_packet(const Server *server, Guest *guest, const BitWriter *out) {
    const Carrier *carrier = guest->connection.carrier;
    if (carrier && !out->full) carrier->send_packet(carrier->self, guest->connection.peer, bits_written(out));
    guest->answered = server->now;
}

void bout_send_echo(Server *server, Guest *guest) {
    SnapshotHead head = head_for(guest, server->now);
    head.round = 0;
    BitWriter out = protocol_begin(&server->protocol);
    snapshot_head_put(&out, &head);
    send_packet(server, guest, &out);
}

static void add_states(Server *server) {
    Bout *bout = &server->bout;
    for (int side = 0; side < server->lobby.offer.side_count; side++)
        feed_add_state(&bout->feeds[side], bout->session->round, bout->tick);
}

static void write_snapshot(const Bout *bout, Guest *guest, BitWriter *out) {
    guest->serial = (guest->serial + 1) % SERIAL_PERIOD;
    feed_write(&bout->feeds[guest->member->side], head_for(guest, time_of_tick(bout, bout->tick)), out);
}

static void send_snapshots(Server *server) {
    add_states(server);
    EACH_GUEST(server, guest) {
        if (!guest->loaded || guest->member->away) continue;
        BitWriter out = protocol_begin(&server->protocol);
        write_snapshot(&server->bout, guest, &out);
        send_packet(server, guest, &out);
    }
}

/* That snapshot must arrive, so it goes as a message. */
void bout_send_end(Server *server, Guest *guest) {
    BitWriter out = protocol_begin_message(&server->protocol, MESSAGE_LAST_SNAPSHOT);
    write_snapshot(&server->bout, guest, &out);
    guest_send(server, guest, bits_written(&out));
    guest->replay = (Upload){&server->replay};
}

/* ---- Ticks ---- */

static void take_tick(Server *server) {
    Bout *bout = &server->bout;
    if (++bout->tick <= COUNTDOWN_TICKS) return;
    note_seats(server);
    EACH_GUEST(server, guest) {
        if (guest->member->player == NO_PLAYER || guest->absent) continue;
        const int late_before = guest->commands.late_count;
        const void *command = command_queue_take(&guest->commands, bout->tick);
        if (command) session_command(bout->session, guest->member->player, command);
        server->figures.commands += command != NULL;
        server->figures.late_commands += guest->commands.late_count - late_before;
    }
    session_tick(bout->session);
    recording_tick(&bout->for_guests);
    recording_tick(&server->for_owner);
    for (int side = 0; side < server->lobby.offer.side_count; side++)
        feed_add_events(&bout->feeds[side], bout->session->round, bout->tick);
}

/* Reads the guests' replay back, if they are to have it, and deletes its file. */
static void end_recordings(Server *server, bool shared) {
    Recording *recording = &server->bout.for_guests;
    recording_end(&server->for_owner);
    recording_end(recording);
    if (shared) {
        arena_release(&server->replay_arena);
        if (recording->path && !recording->file_failed)
            recording->file_failed = !file_read(&server->replay_arena, recording->path, LARGEST_REPLAY,
                                                &server->replay, &recording->file_error);
        if (recording->file_failed)
            server_log(server, "there is no replay: %s", recording->file_error.message);
        if (recording->file_failed || !recording->path) server->replay = (Bytes){0};
    }
    if (recording->path) temporary_file_remove(recording->path);
    recording->path = NULL;
}

static void finish(Server *server) {
    add_states(server);
    end_recordings(server, true);
    EACH_GUEST(server, guest) bout_send_end(server, guest);
    server_log(server, "match %d ends: %s", server->figures.matches, server->bout.for_guests.info.outcome);
    wait_in_lobby(server);
    const Organiser *organiser = &server->desc.organiser;
    if (!organiser->conclude) return;
    organiser->conclude(organiser->self, server->bout.session->round);
    wishes_describe_offer(server);
}

void bout_call_off(Server *server) {
    if (server->lobby.stage == LOBBY_WAITING) return;
    end_recordings(server, false);
    EACH_GUEST(server, guest) guest->round = 0;
    wait_in_lobby(server);
}

static double play(Server *server) {
    Bout *bout = &server->bout;
    bout->origin += fmax(server->now - time_of_tick(bout, bout->tick + 1) - LONGEST_LAG_SECONDS, 0);
    while (server->now >= time_of_tick(bout, bout->tick + 1) && !session_has_ended(bout->session))
        take_tick(server);
    if (session_has_ended(bout->session)) {
        finish(server);
        return server->now;
    }
    if (bout->tick - history_tick(&bout->feeds[0].states, 0) >= TICKS_A_SNAPSHOT) send_snapshots(server);
    return time_of_tick(bout, bout->tick + 1);
}

double bout_tend(Server *server) {
    bool has_player = false, has_ready_player = false, all_ready = true, all_loaded = true;
    EACH_GUEST(server, guest) {
        const Member *member = guest->member;
        has_player |= member->player != NO_PLAYER;
        has_ready_player |= member->player != NO_PLAYER && member->ready && !member->away;
        all_ready &= member->ready || member->away;
        /* Loading may silence somebody, but it is no use waiting for one who was silent before. */
        all_loaded &= guest->loaded || guest->absent || !guest->connection.carrier ||
                      guest->heard < server->bout.began - SILENT_SECONDS;
    }
    const LobbyStage stage = server->lobby.stage;
    if (stage == LOBBY_WAITING && has_ready_player && all_ready) {
        begin_loading(server);
    } else if (stage != LOBBY_WAITING && !has_player) {
        server_tell(server, "The match is called off, since its last player has left.");
        bout_call_off(server);
    } else if (stage == LOBBY_LOADING &&
               (all_loaded || server->now >= server->bout.began + LOADING_SECONDS)) {
        begin_playing(server);
    }
    return server->lobby.stage == LOBBY_PLAYING ? play(server) : INFINITY;
}
