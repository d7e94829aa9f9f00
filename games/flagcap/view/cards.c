/* The cards of maps and of spell variants. */
#include "view/cards.h"

#include "view/hud.h"

void cards_map(const View *view, Canvas *canvas, Rect rect, const MapCard *map, bool focused) {
    const Hud hud = {view, .canvas = canvas};
    const Theme *theme = canvas->theme;
    float middle = rect.x + rect.width / 2;
    trim_card(canvas, rect, focused);
    trim_fitted(canvas, v2(middle, rect.y + 28), rect.width - 20,
                lettering(23, focused ? GOLD : theme->text, ALIGN_CENTRE), map->name);
    Rect room = {rect.x + 18, rect.y + 58, rect.width - 36, 268};
    if (map->chart)
        chart_draw(&hud, map->chart, chart_fit(map->chart, room));
    else
        widget_picture(&hud, view->insignia.lock, rect_middle(room), 64, theme->faint_text);
    canvas_paragraph(canvas, v2(middle, room.y + room.height + 32), rect.width - 22,
                     lettering(14, focused ? theme->text : theme->faint_text, ALIGN_CENTRE),
                     map->broken ? "This map has a mistake in it." : map->about);
}

static void draw_point(const Hud *hud, Vec2 at, float width, bool gain, const char *text) {
    Vec4 colour = gain ? PLAYER_COLOUR : v4(1, 0.55f, 0.45f, 1);
    widget_pointer(hud, v2(at.x + 7, at.y + (gain ? 1 : -2)), gain ? 0 : PI, 8, colour);
    canvas_paragraph(
        hud->canvas, v2(at.x + 24, at.y), width - 24,
        lettering(16, gain ? hud->canvas->theme->text : hud->canvas->theme->faint_text, ALIGN_LEFT), text);
}

void cards_variant(const View *view, Canvas *canvas, Rect rect, Variant variant, Variant held, bool focused) {
    const Hud hud = {view, .canvas = canvas};
    const VariantInfo *info = &VARIANTS[variant];
    Vec4 colour = SPELL_COLOURS[info->spell];
    Vec2 centre = v2(rect.x + rect.width / 2, rect.y + 96);
    trim_card(canvas, rect, focused);
    if (focused) widget_icon(&hud, PICTURE_RUNES, centre, 182, colour_faded(colour, 0.5f));
    widget_spell(&hud, info->spell, variant, centre, focused ? 112 : 100);
    canvas_text(canvas, v2(centre.x, rect.y + 206), lettering(27, colour, ALIGN_CENTRE), "%s", info->title);
    TextStyle small = lettering(14, canvas->theme->faint_text, ALIGN_CENTRE);
    if (held == variant)
        canvas_text(canvas, v2(centre.x, rect.y + 234), small, "You have this already");
    else
        canvas_text(canvas, v2(centre.x, rect.y + 234), small, "In place of %s",
                    spell_title(info->spell, held));
    trim_rule(canvas, v2(rect.x + 16, rect.y + 254), rect.width - 32);
    draw_point(&hud, v2(rect.x + 20, rect.y + 278), rect.width - 36, true, info->gain);
    draw_point(&hud, v2(rect.x + 20, rect.y + 336), rect.width - 36, false, info->cost);
}
