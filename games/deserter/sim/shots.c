/* Shots are projectiles. Each tick's whole stretch of flight is swept, and the first thing on it takes
 * the hit, so a shot can neither skip through something thin nor reach what a dune hides. */
#include "sim/tick.h"

static float shot_radius_m(const Level *level) {
    return level_vehicle(level)->shot_radius_m + level_difficulty(level)->aim_help_m;
}

static void launch(const Tick *tick, ShotKind kind, Vec3 from, Vec3 direction, int damage) {
    State *state = tick->state;
    Shot *shot = state->shots; /* a free one, or else the one that has flown furthest */
    for (Shot *other = state->shots; other < state->shots + MAX_SHOTS && shot->id != 0; other++)
        if (other->id == 0 || other->travelled_m > shot->travelled_m) shot = other;
    float range_m = level_vehicle(tick->level)->range_m;
    Vec3 to = v3_step(from, direction, range_m);
    float sand = heightfield_sweep(&tick->level->region->sand, from, to);
    float rock = state_sweep_solids(state, tick->level, from, to);
    *shot =
        (Shot){gunner_new_id(tick), from, direction, .kind = kind, .damage = damage, .gunner = tick->gunner};
    shot->reach_m = range_m * min_f(min_f(sand, rock), 1);
    shot->end = rock < sand ? ENDS_IN_ROCK : sand != SWEEP_CLEAR ? ENDS_IN_SAND : ENDS_IN_AIR;
}

/* The way to fire, to meet a point that moves with a target. */
static Vec3 leading(const Tick *tick, Vec3 from, Vec3 point, const Target *target) {
    /* Targets move before shots do, so a shot has a tick's start on them. */
    float seconds = v3_distance(from, point) / level_vehicle(tick->level)->shot_speed_mps - tick->seconds / 2;
    return v3_unit(v3_sub(v3_step(point, target->velocity, max_f(seconds, 0)), from));
}

static const Target *nearest_to_aim(const Tick *tick, const Targets *targets, Vec3 aim) {
    const Target *best = NULL;
    float most = cosine(DEGREES(tick->rules->upgrades.seeker_degrees));
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        float alignment = v3_dot(v3_unit(v3_sub(target->shape.centre, tick->eye)), aim);
        /* It leaves haulers to the player, who may be saving them. */
        if (!target->vulnerable || MACHINE_TRAITS[target->machine].explodes || alignment <= most) continue;
        most = alignment;
        best = target;
    }
    return best;
}

/* The gun allows for the motion of what is under the crosshair, so that pointing at a thing is enough. */
static Vec3 lay_gun(const Tick *tick, const Targets *targets, Vec3 aim) {
    const Level *level = tick->level;
    const Target *target =
        targets_in_line(targets, tick->eye, aim, level_vehicle(level)->range_m, shot_radius_m(level));
    const Target *sought = level_has(level, UPGRADE_SEEKER) && !(target && target->vulnerable)
                               ? nearest_to_aim(tick, targets, aim)
                               : NULL;
    if (sought) return leading(tick, tick->eye, sought->shape.centre, sought);
    if (!target) return aim;
    return leading(tick, tick->eye, v3_step(tick->eye, aim, v3_distance(tick->eye, target->shape.centre)),
                   target);
}

static int reload_clock(const Tick *tick) {
    const UpgradeRules *upgrades = &tick->rules->upgrades;
    float seconds = level_vehicle(tick->level)->reload_seconds;
    if (level_has(tick->level, UPGRADE_TWIN)) seconds *= upgrades->twin_reload_factor;
    if (level_has(tick->level, UPGRADE_OVERDRIVE))
        seconds /= 1 + upgrades->overdrive_gain * (tick->state->multiplier - 1);
    return clock_from_seconds(seconds);
}

void shots_fire(const Tick *tick, bool trigger) {
    State *state = tick->state;
    const Level *level = tick->level;
    const UpgradeRules *upgrades = &tick->rules->upgrades;
    Gunner *gunner = tick_gunner(tick);
    trigger &= !gunner->rack.painting;
    bool was_loaded = gunner->reload_clock <= 0;
    gunner->reload_clock -= level_has(level, UPGRADE_STASIS) ? CLOCK_A_TICK : tick->clock;
    if (was_loaded || !trigger) gunner->reload_clock = max_i(gunner->reload_clock, 0);
    if (level_has(level, UPGRADE_CAPACITOR))
        gunner->charge = min_f(gunner->charge + TICK_SECONDS / upgrades->capacitor_seconds, 1);
    if (!trigger || gunner->reload_clock > 0) return;

    Targets targets;
    targets_list(&targets, state, tick->level);
    bool charged = gunner->charge >= 1 || state->journey.charged_clock > 0,
         twin = level_has(level, UPGRADE_TWIN) && !charged;
    int damage = level_vehicle(level)->damage * (charged ? upgrades->capacitor_factor : 1);
    /* It leaves from the eye, so that it goes exactly where the crosshair is. */
    for (int barrel = 0; barrel <= twin; barrel++) {
        float yaw = gunner->aim_yaw + (twin ? DEGREES(upgrades->twin_degrees) * (barrel - 0.5f) : 0);
        launch(tick, charged ? SHOT_CHARGED : SHOT_PLAIN, tick->eye,
               lay_gun(tick, &targets, direction_from_angles(yaw, gunner->aim_pitch)), damage);
        state->shots_fired++;
    }
    gunner->reload_clock += reload_clock(tick);
    gunner->charge = 0;
    tick_emit(tick, (Event){EVENT_FIRED, tick->eye, direction_from_angles(gunner->aim_yaw, gunner->aim_pitch),
                            .count = damage});
}

static void shoot_down(const Tick *tick, const Targets *targets, Event event) {
    Shell *shell = &tick->state->shells[event.index];
    int sender = shell->sender;
    event.kind = EVENT_SHELL_DESTROYED;
    event.position = shell->position;
    event.points = score_award(tick, tick->rules->score.shell);
    boss_see_shell_end(tick, shell, SHELL_SHOT_DOWN);
    *shell = (Shell){0};
    tick->state->shells_downed++;
    score_keep_chain(tick);
    tick_emit(tick, event);
    if (!level_has(tick->level, UPGRADE_RIPOSTE)) return;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++)
        if (target->id == sender && target_is_marked(target))
            launch(tick, SHOT_RIPOSTE, event.position,
                   leading(tick, event.position, target->shape.centre, target),
                   tick->rules->upgrades.riposte_damage);
}

static bool is_blocked(const Tick *tick, const Target *target) {
    return target->kind == TARGET_SHIELD || target->kind == TARGET_PLATING ||
           (target->kind == TARGET_PART && !target->vulnerable &&
            !(tick->by_missile && target->missiles_only));
}

void shots_strike(const Tick *tick, const Targets *targets, const Target *target, Shot shot) {
    State *state = tick->state;
    Event event = {EVENT_HIT_ARMOUR, shot.position, shot.direction, target->machine, target->index};
    if (is_blocked(tick, target)) {
        event.kind = target->kind == TARGET_SHIELD ? EVENT_HIT_SHIELD : EVENT_HIT_PLATING;
        tick_emit(tick, event);
        if (target->machine == MACHINE_NONE) boss_turn_shot(tick, shot.damage);
    } else if (target->kind == TARGET_SHELL) {
        shoot_down(tick, targets, event);
    } else if (target->kind == TARGET_PART) {
        boss_harm(tick, target->index, shot.damage, event);
    } else if (target->kind == TARGET_THING) {
        thing_harm(tick, target->index, shot.damage, event);
    } else if (target->kind == TARGET_DRONE) {
        state->machines[target->index].has_drone = false;
        event.kind = EVENT_DRONE_DESTROYED;
        event.points = score_award(tick, tick->rules->score.drone);
        tick_emit(tick, event);
    } else {
        harm_machine(tick, &state->machines[target->index], shot.damage, event);
    }
}

static bool passes(const Shot *shot, const Target *target, bool pierces) {
    if (target_lets_shots_by(target) || (shot->pierced != 0 && target->id == shot->pierced)) return true;
    if (target->kind == TARGET_SHIELD) return pierces;
    /* A shield may be smaller than what it covers, and still covers it. */
    return target->machine != MACHINE_NONE && !target->vulnerable && !pierces;
}

/* True if it hit something, so that the targets are no longer as listed. */
static bool step_shot(const Tick *tick, const Targets *targets, Shot *shot) {
    bool pierces = level_has(tick->level, UPGRADE_PIERCER);
    float left_m = shot->reach_m - shot->travelled_m, radius_m = shot_radius_m(tick->level);
    float step_m = min_f(level_vehicle(tick->level)->shot_speed_mps * tick->seconds, left_m),
          least = SWEEP_CLEAR;
    Vec3 to = v3_step(shot->position, shot->direction, step_m);
    const Target *first = NULL;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        /* Plating has no margin, or it would hide the parts that stand out of it. */
        Sphere grown = {target->shape.centre,
                        target->shape.radius + (target->kind == TARGET_PLATING ? 0 : radius_m)};
        float reach_m = grown.radius + step_m;
        if (glms_vec3_distance2(grown.centre, to) > reach_m * reach_m || passes(shot, target, pierces))
            continue;
        float fraction = sphere_sweep(grown, shot->position, to);
        if (fraction >= least) continue;
        least = fraction;
        first = target;
    }
    shot->position = first ? v3_lerp(shot->position, to, least) : to;
    shot->travelled_m += step_m * min_f(least, 1);
    if (!first && step_m < left_m) return false;

    Shot spent = *shot;
    if (first && pierces && first->machine != MACHINE_NONE)
        shot->pierced = first->id;
    else
        *shot = (Shot){0};
    if (first) {
        tick->state->shots_on_target +=
            !is_blocked(tick, first) && spent.kind != SHOT_RIPOSTE && spent.pierced == 0;
        shots_strike(tick, targets, first, spent);
    } else if (spent.end != ENDS_IN_AIR) {
        tick->state->shots_stopped_by_ground += spent.end == ENDS_IN_SAND;
        tick_emit(tick,
                  (Event){spent.end == ENDS_IN_SAND ? EVENT_HIT_SAND : EVENT_HIT_ROCK, to, spent.direction});
    }
    return first != NULL;
}

void shots_step(const Tick *tick) {
    Targets targets;
    bool stale = true;
    for (Shot *shot = tick->state->shots; shot < tick->state->shots + MAX_SHOTS; shot++) {
        if (shot->id == 0) continue;
        if (stale) targets_list(&targets, tick->state, tick->level);
        const Tick theirs = tick_for(tick, shot->gunner);
        stale = step_shot(&theirs, &targets, shot);
    }
}
