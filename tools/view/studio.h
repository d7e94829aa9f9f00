/* The room in which files are shown: a neutral sky, a floor, a sun and a fill light. Everything in it
 * is grey, so that colours read true. */
#pragma once

#include "ui/canvas.h"
#include "view/orbit.h"
#include "view/subject.h"

typedef struct {
    Library *library;
    struct {
        const Texture *sky;
        const Model *floor;
    } rooms[2]; /* a light one for models and a dark one for effects */
} Studio;

extern const Theme STUDIO_THEME;

/* Needs a display. */
Studio studio_create(void);
void studio_destroy(Studio *studio);
/* Gives a scene its camera, sky, lights and floor. */
void studio_draw(const Studio *studio, const Staging *staging, bool dark, const Orbit *orbit, Scene *scene);
