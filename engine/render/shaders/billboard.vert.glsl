// One corner of a particle's quad. The record is per instance; the corner comes from gl_VertexID.
#include "frame.glsl"

layout(location = 0) in vec4 a_place; // position, and width
layout(location = 1) in float a_angle;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in vec3 a_motion;
layout(location = 4) in vec4 a_ground; // a plane, scaled so that the fade ends at a height of 1

const int FACING_MOTION = 1, FACING_STREAK = 2;

uniform int u_facing;
uniform float u_stretch, u_covers, u_glow;

flat out float v_covers;
out vec2 v_uv;
out vec4 v_colour;
#ifdef GROUND_FADE
out float v_height;
#endif
#ifdef DEPTH_FADE
flat out vec2 v_depth; // how far ahead the quad is, and 1 / the gap over which it fades
#endif

// A unit vector along `wanted`, or `otherwise` if that has no length.
vec3 unit(vec3 wanted, vec3 otherwise) { return dot(wanted, wanted) > 1e-12 ? normalize(wanted) : otherwise; }

void main() {
    v_covers = u_covers;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    v_uv = vec2(corner.x, -corner.y) + 0.5;
    corner *= vec2(1.0, u_stretch) * a_place.w;

    vec3 right = frame.camera_right.xyz, up = frame.camera_up.xyz;
    float angle = a_angle + frame.camera_right.w; // flames stay upright in a rolled picture
    if (u_facing == FACING_MOTION) {
        vec3 face = unit(a_motion, vec3(0.0, 1.0, 0.0));
        right = unit(cross(vec3(0.0, 1.0, 0.0), face), vec3(1.0, 0.0, 0.0));
        up = cross(face, right);
        angle = a_angle;
    } else if (u_facing == FACING_STREAK) {
        // It turns about its own length to face the eye.
        up = unit(a_motion, up);
        right = unit(cross(up, frame.eye.xyz - a_place.xyz), right);
        angle = 0.0;
    }
    corner = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
    vec4 place = vec4(a_place.xyz + right * corner.x + up * corner.y, 1.0);
    gl_Position = frame.view_projection * place;
#ifdef GROUND_FADE
    v_height = dot(a_ground, place);
#endif
#ifdef DEPTH_FADE
    v_depth = vec2(gl_Position.w, 1.0 / clamp(0.3 * a_place.w, 0.001, 2.0));
#endif
    v_colour = vec4(mix(a_colour.rgb * u_glow, frame.haze_colour.rgb * u_covers, haze_at(a_place.xyz)), a_colour.a);
}
