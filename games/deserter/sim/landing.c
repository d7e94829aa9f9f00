/* The end of a jump, which is wherever the tank's fall is stopped short. */
#include "sim/tick.h"

static const float SPAN_M = 4, LEAST_FALL = 0.1f, LEAST_JOLT_MPS = 4;

/* How much of its falling speed the vehicle loses there. */
static float jolt_mps(const Tick *tick, float along_m) {
    float here = way_at(tick->state, tick->level, along_m).y;
    float before = (here - way_at(tick->state, tick->level, along_m - SPAN_M).y) / SPAN_M;
    float after = (way_at(tick->state, tick->level, along_m + SPAN_M).y - here) / SPAN_M;
    return before < -LEAST_FALL ? (after - before) * way_speed_mps(tick->state, tick->level) : 0;
}

void landing_step(const Tick *tick) {
    State *state = tick->state;
    if (!level_is_stage(tick->level) || tick->level->desc.vehicle == VEHICLE_AIR) return;
    float jolt = jolt_mps(tick, state->distance_m);
    if (jolt > LEAST_JOLT_MPS && !state->jolted)
        tick_emit(tick,
                  (Event){EVENT_LANDED, v3_add(tick->eye, v3(0, -level_vehicle(tick->level)->height_m, 0)),
                          way_direction(state, tick->level, state->distance_m, SPAN_M)});
    state->jolted = jolt > (state->jolted ? 0 : LEAST_JOLT_MPS);
}
