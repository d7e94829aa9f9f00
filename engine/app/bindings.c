/* An action's keys are a setting like any other. This makes those settings, and is the tab that changes them.
 */
#include "app/internal.h"
#include "base/ticks.h"
#include "ui/trim.h"

/* A gamepad has no button to spare for giving up, so the wait for a key ends by itself. */
enum { WAIT_STEPS = 5 * TICKS_PER_SECOND };
static const float LABEL_SHARE = 0.46f, KEY_SHARE = 0.18f;

void bindings_init_settings(App *app) {
    static const char *const WORDS[] = {"default", NULL};
    const Game *game = app->game;
    ActionInfo *actions = ARENA_NEW(&app->arena, ActionInfo, ACTIONS_MAX);
    ASSERT(game->action_count + PLAYBACK_MAX_ACTIONS <= ACTIONS_MAX);
    int count = game->action_count;
    for (int i = 0; i < count; i++) actions[i] = game->actions[i];
    if (game->replays) count += playback_list_actions(game->replays, actions + count);

    SettingInfo *rows = ARENA_NEW(&app->arena, SettingInfo, game->setting_count + count);
    for (int i = 0; i < game->setting_count; i++) rows[i] = game->settings[i];
    for (int i = 0; i < count; i++) {
        const ActionInfo *action = &actions[i];
        const char *help = arena_format(&app->arena, "%s. By default: %s%s%s.", action->label,
                                        action->keys[0], action->keys[1] ? "; in the second preset: " : "",
                                        action->keys[1] ? action->keys[1] : "");
        rows[game->setting_count + i] = (SettingInfo){arena_format(&app->arena, "key_%s", action->name),
                                                      "keys",
                                                      action->label,
                                                      help,
                                                      SETTING_KEYS,
                                                      "default",
                                                      .choices = WORDS};
    }
    settings_init(&app->settings, rows, game->setting_count + count);
    controls_init(&app->controls, actions, count);
}

int bindings_setting(const App *app, int action) {
    return SETTING_GAME_FIRST + app->game->setting_count + action;
}

void bindings_follow_settings(App *app) {
    const Game *game = app->game;
    const Settings *settings = &app->settings;
    int scheme = game->scheme_setting ? settings_choice(settings, game->scheme_setting) : 0;
    for (int action = 0; action < app->controls.action_count; action++) {
        const char *const *presets = app->controls.actions[action].keys;
        int id = bindings_setting(app, action);
        const char *keys = settings_choice(settings, id) < 0 ? settings_text(settings, id)
                           : presets[scheme]                 ? presets[scheme]
                                                             : presets[0];
        bool understood = binding_parse(keys, &app->controls.bindings[action], &(Error){0});
        ASSERT(understood);
    }
    app->controls.dead_zone = settings_number(settings, SETTING_DEAD_ZONE);
    app->controls.sticks_swapped = settings_on(settings, SETTING_SWAP_STICKS);
}

/* A cell's id counts slots, action by action, from 1; other rows have 0 or less. */
static int cell_action(int id) { return (id - 1) / KEYS_AN_ACTION; }
static int cell_slot(int id) { return (id - 1) % KEYS_AN_ACTION; }

static void bind(App *app, int id, Key key) {
    int action = cell_action(id), setting = bindings_setting(app, action);
    Binding binding = app->controls.bindings[action];
    for (int slot = 0; slot < KEYS_AN_ACTION; slot++)
        if (binding.keys[slot] == key) binding.keys[slot] = KEY_NONE;
    binding.keys[cell_slot(id)] = key;
    char text[128];
    Error error;
    if (!settings_set(&app->settings, setting, LAYER_SAVED, binding_write(binding, text, sizeof text),
                      &error)) {
        function_keys_notice(&app->function_keys, "That key cannot be used");
        return;
    }
    settings_unset(&app->settings, setting, LAYER_RUN);
    app_apply_settings(app);
}

static void list_nothing(App *app) { (void)app; }

static bool take_key(App *app, const InputEvent *event) {
    if (event->kind != INPUT_PRESS) return true;
    bool wants_pad = cell_slot(app->pages.rebound_id) == PAD_SLOT;
    pages_back(app);
    /* Anything on the other device gives up, too. */
    bool taken = event->key != KEY_ESCAPE && key_on_gamepad(event->key) == wants_pad;
    if (taken) bind(app, app->pages.rebound_id, event->key);
    soundtrack_click(app->soundtrack, taken ? CLICK_CHOOSE : CLICK_BACK);
    return true;
}

static void draw_wait(App *app, Canvas *canvas, float seconds) {
    Vec2 middle = rect_middle(app->menu.area);
    const Theme *theme = canvas->theme;
    bool wants_pad = cell_slot(app->pages.rebound_id) == PAD_SLOT;
    trim_panel(canvas, (Rect){middle.x - 300, middle.y - 120, 600, 230});
    trim_heading(canvas, v2(middle.x, middle.y - 66), 540, (TextStyle){28, theme->accent, ALIGN_CENTRE},
                 app->controls.actions[cell_action(app->pages.rebound_id)].label);
    canvas_text(canvas, v2(middle.x, middle.y - 16), (TextStyle){22, theme->text, ALIGN_CENTRE}, "%s",
                wants_pad ? "Press a button on the gamepad" : "Press a key or a mouse button");
    trim_meter(canvas, (Rect){middle.x - 200, middle.y + 18, 400, 12},
               1 - seconds * TICKS_PER_SECOND / WAIT_STEPS, theme->accent);
    prompt_with_text(canvas, v2(middle.x, middle.y + 66), (TextStyle){16, theme->faint_text, ALIGN_CENTRE},
                     KEY_ESCAPE, "or waiting leaves it as it is");
}

static const Page WAIT_PAGE = {NULL, PAGE_OPEN, list_nothing, draw_wait, take_key};

void bindings_step(App *app) {
    if (pages_top(app) == &WAIT_PAGE && app->steps - app->pages.start_step >= WAIT_STEPS) pages_back(app);
}

static void wait_for_key(App *app, int id) {
    app->pages.rebound_id = id;
    pages_open(app, &WAIT_PAGE);
}

static void clear(App *app, int id) {
    if (app->menu.items[app->menu.selected].kind == ITEM_KEY) bind(app, id, KEY_NONE);
}

static void add_cell(MenuItem *item, ItemKind kind, int column) {
    item->kind = kind;
    item->cell_left = column > 0 ? LABEL_SHARE + KEY_SHARE * (column - 1) : 0;
    item->cell_width = column > 0 ? KEY_SHARE : LABEL_SHARE;
}

static void add_headings(App *app, const char *first) {
    const char *const headings[] = {first, "Key", "Or", "Gamepad"};
    for (int column = 0; column < COUNT_OF(headings); column++)
        add_cell(pages_add(app, (Entry){headings[column]}), ITEM_HEADING, column);
}

void bindings_list(App *app) {
    const Controls *controls = &app->controls;
    if (app->game->scheme_setting) pages_add_setting(app, app->game->scheme_setting);
    add_headings(app, "Action");
    for (int action = 0; action < controls->action_count; action++) {
        if (action == app->game->action_count) add_headings(app, "In a replay");
        add_cell(pages_add(app, (Entry){controls->actions[action].label}), ITEM_LABEL, 0);
        for (int slot = 0; slot < KEYS_AN_ACTION; slot++) {
            MenuItem *item =
                pages_add(app, (Entry){.id = 1 + action * KEYS_AN_ACTION + slot, .choose = wait_for_key});
            add_cell(item, ITEM_KEY, 1 + slot);
            item->key = controls->bindings[action].keys[slot];
            int other = controls_conflict(controls, action, item->key);
            item->marked = other >= 0;
            if (item->marked)
                snprintf(item->help, sizeof item->help, "%s is also bound to “%s”, and will do both.",
                         key_label(item->key), controls->actions[other].label);
        }
    }
    pages_add_shortcut(app, "Clear", KEY_DELETE, KEY_PAD_X, clear);
}
