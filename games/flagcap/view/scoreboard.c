/* Everybody's figures: one wide table or, on a tall canvas, two narrow ones that are drawn larger. */
#include "view/hud.h"

#include <stdio.h>

typedef enum { FIGURE_COUNT, FIGURE_AMOUNT, FIGURE_SHARE, FIGURE_OUT_OF } FigureKind;

#define CREDIT(member) offsetof(Credits, member)
static const struct {
    const char *above, *heading;
    float width;
    size_t offset;
    int worth; /* towards being the team's best */
    FigureKind kind;
    size_t whole; /* what it is a share of */
    bool secret;  /* online, a foe's is withheld until the match ends */
} COLUMNS[] = {
    {"", "Captures", 66, CREDIT(captures), 6},
    {"", "Returns", 60, CREDIT(returns), 3},
    {"Passes", "caught", 56, CREDIT(passes), 2, FIGURE_OUT_OF, CREDIT(casts[SLOT_THROW]), true},
    {"", "Catches", 60, CREDIT(catches), 1},
    {"", "Intercepts", 74, CREDIT(interceptions), 2},
    {"Carrier", "kills", 52, CREDIT(carrier_kills), 2},
    {"", "Kills", 40, CREDIT(kills), 2},
    {"", "Assists", 54, CREDIT(assists), 1},
    {"", "Deaths", 54, CREDIT(deaths)},
    {"", "Damage", 62, CREDIT(damage), 0, FIGURE_AMOUNT, .secret = true},
    {"", "Healing", 58, CREDIT(healing), 0, FIGURE_AMOUNT, .secret = true},
    {"", "Accuracy", 66, CREDIT(hits), 0, FIGURE_SHARE, CREDIT(attacks), true},
    {"", "Reflections", 80, CREDIT(reflections), .secret = true},
};
/* Sets of columns, with a bit for each. A brief table has the first two, and from carrier kills to deaths:
 * nothing that is secret. */
enum {
    ALL_COLUMNS = (1 << COUNT_OF(COLUMNS)) - 1,
    FLAG_COLUMNS = 0x3f,
    FIGHT_COLUMNS = ALL_COLUMNS - FLAG_COLUMNS,
    BRIEF_COLUMNS = 0x1e3
};

static const float MARGIN = 18, NAMES = 126, WIDEST = 1080, HEAD = 46, ROW = 23, TEAM_GAP = 7, FOOT = 14,
                   TABLE_GAP = 8;
/* Where people play, the names are longer, and are followed by a ping. */
static const float PEOPLES_NAMES = 244, PING = 48;
static const float NOTE_SIZE = 16, NOTE_LINE = 22, PLAY_ANCHOR = 0.36f;
/* Two tables are worth their height if they can be this much larger. They may have this much of the canvas.
 */
static const float WORTH_SPLITTING = 1.2f, TALLEST_SHARE = 0.62f;

static float credit(const Match *match, int actor, int column, size_t offset) {
    const void *figure = (const char *)&match->actors[actor].credits + offset;
    return COLUMNS[column].kind == FIGURE_AMOUNT ? *(const float *)figure : (float)*(const int *)figure;
}

/* Of a team, or NOBODY while none has done anything. */
static int best_of(const Match *match, int team) {
    int best = NOBODY;
    float most = 0;
    for (int actor = team; actor < match->actor_count; actor += TEAM_COUNT) {
        float worth = 0;
        for (int i = 0; i < COUNT_OF(COLUMNS); i++)
            worth += COLUMNS[i].worth * credit(match, actor, i, COLUMNS[i].offset);
        if (worth > most) best = actor, most = worth;
    }
    return best;
}

static bool has_column(unsigned columns, int column) { return (columns >> column & 1) != 0; }

static float columns_width(unsigned columns) {
    float width = 0;
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) width += has_column(columns, i) ? COLUMNS[i].width : 0;
    return width;
}

static float names_width(const Moment *moment) {
    for (int actor = 0; actor < moment->after->actor_count; actor++)
        if (actor_sitter(moment, actor)) return PEOPLES_NAMES;
    return NAMES;
}

static float table_height(const Match *match) { return HEAD + ROW * match->actor_count + TEAM_GAP + FOOT; }

/* The highest in its column is gold. */
static void draw_figure(const Hud *hud, int actor, int column, Vec2 at) {
    const FigureKind kind = COLUMNS[column].kind;
    const bool relative = kind == FIGURE_SHARE || kind == FIGURE_OUT_OF;
    const float value = credit(hud->match, actor, column, COLUMNS[column].offset),
                whole = credit(hud->match, actor, column, COLUMNS[column].whole);
    bool highest = value > 0 && kind != FIGURE_SHARE && COLUMNS[column].offset != CREDIT(deaths);
    for (int other = 0; other < hud->match->actor_count; other++)
        highest &= credit(hud->match, other, column, COLUMNS[column].offset) <= value;
    char text[32] = "–";
    const bool withholds = COLUMNS[column].secret && hud->time->pings_ms && hud->match->phase != PHASE_OVER,
               withheld = withholds && !is_ours(hud->moment, actor);
    highest &= !withholds;
    /* The first rules counted the credits that come first, as far as the deaths. */
    const bool counted = !hud->moment->under_first_rules || COLUMNS[column].offset <= CREDIT(deaths);
    if (!relative && counted && !withheld) snprintf(text, sizeof text, "%.0f", value);
    if (kind == FIGURE_SHARE && whole > 0) snprintf(text, sizeof text, "%.0f%%", 100 * value / whole);
    if (kind == FIGURE_OUT_OF && whole > 0) snprintf(text, sizeof text, "%.0f/%.0f", value, whole);
    const Vec4 colour = colour_faded(hud->canvas->theme->text, (relative ? whole : value) > 0 ? 1 : 0.35f);
    trim_fitted(hud->canvas, at, COLUMNS[column].width, lettering(16, highest ? GOLD : colour, ALIGN_CENTRE),
                text);
}

static void draw_ping(const Hud *hud, int actor, Vec2 at) {
    const Sitter *sitter = actor_sitter(hud->moment, actor);
    char text[16] = "";
    if (!sitter || sitter->away)
        snprintf(text, sizeof text, "%s", sitter ? "away" : "bot");
    else if (hud->time->pings_ms)
        snprintf(text, sizeof text, "%d", hud->time->pings_ms[actor]);
    const Vec4 colour =
        sitter && sitter->away ? GOLD : colour_faded(hud->canvas->theme->text, sitter ? 0.9f : 0.45f);
    trim_fitted(hud->canvas, at, PING, lettering(14, colour, ALIGN_CENTRE), text);
}

static void draw_name(const Hud *hud, int actor, Rect row) {
    Canvas *canvas = hud->canvas;
    const int team = actor_team(actor);
    const float y = rect_middle(row).y;
    const Rect ground = {row.x, row.y + 0.5f, row.width, row.height - 1};
    canvas_gradient_across(canvas, ground, colour_faded(TEAM_COLOURS[team], 0.34f),
                           colour_faded(TEAM_COLOURS[team], 0.08f));
    if (actor == hud->me || (hud->moment->for_all && company_number(&hud->moment->company, actor)))
        canvas_rect(canvas, ground, colour_faded(WHITE, 0.14f));
    widget_portrait(hud, hud->match->actors[actor].loadout.hero, team, v2(row.x + 15, y), 24, 1);
    const float names = names_width(hud->moment);
    const float width =
        trim_fitted(canvas, v2(row.x + 34, y), names == NAMES ? names - 34 : names - PING - 58,
                    lettering(16, actor == hud->me ? PLAYER_COLOUR : canvas->theme->text, ALIGN_LEFT),
                    actor_name(hud->moment, actor));
    if (names > NAMES) draw_ping(hud, actor, v2(row.x + names - PING / 2, y));
    if (actor == best_of(hud->match, team))
        widget_icon(hud, PICTURE_STAR, v2(row.x + width + 48, y - 1), 20, GOLD);
}

static void draw_table(const Hud *hud, Rect table, unsigned columns) {
    Canvas *canvas = hud->canvas;
    const Rect inner = rect_inset(table, MARGIN);
    const float names = names_width(hud->moment), stretch = (inner.width - names) / columns_width(columns);
    const TextStyle heading = {13, canvas->theme->faint_text, ALIGN_CENTRE, .plain = true};
    widget_panel(hud, table, 20);
    if (hud->time->pings_ms)
        canvas_text(canvas, v2(inner.x + names - PING / 2, table.y + HEAD - 11), heading, "Ping");
    float xs[COUNT_OF(COLUMNS)];
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        if (!has_column(columns, i)) continue;
        xs[i] = inner.x + names + stretch * (columns_width(columns & ((1U << i) - 1)) + COLUMNS[i].width / 2);
        canvas_text(canvas, v2(xs[i], table.y + HEAD - 26), heading, "%s", COLUMNS[i].above);
        canvas_text(canvas, v2(xs[i], table.y + HEAD - 11), heading, "%s", COLUMNS[i].heading);
    }
    Rect row = {inner.x, table.y + HEAD, inner.width, ROW};
    for (int team = 0; team < TEAM_COUNT; team++, row.y += TEAM_GAP)
        for (int actor = team; actor < hud->match->actor_count; actor += TEAM_COUNT, row.y += ROW) {
            draw_name(hud, actor, row);
            for (int i = 0; i < COUNT_OF(COLUMNS); i++)
                if (has_column(columns, i)) draw_figure(hud, actor, i, v2(xs[i], rect_middle(row).y));
        }
}

static void draw_advice(const Hud *hud, Rect rect, bool tall, const char *advice) {
    Canvas *canvas = hud->canvas;
    const TextStyle style = lettering(NOTE_SIZE, canvas->theme->text, ALIGN_LEFT);
    const Vec2 at = v2(rect.x + MARGIN, rect.y + 16);
    const float width = rect.width - 2 * MARGIN;
    trim_plate(canvas, rect, 7, colour_faded(INK, 0.85f));
    trim_outline(canvas, rect, 7, 1, colour_faded(canvas->theme->highlight, 0.7f));
    const float used =
        12 +
        canvas_text(canvas, at, lettering(NOTE_SIZE, canvas->theme->highlight, ALIGN_LEFT), "To improve");
    if (tall)
        canvas_paragraph(canvas, v2(at.x, at.y + NOTE_LINE), width, style, advice);
    else
        trim_fitted(canvas, v2(at.x + used, at.y), width - used, style, advice);
}

/* Its lengths are in units that are `scale` times the canvas's. */
typedef struct {
    bool split;
    float scale, width, step, advice, height;
} Layout;

static Layout lay_out(const Moment *moment, Vec2 size, bool advised) {
    const float frame = 2 * MARGIN + names_width(moment), wide = frame + columns_width(ALL_COLUMNS),
                narrow = frame + columns_width(FIGHT_COLUMNS), room = size.x - 2 * TABLE_GAP,
                step = table_height(moment->after) + TABLE_GAP;
    const float wide_scale = min_f(room / wide, 1),
                narrow_scale = min_f(room / narrow, TALLEST_SHARE * size.y / (2 * step + 4 * NOTE_LINE));
    const bool split = narrow_scale > WORTH_SPLITTING * wide_scale;
    const float advice = advised ? (split ? 3 : 1) * NOTE_LINE + 10 : 0;
    return (Layout){
        split,  split ? narrow_scale : wide_scale, split ? narrow : min_f(room / wide_scale, WIDEST), step,
        advice, (split ? 2 : 1) * step + advice};
}

float scoreboard_height(const Moment *moment, Vec2 canvas_size, bool advised) {
    const Layout layout = lay_out(moment, canvas_size, advised);
    return layout.height * layout.scale;
}

void scoreboard_draw(const Hud *hud, float foot, float anchor, const char *advice) {
    const Layout layout = lay_out(hud->moment, v2(hud->canvas->width, hud->canvas->height), advice != NULL);
    Canvas canvas = canvas_scaled(hud->canvas, layout.scale);
    Hud fitted = *hud;
    fitted.canvas = &canvas;
    Rect rect = {(canvas.width - layout.width) / 2, anchor * (foot / layout.scale - layout.height),
                 layout.width, layout.step - TABLE_GAP};
    draw_table(&fitted, rect, layout.split ? FLAG_COLUMNS : ALL_COLUMNS);
    if (layout.split) {
        rect.y += layout.step;
        draw_table(&fitted, rect, FIGHT_COLUMNS);
    }
    if (advice)
        draw_advice(&fitted, (Rect){rect.x + 4, rect.y + layout.step - 2, rect.width - 8, layout.advice},
                    layout.split, advice);
}

Rect scoreboard_rect(const Hud *hud) {
    const Layout layout = lay_out(hud->moment, v2(hud->canvas->width, hud->canvas->height), false);
    const Vec2 size = v2_scale(v2(layout.width, layout.height), layout.scale);
    return (Rect){(hud->canvas->width - size.x) / 2, PLAY_ANCHOR * (hud->foot - size.y), size.x, size.y};
}

static Vec2 brief_size(const Hud *hud) {
    return v2(2 * MARGIN + names_width(hud->moment) + columns_width(BRIEF_COLUMNS), table_height(hud->match));
}

static float brief_scale(const Hud *hud, Rect room) {
    return min_f(min_f(room.width / brief_size(hud).x, room.height / brief_size(hud).y), 1.2f);
}

void scoreboard_draw_brief(const Hud *hud, Rect room) {
    const float scale = brief_scale(hud, room);
    Canvas canvas = canvas_scaled(hud->canvas, scale);
    Hud fitted = *hud;
    fitted.canvas = &canvas;
    draw_table(&fitted, rect_around(v2_scale(rect_middle(room), 1 / scale), brief_size(hud)), BRIEF_COLUMNS);
}

Rect scoreboard_brief_rect(const Hud *hud) {
    const Rect room = {hud->left + 8, 44, hud->right - hud->left - 16, hud->foot - 52};
    return rect_around(rect_middle(room), v2_scale(brief_size(hud), brief_scale(hud, room)));
}

void scoreboard_draw_in_play(const Hud *hud) {
    Within panel;
    if (layout_enter(hud, PANEL_TABLE, &panel)) scoreboard_draw(&panel.hud, hud->foot, PLAY_ANCHOR, NULL);
    if (layout_enter(hud, PANEL_BRIEF_TABLE, &panel))
        scoreboard_draw_brief(&panel.hud, scoreboard_brief_rect(hud));
}
