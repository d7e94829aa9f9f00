/* Water. A visual that is marked as such is left out of the solid world, and drawn here over a copy of that,
 * which shaders/water.frag.glsl reads for the bed and for what is mirrored. */
#include "render/frame.h"

bool water_takes(const Frame *frame, const Visual *visual) {
    return visual->water && frame->options->water && frame->dressed;
}

bool water_is_drawn(const Frame *frame) {
    for (const Item *item = frame->items; item < frame->items + frame->item_count; item++)
        if (item->in_view && water_takes(frame, item->visual)) return true;
    return false;
}

static void ready_shader(const Frame *frame, bool has_colours) {
    shaders_use(frame->shaders, (ShaderVariant){"water", "water",
                                                WITH_COLOUR_MAP | (has_colours ? WITH_VERTEX_COLOUR : 0) |
                                                    sunlight_features(frame)});
    air_set_uniforms(frame);
    mist_set_uniforms(frame);
    sunlight_set_uniforms(frame);
}

void water_draw(const Frame *frame) {
    for (const Item *item = frame->items; item < frame->items + frame->item_count; item++) {
        const Visual *visual = item->visual;
        if (!item->in_view || !water_takes(frame, visual)) continue;
        const ModelData *data = &visual->model->data;
        ready_shader(frame, data->meshes[0].has_colours);
        const Water *water = visual->water;
        gpu_set_vec4("u_water", v4(water->wave_m, water->clear_m, water->foam, water->things_afloat));
        gpu_set_float("u_gloss", 1 - water->dullness);
        gpu_set_vec4("u_fog", v4_from(frame->scene->fog_of_war.tint, visual->fogged));
        for (const ModelPart *part = data->parts; part < data->parts + data->part_count; part++)
            part_draw(frame->options, item, part, (GpuState){.depth_test = true, .depth_write = true});
    }
}
