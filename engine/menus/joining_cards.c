/* How the joining page looks. */
#include "menus/joining_page.h"
#include "ui/trim.h"

static const float HEAD = 40, ROW = 32, MARGIN = 8;

Rect joining_card_row(Rect card, int row) {
    const float top = card.y + card.height - MARGIN - 4 - CARD_ROWS * ROW;
    return (Rect){card.x + MARGIN, top + ROW * row + (row == CARD_ROW_READY ? 4 : 0), card.width - 2 * MARGIN,
                  ROW};
}

static Vec4 ink(const Canvas *canvas) { return v4_from(v4_xyz(canvas->theme->panel), 1); }

static void draw_empty(Canvas *canvas, Rect card, const Party *party, int index, float seconds) {
    const Theme *theme = canvas->theme;
    const Vec2 middle = rect_middle(card);
    const bool next = index == party->count;
    trim_plate(canvas, card, 14, colour_faded(theme->text, next ? 0.06f : 0.025f));
    trim_outline(canvas, card, 14, 1,
                 colour_faded(theme->accent, next ? 0.55f + 0.2f * sinf(seconds * 3) : 0.2f));
    canvas_text(canvas, v2(middle.x, middle.y - 52),
                (TextStyle){96, colour_faded(theme->accent, next ? 0.5f : 0.14f), ALIGN_CENTRE}, "%d",
                index + 1);
    if (!next) return;
    const TextStyle style = {19, theme->text, ALIGN_CENTRE, .shadow = true};
    prompt_with_text(canvas, v2(middle.x, middle.y + 34), style, KEY_PAD_START, "to join");
    if (party_owner(party, DEVICE_KEYBOARD) == NO_PERSON)
        prompt_with_text(canvas, v2(middle.x, middle.y + 74),
                         (TextStyle){16, theme->faint_text, ALIGN_CENTRE}, KEY_RETURN, "or click");
}

static void draw_stepper(Canvas *canvas, Rect row, const char *value, Vec4 colour, bool focused,
                         bool locked) {
    const Vec2 middle = rect_middle(row);
    const Theme *theme = canvas->theme;
    if (focused) {
        trim_plate(canvas, rect_inset(row, 1), 7, colour_faded(theme->accent, 0.2f));
        trim_outline(canvas, rect_inset(row, 1), 7, 1.5f, theme->accent);
    }
    trim_fitted(canvas, middle, row.width - 56, (TextStyle){20, colour, ALIGN_CENTRE, .shadow = true}, value);
    for (int way = -1; way <= 1 && !locked; way += 2) {
        const float x = middle.x + way * (row.width / 2 - 16);
        canvas_polygon(
            canvas,
            (Vec2[]){v2(x + 5 * way, middle.y), v2(x - 4 * way, middle.y - 7), v2(x - 4 * way, middle.y + 7)},
            3, focused ? theme->accent : colour_faded(theme->text, 0.3f));
    }
}

static void draw_readiness(Canvas *canvas, Rect row, const Controls *controls, const JoiningPlace *place,
                           Vec4 colour) {
    const Vec2 middle = rect_middle(row);
    if (place->ready) {
        trim_plate(canvas, row, 7, colour);
        trim_heading(canvas, middle, row.width, (TextStyle){21, ink(canvas), ALIGN_CENTRE}, "Ready");
        return;
    }
    trim_card(canvas, row, place->row == CARD_ROW_READY);
    prompt_with_text(canvas, middle, (TextStyle){16, canvas->theme->text, ALIGN_CENTRE},
                     controls_confirm_key(controls), "Ready?");
}

static void draw_card(const Pages *pages, Canvas *canvas, Rect card, int index) {
    const Theme *theme = canvas->theme;
    const JoiningOffer *offer = pages->joining.offer;
    const Person *person = &pages->joining.party.people[index];
    const JoiningPlace *place = &pages->joining.places[index];
    const Controls *controls = &person->seat.controls;
    const Vec4 colour = joining_colour(offer, &pages->joining.party, index);
    const Rect first_row = joining_card_row(card, joining_first_row(offer));
    keys_label_for(controls->device);
    trim_plate(canvas, card, 14, glms_vec4_lerp(ink(canvas), colour, 0.13f));
    offer->draw_pick(pages, canvas,
                     (Rect){card.x + 2, card.y + HEAD, card.width - 4, first_row.y - card.y - HEAD - 4},
                     person, place->ready);
    trim_outline(canvas, card, 14, place->ready ? 3.5f : 1.5f, colour);
    trim_number(canvas, v2(card.x + 25, card.y + 23), 26, index + 1, colour);
    canvas_text(canvas, v2(card.x + 46, card.y + 23), (TextStyle){18, theme->text, .shadow = true}, "%s",
                party_name(index));
    canvas_text(canvas, v2(card.x + card.width - 12, card.y + 24),
                (TextStyle){13, theme->faint_text, ALIGN_RIGHT, .plain = true},
                controls->on_gamepad ? "Pad %d" : "Keys", controls->device - DEVICE_FIRST_PAD + 1);
    if (offer->side_count > 1)
        draw_stepper(canvas, first_row, offer->side_names[person->side], colour, place->row == CARD_ROW_SIDE,
                     place->ready);
    if (offer->pick_count)
        draw_stepper(canvas, joining_card_row(card, CARD_ROW_PICK), offer->pick_name(pages, person->pick),
                     theme->text, place->row == CARD_ROW_PICK, place->ready);
    draw_readiness(canvas, joining_card_row(card, CARD_ROW_READY), controls, place, colour);
    keys_label_for(DEVICE_KEYBOARD);
}

/* Whoever has left their card for an option has their number beside it. */
static void draw_visitors(const Pages *pages, Canvas *canvas) {
    const Joining *joining = &pages->joining;
    for (int i = 0; i < joining->party.count; i++) {
        const int row = joining->places[i].row;
        if (row < CARD_ROWS) continue;
        int before = 0;
        for (int other = 0; other < i; other++) before += joining->places[other].row == row;
        const Rect rect = pages->menu.items[joining->offer->most_people + row - CARD_ROWS].rect;
        trim_number(canvas, v2(rect.x - 14 - 16.0f * before, rect_middle(rect).y), 22, i + 1,
                    joining_colour(joining->offer, &joining->party, i));
    }
}

static void draw_foot(const Pages *pages, Canvas *canvas) {
    const Joining *joining = &pages->joining;
    const Rect area = pages->menu.area;
    if (joining->ready_steps == 0) return;
    const float share = (float)joining->ready_steps / JOINING_COUNTDOWN_STEPS;
    const Vec2 at = v2(rect_middle(area).x, area.y + area.height + 50);
    trim_heading(canvas, at, 400, (TextStyle){24, canvas->theme->accent, ALIGN_CENTRE, .shadow = true},
                 "Everybody is ready");
    trim_meter(canvas, (Rect){at.x - 150, at.y + 22, 300, 12}, share, canvas->theme->accent);
}

void joining_cards_draw(Pages *pages, Canvas *canvas, float seconds) {
    const Party *party = &pages->joining.party;
    const Menu *menu = &pages->menu;
    for (int i = 0; i < pages->joining.offer->most_people; i++) {
        if (i < party->count)
            draw_card(pages, canvas, menu->items[i].rect, i);
        else
            draw_empty(canvas, menu->items[i].rect, party, i, seconds);
    }
    draw_visitors(pages, canvas);
    const float left = menu->column.x + menu->column.width + 20;
    if (pages->joining.offer->draw_preview)
        pages->joining.offer->draw_preview(
            pages, canvas,
            (Rect){left, menu->column.y, menu->area.x + menu->area.width - left, menu->column.height}, party);
    draw_foot(pages, canvas);
}
