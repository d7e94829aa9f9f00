#include "display/panels.h"

#include "ui/trim.h"

static void draw_panel(Canvas *canvas, Rect rect) {
    canvas_rect(canvas, rect, canvas->theme->panel);
    canvas_rect(canvas, (Rect){rect.x, rect.y, rect.width, 2}, canvas->theme->accent);
}

static void draw_binding(Canvas *canvas, Vec2 at, Binding binding, const char *label) {
    trim_fitted(canvas, v2(at.x + 14, at.y), 270, (TextStyle){16, canvas->theme->text}, label);
    for (int i = KEYS_AN_ACTION - 1; i >= 0; i--)
        if (binding.keys[i] != KEY_NONE)
            at.x -= prompt_draw(canvas, at, 22, ALIGN_RIGHT, binding.keys[i]) + 5;
}

static bool is_listed(const Controls *controls, int action, ActionUse use) {
    const Key *keys = controls->bindings[action].keys;
    return uses_overlap(controls->actions[action].use, use) && (keys[0] || keys[1] || keys[PAD_SLOT]);
}

void panel_help(Canvas *canvas, const Controls *controls, ActionUse use, bool f4_steps_all_modes) {
    const char *const function_keys[] = {"Open or close this help",
                                         "Performance",
                                         "Wireframe",
                                         f4_steps_all_modes ? "The six sampling modes"
                                                            : "Nearest or bilinear",
                                         "Mipmaps",
                                         "Debug views",
                                         "Freeze the culling frustum",
                                         "Frustum culling",
                                         "Transparency",
                                         NULL,
                                         "Full screen, or Alt+Enter",
                                         "Screenshot"};
    const float width = 860, heading = 96;
    int rows = 0;
    for (int i = 0; i < controls->action_count; i++) rows += is_listed(controls, i, use);
    rows = max_i(rows, COUNT_OF(function_keys) - 1);
    float row = min_f(28, 580.0f / rows), height = heading + row * rows + 12;
    Rect panel = {(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
    trim_panel(canvas, panel);
    trim_heading(canvas, v2(canvas->width / 2, panel.y + 46), width,
                 (TextStyle){28, canvas->theme->text, ALIGN_CENTRE}, "Controls");
    Vec2 at = v2(panel.x + 190, panel.y + heading);
    for (int i = 0; i < controls->action_count; i++) {
        if (!is_listed(controls, i, use)) continue;
        draw_binding(canvas, at, controls->bindings[i], controls->actions[i].label);
        at.y += row;
    }
    at = v2(panel.x + 545, panel.y + heading);
    for (int i = 0; i < COUNT_OF(function_keys); i++) {
        if (!function_keys[i]) continue;
        draw_binding(canvas, at, (Binding){{(Key)(KEY_F1 + i)}}, function_keys[i]);
        at.y += row;
    }
}

/* Returns the mean of the frames that it shows. */
static float draw_graph(Canvas *canvas, Rect area, const FrameTimes *times) {
    const float tallest_ms = 66.7f;
    int shown = min_i(times->count, FRAME_TIMES_RECENT);
    float bar = area.width / FRAME_TIMES_RECENT, sum_ms = 0;
    canvas_rect(canvas, area, v4(0, 0, 0, 0.35f));
    for (int age = 0; age < shown; age++) {
        float ms = times->recent_ms[(times->count - 1 - age) % FRAME_TIMES_RECENT];
        float height = area.height * saturate(ms / tallest_ms);
        canvas_rect(canvas,
                    (Rect){area.x + area.width - bar * (age + 1), area.y + area.height - height, bar, height},
                    canvas->theme->accent);
        sum_ms += ms;
    }
    for (int fps = 30; fps <= 60; fps *= 2) {
        float y = area.y + area.height * (1 - 1000.0f / fps / tallest_ms);
        canvas_rect(canvas, (Rect){area.x, y, area.width, 1}, colour_faded(canvas->theme->text, 0.45f));
        canvas_text(canvas, v2(area.x + 3, y - 7), (TextStyle){10, canvas->theme->text, .shadow = true},
                    "%d fps", fps);
    }
    return sum_ms / max_i(shown, 1);
}

void panel_performance(Canvas *canvas, const Display *display, float render_scale) {
    const RenderStats *stats = &display->stats;
    const struct {
        const char *label;
        int value;
    } rows[] = {
        {"Objects drawn", stats->objects_drawn}, {"Objects culled", stats->objects_culled},
        {"Draw calls", stats->draw_calls},       {"Triangles", stats->triangles},
        {"Particles", stats->particles},         {"Render scale, %", (int)roundf(render_scale * 100)}};
    const Theme *theme = canvas->theme;
    Rect panel = {canvas->width - 284, 130, 264, 126 + 21 * COUNT_OF(rows)};
    float left = panel.x + 12, right = panel.x + panel.width - 12;
    draw_panel(canvas, panel);
    float mean_ms = draw_graph(canvas, (Rect){left, panel.y + 40, right - left, 68}, &display->times);
    canvas_text(canvas, v2(left, panel.y + 22), (TextStyle){15, theme->faint_text}, "Frame time");
    canvas_text(canvas, v2(right, panel.y + 22), (TextStyle){18, theme->text, ALIGN_RIGHT}, "%.1f ms",
                mean_ms);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        float y = panel.y + 126 + 21 * i;
        canvas_text(canvas, v2(left, y), (TextStyle){15, theme->faint_text}, "%s", rows[i].label);
        canvas_text(canvas, v2(right, y), (TextStyle){15, theme->text, ALIGN_RIGHT}, "%d", rows[i].value);
    }
}

void panel_notice(Canvas *canvas, const char *text, bool at_foot) {
    TextStyle style = {20, canvas->theme->text, ALIGN_CENTRE};
    float width = canvas_text_width(canvas, style, text), room = canvas->width - 80;
    if (width > room) style.size = max_f(floorf(style.size * room / width), 10);
    width = (at_foot ? room : min_f(width, room)) + 40;
    float height = at_foot ? 34 : 40, middle = at_foot ? canvas->height - height / 2 : canvas->height * 0.72f;
    draw_panel(canvas, (Rect){(canvas->width - width) / 2, middle - height / 2, width, height});
    canvas_text(canvas, v2(canvas->width / 2, middle), style, "%s", text);
}

void panel_loading(Canvas *canvas, const char *title, const char *what, float share) {
    const Theme *theme = canvas->theme;
    Vec2 middle = v2(canvas->width / 2, canvas->height * 0.6f);
    trim_panel(canvas, (Rect){middle.x - 260, middle.y - 76, 520, 152});
    trim_heading(canvas, v2(middle.x, middle.y - 32), 440, (TextStyle){32, theme->text, ALIGN_CENTRE}, title);
    trim_meter(canvas, (Rect){middle.x - 210, middle.y + 2, 420, 14}, share, theme->accent);
    trim_fitted(canvas, v2(middle.x, middle.y + 42), 440, (TextStyle){16, theme->faint_text, ALIGN_CENTRE},
                what);
}
