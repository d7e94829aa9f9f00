/* What the things in a lobby look like. */
#pragma once

#include "menus/page.h"

void lobby_card_invitation(const Pages *pages, Canvas *canvas, Rect rect);
/* The heading over a side's seats. */
void lobby_card_side(const Pages *pages, Canvas *canvas, Rect rect, int side);
void lobby_card_member(const Pages *pages, Canvas *canvas, Rect rect, const Member *member, bool focused);
void lobby_card_bot(const Pages *pages, Canvas *canvas, Rect rect, int player, bool focused);
/* Smaller than a member's. */
void lobby_card_spectator(const Pages *pages, Canvas *canvas, Rect rect, const Member *member, bool focused);
void lobby_card_ready(const Pages *pages, Canvas *canvas, Rect rect, bool focused);

typedef struct {
    char text[NAME_SIZE + 32];
} Awaited;
/* Whom the next match waits for, such as "Waiting for Ada". */
Awaited lobby_awaited(const Client *client);
