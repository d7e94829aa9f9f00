/* No list says which shaders a game needs. Instead, made-up scenes go through the very passes that draw play,
 * with one of each kind of thing in every condition that it can meet. Meanwhile gpu/pipelines.c drops every
 * draw that would teach the driver nothing, so that a scene takes about a millisecond. */
#include "render/rehearsal.h"

#include "base/random.h"
#include "render/frame.h"

#include <string.h>

enum { MOST_KINDS = 256 };
/* Things stand this far from the eye, and fill this share of the picture at their finest level of detail. */
static const float DISTANCE_M = 2, SPAN = 0.4f;
static const float HUGE_M = 1e5f; /* for a sprite that is enlarged wherever it is */
/* Steps so small pass through every level of detail, in every preset. */
static const float LOD_STEP = 1.5f;
enum { LOD_STEPS = 5 };
static const int LAMP_COUNTS[] = {0, 1, MOST_FLAT_LIGHTS, MOST_LIGHTS_AN_OBJECT};

/* The conditions of one scene. */
typedef struct {
    int lamps;
    const Atmosphere *atmosphere;
    bool spot_misses, fog_varies, patched;
} Act;

/* ---- The cast ---- */

typedef struct {
    uint64_t kinds[MOST_KINDS];
    int count;
} Kinds;

static bool is_new(Kinds *seen, uint64_t kind) {
    for (int i = 0; i < seen->count; i++)
        if (seen->kinds[i] == kind) return false;
    if (seen->count < MOST_KINDS) seen->kinds[seen->count++] = kind;
    return true;
}

static uint64_t with_switches(uint64_t kind, const bool *switches, int count) {
    for (int i = 0; i < count; i++) kind = kind * 3 + switches[i];
    return random_scramble(kind);
}

#define WITH_SWITCHES(kind, ...) with_switches(kind, (bool[]){__VA_ARGS__}, COUNT_OF(((bool[]){__VA_ARGS__})))

static bool shines(Vec3 colour) { return glms_vec3_max(colour) > 0; }

static uint64_t part_kind(const Model *model, const ModelPart *part) {
    const ModelMesh *mesh = &model->data.meshes[part->mesh];
    const Material *material = part_material(model, part);
    const Surface *surface = &material->surface;
    uint64_t kind = WITH_SWITCHES((uint64_t)(surface->alpha << 4 | (part->lod + 1)), mesh->joint_count > 0,
                                  mesh->has_colours, model->plain_meshes[part->mesh].vertices,
                                  surface->two_sided, surface->unlit, surface->reflectivity > 0,
                                  shines(surface->specular), shines(surface->emissive));
    for (const MaterialMap *map = material->maps; map < material->maps + MAP_COUNT; map++)
        kind =
            random_scramble(kind + 1) ^ (map->texture ? gpu_texture_kind(&map->texture->gpu) << 8 |
                                                            map->wrap_u << 4 | map->wrap_v << 1 | map->nearest
                                                      : 0);
    return kind;
}

/* Things of one kind are drawn alike, so one of them can stand for all. */
static uint64_t kind_of(const Visual *visual) {
    const ModelData *data = &visual->model->data;
    uint64_t kind = WITH_SWITCHES(0, data->clip_count > 0, visual->id != 0, visual->bare, visual->ground,
                                  visual->no_shadow, visual->only_shadow, visual->scenery, visual->washed_out,
                                  visual->fogged, visual->water);
    for (int i = 0; i < data->part_count; i++)
        kind = random_scramble(kind) ^ part_kind(visual->model, &data->parts[i]);
    return kind;
}

/* Within the near shadow map and beyond it, at each level of detail, solid and faded. */
static void add_in_every_state(Scene *stage, Repertoire repertoire, Visual visual) {
    const Model *model = visual.model;
    const float size = SPAN * DISTANCE_M * tanf(stage->camera.fov / 2) / max_f(model->bounds.radius, 1e-6f);
    const Vec3 offset = v3_sub(stage->shadow_focus.near.centre, stage->camera.position);
    visual.pose = (Pose){.clip = model->data.clip_count > 0 ? 0 : POSE_REST};
    visual.flash = v3(0, 0, 0);
    visual.outline = v3(repertoire.outlines && !visual.scenery && !visual.ground, 0, 0);
    for (int side = 1; side >= (stage->shadow_focus.mostly_near ? -1 : 1); side -= 2) {
        const Vec3 middle = v3_step(stage->camera.position, offset, side);
        visual.transform = mat4_place(v3_step(middle, model->bounds.centre, -size), 0, size);
        for (int step = 0; step < (model->data.lod_count > 1 ? LOD_STEPS : 1); step++)
            for (int faded = 0; faded <= (repertoire.fades && !visual.ground); faded++) {
                visual.lod_bias = LOD_STEP * step;
                visual.fade = 0.5f * faded;
                scene_add(stage, &visual);
            }
    }
}

static bool is_in_scene(const Scene *scene, const Model *model) {
    for (const Visual *visual = scene->visuals; visual < scene->visuals + scene->visual_count; visual++)
        if (visual->model == model) return true;
    return false;
}

static void add_cast(Scene *stage, const Production *production) {
    const Scene *sample = production->sample;
    Kinds seen = {0};
    for (const Visual *visual = sample->visuals; visual < sample->visuals + sample->visual_count; visual++)
        if (is_new(&seen, kind_of(visual))) add_in_every_state(stage, production->repertoire, *visual);
    for (const Model *model = NULL; (model = library_next_model(production->library, model));) {
        const Visual mover = {model, .id = 1};
        if (!is_in_scene(sample, model) && is_new(&seen, kind_of(&mover)))
            add_in_every_state(stage, production->repertoire, mover);
    }
}

/* ---- The acts ---- */

static float level_ground(const void *of, Vec2 xz) {
    (void)of, (void)xz;
    return 0;
}

static void set_stage(Scene *stage, const Production *production) {
    const Scene *sample = production->sample;
    const Light *sun = lights_find_sun(sample);
    memcpy(stage, sample, offsetof(Scene, lights));
    stage->visual_count = stage->sprite_count = 0;
    stage->particles = NULL;
    stage->terrain = (Terrain){level_ground};
    stage->camera.position = sample->shadow_focus.far.centre;
    const Vec3 across = sun ? direction_perpendicular(sun->direction) : v3(1, 0, 0);
    stage->shadow_focus.near = (Sphere){v3_step(stage->camera.position, across, DISTANCE_M), DISTANCE_M};
    add_cast(stage, production);
}

static bool is_casting_spot(const Light *light) { return light->kind == LIGHT_SPOT && light->casts_shadows; }

static bool has_casting_spot(const Scene *scene) {
    for (int i = 0; i < scene->light_count; i++)
        if (is_casting_spot(&scene->lights[i])) return true;
    return false;
}

/* Takes the next digit of an act's number, for a condition that has so many values. */
static int take_digit(int *number, int values, int *count) {
    const int digit = *number % values;
    *number /= values;
    *count *= values;
    return digit;
}

static Act act_numbered(const Production *production, int number, int *count) {
    Act act;
    *count = 1;
    act.spot_misses = take_digit(&number, 1 + has_casting_spot(production->sample), count);
    act.fog_varies = take_digit(&number, production->sample->fog_of_war.texels ? 2 : 1, count);
    act.patched = take_digit(&number, 1 + production->repertoire.sun_patches, count);
    act.lamps = LAMP_COUNTS[take_digit(&number, COUNT_OF(LAMP_COUNTS), count)];
    const Later *later = production->later;
    const int atmosphere = take_digit(&number, 1 + (later ? later->atmosphere_count : 0), count);
    act.atmosphere =
        later && atmosphere > 0 ? &later->atmospheres[atmosphere - 1] : &production->sample->atmosphere;
    return act;
}

/* Each light reaches everything, or nothing. */
static void light_stage(Scene *stage, const Scene *sample, Act act) {
    const Vec3 middle = stage->camera.position;
    stage->light_count = stage->patch_count = 0;
    for (const Light *light = sample->lights; light < sample->lights + sample->light_count; light++) {
        Light spot = light_spot(middle, light->direction);
        spot.angle = TAU;
        spot.colour = v3_scale(spot.colour, !act.spot_misses);
        spot.casts_shadows = true;
        if (light->kind == LIGHT_DIRECTIONAL) scene_add_light(stage, *light);
        if (is_casting_spot(light)) scene_add_light(stage, spot);
    }
    for (int i = 0; i < act.lamps; i++) scene_add_light(stage, light_point(middle));
    if (act.patched) scene_add_patch(stage, (SunPatch){v3_xz(middle), 4 * DISTANCE_M, .ambient = 1});
}

/* The map is shrunk to a speck, so that everything lies over several of its texels. */
static void fog_stage(Scene *stage, Scratch *memory, Act act) {
    FogOfWar *fog = &stage->fog_of_war;
    if (!fog->texels) return;
    uint8_t *texels = SCRATCH_RESERVE(memory, uint8_t, fog->columns * fog->rows);
    for (int i = 0; i < fog->columns * fog->rows; i++)
        texels[i] = act.fog_varies && (i % fog->columns + i / fog->columns) % 2 ? UINT8_MAX : 0;
    fog->texels = texels;
    fog->texel_m = 4 * DISTANCE_M / min_i(fog->columns, fog->rows);
    fog->corner = v2_step(v3_xz(stage->camera.position), v2(1, 1), -2 * DISTANCE_M);
}

/* On the overlay at once, and as sprites with the scene. */
static void add_flat_things(Rehearsal *rehearsal, Renderer *renderer, const Production *production,
                            const Texture *picture, const GpuTexture *texture) {
    static const OverlayVertex CORNERS[] = {{{{0, 0}}}, {{{1, 0}}}, {{{0, 1}}}};
    overlay_clear(&rehearsal->overlay);
    rehearsal->overlay.holes[rehearsal->overlay.hole_count++] = v4(0, 0, 1, 1);
    for (int holes = 0; holes <= production->repertoire.holes; holes++)
        overlay_add(&rehearsal->overlay, (OverlayStyle){texture, .hole_count = holes}, CORNERS,
                    COUNT_OF(CORNERS));
    renderer_draw_overlay(renderer, &rehearsal->overlay, production->screen);
    for (int i = 0; i < 8 && (picture || !texture); i++)
        scene_add_sprite(&rehearsal->stage, &(Sprite){.size = i & 4 ? HUGE_M : 0,
                                                      .colour = v4(1, 1, 1, 1),
                                                      .texture = picture,
                                                      .additive = i & 1,
                                                      .on_top = i & 2});
}

/* Particles are drawn as sprites are. */
static void play_flat_act(Rehearsal *rehearsal, Renderer *renderer, const Production *production,
                          RenderOptions options) {
    add_flat_things(rehearsal, renderer, production, NULL, NULL);
    if (production->font) add_flat_things(rehearsal, renderer, production, NULL, production->font);
    Kinds seen = {0};
    for (const Texture *picture = NULL; (picture = library_next_picture(production->library, picture));)
        if (is_new(&seen, gpu_texture_kind(&picture->gpu)))
            add_flat_things(rehearsal, renderer, production, picture, &picture->gpu);
    light_stage(&rehearsal->stage, production->sample, (Act){0});
    renderer_draw(renderer, &rehearsal->stage, &options, production->screen);
}

static void play_act(Rehearsal *rehearsal, Renderer *renderer, const Production *production) {
    const Later *later = production->later;
    const Scene *const whole[] = {production->shown, production->sample,
                                  later && later->passage.visual_count > 0 ? &later->passage : NULL};
    /* A picture of another size is stretched, and may have a side that is a power of two, for which the
     * driver compiles every pass again. So there is a flat act for each scale. */
    const int flat = rehearsal->act - COUNT_OF(whole), lit = flat - 1 - production->scale_count;
    const Act act = act_numbered(production, max_i(lit, 0), &rehearsal->act_count);
    rehearsal->act_count += rehearsal->act - lit;
    RenderOptions options = production->options;
    options.freeze_culling = false;
    if (flat < 0) {
        if (whole[rehearsal->act])
            renderer_draw(renderer, whole[rehearsal->act], &options, production->screen);
        return;
    }
    options.culling = false;
    set_stage(&rehearsal->stage, production);
    if (lit < 0) {
        if (flat > 0) options.scale = production->scales[flat - 1];
        play_flat_act(rehearsal, renderer, production, options);
        return;
    }
    rehearsal->stage.atmosphere = *act.atmosphere;
    light_stage(&rehearsal->stage, production->sample, act);
    fog_stage(&rehearsal->stage, &rehearsal->fog, act);
    renderer_draw(renderer, &rehearsal->stage, &options, production->screen);
}

bool rehearsal_continue(Rehearsal *rehearsal, Renderer *renderer, const Production *production,
                        int most_pipelines) {
    gpu_begin_rehearsal(most_pipelines);
    play_act(rehearsal, renderer, production);
    rehearsal->act += !gpu_rehearsal_is_full();
    gpu_end_rehearsal();
    return rehearsal->act >= rehearsal->act_count;
}

void rehearsal_release(Rehearsal *rehearsal) { arena_release(&rehearsal->fog.arena); }
