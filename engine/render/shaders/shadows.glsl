// Reading the shadow map: 1 where the light arrives, 0 where something nearer took it.
uniform sampler2DShadow u_shadow_map;

in vec4 v_shadow_near;
in vec3 v_shadow_far;

// Percentage-closer filtering: compare several texels' depths, and average the answers, not the depths.
// A bilinear sampler does that for four texels in one look-up; a nearest one gives hard edges.
float filtered_shadow(vec3 clip, vec4 area) {
    vec3 place = vec3(clip.xy * area.xy + area.zw, clip.z * 0.5 + 0.5);
#ifdef WIDE_PCF
    float sum = 0.0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            sum += texture(u_shadow_map, place + vec3(vec2(x, y) * shadow_texel, 0.0));
    return sum / 9.0;
#else
    return texture(u_shadow_map, place);
#endif
}

// 0 in the middle of a map, and 1 at its edge.
float towards_edge(vec3 clip) { return max(max(abs(clip.x), abs(clip.y)), abs(clip.z)); }

// Both maps lie in one texture, so choosing between them still takes only one look-up.
float sun_shadow() {
    bool near = towards_edge(v_shadow_near.xyz) < 0.99;
    float light = filtered_shadow(near ? v_shadow_near.xyz : v_shadow_far,
                                  near ? shadow_near_area : shadow_far_area);
    // Shadows fade out towards the edge of the outermost map.
    return max(light, clamp((towards_edge(v_shadow_far) - 0.9) * 12.0, 0.0, 1.0));
}

float spot_shadow() {
    vec3 clip = v_shadow_near.xyz / max(v_shadow_near.w, 1e-4);
    return max(filtered_shadow(clip, shadow_near_area), step(1.0, towards_edge(clip)));
}
