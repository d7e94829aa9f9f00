// Gathers what passes over this pixel while the shutter is open. The result is premultiplied: its alpha is
// the share of that time for which the pixel showed something other than its own sharp colour.
#include "velocity.glsl"

uniform sampler2D u_picture, u_velocity;

in vec2 v_uv;
flat in vec3 v_fastest;
flat in vec2 v_longest_streak, v_half_texel;
out vec4 fragment;

#ifdef FINE_BLUR
const int TAPS = 12;
#else
const int TAPS = 4;
#endif

void main() {
    // A velocity texel can span several pixels, so a thing may reach half a texel beyond its velocity, where
    // it would keep a sharp rim. The nearer of two texels along the motion covers that.
    vec4 ahead = texture(u_velocity, v_uv + v_half_texel), behind = texture(u_velocity, v_uv - v_half_texel);
    vec4 own = ahead.z < behind.z ? ahead : behind;

    // A pixel that moves looks along its own streak. A slow one looks for something fast that crosses it.
    vec3 streak = own.w > v_fastest.z * 0.4 ? vec3(decode_streak(own), own.w) : v_fastest;

    // Neighbouring pixels take their taps at different moments, which turns ghost copies into a smear.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
    float jitter = (float((cell.x ^ cell.y) * 2 + cell.y) + 0.5) / 4.0;

    vec4 sum = vec4(0.0);
    for (int i = 0; i < TAPS; i++) {
        float moment = (float(i) + jitter) / float(TAPS) - 0.5;
        vec2 place = v_uv + streak.xy * v_longest_streak * moment;
        vec4 other = texture(u_velocity, place);
        // The nearer of the two hides the other, so its streak decides whether they mix. That keeps a
        // still thing sharp in front of a moving one, and lets a moving thing smear over a still one.
        float reach = other.z < own.z - 0.01 ? other.w : own.z < other.z - 0.01 ? own.w : max(own.w, other.w);
        float weight = reach * 0.55 >= abs(moment) * streak.z ? clamp(reach / SHORTEST_STREAK - 1.0, 0.0, 1.0) : 0.0;
        sum += vec4(texture(u_picture, place).rgb, 1.0) * weight;
    }
    fragment = sum / float(TAPS);
}
