#include "load/roadmap.h"

#include "base/text.h"
#include "sim/run.h"

int roadmap_find(const Roadmap *map, const char *name) {
    for (int i = 0; i < map->count; i++)
        if (text_same(map->stages[i]->name, name)) return i;
    return -1;
}

static void add(Roadmap *map, Atlas *atlas, const char *name, int place) {
    if (!name[0] || map->count == MOST_STAGES_MAPPED || roadmap_find(map, name) >= 0) return;
    Error error;
    const Stage *stage = atlas_outline(atlas, name, &error);
    if (!stage && !map->flaw.message[0]) map->flaw = error;
    if (!stage) return;
    map->stages[map->count] = stage;
    map->places[map->count++] = place;
}

void roadmap_read(Roadmap *map, Atlas *atlas) {
    *map = (Roadmap){.practice_seconds = atlas->rules.getaway.practice_seconds};
    add(map, atlas, atlas->rules.getaway.first_stage, 1);
    for (int i = 0; i < map->count && map->places[i] < MOST_LEGS; i++) {
        const Course *course = &map->stages[i]->course;
        for (int road = 0; road < course->road_count; road++)
            add(map, atlas, course->roads[road].wormhole, map->places[i] + 1);
    }
    Arena arena = {0};
    FolderListing all = data_list(atlas->data, &arena, "stages", ".stage", DATA_MODS_AND_SHIPPED);
    for (int i = 0; i < all.count; i++) add(map, atlas, all.names[i], 0);
    arena_release(&arena);
}

LevelDesc roadmap_alone(const Roadmap *map, const char *name, LevelDesc like) {
    int index = roadmap_find(map, name);
    const LevelDesc start = index < 0
                                ? run_stage(like, name, 1)
                                : run_stage(like, map->stages[index]->name, max_i(map->places[index], 1));
    Run run = run_begin(&start);
    run_pick_standard(&run);
    if (start.number > 1) run.from.seconds = map->practice_seconds;
    return run.from;
}

static bool find_way(const Course *course, int from, int to, int gates, int turns, LevelDesc *desc) {
    if (from < 0) return false;
    if (from == to) {
        desc->gate = gates;
        desc->turns = turns;
        return true;
    }
    const Road *road = &course->roads[from];
    gates += road->gate.quota > 0;
    return find_way(course, road->next - 1, to, gates, turns, desc) ||
           find_way(course, road->fork - 1, to, gates, turns | 1 << from, desc);
}

void roadmap_start_before(const Course *course, int road, LevelDesc *desc) {
    find_way(course, 0, road, 0, 0, desc);
}
