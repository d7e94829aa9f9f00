/* flagcap-balance: plays seeded matches between bots, and prints the figures of docs/balance.md. */
#include "balance/studies.h"
#include "base/text.h"
#include "load/load.h"

#include <stdio.h>
#include <string.h>

enum { SHIPPED_MAPS = 3, USUAL_MATCHES = 100, MOST_MATCHES = SERIES_MAX_MATCHES / 4 };
/* The rules and the bots were tuned on seeds below this. */
enum { USUAL_SEED = 1000000 };
/* Each study has its own run of seeds, so that it gives the same figures alone as with the others. */
enum { STUDY_SEEDS = 100000 };

typedef struct {
    const char *data, *maps[MAX_STUDY_MAPS];
    int map_count; /* that were given; the first takes the place of the shipped ones */
    uint64_t matches, seed;
    unsigned studies; /* a bit each; 0 for all */
} Options;

static void print_usage(void) {
    printf(
        "usage: flagcap-balance [--matches N] [--seed N] [--map NAME]... [--data FOLDER] [STUDY...]\n\n"
        "Plays seeded matches between bots, and prints tables with 95%% intervals. Exits with 1 if a figure\n"
        "misses its target. An ordinary series has %d matches, over the three shipped maps.\n\n",
        USUAL_MATCHES);
    for (int i = 0; i < STUDY_COUNT; i++) printf("  %-9s %s\n", STUDIES[i].name, STUDIES[i].about);
}

static bool read_flag(Options *options, const char *flag, const char *value, Error *error) {
    if (text_find((const char *const[]){"--data", "--map", "--seed", "--matches", NULL}, flag) < 0)
        return FAIL(error, "%.60s: is not a flag; try --help", flag);
    if (!value) return FAIL(error, "%s: needs a value", flag);
    if (text_same(flag, "--seed"))
        return text_to_u64(value, &options->seed) || FAIL(error, "--seed: takes a whole number");
    if (text_same(flag, "--matches"))
        return (text_to_u64(value, &options->matches) && options->matches >= 1 &&
                options->matches <= MOST_MATCHES) ||
               FAIL(error, "--matches: takes a number from 1 to %d", MOST_MATCHES);
    if (text_same(flag, "--data"))
        options->data = value;
    else if (options->map_count < MAX_STUDY_MAPS)
        options->maps[options->map_count++] = value;
    else
        return FAIL(error, "--map: may be given at most %d times", MAX_STUDY_MAPS);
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

static bool load(Bench *bench, Arena *arena, const Options *options, Error *error) {

    DataPath data = {0};
    if (options->data) data_path_add(&data, options->data);
    data_path_add_shipped(&data, arena, "flagcap");
    bench->level_count = options->map_count ? options->map_count : SHIPPED_MAPS;
    for (int i = 0; i < bench->level_count; i++)
        if (!load_level(&data, options->maps[i], DEFAULT_LIGHT_DIRECTION, &bench->levels[i], error))
            return false;
    return load_rules(&data, &bench->rules, error) && load_cup(&data, &bench->cup, error);
}

static void run(Bench *bench, const Options *options) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    bench->matches = (int)options->matches;
    for (int i = 0; i < STUDY_COUNT; i++) {
        if (options->studies && !(options->studies >> i & 1)) continue;
        bench->seed = options->seed + (uint64_t)i * STUDY_SEEDS;
        printf("%s:\n\n", STUDIES[i].about);
        STUDIES[i].run(bench);
        printf("\n");
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--help") == 0) {
        print_usage();
        return 0;
    }
    Options options = {
        .maps = {DEFAULT_MAP, "cloister", "ramparts"}, .matches = USUAL_MATCHES, .seed = USUAL_SEED};
    Arena arena = {0};
    Bench *bench = ARENA_NEW(&arena, Bench, 1);
    Error error;
    bool ok = read_options(&options, argv + 1, &error) && load(bench, &arena, &options, &error);
    if (ok)
        run(bench, &options);
    else
        error_print(&error);
    int status = ok ? bench->misses > 0 : 2;
    arena_release(&arena);
    return status;
}
