/* Deserter's entries on the title, pause and result screens, and the page that chooses the routes. */
#include "shell/shell.h"

#include "base/text.h"
#include "menus/question.h"
#include "menus/settings_page.h"
#include "menus/together_page.h"
#include "platform/window.h"
#include "sim/daily.h"
#include "view/style.h"

#include <inttypes.h>
#include <stdio.h>

void menus_order(Pages *pages, Order order) {
    Error error;
    const char *stage = order.attempt.run.from.stage;
    if (stage[0] && !atlas_outline(&pages->shell->atlas, stage, &error)) {
        notice_warn(pages->notice, error.message);
        return;
    }
    /* Two who share the screen stay together, whatever they choose. */
    if (order.kind == ROUND_CHOSEN && pages->party->count > 0) {
        pages->joining.party = *pages->party;
        order.kind = ROUND_SHARED;
    }
    pages->shell->order = order;
    if (upgrades_count(&order.upgrades) >= order_upgrades_due(&order))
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

void menus_retry(Pages *pages, int id) {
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

static void list_arcade(Pages *pages) {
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

static const Page ARCADE_PAGE = {"Arcade", PAGE_COLUMN, list_arcade};

static void play_daily(Pages *pages, int id) {
    (void)id;
    menus_order(pages, shell_daily(pages->shell));
}

static void list_title(Pages *pages) {
    const GameShell *shell = pages->shell;
    const Progress *progress = shell->services->progress;
    const Order daily = shell_daily(shell);
    int place = logbook_run_place(progress, SLOT_ALONE),
        best = (int)career_daily_best(progress, daily.day, &(LevelDesc){0}).value;
    char stage[32] = "", help[128];
    if (place > 0) snprintf(stage, sizeof stage, "Stage %d", place);
    snprintf(help, sizeof help, "One level that is the same for everyone on %s, with a line to share.",
             daily_write_day(daily.day).text);
    pages_add(pages, (Entry){"The Getaway", stage,
                             "Escape with the prototype, against one clock. Your shots change the road.",
                             .opens = &GETAWAY_PAGE});
    pages_add(pages,
              (Entry){"Arcade", .help = "Levels on loops, for medals; random routes; and endless play.",
                      .opens = &ARCADE_PAGE});
    pages_add(pages,
              (Entry){"Daily run", best > 0 ? words_of_number(best).text : "", help, .choose = play_daily});
    together_page_add_row(pages);
}

static void share(Pages *pages, int id) {
    (void)id;
    bool copied = window_copy(shell_share_line(pages->shell, pages->session->round).text);
    notice_show(pages->notice,
                copied ? "The line is copied. Send it to your friends." : "The line could not be copied");
}

static void list_daily_result(Pages *pages) {
    const Sentence line = shell_share_line(pages->shell, pages->session->round);
    pages_add(pages, (Entry){"Play again", .help = line.text, .choose = menus_retry});
    pages_add(pages, (Entry){"Copy the result", .help = line.text, .choose = share});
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
    pages_add(pages, (Entry){won ? "Play again" : "Try again", .choose = menus_retry});
}

void menus_list(Pages *pages, ScreenId screen) {
    if (screen == SCREEN_PAUSED && pages->online.client) return; /* no round can be begun again there */
    if (screen == SCREEN_MENU) list_title(pages);
    const Outing outing = pages->shell->playing.outing;
    if (outing >= OUTING_RUN) getaway_list(pages, screen);
    if (screen == SCREEN_RESULT && outing == OUTING_ARCADE) list_result(pages);
    if (screen == SCREEN_RESULT && outing == OUTING_DAILY) list_daily_result(pages);
    Key key = controls_key(&pages->seat->controls, ACTION_RETRY);
    /* In a pause, a gamepad's spare button shows the controls. */
    bool offered = screen == SCREEN_RESULT || (screen == SCREEN_PAUSED && !pages->seat->controls.on_gamepad);
    if (offered && key != KEY_NONE) pages_add_shortcut(pages, "Retry", key, key, menus_retry);
}
