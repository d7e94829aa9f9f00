/* Every strike, wall and zone wears its ability's icon on its edge, since one ring is much like another. */
#include "view/hud.h"

static const float SIZE = 40;
enum { SPOTS = 12, POINTS = 8 };

/* Round its edge, from the side that is nearest the camera. */
static bool try_spots(const Hud *hud, const Room *room, Emblem *emblem, Claim least) {
    const float size = SIZE * hud_figure_scale(hud);
    for (int turn = 0; turn < SPOTS; turn++) {
        const int spot = (emblem->spot + (turn % 2 ? SPOTS - (turn + 1) / 2 : turn / 2)) % SPOTS;
        const float angle = TAU * spot / SPOTS;
        const Vec2 out = v2_step(v2_scale(emblem->axes[0], cosf(angle)), emblem->axes[1], sinf(angle));
        Vec2 at;
        if (!hud_locate(hud, v3_add(emblem->middle, v3_from_xz(out, 0)), &at)) continue;
        emblem->rect = rect_around(at, v2(size, size));
        if (!room_is_free(room, emblem->rect, least)) continue;
        emblem->spot = spot;
        return true;
    }
    return false;
}

void emblems_arrange(const Hud *hud, Room *room, Emblem *emblems) {
    for (Emblem *it = emblems; it < emblems + MAX_CONJURED; it++) {
        it->shown =
            it->ability && (try_spots(hud, room, it, CLAIM_BODY) || try_spots(hud, room, it, CLAIM_WORDS));
        if (it->shown) room_claim(room, it->rect, CLAIM_WORDS);
    }
}

/* A foe's has teeth all round. */
void emblems_draw(const Hud *hud) {
    for (const Emblem *it = hud->view->now.emblems; it < hud->view->now.emblems + MAX_CONJURED; it++) {
        if (!it->shown) continue;
        const Pen pen = pen_of(hud->moment, it->owner, 1);
        const Vec2 at = rect_middle(it->rect);
        const float radius = it->rect.width / 2;
        canvas_disc(hud->canvas, at, radius, pen.toothed ? WHITE : INK);
        for (int i = 0; i < POINTS && pen.toothed; i++)
            widget_pointer(hud, canvas_polar(at, TAU * i / POINTS, 0.85f * radius), TAU * i / POINTS,
                           0.38f * radius, pen.colour);
        canvas_disc(hud->canvas, at, 0.9f * radius, pen.colour);
        widget_picture(hud, spell_picture(hud->view, it->ability), at, 1.55f * radius, WHITE);
    }
}
