/* The viewer in a real window, under a real pointer. */
#include "samples.h"
#include "support/desktop.h"

/* At this size a pixel is two of the canvas's units. */
enum { WIDTH = 480, HEIGHT = 360, PLENTY = WIDTH * HEIGHT / 10 };

static Desktop open_viewer(const char *path) {
    return desktop_start("ochre-view", LIST(path, "--screenshot", "last.png"), WIDTH, HEIGHT);
}

static Patch seen(const Desktop *desktop, int channel) { return patch_of(desktop_look(desktop), channel); }
static bool has_said(const Desktop *desktop, const char *text) {
    return strstr(process_errors(&desktop->program), text);
}

/* The mark beside an error stands against the left margin. Its exact colour is asked for, since a software
 * renderer draws into a window by other code than it uses offscreen. */
static bool shows_error(const Desktop *desktop) {
    Image screen = desktop_look(desktop);
    for (int y = 0; y < HEIGHT; y++)
        if (memcmp(image_pixel(&screen, 8, y), (uint8_t[]){255, 92, 77}, 3) == 0) return true;
    return false;
}

TEST(the_mouse_orbits_pans_and_zooms) {
    scratch_text("paint.mtl", RED_MTL);
    Desktop desktop = open_viewer(scratch_text("square.obj", SQUARE_OBJ));
    WAIT_UNTIL(seen(&desktop, RED).count > PLENTY);
    int first = seen(&desktop, RED).count;
    /* Dragging left carries the square's front leftwards, until it is seen nearly edge on. */
    desktop_do(&desktop, "mousemove 300 200 mousedown 1 mousemove 220 200 mouseup 1");
    WAIT_UNTIL(seen(&desktop, RED).count < first / 3);
    desktop_do(&desktop, "key f");
    WAIT_UNTIL(seen(&desktop, RED).count > first * 0.95);
    desktop_do(&desktop, "click --repeat 5 --delay 1 5");
    WAIT_UNTIL(seen(&desktop, RED).count < first / 3);
    desktop_do(&desktop, "mousemove 200 200 mousedown 3 mousemove 320 260 mouseup 3");
    WAIT_UNTIL(v2_distance(seen(&desktop, RED).middle, v2(0.5f + 120.0f / WIDTH, 0.5f + 60.0f / HEIGHT)) <
               0.03f);
    desktop_do(&desktop, "key F3");
    WAIT_UNTIL(seen(&desktop, RED).count < 1000);
    desktop_do(&desktop, "key Escape");
    WAIT_UNTIL(!process_running(&desktop.program));
    assert_status(desktop_finish(&desktop), 0);
    assert_in_range(patch_of(png_load(scratch_path("last.png")), RED).count, 100, 1000);
}

TEST(a_save_reloads_and_a_broken_one_keeps_the_last_good_version) {
    scratch_text("paint.mtl", GREEN_MTL);
    Desktop desktop = open_viewer(scratch_text("square.obj", SQUARE_OBJ));
    WAIT_UNTIL(seen(&desktop, GREEN).count > PLENTY);
    scratch_text("paint.mtl", BLUE_MTL);
    WAIT_UNTIL(seen(&desktop, BLUE).count > PLENTY);
    assert_false(shows_error(&desktop));

    scratch_text("square.obj", "<html>\n");
    WAIT_UNTIL(shows_error(&desktop));
    assert_true(has_said(&desktop, "no geometry"));
    assert_true(seen(&desktop, BLUE).count > PLENTY);

    scratch_text("paint.mtl", GREEN_MTL);
    scratch_text("square.obj", SQUARE_OBJ);
    WAIT_UNTIL(seen(&desktop, GREEN).count > PLENTY && !shows_error(&desktop));
    assert_status(desktop_finish(&desktop), 0);
}

TEST(an_effect_loops_and_a_mistake_in_it_names_its_line) {
    Desktop desktop = open_viewer(scratch_text("puff.effect", "burst = 8\nlifetime = 0.4\ncolour = 0 1 0\n"));
    WAIT_UNTIL(seen(&desktop, GREEN).count > 1000);
    scratch_text("puff.effect", "burst = 8\nlifetime = soon\ncolour = 0 0 1\n");
    WAIT_UNTIL(has_said(&desktop, "puff.effect:2: "));
    WAIT_UNTIL(seen(&desktop, GREEN).count == 0);
    WAIT_UNTIL(seen(&desktop, GREEN).count > 1000);
    scratch_text("puff.effect", "burst = 8\nlifetime = 0.4\ncolour = 0 0 1\n");
    WAIT_UNTIL(seen(&desktop, BLUE).count > 1000);
    assert_status(desktop_finish(&desktop), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_orbits_pans_and_zooms),
        cmocka_unit_test(a_save_reloads_and_a_broken_one_keeps_the_last_good_version),
        cmocka_unit_test(an_effect_loops_and_a_mistake_in_it_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
