/* What the function keys show. */
#pragma once

#include "display/display.h"
#include "input/controls.h"

/* The controls as they are bound now, beside the function keys. */
void panel_help(Canvas *canvas, const Controls *controls, ActionUse use, bool f4_steps_all_modes);
/* Frame times with a graph, and what the last frame drew. */
void panel_performance(Canvas *canvas, const Display *display, float render_scale);
/* One line, in a strip above the bottom of the picture. */
void panel_notice(Canvas *canvas, const char *text, bool at_foot);
/* A bar that has got this share of the way. */
void panel_loading(Canvas *canvas, const char *title, const char *what, float share);
