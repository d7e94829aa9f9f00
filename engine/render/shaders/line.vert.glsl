#include "frame.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_colour;

out vec3 v_colour;

void main() {
    v_colour = a_colour;
    gl_Position = frame.view_projection * vec4(a_position, 1.0);
}
