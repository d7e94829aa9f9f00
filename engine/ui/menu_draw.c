/* How each kind of item looks. */
#include "ui/menu.h"
#include "ui/trim.h"

static const float INDENT = 22, WIDEST_COLUMN = 500; /* a wider row is a sheet's */
static const Vec4 WARNING = {{1, 0.4f, 0.32f, 1}};

static TextStyle lettering(const Canvas *canvas, const MenuItem *item, bool focused) {
    Vec4 colour = focused ? canvas->theme->text : canvas->theme->faint_text;
    return (TextStyle){min_f(item->rect.height * 0.54f, item->rect.width > WIDEST_COLUMN ? 21 : 24),
                       colour_faded(colour, !item->disabled ? 1
                                            : focused       ? 0.7f
                                                            : 0.45f),
                       .shadow = true};
}

static void draw_arrow(Canvas *canvas, Vec2 at, float way, Vec4 colour) {
    canvas_polygon(
        canvas,
        (Vec2[]){v2(at.x + 5 * way, at.y), v2(at.x - 4 * way, at.y - 7), v2(at.x - 4 * way, at.y + 7)}, 3,
        colour);
}

static void draw_value(Canvas *canvas, const MenuItem *item, bool focused) {
    const Theme *theme = canvas->theme;
    Rect value = menu_value_rect(item);
    Vec2 middle = rect_middle(value);
    float right = value.x + value.width;
    TextStyle style = lettering(canvas, item, focused);
    style.size = min_f(style.size, 20);
    style.colour = colour_faded(focused ? theme->text : theme->accent, style.colour.w);
    style.align = item->kind == ITEM_STEPPER ? ALIGN_CENTRE : ALIGN_RIGHT;
    if (item->kind == ITEM_STEPPER) {
        Vec4 arrow = focused ? theme->accent : colour_faded(theme->text, 0.25f);
        trim_fitted(canvas, middle, value.width - 52, style, item->value);
        draw_arrow(canvas, v2(value.x + 14, middle.y), -1, arrow);
        draw_arrow(canvas, v2(right - 14, middle.y), 1, arrow);
        return;
    }
    trim_fitted(canvas, v2(right - 8, middle.y), value.width, style, item->value);
    Rect bar = menu_bar_rect(item);
    if (item->kind == ITEM_SLIDER)
        trim_meter(canvas, (Rect){bar.x, middle.y - 6, bar.width, 12}, item->fill,
                   colour_faded(theme->accent, focused ? 1 : 0.8f));
}

static void draw_row(Canvas *canvas, const MenuItem *item, bool focused) {
    Rect rect = item->rect;
    if (focused) trim_focus(canvas, rect);
    Vec2 at = v2(rect.x + INDENT, rect.y + rect.height / 2);
    TextStyle style = lettering(canvas, item, focused);
    if (!item->value[0]) {
        trim_fitted(canvas, at, rect.width - 2 * INDENT, style, item->label);
        return;
    }
    style.size = min_f(style.size, 21);
    trim_fitted(canvas, at, menu_value_rect(item).x - at.x - 8, style, item->label);
    draw_value(canvas, item, focused);
}

static void draw_button(Canvas *canvas, const MenuItem *item, bool focused) {
    TextStyle style = lettering(canvas, item, focused);
    style.size = min_f(style.size, 20);
    style.align = ALIGN_CENTRE;
    trim_card(canvas, item->rect, focused);
    trim_fitted(canvas, rect_middle(item->rect), item->rect.width - 20, style, item->label);
}

static void draw_key(Canvas *canvas, const MenuItem *item, bool focused) {
    Rect rect = rect_inset(item->rect, 3);
    Vec2 middle = rect_middle(rect);
    if (focused)
        trim_card(canvas, rect, true);
    else
        trim_plate(canvas, rect, 7,
                   colour_faded(item->marked ? WARNING : canvas->theme->text, item->marked ? 0.2f : 0.05f));
    if (item->key == KEY_NONE)
        canvas_rect(canvas, (Rect){middle.x - 6, middle.y, 12, 2}, colour_faded(canvas->theme->text, 0.3f));
    prompt_draw(canvas, middle, rect.height - 7, ALIGN_CENTRE, item->key);
    if (!item->marked) return;
    Vec2 sign = v2(rect.x + rect.width - 15, middle.y);
    canvas_polygon(
        canvas, (Vec2[]){v2(sign.x, sign.y - 10), v2(sign.x + 10, sign.y + 8), v2(sign.x - 10, sign.y + 8)},
        3, WARNING);
    canvas_text(canvas, v2(sign.x, sign.y + 1), (TextStyle){14, v4(0, 0, 0, 1), ALIGN_CENTRE}, "!");
}

static void draw_tab(Canvas *canvas, const MenuItem *item) {
    const Theme *theme = canvas->theme;
    Rect rect = rect_inset(item->rect, 3);
    if (item->marked) trim_plate(canvas, rect, 9, theme->accent);
    Vec4 ink = v4(theme->panel.x, theme->panel.y, theme->panel.z, 1);
    trim_heading(canvas, rect_middle(rect), rect.width - 12,
                 (TextStyle){17, item->marked ? ink : theme->faint_text, ALIGN_CENTRE}, item->label);
}

static void draw_heading(Canvas *canvas, const MenuItem *item) {
    Rect rect = item->rect;
    bool is_cell = item->cell_left > 0;
    trim_heading(canvas, v2(rect.x + (is_cell ? rect.width / 2 : INDENT), rect.y + rect.height * 0.58f),
                 rect.width - INDENT,
                 (TextStyle){14, canvas->theme->highlight, is_cell ? ALIGN_CENTRE : ALIGN_LEFT}, item->label);
    canvas_rect(canvas, (Rect){rect.x, rect.y + rect.height - 3, rect.width, 1},
                colour_faded(canvas->theme->text, 0.14f));
}

static void draw_scroll_bar(const Menu *menu, Canvas *canvas) {
    int shown = menu_visible_rows(menu);
    if (menu->rows <= shown) return;
    Rect track = {menu->column.x + menu->column.width + 10, menu->column.y, 4, menu->row_height * shown};
    canvas_rect(canvas, track, colour_faded(canvas->theme->text, 0.14f));
    track.y += track.height * menu->scroll / menu->rows;
    track.height *= (float)shown / menu->rows;
    canvas_rect(canvas, track, canvas->theme->accent);
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    const MenuItem *selected = &menu->items[menu->selected];
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (!item->visible || item->own_look) continue;
        bool in_focused_row = !item->placed && !selected->placed && item->row == selected->row;
        Vec2 middle = rect_middle(item->rect);
        if (item->kind == ITEM_KEY)
            draw_key(canvas, item, item == selected);
        else if (item->kind == ITEM_TAB)
            draw_tab(canvas, item);
        else if (item->kind == ITEM_PROMPT)
            prompt_with_text(canvas, middle,
                             (TextStyle){16, canvas->theme->faint_text, ALIGN_CENTRE, .shadow = true},
                             item->key, item->label);
        else if (item->kind == ITEM_HEADING)
            draw_heading(canvas, item);
        else if (item->kind == ITEM_BUTTON && item->placed)
            draw_button(canvas, item, item == selected);
        else
            draw_row(canvas, item,
                     item->kind == ITEM_LABEL ? in_focused_row && item != selected : item == selected);
    }
    draw_scroll_bar(menu, canvas);
}
