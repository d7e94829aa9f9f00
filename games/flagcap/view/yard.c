/* The practice yard's card, its signs and rings, and the damage that each target has taken. */
#include "view/hud.h"

#include <stdio.h>

/* The card is a cell for the hero and one for each slot, over a row of keys. */
static const float CELL_WIDTH = 308, HERO_ROW = 58, FULL_ROW = 83, BRIEF_ROW = 52, LINE_ROW = 30;
static const float MARGIN = 16, INDENT = 62, ABOVE_TEAM = 110;
enum { CELLS = 1 + SLOT_COUNT };
static const float TALLY_SECONDS = 3, STAMP_SECONDS = 1, TURN_SECONDS = 4;

typedef struct {
    bool brief; /* two columns, and one line that tells of each ability in turn */
    Vec2 size;
    float scale;
} Layout;

/* Down the side of a wide picture, and across the top of a tall one. */
static Layout layout_of(const Hud *hud) {
    const bool brief = hud->canvas->height > hud->canvas->width;
    const Vec2 cells = brief ? v2(2 * CELL_WIDTH, CELLS * BRIEF_ROW / 2 + LINE_ROW)
                             : v2(CELL_WIDTH, HERO_ROW + SLOT_COUNT * FULL_ROW);
    const Vec2 size = v2_add(cells, v2(2 * MARGIN, LINE_ROW + 2 * MARGIN));
    return (Layout){brief, size,
                    brief ? (hud->right - hud->left - 8) / size.x
                          : min_f((hud->foot - ABOVE_TEAM) / size.y, 1)};
}

Rect yard_rect(const Hud *hud) {
    const Layout layout = layout_of(hud);
    return (Rect){hud->left + 4, 6, layout.size.x * layout.scale, layout.size.y * layout.scale};
}

static void draw_hero(const Hud *hud, Vec2 corner) {
    Canvas *canvas = hud->canvas;
    const PracticeLog *log = hud->moment->practice.log;
    const int hero = hud->match->actors[0].loadout.hero;
    const float left = corner.x + INDENT, room = CELL_WIDTH - INDENT - 12;
    widget_portrait(hud, hero, 0, v2(corner.x + 27, corner.y + 28), 50, 1);
    trim_fitted(canvas, v2(left, corner.y + 16), room / 2, lettering(23, GOLD, ALIGN_LEFT),
                hero_card(hud->view, hero)->title);
    const int proven = __builtin_popcount((unsigned)log->proven);
    if (proven == SLOT_COUNT)
        canvas_text(canvas, v2(left + room, corner.y + 17), lettering(15, PLAYER_COLOUR, ALIGN_RIGHT),
                    "All done");
    else
        canvas_text(canvas, v2(left + room, corner.y + 17),
                    lettering(15, canvas->theme->faint_text, ALIGN_RIGHT), "%d of %d done", proven,
                    SLOT_COUNT);
    const TextStyle style = lettering(15, canvas->theme->text, ALIGN_LEFT);
    if (log->attacks == 0)
        canvas_text(canvas, v2(left, corner.y + 41), style, "Accuracy: no attacks yet");
    else
        canvas_text(canvas, v2(left, corner.y + 41), style, "Accuracy: %.0f%%  (%d of %d)",
                    100.0 * log->hits / log->attacks, log->hits, log->attacks);
}

/* Some abilities' colours are too dark to read on the card. */
static Vec4 title_colour(const Hud *hud, AbilityId id) {
    return v4_from(v3_lerp(v4_xyz(ability_colour(hud->view, id)), v4_xyz(WHITE), 0.35f), 1);
}

static void draw_drill(const Hud *hud, Slot slot, Vec2 corner, bool brief) {
    Canvas *canvas = hud->canvas;
    const PracticeCard *card = &hud->moment->practice;
    const AbilityId id = ability_in(hud->view, &hud->match->actors[0], slot);
    const bool proven = card->log->proven & BUTTON_SLOT(slot);
    const float left = corner.x + INDENT, room = CELL_WIDTH - INDENT - 6;
    const float age = ticks_to_seconds(hud->match->tick - card->log->proven_tick);
    if (proven && slot == card->log->last_proven)
        canvas_band(
            canvas, (Rect){corner.x, corner.y, CELL_WIDTH, brief ? BRIEF_ROW : FULL_ROW}, 30,
            colour_faded(PLAYER_COLOUR, 0.45f * hud->moment->flashes * smoothstep(STAMP_SECONDS, 0, age)));
    if (!brief)
        canvas_band(canvas, (Rect){corner.x, corner.y - 3, CELL_WIDTH, 1}, 40, colour_faded(GOLD, 0.3f));
    widget_spell(hud, id, v2(corner.x + 27, corner.y + (brief ? 22 : 28)), brief ? 34 : 42);
    if (!hud->moment->spectator)
        widget_key(hud, v2(corner.x + (brief ? 42 : 27), corner.y + (brief ? 36 : 55)),
                   hud->moment->prompts.spells[slot]);
    trim_fitted(canvas, v2(left, corner.y + 12), room, lettering(17, title_colour(hud, id), ALIGN_LEFT),
                ability_card(hud->view, id)->title);
    Vec2 box = v2(left + 7, corner.y + 34);
    if (!brief)
        box.y += canvas_paragraph(canvas, v2(left, corner.y + 30), room,
                                  lettering(13, canvas->theme->text, ALIGN_LEFT),
                                  ability_card(hud->view, id)->use) -
                 3;
    if (proven)
        coach_tick(canvas, box, 0.42f, PLAYER_COLOUR);
    else
        canvas_arc(canvas, box, 5.5f, 1.5f, 0, TAU, GOLD);
    trim_fitted(canvas, v2(left + 20, box.y), room - 20,
                lettering(14, proven ? PLAYER_COLOUR : GOLD, ALIGN_LEFT), card->tasks[slot]);
}

static void draw_use_in_turn(const Hud *hud, Vec2 at, float room) {
    const Slot slot = (Slot)(hud->match->tick / ticks_from_seconds(TURN_SECONDS) % SLOT_COUNT);
    const AbilityId id = ability_in(hud->view, &hud->match->actors[0], slot);
    const AbilityCard *card = ability_card(hud->view, id);
    const float width = 8 + canvas_text(hud->canvas, at, lettering(15, title_colour(hud, id), ALIGN_LEFT),
                                        "%s:", card->title);
    trim_fitted(hud->canvas, v2(at.x + width, at.y), room - width,
                lettering(15, hud->canvas->theme->text, ALIGN_LEFT), card->use);
}

void yard_draw(const Hud *hud) {
    const Layout layout = layout_of(hud);
    const Rect place = yard_rect(hud);
    Canvas canvas = canvas_scaled(hud->canvas, layout.scale);
    Hud fitted = *hud;
    fitted.canvas = &canvas;
    const Rect rect = {place.x / layout.scale, place.y / layout.scale, layout.size.x, layout.size.y};
    const Vec2 corner = v2(rect.x + MARGIN, rect.y + MARGIN);
    widget_panel(&fitted, rect, 20);
    draw_hero(&fitted, v2(corner.x, corner.y - 4));
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const int column = (slot + 1) / (CELLS / 2), row = (slot + 1) % (CELLS / 2);
        const Vec2 offset =
            layout.brief ? v2(CELL_WIDTH * column, BRIEF_ROW * row) : v2(0, HERO_ROW + FULL_ROW * slot);
        draw_drill(&fitted, (Slot)slot, v2_add(corner, offset), layout.brief);
    }
    Vec2 at = v2(corner.x + 8, rect.y + rect.height - MARGIN - LINE_ROW / 2 + 2);
    if (layout.brief) draw_use_in_turn(&fitted, v2(at.x, at.y - LINE_ROW), 2 * CELL_WIDTH - 16);
    if (fitted.moment->spectator) return;
    const Prompts *prompts = &fitted.moment->prompts;
    const TextStyle style = lettering(15, canvas.theme->text, ALIGN_LEFT);
    at.x += 24 + widget_keys(&fitted, at, style, &prompts->confirm, 1, "Refill");
    widget_keys(&fitted, at, style, &prompts->scoreboard, 1, "Next hero");
}

static void draw_tally(const Hud *hud, Room *room, int actor, float scale) {
    const PracticeLog *log = hud->moment->practice.log;
    const int foe = actor / TEAM_COUNT;
    const float left = TALLY_SECONDS - ticks_to_seconds(hud->match->tick - log->last_ticks[foe]);
    const float seconds = ticks_to_seconds(log->last_ticks[foe] - log->first_ticks[foe]);
    Vec2 at;
    if (log->damage[foe] == 0 || left <= 0 || !hud->view->now.figures[actor].shown ||
        !hud_project(hud, raised(hud->view->now.figures[actor].feet, 4.7f), &at))
        return;
    char text[48];
    snprintf(text, sizeof text, seconds > 0 ? "%.0f damage in %.1f s" : "%.0f damage", log->damage[foe],
             seconds);
    const float half = canvas_text_width(hud->canvas, lettering(18 * scale, WHITE, ALIGN_CENTRE), text) / 2;
    Rect rect = rect_around(at, v2(2 * half, 20 * scale));
    if (room_take(room, &rect, 100))
        widget_heading(hud, rect_middle(rect), 17 * scale, colour_faded(WHITE, saturate(left * 2)), text);
}

/* It gives way to all else. */
static void draw_sign(const Hud *hud, Room *room, const Sign *sign, float scale) {
    const Vec2 place = v2(sign->place.x, sign->place.y + sign->offset_m);
    const TextStyle style =
        lettering(14 * scale, sign->ring_m > 0 ? GOLD : hud->canvas->theme->text, ALIGN_CENTRE);
    const Vec2 size = v2(canvas_text_width(hud->canvas, style, sign->text) + 36, 22 * scale);
    Vec2 at;
    if (sign->lit || !hud_project(hud, level_ground(hud->view->level, place), &at)) return;
    Rect rect = rect_around(at, size);
    if (!room_take(room, &rect, 50)) return;
    canvas_band(hud->canvas, rect, 22, colour_faded(INK, 0.6f));
    canvas_text(hud->canvas, rect_middle(rect), style, "%s", sign->text);
}

void yard_draw_signs(const Hud *hud, Room *room) {
    for (int i = 0; i < PRACTICE_SIGNS; i++)
        draw_sign(hud, room, &hud->moment->practice.signs[i], coach_scale(hud));
}

void yard_draw_tallies(const Hud *hud, Room *room) {
    for (int i = 1; i < hud->match->actor_count; i += TEAM_COUNT) draw_tally(hud, room, i, coach_scale(hud));
}

void yard_mark(const Shot *shot) {
    for (const Sign *sign = shot->moment->practice.signs;
         sign < shot->moment->practice.signs + PRACTICE_SIGNS; sign++) {
        const Vec4 colour = sign->hostile && sign->lit ? DANGER : sign->lit ? PLAYER_COLOUR : GOLD;
        const int dashes = (int)(TAU * sign->ring_m / 0.7f);
        for (int i = 0; i < dashes; i++) {
            const float yaw = TAU * i / dashes;
            mark_ground(shot, PICTURE_DASH,
                        level_ground(shot->view->level, v2_step(sign->place, xz_from_yaw(yaw), sign->ring_m)),
                        0.75f, yaw + PI / 2, colour);
        }
    }
}
