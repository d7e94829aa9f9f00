#include "stage/stage.h"

static const Vec3 ORANGE = {{0.9f, 0.5f, 0.1f}};
static const float ORANGE_BRIGHTNESS = 0.299f * 0.9f + 0.587f * 0.5f + 0.114f * 0.1f;
static const Vec3 SHADOWED = {{-2, 0, 0}}, SUNLIT = {{2, 0, 0}};

/* An orange wall, half of it in the shadow of something behind the camera. */
static Light *set_wall(Vec3 emissive) {
    Material material = matt(ORANGE);
    material.surface.emissive = emissive;
    add_visual(model_of(quad_mesh(), material), placed(v3(0, 0, 0), 5));
    add_visual(model_of(quad_mesh(), material), placed(v3(-5, 0, 8), 5));
    stage.scene.shadow_focus.near.radius = 10;
    Light *sun = add_light(light_directional(v3(0, 0, -1)));
    sun->colour = v3(0.6f, 0.6f, 0.6f);
    sun->ambient = 0.5f;
    sun->casts_shadows = true;
    return sun;
}

/* Under the sun's ambient share of 0.3 alone. */
static Vec3 shade(float lost) {
    return v3_scale(v3_lerp(ORANGE, v3_scale(WHITE, ORANGE_BRIGHTNESS), lost), 0.3f);
}

TEST(shadows_lose_as_much_colour_as_is_asked_and_sunlight_loses_none) {
    set_wall(BLACK);
    const float shares[] = {0, 0.4f, 1};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        stage.scene.atmosphere.shade_desaturation = shares[i];
        Image picture = draw();
        assert_colour(colour_at(picture, SHADOWED), shade(shares[i]), 1);
        assert_colour(colour_at(picture, SUNLIT), v3_scale(ORANGE, 0.9f), 1);
    }
}

TEST(what_faces_away_from_the_light_is_grey_too) {
    set_wall(BLACK)->direction = v3(0, 0, 1);
    stage.scene.atmosphere.shade_desaturation = 1;
    assert_colour(colour_at(draw(), SUNLIT), shade(1), 1);
}

TEST(a_lamp_brings_colour_back) {
    set_wall(BLACK);
    add_light(light_point(v3(-2, 0, 1)))->colour = v3(0.5f, 0.5f, 0.5f);
    Vec3 coloured = colour_at(draw(), SHADOWED);
    stage.scene.atmosphere.shade_desaturation = 1;
    assert_colour(colour_at(draw(), SHADOWED), coloured, 0);
}

TEST(a_glow_keeps_its_colour_in_the_shade) {
    set_wall(v3(0, 0, 0.5f));
    stage.scene.atmosphere.shade_desaturation = 1;
    assert_colour(colour_at(draw(), SHADOWED), v3_add(shade(1), v3(0, 0, 0.5f)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(shadows_lose_as_much_colour_as_is_asked_and_sunlight_loses_none),
        STAGED(what_faces_away_from_the_light_is_grey_too),
        STAGED(a_lamp_brings_colour_back),
        STAGED(a_glow_keeps_its_colour_in_the_shade),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
