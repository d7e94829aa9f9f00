#include "hands/thrift.h"

#include "base/ticks.h"

enum { SETTLING_SECONDS = 8, WATCHED_SECONDS = 40 };

static int allocations;

/* The linker sends our calls here, but not those of shared libraries. Arenas are our only callers. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)

static void watch_play(App *app) {
    take_steps(app, SETTLING_SECONDS * TICKS_PER_SECOND);
    assert_true(allocations > 0);
    allocations = 0;
    take_steps(app, WATCHED_SECONDS * TICKS_PER_SECOND);
    assert_int_equal(app->screen, SCREEN_PLAYING);
    assert_int_equal(allocations, 0);
}

void assert_play_allocates_nothing(const Game *game, const char *setting) {
    hands_forget(game);
    hands_run(game,
              LIST("--headless", "--size=160x90", "--fps=1", "--play", "--autopilot", "--seed=1", "--set",
                   setting, "--record", scratch_path("thrift.replay")),
              watch_play);
}
