/* Shaping a stage's land: by its `level` and `raise` lines, and to carry its roads. */
#include "load/stage_reader.h"

const char *const SHAPE_KEYS[] = {"level", "raise", NULL};

/* What a line of points wants of one of the land's heights. */
typedef struct {
    float distance_m, height, weight;
} Pull;

typedef struct {
    Vec3 position;
    float wide_m, edge_m; /* both 0 leave the land alone */
} Stake;

static Pull *no_pulls(Arena *arena, const Heightfield *land) {
    int count = (land->cells + 1) * (land->cells + 1);
    Pull *pulls = ARENA_NEW(arena, Pull, count);
    for (int i = 0; i < count; i++) pulls[i].distance_m = FLT_MAX;
    return pulls;
}

static int cell_at(const Heightfield *land, float along_m) {
    return (int)clamp_f((along_m + heightfield_half_m(land)) / land->cell_m, 0, land->cells - 1.0f);
}

/* Each height within reach heeds the nearest stretch of a line. */
static void pull_towards(Pull *pulls, const Heightfield *land, Stake from, Stake to, float reach_m) {
    Vec3 low = v3_min(from.position, to.position), high = v3_max(from.position, to.position);
    Vec2 start = v3_xz(from.position), way = v2_sub(v3_xz(to.position), start);
    for (int row = cell_at(land, low.z - reach_m); row <= cell_at(land, high.z + reach_m) + 1; row++)
        for (int column = cell_at(land, low.x - reach_m); column <= cell_at(land, high.x + reach_m) + 1;
             column++) {
            Vec2 offset = v2_sub(v3_xz(heightfield_point(land, column, row)), start);
            float t = saturate(v2_dot(offset, way) / max_f(v2_dot(way, way), 1e-6f));
            float distance_m = v2_distance(offset, v2_scale(way, t));
            Pull *pull = &pulls[row * (land->cells + 1) + column];
            if (distance_m >= pull->distance_m) continue;
            *pull = (Pull){distance_m, lerp(from.position.y, to.position.y, t)};
            if (from.wide_m + from.edge_m > 0)
                pull->weight = smoothstep(from.wide_m + from.edge_m + 0.01f, from.wide_m, distance_m);
        }
}

static void obey(Heightfield *land, const Pull *pulls, bool adds) {
    for (int i = 0; i < (land->cells + 1) * (land->cells + 1); i++) {
        float wanted = clamp_f(pulls[i].height + (adds ? land->heights[i] : 0), -4000, 4000);
        land->heights[i] = region_rounded(lerp(land->heights[i], wanted, pulls[i].weight));
    }
}

bool stage_read_shape(StageReader *reader, const KeyValue *line) {
    Reading reading = reading_of(reader, line, "WIDE EDGE X Y Z [X Y Z ...], with up to 32 points");
    float n[MOST_NUMBERS];
    int count = take_numbers(&reading, n, 5, MOST_NUMBERS);
    if (count < 0 || !check_range(&reading, "WIDE", n[0], 0, 2000) ||
        !check_range(&reading, "EDGE", n[1], 0, 2000))
        return false;
    if (count % 3 != 2) return reading_fail(&reading);
    if (!reader->region) return true;
    Arena scratch = {0};
    Heightfield *land = &reader->region->sand;
    Pull *pulls = no_pulls(&scratch, land);
    for (int i = 2; i < count; i += 3) {
        int before = max_i(i - 3, 2);
        pull_towards(pulls, land, (Stake){v3(n[before], n[before + 1], n[before + 2]), n[0], n[1]},
                     (Stake){v3(n[i], n[i + 1], n[i + 2])}, n[0] + n[1]);
    }
    obey(land, pulls, text_same(line->key, "raise"));
    arena_release(&scratch);
    return true;
}

static Stake stake_of(const StageReader *reader, int point) {
    const RoadPoint *at = &reader->course->points[point];
    return (Stake){v3_sub(at->position, v3(0, reader->rules->tank.height_m, 0)), at->bed_m,
                   reader->bed_edges_m[point]};
}

static void keep_stronger(Pull *all, const Pull *pulls, const Heightfield *land) {
    for (int i = 0; i < (land->cells + 1) * (land->cells + 1); i++)
        if (pulls[i].weight > all[i].weight ||
            (pulls[i].weight == all[i].weight && pulls[i].distance_m < all[i].distance_m))
            all[i] = pulls[i];
}

/* Within a road the nearest stretch decides, so that a bed ends squarely where a bridge or a leap begins.
 * Between roads the strongest does, so that a bridge takes nothing from the road beneath it. */
void stage_lay_beds(StageReader *reader) {
    const Course *course = reader->course;
    Heightfield *land = &reader->region->sand;
    Pull *all = no_pulls(reader->arena, land);
    for (int index = 0; index < course->road_count; index++) {
        const Road *road = &course->roads[index];
        int last = road->first + road->count - 2;
        float reach_m = 0;
        for (int i = road->first; i <= last; i++)
            reach_m = max_f(reach_m, course->points[i].bed_m + reader->bed_edges_m[i]);
        Arena scratch = {0};
        Pull *pulls = no_pulls(&scratch, land);
        for (int i = road->first + 1; i < last && reach_m > 0; i++)
            pull_towards(pulls, land, stake_of(reader, i), stake_of(reader, i + 1), reach_m);
        keep_stronger(all, pulls, land);

        Stake yard = stake_of(reader, last);
        if (road->gate.quota > 0 && yard.wide_m > 0) {
            Vec3 across = yard_at(course, index, yard_length_m(&road->gate) / 2);
            yard.position = v3_from_xz(v2_lerp(v3_xz(yard.position), v3_xz(across), 0.5f), yard.position.y);
            yard.wide_m += fabsf(road->gate.radius_m);
            pulls = no_pulls(&scratch, land);
            pull_towards(pulls, land, yard, yard, yard.wide_m + yard.edge_m);
            keep_stronger(all, pulls, land);
        }
        arena_release(&scratch);
    }
    obey(land, all, false);
}
