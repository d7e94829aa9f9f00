/* The life of a machine on the sand: it rises, does what its kind does, and digs in when it is left behind.
 */
#include "sim/tick.h"

static const float ARRIVED_M = 3, PERSONAL_SPACE_M = 6.5f;

Vec3 machine_foot(const Machine *machine) {
    float buried = machine->chase.airborne ? 0 : 1 - machine->risen;
    return v3_add(machine->position, v3(0, -MACHINE_TRAITS[machine->kind].buried_m * buried * buried, 0));
}

Sphere machine_body(const Machine *machine, const Rules *rules) {
    const MachineRules *kind = rules_for_machine(rules, machine->kind);
    return (Sphere){v3_add(machine_foot(machine), v3(0, kind->height_m, 0)), kind->radius_m};
}

Machine *machines_add(const Tick *tick, MachineKind kind) {
    State *state = tick->state;
    for (Machine *machine = state->machines; machine < state->machines + MAX_MACHINES; machine++) {
        if (machine->kind != MACHINE_NONE) continue;
        *machine = (Machine){kind, ++state->last_id, .armour = rules_for_machine(tick->rules, kind)->armour};
        return machine;
    }
    return NULL;
}

static void enter(const Tick *tick, Machine *machine, Phase phase) {
    machine->phase = phase;
    machine->phase_seconds = 0;
    machine->velocity = v3(0, 0, 0);
    machine->weapon.warning = 0;
    if (phase != PHASE_RISING && phase != PHASE_SINKING) return;
    Event event = machine_event(tick, EVENT_SAND_BROKEN, machine);
    event.position = machine->position;
    tick_emit(tick, event);
}

static void move_to(const Tick *tick, Machine *machine, Vec2 xz) {
    Vec3 place = region_ground(tick->level->region, xz);
    machine->velocity = v3_scale(v3_sub(place, machine->position), 1 / tick->seconds);
    machine->position = place;
}

/* Gives the turn that is still to make. */
static float turn_towards(const Tick *tick, Machine *machine, Vec2 xz) {
    float turn = angle_wrap(direction_yaw(v3_sub(v3_from_xz(xz, 0), machine->position)) - machine->yaw);
    float most = DEGREES(tick->rules->habits.turn_degrees) * tick->seconds;
    machine->yaw = angle_wrap(machine->yaw + approach(0, turn, most));
    return turn;
}

/* Of two that meet, the one that has the other in front of it gives way. */
static bool way_is_blocked(const Tick *tick, const Machine *machine) {
    Vec2 here = v3_xz(machine->position), way = v2_sub(machine->goal, here);
    for (const Machine *other = tick->state->machines; other < tick->state->machines + MAX_MACHINES;
         other++) {
        if (other == machine || other->kind == MACHINE_NONE || machine_is_airborne(other)) continue;
        Vec2 offset = v2_sub(v3_xz(other->position), here);
        if (v2_dot(offset, offset) < PERSONAL_SPACE_M * PERSONAL_SPACE_M &&
            v2_dot(v2_unit(offset), v2_unit(way)) > 0.3f)
            return true;
    }
    return false;
}

/* One that patrols turns back at its goal, and one that drives waits there. */
static void travel(const Tick *tick, Machine *machine) {
    Vec2 xz = v3_xz(machine->position);
    if (v2_distance(xz, machine->goal) < ARRIVED_M || way_is_blocked(tick, machine)) {
        machine->velocity = v3(0, 0, 0);
        if (MACHINE_TRAITS[machine->kind].gait == GAIT_DRIVES) return;
        Vec2 reached = machine->goal;
        machine->goal = machine->home;
        machine->home = reached;
    }
    /* It turns on the spot, so that it keeps to the line that was found to be clear. */
    float turn = turn_towards(tick, machine, machine->goal);
    float speed_mps =
        rules_for_machine(tick->rules, machine->kind)->speed_mps * smoothstep(0.9f, 0.2f, fabsf(turn));
    move_to(tick, machine,
            v2_step(xz, v3_xz(direction_from_angles(machine->yaw, 0)), speed_mps * tick->seconds));
}

void machine_attack(const Tick *tick, Machine *machine) {
    const MachineTraits *traits = &MACHINE_TRAITS[machine->kind];
    const MachineRules *rules = rules_for_machine(tick->rules, machine->kind);
    if (traits->fires == FIRES_NOTHING) return;
    Attack attack = {machine_event(tick, EVENT_WARNING, machine), rules->warning_seconds, rules->rest_seconds,
                     rules->reach_m};
    if (!weapon_step(tick, &machine->weapon, &attack)) return;
    if (traits->fires == FIRES_BEAM)
        attack_with_beam(tick, attack.source);
    else
        attack_with(tick, attack.source, machine->id,
                    (Volley){SHELL_PLAIN, 1, rules->shell_seconds, traits->lob});
}

static bool is_done(const Tick *tick, const Machine *machine) {
    const HabitRules *habits = &tick->rules->habits;
    if (machine->weapon.warning > 0 || machine->fuse_seconds > 0) return false;
    return machine_burrows(machine->kind) ? machine->phase_seconds >= habits->up_seconds
                                          : tick->state->distance_m - machine->anchor_m > habits->leave_m;
}

static void be_active(const Tick *tick, Machine *machine) {
    if (machine_travels(machine->kind))
        travel(tick, machine);
    else
        turn_towards(tick, machine, v3_xz(tick->eye));
    machine_attack(tick, machine);
    if (is_done(tick, machine)) enter(tick, machine, PHASE_SINKING);
}

/* It slows as it nears its goal, which tells the player where it will come up. */
static void tunnel(const Tick *tick, Machine *burrower) {
    float left = 1 - saturate(burrower->phase_seconds / tick->rules->habits.trail_seconds);
    move_to(tick, burrower, v2_lerp(burrower->goal, burrower->home, left * left));
    if (left > 0) return;
    burrower->surfacings++;
    burrower->yaw = direction_yaw(v3_sub(tick->eye, burrower->position));
    /* It spits just before it goes down again. */
    burrower->weapon.rest_seconds =
        max_f(tick->rules->habits.up_seconds -
                  rules_for_machine(tick->rules, burrower->kind)->warning_seconds - 0.1f,
              0);
    enter(tick, burrower, PHASE_RISING);
}

static void rise_or_sink(const Tick *tick, Machine *machine) {
    float step = tick->seconds / rules_for_machine(tick->rules, machine->kind)->rise_seconds;
    machine->risen = approach(machine->risen, machine->phase == PHASE_RISING, step);
    if (machine->risen >= 1) enter(tick, machine, PHASE_ACTIVE);
    if (machine->risen > 0 || machine->fuse_seconds > 0) return;
    if (machine_burrows(machine->kind) && machine->surfacings < tick->rules->habits.surfacings &&
        placing_move_burrower(tick, machine))
        enter(tick, machine, PHASE_TUNNELLING);
    else
        *machine = (Machine){0};
}

static void step_machine(const Tick *tick, Machine *machine) {
    if (machine->fuse_seconds > 0 && (machine->fuse_seconds -= tick->seconds) <= 0) {
        const Tick theirs = tick_for(tick, machine->blaster);
        harm_destroy(&theirs, machine, v3(0, 1, 0));
        return;
    }
    machine->phase_seconds += tick->seconds;
    if (machine_flies(machine->kind))
        skimmer_step(tick, machine);
    else if (machine_chases(machine->kind))
        chase_step(tick, machine);
    else if (machine->phase == PHASE_ACTIVE)
        be_active(tick, machine);
    else if (machine->phase == PHASE_TUNNELLING)
        tunnel(tick, machine);
    else
        rise_or_sink(tick, machine);
    if (machine->kind == MACHINE_CRAWLER) crawler_animate(tick, machine);
}

void machines_step(const Tick *tick) {
    for (Machine *machine = tick->state->machines; machine < tick->state->machines + MAX_MACHINES; machine++)
        if (machine->kind != MACHINE_NONE) step_machine(tick, machine);
}
