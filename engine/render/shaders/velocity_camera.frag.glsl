// The velocity of whatever stands still: where did the last frame's camera see this point?
#include "velocity_pass.glsl"

in vec2 v_uv;
in vec4 v_past_at_depth_0;
flat in vec4 v_past_by_depth;

void main() {
    float depth = texture(u_depth, v_uv).r;
    write_velocity(v_uv * 2.0 - 1.0, v_past_at_depth_0 + v_past_by_depth * (depth * 2.0 - 1.0), depth_to_metres(depth));
}
