/* Deserter's keys and mouse, as the report shows them. */
#include "runs.h"

static const char *played(const char *script) { return DRY_RUN(script, "--play", "--seconds=7"); }

/* The yaw and pitch of the aim, beyond those of a player who does nothing. */
static Vec2 aim_of(const char *report) {
    static const char *idle;
    idle = idle ? idle : played("");
    Vec3 aim = json_vec3(report, "deserter.aim");
    return v2(angle_wrap(direction_yaw(aim) - direction_yaw(json_vec3(idle, "deserter.aim"))),
              direction_pitch(aim));
}

TEST(in_fps_aim_the_mouse_turns_and_the_keys_and_cursor_do_not) {
    Vec2 turn = aim_of(played("6 look 200 -100\n6 press D\n6 press W\n6 cursor 0 0\n"));
    assert_true(turn.x > DEGREES(5));
    assert_near(turn.y, turn.x / 2, 1e-3);
    Vec2 other = aim_of(DRY_RUN("6 look 200 -100\n", "--play", "--seconds=7", "--set=invert_y=on",
                                "--set=mouse_sensitivity=2"));
    assert_near(other.x, 2 * turn.x, 1e-3);
    assert_near(other.y, -2 * turn.y, 1e-3);
    assert_near(aim_of(played("6 look 0 -100000\n")).y, DEGREES(75), DEGREES(14));
}

TEST(in_rail_aim_shots_go_to_the_crosshair) {
    /* The picture's edge is tan 30 degrees up or down, and twice as far across. */
    const char *report =
        DRY_RUN("5 cursor 1 0.5\n", "--play", "--seconds=7", "--set=aim=rail", "--size=200x100");
    assert_near(aim_of(report).x, atan(2 * tan(M_PI / 6)), 1e-3);
    report = played("5 tap 6\n5 cursor 0.5 1\n6 tap mouse-left\n");
    assert_near(aim_of(report).y, DEGREES(-30), 1e-3);
    assert_whole(report, "deserter.shots_stopped_by_ground", 1);
    assert_text(report, "settings.aim", "rail");
}

TEST(in_rail_aim_wasd_turns_the_turret) {
    Vec2 turn = aim_of(played("5 tap 6\n6 press D\n6 press W\n6.5 release D\n6.5 release W\n"));
    Vec2 back = aim_of(played("5 tap 6\n6.5 press A\n6.5 press S\n"));
    assert_true(turn.x > DEGREES(15) && turn.y > DEGREES(10));
    assert_near(v2_length(v2_add(turn, back)), 0, 1e-3);
}

TEST(the_number_keys_switch_settings_for_this_run) {
    const char *report = played("5 tap 6\n5 tap 1\n6 tap 5\n");
    assert_text(report, "settings.aim", "fps");
    assert_text(report, "settings.shadow_light", "spot");
    assert_text(played("5 tap 2\n"), "settings.shadow_light", "sun");
    assert_null(strstr(read_text(scratch_path(USER_SETTINGS)), "\nshadow_light"));
}

TEST(the_right_button_slows_the_clock_while_the_meter_lasts) {
    assert_whole(played("6 press mouse-right\n"), "deserter.time_left", 20 - 1 - 0.25);
    assert_whole(DRY_RUN("5 press mouse-right\n", "--play", "--seconds=13"), "deserter.time_left",
                 20 - 1 - 4);
    assert_whole(DRY_RUN("5 press mouse-right\n", "--play", "--seconds=13", "--set=bullet_time=unlimited"),
                 "deserter.time_left", 20 - 2);
}

static Vec3 debug_flight(const char *script) {
    const char *report = played(arena_format(test_arena(), "5 tap 7\n%s", script));
    assert_true(json_bool(report, "deserter.debug"));
    return v3_sub(json_vec3(report, "deserter.debug_position"), v3(200, 4, 0));
}

TEST(the_debug_camera_flies_by_its_keys_and_turns_by_the_mouse) {
    Vec3 ahead = debug_flight("6 look 0 -300\n6 press W\n"), right = v3(-ahead.z, 0, ahead.x);
    float speed = v3_length(ahead);
    assert_true(speed > 5 && ahead.z < -0.9f * speed);
    assert_near(ahead.y, 0, 1e-3);
    assert_v3_near(debug_flight("6 press D\n6 press Y\n"), v3_add(right, v3(0, speed, 0)), 0.01);
    assert_v3_near(debug_flight("6 press A\n6 press S\n5 press Z\n6 release Z\n6.5 press X\n"),
                   v3_sub(v3(0, speed / 2, 0), v3_add(ahead, right)), 0.01);
    Vec3 turned = debug_flight("6 look 300 0\n5 press X\n6 press W\n");
    assert_true(v3_dot(turned, right) > 0.2f * speed * speed);
    assert_true(turned.y < -1 && turned.y > -4);
    assert_false(json_bool(played("5 tap 7\n6 tap 8\n"), "deserter.debug"));
}

TEST(the_aircraft_turns_random_path_on_and_says_so) {
    const char *report = DRY_RUN("", "--play", "--seconds=7", "--set=vehicle=air", "--set=random_path=off");
    assert_text(report, "settings.random_path", "on");
    assert_contains(json_text(report, "warnings.0"), "random_path");
    assert_near(json_vec3(report, "deserter.position").y, 15, 1e-3);
    report = DRY_RUN("", "--play", "--seconds=5", "--set=random_path=on");
    assert_int_equal(json_count(report, "warnings"), 0);
    assert_true(v3_distance(json_vec3(report, "deserter.position"), v3(200, 4, 0)) > 5);
}

TEST(function_keys_work_with_nothing_drawn_and_leave_the_game_alone) {
    const char *report =
        played("1 tap F1\n1 tap F2\n1 tap F3\n6 tap F4\n6 tap F5\n6 tap F6\n6 tap F7\n6 tap F8\n"
               "6 tap F9\n6 tap F11\n6 tap F12\n");
    assert_text(report, "settings.wireframe", "on");
    assert_text(report, "settings.transparency", "off");
    assert_text(report, "hash", json_text(played(""), "hash"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_fps_aim_the_mouse_turns_and_the_keys_and_cursor_do_not),
        cmocka_unit_test(in_rail_aim_shots_go_to_the_crosshair),
        cmocka_unit_test(in_rail_aim_wasd_turns_the_turret),
        cmocka_unit_test(the_number_keys_switch_settings_for_this_run),
        cmocka_unit_test(the_right_button_slows_the_clock_while_the_meter_lasts),
        cmocka_unit_test(the_debug_camera_flies_by_its_keys_and_turns_by_the_mouse),
        cmocka_unit_test(the_aircraft_turns_random_path_on_and_says_so),
        cmocka_unit_test(function_keys_work_with_nothing_drawn_and_leave_the_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
