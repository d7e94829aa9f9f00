#include "stage/stage.h"

enum { FACE_SIDE = 32 };
static const Vec3 ORIGIN = {{0, 0, 0}}, FRONT = {{0, 0, 1}};

/* Each face's middle, right and top, from OpenGL's table of cube map faces. */
static const Vec3 FACES[6][3] = {
    {{{1, 0, 0}}, {{0, 0, -1}}, {{0, 1, 0}}}, {{{-1, 0, 0}}, {{0, 0, 1}}, {{0, 1, 0}}},
    {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, -1}}}, {{{0, -1, 0}}, {{1, 0, 0}}, {{0, 0, 1}}},
    {{{0, 0, 1}}, {{1, 0, 0}}, {{0, 1, 0}}},  {{{0, 0, -1}}, {{-1, 0, 0}}, {{0, 1, 0}}},
};

static Vec3 sky_colour(Vec3 direction) { return v3_scale(v3_add(v3_unit(direction), WHITE), 0.5f); }

/* A sky whose colour is its direction, loaded from six files. */
static void set_sky(void) {
    static const char *const NAMES[] = {"px", "nx", "py", "ny", "pz", "nz"};
    Error error;
    for (int face = 0; face < 6; face++) {
        Image image = image_create(test_arena(), FACE_SIDE, FACE_SIDE);
        EACH_PIXEL(image, 1) {
            Vec3 direction = v3_step(FACES[face][0], FACES[face][1], (2 * x + 1.0f) / FACE_SIDE - 1);
            direction = v3_step(direction, FACES[face][2], 1 - (2 * y + 1.0f) / FACE_SIDE);
            colour_to_bytes(v4_from(sky_colour(direction), 1), image_pixel(&image, x, y));
        }
        const char *path = scratch_path(arena_format(test_arena(), "data/textures/sky_%s.png", NAMES[face]));
        assert_ok(image_save_png(&image, path, &error), error);
    }
    stage.scene.atmosphere.sky = library_sky(stage.library, "sky");
    assert_ok(library_ok(stage.library, &error), error);
}

TEST(every_pixel_shows_the_sky_along_its_ray_wherever_the_camera_stands) {
    set_sky();
    stage.scene.camera.fov = DEGREES(80);
    for (int face = 0; face < 6; face++) {
        Vec3 eye = v3(500.0f * face, 30, -200);
        look_from(eye, v3_add(eye, v3_add(FACES[face][0], v3(0.1f, 0.05f, 0.2f))));
        Image picture = draw();
        EACH_PIXEL(picture, 3) assert_colour(pixel(picture, x, y), sky_colour(ray_through(x, y)), 3);
    }
}

TEST(the_sky_is_behind_everything) {
    set_sky();
    add_visual(model_of(quad_mesh(), unlit(RED)), placed(v3(-300, 0, -980), 100));
    scene_add_sprite(&stage.scene, &(Sprite){v3(300, 0, -980), 200, .colour = v4(0, 1, 0, 1)});
    Image picture = draw();
    assert_colour(colour_at(picture, v3(-300, 0, -980)), RED, 0);
    assert_colour(colour_at(picture, v3(300, 0, -980)), GREEN, 0);
}

static Material mirror(float reflectivity) {
    Material material = matt(RED);
    material.surface.reflectivity = reflectivity;
    stage.scene.atmosphere.ambient_above = stage.scene.atmosphere.ambient_below = WHITE;
    return material;
}

/* A red wall that mirrors one share of the sky on the left and another on the right. */
static void check_wall(float left, float right) {
    look_from(v3(1, 2, 5), ORIGIN);
    Image picture = draw();
    EACH_PIXEL(picture, 3) {
        Vec3 ray = ray_through(x, y);
        float across = plane_under(x, y, FRONT).x;
        if (fabsf(across) < 0.1f) continue;
        assert_colour(pixel(picture, x, y),
                      v3_lerp(RED, sky_colour(v3(ray.x, ray.y, -ray.z)), across < 0 ? left : right), 3);
    }
}

TEST(the_setting_chooses_between_the_coefficient_and_the_map) {
    set_sky();
    Material material = mirror(0.6f);
    Visual *wall = add_visual(model_of(quad_mesh(), material), placed(ORIGIN, 20));
    stage.options.bilinear = false;
    stage.options.reflections = REFLECTIONS_MAP;
    check_wall(0.6f, 0.6f); /* it has no map */
    material.maps[MAP_REFLECTION].texture =
        texture_of(2, 1, (Vec4[]){v4(1, 1, 1, 1), v4(0.2f, 0.2f, 0.2f, 1)});
    wall->model = model_of(quad_mesh(), material);
    check_wall(1, 0.2f);
    stage.options.reflections = REFLECTIONS_FIXED;
    check_wall(0.6f, 0.6f);
    stage.options.reflections = REFLECTIONS_OFF;
    check_wall(0, 0);
    stage.options.reflections = REFLECTIONS_MAP;
    stage.scene.atmosphere.sky = NULL;
    check_wall(0, 0);
}

TEST(a_normal_map_bends_the_reflection) {
    set_sky();
    Material material = mirror(1);
    material.maps[MAP_NORMAL].texture =
        plain_texture(v3(0.5f, 0.5f + 0.5f * sinf(PI / 8), 0.5f + 0.5f * cosf(PI / 8)));
    add_visual(model_of(quad_mesh(), material), placed(ORIGIN, 1));
    assert_colour(pixel(draw(), 80, 60), sky_colour(v3(0, 1, 1)), 3);
}

TEST(a_dull_surface_blurs_what_it_mirrors) {
    Image stripes = image_create(test_arena(), 64, 64);
    EACH_PIXEL(stripes, 1) memset(image_pixel(&stripes, x, y), x / 4 % 2 ? 255 : 0, 4);
    stage.scene.atmosphere.sky =
        library_add_sky(stage.library, (Image[]){stripes, stripes, stripes, stripes, stripes, stripes});
    Material material = mirror(1);
    material.surface.shininess = 100;
    Visual *wall = add_visual(model_of(quad_mesh(), material), placed(ORIGIN, 20));
    assert_true(pixels_between(draw(), 0.4f, 0.6f) < 160 * 120 / 10);
    material.surface.shininess = 2;
    wall->model = model_of(quad_mesh(), material);
    assert_int_equal(pixels_between(draw(), 0.4f, 0.6f), 160 * 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(every_pixel_shows_the_sky_along_its_ray_wherever_the_camera_stands),
        STAGED(the_sky_is_behind_everything),
        STAGED(the_setting_chooses_between_the_coefficient_and_the_map),
        STAGED(a_normal_map_bends_the_reflection),
        STAGED(a_dull_surface_blurs_what_it_mirrors),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
