#include "frame.glsl"
#include "mesh.glsl"

#ifdef FLAT_CONSTANTS
#include "surface_uniforms.glsl"
#define CONSTANT(type, name, value) flat out type name;
#include "surface_constants.glsl"
#undef CONSTANT
#define CONSTANT(type, name, value) name = value;
#endif

out vec3 v_position, v_normal;
out vec4 v_tangent;
out vec4 v_shadow_near;
out vec3 v_shadow_far;
out float v_haze;
flat out vec4 v_cover;
#ifdef FOG_MAP
uniform vec4 u_fog_area; // the map's corner and its size, in metres
out vec2 v_fog_uv;
#endif

#if defined(CORNER_LIGHT) && defined(FLAT_CONSTANTS)
// What shade() gives is linear in the surface's own colour. So it is worked out here for black and for white,
// and the fragment shader only mixes the answers.
out vec3 v_times, v_plus;
#undef PENUMBRA // it needs pixels
#include "shadows.glsl"
#include "shade.glsl"

void light_corner() {
    vec3 black = shade(vec3(0.0), v_normal), white = shade(vec3(1.0), v_normal);
    v_times = (white - black) * (1.0 - v_haze);
    v_plus = mix(black + added_colour, haze_colour, v_haze);
}
#endif

void main() {
#ifdef FLAT_CONSTANTS
#include "surface_constants.glsl"
#endif
    mat4 world = begin_vertex();
    v_position = (world * vec4(a_position, 1.0)).xyz;
    v_haze = haze_at(v_position);
    v_cover = a_cover;
#ifdef FOG_MAP
    v_fog_uv = (v_position.xz - u_fog_area.xy) / u_fog_area.zw;
#endif
    gl_Position = frame.view_projection * vec4(v_position, 1.0);

    // Under an uneven scale, normals stay upright only through the inverse transpose, of which these
    // cross products are a multiple. A mirroring matrix flips them, and the tangent frame's handedness.
    mat3 axes = mat3(world);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float mirror = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    v_normal = normalize(cofactors * a_normal) * mirror;
    v_tangent = vec4(normalize(axes * a_tangent.xyz), a_tangent.w * mirror);

    // Looking the shadow up a texel's width off the surface cures the acne that the depth bias leaves,
    // and, unlike more bias, does not pull shadows away from their casters' feet.
    vec2 texel_m = frame.shadow_texel.zw;
#ifdef TWO_SIDES
    texel_m *= sign(dot(v_normal, frame.eye.xyz - v_position)); // off the side that shows
#endif
#ifdef SPOT_SHADOW
    // A spot's texels grow with depth along its axis, which, unlike distance, is linear across a triangle.
    texel_m *= (frame.shadow_near * vec4(v_position, 1.0)).w;
#endif
    v_shadow_near = frame.shadow_near * vec4(v_position + v_normal * texel_m.x, 1.0);
#ifdef NEAR_SHADOW
    v_shadow_near.xyz = v_shadow_near.xyz * vec3(frame.shadow_near_area.xy, 0.5) + vec3(frame.shadow_near_area.zw, 0.5);
#endif
    v_shadow_far = (frame.shadow_far * vec4(v_position + v_normal * texel_m.y, 1.0)).xyz;
#if defined(CORNER_LIGHT) && defined(FLAT_CONSTANTS)
    light_corner();
#endif
}
