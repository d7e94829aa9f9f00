#include "render/triangle_culling.h"

/* Whether the centre of some pixel lies between the least and the greatest of these. */
static bool spans_a_pixel(float a, float b, float c, int pixels) {
    const float half = pixels / 2.0f, snap = 0.01f; /* for the rasteriser's rounding */
    const float low = (min_f(a, min_f(b, c)) + 1) * half + 0.5f - snap,
                high = (max_f(a, max_f(b, c)) + 1) * half + 0.5f + snap;
    return high - low >= 1 || (int)low != (int)high;
}

static bool can_show(const Frame *frame, const Glimpse *a, const Glimpse *b, const Glimpse *c,
                     float handedness) {
    if (a->unseen & b->unseen & c->unseen) return false;
    /* This is positive if it is counter-clockwise in the picture, even where it passes behind the eye. */
    const Vec3 p = a->clip, q = b->clip, r = c->clip;
    if (v3_dot(p, v3_cross(v3_sub(q, p), v3_sub(r, p))) * handedness <= 0) return false;
    if (a->unseen | b->unseen | c->unseen) return true;
    return spans_a_pixel(p.x / p.z, q.x / q.z, r.x / r.z, frame->width) &&
           spans_a_pixel(p.y / p.z, q.y / q.z, r.y / r.z, frame->height);
}

int triangles_cull(TriangleCulling *out, const Frame *frame, const ModelMesh *mesh, const PlainMesh *plain,
                   Mat4 matrix, float side, bool solid) {
    const Mat4 to_clip = mat4_mul(frame->view_projection, matrix);
    const float handedness = mat4_handedness(matrix) < 0 ? -side : side;
    Glimpse *seen = out->vertices;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const Vec4 clip = transformed(&to_clip, plain->vertices[i].position, 1);
        seen[i] = (Glimpse){v3(clip.x, clip.y, clip.w), sides_beyond(clip, clip.w)};
    }
    int facing = 0, count = 0;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        const uint16_t *at = plain->indices + 3 * (size_t)triangle;
        const Glimpse *a = &seen[at[0]], *b = &seen[at[1]], *c = &seen[at[2]];
        if (can_show(frame, a, b, c, handedness))
            out->order[facing++] = (SortEntry){a->clip.z + b->clip.z + c->clip.z, triangle};
    }
    sort_entries(out->order, facing);
    for (int i = 0; i < facing; i++) {
        const uint16_t *at = plain->indices + 3 * (size_t)out->order[i].index;
        if (coverage_admit(&out->coverage, (Vec3[]){seen[at[0]].clip, seen[at[1]].clip, seen[at[2]].clip},
                           solid))
            out->showing[count++] = (uint16_t)out->order[i].index;
    }
    return count;
}
