/* Menus are a stack of pages. The title, pause and result screens each start with one; an entry can open
 * another, and Escape or B goes back. A page lists its entries afresh before every event and frame, so it
 * holds no state but what its owner keeps. A game finds its own at `app->self`.
 *
 *     static void start_level(App *app, int number) { ...; app_begin_round(app, ROUND_CHOSEN); }
 *     static void list_levels(App *app) {
 *         for (int i = 0; i < 12; i++)
 *             pages_add(app, (Entry){names[i], .id = i, .choose = start_level, .disabled = i > reached});
 *     }
 *     const Page LEVELS = {"Levels", PAGE_SHEET, list_levels};
 */
#pragma once

#include "ui/menu.h"

typedef struct App App;

typedef enum {
    PAGE_SHEET,  /* a framed panel in the middle, with a heading; `menu.area` is 860 by 456 */
    PAGE_OPEN,   /* the same without the panel, over the darkened world: for cards */
    PAGE_COLUMN, /* rows at the left, as on the title */
    PAGE_BAR,    /* buttons side by side within RESULT_MENU_FOOT of the bottom, as on a result */
} PageLayout;

typedef struct {
    const char *heading; /* may be NULL */
    PageLayout layout;
    /* Adds the entries. It may first change the `column` and `row_height` of `app->menu`, and its heading. */
    void (*list)(App *app);
    /* May be NULL. Draws whatever else the page shows, and the items that have their `own_look`, from
     * `app->menu`; the engine then draws the others. `seconds` is since the page came up. */
    void (*draw)(App *app, Canvas *canvas, float seconds);
    /* May be NULL. Sees each event first, and returns true to keep it from the menu. */
    bool (*input)(App *app, const InputEvent *event);
} Page;

/* The texts are copied. Choosing it calls `choose` or `step`, and then opens `opens`; any may be NULL. */
typedef struct {
    const char *label, *value;
    const char *help; /* shown while it has the focus */
    int id;
    void (*choose)(App *app, int id);
    void (*step)(App *app, int id, int step); /* makes it a stepper, with arrows about its value */
    const Page *opens;
    Rect place;    /* on the canvas; left out, it is the column's next row */
    bool own_look; /* the page's draw() draws it */
    bool disabled;
    bool first; /* it has the focus when the page opens */
    void (*slide)(App *app, int id,
                  float share); /* an ITEM_SLIDER has been dragged to a share of its length */
} Entry;

/* Asks for a short text, typed or picked from keys on the screen. What it points to must outlive the page. */
typedef struct {
    const char *heading, *help;
    const char *characters; /* that may be typed: ASCII digits, capitals and marks */
    int longest;            /* up to ANSWER_SIZE - 1 */
    /* Called once the page has closed. If it fails, the page opens again and shows the error. */
    bool (*accept)(App *app, const char *answer, Error *error);
} Question;

enum { PAGES_DEEPEST = 8, ANSWER_SIZE = 32 };
#define DIGITS "0123456789"

/* ---- for a page's list() ---- */

/* The item may be changed further, into a heading for one. */
MenuItem *pages_add(App *app, Entry entry);
/* A row that changes and saves a setting. */
MenuItem *pages_add_setting(App *app, int id);
/* "[X] Delete" in the page's foot. Pressing the key, or clicking it, calls `choose` with the id of the item
 * in focus. */
void pages_add_shortcut(App *app, const char *label, Key key, Key pad_key, void (*choose)(App *app, int id));
/* Two buttons. `answer` gets 1 for the second, and 0 for the first, which has the focus. */
void pages_add_no_and_yes(App *app, const char *no, const char *yes, const char *help,
                          void (*answer)(App *app, int agreed));
/* Replaces the page's heading. */
__attribute__((format(printf, 2, 3))) void pages_set_heading(App *app, const char *format, ...);
/* The place of one of `columns` by `rows` equal cells of a rectangle, row by row, `gap` apart. */
Rect pages_cell(Rect area, int columns, int rows, float gap, int index);

/* ---- for what its entries do ---- */

/* Puts a page over the one that is up. The game's own overlay is not drawn while it is. */
void pages_open(App *app, const Page *page);
void pages_back(App *app);
/* The page that is up; NULL on a screen without a menu. */
const Page *pages_top(const App *app);
/* Opens a page that asks a question, with `answer` already typed. */
void pages_ask(App *app, const Question *question, const char *answer);

/* ---- the app's part ---- */

typedef struct {
    struct {
        const Page *page;
        int selected, scroll; /* as they were when another page covered it */
    } stack[PAGES_DEEPEST];
    int depth;
    Entry entries[MENU_MAX_ITEMS]; /* of the menu's items; their texts are not kept */
    char heading[96];
    float prompts_right; /* where the next shortcut ends */
    int64_t start_step;

    Key stick_key, held_key; /* the directions in which a gamepad's stick, and it or the D-pad, are held */
    int held_steps;

    const Question *question;
    char answer[ANSWER_SIZE], objection[160];
    int tab;         /* of the settings */
    int rebound_id;  /* the action and slot that wait for a key */
    int scheme_step; /* the change of preset that waits for a yes */
} Pages;
