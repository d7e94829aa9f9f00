uniform samplerCube u_sky;

in vec3 v_ray;
out vec4 fragment;

void main() { fragment = texture(u_sky, v_ray); }
