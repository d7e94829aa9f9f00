/* The pages of cards: Arcade's levels and its ending, and the choice of an upgrade. */
#include "shell/presenter.h"

#include "base/text.h"
#include "menus/main_pages.h"
#include "menus/settings_page.h"
#include "view/cards.h"

#include <stdio.h>

enum { LEVEL_ROWS = 3, LEVELS_A_ROW = 4 };
static const float REGION_WIDTH = 140, FOOT_HEIGHT = 76, GAP = 8;

static LevelCard card_of(const GameShell *shell, int number) {
    const Progress *progress = shell->services->progress;
    LevelDesc desc = shell_describe(shell, number);
    const Story *story = &shell->atlas.campaign->stories[number - 1][desc.vehicle];
    LevelCard card = {number, story->name, .medal = career_medal(progress, &desc),
                      .best = (int)career_best(progress, &desc).value,
                      .locked = number > career_reached(progress)};
    for (int i = 0; i < story->encounter_count; i++)
        if (story->encounters[i].boss != BOSS_NONE) card.boss = story->encounters[i].boss;
    return card;
}

static void start_level(Pages *pages, int number) {
    menus_order(pages,
                (Order){ROUND_CHOSEN, number, career_upgrades(pages->shell->services->progress, number)});
}

static void refit(Pages *pages, int number) { menus_order(pages, (Order){ROUND_CHOSEN, number}); }

typedef struct {
    int page, row, column;
} Cell;

/* A row holds levels of one region. A mod's campaign may need more rows than a page has. */
static Cell cell_of(const Campaign *campaign, int number) {
    int row = 0, column = 0;
    for (int next = 2; next <= min_i(number, campaign->story_count); next++) {
        bool moves_on = !text_same(campaign_region(campaign, next), campaign_region(campaign, next - 1));
        column = moves_on ? 0 : (column + 1) % LEVELS_A_ROW;
        row += column == 0;
    }
    return (Cell){row / LEVEL_ROWS, row % LEVEL_ROWS, column};
}

static int page_count(const Campaign *campaign) { return cell_of(campaign, campaign->story_count).page + 1; }

void levels_page_open(Pages *pages, int id) {
    (void)id;
    GameShell *shell = pages->shell;
    shell->levels_page =
        cell_of(shell->atlas.campaign, career_reached(pages->shell->services->progress)).page;
    pages_open(pages, &LEVELS_PAGE);
}

static void turn_page(Pages *pages, int id) {
    (void)id;
    GameShell *shell = pages->shell;
    shell->levels_page = (shell->levels_page + 1) % page_count(shell->atlas.campaign);
    pages->menu.selected = 0;
}

static Rect region_rect(const Pages *pages, int row) {
    Rect area = pages->menu.area;
    area.height -= FOOT_HEIGHT + 2 * GAP;
    return pages_cell(area, 1, LEVEL_ROWS, GAP, row);
}

static void add_level(Pages *pages, int number) {
    const GameShell *shell = pages->shell;
    Cell cell = cell_of(shell->atlas.campaign, number);
    if (cell.page != shell->levels_page) return;
    LevelCard card = card_of(shell, number);
    const Story *story = &shell->atlas.campaign->stories[number - 1][shell_describe(shell, number).vehicle];
    Rect row = rect_inset(region_rect(pages, cell.row), GAP);
    row = (Rect){row.x + REGION_WIDTH, row.y, row.width - REGION_WIDTH, row.height};
    char help[SENTENCE_SIZE + 2 * sizeof(Words) + 24];
    if (card.locked)
        snprintf(help, sizeof help, "Win level %d to open it.", number - 1);
    else
        snprintf(help, sizeof help, "%s\nSilver %s, gold %s.", story->briefing,
                 words_of_number(story->silver).text, words_of_number(story->gold).text);
    pages_add(pages, (Entry){story->name, NULL, help, number, start_level,
                             .place = pages_cell(row, LEVELS_A_ROW, 1, GAP, cell.column), .own_look = true,
                             .disabled = card.locked,
                             .first = number == career_reached(pages->shell->services->progress)});
}

static void list_levels(Pages *pages) {
    const GameShell *shell = pages->shell;
    int count = shell->atlas.campaign->story_count,
        reached = career_reached(pages->shell->services->progress),
        page_total = page_count(shell->atlas.campaign);
    for (int number = 1; number <= count; number++) add_level(pages, number);
    Rect area = pages->menu.area,
         foot = {area.x, area.y + area.height - FOOT_HEIGHT - GAP, area.width, FOOT_HEIGHT};
    char state[48];
    snprintf(state, sizeof state, reached <= count ? "Win level %d to open it" : "Furthest: level %d",
             max_i(reached, count));
    pages_add(pages, (Entry){"Endless", state,
                             "Levels without end, each with a higher quota and less time. This starts at the "
                             "first; Continue goes on from the furthest.",
                             count + 1, start_level, .place = pages_cell(foot, 2, 1, 2 * GAP, 0),
                             .own_look = true, .disabled = reached <= count, .first = reached > count});
    pages->menu.column = pages_cell(foot, 2, 1, 2 * GAP, 1);
    pages_add_setting(pages, SETTING_VEHICLE);
    pages_add_setting(pages, SETTING_DIFFICULTY);
    const MenuItem *focus = &pages->menu.items[min_i(pages->menu.selected, pages->menu.count - 1)];
    if (page_total > 1) {
        pages_set_heading(pages, "Levels, page %d of %d", shell->levels_page + 1, page_total);
        pages_add_shortcut(pages, "More levels", KEY_TAB, KEY_PAD_X, turn_page);
    }
    if (focus->own_look && !focus->disabled && upgrades_due(focus->id) > 0)
        pages_add_shortcut(pages, "Change upgrades", key_from_name("U"), KEY_PAD_Y, refit);
}

static void draw_levels(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    const GameShell *shell = pages->shell;
    const Emblems *emblems = view_emblems(pages->presenter->view);
    int count = shell->atlas.campaign->story_count;
    for (int i = 0; i < pages->menu.count && pages->menu.items[i].own_look; i++) {
        const MenuItem *item = &pages->menu.items[i];
        Cell cell = cell_of(shell->atlas.campaign, item->id);
        LevelCard card = item->id <= count
                             ? card_of(shell, item->id)
                             : (LevelCard){.name = item->value, .locked = item->disabled, .endless = true};
        if (!card.endless && cell.column == 0)
            card_region(emblems, campaign_region(shell->atlas.campaign, item->id), card.locked,
                        region_rect(pages, cell.row), canvas);
        card_level(emblems, &card, i == pages->menu.selected, item->rect, canvas);
    }
}

const Page LEVELS_PAGE = {"Levels", PAGE_SHEET, list_levels, draw_levels};

static void pick(Pages *pages, int upgrade) {
    GameShell *shell = pages->shell;
    Order order = shell->order;
    if (order.outing == OUTING_ARCADE && pages->party->count == 0 &&
        ranking_may_advance(pages->shell->services->ranking))
        career_keep_pick(pages->shell->services->progress, upgrades_count(&order.upgrades), (Upgrade)upgrade);
    upgrades_add(&order.upgrades, (Upgrade)upgrade);
    menus_order(pages, order);
}

static void add_offer(Pages *pages, Rect area) {
    const Order *order = &pages->shell->order;
    Upgrade offer[UPGRADES_OFFERED];
    int count = upgrades_offer(&order->upgrades, offer), held = upgrades_count(&order->upgrades);
    bool arcade = order->outing == OUTING_ARCADE;
    Upgrade before =
        arcade ? career_upgrades(pages->shell->services->progress, order->number).picks[held] : UPGRADE_NONE;
    float width = area.width * count / UPGRADES_OFFERED;
    area = (Rect){area.x + (area.width - width) / 2, area.y, width, area.height};
    for (int i = 0; i < count; i++)
        pages_add(pages,
                  (Entry){UPGRADE_INFO[offer[i]].title, NULL,
                          arcade
                              ? "It stays for the levels to come. The list of levels lets you choose again."
                              : "Choose an upgrade. It stays for the rest of the run, and the clock waits.",
                          (int)offer[i], pick, .place = pages_cell(area, count, 1, 24, i), .own_look = true,
                          .first = offer[i] == before});
}

static void list_upgrades(Pages *pages) {
    const Order *order = &pages->shell->order;
    int held = upgrades_count(&order->upgrades), due = order_upgrades_due(order);
    if (held + 1 < due) pages_set_heading(pages, "Choose upgrade %d of %d", held + 1, due);
    const Rect area = pages->menu.area;
    add_offer(pages, (Rect){area.x, area.y + 24, area.width, 330});
}

static void draw_upgrades(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    const GameShell *shell = pages->shell;
    const Menu *menu = &pages->menu;
    const Emblems *emblems = view_emblems(pages->presenter->view);
    for (int i = 0; i < menu->count && menu->items[i].own_look; i++)
        card_upgrade(emblems, (Upgrade)menu->items[i].id, i == menu->selected, menu->items[i].rect, canvas);
    card_upgrade_row(emblems, &shell->order.upgrades, v2(canvas->width / 2, menu->area.y + 400), canvas);
}

const Page UPGRADE_PAGE = {"Choose an upgrade", PAGE_OPEN, list_upgrades, draw_upgrades};

static void fly_on(Pages *pages, int id) {
    (void)id;
    menus_order(pages, pages->shell->order);
}

static void leave_run(Pages *pages, int id) {
    (void)id;
    pages_begin_round(pages, ROUND_DEMO);
}

static void list_passage(Pages *pages) {
    const Order *order = &pages->shell->order;
    const Rect area = pages->menu.area;
    if (upgrades_count(&order->upgrades) < order_upgrades_due(order))
        add_offer(pages, (Rect){area.x + 36, area.y + area.height - 330, area.width - 72, 322});
    else
        pages_add(pages, (Entry){"Fly on", .choose = fly_on});
    pages_add_shortcut(pages, "Leave for now", KEY_ESCAPE, KEY_PAD_B, leave_run);
}

static void draw_passage(Pages *pages, Canvas *canvas, float seconds) {
    const Menu *menu = &pages->menu;
    canvas->opacity = smoothstep(0.3f, 0.7f, seconds);
    for (int i = 0; i < menu->count && menu->items[i].own_look; i++)
        card_upgrade(view_emblems(pages->presenter->view), (Upgrade)menu->items[i].id, i == menu->selected,
                     menu->items[i].rect, canvas);
}

/* The player has been firing until a moment ago. */
static bool ignore_strays(Pages *pages, const InputEvent *event) { return main_pages_is_stray(pages, event); }

const Page PASSAGE_PAGE = {NULL, PAGE_BAR, list_passage, draw_passage, ignore_strays};

static void list_ending(Pages *pages) {
    pages_add(pages, (Entry){"Endless play", .choose = menus_go_on});
    pages_add_round(pages, "Main menu", ROUND_DEMO);
}

static void draw_ending(Pages *pages, Canvas *canvas, float seconds) {
    const GameShell *shell = pages->shell;
    LevelCard cards[MAX_STORIES];
    int count = shell->atlas.campaign->story_count;
    for (int i = 0; i < count; i++) cards[i] = card_of(shell, i + 1);
    card_ending(view_emblems(pages->presenter->view), cards, count, seconds, canvas);
}

const Page ENDING_PAGE = {NULL, PAGE_BAR, list_ending, draw_ending};
