#include "stage/stage.h"
#include "ui/canvas.h"

enum { WIDTH = 320, HEIGHT = 240 };
static const Vec4 INK = {{1, 1, 1, 1}};
static Font *font;

static int open_with_font(void **state) {
    stage_open(state);
    Error error;
    font = font_open("Play", &error);
    assert_ok(font, error);
    return 0;
}

static int close_with_font(void **state) {
    font_close(font);
    return stage_close(state);
}

/* A canvas with this many pixels to a unit. */
static Canvas begin(float pixels) {
    stage_resize(WIDTH, HEIGHT);
    return canvas_begin(&stage.overlay, font, NULL, WIDTH, HEIGHT, 3 * pixels);
}

static Image draw_text(float size, const char *text) {
    Canvas canvas = begin(1);
    canvas_text(&canvas, v2(10, 120), (TextStyle){size, INK}, "%s", text);
    return draw();
}

static float ink(Image picture) {
    float sum = 0;
    EACH_PIXEL(picture, 1) sum += pixel(picture, x, y).x;
    return sum;
}

TEST(characters_are_read_as_utf8) {
    Canvas canvas = begin(1);
    const TextStyle style = {60, INK};
    const char *texts[] = {"é", "Ж", "€"};
    const uint32_t characters[] = {0xE9, 0x416, 0x20AC};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Glyph glyph = font_glyph(font, characters[i], 60, false);
        assert_near(canvas_text_width(&canvas, style, texts[i]), glyph.advance, 1e-3);
        assert_true(ink(draw_text(60, texts[i])) > 200);
        assert_int_equal(stage.overlay.vertex_count, 6); /* one quad */
    }
    Patch plain = patch_of(draw_text(60, "e"), WHITE), accented = patch_of(draw_text(60, "é"), WHITE);
    assert_near(accented.size.x, plain.size.x, 1);
    assert_true(accented.size.y > plain.size.y + 6 && accented.centre.y < plain.centre.y);
}

TEST(a_character_that_no_font_has_is_still_seen_unless_it_is_meant_not_to_be) {
    assert_true(ink(draw_text(60, "\U000DFFF0")) > 200); /* which is not assigned */
    assert_true(ink(draw_text(60, "\U000E0041")) == 0);
}

TEST(a_character_that_the_family_lacks_comes_from_another_font) {
    /* DejaVu, which ./check installs, has both. Were they missing, each would be the same box. */
    float star = (float)ink(draw_text(60, "★")), hollow = (float)ink(draw_text(60, "☆"));
    assert_true(hollow > 50 && star > 1.5f * hollow);
}

TEST(broken_utf8_does_not_swallow_what_follows) {
    assert_true(ink(draw_text(40, "\xE2\x82HH\xFF\xC3")) >= ink(draw_text(40, "HH")));
}

/* However large, and wherever it is asked for, each edge of a stem takes one pixel at the most. */
TEST(text_is_crisp_at_every_size) {
    const float sizes[] = {11, 16, 37.3f, 96, 250};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Canvas canvas = begin(1.37f);
        canvas_text(&canvas, v2(20.3f, 87.4f), (TextStyle){sizes[i] / 1.37f, INK}, "H");
        Image picture = draw();
        float capital = sizes[i] * font_cap_height(font, false), middle = 87.4f * 1.37f;
        int partial = 0, edges = 0, row = (int)(middle + capital * 0.35f);
        for (int x = 1; x < WIDTH; x++) {
            float value = pixel(picture, x, row).x;
            partial += value > 0 && value < 1;
            edges += (value > 0) != (pixel(picture, x - 1, row).x > 0);
        }
        assert_int_equal(edges, 4);
        assert_in_range(partial, 0, 4);
        if (sizes[i] < 30) continue;
        Patch letter = patch_of(picture, WHITE);
        assert_near(letter.size.y, capital, 1.5);
        assert_near(letter.centre.y, middle, 1 + capital * 0.02f);
    }
}

TEST(a_fraction_of_a_pixel_does_not_smear_it) {
    Image whole = draw_text(14, "Ochre");
    Canvas canvas = begin(1);
    canvas_text(&canvas, v2(10.4f, 120), (TextStyle){14, INK}, "Ochre");
    assert_same_picture(draw(), whole);
}

TEST(letters_are_the_right_way_up_and_round) {
    Patch letter = patch_of(draw_text(200, "L"), WHITE);
    Glyph glyph = font_glyph(font, 'L', 200, false);
    assert_true(letter.centre.y > 130 && letter.centre.x < 10 + glyph.offset.x + glyph.size.x * 0.45f);
}

TEST(text_is_aligned_by_its_width) {
    Vec2 centres[3];
    float width = 0;
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        Canvas canvas = begin(1);
        width = canvas_text(&canvas, v2(160, 120), (TextStyle){40, INK, align, .tracking = 0.2f}, "HOH");
        centres[align] = patch_of(draw(), WHITE).centre;
    }
    for (int i = 0; i < 3; i++) assert_near(centres[i].x, 160 + (1 - i) * width / 2, 2);
}

TEST(a_paragraph_breaks_between_words) {
    Canvas canvas = begin(1);
    const TextStyle style = {20, INK};
    float width = canvas_text_width(&canvas, style, "één twee") + 5;
    float line = canvas_paragraph(&canvas, v2(10, 20), width, style, "één twee drie\nvier") / 3;
    Image broken = draw();
    canvas = begin(1);
    const char *lines[] = {"één twee", "drie", "vier"};
    for (int i = 0; i < 3; i++) canvas_text(&canvas, v2(10, 20 + line * i), style, "%s", lines[i]);
    assert_same_picture(draw(), broken);
    assert_in_range(line, 20, 30);
}

TEST(text_survives_the_atlas_filling_up) {
    Image first = draw_text(30, "Größe 12");
    assert_true(ink(first) > 300);
    /* A title that zooms fills it frame by frame, and no frame may lose a letter. */
    for (int size = 200; size < 260; size++) {
        Canvas canvas = begin(1);
        canvas_text(&canvas, v2(0, 900), (TextStyle){size, INK}, "WMQ@");
        canvas_text(&canvas, v2(10, 120), (TextStyle){30, INK}, "Größe 12");
        assert_int_equal(stage.overlay.vertex_count, 6 * 11);
        assert_same_picture(draw(), first);
    }
    /* One frame asks for more pictures than fit, and the next for more glyphs. What came first stays whole.
     */
    for (int flood = 0; flood < 2; flood++) {
        Canvas canvas = begin(1);
        canvas_text(&canvas, v2(10, 120), (TextStyle){30, INK}, "Größe 12");
        for (int i = 0; i < (flood ? 5000 : 100); i++)
            font_glyph(font, 'A' + i % 500, flood ? 1 + i / 500 : 500, false);
        assert_same_picture(draw(), first);
        assert_same_picture(draw_text(30, "Größe 12"), first);
        assert_near(ink(draw_text(31 + flood, "Größe 12")), ink(first) * 1.1f, ink(first) * 0.12f);
    }
}

TEST(a_missing_family_falls_back_on_another) {
    Error error;
    Font *other = font_open("No Such Family", &error);
    assert_ok(other, error);
    Glyph glyph = font_glyph(other, 'H', 40, false);
    font_close(other);
    assert_in_range(glyph.size.y, 20, 40);
}

TEST(shapes_cover_their_areas_and_have_smooth_edges) {
    Canvas canvas = begin(2);
    canvas_disc(&canvas, v2(80, 60), 30, INK);
    Image disc = draw();
    assert_near(ink(disc), PI * 60 * 60, 80);
    assert_in_range(pixels_between(disc, 0.02f, 0.98f), 250, 500);

    canvas = begin(2);
    canvas_line(&canvas, v2(90, 70), v2(10, 10), 3, INK);
    assert_near(ink(draw()), 200 * 6, 15);

    canvas = begin(2);
    canvas_arc(&canvas, v2(80, 60), 40, 10, 0, PI / 2, INK);
    Image arc = draw();
    assert_near(ink(arc), PI / 2 * 80 * 20, 25);
    assert_colour(pixel(arc, 160 + 57, 120 - 57), WHITE, 0); /* clockwise from straight up */
}

TEST(the_canvas_is_720_units_high_and_at_least_960_wide) {
    assert_near(v2_distance(canvas_size(1920, 1080, 1), v2(1280, 720)), 0, 0.01);
    assert_near(v2_distance(canvas_size(480, 800, 1), v2(960, 1600)), 0, 0.01);
    assert_near(v2_distance(canvas_size(1280, 720, 0.5f), v2(2560, 1440)), 0, 0.01);
}

TEST(a_hole_clears_what_is_drawn_while_it_is_open) {
    Canvas canvas = begin(2);
    canvas_rect(&canvas, (Rect){0, 0, 160, 50}, INK);
    canvas_open_hole(&canvas, (Rect){20, 40, 20, 40});
    canvas_open_hole(&canvas, (Rect){100, 80, 20, 20});
    canvas_rect(&canvas, (Rect){0, 50, 160, 70}, INK);
    canvas.hole_count = 0;
    canvas_rect(&canvas, (Rect){110, 80, 10, 20}, INK);
    const Image picture = draw();
    assert_colour(pixel(picture, 60, 90), WHITE, 0);
    assert_colour(pixel(picture, 60, 158), BLACK, 0);
    assert_colour(pixel(picture, 41, 120), BLACK, 0);
    assert_colour(pixel(picture, 30, 120), WHITE, 0);
    assert_colour(pixel(picture, 210, 180), BLACK, 16);
    assert_colour(pixel(picture, 230, 180), WHITE, 0);
    assert_true(pixels_between(picture, 0.2f, 0.8f) > 300); /* the soft edges */
}

TEST(a_moved_canvas_draws_shapes_and_words_in_the_new_place_at_the_new_size) {
    Patch patches[2];
    for (int moved = 0; moved < 2; moved++) {
        const Canvas whole = begin(2);
        Canvas canvas = moved ? canvas_moved(&whole, (Rect){20, 60, 40, 20}, (Rect){70, 10, 80, 40}) : whole;
        const Vec2 at = moved ? v2(20, 60) : v2(70, 10);
        const float unit = moved ? 1 : 2;
        canvas_disc(&canvas, v2_step(at, v2(8, 10), unit), 6 * unit, INK);
        canvas_text(&canvas, v2_step(at, v2(18, 10), unit), (TextStyle){16 * unit, INK}, "H");
        const Image picture = draw();
        assert_colour(pixel(picture, 172, 60), WHITE, 0);
        patches[moved] = patch_of(picture, WHITE);
    }
    assert_int_equal(patches[1].area, patches[0].area);
    assert_near(v2_distance(patches[1].centre, patches[0].centre), 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(characters_are_read_as_utf8),
        STAGED(a_character_that_the_family_lacks_comes_from_another_font),
        STAGED(a_character_that_no_font_has_is_still_seen_unless_it_is_meant_not_to_be),
        STAGED(broken_utf8_does_not_swallow_what_follows),
        STAGED(text_is_crisp_at_every_size),
        STAGED(a_fraction_of_a_pixel_does_not_smear_it),
        STAGED(letters_are_the_right_way_up_and_round),
        STAGED(a_hole_clears_what_is_drawn_while_it_is_open),
        STAGED(a_moved_canvas_draws_shapes_and_words_in_the_new_place_at_the_new_size),
        STAGED(text_is_aligned_by_its_width),
        STAGED(a_paragraph_breaks_between_words),
        STAGED(text_survives_the_atlas_filling_up),
        STAGED(a_missing_family_falls_back_on_another),
        STAGED(shapes_cover_their_areas_and_have_smooth_edges),
        STAGED(the_canvas_is_720_units_high_and_at_least_960_wide),
    };
    return cmocka_run_group_tests(tests, open_with_font, close_with_font);
}
