/* A stretch of frames as rows of words, and as the bytes of one chunk. */
#pragma once

#include "replay/layout.h"
#include "replay/subject.h"
#include "replay/words.h"

typedef enum { TRACK_EVENTS, TRACK_COMMANDS, TRACK_STATE, TRACK_NOTES, TRACK_COUNT } TrackId;
extern const char *const TRACK_NAMES[];

enum {
    FRAMES_A_CHUNK = 120,
    EVENTS_A_CHUNK = 4096,
    /* Limits on a row's words. */
    WIDEST_EVENT = 256,
    WIDEST_TRACK = 1 << 16,
    WIDEST_WORLD = 1 << 23,
};

typedef struct {
    Layout layouts[TRACK_COUNT];
    uint32_t *rows[TRACK_COUNT]; /* one for each event, and for the other tracks one for each frame */
    uint32_t *exact_state;       /* of the last frame */
    uint32_t hashes[FRAMES_A_CHUNK][2];
    int first_event[FRAMES_A_CHUNK + 1];
    int count;
} Frames;

const ReplayPart *subject_track(const ReplaySubject *subject, TrackId track);
/* Commands must come back exactly; the rest is only for showing. */
static inline Precision track_precision(TrackId track) {
    return track == TRACK_COMMANDS ? PRECISION_EXACT : PRECISION_COARSE;
}
static inline uint32_t *frames_row(const Frames *frames, TrackId track, int row) {
    return frames->rows[track] + (size_t)row * (size_t)frames->layouts[track].width;
}

/* Makes room for the tracks that `layouts` describes. False if it makes no sense. */
bool frames_create(Frames *frames, Arena *arena, const struct cJSON *layouts, const ReplaySubject *subject);
size_t frames_largest_size(const Frames *frames);
uint8_t *frames_put(uint8_t *out, const Frames *frames);
/* The events come first, so that a timeline can be marked without decoding the rest. */
void frames_get_events(ByteReader *in, Frames *frames);
void frames_get_rest(ByteReader *in, Frames *frames);
