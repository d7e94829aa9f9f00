/* A program in a real window, alone on an X server of its own (Xvfb), with xdotool for hands. */
#pragma once

#include "support/program.h"

typedef struct {
    Process server, program;
    const char *display; /* "DISPLAY=:N" */
    const char *screen_path;
    Image screen;
} Desktop;

/* Starts only the server, for programs that end by themselves. Stop it with process_stop(). */
Desktop desktop_start_empty(int width, int height);
/* Starts the server, and the program with `--size` added, so that its window fills the screen. Returns when
 * the first frame shows, with the pointer in the middle. */
Desktop desktop_start(const char *name, const char *const *arguments, int width, int height);
/* Runs xdotool with words apart by spaces, such as "mousemove 10 20 click 1 key F3". */
__attribute__((format(printf, 2, 3))) void desktop_do(const Desktop *desktop, const char *format, ...);
/* What is on the screen now. It lasts until the next look. Fails if the program has ended. */
Image desktop_look(const Desktop *desktop);
/* Closes the program, if it has not ended by itself, and then the server. */
Outcome desktop_finish(const Desktop *desktop);
