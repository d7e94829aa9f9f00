/* Has the driver compile all that a level can need, before it is played: see rehearsal.c. */
#pragma once

#include "render/renderer.h"

/* What a game may do in play, beyond what any one of its scenes shows. Each costs some compiling. */
typedef struct {
    bool fades;    /* anything but the ground */
    bool outlines; /* anything but scenery */
    bool sun_patches;
    bool holes; /* in the overlay */
} Repertoire;

enum { MOST_LATER_ATMOSPHERES = 8 };

/* What a level comes to that a sample of it does not show. */
typedef struct {
    Atmosphere atmospheres[MOST_LATER_ATMOSPHERES];
    int atmosphere_count;
    Scene passage; /* to the next level; may be empty */
} Later;

typedef struct {
    const Scene *shown;     /* what is on the screen now */
    const Scene *sample;    /* of the level: its light, and its scenery and ground */
    const Library *library; /* any model of it that the sample lacks is taken for something that moves */
    const GpuTexture *font;
    Repertoire repertoire;
    RenderOptions options;
    const GpuTarget *screen;
    const Later *later;  /* may be NULL */
    const float *scales; /* that options.scale may take in play */
    int scale_count;
} Production;

/* It is at its start while `act` is 0. */
typedef struct {
    int act, act_count;
    Scene stage;
    Overlay overlay;
    Scratch fog;
} Rehearsal;

/* Plays the next act, or as much of it as compiles `most_pipelines`, and leaves rubbish on the screen. True
 * once there are no more. */
bool rehearsal_continue(Rehearsal *rehearsal, Renderer *renderer, const Production *production,
                        int most_pipelines);
void rehearsal_release(Rehearsal *rehearsal);
