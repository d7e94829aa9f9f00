/* Events become dust, sparks, fire, light and shake. */
#include "view/parts.h"

enum { MOST_EFFECTS = 192, MOST_PARTICLES = 8192 };
static const float WIND_YAW = DEGREES(62), WIND_AHEAD_M = 16;
/* An explosion shakes fully within the first distance, and least beyond the second. */
static const float SHAKE_NEAR_M = 15, SHAKE_FAR_M = 110;

void feedback_load(Feedback *feedback, Library *library, uint64_t seed) {
    feedback->particles = particles_create(library_arena(library), MOST_EFFECTS, MOST_PARTICLES, seed);
    feedback->dust = library_effect(library, "dust");
    feedback->rock_hit = library_effect(library, "rock_hit");
    feedback->sparks = library_effect(library, "sparks");
    feedback->explosion = library_effect(library, "explosion");
    feedback->sand_burst = library_effect(library, "sand_burst");
    feedback->wind = library_effect(library, "wind");
    wreckage_load(&feedback->wreckage, library);
}

void feedback_begin_level(Feedback *feedback) {
    particles_clear(feedback->particles);
    feedback->impacts = (Impacts){0};
    for (int i = 0; i < MAX_PIECES; i++) feedback->wreckage.pieces[i].model = NULL;
}

static void blow_up_drone(Feedback *feedback, Vec3 centre, Vec3 push, Random *random) {
    particles_spawn(feedback->particles, &(EffectDesc){feedback->explosion, centre, .scale = 0.42f});
    wreckage_throw_drone(&feedback->wreckage, feedback->particles, centre, push, random);
}

static void blow_up_crawler(Feedback *feedback, const Level *level, const State *before, const Event *event,
                            Random *random) {
    const Machine *crawler = &before->machines[event->index];
    Vec3 eye = state_eye(before, level), towards_eye = v3_sub(eye, event->position);
    particles_spawn(feedback->particles,
                    &(EffectDesc){feedback->sand_burst, crawler->position, .scale = 1.2f});
    particles_spawn(feedback->particles,
                    &(EffectDesc){feedback->explosion, v3_step(event->position, v3_unit(towards_eye), 1)});
    wreckage_throw_crawler(&feedback->wreckage, feedback->particles, event->position,
                           direction_yaw(towards_eye), event->direction, random);
    if (crawler->has_drone)
        wreckage_throw_drone(&feedback->wreckage, feedback->particles,
                             crawler_drone(crawler, level->rules).centre, event->direction, random);
    impacts_flash(&feedback->impacts, v3_add(event->position, v3(0, 2, 0)), v3(2.6f, 1.3f, 0.35f), 0.09f,
                  0.45f);
    impacts_shake(&feedback->impacts,
                  lerp(0.95f, 0.5f, smoothstep(SHAKE_NEAR_M, SHAKE_FAR_M, v3_length(towards_eye))));
}

void feedback_observe(Feedback *feedback, const Level *level, const State *before, const Event *event,
                      Random *random) {
    EffectDesc desc = {.position = event->position, .direction = v3_scale(event->direction, -1)};
    switch (event->kind) {
    default: return;
    case EVENT_MACHINE_DESTROYED: blow_up_crawler(feedback, level, before, event, random); return;
    case EVENT_DRONE_DESTROYED:
        blow_up_drone(feedback, event->position, event->direction, random);
        impacts_shake(&feedback->impacts, 0.35f);
        return;
    case EVENT_SAND_BROKEN: desc.effect = feedback->sand_burst; break;
    case EVENT_HIT_ROCK: desc.effect = feedback->rock_hit; break;
    case EVENT_HIT_SAND:
        desc.effect = feedback->dust;
        desc.direction = heightfield_normal(&level->region->sand, v3_plan(event->position), 1);
        /* Far dust must still show where the shot went, and near dust must not fill the picture. */
        desc.scale = clamp_f(v3_distance(event->position, state_eye(before, level)) / 36, 0.3f, 1.5f);
        break;
    case EVENT_HIT_ARMOUR:
    case EVENT_HIT_SHIELD:
        desc.effect = feedback->sparks;
        desc.tint = event->kind == EVENT_HIT_SHIELD ? v4(0.3f, 0.9f, 1, 1) : v4(1, 0.7f, 0.2f, 1);
        break;
    }
    particles_spawn(feedback->particles, &desc);
}

void feedback_draw(Feedback *feedback, const Moment *moment, Scene *scene) {
    const Spline *route = &moment->level->route;
    Vec3 ahead = v3_add(spline_at(route, moment->state.distance_m + WIND_AHEAD_M), v3(0, -1, 0));
    Vec3 downwind = direction_from_angles(WIND_YAW, 0);
    if (!particles_playing(feedback->particles, feedback->blowing))
        feedback->blowing =
            particles_spawn(feedback->particles, &(EffectDesc){feedback->wind, ahead, downwind});
    particles_move(feedback->particles, feedback->blowing, ahead, downwind);

    wreckage_draw(&feedback->wreckage, feedback->particles, moment, scene);
    particles_update(feedback->particles, moment->seconds);
    scene->particles = feedback->particles;
    impacts_apply(&feedback->impacts, scene, moment->input.look->debug ? 0 : moment->input.shake,
                  moment->seconds);
}
