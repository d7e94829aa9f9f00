// The colour of a mesh's fragment. surfaces.c defines only the features that the material needs.
#ifdef FLAT_CONSTANTS
#define CONSTANT(type, name, value) flat in type name;
#else
#include "frame.glsl"
#include "surface_uniforms.glsl"
#define CONSTANT(type, name, value) type name;
#endif
#include "surface_constants.glsl"

#include "base_colour.glsl"
#include "normal_mapping.glsl"

uniform sampler2D u_emissive_map;

in vec3 v_position;
in float v_haze;
flat in vec4 v_cover; // the patch that lies on the whole visual, and the fog of war on it
#ifdef FOG_MAP
in vec2 v_fog_uv;
#endif

#ifdef CORNER_LIGHT
in vec3 v_times, v_plus;
#else
in vec4 v_shadow_near;
in vec3 v_shadow_far;
#include "shadows.glsl"
#include "shade.glsl"
#endif

out vec4 fragment;

void main() {
#ifndef FLAT_CONSTANTS
    // GLSL ES lets a global start only as a constant.
#undef CONSTANT
#define CONSTANT(type, name, value) name = value;
#include "surface_constants.glsl"
#endif
    vec4 base = base_colour();
    vec3 colour = base.rgb;
#ifdef EMISSIVE_MAP
    vec3 glow = emissive_colour * texture(u_emissive_map, v_uv).rgb;
#else
    vec3 glow = vec3(0.0);
#endif
#ifdef CORNER_LIGHT
    colour = colour * v_times + v_plus + glow * (1.0 - v_haze);
#else
#ifdef LIGHTING
    vec3 normal = surface_normal();
    colour = shade(colour, normal);
#endif
    colour = mix(colour + glow + added_colour, haze_colour, v_haze);
#endif
    cut_out(base.a);
#if defined(NORMALS_SHOWN) && !defined(CORNER_LIGHT)
    colour = normal * 0.5 + 0.5;
#endif
#ifdef BLENDING
    fragment = vec4(colour, blending.z) * (mix(1.0, base.a, blending.x) * blending.y);
#else
    fragment = vec4(colour, blending.y); // a mark: see opaque_alpha() in surfaces.c
#endif
}
