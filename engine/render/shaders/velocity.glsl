// A texel of the velocity texture. xy is its streak and w that streak's length, as shares of the
// longest streak; z is its distance, on a logarithmic scale.
const float STILL = 127.0 / 255.0; // a value that eight bits hold exactly

// Streaks shorter than this, of four or five pixels at 720 lines, would only soften the picture, and are left out.
#ifdef FINE_BLUR
const float SHORTEST_STREAK = 0.06;
#else
const float SHORTEST_STREAK = 0.085;
#endif

vec4 encode_velocity(vec2 streak, float distance_m) {
    float speed = length(streak);
    return vec4(streak / max(speed, 1.0) * STILL + STILL, log2(distance_m + 1.0) / 11.0, min(speed, 1.0));
}

vec2 decode_streak(vec4 texel) { return texel.xy / STILL - 1.0; }
