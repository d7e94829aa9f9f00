#include "stage/stage.h"

/* The longest streak is 30 pixels here, and a metre in the plane z = 0 is 50. */
enum { WIDTH = 480, HEIGHT = 360, PIXELS_A_METRE = 50 };
static const float EYE_M = 10, SHUTTER_SECONDS = 1.0f / 120;
static const Vec3 ORIGIN = {{0, 0, 0}};
static const Quality DETAILS[] = {QUALITY_LOW, QUALITY_HIGH};

static void set_stage(Quality detail) {
    stage_reset(NULL);
    stage_resize(WIDTH, HEIGHT);
    look_from(v3(0, 0, EYE_M), ORIGIN);
    stage.scene.camera.fov = 2 * atanf(HEIGHT / 2.0f / PIXELS_A_METRE / EYE_M);
    stage.options.motion_blur = 1;
    stage.options.detail = detail;
}

static Visual *add_card(Vec3 position, Vec3 colour, uint32_t id) {
    Visual *card = add_visual(model_of(quad_mesh(), unlit(colour)), placed(position, 1));
    card->id = id;
    return card;
}

/* Metres a second that leave a streak this long at a strength of 1. */
static Vec3 speed_for(float right_pixels, float up_pixels) {
    return v3_scale(v3(right_pixels, up_pixels, 0), 1 / (PIXELS_A_METRE * SHUTTER_SECONDS));
}

/* Makes the last frame one in which `position` was still on its way to where it is. */
static void arrive(float *position, Vec3 speed) {
    Vec3 now;
    memcpy(now.raw, position, sizeof now);
    memcpy(position, v3_step(now, speed, -stage.scene.seconds).raw, sizeof now);
    renderer_skip(stage.renderer, &stage.scene, &stage.options);
    memcpy(position, now.raw, sizeof now);
}

static Image draw_moving(Visual *visual, Vec3 speed) {
    arrive(visual->transform.col[3].raw, speed);
    return draw();
}

static Image draw_sharp(void) {
    float strength = stage.options.motion_blur;
    stage.options.motion_blur = 0;
    Image picture = draw();
    stage.options.motion_blur = strength;
    return picture;
}

/* How long a ramp the edge at a point has become, across (axis 0) or down. Over a straight ramp from 0 to
 * 1, v(1 - v) adds up to a sixth of its length. */
static float smear_pixels(Image picture, Vec3 edge, int axis) {
    Vec2 at = pixel_of(edge);
    float sum = 0;
    for (int along = -22; along < 22; along++) {
        float value = 0;
        for (int beside = -4; beside < 4; beside++)
            value +=
                pixel(picture, (int)at.x + (axis ? beside : along), (int)at.y + (axis ? along : beside)).x /
                8;
        sum += value * (1 - value);
    }
    return 6 * sum;
}

/* A streak is only as exact as the velocity texture, whose texels span 4, 2 or 1 pixels. */
#define assert_smear(picture, edge, axis, pixels)                                                            \
    assert_near(smear_pixels(picture, edge, axis), pixels, 4 >> stage.options.detail)

TEST(a_moving_card_blurs_along_its_motion_while_a_still_one_beside_it_stays_sharp) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *mover = add_card(ORIGIN, WHITE, 1);
        add_card(v3(0, 2.2f, 0), WHITE, 2);
        add_card(v3(0, -2.2f, 0), WHITE, 0);
        Image picture = draw_moving(mover, speed_for(20, 0));
        for (int side = -1; side <= 1; side += 2) {
            assert_smear(picture, v3(side, 0, 0), 0, 20);
            assert_near(colour_at(picture, v3(side * 1.1f, 0, 0)).x, 0.25f, 0.15f); /* beyond its outline */
            assert_near(colour_at(picture, v3(side * 1.3f, 0, 0)).x, 0, 0);
            assert_near(colour_at(picture, v3(0, side * 1.08f, 0)).x, 0, 0);
            assert_near(smear_pixels(picture, v3(1, side * 1.4f, 0), 0), 0, 0);
        }
        stage.scene.visual_count = 1;
        picture = draw_moving(mover, speed_for(0, 20));
        assert_smear(picture, v3(0, 1, 0), 1, 20);
        assert_near(smear_pixels(picture, v3(1, 0, 0), 0), 0, 1.5f);
    }
}

TEST(a_large_picture_keeps_its_streaks_though_they_are_gathered_smaller) {
    set_stage(QUALITY_LOW);
    stage_resize(2 * WIDTH, 2 * HEIGHT);
    Visual *card = add_card(ORIGIN, WHITE, 1);
    add_card(v3(0, 2.4f, 0), WHITE, 0);
    const Image picture = draw_moving(card, speed_for(12, 0));
    assert_smear(picture, v3(1, 0, 0), 0, 24);
    assert_smear(picture, v3(-1, 0, 0), 0, 24);
    assert_near(smear_pixels(picture, v3(1, 2.4f, 0), 0), 0, 0);
}

TEST(no_sharp_outline_is_left_within_a_streak) {
    for (int round = 0; round < 12; round++) {
        set_stage((Quality)(round / 4));
        float shift = (float)(round % 4) / PIXELS_A_METRE;
        Image picture = draw_moving(add_card(v3(shift, 0, 0), WHITE, 1), speed_for(20, 0));
        assert_true(colour_at(picture, v3(shift + 0.99f, 0, 0)).x < 0.8f);
        assert_true(colour_at(picture, v3(shift - 0.99f, 0, 0)).x < 0.8f);
    }
}

TEST(a_diagonal_streak_leans_the_right_way) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Image picture = draw_moving(add_card(ORIGIN, WHITE, 1), speed_for(20, 20));
        assert_true(colour_at(picture, v3(1.06f, 1.06f, 0)).x > 0.1f);
        assert_near(colour_at(picture, v3(1.06f, -1.06f, 0)).x, 0, 0);
    }
}

TEST(streaks_grow_with_the_setting_up_to_the_longest) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *mover = add_card(ORIGIN, WHITE, 1);
        const float strengths[] = {0, 0.5f, 1, 2, 4};
        for (int s = 0; s < COUNT_OF(strengths); s++) {
            stage.options.motion_blur = strengths[s];
            float expected = min_f(12 * strengths[s], HEIGHT / 12.0f);
            assert_smear(draw_moving(mover, speed_for(12, 0)), v3(1, 0, 0), 0, expected);
        }
    }
}

TEST(the_frame_rate_changes_nothing) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *mover = add_card(ORIGIN, WHITE, 1);
        stage.scene.seconds = 1.0f / 30;
        Image slow = draw_moving(mover, speed_for(17, 5));
        stage.scene.seconds = 1.0f / 144;
        assert_same_picture(draw_moving(mover, speed_for(17, 5)), slow);
        assert_true(pixels_between(slow, 0.05f, 0.95f) > 2000);
    }
}

TEST(a_still_thing_in_front_of_a_moving_one_stays_sharp) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *mover = add_card(ORIGIN, WHITE, 1);
        add_card(v3(1, 0, 4), BLUE, 0);
        Image picture = draw_moving(mover, speed_for(25, 0));
        assert_colour(colour_at(picture, v3(0.05f, 0, 4)), BLUE, 0);
        assert_colour(colour_at(picture, v3(0.6f, 0, 4)), BLUE, 0); /* over the mover's hidden edge */
    }
}

TEST(a_crisp_thing_stays_sharp_however_it_and_the_camera_move) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *card = add_card(v3(0.02f, 0, 0), WHITE, 1); /* its edge off a velocity texel's middle */
        card->crisp = true;
        add_card(v3(0, 2.4f, 0), WHITE, 0);
        assert_near(smear_pixels(draw_moving(card, speed_for(20, 0)), v3(1, 0, 0), 0), 0, 0);
        arrive(stage.scene.camera.position.raw, speed_for(20, 0));
        Image picture = draw();
        assert_smear(picture, v3(1, 2.4f, 0), 0, 20);
        assert_colour(colour_at(picture, v3(0.9f, 0, 0)), WHITE, 0);
    }
}

TEST(a_moving_camera_blurs_the_world_but_not_what_travels_with_it) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        add_card(v3(0, 2, 0), WHITE, 0);
        Visual *companion = add_card(v3(0, -1, 3), WHITE, 1);
        Vec3 step = v3_scale(speed_for(20, 0), stage.scene.seconds);
        companion->transform.col[3].x -= step.x;
        arrive(stage.scene.camera.position.raw, speed_for(20, 0));
        companion->transform.col[3].x += step.x;
        Image picture = draw();
        assert_smear(picture, v3(1, 2, 0), 0, 20);
        assert_colour(colour_at(picture, v3(0.94f, -1, 3)), WHITE, 0);
    }
}

TEST(steadiness_takes_its_share_off_the_cameras_streak) {
    set_stage(QUALITY_HIGH);
    add_card(v3(0, 2, 0), WHITE, 0);
    stage.scene.steadiness = 0.25f;
    arrive(stage.scene.camera.position.raw, speed_for(24, 0));
    assert_smear(draw(), v3(1, 2, 0), 0, 18);
}

TEST(velocity_is_how_far_a_point_moved_on_the_screen) {
    set_stage(QUALITY_HIGH);
    stage.options.debug_view = DEBUG_VELOCITY;
    stage.scene.seconds = SHUTTER_SECONDS;
    stage.scene.atmosphere.sky = plain_sky((Vec3[]){RED, RED, RED, RED, RED, RED});
    add_card(v3(2, 1, 3), WHITE, 0);
    Visual *spinner = add_card(v3(-2, 0, 0), WHITE, 1);
    look_from(v3(0.2f, -0.1f, EYE_M + 0.3f), v3(0.1f, 0.1f, 0));
    const Vec2 before[] = {pixel_of(v3(2, 1, 3)), pixel_of(v3(-1.2f, 0, 0)), pixel_of(v3(0, -200, -900))};
    renderer_skip(stage.renderer, &stage.scene, &stage.options);

    look_from(v3(0, 0, EYE_M), ORIGIN);
    spinner->transform = mat4_compose(v3(-2, 0, 0), quat_about(BLUE, 0.3f), WHITE);
    const Vec3 now[] = {v3(2, 1, 3), v3(-2 + 0.8f * cosf(0.3f), 0.8f * sinf(0.3f), 0), v3(0, -200, -900)};
    Image view = draw();
    for (int i = 0; i < COUNT_OF(now); i++) {
        Vec2 moved = v2_sub(pixel_of(now[i]), before[i]);
        assert_true(v2_length(moved) > 5);
        assert_near(v2_distance(streak_at(view, now[i]), moved), 0, 0.6f);
    }
}

TEST(a_still_picture_is_the_same_with_blur_as_without) {
    for (int round = 0; round < 4; round++) {
        set_stage(DETAILS[round % 2]);
        Vec3 place = round < 2 ? ORIGIN : v3(2000, 0, -1500);
        look_from(v3_add(place, v3(1, 2, 3)), place);
        add_light(light_directional(v3(1, -2, -1)));
        add_floor(place, 30);
        add_visual(model_of(sphere_mesh(16), matt(RED)), placed(place, 1))->id = 1;
        add_visual(model_of(box_mesh(), matt(GREEN)),
                   mat4_place(v3_add(place, v3(0.9f, 1.6f, 2.5f)), 1, 0.1f))
            ->id = 2;
        stage.options.motion_blur = 4;
        stage.scene.seconds = 1.0f / 500;
        Image sharp = draw_sharp();
        assert_same_picture(draw(), sharp);
    }
}

TEST(the_overlay_is_never_blurred) {
    set_stage(QUALITY_LOW);
    const OverlayVertex corners[] = {{v2(270, 150), .colour = {0, 255, 0, 255}},
                                     {v2(300, 150), .colour = {0, 255, 0, 255}},
                                     {v2(300, 200), .colour = {0, 255, 0, 255}},
                                     {v2(270, 200), .colour = {0, 255, 0, 255}}};
    overlay_add(&stage.overlay, (OverlayStyle){0}, corners, 4);
    Image picture = draw_moving(add_card(ORIGIN, RED, 1), speed_for(25, 0));
    assert_true(pixels_between(picture, 0.05f, 0.95f) > 2000);
    assert_int_equal(patch_of(picture, GREEN).area, 30 * 50);
}

TEST(a_spawn_a_cut_or_a_pause_leaves_no_streak) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *card = add_card(ORIGIN, WHITE, 1);
        Image sharp = draw_sharp();
        arrive(card->transform.col[3].raw, speed_for(20, 0));
        card->id = 2;
        assert_same_picture(draw(), sharp);

        add_card(v3(3, 0, 0), WHITE, 0);
        sharp = draw_sharp();
        arrive(stage.scene.camera.position.raw, speed_for(20, 0));
        stage.scene.camera_cut = true;
        assert_same_picture(draw(), sharp);

        stage.scene.camera_cut = false;
        arrive(stage.scene.camera.position.raw, speed_for(20, 0));
        stage.scene.seconds = 0;
        assert_same_picture(draw(), sharp);
    }
}

TEST(a_skipped_frame_leads_to_the_same_next_one_as_a_drawn_frame) {
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        set_stage(DETAILS[i]);
        Visual *mover = add_card(ORIGIN, WHITE, 1);
        add_card(v3(3, 0, 0), WHITE, 0);
        Image next[2];
        for (int skipped = 0; skipped < 2; skipped++) {
            mover->transform = placed(v3(-0.5f, 0, 0), 1);
            stage.scene.camera.position.y = 0.3f;
            if (skipped)
                renderer_skip(stage.renderer, &stage.scene, &stage.options);
            else
                draw();
            mover->transform = placed(ORIGIN, 1);
            stage.scene.camera.position.y = 0;
            next[skipped] = draw();
        }
        assert_same_picture(next[0], next[1]);
        assert_true(pixels_between(next[0], 0.05f, 0.95f) > 2000);
    }
}

TEST(blur_works_with_antialiasing_bloom_and_a_smaller_scale) {
    set_stage(QUALITY_MEDIUM);
    stage.options.samples = 4;
    stage.options.bloom = true;
    stage.options.scale = 0.7f;
    Image picture = draw_moving(add_card(ORIGIN, WHITE, 1), speed_for(20, 0));
    assert_smear(picture, v3(1, 0, 0), 0, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(a_moving_card_blurs_along_its_motion_while_a_still_one_beside_it_stays_sharp),
        STAGED(a_large_picture_keeps_its_streaks_though_they_are_gathered_smaller),
        STAGED(no_sharp_outline_is_left_within_a_streak),
        STAGED(a_diagonal_streak_leans_the_right_way),
        STAGED(streaks_grow_with_the_setting_up_to_the_longest),
        STAGED(the_frame_rate_changes_nothing),
        STAGED(a_still_thing_in_front_of_a_moving_one_stays_sharp),
        STAGED(a_moving_camera_blurs_the_world_but_not_what_travels_with_it),
        STAGED(steadiness_takes_its_share_off_the_cameras_streak),
        STAGED(velocity_is_how_far_a_point_moved_on_the_screen),
        STAGED(a_still_picture_is_the_same_with_blur_as_without),
        STAGED(the_overlay_is_never_blurred),
        STAGED(a_spawn_a_cut_or_a_pause_leaves_no_streak),
        STAGED(a_skipped_frame_leads_to_the_same_next_one_as_a_drawn_frame),
        STAGED(blur_works_with_antialiasing_bloom_and_a_smaller_scale),
        STAGED(a_crisp_thing_stays_sharp_however_it_and_the_camera_move),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
