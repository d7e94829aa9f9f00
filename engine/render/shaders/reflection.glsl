// Environment mapping: a surface shows some of the sky that lies along its mirrored line of sight.
uniform samplerCube u_sky;
uniform sampler2D u_reflection_map;

vec3 reflect_sky(vec3 colour, vec3 mirrored) {
#ifdef REFLECTION_MAP
    float coefficient = texture(u_reflection_map, v_uv).r;
#else
    float coefficient = reflection.x;
#endif
    return mix(colour, textureLod(u_sky, mirrored, reflection.y).rgb, coefficient);
}
