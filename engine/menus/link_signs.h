/* What is said over an online game about the link, and about waiting. */
#pragma once

#include "menus/online_menus.h"

/* A sign of a poor link or of reconnecting, centred at this height. Nothing while all is well. */
void link_sign_draw(const Client *client, Canvas *canvas, float y, float seconds);
/* In place of the countdown, until everybody has loaded. */
void waiting_sign_draw(Canvas *canvas, float seconds);
/* Under that or the countdown: the keys of the chat, and of the help. */
void keys_sign_draw(Canvas *canvas, const Controls *controls, const OnlineMenus *online);
/* Whom a spectator follows, and the key for the next. */
void watching_sign_draw(Canvas *canvas, float y, const char *name, Key next);
