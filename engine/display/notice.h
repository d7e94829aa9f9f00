/* A line of text that is shown to the player for a moment. */
#pragma once

#include "settings/settings.h"
#include "ui/canvas.h"

/* A zeroed one shows nothing. */
typedef struct {
    char text[sizeof(Error)];
    float seconds_left;
    bool at_foot; /* over the menu's help, since a result's figures have its usual place */
} Notice;

__attribute__((format(printf, 2, 3))) void notice_show(Notice *notice, const char *format, ...);
/* Shows "Label: value". */
void notice_setting(Notice *notice, const Settings *settings, int id);
/* Shows a message, and prints it as a warning too. */
void notice_warn(Notice *notice, const char *message);
/* Draws it, and lets some time pass. */
void notice_draw(Notice *notice, Canvas *canvas, float seconds);
