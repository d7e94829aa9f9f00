/* The short cuts that keep a software frame cheap. Each must leave the picture as it says. */
#include "render/shaders.h"
#include "stage/stage.h"

static const Vec3 ORIGIN = {{0, 0, 0}};

static Image draw_with_a_new_renderer(void) {
    Renderer *used = stage.renderer;
    stage.renderer = renderer_create();
    Image picture = draw();
    renderer_destroy(stage.renderer);
    stage.renderer = used;
    return picture;
}

TEST(kept_scenery_shadows_are_those_that_would_be_drawn_afresh) {
    look_from(v3(0, 14, 10), ORIGIN);
    add_floor(ORIGIN, 20);
    add_light(light_directional(v3(0.6f, -1, 0.3f)))->casts_shadows = true;
    const Model *box = model_of(box_mesh(), matt(RED));
    Visual *rock = add_visual(box, placed(v3(-3, 1, 0), 1)),
           *walker = add_visual(box, placed(v3(3, 1, 0), 1));
    rock->scenery = true;
    stage.scene.shadow_focus.near = (Sphere){ORIGIN, 16};
    int triangles_at_first = (draw(), stage.stats.triangles);
    draw();
    assert_int_equal(stage.stats.triangles, triangles_at_first - box->data.triangle_count);

    Random random = random_stream(1, 1);
    for (int change = 0; change < 8; change++) {
        Image before = draw();
        float *moved[] = {&walker->transform.col[3].z, &rock->transform.col[3].z,
                          &stage.scene.lights[0].direction.x};
        *moved[change % 3] += change % 2 ? 0.5f : -0.6f;
        stage.scene.lights[0].direction = v3_unit(stage.scene.lights[0].direction);
        stage.scene.shadow_focus.near.centre.x = random_between(&random, -3, 3);
        Image kept = draw();
        assert_true(pixels_differing(kept, before, 20) > 20);
        assert_same_picture(kept, draw_with_a_new_renderer());
    }
}

TEST(only_the_shadow_tiles_that_a_walker_spoilt_are_copied) {
    look_from(v3(0, 14, 10), ORIGIN);
    add_floor(ORIGIN, 20)->no_shadow = true;
    add_light(light_directional(v3(0.6f, -1, 0.3f)))->casts_shadows = true;
    const Model *box = model_of(box_mesh(), matt(RED));
    add_visual(box, placed(v3(-3, 1, 0), 1))->scenery = true;
    Visual *walker = add_visual(box, placed(v3(-6, 3, 0), 1));
    stage.scene.shadow_focus.near = (Sphere){ORIGIN, 16};
    draw();
    Image last;
    for (int step = 0; step < 5; step++) {
        walker->transform.col[3].x += 2.1f;
        last = draw();
        assert_in_range(stage.stats.shadow_texels_copied, 1, 1024 * 1024 / 25);
    }
    assert_same_picture(last, draw_with_a_new_renderer());

    stage.options.shadow_quality = QUALITY_HIGH;
    stage.scene.shadow_focus.far = (Sphere){ORIGIN, 40};
    draw();
    walker->transform.col[3].x = -6;
    assert_true(colour_at(draw(), v3(6.3f, 0, 0.9f)).y > 0.5f && colour_at(last, v3(6.3f, 0, 0.9f)).y < 0.2f);
    assert_int_equal(stage.stats.shadow_texels_copied, 0);
}

TEST(copies_of_a_model_take_one_call_and_keep_their_own_looks) {
    enum { COPIES = 24 };
    look_from(v3(0, 12, 0.1f), ORIGIN);
    stage.options.detail = QUALITY_HIGH;
    add_light(light_directional(v3(0.6f, -1, 0.3f)));
    add_light(light_point(v3(-5, 1, -3)))->attenuation = 4;
    add_light(light_point(v3(5, 1, 3)))->attenuation = 4;
    const Model *box = model_of(box_mesh(), matt(WHITE));
    for (int i = 0; i < COPIES; i++) {
        const int column = i % 6, row = i / 6;
        add_visual(box, stretched(v3(2 * column - 5, 0, 2 * row - 3), v3(i % 3 ? 0.6f : -0.6f, 0.4f, 0.7f)))
            ->tint = v3(column / 6.0f, 0.5f, row / 4.0f);
    }
    const Image together = draw();
    assert_int_equal(stage.stats.draw_calls, 2); /* those that are mirrored, and the rest */
    for (int i = 0; i < COPIES; i++) stage.scene.visuals[i].model = model_of(box_mesh(), matt(WHITE));
    assert_same_picture(draw(), together);
    assert_int_equal(stage.stats.draw_calls, COPIES);
}

TEST(the_overlay_joins_its_batches_without_changing_what_is_on_top) {
    enum { SQUARES = 60, SIDE = 14 };
    const Vec3 colours[] = {RED, GREEN, BLUE};
    const Texture *textures[] = {NULL, plain_texture(GREEN), plain_texture(BLUE)};
    Random random = random_stream(1, 3);
    static int expected[120][160];
    for (int i = 0; i < SQUARES; i++) {
        const int left = random_below(&random, 160 - SIDE), top = random_below(&random, 120 - SIDE);
        OverlayVertex corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = (OverlayVertex){v2(left + SIDE * (k == 1 || k == 2), top + SIDE * (k > 1)),
                                         .colour = {255, i % 3 ? 255 : 0, i % 3 ? 255 : 0, 255}};
        overlay_add(&stage.overlay, (OverlayStyle){i % 3 ? &textures[i % 3]->gpu : NULL}, corners, 4);
        for (int k = 0; k < SIDE * SIDE; k++) expected[top + k / SIDE][left + k % SIDE] = 1 + i % 3;
    }
    int most_calls = SQUARES / 4;
    for (Quality detail = QUALITY_LOW; detail <= QUALITY_MEDIUM; detail++) {
        stage.options.detail = detail;
        const Image picture = draw();
        EACH_PIXEL(picture, 1) {
            assert_colour(pixel(picture, x, y), expected[y][x] ? colours[expected[y][x] - 1] : BLACK, 1);
        }
        const int calls = renderer_draw_overlay(stage.renderer, &stage.overlay, &stage.screen).draw_calls;
        assert_in_range(calls, 2, most_calls);
        most_calls = calls - 1;
    }
}

TEST(open_ground_loses_no_shadow_outside_its_rectangle) {
    add_floor(ORIGIN, 60)->no_shadow = true;
    Light *sun = add_light(light_directional(v3(0, -1, 0)));
    sun->casts_shadows = true;
    stage.scene.shadow_focus.near = (Sphere){ORIGIN, 30};
    const Model *box = model_of(box_mesh(), unlit(RED));
    Visual *boxes[] = {add_visual(box, mat4_identity()), add_visual(box, mat4_identity())};
    Random random = random_stream(1, 4);
    for (int round = 0; round < 12; round++) {
        const float yaw = random_between(&random, 0, TAU);
        sun->direction = direction_from_angles(yaw, random_between(&random, -1.5f, -0.4f));
        look_from(v3(0, random_between(&random, 3, 14), 14), ORIGIN);
        for (int i = 0; i < 2; i++)
            boxes[i]->transform = placed(v3_step(v3(0, 3, 0), random_direction(&random), 3), 1);
        stage.options.detail = QUALITY_MEDIUM;
        const Image whole = draw();
        stage.options.detail = QUALITY_LOW;
        assert_true(pixels_between(whole, 0.05f, 0.15f) > 20);
        assert_int_equal(pixels_differing(draw(), whole, 1), 0);
    }
}

TEST(a_light_with_a_range_ends_there_without_an_edge) {
    look_from(v3(0, 16, 0.01f), ORIGIN);
    add_floor(ORIGIN, 20)->ground = true;
    Light *lamp = add_light(light_point(v3(0, 3, 0)));
    lamp->attenuation = 0.02f;
    lamp->ambient = 0;
    lamp->range_m = 7;
    Image picture = draw();
    EACH_PIXEL(picture, 3) {
        float distance_m = v3_distance(plane_under(x, y, v3(0, 1, 0)), lamp->position);
        float strength = 1 / (1 + 0.02f * distance_m * distance_m) - 1 / (1 + 0.02f * 7 * 7);
        assert_colour(pixel(picture, x, y), v3_scale(WHITE, max_f(strength, 0) * 3 / distance_m), 2);
    }
}

TEST(a_washed_out_map_gives_its_average_unless_mipmaps_are_off) {
    Material material = unlit(WHITE);
    material.maps[MAP_COLOUR].texture = texture_of(2, 1, (Vec4[]){v4(1, 0, 0, 1), v4(0, 0.4f, 0, 1)});
    Visual *card = add_visual(model_of(quad_mesh(), material), placed(ORIGIN, 1));
    card->washed_out = true;
    assert_colour(colour_at(draw(), v3(-0.5f, 0, 0)), v3(0.5f, 0.2f, 0), 1);
    stage.options.mipmaps = GPU_MIPMAPS_OFF;
    assert_colour(colour_at(draw(), v3(-0.5f, 0, 0)), RED, 12);
}

TEST(a_sky_that_is_haze_below_the_horizon_stops_exactly_there) {
    stage.scene.atmosphere = (Atmosphere){plain_sky((Vec3[]){BLUE, BLUE, BLUE, BLUE, BLUE, BLUE}),
                                          .haze_colour = RED, .haze_below_horizon = true};
    for (int degrees = -90; degrees <= 90; degrees += 18) {
        stage.scene.camera.forward = direction_from_angles(0.3f, DEGREES(degrees) * 0.999f);
        Image picture = draw();
        EACH_PIXEL(picture, 1) {
            float rise = ray_through(x, y).y;
            if (fabsf(rise) > 0.002f) assert_colour(pixel(picture, x, y), rise > 0 ? BLUE : RED, 0);
        }
    }
}

TEST(a_rolled_camera_loses_no_sky_and_its_rays_agree_with_its_picture) {
    stage.scene.atmosphere = (Atmosphere){plain_sky((Vec3[]){BLUE, BLUE, BLUE, BLUE, BLUE, RED}),
                                          .haze_colour = GREEN, .haze_below_horizon = true};
    Camera *camera = &stage.scene.camera;
    camera->forward = direction_from_angles(PI / 4, 0.1f);
    for (int degrees = -150; degrees <= 150; degrees += 60) {
        camera->roll = DEGREES(degrees);
        assert_true(v3_dot(camera_up(camera), direction_from_angles(PI * 3 / 4, 0)) * degrees > 0);
        Image picture = draw();
        EACH_PIXEL(picture, 1) {
            Vec3 ray = camera_ray(camera, (float)picture.width / picture.height,
                                  v2((x + 0.5f) / picture.width, (y + 0.5f) / picture.height));
            bool on_red = -ray.z > max_f(fabsf(ray.x), ray.y);
            if (ray.y > 0.002f && fabsf(ray.z + max_f(fabsf(ray.x), ray.y)) > 0.15f && -ray.z > -ray.x)
                CHECK((pixel(picture, x, y).x > 0.5f) == on_red && pixel(picture, x, y).y < 0.1f,
                      "%d degrees", degrees);
        }
    }
}

TEST(culling_freezes_in_a_frame_that_is_skipped_too) {
    add_visual(model_of(box_mesh(), unlit(RED)), placed(v3(0, 0, 10), 1));
    stage.options.freeze_culling = true;
    renderer_skip(stage.renderer, &stage.scene, &stage.options);
    look_from(v3(0, 0, 5), v3(0, 0, 10));
    draw();
    assert_int_equal(stage.stats.objects_culled, 1);
}

/* The streak of the backdrop, and of a card that the camera holds, after the camera has turned and travelled.
 */
static void measure_streaks(float turn, float travel_m, Vec2 *backdrop, Vec2 *held) {
    Visual *card = &stage.scene.visuals[1];
    for (int frame = 0; frame < 2; frame++) {
        Camera *camera = &stage.scene.camera;
        camera->position = v3(travel_m * (frame - 1), 0, 5);
        camera->forward = direction_from_angles(turn * (frame - 1), 0);
        card->transform =
            mat4_mul(mat4_facing(camera->position, v3_scale(camera->forward, -1), v3(0, 1, 0), 1),
                     placed(v3(0, -0.6f, -2), 0.3f));
        if (frame == 0) renderer_skip(stage.renderer, &stage.scene, &stage.options);
    }
    Image picture = draw();
    *backdrop = streak_at(picture, ORIGIN);
    *held = streak_at(picture, v3(0, -0.6f, 3));
}

TEST(steadiness_and_gain_scale_the_cameras_blur_but_not_what_it_holds) {
    stage_resize(480, 360);
    stage.options.debug_view = DEBUG_VELOCITY;
    const Model *quad = model_of(quad_mesh(), unlit(WHITE));
    add_visual(quad, placed(ORIGIN, 4));
    Visual *card = add_visual(quad, mat4_identity());
    card->id = 1;
    card->crisp = true;
    Vec2 turning, travelling, streak, held;
    measure_streaks(0.08f, 0, &turning, &held);
    measure_streaks(0, 0.4f, &travelling, &held);
    assert_true(turning.x < -8 && travelling.x < -8);

    stage.scene.turning_steadiness = 0.75f;
    stage.scene.blur_gain = 2;
    measure_streaks(0.08f, 0, &streak, &held);
    assert_near(streak.x, turning.x / 2, 0.6);
    assert_near(v2_length(held), 0, 0.3);
    measure_streaks(0, 0.4f, &streak, &held);
    assert_near(streak.x, travelling.x * 2, 0.9);
    stage.scene.steadiness = 0.5f;
    measure_streaks(0, 0.4f, &streak, &held);
    assert_near(streak.x, travelling.x, 0.6);
    assert_near(v2_length(held), 0, 0.3);
}

static uint32_t use_variant(ShaderCache *cache, int number) {
    shaders_use(cache, (ShaderVariant){"screen", "copy", .lights = number});
    for (int i = 0; i < cache->count; i++)
        if (cache->compiled[i].variant.lights == number) return cache->compiled[i].program.name;
    fail();
    return 0;
}

TEST(the_shader_cache_lets_go_of_what_is_longest_unused) {
    static ShaderCache cache;
    uint32_t favourite = use_variant(&cache, 0);
    for (int number = 1; number < MOST_VARIANTS + 8; number++) {
        use_variant(&cache, number);
        assert_int_equal(use_variant(&cache, 0), favourite);
    }
    assert_int_equal(cache.count, MOST_VARIANTS);
    for (int i = 0; i < cache.count; i++) assert_not_in_range(cache.compiled[i].variant.lights, 1, 8);
    use_variant(&cache, 1);
    shaders_destroy(&cache);
}

TEST(what_reads_only_the_near_shadow_map_looks_the_same) {
    look_from(v3(0, 24, 16), ORIGIN);
    add_light(light_directional(v3(0.6f, -1, 0.3f)))->casts_shadows = true;
    const Model *box = model_of(box_mesh(), matt(RED));
    for (int i = 0; i < 25; i++) {
        const int column = i % 5 - 2, row = i / 5 - 2;
        add_floor(v3(6 * column, 0, 6 * row), 3);
        add_visual(box, placed(v3(6 * column + 1, 1, 6 * row + 1), 1))->scenery = true;
    }
    stage.scene.shadow_focus = (ShadowFocus){{ORIGIN, 9}, {ORIGIN, 30}};
    const Image both_maps = draw();
    stage.scene.shadow_focus.mostly_near = true;
    assert_int_equal(pixels_differing(draw(), both_maps, 1), 0);
}

TEST(a_quick_upscale_is_within_a_few_levels_at_any_size) {
    look_from(v3(0, 4, 5), ORIGIN);
    add_light(light_directional(v3(0.6f, -1, 0.3f)));
    add_floor(ORIGIN, 20);
    add_visual(model_of(box_mesh(), matt(RED)), placed(v3(1, 1, 0), 1));
    Random random = random_stream(1, 2);
    for (int i = 0; i < 12; i++) {
        stage_resize(1 + random_below(&random, 400), 1 + random_below(&random, 300));
        stage.options.scale = random_between(&random, 0.25f, 1);
        stage.scene.quick_upscale = false;
        const Image exact = draw();
        stage.scene.quick_upscale = true;
        assert_int_equal(pixels_differing(draw(), exact, 4), 0);
    }
}

TEST(a_wall_is_culled_by_its_box_though_its_sphere_is_in_view) {
    add_visual(model_of(box_mesh(), unlit(RED)),
               mat4_compose(v3(0, 6, 0), quat_identity(), v3(20, 0.5f, 0.5f)));
    draw();
    assert_int_equal(stage.stats.objects_culled, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(kept_scenery_shadows_are_those_that_would_be_drawn_afresh),
        STAGED(only_the_shadow_tiles_that_a_walker_spoilt_are_copied),
        STAGED(copies_of_a_model_take_one_call_and_keep_their_own_looks),
        STAGED(the_overlay_joins_its_batches_without_changing_what_is_on_top),
        STAGED(open_ground_loses_no_shadow_outside_its_rectangle),
        STAGED(a_light_with_a_range_ends_there_without_an_edge),
        STAGED(a_washed_out_map_gives_its_average_unless_mipmaps_are_off),
        STAGED(a_sky_that_is_haze_below_the_horizon_stops_exactly_there),
        STAGED(a_rolled_camera_loses_no_sky_and_its_rays_agree_with_its_picture),
        STAGED(culling_freezes_in_a_frame_that_is_skipped_too),
        STAGED(steadiness_and_gain_scale_the_cameras_blur_but_not_what_it_holds),
        STAGED(the_shader_cache_lets_go_of_what_is_longest_unused),
        STAGED(what_reads_only_the_near_shadow_map_looks_the_same),
        STAGED(a_quick_upscale_is_within_a_few_levels_at_any_size),
        STAGED(a_wall_is_culled_by_its_box_though_its_sphere_is_in_view),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
