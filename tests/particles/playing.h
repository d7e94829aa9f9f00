/* Plays an effect given as text, and reads its particles back as the renderer would. */
#pragma once

#include "particles/particles.h"
#include "support/testing.h"

enum { POOL_EFFECTS = 4, POOL_PARTICLES = 8000 };

typedef struct {
    ParticleSystem *system;
    EffectId id;
} Playing;

/* The first batch and its records; all zero if there is none. */
typedef struct {
    ParticleBatch batch;
    const ParticleInstance *at;
    int count;
    const Vec3 *motion;
} Shown;

static inline const Effect *parsed(const char *text) {
    Effect *effect = ARENA_NEW(test_arena(), Effect, 1);
    Error error;
    assert_ok(effect_parse(test_arena(), "test.effect", text, effect, &error), error);
    return effect;
}

static inline Playing play_with(const char *text, EffectDesc desc) {
    ParticleSystem *system = particles_create(test_arena(), POOL_EFFECTS, POOL_PARTICLES, 7);
    desc.effect = parsed(text);
    return (Playing){system, particles_spawn(system, &desc)};
}

static inline Playing play(const char *text) { return play_with(text, (EffectDesc){0}); }

static inline Shown shown(Playing playing) {
    ParticleBatch batch = {0};
    int batches = particles_batches(playing.system, &batch, 1);
    ParticleInstance *records = ARENA_NEW(test_arena(), ParticleInstance, max_i(batch.count, 1));
    if (batches > 0) particles_fill(&batch, records);
    Vec3 *motions = ARENA_NEW(test_arena(), Vec3, max_i(batch.count, 1));
    if (batches > 0) particles_fill_motions(&batch, motions);
    return (Shown){batch, records, batch.count, motions};
}

/* What shows after this much more time, in frames of one length. */
static inline Shown after_frames(Playing playing, float seconds, int frames) {
    for (int i = 0; i < frames; i++) particles_update(playing.system, seconds / frames);
    return shown(playing);
}

static inline Shown after(Playing playing, float seconds) {
    return after_frames(playing, seconds, max_i((int)roundf(seconds * 60), 1));
}

static inline Shown at_birth(const char *text) { return after(play(text), 0); }
