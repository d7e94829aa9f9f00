/* The far shadow map, which is kept from frame to frame. Without a GPU, drawing all of it takes as long as a
 * frame, so it is kept in tiles. When a piece of scenery changes, only its tiles are drawn again. And before
 * the map moves, the next one is drawn into a second texture, a tile to a frame. Whatever is not ready in
 * time is drawn then, so that a picture never depends on the frames before it. */
#include "base/random.h"
#include "render/frame.h"

#include <string.h>

/* From the first column and row to the last. There are none if those are the wrong way round. */
typedef struct {
    int first[2], last[2];
} Tiles;

static const Tiles NO_TILES = {{FAR_SIDE_TILES, FAR_SIDE_TILES}, {-1, -1}};

static Tiles tiles_under(const ShadowView *view, const Mat4 *map, const Visual *visual) {
    if (!visual->scenery || visual->no_shadow) return NO_TILES;
    const Sphere bounds = sphere_transform(visual->model->bounds, visual->transform);
    const Vec3 middle = mat4_point(*map, bounds.centre);
    const float reach = 2 * (bounds.radius / view->far_texel_m + 1) / view->far_size;
    if (!(max_f(fabsf(middle.x), fabsf(middle.y)) < 1 + reach)) return NO_TILES;
    Tiles tiles;
    for (int axis = 0; axis < 2; axis++) {
        const float at = middle.raw[axis] + 1;
        tiles.first[axis] = (int)clamp_f((at - reach) * FAR_SIDE_TILES / 2, 0, FAR_SIDE_TILES - 1);
        tiles.last[axis] = (int)clamp_f((at + reach) * FAR_SIDE_TILES / 2, 0, FAR_SIDE_TILES - 1);
    }
    return tiles;
}

static bool overlap(Tiles a, Tiles b) {
    return max_i(a.first[0], b.first[0]) <= min_i(a.last[0], b.last[0]) &&
           max_i(a.first[1], b.first[1]) <= min_i(a.last[1], b.last[1]);
}

/* Each changes whenever its tile would. */
static FarKeys keys_of(const Frame *frame, const Mat4 *map) {
    const Scene *scene = frame->scene;
    const uint64_t empty = shadows_mix_key(1, map);
    FarKeys keys;
    for (int i = 0; i < FAR_TILES; i++) keys.of[i] = empty;
    for (const Visual *visual = scene->visuals; visual < scene->visuals + scene->visual_count; visual++) {
        const Tiles tiles = tiles_under(&frame->shadow, map, visual);
        if (tiles.last[0] < 0) continue;
        const uint64_t key = shadows_mix_key((uintptr_t)visual->model, &visual->transform);
        for (int row = tiles.first[1]; row <= tiles.last[1]; row++)
            for (int column = tiles.first[0]; column <= tiles.last[0]; column++)
                keys.of[row * FAR_SIDE_TILES + column] += key;
    }
    return keys;
}

static int count_stale(const FarKeys *drawn, const FarKeys *wanted) {
    int count = 0;
    for (int i = 0; i < FAR_TILES; i++) count += drawn->of[i] != wanted->of[i];
    return count;
}

/* The rectangle round the first `most` of them. */
static Tiles stale_tiles(const FarKeys *drawn, const FarKeys *wanted, int most) {
    Tiles tiles = NO_TILES;
    for (int i = 0; i < FAR_TILES && most > 0; i++) {
        if (drawn->of[i] == wanted->of[i]) continue;
        const int place[] = {i % FAR_SIDE_TILES, i / FAR_SIDE_TILES};
        for (int axis = 0; axis < 2; axis++) {
            tiles.first[axis] = min_i(tiles.first[axis], place[axis]);
            tiles.last[axis] = max_i(tiles.last[axis], place[axis]);
        }
        most--;
    }
    return tiles;
}

static bool is_anything(const Frame *frame, const Item *item) {
    (void)frame, (void)item;
    return true;
}

static void draw_tiles(const Frame *frame, const GpuTarget *target, const Mat4 *map, Tiles tiles) {
    const Scene *scene = frame->scene;
    const GpuRect whole = shadows_far_area(&frame->shadow);
    const int x = tiles.first[0] * whole.width / FAR_SIDE_TILES,
              y = tiles.first[1] * whole.height / FAR_SIDE_TILES;
    const GpuRect area = {whole.x + x, whole.y + y, (tiles.last[0] + 1) * whole.width / FAR_SIDE_TILES - x,
                          (tiles.last[1] + 1) * whole.height / FAR_SIDE_TILES - y};
    Frame casters = *frame;
    casters.items = SCRATCH_RESERVE(&frame->batching->far_casters, Item, scene->visual_count);
    casters.item_count = 0;
    for (const Visual *visual = scene->visuals; visual < scene->visuals + scene->visual_count; visual++)
        if (overlap(tiles, tiles_under(&frame->shadow, map, visual)))
            casters.items[casters.item_count++] = (Item){visual, .nodes = visual->model->rest};
    gpu_begin_pass(&(GpuPass){target, area, .clear_depth = true});
    gpu_begin_pass(&(GpuPass){target, whole});
    gpu_keep_within(&area);
    /* Far things are drawn coarser than they are here. Their far sides make the map, so that the
     * difference cannot shadow their lit sides. */
    shadows_draw_casters(&casters, is_anything, *map, GPU_CULL_FRONT);
    gpu_keep_within(NULL);
}

static void draw_ahead(const Frame *frame, ShadowMaps *maps) {
    const ShadowView *view = &frame->shadow;
    if (shadows_mix_key(0, &view->next_far) == shadows_mix_key(0, &view->far)) return;
    if (gpu_target_fit(&maps->next, &maps->target.desc)) {
        gpu_begin_pass(&(GpuPass){&maps->next, .clear_depth = true});
        maps->next_tiles = (FarKeys){0};
    }
    const FarKeys wanted = keys_of(frame, &view->next_far);
    const Tiles tile = stale_tiles(&maps->next_tiles, &wanted, 1);
    if (tile.last[0] < 0) return;
    draw_tiles(frame, &maps->next, &view->next_far, tile);
    const int number = tile.first[1] * FAR_SIDE_TILES + tile.first[0];
    maps->next_tiles.of[number] = wanted.of[number];
}

static void take_next(ShadowMaps *maps) {
    const ShadowMaps before = *maps;
    maps->target = before.next;
    maps->far_tiles = before.next_tiles;
    maps->next = before.target;
    maps->next_tiles = before.far_tiles;
    memset(maps->spoilt, UINT8_MAX, sizeof maps->spoilt); /* the near map went with it */
}

void far_shadows_draw(const Frame *frame, ShadowMaps *maps, bool ahead) {
    const FarKeys wanted = keys_of(frame, &frame->shadow.far);
    for (int i = 0; i < FAR_TILES; i++) maps->far_key = random_scramble(maps->far_key ^ wanted.of[i]);
    const int stale = count_stale(&maps->far_tiles, &wanted);
    if (stale == 0) {
        if (ahead) draw_ahead(frame, maps);
        return;
    }
    if (maps->next.framebuffer && count_stale(&maps->next_tiles, &wanted) < stale) take_next(maps);
    const Tiles tiles = stale_tiles(&maps->far_tiles, &wanted, FAR_TILES);
    if (tiles.last[0] >= 0) draw_tiles(frame, &maps->target, &frame->shadow.far, tiles);
    maps->far_tiles = wanted;
}
