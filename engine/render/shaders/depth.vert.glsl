// The shadow pass: a caster as the light sees it.
#include "mesh.glsl"

uniform mat4 u_light_matrix;

void main() { gl_Position = u_light_matrix * (begin_vertex() * vec4(a_position, 1.0)); }
