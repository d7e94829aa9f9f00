#include "sim/way.h"

/* Anything far to one side would whip round every bend, if the way were not smoothed this widely for it. */
static const float BESIDE_REACH_M = 40;
/* A road that is further above or below a place than this does not come there. */
static const float OVERHEAD_M = 14;
static const float FORESIGHT_STEP_SECONDS = 0.5f;

int plan_next_road(const Plan *plan, const Course *course, int road) {
    const Road *from = &course->roads[road];
    return (from->fork > 0 && plan->turns >> road & 1 ? from->fork : from->next) - 1;
}

static float circled_m(const Plan *plan, const Gate *gate, int order) {
    return order < plan->open ? plan->laps[order] * yard_length_m(gate) : FLT_MAX;
}

Spot plan_spot(const Plan *plan, const Course *course, float along_m) {
    Spot spot = {.along_m = along_m};
    for (int next; (next = plan_next_road(plan, course, spot.road)) >= 0; spot.road = next) {
        const Road *road = &course->roads[spot.road];
        if (spot.along_m <= road->length_m) break;
        spot.along_m -= road->length_m;
        if (road->gate.quota == 0) continue;
        float yard_m = circled_m(plan, &road->gate, spot.gates);
        spot.in_yard = spot.along_m < yard_m;
        if (spot.in_yard) break;
        spot.along_m -= yard_m;
        spot.gates++;
    }
    return spot;
}

float plan_start_m(const Plan *plan, const Course *course, int wanted) {
    float start_m = 0;
    for (int index = 0, gates = 0; index >= 0; index = plan_next_road(plan, course, index)) {
        const Road *road = &course->roads[index];
        if (index == wanted) return start_m;
        if (road->gate.quota > 0 && gates >= plan->open) break;
        start_m += road->length_m + (road->gate.quota > 0 ? circled_m(plan, &road->gate, gates++) : 0);
    }
    return FLT_MAX;
}

int plan_gate_road(const Plan *plan, const Course *course, int gate) {
    int index = 0;
    while (index >= 0 && !(course->roads[index].gate.quota > 0 && gate-- == 0))
        index = plan_next_road(plan, course, index);
    return index;
}

int plan_gate_count(const Plan *plan, const Course *course) {
    int count = 0;
    while (plan_gate_road(plan, course, count) >= 0) count++;
    return count;
}

int plan_last_road(const Plan *plan, const Course *course) {
    int index = 0;
    while (plan_next_road(plan, course, index) >= 0) index = plan_next_road(plan, course, index);
    return index;
}

const Gate *way_gate(const State *state, const Level *level) {
    int road = -1;
    for (int gate = state->journey.gates_passed; road < 0 && gate >= 0; gate--)
        road = plan_gate_road(&state->journey.plan, level->course, gate);
    return &level->course->roads[max_i(road, 0)].gate;
}

int way_goal_road(const State *state, const Level *level) {
    const Journey *journey = &state->journey;
    int road = plan_gate_road(&journey->plan, level->course, journey->gates_passed);
    return road >= 0 ? road : plan_last_road(&journey->plan, level->course);
}

float way_to_goal_m(const State *state, const Level *level) {
    if (!level_is_stage(level)) return 0;
    const Plan *plan = &state->journey.plan;
    const int index = way_goal_road(state, level), gate = state->journey.gates_passed;
    const Road *road = &level->course->roads[index];
    float laps_m = gate < plan->open ? circled_m(plan, &road->gate, gate) : 0;
    return clamp_f(plan_start_m(plan, level->course, index) + road->length_m + laps_m - state->distance_m, 0,
                   1e5f);
}

static Vec3 plan_at(const Plan *plan, const Course *course, float along_m) {
    Spot spot = plan_spot(plan, course, along_m);
    return spot.in_yard ? yard_at(course, spot.road, spot.along_m)
                        : road_at(course, spot.road, spot.along_m).position;
}

/* Two plans agree as far as the vehicle had come when one replaced the other. Beyond that the way glides
 * across, and with it the view and all that keeps station. */
Vec3 way_at(const State *state, const Level *level, float along_m) {
    if (!level_is_stage(level)) return spline_at(&level->route, along_m);
    const Journey *journey = &state->journey;
    Vec3 place = plan_at(&journey->plan, level->course, along_m);
    return journey->change == 0 ? place
                                : v3_lerp(place, plan_at(&journey->former, level->course, along_m),
                                          smoothstep(0, 1, journey->change));
}

Vec3 way_direction(const State *state, const Level *level, float along_m, float reach_m) {
    return v3_unit(v3_sub(way_at(state, level, along_m + reach_m), way_at(state, level, along_m - reach_m)));
}

float way_heading(const State *state, const Level *level, float along_m) {
    return direction_yaw(way_direction(state, level, along_m + HEADING_REACH_M / 2, HEADING_REACH_M));
}

Vec3 way_beside(const State *state, const Level *level, float along_m, float aside_m, float above_m) {
    Vec2 way = v2_unit(v3_xz(way_direction(state, level, along_m, BESIDE_REACH_M)));
    return v3_add(way_at(state, level, along_m), v3(-way.y * aside_m, above_m, way.x * aside_m));
}

/* In a yard, the road's last. */
static RoadPoint point_at(const State *state, const Course *course, float along_m) {
    Spot spot = plan_spot(&state->journey.plan, course, along_m);
    return road_at(course, spot.road, spot.in_yard ? course->roads[spot.road].length_m : spot.along_m);
}

float way_bank(const State *state, const Level *level, float along_m) {
    return level_is_stage(level) ? point_at(state, level->course, along_m).bank : 0;
}

Vec2 way_room_m(const State *state, const Level *level, float along_m) {
    return level_is_stage(level) ? point_at(state, level->course, along_m).room_m : v2(0, 0);
}

float way_distance_from(const Level *level, Vec2 xz) {
    return level_is_stage(level) ? roads_distance(level->course, region_ground(level->region, xz), OVERHEAD_M)
                                 : spline_xz_distance(&level->route, xz);
}

float way_speed_mps(const State *state, const Level *level) {
    return level_is_stage(level) ? state->journey.speed_mps : level->speed_mps;
}

float way_after(const State *state, const Level *level, float seconds) {
    float along_m = state->distance_m, speed_mps = way_speed_mps(state, level);
    while (level_is_stage(level) && seconds > FORESIGHT_STEP_SECONDS) {
        along_m += speed_mps * FORESIGHT_STEP_SECONDS;
        seconds -= FORESIGHT_STEP_SECONDS;
        speed_mps = point_at(state, level->course, along_m).speed_mps;
    }
    return along_m + speed_mps * seconds;
}
