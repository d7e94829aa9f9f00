/* deserter-balance: has the autopilot play seeded levels, and prints the figures of docs/balance.md. */
#include "balance/studies.h"
#include "base/flags.h"
#include "base/text.h"

typedef struct {
    bool help, getaway;
    const char *data, *stage;
    int routes, level, runs;
    FlagSeed seed;
    FlagList studies;
    bool chosen[STUDY_COUNT];
} Options;

/* The rules and the campaign were tuned on lower seeds. */
static const Options USUAL = {.routes = 50, .runs = 40, .seed = {1000000}};

#define AT(member) offsetof(Options, member)

static const FlagInfo FLAGS[] = {
    {NULL, "STUDY...", FLAG_LIST, AT(studies), "Run only these"},
    {"--help", "", FLAG_SWITCH, AT(help), "Print this text"},
    {"--routes", "N", FLAG_WHOLE, AT(routes), "Play each level on N routes; 50 by default", 1, MOST_ROUTES},
    {"--seed", "N", FLAG_SEED, AT(seed), "The first route's seed, and the first run's"},
    {"--level", "N", FLAG_WHOLE, AT(level), "Play only this level of the campaign", 1, LAST_LEVEL},
    {"--getaway", "", FLAG_SWITCH, AT(getaway), "Run the Getaway's studies alone"},
    {"--runs", "N", FLAG_WHOLE, AT(runs), "Give each player N runs of the Getaway; 40 by default", 1,
     MOST_RUNS},
    {"--stage", "NAME", FLAG_TEXT, AT(stage), "Play only this stage, in place of whole runs"},
    {"--data", "DIR", FLAG_TEXT, AT(data), "Look in DIR first for every data file"},
};

static void print_help(void) {
    puts("Usage: deserter-balance [flags] [STUDY...]\n"
         "Plays Arcade's levels on generated routes, and runs of the Getaway, and prints tables with 95%\n"
         "intervals. Exits with 1 if a figure misses its target. A margin is the share of the clock that a "
         "win\n"
         "leaves, or minus the share of the quota that a loss does.\n");
    flags_print_help(FLAGS, COUNT_OF(FLAGS), stdout);
    puts("\nStudies:");
    for (int i = 0; i < STUDY_COUNT; i++) printf("  %-11s %s\n", STUDIES[i].name, STUDIES[i].about);
}

static bool read_options(Options *options, int argc, char **argv, Error *error) {
    if (!flags_parse(FLAGS, COUNT_OF(FLAGS), argc, argv, options, error)) return false;
    for (int i = 0; i < options->studies.count; i++) {
        const char *name = options->studies.items[i];
        int study = 0;
        while (study < STUDY_COUNT && !text_same(STUDIES[study].name, name)) study++;
        if (study == STUDY_COUNT) return FAIL(error, "%.60s: is not a study", name);
        options->chosen[study] = true;
    }
    bool getaway = options->getaway || options->stage;
    for (int i = 0; i < STUDY_COUNT && options->studies.count == 0; i++)
        options->chosen[i] = STUDIES[i].of_getaway ? getaway || options->level == 0 : !getaway;
    return true;
}

static bool run(Bench *bench, const Options *options, Error *error) {
    DataPath *data = ARENA_NEW(bench->arena, DataPath, 1);
    if (options->data) data_path_add(data, options->data);
    data_path_add_shipped(data, bench->arena, "deserter");
    if (!atlas_open(&bench->atlas, bench->arena, data, error)) return false;
    bench->routes = options->routes;
    bench->seed = options->seed.value;
    bench->only_level = options->level;
    bench->runs = options->runs;
    bench->only_stage = options->stage;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < STUDY_COUNT; i++) {
        if (!options->chosen[i]) continue;
        printf("%s:\n\n", STUDIES[i].about);
        if (!STUDIES[i].run(bench, error)) return false;
        printf("\n");
    }
    return true;
}

int main(int argc, char **argv) {
    Options options = USUAL;
    Error error;
    if (!read_options(&options, argc, argv, &error)) return flags_usage_error(&error);
    if (options.help) {
        print_help();
        return EXIT_DONE;
    }
    Arena arena = {0};
    Bench bench = {.arena = &arena};
    bool ok = run(&bench, &options, &error);
    if (!ok) error_print(&error);
    arena_release(&arena);
    return ok ? bench.misses > 0 : 2;
}
