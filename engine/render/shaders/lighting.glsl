// Phong lighting, per pixel: the sun, and the LIGHTS others that lights.c chose for this object.
#include "shadows.glsl"

uniform vec4 u_specular; // w: shininess

#if LIGHTS > 0
uniform vec4 u_light_place[LIGHTS];   // a position with w = 1, or a direction towards the light with w = 0
uniform vec4 u_light_colour[LIGHTS];  // w: its ambient share
uniform vec4 u_light_cone[LIGHTS];    // dot(xyz, towards the light) + w is 0 at a spot's edge, 1 in its core
uniform vec4 u_light_falloff[LIGHTS]; // attenuation, and the strength below which it ends
#endif

struct Lighting {
    vec3 ambient, diffuse, specular;
};

// `mirrored` is the line of sight after bouncing off the surface.
void add_light(inout Lighting sum, vec3 colour, vec3 towards_light, vec3 normal, vec3 mirrored) {
    float facing = max(dot(normal, towards_light), 0.0);
    sum.diffuse += colour * facing;
#ifdef SPECULAR
    float highlight = pow(max(dot(mirrored, towards_light), 1e-6), u_specular.w);
    sum.specular += colour * (highlight * min(facing * 8.0, 1.0)); // none on the far side
#endif
}

Lighting gather_light(vec3 position, vec3 normal, vec3 mirrored) {
    Lighting sum;
    sum.ambient = mix(frame.ambient_below.rgb, frame.ambient_above.rgb, normal.y * 0.5 + 0.5);
    sum.diffuse = sum.specular = vec3(0.0);

    vec3 sun = frame.sun_colour.rgb;
#ifdef SUN_SHADOW
    sun *= sun_shadow();
#endif
    add_light(sum, sun, frame.towards_sun.xyz, normal, mirrored);

#if LIGHTS > 0
    for (int i = 0; i < LIGHTS; i++) {
        vec3 offset = u_light_place[i].xyz - position * u_light_place[i].w;
        float distance_squared = max(dot(offset, offset), 1e-8);
        vec3 towards_light = offset * inversesqrt(distance_squared);
        float strength = max(1.0 / (1.0 + u_light_falloff[i].x * distance_squared) - u_light_falloff[i].y, 0.0);
        strength *= clamp(dot(u_light_cone[i].xyz, towards_light) + u_light_cone[i].w, 0.0, 1.0);
        vec3 colour = u_light_colour[i].rgb * strength;
        sum.ambient += colour * u_light_colour[i].w;
#ifdef SPOT_SHADOW
        if (i == 0) colour *= spot_shadow();
#endif
        add_light(sum, colour, towards_light, normal, mirrored);
    }
#endif
    return sum;
}
