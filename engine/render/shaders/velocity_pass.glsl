// What the two halves of the velocity pass share.
#include "velocity.glsl"

uniform sampler2D u_depth;
uniform vec2 u_depth_range;  // the near and far planes
uniform vec2 u_streak_scale; // from a frame's motion in clip space to a streak

out vec4 fragment;

// From the depth buffer's value to metres along the line of sight.
float depth_to_metres(float depth) {
    return u_depth_range.x * u_depth_range.y / mix(u_depth_range.y, u_depth_range.x, depth);
}

void write_velocity(vec2 now, vec4 past, float distance_m) {
    vec2 motion = past.w > 0.0 ? now - past.xy / past.w : vec2(0.0);
    fragment = encode_velocity(motion * u_streak_scale, distance_m);
}
