// Two triangles for each tile. Those of a tile in which nothing moves collapse, and are never shaded.
#include "velocity.glsl"

uniform sampler2D u_tiles;
uniform vec2 u_tile_size;

out vec2 v_uv;
flat out vec3 v_fastest; // the streak, and its length

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

void main() {
    int columns = textureSize(u_tiles, 0).x, index = gl_VertexID / 6;
    ivec2 tile = ivec2(index % columns, index / columns);
    vec4 fastest = texelFetch(u_tiles, tile, 0);
    v_fastest = vec3(decode_streak(fastest), fastest.w);
    v_uv = min((vec2(tile) + CORNERS[gl_VertexID % 6] * step(SHORTEST_STREAK, fastest.w)) * u_tile_size, 1.0);
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
