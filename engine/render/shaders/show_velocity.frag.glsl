// Grey stands still. Red grows with motion to the right, and green with motion upwards.
#include "velocity.glsl"

uniform sampler2D u_velocity;

in vec2 v_uv;
out vec4 fragment;

void main() {
    vec2 streak = decode_streak(texture(u_velocity, v_uv));
    fragment = vec4(0.5 + 0.5 * streak * inversesqrt(max(length(streak), 1e-3)), 0.5, 1.0);
}
