/* How the HUD's panels keep off the figures of a fight. A panel is only ever shown whole. It has a home, and
 * leaves that for the nearest clear place as a figure comes, or fades if it has nowhere to go. */
#pragma once

#include "view/room.h"

enum { CROWD_MOST = 64 };

/* A figure on the canvas. It is given a wide berth if it is a foe. */
typedef struct {
    bool there, foe;
    Rect rect;
    Vec2 velocity;
} Body;

typedef struct {
    Rect bounds;
    float seconds; /* since the last frame */
    int count;
    Body bodies[CROWD_MOST];
} Crowd;

typedef enum {
    PANEL_FADES,  /* where it is, also under a panel that has stepped there */
    PANEL_STEPS,  /* aside, to where no other that steps or stands is */
    PANEL_FLOATS, /* the same, but over the others if need be */
    PANEL_STANDS,
} Manner;

typedef struct Panel Panel;

/* What a panel asks for in this frame. */
typedef struct {
    Rect home; /* empty while it is not wanted */
    Manner manner;
    float least_scale;  /* to which it may shrink, away from home; 0 for not at all */
    const Panel *trims; /* if any, it is shown only while this one is at home */
    bool withdrawn;     /* it fades, whatever is near */
} Wish;

/* A zeroed one has not been wanted yet. */
struct Panel {
    Wish wish;
    Rect rect, goal;       /* where it is, and where it is gliding to */
    bool away, crowded;    /* its goal is not its home; it has none that is clear */
    float calm_seconds;    /* for which its home has been clear */
    float strayed_seconds; /* since it last looked for a way back to its edge */
    float opacity;
};

/* Moves a body to where it is in this frame. */
void body_follow(Body *body, Rect rect, float seconds);
/* Moves one of `count` panels on by a frame. Unless it stands, it then shows on no foe. */
void panel_update(Panel *panels, int count, Panel *panel, Wish wish, const Crowd *crowd);
/* The canvas on which to draw it as if it were at home. */
Canvas panel_canvas(const Panel *panel, const Canvas *canvas);
