/* The toy game in a real window, with xdotool's hands and SDL's virtual gamepad. */
#include "app/loop.h"
#include "audio/internal.h"
#include "base/text.h"
#include "hands/toy.h"
#include "support/desktop.h"

#include <SDL.h>
#include <stdio.h>

static Desktop desktop;

#define FRAMES_UNTIL(app, condition) WAIT_UNTIL((take_frame(app), (condition)))

static SDL_Window *sdl_window(void) { return SDL_GL_GetCurrentWindow(); }

static void focus(App *app) {
    desktop_do(&desktop, "search --onlyvisible --name ^Toy$ windowfocus");
    FRAMES_UNTIL(app, SDL_GetKeyboardFocus() && !app->unfocused);
}

static void start_playing(App *app) {
    focus(app);
    tap(app, "Return Return");
    take_frame(app);
    assert_int_equal(app->screen, SCREEN_PLAYING);
}

static void run_toy(const char *size, void (*body)(App *app)) { hands_run(&TOY, LIST("--size", size), body); }

static void run_tool(const char *const *command) {
    Process process = process_start(command, LIST(desktop.display));
    assert_status(process_finish(&process), 0);
}

static void reach_corners(App *app) {
    toy_of(app)->mouse = MOUSE_CONFINED;
    start_playing(app);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        desktop_do(&desktop, "mousemove %d %d", right * (desktop.screen.width - 1),
                   low * (desktop.screen.height - 1));
        FRAMES_UNTIL(app, v2_distance(app->seat.controls.cursor, v2(right, low)) == 0);
    }
    /* The toy's mark is a tenth of the picture's height. */
    Image screen = desktop_look(&desktop);
    int x, y, width, height, mark = 0;
    SDL_GetWindowPosition(sdl_window(), &x, &y);
    window_size(&width, &height);
    while (memcmp(image_pixel(&screen, x + mark, y + 2), (uint8_t[]){255, 0, 255}, 3) == 0) mark++;
    assert_int_equal(mark, height / 10);
}

TEST(aim_reaches_all_four_corners_and_the_hud_grows_with_the_window) {
    for (const char *const *size = LIST("320x180", "480x270", "640x360"); *size; size++)
        run_toy(*size, reach_corners);
}

/* The other window stands for another program's, whose events the game would never see. */
static int is_for_the_game(void *window, SDL_Event *event) {
    bool has_window = event->type == SDL_WINDOWEVENT || event->type == SDL_KEYDOWN;
    return !has_window || event->window.windowID == SDL_GetWindowID(window);
}

static void lose_focus(App *app) {
    toy_of(app)->mouse = MOUSE_CAPTURED;
    start_playing(app);
    assert_true(SDL_GetRelativeMouseMode() && !SDL_IsTextInputActive());
    desktop_do(&desktop, "keydown w");
    FRAMES_UNTIL(app, controls_held(&app->seat.controls, TOY_FIRE));
    SDL_SetEventFilter(is_for_the_game, sdl_window());
    SDL_Window *other = SDL_CreateWindow("Other", 0, 0, 8, 8, 0);
    desktop_do(&desktop, "search --onlyvisible --name ^Other$ windowfocus");
    FRAMES_UNTIL(app, app->screen == SCREEN_PAUSED);
    assert_false(controls_held(&app->seat.controls, TOY_FIRE));
    assert_true(!SDL_GetRelativeMouseMode() && !SDL_GetWindowGrab(sdl_window()) && SDL_ShowCursor(SDL_QUERY));
    desktop_do(&desktop, "keyup w");
    SDL_DestroyWindow(other);
    SDL_SetEventFilter(NULL, NULL);
}

TEST(play_takes_no_text_input_and_losing_focus_pauses_and_lets_go) { run_toy("320x180", lose_focus); }

static void press_z(App *app) {
    start_playing(app);
    assert_string_equal(controls_prompt(&app->seat.controls, TOY_FIRE), "Z");
    desktop_do(&desktop, "key 25"); /* the key above S, by its code */
    FRAMES_UNTIL(app, toy_of(app)->shots > 0);
}

TEST(on_azerty_keys_keep_their_places_and_show_their_own_labels) {
    run_tool(LIST("setxkbmap", "fr"));
    run_toy("320x180", press_z);
    run_tool(LIST("setxkbmap", "us"));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static Uint16 rumbled;
static int note_rumble(void *unused, Uint16 heavy, Uint16 light) {
    (void)unused;
    if (heavy || light) rumbled = light;
    return 0;
}

static SDL_Joystick *plug_in(App *app) {
    const SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .Rumble = note_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    FRAMES_UNTIL(app, app->seat.controls.on_gamepad);
    return pad;
}

static void unplug(SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
}

static void press_button(App *app, SDL_Joystick *pad, Key key) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, (int)key - KEY_PAD_A, (Uint8)down);
        FRAMES_UNTIL(app, app->seat.controls.held[key] == down);
    }
}

static void play_by_gamepad(App *app) {
    focus(app);
    SDL_Joystick *pad = plug_in(app);
    press_button(app, pad, KEY_PAD_A);
    press_button(app, pad, KEY_PAD_A);
    assert_int_equal(app->screen, SCREEN_PLAYING);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX * 15 / 100);
    FRAMES_UNTIL(app, app->seat.controls.sticks[STICK_LEFT].x > 0.14f);
    assert_true(v2_length(controls_stick(&app->seat.controls, STICK_LEFT)) == 0);
    assert_true(settings_set(&app->settings, SETTING_DEAD_ZONE, LAYER_SAVED, "0.05", &(Error){0}));
    saves_apply_settings(app);
    assert_true(controls_stick(&app->seat.controls, STICK_LEFT).x > 0.05f);

    assert_true(settings_override(&app->settings, "rumble=0", &(Error){0}));
    seat_rumble(&app->seat, 1, 0.1f);
    loop_request(app, (Request){0});
    assert_int_equal(rumbled, 0);
    assert_true(settings_override(&app->settings, "rumble=0.5", &(Error){0}));
    seat_rumble(&app->seat, 1, 0.1f);
    loop_request(app, (Request){0});
    assert_near(rumbled, UINT16_MAX / 2.0, 1);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    FRAMES_UNTIL(app, toy_of(app)->shots > 0);
    unplug(pad);
    FRAMES_UNTIL(app, app->screen == SCREEN_PAUSED);
    assert_false(controls_held(&app->seat.controls, TOY_FIRE));
    pad = plug_in(app);
    press_button(app, pad, KEY_PAD_START);
    press_button(app, pad, KEY_PAD_Y);
    FRAMES_UNTIL(app, app->screen == SCREEN_RESULT);
    unplug(pad);
}

static void check_progress_is_back(App *app) { assert_non_null(progress_find(&app->progress, "best")); }

TEST(a_gamepad_plays_drifts_rumbles_and_is_replugged_and_its_win_is_saved) {
    run_toy("320x180", play_by_gamepad);
    run_toy("320x180", check_progress_is_back);
    hands_forget(&TOY);
}
#else
TEST(a_gamepad_plays_drifts_rumbles_and_is_replugged_and_its_win_is_saved) {
    print_message("a virtual gamepad that rumbles needs SDL 2.24\n");
    skip();
}
#endif

/* A busy machine only makes frames longer, so this cannot fail by chance. */
static void check_frames_last(App *app, double least_seconds) {
    enum { FRAMES = 8 };
    double start = clock_seconds();
    for (int i = 0; i < FRAMES; i++) take_frame(app);
    assert_true(clock_seconds() - start >= FRAMES * least_seconds * 0.99);
}

static void idle(App *app) {
    check_frames_last(app, 1.0 / 60);
    assert_false(app->services.audio->mix.suspended);
    start_playing(app);
    assert_true(settings_override(&app->settings, "frame_cap=30", &(Error){0}));
    check_frames_last(app, 1.0 / 30);
    desktop_do(&desktop,
               "search --onlyvisible --name ^Toy$ windowunmap"); /* as a window manager minimises it */
    FRAMES_UNTIL(app, window_minimised());
    int drawn = app->display->times.count;
    take_frame(app);
    take_frame(app);
    assert_int_equal(app->display->times.count, drawn);
    assert_true(app->services.audio->mix.suspended);
}

TEST(menus_and_the_cap_hold_frames_back_and_a_minimised_window_draws_and_plays_nothing) {
    run_toy("64x48", idle);
}

/* How many pixels are of the toy's accent, as a meter is. */
static int accent_pixels(void) {
    Image screen = desktop_look(&desktop);
    int count = 0;
    for (int y = 0; y < screen.height; y++)
        for (int x = 0; x < screen.width; x++)
            count += memcmp(image_pixel(&screen, x, y), (uint8_t[]){0, 255, 0}, 3) == 0;
    return count;
}

static void load_slowly(App *app) {
    start_playing(app);
    FRAMES_UNTIL(app, accent_pixels() == 0);
    toy_of(app)->load_seconds = 0.5;
    loop_request(app, (Request){REQUEST_ROUND, ROUND_AGAIN});
    assert_true(loader_is_busy(&app->loader));
    take_frame(app);
    WAIT_UNTIL(accent_pixels() > 20);
}

TEST(a_load_of_half_a_second_shows_a_bar) { run_toy("640x360", load_slowly); }

static void press_while_loading(App *app) {
    focus(app);
    toy_of(app)->load_seconds = 1;
    loop_request(app, (Request){REQUEST_ROUND, ROUND_FIRST});
    desktop_do(&desktop, "key Return key Return keydown w");
    FRAMES_UNTIL(app, !loader_is_busy(&app->loader) && controls_held(&app->seat.controls, TOY_FIRE));
    desktop_do(&desktop, "keyup w");
    FRAMES_UNTIL(app, !controls_held(&app->seat.controls, TOY_FIRE) && !app->loop.blind);
    assert_int_equal(app->screen, SCREEN_BRIEFING);
    desktop_do(&desktop, "key Return");
    FRAMES_UNTIL(app, app->screen == SCREEN_PLAYING);
}

TEST(keys_pressed_during_a_load_do_not_dismiss_the_briefing) { run_toy("64x48", press_while_loading); }

/* Stands for a driver that takes half a second over each of three shaders. */
static int slow_shaders;
typedef bool WarmUp(Display *, const Settings *, const Library *, const Scene *, const Later *, Repertoire);
WarmUp real_warm_up __asm__("__real_display_warm_up"), slow_warm_up __asm__("__wrap_display_warm_up");
bool slow_warm_up(Display *display, const Settings *settings, const Library *library, const Scene *sample,
                  const Later *later, Repertoire repertoire) {
    if (slow_shaders == 0) return real_warm_up(display, settings, library, sample, later, repertoire);
    slow_shaders--;
    clock_sleep(0.5);
    return false;
}

static void prepare_slowly(App *app) {
    slow_shaders = 3;
    begin_round(app, ROUND_FIRST);
    toy_of(app)->overlays = 0;
    while (slow_shaders > 0) loop_frame(app);
    WAIT_UNTIL(accent_pixels() > 20);
    assert_int_equal(toy_of(app)->overlays, 0);
    FRAMES_UNTIL(app, toy_of(app)->overlays > 0 && accent_pixels() == 0);
    assert_int_equal(app->screen, SCREEN_BRIEFING);
}

TEST(the_briefing_waits_until_the_graphics_are_prepared) { run_toy("640x360", prepare_slowly); }

static void watch_a_replay(App *app) {
    toy_of(app)->overlays = 0;
    FRAMES_UNTIL(app, app->session->ticks > 0);
    assert_true(toy_of(app)->overlays > 0);

    toy_of(app)->load_seconds = 0.5;
    loop_request(app, (Request){REQUEST_ROUND, ROUND_DEMO});
    const int drawn = app->display->times.count;
    FRAMES_UNTIL(app, app->screen == SCREEN_MENU && app->display->times.count > drawn);
    assert_int_equal(app->pages.depth, 1);
}

TEST(after_a_replay_from_the_command_line_later_loads_end) {
    const char *path = scratch_path("toy.replay");
    App *app = hands_open(&TOY, LIST("--no-render", "--play", "--record", path));
    take_steps(app, 1200);
    hands_close(app);
    hands_run(&TOY, LIST("--size=64x48", "--replay", path), watch_a_replay);
}

static void win_without_saving(App *app) {
    start_playing(app);
    warnings_clear();
    tap(app, "V");
    FRAMES_UNTIL(app, app->screen == SCREEN_RESULT);
    assert_int_equal(warning_count(), 1);
    assert_contains(app->function_keys.notice.text, "cannot be");
    assert_non_null(progress_find(&app->progress, "best"));
}

TEST(progress_that_cannot_be_saved_is_told_of_once_and_lasts_for_the_run) {
    remove(scratch_path("data/toy/progress.txt.lock"));
    scratch_text("data/toy/progress.txt.lock/in-the-way", "");
    run_toy("64x48", win_without_saving);
}

static int start_desktop(void **state) {
    (void)state;
    desktop = desktop_start_empty(660, 380);
    desktop.program = desktop.server;
    setenv("DISPLAY", strchr(desktop.display, '=') + 1, 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    return 0;
}

static int stop_desktop(void **state) {
    (void)state;
    process_stop(&desktop.server);
    return 0;
}

int main(int argc, char **argv) {
    (void)argv;
    if (argc == 1) { /* it starts again, in the environment that games under test have */
        Process inner = process_start(LIST(build_path("test-bin/desktop_window"), "inner"), NULL);
        Outcome outcome = process_finish(&inner);
        printf("%s%s", outcome.out, outcome.err);
        return outcome.status;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aim_reaches_all_four_corners_and_the_hud_grows_with_the_window),
        cmocka_unit_test(play_takes_no_text_input_and_losing_focus_pauses_and_lets_go),
        cmocka_unit_test(on_azerty_keys_keep_their_places_and_show_their_own_labels),
        cmocka_unit_test(a_gamepad_plays_drifts_rumbles_and_is_replugged_and_its_win_is_saved),
        cmocka_unit_test(menus_and_the_cap_hold_frames_back_and_a_minimised_window_draws_and_plays_nothing),
        cmocka_unit_test(a_load_of_half_a_second_shows_a_bar),
        cmocka_unit_test(keys_pressed_during_a_load_do_not_dismiss_the_briefing),
        cmocka_unit_test(after_a_replay_from_the_command_line_later_loads_end),
        cmocka_unit_test(the_briefing_waits_until_the_graphics_are_prepared),
        cmocka_unit_test(progress_that_cannot_be_saved_is_told_of_once_and_lasts_for_the_run),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
