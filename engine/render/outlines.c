/* Outlines. Their visuals are drawn flat into a mask, where nothing hides them. Then the mask's edge is
 * traced on the picture, only in the rectangles that they can reach. */
#include "render/frame.h"

/* A line is two of the mask's texels wide, so in a picture higher than this it grows. */
enum { HIGHEST_MASK = 720, REACH_TEXELS = 3 };
/* In the mask, the sum of a colour's channels tells its layer. It rises by this, as in outline.frag.glsl. */
static const float LAYER_STEP = 0.15f;

static Vec4 joined(Vec4 a, Vec4 b) {
    return v4(min_f(a.x, b.x), min_f(a.y, b.y), max_f(a.z, b.z), max_f(a.w, b.w));
}

/* In clip space, as left, bottom, right and top. */
static Vec4 area_of(const Frame *frame, const Item *item, const GpuTarget *mask) {
    const Model *model = item->visual->model;
    const Mat4 to_clip = mat4_mul(frame->view_projection, item->visual->transform);
    Vec4 area = v4(1, 1, -1, -1);
    for (int node = 0; node < model->data.node_count; node++) {
        const Vec3 low = model->boxes[node].low, high = model->boxes[node].high;
        const Mat4 matrix = mat4_mul(to_clip, item->nodes[node]);
        for (int i = 0; i < 8 && !model->boxes[node].empty; i++) {
            const Vec4 clip = mat4_apply(
                matrix, v4(i & 1 ? low.x : high.x, i & 2 ? low.y : high.y, i & 4 ? low.z : high.z, 1));
            if (clip.w <= 0) return v4(-1, -1, 1, 1);
            area = joined(area, v4(clip.x / clip.w, clip.y / clip.w, clip.x / clip.w, clip.y / clip.w));
        }
    }
    const Vec2 line = v2_scale(v2(2.0f / mask->desc.width, 2.0f / mask->desc.height), REACH_TEXELS);
    return v4(area.x - line.x, area.y - line.y, area.z + line.x, area.w + line.y);
}

/* Rectangles that overlap become one, or the line would be blended twice there. */
static void add_area(Outlines *outlines, Vec4 area) {
    for (int i = 0; i < outlines->count; i++) {
        const Vec4 other = outlines->areas[i];
        const bool apart = other.x > area.z || area.x > other.z || other.y > area.w || area.y > other.w;
        if (apart && outlines->count < COUNT_OF(outlines->areas)) continue;
        outlines->areas[i] = outlines->areas[--outlines->count];
        add_area(outlines, joined(area, other));
        return;
    }
    outlines->areas[outlines->count++] = area;
}

static void draw_flat(const Frame *frame, const Item *item) {
    const Visual *visual = item->visual;
    const ModelData *data = &visual->model->data;
    const float sum = 1 - LAYER_STEP * (OUTLINE_LAYERS - 1 - visual->outline_layer);
    const Vec3 colour = v3_scale(visual->outline, sum / v3_dot(visual->outline, v3(1, 1, 1)));
    for (const ModelPart *part = data->parts; part < data->parts + data->part_count; part++) {
        if (!part_in_lod(part, item->lod) || part_is_see_through(visual->model, part)) continue;
        shaders_use(frame->shaders,
                    (ShaderVariant){"depth", "outline_mask", part_shape_features(visual->model, part)});
        gpu_set_mat4("u_view_projection", frame->view_projection);
        gpu_set_vec4("u_colour", v4_from(colour, 1));
        part_draw(frame->options, item, part, (GpuState){.cull = GPU_CULL_BACK});
    }
}

static void draw_layer(const Frame *frame, Outlines *outlines, int layer) {
    for (int i = frame->item_count - 1; i >= 0; i--) {
        const Item *item = &frame->items[i];
        if (!item->in_view || item->visual->outline_layer != layer || v3_length(item->visual->outline) == 0)
            continue;
        if (outlines->count == 0) {
            const int height = min_i(frame->height, HIGHEST_MASK);
            gpu_target_fit(&outlines->mask, &(GpuTargetDesc){max_i(frame->width * height / frame->height, 1),
                                                             height, GPU_RGBA8});
            gpu_begin_pass(&(GpuPass){&outlines->mask, .clear_colour = true});
        }
        add_area(outlines, area_of(frame, item, &outlines->mask));
        draw_flat(frame, item);
    }
}

void outlines_draw_mask(const Frame *frame, Outlines *outlines) {
    outlines->count = 0;
    for (int layer = 0; layer < OUTLINE_LAYERS && !frame->options->wireframe; layer++)
        draw_layer(frame, outlines, layer);
}

void outlines_draw(const Frame *frame, const Outlines *outlines) {
    if (outlines->count == 0) return;
    shaders_use(frame->shaders, (ShaderVariant){"outline", "outline"});
    gpu_set_texture("u_mask", &outlines->mask.colour, (GpuSampling){.bilinear = true});
    gpu_set_vec2("u_texel", v2(1.0f / outlines->mask.desc.width, 1.0f / outlines->mask.desc.height));
    gpu_set_vec4s("u_areas", outlines->areas, outlines->count);
    gpu_set_state(&(GpuState){.blend = true});
    gpu_draw(&(GpuDraw){.primitive = GPU_TRIANGLE_STRIP, .count = 4, .instances = outlines->count});
}
