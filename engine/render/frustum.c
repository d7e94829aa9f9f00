#include "render/frustum.h"

/* A point is inside when -w <= x, y, z <= w in clip space. Each of those six inequalities is the
 * matrix's last row, plus or minus one of the others. */
Frustum frustum_from_matrix(Mat4 view_projection) {
    Mat4 rows = glms_mat4_transpose(view_projection);
    Frustum frustum;
    for (int i = 0; i < PLANE_COUNT; i++) {
        Vec4 plane = glms_vec4_add(rows.col[3], glms_vec4_scale(rows.col[i / 2], i % 2 == 0 ? 1 : -1));
        float length = v3_length(v4_xyz(plane));
        frustum.planes[i] = glms_vec4_scale(plane, length > 0 ? 1 / length : 0);
    }
    return frustum;
}

bool frustum_holds_point(const Frustum *frustum, Vec3 point) {
    return frustum_touches_sphere(frustum, (Sphere){point, 0});
}

bool frustum_touches_sphere(const Frustum *frustum, Sphere sphere) {
    for (int i = 0; i < PLANE_COUNT; i++)
        if (v3_dot(v4_xyz(frustum->planes[i]), sphere.centre) + frustum->planes[i].w < -sphere.radius)
            return false;
    return true;
}
