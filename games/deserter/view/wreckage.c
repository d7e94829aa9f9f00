/* The parts that an explosion throws. They fly fast and spin, which is what shows off motion blur,
 * then bounce, cool and sink into the sand. */
#include "view/parts.h"

enum { DEBRIS_A_CRAWLER = 8, SMOKING_DEBRIS = 2 };
static const float GRAVITY_MPS2 = 24, BOUNCE = 0.3f, GRIP = 0.45f;
static const float COOLING_SECONDS = 0.8f, SINKS_FROM_SECONDS = 3, GONE_SECONDS = 4.5f;

void wreckage_load(Wreckage *wreckage, Library *library) {
    static const char *const NAMES[DEBRIS_KINDS] = {"debris_plate", "debris_leg", "debris_gear"};
    for (int i = 0; i < DEBRIS_KINDS; i++) wreckage->debris[i] = library_model(library, NAMES[i]);
    wreckage->body = library_model(library, "crawler_body");
    wreckage->drone = library_model(library, "drone");
    wreckage->smoke = library_effect(library, "smoke_trail");
}

/* Takes the place of the oldest piece. */
static Piece *throw_piece(Wreckage *wreckage, const Model *model, Vec3 position, Vec3 velocity, float spin,
                          Random *random) {
    Piece *piece = &wreckage->pieces[wreckage->thrown % MAX_PIECES];
    *piece = (Piece){model,        ID_WRECKAGE + wreckage->thrown++ % ID_WRECKAGE, position, velocity,
                     .spin = spin, .radius_m = model->bounds.radius * 0.3f};
    piece->axis = random_direction(random);
    return piece;
}

static void set_alight(const Wreckage *wreckage, ParticleSystem *particles, Piece *piece, float scale) {
    piece->smoke =
        particles_spawn(particles, &(EffectDesc){wreckage->smoke, piece->position, .scale = scale});
}

void wreckage_throw_crawler(Wreckage *wreckage, ParticleSystem *particles, Vec3 centre, float yaw, Vec3 push,
                            Random *random) {
    Piece *body = throw_piece(wreckage, wreckage->body, centre, v3_step(v3(0, 17, 0), push, 6), 6, random);
    body->yaw = yaw;
    set_alight(wreckage, particles, body, 1.7f);
    for (int i = 0; i < DEBRIS_A_CRAWLER; i++) {
        float pitch = random_between(random, 0.15f, 1.1f);
        Vec3 way = direction_from_angles(TAU * (i + random_unit(random)) / DEBRIS_A_CRAWLER, pitch);
        Vec3 velocity = v3_scale(way, random_between(random, 18, 34));
        float spin = random_between(random, 8, 22);
        Piece *piece = throw_piece(wreckage, wreckage->debris[i % DEBRIS_KINDS], v3_add(centre, way),
                                   velocity, spin, random);
        if (i % (DEBRIS_A_CRAWLER / SMOKING_DEBRIS) == 0) set_alight(wreckage, particles, piece, 1);
    }
}

void wreckage_throw_drone(Wreckage *wreckage, ParticleSystem *particles, Vec3 centre, Vec3 push,
                          Random *random) {
    Vec3 velocity = v3_step(v3_step(v3(0, 9, 0), push, 10), random_direction(random), 7);
    set_alight(wreckage, particles, throw_piece(wreckage, wreckage->drone, centre, velocity, 16, random),
               0.9f);
}

static void fly(Piece *piece, const Region *region, float seconds) {
    piece->age_seconds += seconds;
    piece->velocity.y -= GRAVITY_MPS2 * seconds;
    piece->position = v3_step(piece->position, piece->velocity, seconds);
    piece->angle += piece->spin * seconds;
    float rest_y = region_ground(region, v3_plan(piece->position)).y + piece->radius_m;
    if (piece->position.y > rest_y || piece->velocity.y >= 0) return;
    piece->position.y = rest_y;
    piece->velocity = v3_mul(piece->velocity, v3(GRIP, piece->velocity.y < -3 ? -BOUNCE : 0, GRIP));
    piece->spin *= GRIP;
}

void wreckage_draw(Wreckage *wreckage, ParticleSystem *particles, const Moment *moment, Scene *scene) {
    for (Piece *piece = wreckage->pieces; piece < wreckage->pieces + MAX_PIECES; piece++) {
        if (piece->model && piece->age_seconds > GONE_SECONDS) piece->model = NULL;
        if (!piece->model) continue;
        fly(piece, moment->level->region, moment->seconds);
        particles_move(particles, piece->smoke, piece->position, v3(0, 1, 0));

        float sunk_m = smoothstep(SINKS_FROM_SECONDS, GONE_SECONDS, piece->age_seconds) *
                       piece->model->bounds.radius * 2;
        float heat = saturate(1 - piece->age_seconds / COOLING_SECONDS);
        Mat4 tumbled = mat4_compose(v3_add(piece->position, v3(0, -sunk_m, 0)),
                                    quat_about(piece->axis, piece->angle), v3(1, 1, 1));
        scene_add(scene, &(Visual){piece->model,
                                   mat4_mul(tumbled, mat4_place(v3(0, 0, 0), piece->yaw, 1)),
                                   {POSE_REST},
                                   piece->id,
                                   .tint = v3(0.6f, 0.55f, 0.5f),
                                   .flash = v3_scale(v3(0.8f, 0.25f, 0.03f), heat * heat * heat)});
    }
}
