// One step down or up the bloom chain: four bilinear taps, less a threshold. Alpha 0 makes blending add.
uniform sampler2D u_picture;
uniform float u_threshold, u_gain;

in vec2 v_uv;
out vec4 fragment;

vec3 tap(vec2 texels) {
    vec3 colour = texture(u_picture, v_uv + texels / vec2(textureSize(u_picture, 0))).rgb;
    float peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
    return colour * (clamp(peak - u_threshold, 0.0, 8.0) / peak);
}

void main() {
    vec3 sum = tap(vec2(-0.8, -0.8)) + tap(vec2(0.8, -0.8)) + tap(vec2(-0.8, 0.8)) + tap(vec2(0.8, 0.8));
    fragment = vec4(sum * (u_gain / 4.0), 0.0);
}
