#include "base/random.h"
#include "ours.h"
#include "render/frustum.h"

#include <cglm/frustum.h>

enum { SPHERES = 100000, ROUNDS = 100 };

static float numbers[4][SPHERES];
static int listed[SPHERES];

/* About a tenth are in view, whichever way the camera has turned. */
static void scatter(void) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < SPHERES; i++) {
        for (int axis = 0; axis < 3; axis++) numbers[axis][i] = random_between(&random, -500, 500);
        numbers[3][i] = random_between(&random, 0.5f, 3);
    }
}

static Mat4 camera_in(int round) {
    return mat4_mul(mat4_perspective(DEGREES(60), 16.0f / 9, 0.1f, 510),
                    mat4_view(v3(0, 0, 0), direction_from_angles((float)round * 0.06f, 0)));
}

void bench_culling(void) {
    scatter();
    const SphereColumns spheres = {numbers[0], numbers[1], numbers[2], numbers[3], SPHERES};
    double start = cpu_seconds(), found = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const Frustum frustum = frustum_from_matrix(camera_in(round));
        found += frustum_cull(&frustum, &spheres, listed);
    }
    print_result(cpu_seconds() - start, (double)ROUNDS * SPHERES, listed[0] < listed[1] ? found / ROUNDS : 0);
}

void bench_culling_with_cglm(void) {
    static vec4 spheres[SPHERES];
    scatter();
    for (int i = 0; i < 4 * SPHERES; i++) spheres[i / 4][i % 4] = numbers[i % 4][i / 4];
    double start = cpu_seconds(), found = 0;
    for (int round = 0; round < ROUNDS; round++) {
        vec4 planes[6];
        Mat4 camera = camera_in(round);
        glm_frustum_planes(camera.raw, planes);
        int count = 0;
        for (int i = 0; i < SPHERES; i++) {
            int plane = 0;
            while (plane < 6 && glm_vec3_dot(planes[plane], spheres[i]) + planes[plane][3] >= -spheres[i][3])
                plane++;
            if (plane == 6) listed[count++] = i;
        }
        found += count;
    }
    print_result(cpu_seconds() - start, (double)ROUNDS * SPHERES, listed[0] < listed[1] ? found / ROUNDS : 0);
}
