// The colour of a mesh's fragment. surfaces.c defines only the features that the material needs.
#include "frame.glsl"
#include "base_colour.glsl"
#include "normal_mapping.glsl"
#include "lighting.glsl"
#include "reflection.glsl"

uniform vec3 u_ambient, u_emissive, u_flash;
uniform sampler2D u_emissive_map;
uniform vec3 u_blending; // whether the material's alpha counts; how solid the visual is; 0 if it only adds

in vec3 v_position;
in float v_haze;

out vec4 fragment;

float brightness(vec3 colour) { return dot(colour, vec3(0.299, 0.587, 0.114)); }

vec3 shade(vec3 base, vec3 normal) {
    vec3 sight = normalize(v_position - frame.eye.xyz);
    vec3 mirrored = reflect(sight, normal);
    Lighting light = gather_light(v_position, normal, mirrored);
    vec3 colour = base * (light.ambient * u_ambient + light.diffuse);
#ifdef RIM
    float edge = 1.0 - abs(dot(normal, sight));
    colour += frame.rim.rgb * (edge * edge * edge) * (0.4 + 0.6 * base);
#endif
#ifdef REFLECTION
    colour = reflect_sky(colour, mirrored);
#endif
#ifdef SPECULAR
    colour += u_specular.rgb * light.specular;
#endif
#ifdef DESATURATION
    float unlit = 1.0 - min(brightness(light.diffuse) * 4.0, 1.0);
    colour = mix(colour, vec3(brightness(colour)), frame.rim.w * unlit);
#endif
    return colour;
}

void main() {
    vec4 base = base_colour();
    vec3 colour = base.rgb;
#ifdef LIGHTING
    vec3 normal = surface_normal();
    colour = shade(colour, normal);
#endif
#ifdef EMISSIVE_MAP
    colour += u_emissive * texture(u_emissive_map, v_uv).rgb + u_flash;
#else
    colour += u_emissive + u_flash;
#endif
    colour = mix(colour, frame.haze_colour.rgb * u_blending.z, v_haze);
#ifdef NORMALS_SHOWN
    colour = normal * 0.5 + 0.5;
#endif
    float alpha = mix(1.0, base.a, u_blending.x) * u_blending.y;
    fragment = vec4(colour, u_blending.z) * alpha;
}
