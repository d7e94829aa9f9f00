/* Draws lit meshes: picks the cheapest variant of shaders/surface.frag.glsl that shows everything a
 * material has, and hands it the material. */
#include "render/frame.h"

static bool is_black(Vec3 colour) { return glms_vec3_max(colour) <= 0; }

static unsigned reflection_features(const Frame *frame, const Material *material) {
    ReflectionMode mode = frame->options->reflections;
    if (mode == REFLECTIONS_OFF || !frame->scene->atmosphere.sky) return 0;
    if (mode == REFLECTIONS_MAP && material->maps[MAP_REFLECTION].texture)
        return WITH_REFLECTION | WITH_REFLECTION_MAP;
    return material->surface.reflectivity > 0 ? WITH_REFLECTION : 0;
}

static unsigned shadow_features(const Frame *frame, const Item *item, const LightSet *lights) {
    const Light *caster = frame->shadow.light;
    if (!caster || (caster != frame->sun && (lights->count == 0 || lights->lights[0] != caster))) return 0;
    if (caster == frame->sun && frame->options->shadows == SHADOWS_PCF && frame->options->soft_shadows)
        return WITH_SUN_SHADOW | WITH_PENUMBRA;
    bool wide = frame->options->shadows == SHADOWS_PCF && frame->options->shadow_quality != QUALITY_LOW &&
                !item->remote;
    return (caster == frame->sun ? WITH_SUN_SHADOW : WITH_SPOT_SHADOW) | (wide ? WITH_WIDE_PCF : 0);
}

static unsigned lighting_features(const Frame *frame, const Item *item, const Material *material) {
    const Visual *visual = item->visual;
    const RenderOptions *options = frame->options;
    const Atmosphere *air = &frame->scene->atmosphere;
    /* The ground fills half the picture, and its normal map alone would cost a sixth of a software frame. */
    bool bumps =
        options->normal_maps && !item->distant && !(visual->ground && options->detail == QUALITY_LOW);
    unsigned features = WITH_LIGHTING | reflection_features(frame, material);
    if (bumps && material->maps[MAP_NORMAL].texture) features |= WITH_NORMAL_MAP;
    if (!is_black(material->surface.specular) && !item->distant) features |= WITH_SPECULAR;
    if (!is_black(air->rim) && !visual->ground && !item->distant) features |= WITH_RIM;
    if (material->surface.two_sided) features |= WITH_TWO_SIDES;
    if (air->shade_desaturation > 0 || frame->fog_map) features |= WITH_DESATURATION;
    if (item->fog_varies) features |= WITH_FOG_MAP;
    if (item->patches_vary) features |= WITH_SUN_PATCHES;
    if (options->debug_view == DEBUG_NORMALS) features |= WITH_NORMALS_SHOWN;
    return features;
}

static ShaderVariant choose_variant(const Frame *frame, const Item *item, const ModelPart *part,
                                    const LightSet *lights) {
    const Visual *visual = item->visual;
    const Material *material = part_material(visual->model, part);
    ShaderVariant variant = {"surface", "surface", part_shape_features(visual->model, part)};
    if (material->maps[MAP_COLOUR].texture && !part_is_washed_out(frame->options, visual, part))
        variant.features |= WITH_COLOUR_MAP;
    if (material->maps[MAP_EMISSIVE].texture) variant.features |= WITH_EMISSIVE_MAP;
    if (visual->model->data.meshes[part->mesh].has_colours) variant.features |= WITH_VERTEX_COLOUR;
    if (!material->surface.unlit || frame->options->debug_view == DEBUG_NORMALS) {
        variant.features |= lighting_features(frame, item, material);
        if (!item->distant || visual->ground) variant.features |= shadow_features(frame, item, lights);
        variant.lights = lights->slots;
        /* Only for the commonest case, since each variant takes time and memory. */
        if (item->near_shadow && frame->software && lights->count == 0 && !(variant.features & WITH_PENUMBRA))
            variant.features |= WITH_NEAR_SHADOW;
    }
    if (part_is_blended(frame, visual, part)) variant.features |= WITH_BLENDING;
    if (gpu_abilities().cheap_inputs && variant.lights <= MOST_FLAT_LIGHTS)
        variant.features |= WITH_FLAT_CONSTANTS;
    return variant;
}

static void set_map(const Frame *frame, const Item *item, const char *uniform, const MaterialMap *map) {
    if (map->texture) gpu_set_texture(uniform, &map->texture->gpu, map_sampling(frame->options, item, map));
}

static void set_material(const Frame *frame, const Item *item, const Material *material) {
    const Surface *surface = &material->surface;
    const Texture *sky = frame->scene->atmosphere.sky;
    gpu_set_vec3("u_ambient", surface->ambient);
    gpu_set_vec4("u_specular", v4_from(surface->specular, max_f(surface->shininess, 1)));
    gpu_set_vec3("u_emissive", v3_scale(surface->emissive, 1 - item->visual->dark));
    set_map(frame, item, "u_normal_map", &material->maps[MAP_NORMAL]);
    /* A spare one may read anything. */
    set_map(frame, item, "u_emissive_map",
            &material->maps[material->maps[MAP_EMISSIVE].texture ? MAP_EMISSIVE : MAP_COLOUR]);
    set_map(frame, item, "u_reflection_map", &material->maps[MAP_REFLECTION]);
    if (sky) {
        /* A duller surface mirrors a blurrier sky: a smaller mipmap, whatever the user's filtering. */
        float face_texels = clamp_f(surface->shininess * 2, 8, 1024);
        gpu_set_vec2("u_reflection",
                     v2(surface->reflectivity, max_f(log2f(sky->gpu.width / face_texels), 0)));
        gpu_set_texture("u_sky", &sky->gpu, (GpuSampling){.bilinear = true, .mipmaps = GPU_MIPMAPS_NEAREST});
    }
}

/* It marks pixels for a later pass. */
static float opaque_alpha(const Frame *frame, const Visual *visual) {
    if (visual->id != 0 && air_is_drawn(frame)) return 0;
    return visual->crisp && velocity_reads_alpha(frame) ? CRISP_ALPHA : 1;
}

void surfaces_draw(const Frame *frame, Batch batch, const ModelPart *part, const LightSet *lights) {
    const Fitting fitting = variants_fit(frame, batch.items[0], part, lights);
    const Item *item = &fitting.item;
    const Visual *visual = item->visual;
    const Material *material = part_material(visual->model, part);
    AlphaMode alpha = material->surface.alpha;
    bool blended = part_is_blended(frame, visual, part);
    bool see_through = blended && part_is_see_through(visual->model, part);

    ShaderVariant variant = choose_variant(frame, item, part, &fitting.lights);
    variant.features |= fitting.spare;
    shaders_use(frame->shaders, variant);
    set_material(frame, item, material);
    lights_set_uniforms(&fitting.lights);
    fog_of_war_set_uniforms(frame, item->fog_varies);
    sun_patches_set_uniforms(frame, item);
    if (frame->shadow_map)
        gpu_set_texture("u_shadow_map", frame->shadow_map,
                        (GpuSampling){.bilinear = frame->options->shadows == SHADOWS_PCF, .compare = true});
    if (frame->shadow_map) gpu_set_texture("u_shadow_depths", frame->shadow_map, (GpuSampling){0});
    gpu_set_vec3("u_flash", visual->flash);
    float opacity = blended ? 1 - visual->fade : opaque_alpha(frame, visual);
    gpu_set_vec3("u_blending", v3(see_through, opacity, !(blended && alpha == ALPHA_ADD)));

    GpuState state = {.depth_test = true,
                      .depth_write = !see_through,
                      .blend = blended,
                      .cull = GPU_CULL_BACK,
                      .wireframe = frame->options->wireframe};
    parts_draw(frame->options, batch, part, state);
}

void surface_draw(const Frame *frame, const Item *item, const ModelPart *part, const LightSet *lights) {
    surfaces_draw(frame, (Batch){&item, 1}, part, lights);
}

static bool is_surface(const Frame *frame, const Item *item) {
    return item->in_view && !water_takes(frame, item->visual);
}

static void bake_or_draw(const Frame *frame, Batch batch, const ModelPart *part, const LightSet *lights) {
    const unsigned features = choose_variant(frame, batch.items[0], part, lights).features;
    for (int i = 0; i < batch.count; i++) {
        Batch one = {batch.items + i, 1};
        const bool taken = baking_take(frame, &one, part, lights, features);
        /* What hides the ground must come before it. */
        if ((!taken || one.index_count > 0) && one.items[0]->visual->ground && !one.items[0]->distant)
            baking_flush(frame);
        if (!taken) {
            surfaces_draw(frame, (Batch){one.items, batch.count - i}, part, lights);
            return;
        }
        if (one.index_count > 0 && !open_ground_draw(frame, one, part, lights))
            surfaces_draw(frame, one, part, lights);
    }
}

void surfaces_draw_opaque(const Frame *frame) {
    if (frame->baking) baking_begin(frame);
    const Batches all = batches_gather(frame, is_surface, true);
    for (const Batch *batch = all.batches; batch < all.batches + all.count; batch++) {
        const Item *item = batch->items[0];
        const ModelData *data = &item->visual->model->data;
        const LightSet lights = lights_list(frame, batch->lights);
        for (const ModelPart *part = data->parts; part < data->parts + data->part_count; part++)
            if (part_in_lod(part, item->lod) && !part_is_blended(frame, item->visual, part))
                (frame->baking ? bake_or_draw : surfaces_draw)(frame, *batch, part, &lights);
    }
    if (frame->baking) baking_flush(frame);
}
