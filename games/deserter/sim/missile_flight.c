/* The curve that a missile flies, and how that bends to keep clear of scenery. */
#include "sim/tick.h"

enum { TICKS_BETWEEN_LOOKS = 8, LOOK_STEPS = 4 };
static const float LEAST_FLIGHT_SECONDS = 0.55f, BENDING_A_SECOND = 12;
static const float RACK_AHEAD_M = 1.6f, RACK_BELOW_M = 0.7f, ABOVE_SAND_M = 0.6f;

/* In order of liking: the shares of its swing and of its loop that it gives up, and how far it goes to the
 * right and up, in shares of the way. */
static const Vec4 DETOURS[MISSILE_DETOURS] = {
    {{0, 0, 0, 0}},           {{0.55f, 0.55f, 0, 0}},    {{0.92f, 0.92f, 0, 0}}, {{0.8f, 0, 0, 0.45f}},
    {{1, 0.7f, 0.4f, 0.05f}}, {{1, 0.7f, -0.4f, 0.05f}}, {{1, 1, 0, 0}}};

Vec3 missile_in_rack(const Tick *tick, const Missile *missile) {
    return v3_add(v3_step(tick->eye, missile->fan, RACK_AHEAD_M), v3(0, -RACK_BELOW_M, 0));
}

float missile_flight_seconds(const Tick *tick, Vec3 goal) {
    return LEAST_FLIGHT_SECONDS + v3_distance(goal, tick->eye) / tick->rules->missiles.speed_mps;
}

/* Unbent, it swings wide, overshoots, and comes down on its goal from behind. */
static void put_on_curve(const Tick *tick, Missile *missile, Vec3 from) {
    float t = saturate(missile->age_seconds / max_f(missile->flight_seconds, LEAST_FLIGHT_SECONDS));
    Vec4 bend = missile->bend;
    Vec3 way = v3_sub(missile->goal, from), level = v3_unit(v3(way.x, 0, way.z));
    float length_m = v3_length(way), loop_m = min_f(1.5f + 0.22f * length_m, 16) * (1 - bend.y);
    Vec3 round = v3_scale(v3(-level.z * bend.z, bend.w, level.x * bend.z), length_m);
    Vec3 out =
        v3_step(v3_add(from, round), v3_lerp(missile->fan, v3_unit(way), bend.x), 2 + 0.45f * length_m);
    Vec3 over = v3_add(v3_step(v3_add(missile->goal, round), level, 0.6f * loop_m), v3(0, loop_m, 0));
    t *= 0.55f + 0.45f * t;
    Vec3 middle = v3_lerp(out, over, t), early = v3_lerp(v3_lerp(from, out, t), middle, t),
         late = v3_lerp(middle, v3_lerp(over, missile->goal, t), t);
    missile->direction = v3_unit(v3_sub(late, early));
    missile->position = v3_lerp(early, late, t);
    missile->position.y = max_f(
        missile->position.y, region_ground(tick->level->region, v3_xz(missile->position)).y + ABOVE_SAND_M);
}

/* Whether the rest of a detour is clear, if the vehicle and the target go on as they are. */
static bool is_clear(const Tick *tick, Missile missile, const Target *target, int detour) {
    const State *state = tick->state;
    Vec3 from = missile_in_rack(tick, &missile);
    Vec3 velocity =
        v3_scale(way_direction(state, tick->level, state->distance_m, 4), way_speed_mps(state, tick->level));
    float seconds = (missile.flight_seconds - missile.age_seconds) / LOOK_STEPS;
    missile.bend = DETOURS[detour];
    for (int step = 0; step < LOOK_STEPS; step++) {
        Vec3 was = missile.position;
        from = v3_step(from, velocity, seconds);
        missile.goal = v3_step(missile.goal, target->velocity, seconds);
        missile.age_seconds += seconds;
        put_on_curve(tick, &missile, from);
        float met = state_sweep_solids(state, tick->level, was, missile.position);
        if (met != SWEEP_CLEAR)
            return v3_distance(v3_lerp(was, missile.position, met), missile.goal) < target->shape.radius;
    }
    return true;
}

/* It keeps the one that it has while that serves, and if none does. */
static void choose_detour(const Tick *tick, Missile *missile, const Target *target) {
    if (is_clear(tick, *missile, target, missile->detour)) return;
    for (int detour = 0; detour < MISSILE_DETOURS; detour++) {
        if (detour == missile->detour || !is_clear(tick, *missile, target, detour)) continue;
        missile->detour = detour;
        return;
    }
}

bool missile_fly(const Tick *tick, Missile *missile, const Target *target) {
    bool waits = missile->age_seconds < 0, leaves = !waits && missile->age_seconds < tick->seconds;
    if (target && !waits && (leaves || (tick->state->ticks + missile->id) % TICKS_BETWEEN_LOOKS == 0))
        choose_detour(tick, missile, target);
    missile->bend = glms_vec4_lerp(missile->bend, DETOURS[missile->detour],
                                   leaves ? 1 : saturate(BENDING_A_SECOND * tick->seconds));
    Vec3 was = missile->position;
    put_on_curve(tick, missile, missile_in_rack(tick, missile));
    float met = waits ? SWEEP_CLEAR : state_sweep_solids(tick->state, tick->level, was, missile->position);
    if (met != SWEEP_CLEAR) missile->position = v3_lerp(was, missile->position, met);
    return met == SWEEP_CLEAR;
}
