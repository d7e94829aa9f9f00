/* From a scene's visuals to the items that passes draw: cull against each pass's frustum, and only
 * then choose a level of detail and work out a pose. */
#include "render/frame.h"

/* A model gives way to its next level of detail when its bounding sphere spans less than this share
 * of the picture's height, and to each later one at a third of that. */
static const float FIRST_LOD_SPAN[] = {
    [QUALITY_LOW] = 0.3f, [QUALITY_MEDIUM] = 0.14f, [QUALITY_HIGH] = 0.07f};

static const float HAZY_DEPTH = 0.1f;    /* of the way through the haze */
static const float LOOKING_DOWN = -0.6f; /* the sine of a pitch */
enum { INSTANCES_A_DRAW = 256 };

static void choose_lod(const Frame *frame, Item *item, float half_view) {
    float span =
        item->bounds.radius / max_f(item->distance * half_view, 1e-6f) * exp2f(-item->visual->lod_bias);
    float threshold = FIRST_LOD_SPAN[frame->options->detail];
    int coarsest = item->visual->model->data.lod_count - 1;
    for (item->lod = 0; item->lod < coarsest && span < threshold; item->lod++) threshold /= 3;
    /* Haze hides as much as smallness does. */
    const Atmosphere *air = &frame->scene->atmosphere;
    float nearest_m = item->distance - item->bounds.radius;
    bool hazy = air->haze_end_m > 0 && nearest_m > lerp(air->haze_start_m, air->haze_end_m, HAZY_DEPTH);
    item->distant = frame->options->detail == QUALITY_LOW && coarsest >= FIRST_DISTANT_LOD &&
                    (item->lod >= FIRST_DISTANT_LOD || hazy);
    /* A wider filter than the narrowest would then blur its shadows by less than a pixel each way. */
    item->remote = frame->baking && frame->sun && frame->shadow.light == frame->sun &&
                   frame->options->shadow_quality != QUALITY_LOW &&
                   2 * nearest_m * half_view / frame->height > frame->shadow.near_texel_m;
}

/* A seam would sweep over open ground and large things that move. On broken scenery, small triangles and far
 * things, and under a fog of war, there is none to be seen. */
static bool is_seamless(const Scene *scene, const Item *item) {
    const Visual *visual = item->visual;
    return visual->fogged ||
           (!visual->bare && (visual->scenery || item->distant || (scene->fine_actors && visual->id != 0)));
}

static SphereColumns measure_visuals(const Scene *scene, Scratch *memory) {
    const int count = scene->visual_count;
    float *numbers = SCRATCH_RESERVE(memory, float, 4 * count);
    SphereColumns bounds = {numbers, numbers + count, numbers + 2 * count, numbers + 3 * count, count};
    for (int i = 0; i < count; i++) {
        Sphere sphere = sphere_transform(scene->visuals[i].model->bounds, scene->visuals[i].transform);
        bounds.x[i] = sphere.centre.x;
        bounds.y[i] = sphere.centre.y;
        bounds.z[i] = sphere.centre.z;
        bounds.radius[i] = sphere.radius;
    }
    return bounds;
}

static Bounds box_around(const Visual *visual, Sphere bounds) {
    if (model_is_posed(visual->model, &visual->pose))
        return (Bounds){bounds.centre, v3(bounds.radius, bounds.radius, bounds.radius)};
    const ModelData *data = &visual->model->data;
    const Vec3 half = v3_scale(v3_sub(data->high, data->low), 0.5f);
    return bounds_transform((Bounds){v3_add(data->low, half), half}, &visual->transform);
}

/* The visuals that a frustum touches, ended by -1. */
static const int *list_within(const Frustum *frustum, const SphereColumns *bounds, int *out) {
    out[frustum_cull(frustum, bounds, out)] = -1;
    return out;
}

/* Whether a list's next visual is this one, which it then moves past. */
static bool take(const int **list, int index) {
    if (**list != index) return false;
    ++*list;
    return true;
}

static void pose_items(Frame *frame, Scratch *memory) {
    size_t needed = 0;
    for (Item *item = frame->items; item < frame->items + frame->item_count; item++)
        if (model_is_posed(item->visual->model, &item->visual->pose))
            needed += (size_t)item->visual->model->data.node_count;
    Mat4 *matrices = SCRATCH_RESERVE(memory, Mat4, needed);
    for (Item *item = frame->items; item < frame->items + frame->item_count; item++) {
        const Model *model = item->visual->model;
        item->nodes = model->rest;
        if (!model_is_posed(model, &item->visual->pose)) continue;
        model_pose(model, &item->visual->pose, matrices);
        item->nodes = matrices;
        matrices += model->data.node_count;
        frame->stats.objects_posed++;
    }
}

void items_gather(Frame *frame, ItemMemory *memory) {
    const Scene *scene = frame->scene;
    Item *sorted = SCRATCH_RESERVE(&memory->items, Item, 2 * scene->visual_count),
         *kept = sorted + scene->visual_count;
    SortEntry *order = SCRATCH_RESERVE(&memory->order, SortEntry, scene->visual_count);
    float half_view = tanf(scene->camera.fov / 2);
    const float ground_behind_m = scene->camera.forward.y < LOOKING_DOWN ? scene->camera.far_m : 0;
    int count = 0;
    const SphereColumns bounds = measure_visuals(scene, &memory->bounds);
    int *lists = SCRATCH_RESERVE(&memory->listed, int, 2 * (bounds.count + 1));
    const int *in_view = list_within(&frame->frustum, &bounds, lists);
    const int *in_light = list_within(frame->options->culling ? &frame->shadow.frustum : &(Frustum){0},
                                      &bounds, lists + bounds.count + 1);
    for (int i = 0; i < bounds.count; i++) {
        const Visual *visual = &scene->visuals[i];
        Item item = {visual, {v3(bounds.x[i], bounds.y[i], bounds.z[i]), bounds.radius[i]}};
        item.in_view = take(&in_view, i) && !visual->only_shadow;
        item.in_shadow_map = take(&in_light, i) && frame->shadow.light && !visual->no_shadow;
        if (item.in_view || item.in_shadow_map) item.box = box_around(visual, item.bounds);
        item.in_view = item.in_view && frustum_touches_box(&frame->frustum, item.box);
        if (!visual->ground) ++*(item.in_view ? &frame->stats.objects_drawn : &frame->stats.objects_culled);
        if (!item.in_view && !item.in_shadow_map) continue;

        item.distance = v3_distance(item.bounds.centre, scene->camera.position);
        choose_lod(frame, &item, half_view);
        item.seamless = is_seamless(scene, &item);
        item.near_shadow = scene->shadow_focus.mostly_near && shadows_are_near(&frame->shadow, item.box);
        if (item.in_view) item.lights = lights_choose(frame, &item);
        /* Near things first, so that the depth test spares shading what they hide. Ground is sorted by
         * its far side, and so comes after what stands on it. Seen from above it hides nothing, and comes
         * last. */
        item.order_m = item.distance + (visual->ground ? item.bounds.radius + ground_behind_m : 0);
        order[count] = (SortEntry){item.order_m, count};
        kept[count++] = item;
    }
    sort_entries(order, count);
    for (int i = 0; i < count; i++) sorted[i] = kept[order[i].index];
    frame->items = sorted;
    frame->item_count = count;
    pose_items(frame, &memory->matrices);
}

void items_release(ItemMemory *memory) {
    Scratch *scratches[] = {&memory->items,
                            &memory->order,
                            &memory->matrices,
                            &memory->bounds,
                            &memory->listed,
                            &memory->batching.items,
                            &memory->batching.batches,
                            &memory->batching.places,
                            &memory->batching.far_casters};
    for (int i = 0; i < COUNT_OF(scratches); i++) arena_release(&scratches[i]->arena);
}

bool part_in_lod(const ModelPart *part, int lod) { return part->lod == MODEL_EVERY_LOD || part->lod == lod; }

const Material *part_material(const Model *model, const ModelPart *part) {
    return &model->materials[model->data.meshes[part->mesh].material];
}

bool part_is_see_through(const Model *model, const ModelPart *part) {
    AlphaMode alpha = part_material(model, part)->surface.alpha;
    return alpha == ALPHA_BLEND || alpha == ALPHA_ADD;
}

bool part_is_blended(const Frame *frame, const Visual *visual, const ModelPart *part) {
    return frame->options->transparency && (part_is_see_through(visual->model, part) || visual->fade > 0);
}

bool part_is_washed_out(const RenderOptions *options, const Visual *visual, const ModelPart *part) {
    const Material *material = part_material(visual->model, part);
    return visual->washed_out && options->mipmaps != GPU_MIPMAPS_OFF && material->maps[MAP_COLOUR].texture &&
           material->surface.alpha == ALPHA_OPAQUE;
}

unsigned part_shape_features(const Model *model, const ModelPart *part) {
    const ModelMesh *mesh = &model->data.meshes[part->mesh];
    const Material *material = part_material(model, part);
    unsigned features = mesh->joint_count > 0 ? WITH_SKINNING : 0;
    if (material->surface.alpha == ALPHA_CUTOUT)
        features |= WITH_CUTOUT | (material->maps[MAP_COLOUR].texture ? WITH_COLOUR_MAP : 0) |
                    (mesh->has_colours ? WITH_VERTEX_COLOUR : 0);
    return features;
}

Mat4 part_matrix(const Model *model, const ModelPart *part, Mat4 transform, const Mat4 *nodes,
                 UniformBlock joints) {
    const ModelMesh *mesh = &model->data.meshes[part->mesh];
    if (mesh->joint_count == 0) return mat4_mul(transform, nodes[part->node]);
    Mat4 matrices[MODEL_MAX_JOINTS];
    pose_skin_matrices(mesh, nodes, matrices);
    gpu_set_block(joints, matrices, sizeof(Mat4) * (size_t)mesh->joint_count);
    return transform;
}

GpuSampling map_sampling(const RenderOptions *options, const Item *item, const MaterialMap *map) {
    static const GpuWrap WRAPS[] = {
        [WRAP_REPEAT] = GPU_REPEAT, [WRAP_CLAMP] = GPU_CLAMP, [WRAP_MIRROR] = GPU_MIRROR};
    bool bilinear = options->bilinear && !map->nearest;
    /* Anisotropy overrides the other modes on most drivers, so it comes only with the best of them. */
    bool best = bilinear && options->mipmaps == GPU_MIPMAPS_LINEAR;
    /* Blending two mipmaps doubles the cost of a look-up. */
    bool spared = options->detail == QUALITY_LOW && options->mipmaps == GPU_MIPMAPS_LINEAR && item->seamless;
    return (GpuSampling){bilinear, spared ? GPU_MIPMAPS_NEAREST : options->mipmaps, WRAPS[map->wrap_u],
                         WRAPS[map->wrap_v], best && !spared ? options->anisotropy : 0};
}

Vec4 part_diffuse(const RenderOptions *options, const Visual *visual, const ModelPart *part) {
    const Material *material = part_material(visual->model, part);
    Vec3 tint = v3_length(visual->tint) > 0 ? visual->tint : v3(1, 1, 1);
    if (part_is_washed_out(options, visual, part))
        tint = v3_mul(tint, material->maps[MAP_COLOUR].texture->mean);
    return v4_from(v3_mul(material->surface.diffuse, tint), material->surface.opacity);
}

void parts_draw(const RenderOptions *options, Batch batch, const ModelPart *part, GpuState state) {
    const Item *first = batch.items[0];
    const Model *model = first->visual->model;
    const ModelMesh *mesh = &model->data.meshes[part->mesh];
    const Material *material = part_material(model, part);
    const MaterialMap *colour = &material->maps[MAP_COLOUR];

    const Mat4 within = part_matrix(model, part, mat4_identity(), first->nodes, BLOCK_JOINTS);
    Mat4 whole = mat4_mul(first->visual->transform, within);
    if (mesh->joint_count > 0)
        whole = mat4_mul(whole, mat4_mul(first->nodes[mesh->joints[0].node], mesh->joints[0].inverse_bind));
    state.mirrored = mat4_handedness(whole) < 0;
    if (material->surface.two_sided) state.cull = GPU_CULL_NONE;
    gpu_set_state(&state);
    gpu_set_float("u_cutoff", material->surface.cutoff);
    if (colour->texture)
        gpu_set_texture("u_colour_map", &colour->texture->gpu, map_sampling(options, first, colour));

    MeshInstance instances[INSTANCES_A_DRAW];
    for (int done = 0; done < batch.count; done += INSTANCES_A_DRAW) {
        const int count = min_i(batch.count - done, INSTANCES_A_DRAW);
        for (int i = 0; i < count; i++) {
            const Item *item = batch.items[done + i];
            const Mat4 rows = glms_mat4_transpose(mat4_mul(item->visual->transform, within));
            instances[i] = (MeshInstance){{rows.col[0], rows.col[1], rows.col[2]},
                                          part_diffuse(options, item->visual, part),
                                          v4_from(sun_patch_on(item), item->fog)};
        }
        gpu_draw(&(GpuDraw){
            &model->meshes[part->mesh], .count = batch.indices ? batch.index_count : mesh->index_count,
            .instances = count, .instance_vectors = instances->rows, .indices = batch.indices});
    }
}

void part_draw(const RenderOptions *options, const Item *item, const ModelPart *part, GpuState state) {
    parts_draw(options, (Batch){&item, 1}, part, state);
}
