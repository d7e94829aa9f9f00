/* Instancing. A level is a few dozen models, each placed many times, so a pass draws all the copies of one in
 * a single call. The batches are made anew in every frame: a piece that sways, moves or breaks needs no care.
 */
#include "render/frame.h"

static bool same_shape(const Item *a, const Item *b) {
    return a->visual->model == b->visual->model && a->lod == b->lod && a->nodes == b->nodes &&
           (mat4_handedness(a->visual->transform) < 0) == (mat4_handedness(b->visual->transform) < 0);
}

/* All that chooses a shader's variant or a sampler, or is a uniform. */
static bool same_shading(const Item *a, const Item *b) {
    const Visual *v = a->visual, *w = b->visual;
    return a->distant == b->distant && a->remote == b->remote && a->near_shadow == b->near_shadow &&
           a->fog_varies == b->fog_varies && !a->patches_vary && !b->patches_vary && v->ground == w->ground &&
           v->washed_out == w->washed_out && v->scenery == w->scenery && v->no_shadow == w->no_shadow &&
           v->bare == w->bare && v->crisp == w->crisp && v->fogged == w->fogged && v->fade == w->fade &&
           v->dark == w->dark && !v->id == !w->id && glms_vec3_eqv(v->flash, w->flash);
}

/* A light adds nothing beyond its range, so a batch can take those of all its items. */
static bool can_join(const Frame *frame, const Item *first, uint64_t lights, const Item *item, bool lit) {
    return same_shape(first, item) &&
           (!lit || (same_shading(first, item) && lights_fit(frame, lights | item->lights)));
}

Batches batches_gather(const Frame *frame, bool (*wanted)(const Frame *, const Item *), bool lit) {
    BatchMemory *memory = frame->batching;
    const int most = frame->scene->visual_count;
    const Item **firsts = SCRATCH_RESERVE(&memory->items, const Item *, 2 * most), **members = firsts + most;
    int *places = SCRATCH_RESERVE(&memory->places, int, most);
    Batches out = {SCRATCH_RESERVE(&memory->batches, Batch, most)};
    /* Without a GPU a call is cheap, but a pixel that is shaded out of order, or for a light too many, is
     * not. */
    const bool in_order = lit && frame->software && frame->options->detail == QUALITY_LOW;
    for (int i = 0; i < frame->item_count; i++) {
        const Item *item = &frame->items[i];
        places[i] = -1;
        if (!wanted(frame, item)) continue;
        int at = in_order ? max_i(out.count - 1, 0) : 0;
        while (at < out.count && !(can_join(frame, firsts[at], out.batches[at].lights, item, lit) &&
                                   (!in_order || out.batches[at].lights == item->lights)))
            at++;
        if (at == out.count) {
            firsts[at] = item;
            out.batches[out.count++] = (Batch){0};
        }
        out.batches[at].count++;
        out.batches[at].lights |= item->lights;
        places[i] = at;
    }
    for (Batch *batch = out.batches; batch < out.batches + out.count; batch++) {
        batch->items = members;
        members += batch->count;
        batch->count = 0;
    }
    for (int i = 0; i < frame->item_count; i++)
        if (places[i] >= 0) out.batches[places[i]].items[out.batches[places[i]].count++] = &frame->items[i];
    return out;
}
