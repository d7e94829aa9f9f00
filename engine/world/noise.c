#include "world/noise.h"

#include "base/random.h"

/* The height, at an offset from a lattice point, of the random slope that passes through that point. */
static float slope_from(uint64_t seed, int x, int y, Vec2 offset) {
    uint64_t bits = random_scramble(seed * 0x9E3779B97F4A7C15U + ((uint64_t)(uint32_t)x << 32 | (uint32_t)y));
    return v2_dot(v2((float)(bits & 0xFFFF) / 0x8000 - 1, (float)(bits >> 16 & 0xFFFF) / 0x8000 - 1), offset);
}

static float ease(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

float noise_at(uint64_t seed, Vec2 point) {
    int x = (int)floorf(point.x), y = (int)floorf(point.y);
    Vec2 in = v2(point.x - x, point.y - y);
    float near = lerp(slope_from(seed, x, y, in), slope_from(seed, x + 1, y, v2(in.x - 1, in.y)), ease(in.x));
    float far = lerp(slope_from(seed, x, y + 1, v2(in.x, in.y - 1)),
                     slope_from(seed, x + 1, y + 1, v2(in.x - 1, in.y - 1)), ease(in.x));
    return 1.8f * lerp(near, far, ease(in.y));
}
