#include "menus/together_page.h"

#include "menus/invitation_page.h"
#include "menus/joining_page.h"
#include "menus/name_row.h"
#include "net/host.h"

static void host(Pages *pages, int id) {
    (void)id;
    pages->request.kind = REQUEST_HOST;
}

static void list(Pages *pages) {
    const bool online = pages->online.look != NULL;
    if (online) {
        const char *obstacle = host_obstacle();
        pages_add(
            pages,
            (Entry){"Host a game",
                    .help =
                        obstacle
                            ? obstacle
                            : "You get an invitation to send to friends. Bots fill the seats that are left.",
                    .choose = host, .disabled = obstacle != NULL});
        pages_add(pages,
                  (Entry){"Join a game",
                          .help = game_list_obstacle()
                                      ? "With an invitation."
                                      : "With an invitation, or from the open games on the local network.",
                          .choose = invitation_page_open});
    }
    if (pages->joining.offer)
        pages_add(pages, (Entry){"On one screen",
                                 .help = pages->joining.offer->most_people > 2
                                             ? "Two to four, with gamepads and the keyboard."
                                             : "Two, with a gamepad each or one at the keyboard.",
                                 .choose = joining_page_open});
    if (online) name_row_add(pages);
}

static const Page TOGETHER_PAGE = {"Play together", PAGE_COLUMN, list};

void together_page_add_row(Pages *pages) {
    pages_add(pages, (Entry){"Play together", .help = "With friends, online or on this screen.",
                             .opens = &TOGETHER_PAGE});
}
