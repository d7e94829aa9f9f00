#include "view/battle_parts.h"

#include "sim/way.h"

enum { MOST_EFFECTS = 320, MOST_PARTICLES = 32768 };
static const float WIND_YAW = DEGREES(62), WIND_AHEAD_M = 16;
/* An explosion shakes fully within the first distance, and least beyond the second. */
static const float SHAKE_NEAR_M = 15, SHAKE_FAR_M = 110;
static const float NEAR_SMOKE = 0.3f,
                   THICK_SMOKE_M = 45; /* smoke is thinner close by, where it would blind */
/* The radius of the wave that bends the air: round an explosion of size 1, and as shock.effect draws it. */
static const float BLAST_WAVE_M = 13, SHOCK_WAVE_M = 24, WAVE_SECONDS = 0.5f;
static const float MODELLED_BLAST_M = 24, SMALLEST_INFERNO_M = 14, DUSTY_WITHIN_M = 20;
static const float FIRE_KEEPS_UP = 1.6f;                  /* with what it bursts from, in spite of its drag */
static const float SUN_ON_DUST = 0.2f;                    /* besides what it gives to level ground */
static const Vec3 DIMMEST_DUST = {{0.56f, 0.66f, 0.86f}}; /* at night it is mostly seen in the spotlight */

static const struct {
    const char *name;
    bool lit; /* by the region's light; fire needs none */
} FILES[FX_COUNT] = {
    [FX_DUST] = {"dust", true},
    [FX_ROCK_HIT] = {"rock_hit", true},
    [FX_SPARKS] = {"sparks"},
    [FX_RICOCHET] = {"ricochet"},
    [FX_EXPLOSION] = {"explosion"},
    [FX_SMOKE] = {"smoke", true},
    [FX_INFERNO] = {"inferno"},
    [FX_SHOCK] = {"shock"},
    [FX_POP] = {"pop"},
    [FX_LAUNCH] = {"launch"},
    [FX_HULL_HIT] = {"hull_hit"},
    [FX_SAND_BURST] = {"sand_burst", true},
    [FX_GEYSER] = {"geyser", true},
    [FX_SMOKE_TRAIL] = {"smoke_trail"},
    [FX_SHELL_TRAIL] = {"shell_trail"},
    [FX_SAND_TRAIL] = {"sand_trail", true},
    [FX_WHEEL_DUST] = {"wheel_dust", true},
    [FX_BURNING] = {"burning"},
    [FX_MISSILE_TRAIL] = {"missile_trail", true},
    [FX_TRACK_DUST] = {"track_dust", true},
};

void effects_load(Effects *effects, Loading loading, uint64_t seed) {
    effects->particles = particles_create(library_arena(loading.library), MOST_EFFECTS, MOST_PARTICLES, seed);
    for (Fx fx = FX_NONE + 1; fx < FX_COUNT; fx++) load_effect(loading, FILES[fx].name, &effects->all[fx]);
    effects->daylight = WHITE;
    effects->flashes = 1;
}

void effects_clear(Effects *effects) {
    particles_clear(effects->particles);
    effects->weather = NULL;
    effects->impacts = (Impacts){0};
    for (int i = 0; i < MAX_TRAILS; i++) effects->trails[i].fx = FX_NONE;
}

static EffectId spawn(Effects *effects, Fx fx, EffectDesc desc) {
    desc.effect = effects->all[fx];
    if (FILES[fx].lit) desc.tint = v4_from(effects->daylight, desc.tint.w > 0 ? desc.tint.w : 1);
    return particles_spawn(effects->particles, &desc);
}

void effects_play(Effects *effects, Fx fx, EffectDesc desc) {
    spawn(effects, fx, desc);
    const float wave_m = fx == FX_SHOCK ? SHOCK_WAVE_M : fx == FX_EXPLOSION ? BLAST_WAVE_M : 0;
    if (wave_m > 0)
        impacts_shock(&effects->impacts, desc.position, desc.position, wave_m * desc.scale, WAVE_SECONDS);
}

void effects_play_loaded(Effects *effects, const Effect *effect, EffectDesc desc) {
    Fx fx = FX_NONE + 1;
    while (fx < FX_COUNT && effects->all[fx] != effect) fx++;
    desc.effect = effect;
    if (fx < FX_COUNT)
        effects_play(effects, fx, desc);
    else if (effect)
        particles_spawn(effects->particles, &desc);
}

void effects_blast(Effects *effects, const Region *region, Vec3 position, float radius_m) {
    float scale = radius_m / MODELLED_BLAST_M;
    effects_play(effects, FX_SHOCK, (EffectDesc){.position = position, .scale = scale});
    if (radius_m < SMALLEST_INFERNO_M) return;
    effects_play(effects, FX_INFERNO, (EffectDesc){.position = position, .scale = scale});
    Vec3 ground = region_ground(region, v3_xz(position));
    if (position.y - ground.y < DUSTY_WITHIN_M)
        effects_play(effects, FX_SAND_BURST, (EffectDesc){.position = ground, .scale = 3.4f * scale});
    effects_light(effects, v3_step(position, UP, 8), v3(2.4f, 1, 0), 3 * scale, 0.9f);
    impacts_shake(&effects->impacts, 1);
}

void effects_hold(Effects *effects, uint32_t owner, Fx fx, EffectDesc desc) {
    int found = -1;
    for (int i = 0; i < MAX_TRAILS; i++) {
        if (effects->trails[i].fx == FX_NONE) found = i;
        if (effects->trails[i].fx != fx || effects->trails[i].owner != owner) continue;
        effects->trails[i].held = true;
        particles_move(effects->particles, effects->trails[i].playing, desc.position, desc.direction);
        return;
    }
    if (found < 0) return;
    effects->trails[found].owner = owner;
    effects->trails[found].fx = fx;
    effects->trails[found].held = true;
    effects->trails[found].playing = spawn(effects, fx, desc);
}

void effects_light(Effects *effects, Vec3 position, Vec3 colour, float size, float seconds) {
    if (effects->flashes > 0)
        impacts_flash(&effects->impacts, position, v3_scale(colour, effects->flashes), 0.09f / (size * size),
                      seconds);
}

void effects_explode(Effects *effects, Vec3 position, Vec3 velocity, float size, Vec3 eye) {
    Vec3 towards_eye = v3_sub(eye, position);
    effects_play(
        effects, FX_SMOKE,
        (EffectDesc){.position = position,
                     .velocity = velocity,
                     .scale = size,
                     .tint = v4(1, 1, 1,
                                lerp(NEAR_SMOKE, 1,
                                     smoothstep(SHAKE_NEAR_M, THICK_SMOKE_M, v3_length(towards_eye))))});
    effects_play(effects, FX_EXPLOSION,
                 (EffectDesc){.position = v3_step(position, v3_unit(towards_eye), size),
                              .velocity = v3_scale(velocity, FIRE_KEEPS_UP),
                              .scale = size});
    effects_light(effects, v3_step(position, UP, 2), v3(2.2f, 0.9f, 0), min_f(size, 1.5f), 0.45f);
    float nearness = 1 - smoothstep(SHAKE_NEAR_M, SHAKE_FAR_M, v3_length(towards_eye));
    impacts_shake(&effects->impacts,
                  size * lerp(0.5f, 0.95f, nearness) * (1 - 0.6f * effects->impacts.trauma));
}

static Vec3 daylight_of(const Scene *scene) {
    Vec3 light = scene->atmosphere.ambient_above;
    for (int i = 0; i < scene->light_count; i++)
        if (scene->lights[i].kind == LIGHT_DIRECTIONAL)
            light = v3_step(light, scene->lights[i].colour,
                            SUN_ON_DUST + saturate(-v3_unit(scene->lights[i].direction).y));
    return v3_min(v3_max(light, DIMMEST_DUST), WHITE);
}

static float sand_height(const void *sand, Vec2 xz) { return heightfield_height(sand, xz); }
static Vec3 sand_normal(const void *sand, Vec2 xz) { return heightfield_normal(sand, xz, 1); }

static void keep_weather(Effects *effects, const Moment *moment) {
    Vec3 place =
        v3_step(way_at(&moment->state, moment->level, moment->state.distance_m + WIND_AHEAD_M), UP, -1);
    Vec3 wind = direction_from_angles(WIND_YAW, 0);
    if (effects->weather != moment->mood.weather) {
        if (effects->weather) particles_stop(effects->particles, effects->weather_playing);
        effects->weather = moment->mood.weather;
        EffectDesc desc = {.effect = effects->weather,
                           .position = place,
                           .direction = wind,
                           .tint = v4_from(effects->daylight, 1)};
        if (effects->weather) effects->weather_playing = particles_spawn(effects->particles, &desc);
    } else if (effects->weather) {
        particles_move(effects->particles, effects->weather_playing, place, wind);
    }
}

void effects_draw(Effects *effects, const Moment *moment, Scene *scene) {
    effects->daylight = daylight_of(scene);
    keep_weather(effects, moment);
    for (int i = 0; i < MAX_TRAILS; i++) {
        if (effects->trails[i].fx != FX_NONE && !effects->trails[i].held) {
            particles_stop(effects->particles, effects->trails[i].playing);
            effects->trails[i].fx = FX_NONE;
        }
        effects->trails[i].held = false;
    }
    particles_update(effects->particles, moment->seconds);
    scene->particles = effects->particles;
    scene->terrain = (Terrain){sand_height, sand_normal, &moment->level->region->sand};
    impacts_apply(&effects->impacts, scene, moment->input.look->debug ? 0 : moment->input.shake,
                  moment->seconds);
}
