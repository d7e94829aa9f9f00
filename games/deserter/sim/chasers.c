/* What each kind of machine that keeps station does: raiders, leapers, striders, wasps and rammers. */
#include "sim/chase.h"

#include "sim/dodge.h"

static const float IN_FRONT_M = 7; /* none attacks from further back than this */
static const float CROSSING_CHANCE = 0.15f;
static const float LEAP_HEIGHT_M = 2.5f, THROWN_SECONDS = 0.55f, GUARD_TURN = DEGREES(14);
/* To the right of the eye, up, and ahead. It keeps to the left, where the gun does not hide it. */
static const Vec3 PERCH = {{-1.3f, -3.4f, 5}}, THROWN_TO = {{-7, -1, 15}};
static const Vec3 RAM_FROM = {{7.5f, -2, 17}}, RAM_MEETS = {{2.6f, -3, 7}}, SPUN_TO = {{-6, -2, 19}},
                  SHELLING_FROM = {{5, 1, 27}};
static const float SPIN_SECONDS = 1.1f;

static const MachineRules *rules_of(const Tick *tick, const Machine *machine) {
    return rules_for_machine(tick->rules, machine->kind);
}

static Vec3 on_its_side(const Machine *machine, Vec3 station) {
    return v3_mul(station, v3(machine->side, machine->chase.airborne, 1));
}

/* True when its warning is over. */
static bool warns(const Tick *tick, Machine *machine) {
    const MachineRules *rules = rules_of(tick, machine);
    if (machine->weapon.warning == 0 && machine->chase.station.z < IN_FRONT_M) return false;
    return weapon_step(tick, &machine->weapon,
                       &(Attack){machine_event(tick, EVENT_WARNING, machine), rules->warning_seconds,
                                 rules->rest_seconds, rules->reach_m, .from_close = true});
}

static void fire(const Tick *tick, const Machine *machine, ShellKind kind, float seconds, float lob) {
    attack_with(tick, machine_event(tick, EVENT_WARNING, machine), machine->id,
                (Volley){kind, 1, seconds, lob});
}

static void shoot_now_and_then(const Tick *tick, Machine *machine) {
    if (warns(tick, machine))
        fire(tick, machine, SHELL_PLAIN, rules_of(tick, machine)->shell_seconds,
             MACHINE_TRAITS[machine->kind].lob);
}

static Shell *shell_of(const Tick *tick, const Machine *machine) {
    for (Shell *shell = tick->state->shells; shell < tick->state->shells + MAX_SHELLS; shell++)
        if (shell->id != 0 && shell->sender == machine->id) return shell;
    return NULL;
}

/* Dodges cannot be made back to back, so attacks that need one take turns. */
static bool may_call_for_a_dodge(const Tick *tick, const Machine *machine) {
    const State *state = tick->state;
    if (machine->weapon.warning > 0) return true;
    for (const Shell *shell = state->shells; shell < state->shells + MAX_SHELLS; shell++)
        if (shell->id != 0 && (shell->kind == SHELL_HEAVY || shell->kind == SHELL_BLOW)) return false;
    for (const Machine *other = state->machines; other < state->machines + MAX_MACHINES; other++) {
        Gait gait = MACHINE_TRAITS[other->kind].gait;
        if ((gait == GAIT_POUNCES || gait == GAIT_RAMS) &&
            (other->weapon.warning > 0 || other->chase.move == CHASE_STRIKING ||
             other->chase.move == CHASE_ABOARD))
            return false;
    }
    return true;
}

static void leave_in_time(const Tick *tick, Machine *machine) {
    if (machine->phase_seconds > tick->rules->chase.stay_seconds && machine->weapon.warning == 0)
        chase_begin_move(machine, CHASE_LEAVING);
}

static void weave(const Tick *tick, Machine *machine, float seconds, float nearest_m, float farthest_m) {
    if (!chase_has_whim(tick, machine, seconds)) return;
    if (random_chance(&machine->chase.whims, CROSSING_CHANCE)) machine->side = -machine->side;
    chase_want(tick, machine, chase_pick_station(tick, machine, nearest_m, farthest_m));
}

static void race(const Tick *tick, Machine *raider) {
    weave(tick, raider, 0.8f, 12, 26);
    chase_steer(tick, raider, 1.3f);
    shoot_now_and_then(tick, raider);
    leave_in_time(tick, raider);
}

/* A diving wasp rides on a homing shell, and shares its fate. */
static void dive(const Tick *tick, Machine *wasp) {
    const Shell *shell = shell_of(tick, wasp);
    if (shell) {
        chase_move_to(tick, wasp, v3_step(shell->position, shell->velocity, tick->seconds));
        wasp->chase.strike_seconds = shell->flight_seconds - shell->age_seconds;
    } else if (wasp->chase.strike_seconds > 1.5f * TICK_SECONDS) {
        harm_destroy(tick, wasp, v3_unit(v3_sub(wasp->position, tick->eye)));
    } else {
        *wasp = (Machine){0};
    }
}

static void swarm(const Tick *tick, Machine *wasp) {
    if (wasp->chase.move == CHASE_STRIKING) {
        dive(tick, wasp);
        return;
    }
    /* It draws off and holds still before it dives. */
    if (wasp->weapon.warning == 0)
        weave(tick, wasp, 0.6f, 15, 27);
    else
        wasp->chase.wanted.z = max_f(wasp->chase.wanted.z, 26);
    chase_steer(tick, wasp, 3.5f);
    if (!warns(tick, wasp)) {
        leave_in_time(tick, wasp);
        return;
    }
    fire(tick, wasp, SHELL_HOMING, rules_of(tick, wasp)->shell_seconds, MACHINE_TRAITS[wasp->kind].lob);
    if (shell_of(tick, wasp)) chase_begin_move(wasp, CHASE_STRIKING);
}

static void march(const Tick *tick, Machine *strider) {
    Chase *chase = &strider->chase;
    chase->wanted.z = chase->station.z;
    chase_steer(tick, strider, 1);
    /* Its shield follows the vehicle, but too slowly to keep up as that goes by. */
    float turn = angle_wrap(direction_yaw(v3_sub(tick->eye, strider->position)) - chase->guard_yaw);
    chase->guard_yaw = angle_wrap(chase->guard_yaw + approach(0, turn, GUARD_TURN * tick->seconds));
    if (chase->station.z > 4 * IN_FRONT_M || strider->weapon.warning > 0) shoot_now_and_then(tick, strider);
}

static Vec3 from_the_eye(const Tick *tick, Vec3 offset) {
    const State *state = tick->state;
    float pitch = direction_pitch(way_direction(state, tick->level, state->distance_m, 6));
    Stance vehicle = stance_turned(
        stance_facing(tick->eye, way_heading(state, tick->level, state->distance_m), 1), v3(0, -pitch, 0));
    return stance_point(&vehicle, offset);
}

static bool is_shaken_off(const Tick *tick, const Machine *leaper) {
    Vec3 body = machine_body(leaper, tick->rules).centre;
    return dodge_slip(
        tick, 0,
        (Event){.position = body, .direction = v3_unit(v3_sub(body, tick->eye)), .count = SHELL_BLOW});
}

static void leap(const Tick *tick, Machine *leaper) {
    Chase *chase = &leaper->chase;
    float t = saturate(chase->move_seconds / chase->strike_seconds);
    Vec3 place = v3_lerp(room_place(tick, chase->station, chase->airborne), from_the_eye(tick, PERCH), t);
    chase_move_to(tick, leaper, v3_add(place, v3(0, 4 * LEAP_HEIGHT_M * t * (1 - t), 0)));
    if (t < 1) return;
    chase_begin_move(leaper, is_shaken_off(tick, leaper) ? CHASE_REELING : CHASE_ABOARD);
    if (chase->move == CHASE_ABOARD) tick_emit(tick, machine_event(tick, EVENT_BOARDED, leaper));
}

static void gnaw(const Tick *tick, Machine *leaper) {
    const ChaseRules *rules = &tick->rules->chase;
    Chase *chase = &leaper->chase;
    chase_move_to(tick, leaper, from_the_eye(tick, PERCH));
    if (is_shaken_off(tick, leaper)) {
        chase_begin_move(leaper, CHASE_REELING);
    } else if (chase->attacks >= rules->bites) {
        leaper->side = -1;
        chase->station = v3(PERCH.x, chase->airborne ? PERCH.y : 1, PERCH.z);
        chase_begin_move(leaper, CHASE_LEAVING);
    } else if (chase->move_seconds >= rules->bite_every_seconds * (chase->attacks + 1)) {
        tick->state->hits_taken += chase->attacks++ == 0;
        tick->state->lost_clock += clock_from_seconds(rules->bite_seconds);
        Vec3 jaws = machine_body(leaper, tick->rules).centre;
        tick_emit(tick, (Event){EVENT_PLAYER_HIT, jaws, v3_unit(v3_sub(tick->eye, jaws)),
                                .count = (int)roundf(rules->bite_seconds)});
    }
}

static void tumble_off(const Tick *tick, Machine *leaper) {
    float t = saturate(leaper->chase.move_seconds / THROWN_SECONDS);
    Vec3 offset = v3_add(v3_lerp(PERCH, THROWN_TO, t), v3(0, 6 * t * (1 - t), 0));
    chase_move_to(tick, leaper, from_the_eye(tick, offset));
    if (t >= 1) harm_destroy(tick, leaper, v3_unit(v3_sub(leaper->position, tick->eye)));
}

static void pounce(const Tick *tick, Machine *leaper) {
    Chase *chase = &leaper->chase;
    switch (chase->move) {
    case CHASE_STRIKING: leap(tick, leaper); return;
    case CHASE_ABOARD: gnaw(tick, leaper); return;
    case CHASE_REELING: tumble_off(tick, leaper); return;
    default: break;
    }
    if (leaper->weapon.warning == 0 && chase_has_whim(tick, leaper, 1.2f)) {
        Vec3 station = chase_pick_station(tick, leaper, 15, 22);
        chase_want(tick, leaper, v3(station.x, chase->airborne ? 4 : 0, station.z));
    }
    chase_steer(tick, leaper, 1.6f);
    if (!may_call_for_a_dodge(tick, leaper) || !warns(tick, leaper)) {
        leave_in_time(tick, leaper);
        return;
    }
    chase_begin_move(leaper, CHASE_STRIKING);
    chase->strike_seconds =
        rules_of(tick, leaper)->shell_seconds * level_difficulty(tick->level)->shell_time_factor;
}

/* It goes with the blow that it has sent, which is what hits or is dodged. */
static void swerve(const Tick *tick, Machine *rammer) {
    Chase *chase = &rammer->chase;
    float t = saturate(chase->move_seconds / chase->strike_seconds);
    Vec3 station = v3_lerp(chase->wanted, on_its_side(rammer, RAM_MEETS), t * t * t);
    chase->drift = v3_scale(v3_sub(station, chase->station), 1 / tick->seconds);
    chase->station = station;
    chase_move_to(tick, rammer, room_place(tick, station, chase->airborne));
    if (chase->move_seconds < chase->strike_seconds + 2 * TICK_SECONDS) return;
    bool missed = tick->state->dodge.slipped && dodge_slips(tick->state, tick->level, 0, -4 * TICK_SECONDS);
    chase_begin_move(rammer, missed ? CHASE_REELING : CHASE_PACING);
    chase->drift = v3(0, 0, 20);
    if (!missed) return;
    chase_want(tick, rammer, on_its_side(rammer, SPUN_TO));
    tick_emit(tick, machine_event(tick, EVENT_SPUN_OUT, rammer));
}

static void ram(const Tick *tick, Machine *rammer) {
    Chase *chase = &rammer->chase;
    if (chase->move == CHASE_STRIKING) {
        swerve(tick, rammer);
        return;
    }
    if (chase->move == CHASE_REELING) {
        chase_steer(tick, rammer, 2.2f);
        chase->guard_yaw =
            -rammer->side * TAU * smoothstep(-SPIN_SECONDS, SPIN_SECONDS, chase->move_seconds) * 2;
        chase->guard_yaw = angle_wrap(chase->guard_yaw);
        if (chase->move_seconds < tick->rules->chase.spun_seconds) return;
        rammer->side = -rammer->side;
        chase_begin_move(rammer, CHASE_PACING);
        return;
    }
    bool rams = chase->attacks % 2 == 0;
    chase->guard_yaw = 0;
    if (chase_has_whim(tick, rammer, 0.7f)) {
        Vec3 station = on_its_side(rammer, rams ? RAM_FROM : SHELLING_FROM);
        station.x += random_between(&chase->whims, -1, 1);
        chase_want(tick, rammer, station);
    }
    chase_steer(tick, rammer, 1.5f);
    if (!may_call_for_a_dodge(tick, rammer) || !warns(tick, rammer)) {
        if (!rams) leave_in_time(tick, rammer);
        return;
    }
    float seconds = rules_of(tick, rammer)->shell_seconds;
    chase->attacks++;
    chase->whim_seconds = 0;
    fire(tick, rammer, rams ? SHELL_BLOW : SHELL_HEAVY, rams ? seconds : 1.5f * seconds,
         rams ? 0 : MACHINE_TRAITS[rammer->kind].lob);
    const Shell *blow = shell_of(tick, rammer);
    if (!rams || !blow) return;
    chase_begin_move(rammer, CHASE_STRIKING);
    chase->wanted = chase->station;
    chase->strike_seconds = blow->flight_seconds;
}

void chaser_act(const Tick *tick, Machine *machine) {
    switch (MACHINE_TRAITS[machine->kind].gait) {
    case GAIT_POUNCES: pounce(tick, machine); break;
    case GAIT_MARCHES: march(tick, machine); break;
    case GAIT_SWARMS: swarm(tick, machine); break;
    case GAIT_RAMS: ram(tick, machine); break;
    default: race(tick, machine); break;
    }
}

bool machine_is_guarded(const Machine *machine, Vec3 eye) {
    switch (MACHINE_TRAITS[machine->kind].gait) {
    case GAIT_RAMS: return machine->chase.move != CHASE_REELING;
    case GAIT_MARCHES:
        return fabsf(angle_wrap(direction_yaw(v3_sub(eye, machine->position)) - machine->chase.guard_yaw)) <
               DEGREES(55);
    default: return false;
    }
}

bool machine_is_out_of_reach(const Machine *machine) {
    ChaseMove move = machine->chase.move;
    switch (MACHINE_TRAITS[machine->kind].gait) {
    case GAIT_SWARMS: return move == CHASE_STRIKING;
    case GAIT_POUNCES: return move == CHASE_ABOARD || move == CHASE_REELING;
    default: return false;
    }
}

const Machine *state_boarder(const State *state) {
    for (const Machine *machine = state->machines; machine < state->machines + MAX_MACHINES; machine++)
        if (machine->kind != MACHINE_NONE && machine->chase.move == CHASE_ABOARD) return machine;
    return NULL;
}
