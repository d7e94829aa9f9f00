#include "shell/online.h"

#include "shell/presenter.h"
#include "view/cards.h"

#include <stdio.h>

bool shell_organise(GameShell *shell, Arena *arena, Organiser *out, Error *error) {
    const Services *services = shell->services;
    const Settings *settings = services->settings;
    /* From the menus it is the main campaign, whatever --play would start. */
    const bool chosen =
        settings->values[SETTING_MODE][LAYER_RUN][0] || settings->values[SETTING_LEVEL][LAYER_RUN][0];
    Order saved;
    const bool has_run = getaway_saved_run(shell, SLOT_HOSTED, &saved);
    if (has_run) saved = getaway_going_back(shell, saved, ROUND_CHOSEN);
    const bool afresh = services->standard_start || settings->values[SETTING_DIFFICULTY][LAYER_RUN][0];
    const OrganiserDesc desc = {chosen ? (Mode)settings_choice(settings, SETTING_MODE) : MODE_GETAWAY,
                                shell_describe(shell, shell_first(shell).number),
                                career_reached_as_pair(services->progress),
                                settings_text(settings, SETTING_STAGE),
                                shell_daily(shell).day,
                                has_run ? &saved.attempt.run : NULL,
                                afresh};
    return organiser_create(arena, services->data, &desc, out, error);
}

static void draw_pick(const Presenter *presenter, Canvas *canvas, const char *name, int gunner, Vec2 centre,
                      float size) {
    const int upgrade = text_find(UPGRADE_NAMES, name);
    if (upgrade > UPGRADE_NONE)
        emblem_draw(canvas, view_emblems(presenter->view)->upgrades[upgrade], centre, 0.8f * size,
                    GUNNER_COLOURS[gunner]);
    else
        gunner_draw_sight(canvas, centre, 0.3f * size, gunner);
}

/* In play, at the left between the quota and the radar. At the result, beside the tally. */
static Rect chat_place(const Presenter *presenter, ScreenId screen, Vec2 size) {
    (void)presenter;
    const float margin = 16, top = 0.3f * size.y;
    if (screen == SCREEN_RESULT)
        return (Rect){8, top, clamp_f(size.x / 2 - 412, 220, 320), size.y - RESULT_MENU_FOOT - margin - top};
    return (Rect){margin, top, 320, max_f(size.y - 200 - top, 98)};
}

/* ---- The upgrade between two rounds ---- */

static Upgrade upgrade_of(const Offer *offer, int pick) {
    return (Upgrade)max_i(text_find(UPGRADE_NAMES, offer->picks[pick].name), UPGRADE_NONE);
}

static void vote(Pages *pages, int pick) {
    client_set_pick(pages->online.client, pick);
    client_set_ready(pages->online.client, true);
    pages_back(pages);
}

static void list_votes(Pages *pages) {
    const Offer *offer = &client_lobby(pages->online.client)->offer;
    const int count = min_i(offer->pick_count, UPGRADES_OFFERED);
    Rect area = pages->menu.area;
    const float width = area.width * count / UPGRADES_OFFERED;
    area = (Rect){area.x + (area.width - width) / 2, area.y + 24, width, 330};
    for (int i = 0; i < count; i++)
        pages_add(
            pages,
            (Entry){offer->picks[i].label, NULL,
                    "It is for both of you. When you choose differently, you take turns to have your way.", i,
                    vote, .place = pages_cell(area, count, 1, 24, i),
                    .own_look = upgrade_of(offer, i) != UPGRADE_NONE});
}

static void draw_votes(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    const Lobby *lobby = client_lobby(pages->online.client);
    for (int i = 0; i < min_i(pages->menu.count, lobby->offer.pick_count); i++) {
        const Rect rect = pages->menu.items[i].rect;
        if (!pages->menu.items[i].own_look || upgrade_of(&lobby->offer, i) == UPGRADE_NONE) continue;
        card_upgrade(view_emblems(pages->presenter->view), upgrade_of(&lobby->offer, i),
                     i == pages->menu.selected, rect, canvas);
        for (int gunner = 0; gunner < MAX_GUNNERS; gunner++) {
            const Member *member = lobby_player(lobby, gunner);
            if (!member || !member->ready || member->pick != i) continue;
            char text[NAME_SIZE + 16];
            snprintf(text, sizeof text, "%s's choice", member->name);
            trim_fitted(canvas, v2(rect_middle(rect).x, rect.y + rect.height + 28), rect.width,
                        (TextStyle){20, GUNNER_COLOURS[gunner], ALIGN_CENTRE, .shadow = true}, text);
        }
    }
}

/* The host may turn to something that has no upgrade to pick. */
static void step_votes(Pages *pages) {
    if (client_lobby(pages->online.client)->offer.pick_count == 1) pages_back(pages);
}

static const Page VOTE_PAGE = {"Choose an upgrade", PAGE_OPEN, list_votes, draw_votes, .step = step_votes};

const OnlineLook DESERTER_ONLINE_LOOK = {
    .colours = GUNNER_COLOURS, draw_pick, chat_place, .one_side = true, .pick_page = &VOTE_PAGE};
