/* Animation as the rules see it: which clip plays, how far it has got, and what it is fading from.
 * A clock knows clips only by their lengths and tags; posing a mesh from it is the view's work. */
#pragma once

#include "record/field.h"

enum { CLIP_NAME_SIZE = 32, CLIP_MAX_TAGS = 8 };

typedef struct {
    char name[CLIP_NAME_SIZE];
    float seconds;
} ClipTag;

typedef struct {
    char name[CLIP_NAME_SIZE];
    float seconds;
    bool loop;
    ClipTag tags[CLIP_MAX_TAGS];
    int tag_count;
} ClipInfo;

/* Clips are indices into the caller's array of ClipInfo. A zeroed clock plays clip 0. */
typedef struct {
    int clip;
    float seconds; /* into the clip; wraps if it loops and stops at its end if not */
    int outgoing_clip;
    float outgoing_seconds;
    float fade_left_seconds, fade_seconds;
} ClipClock;

/* Starts a clip from its beginning, fading from what was playing. */
void clip_clock_play(ClipClock *clock, int clip, float fade_seconds);
/* Moves on. Returns a mask with bit i set if the playing clip's tag i was reached. A tag fires once
 * each time round, on the step that reaches it; one at 0 fires on the first step. */
uint32_t clip_clock_advance(ClipClock *clock, const ClipInfo *clips, float seconds);
/* Whether a clip that does not loop has reached its end. */
bool clip_clock_finished(const ClipClock *clock, const ClipInfo *clips);
/* How much of the pose still comes from the outgoing clip, from 1 down to 0. */
float clip_clock_outgoing_weight(const ClipClock *clock);
/* The clock part of the way from one tick's to the next's, for drawing. */
ClipClock clip_clock_between(const ClipClock *before, const ClipClock *after, const ClipInfo *clips, float t);

/* The index of a clip's tag, or -1. */
int clip_find_tag(const ClipInfo *clip, const char *name);
