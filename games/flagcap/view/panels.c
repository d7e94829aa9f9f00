#include "view/panels.h"

/* Gaps from a body. A panel is never shown within the first, and gives way to one that will soon be within
 * the second. It goes to a place beyond the third, and home once that has been so for a while. */
static const float TOUCH = 2, NEAR = 8, CLEAR = 26;
/* They are less by this for what is no foe, since the camera lets the player come right up to the HUD. */
static const float FRIENDLY = 22;
static const float SOON_SECONDS = 0.16f, LATER_SECONDS = 0.6f;
static const float HOMING_SECONDS = 2.5f, RETURNING_SECONDS = 0.5f;
static const float GLIDE_A_SECOND = 14, TOP_SPEED = 2600, FADE_SECONDS = 0.14f;
/* A panel that could only glide through a body is at its goal at once, and this faint at first. */
static const float LEAP_OPACITY = 0.5f;
/* Whatever is faster than this, in units a second, has leapt. */
static const float FASTEST = 900, STEADYING_A_SECOND = 14;
/* A place costs its distance from home, and more up or down, since the eye looks for a panel along its own
 * edge. The rest are in the same units: for each unit of width lost, for lying wholly on the home of another,
 * for a foe that will be next to it, falling to none at a gap of BERTH, and for a body on the way there. */
static const float UPRIGHT_COST = 8, SHRINKING_COST = 3.5f, COVERING_COST = 2400, FOE_COST = 1100,
                   BERTH = 400, CROSSING_COST = 600;
static const float PANEL_GAP = 4;
/* Further above or below home than this, a panel has left its edge. */
static const float OFF_EDGE = 60;
enum { SCALES = 3, MOST_EDGES = 128 };

static bool is_empty(Rect rect) { return rect.width <= 0 || rect.height <= 0; }
static Vec2 corner_of(Rect rect) { return v2(rect.x, rect.y); }
static Vec2 size_of(Rect rect) { return v2(rect.width, rect.height); }

/* Below zero if they meet. */
static float gap_between(Rect a, Rect b) {
    return max_f(max_f(a.x - b.x - b.width, b.x - a.x - a.width),
                 max_f(a.y - b.y - b.height, b.y - a.y - a.height));
}

static float shared_area(Rect a, Rect b) {
    return max_f(min_f(a.x + a.width, b.x + b.width) - max_f(a.x, b.x), 0) *
           max_f(min_f(a.y + a.height, b.y + b.height) - max_f(a.y, b.y), 0);
}

static Rect rect_between(Rect a, Rect b, float share) {
    return (Rect){lerp(a.x, b.x, share), lerp(a.y, b.y, share), lerp(a.width, b.width, share),
                  lerp(a.height, b.height, share)};
}

void body_follow(Body *body, Rect rect, float seconds) {
    const Vec2 step = v2_sub(rect_middle(rect), rect_middle(body->rect));
    if (!body->there || v2_length(step) > FASTEST * seconds)
        body->velocity = v2(0, 0);
    else if (seconds > 0)
        body->velocity =
            v2_lerp(body->velocity, v2_scale(step, 1 / seconds), 1 - expf(-STEADYING_A_SECOND * seconds));
    body->there = true;
    body->rect = rect;
}

/* All that it will pass over in some seconds, as it is going. */
static Rect path_of(const Body *body, float seconds) {
    const Vec2 way = v2_scale(body->velocity, body->foe ? seconds : 0);
    return (Rect){body->rect.x + min_f(way.x, 0), body->rect.y + min_f(way.y, 0),
                  body->rect.width + fabsf(way.x), body->rect.height + fabsf(way.y)};
}

/* One panel's frame. */
typedef struct {
    const Panel *panels, *end, *own;
    const Crowd *crowd;
} Turn;

static float clearance(const Turn *turn, Rect rect, float seconds) {
    float least = INFINITY;
    for (const Body *body = turn->crowd->bodies; body < turn->crowd->bodies + turn->crowd->count; body++)
        least = min_f(least, gap_between(rect, path_of(body, seconds)) + (body->foe ? 0 : FRIENDLY));
    return least;
}

static bool is_other(const Turn *turn, const Panel *other) {
    return other != turn->own && !is_empty(other->wish.home) && other->wish.manner != PANEL_FLOATS;
}

/* It will be gone once this panel has left home. */
static bool is_trimming(const Turn *turn, const Panel *other) { return other->wish.trims == turn->own; }

/* Homes are laid out to go together, so at home only a panel that has come there is in the way. */
static bool meets_a_panel(const Turn *turn, Rect rect, bool at_home) {
    for (const Panel *other = turn->panels; other < turn->end && turn->own->wish.manner != PANEL_FLOATS;
         other++)
        if (is_other(turn, other) && other->wish.manner != PANEL_FADES && !other->crowded &&
            (other->away || !at_home) && rects_meet(rect, other->goal))
            return true;
    return false;
}

static bool is_clear(const Turn *turn, Rect rect, bool at_home, float gap) {
    return clearance(turn, rect, SOON_SECONDS) >= gap && !meets_a_panel(turn, rect, at_home) &&
           (at_home || shared_area(rect, turn->crowd->bounds) > 0.999f * rect.width * rect.height);
}

/* Its home, shrunk towards the edges that it lies along. */
static Rect shrunk_home(const Turn *turn, float scale) {
    const Rect home = turn->own->wish.home, all = turn->crowd->bounds;
    const Vec2 anchor = v2(saturate((home.x - all.x) / max_f(all.width - home.width, 1)),
                           saturate((home.y - all.y) / max_f(all.height - home.height, 1)));
    return (Rect){home.x + (1 - scale) * home.width * anchor.x, home.y + (1 - scale) * home.height * anchor.y,
                  scale * home.width, scale * home.height};
}

static float distance_cost(Rect a, Rect b) { return fabsf(a.x - b.x) + UPRIGHT_COST * fabsf(a.y - b.y); }

static float company_cost(const Turn *turn, Rect rect) {
    float cost = 0;
    for (const Body *body = turn->crowd->bodies; body < turn->crowd->bodies + turn->crowd->count; body++)
        if (body->foe)
            cost =
                max_f(cost, FOE_COST * saturate(1 - gap_between(rect, path_of(body, LATER_SECONDS)) / BERTH));
    for (const Panel *other = turn->panels; other < turn->end; other++)
        if (is_other(turn, other) && !other->crowded && !is_trimming(turn, other))
            cost += (other->wish.manner == PANEL_FADES ? 1 : 3) * COVERING_COST *
                    shared_area(rect, other->goal) / (rect.width * rect.height);
    bool crosses = false;
    for (int i = 1; i < 6; i++)
        crosses |=
            clearance(turn, rect_between(turn->own->rect, rect, i / 6.0f), SOON_SECONDS * i / 6) < TOUCH;
    return cost + (crosses ? CROSSING_COST : 0);
}

/* Along one axis: where a rectangle may begin, to lie as it does or against something. */
static int list_edges(const Turn *turn, Rect rect, int axis, float gap, float *out) {
    const Rect all = turn->crowd->bounds;
    const float length = size_of(rect).raw[axis], low = corner_of(all).raw[axis],
                high = low + size_of(all).raw[axis] - length;
    Rect things[MOST_EDGES / 2];
    int count = 0;
    things[count++] = rect_inset(all, PANEL_GAP + length); /* outside this, it is just inside the bounds */
    for (const Panel *other = turn->panels; other < turn->end && count + 1 < COUNT_OF(things); other++)
        if (is_other(turn, other) && !other->crowded && !is_trimming(turn, other))
            things[count++] = rect_inset(other->goal, -PANEL_GAP);
    for (int i = 0; i < turn->crowd->count && count + 2 < COUNT_OF(things); i++) {
        things[count++] = rect_inset(path_of(&turn->crowd->bodies[i], SOON_SECONDS), -gap - 1);
        things[count++] = rect_inset(path_of(&turn->crowd->bodies[i], LATER_SECONDS), -BERTH / 2);
    }
    int edges = 0;
    out[edges++] = clamp_f(corner_of(rect).raw[axis], low, high);
    for (int i = 0; i < count; i++) {
        out[edges++] = clamp_f(corner_of(things[i]).raw[axis] - length, low, high);
        out[edges++] = clamp_f(corner_of(things[i]).raw[axis] + size_of(things[i]).raw[axis], low, high);
    }
    return edges;
}

static bool find_place(const Turn *turn, float gap, Rect *out) {
    const float least_scale = turn->own->wish.least_scale;
    float least = INFINITY;
    for (int step = 0; step < (least_scale > 0 ? SCALES : 1); step++) {
        const float scale = lerp(1, least_scale, step / (SCALES - 1.0f));
        const Rect home = shrunk_home(turn, scale);
        float xs[MOST_EDGES], ys[MOST_EDGES];
        const int columns = list_edges(turn, home, 0, gap, xs), rows = list_edges(turn, home, 1, gap, ys);
        for (int i = 0; i < columns * rows; i++) {
            const Rect rect = {xs[i % columns], ys[i / columns], home.width, home.height};
            float cost =
                distance_cost(rect, home) + SHRINKING_COST * (turn->own->wish.home.width - home.width);
            if (cost >= least || !is_clear(turn, rect, false, gap)) continue;
            cost += company_cost(turn, rect);
            if (cost < least) *out = rect, least = cost;
        }
    }
    return isfinite(least);
}

static bool is_off_edge(const Panel *panel, Rect rect) {
    return fabsf(rect_middle(rect).y - rect_middle(panel->wish.home).y) > OFF_EDGE;
}

/* One that was driven from its edge goes back to that when it can, though not yet home. */
static void regain_edge(const Turn *turn, Panel *panel) {
    panel->strayed_seconds =
        is_off_edge(panel, panel->goal) ? panel->strayed_seconds + turn->crowd->seconds : 0;
    if (panel->strayed_seconds < HOMING_SECONDS) return;
    panel->strayed_seconds = 0;
    Rect place;
    if (find_place(turn, CLEAR, &place) && !is_off_edge(panel, place)) panel->goal = place;
}

/* Otherwise it keeps a goal for as long as that is clear, even if there is now a better one. */
static void choose_goal(const Turn *turn, Panel *panel) {
    const Wish *wish = &panel->wish;
    const bool withdrawn = wish->withdrawn || (wish->trims && (wish->trims->away || wish->trims->crowded));
    const bool calm = !withdrawn && is_clear(turn, wish->home, true, CLEAR) &&
                      clearance(turn, wish->home, panel->away ? LATER_SECONDS : 0) >= CLEAR;
    panel->calm_seconds = calm ? panel->calm_seconds + turn->crowd->seconds : 0;
    if (panel->calm_seconds >= (panel->crowded ? RETURNING_SECONDS : HOMING_SECONDS))
        panel->away = panel->crowded = false;
    if (!panel->away) panel->goal = wish->home;
    regain_edge(turn, panel);
    if (!panel->crowded && !withdrawn && is_clear(turn, panel->goal, !panel->away, NEAR)) return;

    /* One that has faded waits for ample room, or it would flicker. */
    const bool found =
        wish->manner != PANEL_FADES && !withdrawn &&
        (find_place(turn, CLEAR, &panel->goal) || (!panel->crowded && find_place(turn, NEAR, &panel->goal)));
    panel->away |= found;
    panel->crowded = !found;
}

void panel_update(Panel *panels, int count, Panel *panel, Wish wish, const Crowd *crowd) {
    const Turn turn = {panels, panels + count, panel, crowd};
    const Rect was = panel->wish.home;
    const bool fresh = is_empty(was);
    if (fresh || is_empty(wish.home) || wish.manner == PANEL_STANDS)
        *panel = (Panel){wish, wish.home, wish.home, .opacity = !is_empty(wish.home)};
    if (is_empty(wish.home) || wish.manner == PANEL_STANDS) return;
    panel->wish = wish;
    if (!fresh) {
        /* What it shows may have grown. */
        panel->goal.width *= wish.home.width / was.width, panel->goal.height *= wish.home.height / was.height;
        panel->rect.width *= wish.home.width / was.width, panel->rect.height *= wish.home.height / was.height;
    }
    choose_goal(&turn, panel);

    const bool at_once = fresh || wish.manner == PANEL_FADES || panel->opacity == 0;
    const float distance = max_f(v2_distance(rect_middle(panel->rect), rect_middle(panel->goal)), 1),
                share =
                    min_f(1 - expf(-GLIDE_A_SECOND * crowd->seconds), TOP_SPEED * crowd->seconds / distance);
    panel->rect = rect_between(panel->rect, panel->goal, at_once ? 1 : share);
    if (distance_cost(panel->rect, panel->goal) + fabsf(panel->rect.width - panel->goal.width) < 1)
        panel->rect = panel->goal;
    panel->opacity = approach(panel->opacity, !panel->crowded, fresh ? 1 : crowd->seconds / FADE_SECONDS);
    if (clearance(&turn, panel->rect, 0) >= TOUCH) return;
    panel->rect = panel->goal;
    panel->opacity = panel->crowded ? 0 : min_f(panel->opacity, LEAP_OPACITY);
}

Canvas panel_canvas(const Panel *panel, const Canvas *canvas) {
    Canvas moved = canvas_moved(canvas, panel->wish.home, panel->rect);
    moved.opacity *= panel->opacity;
    return moved;
}
