#include "pair/gunnery.h"

enum { GUEST = 1 };
static const double LONGEST_LOADING_SECONDS = 30;

Rig *gunnery_rig(const char *mods, OrganiserDesc desc, uint64_t seed, const char *record_path) {
    Rig *rig = rig_open(seed);
    DataPath data = {0};
    if (mods) data_path_add(&data, mods);
    data_path_add_shipped(&data, &rig->arena, "deserter");
    Organiser organiser;
    Error error;
    if (!organiser_create(&rig->arena, &data, &desc, &organiser, &error)) fatal("%s", error.message);
    rig_serve(rig, organiser, seed, record_path);
    return rig;
}

typedef struct {
    Gunnery figures;
    int fallen[MAX_MACHINES];  /* the id of the machine that the guest was last shown to destroy in each place
                                */
    int claimed[MAX_MACHINES]; /* the same, until the server has destroyed it */
} Watch;

static void watch_guest(Visitor *person) {
    Watch *watch = person->rig->context;
    const Round *round = person->session->round;
    for (int i = 0; i < MAX_MACHINES; i++) {
        if (watch->fallen[i] == 0 || round->state.machines[i].id != watch->fallen[i]) continue;
        watch->figures.kills_undone++;
        watch->fallen[i] = 0;
    }
    for (const Event *event = round->events.items; event < round->events.items + round->events.count;
         event++) {
        watch->figures.shots_shown += event->kind == EVENT_FIRED;
        if (event->kind != EVENT_MACHINE_DESTROYED) continue;
        watch->figures.all_kills_shown++;
        if (event->gunner != GUEST) continue;
        watch->figures.kills_shown++;
        watch->fallen[event->index] = watch->claimed[event->index] = round->before.machines[event->index].id;
    }
}

static void watch_server(Rig *rig) {
    Watch *watch = rig->context;
    const Round *round = rig_round(rig);
    for (const Event *event = round->events.items; event < round->events.items + round->events.count;
         event++) {
        watch->figures.shots += event->kind == EVENT_FIRED;
        if (event->kind != EVENT_MACHINE_DESTROYED) continue;
        watch->figures.all_kills++;
        watch->figures.kills_lost +=
            event->gunner != GUEST && watch->claimed[event->index] == round->before.machines[event->index].id;
    }
}

Gunnery gunnery_measure(const char *mods, OrganiserDesc desc, LinkFaults link, int skill, double most_seconds,
                        uint64_t seed) {
    Rig *rig = gunnery_rig(mods, desc, seed, NULL);
    Watch *watch = rig->context = ARENA_NEW(&rig->arena, Watch, 1);
    Gunnery *figures = &watch->figures;
    rig->observe = watch_server;
    Visitor *host = rig_join(rig, (ClientDesc){.autopilot = true, .skill = skill}, (LinkFaults){0}, NULL);
    Visitor *guest = rig_join(rig, (ClientDesc){.autopilot = true, .skill = skill}, link, NULL);
    host->ready = false;
    guest->observe = watch_guest;
    while (!client_self(guest->client) || !client_self(guest->client)->ready) rig_step(rig);
    host->ready = true;

    const double asked = rig->now;
    while (!guest->session && rig->now < asked + LONGEST_LOADING_SECONDS) rig_step(rig);
    if (!guest->session) fatal("the round was not set up");
    figures->loading_seconds = rig->now - asked;
    figures->world_bytes = memory_carrier_traffic(guest->carrier).bytes_down;
    while (!rig_is_playing(rig)) rig_step(rig);
    host->ready = guest->ready = false;

    const double began = rig->now;
    const LinkTraffic before = memory_carrier_traffic(guest->carrier);
    LinkTraffic after = before;
    while (rig_is_playing(rig) && rig->now < began + most_seconds) {
        after = memory_carrier_traffic(guest->carrier);
        rig_step(rig);
    }
    figures->seconds = rig->now - began;
    figures->bytes_down = after.bytes_down - before.bytes_down;
    figures->bytes_up = after.bytes_up - before.bytes_up;
    figures->commands = server_session(rig->server)->ticks;
    figures->late_commands = server_figures(rig->server).late_commands;
    if (!rig_is_playing(rig)) rig_run(rig, 2);
    figures->ended = guest->session->result != RESULT_RUNNING;
    figures->won = guest->session->result == RESULT_WON;
    const Gunnery measured = *figures;
    rig_destroy(rig);
    return measured;
}
