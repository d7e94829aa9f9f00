/* The parts that an explosion throws. They fly fast and spin, which is what shows off motion blur,
 * then bounce and sink into the sand. So that none is taken for an enemy, its lamps are out and its paint is
 * ash from the start, and a model with a clip called `wreck` comes to pieces. */
#include "view/battle_parts.h"

enum { SMOKES_ONE_IN = 4 };
static const float GRAVITY_MPS2 = 24, BOUNCE = 0.3f, GRIP = 0.45f;
static const float COOLING_SECONDS = 0.45f, BREAKING_SECONDS = 0.3f, SMOKING_SECONDS = 0.9f,
                   SINKS_FROM_SECONDS = 1.6f, GONE_SECONDS = 3;
static const float RIM_SPEED_MPS = 15, HEAVY_M = 3.5f; /* so large pieces turn slowly, and throw up sand */
static const float SCRAP_SCALE = 0.7f;                 /* larger ones would be taken for enemies */
static const float SMOKELESS_SIZE = 0.7f;
/* A machine's part dwindles to nothing over this distance, rather than fly through the eye. */
static const float DWINDLES_M = 6, LARGEST_PART_M = 6.5f;

static const Vec3 EMBERS = {{0.75f, 0.3f, 0.02f}}, ASH = {{0.19f, 0.145f, 0.125f}},
                  SCORCHED = {{0.5f, 0.46f, 0.36f}};

void wreckage_load(Wreckage *wreckage, Loading loading) {
    static const char *const NAMES[DEBRIS_KINDS] = {"debris_plate", "debris_leg", "debris_gear"};
    for (int i = 0; i < DEBRIS_KINDS; i++) load_model(loading, NAMES[i], &wreckage->debris[i]);
}

/* Takes the place of the oldest piece. */
void wreckage_throw(Wreckage *wreckage, Visual *part, Vec3 velocity, bool smoking, Random *random) {
    if (!part->model) return;
    Sphere bounds = sphere_transform(part->model->bounds, part->transform);
    Piece *piece = &wreckage->pieces[wreckage->thrown % MAX_PIECES];
    *piece = (Piece){*part, bounds.centre, velocity, .radius_m = bounds.radius,
                     .smoke_scale = smoking ? clamp_f(bounds.radius * 0.55f, 1, 2.4f) : 0};
    piece->visual.transform = mat4_mul(mat4_translation(v3_scale(bounds.centre, -1)), part->transform);
    piece->visual.id = ID_WRECKAGE + wreckage->thrown++ % ID_WRECKAGE;
    piece->visual.dark = 1;
    piece->visual.crisp = false;
    piece->visual.lod_bias = 1;
    piece->axis = random_direction(random);
    piece->spin = random_between(random, 0.6f, 1.3f) * RIM_SPEED_MPS / bounds.radius;
    part->model = NULL;
}

void wreckage_scatter(Wreckage *wreckage, Vec3 centre, int count, float size, Random *random) {
    for (int i = 0; i < count; i++) {
        float pitch = random_between(random, 0.15f, 1.1f);
        Vec3 way = direction_from_angles(TAU * (i + random_unit(random)) / count, pitch);
        Vec3 velocity = v3_scale(way, random_between(random, 18, 34) * sqrtf(size));
        Visual scrap = {wreckage->debris[i % DEBRIS_KINDS],
                        mat4_place(v3_step(centre, way, size), 0, SCRAP_SCALE * size),
                        {POSE_REST}};
        wreckage_throw(wreckage, &scrap, velocity, size > SMOKELESS_SIZE && i % SMOKES_ONE_IN == 0, random);
    }
}

static void fly(Piece *piece, Effects *effects, const Region *region, float seconds) {
    piece->age_seconds += seconds;
    piece->velocity.y -= GRAVITY_MPS2 * seconds;
    piece->position = v3_step(piece->position, piece->velocity, seconds);
    piece->angle += piece->spin * seconds;
    Vec3 ground = region_ground(region, v3_xz(piece->position));
    float rest_y = ground.y + piece->radius_m * 0.3f;
    if (piece->position.y > rest_y || piece->velocity.y >= 0) return;
    if (piece->radius_m > HEAVY_M && piece->velocity.y < -15)
        effects_play(effects, FX_SAND_BURST, (EffectDesc){.position = ground});
    piece->position.y = rest_y;
    piece->velocity = v3_mul(piece->velocity, v3(GRIP, piece->velocity.y < -3 ? -BOUNCE : 0, GRIP));
    piece->spin *= GRIP;
}

void wreckage_draw(Wreckage *wreckage, Effects *effects, const Moment *moment, Scene *scene) {
    for (Piece *piece = wreckage->pieces; piece < wreckage->pieces + MAX_PIECES; piece++) {
        if (piece->age_seconds > GONE_SECONDS) piece->visual.model = NULL;
        if (!piece->visual.model) continue;
        fly(piece, effects, moment->level->region, moment->seconds);
        if (piece->smoke_scale > 0 && piece->age_seconds < SMOKING_SECONDS)
            effects_hold(effects, piece->visual.id, FX_SMOKE_TRAIL,
                         (EffectDesc){.position = piece->position, .scale = piece->smoke_scale});

        float sunk_m =
            smoothstep(SINKS_FROM_SECONDS, GONE_SECONDS, piece->age_seconds) * piece->radius_m * 1.4f;
        float heat = saturate(1 - piece->age_seconds / COOLING_SECONDS);
        float clear_m = v3_distance(piece->position, scene->camera.position) - piece->radius_m;
        float scale = piece->radius_m > LARGEST_PART_M ? 1 : max_f(smoothstep(0, DWINDLES_M, clear_m), 0.01f);
        Visual visual = piece->visual;
        visual.transform =
            mat4_mul(mat4_compose(v3_step(piece->position, UP, -sunk_m),
                                  quat_about(piece->axis, piece->angle), v3(scale, scale, scale)),
                     visual.transform);
        visual.no_shadow = moment->input.detail == QUALITY_LOW && piece->radius_m < HEAVY_M;
        /* A boss's limb or a building would be a blank without any of its paint. */
        float burnt = lerp(1, 0.35f, smoothstep(HEAVY_M, LARGEST_PART_M, piece->radius_m));
        visual.tint = v3_lerp(WHITE, SCORCHED, burnt);
        visual.flash = v3_step(v3_scale(v3_mul(ASH, effects->daylight), burnt), EMBERS, heat * heat * heat);
        const Pose broken = model_stretch(visual.model, "wreck", piece->age_seconds, BREAKING_SECONDS);
        if (broken.clip != POSE_REST) visual.pose = broken;
        scene_add(scene, &visual);
    }
}
