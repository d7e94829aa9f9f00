/* A match played by hand in a real window. Each step waits for what the screen shows, never for a time. */
#include "support/desktop.h"

enum { WIDTH = 480, HEIGHT = 360 }; /* half a canvas unit to the pixel */

/* The spawns face each other over a low wall, so the only way across is the raised one. The flags stand
 * at the two ends, where a cursor at the top or the bottom of the picture leads. */
static const char BRIDGE[] = "name = Bridge\n"
                             "[grid]\n"
                             "== .W .L .W .W\n"
                             "/^ .W .X .W .W\n"
                             "/^ .W .. .W .W\n"
                             ".. .. .. .W .W\n"
                             ".W .W .F .W .W\n";
/* The first fireball takes the enemy out of the match, sooner than an easy bot reacts. */
static const char RULES[] = "[match]\ncaptures_to_win = 1\n"
                            "[actor]\nrespawn_seconds = 600\nrun_m_per_s = 8\n"
                            "[fireball]\ndamage = 100\nspeed_m_per_s = 60\nradius_m = 1.5\n";

typedef bool Matcher(const uint8_t *pixel);
static bool is_gold(const uint8_t *p) { return p[0] > 170 && p[1] > 130 && p[2] < 110 && p[0] > p[1] + 20; }
static bool is_white(const uint8_t *p) { return p[0] > 225 && p[1] > 225 && p[2] > 225; }
static bool is_lime(const uint8_t *p) { return p[1] > 170 && p[0] < 140 && p[2] < 110; }
/* Behind a loading bar it is quite black. */
static bool is_dark(const uint8_t *p) { return p[0] < 40 && p[1] < 40 && p[2] < 50 && p[2] > 0; }

static int count_in(const Desktop *desktop, Matcher *matches, int left, int top, int width, int height) {
    Image screen = desktop_look(desktop);
    int count = 0;
    for (int i = 0; i < width * height; i++)
        count += matches(image_pixel(&screen, left + i % width, top + i / width));
    return count;
}

static bool shows_briefing(const Desktop *desktop) {
    return count_in(desktop, is_dark, 420, 290, 26, 10) == 260;
}
static bool shows_health_bar(const Desktop *desktop) {
    return count_in(desktop, is_lime, 170, 346, 50, 3) > 100;
}
/* The kill feed has a white skull. */
static bool shows_a_kill(const Desktop *desktop) { return count_in(desktop, is_white, 350, 65, 130, 14) > 8; }
/* The emblem of a flag that is away from home is white. */
static bool shows_their_flag_taken(const Desktop *desktop) {
    return count_in(desktop, is_white, 363, 46, 12, 11) > 8;
}
static bool shows_victory(const Desktop *desktop) {
    return !shows_health_bar(desktop) && count_in(desktop, is_gold, 185, 18, 110, 26) > 300;
}

TEST(a_player_casts_crosses_takes_the_flag_and_captures_it) {
    scratch_text("mod/maps/bridge.map", BRIDGE);
    const char *mod = path_folder(test_arena(), scratch_text("mod/rules.dat", RULES));
    Desktop desktop = desktop_start("flagcap",
                                    LIST("--data", mod, "--set", "map=bridge", "--set", "team_size=1",
                                         "--set", "enemy_skill=easy", "--set", "preset=low", "--set",
                                         "render_scale=0.5", "--seed", "1", "--report", "-"),
                                    WIDTH, HEIGHT);
    desktop_do(&desktop, "mousemove 100 163 click 1"); /* Quick match */
    WAIT_UNTIL(shows_briefing(&desktop));

    /* Q is down before play begins, so the first tick casts however slow the machine is. */
    desktop_do(&desktop, "mousemove %d 2 keydown q key Return", WIDTH / 2);
    /* By then the camera has leaned towards the cursor, which so points at the far end. */
    WAIT_UNTIL(shows_health_bar(&desktop) && shows_a_kill(&desktop));
    assert_false(shows_their_flag_taken(&desktop));

    desktop_do(&desktop, "click 3");
    WAIT_UNTIL(shows_their_flag_taken(&desktop));
    desktop_do(&desktop, "keyup q mousemove %d %d mousedown 3", WIDTH / 2, HEIGHT - 2);
    WAIT_UNTIL(shows_victory(&desktop));

    const char *report = assert_status(desktop_finish(&desktop), 0).out;
    assert_string_equal(json_text(report, "screen"), "result");
    assert_string_equal(json_text(report, "result"), "won");
    assert_int_equal(json_number(report, "flagcap.captures.0"), 1);
    assert_int_equal(json_number(report, "flagcap.kills.0"), 1);
    assert_true(json_number(report, "flagcap.player_casts.q") >= 1);
    assert_v3_near(json_vec3(report, "flagcap.position"), v3(0, 0, 8), 1.31);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_casts_crosses_takes_the_flag_and_captures_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
