/* What every game sounds like from screen to screen: its music, its endings, and the menus' clicks.
 * Each game ships music_menu, music_play, music_rise (the layer), won and lost. */
#pragma once

#include "app/app.h"

/* `audio` must outlive it, and the arena owns it. NULL on failure. */
Soundtrack *soundtrack_create(Arena *arena, Audio *audio, Error *error);
/* A step through a menu, or a choice in one. Takes NULL. */
void soundtrack_click(Soundtrack *soundtrack, bool chosen);
/* Ends a frame's sound, after the game has played and held its own. Takes NULL. */
void soundtrack_update(Soundtrack *soundtrack, const Settings *settings, ScreenId screen, RoundResult result,
                       float seconds);
