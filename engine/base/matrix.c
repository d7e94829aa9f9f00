#include "base/matrix.h"

#include <cglm/struct/cam.h>

static Mat4 from_axes(Vec3 x, Vec3 y, Vec3 z, Vec3 position) {
    return (Mat4){.col = {v4_from(x, 0), v4_from(y, 0), v4_from(z, 0), v4_from(position, 1)}};
}

Mat4 mat4_compose(Vec3 position, Quat rotation, Vec3 scale) {
    Mat4 m = glms_quat_mat4(rotation);
    for (int axis = 0; axis < 3; axis++) m.col[axis] = glms_vec4_scale(m.col[axis], scale.raw[axis]);
    m.col[3] = v4_from(position, 1);
    return m;
}

Mat4 mat4_translation(Vec3 position) { return from_axes(v3(1, 0, 0), v3(0, 1, 0), v3(0, 0, 1), position); }

Mat4 mat4_place(Vec3 position, float yaw, float scale) {
    return mat4_facing(position, direction_from_angles(yaw, 0), v3(0, 1, 0), scale);
}

Mat4 mat4_facing(Vec3 position, Vec3 forward, Vec3 up, float scale) {
    Vec3 z = v3_unit(forward);
    Vec3 x = v3_cross(up, z);
    x = v3_length(x) > 1e-4f ? v3_unit(x) : direction_perpendicular(z);
    return from_axes(v3_scale(x, scale), v3_scale(v3_cross(z, x), scale), v3_scale(z, scale), position);
}

Mat4 mat4_view(Vec3 eye, Vec3 forward) {
    Mat4 camera = mat4_facing(v3(0, 0, 0), v3_scale(forward, -1), v3(0, 1, 0), 1);
    Mat4 view = glms_mat4_transpose(camera);
    view.col[3] = v4_from(v3_scale(mat4_vector(view, eye), -1), 1);
    return view;
}

Mat4 mat4_perspective(float vertical_fov, float aspect, float near, float far) {
    return glms_perspective(vertical_fov, aspect, near, far);
}

Mat4 mat4_orthographic(float half_width, float near, float far) {
    return glms_ortho(-half_width, half_width, -half_width, half_width, near, far);
}

float mat4_handedness(Mat4 m) {
    return v3_dot(v3_cross(v4_xyz(m.col[0]), v4_xyz(m.col[1])), v4_xyz(m.col[2]));
}

Sphere sphere_transform(Sphere sphere, Mat4 m) {
    /* The largest row sum of MᵀM bounds the squared stretch, under shear too, and is exact without it. */
    float stretch_squared = 0;
    for (int i = 0; i < 3; i++) {
        float sum = 0;
        for (int j = 0; j < 3; j++) sum += fabsf(v3_dot(v4_xyz(m.col[i]), v4_xyz(m.col[j])));
        stretch_squared = max_f(stretch_squared, sum);
    }
    return (Sphere){mat4_point(m, sphere.centre), sphere.radius * sqrtf(stretch_squared)};
}
