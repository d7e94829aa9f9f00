// The near shadow map: the darker, the nearer to the light.
uniform sampler2D u_depth;
uniform vec2 u_area;
uniform float u_contrast;

in vec2 v_uv;
out vec4 fragment;

void main() { fragment = vec4(vec3(pow(texture(u_depth, v_uv * u_area).r, u_contrast)), 1.0); }
