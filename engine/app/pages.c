/* The stack of pages: listing the top one, and carrying input to it. */
#include "app/internal.h"
#include "base/text.h"

#include <stdarg.h>

/* A gamepad does not repeat by itself. */
enum { FIRST_REPEAT_STEPS = 22, REPEAT_STEPS = 5 };
static const float STICK_PUSHED = 0.6f, STICK_LET_GO = 0.4f;

const Page *pages_top(const App *app) {
    return app->pages.depth > 0 ? app->pages.stack[app->pages.depth - 1].page : NULL;
}

MenuItem *pages_add(App *app, Entry entry) {
    Menu *menu = &app->menu;
    int index = min_i(menu->count, MENU_MAX_ITEMS - 1); /* a list that is too long loses its end */
    menu->count = index + 1;
    MenuItem *item = &menu->items[index];
    *item = (MenuItem){entry.step ? ITEM_STEPPER : ITEM_BUTTON,
                       entry.id,
                       .disabled = entry.disabled,
                       .own_look = entry.own_look,
                       .placed = entry.place.width > 0,
                       .rect = entry.place};
    text_copy(item->label, sizeof item->label, entry.label ? entry.label : "");
    text_copy(item->value, sizeof item->value, entry.value ? entry.value : "");
    text_copy(item->help, sizeof item->help, entry.help ? entry.help : "");
    text_make_printable(item->label);
    text_make_printable(item->value);
    entry.label = entry.value = entry.help = NULL;
    app->pages.entries[index] = entry;
    return item;
}

static void add_prompt(App *app, Entry entry, Key key, Key pad_key) {
    MenuItem *item = pages_add(app, entry);
    item->kind = ITEM_PROMPT;
    item->key = app->controls.on_gamepad ? pad_key : key;
}

void pages_add_shortcut(App *app, const char *label, Key key, Key pad_key, void (*choose)(App *app, int id)) {
    add_prompt(app, (Entry){label, .choose = choose, .place = page_frame_next_prompt(app, label, key)}, key,
               pad_key);
}

void pages_add_no_and_yes(App *app, const char *no, const char *yes, const char *help,
                          void (*answer)(App *app, int agreed)) {
    Vec2 middle = rect_middle(app->menu.area);
    Rect buttons = {middle.x - 280, middle.y - 28, 560, 56};
    for (int i = 0; i < 2; i++)
        pages_add(app,
                  (Entry){i ? yes : no, NULL, help, i, answer, .place = pages_cell(buttons, 2, 1, 20, i)});
}

void pages_set_heading(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->pages.heading, sizeof app->pages.heading, format, arguments);
    va_end(arguments);
}

Rect pages_cell(Rect area, int columns, int rows, float gap, int index) {
    float width = (area.width + gap) / columns, height = (area.height + gap) / rows;
    int row = index / columns;
    return (Rect){area.x + width * (index % columns), area.y + height * row, width - gap, height - gap};
}

static void go_back(App *app, int id) {
    (void)id;
    pages_back(app);
}

void pages_list(App *app) {
    const Page *page = pages_top(app);
    app->menu.count = 0;
    if (!page) return;
    pages_set_heading(app, "%s", page->heading ? page->heading : "");
    page_frame_begin(app, page);
    /* Back is the last item, but keeps the same corner on every page. */
    Rect corner = app->pages.depth > 1 ? page_frame_next_prompt(app, "Back", KEY_ESCAPE) : (Rect){0};
    page->list(app);
    bool takes_all_input = page->input && app->menu.count == 0; /* so it has its own way out */
    if (corner.width > 0 && !takes_all_input)
        add_prompt(app, (Entry){"Back", .choose = go_back, .place = corner}, KEY_ESCAPE, KEY_PAD_B);
    page_frame_end(app, page);
    menu_arrange(&app->menu);
}

static void show_top(App *app, int selected, int scroll) {
    app->menu.selected = selected;
    app->menu.scroll = scroll;
    app->menu.dragging = false;
    app->pages.start_step = app->steps;
    app->pages.held_key = KEY_NONE;
    pages_list(app);
}

void pages_open(App *app, const Page *page) {
    Pages *pages = &app->pages;
    ASSERT(pages->depth < PAGES_DEEPEST);
    if (pages->depth > 0) {
        pages->stack[pages->depth - 1].selected = app->menu.selected;
        pages->stack[pages->depth - 1].scroll = app->menu.scroll;
    }
    pages->stack[pages->depth++].page = page;
    show_top(app, 0, 0);
    for (int i = 0; i < app->menu.count; i++)
        if (pages->entries[i].first) menu_focus(&app->menu, i);
}

void pages_back(App *app) {
    Pages *pages = &app->pages;
    if (pages->depth < 2) return;
    pages->depth--;
    show_top(app, pages->stack[pages->depth - 1].selected, pages->stack[pages->depth - 1].scroll);
}

void pages_start(App *app, const Page *page) {
    app->pages.depth = app->menu.count = 0;
    if (page) pages_open(app, page);
}

static void carry_out(App *app, MenuChoice choice) {
    const MenuItem *item = &app->menu.items[choice.item];
    Entry entry = app->pages.entries[choice.item];
    if (item->disabled) {
        soundtrack_click(app->soundtrack, CLICK_REFUSE);
        return;
    }
    if (choice.step == 0) {
        entry.slide(app, entry.id, choice.share);
        return;
    }
    soundtrack_click(app->soundtrack, entry.choose == go_back ? CLICK_BACK
                                      : entry.step            ? CLICK_STEP
                                                              : CLICK_CHOOSE);
    if (entry.step) entry.step(app, entry.id, choice.step);
    if (entry.choose)
        entry.choose(app, item->kind == ITEM_PROMPT ? app->menu.items[app->menu.selected].id : entry.id);
    if (entry.opens) pages_open(app, entry.opens);
}

static int shortcut_for(const App *app, const InputEvent *event) {
    for (int i = 0; i < app->menu.count && event->kind == INPUT_PRESS; i++) {
        const MenuItem *item = &app->menu.items[i];
        bool goes_back = app->pages.entries[i].choose == go_back && menu_cancels(event);
        if (item->kind == ITEM_PROMPT && (item->key == event->key || goes_back)) return i;
    }
    return -1;
}

static void deliver(App *app, const InputEvent *event) {
    const Page *page = pages_top(app);
    if (!page) return;
    if (app->function_keys.help_shown && (menu_cancels(event) || menu_confirms(event) ||
                                          (event->kind == INPUT_PRESS && event->key >= KEY_MOUSE_LEFT))) {
        app->function_keys.help_shown = false; /* it covers the page, so the press was meant for it */
        return;
    }
    pages_list(app);
    if (page->input && page->input(app, event)) return;
    int selected_before = app->menu.selected;
    MenuChoice choice = {shortcut_for(app, event), 1};
    if (choice.item < 0)
        choice = menu_input(&app->menu, event, glms_vec2_mul(app->controls.cursor, app->menu.size));
    if (choice.item >= 0)
        carry_out(app, choice);
    else if (app->menu.selected != selected_before)
        soundtrack_click(app->soundtrack, CLICK_MOVE);
}

static Key stick_direction(Vec2 tilt, Key before) {
    if (v2_length(tilt) < (before != KEY_NONE ? STICK_LET_GO : STICK_PUSHED)) return KEY_NONE;
    if (before != KEY_NONE && fabsf(fabsf(tilt.x) - fabsf(tilt.y)) < 0.2f) return before;
    if (fabsf(tilt.x) > fabsf(tilt.y)) return tilt.x > 0 ? KEY_PAD_RIGHT : KEY_PAD_LEFT;
    return tilt.y > 0 ? KEY_PAD_DOWN : KEY_PAD_UP;
}

void pages_input(App *app, const InputEvent *event) {
    Pages *pages = &app->pages;
    bool is_direction = event->key >= KEY_PAD_UP && event->key <= KEY_PAD_RIGHT;
    Key direction = event->kind == INPUT_PRESS && is_direction ? event->key : KEY_NONE;
    if (event->kind == INPUT_STICK && event->key == KEY_PAD_LEFT_STICK) {
        Key before = pages->stick_key;
        pages->stick_key = stick_direction(event->value, before);
        if (pages->stick_key == before || pages->stick_key == KEY_NONE) return;
        direction = pages->stick_key;
        event = NULL;
    }
    if (direction != KEY_NONE) {
        pages->held_key = direction;
        pages->held_steps = 0;
    }
    /* The stick only ever moves the focus, so it is never taken for the press of a button. */
    deliver(app, event ? event : &(InputEvent){INPUT_REPEAT, direction});
}

void pages_step(App *app) {
    Pages *pages = &app->pages;
    pages->stick_key = stick_direction(app->controls.sticks[STICK_LEFT], pages->stick_key);
    if (pages->held_key != pages->stick_key && !app->controls.held[pages->held_key])
        pages->held_key = KEY_NONE;
    if (pages->held_key == KEY_NONE || ++pages->held_steps < FIRST_REPEAT_STEPS) return;
    pages->held_steps -= REPEAT_STEPS;
    deliver(app, &(InputEvent){INPUT_REPEAT, pages->held_key});
}

bool pages_locate(App *app, const char *label, Vec2 *out) {
    Menu *menu = &app->menu;
    pages_list(app);
    for (int i = 0; i < menu->count; i++) {
        if (!text_same(menu->items[i].label, label) || menu->items[i].kind == ITEM_HEADING) continue;
        int item =
            menu->items[i].kind == ITEM_LABEL ? min_i(i + 1, menu->count - 1) : i; /* the row's first cell */
        if (!menu->items[item].visible) menu_focus(menu, item);
        *out = glms_vec2_div(rect_middle(menu->items[item].rect), menu->size);
        return true;
    }
    return false;
}

void pages_report(App *app, Report *out) {
    pages_list(app);
    const Menu *menu = &app->menu;
    const MenuItem *focus = menu->count > 0 ? &menu->items[menu->selected] : &(MenuItem){0};
    report_text(out, "heading", app->pages.heading);
    report_text(out, "focus", focus->label);
    report_text(out, "value", focus->kind == ITEM_KEY ? key_name(focus->key) : focus->value);
    report_text(out, "help", focus->help);
    Report *entries = report_list(out, "entries");
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].label[0]) report_text(entries, NULL, menu->items[i].label);
}
