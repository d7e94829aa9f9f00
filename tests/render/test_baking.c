/* Baked scenery must look as it does when each pixel is lit, whatever happens to it. */
#include "stage/stage.h"

enum { SQUARES = 24, BLOCKS = 30, PIXELS = 240 * 180 };
static const Vec3 ORIGIN = {{0, 0, 0}};

/* A floor of squares 2 m wide, with blocks on it, some of them beyond the near shadow map. */
static Light *build_town(void) {
    stage_resize(240, 180);
    look_from(v3(0, 16, 14), ORIGIN);
    ModelMesh floor = grid_mesh(SQUARES + 1, SQUARES + 1);
    for (int i = 0; i < floor.vertex_count; i++) {
        const int column = i % (SQUARES + 1), row = i / (SQUARES + 1);
        floor.vertices[i] = (Vertex){v3(2 * column - SQUARES, 0, SQUARES - 2 * row), v3(0, 1, 0),
                                     v4(1, 0, 0, 1), v2(column, row)};
    }
    Material material = matt(v3(0.8f, 0.7f, 0.6f));
    material.maps[MAP_COLOUR].texture = texture_of(2, 1, (Vec4[]){v4(1, 1, 1, 1), v4(0.6f, 0.8f, 0.7f, 1)});
    scene_add(&stage.scene,
              &(Visual){model_of(floor, material), mat4_identity(), .no_shadow = true, .scenery = true});
    const Model *box = model_of(box_mesh(), material);
    Random random = random_stream(3, 0);
    for (int i = 0; i < BLOCKS; i++) {
        const float x = random_between(&random, -14, 14), z = random_between(&random, -16, 8),
                    height = random_between(&random, 0.5f, 2.5f);
        scene_add(&stage.scene,
                  &(Visual){box, stretched(v3(x, height, z), v3(i % 2 ? 0.8f : -0.8f, height, 1.2f)),
                            .tint = v3(1, 0.5f + height / 5, 0.6f), .scenery = true});
    }
    stage.scene.atmosphere = (Atmosphere){.ambient_above = v3(0.2f, 0.25f, 0.3f),
                                          .ambient_below = v3(0.2f, 0.1f, 0.1f),
                                          .haze_colour = BLUE,
                                          .haze_start_m = 20,
                                          .haze_end_m = 120,
                                          .shade_desaturation = 0.5f};
    stage.scene.shadow_focus = (ShadowFocus){{ORIGIN, 12}, {ORIGIN, 40}};
    Light *sun = add_light(light_directional(v3(0.7f, -0.6f, 0.3f)));
    sun->casts_shadows = true;
    return sun;
}

/* Nothing is baked above low detail, which these models do not otherwise heed. Returns the baked picture. */
static Image check_against_each_pixel(int levels) {
    stage.options.detail = QUALITY_MEDIUM;
    stage.options.mipmaps = GPU_MIPMAPS_NEAREST;
    const Image exact = draw();
    stage.options.detail = QUALITY_LOW;
    const Image baked = draw();
    assert_in_range(pixels_differing(baked, exact, levels), 0, PIXELS / 500);
    return baked;
}

TEST(baked_scenery_looks_the_same_in_fewer_triangles_and_calls) {
    build_town();
    const Image with_shadows = check_against_each_pixel(4);
    assert_in_range(stage.stats.triangles, 100, (2 * SQUARES * SQUARES + 12 * BLOCKS) * 2 / 3);
    assert_in_range(stage.stats.draw_calls, 2, BLOCKS * 2 / 3);
    stage.options.shadows = SHADOWS_HARD;
    check_against_each_pixel(4);
    stage.options.shadow_quality = QUALITY_MEDIUM;
    check_against_each_pixel(4);
    stage.options.shadows = SHADOWS_OFF;
    assert_true(pixels_differing(check_against_each_pixel(4), with_shadows, 20) > PIXELS / 10);
}

TEST(its_shade_follows_what_walks_moves_and_breaks) {
    Light *sun = build_town();
    Visual *walker = add_visual(model_of(box_mesh(), matt(RED)), placed(v3(-6, 4, 3), 1)),
           *block = &stage.scene.visuals[1];
    block->transform = placed(v3(2, 6, 2), 2);
    Image before = check_against_each_pixel(4);
    for (int change = 0; change < 5; change++) {
        if (change == 0) walker->transform.col[3].x += 3;
        if (change == 1) block->transform.col[3].z -= 4;
        if (change == 2) block->scenery = false, block->transform.col[3].x -= 5;
        if (change == 3) *block = stage.scene.visuals[--stage.scene.visual_count];
        if (change == 4) sun->direction = v3_unit(v3(-0.5f, -0.6f, 0.3f));
        const Image after = check_against_each_pixel(4);
        assert_true(pixels_differing(after, before, 20) > PIXELS / 200);
        before = after;
    }
}

TEST(wide_lights_are_baked_closely_and_sharp_ones_stay_exact) {
    Light *sun = build_town();
    const Image unlit_by_it = draw();
    Light *lamp = add_light(light_point(v3(2, 7, 2)));
    lamp->attenuation = 0.03f;
    assert_true(pixels_differing(check_against_each_pixel(6), unlit_by_it, 20) > PIXELS / 20);
    lamp->position.y = 0.5f;
    lamp->attenuation = 2;
    check_against_each_pixel(8);

    *lamp = light_spot(v3(-3, 9, 6), v3_unit(v3(0.3f, -1, -0.7f)));
    lamp->attenuation = 0.002f;
    lamp->angle = DEGREES(60);
    lamp->ambient = 0;
    check_against_each_pixel(4);
    sun->casts_shadows = false;
    lamp->casts_shadows = true;
    sun->colour = v3(0.2f, 0.2f, 0.2f);
    check_against_each_pixel(8);
}

TEST(fog_and_patches_lie_on_baked_ground_as_on_any) {
    build_town();
    const Image clear = draw();
    uint8_t texels[16 * 16];
    for (int i = 0; i < COUNT_OF(texels); i++) texels[i] = i % 16 + i / 16 > 16 ? UINT8_MAX : 0;
    stage.scene.fog_of_war = (FogOfWar){texels, 16, 16, v2(-16, -16), 2, v3(0.5f, 0.5f, 0.7f)};
    stage.scene.visuals[0].ground = true;
    for (int i = 0; i <= BLOCKS; i++) stage.scene.visuals[i].fogged = true;
    const Image fogged = check_against_each_pixel(4);
    assert_true(pixels_differing(fogged, clear, 20) > PIXELS / 10);
    scene_add_patch(&stage.scene, (SunPatch){v2(-4, 0), 7, .ambient = 0.5f});
    scene_add_patch(&stage.scene, (SunPatch){v2(1, 2), 5, true, 1.5f});
    assert_true(pixels_differing(check_against_each_pixel(4), fogged, 20) > PIXELS / 20);
}

TEST(a_fine_actor_lit_at_its_corners_keeps_its_lights_sheen_and_shadow) {
    build_town();
    stage.scene.atmosphere.shade_desaturation = 0;
    Material shiny = matt(v3(0.3f, 0.4f, 0.5f));
    shiny.surface.specular = v3(0.5f, 0.5f, 0.5f);
    shiny.surface.shininess = 8;
    shiny.surface.reflectivity = 0.2f;
    stage.scene.atmosphere.sky = plain_sky((Vec3[]){BLUE, BLUE, BLUE, BLUE, BLUE, BLUE});
    add_visual(model_of(sphere_mesh(48), shiny), placed(v3(0, 7, 6), 3))->id = 1;
    add_light(light_point(v3(5, 9, 10)));
    stage.options.detail = QUALITY_LOW;
    Image sunlit[2], shaded[2]; /* for each pixel, and at its corners */
    for (int fine = 0; fine < 2; fine++) {
        stage.scene.fine_actors = fine;
        sunlit[fine] = draw();
        add_visual(model_of(box_mesh(), matt(RED)), placed(v3(-3.5f, 10.5f, 5), 1.1f))->only_shadow = true;
        shaded[fine] = draw();
        stage.scene.visual_count--;
    }
    assert_in_range(pixels_differing(sunlit[1], sunlit[0], 8), 0, PIXELS / 500);
    if (gpu_is_software()) assert_true(pixels_differing(sunlit[1], sunlit[0], 0) > 0);
    /* The shadow is the same but for its edge, which is as wide as a triangle. */
    const int shadow = pixels_differing(shaded[0], sunlit[0], 24);
    assert_true(shadow > PIXELS / 200);
    assert_in_range(pixels_differing(shaded[1], shaded[0], 24), 0, shadow / 3);

    stage.scene.visual_count++;
    stage.options.soft_shadows = true;
    const Image soft = draw();
    stage.scene.fine_actors = false;
    assert_int_equal(pixels_differing(soft, draw(), 0), 0);
}

TEST(each_side_of_two_sided_scenery_takes_its_own_light) {
    build_town();
    Material leaf = matt(v3(0.4f, 0.9f, 0.3f));
    leaf.surface.two_sided = true;
    const Model *card = model_of(quad_mesh(), leaf);
    const Image without = draw();
    for (int i = 0; i < 8; i++)
        add_visual(card, mat4_place(v3(2.5f * i - 9, 6, 5), TAU * i / 8 + 0.3f, 1))->scenery = true;
    assert_true(pixels_differing(check_against_each_pixel(4), without, 20) > PIXELS / 50);
}

/* Above low detail nothing is dropped for being hidden. A pixel or two on an edge may round otherwise. */
static void check_against_all_triangles(void) {
    stage.options.detail = QUALITY_MEDIUM;
    stage.options.mipmaps = GPU_MIPMAPS_NEAREST;
    const Image whole = draw();
    stage.options.detail = QUALITY_LOW;
    assert_in_range(pixels_differing(draw(), whole, 4), 0, 2);
}

TEST(what_is_hidden_is_not_drawn_unless_it_shows_through_a_slit_or_a_cut_out) {
    if (!gpu_is_software()) skip();
    const Model *ball = model_of(sphere_mesh(24), unlit(RED));
    add_visual(ball, placed(v3(0, 0, -4), 2));
    Material boards = unlit(WHITE);
    Visual *walls[2];
    for (int i = 0; i < 2; i++)
        walls[i] = add_visual(model_of(quad_mesh(), boards), placed(v3(4 * i - 2, 0, 0), 2));
    check_against_all_triangles();
    assert_int_equal(stage.stats.triangles, 4);

    walls[1]->transform.col[3].x += 0.05f; /* a pixel */
    check_against_all_triangles();
    assert_colour(colour_at(draw(), v3(0.025f, 0, 0)), RED, 0);

    boards.surface.alpha = ALPHA_CUTOUT;
    boards.maps[MAP_COLOUR].texture = texture_of(1, 1, (Vec4[]){v4(1, 1, 1, 0)});
    walls[1]->model = model_of(quad_mesh(), boards);
    check_against_all_triangles();
    assert_colour(colour_at(draw(), v3(0.5f, 0, 0)), RED, 0);
}

/* Some of the eyes are within a block, or so near one that the near plane cuts it. The far plane cuts others.
 */
TEST(dropping_hidden_triangles_changes_no_picture_of_a_town) {
    build_town();
    stage.options.shadows = SHADOWS_OFF;
    stage.scene.camera.near_m = 0.8f;
    stage.scene.camera.far_m = 18;
    stage.scene.atmosphere.sky = plain_sky((Vec3[]){RED, WHITE, RED, BLUE, WHITE, RED});
    stage.scene.atmosphere.haze_below_horizon = true;
    Random random = random_stream(5, 0);
    for (int i = 0; i < 40; i++) {
        const Vec3 eye = v3(random_between(&random, -14, 14), random_between(&random, 0.3f, 3),
                            random_between(&random, -16, 8));
        look_from(eye, v3(random_between(&random, -9, 9), 1, random_between(&random, -9, 9)));
        stage.scene.camera.roll = random_between(&random, -1, 1) * (i % 2);
        check_against_all_triangles();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(baked_scenery_looks_the_same_in_fewer_triangles_and_calls),
        STAGED(its_shade_follows_what_walks_moves_and_breaks),
        STAGED(wide_lights_are_baked_closely_and_sharp_ones_stay_exact),
        STAGED(fog_and_patches_lie_on_baked_ground_as_on_any),
        STAGED(a_fine_actor_lit_at_its_corners_keeps_its_lights_sheen_and_shadow),
        STAGED(each_side_of_two_sided_scenery_takes_its_own_light),
        STAGED(what_is_hidden_is_not_drawn_unless_it_shows_through_a_slit_or_a_cut_out),
        STAGED(dropping_hidden_triangles_changes_no_picture_of_a_town),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
