#include "sim/course.h"

#include "world/spline.h"

/* However a stage piles its offsets up, nothing leaves the world that a replay can hold. */
static const float FARTHEST_M = 8000;

static Vec3 level_way(Vec3 from, Vec3 to) { return v3_unit(v3_from_xz(v3_xz(v3_sub(to, from)), 0)); }

RoadPoint road_at(const Course *course, int index, float along_m) {
    const Road *road = &course->roads[index];
    int spans = road->count - 3;
    float place = saturate(along_m / road->length_m) * spans;
    int span = min_i((int)place, spans - 1);
    float t = place - span;
    const RoadPoint *p = &course->points[road->first + span];
    RoadPoint point = {
        spline_between((Vec3[]){p[0].position, p[1].position, p[2].position, p[3].position}, t),
        lerp(p[1].speed_mps, p[2].speed_mps, t), lerp(p[1].bank, p[2].bank, t), p[1].bed_m, p[1].room_m};
    if (along_m < 0)
        point.position = v3_step(point.position, level_way(p[0].position, p[2].position), along_m);
    if (along_m > road->length_m)
        point.position =
            v3_step(point.position, level_way(p[1].position, p[3].position), along_m - road->length_m);
    return point;
}

Vec3 road_direction(const Course *course, int road, float along_m) {
    return v3_unit(
        v3_sub(road_at(course, road, along_m + 2).position, road_at(course, road, along_m - 2).position));
}

Vec3 yard_at(const Course *course, int index, float along_m) {
    const Road *road = &course->roads[index];
    const RoadPoint *end = &course->points[road->first + road->count - 2];
    Vec3 ahead = level_way(end[-1].position, end[1].position), right = v3(-ahead.z, 0, ahead.x);
    float radius_m = road->gate.radius_m, angle = fmodf(along_m / fabsf(radius_m), TAU);
    return v3_step(v3_step(end->position, ahead, fabsf(radius_m) * sine(angle)), right,
                   radius_m * (1 - cosine(angle)));
}

float roads_distance(const Course *course, Vec3 point, float height_m) {
    float least = FLT_MAX, from_yards_m = FLT_MAX;
    for (int index = 0; index < course->road_count; index++) {
        const Road *road = &course->roads[index];
        const RoadPoint *first = &course->points[road->first], *end = first + road->count - 2;
        for (const RoadPoint *p = first; p <= end; p++)
            if (fabsf(p->position.y - point.y) < height_m)
                least = min_f(least, glms_vec2_distance2(v3_xz(p->position), v3_xz(point)));
        if (road->gate.quota == 0 || fabsf(end->position.y - point.y) >= height_m) continue;
        Vec3 middle = v3_lerp(end->position, yard_at(course, index, yard_length_m(&road->gate) / 2), 0.5f);
        from_yards_m =
            min_f(from_yards_m, fabsf(v2_distance(v3_xz(middle), v3_xz(point)) - fabsf(road->gate.radius_m)));
    }
    return min_f(sqrtf(least), from_yards_m);
}

Stance stance_facing(Vec3 position, float yaw, float scale) {
    return (Stance){position, direction_from_angles(yaw, 0), v3(0, 1, 0), scale};
}

Vec3 stance_point(const Stance *stance, Vec3 offset) {
    Vec3 right = v3_cross(stance->forward, stance->up);
    Vec3 way = v3_step(v3_step(v3_scale(right, offset.x), stance->up, offset.y), stance->forward, offset.z);
    return glms_vec3_clamp(v3_step(stance->position, way, stance->scale), -FARTHEST_M, FARTHEST_M);
}

static Vec3 swung(Vec3 from, Vec3 towards, float angle) {
    return angle == 0 ? from : v3_step(v3_scale(from, cosine(angle)), towards, sine(angle));
}

Stance stance_turned(Stance stance, Vec3 angles) {
    Vec3 forward = swung(stance.forward, v3_cross(stance.forward, stance.up), angles.x);
    stance.forward = swung(forward, stance.up, -angles.y);
    stance.up = swung(stance.up, forward, angles.y);
    stance.up = swung(stance.up, v3_cross(stance.forward, stance.up), angles.z);
    return stance;
}
