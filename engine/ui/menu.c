#include "ui/menu.h"

static const MenuChoice NO_CHOICE = {-1, 0};
/* An item's value lies between two arrows, at these distances from the right of its row. */
static const float BACK_ARROW = 168, FORWARD_ARROW = 20;

static Rect row_rect(const Menu *menu, int item) {
    Rect row = menu->first_row;
    row.y += row.height * item;
    return row;
}

static int item_at(const Menu *menu, Vec2 cursor) {
    for (int i = 0; i < menu->count; i++)
        if (rect_holds(row_rect(menu, i), cursor)) return i;
    return -1;
}

static MenuChoice click(Menu *menu, Vec2 cursor) {
    int item = item_at(menu, cursor);
    if (item < 0) return NO_CHOICE;
    menu->selected = item;
    float from_right = menu->first_row.x + menu->first_row.width - cursor.x;
    bool on_back_arrow = menu->items[item].value[0] && fabsf(from_right - BACK_ARROW) < 24;
    return (MenuChoice){item, on_back_arrow ? -1 : 1};
}

MenuChoice menu_input(Menu *menu, const InputEvent *event, Vec2 cursor) {
    if (menu->count == 0) return NO_CHOICE;
    if (event->kind == INPUT_CURSOR && item_at(menu, cursor) >= 0) menu->selected = item_at(menu, cursor);
    if (event->kind != INPUT_PRESS && event->kind != INPUT_REPEAT) return NO_CHOICE;

    bool has_value = menu->items[menu->selected].value[0];
    switch (event->key) {
    case KEY_UP:
    case KEY_W: menu->selected = (menu->selected + menu->count - 1) % menu->count; return NO_CHOICE;
    case KEY_DOWN:
    case KEY_S: menu->selected = (menu->selected + 1) % menu->count; return NO_CHOICE;
    case KEY_LEFT:
    case KEY_A: return has_value ? (MenuChoice){menu->selected, -1} : NO_CHOICE;
    case KEY_RIGHT:
    case KEY_D: return has_value ? (MenuChoice){menu->selected, 1} : NO_CHOICE;
    case KEY_RETURN:
    case KEY_KEYPAD_ENTER:
    case KEY_SPACE: return event->kind == INPUT_PRESS ? (MenuChoice){menu->selected, 1} : NO_CHOICE;
    case KEY_MOUSE_LEFT: return click(menu, cursor);
    default: return NO_CHOICE;
    }
}

static void draw_arrow(Canvas *canvas, Vec2 at, float way, Vec4 colour) {
    canvas_polygon(
        canvas,
        (Vec2[]){v2(at.x + 5 * way, at.y), v2(at.x - 4 * way, at.y - 7), v2(at.x - 4 * way, at.y + 7)}, 3,
        colour);
}

static void draw_item(Canvas *canvas, const MenuItem *item, Rect row, bool selected) {
    const Theme *theme = canvas->theme;
    float middle = row.y + row.height / 2, right = row.x + row.width;
    TextStyle style = {min_f(row.height * 0.56f, 25), selected ? theme->text : theme->faint_text,
                       .shadow = true};
    if (selected) {
        Rect bar = {row.x, row.y + 2, row.width, row.height - 4};
        canvas_gradient_across(canvas, bar, colour_faded(theme->accent, 0.5f),
                               colour_faded(theme->accent, 0.06f));
        bar.width = 4;
        canvas_rect(canvas, bar, theme->accent);
    }
    canvas_text(canvas, v2(row.x + 20, middle), style, "%s", item->label);
    if (!item->value[0]) return;

    style.size *= 0.88f;
    style.align = ALIGN_CENTRE;
    style.colour = selected ? theme->text : theme->accent;
    canvas_text(canvas, v2(right - (BACK_ARROW + FORWARD_ARROW) / 2, middle), style, "%s", item->value);
    draw_arrow(canvas, v2(right - BACK_ARROW, middle), -1, colour_faded(theme->text, selected ? 1 : 0.25f));
    draw_arrow(canvas, v2(right - FORWARD_ARROW, middle), 1, colour_faded(theme->text, selected ? 1 : 0.25f));
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    for (int i = 0; i < menu->count; i++)
        draw_item(canvas, &menu->items[i], row_rect(menu, i), i == menu->selected);
    const char *help = menu->count > 0 ? menu->items[menu->selected].help : NULL;
    Rect below = row_rect(menu, menu->count);
    if (help)
        canvas_paragraph(canvas, v2(below.x + 20, below.y + 24), below.width - 20,
                         (TextStyle){15, canvas->theme->faint_text, .shadow = true}, help);
}
