/* Views of what the renderer works with. The normals view is a variant of the surface shader. */
#include "render/frame.h"

enum { LINES_A_DRAW = 512, CIRCLE_SEGMENTS = 32 };

typedef struct {
    Vec3 position;
    Vec3 colour;
} LineVertex;

typedef struct {
    const GpuGeometry *geometry;
    LineVertex vertices[2 * LINES_A_DRAW];
    int count;
} Lines;

static const Vec3 BONE_COLOUR = {{1, 0.95f, 0.2f}}, BOUNDS_COLOUR = {{0.1f, 0.9f, 0.4f}},
                  FRUSTUM_COLOUR = {{1, 0.1f, 0.8f}};

GpuGeometry debug_lines_create(void) {
    static const GpuAttribute LAYOUT[] = {{GPU_FLOATS, 3, offsetof(LineVertex, position)},
                                          {GPU_FLOATS, 3, offsetof(LineVertex, colour)}};
    return gpu_geometry_create(&(GpuGeometryDesc){LAYOUT, COUNT_OF(LAYOUT), sizeof(LineVertex)});
}

static void flush(Lines *lines) {
    if (lines->count == 0) return;
    gpu_geometry_stream(lines->geometry, lines->vertices, lines->count);
    gpu_draw(&(GpuDraw){lines->geometry, GPU_LINES, .count = lines->count});
    lines->count = 0;
}

static void add_line(Lines *lines, Vec3 from, Vec3 to, Vec3 colour) {
    if (lines->count == COUNT_OF(lines->vertices)) flush(lines);
    lines->vertices[lines->count++] = (LineVertex){from, colour};
    lines->vertices[lines->count++] = (LineVertex){to, colour};
}

static void add_sphere(Lines *lines, Sphere sphere) {
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < CIRCLE_SEGMENTS; i++) {
            Vec3 ends[2] = {sphere.centre, sphere.centre};
            for (int end = 0; end < 2; end++) {
                float angle = TAU * (i + end) / CIRCLE_SEGMENTS;
                ends[end].raw[axis] += sphere.radius * cosf(angle);
                ends[end].raw[(axis + 1) % 3] += sphere.radius * sinf(angle);
            }
            add_line(lines, ends[0], ends[1], BOUNDS_COLOUR);
        }
}

/* A slim double pyramid from one joint to the next. */
static void add_bone(Lines *lines, Vec3 head, Vec3 tail) {
    float length = v3_distance(head, tail);
    if (length <= 0) return;
    Mat4 axes = mat4_facing(v3_lerp(head, tail, 0.2f), v3_sub(tail, head), v3(0, 1, 0), length * 0.08f);
    const Vec3 corners[] = {{{1, 0, 0}}, {{0, 1, 0}}, {{-1, 0, 0}}, {{0, -1, 0}}};
    for (int i = 0; i < 4; i++) {
        Vec3 corner = mat4_point(axes, corners[i]);
        add_line(lines, head, corner, BONE_COLOUR);
        add_line(lines, corner, tail, BONE_COLOUR);
        add_line(lines, corner, mat4_point(axes, corners[(i + 1) % 4]), BONE_COLOUR);
    }
}

static void add_skeleton(Lines *lines, const Item *item) {
    const ModelData *data = &item->visual->model->data;
    Mat4 transform = item->visual->transform;
    for (int i = 0; i < data->node_count; i++) {
        int parent = data->nodes[i].parent;
        if (parent >= 0 && data->nodes[parent].is_joint)
            add_bone(lines, mat4_point(transform, mat4_position(item->nodes[parent])),
                     mat4_point(transform, mat4_position(item->nodes[i])));
    }
}

static Vec3 frustum_corner(Mat4 inverse, int corner, float depth) {
    Vec4 point = mat4_apply(inverse, v4(corner == 1 || corner == 2 ? 1 : -1, corner >= 2 ? 1 : -1, depth, 1));
    return v3_scale(v4_xyz(point), 1 / point.w);
}

/* Its four long edges, with ribs ever further apart, since the far end is seldom in sight. */
static void add_frustum(Lines *lines, Mat4 view_projection) {
    Mat4 inverse = mat4_inverse(view_projection);
    for (int i = 0; i < 4; i++) {
        Vec3 near = frustum_corner(inverse, i, -1), far = frustum_corner(inverse, i, 1);
        Vec3 next_near = frustum_corner(inverse, (i + 1) % 4, -1),
             next_far = frustum_corner(inverse, (i + 1) % 4, 1);
        add_line(lines, near, far, FRUSTUM_COLOUR);
        for (int rib = 0; rib < 9; rib++) {
            float t = exp2f(-rib);
            add_line(lines, v3_lerp(near, far, t), v3_lerp(next_near, next_far, t), FRUSTUM_COLOUR);
        }
    }
}

void debug_draw_lines(const Frame *frame, const GpuGeometry *geometry) {
    bool bones = frame->options->debug_view == DEBUG_BONES, frozen = frame->options->freeze_culling;
    if (!bones && !frozen) return;
    shaders_use(frame->shaders, (ShaderVariant){"line", "line"});
    Lines lines = {geometry};
    gpu_set_state(&(GpuState){.depth_test = true});
    for (const Item *item = frame->items; bones && item < frame->items + frame->item_count; item++)
        if (item->in_view && !item->visual->ground) add_sphere(&lines, item->bounds);
    flush(&lines);

    gpu_set_state(&(GpuState){0});
    for (const Item *item = frame->items; bones && item < frame->items + frame->item_count; item++)
        if (item->in_view) add_skeleton(&lines, item);
    if (frozen) add_frustum(&lines, frame->culling_matrix);
    flush(&lines);
}

void debug_draw_textures(const Frame *frame, const GpuTexture *velocity, const GpuTarget *screen) {
    DebugView view = frame->options->debug_view;
    if (view == DEBUG_VELOCITY) {
        gpu_begin_pass(&(GpuPass){screen});
        shaders_use(frame->shaders, (ShaderVariant){"screen", "show_velocity"});
        gpu_set_texture("u_velocity", velocity, (GpuSampling){0});
    } else if (view == DEBUG_SHADOW_MAP && frame->shadow_map) {
        const GpuTexture *map = frame->shadow_map;
        int side = max_i(min_i(screen->desc.width, screen->desc.height) * 3 / 5, 1);
        float near_size = frame->shadow.near_size;
        gpu_begin_pass(
            &(GpuPass){screen, {screen->desc.width - side, (screen->desc.height - side) / 2, side, side}});
        shaders_use(frame->shaders, (ShaderVariant){"screen", "show_depth"});
        gpu_set_texture("u_depth", map, (GpuSampling){0});
        gpu_set_vec2("u_area", v2(near_size / map->width, near_size / map->height));
        gpu_set_float("u_contrast", frame->shadow.light->kind == LIGHT_SPOT ? 40 : 1.5f);
    } else {
        return;
    }
    gpu_set_state(&(GpuState){0});
    draw_screen();
}
