/* Small stages, written for one test, on level land. */
#pragma once

#include "desert.h"
#include "sim/things.h"
#include "sim/way.h"

#define STAGE_HEAD "[stage]\ntitle = Test\nlook = dunes\nseconds = 100\n"
/* 300 m northwards, at 20 m/s. */
#define ROAD_IN "[road in]\npoint = 0 300\nspeed = 20\n"
#define ROAD_OUT                                                                                             \
    "[road in]\npoint = 0 0\ngate = 1 30 left 30\nnext = out\n[road out]\npoint = 0 -100\nwormhole = end\n"

static inline const Stage *load_stage(const char *text, StageDetail detail, Error *error) {
    scratch_text("stage/stages/test.stage", text);
    DataPath data = desert_data(scratch_path("stage"));
    Rules rules = shipped_rules();
    return stage_load(test_arena(), &data, "Test", &rules, detail, error);
}

static inline Play *play_stage_from(const Stage *stage, LevelDesc desc) {
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    play->rules = shipped_rules();
    desc.number = 1;
    desc.difficulty = DIFFICULTY_NORMAL;
    assert_true(
        level_of_stage(&play->level, &desc, &play->rules, &stage->story, stage->region, &stage->course));
    state_begin(&play->state, &play->level);
    return play;
}

static inline const Stage *whole_stage(const char *text) {
    Error error;
    const Stage *stage = load_stage(text, STAGE_WHOLE, &error);
    assert_ok(stage, error);
    return stage;
}

static inline Play *play_stage(const char *text) {
    return play_stage_from(whole_stage(text), (LevelDesc){0});
}
