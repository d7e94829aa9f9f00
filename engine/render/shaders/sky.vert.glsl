// One triangle that covers the far plane, with the ray through each of its corners.
#include "frame.glsl"

uniform vec2 u_half_view; // the tangents of half the field of view
uniform float u_bottom;   // where the sky starts, in clip space

out vec3 v_ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 + vec2(-1.0, u_bottom);
    vec3 right = frame.camera_right.xyz, up = frame.camera_up.xyz;
    v_ray = cross(up, right) + right * (corner.x * u_half_view.x) + up * (corner.y * u_half_view.y);
    gl_Position = vec4(corner, 1.0, 1.0);
}
