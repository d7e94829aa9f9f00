/* Smooth, seeded noise over a plane, the same under every compiler. */
#pragma once

#include "base/maths.h"

/* Gradient noise: from about -1 to 1, with hills about one unit apart. */
float noise_at(uint64_t seed, Vec2 point);
