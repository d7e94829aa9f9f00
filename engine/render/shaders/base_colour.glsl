// A fragment's own colour and opacity, before any light. Cut-out fragments end here, in every pass.
uniform float u_cutoff;
uniform sampler2D u_colour_map;

in vec2 v_uv;
#ifdef VERTEX_COLOUR
in vec4 v_colour;
#else
flat in vec4 v_colour;
#endif

vec4 base_colour() {
    vec4 colour = v_colour;
#ifdef COLOUR_MAP
    colour *= texture(u_colour_map, v_uv);
#endif
#ifdef CUTOUT
    if (colour.a < u_cutoff) discard;
#endif
    return colour;
}
