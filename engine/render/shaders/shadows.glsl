// Reading the shadow map: 1 where the light arrives, 0 where something nearer took it.
uniform sampler2DShadow u_shadow_map;

// Percentage-closer filtering: compare several texels' depths, and average the answers, not the depths.
// A bilinear sampler does that for four texels in one look-up; a nearest one gives hard edges.
float shadow_at(vec3 place) {
#ifdef WIDE_PCF
    // A square three texels wide covers four each way, by 1 - f, 1, 1 and f. A look-up placed between two
    // of them weighs them just so, so four look-ups do the work of nine.
    vec2 f = fract(place.xy / shadow_texel - 0.5);
    vec2 low_weight = 2.0 - f, high_weight = 1.0 + f;
    vec2 low = place.xy + (1.0 / low_weight - 1.0 - f) * shadow_texel;
    vec2 high = place.xy + (f / high_weight + 1.0 - f) * shadow_texel;
    float lower = low_weight.x * texture(u_shadow_map, vec3(low, place.z)) +
                  high_weight.x * texture(u_shadow_map, vec3(high.x, low.y, place.z));
    float upper = low_weight.x * texture(u_shadow_map, vec3(low.x, high.y, place.z)) +
                  high_weight.x * texture(u_shadow_map, vec3(high, place.z));
    return (low_weight.y * lower + high_weight.y * upper) / 9.0;
#else
    return texture(u_shadow_map, place);
#endif
}

float filtered_shadow(vec3 clip, vec4 area) {
    return shadow_at(vec3(clip.xy * area.xy + area.zw, clip.z * 0.5 + 0.5));
}

// 0 in the middle of a map, and 1 at its edge.
float towards_edge(vec3 clip) { return max(max(abs(clip.x), abs(clip.y)), abs(clip.z)); }

#ifdef PENUMBRA
#include "penumbra.glsl"
#endif

// Both maps lie in one texture, so choosing between them still takes only one look-up.
float sun_shadow() {
#ifdef NEAR_SHADOW
    return shadow_at(v_shadow_near.xyz); // already a place in the texture
#else
    bool near = towards_edge(v_shadow_near.xyz) < 0.99;
    vec3 clip = near ? v_shadow_near.xyz : v_shadow_far;
    vec4 area = near ? shadow_near_area : shadow_far_area;
#ifdef PENUMBRA
    float light = penumbral_shadow(clip, area, receiver_slope(v_shadow_near.xyz), near);
#else
    float light = filtered_shadow(clip, area);
#endif
    // Shadows fade out towards the edge of the outermost map.
    return max(light, clamp((towards_edge(v_shadow_far) - 0.9) * 12.0, 0.0, 1.0));
#endif
}

float spot_shadow() {
    vec3 clip = v_shadow_near.xyz / max(v_shadow_near.w, 1e-4);
    return max(filtered_shadow(clip, shadow_near_area), step(1.0, towards_edge(clip)));
}
