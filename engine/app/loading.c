/* The screen that shows a load going on. Games load in one call, so it is drawn as each data file is sought.
 */
#include "app/internal.h"

/* A shorter load shows nothing, which is calmer than a blink. */
static const double PATIENCE_SECONDS = 0.25, REDRAW_SECONDS = 0.25;
/* A load whose length is not known yet is taken to be half done after this many files. */
static const float FILES_TO_HALF = 40;

void loading_draw(const App *app, Canvas *canvas, const char *what, float share) {
    const Theme *theme = canvas->theme;
    Vec2 middle = v2(canvas->width / 2, canvas->height * 0.6f);
    trim_panel(canvas, (Rect){middle.x - 260, middle.y - 76, 520, 152});
    trim_heading(canvas, v2(middle.x, middle.y - 32), 440, (TextStyle){32, theme->text, ALIGN_CENTRE},
                 app->game->title);
    trim_meter(canvas, (Rect){middle.x - 210, middle.y + 2, 420, 14}, share, theme->accent);
    trim_fitted(canvas, v2(middle.x, middle.y + 42), 440, (TextStyle){16, theme->faint_text, ALIGN_CENTRE},
                what);
}

static void note_file(void *context, const char *name) {
    App *app = context;
    app->loading.files++;
    if (clock_seconds() < app->loading.next_draw_seconds) return;
    char what[128];
    snprintf(what, sizeof what, "Loading %s", path_name(name));
    window_stay_alive();
    display_begin_frame(app->display, &app->settings, 0);
    Canvas *canvas = &app->display->canvas;
    canvas_rect(canvas, (Rect){0, 0, canvas->width, canvas->height}, v4(0, 0, 0, 1));
    loading_draw(app, canvas, what, 1 - exp2f(-(float)app->loading.files / FILES_TO_HALF));
    display_show_canvas(app->display);
    app->loading.next_draw_seconds = clock_seconds() + REDRAW_SECONDS;
}

void loading_begin(App *app) {
    if (!app_has_window(app) || app->loading.depth++ > 0) return;
    app->loading.files = 0;
    app->loading.next_draw_seconds = clock_seconds() + PATIENCE_SECONDS;
    app->data.on_find = note_file;
    app->data.context = app;
}

void loading_end(App *app) {
    if (app_has_window(app) && --app->loading.depth == 0) app->data.on_find = NULL;
}
