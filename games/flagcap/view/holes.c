/* The HUD gives way to foes and loose flags: it is clear wherever one that is near would be behind it. */
#include "view/hud.h"

/* A figure, as the camera sees it. */
static const Vec2 FIGURE_M = {{2.1f, 2.8f}};
static const float MIDDLE_M = 1.5f;

void holes_open_over(const Hud *hud, Vec3 feet) {
    Canvas *canvas = hud->canvas;
    const Vec3 followed = hud->view->now.figures[moment_followed(hud->moment)].feet,
               middle = raised(feet, MIDDLE_M);
    Vec2 at;
    if (v2_distance(v3_xz(feet), v3_xz(followed)) > hud->view->rules->sight.range_m ||
        !hud_locate(hud, middle, &at))
        return;
    canvas_open_hole(canvas, rect_around(at, v2_scale(FIGURE_M, hud_metre(hud, middle))));
}

Canvas holes_yielding(const Canvas *canvas, Rect strip) {
    const Canvas glazed = canvas_glazed(canvas, rect_inset(strip, -6));
    Canvas faded = canvas_unglazed(glazed);
    faded.opacity *= 1 - glazed.glass;
    return faded;
}

void holes_open(const Hud *hud) {
    const Match *match = hud->match;
    for (const Figure *figure = hud->view->now.figures; figure < hud->view->now.figures + MAX_FIGURES;
         figure++)
        if (figure->shown && actor_team(figure->index) != hud->us && actor_alive(&figure->actor))
            holes_open_over(hud, figure->feet);
    for (int team = 0; team < TEAM_COUNT; team++)
        if (match->flags[team].state == FLAG_DROPPED) holes_open_over(hud, match->flags[team].position);
}
