#include "sim/route.h"

enum { ATTEMPTS = 200, CORNERS = 9, CHANNEL_CORNERS = 15, NODES = 96, RELAXATIONS = 20, SMOOTHINGS = 3 };
static const float TIGHTEST_TURN_M = 22; /* as a radius */
static const float STRAY_M = 24;
static const float SLACK_M = 5; /* beyond the clearance, for smoothing to use up */
static const float BERTH =
    1.3f; /* of a footprint: a great rock is given more room, or it would fill the view */

void route_lift(Spline *route, const Region *region, const VehicleRules *vehicle) {
    /* The higher a vehicle goes, the less it follows each dune. */
    int reach = max_i((int)(vehicle->height_m * 1.5f / ROUTE_SPACING_M), 1);
    float ground[SPLINE_MAX_POINTS] = {0};
    for (int i = 0; i < route->count; i++)
        ground[i] = heightfield_height(&region->sand, v3_xz(route->points[i]));
    for (int i = 0; i < route->count; i++) {
        float sum = 0, weights = 0;
        for (int offset = -reach; offset <= reach; offset++) {
            float weight = reach + 1 - (offset < 0 ? -offset : offset);
            sum += weight * ground[((i + offset) % route->count + route->count) % route->count];
            weights += weight;
        }
        route->points[i].y = max_f(sum / weights + vehicle->height_m, ground[i] + vehicle->least_height_m);
    }
}

float route_find_obstacle(const Spline *route, const Region *region, const VehicleRules *vehicle) {
    for (int i = 0; i < route->count; i++)
        if (region_sweep_rocks(region, route->points[i], spline_point(route, i + 1), vehicle->clearance_m) !=
            SWEEP_CLEAR)
            return route->length_m * i / route->count;
    return -1;
}

/* Corners at random distances round a random middle, in order, so that the loop does not cross itself. */
static void sketch(Spline *route, Random *random) {
    Vec3 middle = v3(0, 0, 0), corners[CORNERS];
    middle.x = random_between(random, -0.2f, 0.2f) * FIELD_REACH_M;
    middle.z = random_between(random, -0.2f, 0.2f) * FIELD_REACH_M;
    float first_yaw = random_between(random, -PI, PI), way = random_chance(random, 0.5f) ? 1 : -1;
    for (int i = 0; i < CORNERS; i++) {
        float yaw = first_yaw + way * TAU * (i + random_between(random, -0.2f, 0.2f)) / CORNERS;
        corners[i] = v3_step(middle, direction_from_angles(yaw, 0),
                             random_between(random, 0.42f, 0.78f) * FIELD_REACH_M);
    }
    spline_through(route, corners, CORNERS, ROUTE_SPACING_M);
}

/* Between cliffs a loop drawn at random seldom fits. This one strays from side to side of a fixed route. */
static void sketch_in_channel(Spline *route, const Region *region, Random *random) {
    const Spline *channel = &region->routes[random_below(random, region->route_count)];
    float start_m = random_between(random, 0, channel->length_m), way = random_chance(random, 0.5f) ? 1 : -1;
    Vec3 corners[CHANNEL_CORNERS];
    for (int i = 0; i < CHANNEL_CORNERS; i++) {
        corners[i] = spline_at(channel, start_m + way * channel->length_m * i / CHANNEL_CORNERS);
        corners[i].x += random_between(random, -STRAY_M, STRAY_M);
        corners[i].z += random_between(random, -STRAY_M, STRAY_M);
    }
    spline_through(route, corners, CHANNEL_CORNERS, ROUTE_SPACING_M);
}

static Vec3 pushed_clear(Vec3 node, const Region *region, const VehicleRules *vehicle) {
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        bool flies_over = rock->bounds.centre.y + rock->bounds.radius + vehicle->clearance_m <
                          rock->position.y + vehicle->least_height_m;
        Vec2 away = v2_sub(v3_xz(node), v3_xz(rock->position));
        float short_by_m = rock->footprint_m * BERTH + vehicle->clearance_m + SLACK_M - v2_length(away);
        if (short_by_m > 0 && !flies_over) node = v3_step(node, v3_from_xz(v2_unit(away), 0), short_by_m);
    }
    return node;
}

/* Treats the loop as an elastic band: rocks push it away, and its own tension smooths the dents. A band
 * that is taut against a rock turns as sharply as the rock is small, so the last rounds only smooth. */
static void steer_round_rocks(Spline *route, const Region *region, const VehicleRules *vehicle) {
    Vec3 nodes[NODES];
    for (int i = 0; i < NODES; i++) nodes[i] = spline_at(route, route->length_m * i / NODES);
    for (int round = 0; round < RELAXATIONS + SMOOTHINGS; round++)
        for (int i = 0; i < NODES; i++) {
            Vec3 between = v3_lerp(nodes[(i + NODES - 1) % NODES], nodes[(i + 1) % NODES], 0.5f);
            nodes[i] = v3_lerp(nodes[i], between, 0.5f);
            if (round < RELAXATIONS) nodes[i] = pushed_clear(nodes[i], region, vehicle);
        }
    spline_through(route, nodes, NODES, ROUTE_SPACING_M);
}

static bool turns_gently(const Spline *route) {
    const float span_m = 12;
    for (int i = 0; i < route->count; i++) {
        float at_m = route->length_m * i / route->count;
        float turn = angle_wrap(direction_yaw(spline_direction(route, at_m + span_m, 1)) -
                                direction_yaw(spline_direction(route, at_m, 1)));
        if (fabsf(turn) > span_m / TIGHTEST_TURN_M) return false;
    }
    return true;
}

bool route_generate(Spline *route, const Region *region, const VehicleRules *vehicle, Random *random) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (region->channelled)
            sketch_in_channel(route, region, random);
        else
            sketch(route, random);
        steer_round_rocks(route, region, vehicle);
        if (!turns_gently(route)) continue;
        route_lift(route, region, vehicle);
        if (route_find_obstacle(route, region, vehicle) < 0) return true;
    }
    return false;
}

void route_reverse(Spline *route) {
    for (int low = 1, high = route->count - 1; low < high; low++, high--) {
        Vec3 swapped = route->points[low];
        route->points[low] = route->points[high];
        route->points[high] = swapped;
    }
}

float route_heading(const Spline *route, float distance_m) {
    return direction_yaw(spline_direction(route, distance_m + HEADING_REACH_M / 2, HEADING_REACH_M));
}
