#include "world/clip_clock.h"

#include "base/text.h"

/* Sums of 1/60 fall a little short, and a tag at 0.25 s must still fire on the fifteenth tick. */
static const float ROUNDING_SECONDS = 1e-4f;

static float time_within(const ClipInfo *clip, float seconds) {
    if (clip->loop && clip->seconds > 0) return fmodf(seconds, clip->seconds);
    /* Even a clip of no length leaves 0, or its tags would fire on every step. */
    return min_f(seconds, max_f(clip->seconds, ROUNDING_SECONDS));
}

void clip_clock_play(ClipClock *clock, int clip, float fade_seconds) {
    /* Only two clips blend. Of the two playing now, keep the one that shows more. */
    if (clip_clock_outgoing_weight(clock) <= 0.5f) {
        clock->outgoing_clip = clock->clip;
        clock->outgoing_seconds = clock->seconds;
    }
    clock->clip = clip;
    clock->seconds = 0;
    clock->fade_left_seconds = clock->fade_seconds = fade_seconds;
}

uint32_t clip_clock_advance(ClipClock *clock, const ClipInfo *clips, float seconds) {
    const ClipInfo *clip = &clips[clock->clip];
    float from = clock->seconds, to = from + seconds;
    uint32_t reached = 0;
    for (int i = 0; i < clip->tag_count && seconds > 0; i++) {
        float due = max_f(min_f(clip->tags[i].seconds, clip->seconds) - ROUNDING_SECONDS, 0);
        if (due < from && clip->loop) due += clip->seconds;
        if (due >= from && due < to) reached |= 1U << i;
    }
    clock->seconds = time_within(clip, to);
    if (clock->fade_left_seconds > 0) {
        clock->outgoing_seconds =
            time_within(&clips[clock->outgoing_clip], clock->outgoing_seconds + seconds);
        clock->fade_left_seconds = max_f(clock->fade_left_seconds - seconds, 0);
    }
    return reached;
}

bool clip_clock_finished(const ClipClock *clock, const ClipInfo *clips) {
    return !clips[clock->clip].loop && clock->seconds > clips[clock->clip].seconds - ROUNDING_SECONDS;
}

float clip_clock_outgoing_weight(const ClipClock *clock) {
    return clock->fade_left_seconds > 0 ? smoothstep(0, clock->fade_seconds, clock->fade_left_seconds) : 0;
}

static float time_between(const ClipInfo *clip, float before, float after, float t) {
    if (after < before && !clip->loop) return after * t;
    return time_within(clip, lerp(before, after < before ? after + clip->seconds : after, t));
}

ClipClock clip_clock_between(const ClipClock *before, const ClipClock *after, const ClipInfo *clips,
                             float t) {
    ClipClock clock = *after;
    if (before->clip != after->clip || after->fade_left_seconds > before->fade_left_seconds) return clock;
    clock.seconds = time_between(&clips[clock.clip], before->seconds, after->seconds, t);
    clock.outgoing_seconds =
        time_between(&clips[clock.outgoing_clip], before->outgoing_seconds, after->outgoing_seconds, t);
    clock.fade_left_seconds = lerp(before->fade_left_seconds, after->fade_left_seconds, t);
    return clock;
}

int clip_find_tag(const ClipInfo *clip, const char *name) {
    for (int i = 0; i < clip->tag_count; i++)
        if (text_same(clip->tags[i].name, name)) return i;
    return -1;
}
