/* Has heroes cast in a small studio, and finds what was drawn for it. */
#pragma once

#include "studio.h"

enum { WIDTH = 480, HEIGHT = 270, ME = 0, FOE = 1, FRIEND = 2 };

static inline Scene *last_scene(void) { return &studio.display->viewports[0].scene; }

static inline const uint8_t *pixel_at(const Image *image, Vec3 point) {
    Vec2 at;
    assert_true(camera_project(&last_scene()->camera, 16.0f / 9, point, &at));
    return image_pixel(image, clamp_i((int)(at.x * WIDTH), 0, WIDTH - 1),
                       clamp_i((int)(at.y * HEIGHT), 0, HEIGHT - 1));
}

static inline int count_unlike_in_grey(Image a, Image b) {
    int count = 0;
    for (int at = 0; at < 4 * a.width * a.height; at += 4)
        count += fabsf(grey(a.pixels + at) - grey(b.pixels + at)) > 24;
    return count;
}

/* Of the sprites with this picture: how many there are, their middle, and how far the furthest is from a
 * place. */
typedef struct {
    int count;
    Vec2 middle;
    float furthest_m;
} Marks;

static inline Marks marks_of(const char *picture, Vec3 from) {
    const Scene *scene = last_scene();
    Marks marks = {0};
    for (const Sprite *it = scene->sprites; it < scene->sprites + scene->sprite_count; it++) {
        if (it->texture != library_texture(studio.library, picture)) continue;
        marks.middle = v2_lerp(marks.middle, v3_xz(it->position), 1.0f / ++marks.count);
        marks.furthest_m = max_f(marks.furthest_m, v2_distance(v3_xz(it->position), v3_xz(from)));
    }
    return marks;
}

static inline int count_marks(const char *picture) { return marks_of(picture, v3(0, 0, 0)).count; }

static inline bool is_playing(const char *name) {
    const Effect *effect = library_effect(studio.library, name);
    ParticleBatch batches[256];
    for (int i = particles_batches(last_scene()->particles, batches, COUNT_OF(batches)) - 1; i >= 0; i--)
        for (int layer = 0; layer < effect->layer_count; layer++)
            if (batches[i].material == &effect->layers[layer].material) return true;
    return false;
}

static inline const Ability *ability_of(const char *name) {
    return &shipped_rules()->abilities[ability_id(name)];
}

/* Makes an actor the hero who has an ability, and has it start casting that. Returns the ticks to its
 * release. */
static inline int begin(Stage *stage, int actor, AbilityId id, float x, float z) {
    for (const Hero *hero = stage->rules->heroes; hero < stage->rules->heroes + stage->rules->hero_count;
         hero++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            if (hero->abilities[slot] != id) continue;
            stage_become(stage, actor, hero->name);
            stage->actors[actor].charge = 1;
            stage_cast(stage, actor, slot, x, z);
            return ticks_from_seconds(hero_wind_up_seconds(hero, slot));
        }
    }
    fail_msg("no hero has %s", stage->rules->abilities[id].name);
    return 0;
}

#define FOR_EACH_SPELL(id)                                                                                   \
    for (AbilityId id = 1; (id) < shipped_rules()->ability_count; (id)++)                                    \
        if (!shipped_rules()->abilities[id].replaces &&                                                      \
            shipped_rules()->abilities[id].behaviour != BEHAVIOUR_THROW)

static inline const char *name_of(AbilityId id) { return shipped_rules()->abilities[id].name; }

/* The player stands in the bare field, with a friend to the east and the foes to the north. */
static inline Stage *field(void) {
    Stage *stage = stage_create(2);
    stage_put(stage, ME, -6, 12);
    stage_put(stage, FRIEND, 4, 12);
    stage_put(stage, FOE, -6, 3);
    stage_put(stage, 3, 9, 3);
    stage_run(stage, 1);
    return stage;
}

static inline int reset_studio(__attribute__((unused)) void **state) {
    studio.viewer = ME;
    studio.all_seen = false;
    studio.no_hud = studio.no_shake = true;
    return 0;
}

/* Without the heroes, and the signs over them. */
static inline Image develop_spells(void) {
    Scene *scene = last_scene();
    for (int i = scene->visual_count - 1; i >= 0; i--)
        if (v3_length(scene->visuals[i].outline) > 0)
            scene->visuals[i] = scene->visuals[--scene->visual_count];
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].on_top && scene->sprites[i].facing == FACING_CAMERA)
            scene->sprites[i].colour.w = 0;
    return develop();
}

static inline int open_small(__attribute__((unused)) void **state) { return open_studio(WIDTH, HEIGHT); }
