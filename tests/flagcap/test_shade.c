/* The picture has shade just where the rules have it. */
#include "casting.h"

/* Compares the ground round a place with the same in full sun, wherever the rules are clear about it. Returns
 * how many points were in shade. */
static int check_shade(const Stage *stage, Vec2 middle, Vec2 reach) {
    Scene *scene = last_scene();
    scene->particles = NULL;
    scene->sprite_count = 0;
    /* A crown would come between the eye and some of that ground. */
    for (Visual *visual = scene->visuals; visual < scene->visuals + scene->visual_count; visual++)
        visual->only_shadow |= visual->scenery && visual->model->data.high.y > CROWN_CENTRE_M + 1;
    const Image drawn = develop_spells();
    scene->patch_count = 0;
    scene->lights[0].casts_shadows = false;
    const Image sunlit = develop();
    int shaded = 0;
    for (int i = 0; i < 400; i++) {
        const int row = i / 20;
        const Vec2 point = v2_add(middle, v2(reach.x * (i % 20 / 9.5f - 1), reach.y * (row / 9.5f - 1)));
        const Vec3 ground = level_ground(stage->level, point);
        const bool shade = match_in_shade(&stage->match, stage->level, point);
        bool clear = true;
        for (int way = 0; way < 8; way++) {
            const Vec2 near = v2_step(point, xz_from_yaw(TAU * way / 8), 0.7f);
            clear &= match_in_shade(&stage->match, stage->level, near) == shade;
            for (const Conjured *it = stage->match.conjured; it < stage->match.conjured + MAX_CONJURED; it++)
                clear &= it->cover != COVER_WALL ||
                         wall_trace(it, scene->camera.position, v3_from_xz(near, 0)) == SWEEP_CLEAR;
        }
        if (!clear) continue;
        const float share = grey(pixel_at(&drawn, ground)) / grey(pixel_at(&sunlit, ground));
        CHECK(shade ? share < 0.7f : share > 0.95f, "at %.1f %.1f the ground has %.2f of the sun's light",
              point.x, point.y, share);
        shaded += shade;
    }
    return shaded;
}

TEST(the_ground_is_dark_just_where_the_rules_have_shade) {
    static const char *const CASTERS[] = {"rampart", "eclipse"};
    const Vec2 middle = v2(-2, 12), reach = v2(5, 3);
    studio.all_seen = true;
    for (int i = 0; i < COUNT_OF(CASTERS); i++) {
        Stage *stage = field();
        stage_put(stage, ME, -11, 12);
        stage_put(stage, FRIEND, 8, 10);
        watch(stage, begin(stage, ME, ability_id(CASTERS[i]), -4, 12) + 20);
        const int dark = check_shade(stage, middle, reach);
        CHECK(dark > 8, "%s shades only %d points", CASTERS[i], dark);
        keep_watching(stage, begin(stage, FRIEND, ability_id("flare"), 1, 10) + 20);
        CHECK(check_shade(stage, middle, reach) < dark * 3 / 4, "the flare leaves the shade of the %s",
              CASTERS[i]);
    }
}

TEST(a_trees_shadow_has_no_gaps_where_the_rules_have_shade) {
    Stage *stage = field();
    stage_put(stage, ME, -3, 16);
    studio.all_seen = true;
    watch(stage, 1);
    assert_true(check_shade(stage, v2(-2.5f, 19.5f), v2(2, 1.5f)) > 100);
}

TEST(a_flare_burns_a_trees_shade_away) {
    const Vec2 under_tree = v2(-3, 20);
    float greys[2];
    Stage *stage = field();
    for (int lit = 0; lit < 2; lit++) {
        watch(stage, lit ? begin(stage, ME, ability_id("flare"), -1, 19) + 20 : 1);
        assert_int_equal(match_in_shade(&stage->match, stage->level, under_tree), !lit);
        last_scene()->particles = NULL;
        const Image picture = develop();
        greys[lit] = grey(pixel_at(&picture, level_ground(stage->level, under_tree)));
    }
    assert_true(greys[1] > 1.8f * greys[0]);
}

TEST(a_foes_zone_shows_as_soon_as_its_edge_does) {
    Stage *stage = stage_duel(-11, 18, 7, 2);
    const float radius_m = ability_of("eclipse")->radius_m, sight_m = stage->rules->sight.range_m;
    const Vec2 middle = v2_step(v2(-11, 18), v2_unit(v2(1, -0.5f)), sight_m + radius_m / 2);
    assert_int_equal(
        watch(stage, begin(stage, FOE, ability_id("eclipse"), middle.x, middle.y) + 5)->patch_count, 1);
    assert_int_equal(stage->match.conjured[0].seen_ticks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_ground_is_dark_just_where_the_rules_have_shade, reset_studio),
        cmocka_unit_test_setup(a_trees_shadow_has_no_gaps_where_the_rules_have_shade, reset_studio),
        cmocka_unit_test_setup(a_flare_burns_a_trees_shade_away, reset_studio),
        cmocka_unit_test_setup(a_foes_zone_shows_as_soon_as_its_edge_does, reset_studio),
    };
    return cmocka_run_group_tests(tests, open_small, close_studio);
}
