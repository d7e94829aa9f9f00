/* The cards of maps, of teams and of spell variants. */
#include "view/card_parts.h"

void cards_map(const View *view, Canvas *canvas, Rect rect, const MapCard *map, int stars, int slowed_stars,
               bool focused) {
    const Hud hud = {view, .canvas = canvas};
    const Theme *theme = canvas->theme;
    trim_card(canvas, rect, focused);
    trim_fitted(canvas, v2(rect.x + rect.width / 2, rect.y + 20), rect.width - 16,
                lettering(19, focused ? GOLD : theme->text, ALIGN_CENTRE), map->name);
    const Rect room = {rect.x + 16, rect.y + 42, rect.width - 56, rect.height - (slowed_stars > 0 ? 74 : 56)};
    if (map->chart)
        chart_draw(&hud, map->chart, chart_fit(map->chart, room), 1);
    else
        widget_picture(&hud, view->insignia.lock, rect_middle(rect), 64, theme->faint_text);
    for (int i = 0; i < NAMED_SKILL_COUNT && !map->broken; i++)
        widget_icon(&hud, PICTURE_STAR, v2(rect.x + rect.width - 24, rect_middle(room).y + 24 * (1.5f - i)),
                    22,
                    i < stars - slowed_stars ? GOLD
                    : i < stars              ? WHITE
                                             : colour_faded(theme->faint_text, 0.25f));
    if (slowed_stars > 0 && !map->broken)
        canvas_text(canvas, v2(rect.x + rect.width / 2, rect.y + rect.height - 13),
                    lettering(14, WHITE, ALIGN_CENTRE), "(slowed)");
}

void cards_teams(const View *view, Canvas *canvas, Rect rect, const Teams *teams) {
    const Hud hud = {view, .canvas = canvas};
    const Vec2 middle = rect_middle(rect);
    part_caption(&hud, v2(middle.x, middle.y + 6), "against");
    for (int team = 0; team < TEAM_COUNT; team++) {
        int heroes[MAX_TEAM_SIZE], skills[MAX_TEAM_SIZE];
        for (int i = 0; i < teams->size; i++) {
            const bool player = team == 0 && i == 0;
            heroes[i] = player ? teams->hero : teams->heroes[team];
            skills[i] = player ? -1 : (int)teams->skills[team];
        }
        part_line_up(&hud, v2(middle.x, middle.y + (team == 0 ? 48 : -46)), 52, team, heroes, skills,
                     teams->size);
    }
}

void cards_option(const View *view, Canvas *canvas, Rect rect, AbilityId ability, OptionState state,
                  bool focused) {
    const Hud hud = {view, .canvas = canvas};
    const AbilityCard *card = roster_card(&hud, ability);
    const float light = state == OPTION_LOCKED ? 0.4f : 1,
                size = min_f(54, min_f(rect.height, rect.width / 2) * 0.62f);
    const Vec2 icon = v2(rect.x + size / 2 + 15, rect.y + rect.height / 2);
    const float left = icon.x + size / 2 + 15, width = rect.x + rect.width - 10 - left;
    const bool roomy = width > 170 && rect.height > 100; /* a mod may add many */
    trim_card(canvas, rect, focused);
    if (state == OPTION_CHOSEN)
        trim_outline(canvas, rect_inset(rect, 4), min_f(rect.height * 0.2f, 12), 2, PLAYER_COLOUR);
    part_ability(&hud, ability, icon, size, light * light);
    if (state == OPTION_LOCKED)
        widget_picture(&hud, view->insignia.lock, icon, size / 2, canvas->theme->faint_text);
    if (state == OPTION_CHOSEN) {
        const Vec2 at = v2(icon.x + size * 0.42f, icon.y + size * 0.42f);
        canvas_disc(canvas, at, 11, PLAYER_COLOUR);
        canvas_line(canvas, v2(at.x - 5.5f, at.y), v2(at.x - 1, at.y + 5), 2.5f, INK);
        canvas_line(canvas, v2(at.x - 2, at.y + 5), v2(at.x + 5.5f, at.y - 4.5f), 2.5f, INK);
    }
    trim_fitted(canvas, v2(left, roomy ? rect.y + 24 : icon.y), width,
                lettering(19, v4_from(card->colour, light), ALIGN_LEFT), card->title);
    if (roomy)
        canvas_paragraph(canvas, v2(left, rect.y + 48), width,
                         lettering(14, colour_faded(canvas->theme->text, light), ALIGN_LEFT), card->use);
}

static float draw_point(const Hud *hud, Vec2 at, float width, bool gain, const char *text) {
    Vec4 colour = gain ? PLAYER_COLOUR : v4(1, 0.55f, 0.45f, 1);
    widget_pointer(hud, v2(at.x + 7, at.y + (gain ? 1 : -2)), gain ? 0 : PI, 8, colour);
    return canvas_paragraph(
        hud->canvas, v2(at.x + 24, at.y), width - 24,
        lettering(14, gain ? hud->canvas->theme->text : hud->canvas->theme->faint_text, ALIGN_LEFT), text);
}

void cards_variant(const View *view, Canvas *canvas, Rect rect, AbilityId variant, AbilityId held,
                   bool focused) {
    const Hud hud = {view, .canvas = canvas};
    const AbilityCard *info = roster_card(&hud, variant);
    Vec4 colour = v4_from(info->colour, 1);
    Vec2 centre = v2(rect.x + rect.width / 2, rect.y + 90);
    trim_card(canvas, rect, focused);
    if (focused) widget_icon(&hud, PICTURE_RUNES, centre, 170, colour_faded(colour, 0.5f));
    part_ability(&hud, variant, centre, focused ? 112 : 100, 1);
    canvas_text(canvas, v2(centre.x, rect.y + 190), lettering(27, colour, ALIGN_CENTRE), "%s", info->title);
    TextStyle small = lettering(14, canvas->theme->faint_text, ALIGN_CENTRE);
    if (held == variant)
        canvas_text(canvas, v2(centre.x, rect.y + 218), small, "You have this already");
    else
        canvas_text(canvas, v2(centre.x, rect.y + 218), small, "In place of %s",
                    roster_card(&hud, held)->title);
    trim_rule(canvas, v2(rect.x + 16, rect.y + 238), rect.width - 32);
    float height = draw_point(&hud, v2(rect.x + 20, rect.y + 260), rect.width - 36, true, info->use);
    draw_point(&hud, v2(rect.x + 20, rect.y + 266 + height), rect.width - 36, false, info->cost);
}
