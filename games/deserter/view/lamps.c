/* Flames, smoke and spray are sprites whose places follow from the time, so they burn from a level's first
 * frame, and cost nothing while out of view. */
#include "view/desert.h"
#include "world/noise.h"

#include <strings.h>

static const Vec3 FIRE = {{1, 0.46f, 0.12f}}, BEACON = {{0.3f, 1, 0.62f}};
/* A lamp lights the sand out to this many times its size. */
static const float POOL_REACH = 6;
/* And is seen from this many. */
static const float SEEN_REACH = 260;
/* Orange on moonlit sand would make pink, so a fire's pool takes some blue away. */
static const Vec3 FIRE_POOL = {{0.8f, 0.3f, -0.2f}}, BEACON_POOL = {{0, 0.4f, 0.34f}};
static const float FLAME_SECONDS = 0.9f, SMOKE_SECONDS = 9, SPARK_SECONDS = 2.3f, BEACON_SECONDS = 2.6f;
static const Vec3 SMOKE_DRIFT = {{1.6f, 7, 0.9f}}; /* in its life, in sizes of the fire */
static const struct {
    int flames, puffs, sparks;
    float light_within_m; /* of the camera, a fire also lights what stands near it */
} DETAILS[] = {
    [QUALITY_LOW] = {4, 0, 3, 0}, [QUALITY_MEDIUM] = {6, 7, 6, 130}, [QUALITY_HIGH] = {9, 14, 12, 260}};

void lamps_load(Lamps *lamps, Loading loading) {
    load_texture(loading, "glow.png", &lamps->glow);
    load_texture(loading, "flame.png", &lamps->flame);
    load_texture(loading, "haze.png", &lamps->smoke);
}

Mat4 prop_transform(const Prop *prop, float size) {
    return prop->pitch == 0 ? mat4_place(prop->position, prop->yaw, prop->scale * size)
                            : mat4_facing(prop->position, direction_from_angles(prop->yaw, prop->pitch),
                                          v3(0, 1, 0), prop->scale * size);
}

/* False if the node marks none. */
static bool lamp_at(const Model *model, int node, Mat4 transform, Lamp *out) {
    const ModelNode *mark = &model->data.nodes[node];
    bool is_fire = strcasecmp(mark->name, "fire") == 0, falls = strcasecmp(mark->name, "falls") == 0;
    if (!is_fire && !falls && strcasecmp(mark->name, "beacon") != 0) return false;
    *out = (Lamp){mat4_point(transform, mat4_position(model->rest[node])),
                  mark->rest.scale.x * v3_length(v4_xyz(transform.col[0])), is_fire};
    if (falls) out->fall_m = max_f(out->position.y - mat4_position(transform).y, out->size_m);
    return true;
}

void lamps_find(Lamps *lamps, const Region *region, const Model *const *models) {
    lamps->count = 0;
    for (int index = 0; index < region->rock_count + region->plant_count; index++) {
        const Prop *prop =
            index < region->rock_count ? &region->rocks[index] : &region->plants[index - region->rock_count];
        const Model *model = models[prop->kind];
        for (int i = 0; model && i < model->data.node_count && lamps->count < MAX_LAMPS; i++)
            lamps->count += lamp_at(model, i, prop_transform(prop, 1), &lamps->items[lamps->count]);
    }
}

Vec3 lamps_light_at(const Lamps *lamps, Vec3 point) {
    Vec3 sum = v3(0, 0, 0);
    for (const Lamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++) {
        float reach_m = lamp->size_m * POOL_REACH;
        if (lamp->fall_m > 0 || fabsf(point.x - lamp->position.x) >= reach_m) continue;
        Vec3 offset = v3_mul(v3_sub(point, lamp->position), v3(1, lamp->is_fire ? 0.7f : 0.3f, 1));
        float near = saturate(1 - v3_length(offset) / reach_m);
        sum = v3_step(sum, lamp->is_fire ? FIRE_POOL : BEACON_POOL, near * near);
    }
    return sum;
}

/* One of `count` things that take turns to live: its age from 0 to 1, and numbers that are new with each
 * life. */
static float life_of(int index, int count, float lives, Random *random) {
    lives += (float)index / count;
    *random = random_stream((uint64_t)lives, (uint64_t)index);
    return lives - floorf(lives);
}

static void add_fire(const Lamps *lamps, const Lamp *lamp, float seconds, Quality detail, Scene *scene) {
    float size = lamp->size_m, flicker = 1 + 0.25f * noise_at(3, v2(seconds * 6, 0.5f));
    Random random;
    for (int i = 0; i < DETAILS[detail].puffs; i++) {
        float age = life_of(i, DETAILS[detail].puffs, seconds / SMOKE_SECONDS, &random);
        Vec3 drift = v3_step(v3_mul(SMOKE_DRIFT, v3(age, 1, age)), random_direction(&random), 0.5f);
        Vec3 colour = v3_lerp(v3(0.8f, 0.36f, 0.14f), v3(0.07f, 0.09f, 0.15f), smoothstep(0, 0.4f, age));
        scene_add_sprite(
            scene, &(Sprite){v3_step(lamp->position, drift, size * (age + 0.05f)), size * (1 + 2.4f * age),
                             .colour = v4_from(colour, 0.8f * saturate(age * 10) * (1 - age)),
                             .angle = age + TAU * random_unit(&random), .texture = lamps->smoke});
    }
    for (int i = 0; i < DETAILS[detail].flames; i++) {
        float age = life_of(i, DETAILS[detail].flames, seconds / FLAME_SECONDS, &random);
        Vec3 offset =
            v3_step(v3(0, 0.3f + 0.6f * age * age, 0), random_direction(&random), 0.22f * (1 - age));
        scene_add_sprite(scene,
                         &(Sprite){v3_step(lamp->position, offset, size), size * (0.95f - 0.6f * age), 1.45f,
                                   v4(1, lerp(0.72f, 0.2f, age), lerp(0.22f, 0.03f, age),
                                      saturate(5 * age) * saturate(3 - 3 * age)),
                                   .texture = lamps->flame, .additive = true});
    }
    for (int i = 0; i < DETAILS[detail].sparks; i++) {
        float age = life_of(i, DETAILS[detail].sparks, seconds / SPARK_SECONDS, &random);
        Vec3 way = v3_step(v3_scale(SMOKE_DRIFT, 0.4f), random_direction(&random), 0.9f);
        scene_add_sprite(scene, &(Sprite){v3_step(lamp->position, way, size * age), size * 0.08f,
                                          .colour = v4(1, 0.7f, 0.3f, 1 - age * age), .texture = lamps->glow,
                                          .additive = true});
    }
    Vec3 heart = v3_step(lamp->position, v3(0, 0.4f, 0), size),
         to_eye = v3_sub(scene->camera.position, heart);
    scene_add_sprite(scene, &(Sprite){v3_step(heart, v3_unit(to_eye), size), size * 2.4f,
                                      .colour = v4_from(FIRE, 0.42f * flicker), .texture = lamps->glow,
                                      .additive = true});

    float within_m = DETAILS[detail].light_within_m, away_m = v3_length(to_eye);
    if (away_m >= within_m || scene->light_count >= SCENE_MAX_LIGHTS / 2) return;
    Light light = light_point(heart);
    light.colour = v3_scale(FIRE, 1.5f * flicker * smoothstep(within_m, within_m * 0.7f, away_m));
    light.attenuation = 0.6f / (size * size);
    light.range_m = size * POOL_REACH;
    scene_add_light(scene, light);
}

static void add_beacon(const Lamps *lamps, const Lamp *lamp, float seconds, Scene *scene) {
    float pulse = 0.7f + 0.3f * sinf(TAU * seconds / BEACON_SECONDS);
    Vec3 place =
        v3_step(lamp->position, v3_unit(v3_sub(scene->camera.position, lamp->position)), lamp->size_m * 0.6f);
    Sprite sprite = {place, lamp->size_m * 2.4f * pulse, .colour = v4_from(BEACON, 0.7f * pulse),
                     .texture = lamps->glow, .additive = true};
    scene_add_sprite(scene, &sprite);
    sprite.size *= 2;
    sprite.stretch = 0.06f;
    scene_add_sprite(scene, &sprite);
}

/* Gouts of water drop to the foot of the model, and mist boils up there. */
static void add_falls(const Lamps *lamps, const Lamp *lamp, float seconds, Quality detail, Scene *scene) {
    const float size = lamp->size_m, fall_seconds = sqrtf(lamp->fall_m) * 0.3f;
    const int gouts = 2 * DETAILS[detail].flames, clouds = DETAILS[detail].sparks;
    Random random;
    for (int i = 0; i < gouts; i++) {
        float age = life_of(i, gouts, seconds / fall_seconds, &random);
        Vec3 place = v3_step(lamp->position, random_direction(&random), 0.4f * size);
        place.y -= lamp->fall_m * age * lerp(0.4f, 1, age);
        scene_add_sprite(scene,
                         &(Sprite){place, size * (0.3f + 0.3f * age), 4, v4(1, 1, 1, saturate(6 * age)),
                                   FACING_STREAK, v3(0, -1, 0), .texture = lamps->smoke});
    }
    for (int i = 0; i < clouds; i++) {
        float age = life_of(i, clouds, seconds / SPARK_SECONDS, &random);
        Vec3 place = v3_step(lamp->position, random_direction(&random), 0.5f * size * age);
        place.y += size * (0.3f + 0.5f * age) - lamp->fall_m;
        scene_add_sprite(scene,
                         &(Sprite){place, size * (1.2f + age),
                                   .colour = v4(0.94f, 1, 1, saturate(6 * age) * (1 - age * age)),
                                   .angle = age + TAU * random_unit(&random), .texture = lamps->smoke});
    }
}

void lamp_draw(const Lamps *lamps, const Lamp *lamp, float seconds, Quality detail, Scene *scene) {
    float ahead_m = v3_dot(v3_sub(lamp->position, scene->camera.position), scene->camera.forward);
    if (ahead_m < -lamp->size_m * POOL_REACH ||
        ahead_m > min_f(lamp->size_m * SEEN_REACH, scene->camera.far_m))
        return;
    if (lamp->fall_m > 0)
        add_falls(lamps, lamp, seconds, detail, scene);
    else if (lamp->is_fire)
        add_fire(lamps, lamp, seconds, detail, scene);
    else
        add_beacon(lamps, lamp, seconds, scene);
}

void lamps_draw(const Lamps *lamps, float seconds, Quality detail, Scene *scene) {
    for (int i = 0; i < lamps->count; i++)
        lamp_draw(lamps, &lamps->items[i], seconds + i * 17.31f, detail, scene);
}

void lamps_draw_on(const Lamps *lamps, const Visual *visual, float seconds, Quality detail, Scene *scene) {
    Lamp lamp;
    for (int i = 0; i < visual->model->data.node_count; i++)
        if (lamp_at(visual->model, i, visual->transform, &lamp))
            lamp_draw(lamps, &lamp, seconds + i * 17.31f, detail, scene);
}
