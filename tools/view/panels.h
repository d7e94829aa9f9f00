/* What a window shows over the picture: figures, warnings, the clip list and the time slider. */
#pragma once

#include "view/session.h"

typedef enum { PANEL_NONE, PANEL_CLIP, PANEL_PAUSE, PANEL_SLIDER } PanelPart;

/* What lies under the cursor. */
typedef struct {
    PanelPart part;
    int clip;    /* for PANEL_CLIP; may be POSE_REST */
    float share; /* how far along the slider the cursor is, wherever it is */
} PanelHit;

PanelHit panels_hit(const Session *session);
void panels_draw(const Session *session, Canvas *canvas);
