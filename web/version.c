/* Linked by itself, so that write_version.js can ask it which servers a game of the site can play with. */
#include "net/protocol.h"

extern const Sim GAME_SIM; /* the build says which */

const char *protocol_version(void);

const char *protocol_version(void) {
    static Arena arena;
    static Protocol protocol;
    protocol_init(&protocol, &arena, &GAME_SIM);
    return protocol.version;
}
