#include "shell/online.h"

#include "host/organiser.h"
#include "shell/presenter.h"
#include "view/cards.h"
#include "view/hud.h"
#include "view/minimap.h"

bool shell_organise(GameShell *shell, Arena *arena, Organiser *out, Error *error) {
    return organiser_create(arena, shell->services->settings, shell->services->data,
                            (Roster){&shell->rules, &shell->catalogue}, shell->lighting.light_direction, out,
                            error);
}

static void draw_pick(const Presenter *presenter, Canvas *canvas, const char *name, int side, Vec2 centre,
                      float size) {
    cards_face(presenter->view, canvas, max_i(rules_find_hero(&presenter->shell->rules, name), 0), side,
               centre, size);
}

/* In play, between the feed of kills and the minimap. At the result, beside the winners. */
static Rect chat_place(const Presenter *presenter, ScreenId screen, Vec2 size) {
    const float width = 320, margin = 8, feed_foot = 226, least_height = 98, heading_foot = 112;
    const Round *round = presenter->session->round;
    const Rect hud = hud_area(size);
    const float left = hud.x + hud.width - margin - width;
    if (screen == SCREEN_RESULT) {
        const Moment moment = {.after = &round->match, .sitters = round->notes.sitters};
        return (Rect){left, heading_foot, width,
                      pages_result_gap(&moment, size.x / size.y).y * size.y - margin - heading_foot};
    }
    const float foot = minimap_area(&round->match, &round->level, hud).y - CHART_FRAME - margin,
                top = min_f(feed_foot, foot - least_height);
    const Rect home = {left, top, width, foot - top};
    return screen == SCREEN_PLAYING && settings_on(presenter->shell->services->settings, SETTING_HUD)
               ? view_place_chat(presenter->view, home)
               : home;
}

const OnlineLook FLAGCAP_ONLINE_LOOK = {SETTING_HERO, TEAM_COLOURS, draw_pick, chat_place};
