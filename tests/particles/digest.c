/* Plays every kind of updater over crowds of many sizes, and prints a hash of all that would be drawn. It is
 * built with the vector code and without, and the two must print the same. */
#include "base/random.h"
#include "particles/particles.h"

#include <stdio.h>
#include <string.h>

enum { MOST = 4000 };

static const char EFFECT[] =
    "[layer a]\ntexture = a.png\ncontinuous = 3000\nlifetime = 0.2 0.9\nsphere = 1 0 4\nspin = 10 90\n"
    "gravity = 3\ndrag = 1\nfade_in = 0.2\nfade_out = 0.5\nsize_over_life = 1 3 0.5\n"
    "[layer b]\ntexture = a.png\nburst = 333\nlifetime = 0.1 1\nring = 2 1\nspace = local\nattract = 2\n"
    "swirl = 3\ncolour_between = 1 0 0 1 0 1 1 0.5\ncolour_over_life = 2 1 1 0.5 0.5 0 0 0 3\n";

static uint64_t mix(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = random_scramble(hash + 1) ^ word;
    }
    return hash;
}

int main(void) {
    static ParticleInstance records[MOST];
    Arena arena = {0};
    Effect effect;
    Error error;
    if (!effect_parse(&arena, "digest", EFFECT, &effect, &error)) fatal("%s", error.message);
    ParticleSystem *system = particles_create(&arena, 1, MOST, 1);
    particles_spawn(system, &(EffectDesc){&effect, .direction = v3(1, 2, 3)});
    uint64_t hash = 0;
    int drawn = 0;
    for (int frame = 0; frame < 90; frame++) {
        particles_update(system, 1.0f / 60);
        ParticleBatch batches[2];
        for (int i = particles_batches(system, batches, 2) - 1; i >= 0; i--) {
            particles_fill(&batches[i], records);
            hash = mix(hash, records, sizeof *records * (size_t)batches[i].count);
            hash = mix(hash, &batches[i].bounds, sizeof batches[i].bounds);
            drawn += batches[i].count;
        }
    }
    ASSERT(drawn > 100000);
    printf("%d %llx\n", drawn, (unsigned long long)hash);
    arena_release(&arena);
    return 0;
}
