/* What the player may pick for the vehicle, after every second level. */
#pragma once

#include "record/field.h"

typedef enum {
    UPGRADE_NONE,
    UPGRADE_TWIN,
    UPGRADE_SEEKER,
    UPGRADE_PIERCER,
    UPGRADE_BURST,
    UPGRADE_OVERDRIVE,
    UPGRADE_CAPACITOR,
    UPGRADE_STASIS,
    UPGRADE_RIPOSTE,
    UPGRADE_DEFLECTOR,
    UPGRADE_SALVAGE,
    UPGRADE_COUNT
} Upgrade;

enum { MAX_UPGRADES = UPGRADE_COUNT - 1, UPGRADES_OFFERED = 3 };

extern const char *const UPGRADE_NAMES[]; /* as files have them; ends with NULL */

typedef struct {
    const char *title, *about;
} UpgradeInfo;
extern const UpgradeInfo UPGRADE_INFO[UPGRADE_COUNT];

typedef struct {
    Upgrade picks[MAX_UPGRADES]; /* in the order of picking, and then UPGRADE_NONE */
} Upgrades;

extern const FieldTable UPGRADES_FIELDS;

bool upgrades_have(const Upgrades *upgrades, Upgrade upgrade);
int upgrades_count(const Upgrades *upgrades);
/* Does nothing if it is there already. */
void upgrades_add(Upgrades *upgrades, Upgrade upgrade);

/* How many have been picked by the start of a level. */
int upgrades_due(int level_number);
/* Those of someone who starts at a level without having played up to it. */
Upgrades upgrades_standard(int level_number);
/* The next choice, which depends only on the picks so far. Gives how many there are: three, until few are
 * left. */
int upgrades_offer(const Upgrades *upgrades, Upgrade offer[UPGRADES_OFFERED]);
