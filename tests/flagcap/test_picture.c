/* The view, given matches that are set up by hand. */
#include "fixture.h"

#include "shell/follow.h"
#include "view/art.h"
#include "view/view.h"

static struct {
    Settings settings;
    DataPath data;
    Lighting lighting;
    Display *display;
    Library *library;
    View *view;
} studio;

static int open_studio(__attribute__((unused)) void **state) {
    setenv("MESA_SHADER_CACHE_DIR", build_path("shader-cache"), 1);
    setenv("OCHRE_GL_DEBUG", "1", 1);
    Error error;
    settings_init(&studio.settings, NULL, 0);
    assert_ok(settings_override(&studio.settings, "preset=low", &error), error);
    studio.data = game_data(NULL);
    assert_ok(lighting_load(&studio.data, &studio.lighting, &error), error);
    studio.display =
        display_open(&(DisplayDesc){"test", 320, 180, true, &FLAGCAP_THEME}, &studio.settings, &error);
    assert_ok(studio.display, error);
    studio.library = library_create(&studio.data);
    studio.view = view_create(studio.library, &studio.data, rules_from(NULL), &studio.lighting, &error);
    assert_ok(studio.view, error);
    assert_ok(view_set_level(studio.view, yard(), QUALITY_LOW, &error), error);
    return 0;
}

static int close_studio(__attribute__((unused)) void **state) {
    view_destroy(studio.view);
    library_destroy(studio.library);
    display_close(studio.display);
    return 0;
}

/* Plays a stage from a fresh view, a frame to each tick, and returns the last frame's scene. */
static const Scene *watch(Stage *stage, int ticks) {
    view_begin_match(studio.view, 1);
    for (int tick = 0; tick < ticks; tick++) {
        Match before = stage->match;
        stage_run(stage, 1);
        Camera camera = follow_camera((Follow){stage->actors[0].position, 37});
        Moment moment = {&before, &stage->match, camera, camera, .shake = 1};
        FrameTime time = {SCREEN_PLAYING, TICK_SECONDS, .between_ticks = 1, .aspect = 16.0f / 9};
        view_observe(studio.view, &moment, &stage->events);
        display_begin_frame(studio.display, &studio.settings, time.seconds);
        view_draw_world(studio.view, &moment, &time, &studio.display->scene);
        if (tick == ticks - 1) view_draw_overlay(studio.view, &moment, &time, &studio.display->canvas);
    }
    return &studio.display->scene;
}

static Image photograph(Stage *stage, int ticks) {
    watch(stage, ticks);
    studio.display->scene.camera_cut = true;
    display_draw(studio.display, &studio.settings);
    return display_read(studio.display, test_arena());
}

static bool same(Image a, Image b) { return memcmp(a.pixels, b.pixels, (size_t)a.width * a.height * 4) == 0; }

static const Visual *find(const Scene *scene, const char *model) {
    for (int i = 0; i < scene->visual_count; i++)
        if (scene->visuals[i].model == library_model(studio.library, model)) return &scene->visuals[i];
    return NULL;
}

/* The player stands just south of the wall, and the enemy casts a spell to the north. */
static Stage *enemy_casting(Spell spell, float x, float z) {
    Stage *stage = stage_duel(-3, 3, x, z);
    stage->actors[1].charge = 1;
    stage_run(stage, 1);
    stage_cast(stage, 1, spell, x, z - 3);
    stage->match.sightings[1].tick = -1; /* it was never seen, so the minimap remembers nothing */
    return stage;
}

TEST(nothing_about_an_unseen_enemy_reaches_the_picture) {
    static const int TICKS[SPELL_COUNT] = {20, 22, 8, 45}; /* by when each spell is in the air */
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        Image far_away = photograph(enemy_casting(SPELL_NONE, -3, -18), TICKS[spell]);
        Stage *hidden = enemy_casting(spell, -3, -4);
        assert_true(same(photograph(hidden, TICKS[spell]), far_away));
        assert_int_equal(hidden->actors[1].credits.casts[spell], 1);
        assert_false(same(photograph(enemy_casting(spell, 3, 9), TICKS[spell]), far_away));
    }
}

TEST(a_mage_is_posed_by_its_clip_clock_and_fades_from_the_last_clip) {
    Stage *stage = stage_duel(0, 12, 0, -18);
    stage_cast(stage, 0, SPELL_WAVE, 5, 12);
    const Visual *mage = find(watch(stage, 2), "mage_blue");
    assert_non_null(mage);
    assert_string_equal(mage->model->data.clips[mage->pose.clip].name, "cast_wave");
    assert_string_equal(mage->model->data.clips[mage->pose.outgoing_clip].name, "idle");
    assert_near(mage->pose.seconds, 2 * TICK_SECONDS, 1e-5);
    assert_true(mage->pose.outgoing_weight > 0 && mage->pose.outgoing_weight < 1);
    assert_true(mage->id != 0);
}

static Vec3 bone_position(const Visual *visual, const char *bone) {
    return mat4_point(visual->transform, mat4_position(model_attachment(visual->model, &visual->pose, bone)));
}

TEST(the_staff_and_a_carried_flag_ride_on_their_bones) {
    Stage *stage = stage_duel(0, 12, 0, -18);
    stage_steal(stage, 0, 0, 12);
    stage_move(stage, 0, 1, 0);
    const Scene *scene = watch(stage, 15);
    const Visual *mage = find(scene, "mage_blue"), *staff = find(scene, "staff_blue"),
                 *flag = find(scene, "flag_orange");
    assert_true(mage && staff && flag);
    assert_v3_near(mat4_position(staff->transform), bone_position(mage, "staff"), 1e-3);
    assert_v3_near(mat4_position(flag->transform), bone_position(mage, "flag"), 1e-3);
    /* The cloth, which lies along the model's x, trails to the west of a mage who runs east. */
    assert_v3_near(v3_unit(mat4_vector(flag->transform, v3(1, 0, 0))), v3(-1, 0, 0), 0.01);
}

static int count_faded(const Scene *scene, Vec3 *place) {
    int count = 0;
    for (const Visual *visual = scene->visuals; visual < scene->visuals + scene->visual_count; visual++) {
        if (visual->fade == 0) continue;
        *place = mat4_position(visual->transform);
        count++;
    }
    return count;
}

TEST(a_wall_fades_only_while_it_hides_someone_who_is_seen) {
    Vec3 place = {0};
    assert_int_equal(count_faded(watch(stage_duel(-3, -1.6f, 0, -18), 20), &place), 1);
    assert_v3_near(place, v3(-3, 0, 0), 1e-3);
    assert_int_equal(count_faded(watch(stage_duel(-3, 1.6f, -3, -1.6f), 20), &place), 0);
}

TEST(a_hit_shows_in_the_frame_of_its_tick) {
    Stage *stage = stage_duel(0, 12, 3, 12);
    stage_cast(stage, 0, SPELL_WAVE, 3, 12);
    stage_run(stage, 17); /* the wave leaves after 0.3 s, on tick 18 */
    assert_int_equal(stage->counts[EVENT_HIT], 0);
    const Scene *scene = watch(stage, 1);
    assert_int_equal(stage->counts[EVENT_HIT], 1);
    const Visual *victim = find(scene, "mage_orange");
    assert_true(victim && victim->flash.x > 0.3f);
    assert_true(particles_live_count(scene->particles) > 20);
    assert_int_equal(scene->light_count, 2);
}

TEST(the_sharp_shadows_follow_the_player) {
    for (int z = -12; z <= 12; z += 24) {
        const Scene *scene = watch(stage_duel(3, z, -11, 0.75f * z), 1);
        assert_true(scene->lights[0].casts_shadows && scene->atmosphere.shade_desaturation > 0);
        assert_v3_near(scene->shadow_focus.near.centre, v3(3, 0, z), 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_about_an_unseen_enemy_reaches_the_picture),
        cmocka_unit_test(a_mage_is_posed_by_its_clip_clock_and_fades_from_the_last_clip),
        cmocka_unit_test(the_staff_and_a_carried_flag_ride_on_their_bones),
        cmocka_unit_test(a_wall_fades_only_while_it_hides_someone_who_is_seen),
        cmocka_unit_test(a_hit_shows_in_the_frame_of_its_tick),
        cmocka_unit_test(the_sharp_shadows_follow_the_player),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
