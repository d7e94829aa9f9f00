/* Clip clocks: tags, ends and fades. */
#include "support/testing.h"

#include "base/ticks.h"
#include "world/clip_clock.h"

enum { RUN, CAST, IDLE };
static const ClipInfo CLIPS[] = {
    [RUN] = {"run", 0.5f, true, {{"left", 0}, {"right", 0.25f}, {"round", 0.5f}}, 3},
    [CAST] = {"cast", 1, false, {{"start", 0}, {"release", 0.25f}, {"end", 1}}, 3},
    [IDLE] = {"idle", 2, true},
};

static int times_fired(const ClipInfo *clip, int tag, int steps, float step_seconds) {
    ClipClock clock = {0};
    int fired = 0;
    for (int i = 0; i < steps; i++) fired += (int)(clip_clock_advance(&clock, clip, step_seconds) >> tag & 1);
    return fired;
}

TEST(tags_fire_on_the_tick_that_reaches_them) {
    ClipClock clock = {.clip = CAST};
    assert_int_equal(clip_clock_advance(&clock, CLIPS, 0), 0);
    for (int tick = 1; tick <= 120; tick++) {
        assert_int_equal(clip_clock_advance(&clock, CLIPS, TICK_SECONDS),
                         (tick == 1) | (tick == 15) << 1 | (tick == 60) << 2);
        assert_int_equal(clip_clock_finished(&clock, CLIPS), tick >= 60);
    }
    assert_near(clock.seconds, 1, 0);
}

TEST(a_tag_on_any_tick_fires_on_that_tick) {
    for (int tick = 1; tick <= 180; tick++) {
        ClipInfo clip = {"long", 3, false, {{"tag", (float)(tick / 60.0)}}, 1};
        assert_int_equal(times_fired(&clip, 0, tick - 1, TICK_SECONDS), 0);
        assert_int_equal(times_fired(&clip, 0, tick, TICK_SECONDS), 1);
    }
}

TEST(a_looping_tag_fires_once_each_time_round) {
    int steps = 1000 * 30 + 5;
    assert_int_equal(times_fired(&CLIPS[RUN], 0, steps, TICK_SECONDS), 1001);
    assert_int_equal(times_fired(&CLIPS[RUN], 1, steps, TICK_SECONDS), 1000);
    assert_int_equal(times_fired(&CLIPS[RUN], 2, steps, TICK_SECONDS), 1000);
    assert_false(clip_clock_finished(&(ClipClock){RUN, 0.49999f}, CLIPS));
}

TEST(any_tag_fires_once_a_round_at_any_speed) {
    Random random = random_stream(1, 0);
    for (int round = 0; round < 500; round++) {
        ClipInfo clip = {"any", random_between(&random, 0.2f, 2), .tag_count = 1};
        clip.tags[0].seconds = clip.seconds * random_unit(&random);
        float step = random_between(&random, 0.005f, 0.05f);
        int steps = (int)((clip.seconds * 9.5f + clip.tags[0].seconds) / step);
        assert_int_equal(times_fired(&clip, 0, steps, step), 1);
        clip.loop = true;
        assert_int_equal(times_fired(&clip, 0, steps, step), 10);
    }
}

TEST(a_tag_fires_once_in_a_single_pose_or_just_past_the_end) {
    assert_int_equal(times_fired(&(ClipInfo){"pose", 0, false, {{"tag", 0}}, 1}, 0, 99, TICK_SECONDS), 1);
    assert_int_equal(times_fired(&(ClipInfo){"cast", 1, false, {{"tag", 1.01f}}, 1}, 0, 99, TICK_SECONDS), 1);
}

TEST(a_fade_runs_both_clips_and_eases_out) {
    ClipClock clock = {RUN, 0.45f};
    clip_clock_play(&clock, CAST, 0.4f);
    assert_near(clip_clock_outgoing_weight(&clock), 1, 0);
    assert_int_equal(clip_clock_advance(&clock, CLIPS, 0.1f), 1); /* the outgoing clip's tags are silent */
    assert_int_equal(clock.outgoing_clip, RUN);
    assert_near(clock.outgoing_seconds, 0.05, 1e-6);
    assert_near(clip_clock_outgoing_weight(&clock), 27.0 / 32, 1e-6);
    clip_clock_advance(&clock, CLIPS, 0.31f);
    assert_near(clip_clock_outgoing_weight(&clock), 0, 0);
    clip_clock_play(&clock, IDLE, 0);
    assert_near(clip_clock_outgoing_weight(&clock), 0, 0);
}

TEST(an_interrupted_fade_keeps_the_clip_that_shows_more) {
    for (int late = 0; late < 2; late++) {
        ClipClock clock = {RUN};
        clip_clock_play(&clock, CAST, 0.4f);
        clip_clock_advance(&clock, CLIPS, late ? 0.3f : 0.1f);
        clip_clock_play(&clock, IDLE, 0.4f);
        assert_int_equal(clock.outgoing_clip, late ? CAST : RUN);
    }
}

TEST(frames_between_ticks_go_forwards_round_a_loop) {
    ClipClock before = {RUN, 0.48f}, later = {RUN, 0.06f}, other = {CAST, 0.01f};
    assert_near(clip_clock_between(&before, &later, CLIPS, 0.125f).seconds, 0.49, 1e-6);
    assert_near(clip_clock_between(&before, &later, CLIPS, 0.5f).seconds, 0.02, 1e-6);
    assert_near(clip_clock_between(&before, &other, CLIPS, 0.5f).seconds, 0.01f, 0);
    assert_near(clip_clock_between(&(ClipClock){CAST, 0.9f}, &other, CLIPS, 0.5f).seconds, 0.005, 1e-6);
}

TEST(tags_are_found_by_name) {
    assert_int_equal(clip_find_tag(&CLIPS[CAST], "Release"), 1);
    assert_int_equal(clip_find_tag(&CLIPS[IDLE], "release"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_fire_on_the_tick_that_reaches_them),
        cmocka_unit_test(a_tag_on_any_tick_fires_on_that_tick),
        cmocka_unit_test(a_looping_tag_fires_once_each_time_round),
        cmocka_unit_test(any_tag_fires_once_a_round_at_any_speed),
        cmocka_unit_test(a_tag_fires_once_in_a_single_pose_or_just_past_the_end),
        cmocka_unit_test(a_fade_runs_both_clips_and_eases_out),
        cmocka_unit_test(an_interrupted_fade_keeps_the_clip_that_shows_more),
        cmocka_unit_test(frames_between_ticks_go_forwards_round_a_loop),
        cmocka_unit_test(tags_are_found_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
