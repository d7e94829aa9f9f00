// The velocity of whatever stands still: where did the last frame's camera see this point?
#include "velocity_pass.glsl"

uniform sampler2D u_picture;

in vec2 v_uv;
in vec4 v_past_at_depth_0;
flat in vec4 v_past_by_depth;

void main() {
    float depth = texture(u_depth, v_uv).r;
    vec4 past = v_past_at_depth_0 + v_past_by_depth * (depth * 2.0 - 1.0);
#ifdef CRISP_MARKS
    if (texture(u_picture, v_uv).a < 0.98) past = vec4(0.0); // between CRISP_ALPHA and 1
#endif
    write_velocity(v_uv * 2.0 - 1.0, past, depth_to_metres(depth));
}
