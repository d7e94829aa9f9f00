/* The HUD's panels: where each is at home, whom it gives way to, and how. */
#include "round/practice.h"
#include "view/hero_strip.h"
#include "view/hud.h"
#include "view/minimap.h"

static const float LEAST_WIDTH_M = 1.9f, OVER_HEAD_M = 0.45f, UNDER_FEET_SHARE = 0.19f;
static const Vec2 FLAG_M = {{2, 3}};
/* A label may come into a body's rectangle, which is generous, by this share of its width. */
static const float SPARE_SHARE = 0.08f;
/* A hole is an ellipse, so it is larger than the rectangle that it clears. */
static const float HOLE_GROWTH = 1.2f;
_Static_assert(MAX_BODIES <= (int)CROWD_MOST, "a crowd has room for everybody");

bool hud_find_body(const Hud *hud, Vec3 place, Vec2 size_m, Rect *out) {
    Vec2 feet, head;
    if (!hud_locate(hud, place, &feet) || !hud_locate(hud, raised(place, size_m.y), &head)) return false;
    const float metre = hud_metre(hud, place), top = min_f(head.y, feet.y) - OVER_HEAD_M * metre,
                width = max_f(size_m.x, LEAST_WIDTH_M) * metre;
    *out = (Rect){min_f(feet.x, head.x) - width / 2, top, width + fabsf(head.x - feet.x),
                  max_f(head.y, feet.y) + UNDER_FEET_SHARE * width - top};
    return true;
}

static void follow(const Hud *hud, Body *body, bool wanted, Vec3 feet, Vec2 size_m) {
    const Vec3 followed = hud->view->now.figures[moment_followed(hud->moment)].feet;
    Rect rect;
    if (wanted && v2_distance(v3_xz(feet), v3_xz(followed)) <= hud->view->rules->sight.range_m &&
        hud_find_body(hud, feet, size_m, &rect))
        body_follow(body, rect, hud->time->seconds);
    else
        body->there = false;
}

/* Those within range that must be seen: foes, whoever the camera follows, and dropped flags. */
static void follow_bodies(const Hud *hud, Body *bodies) {
    for (int i = 0; i < MAX_FIGURES; i++) {
        const Figure *figure = &hud->view->now.figures[i];
        bodies[i].foe = actor_team(figure->index) != hud->us;
        follow(hud, &bodies[i],
               figure->shown && actor_alive(&figure->actor) &&
                   (bodies[i].foe || i == moment_followed(hud->moment)),
               figure->feet, v2(figure->width_m, figure->height_m));
    }
    for (int team = 0; team < TEAM_COUNT; team++)
        follow(hud, &bodies[MAX_FIGURES + team], hud->match->flags[team].state == FLAG_DROPPED,
               hud->match->flags[team].position, FLAG_M);
}

/* The scoreboard is asked for, so it may cover the player. The yard's card is too large to dodge its dummies.
 */
static bool heeds(const Hud *hud, PanelId id, int body) {
    if (id == PANEL_TABLE || id == PANEL_BRIEF_TABLE) return body != moment_followed(hud->moment);
    if (id == PANEL_CARD && hud->moment->practice.log)
        return hud->moment->practice.sparring && body == YARD_SPARRER;
    return true;
}

static bool is_choosing(const Hud *hud) {
    return hud->moment->by_hand && hero_strip_open(hud->match, hud->view->rules, hud->me);
}

static Rect rect_if(bool wanted, Rect rect) { return wanted ? rect : (Rect){0}; }

static bool is_pointed_at(const Hud *hud, Rect rect) {
    const Vec2 cursor = hud->moment->cursor;
    return hud->moment->prompts.aiming == KEY_NONE &&
           rect_holds(rect, v2(cursor.x * hud->canvas->width, cursor.y * hud->canvas->height));
}

static Wish wish_of(const Hud *hud, const Panel *panels, PanelId id) {
    const bool compact = hud_is_compact(hud), choosing = is_choosing(hud),
               scored = !hud->moment->lesson.title && !hud->moment->practice.log,
               tabled = hud->moment->scoreboard_wanted;
    if (id >= PANEL_KILLS && id < PANEL_KILLS + FEED_LINES)
        return (Wish){notices_kill_rect(hud, (int)id - PANEL_KILLS)};
    if (id >= PANEL_TEAMMATES && id < PANEL_TEAMMATES + MAX_TEAM_SIZE)
        return (Wish){rect_if(!compact, team_row_rect(hud, (int)id - PANEL_TEAMMATES))};
    if (id >= PANEL_OFFERS && id < PANEL_OFFERS + OFFER_PIECES) {
        /* What a click would take must be seen. */
        const Rect piece = rect_if(choosing, hero_strip_piece_rect(hud, (int)id - PANEL_OFFERS));
        return (Wish){piece, id < PANEL_OFFERS + OFFER_KEYS && is_pointed_at(hud, piece) ? PANEL_STANDS
                                                                                         : PANEL_FADES};
    }
    switch (id) {
    case PANEL_MAP: return (Wish){rect_inset(minimap_rect(hud), -CHART_FRAME), PANEL_STANDS};
    case PANEL_SPELLS:
        return (Wish){rect_if(!choosing, (compact ? split_spells_rect : hero_bar_rect)(hud)), PANEL_STEPS,
                      compact ? 0.75f : 0.64f};
    case PANEL_HEROES: return (Wish){rect_if(choosing, hero_strip_rect(hud)), PANEL_STANDS};
    case PANEL_CORNER: return (Wish){rect_if(compact, split_corner_rect(hud)), PANEL_STEPS, 0.75f};
    case PANEL_SCORE:
        return (Wish){rect_if(scored, (compact ? split_score_rect : score_rect)(hud)), PANEL_STEPS, 0.75f};
    case PANEL_CARD: return (Wish){coach_rect(hud), PANEL_STEPS, 0.7f};
    case PANEL_RECAP: return (Wish){recap_rect(hud), PANEL_STEPS, 0.8f};
    case PANEL_FACE:
        return (Wish){rect_if(!compact && !choosing, hero_bar_face_rect(hud)),
                      .trims = &panels[PANEL_SPELLS]};
    case PANEL_ABOUT: return (Wish){rect_if(choosing, hero_strip_about_rect(hud))};
    case PANEL_NEWS: return (Wish){notices_news_rect(hud)};
    case PANEL_STAND_IN: return (Wish){rect_if(compact, split_stand_in_rect(hud))};
    /* Once the whole table has found no room, the brief one stands in until the key is let go. */
    case PANEL_TABLE:
        return (Wish){rect_if(tabled && !compact, scoreboard_rect(hud)), PANEL_FLOATS, 0.8f,
                      .withdrawn = panels[id].crowded};
    case PANEL_BRIEF_TABLE:
        return (Wish){rect_if(tabled && (compact || panels[PANEL_TABLE].crowded), scoreboard_brief_rect(hud)),
                      PANEL_FLOATS, 0.56f};
    case PANEL_CHAT: return (Wish){hud->view->now.layout.chat_home, PANEL_FLOATS};
    default: return (Wish){0};
    }
}

void layout_arrange(const Hud *hud, HudLayout *layout, Room *out) {
    follow_bodies(hud, layout->bodies);
    out->bounds = rect_inset((Rect){0, 0, hud->canvas->width, hud->foot}, 2);
    out->count = 0;
    for (PanelId id = 0; id < PANEL_COUNT; id++) {
        Crowd crowd = {hud_rect(hud), hud->time->seconds};
        for (int i = 0; i < MAX_BODIES; i++)
            if (layout->bodies[i].there && heeds(hud, id, i)) crowd.bodies[crowd.count++] = layout->bodies[i];
        Panel *panel = &layout->panels[id];
        panel_update(layout->panels, PANEL_COUNT, panel, wish_of(hud, layout->panels, id), &crowd);
        if (panel->opacity > 0 && panel->wish.manner != PANEL_FLOATS)
            room_claim(out, panel->rect, CLAIM_WORDS);
    }
    for (const Body *body = layout->bodies; body < layout->bodies + MAX_BODIES; body++)
        if (body->there && body->foe)
            room_claim(out, rect_inset(body->rect, SPARE_SHARE * min_f(body->rect.width, body->rect.height)),
                       CLAIM_FOE);
}

Rect view_place_chat(View *view, Rect home) {
    const Panel *chat = &view->now.layout.panels[PANEL_CHAT];
    view->now.layout.chat_home = home;
    return chat->wish.home.width > 0 ? chat->rect : home;
}

void layout_open_holes(Hud *hud) {
    Canvas canvas = *hud->canvas;
    for (const Body *body = hud->view->now.layout.bodies; body < hud->view->now.layout.bodies + MAX_BODIES;
         body++)
        if (body->there)
            canvas_open_hole(&canvas,
                             rect_around(rect_middle(body->rect),
                                         v2_scale(v2(body->rect.width, body->rect.height), HOLE_GROWTH)));
    hud->first_hole = canvas.first_hole;
    hud->hole_count = canvas.hole_count;
}

Canvas layout_holed(const Hud *hud) {
    Canvas canvas = *hud->canvas;
    canvas.first_hole = hud->first_hole;
    canvas.hole_count = hud->hole_count;
    return canvas;
}

bool layout_enter(const Hud *hud, PanelId id, Within *out) {
    const Panel *panel = hud_panel(hud, id);
    if (panel->opacity == 0) return false;
    out->canvas = panel_canvas(panel, hud->canvas);
    out->hud = *hud;
    out->hud.canvas = &out->canvas;
    return true;
}

void layout_draw(const Hud *hud, PanelId id, void (*draw)(const Hud *hud)) {
    Within panel;
    if (layout_enter(hud, id, &panel)) draw(&panel.hud);
}
