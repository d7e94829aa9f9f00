#include "display/display.h"

#include "asset/data_path.h"
#include "display/display_state.h"
#include "os/clock.h"
#include "os/user_folders.h"
#include "platform/window.h"

enum { USUAL_REFRESH_RATE = 60 };
/* What `auto` aims for, in frames a second. */
static const float SOFTWARE_TARGET = 30, GPU_TARGET = 60;
/* A measured cost shrinks a little with each run, so that one which was wrong does not hold for ever. */
static const float REMEMBERED_COST_SHARE = 0.97f;

/* A package may have moved the icons, and the program does as well without. */
static void show_icon(const char *name) {
    Arena arena = {0};
    DataPath data = {0};
    data_path_add_shipped(&data, &arena, NULL);
    const char *share = path_folder(&arena, path_folder(&arena, data.folders[data.shipped]));
    const char *path = arena_format(&arena, "%s/icons/hicolor/128x128/apps/%s.png", share, name);
    Image icon;
    if (image_load(&arena, path, &icon, &(Error){0})) window_set_icon(icon.pixels, icon.width, icon.height);
    arena_release(&arena);
}

static WindowDesc describe_window(const DisplayDesc *desc, const DisplayState *state) {
    WindowDesc window = {desc->title, desc->width, desc->height, desc->headless};
    if (desc->width > 0) return window;
    window.width = state->width > 0 ? state->width : USUAL_WIDTH;
    window.height = state->width > 0 ? state->height : USUAL_HEIGHT;
    window.fit_to_screen = !desc->headless && !desc->steady;
    return window;
}

static PresetChoice first_preset(const Display *display, const DisplayState *state) {
    const PresetChoice *known = display_state_preset(state, gpu_renderer_name());
    if (display->software) return (PresetChoice){QUALITY_LOW, 1};
    if (!known) return (PresetChoice){QUALITY_HIGH, 1};
    return (PresetChoice){known->preset, known->step_up_cost * REMEMBERED_COST_SHARE};
}

/* The file is read again, since another copy of the program may have written it. */
static void remember(const Display *display) {
    bool measured = display->governed.chooses_preset;
    if (!display->state_path || (!display->remembers_size && !measured)) return;
    DisplayState state = display_state_load(display->state_path);
    if (display->remembers_size) window_windowed_size(&state.width, &state.height);
    if (measured) display_state_set_preset(&state, gpu_renderer_name(), governor_preset(&display->governor));
    Error error;
    if (!display_state_save(&state, display->state_path, &error)) warning("%s", error.message);
}

/* Starts the governor again if the settings now leave it other choices. */
static void follow_settings(Display *display, Settings *settings) {
    bool measures = !display->steady;
    GovernorDesc desc = {measures && !display->software && settings_choice(settings, SETTING_PRESET) == 0,
                         measures && settings_choice(settings, SETTING_RENDER_SCALE) == 0,
                         governor_preset(&display->governor)};
    if (desc.chooses_preset != display->governed.chooses_preset ||
        desc.chooses_scale != display->governed.chooses_scale) {
        display->governed = desc;
        display->governor = governor_start(&desc);
    }
    if (!desc.chooses_preset) return;
    /* Not every run gets to close its display, and a change of preset holds up a frame anyway. */
    const Quality preset = governor_preset(&display->governor).preset;
    if (preset != settings->automatic_preset) remember(display);
    settings->automatic_preset = preset;
}

Display *display_open(const DisplayDesc *desc, Settings *settings, Error *error) {
    Arena arena = {0};
    bool steady = desc->headless || desc->steady;
    const char *state_path =
        steady || !desc->program
            ? NULL
            : arena_format(&arena, "%s/display.txt", user_state_folder(&arena, desc->program));
    DisplayState state = state_path ? display_state_load(state_path) : (DisplayState){0};
    WindowDesc window = describe_window(desc, &state);
    bool opened = window_open(&window, error);
    Font *font = opened && gpu_start(error) ? font_open(desc->theme->font_family, error) : NULL;
    if (!font) {
        if (opened) gpu_stop();
        if (opened) window_close();
        arena_release(&arena);
        return NULL;
    }
    if (desc->program && !desc->headless) show_icon(desc->program);

    Display *display = ARENA_NEW(&arena, Display, 1);
    display->arena = arena;
    display->headless = desc->headless;
    display_divide(display, 1);
    display->font = font;
    display->theme = desc->theme;
    display->steady = steady;
    display->software = gpu_is_software();
    display->state_path = state_path;
    display->remembers_size = desc->width == 0;
    display->governor = governor_start(&(GovernorDesc){.start = first_preset(display, &state)});
    settings->automatic_preset = governor_preset(&display->governor).preset;
    display->screen = gpu_window_target(window.width, window.height);
    if (desc->headless)
        gpu_target_fit(&display->screen, &(GpuTargetDesc){window.width, window.height, GPU_BGRA8});
    else if (window.fit_to_screen)
        window_size(&display->screen.desc.width, &display->screen.desc.height);
    display_start_timing(display);
    return display;
}

void display_close(Display *display) {
    if (!display) return;
    remember(display);
    gpu_target_destroy(&display->screen);
    rehearsal_release(&display->rehearsal);
    yardstick_destroy(&display->yardstick);
    font_close(display->font);
    display_divide(display, 0);
    gpu_stop();
    window_close();
    Arena arena = display->arena;
    arena_release(&arena);
}

GpuRect viewport_area(int index, int count, int width, int height) {
    const int columns = count == 2 && height > width ? 1 : min_i(count, 2), rows = count > columns ? 2 : 1,
              column = index % columns, row = rows - 1 - index / columns;
    const int x = width * column / columns, y = height * row / rows;
    return (GpuRect){x, y, max_i(width * (column + 1) / columns - x, 1),
                     max_i(height * (row + 1) / rows - y, 1)};
}

void display_divide(Display *display, int count) {
    ASSERT(count >= 0 && count <= MAX_VIEWPORTS);
    Viewport *viewports = display->viewports;
    for (int i = 0; i < count; i++)
        if (!viewports[i].renderer)
            viewports[i].renderer =
                i == 0 ? renderer_create() : renderer_create_beside(viewports[0].renderer);
    for (int i = MAX_VIEWPORTS - 1; i >= count; i--) {
        renderer_destroy(viewports[i].renderer);
        viewports[i].renderer = NULL;
    }
    display->viewport_count = count;
}

void display_start_timing(Display *display) {
    display->frame_start = clock_seconds();
    display->frame_start_cpu = clock_cpu_seconds();
    display->waited_ms = 0;
}

static float frame_ms_so_far(const Display *display) {
    return (float)(clock_seconds() - display->frame_start) * 1000;
}

static void begin_canvas(Display *display) {
    const GpuTargetDesc *size = &display->screen.desc;
    display->canvas =
        canvas_begin(&display->overlay, display->font, display->theme, size->width, size->height, 1);
}

/* Most drivers return from the swap at once, and wait for vsync when the window is next drawn to, or in the
 * next glFinish. Doing both here keeps that wait apart from the frame's work. */
static void wait_for_swap(Display *display) {
    double start = clock_seconds();
    begin_canvas(display);
    canvas_rect(&display->canvas, (Rect){0, 0, 1, 1}, v4(0, 0, 0, 1));
    renderer_draw_overlay(display->viewports[0].renderer, &display->overlay, &display->screen);
    gpu_finish();
    display->waited_ms += (float)(clock_seconds() - start) * 1000;
    display->swapped = false;
}

void display_begin_frame(Display *display, Settings *settings, float seconds) {
    follow_settings(display, settings);
    if (!display->headless) {
        if (window_left_fullscreen())
            settings_set(settings, SETTING_FULLSCREEN, LAYER_RUN, "off", &(Error){0});
        window_set_fullscreen(settings_on(settings, SETTING_FULLSCREEN));
        window_set_vsync(settings_on(settings, SETTING_VSYNC));
        window_size(&display->screen.desc.width, &display->screen.desc.height);
    }
    if (display->swapped && !display->steady && gpu_abilities().waits) wait_for_swap(display);
    for (int i = 0; i < display->viewport_count; i++) {
        Viewport *viewport = &display->viewports[i];
        viewport->area = viewport_area(i, display->viewport_count, display->screen.desc.width,
                                       display->screen.desc.height);
        scene_begin(&viewport->scene, seconds);
    }
    begin_canvas(display);
}

RenderOptions display_options(const Display *display, const Settings *settings) {
    RenderOptions options = settings_render_options(settings);
    if (display->governed.chooses_scale) options.scale = governor_scale(&display->governor);
    /* llvmpipe's anisotropic filter can take minutes over one frame of a surface that is seen edge on. */
    if (display->software) options.anisotropy = 1;
    options.debug_view = display->debug_view;
    options.freeze_culling = display->freeze_culling;
    return options;
}

static void time_frame(Display *display, const Settings *settings) {
    float cap = settings_number(settings, SETTING_FRAME_CAP); /* 0 for off */
    float target = min_f(display->software ? SOFTWARE_TARGET : GPU_TARGET, cap > 0 ? cap : INFINITY);
    int rate = window_refresh_rate();
    float refresh_ms = 1000.0f / (rate > 0 ? rate : USUAL_REFRESH_RATE);
    double now = clock_seconds();
    const float interval_ms = (float)(now - display->last_drawn) * 1000,
                work_ms = gpu_abilities().waits ? frame_ms_so_far(display) - display->waited_ms : interval_ms;
    const bool vsync = settings_on(settings, SETTING_VSYNC) || !window_traits().chooses_vsync;
    governor_note_frame(&display->governor,
                        (FrameSample){work_ms, interval_ms, 1000 / target, vsync ? refresh_ms : 0});
    display->last_drawn = now;
}

static void add_stats(RenderStats *sum, RenderStats more) {
    sum->objects_drawn += more.objects_drawn;
    sum->objects_culled += more.objects_culled;
    sum->objects_posed += more.objects_posed;
    sum->draw_calls += more.draw_calls;
    sum->triangles += more.triangles;
    sum->particles += more.particles;
    sum->shadow_texels_copied += more.shadow_texels_copied;
}

void display_draw(Display *display, const Settings *settings) {
    RenderOptions options = display_options(display, settings);
    display->stats = (RenderStats){0};
    for (int i = 0; i < display->viewport_count; i++) {
        const Viewport *viewport = &display->viewports[i];
        const GpuTarget part = gpu_target_part(&display->screen, viewport->area);
        add_stats(&display->stats, renderer_draw(viewport->renderer, &viewport->scene, &options, &part));
    }
    add_stats(&display->stats,
              renderer_draw_overlay(display->viewports[0].renderer, &display->overlay, &display->screen));
    display->total_draw_calls += display->stats.draw_calls;
    display->total_shadow_texels_copied += display->stats.shadow_texels_copied;
    display->most_draw_calls = max_i(display->most_draw_calls, display->stats.draw_calls);
    /* Waiting here gives the frame's true cost, and keeps the driver from queueing frames, which would make
     * the aim lag. */
    gpu_finish();
    /* A frame without a world, as while loading, says nothing of what play will cost. */
    if (!display->steady && display->viewports[0].scene.visual_count > 0) time_frame(display, settings);
}

static void swap(Display *display) {
    if (display->headless) return;
    window_present();
    display->swapped = true;
}

void display_present(Display *display) {
    swap(display);
    const double now = clock_seconds();
    /* If the driver is not waited for, its share of the work shows only in how soon the next frame can come.
     */
    const bool by_interval = !gpu_abilities().waits && display->last_presented > 0;
    frame_times_add(&display->times,
                    by_interval ? (float)(now - display->last_presented) * 1000 : frame_ms_so_far(display),
                    (float)(clock_cpu_seconds() - display->frame_start_cpu) * 1000);
    display->last_presented = now;
}

void display_skip(Display *display, const Settings *settings) {
    display->last_presented = 0;
    const RenderOptions options = display_options(display, settings);
    for (int i = 0; i < display->viewport_count; i++)
        renderer_skip(display->viewports[i].renderer, &display->viewports[i].scene, &options);
}

/* All viewports share their shaders. */
bool display_warm_up(Display *display, const Settings *settings, const Library *library, const Scene *sample,
                     const Later *later, Repertoire repertoire) {
    const Viewport *viewport = display->viewports;
    const GpuTarget part = gpu_target_part(&display->screen, viewport->area);
    float scales[GOVERNOR_LEVELS];
    const int scale_count = display->governed.chooses_scale ? governor_scales(&display->governor, scales) : 0;
    const Production production = {&viewport->scene,
                                   sample,
                                   library,
                                   font_texture(display->font),
                                   repertoire,
                                   display_options(display, settings),
                                   &part,
                                   later,
                                   scales,
                                   scale_count};
    return rehearsal_continue(&display->rehearsal, viewport->renderer, &production, 1);
}

void display_show_canvas(Display *display) {
    display->last_presented = 0;
    renderer_draw_overlay(display->viewports[0].renderer, &display->overlay, &display->screen);
    swap(display);
}

void display_show_untimed(Display *display, const Settings *settings) {
    const RenderOptions options = display_options(display, settings);
    renderer_draw(display->viewports[0].renderer, &display->viewports[0].scene, &options, &display->screen);
    display_show_canvas(display);
}

void display_time_blit(Display *display) {
    yardstick_blit(&display->yardstick); /* to warm the caches */
    double start = clock_cpu_seconds();
    yardstick_blit(&display->yardstick);
    display->total_blit_cpu_ms += (clock_cpu_seconds() - start) * 1000;
}

Image display_read(const Display *display, Arena *arena) {
    Image image = image_create(arena, display->screen.desc.width, display->screen.desc.height);
    gpu_target_read(&display->screen, image.pixels);
    return image;
}

bool display_screenshot(const Display *display, const char *path, Error *error) {
    Arena arena = {0};
    Image image = display_read(display, &arena);
    bool ok = image_save_png(&image, path, error);
    arena_release(&arena);
    return ok;
}
