#include "menus/joining_page.h"

#include <stdio.h>

static const float CARDS_HEIGHT = 318, CARD_GAP = 12, OPTION_ROW = 31, OPTIONS_WIDTH = 424;

static bool all_are_ready(const Joining *joining) {
    for (int i = 0; i < joining->party.count; i++)
        if (!joining->places[i].ready) return false;
    return joining->party.count > 1;
}

static const char *status(const Joining *joining) {
    return joining->party.count < 2
               ? joining->offer->most_people > 2
                     ? "Two to four can play, with a gamepad each or one at the keyboard."
                     : "Two can play, with a gamepad each or one at the keyboard."
           : all_are_ready(joining)
               ? ""
               : "Up and down go to a row, and left and right change it. Play begins when all are ready.";
}

static void list(Pages *pages) {
    const Joining *joining = &pages->joining;
    const JoiningOffer *offer = joining->offer;
    Menu *menu = &pages->menu;
    const Rect cards = {menu->area.x, menu->area.y, menu->area.width, CARDS_HEIGHT};
    for (int i = 0; i < offer->most_people; i++) {
        const Person *person = &joining->party.people[i];
        char choices[64] = "";
        if (i < joining->party.count && joining_first_row(offer) == CARD_ROW_SIDE)
            snprintf(choices, sizeof choices, "%s, %s", offer->side_names[person->side],
                     offer->pick_name(pages, person->pick));
        /* The menu's one focus cannot choose a card. */
        pages_add(pages, (Entry){party_name(i), choices, status(joining), .own_look = true, .disabled = true,
                                 .place = pages_cell(cards, offer->most_people, 1, CARD_GAP, i)});
    }
    menu->row_height = OPTION_ROW;
    menu->column = (Rect){cards.x + 36, cards.y + CARDS_HEIGHT + 8, OPTIONS_WIDTH, 4 * OPTION_ROW};
    if (!offer->draw_preview) menu->column.x = (menu->size.x - OPTIONS_WIDTH) / 2;
    offer->list_options(pages, &joining->party);
}

static int option_count(const Menu *menu) {
    int count = 0;
    for (int i = 0; i < menu->count; i++) count += menu->items[i].kind == ITEM_STEPPER;
    return count;
}

static void join(Pages *pages, int device) {
    Joining *joining = &pages->joining;
    Party *party = &joining->party;
    const JoiningOffer *offer = joining->offer;
    const int person =
        party->count < offer->most_people ? party_join(party, device, &pages->seat->controls) : NO_PERSON;
    soundtrack_click(pages->soundtrack, person == NO_PERSON ? CLICK_REFUSE : CLICK_CHOOSE);
    if (person == NO_PERSON) return;
    if (offer->pick_count) party->people[person].pick = person % offer->pick_count(pages);
    joining->places[person] = (JoiningPlace){joining_first_row(offer)};
    seat_rumble(pages->seat, 0.5f, 0.15f);
}

/* The others must say again that they are ready, or a loose cable could start a round without somebody. */
static void leave(Joining *joining, int person) {
    party_leave(&joining->party, person);
    for (int i = person; i < joining->party.count; i++) joining->places[i] = joining->places[i + 1];
    for (int i = 0; i < joining->party.count; i++) joining->places[i].ready = false;
}

void joining_page_drop(Pages *pages, int device) {
    const int person = party_owner(&pages->joining.party, device);
    if (person != NO_PERSON) leave(&pages->joining, person);
}

static void set_ready(Pages *pages, int person, bool ready) {
    JoiningPlace *place = &pages->joining.places[person];
    if (place->ready != ready) soundtrack_click(pages->soundtrack, ready ? CLICK_CHOOSE : CLICK_BACK);
    place->ready = ready;
    place->row = ready ? CARD_ROW_READY : max_i(CARD_ROW_PICK, joining_first_row(pages->joining.offer));
    pages->menu.selected = person;
}

static void change(Pages *pages, int index, int way) {
    Joining *joining = &pages->joining;
    Person *person = &joining->party.people[index];
    const int row = joining->places[index].row, sides = joining->offer->side_count,
              picks = row == CARD_ROW_PICK ? joining->offer->pick_count(pages) : 1;
    if (row == CARD_ROW_READY) return;
    soundtrack_click(pages->soundtrack, CLICK_STEP);
    if (row == CARD_ROW_SIDE) person->side = (person->side + way + sides) % sides;
    if (row == CARD_ROW_PICK) person->pick = (person->pick + way + picks) % picks;
    if (row < CARD_ROWS) return;
    const Entry *option = &pages->entries[joining->offer->most_people + row - CARD_ROWS];
    if (option->step) option->step(pages, option->id, way);
    joining->ready_steps = 0;
}

/* A card's choices are locked while its person is ready. */
static void move(Pages *pages, int person, MenuWay way) {
    const JoiningOffer *offer = pages->joining.offer;
    JoiningPlace *place = &pages->joining.places[person];
    const int row = clamp_i(place->row + way.down, place->ready ? CARD_ROW_READY : joining_first_row(offer),
                            CARD_ROWS + option_count(&pages->menu) - 1);
    if (row != place->row) soundtrack_click(pages->soundtrack, CLICK_MOVE);
    place->row = row;
    pages->menu.selected = row < CARD_ROWS ? person : offer->most_people + row - CARD_ROWS;
    if (way.right) change(pages, person, way.right);
}

/* Returns false if the mouse is not on a card, and so is the menu's. */
static bool click(Pages *pages, int person) {
    const Vec2 cursor = glms_vec2_mul(pages->seat->controls.cursor, pages->menu.size);
    const JoiningOffer *offer = pages->joining.offer;
    int card = 0;
    while (card < offer->most_people && !rect_holds(pages->menu.items[card].rect, cursor)) card++;
    if (card == offer->most_people) return false;
    if (person == NO_PERSON && card >= pages->joining.party.count) join(pages, DEVICE_KEYBOARD);
    for (int row = joining_first_row(offer); row < CARD_ROWS && card == person; row++) {
        const Rect rect = joining_card_row(pages->menu.items[card].rect, row);
        JoiningPlace *place = &pages->joining.places[person];
        if (!rect_holds(rect, cursor)) continue;
        set_ready(pages, person, row == CARD_ROW_READY && !place->ready);
        place->row = row;
        change(pages, person, cursor.x < rect.x + rect.width / 3 ? -1 : 1);
    }
    return true;
}

static Key pushed_key(JoiningPlace *place, const InputEvent *event) {
    if (event->kind == INPUT_PRESS || event->kind == INPUT_REPEAT) return event->key;
    if (event->kind != INPUT_STICK || event->key != KEY_PAD_LEFT_STICK) return KEY_NONE;
    const Key before = place->stick_key;
    place->stick_key = menu_stick_key(event->value, before);
    return place->stick_key != before ? place->stick_key : KEY_NONE;
}

static bool input(Pages *pages, const InputEvent *event) {
    Joining *joining = &pages->joining;
    const int person = party_owner(&joining->party, event->device);
    const bool pressed = event->kind == INPUT_PRESS,
               agrees = menu_confirms(event) || (pressed && event->key == KEY_PAD_START);
    if (event->kind == INPUT_CURSOR) return false;
    if (pressed && event->key == KEY_MOUSE_LEFT) return click(pages, person);
    if (person == NO_PERSON) {
        if (agrees) join(pages, event->device);
        return !menu_cancels(event);
    }
    const MenuWay way = menu_way(pushed_key(&joining->places[person], event));
    if (way.right || way.down) {
        move(pages, person, way);
    } else if (agrees || (menu_cancels(event) && joining->places[person].ready)) {
        set_ready(pages, person, agrees);
    } else if (menu_cancels(event)) {
        soundtrack_click(pages->soundtrack, CLICK_BACK);
        leave(joining, person);
    }
    return true;
}

static void step(Pages *pages) {
    Joining *joining = &pages->joining;
    joining->ready_steps = all_are_ready(joining) ? joining->ready_steps + 1 : 0;
    if (joining->ready_steps != JOINING_COUNTDOWN_STEPS) return;
    if (joining->offer->begin)
        joining->offer->begin(pages);
    else
        pages_begin_round(pages, ROUND_SHARED);
}

static const Page JOINING_PAGE = {
    "On one screen", PAGE_SHEET, list, joining_cards_draw, input, step, .tells_devices_apart = true};

void joining_page_open(Pages *pages, int id) {
    (void)id;
    Joining *joining = &pages->joining;
    *joining = (Joining){joining->offer, pages->party->count > 0 ? *pages->party : joining->party};
    joining->party.side_count = joining->offer->side_count;
    for (int i = 0; i < PARTY_MOST; i++) joining->places[i].row = joining_first_row(joining->offer);
    for (int i = joining->party.count - 1; i >= 0; i--)
        if (!joining->party.people[i].seat.devices) leave(joining, i);
    pages_open(pages, &JOINING_PAGE);
}
