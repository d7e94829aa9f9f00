// The fastest texel of a square: first of each tile's texels, then of each tile and its neighbours.
uniform sampler2D u_velocity;
uniform int u_stride, u_margin;

out vec4 fragment;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * u_stride - u_margin;
    ivec2 last = textureSize(u_velocity, 0) - 1;
    int side = u_stride + 2 * u_margin;
    fragment = vec4(-1.0);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            vec4 texel = texelFetch(u_velocity, clamp(first + ivec2(x, y), ivec2(0), last), 0);
#ifndef FINE_BLUR
            // A short streak hardly reaches into the next tile.
            if (u_margin > 0 && (x != 1 || y != 1) && texel.w < 0.17) continue;
#endif
            if (texel.w > fragment.w) fragment = texel;
        }
}
