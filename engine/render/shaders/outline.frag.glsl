// A line round the mask's shapes: their colour next to them and black beyond, so that it shows on any ground.
uniform sampler2D u_mask;

in vec2 v_uv;
flat in vec2 v_texel;
out vec4 fragment;

vec4 mask_at(float x, float y) { return textureLod(u_mask, v_uv + vec2(x, y) * v_texel, 0.0); }

void main() {
    // Each look-up averages four texels. Their sum is 1.5 next to a straight edge, and 0.5 a texel further off.
    vec4 sum = mask_at(1.5, 0.5) + mask_at(-0.5, 1.5) + mask_at(-1.5, -0.5) + mask_at(0.5, -1.5);
    vec4 own = mask_at(0.0, 0.0);
    // Within a shape, only what is of a higher layer counts. A layer adds 0.15 to the sum of the channels.
    float higher = dot(sum.rgb - own.rgb * sum.a, vec3(1.0 / 0.15));
    bool within = own.a > 0.99;
    float cover = within ? higher * step(0.2, higher) : sum.a;
    vec3 colour = sum.rgb * (smoothstep(0.6, 1.0, cover) / max(max(sum.r, sum.g), max(sum.b, 0.01)));
    fragment = vec4(colour, min(cover * 2.2, 1.0)) * (within ? 1.0 : 1.0 - smoothstep(0.5, 1.0, own.a));
}
