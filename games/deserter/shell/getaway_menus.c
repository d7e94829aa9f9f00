/* The Getaway's own menu, and its entries in a pause and on a result. */
#include "shell/presenter.h"

#include "menus/settings_page.h"
#include "view/cards.h"

#include <stdio.h>

static Words gate_words(const LevelDesc *from) {
    Words words = {"the start of the stage"};
    if (from->gate > 0) snprintf(words.text, sizeof words.text, "gate %d", from->gate);
    return words;
}

/* What going back to a run's last gate will mean. */
static Sentence terms_of(const Run *run) {
    Sentence terms;
    int forfeit = (int)roundf(run->forfeit_seconds);
    char price[64] = "";
    if (run_would_continue(run) && run->continues == 0)
        snprintf(price, sizeof price,
                 run->lost ? " The run's rank falls to C."
                           : " With so little time left, the run's rank falls to C.");
    if (!run_would_continue(run) && forfeit > 0)
        snprintf(price, sizeof price, " The clock will have %d s less than it had there.", forfeit);
    snprintf(terms.text, sizeof terms.text, "From %s.%s", gate_words(&run->from).text, price);
    return terms;
}

static void new_run(Pages *pages, int id) {
    (void)id;
    menus_order(pages, getaway_new_run(pages->shell, ROUND_CHOSEN));
}

static void answer(Pages *pages, int agreed) {
    if (agreed)
        new_run(pages, 0);
    else
        pages_back(pages);
}

static void list_question(Pages *pages) {
    pages_add_no_and_yes(pages, "Keep it", "Start a new run", "The map and your records stay.", answer);
}

static const Page QUESTION_PAGE = {"Give up the run in hand?", PAGE_OPEN, list_question};

static void resume(Pages *pages, int id) {
    (void)id;
    Order order;
    if (getaway_saved_run(pages->shell, SLOT_ALONE, &order))
        menus_order(pages, getaway_going_back(pages->shell, order, ROUND_CHOSEN));
}

static void list_getaway(Pages *pages) {
    Order saved;
    if (getaway_saved_run(pages->shell, SLOT_ALONE, &saved)) {
        const LevelDesc *from = &saved.attempt.run.from;
        char place[48];
        snprintf(place, sizeof place, "Stage %d, %s", from->number, DIFFICULTY_NAMES[from->difficulty]);
        pages_add(pages, (Entry){"Continue", place, terms_of(&saved.attempt.run).text, .choose = resume});
        pages_add(pages,
                  (Entry){"New run", .help = "Start again from the first stage.", .opens = &QUESTION_PAGE});
    } else {
        pages_add(pages, (Entry){"Start a run",
                                 .help = "One clock and one score, from the first gate to the last. You can "
                                         "leave it and come back.",
                                 .choose = new_run});
    }
    pages_add(
        pages,
        (Entry){
            "Map",
            .help =
                "The roads that you have found and missed. Practise any stage or boss that you have reached.",
            .choose = map_page_open});
    pages_add_setting(pages, SETTING_DIFFICULTY);
}

static void draw_getaway(Pages *pages, Canvas *canvas, float seconds) {
    (void)seconds;
    GameShell *shell = pages->shell;
    const Progress *progress = shell->services->progress;
    const Roadmap *map = getaway_roadmap(shell);
    const LevelDesc like = shell_describe(shell, 1);
    Order saved;
    bool is_saved = getaway_saved_run(shell, SLOT_ALONE, &saved);
    if (map->count == 0) return;
    StageCard card = getaway_card(shell, is_saved ? roadmap_find(map, saved.attempt.run.from.stage) : 0);
    card_run_summary(view_emblems(pages->presenter->view), &card, is_saved ? saved.attempt.run.from.score : 0,
                     logbook_best(progress, &like, true).score, logbook_rank(progress, &like), canvas);
}

const Page GETAWAY_PAGE = {"The Getaway", PAGE_COLUMN, list_getaway, draw_getaway};

static void practise_from_gate(Pages *pages, int id) {
    (void)id;
    menus_order(pages, getaway_going_back(pages->shell, pages->shell->playing, ROUND_AGAIN));
}

static void list_result(Pages *pages) {
    const Order *playing = &pages->shell->playing;
    const Run *run = &playing->attempt.run;
    bool won = pages->session->result == RESULT_WON;
    if (playing->outing == OUTING_PRACTICE) {
        if (!won && run->from.gate > pages->session->round->level.desc.gate)
            pages_add(pages, (Entry){"Last gate", .choose = practise_from_gate});
        pages_add(pages, (Entry){won ? "Play again" : "Try again", .choose = menus_retry});
    } else if (won || run_is_fresh(run)) {
        pages_add(pages, (Entry){won ? "New run" : "Try again", .choose = won ? new_run : menus_retry});
    } else {
        pages_add(pages, (Entry){"Continue", .help = terms_of(run).text, .choose = menus_retry});
        pages_add(pages, (Entry){"New run", .opens = &QUESTION_PAGE});
    }
    pages_add(pages, (Entry){"Map", .choose = map_page_open});
}

void getaway_list(Pages *pages, ScreenId screen) {
    const Order *playing = &pages->shell->playing;
    if (screen == SCREEN_RESULT) list_result(pages);
    if (screen != SCREEN_PAUSED || playing->outing != OUTING_RUN || run_is_fresh(&playing->attempt.run))
        return;
    MenuItem *again = &pages->menu.items[pages->menu.count - 1];
    text_copy(again->label, sizeof again->label, "Last gate");
    text_copy(again->help, sizeof again->help, terms_of(&playing->attempt.run).text);
}
