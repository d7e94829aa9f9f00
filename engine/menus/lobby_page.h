/* The lobby: the invitation, who is there, what they will play, and their chat. During a match it opens over
 * the menu. */
#pragma once

#include "menus/pages.h"

extern const Page LOBBY_PAGE;

/* For an entry. */
void lobby_page_toggle_ready(Pages *pages, int id);
/* The same, but first opens the game's page of picks if there is a choice to make. */
void lobby_page_get_ready(Pages *pages, int id);
