#include "particles/particles.h"
#include "ours.h"

static const char EFFECT[] = "[layer spray]\n"
                             "texture = glow.png\n"
                             "continuous = 50000\n"
                             "lifetime = 1.5 2.5\n"
                             "box = 10 1 10\n"
                             "velocity = 0 6 0\n"
                             "size = 0.1 0.2\n"
                             "gravity = 9.8\n"
                             "fade_out = 1\n"
                             "size_over_life = 1 3\n";

void bench_particles(void) {
    Arena arena = {0};
    Effect effect;
    Error error;
    if (!effect_parse(&arena, "spray", EFFECT, &effect, &error)) fatal("%s", error.message);
    ParticleSystem *system = particles_create(&arena, 1, 2 * LIVE_PARTICLES, 1);
    ParticleInstance *instances = ARENA_NEW(&arena, ParticleInstance, 2 * LIVE_PARTICLES);
    particles_spawn(system, &(EffectDesc){&effect});
    double start = 0, filled = 0;
    for (int frame = -SETTLING_FRAMES; frame < PARTICLE_FRAMES; frame++) {
        if (frame == 0) start = cpu_seconds();
        particles_update(system, 1.0f / 60);
        ParticleBatch batch;
        ASSERT(particles_batches(system, &batch, 1) == 1);
        particles_fill(&batch, instances);
        if (frame >= 0) filled += batch.count;
    }
    print_result(cpu_seconds() - start, filled, filled / PARTICLE_FRAMES);
    arena_release(&arena);
}
