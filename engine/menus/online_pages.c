#include "menus/online_pages.h"

#include "base/text.h"
#include "menus/chat.h"
#include "menus/leave_page.h"
#include "menus/lobby_cards.h"
#include "menus/lobby_page.h"
#include "menus/main_pages.h"
#include "menus/settings_page.h"

static void write_chat(Pages *pages, int to_all) { chat_open_page(pages, to_all); }

static void list_match_menu(Pages *pages) {
    MenuItem *resume = pages_add_request(pages, "Resume", REQUEST_RESUME);
    text_copy(resume->help, sizeof resume->help, "The match goes on while you are here.");
    pages_add(pages,
              (Entry){"People", .help = "The lobby: the invitation, the chat so far, and muting somebody.",
                      .opens = &LOBBY_PAGE});
    if (!pages->online.look->one_side)
        pages_add(pages, (Entry){"Say to your team", .id = false, .choose = write_chat});
    pages_add(pages, (Entry){"Say to all", .id = true, .choose = write_chat});
    pages->list_game(pages, SCREEN_PAUSED);
    pages_add(pages, (Entry){"Settings", .opens = &SETTINGS_PAGE});
    pages_add(pages, (Entry){"Leave", .choose = leave_page_open});
    main_pages_add_help(pages);
}

static void list_result(Pages *pages) {
    const Client *client = pages->online.client;
    const bool ready = client_self(client)->ready && client_lobby(client)->stage == LOBBY_WAITING;
    const char *sequel = client_lobby(client)->offer.sequel;
    const Entry next = {ready     ? "Not yet"
                        : *sequel ? sequel
                                  : "Play again",
                        .help = ready ? lobby_awaited(client).text
                                      : "Says that you are ready for the next match.",
                        .choose = lobby_page_get_ready};
    /* Where rounds follow from one another, going on is what people mostly want. */
    if (*sequel) pages_add(pages, next);
    MenuItem *back = pages_add_request(pages, "Back to the lobby", REQUEST_LOBBY);
    if (lobby_people(client_lobby(client)) > 1)
        text_copy(back->help, sizeof back->help, lobby_awaited(client).text);
    if (!*sequel) pages_add(pages, next);
    pages_add(pages, (Entry){"Leave", .choose = leave_page_open});
}

static bool result_input(Pages *pages, const InputEvent *event) {
    if (main_pages_is_stray(pages, event)) return true;
    if (menu_cancels(event)) pages->request.kind = REQUEST_LOBBY;
    return menu_cancels(event);
}

static Rect button_rect(const Pages *pages) {
    const Vec2 middle = rect_middle(pages->menu.area);
    return (Rect){middle.x - 135, middle.y + 30, 270, 56};
}

static void list_ended(Pages *pages) {
    pages_add(pages,
              (Entry){"Main menu", .id = true, .choose = leave_page_answer, .place = button_rect(pages)});
}

static bool ended_input(Pages *pages, const InputEvent *event) {
    if (main_pages_is_stray(pages, event)) return true;
    if (menu_cancels(event)) leave_page_answer(pages, true);
    return menu_cancels(event);
}

static void list_not_hosted(Pages *pages) {
    pages_add(pages,
              (Entry){"Go back",
                      .help = "If it is the address, change listen or public_address in the settings file.",
                      .id = false, .choose = leave_page_answer, .place = button_rect(pages)});
}

static void draw_trouble(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    const Vec2 middle = rect_middle(pages->menu.area);
    canvas_paragraph(canvas, v2(middle.x, middle.y - 120), 720,
                     (TextStyle){22, canvas->theme->text, ALIGN_CENTRE}, pages->online.trouble);
}

const Page MATCH_MENU_PAGE = {"Not paused", PAGE_COLUMN, list_match_menu, .input = main_pages_resume};
const Page ONLINE_RESULT_PAGE = {NULL, PAGE_BAR, list_result, .input = result_input};
const Page ENDED_PAGE = {"The game is over", PAGE_OPEN, list_ended, draw_trouble, ended_input};
const Page NOT_HOSTED_PAGE = {"The game cannot be hosted", PAGE_OPEN, list_not_hosted, draw_trouble};
