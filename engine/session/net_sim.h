/* What a game adds to its Sim so that it can be played over a network: what a person may send, what each side
 * may know, and how a client looks ahead from that. docs/netcode.md shows how they fit together. */
#pragma once

#include "record/field.h"

typedef struct Round Round;

/* Who has a player's seat. */
typedef struct {
    const char *name; /* NULL for a bot */
    bool away;        /* a bot stands in */
    int pick;
} Occupant;

typedef struct {
    /* The members of one player's command that a person may send, with their ranges. A zeroed one stands
     * still. */
    const FieldTable *command;
    /* Takes out of a command what must happen only once, and leaves the move and the aim. */
    void (*drop_presses)(void *command);
    /* Adds the presses of a command that came too late for its own tick. */
    void (*add_presses)(void *command, const void *late);

    /* The most that a client's lead may grow by while its commands come late. It then foresees further, and
     * so worse. */
    int most_cushion_ticks;

    int (*player_count)(const Round *round);
    /* Notes who has a seat, on the server and on each client, whenever that may have changed. */
    void (*seat)(Round *round, int player, const Occupant *occupant);

    /* Has a round of the server's replay told from this player's side, if it has such a one. */
    void (*favour)(Round *round, int player);

    /* ---- On the server ---- */

    /* Writes what a side may know into a zeroed state. It arrives exactly, and floats that are whole numbers
     * of 1/16 or 1/256 take far fewer bits. */
    void (*reveal)(const Round *round, int side, void *state);
    /* The same for an event of the last tick. False if the side is not to know of it. */
    bool (*reveal_event)(const Round *round, int side, const void *event, void *out);

    /* ---- On a client, where a spectator's player is negative ---- */

    /* May be NULL. Works out the rest of a state that a side was sent. */
    void (*complete)(Round *round, int side);
    /* May put a command, made from what this round shows, in terms that will still hold when it arrives. */
    void (*anchor)(const Round *round, int player, void *command);
    /* Takes a tick in which the player obeys the command and all others hold their course. It leaves to the
     * server whatever could not be taken back. */
    void (*predict)(Round *round, int side, int player, const void *command);
    /* The same number for a predicted event and for the server's own account of it, so that it is shown once.
     * 0 for one that is shown only when the server tells of it. */
    uint64_t (*event_key)(const void *event, int player);
    /* The round's state is the newest prediction, and its state before is the last that was shown. `expected`
     * is what that should have been, as is now known. Moves the state so that the difference fades. */
    void (*smooth)(Round *round, const void *expected);
    /* How far apart two states have a player. */
    float (*distance_m)(const void *state, const void *other, int player);
    /* What a bot of this skill, from 1 to 10, would do in the player's place. */
    void (*autopilot)(Round *round, int player, int skill, void *command);
} NetSim;
