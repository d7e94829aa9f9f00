/* The games' own models: the rules know them only by their .meta files, so the two must agree. */
#include "bounds_check.h"

#include "asset/model_meta.h"
#include "base/text.h"

#include <glob.h>

static const float CLIP_SLACK_SECONDS = 0.001f, HULL_SLACK_M = 0.3f, LOOSEST_BOUNDS = 1.25f;
static const float POINT_SLACK_SHARE = 0.25f; /* of the model's diagonal */

static const float BROAD_M = 2, LARGE_M2 = 400, FITTED_SLACK_M = 1, HELD_SHARE = 0.6f;

static ModelMeta meta;

static void check_clips(const ModelData *model, const char *path) {
    for (const ClipInfo *info = meta.clips; info < meta.clips + meta.clip_count; info++) {
        int clip = model_find_clip(model, info->name);
        CHECK(clip >= 0, "%s has no clip '%s'", path, info->name);
        CHECK(fabsf(model->clips[clip].seconds - info->seconds) <= CLIP_SLACK_SECONDS,
              "%s: '%s' lasts %g s, not %g s", path, info->name, model->clips[clip].seconds, info->seconds);
    }
}

static float from_hulls_m(Vec3 point) {
    float distance = INFINITY;
    for (int hull = 0; hull < meta.hull_count; hull++)
        distance = min_f(distance, hull_distance(&meta.hulls[hull], point));
    return distance;
}

static void check_hulls(const ModelData *model, const char *path) {
    Posed rest = pose_points(test_arena(), model, (Pose){POSE_REST});
    const Vec3 *point = rest.points;
    float worst = 0;
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++)
        for (int i = 0; i < model->meshes[part->mesh].vertex_count; i++, point++)
            if (part->lod <= 0) worst = max_f(worst, from_hulls_m(*point));
    CHECK(worst <= HULL_SLACK_M, "%s: a vertex lies %g m outside the hulls", path, worst);
}

/* A stage's scenery has leaves, cables and hollows, so its hulls are fitted, and need not hold all of it. */
static bool is_of_a_stage(const char *path) {
    const char *name = path_name(path);
    return file_exists(source_path(
        arena_format(test_arena(), "games/deserter/data/stages/%.*s.stage", (int)strcspn(name, "_"), name)));
}

static bool is_among(const char *const *names, const char *name) { return text_find(names, name) >= 0; }

/* Whatever is broad and looks hard is solid. */
static void check_scenery(const ModelData *model, const char *path) {
    static const char *const SOFT_SKINS[] = {"leaves", "thin",  "foam",  "lake", "road",   "apron", "billow",
                                             "smoke",  "flame", "brine", "beam", "throat", NULL};
    /* Lamps that are laid over another model; the lift that the tank rides; and a wormhole's light. */
    static const char *const SOFT_MODELS[] = {
        "hulks_bay_lamps.glb", "hulks_hangar_lamps.glb", "hulks_hold_lamps.glb", "hulks_windows.glb",
        "mine_lift.glb",       "tower_throat.glb",       "tower_heart.glb",      NULL};
    float area = 0, held = 0;
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        const ModelMesh *mesh = &model->meshes[part->mesh];
        bool rocks = strstr(model->nodes[part->node].name, "rocker");
        if (part->lod > 0 || rocks || is_among(SOFT_SKINS, model->materials[mesh->material].name)) continue;
        for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count;
             corner += 3) {
            Vec3 a = mesh->vertices[corner[0]].position, ab = v3_sub(mesh->vertices[corner[1]].position, a),
                 ac = v3_sub(mesh->vertices[corner[2]].position, a);
            float own = v3_length(v3_cross(ab, ac)) / 2;
            float longest_m = max_f(max_f(v3_length(ab), v3_length(ac)), v3_distance(ab, ac));
            if (2 * own < BROAD_M * longest_m) continue;
            area += own;
            held += own * (from_hulls_m(v3_step(a, v3_add(ab, ac), 1 / 3.0f)) < FITTED_SLACK_M);
        }
    }
    CHECK(area < LARGE_M2 || held >= HELD_SHARE * area || is_among(SOFT_MODELS, path_name(path)),
          "%s: its hulls hold %.0f of %.0f square metres", path, held, area);
}

static void check_points(const ModelData *model, const char *path) {
    for (const MetaPoint *point = meta.points; point < meta.points + meta.point_count; point++) {
        float distance =
            v3_distance(point->position, v3_min(v3_max(point->position, model->low), model->high));
        CHECK(distance <= POINT_SLACK_SHARE * v3_distance(model->low, model->high),
              "%s: point '%s' lies %g m from it", path, point->name, distance);
    }
}

static void is_in_step_with_its_meta(void **state) {
    const char *path = *state, *meta_path = path_with_ending(test_arena(), path, ".meta");
    ModelData model = load(path);
    float looseness = check_bounds(&model, path, 300);
    CHECK(looseness < LOOSEST_BOUNDS, "%s: its sphere is %g times what it needs", path, looseness);
    if (!file_exists(meta_path)) return;
    Error error;
    assert_ok(model_meta_load_layers(test_arena(), &meta_path, 1, &meta, &error), error);
    check_clips(&model, path);
    check_points(&model, path);
    if (is_of_a_stage(path))
        check_scenery(&model, path);
    else if (meta.hull_count > 0)
        check_hulls(&model, path);
}

/* One test a model, so that one fault does not hide the next. */
int main(void) {
    glob_t found;
    if (glob(source_path("games/*/data/models/*.glb"), 0, NULL, &found) != 0) fatal("games/ has no models");
    struct CMUnitTest *tests = ARENA_NEW(test_arena(), struct CMUnitTest, found.gl_pathc);
    for (size_t i = 0; i < found.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){path_name(found.gl_pathv[i]), is_in_step_with_its_meta,
                                       .initial_state = found.gl_pathv[i]};
    int failures = _cmocka_run_group_tests("game models", tests, found.gl_pathc, NULL, NULL);
    globfree(&found);
    return failures;
}
