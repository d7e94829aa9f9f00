/* The HUD keeps off the foes within range, and stays whole and calm while it does. Nothing is rasterised:
 * these look at the triangles that it is made of. */
#include "studio.h"

#include "round/practice.h"
#include "view/hud.h"

typedef struct {
    int width, height;
    float scale;
    int people; /* who share the screen, or 0 */
} Window;

static const Window WINDOWS[] = {{1280, 720, 1},       {1280, 720, 1.25f}, {1280, 720, 0.5f},
                                 {960, 720, 1.25f},    {540, 960, 1},      {2560, 720, 1},
                                 {640, 720, 1.25f, 2}, {640, 360, 1.6f, 4}};

static Canvas canvas;

static void draw_hud(Moment moment, Window window, float seconds) {
    for (int i = 0; i < window.people; i++) moment.company.people[moment.company.count++].actor = i;
    for (int i = 0; i < SLOT_COUNT; i++) moment.prompts.spells[i] = KEY_SPACE;
    canvas = canvas_begin(&studio.display->overlay, studio.display->font, &FLAGCAP_THEME, window.width,
                          window.height, window.scale);
    const FrameTime time = {SCREEN_PLAYING, seconds, .aspect = (float)window.width / window.height};
    view_draw_overlay(studio.view, &moment, &time, &canvas);
}

/* The pixels from a figure's feet to its head, and 0.6 m to each side. */
static Rect pixels_of(const Figure *figure, Window window) {
    Vec2 low = v2(INFINITY, INFINITY), high = v2(-INFINITY, -INFINITY), at;
    for (int i = 0; i < 4; i++) {
        assert_true(camera_project(
            &studio.view->now.camera, (float)window.width / window.height,
            v3_add(figure->feet, v3(i % 2 ? 0.6f : -0.6f, i / 2 ? figure->height_m : 0, 0)), &at));
        at = v2(at.x * window.width, at.y * window.height);
        low = glms_vec2_minv(low, at), high = glms_vec2_maxv(high, at);
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool triangle_meets(const OverlayVertex *corners, Rect rect) {
    const Vec2 a = corners[0].position, b = corners[1].position, c = corners[2].position,
               low = glms_vec2_minv(a, glms_vec2_minv(b, c)), high = glms_vec2_maxv(a, glms_vec2_maxv(b, c));
    if (!rects_meet(rect, (Rect){low.x, low.y, high.x - low.x, high.y - low.y})) return false;
    for (int edge = 0; edge < 3; edge++) {
        const Vec2 from = corners[edge].position, along = v2_sub(corners[(edge + 1) % 3].position, from);
        bool inside = false;
        for (int i = 0; i < 4; i++)
            inside |=
                v2_cross(along,
                         v2_sub(v2(rect.x + (i & 1) * rect.width, rect.y + (i >> 1) * rect.height), from)) *
                    v2_cross(v2_sub(b, a), v2_sub(c, a)) >
                0;
        if (!inside) return false;
    }
    return true;
}

/* Of any opacity. What has a hole is left to test_reading.c, but no letter may have one. */
static int triangles_over(Rect rect) {
    const Overlay *overlay = canvas.overlay;
    int count = 0;
    for (const OverlayBatch *batch = overlay->batches; batch < overlay->batches + overlay->batch_count;
         batch++) {
        assert_false(batch->style.hole_count > 0 && batch->style.texture == font_texture(canvas.font));
        for (int i = batch->first; i < batch->first + batch->count && batch->style.hole_count == 0; i += 3)
            count += triangle_meets(&overlay->vertices[i], rect);
    }
    return count;
}

static const Panel *panel(PanelId id) { return &studio.view->now.layout.panels[id]; }

/* A player in the middle of the yard with one foe in sight, under a HUD with all that it can say. */
static Stage *set_stage(Window window) {
    studio.no_hud = true;
    Stage *stage = stage_create(5);
    stage_put(stage, 0, 0, 10);
    watch(stage, 1);
    const Framing framing = {stage->actors[0].position, v2(0, 0), 37, (float)window.width / window.height};
    studio.view->now.camera = follow_camera(follow_at(stage->level, &framing));
    for (int i = 1; i < MAX_FIGURES; i++) studio.view->now.figures[i].shown = false;
    Figure *foe = &studio.view->now.figures[1];
    *foe = studio.view->now.figures[0];
    foe->index = 1;
    News *news = &studio.view->now.news;
    *news = (News){"Our flag is dropped", "Cinder lost it", .seconds_left = 1, .feat = {"Cinder falls", 1}};
    for (int i = 0; i < FEED_LINES; i++) news->kills[i] = (Kill){0, 1, .seconds_left = 1};
    studio.view->now.wounds.recap = (Recap){true, .blow = {1, .ability = ability_id("fireball")}};
    return stage;
}

static void put_foe(Vec2 offset) {
    Figure *foe = &studio.view->now.figures[1];
    foe->feet = v3(offset.x, 0, 10 + offset.y);
    foe->number = (DamageNumber){foe->feet, 60, NUMBER_SECONDS};
}

typedef enum { PLAYING, CARRYING, DEAD, AT_SCOREBOARD, IN_LESSON, SPARRING, PLIGHT_COUNT } Plight;

static Moment moment_in(Stage *stage, Plight plight) {
    static const PracticeLog LOG = {0};
    Moment moment = {&stage->match,        &stage->match,   .by_hand = true,
                     .cursor = v2(-1, -1), .hero_focus = 1, .scoreboard_wanted = plight == AT_SCOREBOARD};
    if (plight == CARRYING) stage->match.flags[1] = (Flag){FLAG_CARRIED, .carrier = 0};
    if (plight == DEAD) stage->actors[0].respawn_ticks = 1;
    if (plight == IN_LESSON)
        moment.lesson = (LessonCard){"Fire",     "Hit the guard.", "Cast",      .number = 1,
                                     .count = 9, .seconds = 9,     .now = true, .may_skip = true};
    if (plight != SPARRING) return moment;
    moment.practice = (PracticeCard){&LOG, {"a", "b", "c", "d", "e"}, .sparring = true};
    for (int i = 0; i < PRACTICE_SIGNS; i++) moment.practice.signs[i].text = "Spar";
    return moment;
}

TEST(nothing_lies_on_a_foe_in_range_and_what_matters_stays_in_any_window_and_state) {
    enum { PLACES = 14 };
    static const PanelId KEPT[PLIGHT_COUNT][2] = {{PANEL_SPELLS, PANEL_SCORE}, {PANEL_SPELLS, PANEL_SCORE},
                                                  {PANEL_HEROES, PANEL_RECAP}, {PANEL_SPELLS, PANEL_SCORE},
                                                  {PANEL_SPELLS, PANEL_CARD},  {PANEL_SPELLS, PANEL_CARD}};
    Random random = random_stream(1, 0);
    int moves[PANEL_COUNT] = {0};
    for (int trial = 0; trial < COUNT_OF(WINDOWS) * PLIGHT_COUNT; trial++) {
        const Window window = WINDOWS[trial / PLIGHT_COUNT];
        const Plight plight = (Plight)(trial % PLIGHT_COUNT);
        if (window.people && plight >= IN_LESSON) continue;
        Stage *stage = set_stage(window);
        const Moment moment = moment_in(stage, plight);
        Figure *foe = &studio.view->now.figures[plight == SPARRING ? YARD_SPARRER : 1];
        for (int place = 0; place < PLACES; place++) {
            const float distance_m = 17.9f * sqrtf(lerp(0.05f, 1, random_unit(&random)));
            put_foe(v2_scale(xz_from_yaw(TAU * place / PLACES), distance_m));
            const Figure placed = studio.view->now.figures[1];
            studio.view->now.figures[1].shown = false;
            *foe = placed;
            foe->shown = true;
            /* Every other one finds the HUD as the last left it. */
            if (place % 2) studio.view->now.layout = (HudLayout){0};
            draw_hud(moment, window, TICK_SECONDS);
            const Rect pixels = pixels_of(foe, window);
            CHECK(!rects_meet(pixels, (Rect){0, 0, window.width, window.height}) ||
                      triangles_over(pixels) == 0,
                  "window %d, state %d, place %d", trial / PLIGHT_COUNT, plight, place);
            for (int i = 0; i < 2; i++)
                CHECK(panel(KEPT[plight][i])->opacity > 0, "window %d, state %d, place %d: no panel %d",
                      trial / PLIGHT_COUNT, plight, place, KEPT[plight][i]);
            if (plight == AT_SCOREBOARD)
                CHECK(panel(PANEL_TABLE)->opacity + panel(PANEL_BRIEF_TABLE)->opacity > 0,
                      "window %d, place %d: no scoreboard", trial / PLIGHT_COUNT, place);
            for (int id = 0; id < PANEL_COUNT; id++) moves[id] += panel(id)->away || panel(id)->crowded;
        }
    }
    for (int id = PANEL_SPELLS; id < PANEL_CHAT; id++)
        CHECK(moves[id] > 0 || id == PANEL_HEROES || (id >= PANEL_STAND_IN && id < PANEL_KILLS),
              "no foe came near panel %d", id);
}

TEST(the_spells_glide_from_a_foe_who_paces_there_once_and_come_home_after_it) {
    Stage *stage = set_stage(WINDOWS[0]);
    const Moment moment = moment_in(stage, PLAYING);
    const Panel *spells = panel(PANEL_SPELLS);
    int moves = 0;
    for (int frame = 0; frame < 270; frame++) {
        const float seconds = frame / 30.0f;
        const Panel before = *spells;
        /* It runs in, goes to and fro across the spells' upper edge, and runs off. */
        put_foe(v2(0.5f, min_f(min_f(6 * seconds, 7.5f + sinf(5 * seconds)), max_f(6 * (6 - seconds), -3))));
        draw_hud(moment, WINDOWS[0], 1 / 30.0f);
        assert_int_equal(triangles_over(pixels_of(&studio.view->now.figures[1], WINDOWS[0])), 0);
        CHECK(spells->opacity == 1 && (frame == 0 || fabsf(spells->rect.x - before.rect.x) < 90), "frame %d",
              frame);
        moves += frame > 0 && v2_distance(rect_middle(spells->goal), rect_middle(before.goal)) > 1;
    }
    assert_int_equal(moves, 2);
    assert_memory_equal(&spells->rect, &spells->wish.home, sizeof(Rect));
}

TEST(of_the_heroes_on_offer_only_the_one_over_a_foe_fades_and_not_under_the_mouse) {
    Moment moment = moment_in(set_stage(WINDOWS[0]), DEAD);
    put_foe(v2(-3.9f, 9));
    draw_hud(moment, WINDOWS[0], TICK_SECONDS);
    for (int hero = 0; hero < 4; hero++) assert_near(panel(PANEL_OFFERS + hero)->opacity, hero > 0, 0);
    const Vec2 card = rect_middle(panel(PANEL_OFFERS)->rect);
    moment.cursor = v2(card.x / canvas.width, card.y / canvas.height);
    draw_hud(moment, WINDOWS[0], TICK_SECONDS);
    assert_near(panel(PANEL_OFFERS)->opacity, 1, 0);
}

TEST(chat_makes_way_too) {
    const Moment moment = moment_in(set_stage(WINDOWS[0]), PLAYING);
    const Rect home = {952, 226, 320, 250};
    put_foe(v2(13, 0));
    view_place_chat(studio.view, home);
    draw_hud(moment, WINDOWS[0], TICK_SECONDS);
    const Rect foe = pixels_of(&studio.view->now.figures[1], WINDOWS[0]),
               chat = view_place_chat(studio.view, home);
    assert_true(rects_meet(home, foe) && !rects_meet(chat, foe) && chat.height == home.height);
}

/* Two ticks of a match, and the figures as the player's team sees them through the game's camera. */
static void play_frame(Round *round, Follow *follow) {
    for (int tick = 0; tick < 2; tick++) {
        round_step(round);
        follow_step(follow, &round->level,
                    &(Framing){round->match.actors[0].position, v2(0, 0), 37, 16.0f / 9});
    }
    studio.view->now.camera = follow_camera(*follow);
    for (int i = 0; i < round->match.actor_count; i++)
        studio.view->now.figures[i] = (Figure){match_sees(&round->match, 0, i),
                                               i,
                                               .actor = round->match.actors[i],
                                               .feet = round->match.actors[i].position,
                                               .height_m = 3.2f,
                                               .width_m = 2.6f};
}

TEST(in_a_five_a_side_match_the_spells_and_the_score_are_always_shown_and_seldom_move) {
    enum { FRAMES = 30 * 60 };
    static const PanelId KEPT[] = {PANEL_SPELLS, PANEL_SCORE};
    Round *round = ARENA_NEW(test_arena(), Round, 1);
    RoundDesc desc = {
        level_from(SHIPPED_MAPS[0]), shipped_rules(), 5, 3, SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL};
    for (int i = 0; i < MAX_ACTORS; i++) desc.loadouts[i].hero = i / TEAM_COUNT % desc.rules->hero_count;
    round_start(round, &desc);
    view_begin_match(studio.view, 1);
    canvas = canvas_begin(&studio.display->overlay, studio.display->font, &FLAGCAP_THEME, 1280, 720, 1);
    const Hud hud = {studio.view,
                     &(Moment){&round->before, &round->match},
                     &round->match,
                     &(FrameTime){SCREEN_PLAYING, 2 * TICK_SECONDS, .aspect = 16.0f / 9},
                     &canvas,
                     .foot = canvas.height,
                     .right = canvas.width};
    Follow follow = {round->match.actors[0].position, 37};
    int moves[COUNT_OF(KEPT)] = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        play_frame(round, &follow);
        const HudLayout before = studio.view->now.layout;
        layout_arrange(&hud, &studio.view->now.layout, &(Room){0});
        for (int i = 0; i < COUNT_OF(KEPT); i++) {
            CHECK(panel(KEPT[i])->opacity >= 0.5f, "frame %d: no panel %d", frame, KEPT[i]);
            moves[i] += frame > 0 &&
                        v2_distance(v2(panel(KEPT[i])->goal.x, panel(KEPT[i])->goal.y),
                                    v2(before.panels[KEPT[i]].goal.x, before.panels[KEPT[i]].goal.y)) > 1;
        }
    }
    assert_in_range(moves[0], 1, 15);
    assert_in_range(moves[1], 0, 4);
}

static int open_small(__attribute__((unused)) void **state) { return open_studio(64, 36); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_lies_on_a_foe_in_range_and_what_matters_stays_in_any_window_and_state),
        cmocka_unit_test(the_spells_glide_from_a_foe_who_paces_there_once_and_come_home_after_it),
        cmocka_unit_test(of_the_heroes_on_offer_only_the_one_over_a_foe_fades_and_not_under_the_mouse),
        cmocka_unit_test(chat_makes_way_too),
        cmocka_unit_test(in_a_five_a_side_match_the_spells_and_the_score_are_always_shown_and_seldom_move),
    };
    return cmocka_run_group_tests(tests, open_small, close_studio);
}
