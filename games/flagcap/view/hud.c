/* What is always on screen in play: pain and the cursor, and the order of the rest. */
#include "view/hud.h"

/* The picture's edges redden at a hit, and throb when health is low. */
static void draw_pain(const Hud *hud) {
    Canvas *canvas = hud->canvas;
    const Actor *actor = &hud->match->actors[hud->me];
    bool low =
        actor_alive(actor) && actor->health <= LOW_HEALTH * loadout_health(&actor->loadout, hud->view->rules);
    float pain = max_f(hud->view->now.hurt * 0.5f * hud->moment->flashes,
                       low ? 0.3f + 0.1f * hud->moment->flashes * sinf(hud->view->now.seconds * 6) : 0);
    if (pain <= 0) return;
    const float depth = 90 * hud_figure_scale(hud);
    Vec4 red = v4(0.75f, 0.03f, 0.02f, pain), clear = colour_faded(red, 0);
    canvas_gradient_across(canvas, (Rect){0, 0, depth, canvas->height}, red, clear);
    canvas_gradient_across(canvas, (Rect){canvas->width - depth, 0, depth, canvas->height}, clear, red);
    canvas_gradient_down(canvas, (Rect){0, 0, canvas->width, depth / 2}, red, clear);
    canvas_gradient_down(canvas, (Rect){0, canvas->height - depth / 2, canvas->width, depth / 2}, clear, red);
}

static void draw_cursor(const Hud *whole) {
    Canvas scaled = canvas_scaled(whole->canvas, sqrtf(hud_figure_scale(whole))), *canvas = &scaled;
    const Hud *hud = &(Hud){whole->view, whole->moment, .canvas = canvas};
    Vec2 at = v2(hud->moment->cursor.x * canvas->width, hud->moment->cursor.y * canvas->height);
    for (int coat = 0; coat < 2; coat++) {
        Vec4 colour = coat ? canvas->theme->text : INK;
        canvas_arc(canvas, at, 11, coat ? 2.2f : 5.5f, 0, TAU, colour);
        for (int i = 0; i < 4; i++)
            widget_pointer(hud, canvas_polar(at, TAU * i / 4, 13), TAU * i / 4 + PI, coat ? 6.5f : 9.5f,
                           colour);
        canvas_disc(canvas, at, coat ? 1.6f : 3, colour);
    }
}

bool hud_locate(const Hud *hud, Vec3 point, Vec2 *out) {
    if (!camera_project(&hud->view->now.camera, hud->time->aspect, point, out)) return false;
    *out = v2(out->x * hud->canvas->width, out->y * hud->canvas->height);
    return true;
}

bool hud_project(const Hud *hud, Vec3 point, Vec2 *out) {
    return hud_locate(hud, point, out) &&
           rect_holds((Rect){0, 0, hud->canvas->width, hud->canvas->height}, *out);
}

float hud_metre(const Hud *hud, Vec3 point) {
    const Camera *camera = &hud->view->now.camera;
    const float depth_m = v3_dot(v3_sub(point, camera->position), camera->forward);
    return hud->canvas->height / (2 * tanf(camera->fov / 2) * depth_m);
}

/* What comes first has the first choice of the room that is left. */
static void draw_labels(const Hud *hud, Room *room) {
    emblems_draw(hud);
    plates_draw(hud, room);
    if (!hud_is_compact(hud)) names_draw(hud, room);
    if (hud->moment->lesson.title) coach_draw_cue(hud, room);
    pointers_draw(hud, room);
    if (hud->moment->practice.log) yard_draw_tallies(hud, room);
    notices_draw_numbers(hud, room);
    team_draw_calls(hud, room);
    if (hud->moment->practice.log) yard_draw_signs(hud, room);
}

static void draw_panels(const Hud *hud) {
    const bool compact = hud_is_compact(hud);
    notices_draw(hud);
    team_draw(hud);
    layout_draw(hud, PANEL_FACE, hero_bar_draw_face);
    layout_draw(hud, PANEL_ABOUT, hero_strip_draw_about);
    layout_draw(hud, PANEL_STAND_IN, split_draw_stand_in);
    minimap_draw(hud);
    layout_draw(hud, PANEL_HEROES, hero_strip_draw);
    layout_draw(hud, PANEL_RECAP, recap_draw);
    layout_draw(hud, PANEL_CARD, hud->moment->lesson.title ? coach_draw : yard_draw);
    layout_draw(hud, PANEL_SCORE, compact ? split_draw_score : score_draw);
    layout_draw(hud, PANEL_CORNER, split_draw_corner);
    layout_draw(hud, PANEL_SPELLS, compact ? split_draw_spells : hero_bar_draw);
    scoreboard_draw_in_play(hud);
}

void hud_draw(const Hud *whole, Room *room) {
    Hud hud = *whole;
    layout_open_holes(&hud);
    draw_pain(&hud);
    draw_labels(&hud, room);
    draw_panels(&hud);
    const bool idle_stick =
        hud_panel(&hud, PANEL_HEROES)->opacity > 0 && hud.moment->prompts.aiming != KEY_NONE;
    if (hud.moment->by_hand && !idle_stick) draw_cursor(&hud);
}
