/* Blending depends on order, so everything that is blended (see-through parts, layers of particles
 * and sprites) goes into one list and is drawn from far to near. */
#include "render/frame.h"

enum { MOST_BATCHES = 2048, LONGEST_RUN = 64 };

/* What is sorted by these comes after all that has a distance. */
static const float OUTLINES_LAYER = -1, TOP_LAYER = -2;
static const float TOUCHING_M = 0.05f;

/* One of the three or, with none, the outlines. */
typedef struct {
    const Item *item;
    const ModelPart *part;
    const ParticleBatch *batch;
    const Sprite *sprite;
    bool drawn; /* out of its turn */
} Blended;

typedef struct {
    Blended *things;
    SortEntry *order;
    int count;
} BlendedList;

static void add(BlendedList *list, Blended thing, float distance) {
    list->order[list->count] = (SortEntry){-distance, list->count};
    list->things[list->count++] = thing;
}

static float distance_to(const Frame *frame, Vec3 point) {
    return v3_distance(point, frame->scene->camera.position);
}

/* Solid, but faded. What is posed is left to show through itself, as a ghost should. */
static bool is_faded_solid(const Blended *thing) {
    return thing->part && !part_is_see_through(thing->item->visual->model, thing->part) &&
           thing->item->nodes == thing->item->visual->model->rest;
}

/* Faded things that touch, like the pieces of a wall, are drawn as one, at the distance of the nearest. */
static float distance_of_whole(const BlendedList *list, const Item *item) {
    float distance = item->distance;
    for (int i = 0; i < list->count; i++) {
        if (!is_faded_solid(&list->things[i])) continue;
        const Bounds other = list->things[i].item->box;
        const Bounds reach = {other.middle, v3_add(other.half_size, item->box.half_size)};
        if (v3_length(bounds_gap(reach, item->box.middle)) < TOUCHING_M)
            distance = min_f(distance, -list->order[i].key);
    }
    return distance;
}

static void add_parts(const Frame *frame, BlendedList *list, const Item *item) {
    const Visual *visual = item->visual;
    const ModelData *data = &visual->model->data;
    for (const ModelPart *part = data->parts; part < data->parts + data->part_count; part++) {
        if (!part_in_lod(part, item->lod) || !part_is_blended(frame, visual, part)) continue;
        if (is_faded_solid(&(Blended){item, part})) {
            add(list, (Blended){item, part}, distance_of_whole(list, item));
            continue;
        }
        Vec3 centre = visual->model->mesh_centres[part->mesh];
        if (data->meshes[part->mesh].joint_count == 0) centre = mat4_point(item->nodes[part->node], centre);
        add(list, (Blended){item, part}, distance_to(frame, mat4_point(visual->transform, centre)));
    }
}

static Sphere sprite_bounds(const Sprite *sprite) {
    return (Sphere){sprite->position,
                    fabsf(sprite->size) * v2_length(v2(1, sprite->stretch > 0 ? sprite->stretch : 1)) / 2};
}

static BlendedList list_blended(Frame *frame, TransparencyMemory *memory) {
    const Scene *scene = frame->scene;
    ParticleBatch *batches = SCRATCH_RESERVE(&memory->batches, ParticleBatch, MOST_BATCHES);
    int batch_count = scene->particles ? particles_batches(scene->particles, batches, MOST_BATCHES) : 0;
    int most = batch_count + scene->sprite_count + 1;
    for (int i = 0; i < frame->item_count; i++) most += frame->items[i].visual->model->data.part_count;
    BlendedList list = {SCRATCH_RESERVE(&memory->things, Blended, most),
                        SCRATCH_RESERVE(&memory->order, SortEntry, most)};

    for (const Item *item = frame->items; item < frame->items + frame->item_count; item++)
        if (item->in_view) add_parts(frame, &list, item);
    for (const ParticleBatch *batch = batches; batch < batches + batch_count; batch++) {
        frame->stats.particles += batch->count;
        if (frustum_touches_sphere(&frame->frustum, batch->bounds))
            add(&list, (Blended){.batch = batch}, distance_to(frame, batch->origin));
    }
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++)
        if (frustum_touches_sphere(&frame->frustum, sprite_bounds(sprite)))
            add(&list, (Blended){.sprite = sprite},
                sprite->on_top ? TOP_LAYER : distance_to(frame, sprite->position));
    add(&list, (Blended){0}, OUTLINES_LAYER);
    return list;
}

/* A cone from the eye that holds a thing. */
typedef struct {
    Vec3 axis;
    float angle;
} Cone;

static Cone cone_round(const Frame *frame, const Blended *thing) {
    const Sphere bounds = thing->sprite  ? sprite_bounds(thing->sprite)
                          : thing->batch ? thing->batch->bounds
                                         : thing->item->bounds;
    const Vec3 offset = v3_sub(bounds.centre, frame->scene->camera.position);
    const float distance = v3_length(offset);
    return (Cone){v3_unit(offset), bounds.radius < distance ? asinf(bounds.radius / distance) : PI};
}

/* The chord is a little less than the angle, so this errs towards saying that they do. */
static bool overlaps_any(Cone cone, const Cone *others, int count) {
    for (int i = 0; i < count; i++)
        if (v3_distance(cone.axis, others[i].axis) <= cone.angle + others[i].angle) return true;
    return false;
}

/* Draws a sprite together with later ones like it, where nothing that they pass over is behind them. */
static void draw_sprites(const Frame *frame, Billboards *billboards, const BlendedList *list, int first) {
    const Sprite *run[LONGEST_RUN] = {list->things[list->order[first].index].sprite};
    Cone passed[LONGEST_RUN];
    int count = 1, passed_count = 0;
    for (int i = first + 1; i < list->count && count < LONGEST_RUN && passed_count < LONGEST_RUN; i++) {
        Blended *thing = &list->things[list->order[i].index];
        if (!thing->sprite && !thing->batch && !thing->item) break;
        if (thing->drawn) continue;
        const Cone cone = cone_round(frame, thing);
        thing->drawn = thing->sprite && sprites_are_alike(frame, run[0], thing->sprite) &&
                       !overlaps_any(cone, passed, passed_count);
        if (thing->drawn)
            run[count++] = thing->sprite;
        else
            passed[passed_count++] = cone;
    }
    billboards_draw_sprites(frame, billboards, run, count);
}

static void draw_part(const Frame *frame, const Blended *thing) {
    const LightSet lights = lights_list(frame, thing->item->lights);
    surface_draw(frame, thing->item, thing->part, &lights);
}

/* The depth of the whole goes first, so that only its outside is blended. Returns how many parts it has. */
static int draw_faded(const Frame *frame, const BlendedList *list, int first) {
    int end = first;
    for (; end < list->count && list->order[end].key == list->order[first].key; end++) {
        const Blended *thing = &list->things[list->order[end].index];
        if (!is_faded_solid(thing)) break;
        if (frame->options->wireframe) continue;
        shaders_use(
            frame->shaders,
            (ShaderVariant){"depth", "depth", part_shape_features(thing->item->visual->model, thing->part)});
        gpu_set_mat4("u_view_projection", frame->view_projection);
        /* Another shader may round a depth differently, hence the bias. */
        part_draw(frame->options, thing->item, thing->part,
                  (GpuState){.depth_test = true,
                             .depth_write = true,
                             .keeps_colour = true,
                             .cull = GPU_CULL_BACK,
                             .slope_bias = 0.25f});
    }
    for (int i = first; i < end; i++) draw_part(frame, &list->things[list->order[i].index]);
    return end - first;
}

void transparency_draw(Frame *frame, TransparencyMemory *memory, Billboards *billboards,
                       const Outlines *outlines) {
    BlendedList list = list_blended(frame, memory);
    sort_entries(list.order, list.count);
    for (int i = 0; i < list.count; i++) {
        const Blended *thing = &list.things[list.order[i].index];
        if (thing->batch) {
            billboards_draw_particles(frame, billboards, thing->batch);
        } else if (thing->sprite) {
            if (!thing->drawn) draw_sprites(frame, billboards, &list, i);
        } else if (!thing->item) {
            outlines_draw(frame, outlines);
        } else if (is_faded_solid(thing)) {
            i += draw_faded(frame, &list, i) - 1;
        } else {
            draw_part(frame, thing);
        }
    }
}
