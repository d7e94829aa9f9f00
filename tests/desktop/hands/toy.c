#include "hands/toy.h"

#include "base/text.h"

#include <stdio.h>

enum { LEVELS = 12, CARDS = 3, ROWS = 40 };

static void *create(App *app, Error *error) {
    (void)error;
    Toy *toy = ARENA_NEW(&app->arena, Toy, 1);
    toy->app = app;
    return toy;
}

static bool begin_round(void *self, RoundKind kind, Error *error) {
    (void)error;
    Toy *toy = self;
    toy->kind = kind;
    for (double end = clock_seconds() + toy->load_seconds; clock_seconds() < end;) {
        clock_sleep(0.02);
        data_find(&toy->app->data, test_arena(), "models/toy.glb");
    }
    return true;
}

static void start_level(App *app, int level) {
    toy_of(app)->level = level;
    app_begin_round(app, ROUND_CHOSEN);
}

static void list_levels(App *app) {
    for (int level = 1; level <= LEVELS; level++) {
        char label[16];
        snprintf(label, sizeof label, "%d", level);
        pages_add(app,
                  (Entry){label, .id = level, .choose = start_level, .disabled = level == LEVELS,
                          .place = pages_cell(app->menu.area, 4, 3, 12, level - 1), .first = level == 2});
    }
}

static void list_rows(App *app) {
    for (int row = 1; row <= ROWS; row++) {
        char label[16];
        snprintf(label, sizeof label, "Row %d", row);
        pages_add(app, (Entry){label, .id = row, .choose = start_level});
    }
}

static void pick_card(App *app, int card) {
    toy_of(app)->card = card;
    app_begin_round(app, ROUND_NEXT);
}

static void list_cards(App *app) {
    for (int card = 1; card <= CARDS; card++)
        pages_add(app, (Entry){.id = card,
                               .choose = pick_card,
                               .own_look = true,
                               .place = pages_cell(app->menu.area, CARDS, 1, 20, card - 1)});
}

static bool accept_seed(App *app, const char *answer, Error *error) {
    return text_to_u64(answer, &toy_of(app)->seed) || FAIL(error, "That is not a seed");
}

static void ask_seed(App *app, int id) {
    (void)id;
    static const Question SEED = {"Seed", "Any number.", DIGITS, 20, accept_seed};
    pages_ask(app, &SEED, "");
}

static void list_menu(App *app, ScreenId screen) {
    static const Page LEVELS_PAGE = {"Levels", PAGE_SHEET, list_levels},
                      LIST_PAGE = {"List", PAGE_SHEET, list_rows},
                      CARDS_PAGE = {"Cards", PAGE_OPEN, list_cards};
    if (screen == SCREEN_RESULT) pages_add(app, (Entry){"Go on", .opens = &CARDS_PAGE});
    if (screen != SCREEN_MENU) return;
    pages_add_round(app, "Play", ROUND_FIRST);
    pages_add(app, (Entry){"Levels", .opens = &LEVELS_PAGE});
    pages_add(app, (Entry){"Seed", .choose = ask_seed});
    pages_add(app, (Entry){"List", .opens = &LIST_PAGE});
}

static RoundResult tick(void *self) {
    Toy *toy = self;
    App *app = toy->app;
    toy->shots += controls_held(&app->controls, TOY_FIRE);
    if (toy->kind == ROUND_DEMO || !controls_pressed(&app->controls, TOY_WIN)) return RESULT_RUNNING;
    progress_raise(&app->progress, "best", app->ticks, NULL, 0);
    return RESULT_WON;
}

static MouseMode mouse_mode(const void *self) { return ((const Toy *)self)->mouse; }
static uint64_t hash(const void *self) { return (uint64_t)((const Toy *)self)->shots; }
static void report(const void *self, Report *out) { report_int(out, "shots", ((const Toy *)self)->shots); }

static void draw_world(void *self, const FrameTime *time, Scene *scene) {
    (void)self;
    (void)time;
    scene->camera = (Camera){v3(0, 0, 0), v3(0, 0, -1), DEGREES(60), 1, 100};
}

/* A mark in the corner that is 72 units a side. */
static void draw_overlay(void *self, const FrameTime *time, Canvas *canvas) {
    (void)self;
    (void)time;
    canvas_rect(canvas, (Rect){0, 0, 72, 72}, v4(1, 0, 1, 1));
}

static const SettingInfo SETTINGS[] = {{"scheme", "controls", "Scheme", "Which keys.", SETTING_CHOICE, "one",
                                        .choices = SETTING_WORDS("one", "two")}};
static const ActionInfo ACTIONS[TOY_ACTION_COUNT] = {
    [ACTION_PAUSE] = PAUSE_ACTION,
    [TOY_FIRE] = {"fire", "Fire", {"W, pad-rt", "K, pad-rt"}},
    [TOY_JUMP] = {"jump", "Jump", {"J, pad-a"}},
    [TOY_WIN] = {"win", "Win", {"V, pad-y"}},
};

const Game TOY = {
    .name = "toy",
    .title = "Toy",
    .about = "",
    .theme = {"Play",
              {{1, 1, 1, 1}},
              {{0.8f, 0.8f, 0.8f, 1}},
              {{0, 1, 0, 1}},
              {{0.1f, 0.1f, 0.1f, 1}},
              {{0, 1, 1, 1}}},
    .settings = SETTINGS,
    .setting_count = COUNT_OF(SETTINGS),
    .actions = ACTIONS,
    .action_count = TOY_ACTION_COUNT,
    .scheme_setting = TOY_SCHEME,
    .create = create,
    .begin_round = begin_round,
    .list_menu = list_menu,
    .mouse_mode = mouse_mode,
    .tick = tick,
    .hash = hash,
    .report = report,
    .draw_world = draw_world,
    .draw_overlay = draw_overlay,
};
