/* The foot of the HUD: the viewer's hero, its abilities and its health. */
#include "view/hero_strip.h"
#include "view/hud.h"

#include <stdio.h>

static const float SPELL_SIZE = 56, SPELL_SPACING = 78, PORTRAIT_SIZE = 72;
/* From the middle to the end of the health, to the portrait or the throw, and to the end of either. */
static const float HALF_BAR = 158, SIDE = 208, HALF_WIDTH = 260;
static const float HEIGHT = 120, MARGIN = 5;

void hero_bar_draw_spell(const Hud *hud, Slot slot, Vec2 centre) {
    Canvas *canvas = hud->canvas;
    const Actor *actor = &hud->match->actors[hud->me];
    float seconds = ticks_to_seconds(actor->cooldown_ticks[slot]),
          pulse = slot < SPELL_SLOTS ? hud->view->now.ready_pulses[slot] : 0;
    const AbilityId id = ability_in(hud->view, actor, slot);
    const Ability *ability = &hud->view->rules->abilities[id];
    bool charging = ability->charged && actor->charge < 1;
    bool locked = actor->loadout.locked[slot];
    bool taught = hud->moment->lesson.title && hud->moment->lesson.taught == (Taught)slot;
    bool ready = actor_ready(actor, hud->view->rules, slot) && actor_alive(actor);
    float waiting =
        charging ? 1 - actor->charge : saturate(seconds / max_f(ability->cooldown_seconds, TICK_SECONDS));
    float glow = max_f(pulse, actor->casting == slot);
    if (ready && (ability->charged || taught))
        glow = max_f(glow, 0.75f + 0.25f * sinf(hud->view->now.seconds * 5));
    if (glow > 0)
        widget_glow(hud, PICTURE_GLOW, centre, SPELL_SIZE * 2.8f,
                    colour_faded(ability_colour(hud->view, id), glow));

    float light = ready ? 1 : locked ? 0.2f : 0.7f;
    widget_picture(hud, spell_picture(hud->view, id), centre, SPELL_SIZE, v4(light, light, light, 1));
    if (locked) {
        widget_picture(hud, hud->view->insignia.lock, centre, 24, canvas->theme->faint_text);
        widget_frame(hud, centre, SPELL_SIZE);
        return;
    }
    if (waiting > 0)
        canvas_arc(canvas, centre, SPELL_SIZE / 4, SPELL_SIZE / 2, TAU * (1 - waiting), TAU,
                   colour_faded(INK, 0.75f));
    if (pulse > 0)
        canvas_disc(canvas, centre, SPELL_SIZE / 2, colour_faded(WHITE, 0.6f * pulse * hud->moment->flashes));
    widget_frame(hud, centre, SPELL_SIZE);
    if (charging)
        canvas_arc(canvas, centre, SPELL_SIZE / 2 - 4, 4, 0, TAU * actor->charge,
                   ability_colour(hud->view, id));
    if (!hud->moment->spectator)
        widget_key(hud, v2(centre.x, centre.y + SPELL_SIZE * 0.58f), hud->moment->prompts.spells[slot]);

    char text[16] = "";
    if (charging)
        snprintf(text, sizeof text, "%d%%", (int)(actor->charge * 100));
    else if (seconds > 0)
        snprintf(text, sizeof text, seconds < 0.95f ? "%.1f" : "%.0f",
                 seconds < 0.95f ? seconds : ceilf(seconds));
    widget_heading(hud, centre, charging ? 16 : 21, WHITE, text);
}

void hero_bar_draw_health(const Hud *hud, Rect bar) {
    const Actor *actor = &hud->match->actors[hud->me];
    const bool low = actor->health <= LOW_HEALTH * loadout_health(&actor->loadout, hud->view->rules);
    widget_health(hud, bar, hud->me, low ? DANGER : PLAYER_COLOUR);
    char text[32];
    snprintf(text, sizeof text, actor->shield > 0 ? "%d + %d" : "%d", (int)ceilf(max_f(actor->health, 0)),
             (int)ceilf(actor->shield));
    widget_heading(hud, rect_middle(bar), 14, WHITE, text);
}

static void draw_label(const Hud *hud, Vec2 at, Vec4 colour, const char *text) {
    widget_ribbon(hud, at, v2(104, 22), colour_faded(colour, 0.7f));
    trim_fitted(hud->canvas, at, 90, lettering(15, colour, ALIGN_CENTRE), text);
}

/* It is smaller where the corners leave it little room. */
static float bar_scale(const Hud *hud) { return min_f(hud_foot_room(hud_rect(hud)) / HALF_WIDTH, 1); }

static Rect part_between(const Hud *hud, float left, float right) {
    const float scale = bar_scale(hud);
    return (Rect){hud->canvas->width / 2 + left * scale, hud->foot - HEIGHT * scale, (right - left) * scale,
                  (HEIGHT - MARGIN) * scale};
}

static bool may_throw(const Hud *hud) {
    return match_carrying(hud->match, hud->me) && !hud->match->actors[hud->me].loadout.locked[SLOT_THROW] &&
           !hud->moment->under_first_rules;
}

Rect hero_bar_rect(const Hud *hud) {
    return part_between(hud, -HALF_BAR, may_throw(hud) ? HALF_WIDTH : HALF_BAR);
}
Rect hero_bar_face_rect(const Hud *hud) { return part_between(hud, -HALF_WIDTH, HALF_WIDTH - 2 * SIDE); }

void hero_bar_draw(const Hud *whole) {
    Canvas canvas = canvas_scaled(whole->canvas, bar_scale(whole));
    Hud hud = *whole;
    hud.canvas = &canvas;
    const float middle = canvas.width / 2, foot = whole->foot / bar_scale(whole);
    for (Slot slot = 0; slot < SPELL_SLOTS; slot++)
        hero_bar_draw_spell(&hud, slot, v2(middle + ((float)slot - 1.5f) * SPELL_SPACING, foot - 84));
    const Rect panel = {middle - HALF_BAR, foot - 36, 2 * HALF_BAR, 30};
    widget_panel(&hud, panel, 12);
    hero_bar_draw_health(&hud, (Rect){panel.x + 8, panel.y + 7, panel.width - 16, panel.height - 14});

    if (!may_throw(&hud)) return;
    widget_glow(&hud, PICTURE_GLOW, v2(middle + SIDE, foot - 84), SPELL_SIZE * 2,
                TEAM_COLOURS[other_team(hud.us)]);
    hero_bar_draw_spell(&hud, SLOT_THROW, v2(middle + SIDE, foot - 84));
    draw_label(&hud, v2(middle + SIDE, foot - 20), GOLD, "Throw");
}

void hero_bar_draw_face(const Hud *whole) {
    Canvas canvas = canvas_scaled(whole->canvas, bar_scale(whole));
    Hud hud = *whole;
    hud.canvas = &canvas;
    const Actor *actor = &hud.match->actors[hud.me];
    const Vec2 face = v2(canvas.width / 2 - SIDE, whole->foot / bar_scale(whole) - 74);
    widget_portrait(&hud, actor->loadout.hero, hud.us, face, PORTRAIT_SIZE, actor_alive(actor) ? 1 : 0.45f);
    widget_frame(&hud, face, PORTRAIT_SIZE);
    draw_label(&hud, v2(face.x, face.y + 54), canvas.theme->text,
               hero_card(hud.view, actor->loadout.hero)->title);
}
