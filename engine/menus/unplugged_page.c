#include "menus/unplugged_page.h"

#include "ui/trim.h"

#include <stdio.h>

static const Vec2 BUTTON = {{440, 50}};
static const float BUTTONS_TOP = 250, BUTTON_GAP = 12;

static void give_to_bot(Pages *pages, int person) {
    pages->party->people[person].by_bot = true;
    pages->request.kind = REQUEST_RESUME;
}

static void give_keyboard(Pages *pages, int person) {
    party_give_device(pages->party, person, DEVICE_KEYBOARD);
    pages->request.kind = REQUEST_RESUME;
}

static void add_button(Pages *pages, Entry entry) {
    const Rect area = pages->menu.area;
    entry.place =
        (Rect){rect_middle(area).x - BUTTON.x / 2,
               area.y + BUTTONS_TOP + (BUTTON.y + BUTTON_GAP) * pages->menu.count, BUTTON.x, BUTTON.y};
    pages_add(pages, entry);
}

static void go_to_title(Pages *pages, int id) {
    (void)id;
    pages_begin_round(pages, ROUND_DEMO);
}

static void list(Pages *pages) {
    const int person = party_awaited(pages->party);
    char label[64];
    pages_set_heading(pages, "%s's gamepad is unplugged", party_name(person));
    snprintf(label, sizeof label, "Let a bot play for %s", party_name(person));
    add_button(pages,
               (Entry){label, .help = "Pressing Start on a free gamepad takes the seat back at any time.",
                       .id = person, .choose = give_to_bot});
    if (party_owner(pages->party, DEVICE_KEYBOARD) == NO_PERSON)
        add_button(pages, (Entry){"Play on with the keyboard", .id = person, .choose = give_keyboard});
    add_button(pages, (Entry){"Main menu", .choose = go_to_title});
}

static void draw(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    const int person = party_awaited(pages->party);
    const Vec2 at = v2(rect_middle(pages->menu.area).x, pages->menu.area.y + 76);
    const TextStyle style = {21, canvas->theme->text, ALIGN_CENTRE, .shadow = true};
    trim_number(canvas, at, 92, person + 1, joining_colour(pages->joining.offer, pages->party, person));
    canvas_text(canvas, v2(at.x, at.y + 86), style, "Plug it in again, or pick up another.");
    prompt_with_text(canvas, v2(at.x, at.y + 124), style, KEY_PAD_START, "takes the seat");
}

const Page UNPLUGGED_PAGE = {NULL, PAGE_SHEET, list, draw};
