#include "view/cards.h"

#include "view/hud.h"

static const Vec4 UNTINTED = {{1, 1, 1, 1}};
static const Vec2 LOGO = {{480, 210}};

void card_title(const Emblems *emblems, Canvas *canvas) {
    float foot = canvas->height / 2 - 122;
    canvas_image(canvas, emblems->logo, (Rect){54, foot - LOGO.y, LOGO.x, LOGO.y}, UNTINTED);
    canvas_text(canvas, v2(54 + LOGO.x / 2 - 8, foot + 16),
                (TextStyle){17, HUD_OCHRE, ALIGN_CENTRE, 0.16f, true}, "YOU STOLE IT. THEY WANT IT BACK.");
}

void card_upgrades_held(const Emblems *emblems, const Level *level, Canvas *canvas) {
    const Upgrades *held = &level->desc.upgrades;
    int count = upgrades_count(held);
    if (count == 0) return;
    bool explained = count <= 6;
    float row = explained ? 72 : 44;
    Rect panel = {min_f(canvas->width, 1440) - 354, (canvas->height - row * count - 64) / 2, 330,
                  row * count + 64};
    trim_panel(canvas, panel);
    canvas_text(canvas, v2(panel.x + 28, panel.y + 28), style_caption(HUD_OCHRE, ALIGN_LEFT), "UPGRADES");
    for (int i = 0; i < count; i++) {
        const UpgradeInfo *info = &UPGRADE_INFO[held->picks[i]];
        float y = panel.y + 66 + row * i;
        emblem_draw(canvas, emblems->upgrades[held->picks[i]], v2(panel.x + 42, y + (explained ? 14 : 0)), 36,
                    HUD_OCHRE);
        canvas_text(canvas, v2(panel.x + 74, y), (TextStyle){19, HUD_CREAM}, "%s", info->title);
        if (explained)
            canvas_paragraph(canvas, v2(panel.x + 74, y + 21), 244, (TextStyle){14, HUD_FAINT}, info->about);
    }
}

void card_region(const Emblems *emblems, const char *region, bool locked, Rect rect, Canvas *canvas) {
    const Texture *panorama = emblem_of_region(emblems, region);
    if (panorama) canvas_image(canvas, panorama, rect, locked ? v4(0.42f, 0.42f, 0.48f, 1) : UNTINTED);
    style_slanted(canvas, (Rect){rect.x, rect.y + rect.height - 32, 132, 26}, 0, -8, HUD_INK);
    trim_heading(canvas, v2(rect.x + 8, rect.y + rect.height - 19), 114,
                 (TextStyle){15, locked ? HUD_FAINT : HUD_CREAM}, region_title(region));
}

static void draw_endless(const Emblems *emblems, const LevelCard *level, Rect rect, Canvas *canvas) {
    float y = rect.y + rect.height / 2;
    emblem_draw(canvas, level->locked ? emblems->lock : emblems->endless, v2(rect.x + 44, y),
                level->locked ? 30 : 54, level->locked ? HUD_FAINT : HUD_TEAL);
    trim_heading(canvas, v2(rect.x + 86, y - 12), rect.width - 100,
                 (TextStyle){22, level->locked ? HUD_FAINT : HUD_CREAM}, "Endless");
    trim_fitted(canvas, v2(rect.x + 86, y + 15), rect.width - 100, (TextStyle){16, HUD_FAINT}, level->name);
}

void card_level(const Emblems *emblems, const LevelCard *level, bool focused, Rect rect, Canvas *canvas) {
    trim_card(canvas, rect, focused);
    if (level->endless) {
        draw_endless(emblems, level, rect, canvas);
        return;
    }
    Vec4 colour = level->locked ? colour_faded(HUD_FAINT, 0.7f) : HUD_CREAM;
    float middle = rect.y + rect.height / 2, left = rect.x + 14, right = rect.x + rect.width;
    float width = canvas_text(canvas, v2(left, middle - 27),
                              (TextStyle){28, level->locked ? colour : HUD_OCHRE}, "%d", level->number);
    emblem_draw(canvas, emblems->bosses[level->boss], v2(left + width + 22, middle - 27), 30,
                level->locked ? colour : HUD_PINK);
    if (level->locked) emblem_draw(canvas, emblems->lock, v2(right - 28, middle - 26), 22, colour);
    emblem_draw(canvas, emblems->medals[level->medal], v2(right - 36, middle - 23), 58, UNTINTED);
    trim_fitted(canvas, v2(left, middle + 10), rect.width - 24, (TextStyle){19, colour}, level->name);
    if (level->best > 0)
        canvas_text(canvas, v2(left, middle + 33), (TextStyle){16, HUD_TEAL}, "%s",
                    words_of_number(level->best).text);
    else if (!level->locked)
        canvas_text(canvas, v2(left, middle + 33), (TextStyle){15, HUD_FAINT}, "No score yet");
}

void card_upgrade(const Emblems *emblems, Upgrade upgrade, bool focused, Rect rect, Canvas *canvas) {
    if (focused) rect = rect_inset(rect, -6);
    trim_card(canvas, rect, focused);
    Vec2 centre = v2(rect.x + rect.width / 2, rect.y + rect.height / 2 - 68);
    style_mark(canvas, centre, 84, 6, PI / 6, focused ? HUD_OCHRE : colour_faded(HUD_OCHRE, 0.5f));
    style_mark(canvas, centre, 80, 6, PI / 6, v4_from(v4_xyz(HUD_INK), 1));
    emblem_draw(canvas, emblems->upgrades[upgrade], centre, 96, focused ? HUD_CREAM : HUD_OCHRE);
    trim_heading(canvas, v2(centre.x, centre.y + 112), 240, (TextStyle){25, HUD_CREAM, ALIGN_CENTRE},
                 UPGRADE_INFO[upgrade].title);
    canvas_paragraph(canvas, v2(centre.x, centre.y + 152), 224,
                     (TextStyle){18, focused ? HUD_CREAM : HUD_FAINT, ALIGN_CENTRE},
                     UPGRADE_INFO[upgrade].about);
}

void card_upgrade_row(const Emblems *emblems, const Upgrades *held, Vec2 centre, Canvas *canvas) {
    const float pitch = 96;
    int count = upgrades_count(held);
    for (int i = 0; i < count; i++) {
        Vec2 at = v2(centre.x + pitch * (i - (count - 1) / 2.0f), centre.y);
        emblem_draw(canvas, emblems->upgrades[held->picks[i]], at, 34, HUD_TEAL);
        trim_fitted(canvas, v2(at.x, at.y + 32), pitch - 6, (TextStyle){14, HUD_FAINT, ALIGN_CENTRE},
                    UPGRADE_INFO[held->picks[i]].title);
    }
}

void card_ending(const Emblems *emblems, const LevelCard *levels, int count, float seconds, Canvas *canvas) {
    static const char *const STORY[] = {
        "The keeper falls, and the last gate stands open.",
        "Behind you lies everything that they sent. Ahead, nobody knows your name.",
        "The prototype is yours."};
    float middle = canvas->width / 2, top = canvas->height / 2 - 330, opacity = canvas->opacity;
    Rect panel = {middle - 430, top + 190, 860, 372};
    trim_panel(canvas, panel);
    canvas_image(canvas, emblems->logo, (Rect){middle - LOGO.x / 2, top + 10, LOGO.x, LOGO.y}, UNTINTED);
    for (int i = 0; i < COUNT_OF(STORY); i++) {
        canvas->opacity = opacity * smoothstep(0, 0.7f, seconds - 0.3f - 1.2f * i);
        bool last = i == COUNT_OF(STORY) - 1;
        canvas_text(canvas, v2(middle, panel.y + 66 + 34 * i + 16 * last),
                    (TextStyle){last ? 34 : 21, last ? HUD_TEAL : HUD_CREAM, ALIGN_CENTRE}, "%s", STORY[i]);
    }
    float pitch = min_f(66, 800.0f / count);
    int golds = 0, total = 0;
    for (int i = 0; i < count; i++) {
        Vec2 at = v2(middle + pitch * (i - (count - 1) / 2.0f), panel.y + 226);
        canvas->opacity = opacity * smoothstep(0, 0.2f, seconds - 3.4f - 1.2f * i / count);
        if (levels[i].medal == MEDAL_NONE) canvas_arc(canvas, at, pitch * 0.28f, 2, 0, TAU, HUD_EMPTY);
        emblem_draw(canvas, emblems->medals[levels[i].medal], at, pitch, UNTINTED);
        canvas_text(canvas, v2(at.x, at.y + 42), style_caption(HUD_FAINT, ALIGN_CENTRE), "%d",
                    levels[i].number);
        golds += levels[i].medal == MEDAL_GOLD;
        total = min_i(total + levels[i].best, MOST_SCORE);
    }
    canvas->opacity = opacity * smoothstep(0, 0.5f, seconds - 4.8f);
    if (total > 0) /* slowed play keeps no scores */
        canvas_text(canvas, v2(middle, panel.y + 310), (TextStyle){24, HUD_OCHRE, ALIGN_CENTRE},
                    "%s points in all  ·  %d of %d gold", words_of_number(total).text, golds, count);
    canvas_text(canvas, v2(middle, panel.y + 343), (TextStyle){17, HUD_FAINT, ALIGN_CENTRE},
                "Thank you for playing. Endless play is open.");
    canvas->opacity = opacity;
}
