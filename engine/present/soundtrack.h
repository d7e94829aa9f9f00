/* What every game sounds like from screen to screen: its music, its endings, and the menus' clicks.
 * Each game ships music_menu, music_play, music_rise (the layer), won and lost. */
#pragma once

#include "audio/audio.h"
#include "present/frame_time.h"
#include "replay/subject.h"
#include "settings/settings.h"

typedef struct Soundtrack Soundtrack;

/* `audio` must outlive it, and the arena owns it. NULL on failure. */
Soundtrack *soundtrack_create(Arena *arena, Audio *audio, Error *error);

enum { MAX_LATER_TUNES = 2 };

/* The music for play. Each is sounds/music_NAME.ogg, or with "" or NULL the game's usual. */
typedef struct {
    const char *now;
    const char *later[MAX_LATER_TUNES]; /* that may take over in this round, and so are got ready */
} Tunes;

typedef struct {
    ScreenId screen;
    RoundResult result;
    bool minimised; /* so everything waits */
    Tunes tunes;
} SoundCue;

typedef enum { CLICK_MOVE, CLICK_STEP, CLICK_CHOOSE, CLICK_BACK, CLICK_REFUSE } Click;
/* A sound of the menus. Takes NULL. */
void soundtrack_click(Soundtrack *soundtrack, Click click);
/* Ends a frame's sound, after the game has played and held its own. Takes NULL. */
void soundtrack_update(Soundtrack *soundtrack, const Settings *settings, SoundCue cue, float seconds);
