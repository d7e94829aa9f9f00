/* The value of one track at a moment. Private to this module. */
#pragma once

#include "asset/model.h"

/* Above this dot product, a straight line between two rotations is within 0.001 degrees of the arc. */
#define NEARLY_PARALLEL 0.998f

/* Where a moment falls among a track's keys. */
typedef struct {
    int key;       /* the last at or before it, or the first */
    float share;   /* of the way to the next; 0 before the first key and after the last */
    float seconds; /* between the two */
} KeySpan;

KeySpan track_find_span(const Track *track, float seconds);
/* A rotation may not be of unit length. */
Vec4 track_sample(const Track *track, KeySpan span);
/* Turns at an even rate, the short way round: q and -q are the same rotation. The result is not of unit
 * length. */
Vec4 slerp(Vec4 a, Vec4 b, float share);

/* A clip's tracks mostly share their times, so one search serves many. */
static inline bool track_shares_times(const Track *track, const Track *searched) {
    return searched && track->times == searched->times && track->key_count == searched->key_count;
}
