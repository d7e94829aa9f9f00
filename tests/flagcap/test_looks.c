/* How abilities and the thrown flag are drawn, by their behaviours and cards. */
#include "casting.h"

#include "view/beats.h"
#include "view/hud.h"

TEST(every_spell_shows_and_tells_whose_it_is_by_shape_in_grey) {
    studio.all_seen = true;
    FOR_EACH_SPELL (id) {
        const Behaviour behaviour = shipped_rules()->abilities[id].behaviour;
        Image pictures[TEAM_COUNT];
        /* As the friend sees it, and as a foe does. Neither of those two is in the picture. */
        for (int team = 0; team < TEAM_COUNT; team++) {
            Stage *stage = stage_create(3);
            stage_put(stage, ME, -6, 12);
            stage_put(stage, FRIEND, 4, 12);
            stage_put(stage, 4, 0, -19);
            studio.viewer = 4 + team;
            const int ticks = begin(stage, ME, id, 2, 12);
            watch(stage, ticks + 9);
            const int teeth = count_marks("mark_tooth.png"),
                      smooth = count_marks("mark_stroke.png") + count_marks("mark_hoop.png");
            /* A dash is on its hero. */
            CHECK(behaviour == BEHAVIOUR_DASH || (team ? teeth > 0 && smooth == 0 : smooth > 0 && teeth == 0),
                  "%s has %d teeth and %d smooth marks for team %d", name_of(id), teeth, smooth, team);
            pictures[team] = develop_spells();
        }
        last_scene()->particles = NULL;
        last_scene()->sprite_count = last_scene()->patch_count = 0;
        const int shown = count_unlike_in_grey(pictures[1], develop()),
                  telling = count_unlike_in_grey(pictures[0], pictures[1]);
        CHECK(shown > 60, "%s changes only %d pixels", name_of(id), shown);
        CHECK(behaviour == BEHAVIOUR_DASH || telling > 25, "%s differs by team in only %d pixels",
              name_of(id), telling);
    }
}

TEST(a_foes_bar_is_told_from_a_friends_in_grey) {
    Image pictures[TEAM_COUNT];
    studio.all_seen = true;
    for (int team = 0; team < TEAM_COUNT; team++) {
        Stage *stage = stage_create(2);
        stage_put(stage, ME, 0, 0);
        studio.viewer = FRIEND + team;
        watch(stage, 1);
        const Moment moment = {&stage->match, &stage->match, .viewer = studio.viewer};
        Canvas *canvas = &studio.display->canvas;
        const Hud hud = {studio.view, &moment,      &stage->match, &(FrameTime){.aspect = 16.0f / 9},
                         canvas,      studio.viewer};
        Room room = {{0, 0, canvas->width, canvas->height}};
        plates_arrange(&hud, &room, studio.view->now.plates);
        for (int i = ME + 1; i < MAX_FIGURES; i++) studio.view->now.plates[i].shown = false;
        plates_draw(&hud, &(Room){0});
        pictures[team] = develop();
    }
    assert_true(count_unlike_in_grey(pictures[0], pictures[1]) > 12);
}

TEST(each_teams_fire_has_its_colour) {
    for (int team = 0; team < TEAM_COUNT; team++) {
        Stage *stage = field();
        stage_put(stage, FOE, -6, 10);
        watch(stage, begin(stage, team, ability_id("fireball"), 9, 12 - 2 * team) + 16);
        const Image picture = develop();
        const Projectile *fireball = &stage->match.projectiles[0];
        const uint8_t *flame =
            pixel_at(&picture, v3_step(fireball->position, v3_from_xz(fireball->direction, 0), -1));
        CHECK((team ? 1 : -1) * (flame[0] - flame[2]) > 100, "team %d's is %d %d %d", team, flame[0],
              flame[1], flame[2]);
    }
}

TEST(nothing_that_an_unseen_foe_casts_reaches_the_picture) {
    studio.no_hud = false;
    Image quiet = {0};
    FOR_EACH_SPELL (id) {
        for (int casts = quiet.pixels != NULL; casts < 2; casts++) {
            Stage *stage = stage_create(2);
            stage_put(stage, ME, -3, 3);
            stage_put(stage, FOE, -3, -4);
            stage_put(stage, 3, -3, -11);
            stage_run(stage, 1);
            stage->match.sightings[FOE].tick = stage->match.sightings[3].tick = -1;
            /* Each is let go 9 ticks before the picture. */
            const Command idle = stage->commands[FOE];
            const int ticks = begin(stage, FOE, id, -3, -12);
            const Command cast = stage->commands[FOE];
            stage->commands[FOE] = idle;
            watch(stage, 60 - ticks);
            stage->commands[FOE] = casts ? cast : idle;
            keep_watching(stage, ticks + 9);
            assert_int_equal(stage->counts[EVENT_CAST], casts);
            if (casts)
                CHECK(same(develop(), quiet), "%s shows", name_of(id));
            else
                quiet = develop();
        }
    }
}

static float top_of(const char *model) {
    const Visual *visual = find(last_scene(), model);
    return visual ? mat4_point(visual->transform, v3(0, visual->model->data.high.y, 0)).y : 0;
}

TEST(a_wall_rises_stands_and_crumbles) {
    Stage *stage = field();
    watch(stage, begin(stage, ME, ability_id("rampart"), 0, 12) + 3);
    assert_true(top_of("rampart") > 0 && top_of("rampart") < WALL_HEIGHT_M && is_playing("rampart_hit"));
    keep_watching(stage, stage->match.conjured[0].ticks);
    assert_true(top_of("rampart") >= WALL_HEIGHT_M);
    assert_false(is_playing("rampart_hit"));
    keep_watching(stage, 6);
    assert_true(top_of("rampart") > 0 && top_of("rampart") < WALL_HEIGHT_M && is_playing("rampart_hit"));
    assert_null(find(keep_watching(stage, 20), "rampart"));
}

TEST(a_boulder_arcs_from_the_hand_into_its_circle) {
    Stage *stage = field();
    watch(stage, begin(stage, ME, ability_id("boulder"), 2, 12) + 1);
    const Conjured lob = stage->match.conjured[0];
    assert_true(v2_distance(marks_of("mark_stroke.png", lob.position).middle, v3_xz(lob.position)) < 0.1f);
    Vec3 last = lob.origin;
    float highest_m = 0;
    for (; stage->counts[EVENT_IMPACT] == 0; keep_watching(stage, 1)) {
        const Vec3 rock = mat4_position(find(last_scene(), "boulder")->transform);
        assert_true(v3_distance(rock, last) < 1);
        highest_m = max_f(highest_m, (last = rock).y);
    }
    assert_true(highest_m > WALL_HEIGHT_M + 1 && v3_distance(last, lob.position) < 1 &&
                is_playing("boulder_hit"));
}

static Image still(const Match *match) {
    static const Events NONE;
    view_begin_match(studio.view, 1);
    show(studio.view, match, match, &NONE, match->actors[ME].position, true);
    return develop();
}

TEST(a_decoy_is_the_thief_to_foes_and_a_copy_to_its_team) {
    Stage *stage = field();
    stage_put(stage, FOE, -4, 8);
    begin(stage, FOE, ability_id("decoy"), 9, 8);
    view_begin_match(studio.view, 1);
    for (int tick = 0; tick < 40; tick++) {
        keep_watching(stage, 1);
        assert_false(is_playing("decoy_cast") || is_playing("gather"));
    }
    const Match *fooled = &stage->match;
    assert_true(fooled->sightings[FOE].decoy);
    Match real = *fooled;
    const Actor copy = decoy_as_actor(stage->rules, fooled, &fooled->conjured[0]);
    real.actors[FOE].position = copy.position;
    real.actors[FOE].yaw = copy.yaw;
    real.actors[FOE].clip = copy.clip;
    real.actors[FOE].veil_ticks = 0;
    real.sightings[FOE].decoy = false;
    real.conjured[0] = (Conjured){0};
    assert_true(same(still(fooled), still(&real)));

    studio.viewer = 3;
    still(fooled);
    assert_true(v2_distance(marks_of("fox_mask.png", copy.position).middle, v3_xz(copy.position)) < 0.5f);
    int hidden = 0;
    for (const Figure *it = studio.view->now.figures; it < studio.view->now.figures + MAX_FIGURES; it++)
        hidden += it->shown && it->hidden;
    assert_int_equal(hidden, 1);
    int ghosts = 0;
    for (const Visual *it = last_scene()->visuals; it < last_scene()->visuals + last_scene()->visual_count;
         it++)
        ghosts += it->model == library_model(studio.library, "thief_orange") && it->fade > 0;
    assert_int_equal(ghosts, 2);
}

TEST(a_blink_out_of_sight_shows_where_it_began_and_not_where_it_ends) {
    Stage *stage = stage_duel(6, 11, -1, 14);
    stage_run(stage, 1);
    watch(stage, begin(stage, FOE, ability_id("shadowstep"), -3, 20) + 3);
    assert_true(stage->counts[EVENT_BLINK] == 1 && !match_sees(&stage->match, 0, FOE));
    assert_true(is_playing("shadowstep_cast") && !is_playing("shadowstep_hit"));
    assert_int_equal(count_marks("mark_tooth.png"), 0);
}

TEST(a_beam_a_tether_and_a_dawn_reach_whom_they_help) {
    Stage *stage = field();
    const Vec3 between = v3(-0.3f, CHEST_M, 12);
    const Image bare = photograph(stage, 1);
    stage->actors[FRIEND].health = 10;
    stage->actors[FRIEND].calm_ticks = 0;
    const Image beam = photograph(stage, begin(stage, ME, ability_id("beam"), 4, 12) + 2);
    assert_true(grey(pixel_at(&beam, between)) > grey(pixel_at(&bare, between)) + 40 &&
                is_playing("beam_heal"));

    keep_watching(stage, 40);
    keep_watching(stage, begin(stage, ME, ability_id("tether"), 4, 12) + 6);
    const Vec3 mine = stage->actors[ME].position;
    assert_near(marks_of("mark_hoop.png", mine).furthest_m, v3_distance(stage->actors[FRIEND].position, mine),
                1);
    keep_watching(stage, 60);
    assert_int_equal(count_marks("mark_hoop.png"), 0);

    keep_watching(stage, begin(stage, ME, ability_id("dawn"), 4, 12) +
                             ticks_from_seconds(ability_of("dawn")->seconds) - 5);
    assert_true(is_playing("dawn"));
    keep_watching(stage, 60);
    assert_false(is_playing("dawn"));
}

TEST(a_wind_up_glows_and_shows_its_caster_how_far_it_reaches) {
    FOR_EACH_SPELL (id) {
        const Ability *ability = &shipped_rules()->abilities[id];
        Stage *stage = stage_duel(-11, 12, 0, -18);
        watch(stage, begin(stage, ME, id, -6, 12) - 1);
        const Vec3 feet = stage->actors[ME].position;
        const float reach_m =
            max_f(marks_of("mark_stroke.png", feet).furthest_m, marks_of("mark_arrow.png", feet).furthest_m);
        const float range_m = ability->behaviour == BEHAVIOUR_DECOY ? 5 : ability_range_m(ability, false);
        CHECK(is_playing("gather") && fabsf(reach_m - range_m) < 1.1f, "%s is shown to reach %.1f m",
              name_of(id), reach_m);
    }
}

TEST(a_foe_gives_warning_of_what_strikes_at_once) {
    static const char *const NAMES[] = {"wave", "quake", "charge", "beam"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Stage *stage = stage_duel(-3, 14, -11, 12);
        watch(stage, begin(stage, FOE, ability_id(NAMES[i]), 0, 12) - 1);
        assert_near(marks_of("mark_tooth.png", stage->actors[FOE].position).furthest_m,
                    ability_range_m(ability_of(NAMES[i]), false), 0.5);
    }
}

TEST(every_strike_wall_and_zone_wears_its_icon_and_a_foes_teeth_are_joined) {
    studio.all_seen = true;
    studio.no_hud = false;
    FOR_EACH_SPELL (id) {
        const Behaviour kind = shipped_rules()->abilities[id].behaviour;
        if (kind != BEHAVIOUR_STRIKE && kind != BEHAVIOUR_WALL && kind != BEHAVIOUR_ZONE) continue;
        Stage *stage = stage_duel(-3, 14, -9, 12);
        const Scene *scene = watch(stage, begin(stage, FOE, id, 0, 12) + 14);
        int worn = 0, joints = count_marks("mark_cord.png");
        for (const Emblem *it = studio.view->now.emblems; it < studio.view->now.emblems + MAX_CONJURED; it++)
            worn += it->shown && it->ability == id && it->owner == FOE;
        for (const Sprite *it = scene->sprites; it < scene->sprites + scene->sprite_count; it++)
            joints += !it->texture && it->size >= 1;
        /* One more tooth may hang in the air. */
        CHECK(worn == 1 && joints > 8 && joints >= count_marks("mark_tooth.png") - 1,
              "%s: %d icons, %d joints", name_of(id), worn, joints);
    }
}

TEST(a_throw_is_marked_from_its_wind_up_to_where_the_flag_lands) {
    for (int thrower = 0; thrower < TEAM_COUNT; thrower++) {
        Stage *stage = stage_duel(-6, 14, -6, 14);
        stage_steal(stage, thrower, -6, 11);
        const Flag *flag = &stage->match.flags[other_team(thrower)];
        watch(stage, begin(stage, thrower, ability_id("throw"), 3, 11) - 2);
        assert_true(flag->state == FLAG_CARRIED && count_marks("mark_bead.png") > 4);
        /* The badge over the carrier has the same picture, and comes after. */
        const Sprite *mark = last_scene()->sprites;
        while (mark->texture != library_texture(studio.library, "icon_flag.png")) mark++;
        const Vec2 promised = v3_xz(mark->position);
        for (keep_watching(stage, 4); flag->state == FLAG_THROWN; keep_watching(stage, 1)) {
            const Visual *drawn = find(last_scene(), thrower ? "flag_blue" : "flag_orange");
            assert_true(v3_distance(mat4_position(drawn->transform), flag->position) < 1.5f);
            assert_true(v2_distance(marks_of("icon_flag.png", flag->position).middle, promised) < 0.3f);
        }
        assert_true(flag->state == FLAG_DROPPED && v2_distance(v3_xz(flag->position), promised) < 0.3f);
    }
}

TEST(no_health_bar_covers_its_hero) {
    for (int i = 0; i < 2 * shipped_rules()->hero_count; i++) {
        Stage *stage = stage_duel(0, i % 2 ? 15 : 9, 0, -18);
        stage_become(stage, ME, stage->rules->heroes[i / 2].name);
        stage_move(stage, ME, 0, i % 2 ? -1 : 1);
        studio.no_hud = false;
        Scene *scene = (Scene *)watch(stage, 25);
        scene->particles = NULL;
        const Rect plate = studio.view->now.plates[ME].rect;
        const float bar_foot = (plate.y + plate.height) * studio.display->canvas.pixels - 1;
        studio.display->overlay.vertex_count = studio.display->overlay.batch_count = 0;
        scene->sprite_count = 0;
        scene->lights[0].casts_shadows = false;
        Image with = develop(), without = develop_spells();
        with.height = without.height = (int)bar_foot + 1;
        const int covered = count_unlike_in_grey(with, without);
        CHECK(covered < 4, "%d pixels of the %s reach into its bar", covered,
              stage->rules->heroes[i / 2].name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_spell_shows_and_tells_whose_it_is_by_shape_in_grey, reset_studio),
        cmocka_unit_test_setup(a_foes_bar_is_told_from_a_friends_in_grey, reset_studio),
        cmocka_unit_test_setup(each_teams_fire_has_its_colour, reset_studio),
        cmocka_unit_test_setup(nothing_that_an_unseen_foe_casts_reaches_the_picture, reset_studio),
        cmocka_unit_test_setup(a_wall_rises_stands_and_crumbles, reset_studio),
        cmocka_unit_test_setup(a_boulder_arcs_from_the_hand_into_its_circle, reset_studio),
        cmocka_unit_test_setup(a_decoy_is_the_thief_to_foes_and_a_copy_to_its_team, reset_studio),
        cmocka_unit_test_setup(a_blink_out_of_sight_shows_where_it_began_and_not_where_it_ends, reset_studio),
        cmocka_unit_test_setup(a_beam_a_tether_and_a_dawn_reach_whom_they_help, reset_studio),
        cmocka_unit_test_setup(a_wind_up_glows_and_shows_its_caster_how_far_it_reaches, reset_studio),
        cmocka_unit_test_setup(a_foe_gives_warning_of_what_strikes_at_once, reset_studio),
        cmocka_unit_test_setup(every_strike_wall_and_zone_wears_its_icon_and_a_foes_teeth_are_joined,
                               reset_studio),
        cmocka_unit_test_setup(a_throw_is_marked_from_its_wind_up_to_where_the_flag_lands, reset_studio),
        cmocka_unit_test_setup(no_health_bar_covers_its_hero, reset_studio),
    };
    return cmocka_run_group_tests(tests, open_small, close_studio);
}
