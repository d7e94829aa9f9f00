/* What the files of the shell share. */
#pragma once

#include "bot/autopilot.h"
#include "load/load.h"
#include "shell/steering.h"
#include "view/view.h"

typedef struct {
    App *app;
    Atlas atlas;
    Level level;
    State before, state; /* the last two ticks' */
    Events events;       /* between them */
    Command command;     /* that led from one to the other */
    Look look;
    Autopilot pilot;
    View *view;     /* NULL if nothing is drawn */
    Sounds *sounds; /* NULL if nothing is heard */
    bool watching;  /* a replay: it gives no hints or prompts, and sets no records */
    struct {
        Rules rules;
        Region region;
        State shown; /* the last frame */
        uint64_t seed;
    } replayed;
} Deserter;

/* ---- show.c ---- */

/* Starts showing `level` and `state` afresh: at the start of a level, or after a jump. */
bool show_begin(Deserter *game, Error *error);
/* Tells the view and the sounds of the tick from `before` to `state`. */
void show_tick(Deserter *game);
void show_world(void *self, const FrameTime *time, Scene *scene);
void show_overlay(void *self, const FrameTime *time, Canvas *canvas);

/* ---- replay.c ---- */

extern const GameReplays DESERTER_REPLAYS;
