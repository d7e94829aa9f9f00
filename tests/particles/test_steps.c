/* Each emitter, initializer and updater, against values from geometry and mechanics. */
#include "playing.h"

#define assert_colour(record, r, g, b, a) assert_memory_equal((record).colour, ((uint8_t[]){r, g, b, a}), 4)

TEST(a_plain_particle_is_white_still_and_a_metre_wide) {
    Playing playing = play("burst = 1");
    Shown s = after(playing, 0.95f);
    assert_int_equal(s.count, 1);
    assert_colour(s.at[0], 255, 255, 255, 255);
    assert_v3_near(s.at[0].position, v3(0, 0, 0), 0);
    assert_near(s.at[0].size, 1, 0);
    assert_near(s.at[0].angle, 0, 0);
    assert_int_equal(after(playing, 0.1f).count, 0);
}

TEST(bursts_fire_once_at_their_times) {
    Playing playing = play("burst = 5\nburst = 7 0.51\nlifetime = 9");
    assert_int_equal(after(playing, 0).count, 5);
    assert_int_equal(after(playing, 0).count, 5);
    assert_int_equal(after(playing, 0.5f).count, 5);
    assert_int_equal(after(playing, 0.02f).count, 12);
    assert_int_equal(after(playing, 2).count, 12);
}

TEST(a_flash_shorter_than_a_frame_is_seen_once) {
    Playing playing = play("burst = 1\nlifetime = 0.02\nfade_out = 1");
    Shown s = after_frames(playing, 0.08f, 1);
    assert_int_equal(s.count, 1);
    assert_near(s.at[0].colour[3], 127.5, 0.5);
    assert_int_equal(after_frames(playing, 0.08f, 1).count, 0);
}

TEST(a_stream_keeps_its_rate_at_any_frame_rate) {
    static const int FRAMES[] = {1, 20, 60, 150, 288, 2000};
    for (int i = 0; i < COUNT_OF(FRAMES); i++) {
        assert_int_equal(after_frames(play("continuous = 3.5\nlifetime = 9"), 2, FRAMES[i]).count, 7);
        assert_int_equal(after_frames(play("continuous = 700\nlifetime = 0.5"), 2, FRAMES[i]).count, 350);
    }
}

TEST(a_stream_starts_and_ends_when_told) {
    Playing playing = play("continuous = 100 0.5 1\nlifetime = 9");
    assert_int_equal(after(playing, 1).count, 0);
    assert_int_equal(after(playing, 0.2f).count, 20);
    assert_int_equal(after(playing, 3).count, 50);
    assert_int_equal(after(play("continuous = 10 0 1\nlifetime = 9"), 5).count, 40);
}

TEST(lifetimes_spread_evenly) {
    Playing playing = play("burst = 4000\nlifetime = 1 2");
    assert_int_equal(after(playing, 0.99f).count, 4000);
    assert_near(after(playing, 0.26f).count, 3000, 100);
    assert_near(after(playing, 0.5f).count, 1000, 100);
    assert_int_equal(after(playing, 0.26f).count, 0);
}

TEST(sizes_spread_evenly_and_the_last_line_wins) {
    Shown s = at_birth("burst = 4000\nsize = 50\nsize = 2 4");
    int small = 0;
    for (int i = 0; i < s.count; i++) {
        assert_near(s.at[i].size, 3, 1);
        small += s.at[i].size < 2.5f;
    }
    assert_near(small, 1000, 100);
}

TEST(colours_are_set_or_mixed_along_one_line) {
    assert_colour(at_birth("burst = 1\ncolour = 1 0.2 0").at[0], 255, 51, 0, 255);
    Shown several = after(play("burst = 7\ncolor = 0.2 0.4 0.6 0.8"), 0.1f);
    for (int i = 0; i < 7; i++) assert_colour(several.at[i], 51, 102, 153, 204);

    Shown s = at_birth("burst = 4000\ncolour_between = 1 0 0.2 1  0 1 0.2 0");
    int reddest = 0;
    for (int i = 0; i < s.count; i++) {
        assert_near(s.at[i].colour[0] + s.at[i].colour[1], 255, 1);
        assert_int_equal(s.at[i].colour[2], 51);
        assert_int_equal(s.at[i].colour[3], s.at[i].colour[0]);
        reddest += s.at[i].colour[0] > 191;
    }
    assert_near(reddest, 1000, 100);
}

TEST(spin_goes_either_way_from_any_angle) {
    Playing playing = play("burst = 400\nspin = 90 180");
    Shown start = after(playing, 0), end = after(playing, 0.5f);
    int clockwise = 0, upside_down = 0;
    for (int i = 0; i < 400; i++) {
        float turned = end.at[i].angle - start.at[i].angle;
        assert_near(fabsf(turned), 3 * M_PI / 8, M_PI / 8 + 1e-4);
        clockwise += turned < 0;
        upside_down += cosf(start.at[i].angle) < 0;
    }
    assert_near(clockwise, 200, 35);
    assert_near(upside_down, 200, 35);
}

TEST(a_sphere_fills_its_volume_and_pushes_outward) {
    Shown s = at_birth("burst = 4000\nsphere = 2 3 5");
    int inner = 0, fast = 0;
    for (int i = 0; i < s.count; i++) {
        assert_near(v3_length(s.at[i].position), 1, 1.0001);
        assert_near(v3_length(s.motion[i]), 4, 1.0001);
        assert_v3_near(v3_unit(s.motion[i]), v3_unit(s.at[i].position), 1e-4);
        inner += v3_length(s.at[i].position) < 1;
        fast += v3_length(s.motion[i]) > 4;
    }
    assert_near(inner, 4000.0 / 8, 70);
    assert_near(fast, 2000, 110);
}

TEST(a_sphere_of_no_radius_still_pushes) {
    assert_near(v3_length(at_birth("burst = 1\nsphere = 0 3").motion[0]), 3, 1e-5);
}

TEST(a_shell_is_even_and_a_negative_push_meets_in_the_middle) {
    Playing playing = play("burst = 4000\nshell = 2 -4");
    Shown start = after(playing, 0), end = after(playing, 0.5f);
    int cap = 0;
    for (int i = 0; i < 4000; i++) {
        assert_near(v3_length(start.at[i].position), 2, 1e-5);
        assert_v3_near(end.at[i].position, v3(0, 0, 0), 1e-4);
        cap += start.at[i].position.x > 1;
    }
    assert_near(cap, 1000, 100); /* a cap's area goes with its height */
}

TEST(a_ring_lies_flat_and_pushes_along_its_radius) {
    Shown s = at_birth("burst = 4000\nring = 3 1.5");
    int quadrant = 0;
    for (int i = 0; i < s.count; i++) {
        assert_near(s.at[i].position.y, 0, 0);
        assert_near(v3_length(s.at[i].position), 3, 1e-5);
        assert_v3_near(s.motion[i], v3_scale(s.at[i].position, 0.5f), 1e-5);
        quadrant += s.at[i].position.x < 0 && s.at[i].position.z > 0;
    }
    assert_near(quadrant, 1000, 100);
}

TEST(a_box_has_full_sides_and_offsets_add_up) {
    Shown s = at_birth("burst = 4000\noffset = 10 0 0\nbox = 2 4 6\noffset = 0 20 30");
    Vec3 low = s.at[0].position, high = low;
    for (int i = 0; i < s.count; i++) {
        low = v3_min(low, s.at[i].position);
        high = v3_max(high, s.at[i].position);
    }
    assert_v3_near(low, v3(9, 18, 27), 0.02);
    assert_v3_near(high, v3(11, 22, 33), 0.02);
}

TEST(a_cone_is_even_within_its_angle) {
    Shown s = at_birth("burst = 4000\ncone = 60 2 4");
    int inner = 0;
    for (int i = 0; i < s.count; i++) {
        assert_near(v3_length(s.motion[i]), 3, 1.0001);
        assert_true(v3_unit(s.motion[i]).y > 0.4999f);
        inner += v3_unit(s.motion[i]).y > 0.75f;
    }
    assert_near(inner, 2000, 110);
}

TEST(velocities_add_up_and_move_the_particle) {
    Shown s = after(play("burst = 1\ncone = 0 2\nvelocity = 1 2 -3"), 0.5f);
    assert_v3_near(s.motion[0], v3(1, 4, -3), 1e-5);
    assert_v3_near(s.at[0].position, v3(0.5f, 2, -1.5f), 1e-4);
}

TEST(fades_take_their_share_of_life) {
    Playing playing = play("burst = 5\nlifetime = 2\ncolour = 1 1 1 0.8\nfade_in = 0.2\nfade_out = 0.5");
    assert_int_equal(after(playing, 0).at[0].colour[3], 0);
    assert_int_equal(after(playing, 0.1f).at[0].colour[3], 51);
    assert_int_equal(after(playing, 0.6f).at[0].colour[3], 204);
    assert_colour(after(playing, 0.8f).at[4], 255, 255, 255, 102);
    assert_int_equal(at_birth("burst = 1\nfade_in = 0\nfade_out = 0").at[0].colour[3], 255);
}

TEST(gravity_gives_the_same_parabola_at_any_frame_rate) {
    static const int FRAMES[] = {1, 11, 30, 144};
    for (int i = 0; i < COUNT_OF(FRAMES); i++) {
        Shown s = after_frames(play("burst = 1\nlifetime = 5\nvelocity = 2 3 0\ngravity = 10"), 1, FRAMES[i]);
        assert_v3_near(s.at[0].position, v3(2, -2, 0), 1e-4);
        assert_v3_near(s.motion[0], v3(2, -7, 0), 1e-4);
    }
    assert_v3_near(after(play("burst = 1\ngravity = -8"), 0.5f).at[0].position, v3(0, 1, 0), 1e-4);
}

TEST(gravity_is_down_in_the_world_however_the_effect_points) {
    EffectDesc tilted = {.direction = v3(1, -2, 3)};
    Vec3 fallen = v3(0, -1, 0);
    assert_v3_near(after(play_with("burst = 1\ngravity = 8", tilted), 0.5f).at[0].position, fallen, 1e-4);
    Shown local = after(play_with("burst = 1\ngravity = 8\nspace = local", tilted), 0.5f);
    assert_v3_near(local.at[0].position, fallen, 1e-4);
}

TEST(drag_is_exponential_at_any_frame_rate) {
    static const int FRAMES[] = {1, 30, 144};
    for (int i = 0; i < COUNT_OF(FRAMES); i++) {
        Shown s = after_frames(play("burst = 1\nlifetime = 5\nvelocity = 6 0 0\ndrag = 3"), 1, FRAMES[i]);
        assert_near(s.motion[0].x, 6 * exp(-3), 1e-4);
        assert_near(s.at[0].position.x, 2 * (1 - exp(-3)), 0.002);
    }
}

TEST(size_and_colour_follow_their_curves) {
    Playing playing = play("burst = 5\nsize = 2\nsize_over_life = 1 3 0\ncolour = 1 1 0.5 0.4\n"
                           "colour_over_life = 1 0 0  0.2 0.8 0  0.2 0 1.6");
    assert_near(after(playing, 0).at[0].size, 2, 1e-5);
    Shown quarter = after(playing, 0.25f), three_quarters = after(playing, 0.5f);
    assert_near(quarter.at[0].size, 4, 1e-4);
    assert_colour(quarter.at[0], 153, 102, 0, 102);
    assert_near(three_quarters.at[4].size, 3, 1e-4);
    assert_colour(three_quarters.at[4], 51, 102, 102, 102);
}

TEST(repeated_updaters_multiply_and_bright_colours_stop_at_white) {
    Shown s = after(
        play("burst = 5\nsize_over_life = 2 2\nsize_over_life = 3 3\ncolour_over_life = 9 0 9 9 0 9"), 0.5f);
    assert_near(s.at[0].size, 6, 1e-5);
    for (int i = 0; i < 5; i++) assert_colour(s.at[i], 255, 0, 255, 255);
}

TEST(attract_pulls_to_the_effect_in_either_space) {
    EffectDesc away = {.position = v3(10, 20, 30)};
    Shown world = after(play_with("burst = 1\noffset = 3 0 4\nattract = 8", away), 0.5f);
    Shown local = after(play_with("burst = 1\noffset = 3 0 4\nattract = 8\nspace = local", away), 0.5f);
    assert_v3_near(world.at[0].position, v3(12.4f, 20, 33.2f), 1e-3);
    assert_v3_near(local.at[0].position, v3(12.4f, 20, 33.2f), 1e-3);
    assert_v3_near(after(play("burst = 1\nattract = 8"), 0.5f).at[0].position, v3(0, 0, 0), 0);
}

TEST(an_orbit_keeps_its_radius) {
    Shown s = after(play("burst = 1\nlifetime = 99\noffset = 2 0 0\nvelocity = 0 0 4\nattract = 8"), 30);
    assert_near(v3_length(s.at[0].position), 2, 0.005);
}

TEST(swirl_turns_about_the_axis_and_counts_as_motion) {
    const char *text = "burst = 1\noffset = 2 1 0\nswirl = 3.14159265";
    Shown upright = after(play_with(text, (EffectDesc){.position = v3(5, 0, 0)}), 0.5f);
    assert_v3_near(upright.at[0].position, v3(5, 1, -2), 1e-4);
    assert_v3_near(upright.motion[0], v3(-2 * PI, 0, 0), 1e-3);
    Shown level = after(play_with(text, (EffectDesc){.direction = v3(0, 0, -1)}), 0.5f);
    assert_v3_near(level.at[0].position, v3(0, -2, -1), 1e-4);
    Shown spiral = after(play("burst = 1\nring = 2 -4\nswirl = 5"), 0.5f);
    assert_v3_near(spiral.at[0].position, v3(0, 0, 0), 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_particle_is_white_still_and_a_metre_wide),
        cmocka_unit_test(bursts_fire_once_at_their_times),
        cmocka_unit_test(a_flash_shorter_than_a_frame_is_seen_once),
        cmocka_unit_test(a_stream_keeps_its_rate_at_any_frame_rate),
        cmocka_unit_test(a_stream_starts_and_ends_when_told),
        cmocka_unit_test(lifetimes_spread_evenly),
        cmocka_unit_test(sizes_spread_evenly_and_the_last_line_wins),
        cmocka_unit_test(colours_are_set_or_mixed_along_one_line),
        cmocka_unit_test(spin_goes_either_way_from_any_angle),
        cmocka_unit_test(a_sphere_fills_its_volume_and_pushes_outward),
        cmocka_unit_test(a_sphere_of_no_radius_still_pushes),
        cmocka_unit_test(a_shell_is_even_and_a_negative_push_meets_in_the_middle),
        cmocka_unit_test(a_ring_lies_flat_and_pushes_along_its_radius),
        cmocka_unit_test(a_box_has_full_sides_and_offsets_add_up),
        cmocka_unit_test(a_cone_is_even_within_its_angle),
        cmocka_unit_test(velocities_add_up_and_move_the_particle),
        cmocka_unit_test(fades_take_their_share_of_life),
        cmocka_unit_test(gravity_gives_the_same_parabola_at_any_frame_rate),
        cmocka_unit_test(gravity_is_down_in_the_world_however_the_effect_points),
        cmocka_unit_test(drag_is_exponential_at_any_frame_rate),
        cmocka_unit_test(size_and_colour_follow_their_curves),
        cmocka_unit_test(repeated_updaters_multiply_and_bright_colours_stop_at_white),
        cmocka_unit_test(attract_pulls_to_the_effect_in_either_space),
        cmocka_unit_test(an_orbit_keeps_its_radius),
        cmocka_unit_test(swirl_turns_about_the_axis_and_counts_as_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
