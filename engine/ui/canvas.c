#include "ui/canvas.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_CORNERS = 64, LONGEST_LINE = 512 };
static const Vec2 LEAST_SIZE = {{960, 720}};
static const float CLEAR_SHARE = 0.7f; /* of a hole's radius, as in billboard.frag.glsl */

static float pixels_a_unit(int width, int height, float hud_scale) {
    return min_f(width / LEAST_SIZE.x, height / LEAST_SIZE.y) * hud_scale;
}

Vec2 canvas_size(int width, int height, float hud_scale) {
    return v2_scale(v2(width, height), 1 / pixels_a_unit(width, height, hud_scale));
}

Vec2 canvas_size_for(float aspect, float hud_scale) {
    return v2_scale(v2(aspect, 1), max_f(LEAST_SIZE.x / aspect, LEAST_SIZE.y) / hud_scale);
}

Canvas canvas_begin(Overlay *overlay, Font *font, const Theme *theme, int width, int height,
                    float hud_scale) {
    overlay_clear(overlay);
    font_begin_frame(font);
    Vec2 size = canvas_size(width, height, hud_scale);
    return (Canvas){overlay,     font, theme, size.x, size.y, pixels_a_unit(width, height, hud_scale),
                    .opacity = 1};
}

Canvas canvas_scaled(const Canvas *canvas, float scale) {
    Canvas scaled = *canvas;
    scaled.width /= scale;
    scaled.height /= scale;
    scaled.pixels *= scale;
    return scaled;
}

Canvas canvas_within(const Canvas *canvas, GpuRect area, float scale) {
    Canvas within = *canvas;
    const Vec2 size = canvas_size(area.width, area.height, 1);
    within.area = area;
    within.width = size.x;
    within.height = size.y;
    within.pixels = pixels_a_unit(area.width, area.height, 1);
    return canvas_scaled(&within, scale);
}

Canvas canvas_moved(const Canvas *canvas, Rect from, Rect to) {
    Canvas moved = *canvas;
    moved.pixels *= to.width / from.width;
    moved.origin.x += roundf(to.x * canvas->pixels - from.x * moved.pixels);
    moved.origin.y += roundf(to.y * canvas->pixels - from.y * moved.pixels);
    return moved;
}

void canvas_open_hole(Canvas *canvas, Rect rect) {
    Overlay *overlay = canvas->overlay;
    if (overlay->hole_count == OVERLAY_MAX_HOLES) return;
    if (canvas->hole_count == 0) canvas->first_hole = overlay->hole_count;
    const Vec2 middle = v2_step(canvas->origin, rect_middle(rect), canvas->pixels),
               radii = v2_scale(v2(rect.width, rect.height), canvas->pixels / 2 / CLEAR_SHARE);
    overlay->holes[overlay->hole_count++] = v4(middle.x, middle.y, radii.x, radii.y);
    canvas->hole_count = overlay->hole_count - canvas->first_hole;
}

/* A convex polygon. */
static void add(const Canvas *canvas, const GpuTexture *texture, const OverlayVertex *corners, int count) {
    OverlayVertex placed[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        placed[i] = corners[i];
        placed[i].position = v2_add(corners[i].position, canvas->origin);
    }
    overlay_add(
        canvas->overlay,
        (OverlayStyle){texture, canvas->additive, canvas->area, canvas->first_hole, canvas->hole_count},
        placed, count);
}

/* `position` is in pixels. */
static OverlayVertex vertex(const Canvas *canvas, Vec2 position, Vec2 uv, Vec4 colour) {
    OverlayVertex made = {position, uv};
    colour_to_bytes(colour_faded(colour, canvas->opacity), made.colour);
    return made;
}

static OverlayVertex solid(const Canvas *canvas, Vec2 position, Vec4 colour) {
    return vertex(canvas, position, v2(0, 0), colour);
}

/* Between two corners in pixels. `colours` go clockwise from the top left. */
static void quad(Canvas *canvas, const GpuTexture *texture, Vec2 low, Vec2 high, Vec2 uv_low, Vec2 uv_high,
                 const Vec4 colours[4]) {
    const OverlayVertex corners[] = {vertex(canvas, low, uv_low, colours[0]),
                                     vertex(canvas, v2(high.x, low.y), v2(uv_high.x, uv_low.y), colours[1]),
                                     vertex(canvas, high, uv_high, colours[2]),
                                     vertex(canvas, v2(low.x, high.y), v2(uv_low.x, uv_high.y), colours[3])};
    add(canvas, texture, corners, 4);
}

static Vec2 snapped(const Canvas *canvas, float x, float y) {
    return v2(roundf(x * canvas->pixels), roundf(y * canvas->pixels));
}

static void fill(Canvas *canvas, const GpuTexture *texture, Rect rect, const Vec4 colours[4]) {
    if (rect.width <= 0 || rect.height <= 0) return;
    Vec2 low = snapped(canvas, rect.x, rect.y),
         high = snapped(canvas, rect.x + rect.width, rect.y + rect.height);
    quad(canvas, texture, low, v2(max_f(high.x, low.x + 1), max_f(high.y, low.y + 1)), v2(0, 0), v2(1, 1),
         colours);
}

void canvas_rect(Canvas *canvas, Rect rect, Vec4 colour) {
    canvas_gradient_down(canvas, rect, colour, colour);
}

void canvas_gradient_across(Canvas *canvas, Rect rect, Vec4 left, Vec4 right) {
    fill(canvas, NULL, rect, (Vec4[]){left, right, right, left});
}

void canvas_gradient_down(Canvas *canvas, Rect rect, Vec4 top, Vec4 bottom) {
    fill(canvas, NULL, rect, (Vec4[]){top, top, bottom, bottom});
}

void canvas_band(Canvas *canvas, Rect rect, float fade, Vec4 colour) {
    Vec4 clear = colour_faded(colour, 0);
    float right = rect.x + rect.width - fade;
    canvas_gradient_across(canvas, (Rect){rect.x, rect.y, fade, rect.height}, clear, colour);
    canvas_rect(canvas, (Rect){rect.x + fade, rect.y, rect.width - 2 * fade, rect.height}, colour);
    canvas_gradient_across(canvas, (Rect){right, rect.y, fade, rect.height}, colour, clear);
}

void canvas_image(Canvas *canvas, const Texture *texture, Rect rect, Vec4 colour) {
    fill(canvas, &texture->gpu, rect, (Vec4[]){colour, colour, colour, colour});
}

void canvas_image_disc(Canvas *canvas, const Texture *texture, Vec2 centre, float radius, float share,
                       Vec4 colour) {
    OverlayVertex corners[32];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const float angle = TAU * i / COUNT_OF(corners);
        corners[i] = vertex(canvas, v2_scale(canvas_polar(centre, angle, radius), canvas->pixels),
                            canvas_polar(v2(0.5f, 0.5f), angle, share / 2), colour);
    }
    add(canvas, &texture->gpu, corners, COUNT_OF(corners));
}

void canvas_frame(Canvas *canvas, const Texture *texture, Rect rect, float corner, Vec4 colour) {
    const float xs[] = {rect.x, rect.x + corner, rect.x + rect.width - corner, rect.x + rect.width};
    const float ys[] = {rect.y, rect.y + corner, rect.y + rect.height - corner, rect.y + rect.height};
    const float uvs[] = {0, 0.25f, 0.75f, 1};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            quad(canvas, &texture->gpu, snapped(canvas, xs[x], ys[y]), snapped(canvas, xs[x + 1], ys[y + 1]),
                 v2(uvs[x], uvs[y]), v2(uvs[x + 1], uvs[y + 1]), (Vec4[]){colour, colour, colour, colour});
}

/* A strip between two edges, in pixels, whose colour changes from one to the other. */
static void strip(Canvas *canvas, Vec2 a_start, Vec2 a_end, Vec4 a_colour, Vec2 b_start, Vec2 b_end,
                  Vec4 b_colour) {
    const OverlayVertex corners[] = {solid(canvas, a_start, a_colour), solid(canvas, a_end, a_colour),
                                     solid(canvas, b_end, b_colour), solid(canvas, b_start, b_colour)};
    add(canvas, NULL, corners, 4);
}

/* The way from a corner that lies one pixel outside both of its edges. */
static Vec2 mitre(const Vec2 *corners, int count, int at, float winding) {
    Vec2 in = v2_unit(v2_sub(corners[at], corners[(at + count - 1) % count]));
    Vec2 out = v2_unit(v2_sub(corners[(at + 1) % count], corners[at]));
    return v2_scale(v2(in.y + out.y, -in.x - out.x), winding / max_f(1 + v2_dot(in, out), 0.3f));
}

/* Edges are smoothed by a fringe, one pixel wide, that fades to nothing. */
void canvas_polygon(Canvas *canvas, const Vec2 *corners, int count, Vec4 colour) {
    ASSERT(count >= 3 && count <= MOST_CORNERS);
    float winding = v2_cross(v2_sub(corners[1], corners[0]), v2_sub(corners[2], corners[1])) > 0 ? 1 : -1;
    OverlayVertex inner[MOST_CORNERS];
    Vec2 outer[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        Vec2 corner = v2_scale(corners[i], canvas->pixels), outwards = mitre(corners, count, i, winding);
        inner[i] = solid(canvas, v2_step(corner, outwards, -0.5f), colour);
        outer[i] = v2_step(corner, outwards, 0.5f);
    }
    add(canvas, NULL, inner, count);
    for (int i = 0, last = count - 1; i < count; last = i++)
        strip(canvas, inner[last].position, inner[i].position, colour, outer[last], outer[i],
              colour_faded(colour, 0));
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Vec4 colour) {
    Vec2 along = v2_unit(v2_sub(to, from));
    Vec2 side = v2_scale(v2(-along.y, along.x), max_f(width, 1 / canvas->pixels) / 2);
    canvas_polygon(canvas,
                   (Vec2[]){v2_add(from, side), v2_add(to, side), v2_sub(to, side), v2_sub(from, side)}, 4,
                   colour);
}

Vec2 canvas_polar(Vec2 centre, float angle, float distance) {
    return v2_step(centre, v2(sinf(angle), -cosf(angle)), distance);
}

/* Enough that no corner shows. */
static int segments_for(const Canvas *canvas, float radius, float angle) {
    return clamp_i((int)ceilf(fabsf(angle) * sqrtf(max_f(radius * canvas->pixels, 1)) * 0.75f), 3,
                   MOST_CORNERS);
}

void canvas_disc(Canvas *canvas, Vec2 centre, float radius, Vec4 colour) {
    Vec2 corners[MOST_CORNERS];
    int count = segments_for(canvas, radius, TAU);
    for (int i = 0; i < count; i++) corners[i] = canvas_polar(centre, TAU * i / count, radius);
    canvas_polygon(canvas, corners, count, colour);
}

void canvas_arc(Canvas *canvas, Vec2 centre, float radius, float width, float from_angle, float to_angle,
                Vec4 colour) {
    Vec2 middle = v2_scale(centre, canvas->pixels);
    float reach = radius * canvas->pixels, half = max_f(width * canvas->pixels, 1) / 2;
    const float radii[] = {max_f(reach - half - 0.5f, 0), reach - half + 0.5f, reach + half - 0.5f,
                           reach + half + 0.5f};
    const Vec4 colours[] = {colour_faded(colour, radii[0] > 0 ? 0 : 1), colour, colour,
                            colour_faded(colour, 0)};
    int count = segments_for(canvas, radius + width / 2, to_angle - from_angle);
    for (int i = 0; i < count; i++) {
        float start = lerp(from_angle, to_angle, (float)i / count),
              end = lerp(from_angle, to_angle, (i + 1.0f) / count);
        for (int band = 0; band < 3; band++)
            strip(canvas, canvas_polar(middle, start, radii[band]), canvas_polar(middle, end, radii[band]),
                  colours[band], canvas_polar(middle, start, radii[band + 1]),
                  canvas_polar(middle, end, radii[band + 1]), colours[band + 1]);
    }
}

static int em_pixels(const Canvas *canvas, TextStyle style) {
    return (int)roundf(style.size * canvas->pixels);
}

float canvas_text_width(const Canvas *canvas, TextStyle style, const char *text) {
    int em = em_pixels(canvas, style);
    float width = 0;
    for (uint32_t character; (character = utf8_next(&text));)
        width +=
            font_glyph(canvas->font, character, em, style.plain).advance + (*text ? style.tracking * em : 0);
    return width / canvas->pixels;
}

/* Every glyph lands on whole pixels, texel for pixel, which is what keeps it crisp. */
static void write_line(Canvas *canvas, Vec2 pen, TextStyle style, Vec4 colour, const char *text) {
    int em = em_pixels(canvas, style);
    for (uint32_t character; (character = utf8_next(&text));) {
        Glyph glyph = font_glyph(canvas->font, character, em, style.plain);
        Vec2 low = v2_add(v2(roundf(pen.x), pen.y), glyph.offset);
        if (glyph.size.x > 0)
            quad(canvas, font_texture(canvas->font), low, v2_add(low, glyph.size), glyph.uv_low,
                 glyph.uv_high, (Vec4[]){colour, colour, colour, colour});
        pen.x += glyph.advance + style.tracking * em;
    }
}

float canvas_text(Canvas *canvas, Vec2 at, TextStyle style, const char *format, ...) {
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    float width = canvas_text_width(canvas, style, text);
    Vec2 pen = snapped(canvas, at.x - width * (float)style.align / 2,
                       at.y + style.size * font_cap_height(canvas->font, style.plain) / 2);
    if (style.shadow) {
        float drop = max_f(roundf(style.size * canvas->pixels / 22), 1);
        write_line(canvas, v2(pen.x + drop, pen.y + drop), style, v4(0, 0, 0, 0.6f * style.colour.w), text);
    }
    write_line(canvas, pen, style, style.colour, text);
    return width;
}

size_t canvas_line_length(const Canvas *canvas, TextStyle style, float width, const char *text) {
    int em = em_pixels(canvas, style);
    size_t fits = 0, last_space = 0;
    float used = 0;
    for (const char *cursor = text; *cursor && *cursor != '\n'; fits = (size_t)(cursor - text)) {
        if (*cursor == ' ') last_space = fits;
        used += font_glyph(canvas->font, utf8_next(&cursor), em, style.plain).advance + style.tracking * em;
        if (fits > 0 && (used > width * canvas->pixels || cursor - text >= LONGEST_LINE))
            return last_space ? last_space : fits;
    }
    return fits;
}

float canvas_paragraph(Canvas *canvas, Vec2 at, float width, TextStyle style, const char *text) {
    float height = 0;
    while (*text) {
        size_t length = canvas_line_length(canvas, style, width, text);
        canvas_text(canvas, v2(at.x, at.y + height), style, "%.*s", (int)length, text);
        text += length + (text[length] == ' ' || text[length] == '\n');
        height += style.size * 1.35f;
    }
    return height;
}
