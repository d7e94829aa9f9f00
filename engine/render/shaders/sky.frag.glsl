uniform samplerCube u_sky;
uniform vec4 u_veil; // its colour, and how much it hides

in vec3 v_ray;
out vec4 fragment;

void main() { fragment = vec4(mix(texture(u_sky, v_ray).rgb, u_veil.rgb, u_veil.a), 1.0); }
