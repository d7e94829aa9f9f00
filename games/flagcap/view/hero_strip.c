/* The heroes, side by side where the abilities were, for a player who is dead. */
#include "view/hero_strip.h"

#include "view/hud.h"

#include <stdio.h>

static const float CORNER_WIDTH = 220, WIDEST_CARD = 96, CARD_HEIGHT = 92, ABOVE_FOOT = 40;
/* On narrower cards than this, only the hero in focus is named. */
static const float NAMED_CARD = 60;
/* At each end, for the key that leads that way. */
static const float END_WIDTH = 30;
static const float WIDEST_FOOTING = 340;
/* A fight's last click must not land on a card. */
static const float OPENS_AFTER_SECONDS = 0.5f;

static float dead_seconds(const Actor *actor, const Rules *rules) {
    return rules->actor.respawn_seconds - ticks_to_seconds(actor->respawn_ticks);
}

bool hero_strip_open(const Match *match, const Rules *rules, int actor) {
    const Actor *who = &match->actors[actor];
    return !actor_alive(who) && !match_is_tutorial(match) && rules->hero_count > 1 &&
           dead_seconds(who, rules) >= min_f(OPENS_AFTER_SECONDS, rules->actor.respawn_seconds / 4);
}

float hud_foot_room(Rect hud) { return hud.width / 2 - CORNER_WIDTH; }

Rect hero_strip_card(Rect hud, int count, int hero) {
    const float width = min_f(WIDEST_CARD, 2 * (hud_foot_room(hud) - END_WIDTH) / count);
    return (Rect){rect_middle(hud).x + width * (hero - count / 2.0f), hud.height - ABOVE_FOOT - CARD_HEIGHT,
                  width, CARD_HEIGHT};
}

static void draw_card(const Hud *hud, int hero, Rect card) {
    const bool chosen = hero == coming_hero(&hud->match->actors[hud->me]),
               focused = hero == hud->moment->hero_focus;
    const float size = min_f(card.width * (focused ? 1 : 0.86f), focused ? 68 : 58);
    const Vec2 centre = v2(rect_middle(card).x, card.y + 38);
    if (chosen) widget_glow(hud, PICTURE_GLOW, centre, size * 2.6f, GOLD);
    widget_portrait(hud, hero, hud->us, centre, size, chosen || focused ? 1 : 0.68f);
    if (chosen)
        widget_frame(hud, centre, size);
    else if (focused)
        canvas_arc(hud->canvas, centre, size / 2 + 1, 3, 0, TAU, WHITE);
    const bool crowded = card.width < NAMED_CARD;
    if (crowded && !focused) return;
    trim_fitted(hud->canvas, v2(centre.x, card.y + card.height - 7),
                crowded ? card.width + END_WIDTH : card.width - 2,
                lettering(15,
                          chosen    ? GOLD
                          : focused ? WHITE
                                    : hud->canvas->theme->faint_text,
                          ALIGN_CENTRE),
                hero_card(hud->view, hero)->title);
}

/* Two ribbons, of which either may be empty: what the hero in focus is for, beside its abilities, and above
 * that what a twin of it costs. */
typedef struct {
    Rect about, twins;
    char advice[ADVICE_SIZE];
} Captions;

static const float NOTE_SIZE = 14, NOTE_ICONS = 25.0f * SPELL_SLOTS + 6;
/* A ribbon is this much longer than what is on it. */
static const float RIBBON = 1.4f;

static Captions captions_of(const Hud *hud) {
    const Rect strip = hero_strip_rect(hud);
    const TextStyle style = {NOTE_SIZE};
    const float room = 2 * hud_foot_room(hud_rect(hud));
    const int focus = hud->moment->hero_focus;
    Captions captions = {0};
    if (focus != hud->match->actors[hud->me].loadout.hero && !hud_is_compact(hud)) {
        const float length = canvas_text_width(hud->canvas, style, hero_card(hud->view, focus)->about),
                    words = min_f(length + 1, room - NOTE_ICONS);
        captions.about.width = RIBBON * (NOTE_ICONS + words);
        captions.about.height = 28 + 1.35f * NOTE_SIZE * (length < words ? 0 : floorf(1.1f * length / words));
    }
    if (advice_on_twins(hud->match, hud->view->rules, hud->me, focus, captions.advice)) {
        captions.twins.width = RIBBON * min_f(canvas_text_width(hud->canvas, style, captions.advice),
                                              room + (hud_is_compact(hud) ? CORNER_WIDTH / 2 : 0));
        captions.twins.height = 24;
    }
    const float middle = rect_middle(strip).x;
    captions.about.x = middle - captions.about.width / 2;
    captions.about.y = strip.y - 4 - captions.about.height;
    captions.twins.x = middle - captions.twins.width / 2;
    captions.twins.y = captions.about.y - captions.twins.height - (captions.about.height > 0 ? 2 : 0);
    return captions;
}

Rect hero_strip_about_rect(const Hud *hud) {
    const Captions captions = captions_of(hud);
    return (Rect){min_f(captions.about.x, captions.twins.x), captions.twins.y,
                  max_f(captions.about.width, captions.twins.width),
                  captions.about.y + captions.about.height - captions.twins.y};
}

static void draw_about(const Hud *hud, Rect ribbon) {
    Loadout loadout = hud->match->actors[hud->me].loadout;
    loadout.hero = hud->moment->hero_focus;
    const Vec2 centre = rect_middle(ribbon);
    const float width = ribbon.width / RIBBON, left = centre.x - width / 2;
    widget_ribbon(hud, centre, v2(ribbon.width, ribbon.height), colour_faded(GOLD, 0.6f));
    for (Slot slot = 0; slot < SPELL_SLOTS; slot++)
        widget_picture(hud, spell_picture(hud->view, loadout_ability(hud->view->rules, &loadout, slot)),
                       v2(left + 12 + 25.0f * (float)slot, centre.y), 23, WHITE);
    canvas_paragraph(hud->canvas, v2(left + NOTE_ICONS, ribbon.y + 14), width - NOTE_ICONS,
                     lettering(NOTE_SIZE, hud->canvas->theme->text, ALIGN_LEFT),
                     hero_card(hud->view, loadout.hero)->about);
}

void hero_strip_draw_about(const Hud *hud) {
    const Captions captions = captions_of(hud);
    if (captions.about.height > 0) draw_about(hud, captions.about);
    if (captions.twins.height == 0) return;
    const Vec2 centre = rect_middle(captions.twins);
    widget_ribbon(hud, centre, v2(captions.twins.width, captions.twins.height), colour_faded(GOLD, 0.6f));
    trim_fitted(hud->canvas, centre, captions.twins.width / RIBBON, lettering(NOTE_SIZE, GOLD, ALIGN_CENTRE),
                captions.advice);
}

static void draw_footing(const Hud *hud, Vec2 at, float width) {
    const Actor *actor = &hud->match->actors[hud->me];
    const int focus = hud->moment->hero_focus;
    const bool offered = focus != coming_hero(actor);
    char text[128];
    if (offered) {
        const Vec2 cursor =
            v2(hud->moment->cursor.x * hud->canvas->width, hud->moment->cursor.y * hud->canvas->height);
        const bool pointed =
            hud->moment->prompts.aiming == KEY_NONE &&
            rect_holds(hero_strip_card(hud_rect(hud), hud->view->rules->hero_count, focus), cursor);
        snprintf(text, sizeof text, "Switch to %s%s", hero_card(hud->view, focus)->title,
                 focus != actor->loadout.hero && actor->charge > 0 ? ", losing your charge" : "");
        const Key key = pointed ? KEY_MOUSE_LEFT : hud->moment->prompts.confirm;
        TextStyle style = lettering(16, WHITE, ALIGN_CENTRE);
        style.size = floorf(style.size * min_f(width / (canvas_text_width(hud->canvas, style, text) +
                                                        prompt_width(hud->canvas, 24, key) + 8),
                                               1));
        prompt_with_text(hud->canvas, at, style, key, text);
    } else {
        trim_fitted(hud->canvas, at, width, lettering(16, GOLD, ALIGN_CENTRE),
                    focus == actor->loadout.hero ? "Change your hero?" : "Chosen for the rest of the match");
    }
}

Rect hero_strip_rect(const Hud *hud) {
    const int count = hud->view->rules->hero_count;
    const Rect first = hero_strip_card(hud_rect(hud), count, 0);
    return (Rect){first.x - END_WIDTH, first.y - 6, count * first.width + 2 * END_WIDTH,
                  hud->foot - first.y + 2};
}

Rect hero_strip_piece_rect(const Hud *hud, int piece) {
    const Rect sheet = hero_strip_rect(hud);
    const int count = hud->view->rules->hero_count;
    if (piece == OFFER_FOOTING)
        return rect_around(v2(rect_middle(sheet).x, hud->foot - 23),
                           v2(min_f(sheet.width - 28, WIDEST_FOOTING), 24));
    if (piece >= OFFER_KEYS)
        return rect_around(v2(piece > OFFER_KEYS ? sheet.x + sheet.width - 21 : sheet.x + 21, sheet.y + 44),
                           v2(END_WIDTH, 20));
    if (piece >= count) return (Rect){0};
    /* Where cards are narrow, a name is wider than its own. */
    const Rect card = hero_strip_card(hud_rect(hud), count, piece);
    return rect_around(rect_middle(card),
                       v2(card.width + (card.width < NAMED_CARD ? END_WIDTH : 0), card.height));
}

/* A click must mean the same whether or not a picture is drawn, so nothing here moves. */
void hero_strip_draw(const Hud *hud) {
    Canvas holed = layout_holed(hud);
    widget_panel(&(Hud){hud->view, .canvas = &holed}, hero_strip_rect(hud), 18);
    Within panel;
    for (int piece = 0; piece < OFFER_PIECES; piece++) {
        if (!layout_enter(hud, PANEL_OFFERS + piece, &panel)) continue;
        const Rect rect = hero_strip_piece_rect(hud, piece);
        if (piece < OFFER_KEYS)
            draw_card(&panel.hud, piece, hero_strip_card(hud_rect(hud), hud->view->rules->hero_count, piece));
        else if (piece == OFFER_FOOTING)
            draw_footing(&panel.hud, rect_middle(rect), rect.width);
        else if (hud->moment->prompts.sideways[piece - OFFER_KEYS])
            prompt_draw(&panel.canvas, rect_middle(rect), rect.height, ALIGN_CENTRE,
                        hud->moment->prompts.sideways[piece - OFFER_KEYS]);
    }
}
