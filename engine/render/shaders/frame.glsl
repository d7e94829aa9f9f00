// What stays the same throughout a frame. FrameUniforms in frame.h has the same layout.
layout(std140) uniform Frame {
    mat4 view_projection;
    vec4 eye, camera_right, camera_up; // camera_right.w is the roll
    vec4 towards_sun, sun_colour;
    vec4 ambient_above, ambient_below; // the sun's ambient share included
    vec4 rim;                          // w: how much colour the shade loses
    vec4 haze_colour;
    vec4 haze_range;                        // where it starts, and 1 / how deep it is
    mat4 shadow_near, shadow_far;           // from the world to each map's clip space
    vec4 shadow_near_area, shadow_far_area; // from there to the texture: scale, then offset
    vec4 shadow_texel;                      // xy: in the texture; z, w: each map's, in metres
} frame;

// How much of a point's colour the air hides, from 0 to 1.
float haze_at(vec3 position) {
    float depth = clamp((distance(position, frame.eye.xyz) - frame.haze_range.x) * frame.haze_range.y, 0.0, 1.0);
    return depth * (2.0 - depth);
}
