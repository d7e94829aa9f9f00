#include "view/attitude.h"

#include "sim/dodge.h"
#include "sim/way.h"

static const float TURN_BEHIND_M = 10, TURN_AHEAD_M = 20, GRAVITY_MPS2 = 9.8f, STEEPEST_BANK = DEGREES(38);
static const float DODGE_LEAN[] = {[VEHICLE_GROUND] = DEGREES(9), [VEHICLE_AIR] = DEGREES(42)};
static const float HULL_SLOPE_M = 4, VIEW_SLOPE_M = 8, IGNORED_SLOPE = DEGREES(5),
                   FOLLOWED_SLOPE = DEGREES(18);
/* The view takes these shares, so that the hull is seen to move under it. */
static const float SLOPE_SHARE = 0.85f, TURN_SHARE = 0.35f, DODGE_SHARE = 0.5f;
static const float WIDENS_FROM_MPS = 16, WIDEST_AT_MPS = 55, MOST_WIDENING = 0.16f;

/* As a coordinated turn would have it, easing towards a limit. */
static float turn_bank(const State *state, const Level *level) {
    if (level->desc.vehicle != VEHICLE_AIR) return 0;
    float turn = angle_wrap(way_heading(state, level, state->distance_m + TURN_AHEAD_M) -
                            way_heading(state, level, state->distance_m - TURN_BEHIND_M));
    float speed_mps = way_speed_mps(state, level);
    float pull = speed_mps * speed_mps * turn / (TURN_AHEAD_M + TURN_BEHIND_M) / GRAVITY_MPS2;
    return STEEPEST_BANK * arctangent(pull, STEEPEST_BANK * 2 / PI) * 2 / PI;
}

static float dodge_lean(const State *state, const Level *level) {
    const DodgeRules *rules = &level->rules->dodge;
    Vehicle vehicle = level->desc.vehicle;
    return DODGE_LEAN[vehicle] * dodge_aside_m(state, level) /
           (vehicle == VEHICLE_AIR ? rules->aircraft_m : rules->tank_m);
}

static float slope(const State *state, const Level *level, float reach_m) {
    return direction_pitch(way_direction(state, level, state->distance_m, reach_m));
}

Attitude attitude_of_vehicle(const State *state, const Level *level) {
    return (Attitude){slope(state, level, HULL_SLOPE_M), way_bank(state, level, state->distance_m) +
                                                             turn_bank(state, level) +
                                                             dodge_lean(state, level)};
}

Attitude attitude_of_view(const State *state, const Level *level, float tilt) {
    if (tilt == 0) return (Attitude){0};
    float pitch = slope(state, level, VIEW_SLOPE_M);
    pitch *= SLOPE_SHARE * smoothstep(IGNORED_SLOPE, FOLLOWED_SLOPE, fabsf(pitch));
    float roll = way_bank(state, level, state->distance_m) + TURN_SHARE * turn_bank(state, level) +
                 DODGE_SHARE * dodge_lean(state, level);
    return (Attitude){tilt * pitch, tilt * roll};
}

float attitude_widening(const State *state, const Level *level, float tilt) {
    return 1 + tilt * MOST_WIDENING * smoothstep(WIDENS_FROM_MPS, WIDEST_AT_MPS, way_speed_mps(state, level));
}

Mat4 attitude_matrix(Vec3 position, float heading, Attitude attitude, float scale) {
    Vec3 forward = direction_from_angles(heading, attitude.pitch),
         right = direction_from_angles(heading + PI / 2, 0);
    Vec3 up = v3_step(v3_scale(v3_cross(right, forward), cosf(attitude.roll)), right, sinf(attitude.roll));
    return mat4_facing(position, forward, up, scale);
}
