#include "view/room.h"

static const float STEP = 10;
/* Costs are in units of distance: of covering any words, of all of a rectangle lying on bodies, and of
 * leaving the last place. */
static const float WORDS_COST = 1000, BODY_COST = 260, MOVING_COST = 22;
/* To cover a foe is worse than to cover this many words. */
static const float FOE_WEIGHT = 8;

void room_claim(Room *room, Rect rect, Claim claim) {
    if (room->count == ROOM_MOST || rect.width <= 0 || rect.height <= 0) return;
    room->rects[room->count] = rect;
    room->claims[room->count++] = claim;
}

/* The least shift that brings it within the bounds. */
static Vec2 way_in(const Room *room, Rect rect) {
    const Rect all = room->bounds;
    return v2(clamp_f(rect.x, all.x, all.x + all.width - rect.width) - rect.x,
              clamp_f(rect.y, all.y, all.y + all.height - rect.height) - rect.y);
}

bool room_is_free(const Room *room, Rect rect, Claim least) {
    for (int i = 0; i < room->count; i++)
        if (room->claims[i] >= least && rects_meet(rect, room->rects[i])) return false;
    return v2_length(way_in(room, rect)) < 0.5f;
}

static float cost_of(const Room *room, Rect wanted, Vec2 shift) {
    const Rect a = rect_moved(wanted, shift);
    float cost = v2_length(shift);
    for (int i = 0; i < room->count; i++) {
        const Rect b = room->rects[i];
        if (!rects_meet(a, b)) continue;
        const float share = (min_f(a.x + a.width, b.x + b.width) - max_f(a.x, b.x)) / a.width *
                            (min_f(a.y + a.height, b.y + b.height) - max_f(a.y, b.y)) / a.height;
        cost += room->claims[i] == CLAIM_BODY
                    ? BODY_COST * share
                    : WORDS_COST * (1 + share) * (room->claims[i] == CLAIM_FOE ? FOE_WEIGHT : 1);
    }
    return cost;
}

static Vec2 kept_in(const Room *room, Rect wanted, Vec2 shift) {
    return v2_add(shift, way_in(room, rect_moved(wanted, shift)));
}

/* It searches outwards in square rings, until distance alone costs more than the best so far. */
Vec2 room_find(const Room *room, Rect wanted, float reach, Vec2 last) {
    const Vec2 home = way_in(room, wanted);
    if (room_is_free(room, rect_moved(wanted, home), CLAIM_BODY)) return home;
    Vec2 best = kept_in(room, wanted, last);
    float least = cost_of(room, wanted, best) - MOVING_COST;
    for (int ring = 0; ring * STEP <= min_f(reach, least); ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                const Vec2 shift = kept_in(room, wanted, v2_step(home, v2(x, y), STEP));
                const float cost = cost_of(room, wanted, shift);
                if (cost < least) best = shift, least = cost;
            }
    return best;
}

bool room_take(Room *room, Rect *rect, float reach) {
    *rect = rect_moved(*rect, room_find(room, *rect, reach, v2(0, 0)));
    if (!room_is_free(room, *rect, CLAIM_WORDS)) return false;
    room_claim(room, *rect, CLAIM_WORDS);
    return true;
}

/* Where a line enters a rectangle and leaves it. The first is the greater if it misses. */
static Vec2 crossing(Rect rect, Vec2 from, Vec2 to) {
    const Vec2 low = v2(rect.x, rect.y), high = v2(rect.x + rect.width, rect.y + rect.height);
    Vec2 span = v2(-INFINITY, INFINITY);
    for (int axis = 0; axis < 2; axis++) {
        const float way = to.raw[axis] - from.raw[axis], run = copysignf(max_f(fabsf(way), 0.001f), way),
                    a = (low.raw[axis] - from.raw[axis]) / run, b = (high.raw[axis] - from.raw[axis]) / run;
        span = v2(max_f(span.x, min_f(a, b)), min_f(span.y, max_f(a, b)));
    }
    return span;
}

bool room_next_stretch(const Room *room, Vec2 from, Vec2 to, float gap, float *start, float *end) {
    *end = 1;
    for (int i = 0; i < room->count; i++) {
        if (room->claims[i] != CLAIM_FOE) continue;
        const Vec2 span = crossing(rect_inset(room->rects[i], -gap), from, to);
        if (span.x >= span.y || span.y <= *start) continue;
        if (span.x <= *start) {
            *start = span.y;
            return room_next_stretch(room, from, to, gap, start, end);
        }
        *end = min_f(*end, span.x);
    }
    return *start < 1;
}
