#include "view/watch.h"

#include "base/random.h"

static const float POLL_SECONDS = 0.12f;

static uint64_t stamp_of(const Watch *watch) {
    uint64_t stamp = 0;
    for (int i = 0; i < watch->count; i++) stamp = random_scramble(stamp ^ file_stamp(watch->paths[i]));
    return stamp;
}

void watch_reading(Watch *watch) { watch->loaded_stamp = stamp_of(watch); }

void watch_files(Watch *watch, const char *const *paths, int count) {
    Watch next = {.count = count};
    next.paths = ARENA_NEW(&next.arena, const char *, count);
    for (int i = 0; i < count; i++) next.paths[i] = arena_text(&next.arena, paths[i]);
    next.polled_stamp = stamp_of(&next);
    bool saved_meanwhile = stamp_of(watch) != watch->loaded_stamp;
    next.loaded_stamp = saved_meanwhile ? ~next.polled_stamp : next.polled_stamp;
    watch_release(watch);
    *watch = next;
}

bool watch_changed(Watch *watch, float seconds) {
    watch->seconds_to_poll -= seconds;
    if (watch->seconds_to_poll > 0) return false;
    watch->seconds_to_poll = POLL_SECONDS;
    uint64_t before = watch->polled_stamp;
    watch->polled_stamp = stamp_of(watch);
    return watch->polled_stamp != watch->loaded_stamp && watch->polled_stamp == before;
}

void watch_release(Watch *watch) {
    arena_release(&watch->arena);
    *watch = (Watch){0};
}
