/* Deserter in a real window, under a real keyboard and mouse. The test tells where it is by the screen alone:
 * by the mark beside a menu's chosen row, and by a sky whose faces are plain red and blue. */
#include "support/desktop.h"

#include "shell/deserter.h"

/* At this size a pixel is three of the canvas's units. */
enum { WIDTH = 320, HEIGHT = 240, UNITS = 3, RED = 0, BLUE = 2, BETWEEN_PLATES = 110 };
enum { MENU_X = 64, MENU_Y = 280, PAUSE_Y = 210, HEADLINE_X = 200, HEADLINE_Y = 192, ROW = 42 };

/* The vehicle hardly moves and has an hour; the one crawler stands near, is huge, and falls to one shot. */
static const char RULES[] =
    "[levels]\nfirst_quota = 1\nfirst_seconds = 3600\nfirst_speed_mps = 1\n"
    "[tank]\nspeed_factor = 0.1\nambush_ahead_m = 30\n"
    "reload_seconds = 0.05\nshot_radius_m = 5\n"
    "[crawler]\narmour = 1\nspeed_mps = 0\nradius_m = 10\n[drone]\nshield_seconds = 0\n";
static const char REGION[] = "[route]\npoint = 200 0\npoint = 0 -200\npoint = -200 0\npoint = 0 200\n";

static void write_mod(void) {
    scratch_text("mod/rules.dat", RULES);
    scratch_text("mod/regions/dunes.region", REGION);
    scratch_text("mod/gfx.dat", "sky = plain\n");
    for (int face = 0; face < 6; face++) {
        Image image = image_create(test_arena(), 4, 4);
        for (int i = 0; i < 16; i++) image.pixels[4 * i + face / 2] = image.pixels[4 * i + 3] = 255;
        const char *name =
            arena_format(test_arena(), "mod/textures/plain_%c%c.png", "pn"[face % 2], "xyz"[face / 2]);
        Error error;
        assert_ok(image_save_png(&image, scratch_path(name), &error), error);
    }
}

static bool is_marked(Image screen, int x_units, int y_units) {
    for (int x = x_units / UNITS; x <= x_units / UNITS + 1; x++) {
        const uint8_t *pixel = image_pixel(&screen, x, (y_units + ROW / 2) / UNITS);
        if (v3_distance(v3(pixel[0], pixel[1], pixel[2]), v3_scale(v4_xyz(DESERTER.theme->accent), 255)) < 12)
            return true;
    }
    return false;
}

/* The line under a won result's headline. */
static bool is_teal(Image screen, int x_units, int y_units) {
    for (int y = y_units / UNITS - 1; y <= y_units / UNITS + 1; y++) {
        const uint8_t *pixel = image_pixel(&screen, x_units / UNITS, y);
        if (v3_distance(v3(pixel[0], pixel[1], pixel[2]), v3_scale(v4_xyz(DESERTER.theme->highlight), 255)) <
            12)
            return true;
    }
    return false;
}

/* The share of a patch near the top of the screen that is sky of one colour. */
static float sky_share(Image screen, int left, int channel) {
    const int side = 14, top = 10;
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        const uint8_t *pixel = image_pixel(&screen, left + i % side, top + i / side);
        count += pixel[channel] > 200 && pixel[1] < 60 && pixel[2 - channel] < 60;
    }
    return (float)count / (side * side);
}

typedef enum { SEEN_OTHER, SEEN_MENU, SEEN_BRIEFING, SEEN_PLAY, SEEN_RESULT } Seen;

/* With the HUD off, only the briefing's figures cover the top left corner. */
static Seen seen(const Desktop *desktop) {
    Image screen = desktop_look(desktop);
    if (is_teal(screen, HEADLINE_X, HEADLINE_Y)) return SEEN_RESULT;
    float corner = sky_share(screen, 4, RED) + sky_share(screen, 4, BLUE);
    if (sky_share(screen, BETWEEN_PLATES, RED) + sky_share(screen, BETWEEN_PLATES, BLUE) > 0.9f)
        return corner > 0.9f ? SEEN_PLAY : corner < 0.5f ? SEEN_BRIEFING : SEEN_OTHER;
    for (int row = 0; row < 8; row++)
        if (is_marked(screen, MENU_X, MENU_Y + row * ROW) || is_marked(screen, MENU_X, PAUSE_Y + row * ROW))
            return SEEN_MENU;
    return SEEN_OTHER;
}

static bool faces(const Desktop *desktop, int channel) {
    return sky_share(desktop_look(desktop), WIDTH / 2 - 7, channel) > 0.9f;
}

/* Is false, so that a wait goes on. */
static bool turn_a_little(const Desktop *desktop) {
    desktop_do(desktop, "mousemove_relative 70 0");
    return false;
}

/* A pointer that has just been set free may have landed on any row. */
static bool point_at_row(const Desktop *desktop, int x_units, int y_units) {
    int x = x_units / UNITS + 20, y = (y_units + ROW / 2) / UNITS;
    desktop_do(desktop, "mousemove %d %d mousemove %d %d", x + 1, y, x, y);
    return is_marked(desktop_look(desktop), x_units, y_units);
}

TEST(a_player_goes_from_the_title_through_a_win_to_the_next_level_and_quits) {
    write_mod();
    Desktop desktop = desktop_start(
        "deserter",
        LIST("--data", "mod", "--seed", "1", "--set", "hud=off", "--set", "preset=low", "--report", "-"),
        WIDTH, HEIGHT);
    WAIT_UNTIL(seen(&desktop) == SEEN_MENU);
    WAIT_UNTIL(point_at_row(&desktop, MENU_X, MENU_Y + ROW)); /* Arcade */
    desktop_do(&desktop, "click 1");
    WAIT_UNTIL(point_at_row(&desktop, MENU_X, PAUSE_Y));
    desktop_do(&desktop, "click 1");
    WAIT_UNTIL(seen(&desktop) == SEEN_BRIEFING);
    desktop_do(&desktop, "key space");
    WAIT_UNTIL(seen(&desktop) == SEEN_PLAY && faces(&desktop, BLUE));
    WAIT_UNTIL(faces(&desktop, RED) || turn_a_little(&desktop));

    desktop_do(&desktop, "key p");
    WAIT_UNTIL(seen(&desktop) == SEEN_MENU);
    desktop_do(&desktop, "key Escape");
    WAIT_UNTIL(seen(&desktop) == SEEN_PLAY);

    desktop_do(&desktop, "mousedown 1");
    WAIT_UNTIL(seen(&desktop) == SEEN_RESULT || turn_a_little(&desktop));
    desktop_do(&desktop, "mouseup 1");
    desktop_do(&desktop, "mousemove 80 218 mousemove 81 218"); /* on the first button */
    desktop_do(&desktop, "key Return");
    WAIT_UNTIL(seen(&desktop) == SEEN_BRIEFING);
    desktop_do(&desktop, "key Return");
    WAIT_UNTIL(seen(&desktop) == SEEN_PLAY);
    desktop_do(&desktop, "key Escape");
    WAIT_UNTIL(seen(&desktop) == SEEN_MENU);
    WAIT_UNTIL(point_at_row(&desktop, MENU_X, PAUSE_Y));
    desktop_do(&desktop, "key Up key Return");
    WAIT_UNTIL(!process_running(&desktop.program));

    const char *report = assert_status(desktop_finish(&desktop), 0).out;
    assert_string_equal(json_text(report, "screen"), "paused");
    assert_int_equal(json_number(report, "deserter.level"), 2);
    assert_int_equal(json_count(report, "warnings"), 0);
    assert_string_equal(json_text(report, "deserter.unranked"), "modded data");
    const char *progress =
        file_read_text(test_arena(), scratch_path("data/deserter/progress.txt"), &(Error){0});
    assert_contains(progress, "reached 2");
    assert_null(strstr(progress, "best."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_goes_from_the_title_through_a_win_to_the_next_level_and_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
