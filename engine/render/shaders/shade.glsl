// A lit surface's colour at v_position, from its own colour and its normal.
#include "lighting.glsl"
#include "reflection.glsl"
#include "desaturation.glsl"

uniform sampler2D u_fog_map;

vec3 shade(vec3 base, vec3 normal) {
    vec3 sight = normalize(v_position - eye);
    vec3 mirrored = reflect(sight, normal);
    Lighting light = gather_light(v_position, normal, mirrored);
    vec3 colour = base * (light.ambient * ambient_share + light.diffuse);
#ifdef RIM
    float edge = 1.0 - abs(dot(normal, sight));
    colour += rim_colour * (edge * edge * edge) * (0.4 + 0.6 * base);
#endif
#ifdef REFLECTION
    colour = reflect_sky(colour, mirrored);
#endif
#ifdef SPECULAR
    colour += specular_colour * light.specular;
#endif
#ifdef DESATURATION
#ifdef FOG_MAP
    float fog = texture(u_fog_map, v_fog_uv).a;
#else
    float fog = v_cover.w;
#endif
    colour = desaturate(colour, desaturation, brightness(light.diffuse), vec4(fog_tint, fog));
#endif
    return colour;
}
