/* The pieces that the HUD and the pages are made of. */
#include "view/hud.h"

/* icon_frame.png is this much larger than the icons that it goes over. */
static const float FRAME_SCALE = 160.0f / 128;

void widget_picture(const Hud *hud, const Texture *picture, Vec2 centre, float size, Vec4 colour) {
    canvas_image(hud->canvas, picture, (Rect){centre.x - size / 2, centre.y - size / 2, size, size}, colour);
}

void widget_icon(const Hud *hud, PictureId picture, Vec2 centre, float size, Vec4 colour) {
    widget_picture(hud, hud->view->art.pictures[picture], centre, size, colour);
}

void widget_badge(const Hud *hud, const Texture *picture, Vec2 centre, float radius, Vec4 colour) {
    canvas_disc(hud->canvas, centre, radius, colour_faded(INK, 0.85f));
    canvas_arc(hud->canvas, centre, radius, radius / 7, 0, TAU, colour);
    widget_picture(hud, picture, centre, radius * 1.3f, colour);
}

void widget_panel(const Hud *hud, Rect rect, float corner) {
    float inset = corner / 5;
    canvas_rect(hud->canvas,
                (Rect){rect.x + inset, rect.y + inset, rect.width - 2 * inset, rect.height - 2 * inset},
                colour_faded(INK, 0.6f));
    canvas_frame(hud->canvas, hud->view->art.pictures[PICTURE_PANEL], rect, corner, WHITE);
}

void widget_ribbon(const Hud *hud, Vec2 centre, Vec2 size, Vec4 edge) {
    Rect rect = {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    canvas_band(hud->canvas, rect, size.x / 4, colour_faded(INK, 0.7f));
    for (int side = 0; side < 2; side++)
        canvas_band(hud->canvas, (Rect){rect.x, rect.y + side * (size.y - 1), size.x, 1}, size.x / 4, edge);
}

const Texture *spell_picture(const View *view, AbilityId ability) {
    return ability ? view->art.icons[roster_place(view, ability)] : view->art.pictures[PICTURE_SKULL];
}

void widget_glow(const Hud *hud, PictureId picture, Vec2 centre, float size, Vec4 colour) {
    Canvas canvas = layout_holed(hud);
    canvas_image(&canvas, hud->view->art.pictures[picture], rect_around(centre, v2(size, size)), colour);
}

void widget_frame(const Hud *hud, Vec2 centre, float size) {
    widget_icon(hud, PICTURE_FRAME, centre, size * FRAME_SCALE, WHITE);
}

void widget_spell(const Hud *hud, AbilityId ability, Vec2 centre, float size) {
    widget_picture(hud, spell_picture(hud->view, ability), centre, size, WHITE);
    widget_frame(hud, centre, size);
}

static int hero_place(const View *view, int hero) {
    return catalogue_find_hero(view->roster.rules, &view->rules->heroes[hero]);
}

const HeroCard *hero_card(const View *view, int hero) {
    return &view->roster.catalogue->heroes[hero_place(view, hero)];
}

void widget_portrait(const Hud *hud, int hero, int team, Vec2 centre, float size, float light) {
    widget_roster_portrait(hud, hero_place(hud->view, hero), team, centre, size, light);
}

void widget_roster_portrait(const Hud *hud, int place, int team, Vec2 centre, float size, float light) {
    Canvas *canvas = hud->canvas;
    const Vec3 colour = v4_xyz(TEAM_COLOURS[team]);
    const float radius = size / 2;
    /* The ground is pale, since the heroes are dark. A small one shows less of the body. */
    canvas_disc(canvas, centre, radius,
                v4_from(v3_scale(v3_lerp(colour, v3(1, 1, 1), 0.72f), 0.86f * light), 1));
    canvas_image_disc(canvas, hud->view->insignia.portraits[place][team], centre, radius - 0.5f,
                      size < 40 ? 0.72f : 0.84f, v4(light, light, light, 1));
    canvas_arc(canvas, centre, radius - 0.5f, 1 + size / 40, 0, TAU, v4_from(v3_scale(colour, light), 1));
}

void widget_key(const Hud *hud, Vec2 centre, Key key) {
    if (key != KEY_NONE) prompt_draw(hud->canvas, centre, 24, ALIGN_CENTRE, key);
}

float widget_keys(const Hud *hud, Vec2 at, TextStyle style, const Key *keys, int count, const char *text) {
    float width = 0;
    for (int i = 0; i < count; i++)
        width += 4 + prompt_draw(hud->canvas, v2(at.x + width, at.y), style.size * 1.5f, ALIGN_LEFT, keys[i]);
    return width + 5 + canvas_text(hud->canvas, v2(at.x + width + 5, at.y), style, "%s", text);
}

void widget_stars(const Hud *hud, Vec2 centre, int lit) {
    for (int step = 0; step < NAMED_SKILL_COUNT; step++)
        widget_icon(hud, PICTURE_STAR, v2(centre.x + ((float)step - 1.5f) * 18, centre.y), 18,
                    step < lit ? GOLD : v4(0.3f, 0.29f, 0.34f, 1));
}

void widget_bar(const Hud *hud, Rect rect, float share, float lagging_share, Vec4 colour) {
    Canvas *canvas = hud->canvas;
    canvas_rect(canvas, (Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2},
                colour_faded(INK, 0.9f));
    canvas_rect(canvas, (Rect){rect.x, rect.y, rect.width * saturate(lagging_share), rect.height},
                colour_faded(WHITE, 0.55f));
    rect.width *= saturate(share);
    canvas_gradient_down(canvas, rect, colour, v4_from(v3_scale(v4_xyz(colour), 0.5f), colour.w));
}

void widget_health(const Hud *hud, Rect rect, int index, Vec4 colour) {
    const Actor *actor = &hud->match->actors[index];
    const float health = max_f(actor->health, 0),
                full = max_f(loadout_health(&actor->loadout, hud->view->rules), health + actor->shield);
    widget_bar(hud, rect, health / full, hud->view->now.figures[index].lagging_health / full, colour);
    /* It stands proud of the bar, so that it is told from a wound in grey too. */
    canvas_gradient_down(hud->canvas,
                         (Rect){rect.x + rect.width * health / full, rect.y - 2,
                                rect.width * actor->shield / full, rect.height + 4},
                         v4(1, 0.97f, 0.8f, 1), v4(0.85f, 0.65f, 0.25f, 1));
}

void widget_pointer(const Hud *hud, Vec2 centre, float angle, float size, Vec4 colour) {
    const Vec2 corners[] = {canvas_polar(centre, angle, size),
                            canvas_polar(centre, angle + 2.3f, size * 0.9f),
                            canvas_polar(centre, angle - 2.3f, size * 0.9f)};
    canvas_polygon(hud->canvas, corners, COUNT_OF(corners), colour);
}

float widget_heading(const Hud *hud, Vec2 centre, float size, Vec4 colour, const char *text) {
    int copies = size > 20 ? 8 : 4;
    TextStyle style = {size, colour_faded(INK, colour.w * colour.w), ALIGN_CENTRE, 0.04f};
    for (int i = 0; i < copies; i++)
        canvas_text(
            hud->canvas,
            canvas_polar(v2(centre.x, centre.y + size / 50), TAU * (i + 0.5f) / copies, 0.8f + size / 36),
            style, "%s", text);
    style.colour = colour;
    return canvas_text(hud->canvas, centre, style, "%s", text);
}
