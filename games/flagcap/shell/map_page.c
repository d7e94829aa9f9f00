/* The page that sets up a quick match: the shipped maps and the player's own, and the teams. */
#include "base/text.h"
#include "menus/settings_page.h"
#include "shell/presenter.h"

#include <stdio.h>

enum { MAP_COLUMNS = 3, MAP_ROWS = 2, MAPS_A_PAGE = MAP_COLUMNS * MAP_ROWS };
static const float CARDS_WIDTH = 476, ROW_HEIGHT = 34;

void map_page_open(Pages *pages, int id) {
    (void)id;
    GameShell *shell = pages->shell;
    map_list_find(&shell->maps, pages->shell->services->data);
    shell->maps_page = map_list_add(&shell->maps, settings_text(pages->settings, SETTING_MAP)) / MAPS_A_PAGE;
    pages_open(pages, &MAP_PAGE);
}

static void choose_map(Pages *pages, int index) {
    pages_save_setting(pages, SETTING_MAP, pages->shell->maps.maps[index].key);
    menus_choose_mode(pages, MODE_QUICK);
}

static int page_count(const GameShell *shell) { return (shell->maps.count + MAPS_A_PAGE - 1) / MAPS_A_PAGE; }

static void turn_page(Pages *pages, int step) {
    GameShell *shell = pages->shell;
    shell->maps_page = (shell->maps_page + step + page_count(shell)) % page_count(shell);
    pages->menu.selected = 0;
}

static void turn_on(Pages *pages, int id) {
    (void)id;
    turn_page(pages, 1);
}

static void turn_back(Pages *pages, int id) {
    (void)id;
    turn_page(pages, -1);
}

/* It goes round through the numbers. The rules' own is saved as auto, so that it follows a mod. */
static void step_captures(Pages *pages, int id, int step) {
    const Rules *rules = &pages->shell->rules;
    const int most = (int)pages->settings->info[id]->max,
              captures = (min_i(options_captures(pages->settings, rules), most) - 1 + step + most) % most + 1;
    pages_save_setting(pages, id,
                       captures == rules->match.captures_to_win ? "auto" : words_of_number(captures).text);
}

static void add_settings(Pages *pages) {
    const Rules *rules = &pages->shell->rules;
    char help[96];
    snprintf(help, sizeof help, "How many win the match. Fewer than %d earn no stars.",
             rules->match.captures_to_win);
    pages_add_setting(pages, SETTING_TEAM_SIZE);
    pages_add_setting(pages, SETTING_ALLY_SKILL);
    pages_add_setting(pages, SETTING_ENEMY_SKILL);
    pages_add_setting(pages, SETTING_ALLY_HEROES);
    pages_add_setting(pages, SETTING_ENEMY_HEROES);
    pages_add(pages, (Entry){"Captures", words_of_number(options_captures(pages->settings, rules)).text, help,
                             SETTING_CAPTURES, .step = step_captures});
    hero_page_add_row(pages);
    variant_page_add_row(pages);
}

static void list_maps(Pages *pages) {
    GameShell *shell = pages->shell;
    int first = shell->maps_page * MAPS_A_PAGE, page_total = page_count(shell);
    Rect cards = pages->menu.area;
    cards.width = CARDS_WIDTH;
    cards.height -= 12;
    for (int i = first; i < min_i(first + MAPS_A_PAGE, shell->maps.count); i++) {
        const MapCard *map = map_list_card(&shell->maps, i, pages->shell->services->data,
                                           shell->lighting.light_direction, pages->shell->services->library);
        pages_add(pages, (Entry){map->name, .help = map->about, .id = i, .choose = choose_map,
                                 .place = pages_cell(cards, MAP_COLUMNS, MAP_ROWS, 8, i - first),
                                 .own_look = true, .disabled = map->broken,
                                 .first = text_same(map->key, settings_text(pages->settings, SETTING_MAP))});
    }
    pages->menu.column.x += CARDS_WIDTH + 8;
    pages->menu.column.width -= CARDS_WIDTH + 8;
    pages->menu.row_height = ROW_HEIGHT;
    add_settings(pages);
    if (page_total > 1) pages_add_shortcut(pages, "More maps", KEY_TAB, KEY_PAD_Y, turn_on);
    if (page_total <= 2) return;
    pages_add_shortcut(pages, "Previous", key_from_name("Q"), KEY_PAD_X, turn_back);
    pages_set_heading(pages, "Maps and teams, page %d of %d", shell->maps_page + 1, page_total);
}

static void draw_maps(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    const GameShell *shell = pages->shell;
    const Settings *settings = pages->settings;
    for (int i = 0; i < pages->menu.count && pages->menu.items[i].own_look; i++) {
        const MapCard *map = &shell->maps.maps[pages->menu.items[i].id];
        cards_map(pages->presenter->view, canvas, pages->menu.items[i].rect, map,
                  stars_earned(pages->shell->services->progress, map->key),
                  stars_slowed(pages->shell->services->progress, map->key), i == pages->menu.selected);
    }
    Rect below = pages->menu.column;
    below.y += ROW_HEIGHT * pages->menu.rows;
    below.height -= ROW_HEIGHT * pages->menu.rows + 12;
    const Teams teams = {
        (int)settings_number(settings, SETTING_TEAM_SIZE),
        options_hero(settings, SETTING_HERO),
        {options_hero(settings, SETTING_ALLY_HEROES), options_hero(settings, SETTING_ENEMY_HEROES)},
        {options_skill(settings, SETTING_ALLY_SKILL), options_skill(settings, SETTING_ENEMY_SKILL)}};
    cards_teams(pages->presenter->view, canvas, below, &teams);
}

const Page MAP_PAGE = {"Maps and teams", PAGE_SHEET, list_maps, draw_maps};
