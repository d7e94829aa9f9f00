/* A server and its clients in one process, on a virtual clock, over links with seeded faults. The
 * benchmark of online play and its tests share it. It is built once for each game, as GAME_SIM says. */
#pragma once

#include "net/client.h"
#include "net/memory_carrier.h"
#include "net/server.h"
#include "round/round.h"

#define RIG_CODE "RIGHTCODE0"
enum { RIG_MOST_PEOPLE = 32 };

/* docs/netcode.md has their figures. */
extern const LinkFaults LINK_A, LINK_B, LINK_S, LINK_W;

typedef struct Rig Rig;
typedef struct Visitor Visitor;

struct Visitor {
    LinkFaults faults;
    Carrier carrier;
    ClientDesc desc;
    Client *client;   /* NULL once they have gone */
    Session *session; /* of their newest round, or NULL */

    /* These may be changed at any time. */
    bool ready;   /* they say so whenever the lobby waits */
    bool frozen;  /* their program takes no frames */
    bool loading; /* it has yet to say that a round is loaded */
    double frame_seconds, clock_rate;
    Command (*drive)(Visitor *person); /* before each tick, unless a bot plays; NULL stands still */
    void (*observe)(Visitor *person);  /* after each */
    void *context;

    Rig *rig;
    double clock, next_frame, next_wish;
    bool loaded;
    int rounds, replays; /* that they have been given */
    Bytes replay;        /* the last, in the rig's arena */
};

struct Rig {
    Arena arena;
    /* What Flagcap's next match is to be. */
    Rules rules;
    Level level;
    int team_size;

    MemoryNetwork *network;
    Carrier carrier;
    Server *server;
    double now, server_due;
    bool keeps_replays;
    void (*observe)(Rig *rig); /* may be NULL; after each of the server's ticks */
    void *context;
    Visitor people[RIG_MOST_PEOPLE];
    int person_count;
};

/* It has no server until it is given an organiser, which may live in its arena. */
Rig *rig_open(uint64_t seed);
void rig_serve(Rig *rig, Organiser organiser, uint64_t seed, const char *record_path);
void rig_destroy(Rig *rig);

/* Both at once, for Flagcap. `map` is a name or a path. Ends the program if the data cannot be loaded. */
Rig *rig_create(const char *map, int team_size, uint64_t seed, const char *record_path);
/* That server's, which sets matches up as the rig says. */
Organiser rig_organiser(Rig *rig);

/* Adds somebody who is ready. Whatever `desc` leaves out is filled in, with a token of their own. */
Visitor *rig_join(Rig *rig, ClientDesc desc, LinkFaults faults, const char *address);
/* Ends their program: by its menu, or as a crash would. */
void rig_leave(Visitor *person);
void rig_kill(Visitor *person);

/* One frame of their program, at its `clock`. The rig does this for those who have joined it. */
void visitor_take_frame(Visitor *person);

/* Lets a few milliseconds pass, or some seconds. */
void rig_step(Rig *rig);
void rig_run(Rig *rig, double seconds);

/* The server's round, which must exist. */
Round *rig_round(const Rig *rig);
/* Whether the server's match is past its countdown, and not over. */
bool rig_is_playing(const Rig *rig);
