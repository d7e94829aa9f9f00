/* What people say: the lines that have come, and the one that is being written. */
#pragma once

#include "menus/pages.h"

enum { CHAT_TO_SIDE, CHAT_TO_ALL, CHAT_ACTION_COUNT };
/* Writes a game's actions for chat, and gives their count. With one side there is only the first, to all. */
int chat_list_actions(const OnlineLook *look, ActionInfo *out);

/* Empties the line. */
void chat_clear(OnlineMenus *online);
/* Says it, and empties it. */
void chat_send(Pages *pages);
/* Opens the keys on the screen to write it. */
void chat_open_page(Pages *pages, bool to_all);
/* The newest lines at the foot of a rectangle, over the one that is being written. */
void chat_draw_box(const OnlineMenus *online, Canvas *canvas, Rect rect, const char *hint, bool focused);
#define CHAT_LINE_HEIGHT 34.0f

/* ---- Over play and the result ---- */

/* The chat's keys open the line, and it then takes every event until Enter or Esc. True if it took this one.
 */
bool chat_input(Pages *pages, const InputEvent *event);
/* The recent lines or, while it is open, all that fit. */
void chat_draw_over(const OnlineMenus *online, Canvas *canvas, Rect rect);
