/* Keeps the surface shader's variants few. Each takes llvmpipe a fifth of a second and a megabyte, and all
 * that a level can need are compiled before it starts. So only what may fill the picture gets one that is cut
 * to fit. The rest share roomier ones, in which what is spare changes nothing: a black light, a glow of no
 * strength, an empty list of patches. */
#include "render/frame.h"

/* Where the near shadow map holds most of the picture, the camera is far from everything. */
static bool is_seen_from_afar(const Frame *frame, const Visual *visual) {
    return frame->software && frame->scene->shadow_focus.mostly_near && !visual->ground;
}

/* Its shader is long anyway, and one light more adds little to it. */
static bool is_shiny_among_lights(const Frame *frame, const Item *item, const Material *material) {
    return frame->options->detail == QUALITY_LOW && frame->scene->light_count > 1 && !item->distant &&
           !item->visual->ground && !is_seen_from_afar(frame, item->visual) &&
           glms_vec3_max(material->surface.specular) > 0;
}

/* Beyond its reach a spot adds nothing, so one variant does for whatever has any light. */
static void put_casting_spot_first(const Frame *frame, LightSet *set, bool even_if_empty) {
    const Light *caster = frame->shadow.light;
    if (!caster || caster->kind != LIGHT_SPOT ||
        (set->count == 0 ? !even_if_empty : set->lights[0] == caster))
        return;
    if (set->count != MOST_FLAT_LIGHTS || frame->options->detail != QUALITY_LOW)
        set->count = min_i(set->count + 1, MOST_LIGHTS_AN_OBJECT);
    for (int i = set->count - 1; i > 0; i--) set->lights[i] = set->lights[i - 1];
    set->lights[0] = caster;
    set->slots = set->count;
}

static bool is_worth_fitting(const Frame *frame, const Item *item, const ModelPart *part, int lights) {
    const Visual *visual = item->visual;
    if (item->patches_vary || (visual->fade > 0 && !part_is_see_through(visual->model, part))) return false;
    if (is_seen_from_afar(frame, visual))
        return lights == 0 && (item->near_shadow || frame->shadow.far_size == 0);
    return lights <= (frame->options->detail == QUALITY_LOW && (visual->ground || !item->distant));
}

static unsigned spare_features(const Frame *frame, const Item *item, const Material *material) {
    const Visual *visual = item->visual;
    const bool from_afar = is_seen_from_afar(frame, visual),
               may_fill = visual->ground || (visual->scenery && !item->distant && !from_afar &&
                                             glms_vec3_max(material->surface.specular) <= 0);
    if (may_fill || material->surface.unlit) return 0;
    unsigned features = 0;
    if (material->maps[MAP_COLOUR].texture && glms_vec3_max(material->surface.emissive) <= 0)
        features |= WITH_EMISSIVE_MAP;
    if (from_afar) return features | (air_is_drawn(frame) ? 0 : WITH_BLENDING);
    if (!item->distant) features |= WITH_SPECULAR;
    if (frame->options->reflections != REFLECTIONS_OFF && frame->scene->atmosphere.sky)
        features |= WITH_REFLECTION;
    return features;
}

/* Then its pixels cost the same whatever shines on it, and one variant does for any lights. */
static bool is_lit_at_corners(const Frame *frame, const Item *item, const ModelPart *part) {
    const Visual *visual = item->visual;
    const Material *material = part_material(visual->model, part);
    const bool has_detail =
        frame->options->soft_shadows || (frame->options->normal_maps && material->maps[MAP_NORMAL].texture) ||
        (frame->options->reflections == REFLECTIONS_MAP && material->maps[MAP_REFLECTION].texture);
    const bool greyed = frame->scene->atmosphere.shade_desaturation > 0 || frame->fog_map;
    return frame->baking && frame->dressed && gpu_abilities().cheap_inputs && frame->scene->fine_actors &&
           visual->id != 0 && !visual->ground && !visual->water && !item->distant && !has_detail && !greyed &&
           !material->surface.unlit && !material->surface.two_sided;
}

Fitting variants_fit(const Frame *frame, const Item *item, const ModelPart *part, const LightSet *lights) {
    const Visual *visual = item->visual;
    Fitting fitting = {*item, *lights};
    const Material *material = part_material(visual->model, part);
    const bool at_corners = is_lit_at_corners(frame, item, part),
               shiny = at_corners || is_shiny_among_lights(frame, item, material);
    put_casting_spot_first(frame, &fitting.lights, shiny);
    const bool fitted = !at_corners && is_worth_fitting(frame, item, part, fitting.lights.count);
    fitting.item.near_shadow &= fitted && lights->count == 0;
    fitting.item.fog_varies |=
        visual->ground && visual->fogged && frame->fog_map && !fitting.item.near_shadow;
    if (shiny) fitting.lights.slots = max_i(fitting.lights.slots, 1);
    if (shiny || !fitted) fitting.spare = spare_features(frame, item, material);
    if (at_corners) fitting.spare = (fitting.spare & ~WITH_EMISSIVE_MAP) | WITH_CORNER_LIGHT;
    if (fitted) return fitting;

    fitting.lights.slots =
        fitting.lights.count <= MOST_FLAT_LIGHTS ? MOST_FLAT_LIGHTS : MOST_LIGHTS_AN_OBJECT;
    fitting.item.patches_vary |= fitting.item.fog_varies;
    return fitting;
}
