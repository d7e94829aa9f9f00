/* No output of a run takes the place of an input, of another output, or of a replay for nothing. */
#include "support/program.h"

#include "os/folder.h"
#include "os/plain_file.h"

#include <signal.h>
#include <unistd.h>

static uint64_t stamp_of(const char *name) { return file_stamp(scratch_path(name)); }

static void assert_refused(const char *file, const char *const *flags) {
    uint64_t before = stamp_of(file);
    assert_contains(assert_status(program_run("flagcap", flags, NULL), 2).err, "would overwrite");
    assert_true(stamp_of(file) == before);
}
#define REFUSED(file, ...)                                                                                   \
    assert_refused(file, LIST("--headless", "--size=16x16", "--seconds=0", __VA_ARGS__))

static const char *record(const char *seconds) {
    return assert_status(
               RUN("flagcap", "--no-render", "--play", "--seconds", seconds, "--record=kept/a.replay"), 0)
        .err;
}

static int recorded_ticks(void) {
    return (int)json_number(
        assert_status(RUN("flagcap", "--no-render", "--replay=kept/a.replay", "--report=-"), 0).out, "ticks");
}

TEST(no_output_may_name_an_input) {
    scratch_text("keys.txt", "0 tap W\n");
    scratch_text("mine.txt", "map = my.map\n");
    scratch_text("my.map", "a map");
    scratch_text("my.replay", "a replay");
    scratch_text("mod/rules.dat", "");
    scratch_text("data/flagcap/data/maps/yard.map", "a map");
    assert_int_equal(symlink("keys.txt", scratch_path("link")), 0);
    for (const char *const *flag = LIST("--record", "--report", "--screenshot"); *flag; flag++) {
        REFUSED("keys.txt", "--script=keys.txt", *flag, "link");
        REFUSED("mine.txt", "--config=mine.txt", *flag, "./mine.txt");
        REFUSED("absent.txt", "--config=absent.txt", *flag, "mod/../absent.txt");
        REFUSED("my.map", "--set=map=my.map", *flag, "my.map");
        REFUSED("my.map", "--config=mine.txt", *flag, "my.map");
        REFUSED("my.replay", "--replay=my.replay", "--take-over=1", *flag, "my.replay");
        REFUSED("mod/rules.dat", "--data=mod", *flag, "mod/rules.dat");
        for (const char *const *own = LIST("data/flagcap/data/maps/yard.map", "data/flagcap/progress.txt",
                                           "config/flagcap/configuration.txt");
             *own; own++)
            REFUSED(*own, *flag, scratch_path(*own));
    }
    scratch_text("shots.txt", "0 screenshot shots.txt\n");
    REFUSED("shots.txt", "--script=shots.txt");
}

TEST(no_two_outputs_may_share_a_file) {
    REFUSED("out", "--record=out", "--report=./out");
    REFUSED("out", "--screenshot=out", "--report=out");
    scratch_text("shots.txt", "0 screenshot out\n");
    REFUSED("out", "--script=shots.txt", "--screenshot=out");
}

TEST(devices_may_be_shared_and_an_earlier_output_replaced) {
    assert_status(
        RUN("flagcap", "--no-render", "--play", "--seconds=6", "--record=/dev/null", "--report=/dev/null"),
        0);
    scratch_text("mod/report.json", "old");
    assert_status(RUN("flagcap", "--no-render", "--seconds=0", "--data=mod", "--report=mod/report.json"), 0);
}

TEST(a_replay_gives_way_only_to_a_round_that_is_played) {
    scratch_path("kept/a.replay");
    record("7");
    uint64_t before = stamp_of("kept/a.replay");
    assert_contains(record("3"), "is not written");
    assert_true(stamp_of("kept/a.replay") == before);
    assert_int_equal(folder_list(test_arena(), scratch_path("kept")).count, 1);
    record("5.5");
    assert_int_equal(recorded_ticks(), 30);
}

TEST(a_crash_keeps_what_was_played_over_an_old_replay) {
    const char *path = scratch_text("kept/a.replay", "old");
    Process doomed = program_start("flagcap",
                                   LIST("--no-render", "--play", "--seconds=1e9", "--record", path,
                                        "--script", scratch_text("pause.txt", "8 tap Escape\n")),
                                   NULL);
    WAIT_UNTIL(plain_file_size(path) > 3);
    kill(doomed.id, SIGKILL);
    process_finish(&doomed);
    assert_int_equal(recorded_ticks(), 120);
}

TEST(a_crash_in_the_first_moments_leaves_the_old_replay_and_nothing_else) {
    const char *path = scratch_text("early/a.replay", "old");
    /* The label that is not there gives a warning, by which time the round is being recorded. */
    const char *script = scratch_text("early.txt", "5.5 tap Escape\n6 point Nowhere\n");
    Process doomed = program_start(
        "flagcap", LIST("--no-render", "--play", "--seconds=1e9", "--record", path, "--script", script),
        NULL);
    WAIT_UNTIL(strstr(process_errors(&doomed), "Nowhere"));
    kill(doomed.id, SIGKILL);
    process_finish(&doomed);
    assert_int_equal(folder_list(test_arena(), scratch_path("early")).count, 1);
    assert_int_equal(plain_file_size(path), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_may_name_an_input),
        cmocka_unit_test(no_two_outputs_may_share_a_file),
        cmocka_unit_test(devices_may_be_shared_and_an_earlier_output_replaced),
        cmocka_unit_test(a_replay_gives_way_only_to_a_round_that_is_played),
        cmocka_unit_test(a_crash_keeps_what_was_played_over_an_old_replay),
        cmocka_unit_test(a_crash_in_the_first_moments_leaves_the_old_replay_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
