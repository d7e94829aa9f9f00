#include "view/battle_parts.h"

Battle *battle_create(Loading loading, const DataPath *data, uint64_t seed) {
    Battle *battle = ARENA_NEW(library_arena(loading.library), Battle, 1);
    battle->random = random_stream(seed, UINT64_MAX - 1);
    load_model(loading, "shell", &battle->threats.shell);
    flares_load(battle->flares, loading);
    load_texture(loading, "vortex.png", &battle->portals.vortex);
    battle->things.data = data;
    effects_load(&battle->effects, loading, seed);
    wreckage_load(&battle->wreckage, loading);
    ride_load(&battle->ride, loading, data);
    return battle;
}

void battle_load_level(Battle *battle, Loading loading, const Level *level) {
    ride_load_hull(&battle->ride, loading, level->desc.vehicle);
    things_load(&battle->things, loading, level);
    bool has_machine[MACHINE_KIND_COUNT] = {0};
    for (int i = 0; i < level->story.encounter_count; i++)
        has_machine[level->story.encounters[i].machine] = true;
    for (MachineKind kind = MACHINE_NONE + 1; kind < MACHINE_KIND_COUNT; kind++)
        if (has_machine[kind]) machines_load(&battle->machines, loading, kind);
    for (BossKind kind = BOSS_NONE + 1; kind < BOSS_KIND_COUNT; kind++)
        if (level_has_boss(level, kind)) bosses_load(&battle->bosses, loading, kind);
}

void battle_begin_level(Battle *battle) {
    effects_clear(&battle->effects);
    for (int i = 0; i < MAX_PIECES; i++) battle->wreckage.pieces[i].visual.model = NULL;
    for (int i = 0; i < MAX_MACHINES; i++) battle->machines.seen[i] = (struct Seen){0};
    battle->threats = (Threats){battle->threats.shell};
    ride_begin_level(&battle->ride);
    bosses_begin_level(&battle->bosses);
    things_begin_level(&battle->things);
}

void battle_observe(Battle *battle, const Level *level, const State *before, const Event *event) {
    feedback_observe(&battle->effects, level, before, event);
    ride_observe(&battle->ride, level, event, &battle->random);
    threats_observe(&battle->threats, event);
    machines_observe(battle, level, before, event);
    bosses_observe(battle, level, before, event);
    things_observe(battle, level, before, event);
}

void battle_draw(Battle *battle, const Desert *desert, const Moment *moment, Scene *scene) {
    battle->effects.flashes = moment->input.flashes;
    Drawing drawing = {moment, scene, &battle->effects, battle->flares};
    things_draw(battle, desert, &drawing);
    portals_draw(&battle->portals, &drawing);
    machines_draw(&battle->machines, drawing);
    bosses_draw(battle, drawing);
    threats_draw(&battle->threats, &drawing);
    ride_draw(&battle->ride, &drawing);
    wreckage_draw(&battle->wreckage, &battle->effects, moment, scene);
    effects_draw(&battle->effects, moment, scene);
}
