/* Deserter's entries on the title, pause and result screens, and the page that chooses the routes. */
#include "shell/shell.h"

#include "base/text.h"
#include "menus/question.h"
#include "menus/settings_page.h"
#include "view/style.h"

#include <inttypes.h>
#include <stdio.h>

void menus_order(Pages *pages, Order order) {
    pages->shell->order = order;
    if (upgrades_count(&order.upgrades) >= upgrades_due(order.number))
        pages_begin_round(pages, order.kind);
    else if (pages_top(pages) != &UPGRADE_PAGE)
        pages_open(pages, &UPGRADE_PAGE);
}

static void play(Pages *pages, int id) {
    (void)id;
    menus_order(pages, shell_first(pages->shell));
}

void menus_go_on(Pages *pages, int id) {
    (void)id;
    menus_order(pages, shell_next(pages->shell, &pages->session->round->level.desc));
}

static void retry(Pages *pages, int id) {
    (void)id;
    pages->request.kind = REQUEST_RETRY;
}

static void use_routes(Pages *pages, bool random, uint64_t seed) {
    GameShell *shell = pages->shell;
    Error impossible;
    settings_unset(pages->settings, SETTING_RANDOM_PATH, LAYER_RUN);
    settings_set(pages->settings, SETTING_RANDOM_PATH, LAYER_SAVED, random ? "on" : "off", &impossible);
    pages->request.settings_changed = true;
    shell->seed_for_all = false;
    shell->seed = seed;
    if (random) progress_set(pages->shell->services->progress, "seed", (int64_t)seed);
    pages_back(pages);
    pages_begin_round(pages, ROUND_DEMO);
}

static void choose_routes(Pages *pages, int random) {
    const GameShell *shell = pages->shell;
    use_routes(pages, random,
               random ? random_scramble(pages->shell->services->lasting_seed + random_scramble(shell->seed)) %
                            SHORT_SEEDS
                      : shell->seed);
}

static bool accept_seed(Pages *pages, const char *answer, Error *error) {
    uint64_t seed;
    if (!text_to_u64(answer, &seed))
        return FAIL(error, "A seed is a whole number from 0 to %" PRIu64, UINT64_MAX);
    use_routes(pages, true, seed);
    return true;
}

static void ask_for_seed(Pages *pages, int id) {
    (void)id;
    static const Question QUESTION = {
        "Route seed", "The same seed, level and vehicle give everyone the same route and the same enemies.",
        DIGITS, 20, accept_seed};
    question_ask(pages, &QUESTION, "");
}

/* Whether the routes come from a seed of the player's. If so, writes it. */
static bool write_seed(const GameShell *shell, char *out, size_t size) {
    LevelDesc desc = shell_describe(shell, 1);
    bool own =
        desc.random_path && (desc.vehicle == VEHICLE_GROUND || desc.seed != shell->atlas.campaign->seed);
    if (own) snprintf(out, size, "Seed %" PRIu64, desc.seed);
    return own;
}

static void list_routes(Pages *pages) {
    char seed[32];
    bool own = write_seed(pages->shell, seed, sizeof seed);
    pages_add(pages,
              (Entry){"Campaign", own ? "" : "In use",
                      "The routes that everyone plays, so that scores compare.", false, choose_routes});
    pages_add(pages, (Entry){"Random", own ? seed : "",
                             "New routes for every level, from a new seed that you can pass on.", true,
                             choose_routes, .first = own});
    pages_add(pages, (Entry){"Enter a seed", .help = "Play the routes that a friend played.",
                             .choose = ask_for_seed});
}

static const Page ROUTE_PAGE = {"Routes", PAGE_COLUMN, list_routes};

static void list_title(Pages *pages) {
    const GameShell *shell = pages->shell;
    const Campaign *campaign = shell->atlas.campaign;
    int number = shell_first(shell).number;
    char level[32], help[96], routes[32] = "Campaign";
    snprintf(level, sizeof level, "Level %d", number);
    if (number > campaign->story_count)
        snprintf(help, sizeof help, "Endless play.");
    else
        snprintf(help, sizeof help, "%s: %s.", region_title(campaign_region(campaign, number)),
                 campaign->stories[number - 1][VEHICLE_GROUND].name);
    write_seed(shell, routes, sizeof routes);
    pages_add(pages,
              (Entry){number > 1 ? "Continue" : "Play", number > 1 ? level : "", help, .choose = play});
    pages_add(pages,
              (Entry){"Levels", .help = "Medals, best scores and endless play.", .choose = levels_page_open});
    pages_add_setting(pages, SETTING_VEHICLE);
    pages_add_setting(pages, SETTING_DIFFICULTY);
    pages_add(pages, (Entry){"Routes", routes, "The campaign's routes, random ones, or a friend's.",
                             .opens = &ROUTE_PAGE});
}

static void list_result(Pages *pages) {
    const GameShell *shell = pages->shell;
    const LevelDesc *desc = &pages->session->round->level.desc;
    Order next = shell_next(shell, desc);
    bool won = pages->session->result == RESULT_WON;
    if (won && desc->number == shell->atlas.campaign->story_count)
        pages_add(pages, (Entry){"Through the gate", .opens = &ENDING_PAGE});
    else if (won)
        pages_add(pages,
                  (Entry){upgrades_count(&next.upgrades) < upgrades_due(next.number) ? "Choose an upgrade"
                                                                                     : "Next level",
                          .choose = menus_go_on});
    pages_add(pages, (Entry){won ? "Play again" : "Try again", .choose = retry});
}

void menus_list(Pages *pages, ScreenId screen) {
    if (screen == SCREEN_MENU) list_title(pages);
    if (screen == SCREEN_RESULT) list_result(pages);
    Key key = controls_key(&pages->seat->controls, ACTION_RETRY);
    /* In a pause, a gamepad's spare button shows the controls. */
    bool offered = screen == SCREEN_RESULT || (screen == SCREEN_PAUSED && !pages->seat->controls.on_gamepad);
    if (offered && key != KEY_NONE) pages_add_shortcut(pages, "Retry", key, key, retry);
}
