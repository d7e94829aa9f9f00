#include "render/frustum.h"
#include "stage/stage.h"

static bool frustum_holds_point(const Frustum *frustum, Vec3 point) {
    return frustum_touches_sphere(frustum, (Sphere){point, 0});
}

static const Vec3 ORIGIN = {{0, 0, 0}};

static Vec3 random_point(Random *random, float reach) {
    Vec3 direction = random_direction(random);
    return v3_scale(direction, random_between(random, 0, reach));
}

/* How far a point is inside the nearest side of the camera's pyramid, by its angles alone. */
static float depth_inside(const Camera *camera, float aspect, Vec3 point) {
    Vec3 offset = v3_sub(point, camera->position), right = v3_unit(v3_cross(camera->forward, v3(0, 1, 0)));
    float ahead = v3_dot(offset, camera->forward), across = fabsf(v3_dot(offset, right));
    float above = fabsf(v3_dot(offset, v3_cross(right, camera->forward)));
    float tall = camera->fov / 2, wide = atanf(tanf(tall) * aspect);
    return min_f(min_f(ahead - camera->near_m, camera->far_m - ahead),
                 min_f(ahead * sinf(wide) - across * cosf(wide), ahead * sinf(tall) - above * cosf(tall)));
}

TEST(the_vector_code_lists_the_same_spheres_as_the_plain) {
    enum { MOST = 700 };
    Random random = random_stream(6, 0);
    float numbers[4][MOST];
    int listed[MOST], plain[MOST], total = 0;
    for (int round = 0; round < 60; round++) {
        Camera camera = {.forward = random_direction(&random), .fov = 1.5f, .near_m = 1, .far_m = 30};
        Frustum frustum = frustum_from_matrix(camera_view_projection(&camera, 1.5f));
        for (int i = 0; i < 4 * MOST; i++)
            numbers[i % 4][i / 4] = random_between(&random, i % 4 == 3 ? 0 : -30, i % 4 == 3 ? 4 : 30);
        SphereColumns spheres = {numbers[0], numbers[1], numbers[2], numbers[3], random_below(&random, MOST)};
        int count = frustum_cull(&frustum, &spheres, listed);
        assert_int_equal(count, frustum_cull_plain(&frustum, &spheres, 0, plain));
        assert_memory_equal(listed, plain, (size_t)count * sizeof *plain);
        total += count;
    }
    assert_in_range(total, 1000, 10000);
}

TEST(the_planes_agree_with_the_cameras_geometry) {
    Random random = random_stream(5, 0);
    int kept = 0, culled = 0;
    for (int round = 0; round < 100; round++) {
        Camera camera = {.near_m = random_between(&random, 0.5f, 5), .far_m = 30};
        camera.position = random_point(&random, 50);
        camera.forward = random_direction(&random);
        camera.fov = DEGREES(random_between(&random, 10, 120));
        float aspect = random_between(&random, 0.5f, 2.5f);
        Frustum frustum = frustum_from_matrix(camera_view_projection(&camera, aspect));
        for (int i = 0; i < 200; i++) {
            Sphere sphere = {v3_add(v3_step(camera.position, camera.forward, 15), random_point(&random, 25))};
            sphere.radius = random_between(&random, 0, 5);
            float inside = depth_inside(&camera, aspect, sphere.centre);
            if (fabsf(inside) < 0.02f || fabsf(inside + sphere.radius) < 0.02f) continue;
            assert_int_equal(frustum_holds_point(&frustum, sphere.centre), inside > 0);
            assert_int_equal(frustum_touches_sphere(&frustum, sphere), inside > -sphere.radius);
            ++*(inside > -sphere.radius ? &kept : &culled);
        }
    }
    assert_true(kept > 4000 && culled > 4000);
}

TEST(a_lights_box_has_planes_too) {
    Frustum box = frustum_from_matrix(mat4_orthographic(2, -3, 5));
    const Vec3 on_faces[] = {v3(2, 0, 0), v3(-2, 0, 0), v3(0, 2, 0), v3(0, -2, 0), v3(0, 0, 3), v3(0, 0, -5)};
    for (int i = 0; i < COUNT_OF(on_faces); i++) {
        Vec3 outside = v3_step(on_faces[i], v3_unit(on_faces[i]), 1);
        assert_true(frustum_touches_sphere(&box, (Sphere){outside, 1.01f}));
        assert_false(frustum_touches_sphere(&box, (Sphere){outside, 0.99f}));
    }
}

static void add_clutter(Random *random, const Model *const models[3]) {
    for (int i = 0; i < 120; i++) {
        Vec3 position = random_point(random, 30), scale = random_point(random, 3);
        Quat rotation = quat_about(random_direction(random), i);
        Visual *visual = add_visual(models[i % 3], mat4_compose(position, rotation, scale));
        visual->id = i % 2 ? (uint32_t)i : 0;
        visual->scenery = visual->id == 0;
    }
    for (int i = 0; i < 30; i++) {
        Sprite sprite = {.colour = v4(1, 0.5f, 0, 0.5f), .facing = (ParticleFacing)(i % 3), .angle = i};
        sprite.position = random_point(random, 20);
        sprite.size = random_between(random, 0.5f, 4);
        sprite.stretch = random_between(random, 0.2f, 5);
        sprite.direction = random_direction(random);
        scene_add_sprite(&stage.scene, &sprite);
    }
}

TEST(culling_never_changes_the_picture) {
    Material glass = matt(BLUE);
    glass.surface.alpha = ALPHA_BLEND;
    glass.surface.opacity = 0.5f;
    const Model *const models[] = {model_of(box_mesh(), matt(WHITE)), model_of(sphere_mesh(8), glass),
                                   skinned_model_of(box_mesh(), matt(RED))};
    for (int round = 0; round < 16; round++) {
        Random random = random_stream(6, (uint64_t)round);
        stage_reset(NULL);
        stage.options.motion_blur = 1;
        stage.scene.atmosphere.ambient_above = v3(0.2f, 0.2f, 0.2f);
        add_floor(ORIGIN, 40);
        add_clutter(&random, models);
        Vec3 eye = v3_add(v3(0, 7, 0), random_point(&random, 5)),
             target = v3_mul(random_point(&random, 15), v3(1, 0, 1));
        Vec3 lightwards = v3_add(v3(0, 12, 0), random_point(&random, 10));
        Light *light = add_light(round % 2 ? light_spot(lightwards, v3_sub(target, lightwards))
                                           : light_directional(v3_scale(lightwards, -1)));
        light->casts_shadows = true;
        light->angle = DEGREES(80);
        light->attenuation = 0.005f;
        stage.scene.shadow_focus = (ShadowFocus){{target, 8}, {ORIGIN, round % 4 ? 0 : 50}};

        Image pictures[2];
        RenderStats stats[2];
        for (int culling = 0; culling < 2; culling++) {
            look_from(v3_add(eye, v3(0.5f, 0, 0)), target);
            renderer_skip(stage.renderer, &stage.scene, &stage.options);
            look_from(eye, target);
            stage.options.culling = culling;
            pictures[culling] = draw();
            stats[culling] = stage.stats;
        }
        assert_same_picture(pictures[0], pictures[1]);
        assert_true(patch_of(pictures[1], BLACK).area < 160 * 120 * 3 / 4);
        assert_true(stats[0].objects_drawn == 120 && stats[0].objects_culled == 0);
        assert_true(stats[1].objects_culled > 20 && stats[1].objects_drawn + stats[1].objects_culled == 120);
        assert_true(stats[1].draw_calls < stats[0].draw_calls);
    }
}

TEST(a_box_that_shows_only_a_corner_is_drawn) {
    add_visual(model_of(box_mesh(), unlit(RED)), mat4_compose(v3(0, 5 * tanf(DEGREES(30)) + 5.5f, 0),
                                                              quat_about(BLUE, PI / 4), v3(4, 4, 0.01f)));
    assert_in_range(patch_of(draw(), RED).area, 1, 30);
}

TEST(the_shadow_pass_culls_against_the_lights_own_box) {
    const Model *box = model_of(box_mesh(), unlit(RED));
    add_light(light_directional(v3(0, -1, 0)))->casts_shadows = true;
    stage.scene.shadow_focus.near = (Sphere){v3(0, 0, 50), 10};
    const struct {
        Vec3 position;
        int calls, drawn;
    } cases[] = {{ORIGIN, 1, 1}, {v3(0, 0, 50), 1, 0}, {v3(20, 0, 50), 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage.scene.visual_count = 0;
        add_visual(box, placed(cases[i].position, 1));
        draw();
        assert_int_equal(stage.stats.draw_calls, cases[i].calls);
        assert_int_equal(stage.stats.objects_drawn, cases[i].drawn);
    }
}

TEST(a_frozen_frustum_keeps_culling_and_is_drawn) {
    const Vec3 seen = v3(0, 0, -10), unseen = v3(14, 0, -3), magenta = v3(1, 0.1f, 0.8f);
    add_visual(model_of(box_mesh(), unlit(RED)), placed(seen, 2));
    add_visual(model_of(box_mesh(), unlit(GREEN)), placed(unseen, 2));
    stage.options.freeze_culling = true;
    draw();
    look_from(v3(0, 10, 35), ORIGIN);
    Image frozen = draw();
    assert_true(patch_of(frozen, RED).area > 50 && patch_of(frozen, GREEN).area == 0);
    Vec2 edge = pixel_of(v3(-20 * tanf(DEGREES(30)) * 4 / 3, 20 * tanf(DEGREES(30)), -15));
    int on_edge = 0;
    for (int i = 0; i < 9; i++)
        on_edge += levels_apart(pixel(frozen, (int)edge.x + i % 3 - 1, (int)edge.y + i / 3 - 1), magenta) < 2;
    assert_true(on_edge > 0);

    stage.options.freeze_culling = false;
    Image thawed = draw();
    assert_true(patch_of(thawed, GREEN).area > 50 && patch_of(thawed, magenta).area == 0);
}

TEST(smaller_things_get_coarser_levels_of_detail) {
    const ModelMesh levels[] = {sphere_mesh(16), box_mesh(), quad_mesh()};
    Material material = unlit(RED);
    stage.options.wireframe = true; /* so that every triangle is counted */
    add_visual(library_add_meshes(stage.library, levels, 3, &material), placed(ORIGIN, 1));
    const struct {
        float distance_m, fov_degrees;
        Quality detail;
        int triangles;
    } cases[] = {{4, 60, QUALITY_LOW, 256},
                 {12, 60, QUALITY_LOW, 12},
                 {90, 60, QUALITY_LOW, 2},
                 {90, 3, QUALITY_LOW, 256},
                 {12, 60, QUALITY_HIGH, 256}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        look_from(v3(0, 0, cases[i].distance_m), ORIGIN);
        stage.scene.camera.fov = DEGREES(cases[i].fov_degrees);
        stage.options.detail = cases[i].detail;
        draw();
        assert_int_equal(stage.stats.triangles, cases[i].triangles);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(the_vector_code_lists_the_same_spheres_as_the_plain),
        STAGED(the_planes_agree_with_the_cameras_geometry),
        STAGED(a_lights_box_has_planes_too),
        STAGED(culling_never_changes_the_picture),
        STAGED(a_box_that_shows_only_a_corner_is_drawn),
        STAGED(the_shadow_pass_culls_against_the_lights_own_box),
        STAGED(a_frozen_frustum_keeps_culling_and_is_drawn),
        STAGED(smaller_things_get_coarser_levels_of_detail),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
