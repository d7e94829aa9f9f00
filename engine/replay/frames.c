#include "replay/frames.h"

#include <cJSON.h>

const char *const RESULT_NAMES[] = {"running", "won", "lost", NULL};
const char *const TRACK_NAMES[] = {"event", "commands", "state", "notes"};

const ReplayPart *subject_track(const ReplaySubject *subject, TrackId track) {
    const ReplayPart *parts[] = {&subject->events, &subject->commands, &subject->state, &subject->notes};
    return parts[track];
}

static int most_rows(TrackId track) { return track == TRACK_EVENTS ? EVENTS_A_CHUNK : FRAMES_A_CHUNK; }

bool frames_create(Frames *frames, Arena *arena, const cJSON *layouts, const ReplaySubject *subject) {
    for (TrackId track = 0; track < TRACK_COUNT; track++) {
        Layout *layout = &frames->layouts[track];
        const cJSON *description = cJSON_GetObjectItem(layouts, TRACK_NAMES[track]);
        if ((!description && track != TRACK_NOTES) ||
            !layout_match(arena, description, subject_track(subject, track)->table,
                          track == TRACK_EVENTS ? WIDEST_EVENT : WIDEST_TRACK, layout))
            return false;
        frames->rows[track] = ARENA_NEW(arena, uint32_t, most_rows(track) * layout->width);
    }
    frames->exact_state = ARENA_NEW(arena, uint32_t, frames->layouts[TRACK_STATE].width);
    return true;
}

size_t frames_largest_size(const Frames *frames) {
    size_t size = columns_largest_size(FRAMES_A_CHUNK + 1, 1) + sizeof frames->hashes +
                  (size_t)frames->layouts[TRACK_STATE].width * sizeof(uint32_t);
    for (TrackId track = 0; track < TRACK_COUNT; track++)
        size += columns_largest_size(most_rows(track), frames->layouts[track].width);
    return size;
}

uint8_t *frames_put(uint8_t *out, const Frames *frames) {
    const int *first = frames->first_event;
    out = varint_put(out, (uint32_t)frames->count);
    for (int i = 0; i < frames->count; i++) out = varint_put(out, (uint32_t)(first[i + 1] - first[i]));
    for (TrackId track = 0; track < TRACK_COUNT; track++)
        out = columns_put(out, frames->rows[track],
                          track == TRACK_EVENTS ? first[frames->count] : frames->count,
                          frames->layouts[track].width);
    out = planes_put(out, frames->exact_state, frames->layouts[TRACK_STATE].width);
    return planes_put(out, (const uint32_t *)frames->hashes, 2 * frames->count);
}

void frames_get_events(ByteReader *in, Frames *frames) {
    int *first = frames->first_event;
    uint32_t count = varint_get(in);
    in->bad |= count < 1 || count > FRAMES_A_CHUNK;
    for (frames->count = 0; frames->count < (int)count && !in->bad; frames->count++) {
        uint32_t events = varint_get(in);
        in->bad |= events > (uint32_t)(EVENTS_A_CHUNK - first[frames->count]);
        first[frames->count + 1] = in->bad ? 0 : first[frames->count] + (int)events;
    }
    columns_get(in, frames->rows[TRACK_EVENTS], first[frames->count], frames->layouts[TRACK_EVENTS].width);
}

void frames_get_rest(ByteReader *in, Frames *frames) {
    for (TrackId track = TRACK_COMMANDS; track < TRACK_COUNT; track++)
        columns_get(in, frames->rows[track], frames->count, frames->layouts[track].width);
    planes_get(in, frames->exact_state, frames->layouts[TRACK_STATE].width);
    planes_get(in, (uint32_t *)frames->hashes, 2 * frames->count);
}
