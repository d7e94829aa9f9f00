/* Who is in a game, and what they are to play. The server keeps it, and sends it to everybody whenever it
 * changes. */
#pragma once

#include "net/carrier.h"
#include "session/net_sim.h"

enum {
    MAX_SIDES = 2,
    MAX_PLAYERS = 10,
    MAX_SPECTATORS = 8,
    MAX_MEMBERS = MAX_PLAYERS + MAX_SPECTATORS,
    MAX_PICKS = 8,
    MAX_OPTIONS = 4,
    LONGEST_NAME = 16,  /* characters, within NAME_SIZE */
    LONGEST_CHAT = 120, /* likewise, within CHAT_SIZE */
    CHAT_SIZE = 361,
    LABEL_SIZE = 64,
    NO_PLAYER = -1,
};

typedef struct {
    int id; /* from 1, in the order of arrival; 0 for an empty place in the list */
    char name[NAME_SIZE];
    int side;   /* that they play on, or whose view they are shown */
    int player; /* of the round, or NO_PLAYER for a spectator. Player N is on side N % side_count */
    int pick;   /* among the offer's */
    bool ready;
    bool away; /* silent or cut off: a bot has their seat until they are back */
    int ping_ms;
} Member;

/* What the host may set, such as the map. */
typedef struct {
    char label[LABEL_SIZE], value[LABEL_SIZE];
} Option;

typedef struct {
    char name[WORD_SIZE], label[LABEL_SIZE]; /* as data files and settings know it, and as players do */
} Label;

/* What the game's rules, on the server, have to offer. */
typedef struct {
    int side_count, seats_a_side;
    Label sides[MAX_SIDES];
    int pick_count;
    Label picks[MAX_PICKS]; /* such as heroes */
    int option_count;
    Option options[MAX_OPTIONS];
    char sequel[LABEL_SIZE]; /* how the next round goes on from the last, such as "Next stage"; or empty */
} Offer;

typedef enum { LOBBY_WAITING, LOBBY_LOADING, LOBBY_PLAYING } LobbyStage;

typedef struct {
    LobbyStage stage;
    int host;  /* the id of the member who may set options, and move and remove others */
    bool open; /* to the local network */
    Offer offer;
    Member members[MAX_MEMBERS];
} Lobby;

extern const FieldTable LOBBY_FIELDS;

/* The member with this id, or who has this player's seat; NULL if there is none. */
const Member *lobby_member(const Lobby *lobby, int id);
const Member *lobby_player(const Lobby *lobby, int player);
/* The same, as a game is told it. */
Occupant lobby_occupant(const Lobby *lobby, int player);
/* How many members there are, spectators included. */
int lobby_people(const Lobby *lobby);
static inline int lobby_seats(const Lobby *lobby) {
    return lobby->offer.side_count * lobby->offer.seats_a_side;
}
/* The first free seat of a side, or NO_PLAYER. */
int lobby_free_seat(const Lobby *lobby, int side);
/* Whether one member has the right to put another, or themselves, on a side. Nobody changes sides in a match
 * of their own accord, not even the host, since they would bring what they have seen. */
bool lobby_may_move(const Lobby *lobby, const Member *asker, const Member *member, int side);

/* Makes what somebody typed fit to be shown to others, in place: one line of up to `longest` characters, with
 * no space around it, and none that are invisible or turn the direction of writing. */
void lobby_tidy_text(char *text, int longest);
