// Phong lighting, per pixel: the sun, and the LIGHTS others that lights.c chose for this object.
struct Lighting {
    vec3 ambient, diffuse, specular;
};

// `mirrored` is the line of sight after bouncing off the surface.
void add_light(inout Lighting sum, vec3 colour, vec3 towards_light, vec3 normal, vec3 mirrored) {
    float facing = max(dot(normal, towards_light), 0.0);
    sum.diffuse += colour * facing;
#ifdef SPECULAR
    float highlight = pow(max(dot(mirrored, towards_light), 1e-6), shininess);
    sum.specular += colour * (highlight * min(facing * 8.0, 1.0)); // none on the far side
#endif
}

#ifdef SUN_PATCHES
uniform vec4 u_patches[32]; // x, z, radius, and the factor on ambient light, which is negative in shade
uniform int u_patch_count;
const float PATCH_EDGE_M = 0.3;
#endif

// The share of the ordinary sunlight that counts here, the sunlight that no shadow takes, and the factor on
// ambient light.
vec3 patch_at(vec2 place) {
#ifdef SUN_PATCHES
    vec3 found = vec3(1.0, 0.0, 1.0);
    int i = 0;
    do { // llvmpipe would run a `for` loop's body once more, for nothing
        vec4 disc = u_patches[i];
        float inside = clamp((disc.z - distance(place, disc.xy)) / PATCH_EDGE_M + 0.5, 0.0, 1.0);
        found = mix(found, vec3(0.0, step(0.0, disc.w), abs(disc.w)), inside);
    } while (++i < u_patch_count);
    return found;
#elif defined(DESATURATION)
    return v_cover.xyz;
#else
    return vec3(1.0, 0.0, 1.0);
#endif
}

Lighting gather_light(vec3 position, vec3 normal, vec3 mirrored) {
    Lighting sum;
    sum.ambient = ambient_level + ambient_slope * normal.y; // from the sky above, and the ground below
    sum.diffuse = sum.specular = vec3(0.0);

    vec3 cover = patch_at(position.xz);
    sum.ambient *= cover.z;
#ifdef SUN_SHADOW
    cover.x *= sun_shadow();
#endif
    add_light(sum, sun_colour * (cover.x + cover.y), towards_sun, normal, mirrored);

#if LIGHTS > 0
    for (int i = 0; i < LIGHTS; i++) {
        vec3 offset = light_place[i].xyz - position * light_place[i].w;
        float distance_squared = max(dot(offset, offset), 1e-8);
        vec3 towards_light = offset * inversesqrt(distance_squared);
        float strength = max(1.0 / (1.0 + light_falloff[i].x * distance_squared) - light_falloff[i].y, 0.0);
        strength *= clamp(dot(light_cone[i].xyz, towards_light) + light_cone[i].w, 0.0, 1.0);
        vec3 colour = light_colour[i].rgb * strength;
        sum.ambient += colour * light_colour[i].w;
        vec3 facing = normal;
#ifdef SPOT_SHADOW
        if (i == 0) {
            colour *= spot_shadow();
            // Rough ground throws a headlight back, though it only grazes it.
            facing = mix(normal, towards_light, light_falloff[i].z);
        }
#endif
        add_light(sum, colour, towards_light, facing, mirrored);
    }
#endif
    return sum;
}
