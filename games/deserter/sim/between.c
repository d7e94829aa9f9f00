/* The state between two ticks, for drawing. */
#include "sim/state.h"

/* A weapon that has just fired stays fired. */
static void weapon_between(const Weapon *old, Weapon *weapon, float t) {
    if (weapon->warning > 0) weapon->warning = lerp(old->warning, weapon->warning, t);
}

static void machine_between(const Machine *old, Machine *machine, const Rules *rules, float t) {
    if (machine->kind == MACHINE_NONE || old->id != machine->id) return;
    machine->position = v3_lerp(old->position, machine->position, t);
    machine->risen = lerp(old->risen, machine->risen, t);
    machine->yaw = angle_lerp(old->yaw, machine->yaw, t);
    machine->bank = lerp(old->bank, machine->bank, t);
    machine->drone_angle = angle_lerp(old->drone_angle, machine->drone_angle, t);
    if (old->phase == machine->phase)
        machine->phase_seconds = lerp(old->phase_seconds, machine->phase_seconds, t);
    float walked = machine->legs_seconds - old->legs_seconds +
                   (machine->legs_seconds < old->legs_seconds ? rules->walk_seconds : 0);
    machine->legs_seconds = fmodf(old->legs_seconds + walked * t, rules->walk_seconds);
    weapon_between(&old->weapon, &machine->weapon, t);
    machine->chase.guard_yaw = angle_lerp(old->chase.guard_yaw, machine->chase.guard_yaw, t);
    if (old->chase.move == machine->chase.move)
        machine->chase.move_seconds = lerp(old->chase.move_seconds, machine->chase.move_seconds, t);
}

static void boss_between(const Boss *old, Boss *boss, float t) {
    if (!boss_is_seen(old) || old->kind != boss->kind) return;
    if (old->move == boss->move) boss->move_seconds = lerp(old->move_seconds, boss->move_seconds, t);
    boss->above_m = lerp(old->above_m, boss->above_m, t);
    boss->age_seconds = lerp(old->age_seconds, boss->age_seconds, t);
    boss->walked_m = lerp(old->walked_m, boss->walked_m, t);
    boss->spin = angle_lerp(old->spin, boss->spin, t);
    for (int i = 0; i < MAX_BOSS_PIECES; i++) {
        BossPiece *piece = &boss->pieces[i];
        if (boss_jumps(old->pieces[i].position, piece->position)) continue;
        piece->up = v3_lerp(old->pieces[i].up, piece->up, t);
        piece->position = v3_lerp(old->pieces[i].position, piece->position, t);
        piece->forward = v3_unit(v3_lerp(old->pieces[i].forward, piece->forward, t));
    }
    for (int i = 0; i < MAX_BOSS_PARTS; i++) {
        BossPart *part = &boss->parts[i];
        if (boss_jumps(old->parts[i].position, part->position)) continue;
        part->position = v3_lerp(old->parts[i].position, part->position, t);
        part->facing = v3_unit(v3_lerp(old->parts[i].facing, part->facing, t));
        part->open = lerp(old->parts[i].open, part->open, t);
        weapon_between(&old->parts[i].weapon, &part->weapon, t);
    }
    for (int i = 0; i < MAX_REBOUNDS; i++)
        if (boss->rebounds[i].left > 0 && boss->rebounds[i].left < old->rebounds[i].left)
            boss->rebounds[i].left = lerp(old->rebounds[i].left, boss->rebounds[i].left, t);
}

/* Online, a shot's place in the list may change with the news of a partner's. */
static void shot_between(const State *before, Shot *shot, float t) {
    float behind_m = shot->travelled_m * (1 - t);
    for (const Shot *old = before->shots; old < before->shots + MAX_SHOTS && shot->id != 0; old++)
        if (old->id == shot->id) behind_m = (shot->travelled_m - old->travelled_m) * (1 - t);
    shot->position = v3_step(shot->position, shot->direction, -behind_m);
    shot->travelled_m -= behind_m;
}

static void gunner_between(const Gunner *old, Gunner *gunner, float t) {
    gunner->aim_yaw = angle_lerp(old->aim_yaw, gunner->aim_yaw, t);
    gunner->aim_pitch = lerp(old->aim_pitch, gunner->aim_pitch, t);
    gunner->zoom = lerp(old->zoom, gunner->zoom, t);
}

static void missile_between(const Missile *old, Missile *missile, float t) {
    if (old->id != missile->id) return;
    missile->position = v3_lerp(old->position, missile->position, t);
    missile->age_seconds = lerp(old->age_seconds, missile->age_seconds, t);
}

State state_between(const State *before, const State *after, const Rules *rules, float t) {
    State state = *after;
    state.distance_m = lerp(before->distance_m, after->distance_m, t);
    state.clock = before->clock + (int)((after->clock - before->clock) * t);
    if (after->journey.change < before->journey.change)
        state.journey.change = lerp(before->journey.change, after->journey.change, t);
    for (int i = 0; i < MAX_GUNNERS; i++) gunner_between(&before->gunners[i], &state.gunners[i], t);
    for (int i = 0; i < MAX_MACHINES; i++)
        machine_between(&before->machines[i], &state.machines[i], rules, t);
    boss_between(&before->boss, &state.boss, t);
    for (int i = 0; i < MAX_SHELLS; i++) {
        const Shell *old = &before->shells[i];
        Shell *shell = &state.shells[i];
        if (old->id != shell->id) continue;
        shell->position = v3_lerp(old->position, shell->position, t);
        shell->age_seconds = lerp(old->age_seconds, shell->age_seconds, t);
    }
    for (int i = 0; i < MAX_SHOTS; i++) shot_between(before, &state.shots[i], t);
    for (int i = 0; i < MAX_MISSILES; i++) missile_between(&before->missiles[i], &state.missiles[i], t);
    /* One that begins in this tick has not moved the vehicle yet. */
    state.dodge = after->dodge.seconds > 0 ? after->dodge : before->dodge;
    if (state.dodge.side != 0)
        state.dodge.seconds =
            before->dodge.seconds + (float)(after->clock - before->clock) / CLOCK_A_SECOND * t;
    return state;
}
