/* What a view needs to know of a frame, beside the round and the viewer. */
#pragma once

#include "render/scene.h"

typedef enum {
    SCREEN_MENU,
    SCREEN_OPENING,
    SCREEN_BRIEFING,
    SCREEN_PLAYING,
    SCREEN_PAUSED,
    SCREEN_RESULT
} ScreenId;

/* A result screen's own text should stay this far above the canvas's bottom edge, where its buttons are. */
#define RESULT_MENU_FOOT 100.0f

typedef struct {
    ScreenId screen;
    float seconds;        /* since the last frame, on every screen */
    float screen_seconds; /* since this screen came up */
    float clock_seconds;  /* since the program started */
    float between_ticks;  /* how far to draw from the last tick's state to the newest */
    float aspect;
    const Camera *free_camera; /* a spectator's, in place of the game's own; usually NULL */
    float bar_height;          /* that the HUD leaves free at the foot of the canvas */
    const struct Page *page;   /* of the menu that is up, or NULL */
    bool briefing_timed;       /* it ends by itself */
    bool briefing_skippable;   /* and a key ends it */
    bool passing;              /* this result or opening is part of a Game's passage */
    const int *pings_ms; /* of each player that a person has, in a match that is online; otherwise NULL */
} FrameTime;
