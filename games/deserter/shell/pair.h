/* Two gunners: how they join one screen, and what their rounds count for, there and online. */
#pragma once

#include "shell/shell.h"

extern const JoiningOffer DESERTER_JOINING;

/* Notes who has each gun, if the screen is shared. */
void pair_seat(const GameShell *shell, Round *round);
RunSlot pair_online_slot(const GameShell *shell);
/* What a round that a server has set up is part of. */
Order pair_order_online(GameShell *shell, const Session *session);
/* After ticks: takes the ranking from a pair for whom a bot has played. */
void pair_follow(GameShell *shell, const Session *session);
