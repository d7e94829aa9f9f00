/* Two gunners through the rig, and what the guest is shown of it. */
#pragma once

#include "host/organiser.h"
#include "rig/rig.h"

/* A rig whose server offers this, from the shipped data behind a folder of mods, which may be NULL. */
Rig *gunnery_rig(const char *mods, OrganiserDesc desc, uint64_t seed, const char *record_path);

typedef struct {
    int kills_shown, kills_undone; /* the guest's own; and those of them whose enemy came back */
    int kills_lost;                /* that the server gave to the host instead */
    int all_kills_shown, all_kills, shots_shown, shots; /* to the guest, and on the server */
    int64_t commands, late_commands;
    double seconds, loading_seconds; /* of play; and from being ready to having the world */
    int64_t world_bytes, bytes_down, bytes_up;
    bool ended, won;
} Gunnery;

/* One round, or so many seconds of it, in which a bot of this skill plays through each client: the host's on
 * a clean link, and the guest's on this one. */
Gunnery gunnery_measure(const char *mods, OrganiserDesc desc, LinkFaults link, int skill, double most_seconds,
                        uint64_t seed);
