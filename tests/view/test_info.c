/* The command line and --info, none of which needs OpenGL. */
#include "samples.h"

#include "base/text.h"

static const char *info_of(const char *path) { return assert_status(VIEW(path, "--info"), 0).out; }

TEST(every_sample_has_its_expected_figures) {
    Error error;
    char *table = file_read_text(test_arena(), sample_path("expected.tsv"), &error);
    assert_ok(table, error);
    text_next_line(&table);
    int rows = 0;
    for (char *row; (row = text_next_line(&table)) && *row; rows++) {
        const char *name = strsep(&row, "\t"), *info = info_of(sample_path(name));
        const double found[] = {json_number(info, "triangles"), json_number(info, "joints"),
                                json_count(info, "clips")};
        for (int i = 0; i < COUNT_OF(found); i++) {
            double expected = strtod(strsep(&row, "\t"), NULL);
            CHECK(found[i] == expected, "%s: column %d is %g, not %g", name, i + 2, found[i], expected);
        }
    }
    assert_true(rows >= 21);
}

TEST(awkward_samples_give_their_right_results) {
    for (const char *const *name = LIST("awkward/bom.obj", "awkward/indented.obj"); *name; name++) {
        const char *info = info_of(sample_path(*name));
        assert_int_equal(json_number(info, "triangles"), 2);
        assert_v3_near(json_vec3(info, "bounds.min"), v3(0, 0, 0), 0);
        assert_v3_near(json_vec3(info, "bounds.max"), v3(2, 1, 0), 0);
    }
    assert_int_equal(json_number(info_of(sample_path("awkward/two-colours.obj")), "triangles"), 2);
    assert_int_equal(json_number(info_of(sample_path("awkward/rgb-colours.gltf")), "triangles"), 1);
    assert_contains(assert_status(VIEW(sample_path("awkward/web-page.obj"), "--info"), 1).err, "no geometry");
}

TEST(clips_are_listed_with_their_lengths) {
    const char *info = info_of(write_moving_triangle());
    assert_int_equal(json_count(info, "clips"), 2);
    assert_string_equal(json_text(info, "clips.1.name"), "slide");
    assert_near(json_number(info, "clips.1.seconds"), 2, 0);
    assert_int_equal(json_count(info, "warnings"), 0);
}

TEST(a_missing_material_file_is_a_warning) {
    Outcome outcome = assert_status(VIEW(scratch_text("alone/square.obj", SQUARE_OBJ), "--info"), 0);
    assert_contains(json_text(outcome.out, "warnings.0"), "paint.mtl");
    assert_contains(outcome.err, "paint.mtl");
}

TEST(an_effect_has_a_length_a_limit_and_bounds) {
    const char *info =
        info_of(scratch_text("dot.effect", "burst = 3\nlifetime = 2\nsize = 1\noffset = 5 0 0\n"));
    assert_int_equal(json_number(info, "triangles"), 0);
    assert_int_equal(json_count(info, "clips"), 0);
    assert_int_equal(json_number(info, "effect.particles"), 3);
    assert_near(json_number(info, "effect.seconds"), 2, 1e-6);
    assert_false(json_bool(info, "effect.endless"));
    assert_v3_near(json_vec3(info, "bounds.min"), v3(4.5f, -0.5f, -0.5f), 1e-5);
    assert_v3_near(json_vec3(info, "bounds.max"), v3(5.5f, 0.5f, 0.5f), 1e-5);
}

TEST(a_bad_file_fails_with_its_name_and_the_cause) {
    const struct {
        const char *name, *content, *message;
    } cases[] = {
        {"absent.glb", NULL, "absent.glb: cannot be opened"},
        {"empty.obj", "", "empty.obj: is empty"},
        {"cut.gltf", "{\"asset\": {\"version\": \"2.0\"", "cut.gltf"},
        {"page.obj", "<html>Not found</html>\n", "no geometry"},
        {"typo.effect", "burst = 3\ngravty = 1\n", "typo.effect:2: "},
        {"bare.effect", "[layer a]\nburst = 3\ntexture = nowhere.png\n", "nowhere.png"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (cases[i].content) scratch_text(cases[i].name, cases[i].content);
        for (const char *const *mode = LIST("--info", "--sheet=never.png"); *mode; mode++) {
            Outcome outcome = assert_status(VIEW(cases[i].name, *mode), 1);
            assert_contains(outcome.err, cases[i].name);
            assert_contains(outcome.err, cases[i].message);
            assert_string_equal(outcome.out, "");
        }
    }
    assert_false(file_exists(scratch_path("never.png")));
}

TEST(an_unknown_clip_fails_and_lists_the_clips) {
    const char *path = write_moving_triangle();
    assert_contains(assert_status(VIEW(path, "--headless", "--clip", "fly"), 1).err,
                    "moving.gltf: has no clip 'fly'; its clips are 0 'rise', 1 'slide'");
    assert_contains(assert_status(VIEW(path, "--headless", "--clip", "2"), 1).err, "has no clip '2'");
    assert_contains(assert_status(VIEW(scratch_text("a.effect", "burst = 1\n"), "--info", "--clip=0"), 1).err,
                    "no clips at all");
}

TEST(wrong_usage_exits_with_2) {
    const struct {
        const char *const *arguments, *message;
    } cases[] = {
        {LIST("--info"), "a FILE is needed"},
        {LIST("--headless"), "a FILE is needed"},
        {LIST("--sheet", "out.png"), "a FILE is needed"},
        {LIST("a.glb", "b.glb"), "unexpected argument 'b.glb'"},
        {LIST("a.glb", "--shet", "out.png"), "did you mean '--sheet'?"},
        {LIST("a.glb", "--time", "-1"), "--time takes a number"},
        {LIST("a.glb", "--clip"), "--clip needs a value"},
        {LIST("a.glb", "--size", "8193x10"), "from 1 to 8192"},
        {LIST("a.glb", "--set", "shadows=soft"), "off, hard or pcf"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(assert_status(program_run("ochre-view", cases[i].arguments, NULL), 2).err,
                        cases[i].message);
}

TEST(help_and_version_need_no_file) {
    assert_contains(assert_status(VIEW("--help"), 0).out, "--clip NAME_OR_INDEX");
    assert_string_equal(assert_status(VIEW("--version"), 0).out, "ochre-view " OCHRE_VERSION "\n");
}

TEST(a_window_needs_a_display) {
    assert_contains(assert_status(VIEW(write_moving_triangle()), 1).err, "there is no display");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_has_its_expected_figures),
        cmocka_unit_test(awkward_samples_give_their_right_results),
        cmocka_unit_test(clips_are_listed_with_their_lengths),
        cmocka_unit_test(a_missing_material_file_is_a_warning),
        cmocka_unit_test(an_effect_has_a_length_a_limit_and_bounds),
        cmocka_unit_test(a_bad_file_fails_with_its_name_and_the_cause),
        cmocka_unit_test(an_unknown_clip_fails_and_lists_the_clips),
        cmocka_unit_test(wrong_usage_exits_with_2),
        cmocka_unit_test(help_and_version_need_no_file),
        cmocka_unit_test(a_window_needs_a_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
