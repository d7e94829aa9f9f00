// A fragment's normal in the world.
uniform sampler2D u_normal_map;

in vec3 v_normal;
in vec4 v_tangent;

vec3 surface_normal() {
    vec3 normal = v_normal;
#ifdef NORMAL_MAP
    // The map's red leans along the tangent, its green along the bitangent, and its blue along the normal.
    // The tangent's w is -1 where the texture is mirrored.
    vec3 lean = texture(u_normal_map, v_uv).xyz * 2.0 - 1.0;
    vec3 bitangent = cross(v_normal, v_tangent.xyz) * v_tangent.w;
    normal = v_tangent.xyz * lean.x + bitangent * lean.y + v_normal * lean.z;
#endif
#ifdef TWO_SIDES
    if (!gl_FrontFacing) normal = -normal;
#endif
    return normalize(normal);
}
