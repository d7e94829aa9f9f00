/* The map in the corner: the level's chart, and whoever the team can see. */
#include "view/minimap.h"

#include "view/mechanisms.h"

static const Vec2 LARGEST_SIZE = {{190, 204}};
/* It does not grow with a larger HUD, and is small where there is little to find. */
static const float ROOMY_HEIGHT = 720, TUTORIAL_SCALE = 0.7f;
static const float MARGIN = 16, REMEMBERED_SECONDS = 3, FOG_OPACITY = 0.42f;
static const float WIDEST_HUD = 1500;

static Vec2 level_size(const Level *level) { return v2_scale(v2(level->columns, level->rows), CELL_M); }

Rect hud_area(Vec2 canvas_size) {
    const float width = min_f(canvas_size.x, WIDEST_HUD);
    return (Rect){(canvas_size.x - width) / 2, 0, width, canvas_size.y};
}

Rect minimap_area(const Match *match, const Level *level, Rect hud) {
    const Vec2 metres = level_size(level);
    float scale = min_f(LARGEST_SIZE.x / metres.x, LARGEST_SIZE.y / metres.y);
    scale *= min_f(hud.height / ROOMY_HEIGHT, 1) * (match_is_tutorial(match) ? TUTORIAL_SCALE : 1);
    const Vec2 size = v2_scale(metres, scale);
    return (Rect){hud.x + hud.width - MARGIN - size.x, hud.height - MARGIN - size.y, size.x, size.y};
}

Vec2 minimap_place(const Level *level, Rect area, Vec2 point) {
    const Vec2 metres = level_size(level);
    return v2((saturate((point.x - area.x) / area.width) - 0.5f) * metres.x,
              (saturate((point.y - area.y) / area.height) - 0.5f) * metres.y);
}

Rect minimap_rect(const Hud *hud) { return minimap_area(hud->match, hud->view->level, hud_rect(hud)); }

/* A strip for each run of unseen ground along a row of cells. */
static void draw_fog(const Hud *hud, Rect area) {
    const Level *level = hud->view->level;
    const Vec2 cell = v2(area.width / level->columns, area.height / level->rows);
    for (int row = 0; row < level->rows; row++) {
        for (int first = 0, end = 0; first < level->columns; first = ++end) {
            while (end < level->columns && fog_covers_cell(&hud->view->now.fog, end, row)) end++;
            canvas_rect(
                hud->canvas,
                (Rect){area.x + first * cell.x, area.y + row * cell.y, (end - first) * cell.x, cell.y},
                colour_faded(INK, FOG_OPACITY));
        }
    }
}

/* Friends are discs, foes are diamonds, and the player is an arrowhead. */
static void draw_actor(const Hud *hud, int index, Vec2 at, float opacity) {
    for (int coat = 0; coat < 2; coat++) {
        Vec4 colour = colour_faded(coat ? actor_colour(hud, index) : INK, opacity);
        float size = coat ? 3.6f : 5.2f, tip = size * 1.3f;
        if (index == hud->me)
            widget_pointer(hud, at, hud->view->now.figures[hud->me].yaw, size * 1.9f, colour);
        else if (actor_team(index) == hud->us)
            canvas_disc(hud->canvas, at, size, colour);
        else
            canvas_polygon(hud->canvas,
                           (Vec2[]){v2(at.x, at.y - tip), v2(at.x + tip, at.y), v2(at.x, at.y + tip),
                                    v2(at.x - tip, at.y)},
                           4, colour);
    }
}

/* It is clicked on in a hurry, so it never moves. */
void minimap_draw(const Hud *whole) {
    Canvas holed = layout_holed(whole), *canvas = &holed;
    Hud map = *whole, *hud = &map;
    hud->canvas = canvas;
    const Match *match = hud->match;
    const Level *level = hud->view->level;
    const Rect area = minimap_rect(hud);
    const Vec2 middle = rect_middle(area);
    const float scale = area.width / level_size(level).x;
    chart_draw(hud, hud->view->minimap, area, 1);
    draw_fog(hud, area);
    mechanisms_chart(hud, area);
    if (hud->moment->walking)
        canvas_arc(canvas, v2_step(middle, hud->moment->goal, scale), 4, 2, 0, TAU, PLAYER_COLOUR);

    const Ping *ping = &match->pings[hud->us];
    if (ping->kind != PING_NONE) {
        Vec2 at = v2_step(middle, v3_xz(match_ping_place(match, level, hud->us)), scale);
        float pulse = fmodf(hud->view->now.seconds, 1);
        canvas_arc(canvas, at, 7 + 12 * pulse, 2.5f, 0, TAU,
                   colour_faded(PING_COLOURS[ping->kind], 1 - pulse));
        widget_badge(hud, hud->view->insignia.pings[ping->kind], v2(at.x - 15, at.y), 9,
                     PING_COLOURS[ping->kind]);
    }
    for (int i = match->actor_count - 1; i >= 0; i--) {
        const Sighting *seen = &match->sightings[i];
        if (!actor_alive(&match->actors[i])) continue;
        float memory =
            seen->tick < 0 ? 0 : 1 - ticks_to_seconds(match->tick - seen->tick) / REMEMBERED_SECONDS;
        if (hud->view->now.figures[i].shown)
            draw_actor(hud, i, v2_step(middle, v3_xz(hud->view->now.figures[i].feet), scale), 1);
        else if (memory > 0)
            draw_actor(hud, i, v2_step(middle, v3_xz(seen->position), scale), 0.5f * memory);
    }
    for (int team = 0; team < TEAM_COUNT; team++) {
        Vec3 place;
        if (!flag_known_place(hud->view, hud->moment, team, &place)) continue;
        Vec2 at = v2_add(v2_step(middle, v3_xz(place), scale), v2(5, -8));
        widget_icon(hud, PICTURE_FLAG, at, 22, INK);
        widget_icon(hud, PICTURE_FLAG, at, 18, TEAM_COLOURS[team]);
    }
}
