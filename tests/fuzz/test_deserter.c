#include "harness/harness.h"
#include "load/load.h"
#include "shell/deserter.h"
#include "sim/state.h"
#include "view/desert.h"

const char *const FUZZ_GAME = "deserter";

static bool read_rules(Arena *arena, const char *path, Error *error) {
    (void)path;
    return rules_load(fuzz_data(), ARENA_NEW(arena, Rules, 1), error);
}

static bool read_campaign(Arena *arena, const char *path, Error *error) {
    (void)path;
    Atlas *atlas = ARENA_NEW(arena, Atlas, 1);
    if (!atlas_open(atlas, arena, fuzz_data(), error)) return false;
    Level *level = ARENA_NEW(arena, Level, 1);
    for (int number = 1; number <= LAST_LEVEL; number *= 3)
        level_outline(level, &(LevelDesc){number}, &atlas->rules, atlas->campaign);
    return true;
}

static bool read_region(Arena *arena, const char *path, Error *error) {
    (void)path;
    Rules *rules = ARENA_NEW(arena, Rules, 1);
    return rules_load(fuzz_data(), rules, error) && region_load(arena, fuzz_data(), "new", rules, error);
}

/* And drives it for a while, since its numbers meet only in play. */
static bool read_stage(Arena *arena, const char *path, Error *error) {
    (void)path;
    Rules *rules = ARENA_NEW(arena, Rules, 1);
    if (!rules_load(fuzz_data(), rules, error) ||
        !stage_load(arena, fuzz_data(), "new", rules, STAGE_OUTLINE, error))
        return false;
    const Stage *stage = stage_load(arena, fuzz_data(), "new", rules, STAGE_WHOLE, error);
    if (!stage) return false;
    Level *level = ARENA_NEW(arena, Level, 1);
    State *state = ARENA_NEW(arena, State, 1);
    Events *events = ARENA_NEW(arena, Events, 1);
    for (int start = 0; level_of_stage(level, &(LevelDesc){1, .gate = start / 2, .at_boss = start % 2}, rules,
                                       &stage->story, stage->region, &stage->course);
         start++) {
        state_begin(state, level);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            state_step(state, level, &(Command){.fire = true}, events);
    }
    return true;
}

static bool read_look(Arena *arena, const char *path, Error *error) {
    (void)path;
    return region_look_load(fuzz_data(), "new", NULL, ARENA_NEW(arena, RegionLook, 1), error);
}

static bool read_replay(Arena *arena, const char *path, Error *error) {
    return fuzz_game_replay(arena, &DESERTER, "level=12", path, error);
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"deserter_rules", "rules.dat", "games/deserter/data/rules.dat", read_rules},
    {"campaign", "campaign.txt", "games/deserter/data/campaign.txt", read_campaign},
    {"region", "regions/new.region", "games/deserter/data/regions/*.region", read_region},
    {"stage", "stages/new.stage", "tests/fuzz/seeds/*.stage", read_stage},
    {"look", "regions/new.look", "games/deserter/data/regions/*.look", read_look},
    {"deserter_replay", "changes", NULL, read_replay, fuzz_no_changes},
    {NULL},
};
