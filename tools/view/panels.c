#include "view/panels.h"

#include <stdio.h>

enum { MOST_WARNINGS_SHOWN = 5 };
static const float MARGIN = 16, PADDING = 12, ROW_HEIGHT = 26, LIST_WIDTH = 230, BAR_HEIGHT = 44;
static const float MESSAGE_WIDTH = 560, MESSAGE_TEXT = 15;
static const Vec4 PROBLEM_COLOUR = {{1, 0.36f, 0.3f, 1}};

/* A part that is not shown has no size. The list's first entry is the model at rest. */
typedef struct {
    Rect list, bar, pause, track;
    int first_entry, entry_count;
} Layout;

static Layout lay_out(const Session *session, Vec2 size) {
    Layout layout = {0};
    const Subject *subject = session->subject;
    if (!subject || !settings_on(&session->stage->settings, SETTING_HUD)) return layout;
    /* The performance panel takes the list's place. */
    if (subject->model.clip_count > 0 && !session->function_keys.performance_shown) {
        int entries = subject->model.clip_count + 1;
        int page = (int)((size.y - 3 * MARGIN - BAR_HEIGHT) / ROW_HEIGHT) - 1;
        layout.first_entry = (session->pose.clip + 1) / page * page;
        layout.entry_count = min_i(page, entries - layout.first_entry);
        layout.list =
            (Rect){size.x - MARGIN - LIST_WIDTH, MARGIN, LIST_WIDTH, ROW_HEIGHT * (layout.entry_count + 1)};
    }
    if (subject->is_effect || subject->model.clip_count > 0) {
        Rect bar = layout.bar = (Rect){MARGIN, size.y - MARGIN - BAR_HEIGHT, size.x - 2 * MARGIN, BAR_HEIGHT};
        layout.pause = (Rect){bar.x, bar.y, BAR_HEIGHT, BAR_HEIGHT};
        layout.track = (Rect){bar.x + BAR_HEIGHT + PADDING, bar.y, bar.width - BAR_HEIGHT - 170, BAR_HEIGHT};
    }
    return layout;
}

PanelHit panels_hit(const Session *session) {
    const GpuTargetDesc *screen = &session->stage->display->screen.desc;
    Vec2 size = canvas_size(screen->width, screen->height,
                            settings_number(&session->stage->settings, SETTING_HUD_SCALE));
    Vec2 at = v2(session->controls.cursor.x * size.x, session->controls.cursor.y * size.y);
    Layout layout = lay_out(session, size);
    PanelHit hit = {.share = saturate((at.x - layout.track.x) / max_f(layout.track.width, 1))};
    int row = (int)floorf((at.y - layout.list.y) / ROW_HEIGHT) - 1;
    hit.clip = layout.first_entry + row - 1;
    hit.part = rect_holds(layout.list, at) && row >= 0 && row < layout.entry_count ? PANEL_CLIP
               : rect_holds(layout.pause, at)                                      ? PANEL_PAUSE
               : rect_holds(layout.bar, at)                                        ? PANEL_SLIDER
                                                                                   : PANEL_NONE;
    return hit;
}

/* Shrinks text that would not fit. */
static void fitted_text(Canvas *canvas, Vec2 at, float room, TextStyle style, const char *text) {
    float width = canvas_text_width(canvas, style, text);
    if (width > room) style.size = max_f(floorf(style.size * room / width), 8);
    canvas_text(canvas, at, style, "%s", text);
}

static void draw_clips(const Session *session, const Layout *layout, Canvas *canvas) {
    const Theme *theme = canvas->theme;
    const ModelData *model = &session->subject->model;
    Rect row = {layout->list.x, layout->list.y, LIST_WIDTH, ROW_HEIGHT};
    float left = row.x + PADDING, right = row.x + row.width - PADDING;
    PanelHit hit = panels_hit(session);
    canvas_rect(canvas, layout->list, theme->panel);
    canvas_text(canvas, v2(left, row.y + ROW_HEIGHT / 2),
                (TextStyle){13, theme->faint_text, .tracking = 0.1f}, "CLIPS");
    if (layout->entry_count <= model->clip_count)
        canvas_text(canvas, v2(right, row.y + ROW_HEIGHT / 2),
                    (TextStyle){13, theme->faint_text, ALIGN_RIGHT}, "scroll for more");
    for (int clip = layout->first_entry - 1; clip < layout->first_entry - 1 + layout->entry_count; clip++) {
        row.y += ROW_HEIGHT;
        bool chosen = clip == session->pose.clip, hovered = hit.part == PANEL_CLIP && hit.clip == clip;
        float middle = row.y + ROW_HEIGHT / 2;
        if (chosen || hovered) canvas_rect(canvas, row, colour_faded(theme->accent, chosen ? 0.2f : 0.08f));
        fitted_text(canvas, v2(left, middle), LIST_WIDTH - 2 * PADDING - 52,
                    (TextStyle){15, chosen ? theme->accent : theme->text},
                    clip == POSE_REST ? "At rest" : model->clips[clip].name);
        if (clip != POSE_REST)
            canvas_text(canvas, v2(right, middle), (TextStyle){13, theme->faint_text, ALIGN_RIGHT}, "%.2f s",
                        model->clips[clip].seconds);
    }
}

static void draw_pause_button(Canvas *canvas, Rect rect, bool paused) {
    Vec2 at = v2(rect.x + rect.width / 2, rect.y + rect.height / 2);
    const Vec2 arrow[] = {v2(at.x - 6, at.y - 9), v2(at.x + 9, at.y), v2(at.x - 6, at.y + 9)};
    if (paused) {
        canvas_polygon(canvas, arrow, COUNT_OF(arrow), canvas->theme->text);
        return;
    }
    canvas_rect(canvas, (Rect){at.x - 7, at.y - 8, 5, 16}, canvas->theme->text);
    canvas_rect(canvas, (Rect){at.x + 2, at.y - 8, 5, 16}, canvas->theme->text);
}

static void draw_slider(const Session *session, const Layout *layout, Canvas *canvas) {
    const Theme *theme = canvas->theme;
    float length = subject_seconds(session->subject, session->pose.clip);
    float share = length > 0 ? saturate(session->pose.seconds / length) : 0;
    Rect track = layout->track;
    float middle = track.y + track.height / 2;
    canvas_rect(canvas, layout->bar, theme->panel);
    draw_pause_button(canvas, layout->pause, session->paused);
    canvas_rect(canvas, (Rect){track.x, middle - 2, track.width, 4}, colour_faded(theme->text, 0.25f));
    canvas_rect(canvas, (Rect){track.x, middle - 2, track.width * share, 4}, theme->accent);
    canvas_disc(canvas, v2(track.x + track.width * share, middle), 8, theme->accent);
    canvas_text(canvas, v2(layout->bar.x + layout->bar.width - PADDING, middle),
                (TextStyle){16, theme->text, ALIGN_RIGHT},
                session->subject->effect.endless ? "%.2f s" : "%.2f / %.2f s", session->pose.seconds, length);
}

/* These draw a box from `top` down, and return where the next may start. */
static float draw_figures(const Session *session, Canvas *canvas, float top) {
    const Subject *subject = session->subject;
    const Theme *theme = canvas->theme;
    const ModelData *model = &subject->model;
    Extent extent = subject_own_extent(subject);
    Vec3 size = v3_sub(extent.high, extent.low);
    char lines[4][128];
    int count = 0;
    subject_describe(subject, lines[count++], sizeof lines[0]);
    snprintf(lines[count++], sizeof lines[0], "%.3g × %.3g × %.3g m", size.x, size.y, size.z);
    if (model->lod_count > 1)
        snprintf(lines[count++], sizeof lines[0], "Level of detail %d: %d triangles", session->level,
                 subject->levels[session->level].triangle_count);
    snprintf(lines[count++], sizeof lines[0], "F1 lists the controls");

    const TextStyle heading = {20, theme->text}, plain = {14, theme->faint_text};
    float width = min_f(canvas_text_width(canvas, heading, path_name(subject->path)), MESSAGE_WIDTH);
    for (int i = 0; i < count; i++) width = max_f(width, canvas_text_width(canvas, plain, lines[i]));
    Rect box = {MARGIN, top, width + 2 * PADDING, 44 + 20.0f * count};
    canvas_rect(canvas, box, theme->panel);
    fitted_text(canvas, v2(MARGIN + PADDING, top + 21), width, heading, path_name(subject->path));
    for (int i = 0; i < count; i++)
        canvas_text(canvas, v2(MARGIN + PADDING, top + 47 + 20.0f * i), plain, "%s", lines[i]);
    return top + box.height + MARGIN / 2;
}

static float draw_message(Canvas *canvas, float top, Vec4 colour, const char *text) {
    const TextStyle style = {MESSAGE_TEXT, canvas->theme->text};
    Vec2 at = v2(MARGIN + PADDING, top + PADDING + MESSAGE_TEXT / 2);
    canvas->opacity = 0; /* to learn its height */
    float height = canvas_paragraph(canvas, at, MESSAGE_WIDTH, style, text) + 2 * PADDING - MESSAGE_TEXT / 3;
    canvas->opacity = 1;
    float width = min_f(canvas_text_width(canvas, style, text), MESSAGE_WIDTH);
    canvas_rect(canvas, (Rect){MARGIN, top, width + 2 * PADDING, height}, canvas->theme->panel);
    canvas_rect(canvas, (Rect){MARGIN, top, 4, height}, colour);
    canvas_paragraph(canvas, at, MESSAGE_WIDTH, style, text);
    return top + height + MARGIN / 2;
}

static void draw_warnings(const Subject *subject, Canvas *canvas, float top) {
    for (int i = 0; i < min_i(subject->warning_count, MOST_WARNINGS_SHOWN); i++)
        top = draw_message(canvas, top, canvas->theme->accent, subject->warnings[i]);
    if (subject->warning_count > MOST_WARNINGS_SHOWN)
        draw_message(canvas, top, canvas->theme->accent, "There are more warnings, which --info lists.");
}

static void draw_invitation(Canvas *canvas) {
    Vec2 at = v2(canvas->width / 2, canvas->height * 0.4f);
    Vec4 colour = canvas->theme->text;
    canvas_text(canvas, at, (TextStyle){36, colour, ALIGN_CENTRE, .shadow = true},
                "Drop a model or an effect here");
    canvas_text(canvas, v2(at.x, at.y + 44), (TextStyle){18, colour, ALIGN_CENTRE, .shadow = true},
                "glTF, GLB, OBJ, FBX or .effect");
}

void panels_draw(const Session *session, Canvas *canvas) {
    bool shown = session->subject && settings_on(&session->stage->settings, SETTING_HUD);
    Layout layout = lay_out(session, v2(canvas->width, canvas->height));
    float top = shown ? draw_figures(session, canvas, MARGIN) : MARGIN;
    if (session->problem.message[0])
        top = draw_message(canvas, top, PROBLEM_COLOUR, session->problem.message);
    if (shown) draw_warnings(session->subject, canvas, top);
    if (shown && layout.entry_count > 0) draw_clips(session, &layout, canvas);
    if (shown && layout.bar.width > 0) draw_slider(session, &layout, canvas);
    if (!session->subject) draw_invitation(canvas);
}
