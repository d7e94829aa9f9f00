/* The map in the corner: the level, painted once, and whoever the team can see. */
#include "view/hud.h"

enum { CELL_PIXELS = 8 };
static const Vec2 LARGEST_SIZE = {{190, 204}};
static const float MARGIN = 16, REMEMBERED_SECONDS = 3;

static Vec3 ground_colour(const Level *level, Vec2 point) {
    static const Vec3 FLOORS[] = {[FLOOR_GRASS] = {{0.27f, 0.37f, 0.22f}},
                                  [FLOOR_PAVING] = {{0.42f, 0.42f, 0.38f}},
                                  [FLOOR_DIRT] = {{0.4f, 0.35f, 0.25f}}};
    const Cell *cell = level_cell_at(level, point);
    const ThingShape *shape = &THING_SHAPES[cell->thing];
    Vec2 offset = v2_sub(point, level_centre(level, level_column(level, point.x), level_row(level, point.y)));
    if (cell->thing == THING_WALL) return v3(0.08f, 0.07f, 0.11f);
    if (shape->fills_cell || v2_length(offset) < shape->radius_m) return v3(0.17f, 0.16f, 0.19f);
    Vec3 colour = v3_lerp(FLOORS[cell->floor], v3(0.72f, 0.66f, 0.52f),
                          0.9f * level_height(level, point) / HIGH_GROUND_M);
    return v3_scale(colour, level_in_shade(level, point) ? 0.78f : 1);
}

const Texture *minimap_paint(Library *library, const Level *level) {
    Arena scratch = {0};
    Image image = image_create(&scratch, level->columns * CELL_PIXELS, level->rows * CELL_PIXELS);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            Vec2 pixels = v2(x + 0.5f - image.width / 2.0f, y + 0.5f - image.height / 2.0f);
            colour_to_bytes(v4_from(ground_colour(level, v2_scale(pixels, CELL_M / CELL_PIXELS)), 0.92f),
                            image_pixel(&image, x, y));
        }
    }
    const Texture *texture = library_add_texture(library, &image);
    arena_release(&scratch);
    return texture;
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

void minimap_draw(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Match *match = hud->match;
    const Level *level = hud->view->level;
    Vec2 metres = v2_scale(v2(level->columns, level->rows), CELL_M);
    float scale = min_f(LARGEST_SIZE.x / metres.x, LARGEST_SIZE.y / metres.y);
    Vec2 size = v2_scale(metres, scale);
    Rect area = {canvas->width - MARGIN - size.x, hud->foot - MARGIN - size.y, size.x, size.y};
    Vec2 middle = v2(area.x + size.x / 2, area.y + size.y / 2);
    canvas_frame(canvas, hud->view->art.pictures[PICTURE_PANEL],
                 (Rect){area.x - 9, area.y - 9, size.x + 18, size.y + 18}, 18, WHITE);
    canvas_image(canvas, hud->view->minimap, area, WHITE);

    for (int team = 0; team < TEAM_COUNT; team++)
        canvas_arc(canvas, v2_step(middle, v3_plan(level->stands[team]), scale), 6, 2, 0, TAU,
                   TEAM_COLOURS[team]);
    for (int i = match->actor_count - 1; i >= 0; i--) {
        const Sighting *seen = &match->sightings[i];
        if (!actor_alive(&match->actors[i])) continue;
        float memory =
            seen->tick < 0 ? 0 : 1 - ticks_to_seconds(match->tick - seen->tick) / REMEMBERED_SECONDS;
        if (moment_shows(hud->moment, match, i))
            draw_actor(hud, i, v2_step(middle, v3_plan(hud->view->now.figures[i].feet), scale), 1);
        else if (memory > 0)
            draw_actor(hud, i, v2_step(middle, v3_plan(seen->position), scale), 0.5f * memory);
    }
    for (int team = 0; team < TEAM_COUNT; team++) {
        Vec3 place;
        if (!mages_flag_place(hud->view, hud->moment, team, &place)) continue;
        Vec2 at = v2_add(v2_step(middle, v3_plan(place), scale), v2(5, -8));
        widget_icon(hud, PICTURE_FLAG, at, 22, INK);
        widget_icon(hud, PICTURE_FLAG, at, 18, TEAM_COLOURS[team]);
    }
}
