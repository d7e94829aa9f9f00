uniform sampler2D u_picture;

in vec2 v_uv;
out vec4 fragment;

void main() { fragment = texture(u_picture, v_uv); }
