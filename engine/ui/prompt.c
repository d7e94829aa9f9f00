/* Pictures of keys and buttons. Each carries its name or shape, so that none is told by colour alone. */
#include "ui/trim.h"

static const Vec4 INK = {{0.06f, 0.06f, 0.08f, 1}};
static const Vec4 FACE_COLOURS[] = {
    {{0.45f, 0.85f, 0.4f, 1}}, {{1, 0.42f, 0.36f, 1}}, {{0.42f, 0.68f, 1, 1}}, {{1, 0.84f, 0.3f, 1}}};

static bool is_face_button(Key key) { return key >= KEY_PAD_A && key <= KEY_PAD_Y; }
static bool is_direction(Key key) { return key >= KEY_PAD_UP && key <= KEY_PAD_RIGHT; }
static bool is_arrow(Key key) { return key >= KEY_RIGHT && key <= KEY_UP; }
static bool is_main_click(Key key) { return key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT; }
static TextStyle lettering(float height, Vec4 colour) {
    return (TextStyle){height * 0.62f, colour, ALIGN_CENTRE, .plain = true};
}

static void rounded(Canvas *canvas, Rect rect, float radius, Vec4 colour) {
    enum { A_CORNER = 5 };
    Vec2 corners[4 * A_CORNER];
    Rect inner = rect_inset(rect, radius);
    for (int corner = 0; corner < 4; corner++) {
        Vec2 centre = v2(inner.x + (corner < 2 ? inner.width : 0), inner.y + (corner % 3 ? inner.height : 0));
        for (int i = 0; i < A_CORNER; i++)
            corners[corner * A_CORNER + i] =
                canvas_polar(centre, PI / 2 * (corner + i / (A_CORNER - 1.0f)), radius);
    }
    canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
}

/* Cross, circle, square or triangle. */
static void draw_shape(Canvas *canvas, Vec2 at, float reach, Key key, Vec4 colour) {
    int sides = key == KEY_PAD_Y ? 3 : 4, stride = key == KEY_PAD_A ? 2 : 1;
    float start = key == KEY_PAD_Y ? 0 : PI / 4;
    if (key == KEY_PAD_B) canvas_arc(canvas, at, reach * 0.85f, reach * 0.28f, 0, TAU, colour);
    for (int i = 0; i < sides && key != KEY_PAD_B; i++)
        canvas_line(canvas, canvas_polar(at, start + TAU * i / sides, reach),
                    canvas_polar(at, start + TAU * (i + stride) / sides, reach), reach * 0.28f, colour);
}

static void draw_face_button(Canvas *canvas, Vec2 at, float height, Key key) {
    bool shapes = keys_are_playstation();
    canvas_disc(canvas, at, height / 2, shapes ? canvas->theme->text : FACE_COLOURS[key - KEY_PAD_A]);
    if (shapes)
        draw_shape(canvas, at, height * 0.3f, key, INK);
    else
        canvas_text(canvas, at, lettering(height * 1.1f, INK), "%s", key_label(key));
}

static void draw_mouse(Canvas *canvas, Vec2 at, float height, Key key) {
    Vec4 light = canvas->theme->text;
    Rect body = {at.x - height * 0.39f, at.y - height * 0.54f, height * 0.78f, height * 1.08f};
    rounded(canvas, body, height * 0.36f, light);
    rounded(canvas, rect_inset(body, height * 0.06f), height * 0.3f, INK);
    float radius = height * 0.37f, side = key == KEY_MOUSE_LEFT ? -1 : 1;
    Vec2 hub = v2(at.x, body.y + radius + height * 0.02f);
    if (key == KEY_MOUSE_MIDDLE) {
        canvas_line(canvas, v2(at.x, hub.y - radius * 0.6f), v2(at.x, at.y), height * 0.2f, light);
        return;
    }
    canvas_arc(canvas, hub, radius / 2, radius, 0, side * PI / 2, light);
    canvas_rect(canvas, (Rect){side < 0 ? at.x - radius : at.x, hub.y, radius, at.y - hub.y}, light);
    canvas_line(canvas, v2(body.x + 1, at.y), v2(body.x + body.width - 1, at.y), height * 0.05f, light);
}

static void draw_arrow(Canvas *canvas, Vec2 at, float reach, Key key, Vec4 colour) {
    static const float ANGLES[] = {PI / 2, -PI / 2, PI, 0};
    float angle = ANGLES[key - KEY_RIGHT];
    canvas_polygon(canvas,
                   (Vec2[]){canvas_polar(at, angle, reach), canvas_polar(at, angle + 2.2f, reach),
                            canvas_polar(at, angle - 2.2f, reach)},
                   3, colour);
}

/* A pad's cross, with an arrow that is large enough to read in a small window. */
static void draw_direction(Canvas *canvas, Vec2 at, float height, Key key) {
    static const Key ARROWS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    const float span = height * 1.08f, arm = height * 0.52f;
    rounded(canvas, (Rect){at.x - span / 2, at.y - arm / 2, span, arm}, arm / 5, canvas->theme->text);
    rounded(canvas, (Rect){at.x - arm / 2, at.y - span / 2, arm, span}, arm / 5, canvas->theme->text);
    draw_arrow(canvas, at, height * 0.32f, ARROWS[key - KEY_PAD_UP], INK);
}

static void draw_wheel(Canvas *canvas, Rect rect, Key key) {
    Vec2 mouse = v2(rect.x + rect.height / 2, rect.y + rect.height / 2);
    draw_mouse(canvas, mouse, rect.height, KEY_MOUSE_MIDDLE);
    draw_arrow(canvas, v2(mouse.x + rect.height * 0.78f, mouse.y), rect.height * 0.34f,
               key == KEY_WHEEL_UP ? KEY_UP : KEY_DOWN, canvas->theme->text);
}

float prompt_width(const Canvas *canvas, float height, Key key) {
    if (key == KEY_NONE) return 0;
    if (key_on_wheel(key)) return height * 1.6f;
    if (is_face_button(key) || is_direction(key) || is_main_click(key) || is_arrow(key)) return height;
    return max_f(canvas_text_width(canvas, lettering(height, INK), key_label(key)) + height * 0.55f, height);
}

float prompt_draw(Canvas *canvas, Vec2 at, float height, Align align, Key key) {
    float width = prompt_width(canvas, height, key);
    Rect rect = {at.x - width * (float)align / 2, at.y - height / 2, width, height};
    Vec2 middle = rect_middle(rect);
    Vec4 light = canvas->theme->text;
    if (is_face_button(key)) {
        draw_face_button(canvas, middle, height, key);
    } else if (is_direction(key)) {
        draw_direction(canvas, middle, height, key);
    } else if (is_main_click(key)) {
        draw_mouse(canvas, middle, height, key);
    } else if (key_on_wheel(key)) {
        draw_wheel(canvas, rect, key);
    } else if (key != KEY_NONE) {
        float radius = height * (key_on_gamepad(key) ? 0.42f : 0.18f), lip = height * 0.1f;
        rounded(canvas, rect, radius, glms_vec4_lerp(light, INK, 0.45f));
        rounded(canvas, (Rect){rect.x, rect.y, width, height - lip}, radius, light);
        middle.y -= lip / 2;
        if (is_arrow(key))
            draw_arrow(canvas, middle, height * 0.28f, key, INK);
        else
            canvas_text(canvas, middle, lettering(height, INK), "%s", key_label(key));
    }
    return width;
}

float prompt_with_text(Canvas *canvas, Vec2 at, TextStyle style, Key key, const char *text) {
    float height = style.size * 1.45f, indent = prompt_width(canvas, height, key) + style.size * 0.5f;
    float width = indent + canvas_text_width(canvas, style, text);
    at.x -= width * (float)style.align / 2;
    style.align = ALIGN_LEFT;
    prompt_draw(canvas, at, height, ALIGN_LEFT, key);
    canvas_text(canvas, v2(at.x + indent, at.y), style, "%s", text);
    return width;
}
