/* Whether a fight reads at a glance: on `low`, at half scale, and in grey. */
#include "studio.h"

#include "view/hud.h"

enum { WIDTH = 960, HEIGHT = 540 };

static Vec2 pixel_of(Vec3 point) {
    Vec2 at;
    assert_true(camera_project(&studio.display->viewports[0].scene.camera, 16.0f / 9, point, &at));
    return v2(at.x * WIDTH, at.y * HEIGHT);
}

static float grey_at(Image image, Vec2 at) {
    return grey(image_pixel(&image, clamp_i((int)at.x, 0, WIDTH - 1), clamp_i((int)at.y, 0, HEIGHT - 1)));
}

static Image draw_again(void) {
    display_draw(studio.display, &studio.settings);
    return display_read(studio.display, test_arena());
}

static int count_outlined(const Scene *scene) {
    int count = 0;
    for (int i = 0; i < scene->visual_count; i++) count += v3_length(scene->visuals[i].outline) > 0;
    return count;
}

/* The last picture again, without whatever is outlined. */
static Image draw_without_heroes(void) {
    Scene *scene = &studio.display->viewports[0].scene;
    const int count = scene->visual_count;
    scene->visual_count = 0;
    for (int i = 0; i < count; i++)
        if (v3_length(scene->visuals[i].outline) == 0) scene_add(scene, &scene->visuals[i]);
    return draw_again();
}

/* Of 32 ways out from a hero's chest, the share along which it swings the grey by a third of its range. */
static float share_standing_out(Image with, Image without, Vec3 feet) {
    enum { WAYS = 32, REACH = 34, SHARP = 256 / 3 };
    const Vec2 chest = pixel_of(v3_add(feet, v3(0, CHEST_M, 0)));
    int sharp = 0;
    for (int way = 0; way < WAYS; way++) {
        float lighter = 0, darker = 0;
        for (int out = 6; out < REACH; out++) {
            const Vec2 at = canvas_polar(chest, TAU * way / WAYS, out);
            lighter = max_f(lighter, grey_at(with, at) - grey_at(without, at));
            darker = max_f(darker, grey_at(without, at) - grey_at(with, at));
        }
        sharp += lighter + darker > SHARP;
    }
    return (float)sharp / WAYS;
}

TEST(heroes_stand_out_all_round_in_sun_in_shade_and_behind_a_wall_on_every_look) {
    /* On grass or snow, by the flag, in the tree's shade, and behind the wall. */
    static const Vec2 PLACES[] = {{{0, 12}}, {{9, 19}}, {{-2, 20}}, {{-3, -1.6f}}};
    studio.no_hud = studio.all_seen = true;
    for (int map = 0; map < SHIPPED_MAP_COUNT; map++) {
        Stage *stage = stage_create(1);
        const Level *lit = level_from(SHIPPED_MAPS[map]);
        stage->level->look = lit->look;
        stage->level->sun_tint = lit->sun_tint;
        stage->level->ambient_tint = lit->ambient_tint;
        load_level_into(studio.view, stage->level);
        assert_true(level_in_shade(stage->level, PLACES[2]));
        for (int i = 0; i < COUNT_OF(PLACES); i++) {
            stage_put(stage, 0, PLACES[i].x - 1.4f, PLACES[i].y);
            stage_put(stage, 1, PLACES[i].x + 1.4f, PLACES[i].y);
            const Image with = photograph(stage, 1), without = draw_without_heroes();
            for (int team = 0; team < TEAM_COUNT; team++) {
                const float share = share_standing_out(with, without, stage->actors[team].position);
                CHECK(share > 0.8f, "%s, place %d, team %d: %.2f", SHIPPED_MAPS[map], i, team, share);
            }
        }
    }
}

TEST(a_foe_that_the_team_cannot_see_has_no_outline) {
    const int alone = count_outlined(watch(stage_duel(-3, 3, 0, -18), 1));
    assert_true(alone > 0);
    assert_int_equal(count_outlined(watch(stage_duel(-3, 3, -3, -1.6f), 1)), alone);
    assert_int_equal(count_outlined(watch(stage_duel(-3, 3, 3, 9), 1)), 2 * alone);
}

TEST(of_heroes_in_a_knot_each_is_outlined_over_those_behind_it) {
    static const float NORTHWARDS[] = {1, 2, 0, 7};
    static const int LAYERS[] = {1, 0, 2, 0};
    Stage *stage = stage_create(2);
    for (int i = 0; i < 4; i++) stage_put(stage, i, 0, 16 - 1.2f * NORTHWARDS[i]);
    const Scene *scene = watch(stage, 1);
    int checked = 0;
    for (const Visual *it = scene->visuals; it < scene->visuals + scene->visual_count; it++)
        for (int i = 0; i < 4 && v3_length(it->outline) > 0; i++)
            if (v3_distance(mat4_position(it->transform), stage->actors[i].position) < 0.1f) {
                assert_int_equal(it->outline_layer, LAYERS[i]);
                checked++;
            }
    assert_int_equal(checked, 4);
}

static int count_teeth(const Scene *scene) {
    int count = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        count += scene->sprites[i].texture == studio.view->art.pictures[PICTURE_TOOTH];
    return count;
}

TEST(a_foes_ring_has_far_fewer_teeth_round_a_zone_than_round_a_strike) {
    static const char *const HEROES[] = {"lantern", "mage"}, *const ABILITIES[] = {"flare", "meteor"};
    float a_metre[2];
    for (int i = 0; i < 2; i++) {
        Stage *stage = stage_duel(0, 12, 8, 12);
        stage_become(stage, 1, HEROES[i]);
        stage_release(stage, 1, i ? SLOT_R : SLOT_W, 4, 14);
        a_metre[i] =
            count_teeth(watch(stage, 20)) / (TAU * ability_named(stage->rules, ABILITIES[i])->radius_m);
    }
    CHECK(a_metre[0] > 0.2f && a_metre[0] < a_metre[1] / 2, "%.2f and %.2f a metre", a_metre[0], a_metre[1]);
}

TEST(unseen_ground_is_darker_on_every_look_but_not_for_one_who_sees_all) {
    studio.no_hud = true;
    for (LookName look = 0; look < LOOK_COUNT; look++) {
        Stage *stage = stage_duel(-3, 2, 0, -18);
        stage->level->look = look;
        load_level_into(studio.view, stage->level);
        studio.all_seen = false;
        const Image ours = photograph(stage, 1);
        studio.all_seen = true;
        const Image all = photograph(stage, 1);
        assert_null(studio.display->viewports[0].scene.fog_of_war.texels);
        const Vec2 seen = pixel_of(v3(3, 0, 8)), unseen = pixel_of(v3(3, 0, -8));
        assert_near(grey_at(ours, seen) / grey_at(all, seen), 1, 0.08);
        assert_true(grey_at(ours, unseen) < 0.75f * grey_at(all, unseen));
    }
}

TEST(sudden_death_lifts_the_fog) {
    Stage *stage = stage_duel(-3, 2, 0, -18);
    assert_non_null(watch(stage, 1)->fog_of_war.texels);
    stage->match.phase = PHASE_SUDDEN_DEATH;
    assert_null(watch(stage, 1)->fog_of_war.texels);
}

/* The HUD with all that it can say, about a player in the middle of the yard. */
static void draw_busy_hud(const Match *match) {
    News *news = &studio.view->now.news;
    *news = (News){"Our flag is dropped", "Cinder lost it", .seconds_left = 1,
                   .feat = {"Cinder is interrupted", 1}};
    for (int i = 0; i < FEED_LINES; i++) news->kills[i] = (Kill){0, 1, .seconds_left = 1};
    const Moment moment = {match, match};
    view_draw_overlay(studio.view, &moment, &(FrameTime){SCREEN_PLAYING, .aspect = 16.0f / 9},
                      &studio.display->canvas);
}

/* The most that the HUD darkens a white picture at some points of a figure, from 0 to 1. */
static float cover_over(Image hud, Vec3 feet) {
    float most = 0;
    for (int up = 0; up < 5; up++)
        for (int across = -1; across <= 1; across++)
            most = max_f(most, 255 - grey_at(hud, pixel_of(v3_add(feet, v3(0.4f * across, 0.5f * up, 0)))));
    return most / 255;
}

static Image draw_hud_on_white(void) {
    Scene *scene = &studio.display->viewports[0].scene;
    scene->visual_count = scene->sprite_count = 0;
    scene->particles = NULL;
    scene->atmosphere.haze_colour = v3(1, 1, 1);
    return draw_again();
}

/* The busy HUD on white, with a foe at this offset from the player. */
static Image hud_over_foe(Vec2 offset, bool seen) {
    studio.no_hud = true;
    Stage *stage = stage_create(5);
    stage_put(stage, 0, 0, 10);
    watch(stage, 1);
    studio.view->now.figures[1].feet = v3(offset.x, 0, 10 + offset.y);
    studio.view->now.figures[1].height_m = studio.view->now.figures[0].height_m;
    studio.view->now.figures[1].shown = seen;
    draw_busy_hud(&stage->match);
    return draw_hud_on_white();
}

TEST(no_part_of_the_hud_covers_a_foe_within_range) {
    /* From the player: under the score, the headline, the feed, the team, the spells,
     * the map and the health.
     */
    static const Vec2 OFFSETS[] = {{{15.2f, -9.5f}}, {{-15, -8}},  {{15.5f, -5}}, {{-14, 8.5f}},
                                   {{1, 9.5f}},      {{14.7f, 9}}, {{-1, 11}}};
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        float covers[2];
        for (int seen = 0; seen < 2; seen++)
            covers[seen] = cover_over(hud_over_foe(OFFSETS[i], seen), v3(OFFSETS[i].x, 0, 10 + OFFSETS[i].y));
        CHECK(covers[0] > 0.5f && covers[1] < 0.02f, "place %d: %.2f with no foe, and %.2f", i, covers[0],
              covers[1]);
    }
}

TEST(nor_do_the_panels_of_the_dead_or_the_scoreboard) {
    /* Under what killed the player, the heroes that are offered, and the scoreboard. */
    static const Vec2 OFFSETS[] = {{{-14, -2}}, {{4.5f, 9.5f}}, {{5, 0}}};
    studio.no_hud = true;
    for (int i = 0; i < 2 * COUNT_OF(OFFSETS); i++) {
        const bool seen = i % 2;
        Stage *stage = stage_create(5);
        stage_put(stage, 0, 0, 10);
        watch(stage, 1);
        stage->actors[0].respawn_ticks = 1;
        studio.view->now.wounds.recap = (Recap){true, .blow = {1, .ability = ability_id("fireball")}};
        Figure *foe = &studio.view->now.figures[1];
        foe->feet = v3(OFFSETS[i / 2].x, 0, 10 + OFFSETS[i / 2].y);
        foe->height_m = studio.view->now.figures[0].height_m;
        foe->shown = seen;
        const Moment moment = {&stage->match, &stage->match, .by_hand = true,
                               .scoreboard_wanted = i / 2 == 2};
        view_draw_overlay(studio.view, &moment, &(FrameTime){SCREEN_PLAYING, .aspect = 16.0f / 9},
                          &studio.display->canvas);
        const float cover = cover_over(draw_hud_on_white(), foe->feet);
        CHECK(seen ? cover < 0.02f : cover > 0.5f, "case %d: %.2f", i, cover);
    }
}

static Hud hud_over(const Moment *moment, Canvas *canvas) {
    static const FrameTime TIME = {SCREEN_PLAYING, TICK_SECONDS, .aspect = 16.0f / 9};
    return (Hud){studio.view,           moment, moment->after, &TIME, canvas, .foot = canvas->height,
                 .right = canvas->width};
}

static void draw_pointers(const Hud *hud) {
    Room room;
    layout_arrange(hud, &studio.view->now.layout, &room);
    pointers_draw(hud, &room);
}

TEST(every_hero_in_a_knot_has_a_plate_and_no_label_covers_another_or_the_hud) {
    /* From the player: round it, under the score, the feed, the headline and the spells, and at the edge. */
    static const Vec2 KNOTS[] = {{{0, 0}}, {{0, -12}}, {{15, -7}}, {{-15, -8}}, {{0, 9}}, {{-17, 1}}};
    studio.no_hud = studio.all_seen = true;
    Stage *stage = stage_create(5);
    stage_put(stage, 0, 0, 10);
    for (int knot = 0; knot < COUNT_OF(KNOTS); knot++) {
        watch(stage, 1);
        for (int i = 1; i < 10; i++) {
            Figure *figure = &studio.view->now.figures[i];
            figure->feet = v3_from_xz(v2_step(v2_add(KNOTS[knot], v2(0, 10)), xz_from_yaw(i), 0.15f * i), 0);
            figure->number = (DamageNumber){figure->feet, 60, NUMBER_SECONDS};
        }
        draw_busy_hud(&stage->match);
        const Moment moment = {&stage->match, &stage->match};
        const Hud hud = hud_over(&moment, &studio.display->canvas);
        Room room;
        layout_arrange(&hud, &studio.view->now.layout, &room);
        const int panels = room.count;
        plates_arrange(&hud, &room, studio.view->now.plates);
        for (int i = 0; i < 10; i++) CHECK(studio.view->now.plates[i].shown, "knot %d, hero %d", knot, i);
        const int plated = room.count;
        hud_draw(&hud, &room);
        assert_true(room.count > plated);
        for (int i = panels; i < room.count; i++) {
            Room before = room;
            before.count = i;
            CHECK(room.claims[i] == CLAIM_BODY || room_is_free(&before, room.rects[i], CLAIM_WORDS),
                  "knot %d, label %d", knot, i);
        }
    }
}

TEST(a_hero_who_stands_alone_has_its_portrait_over_its_head) {
    studio.no_hud = true;
    Stage *stage = stage_duel(0, 8, -6, 12);
    watch(stage, 1);
    draw_busy_hud(&stage->match);
    const Figure *foe = &studio.view->now.figures[1];
    const Rect plate = studio.view->now.plates[1].rect;
    const Vec2 face = v2_scale(v2(plate.x + plate.height / 2, rect_middle(plate).y),
                               studio.display->canvas.pixels),
               head = pixel_of(raised(foe->feet, foe->height_m));
    assert_true(face.y < head.y && v2_distance(face, head) < 40);
    assert_true(grey_at(draw_hud_on_white(), face) < 200);
}

TEST(a_foe_over_one_end_of_a_line_of_words_leaves_no_scrap_at_the_other) {
    /* Under the headline and the feed, with a pixel at the far end of the same strip. */
    static const Vec2 CASES[][2] = {{{{-15, -8}}, {{8, 72}}}, {{{15.5f, -5}}, {{WIDTH - 8, 138}}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(grey_at(hud_over_foe(CASES[i][0], false), CASES[i][1]) < 150);
        assert_true(grey_at(hud_over_foe(CASES[i][0], true), CASES[i][1]) > 245);
    }
}

/* Or on the line from one to its hero. */
static bool is_on_a_plate(Vec2 pixel) {
    const Vec2 at = v2_scale(pixel, 1 / studio.display->canvas.pixels);
    for (const Plate *it = studio.view->now.plates; it < studio.view->now.plates + MAX_FIGURES; it++) {
        const Vec2 from = v2(it->rect.x + it->rect.height / 2, rect_middle(it->rect).y),
                   way = v2_sub(rect_middle(it->body), from);
        if (it->shown &&
            (rect_holds(rect_inset(it->rect, -3), at) ||
             v2_distance(at, v2_step(from, way, saturate(v2_dot(v2_sub(at, from), way) / v2_dot(way, way)))) <
                 7))
            return true;
    }
    return false;
}

TEST(words_keep_out_of_the_lanes_and_off_the_pointers) {
    studio.no_hud = true;
    Stage *stage = stage_create(5);
    stage_steal(stage, 0, 0, 10);
    stage_steal(stage, 1, 0, -18);
    watch(stage, 1);
    studio.view->now.figures[0].feet = v3(0, 0, 10);
    draw_busy_hud(&stage->match);
    const Image hud = draw_hud_on_white();
    for (int y = HEIGHT / 8; y < HEIGHT * 4 / 5; y++)
        for (int x = WIDTH * 3 / 10; x < WIDTH * 7 / 10; x++)
            CHECK(grey_at(hud, v2(x, y)) > 254 || is_on_a_plate(v2(x, y)), "at %d, %d", x, y);

    /* A pointer is drawn alone, for a flag in each direction, on the smallest canvas and a common one. */
    for (int turn = 0; turn < 96; turn++) {
        Canvas canvas = canvas_begin(&studio.display->overlay, studio.display->font, &FLAGCAP_THEME,
                                     turn % 2 ? 1280 : 960, 720, turn % 2 ? 1 : 1.25f);
        stage->match.flags[0] =
            (Flag){FLAG_DROPPED, v3_from_xz(v2_scale(xz_from_yaw(TAU * turn / 96), 90), 0), NOBODY};
        const Moment moment = {&stage->match, &stage->match};
        const Hud alone = hud_over(&moment, &canvas);
        draw_pointers(&alone);
        const Rect panels[] = {notices_rect(&alone), notices_feed_rect(&alone), team_rect(&alone),
                               minimap_rect(&alone)};
        assert_true(canvas.overlay->vertex_count > 0);
        for (int i = 0; i < canvas.overlay->vertex_count * COUNT_OF(panels); i++)
            CHECK(!rect_holds(
                      panels[i % COUNT_OF(panels)],
                      v2_scale(canvas.overlay->vertices[i / COUNT_OF(panels)].position, 1 / canvas.pixels)),
                  "turn %d, panel %d", turn, i % COUNT_OF(panels));
    }
}

/* A part of the HUD alone, as a hash of where its vertices are. */
static uint64_t shape_of(void (*draw)(const Hud *hud), Moment moment) {
    Canvas canvas =
        canvas_begin(&studio.display->overlay, studio.display->font, &FLAGCAP_THEME, 1280, 720, 1);
    draw(&(Hud){studio.view, &moment, moment.after, &(FrameTime){.aspect = 16.0f / 9}, &canvas,
                .foot = canvas.height, .right = canvas.width});
    uint64_t hash = 0;
    for (int i = 0; i < canvas.overlay->vertex_count; i++) {
        const Vec2 at = canvas.overlay->vertices[i].position;
        hash = 31 * hash + (uint64_t)fabsf(16 * at.x + 4096 * at.y);
    }
    return hash;
}

TEST(our_ping_has_a_pointer_while_it_is_out_of_the_picture) {
    studio.no_hud = true;
    Stage *stage = stage_create(2);
    stage_put(stage, 0, 0, 10);
    watch(stage, 1);
    const Moment moment = {&stage->match, &stage->match};
    const uint64_t plain = shape_of(draw_pointers, moment);
    stage->match.pings[1] = (Ping){PING_HERE, 1, 100, v2(15, -20)};
    stage->match.pings[0] = (Ping){PING_HERE, 0, 100, v2(3, 9)};
    assert_int_equal(shape_of(draw_pointers, moment), plain);
    stage->match.pings[0].place = v2(15, -20);
    assert_int_not_equal(shape_of(draw_pointers, moment), plain);

    /* The practice yard's tall card hides only what is behind it. */
    stage->match.practice = true;
    const Moment in_yard = {&stage->match, &stage->match, .practice.log = &(PracticeLog){0}};
    assert_int_not_equal(shape_of(draw_pointers, in_yard), 0);
    stage->match.pings[0].place = v2(3, 7);
    assert_int_equal(shape_of(draw_pointers, in_yard), 0);
}

static void draw_scoreboard(const Hud *hud) { scoreboard_draw(hud, hud->foot, 0, NULL); }

TEST(an_old_replay_shows_no_figure_that_it_did_not_count) {
    studio.no_hud = true;
    Stage *stage = stage_create(2);
    watch(stage, 1);
    const Moment now = {&stage->match, &stage->match},
                 old = {&stage->match, &stage->match, .under_first_rules = true};
    const uint64_t blank = shape_of(draw_scoreboard, old);
    assert_int_not_equal(shape_of(draw_scoreboard, now), blank);
    stage->actors[0].credits = (Credits){.damage = 100, .healing = 100, .reflections = 10};
    assert_int_equal(shape_of(draw_scoreboard, old), blank);
    stage->actors[0].credits.deaths = 10;
    assert_int_not_equal(shape_of(draw_scoreboard, old), blank);
}

static int open_at_half_scale(__attribute__((unused)) void **state) {
    open_studio(WIDTH, HEIGHT);
    Error error;
    assert_ok(settings_override(&studio.settings, "render_scale=0.5", &error), error);
    return 0;
}

static int tidy(__attribute__((unused)) void **state) {
    studio.no_hud = studio.all_seen = false;
    load_level_into(studio.view, yard());
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(heroes_stand_out_all_round_in_sun_in_shade_and_behind_a_wall_on_every_look,
                                  tidy),
        cmocka_unit_test(a_foe_that_the_team_cannot_see_has_no_outline),
        cmocka_unit_test(of_heroes_in_a_knot_each_is_outlined_over_those_behind_it),
        cmocka_unit_test(a_foes_ring_has_far_fewer_teeth_round_a_zone_than_round_a_strike),
        cmocka_unit_test_teardown(unseen_ground_is_darker_on_every_look_but_not_for_one_who_sees_all, tidy),
        cmocka_unit_test(sudden_death_lifts_the_fog),
        cmocka_unit_test(no_part_of_the_hud_covers_a_foe_within_range),
        cmocka_unit_test(nor_do_the_panels_of_the_dead_or_the_scoreboard),
        cmocka_unit_test_teardown(every_hero_in_a_knot_has_a_plate_and_no_label_covers_another_or_the_hud,
                                  tidy),
        cmocka_unit_test(a_hero_who_stands_alone_has_its_portrait_over_its_head),
        cmocka_unit_test(a_foe_over_one_end_of_a_line_of_words_leaves_no_scrap_at_the_other),
        cmocka_unit_test(words_keep_out_of_the_lanes_and_off_the_pointers),
        cmocka_unit_test(our_ping_has_a_pointer_while_it_is_out_of_the_picture),
        cmocka_unit_test(an_old_replay_shows_no_figure_that_it_did_not_count),
    };
    return cmocka_run_group_tests(tests, open_at_half_scale, close_studio);
}
