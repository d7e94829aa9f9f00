#include "stage/stage.h"

static const Vec3 GREY = {{0.5f, 0.5f, 0.5f}};

static Visual *add_square(Vec3 colour, Vec3 position, float scale) {
    return add_visual(model_of(quad_mesh(), unlit(colour)), placed(position, scale));
}

/* A red square with a green outline, before a grey wall. */
static Visual *set_figure(void) {
    add_square(GREY, v3(0, 0, -1), 9);
    Visual *figure = add_square(RED, v3(0, 0, 0), 1);
    figure->outline = GREEN;
    return figure;
}

/* Along the middle row, outwards from the last pixel of the square. */
static void check_line(Image picture, Vec3 inside) {
    const int edge = (int)floorf(pixel_of(v3(1, 0, 0)).x - 0.5f), y = picture.height / 2;
    assert_colour(pixel(picture, edge, y), inside, 1);
    assert_colour(pixel(picture, edge + 1, y), GREEN, 2);
    assert_colour(pixel(picture, edge + 2, y), BLACK, 2);
    assert_colour(pixel(picture, edge + 3, y), GREY, 1);
}

TEST(an_outline_is_a_coloured_line_with_a_black_edge_that_leaves_the_visual_as_it_was) {
    Visual *figure = set_figure();
    const Image outlined = draw();
    check_line(outlined, RED);
    figure->outline = BLACK;
    const Image plain = draw();
    assert_int_equal(patch_of(plain, GREEN).area, 0);
    assert_int_equal(patch_of(outlined, RED).area, patch_of(plain, RED).area);
}

TEST(what_is_hidden_shows_as_its_outline_alone) {
    set_figure();
    const Patch in_the_open = patch_of(draw(), GREEN);
    add_square(GREY, v3(0, 0, 2), 9);
    for (stage.options.samples = 1; stage.options.samples <= 4; stage.options.samples *= 4) {
        const Image hidden = draw();
        check_line(hidden, GREY);
        assert_int_equal(patch_of(hidden, RED).area, 0);
        assert_int_equal(patch_of(hidden, GREEN).area, in_the_open.area);
    }
}

TEST(it_goes_over_an_outlined_visual_only_from_a_higher_layer) {
    Visual *behind = add_square(GREY, v3(0, 0, -1), 9), *figure = add_square(RED, v3(0, 0, 0), 1);
    behind->outline = figure->outline = GREEN;
    const Patch shared = patch_of(draw(), RED);
    assert_int_equal(patch_of(draw(), GREEN).area, 0);
    for (figure->outline_layer = 1; figure->outline_layer < OUTLINE_LAYERS; figure->outline_layer++) {
        behind->outline_layer = figure->outline_layer - 1;
        const Image picture = draw();
        check_line(picture, RED);
        assert_int_equal(patch_of(picture, RED).area, shared.area);
    }
}

TEST(it_goes_over_what_is_blended_and_under_sprites_that_are_on_top) {
    set_figure();
    scene_add_sprite(&stage.scene, &(Sprite){v3(0, 0, 2), 9, .colour = v4_from(GREY, 1)});
    check_line(draw(), GREY);
    stage.scene.sprites[0].on_top = true;
    assert_int_equal(patch_of(draw(), GREEN).area, 0);
}

TEST(the_line_grows_with_a_large_picture) {
    set_figure();
    stage_resize(1440, 1440);
    const Image picture = draw();
    const int edge = (int)pixel_of(v3(1, 0, 0)).x, y = picture.height / 2;
    int coloured = 0, dark = 0;
    for (int x = edge - 2; x < edge + 9; x++) {
        coloured += pixel(picture, x, y).y > 0.6f;
        dark += glms_vec3_max(pixel(picture, x, y)) < 0.35f;
    }
    CHECK(coloured >= 2 && dark >= 2, "%d and %d pixels", coloured, dark);
}

static bool is_red(Image picture, int x, int y) { return levels_apart(pixel(picture, x, y), RED) < 2; }

/* More of them than there are rectangles, so that some must be joined. */
TEST(any_crowd_of_rigid_and_skinned_shapes_is_outlined_all_round_and_nowhere_else) {
    const Model *models[] = {model_of(box_mesh(), unlit(RED)), skinned_model_of(sphere_mesh(8), unlit(RED))};
    Random random = random_stream(1, 0);
    stage_resize(320, 240);
    add_square(BLUE, v3(0, 0, -1), 9);
    for (int i = 0; i < 40; i++) {
        const float x = random_unit(&random), y = random_unit(&random);
        add_visual(models[i % 2], mat4_place(v3(8 * x - 4, 6 * y - 3, 0), i, 0.12f))->outline = GREEN;
    }
    const Image picture = draw();
    int beside = 0;
    for (int y = 2; y < picture.height - 2; y++) {
        for (int x = 2; x < picture.width - 2; x++) {
            int nearest = 3;
            for (int i = 0; i < 25; i++)
                if (is_red(picture, x + i % 5 - 2, y + i / 5 - 2))
                    nearest = min_i(nearest, max_i(abs(i % 5 - 2), abs(i / 5 - 2)));
            if (nearest == 1) CHECK(pixel(picture, x, y).z < 0.5f, "no line at %d, %d", x, y);
            if (nearest == 3) assert_colour(pixel(picture, x, y), BLUE, 0);
            beside += nearest == 1;
        }
    }
    assert_true(beside > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(an_outline_is_a_coloured_line_with_a_black_edge_that_leaves_the_visual_as_it_was),
        STAGED(what_is_hidden_shows_as_its_outline_alone),
        STAGED(it_goes_over_an_outlined_visual_only_from_a_higher_layer),
        STAGED(it_goes_over_what_is_blended_and_under_sprites_that_are_on_top),
        STAGED(the_line_grows_with_a_large_picture),
        STAGED(any_crowd_of_rigid_and_skinned_shapes_is_outlined_all_round_and_nowhere_else),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
