/* What is already taken of the picture, so that each plate, sign and number can find a place of its own. */
#pragma once

#include "ui/canvas.h"

enum { ROOM_MOST = 192 };

/* A body may be covered if there is nowhere else. What is to be read may not, nor a foe within range. */
typedef enum { CLAIM_BODY, CLAIM_WORDS, CLAIM_FOE } Claim;

typedef struct {
    Rect bounds;
    int count;
    Rect rects[ROOM_MOST];
    Claim claims[ROOM_MOST];
} Room;

static inline Rect rect_around(Vec2 centre, Vec2 size) {
    return (Rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}
static inline Rect rect_moved(Rect rect, Vec2 by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

void room_claim(Room *room, Rect rect, Claim claim);
/* Whether it is within the bounds, and meets no claim as strong as `least`. */
bool room_is_free(const Room *room, Rect rect, Claim least);
/* The shift, of about `reach` at most, that takes a rectangle to the best place near it. So that nothing
 * flits about, `last` is kept until another is clearly better. */
Vec2 room_find(const Room *room, Rect wanted, float reach, Vec2 last);
/* Moves a rectangle there and claims it. False if it would still cover words. */
bool room_take(Room *room, Rect *rect, float reach);
/* Of a line, the first stretch from `*start` on that is `gap` clear of every foe, in shares of its length.
 * False if there is none. */
bool room_next_stretch(const Room *room, Vec2 from, Vec2 to, float gap, float *start, float *end);
