// Environment mapping: a surface shows some of the sky that lies along its mirrored line of sight.
uniform samplerCube u_sky;
uniform sampler2D u_reflection_map;
uniform vec2 u_reflection; // the fixed coefficient, and which of the sky's mipmaps to read

vec3 reflect_sky(vec3 colour, vec3 mirrored) {
#ifdef REFLECTION_MAP
    float coefficient = texture(u_reflection_map, v_uv).r;
#else
    float coefficient = u_reflection.x;
#endif
    return mix(colour, textureLod(u_sky, mirrored, u_reflection.y).rgb, coefficient);
}
