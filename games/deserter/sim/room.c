/* How far from the way there is room to drive or to fly. The way itself is always clear, so whatever meets a
 * wall, a drop or a rock has only to draw in towards it. */
#include "sim/chase.h"

enum { PLACES = 3, LAND_STEPS = 6, LANES = 3 };
static const float MARGIN_M = 2, BODY_M = 1.2f, WAIST_M = 2.2f, ABOVE_LAND_M = 2.5f;
static const float STEEPEST = 0.7f, DEEPEST_M = 3, DEEPEST_A_METRE = 0.2f;
/* A bridge or a ramp with no hull to feel for is taken to be this wide, to each side. */
static const float DECK_M = 3;

static float land_y(const Tick *tick, Vec3 point) {
    return heightfield_height(&tick->level->region->sand, v3_xz(point));
}

/* How far a bridge, a deck or a leap holds the tank's tracks above the land. */
static float aloft_m(const Tick *tick, Vec3 way) {
    if (!level_is_stage(tick->level) || tick->level->desc.vehicle == VEHICLE_AIR) return 0;
    float gap_m = way.y - tick->rules->tank.height_m - land_y(tick, way);
    return gap_m * smoothstep(0.5f, 1.2f, gap_m);
}

Vec3 room_place(const Tick *tick, Vec3 station, bool airborne) {
    float along_m = tick->state->distance_m + station.z;
    Vec3 place = way_beside(tick->state, tick->level, along_m, station.x, station.y);
    float land = land_y(tick, place);
    if (airborne) return v3_from_xz(v3_xz(place), max_f(place.y, land + ABOVE_LAND_M));
    Vec3 way = way_at(tick->state, tick->level, along_m);
    float aloft = aloft_m(tick, way);
    if (aloft > 0) land = max_f(land, lerp(land, land_y(tick, way) + aloft, saturate(aloft)));
    return v3_from_xz(v3_xz(place), land + station.y);
}

bool room_is_aloft(const Tick *tick, float ahead_m) {
    return aloft_m(tick, way_at(tick->state, tick->level, tick->state->distance_m + ahead_m)) > 0;
}

static float share_of_land(const Tick *tick, Vec3 way, Vec3 out, bool airborne) {
    float span_m = v2_distance(v3_xz(way), v3_xz(out)), first = land_y(tick, way), last = first;
    for (int step = 1; step <= LAND_STEPS; step++) {
        float share = (float)step / LAND_STEPS;
        Vec3 point = v3_lerp(way, out, share);
        float land = land_y(tick, point);
        if (airborne ? land + 1 > point.y
                     : fabsf(land - last) > STEEPEST * span_m / LAND_STEPS + 0.1f ||
                           first - land > DEEPEST_M + DEEPEST_A_METRE * span_m * share)
            return (float)(step - 1) / LAND_STEPS;
        last = land;
    }
    return 1;
}

static float share_of_deck(const Tick *tick, Vec3 way, Vec3 out) {
    Vec3 floor = v3(out.x, way.y - tick->rules->tank.height_m, out.z);
    if (state_sweep_solids(tick->state, tick->level, v3_add(floor, v3(0, 1, 0)),
                           v3_add(floor, v3(0, -1, 0))) != SWEEP_CLEAR)
        return 1;
    return (DECK_M + MARGIN_M) / v2_distance(v3_xz(way), v3_xz(out));
}

static Vec3 waist_at(const Tick *tick, Vec3 station, bool airborne) {
    if (!airborne) station.y = WAIST_M;
    return room_place(tick, station, airborne);
}

/* Across the way, at one place along it. */
static float share_across(const Tick *tick, Vec3 station, bool airborne) {
    const State *state = tick->state;
    float along_m = state->distance_m + station.z, span_m = v2_length(v2(station.x, station.y));
    float grown = 1 + MARGIN_M / span_m;
    Vec3 way = way_at(state, tick->level, along_m);
    Vec3 out = way_beside(state, tick->level, along_m, station.x * grown, station.y * grown);
    Vec2 room_m = way_room_m(state, tick->level, along_m);
    float share = 1;
    if (airborne || aloft_m(tick, way) == 0)
        share = share_of_land(tick, way, out, airborne);
    else if (room_m.x == 0)
        share = share_of_deck(tick, way, out);
    if (room_m.x > 0) share = min_f(share, room_m.x / max_f(fabsf(station.x) * grown, 0.1f));
    if (room_m.y > 0) share = min_f(share, room_m.y / max_f(fabsf(station.y) * grown, 0.1f));
    if (!airborne) {
        way = waist_at(tick, v3(0, 0, station.z), false);
        out = waist_at(tick, v3(station.x * grown, 0, station.z), false);
    }
    share = min_f(share, state_sweep_solids(state, tick->level, way, out));
    return saturate(share * grown - MARGIN_M / span_m);
}

bool room_between(const Tick *tick, Vec3 from, Vec3 to, bool airborne) {
    return state_sweep_wide(tick->state, tick->level, waist_at(tick, from, airborne),
                            waist_at(tick, to, airborne), BODY_M) == SWEEP_CLEAR;
}

float room_share(const Tick *tick, Vec3 station, float stretch_m, bool airborne) {
    if (!airborne) station.y = 0;
    if (v2_length(v2(station.x, station.y)) < 0.1f) return 1;
    float share = 1;
    for (int i = 0; i < PLACES && share > 0; i++)
        share = min_f(share,
                      share_across(tick, v3_add(station, v3(0, 0, stretch_m * i / (PLACES - 1))), airborne));
    /* A narrow rock may stand between those places. */
    for (int lane = 0; lane < LANES && share > 0; lane++, share *= 0.55f) {
        Vec3 start = v3(station.x * share, station.y * share, station.z);
        if (room_between(tick, start, v3_add(start, v3(0, 0, stretch_m)), airborne)) return share;
    }
    return 0;
}
