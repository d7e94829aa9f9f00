#include "sim/targets.h"

#include "sim/things.h"

static void add(Targets *targets, Target target) { targets->items[targets->count++] = target; }

static void add_part_of(Targets *targets, Target whole, TargetKind kind, Sphere shape, bool vulnerable) {
    whole.kind = kind;
    whole.shape = shape;
    whole.vulnerable = vulnerable;
    add(targets, whole);
}

static void add_crawler_parts(Targets *targets, Target whole, const Machine *crawler, const Rules *rules) {
    add_part_of(targets, whole, TARGET_LEGS, crawler_legs(crawler, rules), whole.vulnerable);
    if (!whole.vulnerable) add_part_of(targets, whole, TARGET_SHIELD, crawler_shield(crawler, rules), false);
    if (!crawler->has_drone) return;
    Sphere drone = crawler_drone(crawler, rules);
    Vec3 arm = v3_sub(drone.centre, crawler->position);
    whole.velocity = v3_step(whole.velocity, v3(-arm.z, 0, arm.x), TAU / rules->drone.orbit_seconds);
    add_part_of(targets, whole, TARGET_DRONE, drone, true);
}

static void add_machine(Targets *targets, const Machine *machine, int index, const Rules *rules, Vec3 eye) {
    if (machine_is_out_of_reach(machine)) return;
    bool guarded = machine_is_guarded(machine, eye);
    Target whole = {
        .kind = TARGET_MACHINE,
        .machine = machine->kind,
        .index = index,
        .id = machine->id,
        .shape = machine_body(machine, rules),
        .velocity = machine->velocity,
        .vulnerable = !guarded && !crawler_is_shielded(machine, rules),
        .missiles_only = guarded && MACHINE_TRAITS[machine->kind].gait == GAIT_MARCHES,
        .threat = machine->weapon.warning,
        .health = (float)machine->armour / rules_for_machine(rules, machine->kind)->armour,
    };
    if (machine->phase == PHASE_TUNNELLING) {
        add_part_of(targets, whole, TARGET_TRAIL, (Sphere){machine->position, whole.shape.radius}, false);
        return;
    }
    add(targets, whole);
    if (machine->kind == MACHINE_CRAWLER) add_crawler_parts(targets, whole, machine, rules);
    if (guarded)
        add_part_of(targets, whole, TARGET_SHIELD, (Sphere){whole.shape.centre, 1.1f * whole.shape.radius},
                    false);
    /* A burrower's column can be hit as well as its head. */
    if (machine_burrows(machine->kind))
        add_part_of(
            targets, whole, TARGET_LEGS,
            (Sphere){v3_lerp(machine_foot(machine), whole.shape.centre, 0.3f), whole.shape.radius * 0.7f},
            true);
}

static bool is_painted(const State *state, int id) {
    for (const Gunner *gunner = state->gunners; gunner < state->gunners + MAX_GUNNERS; gunner++)
        for (int i = 0; i < gunner->rack.lock_count; i++)
            if (gunner->rack.locks[i] == id) return true;
    for (const Missile *missile = state->missiles; missile < state->missiles + MAX_MISSILES; missile++)
        if (missile->id != 0 && missile->target == id) return true;
    return false;
}

static void add_boss(Targets *targets, const State *state) {
    const Boss *boss = &state->boss;
    const BossInfo *info = boss_info(boss);
    for (int i = 0; i < info->piece_count; i++)
        if (boss_plating(boss, i).radius > 0)
            add(targets, (Target){TARGET_PLATING, .index = i, .shape = boss_plating(boss, i)});
    if (boss->shield_m > 0)
        add(targets, (Target){TARGET_SHIELD, .shape = {boss->pieces[0].position, boss->shield_m}});
    for (int i = 0; i < info->part_count; i++) {
        const BossPart *part = &boss->parts[i];
        if (part->armour <= 0 || part->away) continue;
        bool open = part->open_seconds > 0, vulnerable = open && !part->hidden;
        /* What was painted in sight stays within a missile's reach. */
        bool lockable = (open || part->lockable) && (!part->hidden || is_painted(state, part->id));
        add(targets, (Target){TARGET_PART,
                              MACHINE_NONE,
                              i,
                              part->id,
                              {part->position, info->parts[i].radius_m},
                              part->velocity,
                              vulnerable,
                              part->weapon.warning,
                              (float)part->armour / max_i(part->whole_armour, part->armour),
                              .missiles_only = lockable && !vulnerable});
    }
}

static void add_things(Targets *targets, const State *state, const Level *level) {
    for (int i = 0; i < level_thing_count(level); i++) {
        const ThingState *now = &state->journey.things[i];
        int armour = thing_kind(level, i)->armour;
        if (armour == 0 || !thing_is_awake(state, level, i)) continue;
        add(targets, (Target){TARGET_THING, MACHINE_NONE, i, FIRST_THING_ID + i,
                              thing_target(state, level, i), thing_velocity(state, level, i), true,
                              now->weapon.warning, 1 - (float)now->harm / armour});
    }
}

void targets_list(Targets *targets, const State *state, const Level *level) {
    const Rules *rules = level->rules;
    Vec3 eye = state_eye(state, level);
    targets->count = 0;
    for (int i = 0; i < MAX_MACHINES; i++)
        if (state->machines[i].kind != MACHINE_NONE) add_machine(targets, &state->machines[i], i, rules, eye);
    for (int i = 0; i < MAX_SHELLS; i++) {
        const Shell *shell = &state->shells[i];
        if (shell->id == 0 || shell->kind == SHELL_BLOW) continue;
        add(targets, (Target){TARGET_SHELL,
                              MACHINE_NONE,
                              i,
                              shell->id,
                              {shell->position, rules->damage.shell_radius_m},
                              shell->velocity,
                              shell_can_be_shot(shell->kind),
                              clamp_f(shell->age_seconds / shell->flight_seconds, 1e-3f, 1),
                              1});
    }
    if (boss_is_present(&state->boss)) add_boss(targets, state);
    add_things(targets, state, level);
}

bool target_on_radar(const Target *target, Vec3 eye, const Rules *rules) {
    return target->threat > 0 || v2_distance(v3_xz(target->shape.centre), v3_xz(eye)) < rules->radar_m;
}

const Target *targets_in_line(const Targets *targets, Vec3 from, Vec3 direction, float range_m,
                              float margin_m) {
    const Target *first = NULL;
    float least = SWEEP_CLEAR;
    Vec3 to = v3_step(from, direction, range_m);
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        float fraction =
            sphere_sweep((Sphere){target->shape.centre, target->shape.radius + margin_m}, from, to);
        if (target_lets_shots_by(target) || fraction >= least) continue;
        least = fraction;
        first = target;
    }
    return first;
}
