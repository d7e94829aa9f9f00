// One triangle that covers the viewport. Where the last frame's camera saw a point is linear in the point's
// place in the picture and in its depth, so the first part is worked out here, and the second is handed on.
uniform mat4 u_reprojection;

out vec2 v_uv;
out vec4 v_past_at_depth_0;
flat out vec4 v_past_by_depth;

void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
    v_past_at_depth_0 = u_reprojection * gl_Position;
    v_past_by_depth = u_reprojection[2];
}
