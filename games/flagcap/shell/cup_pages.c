/* The cup's pages: the ladder, the prize after a win, and the trophy. */
#include "shell/internal.h"

static const float RIVAL_HEIGHT = 214, PRIZE_HEIGHT = 390, BUTTON_WIDTH = 260, BUTTON_HEIGHT = 42;

static Ladder *ladder_of(App *app) { return &((Flagcap *)app->self)->ladder; }

static Rect button_at_foot(Rect area) {
    return (Rect){area.x + (area.width - BUTTON_WIDTH) / 2, area.y + area.height - BUTTON_HEIGHT,
                  BUTTON_WIDTH, BUTTON_HEIGHT};
}

static void pick(App *app, int variant) {
    cup_pick(ladder_of(app), &app->progress, (Variant)variant);
    modes_choose(app, MODE_CUP);
}

static void list_prizes(App *app) {
    const Ladder *ladder = ladder_of(app);
    const Rival *beaten = &ladder->cup.rivals[ladder->run.beaten - 1], *next = beaten + 1;
    char help[sizeof app->menu.items->help];
    snprintf(help, sizeof help, "Next: %s. %s", next->name, next->about);
    Rect area = app->menu.area,
         row = {area.x, area.y + 6, area.width * beaten->offer_count / CUP_MAX_OFFERS, PRIZE_HEIGHT};
    row.x += (area.width - row.width) / 2;
    for (int i = 0; i < beaten->offer_count; i++)
        pages_add(app, (Entry){VARIANTS[beaten->offers[i]].title, .help = help, .id = (int)beaten->offers[i],
                               .choose = pick, .place = pages_cell(row, beaten->offer_count, 1, 20, i),
                               .own_look = true});
    pages_add(app, (Entry){"Keep my spells", .help = help, .id = VARIANT_NONE, .choose = pick,
                           .place = button_at_foot(area)});
}

static void draw_prizes(App *app, Canvas *canvas, float seconds) {
    const Flagcap *game = app->self;
    for (int i = 0; i < app->menu.count && app->menu.items[i].own_look; i++) {
        Variant variant = (Variant)app->menu.items[i].id;
        Rect rect = app->menu.items[i].rect;
        canvas->opacity = smoothstep(0, 0.25f, seconds - 0.08f * i);
        rect.y += 24 * (1 - canvas->opacity);
        cards_variant(game->view, canvas, rect, variant,
                      game->ladder.run.loadout.variants[VARIANTS[variant].spell], i == app->menu.selected);
    }
}

const Page PRIZE_PAGE = {"Choose your prize", PAGE_OPEN, list_prizes, draw_prizes};

static void leave_trophy(App *app, int id) {
    (void)id;
    app_begin_round(app, ROUND_DEMO);
}

static void list_trophy(App *app) {
    Rect place = button_at_foot(app->menu.area);
    place.y += 30;
    pages_add(app, (Entry){"Main menu", .choose = leave_trophy, .place = place});
}

static void draw_trophy(App *app, Canvas *canvas, float seconds) {
    const Flagcap *game = app->self;
    cards_trophy(game->view, canvas, app->menu.area, &game->ladder, seconds);
}

const Page TROPHY_PAGE = {"Champions", PAGE_OPEN, list_trophy, draw_trophy};

static void answer_restart(App *app, int yes) {
    if (yes) cup_restart(ladder_of(app), &app->progress);
    pages_back(app);
    if (yes) menu_focus(&app->menu, 0);
}

static void list_restart(App *app) {
    pages_add_no_and_yes(app, "Keep this cup", "Begin again",
                         "Beginning again loses this cup's wins and spells, but not your records.",
                         answer_restart);
}

static const Page RESTART_PAGE = {"Give up this cup?", PAGE_OPEN, list_restart};

static void ask_restart(App *app, int id) {
    (void)id;
    pages_open(app, &RESTART_PAGE);
}

static void challenge(App *app, int rival) {
    (void)rival;
    if (ladder_of(app)->run.picking)
        pages_open(app, &PRIZE_PAGE);
    else
        modes_choose(app, MODE_CUP);
}

static void list_ladder(App *app) {
    Ladder *ladder = ladder_of(app);
    if (ladder->run.beaten == CUP_RIVALS) cup_restart(ladder, &app->progress);
    Rect row = app->menu.area;
    row.height = RIVAL_HEIGHT;
    for (int i = 0; i < CUP_RIVALS; i++) {
        bool next = i == ladder->run.beaten;
        pages_add(app, (Entry){ladder->cup.rivals[i].name, .help = ladder->cup.rivals[i].advice, .id = i,
                               .choose = challenge, .place = pages_cell(row, CUP_RIVALS, 1, 12, i),
                               .own_look = true, .disabled = !next, .first = next});
    }
    if (ladder->run.beaten + ladder->run.losses > 0)
        pages_add_shortcut(app, "New cup", KEY_DELETE, KEY_PAD_Y, ask_restart);
}

static void draw_ladder(App *app, Canvas *canvas, float seconds) {
    (void)seconds;
    const Flagcap *game = app->self;
    for (int i = 0; i < CUP_RIVALS; i++)
        cards_rival(game->view, canvas, app->menu.items[i].rect, &game->ladder, i, i == app->menu.selected);
    Rect below = app->menu.area;
    below.y += RIVAL_HEIGHT + 16;
    cards_standing(game->view, canvas, below, &game->ladder, clamp_i(app->menu.selected, 0, CUP_RIVALS - 1));
}

const Page LADDER_PAGE = {"The Cup", PAGE_SHEET, list_ladder, draw_ladder};
