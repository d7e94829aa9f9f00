/* The .meta file: what it tells the rules, what it changes in a model, and its mistakes. */
#include "fixtures.h"

#include "asset/model_meta.h"

static ModelMeta meta;

/* Two materials, and a clip that slides 8 m in 2 s. */
static const char *save_model(const char *meta_text) {
    Fixture fixture = triangle_fixture();
    ADD_FLOATS(&fixture, "SCALAR", 2, 0, 2);
    ADD_FLOATS(&fixture, "VEC3", 2, 0, 0, 0, 8, 0, 0);
    scratch_text("model.meta", meta_text);
    return save_glb(
        &fixture, "model.glb",
        "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0},"
        "{'attributes':{'POSITION':0},'material':1}]}],'materials':[{'name':'Old Iron'},{'name':'glass'}],"
        "'animations':[{'name':'all','channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}],"
        "'samplers':[{'input':1,'output':2}]}]");
}

static void expect_meta_error(const char *text, const char *cause) {
    Error error;
    const char *path = scratch_text("bad.meta", text);
    CHECK(!model_meta_load_layers(test_arena(), &path, 1, &meta, &error), "read, despite: %s", cause);
    assert_contains(error.message, TEXT("bad.meta:%s", cause));
}

static const char *repeated(const char *heading, const char *lines, int count) {
    for (int i = 0; i < count; i++) heading = TEXT("%s%s", heading, lines);
    return heading;
}

#define CUBE                                                                                                 \
    "plane = 2 0 0 2\nplane = -1 0 0 1\nplane = 0 1 0 1\nplane = 0 -1 0 1\nplane = 0 0 1 1\nplane = 0 0 -1 " \
    "1\n"

TEST(clips_points_and_hulls_are_read) {
    Error error;
    const char *path = scratch_text(
        "good.meta",
        "[clip walk]\nseconds = 1.2\nloop = on\ntag.step = 0.3\n[points]\nmuzzle = 0 1 2\n[hull 1]\n" CUBE);
    assert_ok(model_meta_load_layers(test_arena(), &path, 1, &meta, &error), error);
    ClipInfo clip;
    Vec3 point;
    assert_ok(model_meta_clip(&meta, "walk", &clip, &error), error);
    assert_true(clip.seconds == 1.2f && clip.loop && clip.tags[clip_find_tag(&clip, "step")].seconds == 0.3f);
    assert_ok(model_meta_point(&meta, "muzzle", &point, &error), error);
    assert_v3_near(point, v3(0, 1, 2), 0);
    assert_near(hull_distance(&meta.hulls[0], v3(4, 0, 0)), 3, 1e-6);
    assert_false(model_meta_clip(&meta, "run", &clip, &error));
    assert_contains(error.message, "good.meta: has no [clip run]");
    assert_false(model_meta_point(&meta, "eye", &point, &error));
    assert_contains(error.message, "good.meta: has no point 'eye'");
}

TEST(mistakes_name_their_line) {
    const char *const cases[][2] = {
        {"seconds = 1\n", "1: expected a heading"},
        {"\n[clips walk]\n", "2: expected a heading"},
        {"[points]\nmuzzle\n", "2: expected 'key = value'"},
        {"[clip]\n", "1: a name must have 1 to 31 bytes"},
        {"[points]\na_name_of_more_than_thirty_one_bytes = 0 0 0\n", "2: a name must have"},
        {"[clip walk]\nloop = on\n[points]\n", "1: clip 'walk' needs its length"},
        {"[clip walk]\nseconds = -1\n", "2: seconds must be from 0 to 3600"},
        {"[clip walk]\nseconds = long\n", "2: seconds takes a number"},
        {"[clip walk]\nloop = maybe\n", "2: loop takes on or off"},
        {"[clip walk]\nspeed = 2\n", "2: unknown key 'speed'"},
        {"[clip walk]\ntag.step = 2\nseconds = 1\n", "1: tag 'step' lies after the end"},
        {"[points]\nmuzzle = 1 2\n", "2: muzzle takes 3 numbers"},
        {"[hull 1]\nface = 0 1 0 1\n", "2: a hull takes only 'plane'"},
        {"[hull 1]\nplane = 0 0 0 1\n", "2: a plane needs a unit normal"},
        {"[hull 1]\nplane = 0 1 0 1\n", "1: this hull's planes enclose nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) expect_meta_error(cases[i][0], cases[i][1]);
}

TEST(limits_are_named) {
    expect_meta_error(repeated("", "[clip a]\nseconds = 1\n", 33), "65: over 32 clips");
    expect_meta_error(repeated("[clip a]\n", "tag.a = 0\n", 9), "10: over 8 tags");
    expect_meta_error(repeated("[points]\n", "a = 0 0 0\n", 17), "18: over 16 points");
    expect_meta_error(repeated("", "[hull]\n" CUBE, 49), "337: over 48 hulls");
    expect_meta_error(repeated("[hull]\n", CUBE, 5), "26: over 24 planes");
}

TEST(every_term_of_a_surface_can_be_set) {
    save_png("maps/shine.png", 1, (uint8_t[]){77, 77, 77, 255});
    ModelData model =
        load(save_model("[material *]\nshininess = 40\nreflection_map = maps/shine.png\n[material old iron]\n"
                        "diffuse = .1 .2 .3\nambient = .4 .5 .6\nspecular = .7 .8 .9\nemissive = 2 0 "
                        "0\nreflectivity = .3\nopacity = .5\n"
                        "cutoff = .2\nalpha = add\ntwo_sided = on\nunlit = on\ncolour_map = "
                        "maps/shine.png\nreflection_map = none\n"));
    const ModelMaterial *iron = material_of(&model, 0), *glass = material_of(&model, 1);
    assert_v3_near(iron->surface.diffuse, v3(0.1f, 0.2f, 0.3f), 0);
    assert_v3_near(iron->surface.ambient, v3(0.4f, 0.5f, 0.6f), 0);
    assert_v3_near(iron->surface.specular, v3(0.7f, 0.8f, 0.9f), 0);
    assert_v3_near(iron->surface.emissive, v3(2, 0, 0), 0);
    assert_true(iron->surface.reflectivity == 0.3f && iron->surface.opacity == 0.5f &&
                iron->surface.cutoff == 0.2f);
    assert_true(iron->surface.alpha == ALPHA_ADD && iron->surface.two_sided && iron->surface.unlit);
    assert_true(iron->surface.shininess == 40 && glass->surface.shininess == 40 && !glass->surface.unlit);
    assert_true(iron->maps[MAP_COLOUR].image && !iron->maps[MAP_REFLECTION].image &&
                !glass->maps[MAP_COLOUR].image);
    assert_int_equal(glass->maps[MAP_REFLECTION].image->pixels[0], 77);
    assert_string_equal(model.files[1], scratch_path("model.meta"));
    assert_string_equal(model.files[2], scratch_path("maps/shine.png"));
}

TEST(a_clip_can_be_a_range_of_an_animation) {
    ModelData model = load(save_model(
        "[clip all]\nsource = all\nseconds = 0.5\n[clip end]\nsource = all\nstart = 1\nseconds = 1\n"));
    assert_int_equal(model.clip_count, 2);
    int end = model_find_clip(&model, "end");
    assert_v3_near(pose_points(test_arena(), &model, (Pose){end, 0.25f}).points[0], v3(5, 0, 0), 1e-6);
    assert_v3_near(pose_points(test_arena(), &model, (Pose){end, -1}).points[0], v3(4, 0, 0), 1e-6);
    assert_v3_near(pose_points(test_arena(), &model, (Pose){0, 9}).points[0], v3(2, 0, 0), 1e-6);
}

TEST(mistakes_about_the_model_name_their_line) {
    const char *const cases[][2] = {
        {"[material *]\nshinyness = 4\n", "2: unknown key 'shinyness'; did you mean 'shininess'?"},
        {"[material *]\ncolor_map = a.png\n", "2: unknown key 'color_map'; did you mean 'colour_map'?"},
        {"[material *]\nopacity = 2\n", "2: opacity must be from 0 to 1"},
        {"[material *]\nalpha = clear\n", "2: alpha takes opaque, cutout, blend or add"},
        {"[clip a]\nseconds = 1\nsource = none\n",
         "3: the model has no animation 'none'; did you mean 'all'?"},
        {"[clip a]\nsource = all\nstart = 1.5\nseconds = 1\n",
         "2: clip 'a' ends at 2.5 s, but 'all' lasts 2 s"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(model_data_load(test_arena(), save_model(cases[i][0]), &(ModelData){0}, &error));
        assert_contains(error.message, TEXT("model.meta:%s", cases[i][1]));
    }
    load_with_warnings(save_model("[material wood]\n[material *]\nnormal_map = gone.png\n"), 2);
    assert_contains(warning_text(0), "model.meta:1: the model has no material 'wood'");
    assert_contains(warning_text(1), "gone.png is missing");
}

TEST(a_scale_and_a_turn_carry_the_clips_with_them) {
    ModelData model = load(save_model("[model]\nscale = 0,25\nturn_degrees = 180\n"));
    assert_v3_near(model.low, v3(-0.25f, 0, 0), 1e-6);
    assert_v3_near(model.high, v3(0, 0.25f, 0), 1e-6);
    assert_v3_near(pose_points(test_arena(), &model, (Pose){0, 2}).points[0], v3(-2, 0, 0), 1e-5);
    expect_meta_error("[model]\nscale = 0\n", "2: scale must be from");
    expect_meta_error("[model]\nscal = 2\n", "2: unknown key 'scal'; did you mean 'scale'?");
}

TEST(a_range_can_run_to_a_given_end_or_to_the_last_key) {
    ModelData model = load(
        save_model("[clip a]\nsource = all\nstart = 0.5\nend = 1\n[clip b]\nsource = all\nstart = 0.5\n"));
    assert_near(model.clips[model_find_clip(&model, "a")].seconds, 0.5, 0);
    assert_near(model.clips[model_find_clip(&model, "b")].seconds, 1.5, 0);
    expect_meta_error("[clip a]\nsource = all\nstart = 1\nend = 1\n", "1: clip 'a' must end after its start");
}

TEST(a_meta_is_found_as_windows_may_name_it) {
    scratch_text("windows/Tile.META.txt", "\xEF\xBB\xBF[Model]\r\nScale = 3\r\n");
    assert_near(load(scratch_text("windows/tile.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")).high.y, 3,
                1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clips_points_and_hulls_are_read),
        cmocka_unit_test(mistakes_name_their_line),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(every_term_of_a_surface_can_be_set),
        cmocka_unit_test(a_clip_can_be_a_range_of_an_animation),
        cmocka_unit_test(mistakes_about_the_model_name_their_line),
        cmocka_unit_test(a_scale_and_a_turn_carry_the_clips_with_them),
        cmocka_unit_test(a_range_can_run_to_a_given_end_or_to_the_last_key),
        cmocka_unit_test(a_meta_is_found_as_windows_may_name_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
