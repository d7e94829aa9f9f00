/* Drawing offscreen: what must not depend on it, what must repeat, and what the function keys show. */
#include "runs.h"

#include <glob.h>

static Image picture(const char *name) { return png_load(scratch_path(name)); }

#define SCENE "--play", "--autopilot", "--seconds=8.5"

TEST(pixels_repeat_skip_changes_none_and_drawing_does_not_touch_the_hash) {
    const char *hash = json_text(DRY_RUN("", SCENE), "hash");
    const char *whole =
        DRAWN_RUN("8 screenshot whole-8.png\n", SCENE, "--size=160x90", "--fps=10", "--screenshot=whole.png");
    const char *skipped = DRAWN_RUN("8 screenshot skipped-8.png\n", SCENE, "--size=160x90", "--fps=10",
                                    "--screenshot=skipped.png", "--skip=8.4");
    assert_int_equal(picture("whole.png").width, 160);
    assert_int_equal(picture("whole.png").height, 90);
    assert_true(png_differing(picture("whole.png"), picture("whole-8.png"), 8) > 500);
    assert_int_equal(png_differing(picture("whole.png"), picture("skipped.png"), 0), 0);
    assert_int_equal(png_differing(picture("whole-8.png"), picture("skipped-8.png"), 0), 0);
    assert_text(whole, "hash", hash);
    assert_text(skipped, "hash", hash);
    assert_whole(whole, "render.frames", 86);
    assert_whole(skipped, "render.frames", 3);

    assert_true(strlen(json_text(whole, "render.renderer")) > 0);
    assert_true(json_number(whole, "render.frame_ms.median") <= json_number(whole, "render.frame_ms.p99"));
    for (const char *const *key =
             LIST("frame_ms.median", "objects_drawn", "draw_calls", "triangles", "particles");
         *key; key++)
        CHECK(json_number(whole, arena_format(test_arena(), "render.%s", *key)) > 0, "%s", *key);
    assert_whole(skipped, "render.objects_culled", json_number(whole, "render.objects_culled"));

    const char *other = DRAWN_RUN("", SCENE, "--size=1x1", "--fps=144", "--skip=9", "--set=preset=high",
                                  "--set=render_scale=0.25", "--set=shadows=off", "--set=field_of_view=90",
                                  "--set=culling=off", "--screenshot=dot.png");
    assert_text(other, "hash", hash);
    assert_whole(other, "render.objects_culled", 0);
    assert_int_equal(picture("dot.png").width, 1);
}

TEST(function_keys_show_on_a_paused_picture_and_then_leave_it_as_it_was) {
    DRAWN_RUN("6 tap P\n7 screenshot plain.png\n7 tap F12\n"
              "20 tap F1\n20 screenshot help.png\n21 tap F1\n21 tap F2\n21 screenshot performance.png\n"
              "22 tap F2\n22 tap F8\n22 screenshot notice.png\n25 screenshot after.png\n"
              "26 tap F3\n29 screenshot wireframe.png\n30 tap F3\n30 tap F6\n30 tap F6\n30 tap F6\n",
              "--play", "--seconds=34", "--skip=34", "--fps=4", "--size=320x180", "--screenshot=normals.png");
    Image plain = picture("plain.png");
    for (const char *const *name =
             LIST("help.png", "performance.png", "notice.png", "wireframe.png", "normals.png");
         *name; name++)
        CHECK(png_differing(plain, picture(*name), 16) > 150, "%s", *name);
    assert_int_equal(png_differing(plain, picture("after.png"), 0), 0);

    glob_t found;
    assert_int_equal(glob(scratch_path("data/deserter/screenshots/*.png"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    assert_int_equal(png_differing(plain, png_load(found.gl_pathv[0]), 0), 0);
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_repeat_skip_changes_none_and_drawing_does_not_touch_the_hash),
        cmocka_unit_test(function_keys_show_on_a_paused_picture_and_then_leave_it_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
