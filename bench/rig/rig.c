#include "rig/rig.h"

#include "base/skill.h"

const LinkFaults LINK_A = {0.075, 0.005, 0.05f}, LINK_B = {0.15, 0.02, 0.1f, 0.5f, 0.02f},
                 LINK_S = {0.075, 0.005, 0.05f, .without_udp = true, .stall_seconds = 0.22},
                 LINK_W = {0.075, .loss = 0.01f, .without_udp = true, .stall_seconds = 0.22};

static const double STEP_SECONDS = 1.0 / 300;

Rig *rig_open(uint64_t seed) {
    Arena arena = {0};
    Rig *rig = ARENA_NEW(&arena, Rig, 1);
    rig->arena = arena;
    rig->network = memory_network_create(seed, NULL, NULL);
    rig->carrier = memory_network_server(rig->network);
    return rig;
}

void rig_serve(Rig *rig, Organiser organiser, uint64_t seed, const char *record_path) {
    rig->server = server_create(
        &(ServerDesc){&GAME_SIM, organiser, {rig->carrier}, RIG_CODE, seed, .record_path = record_path});
}

void rig_destroy(Rig *rig) {
    for (int i = 0; i < rig->person_count; i++) {
        rig_leave(&rig->people[i]);
        session_destroy(rig->people[i].session);
    }
    Error error;
    if (!server_destroy(rig->server, &error)) fatal("%s", error.message);
    rig->carrier.destroy(rig->carrier.self);
    memory_network_destroy(rig->network);
    Arena arena = rig->arena;
    arena_release(&arena);
}

Visitor *rig_join(Rig *rig, ClientDesc desc, LinkFaults faults, const char *address) {
    ASSERT(rig->person_count < RIG_MOST_PEOPLE);
    const int number = ++rig->person_count;
    Visitor *person = &rig->people[number - 1];
    /* No two clocks agree, nor take their frames together. */
    *person = (Visitor){faults,
                        .ready = true,
                        .frame_seconds = 1.0 / 60,
                        .clock_rate = 1,
                        .rig = rig,
                        .clock = 1234.567 * number,
                        .next_frame = rig->now + 0.0037 * (number % 5)};
    desc.sim = desc.sim ? desc.sim : &GAME_SIM;
    desc.carrier = person->carrier =
        memory_network_client(rig->network, address ? address : "here", &person->faults);
    desc.code = desc.code ? desc.code : RIG_CODE;
    desc.name = desc.name ? desc.name : "";
    desc.skill = desc.skill ? desc.skill : SKILL_STEPS / 2;
    if (!desc.token[0]) desc.token[0] = random_scramble((uint64_t)number);
    person->desc = desc;
    person->client = client_create(&desc);
    return person;
}

void rig_leave(Visitor *person) {
    if (!person->client) return;
    client_destroy(person->client);
    person->carrier.destroy(person->carrier.self);
    person->client = NULL;
}

void rig_kill(Visitor *person) {
    person->faults.cut = true;
    rig_leave(person);
}

static void begin_round(Visitor *person) {
    session_destroy(person->session);
    person->session = session_create(&GAME_SIM, 0);
    person->rounds++;
    person->loaded = false;
    Error error;
    if (client_begin_round(person->client, person->session, &error)) return;
    session_destroy(person->session);
    person->session = NULL;
}

void visitor_take_frame(Visitor *person) {
    Client *client = person->client;
    client_update(client, person->clock);
    if (client_round_waits(client)) begin_round(person);
    if (client_state(client) == CLIENT_JOINED && person->ready && !client_self(client)->ready &&
        client_lobby(client)->stage == LOBBY_WAITING && !client_awaits_replay(client) &&
        person->clock >= person->next_wish) {
        client_set_ready(client, true);
        person->next_wish = person->clock + 0.5;
    }
    Bytes replay;
    if (client_take_replay(client, &replay)) {
        person->replays++;
        if (person->rig && person->rig->keeps_replays)
            person->replay = (Bytes){arena_copy(&person->rig->arena, replay.data, replay.size), replay.size};
    }
    if (!person->session || person->loading) return;
    if (!person->loaded) client_loaded(client);
    person->loaded = true;
    for (int due = session_step(person->session, 1); due > 0; due--) {
        if (person->drive) {
            const Command command = person->drive(person);
            session_command(person->session, person->session->player, &command);
        }
        session_tick(person->session);
        if (person->observe) person->observe(person);
    }
}

static void update_server(Rig *rig) {
    const Session *before = server_session(rig->server);
    const int ticks = before ? before->ticks : 0;

    rig->server_due = server_update(rig->server, rig->now);

    const Session *after = server_session(rig->server);
    if (rig->observe && after && after->ticks > ticks) rig->observe(rig);
}

void rig_step(Rig *rig) {
    memory_network_set_time(rig->network, rig->now += STEP_SECONDS);
    if (rig->server) update_server(rig);
    for (Visitor *person = rig->people; person < rig->people + rig->person_count; person++) {
        person->clock += STEP_SECONDS * person->clock_rate;
        if (rig->now < person->next_frame) continue;
        person->next_frame += person->frame_seconds;
        if (person->client && !person->frozen) visitor_take_frame(person);
    }
}

void rig_run(Rig *rig, double seconds) {
    for (const double end = rig->now + seconds; rig->now < end;) rig_step(rig);
}

Round *rig_round(const Rig *rig) { return server_session(rig->server)->round; }

bool rig_is_playing(const Rig *rig) {
    return server_lobby(rig->server)->stage == LOBBY_PLAYING && server_session(rig->server)->ticks > 0;
}
