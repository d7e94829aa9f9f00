/* Compiling before play: see render/rehearsal.c. */
#include "render/rehearsal.h"
#include "stage/stage.h"

static const Vec3 ORIGIN = {{0, 0, 0}};
static Rehearsal rehearsal;

static void set_level(void) {
    look_from(v3(0, 3, 5), ORIGIN);
    stage.scene.shadow_focus = (ShadowFocus){{ORIGIN, 10}, {ORIGIN, 30}};
    add_light(light_directional(v3(1, -2, -1)))->casts_shadows = true;
    add_floor(ORIGIN, 4)->scenery = true;
    add_visual(model_of(box_mesh(), matt(GREEN)), placed(v3(-2, 0.5f, 0), 0.5f))->scenery = true;
}

static Production production_of(const Library *library, Repertoire repertoire) {
    return (Production){&stage.scene,  &stage.scene,           library, NULL, repertoire,
                        stage.options, .screen = &stage.screen};
}

static void rehearse(Production production) {
    rehearsal.act = 0;
    for (bool done = false; !done;) {
        const int known = gpu_pipeline_count();
        done = rehearsal_continue(&rehearsal, stage.renderer, &production, 1);
        assert_in_range(gpu_pipeline_count() - known, 0, 1);
    }
    rehearsal_release(&rehearsal);
}

static int compiled_by_drawing(void) {
    const int known = gpu_pipeline_count();
    draw();
    return gpu_pipeline_count() - known;
}

TEST(after_it_nothing_in_the_repertoire_is_compiled_and_anything_else_is_counted) {
    set_level();
    Library *cast = library_create(NULL);
    const ModelMesh mesh = sphere_mesh(8);
    Material shiny = matt(RED);
    shiny.surface.specular = WHITE;
    const Model *ball = library_add_meshes(cast, &mesh, 1, &shiny);
    rehearse(production_of(cast, (Repertoire){.fades = true}));

    Visual *newcomer = add_visual(ball, placed(v3(0, 1, 0), 1));
    scene_add_sprite(&stage.scene, &(Sprite){v3(2, 1, 0), 1, .colour = v4(0, 1, 0, 0.5f)});
    for (int lamps = 0; lamps <= 5; lamps++) {
        for (int faded = 0; faded < 2; faded++) {
            newcomer->fade = 0.5f * faded;
            assert_int_equal(compiled_by_drawing(), 0);
        }
        add_light(light_point(v3(lamps - 2, 2, 1)));
    }
    newcomer->outline = BLUE;
    assert_true(compiled_by_drawing() > 0);
    assert_int_equal(compiled_by_drawing(), 0);
    library_destroy(cast);
}

TEST(it_covers_every_scale_a_later_atmosphere_and_the_passage) {
    static const float SCALES[] = {0.7f, 0.8f, 0.5f}; /* 0.8 makes the picture 128 wide */
    static Later later;
    stage.options.motion_blur = 1;
    add_visual(model_of(box_mesh(), unlit(BLUE)), mat4_identity())->id = 1;
    later.passage = stage.scene;
    stage.scene.visual_count = 0;
    set_level();
    add_visual(model_of(box_mesh(), matt(RED)), mat4_identity())->id = 1;
    later.atmospheres[later.atmosphere_count++] = (Atmosphere){.rim = WHITE};
    Library *none = library_create(NULL);
    Production production = production_of(none, (Repertoire){0});
    production.later = &later;
    production.scales = SCALES;
    production.scale_count = COUNT_OF(SCALES);
    rehearse(production);
    library_destroy(none);
    for (int i = 0; i < 2 * COUNT_OF(SCALES); i++) {
        if (i == 1) stage.scene.atmosphere = later.atmospheres[0];
        if (i == COUNT_OF(SCALES)) stage.scene = later.passage;
        stage.options.scale = SCALES[i % COUNT_OF(SCALES)];
        assert_int_equal(compiled_by_drawing(), 0);
    }
}

TEST(it_leaves_no_trace_in_the_frames_around_it) {
    set_level();
    stage.options.motion_blur = 1;
    stage.scene.seconds = 1.0f / 60;
    Visual *mover = add_visual(model_of(box_mesh(), matt(RED)), mat4_identity());
    mover->id = 1;
    Library *none = library_create(NULL);
    Image pictures[2];
    for (int rehearsed = 0; rehearsed < 2; rehearsed++) {
        mover->transform = placed(v3(0, 1, 0), 0.5f);
        draw();
        mover->transform = placed(v3(0.5f, 1, 0), 0.5f);
        if (rehearsed) rehearse(production_of(none, (Repertoire){0}));
        pictures[rehearsed] = draw();
    }
    library_destroy(none);
    assert_same_picture(pictures[1], pictures[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(after_it_nothing_in_the_repertoire_is_compiled_and_anything_else_is_counted),
        STAGED(it_leaves_no_trace_in_the_frames_around_it),
        STAGED(it_covers_every_scale_a_later_atmosphere_and_the_passage),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
