/* Everything that a program needs in order to draw: the window or an offscreen picture, the renderer,
 * scenes and a canvas. The games and the viewer share it.
 *
 * A frame is display_begin_frame(), filling each viewport's `scene` and then `canvas`, display_draw(), any
 * screenshots, and display_present(). */
#pragma once

#include "display/frame_times.h"
#include "display/governor.h"
#include "display/render_options.h"
#include "render/rehearsal.h"
#include "render/yardstick.h"
#include "ui/canvas.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, MAX_VIEWPORTS = 4 };

typedef struct {
    const char *title;
    int width, height; /* 0 for the size that the window had last time, or else the usual one */
    bool headless;
    const Theme *theme;
    const char *program; /* whose icon the window takes, and in whose folder it is remembered; may be NULL */
    bool steady; /* for measuring: as when headless, `auto` follows nothing and nothing is remembered */
} DisplayDesc;

/* A part of the picture. Each has its own renderer, which remembers its last frame and its shadow maps. */
typedef struct {
    Renderer *renderer;
    Scene scene;
    GpuRect area;
} Viewport;

/* Where one of `count` viewports lies: two side by side, unless the picture is tall, and more in quarters
 * from the top left. */
GpuRect viewport_area(int index, int count, int width, int height);

typedef struct {
    Arena arena;
    bool headless;
    Font *font;
    const Theme *theme;
    GpuTarget screen;

    Viewport viewports[MAX_VIEWPORTS];
    int viewport_count;
    Overlay overlay;
    Canvas canvas;

    DebugView debug_view;
    bool freeze_culling;

    bool steady, software;
    const char *state_path; /* NULL if nothing is remembered */
    bool remembers_size;
    GovernorDesc governed; /* what the governor was started with */
    Governor governor;
    bool swapped; /* and the driver may not have waited for that yet */

    RenderStats stats; /* of the last frame, over all viewports */
    double total_draw_calls, total_shadow_texels_copied;
    int most_draw_calls;
    FrameTimes times;
    double frame_start, frame_start_cpu, last_drawn;
    double last_presented; /* 0 if the last frame was not */
    float waited_ms;       /* for the display, since frame_start */
    Rehearsal rehearsal;
    Yardstick yardstick;
    double total_blit_cpu_ms; /* of one blit for each frame */
} Display;

/* Opens the window and resolves `preset = auto` in the settings. NULL on failure. */
Display *display_open(const DisplayDesc *desc, Settings *settings, Error *error);
/* Remembers the window's size and the automatic preset. Destroy every Library first. */
void display_close(Display *display);

/* Divides the picture into this many viewports. It has one at first. */
void display_divide(Display *display, int count);

/* Starts timing a frame. Call it before the work, such as simulating, that should count towards it. */
void display_start_timing(Display *display);
/* Follows the window and the settings, resolves `preset = auto` afresh, and empties the scenes and the
 * canvas. `seconds` is since the last frame. */
void display_begin_frame(Display *display, Settings *settings, float seconds);
RenderOptions display_options(const Display *display, const Settings *settings);
void display_draw(Display *display, const Settings *settings);
/* Shows the frame, and notes its time. */
void display_present(Display *display);

/* In place of those two, for a frame that is not wanted. */
void display_skip(Display *display, const Settings *settings);
/* Compiles the next pipeline, if any, that a level can need: see render/rehearsal.h. True once there are no
 * more. */
bool display_warm_up(Display *display, const Settings *settings, const Library *library, const Scene *sample,
                     const Later *later, Repertoire repertoire);
/* In place of drawing and presenting: shows the canvas alone, which must cover the window. It is not counted
 * as a frame.
 */
void display_show_canvas(Display *display);
/* The same over the first viewport's scene, for a frame that says nothing of what play will cost. */
void display_show_untimed(Display *display, const Settings *settings);

/* Times a blit. Done after every frame, it meets the same swings in the machine's speed as they do. */
void display_time_blit(Display *display);

/* The frame that has been drawn and not yet presented. */
Image display_read(const Display *display, Arena *arena);
bool display_screenshot(const Display *display, const char *path, Error *error);
