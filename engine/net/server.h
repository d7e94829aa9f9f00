/* Runs one lobby and its matches, one after another, and alone decides what happens in them. It reads no
 * clock and never waits: whoever has it calls server_update() when a carrier has input, and by the time that
 * the last call returned. */
#pragma once

#include "net/lobby.h"
#include "session/session.h"

/* The game's part in choosing what is played. It is called in the server's thread. */
typedef struct {
    void *self;
    /* Fills in a zeroed offer. */
    void (*describe)(const void *self, Offer *offer);
    /* Moves an option to its next (1) or previous (-1) value. It must leave each side `least_seats` or more.
     */
    void (*step_option)(void *self, int option, int step, int least_seats);
    /* Fills a zeroed round. `picks` has each player's, or -1 for a bot's seat. */
    bool (*set_up)(void *self, Round *round, uint64_t seed, const int *picks, Error *error);
    /* May be NULL. Told of each round that has a result, which may change what is offered next. */
    void (*conclude)(void *self, const Round *round);
} Organiser;

enum { MAX_CARRIERS = 2 };

/* What it points to must outlive the server, the carriers included. */
typedef struct {
    const Sim *sim;
    Organiser organiser;
    Carrier carriers[MAX_CARRIERS]; /* up to the first without `self` */
    const char *code;               /* that a client must show */
    uint64_t seed;                  /* of the first match; each later one has the next */
    bool open;                      /* to the local network, whenever it is empty */
    const char *record_path;        /* for a replay of the first match, or NULL */
    /* May be NULL. Told of each event, as one line of printable text. */
    void (*log)(void *context, const char *line);
    void *log_context;
    /* Later matches have random seeds instead. A replay tells its seed, and from the next a guest could work
     * out what the bots will do. */
    bool secret_seeds;
} ServerDesc;

typedef struct Server Server;

Server *server_create(const ServerDesc *desc);
/* Tells everybody that the game has ended, and closes the recording. Takes NULL. False, with the cause, if
 * the replay at `record_path` could not be written. */
bool server_destroy(Server *server, Error *error);

/* Starts to heed one more, of MAX_CARRIERS. */
void server_add_carrier(Server *server, Carrier carrier);

/* Takes the carriers' events, plays the ticks that are due, and sends what follows. `now` is in seconds, on
 * any clock that never goes back. Returns when it is next needed, which for an empty server is INFINITY. */
double server_update(Server *server, double now);

const Lobby *server_lobby(const Server *server);
/* The match under way or, in the lobby, the last one. NULL before the first. */
const Session *server_session(const Server *server);

/* Since it began. */
typedef struct {
    int matches, reconnects;
    int64_t commands,
        late_commands; /* ticks of people's seats, and those of them that had no command in time */
} ServerFigures;
ServerFigures server_figures(const Server *server);
