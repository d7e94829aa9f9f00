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
#include "shadows.glsl"

uniform sampler2D u_emissive_map;

in vec3 v_position;
in float v_haze;
flat in vec4 v_cover; // the patch that lies on the whole visual, and the fog of war on it
#ifdef FOG_MAP
in vec2 v_fog_uv;
#endif

#ifdef CORNER_LIGHT
in vec3 v_times, v_plus, v_times_unshadowed, v_plus_unshadowed;
#else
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
#if defined(CORNER_LIGHT)
    float unshadowed = 1.0;
#if defined(SUN_SHADOW)
    unshadowed = sun_shadow();
#elif defined(SPOT_SHADOW)
    unshadowed = spot_shadow();
#endif
    colour = mix(colour * v_times + v_plus, colour * v_times_unshadowed + v_plus_unshadowed, unshadowed);
#elif defined(LIGHTING)
    vec3 normal = surface_normal();
    colour = shade(colour, normal);
#endif
#ifdef EMISSIVE_MAP
    colour += emissive_colour * texture(u_emissive_map, v_uv).rgb;
#endif
    cut_out(base.a);
    colour = mix(colour + added_colour, haze_colour, v_haze);
#if defined(NORMALS_SHOWN) && !defined(CORNER_LIGHT)
    colour = normal * 0.5 + 0.5;
#endif
#ifdef BLENDING
    fragment = vec4(colour, blending.z) * (mix(1.0, base.a, blending.x) * blending.y);
#else
    fragment = vec4(colour, blending.y); // 0 marks an actor for air.frag.glsl
#endif
}
