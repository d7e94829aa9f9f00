/* What hits do to machines, and what their ends do to their neighbours. */
#include "sim/tick.h"

/* A blast sets its victims off one after another, outwards, so that a chain can be seen to be one. */
static const float FUSE_SECONDS = 0.1f, BLAST_MPS = 70;
enum { ANY_ARMOUR = 1 << 20 };

static bool is_within(const Machine *machine, const Rules *rules, Sphere blast) {
    return machine->kind != MACHINE_NONE && machine->phase != PHASE_TUNNELLING &&
           machine->fuse_seconds <= 0 &&
           v3_distance(machine_body(machine, rules).centre, blast.centre) < blast.radius;
}

int hauler_catch(const State *state, const Rules *rules, int index) {
    Sphere blast = {machine_body(&state->machines[index], rules).centre, rules->habits.blast_m};
    int count = 0;
    for (int i = 0; i < MAX_MACHINES; i++)
        count += i != index && is_within(&state->machines[i], rules, blast);
    return count;
}

static void catch_in_blast(const Tick *tick, Event source, float radius_m, int damage, int rank) {
    for (Machine *machine = tick->state->machines; machine < tick->state->machines + MAX_MACHINES;
         machine++) {
        if (!is_within(machine, tick->rules, (Sphere){source.position, radius_m})) continue;
        Event hit = machine_event(tick, EVENT_HIT_ARMOUR, machine);
        hit.direction = v3_unit(v3_sub(hit.position, source.position));
        if (machine->armour > damage) {
            harm_machine(tick, machine, damage, hit);
            continue;
        }
        machine->fuse_seconds = FUSE_SECONDS + v3_distance(hit.position, source.position) / BLAST_MPS;
        machine->blast_rank = ++rank;
        machine->blaster = tick->gunner;
        machine->weapon = (Weapon){.rest_seconds = machine->fuse_seconds + 1};
    }
}

static void blow(const Tick *tick, Event source, float radius_m, int damage, int rank) {
    tick_emit(tick, (Event){EVENT_BLAST, source.position, .machine = source.machine, .index = source.index,
                            .count = (int)radius_m});
    catch_in_blast(tick, source, radius_m, damage, rank);
}

void harm_all_within(const Tick *tick, Sphere reach) {
    catch_in_blast(tick, (Event){.position = reach.centre}, reach.radius, ANY_ARMOUR, 0);
    boss_catch_in_blast(tick, reach);
}

static void tell_formation(const Tick *tick, const Machine *fallen, Vec3 position) {
    State *state = tick->state;
    for (Machine *mate = state->machines; mate < state->machines + MAX_MACHINES; mate++)
        if (machine_flies(mate->kind) && mate->formation == fallen->formation) mate->mates_downed++;
    if (fallen->mates_downed < FORMATION_SIZE - 1) return;
    state->formations++;
    score_bonus(tick, BONUS_FORMATION, position, tick->rules->score.formation, FORMATION_SIZE);
}

void harm_destroy(const Tick *tick, Machine *machine, Vec3 direction) {
    const Rules *rules = tick->rules;
    Event event = machine_event(tick, EVENT_MACHINE_DESTROYED, machine);
    Machine fallen = *machine;
    *machine = (Machine){0};
    event.direction = direction;
    event.points = score_kill(tick, rules_for_machine(rules, fallen.kind)->points, 1);
    tick_emit(tick, event);

    if (machine_flies(fallen.kind)) tell_formation(tick, &fallen, event.position);
    if (fallen.blast_rank > 0) {
        tick->state->best_blast = max_i(tick->state->best_blast, fallen.blast_rank);
        score_bonus(tick, BONUS_CHAIN, event.position, rules->score.blast, fallen.blast_rank);
    }
    if (MACHINE_TRAITS[fallen.kind].explodes)
        blow(tick, event, rules->habits.blast_m, ANY_ARMOUR, fallen.blast_rank);
    else if (fallen.blast_rank == 0 && level_has(tick->level, UPGRADE_BURST))
        blow(tick, event, rules->upgrades.burst_m, rules->upgrades.burst_damage, 0);
}

void harm_machine(const Tick *tick, Machine *machine, int damage, Event hit) {
    tick_emit(tick, hit);
    if (MACHINE_TRAITS[machine->kind].fires == FIRES_BEAM && machine->weapon.warning > 0) {
        machine->weapon =
            (Weapon){.rest_seconds = rules_for_machine(tick->rules, machine->kind)->rest_seconds};
        score_bonus(tick, BONUS_INTERRUPT, hit.position, tick->rules->score.interrupt, 0);
    }
    machine->armour = max_i(machine->armour - damage, 0);
    if (machine->armour == 0) harm_destroy(tick, machine, hit.direction);
}
