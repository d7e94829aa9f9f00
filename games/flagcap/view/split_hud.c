/* The HUD's parts for a half or a quarter of the screen, and what fills the quarter that three people leave.
 */
#include "view/hud.h"

#include "view/minimap.h"

static const float SPELL_SCALE = 0.78f, SPELL_SPACING = 70, PINGS_WIDTH = 216, PINGS_HEIGHT = 44;
static const Vec2 CORNER = {{200, 108}}, STAND_IN = {{480, 30}};

void split_draw_number(const Hud *hud, int actor, Vec2 centre, float size) {
    const int number = company_number(&hud->moment->company, actor);
    if (number) trim_number(hud->canvas, centre, size, number, TEAM_COLOURS[actor_team(actor)]);
}

/* It is lit while it is away from home, and counts down while it lies on the ground. */
static void draw_flag(const Hud *hud, int team, Vec2 centre) {
    const Flag *flag = &hud->match->flags[team];
    const bool home = flag->state == FLAG_HOME;
    const float blink = 0.8f + 0.2f * hud->moment->flashes * sinf(hud->view->now.seconds * 7);
    if (!home)
        canvas_disc(hud->canvas, centre, 14, v4_from(v3_scale(v4_xyz(TEAM_COLOURS[team]), 0.85f * blink), 1));
    if (flag->state == FLAG_DROPPED)
        canvas_text(hud->canvas, centre, lettering(17, WHITE, ALIGN_CENTRE), "%d",
                    (int)ceilf(ticks_to_seconds(flag->return_ticks)));
    else
        widget_icon(hud, PICTURE_FLAG, centre, 19, home ? TEAM_COLOURS[team] : WHITE);
}

Rect split_score_rect(const Hud *hud) { return (Rect){hud->canvas->width / 2 - 102, 4, 204, 34}; }

void split_draw_score(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Rect plate = split_score_rect(hud);
    const Vec2 middle = rect_middle(plate);
    trim_plate(canvas, plate, 9, colour_faded(INK, 0.8f));
    trim_outline(canvas, plate, 9, 1, colour_faded(canvas->theme->accent, 0.7f));
    for (int team = 0; team < TEAM_COUNT; team++) {
        const float outwards = team == 0 ? -1 : 1, pulse = hud->view->now.score_pulses[team];
        canvas_text(
            canvas, v2(middle.x + outwards * 50, middle.y),
            lettering(pulse > 0.6f ? 32 : 24, pulse > 0.6f ? WHITE : TEAM_COLOURS[team], ALIGN_CENTRE), "%d",
            hud->match->captures[team]);
        draw_flag(hud, team, v2(middle.x + outwards * 82, middle.y));
    }
    score_draw_clock(hud, middle, 18);
}

Rect split_spells_rect(const Hud *hud) {
    const float spacing = SPELL_SCALE * SPELL_SPACING;
    return (Rect){hud->canvas->width / 2 - 2 * spacing, hud->foot - SPELL_SCALE * 90,
                  (match_carrying(hud->match, hud->me) ? 5.3f : 4) * spacing, SPELL_SCALE * 84};
}

void split_draw_spells(const Hud *whole) {
    Canvas canvas = canvas_scaled(whole->canvas, SPELL_SCALE);
    Hud hud = *whole;
    hud.canvas = &canvas;
    const Vec2 middle = v2(canvas.width / 2, whole->foot / SPELL_SCALE - 54);
    for (Slot slot = 0; slot < SPELL_SLOTS; slot++)
        hero_bar_draw_spell(&hud, slot, v2(middle.x + ((float)slot - 1.5f) * SPELL_SPACING, middle.y));
    if (!match_carrying(hud.match, hud.me)) return;
    const Vec2 at = v2(middle.x + 2.8f * SPELL_SPACING, middle.y);
    widget_glow(&hud, PICTURE_GLOW, at, 112, TEAM_COLOURS[other_team(hud.us)]);
    hero_bar_draw_spell(&hud, SLOT_THROW, at);
}

/* They are for bots, and a quarter has no room for them. */
static bool has_pings(const Hud *hud) {
    bool has_bots = false;
    for (int i = hud->us; i < hud->match->actor_count; i += TEAM_COUNT)
        has_bots |= !company_number(&hud->moment->company, i);
    return has_bots && hud->moment->company.count <= 2;
}

Rect split_corner_rect(const Hud *hud) {
    const bool pings = has_pings(hud);
    const float height = CORNER.y + (pings ? PINGS_HEIGHT : 0);
    return (Rect){hud->left, hud->foot - height, pings ? 8 + PINGS_WIDTH : CORNER.x, height};
}

static void draw_teammate(const Hud *hud, int index, Vec2 face) {
    const Actor *actor = &hud->match->actors[index];
    widget_portrait(hud, actor->loadout.hero, hud->us, face, 30, actor_alive(actor) ? 1 : 0.3f);
    if (actor_alive(actor))
        widget_health(hud, (Rect){face.x - 15, face.y + 15, 30, 4}, index, TEAM_COLOURS[hud->us]);
    else
        canvas_text(hud->canvas, face, lettering(18, WHITE, ALIGN_CENTRE), "%d",
                    (int)ceilf(ticks_to_seconds(actor->respawn_ticks)));
    split_draw_number(hud, index, v2(face.x + 13, face.y - 11), 15);
    if (match_carrying(hud->match, index))
        widget_badge(hud, hud->view->art.pictures[PICTURE_FLAG], v2(face.x - 11, face.y - 11), 9,
                     TEAM_COLOURS[other_team(hud->us)]);
}

void split_draw_corner(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Actor *actor = &hud->match->actors[hud->me];
    const Rect plate = {hud->left + 8, hud->foot - 60, CORNER.x - 14, 52},
               bar = {plate.x + 58, plate.y + 30, plate.width - 68, 14};
    trim_plate(canvas, plate, 9, colour_faded(glms_vec4_lerp(INK, TEAM_COLOURS[hud->us], 0.16f), 0.85f));
    trim_outline(canvas, plate, 9, 2, TEAM_COLOURS[hud->us]);
    widget_portrait(hud, actor->loadout.hero, hud->us, v2(plate.x + 28, plate.y + 26), 43,
                    actor_alive(actor) ? 1 : 0.45f);
    canvas_text(canvas, v2(bar.x, plate.y + 16), lettering(19, legible(TEAM_COLOURS[hud->us]), ALIGN_LEFT),
                "%s", party_name(company_number(&hud->moment->company, hud->me) - 1));
    hero_bar_draw_health(hud, bar);
    Vec2 face = v2(plate.x + 18, plate.y - 26);
    for (int i = hud->us; i < hud->match->actor_count; i += TEAM_COUNT) {
        if (i == hud->me) continue;
        draw_teammate(hud, i, face);
        face.x += 42;
    }
    if (!has_pings(hud)) return;
    const Rect pings = {plate.x, face.y - PINGS_HEIGHT - 20, PINGS_WIDTH, 42};
    trim_plate(canvas, pings, 9, colour_faded(INK, 0.55f));
    team_draw_pings(hud, v2(pings.x + 21, pings.y + 20));
}

Rect split_stand_in_rect(const Hud *hud) {
    const int number = company_number(&hud->moment->company, hud->me);
    if (!number || !hud->moment->company.people[number - 1].by_bot) return (Rect){0};
    return rect_around(v2(hud->canvas->width / 2, hud->foot - 88), STAND_IN);
}

void split_draw_stand_in(const Hud *hud) {
    const Vec2 at = rect_middle(split_stand_in_rect(hud));
    widget_ribbon(hud, at, STAND_IN, GOLD);
    prompt_with_text(hud->canvas, at, lettering(16, WHITE, ALIGN_CENTRE), KEY_PAD_START,
                     "takes over from the bot");
}

/* It has only the flags that lie at home or on the ground, which both teams are told of. */
static void draw_public_map(const Hud *hud, Rect room) {
    const Level *level = hud->view->level;
    const Rect area = chart_fit(hud->view->minimap, room);
    chart_draw(hud, hud->view->minimap, area, 1);
    for (int team = 0; team < TEAM_COUNT; team++) {
        const Flag *flag = &hud->match->flags[team];
        if (flag->state == FLAG_HOME || flag->state == FLAG_DROPPED)
            widget_badge(
                hud, hud->view->art.pictures[PICTURE_FLAG],
                v2_step(rect_middle(area), v3_xz(flag->position), area.width / (level->columns * CELL_M)), 11,
                TEAM_COLOURS[team]);
    }
}

void split_draw_spare(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Rect score = score_rect(hud);
    const float margin = 8, below = score.y + score.height + margin;
    for (int team = 0; team < TEAM_COUNT; team++) {
        const Vec4 glow = colour_faded(TEAM_COLOURS[team], 0.2f), clear = colour_faded(glow, 0);
        canvas_gradient_across(canvas, (Rect){team * canvas->width / 2, 0, canvas->width / 2, canvas->height},
                               team ? clear : glow, team ? glow : clear);
    }
    score_draw(hud);
    scoreboard_draw_brief(hud, (Rect){hud->left + margin, margin, score.x - hud->left - 2 * margin,
                                      canvas->height - 2 * margin});
    draw_public_map(
        hud, rect_inset((Rect){score.x, below, score.width, canvas->height - margin - below}, CHART_FRAME));
}
