/* The title, the briefing, the scoreboard and the result. */
#include "view/hud.h"

#include <stdio.h>

static const float TABLE_WIDTH = 464, TABLE_HEAD = 58, TABLE_ROW = 23, TABLE_GAP = 12;

static const struct {
    const char *name, *use;
} SPELL_CARDS[SPELL_COUNT] = {
    [SPELL_FIREBALL] = {"Fireball", "Quick and far. Aim ahead of a runner."},
    [SPELL_WAVE] = {"Pressure wave", "Shoves and interrupts. Stuns against a wall."},
    [SPELL_DASH] = {"Mirror dash", "Dash in a shell that sends fireballs back."},
    [SPELL_METEOR] = {"Vortex meteor", "Hits charge it. Drags foes in, then strikes."},
};

static const struct {
    const char *above, *heading;
    size_t offset;
    float x; /* of its middle */
} COLUMNS[] = {
    {"", "Captures", offsetof(Credits, captures), 140},
    {"", "Returns", offsetof(Credits, returns), 206},
    {"", "Kills", offsetof(Credits, kills), 259},
    {"Carrier", "kills", offsetof(Credits, carrier_kills), 310},
    {"", "Assists", offsetof(Credits, assists), 366},
    {"", "Deaths", offsetof(Credits, deaths), 422},
};

void pages_title(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    Vec2 centre = v2(274, canvas->height / 2 - 188);
    Vec2 crest = v2(centre.x, centre.y - 92);
    widget_icon(hud, PICTURE_RUNES, v2(centre.x, centre.y - 26), 270,
                colour_faded(canvas->theme->accent, 0.22f));
    for (int team = 0; team < TEAM_COUNT; team++) {
        Vec2 at = v2(crest.x + (team == 0 ? -36 : 36), crest.y + 12);
        canvas_disc(canvas, at, 26, INK);
        widget_icon(hud, PICTURE_FLAG, at, 32, TEAM_COLOURS[team]);
        widget_icon(hud, PICTURE_FRAME, at, 66, WHITE);
    }
    widget_heading(hud, v2(centre.x, centre.y + 4), 88, v4(0.55f, 0.3f, 0.08f, 1), "Flagcap");
    widget_heading(hud, centre, 88, GOLD, "Flagcap");
    canvas_text(canvas, v2(centre.x, centre.y + 76),
                (TextStyle){16, canvas->theme->text, ALIGN_CENTRE, 0.18f, true}, "FOUR SPELLS, TWO FLAGS");
}

static void draw_spell_card(const Hud *hud, Spell spell, Vec2 centre) {
    Canvas *canvas = hud->canvas;
    widget_icon(hud, (PictureId)(PICTURE_SPELL + (int)spell), centre, 72, WHITE);
    widget_spell_frame(hud, spell, centre, 72);
    canvas_text(canvas, v2(centre.x, centre.y + 72), lettering(19, SPELL_COLOURS[spell], ALIGN_CENTRE), "%s",
                SPELL_CARDS[spell].name);
    canvas_paragraph(canvas, v2(centre.x, centre.y + 98), 200,
                     lettering(14, canvas->theme->text, ALIGN_CENTRE), SPELL_CARDS[spell].use);
}

void pages_briefing(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Theme *theme = canvas->theme;
    float middle = canvas->width / 2, top = canvas->height / 2 - 235;
    int captures = hud->view->rules->match.captures_to_win;
    widget_panel(hud, (Rect){middle - 460, top, 920, 470}, 32);
    widget_heading(hud, v2(middle, top + 54), 40, GOLD, hud->view->level->name);
    canvas_text(canvas, v2(middle, top + 104), lettering(20, theme->text, ALIGN_CENTRE),
                "Cross the wall, take their flag, and bring it to yours. %d %s.", captures,
                captures == 1 ? "capture wins" : "captures win");
    canvas_text(canvas, v2(middle, top + 134), lettering(16, theme->faint_text, ALIGN_CENTRE),
                "You are the blue mage in the green ring. Shade hides you from distant foes.");
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        draw_spell_card(hud, spell, v2(middle + ((float)spell - 1.5f) * 216, top + 212));
    canvas_text(canvas, v2(middle, top + 372), lettering(16, theme->text, ALIGN_CENTRE), "%s",
                hud->moment->prompts.moving);

    Vec2 foot = v2(middle, top + 420);
    widget_ribbon(hud, foot, v2(520, 36), theme->accent);
    TextStyle style =
        lettering(20, colour_faded(GOLD, 0.8f + 0.2f * sinf(hud->time->screen_seconds * 4)), ALIGN_CENTRE);
    canvas_text(canvas, foot, style,
                hud->moment->starts_by_itself ? "Get ready" : "Click or press Enter to begin");
}

static float table_height(const Match *match) {
    return TABLE_HEAD + TABLE_ROW * match->actor_count / TEAM_COUNT + 14;
}

static void draw_team_table(const Hud *hud, int team, Vec2 corner) {
    Canvas *canvas = hud->canvas;
    const Match *match = hud->match;

    widget_panel(hud, (Rect){corner.x, corner.y, TABLE_WIDTH, table_height(match)}, 20);
    canvas_text(canvas, v2(corner.x + 22, corner.y + 33), lettering(22, TEAM_COLOURS[team], ALIGN_LEFT), "%s",
                TEAM_NAMES[team]);
    canvas_rect(canvas, (Rect){corner.x + 16, corner.y + TABLE_HEAD - 6, TABLE_WIDTH - 32, 1},
                colour_faded(TEAM_COLOURS[team], 0.7f));
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        TextStyle style = lettering(12, canvas->theme->faint_text, ALIGN_CENTRE);
        canvas_text(canvas, v2(corner.x + COLUMNS[i].x, corner.y + 25), style, "%s", COLUMNS[i].above);
        canvas_text(canvas, v2(corner.x + COLUMNS[i].x, corner.y + 39), style, "%s", COLUMNS[i].heading);
    }
    float y = corner.y + TABLE_HEAD + TABLE_ROW / 2;
    for (int actor = team; actor < match->actor_count; actor += TEAM_COUNT) {
        if (actor == hud->me)
            canvas_rect(canvas, (Rect){corner.x + 16, y - TABLE_ROW / 2, TABLE_WIDTH - 32, TABLE_ROW},
                        colour_faded(WHITE, 0.1f));
        canvas_text(canvas, v2(corner.x + 22, y),
                    lettering(16, actor == hud->me ? PLAYER_COLOUR : canvas->theme->text, ALIGN_LEFT), "%s",
                    actor_name(hud->moment, actor));
        for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
            int value = *(const int *)((const char *)&match->actors[actor].credits + COLUMNS[i].offset);
            canvas_text(canvas, v2(corner.x + COLUMNS[i].x, y),
                        lettering(16, colour_faded(canvas->theme->text, value ? 1 : 0.35f), ALIGN_CENTRE),
                        "%d", value);
        }
        y += TABLE_ROW;
    }
}

static void draw_tables(const Hud *hud, float top) {
    float middle = hud->canvas->width / 2;
    draw_team_table(hud, 0, v2(middle - TABLE_WIDTH - TABLE_GAP / 2, top));
    draw_team_table(hud, 1, v2(middle + TABLE_GAP / 2, top));
}

void pages_scoreboard(const Hud *hud) {
    draw_tables(hud, (hud->canvas->height - table_height(hud->match)) / 2 - 60);
}

void pages_result(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Match *match = hud->match;
    float middle = canvas->width / 2, menu_top = canvas->height - RESULT_MENU_FOOT;
    bool won = match->winner == hud->us;
    Vec4 dark = colour_faded(INK, 0.85f);
    canvas_gradient_down(canvas, (Rect){0, menu_top - 200, canvas->width, 200}, colour_faded(dark, 0), dark);
    canvas_rect(canvas, (Rect){0, menu_top, canvas->width, canvas->height - menu_top}, dark);

    canvas->opacity = smoothstep(0, 0.3f, hud->time->screen_seconds);
    widget_ribbon(hud, v2(middle, 62), v2(900, 84), won ? GOLD : TEAM_COLOURS[other_team(hud->us)]);
    widget_heading(hud, v2(middle, 60), 56, won ? GOLD : canvas->theme->text, won ? "Victory" : "Defeat");
    for (int team = 0; team < TEAM_COUNT; team++) {
        char score[16];
        snprintf(score, sizeof score, "%d", match->captures[team]);
        widget_heading(hud, v2(middle + (team == 0 ? -200 : 200), 54), 44, TEAM_COLOURS[team], score);
        canvas_text(canvas, v2(middle + (team == 0 ? -200 : 200), 88),
                    lettering(14, canvas->theme->text, ALIGN_CENTRE), "%s", TEAM_NAMES[team]);
    }
    draw_tables(hud, menu_top - 8 - table_height(match));
}
