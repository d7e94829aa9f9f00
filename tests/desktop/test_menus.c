/* Pages, settings and bindings, by mouse, keyboard and gamepad, in a toy game. */
#include "hands/monkey.h"
#include "hands/toy.h"

#define TOY_TEST(name)                                                                                       \
    static void name##_body(App *app);                                                                       \
    TEST(name) {                                                                                             \
        hands_forget(&TOY);                                                                                  \
        hands_run(&TOY, LIST("--no-render"), name##_body);                                                   \
    }                                                                                                        \
    static void name##_body(App *app)

#define assert_focus(app, text) assert_string_equal(focused(app)->label, text)
#define assert_setting(app, id, text) assert_string_equal(settings_text(&(app)->settings, id), text)

static const char *saved_settings(const App *app) {
    Error error;
    const char *text = file_read_text(test_arena(), app->saves.config_path, &error);
    assert_ok(text, error);
    return text;
}

static void open_tab(App *app, const char *tab) {
    click(app, "Settings");
    click(app, tab);
}

TOY_TEST(two_presses_start_a_game_on_any_device) {
    point_at(app, rect_middle(focused(app)->rect));
    for (const char *const *key = LIST("Return", "pad-a", "mouse-left"); *key; key++) {
        tap(app, *key);
        tap(app, *key);
        assert_int_equal(app->screen, SCREEN_PLAYING);
        begin_round(app, ROUND_DEMO);
    }
}

TOY_TEST(the_focus_moves_over_a_grid_and_a_locked_cell_is_refused) {
    tap(app, "Down Return");
    assert_focus(app, "2");
    tap(app, "Down Right");
    assert_focus(app, "7");
    tap(app, "pad-right pad-right");
    assert_focus(app, "5");
    tap(app, "Left Up Up Return");
    assert_focus(app, "12");
    assert_int_equal(app->screen, SCREEN_MENU);
    tap(app, "pad-b");
    assert_focus(app, "Levels");
    tap(app, "pad-a");
    click(app, "9");
    assert_true(app->screen == SCREEN_BRIEFING && toy_of(app)->level == 9 &&
                toy_of(app)->kind == ROUND_CHOSEN);
}

TOY_TEST(a_long_list_scrolls_with_the_focus_and_the_wheel) {
    click(app, "List");
    deliver(app, (InputEvent){INPUT_CURSOR});
    for (int row = 1; row <= 40; row++) {
        assert_true(focused(app)->id == row && focused(app)->visible);
        assert_true(rect_holds(app->pages.menu.area, rect_middle(focused(app)->rect)));
        tap(app, "Down");
    }
    assert_focus(app, "Row 1");
    point_at(app, rect_middle(focused(app)->rect));
    deliver(app, (InputEvent){INPUT_WHEEL, .value = v2(0, -3)});
    assert_focus(app, "Row 7");
    click(app, "Back");
    assert_int_equal(app->pages.depth, 1);
}

TOY_TEST(a_stick_moves_the_focus_once_and_then_repeats_while_it_is_held) {
    click(app, "List");
    tilt(app, STICK_LEFT, 0, 0.15f);
    take_steps(app, 60);
    assert_focus(app, "Row 1");
    tilt(app, STICK_LEFT, 0.1f, 0.8f);
    tilt(app, STICK_LEFT, 0, 1);
    take_steps(app, 10);
    assert_focus(app, "Row 2");
    take_steps(app, 50);
    int reached = focused(app)->id;
    assert_in_range(reached, 6, 12);
    tilt(app, STICK_LEFT, 0, 0);
    take_steps(app, 60);
    assert_int_equal(focused(app)->id, reached);
}

TOY_TEST(a_number_is_entered_by_keys_by_gamepad_or_by_mouse) {
    click(app, "Seed");
    tap(app, "4 X 'Keypad 2' 7 Backspace Return");
    assert_true(toy_of(app)->seed == 42 && app->pages.depth == 1);
    tap(app, "pad-a pad-right pad-a pad-left pad-left pad-a pad-a pad-x pad-start");
    assert_int_equal(toy_of(app)->seed, 19);
    click(app, "Seed");
    for (int i = 0; i < 25; i++) click(app, "9");
    click(app, "Done");
    assert_true(app->pages.depth == 2 && strlen(app->pages.answer) == 20 && app->pages.objection[0]);
    click(app, "Delete");
    click(app, "Done");
    assert_true(toy_of(app)->seed == 9999999999999999999U);
}

static void notify_over_a_result(App *app) {
    tap(app, "pad-a pad-a pad-y");
    take_steps(app, 60);
    assert_int_equal(app->screen, SCREEN_RESULT);
    const Image plain = display_read(app->display, test_arena());
    notice_show(app->services.notice, "The line is copied");
    take_frame(app);
    const Image noted = display_read(app->display, test_arena());
    const int above = plain.height * 19 / 20;
    assert_true(png_differing(plain, noted, 8) > 0);
    assert_int_equal(png_differing(png_part(plain, 0, 0, plain.width, above),
                                   png_part(noted, 0, 0, plain.width, above), 8),
                     0);
}

TEST(a_notice_covers_neither_the_figures_nor_the_buttons_of_a_result) {
    hands_forget(&TOY);
    hands_run(&TOY, LIST("--headless", "--size=320x180", "--fps=4", "--set=preset=low"),
              notify_over_a_result);
}

TOY_TEST(a_page_can_stand_between_a_result_and_the_next_round) {
    tap(app, "pad-a pad-a pad-y");
    take_steps(app, 2);
    tap(app, "pad-a"); /* meant for play */
    assert_true(app->screen == SCREEN_RESULT && app->pages.depth == 1);
    take_steps(app, 60);
    tap(app, "pad-a pad-left pad-a");
    assert_true(toy_of(app)->card == 3 && toy_of(app)->kind == ROUND_NEXT && app->screen == SCREEN_BRIEFING);
    assert_true(progress_find(&app->progress, "best") && !file_exists(app->progress.path));
}

TOY_TEST(a_gamepad_alone_reaches_and_changes_every_setting) {
    bool changed[SETTINGS_MAX] = {0};
    tap(app, "pad-up pad-up pad-a");
    for (int tab = 0; tab < 5; tab++, tap(app, "pad-rb"))
        for (; focused(app)->kind != ITEM_BUTTON; tap(app, "pad-down")) {
            int id = focused(app)->id;
            const char *before = arena_text(test_arena(), settings_text(&app->settings, id));
            tap(app, "pad-left");
            const char *line = arena_format(test_arena(), "\n%s = %s\n", app->settings.info[id]->key,
                                            settings_text(&app->settings, id));
            assert_contains(saved_settings(app), line);
            changed[id] = strcmp(before, settings_text(&app->settings, id)) != 0;
        }
    for (int id = 0; id <= TOY_SCHEME; id++) {
        const bool online = strcmp(app->settings.info[id]->section, "online") == 0; /* which the toy is not */
        CHECK(changed[id] == (!online && id != SETTING_AUTOPILOT_SKILL), "%s", app->settings.info[id]->key);
    }
}

TOY_TEST(the_mouse_steps_and_drags_and_defaults_come_back_a_tab_at_a_time) {
    open_tab(app, "Sound");
    Rect bar = menu_bar_rect(focused(app));
    point_at(app, rect_middle(bar));
    deliver(app, (InputEvent){INPUT_PRESS, KEY_MOUSE_LEFT});
    assert_setting(app, SETTING_MASTER_VOLUME, "0.5");
    point_at(app, v2(0, 0));
    assert_string_equal(focused(app)->value, "0%");
    take_frame(app);
    assert_null(strstr(saved_settings(app), "\nmaster_volume"));
    deliver(app, (InputEvent){INPUT_RELEASE, KEY_MOUSE_LEFT});
    assert_contains(saved_settings(app), "\nmaster_volume = 0\n");
    point_at(app, rect_middle(bar));
    tap(app, "Left");
    assert_setting(app, SETTING_MASTER_VOLUME, "0");

    click(app, "Graphics");
    Rect value = menu_value_rect(focused(app));
    point_at(app, v2(value.x + 14, rect_middle(value).y));
    tap(app, "mouse-left");
    assert_setting(app, SETTING_PRESET, "high");
    click(app, "Restore defaults");
    tap(app, "Return");
    assert_setting(app, SETTING_PRESET, "high");
    click(app, "Restore defaults");
    click(app, "Restore");
    assert_setting(app, SETTING_PRESET, "auto");
    assert_setting(app, SETTING_MASTER_VOLUME, "0");
    assert_null(strstr(saved_settings(app), "\npreset"));
}

static void hold_left_on_the_volume(App *app) {
    open_tab(app, "Sound");
    const char *before = saved_settings(app);
    float volume = settings_number(&app->settings, SETTING_MASTER_VOLUME);
    deliver(app, (InputEvent){INPUT_PRESS, KEY_LEFT});
    for (int i = 0; i < 3; i++, take_steps(app, 2)) deliver(app, (InputEvent){INPUT_REPEAT, KEY_LEFT});
    assert_near(settings_number(&app->settings, SETTING_MASTER_VOLUME),
                volume - 4 * ENGINE_SETTINGS[SETTING_MASTER_VOLUME].step, 1e-4);
    assert_string_equal(saved_settings(app), before);
}

static void hold_and_let_go(App *app) {
    hold_left_on_the_volume(app);
    deliver(app, (InputEvent){INPUT_RELEASE, KEY_LEFT});
    assert_contains(saved_settings(app), arena_format(test_arena(), "\nmaster_volume = %s\n",
                                                      settings_text(&app->settings, SETTING_MASTER_VOLUME)));
    tilt(app, STICK_LEFT, -1, 0);
    take_steps(app, 200);
    assert_null(strstr(saved_settings(app), "\nmaster_volume = 0\n"));
    tilt(app, STICK_LEFT, 0, 0);
    assert_contains(saved_settings(app), "\nmaster_volume = 0\n");
}

static void check_volume_was_kept(App *app) { assert_contains(saved_settings(app), "\nmaster_volume = "); }

TEST(a_held_slider_is_saved_once_it_is_let_go_or_the_game_quits) {
    hands_forget(&TOY);
    hands_run(&TOY, LIST("--no-render"), hold_and_let_go);
    hands_forget(&TOY);
    hands_run(&TOY, LIST("--no-render"), hold_left_on_the_volume);
    hands_run(&TOY, LIST("--no-render"), check_volume_was_kept);
}

static void check_bindings_are_back(App *app) {
    assert_int_equal(controls_key(&app->seat.controls, TOY_FIRE), key_from_name("J"));
    assert_int_equal(app->seat.controls.bindings[TOY_FIRE].keys[1], key_from_name(","));
    assert_int_equal(app->seat.controls.bindings[TOY_FIRE].keys[PAD_SLOT], KEY_PAD_B);
    assert_int_equal(warning_count(), 0);
}

static void rebind(App *app) {
    open_tab(app, "Keys");
    click(app, "Fire");
    tap(app, "J");
    assert_true(focused(app)->marked);
    assert_contains(focused(app)->help, "Jump");
    tap(app, "Right Return , Right pad-a pad-b");
    assert_false(focused(app)->marked);
    assert_contains(saved_settings(app), "\nkey_fire = J, Comma, pad-b\n");
    tap(app, "Return Escape Return K pad-a");
    take_steps(app, 6 * 60); /* three ways to give up */
    assert_int_equal(app->pages.depth, 2);
    click(app, "Jump");
    tap(app, "Escape Delete Up");
    assert_false(focused(app)->marked);
    tap(app, "Escape");
    click(app, "Play");
    tap(app, "Return W");
    take_steps(app, 2);
    tap(app, "J");
    take_steps(app, 2);
    assert_int_equal(toy_of(app)->shots, 1);
}

TEST(a_key_is_rebound_with_its_conflict_shown_and_is_saved) {
    hands_forget(&TOY);
    hands_run(&TOY, LIST("--no-render"), rebind);
    hands_run(&TOY, LIST("--no-render"), check_bindings_are_back);
}

TOY_TEST(a_preset_replaces_the_players_own_keys_only_after_asking) {
    open_tab(app, "Keys");
    click(app, "Jump");
    tap(app, "M");
    click(app, "Scheme");
    tap(app, "Return");
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "W");
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_JUMP), "M");
    click(app, "Scheme");
    click(app, "Replace");
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "K");
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_JUMP), "J");
    click(app, "Scheme"); /* with nothing to lose, it does not ask */
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "W");
}

TEST(every_key_that_has_a_name_survives_a_settings_file) {
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (!*key_name(key) || (key >= KEY_F1 && key <= KEY_F12)) continue;
        Binding binding;
        Error error;
        char text[128];
        assert_ok(binding_parse(binding_write((Binding){{key}}, text, sizeof text), &binding, &error), error);
        assert_true(binding.keys[key_on_gamepad(key) ? PAD_SLOT : 0] == key);
    }
    for (const char *const *bad = LIST("", "W,", "Wx", "W, A, S", "pad-a, pad-b", "F3"); *bad; bad++)
        CHECK(!binding_parse(*bad, &(Binding){0}, &(Error){0}), "%s", *bad);
}

TOY_TEST(prompts_follow_the_device_but_not_a_drifting_stick_or_a_nudged_mouse) {
    deliver(app, (InputEvent){INPUT_CURSOR, .value = v2(0.9f, 0.9f)});
    tilt(app, STICK_RIGHT, 0.15f, 0);
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "W");
    tilt(app, STICK_RIGHT, 0.8f, 0);
    deliver(app, (InputEvent){INPUT_CURSOR, .value = v2(0.901f, 0.9f)});
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "RT");
    deliver(app, (InputEvent){INPUT_CURSOR, .value = v2(0.8f, 0.9f)});
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "W");
}

TOY_TEST(slowed_play_takes_fewer_ticks_loses_no_press_and_is_unranked) {
    tap(app, "Return Return");
    take_steps(app, 60);
    assert_true(app->session->ticks == 60 && !ranking_why_unranked(&app->ranking));
    assert_true(settings_override(&app->settings, "game_speed=0.5", &(Error){0}));
    tap(app, "W");
    take_steps(app, 60);
    assert_true(app->session->ticks == 90 && toy_of(app)->shots == 1);
    settings_forget(&app->settings, SETTING_GAME_SPEED);
    begin_round(app, ROUND_NEXT);
    assert_string_equal(ranking_why_unranked(&app->ranking), "slowed down");
    begin_round(app, ROUND_AGAIN);
    assert_null(ranking_why_unranked(&app->ranking));
}

TEST(a_monkey_breaks_no_page) { monkey_run(&TOY, 120); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_start_a_game_on_any_device),
        cmocka_unit_test(the_focus_moves_over_a_grid_and_a_locked_cell_is_refused),
        cmocka_unit_test(a_long_list_scrolls_with_the_focus_and_the_wheel),
        cmocka_unit_test(a_stick_moves_the_focus_once_and_then_repeats_while_it_is_held),
        cmocka_unit_test(a_number_is_entered_by_keys_by_gamepad_or_by_mouse),
        cmocka_unit_test(a_page_can_stand_between_a_result_and_the_next_round),
        cmocka_unit_test(a_gamepad_alone_reaches_and_changes_every_setting),
        cmocka_unit_test(the_mouse_steps_and_drags_and_defaults_come_back_a_tab_at_a_time),
        cmocka_unit_test(a_key_is_rebound_with_its_conflict_shown_and_is_saved),
        cmocka_unit_test(a_preset_replaces_the_players_own_keys_only_after_asking),
        cmocka_unit_test(every_key_that_has_a_name_survives_a_settings_file),
        cmocka_unit_test(prompts_follow_the_device_but_not_a_drifting_stick_or_a_nudged_mouse),
        cmocka_unit_test(slowed_play_takes_fewer_ticks_loses_no_press_and_is_unranked),

        cmocka_unit_test(a_notice_covers_neither_the_figures_nor_the_buttons_of_a_result),
        cmocka_unit_test(a_monkey_breaks_no_page),
        cmocka_unit_test(a_held_slider_is_saved_once_it_is_let_go_or_the_game_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
