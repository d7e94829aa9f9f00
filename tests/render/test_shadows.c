#include "stage/stage.h"

static const Vec3 UP = {{0, 1, 0}}, ORIGIN = {{0, 0, 0}}, SUNWAYS = {{0.6f, -1, 0.35f}};

/* A floor seen from above and in front, under a sun whose near map reaches 20 m. */
static Light *set_sunny_floor(Vec3 centre) {
    look_from(v3_add(centre, v3(0, 8, 4)), centre);
    add_floor(centre, 150);
    stage.scene.shadow_focus.near = (Sphere){centre, 20};
    Light *sun = add_light(light_directional(SUNWAYS));
    sun->casts_shadows = true;
    return sun;
}

static Light *set_spotlit_floor(void) {
    Light *spot = set_sunny_floor(ORIGIN);
    *spot = light_spot(v3(-3, 7, -2), v3_unit(v3(3, -7, 2)));
    spot->angle = DEGREES(100);
    spot->attenuation = 0.01f;
    spot->casts_shadows = true;
    return spot;
}

/* Casters are red, so that their own pixels can be told from the floor's. */
static Visual *add_box(Vec3 centre, Vec3 half_size) {
    return add_visual(model_of(box_mesh(), unlit(RED)), stretched(centre, half_size));
}

static bool ray_hits_box(Vec3 from, Vec3 direction, Mat4 box) {
    float enter = 0, leave = FLT_MAX;
    for (int axis = 0; axis < 3; axis++) {
        float speed = direction.raw[axis] != 0 ? direction.raw[axis] : 1e-9f;
        float middle = (box.col[3].raw[axis] - from.raw[axis]) / speed;
        float half = fabsf(box.col[axis].raw[axis] / speed);
        enter = max_f(enter, middle - half);
        leave = min_f(leave, middle + half);
    }
    return enter <= leave;
}

static bool is_shadowed(Vec3 point) {
    const Light *light = stage.scene.lights;
    Vec3 to_light =
        light->kind == LIGHT_SPOT ? v3_sub(light->position, point) : v3_scale(light->direction, -1);
    for (int i = 1; i < stage.scene.visual_count; i++)
        if (!stage.scene.visuals[i].no_shadow &&
            ray_hits_box(point, to_light, stage.scene.visuals[i].transform))
            return true;
    return false;
}

/* Traces a ray to the light from every pixel of the floor that is not within `margin_m` of a shadow's
 * edge. Returns how many are in shadow. */
static int check_floor(float margin_m) {
    const Surface white = surface_default();
    Image picture = draw();
    int in_shadow = 0;
    EACH_PIXEL(picture, 1) {
        Vec3 point = plane_under(x, y, UP), colour = pixel(picture, x, y);
        int votes = 0;
        for (int i = 0; i < 9; i++)
            votes += is_shadowed(v3_step(point, v3(i % 3 - 1, 0, floorf(i / 3.0f) - 1), margin_m));
        if (colour.x != colour.y || votes % 9 != 0) continue;
        CHECK(levels_apart(colour, phong(&white, point, UP, votes == 0)) <= 2,
              "%.2f, %.2f shows %.2f and %s in shadow", point.x, point.z, colour.x, votes ? "is" : "is not");
        in_shadow += votes == 9;
    }
    return in_shadow;
}

TEST(the_suns_shadows_fall_where_rays_say) {
    Light *sun = set_sunny_floor(ORIGIN);
    add_box(v3(-2, 2, -1), v3(1, 0.3f, 0.6f));
    add_box(v3(2, 1, 0), v3(-0.5f, 1, 0.8f));
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        stage.options.shadow_quality = quality;
        assert_true(check_floor(0.1f) > 300);
    }
    stage.options.shadow_quality = QUALITY_LOW;
    sun->direction = v3(0, -1, 0);
    assert_true(check_floor(0.1f) > 50);
}

TEST(a_spots_shadows_spread_out_from_it) {
    set_spotlit_floor();
    add_box(v3(-1, 3, -1), v3(0.8f, 0.2f, 0.5f));
    add_light(light_point(v3(1, 2, 1)))->colour = v3(0.2f, 0.2f, 0.2f); /* shines into the shadow */
    assert_true(check_floor(0.08f) > 400);
    stage.scene.lights[1].colour = v3(1.5f, 1.5f, 1.5f); /* outshines the spot */
    stage.options.shadow_quality = QUALITY_MEDIUM;
    assert_true(check_floor(0.08f) > 400);
}

TEST(shadows_can_be_switched_off_for_all_or_for_one) {
    set_sunny_floor(ORIGIN);
    Visual *box = add_box(v3(0, 2, 0), v3(1, 0.3f, 1));
    box->no_shadow = true;
    assert_int_equal(check_floor(0.1f), 0);
    Image without = draw();
    box->no_shadow = false;
    stage.options.shadows = SHADOWS_OFF;
    assert_same_picture(draw(), without);
}

TEST(a_caster_outside_the_view_still_casts) {
    Light *sun = set_sunny_floor(ORIGIN);
    Visual *box = add_box(ORIGIN, WHITE);
    const float distances_m[] = {20, 300}; /* the second is far beyond the map's own depth */
    for (int i = 0; i < COUNT_OF(distances_m); i++) {
        box->transform = placed(v3_scale(sun->direction, -distances_m[i]), 1);
        assert_true(check_floor(0.1f) > 500);
        assert_int_equal(stage.stats.objects_culled, 1);
    }
}

TEST(the_far_map_shadows_distant_scenery_and_is_redrawn_only_when_it_must_be) {
    Light *sun = set_sunny_floor(ORIGIN);
    stage.scene.shadow_focus = (ShadowFocus){{v3(70, 0, 0), 20}, {v3(30, 0, 0), 100}};
    Visual *rock = add_box(v3(-2, 2, -1), v3(1, 0.5f, 1));
    rock->scenery = true;
    assert_true(check_floor(0.25f) > 200);
    int first_calls = stage.stats.draw_calls;
    draw();
    assert_int_equal(stage.stats.draw_calls, first_calls - 1);

    rock->transform.col[3].x = 0;
    assert_true(check_floor(0.25f) > 200);
    sun->direction = v3_unit(v3(-0.7f, -1, 0.2f));
    assert_true(check_floor(0.25f) > 200);
    stage.scene.shadow_focus.far.centre.z = 20;
    assert_true(check_floor(0.25f) > 200);
    stage.options.shadow_quality = QUALITY_MEDIUM;
    assert_true(check_floor(0.3f) > 150);
    rock->no_shadow = true;
    assert_int_equal(check_floor(0.25f), 0);
}

/* Scenery all over the far map, out of view but for the first piece. Returns a quiet frame's triangles. */
static int set_far_field(void) {
    set_sunny_floor(ORIGIN);
    stage.scene.shadow_focus = (ShadowFocus){{v3(70, 0, 90), 5}, {v3(30, 0, 0), 100}};
    const Model *box = add_box(v3(-2, 2, -1), v3(1, 0.5f, 1))->model;
    stage.scene.visuals[1].scenery = true;
    for (int row = 0; row < 8; row++)
        for (int column = 0; column < 8; column++)
            add_visual(box, placed(v3(column * 20 - 50, 1, row * 20 - 70), 1))->scenery = true;
    draw();
    draw();
    return (int)stage.stats.triangles;
}

enum { FIELD_TRIANGLES = 64 * 12 };

TEST(scenery_that_stirs_has_only_its_own_part_of_the_far_map_drawn_again) {
    const int quiet = set_far_field();
    stage.scene.visuals[1].transform.col[3].x = 0;
    draw();
    assert_in_range(stage.stats.triangles - quiet, 12, FIELD_TRIANGLES / 4);
    assert_true(check_floor(0.25f) > 200);
}

TEST(a_far_map_that_is_foretold_is_drawn_little_by_little_and_comes_out_the_same) {
    const Sphere next = {v3(0, 0, 20), 100};
    Image pictures[3];
    /* Not foretold; too late for all of it; and in time, though the scenery then changes. */
    const int FRAMES[] = {0, 10, 40};
    for (int i = 0; i < COUNT_OF(FRAMES); i++) {
        stage_reset(NULL);
        const int quiet = set_far_field();
        stage.scene.shadow_focus.next_far = next;
        for (int frame = 0; frame < FRAMES[i]; frame++) {
            draw();
            assert_true(stage.stats.triangles - quiet < FIELD_TRIANGLES / 4);
        }
        stage.scene.visuals[1].transform.col[3].x = 0;
        stage.scene.shadow_focus.far = next;
        pictures[i] = draw();
        assert_int_equal(stage.stats.triangles - quiet < FIELD_TRIANGLES / 4, i == 2);
        assert_same_picture(pictures[i], pictures[0]);
    }
    assert_true(check_floor(0.25f) > 200);
}

TEST(a_shadow_runs_on_unbroken_from_the_near_map_into_the_far_one) {
    set_sunny_floor(ORIGIN);
    stage.scene.shadow_focus = (ShadowFocus){{ORIGIN, 2}, {ORIGIN, 60}};
    add_box(v3(-1, 2, -1), v3(10, 0.3f, 0.7f))->scenery = true;
    assert_true(check_floor(0.2f) > 1000);
}

static int half_lit_pixels(void) { return pixels_between(draw(), 0.15f, 0.85f); }

TEST(edges_are_soft_with_pcf_and_hard_without) {
    Light *sun = set_sunny_floor(ORIGIN);
    look_from(v3(0, 0.8f, 0.4f), ORIGIN);
    add_box(v3_add(v3_scale(sun->direction, -10), v3(1, 0, 0)), v3(1, 0.01f, 5));
    int narrow = half_lit_pixels();
    assert_true(narrow > 200);
    stage.options.shadows = SHADOWS_HARD;
    assert_int_equal(half_lit_pixels(), 0);
    assert_in_range(patch_of(draw(), v3(0.1f, 0.1f, 0.1f)).area, 160 * 120 * 0.45, 160 * 120 * 0.55);

    /* At medium quality, this gives texels of the same size. */
    stage.scene.shadow_focus.near.radius = 32;
    stage.options.shadow_quality = QUALITY_MEDIUM;
    assert_int_equal(half_lit_pixels(), 0);
    stage.options.shadows = SHADOWS_PCF;
    assert_true(half_lit_pixels() > narrow * 1.7f);
}

/* Nothing in the scene can shadow anything else, so shadows must change nothing. */
static void check_no_acne(int levels) {
    stage.options.shadows = SHADOWS_OFF;
    Image plain = draw();
    assert_true(pixels_between(plain, 0.14f, 2) > 1000);
    for (ShadowMode mode = SHADOWS_HARD; mode <= SHADOWS_PCF; mode++) {
        stage.options.shadows = mode;
        int spotted = pixels_differing(draw(), plain, levels);
        CHECK(spotted == 0, "%d pixels at quality %d, mode %d", spotted, stage.options.shadow_quality, mode);
    }
}

TEST(slopes_and_spheres_have_no_acne) {
    const Model *sphere = model_of(sphere_mesh(48), matt(WHITE));
    for (int round = 0; round < 6; round++) {
        stage_reset(NULL);
        stage.options.shadow_quality = (Quality)(round / 2);
        Light *light = round % 2 ? set_spotlit_floor() : set_sunny_floor(ORIGIN);
        const float elevations[] = {DEGREES(8), DEGREES(35), DEGREES(89)};
        for (int i = 0; i < COUNT_OF(elevations); i++) {
            light->direction = direction_from_angles(0.7f, -elevations[i]);
            light->position = v3_scale(light->direction, -9);
            stage.scene.visuals[0].transform = mat4_compose(ORIGIN, quat_about(RED, -PI / 2), v3(6, 6, 6));
            check_no_acne(1);
        }
        stage.scene.visual_count = 0;
        add_visual(sphere, placed(ORIGIN, 3));
        light->direction = v3_unit(SUNWAYS);
        light->position = v3_scale(light->direction, -9);
        check_no_acne(6);
    }
}

TEST(distant_scenery_has_no_acne_though_it_is_drawn_coarser_than_it_was_cast) {
    const ModelMesh levels[] = {sphere_mesh(48), sphere_mesh(12)};
    const Material material = matt(WHITE);
    set_sunny_floor(ORIGIN);
    stage.scene.visual_count = 0;
    stage.scene.shadow_focus = (ShadowFocus){{v3(70, 0, 0), 20}, {ORIGIN, 100}};
    Visual *rock = add_visual(library_add_meshes(stage.library, levels, 2, &material), placed(ORIGIN, 3));
    rock->scenery = true;
    rock->lod_bias = 8;
    look_from(v3_scale(SUNWAYS, -9), ORIGIN);
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        stage.options.shadow_quality = quality;
        check_no_acne(6);
    }
}

TEST(a_two_sided_sheet_does_not_shadow_its_own_back) {
    Material material = matt(WHITE);
    material.surface.two_sided = true;
    set_sunny_floor(ORIGIN);
    stage.scene.visual_count = 0;
    add_visual(model_of(quad_mesh(), material), mat4_compose(ORIGIN, quat_about(RED, PI / 2), v3(4, 4, 4)));
    check_no_acne(1);
}

TEST(a_shadow_starts_at_its_casters_foot) {
    for (int round = 0; round < 6; round++) {
        stage_reset(NULL);
        stage.options.shadow_quality = (Quality)(round / 2);
        round % 2 ? set_spotlit_floor() : set_sunny_floor(ORIGIN);
        add_box(v3(-0.1f, 1, 0), v3(0.1f, 1, 3)); /* a wall 20 cm thick, whose shaded side is at x = 0 */
        look_from(v3(1, 0.6f, 0), ORIGIN);
        assert_true(colour_at(draw(), v3(0.02f, 0, 0)).y < 0.12f);
    }
}

TEST(edges_hold_still_when_the_focus_moves) {
    const Vec3 places[] = {ORIGIN, v3(2000, 0, -1500)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        stage_reset(NULL);
        Light *sun = set_sunny_floor(places[i]);
        add_box(v3_step(places[i], sun->direction, -5), v3(0.3f, 0.3f, 0.3f));
        look_from(v3_add(places[i], v3(0, 1.5f, 0.7f)), places[i]);
        Image first = draw();
        assert_true(pixels_between(first, 0.15f, 0.85f) > 200);
        for (int step = 1; step <= 8; step++) {
            stage.scene.shadow_focus.near.centre =
                v3_step(places[i], v3(0.011f, 0.003f, -0.007f), step * step);
            assert_int_equal(pixels_differing(draw(), first, 8), 0);
        }
    }
}

/* With hard edges, each texel shows as a step. The same floor must be dark from every camera. */
TEST(edges_hold_still_when_the_camera_moves_and_zooms) {
    Light *sun = set_sunny_floor(ORIGIN);
    stage.scene.shadow_focus.near.radius = 60;
    stage.options.shadows = SHADOWS_HARD;
    add_box(v3_scale(sun->direction, -5), v3(0.3f, 0.3f, 0.3f));
    look_from(v3(0, 1.5f, 0.7f), ORIGIN);
    const Camera first_camera = stage.scene.camera;
    Image first = draw();
    for (int step = 1; step <= 4; step++) {
        look_from(v3(0.03f * step, 1.5f, 0.7f), v3(0, 0, 0.01f * step));
        stage.scene.camera.fov = DEGREES(60 - 4 * step);
        const Camera moved_camera = stage.scene.camera;
        Image moved = draw();
        for (int y = 20; y < 100; y++)
            for (int x = 20; x < 140; x++) {
                stage.scene.camera = moved_camera;
                Vec3 point = plane_under(x, y, UP);
                stage.scene.camera = first_camera;
                Vec2 was = pixel_of(point);
                bool found = false; /* among the four pixels around it */
                for (int i = 0; i < 4; i++)
                    found |= pixel(first, (int)(was.x - 0.5f) + i % 2, (int)(was.y - 0.5f) + i / 2).x ==
                             pixel(moved, x, y).x;
                CHECK(found, "pixel %d, %d of step %d", x, y, step);
            }
    }
}

/* A level sheet, out of view, with holes in two opposite quarters. Its shadow is centred on the origin. */
static void add_cut_out(const Light *sun) {
    const Vec4 solid = v4(1, 0, 0, 1), hole = v4(1, 0, 0, 0);
    Material material = unlit(WHITE);
    material.surface.alpha = ALPHA_CUTOUT;
    material.surface.cutoff = 0.3f;
    material.maps[MAP_COLOUR] =
        (MaterialMap){texture_of(2, 2, (Vec4[]){solid, hole, hole, solid}), WRAP_CLAMP, WRAP_CLAMP};
    add_visual(model_of(quad_mesh(), material),
               mat4_compose(v3_scale(sun->direction, -15), quat_about(RED, -PI / 2), v3(2, 2, 2)));
}

TEST(cut_outs_cast_cut_out_shadows) {
    add_cut_out(set_sunny_floor(ORIGIN));
    Image picture = draw();
    assert_true(colour_at(picture, v3(-1, 0, -1)).x < 0.11f && colour_at(picture, v3(1, 0, 1)).x < 0.11f);
    assert_true(colour_at(picture, v3(1, 0, -1)).x > 0.9f && colour_at(picture, v3(-1, 0, 1)).x > 0.9f);
}

TEST(texture_filtering_leaves_shadows_alone) {
    add_cut_out(set_sunny_floor(ORIGIN));
    Image first = draw();
    for (int mode = 0; mode < 6; mode++) {
        stage.options.bilinear = mode % 2;
        stage.options.mipmaps = (GpuMipmaps)(mode / 2);
        stage.options.anisotropy = 16;
        assert_same_picture(draw(), first);
    }
}

TEST(the_debug_view_shows_the_map_with_nearer_things_darker) {
    Light *sun = set_sunny_floor(ORIGIN);
    add_box(v3_scale(sun->direction, -20), v3(2, 2, 2));
    stage.options.debug_view = DEBUG_SHADOW_MAP;
    Image picture = draw();
    Vec3 box = pixel(picture, 124, 60), beside = pixel(picture, 100, 60);
    assert_true(box.x > 0 && box.x < beside.x - 0.15f && beside.x < 0.5f);
}

/* The width, in pixels, of the band of half shadow that crosses the picture's middle row. */
static int penumbra_under(float height_m) {
    stage.scene.visual_count = 1;
    add_box(v3_step(v3(-3, 0, 0), SUNWAYS, -height_m), v3(3, 0.01f, 3))->only_shadow = true;
    const Image picture = draw();
    const float dark = pixel(picture, 0, 60).x, lit = pixel(picture, 159, 60).x;
    assert_true(lit > dark + 0.5f);
    int width = 0;
    for (int x = 0; x < 160; x++)
        width += pixel(picture, x, 60).x > dark + 0.02f && pixel(picture, x, 60).x < lit - 0.02f;
    return width;
}

TEST(a_shadow_softens_with_distance_from_its_caster) {
    set_sunny_floor(ORIGIN);
    look_from(v3(0, 1, 0.3f), ORIGIN);
    stage.options.shadow_quality = QUALITY_MEDIUM;
    assert_true(abs(penumbra_under(6) - penumbra_under(0.3f)) <= 2);
    stage.options.soft_shadows = true;
    const int near = penumbra_under(0.3f), midway = penumbra_under(3), far = penumbra_under(6);
    CHECK(near < 10 && midway > near + 4 && far > midway + 8, "%d, %d and %d", near, midway, far);
}

TEST(soft_shadows_fall_where_rays_say_even_under_a_low_sun) {
    Light *sun = set_sunny_floor(ORIGIN);
    add_box(v3(-2, 1, -1), v3(1, 1, 1.5f));
    stage.options.shadow_quality = QUALITY_MEDIUM;
    stage.options.soft_shadows = true;
    assert_true(check_floor(0.15f) > 100);
    sun->direction = v3_unit(v3(1, -0.35f, 0.2f));
    assert_true(check_floor(0.6f) > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(the_suns_shadows_fall_where_rays_say),
        STAGED(a_spots_shadows_spread_out_from_it),
        STAGED(shadows_can_be_switched_off_for_all_or_for_one),
        STAGED(a_caster_outside_the_view_still_casts),
        STAGED(the_far_map_shadows_distant_scenery_and_is_redrawn_only_when_it_must_be),
        STAGED(a_shadow_runs_on_unbroken_from_the_near_map_into_the_far_one),
        STAGED(edges_are_soft_with_pcf_and_hard_without),
        STAGED(slopes_and_spheres_have_no_acne),
        STAGED(distant_scenery_has_no_acne_though_it_is_drawn_coarser_than_it_was_cast),
        STAGED(a_two_sided_sheet_does_not_shadow_its_own_back),
        STAGED(a_shadow_starts_at_its_casters_foot),
        STAGED(edges_hold_still_when_the_focus_moves),
        STAGED(edges_hold_still_when_the_camera_moves_and_zooms),
        STAGED(cut_outs_cast_cut_out_shadows),
        STAGED(texture_filtering_leaves_shadows_alone),
        STAGED(the_debug_view_shows_the_map_with_nearer_things_darker),
        STAGED(a_shadow_softens_with_distance_from_its_caster),
        STAGED(soft_shadows_fall_where_rays_say_even_under_a_low_sun),
        STAGED(scenery_that_stirs_has_only_its_own_part_of_the_far_map_drawn_again),
        STAGED(a_far_map_that_is_foretold_is_drawn_little_by_little_and_comes_out_the_same),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
