/* The `cliffs` line, which faces the land's steep places with models, shoulder to shoulder. */
#include "load/stage_reader.h"

const char *const CLIFF_KEYS[] = {"cliffs", NULL};

enum { MOST_MODELS = 8 };
/* In shares of EVERY: how far the next may be from its neighbour, and the least gap that is worth filling. */
static const float NEXT_WITHIN = 1.25f, LEAST_GAP = 0.58f;

typedef struct {
    Vec2 place;
    float gap_m; /* to the nearest cliff so far */
} Crossing;

/* Where the lines between the land's heights pass through a height. */
static int find_crossings(const Heightfield *land, float height, Crossing *out) {
    int count = 0;
    for (int row = 0; row < land->cells; row++)
        for (int column = 0; column < land->cells; column++)
            for (int down = 0; down < 2; down++) {
                Vec3 a = heightfield_point(land, column, row),
                     b = heightfield_point(land, column + 1 - down, row + down);
                if ((a.y < height) != (b.y < height))
                    out[count++] = (Crossing){v3_xz(v3_lerp(a, b, (height - a.y) / (b.y - a.y))), FLT_MAX};
            }
    return count;
}

/* It carries a wall on if it can, and otherwise begins another or fills a gap. NULL once all are closed. */
static const Crossing *next_crossing(const Crossing *crossings, int count, float every_m) {
    const Crossing *next = NULL, *loneliest = NULL;
    for (const Crossing *at = crossings; at < crossings + count; at++) {
        if (at->gap_m >= every_m && at->gap_m < (next ? next->gap_m : NEXT_WITHIN * every_m)) next = at;
        if (at->gap_m > (loneliest ? loneliest->gap_m : LEAST_GAP * every_m)) loneliest = at;
    }
    return next ? next : loneliest;
}

bool stage_read_cliffs(StageReader *reader, const KeyValue *line) {
    Reading reading = reading_of(reader, line, "HEIGHT EVERY OUT MODEL [MODEL ...], with up to 8 models");
    float height, every_m, out_m;
    int models[MOST_MODELS], model_count = 0;
    if (!take_number(&reading, -4000, 4000, &height) || !take_number(&reading, 12, 400, &every_m) ||
        !take_number(&reading, 0, 200, &out_m))
        return false;
    do {
        if (model_count == MOST_MODELS) return reading_fail(&reading);
        if (!take_model(&reading, &models[model_count++])) return false;
    } while (!reading_is_done(&reading));
    if (!reader->region) return true;

    const Heightfield *land = &reader->region->sand;
    Arena scratch = {0};
    Crossing *crossings = ARENA_NEW(&scratch, Crossing, 2 * land->cells * land->cells);
    int count = find_crossings(land, height, crossings);
    bool ok = true;
    const Crossing *next;
    for (int turn = 0; ok && (next = next_crossing(crossings, count, every_m)); turn++) {
        Vec2 place = next->place,
             downhill = v2_unit(v3_xz(heightfield_normal(land, place, 2 * land->cell_m)));
        for (int i = 0; i < count; i++)
            crossings[i].gap_m = min_f(crossings[i].gap_m, v2_distance(crossings[i].place, place));
        int model = models[turn % model_count];
        Vec3 foot = region_ground(reader->region, v2_step(place, downhill, out_m));
        ok = model == 0 ||
             stage_add_prop(&reading, model, stance_facing(foot, direction_yaw(v3_from_xz(downhill, 0)), 1));
    }
    arena_release(&scratch);
    return ok;
}
