// Two triangles for each tile. Those of a tile in which nothing moves collapse, and are never shaded.
#include "velocity.glsl"

uniform sampler2D u_tiles;
uniform vec2 u_tile_size, u_longest_streak, u_velocity_texel; // in texture coordinates

out vec2 v_uv;
flat out vec3 v_fastest; // the streak, and its length
flat out vec2 v_longest_streak, v_half_texel;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

void main() {
    int columns = textureSize(u_tiles, 0).x, index = gl_VertexID / 6;
    ivec2 tile = ivec2(index % columns, index / columns);
    vec4 fastest = texelFetch(u_tiles, tile, 0);
    v_fastest = vec3(decode_streak(fastest), fastest.w);
    v_longest_streak = u_longest_streak;
    v_half_texel = 0.49 * u_velocity_texel * v_fastest.xy / max(max(abs(v_fastest.x), abs(v_fastest.y)), 1e-4);
    v_uv = min((vec2(tile) + CORNERS[gl_VertexID % 6] * step(SHORTEST_STREAK, fastest.w)) * u_tile_size, 1.0);
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
