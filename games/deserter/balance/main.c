/* deserter-balance: has the autopilot play seeded levels, and prints the figures of docs/balance.md. */
#include "balance/studies.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_ROUTES = 50 };
/* The rules and the campaign were tuned on seeds below this. */
enum { USUAL_SEED = 1000000 };

typedef struct {
    const char *data;
    uint64_t routes, seed, level;
    unsigned studies; /* a bit each; 0 for all */
} Options;

static void print_usage(void) {
    printf("usage: deserter-balance [--routes N] [--seed N] [--level N] [--data FOLDER] [STUDY...]\n\n"
           "Plays levels on generated routes, %d each unless told otherwise, and prints tables with 95%% "
           "intervals.\n"
           "Exits with 1 if a figure misses its target. A margin is the share of the clock that a win "
           "leaves, or\n"
           "minus the share of the quota that a loss does.\n\n",
           USUAL_ROUTES);
    for (int i = 0; i < STUDY_COUNT; i++) printf("  %-11s %s\n", STUDIES[i].name, STUDIES[i].about);
}

static bool read_count(const char *flag, const char *value, int most, uint64_t *out, Error *error) {
    return (text_to_u64(value, out) && *out >= 1 && *out <= (uint64_t)most) ||
           FAIL(error, "%s: takes a number from 1 to %d", flag, most);
}

static bool read_flag(Options *options, const char *flag, const char *value, Error *error) {
    if (text_find((const char *const[]){"--data", "--level", "--seed", "--routes", NULL}, flag) < 0)
        return FAIL(error, "%.60s: is not a flag; try --help", flag);
    if (!value) return FAIL(error, "%s: needs a value", flag);
    if (text_same(flag, "--seed"))
        return text_to_u64(value, &options->seed) || FAIL(error, "--seed: takes a whole number");
    if (text_same(flag, "--routes")) return read_count(flag, value, MOST_ROUTES, &options->routes, error);
    if (text_same(flag, "--level")) return read_count(flag, value, LAST_LEVEL, &options->level, error);
    options->data = value;
    return true;
}

static bool read_options(Options *options, char **words, Error *error) {
    for (; *words; words++) {
        if (words[0][0] == '-') {
            if (!read_flag(options, words[0], words[1], error)) return false;
            words++;
            continue;
        }
        int study = 0;
        while (study < STUDY_COUNT && !text_same(STUDIES[study].name, *words)) study++;
        if (study == STUDY_COUNT) return FAIL(error, "%.60s: is not a study; try --help", *words);
        options->studies |= 1U << study;
    }
    return true;
}

static bool run(Bench *bench, const Options *options, Error *error) {
    DataPath *data = ARENA_NEW(bench->arena, DataPath, 1);
    if (options->data) data_path_add(data, options->data);
    data_path_add_shipped(data, bench->arena, "deserter");
    if (!atlas_open(&bench->atlas, bench->arena, data, error)) return false;
    bench->routes = (int)options->routes;
    bench->seed = options->seed;
    bench->only_level = (int)options->level;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < STUDY_COUNT; i++) {
        if (options->studies && !(options->studies >> i & 1)) continue;
        printf("%s:\n\n", STUDIES[i].about);
        if (!STUDIES[i].run(bench, error)) return false;
        printf("\n");
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--help") == 0) {
        print_usage();
        return 0;
    }
    Options options = {.routes = USUAL_ROUTES, .seed = USUAL_SEED};
    Arena arena = {0};
    Bench bench = {.arena = &arena};
    Error error;
    bool ok = read_options(&options, argv + 1, &error) && run(&bench, &options, &error);
    if (!ok) error_print(&error);
    arena_release(&arena);
    return ok ? bench.misses > 0 : 2;
}
