// Unlit colour times a texture: particles, sprites and the overlay.
uniform sampler2D u_colour_map;

flat in float v_covers; // 1 blends by alpha; 0 only adds light
in vec2 v_uv;
in vec4 v_colour;
#ifdef GROUND_FADE
in float v_height;
#endif
#ifdef DEPTH_FADE
#include "solid.glsl"
flat in vec2 v_depth;
#endif
#ifdef HOLES
uniform vec4 u_holes[32]; // ellipses: the middle and the two radii
uniform int u_hole_count;
in vec2 v_pixel;
#endif
out vec4 fragment;

void main() {
    vec4 colour = v_colour;
#ifdef COLOUR_MAP
    colour *= max(texture(u_colour_map, v_uv), -v_uv.x); // a solid shape among textured ones has a u of -1
#endif
#ifdef GROUND_FADE
    float room = v_height;
#ifdef DEPTH_FADE
    room = min(room, (metres_at(ivec2(gl_FragCoord.xy)) - v_depth.x) * v_depth.y);
#endif
    colour.a *= smoothstep(0.0, 1.0, room);
#endif
#ifdef HOLES
    float nearest = 1.0;
    int i = 0;
    do nearest = min(nearest, length((v_pixel - u_holes[i].xy) / u_holes[i].zw));
    while (++i < u_hole_count);
    colour.a *= smoothstep(0.7, 1.0, nearest);
#endif
#ifdef CUTOUT // transparency is off
    if (colour.a < 0.1) discard;
    colour.a = 1.0;
#endif
    // When drawing into a window, llvmpipe 22.3 takes a short cut for shaders that only multiply, and gets
    // this one wrong. The min() changes nothing else, and keeps it from doing so.
    fragment = vec4(colour.rgb, v_covers) * min(colour.a, 1.0);
}
