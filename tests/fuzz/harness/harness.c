#include "harness/harness.h"

#include <glob.h>
#include <stdio.h>

const DataPath *fuzz_data(void) {
    static DataPath data;
    if (data.count > 0) return &data;
    data_path_add(&data, scratch_path("mod"));
    data_path_add_shipped(&data, test_arena(), FUZZ_GAME);
    return &data;
}

Bytes fuzz_read(Arena *arena, const char *path) {
    Bytes bytes;
    Error error;
    ASSERT(file_read(arena, path, 16 * MIB, &bytes, &error));
    return bytes;
}

static bool run_input(const FuzzTarget *target, const char *path, Bytes input, Error *error) {
    FILE *file = fopen(path, "wb");
    ASSERT(file && fwrite(input.data, 1, input.size, file) == input.size && fclose(file) == 0);
    Arena arena = {0};
    error->message[0] = '\0';
    bool accepted = target->run(&arena, path, error);
    ASSERT(accepted || strstr(error->message, ": ")); /* a file, and a cause */
    arena_release(&arena);
    warnings_clear();
    return accepted;
}

static const char *input_path(const FuzzTarget *target) {
    return scratch_path(arena_format(test_arena(), "mod/%s", target->file));
}

/* The last has no data. */
static const Bytes *find_seeds(const FuzzTarget *target) {
    glob_t found = {0};
    ASSERT(!target->seeds || glob(source_path(target->seeds), GLOB_BRACE, NULL, &found) == 0);
    Bytes *seeds = ARENA_NEW(test_arena(), Bytes, found.gl_pathc + 2);
    for (size_t i = 0; i < found.gl_pathc; i++) seeds[i] = fuzz_read(test_arena(), found.gl_pathv[i]);
    if (target->make_seed) seeds[found.gl_pathc] = target->make_seed();
    globfree(&found);
    return seeds;
}

#ifdef WITH_LIBFUZZER

static const FuzzTarget *chosen;
static const char *chosen_path;

/* FUZZ_TARGET names the target, whose seeds are added to the folder FUZZ_CORPUS. Without it, lists them. */
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    const char *name = getenv("FUZZ_TARGET"), *corpus = getenv("FUZZ_CORPUS");
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        if (!name) puts(target->name);
        if (name && strcmp(name, target->name) == 0) chosen = target;
    }
    if (!chosen) exit(name != NULL);
    chosen_path = input_path(chosen);
    const Bytes *seeds = find_seeds(chosen);
    Error error;
    for (int i = 0; corpus && seeds[i].data; i++)
        ASSERT(file_write(arena_format(test_arena(), "%s/seed-%d", corpus, i), seeds[i].data, seeds[i].size,
                          &error));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    run_input(chosen, chosen_path, (Bytes){(uint8_t *)data, size}, &error);
    return 0;
}

#else

/* Inputs that once found a fault are kept as tests/fuzz/findings/TARGET-*. They may be refused. */
static void run_findings(const FuzzTarget *target, const char *path) {
    glob_t found = {0};
    glob(source_path(arena_format(test_arena(), "tests/fuzz/findings/%s-*", target->name)), 0, NULL, &found);
    Error error;
    for (size_t i = 0; i < found.gl_pathc; i++)
        run_input(target, path, fuzz_read(test_arena(), found.gl_pathv[i]), &error);
    globfree(&found);
}

TEST(every_target_accepts_its_seeds_and_survives_its_findings) {
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        const char *path = input_path(target);
        const Bytes *seeds = find_seeds(target);
        Error error;
        assert_non_null(seeds->data);
        for (const Bytes *seed = seeds; seed->data; seed++)
            CHECK(run_input(target, path, *seed, &error), "%s: %s", target->name, error.message);
        run_findings(target, path);
        remove(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_target_accepts_its_seeds_and_survives_its_findings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
