/* What is already taken of the picture, so that each plate, sign and number can find a place of its own. */
#pragma once

#include "ui/canvas.h"

enum { ROOM_MOST = 128 };

/* A body may be covered if there is nowhere else. Anything else is to be read, and may not. */
typedef enum { CLAIM_BODY, CLAIM_WORDS } Claim;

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
