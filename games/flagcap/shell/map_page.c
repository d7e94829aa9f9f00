/* The page that sets up a quick match: the shipped maps and the player's own, and the teams. */
#include "base/text.h"
#include "shell/internal.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { MAPS_A_PAGE = 3 };
static const float CARDS_WIDTH = 560, SETTINGS_HEIGHT = 190;

/* A map describes itself in the first sentence of the comment with which its file begins. */
static void read_about(Arena *arena, const char *path, MapCard *card) {
    Error ignored;
    const char *text = file_read_text(arena, path, &ignored);
    size_t length = 0;
    for (bool in_comment = false; text && *text && length < CUP_LINE_SIZE; text++) {
        if (!in_comment && *text != '#') break;
        if (in_comment && *text != '\n' && (length > 0 || *text != ' ')) card->about[length++] = *text;
        in_comment = *text != '\n';
        if (*text == '.') break;
    }
    text_make_printable(card->about);
}

static void add_map(Flagcap *game, const char *key) {
    MapShelf *shelf = &game->shelf;
    for (int i = 0; i < shelf->count; i++)
        if (strcmp(shelf->maps[i].key, key) == 0) return;
    if (shelf->count == SHELF_MOST_MAPS || strlen(key) >= sizeof shelf->maps->key) return;
    MapCard *card = &shelf->maps[shelf->count++];
    Arena scratch = {0};
    Level *level = ARENA_NEW(&scratch, Level, 1);
    Error error;
    card->broken = !load_level(&game->app->data, key, game->lighting.light_direction, level, &error);
    text_copy(card->key, sizeof card->key, key);
    text_copy(card->name, sizeof card->name, card->broken ? path_name(key) : level->name);
    text_make_printable(card->name);
    /* The folders in the error's path would crowd out its cause. */
    const char *brief = card->broken ? strstr(error.message, path_name(key)) : NULL;
    if (card->broken)
        text_copy(card->about, sizeof card->about, brief ? brief : error.message);
    else
        read_about(&scratch,
                   data_find(&game->app->data, &scratch, arena_format(&scratch, "maps/%s.map", key)), card);
    if (game->view && !card->broken) card->chart = chart_paint(game->app->library, level);
    arena_release(&scratch);
}

static void add_folder(Flagcap *game, const char *folder) {
    Arena scratch = {0};
    struct dirent **entries;
    int count = scandir(arena_format(&scratch, "%s/maps", folder), &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (text_ends_with(entries[i]->d_name, ".map"))
            add_map(game, path_with_ending(&scratch, entries[i]->d_name, ""));
        free(entries[i]);
    }
    if (count >= 0) free((void *)entries);
    arena_release(&scratch);
}

void map_page_open(App *app, int id) {
    (void)id;
    Flagcap *game = app->self;
    const char *chosen = settings_text(&app->settings, SETTING_MAP);
    for (const char *const *name = app->settings.info[SETTING_MAP]->choices; *name; name++)
        add_map(game, *name);
    for (int i = 0; i < app->data.shipped; i++) add_folder(game, app->data.folders[i]);
    add_map(game, chosen);
    for (int i = 0; i < game->shelf.count; i++)
        if (strcmp(game->shelf.maps[i].key, chosen) == 0) game->shelf.first = i - i % MAPS_A_PAGE;
    pages_open(app, &MAP_PAGE);
}

static void choose_map(App *app, int index) {
    const Flagcap *game = app->self;
    Error ignored;
    settings_unset(&app->settings, SETTING_MAP, LAYER_RUN);
    if (settings_set(&app->settings, SETTING_MAP, LAYER_SAVED, game->shelf.maps[index].key, &ignored))
        app_apply_settings(app);
    modes_choose(app, MODE_QUICK);
}

static void turn_page(App *app, int id) {
    (void)id;
    MapShelf *shelf = &((Flagcap *)app->self)->shelf;
    shelf->first = shelf->first + MAPS_A_PAGE < shelf->count ? shelf->first + MAPS_A_PAGE : 0;
    app->menu.selected = 0;
}

static void list_maps(App *app) {
    const MapShelf *shelf = &((const Flagcap *)app->self)->shelf;
    Rect cards = app->menu.area;
    cards.width = CARDS_WIDTH;
    cards.height -= 12;
    for (int i = shelf->first; i < min_i(shelf->first + MAPS_A_PAGE, shelf->count); i++) {
        const MapCard *map = &shelf->maps[i];
        pages_add(app, (Entry){map->name, .help = map->about, .id = i, .choose = choose_map,
                               .place = pages_cell(cards, MAPS_A_PAGE, 1, 10, i - shelf->first),
                               .own_look = true, .disabled = map->broken,
                               .first = strcmp(map->key, settings_text(&app->settings, SETTING_MAP)) == 0});
    }
    app->menu.column.x += CARDS_WIDTH + 8;
    app->menu.column.width -= CARDS_WIDTH + 8;
    app->menu.row_height = 46;
    for (int id = SETTING_TEAM_SIZE; id <= SETTING_CONTROLS; id++) pages_add_setting(app, id);
    if (shelf->count > MAPS_A_PAGE) pages_add_shortcut(app, "More maps", KEY_TAB, KEY_PAD_Y, turn_page);
}

static void draw_maps(App *app, Canvas *canvas, float seconds) {
    (void)seconds;
    const Flagcap *game = app->self;
    const Settings *settings = &app->settings;
    for (int i = 0; i < app->menu.count && app->menu.items[i].own_look; i++) {
        const MapCard *map = &game->shelf.maps[app->menu.items[i].id];
        cards_map(game->view, canvas, app->menu.items[i].rect, map, modes_stars(&app->progress, map->key),
                  i == app->menu.selected);
    }
    Rect below = app->menu.column;
    below.y += SETTINGS_HEIGHT;
    below.height -= SETTINGS_HEIGHT;
    cards_teams(game->view, canvas, below, (int)settings_number(settings, SETTING_TEAM_SIZE),
                (Skill[]){(Skill)settings_choice(settings, SETTING_ALLY_SKILL),
                          (Skill)settings_choice(settings, SETTING_ENEMY_SKILL)});
}

const Page MAP_PAGE = {"Maps and teams", PAGE_SHEET, list_maps, draw_maps};
