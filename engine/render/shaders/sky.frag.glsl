uniform samplerCube u_sky;

in vec3 v_ray;
out vec4 fragment;

void main() { fragment = textureLod(u_sky, v_ray, 0.0); }
