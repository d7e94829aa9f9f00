#include "net/prediction.h"

#include "net/feed.h"

#include <string.h>

/* Further ahead of the last snapshot than this, the round stands still. */
enum { FURTHEST_TICKS = 2 * TICKS_PER_SECOND, COMMANDS_KEPT = 2 * FURTHEST_TICKS };

static const Sim *sim_of(const Prediction *prediction) { return prediction->protocol->sim; }

static void *state_of(const Prediction *prediction, const Round *round) {
    return round_member(round, sim_of(prediction)->state.offset);
}

static void copy_state(const Prediction *prediction, void *to, const void *from) {
    memcpy(to, from, sim_of(prediction)->state.table->size);
}

static int *event_count_of(const Prediction *prediction, const Round *round) {
    return round_member(round, sim_of(prediction)->event_count_offset);
}

static void *event_in(const Prediction *prediction, void *list, int place) {
    return (char *)list + (size_t)place * sim_of(prediction)->events.table->size;
}

static void *events_of(const Prediction *prediction, const Round *round) {
    return round_member(round, sim_of(prediction)->events.offset);
}

Prediction *prediction_create(Session *session, Start start, int autopilot_skill) {
    Arena *arena = &session->arena;
    const Sim *sim = session->sim;
    Protocol *protocol = ARENA_NEW(arena, Protocol, 1); /* its own, since it may outlast the client */
    protocol_init(protocol, arena, sim);
    Prediction *prediction = ARENA_NEW(arena, Prediction, 1);
    *prediction =
        (Prediction){protocol,
                     start,
                     session,
                     arena_copy(arena, session->round, sim->round_size),
                     .autopilot_skill = autopilot_skill,
                     .snapshots = history_create(arena, &protocol->state, SNAPSHOTS_KEPT),
                     .commands = history_create(arena, &protocol->command, COMMANDS_KEPT),
                     .confirmed = arena_alloc(arena, 1, sim->state.table->size),
                     .told = arena_alloc(arena, (size_t)sim->event_capacity, sim->events.table->size),
                     .command = arena_alloc(arena, 1, sim->net->command->size),
                     .earlier = arena_alloc(arena, 1, sim->state.table->size),
                     .row = codec_new_rows(&protocol->state, arena, 1)};
    return prediction;
}

/* ---- Snapshots ---- */

static bool read_state(Prediction *prediction, const SnapshotHead *head, BitReader *in, Error *error) {
    const Codec *codec = &prediction->protocol->state;
    const uint32_t *base = history_find(&prediction->snapshots, head->base);
    delta_get(in, codec, prediction->row, base, head->tick - head->base);
    if (in->bad || (!base && head->base != NO_TICK)) return FAIL(error, "a snapshot cannot be decoded");
    return codec_unpack(codec, prediction->row, state_of(prediction, prediction->forecast), error);
}

/* Those that are new. What happened before the first snapshot is not. */
static bool read_events(Prediction *prediction, const SnapshotHead *head, BitReader *in, Error *error) {
    const Codec *codec = &prediction->protocol->event;
    const int last = prediction_snapshot_tick(prediction);
    int *count = event_count_of(prediction, prediction->forecast), tick;
    for (*count = 0; feed_read_event(in, prediction->protocol, head, &tick, codec->scratch);) {
        if (last == NO_TICK || tick <= last || *count == sim_of(prediction)->event_capacity) continue;
        if (!codec_unpack(codec, codec->scratch,
                          event_in(prediction, events_of(prediction, prediction->forecast), (*count)++),
                          error))
            return false;
    }
    return !in->bad || FAIL(error, "an event cannot be decoded");
}

static bool check(const Prediction *prediction, Error *error) {
    const Sim *sim = sim_of(prediction);
    const char *fault = sim->find_fault ? sim->find_fault(prediction->forecast) : NULL;
    if (sim->net->player_count(prediction->forecast) != prediction->start.player_count)
        fault = "the round has other seats than were announced";
    return !fault || FAIL(error, "%s", fault);
}

static void keep_told_events(Prediction *prediction) {
    const Sim *sim = sim_of(prediction);
    for (int i = 0; i < *event_count_of(prediction, prediction->forecast); i++) {
        const void *event = event_in(prediction, events_of(prediction, prediction->forecast), i);
        const uint64_t key = sim->net->event_key(event, prediction->start.player);
        if ((!key || shown_events_confirm(&prediction->shown, key)) &&
            prediction->told_count < sim->event_capacity)
            memcpy(event_in(prediction, prediction->told, prediction->told_count++), event,
                   sim->events.table->size);
    }
}

/* The forecast's round is borrowed for it, since a game checks and completes a state where it lies. */
bool prediction_read(Prediction *prediction, const SnapshotHead *head, BitReader *in, Error *error) {
    void *state = state_of(prediction, prediction->forecast);
    copy_state(prediction, prediction->earlier, state);
    const bool ok = read_state(prediction, head, in, error) && read_events(prediction, head, in, error) &&
                    check(prediction, error);
    if (ok) {
        const NetSim *net = sim_of(prediction)->net;
        if (net->complete) net->complete(prediction->forecast, prediction->start.side);
        copy_state(prediction, prediction->confirmed, state);
        keep_told_events(prediction);
        memcpy(history_add(&prediction->snapshots, head->tick), prediction->row,
               codec_row_size(&prediction->protocol->state));
        prediction->is_news = true;
    }
    copy_state(prediction, state, prediction->earlier);
    return ok;
}

/* ---- Ticks ---- */

static void show_event(const Prediction *prediction, const void *event) {
    const Round *round = prediction->session->round;
    int *count = event_count_of(prediction, round);
    if (*count < sim_of(prediction)->event_capacity)
        memcpy(event_in(prediction, events_of(prediction, round), (*count)++), event,
               sim_of(prediction)->events.table->size);
}

/* The command is read back from its row, so that it is just what the server will have. */
static void predict(Prediction *prediction, int tick) {
    const int confirmed = prediction_snapshot_tick(prediction);
    if (tick <= max_i(confirmed, COUNTDOWN_TICKS) || tick - confirmed > FURTHEST_TICKS) return;
    const NetSim *net = sim_of(prediction)->net;
    const Codec *codec = &prediction->protocol->command;
    const uint32_t *row = history_find(&prediction->commands, tick);
    Error error;
    ASSERT(codec_unpack(codec, row ? row : codec->zeros, prediction->command, &error));
    net->predict(prediction->forecast, prediction->start.side, prediction->start.player, prediction->command);
    for (int i = 0; i < *event_count_of(prediction, prediction->forecast); i++) {
        const void *event = event_in(prediction, events_of(prediction, prediction->forecast), i);
        const uint64_t key = net->event_key(event, prediction->start.player);
        if (key && shown_events_predict(&prediction->shown, key, tick)) show_event(prediction, event);
    }
}

static void predict_again(Prediction *prediction) {
    const int confirmed = prediction_snapshot_tick(prediction);
    copy_state(prediction, state_of(prediction, prediction->forecast), prediction->confirmed);
    shown_events_rewind(&prediction->shown, confirmed);
    for (int tick = confirmed + 1; tick <= min_i(prediction->tick, confirmed + FURTHEST_TICKS); tick++)
        predict(prediction, tick);
    prediction->is_news = false;
}

static void correct(Prediction *prediction) {
    const void *state = state_of(prediction, prediction->forecast);
    copy_state(prediction, prediction->earlier, state);
    predict_again(prediction);
    if (prediction->start.player == NO_PLAYER) return;
    prediction->correction_m =
        sim_of(prediction)->net->distance_m(state, prediction->earlier, prediction->start.player);
    prediction->corrections[(int)min_f(1000 * prediction->correction_m, CORRECTION_BINS - 1)]++;
}

static void show_forecast(Prediction *prediction) {
    Session *session = prediction->session;
    copy_state(prediction, state_of(prediction, session->round), state_of(prediction, prediction->forecast));
    memset(prediction->command, 0, prediction->protocol->command.table->size);
    session->ticks = max_i(prediction->tick - COUNTDOWN_TICKS, 0);
}

void prediction_jump(Prediction *prediction, int tick) {
    prediction->tick = tick;
    history_forget_after(&prediction->commands, tick);
    predict_again(prediction);
    prediction->told_count = *event_count_of(prediction, prediction->session->round) = 0;
    show_forecast(prediction);
}

/* `seen` is the round that it was made from. */
static void pack_command(const Prediction *prediction, const Round *seen, uint32_t *row) {
    if (prediction->start.player != NO_PLAYER)
        sim_of(prediction)->net->anchor(seen, prediction->start.player, prediction->command);
    codec_pack(&prediction->protocol->command, prediction->command, row);
}

void prediction_tick(Prediction *prediction) {
    const Sim *sim = sim_of(prediction);
    Session *session = prediction->session;
    const int tick = prediction->tick + 1, player = prediction->start.player;
    uint32_t *row = history_add(&prediction->commands, tick);
    pack_command(prediction, session->round, row);

    *event_count_of(prediction, session->round) = 0;
    for (int i = 0; i < prediction->told_count; i++)
        show_event(prediction, event_in(prediction, prediction->told, i));
    prediction->told_count = 0;
    prediction->correction_m = -1;
    if (prediction->is_news) correct(prediction);
    if (prediction->autopilot_skill && player != NO_PLAYER) {
        sim->net->autopilot(prediction->forecast, player, prediction->autopilot_skill, prediction->command);
        pack_command(prediction, prediction->forecast, row);
    }
    copy_state(prediction, prediction->earlier, state_of(prediction, prediction->forecast));
    prediction->tick = tick;
    prediction->played++;
    predict(prediction, tick);
    show_forecast(prediction);
    sim->net->smooth(session->round, prediction->earlier);
    session->result = sim->result(session->round, session->player);
}

void prediction_write(const Prediction *prediction, CommandsHead head, int after, BitWriter *out) {
    const History *commands = &prediction->commands;
    const int newest = history_tick(commands, 0);
    const int most = prediction->start.player == NO_PLAYER ? 0 : min_i(newest - after, MOST_REPEATED);
    /* A jump leaves a gap, and a packet's commands are of ticks in a row. */
    while (head.command_count < min_i(most, commands->count) &&
           history_tick(commands, head.command_count) == newest - head.command_count)
        head.command_count++;
    head.first_command = newest + 1 - head.command_count;
    head.snapshot = prediction_snapshot_tick(prediction);
    commands_head_put(out, &head);
    for (int age = head.command_count - 1; age >= 0; age--)
        delta_put(out, &prediction->protocol->command, history_row(commands, age),
                  age + 1 < head.command_count ? history_row(commands, age + 1) : NULL, 0);
}

float prediction_correction_m(const Prediction *prediction, float share) {
    int total = 0, bin = 0;
    for (int i = 0; i < CORRECTION_BINS; i++) total += prediction->corrections[i];
    for (int within = prediction->corrections[0]; (float)within < share * (float)total;)
        within += prediction->corrections[++bin];
    return (float)bin / 1000;
}
