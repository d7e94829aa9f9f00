/* What Deserter puts on the page where two people join one screen. */
#include "shell/pair.h"

#include "menus/settings_page.h"
#include "shell/presenter.h"

#include <stdio.h>

static void draw_gunner(const Pages *pages, Canvas *canvas, Rect rect, const Person *person, bool ready) {
    const int gunner = (int)(person - pages->joining.party.people);
    const Vec2 middle = rect_middle(rect);
    const TextStyle style = {17, HUD_FAINT, ALIGN_CENTRE};
    gunner_draw_sight(canvas, v2(middle.x, middle.y - 34), ready ? 42 : 52, gunner);
    canvas_text(canvas, v2(middle.x, middle.y + 54), (TextStyle){22, GUNNER_COLOURS[gunner], ALIGN_CENTRE},
                "%s", gunner == 0 ? "First gunner" : "Second gunner");
    trim_fitted(canvas, v2(middle.x, middle.y + 82), rect.width - 24, style,
                "Your partner sees this ring where you aim.");
}

static int furthest_level(const GameShell *shell) {
    return max_i(career_reached_as_pair(shell->services->progress), shell_first(shell).number);
}

static void step_mode(Pages *pages, int id, int step) {
    (void)id;
    PairChoice *choice = &pages->shell->pair;
    choice->mode = (Mode)(((int)choice->mode + step + MODE_COUNT) % MODE_COUNT);
}

static void step_place(Pages *pages, int id, int step) {
    (void)id;
    PairChoice *choice = &pages->shell->pair;
    const int levels = furthest_level(pages->shell);
    if (choice->mode == MODE_ARCADE) choice->level = (choice->level - 1 + step + levels) % levels + 1;
    if (choice->mode == MODE_GETAWAY) choice->afresh = !choice->afresh;
}

static void list_options(Pages *pages, const Party *party) {
    (void)party;
    GameShell *shell = pages->shell;
    const PairChoice *choice = &shell->pair;
    const int saved = logbook_run_place(shell->services->progress, SLOT_PAIR);
    char value[48];
    pages_add(pages, (Entry){"Mode", MODE_TITLES[choice->mode], "A pair has records of its own.",
                             .step = step_mode});
    if (choice->mode == MODE_ARCADE) {
        snprintf(value, sizeof value, "%d", choice->level);
        pages_add(pages, (Entry){"Level", value, "Any that you have reached, alone or as a pair.",
                                 .step = step_place});
        pages_add_setting(pages, SETTING_VEHICLE);
    } else if (choice->mode == MODE_GETAWAY && saved > 0) {
        snprintf(value, sizeof value, "Go on, at stage %d", saved);
        pages_add(pages, (Entry){"Run", choice->afresh ? "Start a new one" : value,
                                 "A new run takes the place of the pair's run in hand.", .step = step_place});
    }
    if (choice->mode == MODE_ARCADE || (choice->mode == MODE_GETAWAY && (saved == 0 || choice->afresh)))
        pages_add_setting(pages, SETTING_DIFFICULTY);
}

static void begin(Pages *pages) {
    GameShell *shell = pages->shell;
    PairChoice *choice = &shell->pair;
    Order order = {.number = choice->level, .upgrades = upgrades_standard(choice->level)};
    if (choice->mode == MODE_DAILY) order = shell_daily(shell);
    if (choice->mode == MODE_GETAWAY)
        order = !choice->afresh && getaway_saved_run(shell, SLOT_PAIR, &order)
                    ? getaway_going_back(shell, order, ROUND_SHARED)
                    : getaway_new_run(shell, ROUND_SHARED);
    order.kind = ROUND_SHARED;
    choice->afresh = false;
    menus_order(pages, order);
}

const JoiningOffer DESERTER_JOINING = {
    MAX_GUNNERS,   1, .colours = GUNNER_COLOURS, .draw_pick = draw_gunner, .list_options = list_options,
    .begin = begin};
