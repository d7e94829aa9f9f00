#include "sim/upgrades.h"

const char *const UPGRADE_NAMES[] = {"none",      "twin",   "seeker",  "piercer",   "burst",   "overdrive",
                                     "capacitor", "stasis", "riposte", "deflector", "salvage", NULL};

const UpgradeInfo UPGRADE_INFO[UPGRADE_COUNT] = {
    [UPGRADE_NONE] = {"", ""},
    [UPGRADE_TWIN] = {"Twin barrels", "Two shots side by side, a little less often. Sweeps wide."},
    [UPGRADE_SEEKER] = {"Seeker rounds", "Shots find whatever is near the crosshair."},
    [UPGRADE_PIERCER] = {"Piercer", "Shots go through shields, and on through machines."},
    [UPGRADE_BURST] = {"Burst rounds", "Whatever you destroy explodes, and harms its neighbours."},
    [UPGRADE_OVERDRIVE] = {"Overdrive", "The higher the multiplier, the faster the gun."},
    [UPGRADE_CAPACITOR] = {"Capacitor", "Hold your fire for a moment, and the next shot is a heavy one."},
    [UPGRADE_STASIS] = {"Stasis coil", "More bullet time, and it no longer slows your gun."},
    [UPGRADE_RIPOSTE] = {"Riposte", "A shell that you shoot down flies back at its sender."},
    [UPGRADE_DEFLECTOR] = {"Deflector", "Stops one hit. Kills raise it again."},
    [UPGRADE_SALVAGE] = {"Salvage", "Formations, chains and weak points put time back on the clock."},
};

static const Upgrade STANDARD[MAX_UPGRADES] = {
    UPGRADE_OVERDRIVE, UPGRADE_DEFLECTOR, UPGRADE_TWIN,   UPGRADE_RIPOSTE, UPGRADE_BURST,
    UPGRADE_SEEKER,    UPGRADE_SALVAGE,   UPGRADE_STASIS, UPGRADE_PIERCER, UPGRADE_CAPACITOR};

/* Offers are dealt from this in threes, so that each has one for the gun and one for staying alive. */
static const Upgrade DECK[MAX_UPGRADES] = {
    UPGRADE_OVERDRIVE, UPGRADE_CAPACITOR, UPGRADE_STASIS,  UPGRADE_PIERCER, UPGRADE_DEFLECTOR,
    UPGRADE_BURST,     UPGRADE_TWIN,      UPGRADE_SALVAGE, UPGRADE_SEEKER,  UPGRADE_RIPOSTE};

bool upgrades_have(const Upgrades *upgrades, Upgrade upgrade) {
    for (int i = 0; i < MAX_UPGRADES; i++)
        if (upgrades->picks[i] == upgrade) return true;
    return false;
}

int upgrades_count(const Upgrades *upgrades) {
    int count = 0;
    while (count < MAX_UPGRADES && upgrades->picks[count] != UPGRADE_NONE) count++;
    return count;
}

void upgrades_add(Upgrades *upgrades, Upgrade upgrade) {
    int count = upgrades_count(upgrades);
    if (count < MAX_UPGRADES && !upgrades_have(upgrades, upgrade)) upgrades->picks[count] = upgrade;
}

int upgrades_due(int level_number) { return clamp_i((level_number - 1) / 2, 0, MAX_UPGRADES); }

Upgrades upgrades_standard(int level_number) {
    Upgrades upgrades = {0};
    for (int i = 0; i < upgrades_due(level_number); i++) upgrades.picks[i] = STANDARD[i];
    return upgrades;
}

int upgrades_offer(const Upgrades *upgrades, Upgrade offer[UPGRADES_OFFERED]) {
    int count = 0, first = upgrades_count(upgrades) * UPGRADES_OFFERED;
    for (int i = 0; i < MAX_UPGRADES && count < UPGRADES_OFFERED; i++) {
        Upgrade upgrade = DECK[(first + i) % MAX_UPGRADES];
        if (!upgrades_have(upgrades, upgrade)) offer[count++] = upgrade;
    }
    return count;
}
