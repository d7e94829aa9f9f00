/* Machines that keep station by the way: how they come on, steer, jostle and leave. Since a station is
 * measured along the way, they follow it at any speed, over any jump and round any yard. */
#include "sim/chase.h"

enum { TICKS_BETWEEN_FEELS = 10 };
static const float FORESIGHT_SECONDS = 1, LEAST_FORESIGHT_M = 12;
static const float HURRY = 1.5f, ELBOW_MPS2 = 22;
static const float PASSING_M = 6.5f, GONE_BEHIND_M = 45, OVER_THE_EYE_M = 2.4f;
static const float ASTERN_M = 22, APART_M = 5.5f, FILE_APART_M = 13, DRAWING_IN_SECONDS = 1.4f;
static const float STRIDE_M = 7; /* at which a strider's feet do not slide */
/* Striders do not keep up, so they start this much of the vehicle's travel ahead. */
static const float MARCH_SECONDS = 3, MARCH_AHEAD_M = 42, FARTHEST_MARCH_M = 150;

void chase_begin_move(Machine *machine, ChaseMove move) {
    machine->chase.move = move;
    machine->chase.move_seconds = machine->chase.whim_seconds = 0;
    machine->weapon.warning = 0;
}

bool chase_has_whim(const Tick *tick, Machine *machine, float seconds) {
    machine->chase.whim_seconds = max_f(machine->chase.whim_seconds - tick->seconds, 0);
    if (machine->chase.whim_seconds > 0) return false;
    machine->chase.whim_seconds = seconds * random_between(&machine->chase.whims, 1, 2);
    return true;
}

Vec3 chase_pick_station(const Tick *tick, Machine *machine, float nearest_m, float farthest_m) {
    Random *random = &machine->chase.whims;
    Vec3 station = v3(0, 0, random_between(random, nearest_m, farthest_m));
    station.x = machine->side * random_between(random, 4, 2 + 0.42f * station.z);
    bool flown = tick->level->desc.vehicle == VEHICLE_AIR;
    if (machine->chase.airborne)
        station.y = station.z * random_between(random, flown ? -0.26f : 0.03f, flown ? 0.18f : 0.28f);
    else if (flown) /* or it would be under the aircraft's nose */
        station.z += min_f(tick->eye.y - machine->position.y, 30);
    return station;
}

static void feel_for_room(const Tick *tick, Machine *machine) {
    Chase *chase = &machine->chase;
    float speed_mps = way_speed_mps(tick->state, tick->level) + chase->drift.z;
    float stretch_m = max_f(fabsf(speed_mps) * FORESIGHT_SECONDS, LEAST_FORESIGHT_M);
    if (speed_mps < 0) stretch_m = -stretch_m;
    Vec3 lane = v3(chase->wanted.x, chase->wanted.y, chase->station.z - 0.1f * stretch_m);
    chase->room = room_share(tick, lane, 1.1f * stretch_m, chase->airborne);
}

void chase_want(const Tick *tick, Machine *machine, Vec3 station) {
    machine->chase.wanted = station;
    feel_for_room(tick, machine);
}

static Vec3 elbows(const Tick *tick, const Machine *machine) {
    Vec3 push = v3(0, 0, 0);
    float own_m = rules_for_machine(tick->rules, machine->kind)->radius_m;
    for (const Machine *other = tick->state->machines; other < tick->state->machines + MAX_MACHINES;
         other++) {
        if (other == machine || !machine_chases(other->kind) ||
            other->chase.airborne != machine->chase.airborne)
            continue;
        Vec3 apart = v3_sub(machine->chase.station, other->chase.station);
        float space_m = 1.5f * (own_m + rules_for_machine(tick->rules, other->kind)->radius_m);
        push = v3_step(push, v3_unit(apart), smoothstep(space_m, 0.4f * space_m, v3_length(apart)));
    }
    /* Where there is no room to the side, they give way along the road. */
    float room = machine->chase.room;
    return v3_mul(push, v3(room, machine->chase.airborne ? room : 0, 2));
}

Vec3 chase_clear_of_vehicle(const Tick *tick, Vec3 station, bool airborne) {
    if (!airborne && tick->level->desc.vehicle == VEHICLE_AIR) return station;
    float over_m = OVER_THE_EYE_M + (airborne ? 0 : tick->rules->tank.height_m);
    float across = smoothstep(5, 3, fabsf(station.x)), along = saturate(1 - station.z * station.z / 100);
    station.y = lerp(station.y, max_f(station.y, over_m), across * along);
    return station;
}

void chase_move_to(const Tick *tick, Machine *machine, Vec3 place) {
    machine->velocity = v3_scale(v3_sub(place, machine->position), 1 / tick->seconds);
    machine->position = place;
    float strides = v2_length(v3_xz(machine->velocity)) * tick->seconds / STRIDE_M;
    machine->legs_seconds =
        fmodf(machine->legs_seconds + strides * tick->rules->walk_seconds, tick->rules->walk_seconds);
    /* It never turns its back on the way to keep its station. */
    Vec3 ahead =
        way_direction(tick->state, tick->level, tick->state->distance_m + machine->chase.station.z, 4);
    Vec3 going = machine->velocity;
    if (MACHINE_TRAITS[machine->kind].gait != GAIT_MARCHES)
        going = v3_step(going, ahead, max_f(12 - v3_dot(going, ahead), 0));
    float turn = angle_wrap(direction_yaw(going) - machine->yaw) * min_f(9 * tick->seconds, 1);
    machine->yaw = angle_wrap(machine->yaw + turn);
    machine->bank = lerp(machine->bank, clamp_f(0.5f * turn / tick->seconds, -0.7f, 0.7f), 7 * tick->seconds);
}

void chase_steer(const Tick *tick, Machine *machine, float agility) {
    Chase *chase = &machine->chase;
    if ((tick->state->ticks + machine->id) % TICKS_BETWEEN_FEELS == 0) feel_for_room(tick, machine);
    Vec3 goal = v3_mul(chase->wanted, v3(chase->room, chase->room, 1));
    float most_mps = rules_for_machine(tick->rules, machine->kind)->speed_mps;
    if (chase->move == CHASE_COMING) most_mps *= HURRY;
    Vec3 pace = v3_scale(v3_sub(goal, chase->station), agility);
    if (v3_length(pace) > most_mps) pace = v3_scale(v3_unit(pace), most_mps);
    float grip = 4 * agility;
    if (chase->room < 1) { /* it swerves for its life */
        pace.x = clamp_f(4 * (goal.x - chase->station.x), -30, 30);
        pace.y = clamp_f(4 * (goal.y - chase->station.y), -30, 30);
        grip = max_f(grip, 12);
    }
    pace = v3_step(pace, elbows(tick, machine), ELBOW_MPS2 / 4);
    if (MACHINE_TRAITS[machine->kind].gait == GAIT_MARCHES)
        pace.z = chase->drift.z = -way_speed_mps(tick->state, tick->level) - 0.6f * most_mps;
    chase->drift = v3_lerp(chase->drift, pace, min_f(grip * tick->seconds, 1));
    chase->station = v3_step(chase->station, chase->drift, tick->seconds);
    Vec3 station = MACHINE_TRAITS[machine->kind].gait == GAIT_MARCHES
                       ? chase->station
                       : chase_clear_of_vehicle(tick, chase->station, chase->airborne);
    chase_move_to(tick, machine, room_place(tick, station, chase->airborne));
}

/* Out of the player's view, or else out of the sand. */
static Vec3 entrance(const Machine *machine, From from, int order) {
    float side = machine->side, back_m = APART_M * order, lane_m = PASSING_M + 1.5f * (order / 2 % 2);
    bool airborne = machine->chase.airborne;
    switch (from) {
    case FROM_LEFT:
    case FROM_RIGHT:
    case FROM_AROUND: return v3(side * (34 + 0.6f * back_m), airborne ? 9 : 0, 15 - 0.5f * back_m);
    case FROM_AFAR: return v3(side * lane_m, airborne ? 12 : 0, 85 + back_m);
    case FROM_AHEAD:
    case FROM_HUDDLE:
        return airborne ? v3(side * lane_m, 28 + 0.5f * back_m, 26)
                        : v3(side * (lane_m + 3), 0, 30 + back_m / 2);
    default:
        return v3(side * lane_m, airborne ? 3 : 0, -ASTERN_M - back_m * (from == FROM_FILE ? 1.4f : 0.7f));
    }
}

/* It goes on with the vehicle as it closes on the way, and so crosses a long stretch of the verge. */
static bool can_draw_in(const Tick *tick, Vec3 start, bool airborne) {
    float on_m = start.z + DRAWING_IN_SECONDS * way_speed_mps(tick->state, tick->level);
    return room_between(tick, start, v3(copysignf(PASSING_M, start.x), start.y / 3, on_m + APART_M),
                        airborne);
}

static void place_chaser(const Tick *tick, Machine *machine, From from, int order) {
    Chase *chase = &machine->chase;
    Vec3 start = entrance(machine, from, order);
    float room = room_share(tick, start, LEAST_FORESIGHT_M, chase->airborne);
    bool has_no_sand = !chase->airborne && room_is_aloft(tick, start.z);
    if (start.z > 0 && from != FROM_AFAR &&
        (room < 0.6f || has_no_sand || !can_draw_in(tick, start, chase->airborne))) {
        start = entrance(machine, FROM_BEHIND, order);
        room = room_share(tick, start, 2 * ASTERN_M, chase->airborne);
    }
    /* A truck cannot jump over the vehicle, so where it could not pass either, it is caught up with. */
    if (MACHINE_TRAITS[machine->kind].gait == GAIT_RAMS && !chase->airborne && start.z < 0 && room < 0.7f) {
        start = entrance(machine, FROM_AFAR, order);
        room = room_share(tick, start, LEAST_FORESIGHT_M, false);
    }
    chase->station = v3_mul(start, v3(room, room, 1));
    Vec3 wanted = chase_pick_station(tick, machine, 14, 24);
    if (start.z < 0) wanted.x = start.x;
    chase_want(tick, machine, wanted);
}

static void place_strider(const Tick *tick, Machine *strider, From from, int order) {
    Chase *chase = &strider->chase;
    bool crosses = from == FROM_AROUND, flanks = from == FROM_LEFT || from == FROM_RIGHT;
    float ahead_m =
        min_f(MARCH_AHEAD_M + MARCH_SECONDS * way_speed_mps(tick->state, tick->level), FARTHEST_MARCH_M);
    Vec3 start = v3(strider->side * (flanks ? 26 + 4 * order : 11), 0,
                    ahead_m * (from == FROM_AFAR ? 1.5f : 1) + FILE_APART_M * order * (flanks ? 0.8f : 1));
    start.x *= room_share(tick, start, -LEAST_FORESIGHT_M, false);
    chase->station = start;
    chase->drift.z = -way_speed_mps(tick->state, tick->level) - 1;
    chase_want(tick, strider, v3(strider->side * (crosses ? -10 : 10), 0, start.z));
}

void chase_bring_on(const Tick *tick, const Encounter *encounter) {
    Random *random = &tick->state->random;
    From from = encounter->from;
    Gait gait = MACHINE_TRAITS[encounter->machine].gait;
    bool one_side = from == FROM_LEFT || from == FROM_RIGHT || from == FROM_FILE ||
                    (gait == GAIT_MARCHES && from == FROM_AROUND);
    float side = from == FROM_LEFT || (from != FROM_RIGHT && random_chance(random, 0.5f)) ? -1 : 1;
    for (int order = 0; order < encounter->count; order++, side *= one_side ? 1 : -1) {
        Machine *machine = machines_add(tick, encounter->machine);
        if (!machine) return;
        Chase *chase = &machine->chase;
        machine->phase = PHASE_ACTIVE;
        machine->side = side;
        machine->formation = machine->id - order;
        chase->whims = random_stream(tick->level->desc.seed, (uint64_t)machine->id << 20);
        machine->position = region_ground(tick->level->region, v3_xz(tick->eye));
        machine->weapon.rest_seconds =
            rules_for_machine(tick->rules, machine->kind)->rest_seconds * random_between(random, 0.1f, 1);
        chase->airborne = machine_takes_to_the_air(machine->kind, tick->level->desc.vehicle);
        (gait == GAIT_MARCHES ? place_strider : place_chaser)(tick, machine, from, order);
        machine->position = room_place(tick, chase->station, chase->airborne);
        machine->yaw = way_heading(tick->state, tick->level, tick->state->distance_m + chase->station.z);
        if (gait == GAIT_MARCHES) machine->yaw = angle_wrap(machine->yaw + PI);
        chase->guard_yaw = direction_yaw(v3_sub(tick->eye, machine->position));
        if (chase->airborne || chase->station.z < 0 || room_is_aloft(tick, chase->station.z)) continue;
        Event event = machine_event(tick, EVENT_SAND_BROKEN, machine);
        event.position = machine->position;
        tick_emit(tick, event);
    }
}

void chase_step(const Tick *tick, Machine *machine) {
    Chase *chase = &machine->chase;
    bool marches = MACHINE_TRAITS[machine->kind].gait == GAIT_MARCHES;
    bool gone = chase->station.z < -GONE_BEHIND_M && (marches || chase->move == CHASE_LEAVING);
    chase->move_seconds += tick->seconds;
    machine->risen = approach(machine->risen, !gone,
                              tick->seconds / rules_for_machine(tick->rules, machine->kind)->rise_seconds);
    if (gone && machine->risen == 0 && machine->fuse_seconds <= 0) {
        *machine = (Machine){0};
    } else if (chase->move == CHASE_COMING && !marches) {
        chase_steer(tick, machine, 2.5f);
        if (fabsf(chase->station.z - chase->wanted.z) < 4 && chase->move_seconds > 1)
            chase_begin_move(machine, CHASE_PACING);
    } else if (chase->move == CHASE_LEAVING) {
        if (chase_has_whim(tick, machine, 1))
            chase_want(tick, machine,
                       v3(machine->side * 2 * PASSING_M, chase->airborne ? 10 : 0, -3 * GONE_BEHIND_M));
        chase_steer(tick, machine, 1);
    } else {
        chaser_act(tick, machine);
    }
}
