// The velocity of whatever stands still: where did the last frame's camera see this point?
#include "velocity_pass.glsl"

uniform mat4 u_reprojection;

in vec2 v_uv;

void main() {
    float depth = texture(u_depth, v_uv).r;
    vec4 now = vec4(vec3(v_uv, depth) * 2.0 - 1.0, 1.0);
    write_velocity(now.xy, u_reprojection * now, depth_to_metres(depth));
}
