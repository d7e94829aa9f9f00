/* Short runs of Deserter, in a small world whose numbers are the tests' own. */
#pragma once

#include "support/program.h"

/* Level 1 lasts 20 s at 10 m/s, on level sand. It starts at (200, 4, 0), heading along -z. */
#define SMALL_RULES                                                                                          \
    "[levels]\nfirst_quota = 2\nquota_step = 1\nfirst_seconds = 20\nleast_seconds = 10\n"                    \
    "first_speed_mps = 10\nmost_speed_mps = 20\n"                                                            \
    "[tank]\nspeed_factor = 1\nheight_m = 4\nleast_height_m = 3\n"                                           \
    "[aircraft]\nspeed_factor = 2\nheight_m = 15\nleast_height_m = 10\n"                                     \
    "[tank]\nreload_seconds = 0.25\nshot_speed_mps = 600\n"                                                  \
    "[bullet_time]\ntime_scale = 0.25\nmeter_seconds = 4\n"
#define SMALL_REGION "[route]\npoint = 200 0\npoint = 0 -200\npoint = -200 0\npoint = 0 200\n"
#define USER_SETTINGS "config/deserter/configuration.txt"

/* Runs with a script, which may be empty, and gives the report. The world is a mod in the user's folder. */
static inline const char *run_scripted(const char *mode, const char *script, const char *const *flags) {
    scratch_text("data/deserter/data/rules.dat", SMALL_RULES);
    scratch_text("data/deserter/data/regions/dunes.region", SMALL_REGION);
    const char *words[40] = {mode, "--seed=1", "--report=-", "--script", scratch_text("script.txt", script)};
    for (int count = 5; *flags; flags++) words[count++] = *flags;
    return assert_status(program_run("deserter", words, NULL), 0).out;
}

#define DRY_RUN(script, ...) run_scripted("--no-render", script, LIST(__VA_ARGS__))
#define DRAWN_RUN(script, ...) run_scripted("--headless", script, LIST(__VA_ARGS__))
#define assert_text(report, path, expected) assert_string_equal(json_text(report, path), expected)
#define assert_whole(report, path, expected) assert_near(json_number(report, path), expected, 0)

static inline const char *read_text(const char *path) {
    Error error;
    const char *text = file_read_text(test_arena(), path, &error);
    assert_ok(text, error);
    return text;
}

/* Fails unless it ended with this status, and with one line that holds `part`. */
static inline void check_refusal(Outcome outcome, int status, const char *part) {
    assert_status(outcome, status);
    assert_contains(outcome.err, part);
    CHECK(strchr(outcome.err, '\n') == strrchr(outcome.err, '\n') && !*outcome.out, "%s", outcome.err);
}
