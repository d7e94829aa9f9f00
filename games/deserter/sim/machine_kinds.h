/* Every kind of enemy but the bosses, and how each behaves. docs/contributing.md says how to add one. */
#pragma once

#include <stdbool.h>

typedef enum {
    GAIT_STANDS,  /* and turns to face the player */
    GAIT_PATROLS, /* to and fro */
    GAIT_DRIVES,  /* in among the others, and waits */
    GAIT_BURROWS, /* from place to place, and stands for a moment at each */
    GAIT_FLIES,   /* in formations, of which only the leader fires */
    /* The rest keep station by the way. */
    GAIT_RACES,   /* weaving alongside and ahead */
    GAIT_POUNCES, /* and clings to the hull until a dodge throws it off */
    GAIT_MARCHES, /* against the vehicle, behind a shield */
    GAIT_SWARMS,  /* jinking, until it dives */
    GAIT_RAMS,    /* and can be harmed only after it has missed */
} Gait;

/* A shell can be shot down. A beam cannot, but any hit on the machine interrupts it. */
typedef enum { FIRES_NOTHING, FIRES_SHELLS, FIRES_BEAM } Fires;

typedef struct {
    Gait gait;
    Fires fires;
    float lob;      /* how high its shells go, as a share of how far */
    float buried_m; /* how deep it lies before it rises */
    bool explodes;  /* when it is destroyed, and takes its neighbours with it */
} MachineTraits;

/* A row is a kind's constant, its name and its traits. The name is also that of its member of Rules, its
 * heading in rules.dat, its word in campaign.txt and its icon. Add rows last, since states hash their order.
 */
// clang-format off
#define MACHINE_KINDS(ROW) \
    ROW(MACHINE_CRAWLER,  crawler,  GAIT_PATROLS, FIRES_NOTHING, .buried_m = 7.5f) \
    ROW(MACHINE_SKIMMER,  skimmer,  GAIT_FLIES,   FIRES_SHELLS,  .lob = 0.04f) \
    ROW(MACHINE_MORTAR,   mortar,   GAIT_STANDS,  FIRES_SHELLS,  .buried_m = 5, .lob = 0.2f) \
    ROW(MACHINE_BURROWER, burrower, GAIT_BURROWS, FIRES_SHELLS,  .buried_m = 7.5f, .lob = 0.08f) \
    ROW(MACHINE_SNIPER,   sniper,   GAIT_STANDS,  FIRES_BEAM,    .buried_m = 9.5f) \
    ROW(MACHINE_HAULER,   hauler,   GAIT_DRIVES,  FIRES_NOTHING, .buried_m = 6, .explodes = true) \
    ROW(MACHINE_RAIDER,   raider,   GAIT_RACES,   FIRES_SHELLS,  .buried_m = 3, .lob = 0.08f) \
    ROW(MACHINE_LEAPER,   leaper,   GAIT_POUNCES, FIRES_NOTHING, .buried_m = 3.5f) \
    ROW(MACHINE_STRIDER,  strider,  GAIT_MARCHES, FIRES_SHELLS,  .buried_m = 12, .lob = 0.05f) \
    ROW(MACHINE_WASP,     wasp,     GAIT_SWARMS,  FIRES_SHELLS,  .lob = 0.1f) \
    ROW(MACHINE_RAMMER,   rammer,   GAIT_RAMS,    FIRES_SHELLS,  .buried_m = 5, .lob = 0.16f)
// clang-format on

#define MACHINE_CONSTANT(kind, ...) kind,
typedef enum { MACHINE_NONE, MACHINE_KINDS(MACHINE_CONSTANT) MACHINE_KIND_COUNT } MachineKind;

extern const char *const MACHINE_NAMES[]; /* ends with NULL */
extern const MachineTraits MACHINE_TRAITS[MACHINE_KIND_COUNT];

static inline bool machine_flies(MachineKind kind) { return MACHINE_TRAITS[kind].gait == GAIT_FLIES; }
static inline bool machine_chases(MachineKind kind) { return MACHINE_TRAITS[kind].gait >= GAIT_RACES; }
static inline bool machine_burrows(MachineKind kind) { return MACHINE_TRAITS[kind].gait == GAIT_BURROWS; }
static inline bool machine_travels(MachineKind kind) {
    return MACHINE_TRAITS[kind].gait == GAIT_PATROLS || MACHINE_TRAITS[kind].gait == GAIT_DRIVES;
}
