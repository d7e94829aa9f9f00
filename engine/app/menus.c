/* What the title, pause, graphics and result menus offer, and what choosing it does. */
#include "app/internal.h"
#include "app/settings_file.h"
#include "base/text.h"

/* A menu entry is a setting's id, or one of these. */
enum { DO_PLAY = SETTINGS_MAX, DO_RESUME, DO_AGAIN, DO_NEXT, DO_GRAPHICS, DO_BACK, DO_TITLE, DO_QUIT };

static const int GRAPHICS_SETTINGS[] = {
    SETTING_PRESET,       SETTING_RENDER_SCALE, SETTING_SHADOWS,      SETTING_NORMAL_MAPS,
    SETTING_REFLECTIONS,  SETTING_MOTION_BLUR,  SETTING_TRANSPARENCY, SETTING_BLOOM,
    SETTING_ANTIALIASING, SETTING_SHAKE,        SETTING_FULLSCREEN,
};

static const int VOLUME_SETTINGS[] = {SETTING_MASTER_VOLUME, SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME};

static const float MARGIN = 64, MENU_WIDTH = 420;

static MenuItem *add_entry(App *app, int entry, const char *label) {
    ASSERT(app->menu.count < MENU_MAX_ITEMS);
    app->menu_entries[app->menu.count] = entry;
    MenuItem *item = &app->menu.items[app->menu.count++];
    *item = (MenuItem){label};
    return item;
}

static void add_settings(App *app, const int *ids, int count) {
    for (int i = 0; i < count; i++) {
        const SettingInfo *info = app->settings.info[ids[i]];
        MenuItem *item = add_entry(app, ids[i], info->label);
        item->help = info->help;
        text_copy(item->value, sizeof item->value, path_name(settings_text(&app->settings, ids[i])));
    }
}

static Vec2 menu_canvas_size(const App *app) {
    FlagSize size = app->flags.size;
    if (app->display) size = (FlagSize){app->display->screen.desc.width, app->display->screen.desc.height};
    return canvas_size(size.width, size.height, settings_number(&app->settings, SETTING_HUD_SCALE));
}

void menus_build(App *app) {
    const Game *game = app->game;
    Vec2 size = menu_canvas_size(app);
    app->menu.count = 0;
    app->menu.first_row = (Rect){MARGIN, size.y / 2 - 70, MENU_WIDTH, 42};
    if (app->on_graphics_page) {
        app->menu.first_row = (Rect){MARGIN, size.y / 2 - 200, MENU_WIDTH, 29};
        add_settings(app, GRAPHICS_SETTINGS, COUNT_OF(GRAPHICS_SETTINGS));
        add_settings(app, VOLUME_SETTINGS, COUNT_OF(VOLUME_SETTINGS));
        add_entry(app, DO_BACK, "Back");
    } else if (app->screen == SCREEN_MENU) {
        add_entry(app, DO_PLAY, "Play");
        add_settings(app, game->title_settings, game->title_setting_count);
        add_entry(app, DO_GRAPHICS, "Graphics and sound");
        add_entry(app, DO_QUIT, "Quit");
    } else if (app->screen == SCREEN_PAUSED) {
        add_entry(app, DO_RESUME, "Resume");
        add_entry(app, DO_AGAIN, "Start again");
        add_settings(app, game->pause_settings, game->pause_setting_count);
        add_entry(app, DO_GRAPHICS, "Graphics and sound");
        add_entry(app, DO_TITLE, "Main menu");
        add_entry(app, DO_QUIT, "Quit");
    } else if (app->screen == SCREEN_RESULT) {
        app->menu.first_row = (Rect){size.x / 2 - 150, size.y / 2 + RESULT_MENU_TOP, 300, 42};
        if (game->result_menu_at_foot) app->menu.first_row.y = size.y - RESULT_MENU_FOOT;
        bool goes_on = app->result == RESULT_WON && game->next_round_label;
        if (goes_on) add_entry(app, DO_NEXT, game->next_round_label);
        add_entry(app, DO_AGAIN, app->result == RESULT_WON ? "Play again" : "Try again");
        add_entry(app, DO_TITLE, "Main menu");
    }
}

static void show_page(App *app, bool graphics) {
    app->on_graphics_page = graphics;
    menus_build(app);
    app->menu.selected = 0;
    for (int i = 0; i < app->menu.count; i++)
        if (app->menu_entries[i] == DO_GRAPHICS) app->menu.selected = i;
}

/* Other settings go round, but one press too many must not turn silence into full volume. */
static bool volume_is_at_end(const Settings *settings, int id, int step) {
    for (int i = 0; i < COUNT_OF(VOLUME_SETTINGS); i++)
        if (id == VOLUME_SETTINGS[i]) return settings_number(settings, id) == (step > 0 ? 1 : 0);
    return false;
}

static void change_setting(App *app, int id, int step) {
    if (volume_is_at_end(&app->settings, id, step)) return;
    if (app->settings.values[id][LAYER_FORCED][0]) {
        function_keys_notice(&app->function_keys, "%s", app->game->constrain_settings(&app->settings));
        return;
    }
    settings_step(&app->settings, id, LAYER_SAVED, step);
    app_constrain_settings(app);
    Error error;
    if (settings_file_save(&app->settings, &app->settings_on_disk, app->config_path, &error)) {
        app->settings_on_disk = app->settings;
    } else {
        warning("%s", error.message);
        function_keys_notice(&app->function_keys, "%s", error.message);
    }
    if (app->screen == SCREEN_MENU && !app->on_graphics_page)
        screens_begin_round(app, ROUND_DEMO); /* to show it */
}

void menus_input(App *app, const InputEvent *event) {
    menus_build(app);
    int selected_before = app->menu.selected;
    MenuChoice choice =
        menu_input(&app->menu, event, glms_vec2_mul(app->controls.cursor, menu_canvas_size(app)));
    int entry = choice.item >= 0 ? app->menu_entries[choice.item] : -1;
    if (event->kind == INPUT_PRESS && event->key == KEY_ESCAPE && app->screen != SCREEN_MENU)
        entry = DO_TITLE;
    if (event->kind == INPUT_PRESS && event->key == KEY_ESCAPE && app->on_graphics_page) entry = DO_BACK;
    if (entry >= 0 || app->menu.selected != selected_before) soundtrack_click(app->soundtrack, entry >= 0);
    switch (entry) {
    case -1: break;
    case DO_PLAY: screens_begin_round(app, ROUND_FIRST); break;
    case DO_RESUME: screens_show(app, SCREEN_PLAYING); break;
    case DO_AGAIN: screens_begin_round(app, ROUND_AGAIN); break;
    case DO_NEXT: screens_begin_round(app, ROUND_NEXT); break;
    case DO_TITLE: screens_begin_round(app, ROUND_DEMO); break;
    case DO_GRAPHICS:
    case DO_BACK: show_page(app, entry == DO_GRAPHICS); break;
    case DO_QUIT: app->quitting = true; break;
    default: change_setting(app, entry, choice.step); break;
    }
}

void menus_draw_backdrop(const App *app, Canvas *canvas) {
    if (app->screen != SCREEN_MENU && app->screen != SCREEN_PAUSED) return;
    Vec4 dark = colour_faded(canvas->theme->panel, 0.95f);
    float solid = MARGIN + MENU_WIDTH - 60;
    canvas_rect(canvas, (Rect){0, 0, solid, canvas->height}, dark);
    canvas_gradient_across(canvas, (Rect){solid, 0, 260, canvas->height}, dark, colour_faded(dark, 0));
}

void menus_draw(App *app, Canvas *canvas) {
    menus_build(app);
    const char *heading = app->on_graphics_page ? "SETTINGS" : app->screen == SCREEN_PAUSED ? "PAUSED" : NULL;
    Rect top = app->menu.first_row;
    if (heading)
        canvas_text(canvas, v2(top.x + 20, top.y - 44),
                    (TextStyle){44, canvas->theme->text, .tracking = 0.1f}, "%s", heading);
    menu_draw(&app->menu, canvas);
    if (app->screen == SCREEN_MENU || app->screen == SCREEN_PAUSED)
        canvas_text(canvas, v2(top.x + 20, canvas->height - 28), (TextStyle){14, canvas->theme->faint_text},
                    "F1 shows the controls");
}
