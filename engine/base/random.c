#include "base/random.h"

static const uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15U;

uint64_t random_scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){random_scramble(random_scramble(seed + GOLDEN_STEP) ^ (stream * GOLDEN_STEP))};
}

uint64_t random_bits(Random *random) {
    random->state += GOLDEN_STEP;
    return random_scramble(random->state);
}

int random_below(Random *random, int count) {
    return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}
float random_unit(Random *random) { return (float)(random_bits(random) >> 40) / (float)(1 << 24); }
float random_between(Random *random, float low, float high) { return lerp(low, high, random_unit(random)); }
bool random_chance(Random *random, float probability) { return random_unit(random) < probability; }

float random_normal(Random *random) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += random_unit(random);
    return (sum - 2) * sqrtf(3);
}

Vec3 random_direction(Random *random) {
    float height = random_between(random, -1, 1);
    float yaw = random_between(random, -PI, PI);
    float level = sqrtf(1 - height * height);
    return v3(sine(yaw) * level, height, cosine(yaw) * level);
}
