/* The card that tells the dead what killed them, what answers it, and when they will be back. */
#include "view/hud.h"

#include <stdio.h>

enum { MOST_ROWS = 3 };
static const float WIDTH = 288, MARGIN = 12, HEAD = 58, CAPTION = 18, ROW = 22, COUNTER = 26, FOOT = 42;

/* What else there is to know of a death: what did it, and what would have helped. */
typedef struct {
    char what[2 * CARD_TITLE_SIZE + 16], counter[CARD_LINE_SIZE + 16];
} Cause;

static Cause cause_of(const Hud *hud, const Recap *recap) {
    const View *view = hud->view;
    const bool fell = over_gap(view->level, hud->match->actors[hud->me].position);
    Cause cause = {"", ""};
    if (recap->blow.attacker == NOBODY || !recap->blow.ability)
        return fell              ? (Cause){"Into the gap", "Counter: keep back from edges"}
               : recap->carrying ? (Cause){"Burnt by the stalemate", "Counter: get your own flag back"}
                                 : cause;
    const AbilityCard *card = ability_card(view, recap->blow.ability);
    snprintf(cause.what, sizeof cause.what, "%s's %s%s", hero_card(view, recap->blow.hero)->title,
             card->title, fell ? ", and a fall" : "");
    snprintf(cause.counter, sizeof cause.counter, "Counter: %s", card->counter);
    return cause;
}

static void draw_killer(const Hud *hud, const Wound *blow, const char *what, Rect rect) {
    const Vec2 face = v2(rect.x + 23, rect.y + 30);
    const Vec4 colour =
        blow->ability ? legible(ability_colour(hud->view, blow->ability)) : hud->canvas->theme->text;
    char heading[NEWS_TEXT_SIZE] = "You fell";
    if (blow->attacker == NOBODY) {
        widget_icon(hud, PICTURE_SKULL, face, 36, hud->canvas->theme->text);
    } else {
        widget_portrait(hud, blow->hero, actor_team(blow->attacker), face, 46, 1);
        widget_spell(hud, blow->ability, v2(rect.x + rect.width - 20, face.y), 34);
        snprintf(heading, sizeof heading, "Felled by %s", actor_own_name(hud->moment, blow->attacker));
    }
    trim_fitted(hud->canvas, v2(rect.x + 54, face.y - 10), rect.width - 100,
                lettering(18, hud->canvas->theme->text, ALIGN_LEFT), heading);
    trim_fitted(hud->canvas, v2(rect.x + 54, face.y + 11), rect.width - 100,
                lettering(15, colour, ALIGN_LEFT), what);
}

static void draw_source(const Hud *hud, const Wound *source, float share, Rect row) {
    Canvas *canvas = hud->canvas;
    const float y = rect_middle(row).y;
    const Vec4 text = canvas->theme->text;
    char words[CARD_TITLE_SIZE + 16];
    snprintf(words, sizeof words, source->hits > 1 ? "%s ×%d" : "%s",
             ability_card(hud->view, source->ability)->title, source->hits);
    canvas_rect(canvas, (Rect){row.x + 46, row.y + 2, (row.width - 46) * share, row.height - 4},
                colour_faded(DANGER, 0.3f));
    widget_portrait(hud, source->hero, actor_team(source->attacker), v2(row.x + 10, y), 21, 1);
    widget_picture(hud, spell_picture(hud->view, source->ability), v2(row.x + 33, y), 20, WHITE);
    const float named = trim_fitted(canvas, v2(row.x + row.width - 38, y), 76,
                                    lettering(12, canvas->theme->faint_text, ALIGN_RIGHT),
                                    actor_own_name(hud->moment, source->attacker));
    trim_fitted(canvas, v2(row.x + 51, y), row.width - 95 - named, lettering(14, text, ALIGN_LEFT), words);
    canvas_text(canvas, v2(row.x + row.width - 4, y), lettering(14, text, ALIGN_RIGHT), "%.0f",
                source->damage);
}

static void draw_wait(const Hud *hud, Rect rect) {
    Canvas *canvas = hud->canvas;
    const float seconds = ticks_to_seconds(hud->match->actors[hud->me].respawn_ticks);
    canvas_text(canvas, v2(rect.x, rect.y + 16), lettering(19, GOLD, ALIGN_LEFT), "Back in %d",
                (int)ceilf(seconds));
    char watched[NEWS_TEXT_SIZE] = "";
    if (hud->moment->watching)
        snprintf(watched, sizeof watched, "watching %s", actor_own_name(hud->moment, hud->moment->watched));
    trim_fitted(canvas, v2(rect.x + rect.width, rect.y + 17), rect.width - 112,
                lettering(14, canvas->theme->faint_text, ALIGN_RIGHT), watched);
    widget_bar(hud, (Rect){rect.x, rect.y + 30, rect.width, 4},
               1 - seconds / hud->view->rules->actor.respawn_seconds, 0, GOLD);
}

typedef struct {
    Cause cause;
    int rows;
    Rect card;
} Layout;

static Layout lay_out(const Hud *hud) {
    const Recap *recap = &hud->view->now.wounds.recap;
    const Vec2 corner = v2(notices_rect(hud).x + 8, notices_foot(hud) + 4);
    const Cause cause = recap->known ? cause_of(hud, recap) : (Cause){"", ""};
    const float fixed = (recap->known ? HEAD : 6) + (cause.counter[0] ? COUNTER : 0) + FOOT;
    /* A large HUD leaves less room above the list of teammates. */
    const int rows = clamp_i((int)((team_rect(hud).y - corner.y - fixed - CAPTION) / ROW), 0,
                             hud_is_compact(hud) ? 0 : min_i(recap->source_count, MOST_ROWS));
    return (Layout){cause, rows, {corner.x, corner.y, WIDTH, fixed + (rows ? CAPTION + rows * ROW : 0)}};
}

Rect recap_rect(const Hud *hud) {
    return actor_alive(&hud->match->actors[hud->me]) ? (Rect){0} : lay_out(hud).card;
}

void recap_draw(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Recap *recap = &hud->view->now.wounds.recap;
    const Layout layout = lay_out(hud);
    const Cause cause = layout.cause;
    const int rows = layout.rows;
    const Rect card = layout.card;
    trim_plate(canvas, card, 7, colour_faded(INK, 0.82f));
    trim_outline(canvas, card, 7, 1, colour_faded(DANGER, 0.7f));

    Rect row = {card.x + MARGIN, card.y, WIDTH - 2 * MARGIN, ROW};
    if (recap->known) draw_killer(hud, &recap->blow, cause.what, row);
    row.y += recap->known ? HEAD : 6;
    if (cause.counter[0]) {
        trim_fitted(canvas, v2(row.x, row.y + 11), row.width,
                    lettering(16, canvas->theme->highlight, ALIGN_LEFT), cause.counter);
        row.y += COUNTER;
    }
    if (rows) {
        canvas_text(canvas, v2(row.x, row.y + 8), lettering(13, canvas->theme->faint_text, ALIGN_LEFT),
                    "%.0f damage in %.1f s", recap->damage, max_f(recap->seconds, 0.1f));
        row.y += CAPTION;
    }
    for (int i = 0; i < rows; i++, row.y += ROW)
        draw_source(hud, &recap->sources[i], recap->sources[i].damage / max_f(recap->damage, 1), row);
    draw_wait(hud, row);
}
