/* Culling a mesh triangle by triangle, which pays only without a GPU. */
#pragma once

#include "render/coverage.h"
#include "render/frame.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Bits for the six sides of a clip space that a point is beyond. */
typedef uint8_t Sides;

static inline Sides sides_beyond(Vec4 p, float edge) {
#ifdef __SSE2__
    const __m128 point = _mm_loadu_ps(p.raw);
    return (Sides)((_mm_movemask_ps(_mm_cmplt_ps(point, _mm_set1_ps(-edge))) & 7) |
                   (_mm_movemask_ps(_mm_cmpgt_ps(point, _mm_set1_ps(edge))) & 7) << 3);
#else
    return (Sides)((p.x < -edge) | (p.y < -edge) << 1 | (p.z < -edge) << 2 | (p.x > edge) << 3 |
                   (p.y > edge) << 4 | (p.z > edge) << 5);
#endif
}

/* mat4_apply(), without its copy of the matrix or a vector put together in memory. */
static inline Vec4 transformed(const Mat4 *m, Vec3 v, float w) {
    Vec4 out;
    for (int i = 0; i < 4; i++)
        out.raw[i] = m->raw[0][i] * v.x + m->raw[1][i] * v.y + m->raw[2][i] * v.z + m->raw[3][i] * w;
    return out;
}

typedef struct {
    Vec3 clip; /* x, y and w */
    Sides unseen;
} Glimpse;

typedef struct {
    Coverage coverage;
    Glimpse vertices[PLAIN_MAX_VERTICES];
    SortEntry order[PLAIN_MAX_TRIANGLES];
    uint16_t showing[PLAIN_MAX_TRIANGLES];
} TriangleCulling;

/* Lists, nearest first, the triangles that turn a side to the eye (1 is the front, and -1 the back), and have
 * a pixel in the picture that nothing solid hides yet. Returns how many. */
int triangles_cull(TriangleCulling *out, const Frame *frame, const ModelMesh *mesh, const PlainMesh *plain,
                   Mat4 matrix, float side, bool solid);
