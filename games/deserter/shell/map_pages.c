/* The Getaway's map, and a page for each stage on it, from which it can be practised. */
#include "shell/presenter.h"

#include <stdio.h>

static const float WIDEST_MAP = 1220, WIDEST_CARD = 210, TALLEST_CARD = 216, COLUMN_GAP = 0.2f, ROW_GAP = 18;
static const float PLAN_WIDTH = 560, SIDE_GAP = 24, BUTTON_ROW = 38;

/* A column for each place in a run. Stages that no run comes to follow, three to a column. */
static int column_of(const Roadmap *map, int index) {
    int places = 0, apart = 0;
    for (int i = 0; i < index; i++) apart += map->places[i] == 0;
    for (int i = 0; i < map->count; i++) places = max_i(places, map->places[i]);
    return map->places[index] > 0 ? map->places[index] - 1 : places + apart / 3;
}

static Rect card_rect(const Pages *pages, const Roadmap *map, int index) {
    Rect area = rect_inset(pages->menu.area, 4);
    area.width = min_f(pages->menu.size.x - 48, WIDEST_MAP);
    area.x = (pages->menu.size.x - area.width) / 2;
    int columns = column_of(map, map->count - 1) + 1, column = column_of(map, index), rows = 0, row = 0;
    for (int i = 0; i < map->count; i++) {
        rows += column_of(map, i) == column;
        row += column_of(map, i) == column && i < index;
    }
    float width = min_f(area.width / (columns + COLUMN_GAP * (columns - 1)), WIDEST_CARD),
          height = min_f((area.height - ROW_GAP * (rows - 1)) / rows, TALLEST_CARD);
    /* Two rows overlap a single one, so that left and right lead from one to the other. */
    float pitch = height + ROW_GAP;
    Vec2 middle = rect_middle(area);
    return (Rect){middle.x + width * (1 + COLUMN_GAP) * (column - (columns - 1) / 2.0f) - width / 2,
                  middle.y + pitch * (row - (rows - 1) / 2.0f) - height / 2, width, height};
}

/* A boss by its road, or with -1 the whole stage. */
static void practise(Pages *pages, int road) {
    GameShell *shell = pages->shell;
    const Roadmap *map = getaway_roadmap(shell);
    const Stage *stage = map->stages[shell->map.chosen];
    LevelDesc desc = roadmap_alone(map, stage->name, getaway_new_run(shell, ROUND_CHOSEN).attempt.run.from);
    desc.at_boss = road >= 0;
    if (desc.at_boss) roadmap_start_before(&stage->course, road, &desc);
    if (desc.gate > 0) desc.seconds = map->practice_seconds;
    menus_order(pages, getaway_practice(&desc, ROUND_CHOSEN));
}

static void list_stage(Pages *pages) {
    GameShell *shell = pages->shell;
    const StageCard card = getaway_card(shell, shell->map.chosen);
    const Stage *stage = shell->map.roadmap.stages[shell->map.chosen];
    const LevelDesc desc = run_stage(shell_describe(shell, 1), stage->name, 1);
    const Rect area = pages->menu.area;
    int best = logbook_best(shell->services->progress, &desc, false).score, rows = 1;
    for (int road = 0; road < card.course->road_count; road++) rows += card.bosses[road];
    pages->menu.column = (Rect){area.x + PLAN_WIDTH + SIDE_GAP, area.y + area.height - BUTTON_ROW * rows - 6,
                                area.width - PLAN_WIDTH - SIDE_GAP, BUTTON_ROW * rows};
    pages_set_heading(pages, "%s", card.story->name);
    pages_add(pages, (Entry){"Practise", best > 0 ? words_of_number(best).text : "", card.story->briefing, -1,
                             practise});
    for (int road = 0; road < card.course->road_count; road++)
        if (card.bosses[road])
            pages_add(pages, (Entry){BOSS_INFO[card.course->roads[road].gate.boss].title, "Boss",
                                     "Practise it, from just before it comes.", road, practise});
}

static void draw_stage(Pages *pages, Canvas *canvas, float seconds) {
    const StageCard card = getaway_card(pages->shell, pages->shell->map.chosen);
    const Rect area = pages->menu.area, column = pages->menu.column;
    chart_roads(view_emblems(pages->presenter->view), &card,
                (Rect){area.x, area.y + 4, PLAN_WIDTH, area.height - 12}, seconds, canvas);
    chart_list(&card, "Not found yet",
               (Rect){column.x + 8, area.y + 6, column.width - 16, column.y - area.y - 12}, canvas);
}

static const Page STAGE_PAGE = {"", PAGE_SHEET, list_stage, draw_stage};

static void choose_stage(Pages *pages, int index) { pages->shell->map.chosen = index; }

static void list_map(Pages *pages) {
    GameShell *shell = pages->shell;
    const Roadmap *map = getaway_roadmap(shell);
    int reached = 0;
    for (int i = 0; i < map->count; i++) {
        const StageCard card = getaway_card(shell, i);
        const Count pieces = chart_set_pieces(&card), branches = chart_branches(&card);
        char help[SENTENCE_SIZE + 64] = "No run of yours has come this way. Some roads open only to a shot.";
        if (card.reached)
            snprintf(help, sizeof help, "%s\nSet pieces: %d of %d. Branches: %d of %d.", card.story->briefing,
                     pieces.found, pieces.all, branches.found, branches.all);
        pages_add(pages, (Entry){card.reached ? card.story->name : "Not reached", NULL, help, i, choose_stage,
                                 .opens = &STAGE_PAGE, .place = card_rect(pages, map, i), .own_look = true,
                                 .disabled = !card.reached});
        reached += card.reached;
    }
    pages_set_heading(pages, "The map: %d of %d stages found", reached, map->count);
}

static void draw_map(Pages *pages, Canvas *canvas, float seconds) {
    GameShell *shell = pages->shell;
    const Roadmap *map = getaway_roadmap(shell);
    const Menu *menu = &pages->menu;
    for (int i = 0; i < map->count; i++) {
        const StageCard card = getaway_card(shell, i);
        for (int road = 0; road < card.course->road_count; road++) {
            int to = roadmap_find(map, card.course->roads[road].wormhole);
            if (to >= 0 && column_of(map, to) > column_of(map, i))
                chart_link(menu->items[i].rect, menu->items[to].rect,
                           card.roads[road] && card.finished && !menu->items[to].disabled, seconds, canvas);
        }
    }
    for (int i = 0; i < map->count; i++) {
        const StageCard card = getaway_card(shell, i);
        chart_card(view_emblems(pages->presenter->view), &card, i == menu->selected, menu->items[i].rect,
                   canvas);
        chart_place(map->places[i], menu->items[i].rect, canvas);
    }
}

const Page MAP_PAGE = {"Map", PAGE_OPEN, list_map, draw_map};

void map_page_open(Pages *pages, int id) {
    (void)id;
    const Roadmap *map = getaway_roadmap(pages->shell);
    if (map->flaw.message[0]) notice_warn(pages->notice, map->flaw.message);
    if (map->count > 0) pages_open(pages, &MAP_PAGE);
}
