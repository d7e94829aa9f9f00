/* What Flagcap puts on the page where people join one screen: teams, heroes, the map and the bots. */
#include "base/text.h"
#include "menus/settings_page.h"
#include "shell/presenter.h"
#include "shell/split.h"
#include "view/art.h"

#include <stdio.h>

static int hero_count(const Pages *pages) { return pages->shell->rules.hero_count; }

static const char *hero_name(const Pages *pages, int hero) {
    return pages->shell->catalogue.heroes[hero].title;
}

static void draw_hero(const Pages *pages, Canvas *canvas, Rect rect, const Person *person, bool ready) {
    cards_joined_hero(pages->presenter->view, canvas, rect, person->pick, person->side, ready);
}

static const MapCard *map_card(Pages *pages, int index) {
    GameShell *shell = pages->shell;
    return map_list_card(&shell->maps, index, shell->services->data, shell->lighting.light_direction,
                         shell->services->library);
}

static int chosen_map(Pages *pages) {
    return map_list_add(&pages->shell->maps, settings_text(pages->settings, SETTING_MAP));
}

/* Nobody's choosing waits for the match behind the page to load again. */
static void save(Pages *pages, int id, const char *value) {
    pages_save_setting(pages, id, value);
    pages->request.demo_changed = false;
}

static void step_map(Pages *pages, int id, int step) {
    MapList *maps = &pages->shell->maps;
    map_list_find(maps, pages->shell->services->data);
    const int chosen = chosen_map(pages);
    int next = chosen;
    do next = (next + step + maps->count) % maps->count;
    while (next != chosen && map_card(pages, next)->broken);
    save(pages, id, maps->maps[next].key);
}

static void step_team_size(Pages *pages, int id, int step) {
    const Party *party = &pages->joining.party;
    const int least = max_i(max_i(party_count_on(party, 0), party_count_on(party, 1)), 1),
              sizes = MAX_TEAM_SIZE - least + 1;
    save(pages, id,
         words_of_number(least + (split_team_size(pages->settings, party) - least + step + sizes) % sizes)
             .text);
}

static void list_options(Pages *pages, const Party *party) {
    pages_add(pages, (Entry){"Map", map_card(pages, chosen_map(pages))->name,
                             map_card(pages, chosen_map(pages))->about, SETTING_MAP, .step = step_map});
    pages_add(pages, (Entry){"Team size", words_of_number(split_team_size(pages->settings, party)).text,
                             "Bots take the places that people leave free.", SETTING_TEAM_SIZE,
                             .step = step_team_size});
    for (int team = 0; team < TEAM_COUNT; team++) {
        MenuItem *item = pages_add_setting(pages, team == 0 ? SETTING_ALLY_SKILL : SETTING_ENEMY_SKILL);
        snprintf(item->label, sizeof item->label, "%s's bots", TEAM_NAMES[team]);
        text_copy(item->help, sizeof item->help,
                  "How quickly they react, and how well they aim, from 1 to 10.");
    }
}

static void draw_preview(Pages *pages, Canvas *canvas, Rect rect, const Party *party) {
    const int heroes[TEAM_COUNT] = {options_hero(pages->settings, SETTING_ALLY_HEROES),
                                    options_hero(pages->settings, SETTING_ENEMY_HEROES)};
    cards_joined_teams(pages->presenter->view, canvas, rect, map_card(pages, chosen_map(pages)), party,
                       split_team_size(pages->settings, party), heroes);
}

const JoiningOffer FLAGCAP_JOINING = {PARTY_MOST, TEAM_COUNT, TEAM_NAMES,   TEAM_COLOURS, hero_count,
                                      hero_name,  draw_hero,  list_options, draw_preview};
