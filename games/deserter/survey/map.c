/* A stage from above: the land in relief, with a line every 200 m; solid props dark and the rest green; roads
 * blue, and red where they have no bed; things orange. */
#include "sim/things.h"
#include "survey/survey.h"

enum { SIDE = 1280 };
static const float GRID_M = 200;

typedef struct {
    Image image;
    float pixel_m;
} Chart;

static void paint(const Chart *chart, int x, int y, Vec3 colour) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return;
    uint8_t *pixel = image_pixel(&chart->image, x, y);
    for (int i = 0; i < 4; i++) pixel[i] = (uint8_t)(255 * (i < 3 ? saturate(colour.raw[i]) : 1));
}

static void ring(const Chart *chart, Vec3 place, float radius_m, Vec3 colour) {
    float radius = clamp_f(radius_m / chart->pixel_m, 1, SIDE);
    for (int step = 0; step < 8 * radius; step++) {
        Vec3 out = v3_scale(direction_from_angles(TAU * step / (8 * radius), 0), radius);
        paint(chart, (int)(SIDE / 2.0f + place.x / chart->pixel_m + out.x),
              (int)(SIDE / 2.0f + place.z / chart->pixel_m + out.z), colour);
    }
}

static void paint_land(const Chart *chart, const Heightfield *land) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            Vec2 xz = v2_scale(v2(x - SIDE / 2.0f, y - SIDE / 2.0f), chart->pixel_m);
            float light = 0.35f + 0.65f * saturate(v3_dot(heightfield_normal(land, xz, land->cell_m),
                                                          v3_unit(v3(-1, 1.6f, -1))));
            if (min_f(fabsf(remainderf(xz.x, GRID_M)), fabsf(remainderf(xz.y, GRID_M))) < chart->pixel_m / 2)
                light *= 0.8f;
            float height = heightfield_height(land, xz), share = 0.5f + height / (2 * fabsf(height) + 40);
            paint(chart, x, y, v3_scale(v3_lerp(v3(0.7f, 0.6f, 0.5f), v3(1.25f, 1.2f, 1.1f), share), light));
        }
}

Image survey_map(Arena *arena, const Level *level) {
    const Region *region = level->region;
    const Course *course = level->course;
    Chart chart = {image_create(arena, SIDE, SIDE), 2 * heightfield_half_m(&region->sand) / SIDE};
    paint_land(&chart, &region->sand);
    for (int i = 0; i < region->plant_count; i++)
        ring(&chart, region->plants[i].position, 0, v3(0.1f, 0.5f, 0.1f));
    for (int i = 0; i < region->rock_count; i++)
        ring(&chart, region->rocks[i].position, region->rocks[i].footprint_m, v3(0.2f, 0.15f, 0.15f));
    for (int index = 0; index < course->road_count; index++) {
        const Road *road = &course->roads[index];
        for (int at_m = 0; at_m < road->length_m; at_m++) {
            RoadPoint point = road_at(course, index, (float)at_m);
            ring(&chart, point.position, 0,
                 point.bed_m > 0 || course->vehicle == VEHICLE_AIR ? v3(0, 0.2f, 0.9f) : v3(0.9f, 0, 0));
        }
        for (int at_m = 0; at_m < yard_length_m(&road->gate); at_m++)
            ring(&chart, yard_at(course, index, (float)at_m), 0, v3(0, 0.7f, 0.9f));
        ring(&chart, road_at(course, index, road->length_m).position, road->next > 0 ? 5 : 22,
             v3(0.5f, 0, 0.9f));
    }
    for (int i = 0; i < course->thing_count; i++)
        if (thing_kind(level, i)->site.footing == FOOTING_STANDS ||
            thing_kind(level, i)->site.footing == FOOTING_HANGS)
            for (int radius_m = 1; radius_m <= 4; radius_m++)
                ring(&chart, course->things[i].rest.position, (float)radius_m, v3(1, 0.45f, 0));
    return chart.image;
}
