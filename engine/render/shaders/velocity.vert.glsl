// A moving thing's vertex, placed twice: now, and as it stood and was posed in the last frame.
#include "frame.glsl"
#include "mesh.glsl"

uniform mat4 u_past_matrix; // all the way to the last frame's clip space
#ifdef SKINNING
layout(std140) uniform PreviousJoints { mat4 previous_joints[256]; };
#endif

out vec4 v_now, v_past;

void main() {
    vec4 position = vec4(a_position, 1.0);
    gl_Position = v_now = frame.view_projection * (begin_vertex() * position);
#ifdef SKINNING
    position = SKIN(previous_joints) * position;
#endif
    v_past = u_past_matrix * position;
}
