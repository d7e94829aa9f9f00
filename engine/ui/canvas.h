/* Drawing HUDs and menus. A canvas is measured in units that scale with the window: at the standard
 * HUD size it is 720 high and at least 960 wide, from the top left. Angles run clockwise from straight up. */
#pragma once

#include "render/model.h"
#include "render/overlay.h"
#include "ui/font.h"

typedef struct {
    float x, y, width, height;
} Rect;

/* Cut plates and capitals, or gilt frames and diamonds: see trim.h. */
typedef enum { TRIM_MACHINED, TRIM_GILDED } Trim;

/* A game's look, for what the engine draws on its behalf. */
typedef struct {
    const char *font_family;
    Vec4 text, faint_text, accent, panel;
    Vec4 highlight; /* a second accent, for values and jewels */
    Trim trim;
} Theme;

typedef struct {
    Overlay *overlay;
    Font *font;
    const Theme *theme;
    float width, height;
    float pixels; /* to a unit */
    /* These apply to all that is drawn until they are changed. */
    float opacity;
    bool additive;
    Vec2 origin;                /* where its top left corner is, in whole pixels */
    GpuRect area;               /* of the screen; zeroed for all of it */
    int first_hole, hole_count; /* of the overlay's; setting the count to 0 closes them */
} Canvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* of the em */
    Vec4 colour;
    Align align;
    float tracking; /* extra space between letters, in ems */
    bool shadow;
    bool plain; /* not in the theme's lettering, for what must not be misread, such as a key */
} TextStyle;

/* The size in units of the canvas over a picture of this many pixels. */
Vec2 canvas_size(int width, int height, float hud_scale);
/* The same for any picture of this shape. */
Vec2 canvas_size_for(float aspect, float hud_scale);
/* Starts a frame's canvas, and empties the overlay. */
Canvas canvas_begin(Overlay *overlay, Font *font, const Theme *theme, int width, int height, float hud_scale);
/* Makes a canvas's units larger or smaller, for what is drawn next. */
Canvas canvas_scaled(const Canvas *canvas, float scale);
/* A canvas on the same overlay, over a rectangle of the screen and measured as if that were a window. */
Canvas canvas_within(const Canvas *canvas, GpuRect area, float scale);
/* A canvas that is measured alike, but puts what is drawn in one rectangle into another of its shape. */
Canvas canvas_moved(const Canvas *canvas, Rect from, Rect to);

/* What is drawn from now on is clear within the ellipse that fills a rectangle, so that the world
 * shows through. The hole has a soft edge outside that. One that does not fit is left out. */
void canvas_open_hole(Canvas *canvas, Rect rect);

static inline Rect rect_inset(Rect rect, float by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}
static inline Vec2 rect_middle(Rect rect) { return v2(rect.x + rect.width / 2, rect.y + rect.height / 2); }
static inline Vec4 colour_faded(Vec4 colour, float opacity) {
    return v4(colour.x, colour.y, colour.z, colour.w * opacity);
}
static inline bool rect_holds(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
static inline bool rects_meet(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

void canvas_rect(Canvas *canvas, Rect rect, Vec4 colour);
/* From one colour at the left to another at the right, and from the top to the bottom. */
void canvas_gradient_across(Canvas *canvas, Rect rect, Vec4 left, Vec4 right);
void canvas_gradient_down(Canvas *canvas, Rect rect, Vec4 top, Vec4 bottom);
/* A strip whose two ends, each `fade` long, fade to nothing. */
void canvas_band(Canvas *canvas, Rect rect, float fade, Vec4 colour);

/* These have smooth edges. A polygon is convex, with at most 64 corners. */
void canvas_polygon(Canvas *canvas, const Vec2 *corners, int count, Vec4 colour);
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Vec4 colour);
void canvas_disc(Canvas *canvas, Vec2 centre, float radius, Vec4 colour);
/* A band along a circle. One that is twice as wide as its radius is a slice of pie. */
void canvas_arc(Canvas *canvas, Vec2 centre, float radius, float width, float from_angle, float to_angle,
                Vec4 colour);
/* The point at an angle and a distance from a centre. */
Vec2 canvas_polar(Vec2 centre, float angle, float distance);

void canvas_image(Canvas *canvas, const Texture *texture, Rect rect, Vec4 colour);
/* A picture, of which only the circle in the middle is shown: `share` of its width across. The edge is hard.
 */
void canvas_image_disc(Canvas *canvas, const Texture *texture, Vec2 centre, float radius, float share,
                       Vec4 colour);
/* Stretches a picture's middle and keeps its corners, each a quarter of it wide, `corner` units wide. */
void canvas_frame(Canvas *canvas, const Texture *texture, Rect rect, float corner, Vec4 colour);

/* One line of UTF-8, with the middle of its capitals at `at.y`. Returns its width. */
__attribute__((format(printf, 4, 5))) float canvas_text(Canvas *canvas, Vec2 at, TextStyle style,
                                                        const char *format, ...);
float canvas_text_width(const Canvas *canvas, TextStyle style, const char *text);
/* How many bytes of `text` go on one line: whole words if any fit, and at least one character. */
size_t canvas_line_length(const Canvas *canvas, TextStyle style, float width, const char *text);
/* Breaks text into lines no wider than `width`. Returns their height. */
float canvas_paragraph(Canvas *canvas, Vec2 at, float width, TextStyle style, const char *text);
