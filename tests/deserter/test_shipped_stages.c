/* The seven stages: what each must have, and that the autopilot reaches all of it. */
#include "stages.h"

#include "base/text.h"
#include "load/roadmap.h"

static const struct {
    const char *name, *leads_to, *or_to;
    Vehicle vehicle;
} STAGES[] = {{"proving", "pipeline", "salt"}, {"pipeline", "gorge", "gorge"},
              {"salt", "gorge", "gorge"},      {"gorge", "mine", "hulks", VEHICLE_AIR},
              {"mine", "tower", "tower"},      {"hulks", "tower", "tower"},
              {"tower", "", "", VEHICLE_AIR}};

enum { TICKS_BETWEEN_CHECKS = 30 };

static const Stage *shipped_stage(int index) {
    static const Stage *stages[COUNT_OF(STAGES)];
    DataPath data = desert_data(NULL);
    Rules rules = shipped_rules();
    Error error;
    if (!stages[index])
        assert_ok(stages[index] =
                      stage_load(test_arena(), &data, STAGES[index].name, &rules, STAGE_WHOLE, &error),
                  error);
    return stages[index];
}

static bool has_title(const Course *course, const char *title) {
    for (int i = 0; i < course->kind_count; i++)
        if (text_same(course->kinds[i].title, title)) return true;
    return false;
}

TEST(each_has_its_own_look_and_set_pieces_and_two_or_three_gates) {
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        const Course *course = &shipped_stage(i)->course;
        assert_int_equal(course->vehicle, STAGES[i].vehicle);
        assert_string_equal(shipped_stage(i)->region->look, STAGES[i].name);
        int set_pieces = 0;
        for (const ThingKind *kind = course->kinds; kind < course->kinds + course->kind_count; kind++) {
            set_pieces += kind->title[0] != '\0';
            for (int other = 0; other < i && kind->title[0]; other++)
                CHECK(!has_title(&shipped_stage(other)->course, kind->title), "%s comes twice", kind->title);
        }
        CHECK(set_pieces >= 3, "%s has %d set pieces", STAGES[i].name, set_pieces);
        for (int forks = 0; forks < 2; forks++) {
            Plan plan = {forks ? (1 << MAX_ROADS) - 1 : 0};
            assert_true(plan_gate_road(&plan, course, 1) >= 0 && plan_gate_road(&plan, course, 3) < 0);
            assert_string_equal(course->roads[plan_last_road(&plan, course)].wormhole,
                                forks ? STAGES[i].or_to : STAGES[i].leads_to);
        }
    }
}

/* Of the living enemies that were seen. */
typedef struct {
    int seen, in_solids;
} Crowd;

static void count_crowd(const Play *play, Crowd *crowd) {
    for (const Machine *machine = play->state.machines; machine < play->state.machines + MAX_MACHINES;
         machine++) {
        if (machine->kind == MACHINE_NONE || machine->risen < 1) continue;
        Vec3 body = machine_body(machine, &play->rules).centre;
        crowd->seen++;
        crowd->in_solids += state_sweep_solids(&play->state, &play->level, body, body) != SWEEP_CLEAR;
    }
}

static void drive_through(const Stage *stage, bool forks, bool *driven, bool *set_off, Crowd *crowd) {
    Play *play =
        play_stage_from(stage, (LevelDesc){.seed = 1, .seconds = shipped_rules().getaway.practice_seconds});
    Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
    pilot.takes_forks = forks ? UINT64_MAX : 0;
    while (play->state.outcome == OUTCOME_RUNNING) {
        play_ticks(play, autopilot_command(&pilot, &play->state, &play->level), 1);
        driven[way_spot(&play->state, &play->level).road] = true;
        if (play->state.ticks % TICKS_BETWEEN_CHECKS != 0) continue;
        CHECK(depth_in_sand(stage->region, play_eye(play)) < 0, "%s goes under the land", stage->name);
        count_crowd(play, crowd);
    }
    CHECK(play->state.outcome == OUTCOME_WON, "%s is lost", stage->name);
    for (int i = 0; i < stage->course.kind_count; i++)
        set_off[i] |= things_off(&play->state, &play->level, i) > 0;
}

TEST(the_autopilot_reaches_every_fork_and_set_piece_and_enemies_keep_out_of_the_scenery) {
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        const Stage *stage = shipped_stage(i);
        const Course *course = &stage->course;
        bool driven[MAX_ROADS] = {0}, set_off[MAX_THING_KINDS] = {0};
        Crowd crowd = {0};
        for (int forks = 0; forks < 2; forks++) drive_through(stage, forks, driven, set_off, &crowd);
        /* What falls or swings may catch one for a moment. */
        CHECK(crowd.in_solids * 200 < crowd.seen, "%s: %d of %d enemies were inside scenery", stage->name,
              crowd.in_solids, crowd.seen);
        int forks = 0;
        for (int road = 0; road < course->road_count; road++) {
            CHECK(driven[road], "%s: %s is never driven", stage->name, course->roads[road].name);
            forks += course->roads[road].fork > 0;
        }
        assert_true(forks > 0);
        for (int kind = 0; kind < course->kind_count; kind++)
            CHECK(set_off[kind] || !course->kinds[kind].title[0], "%s: %s is never set off", stage->name,
                  course->kinds[kind].name);
    }
}

TEST(practice_at_a_boss_meets_it_at_once_and_needs_nothing_else_for_its_gate) {
    int bosses = 0;
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        const Stage *stage = shipped_stage(i);
        for (int road = 0; road < stage->course.road_count; road++) {
            BossKind boss = stage->course.roads[road].gate.boss;
            if (boss == BOSS_NONE) continue;
            LevelDesc desc = {.at_boss = true, .seconds = shipped_rules().getaway.practice_seconds};
            roadmap_start_before(&stage->course, road, &desc);
            Play *play = play_stage_from(stage, desc);
            assert_int_equal(play->state.kills + state_kept_for_boss(&play->state, &play->level),
                             state_quota(&play->state, &play->level));
            while (play->state.boss.kind != boss && play->state.ticks < 10 * TICKS_PER_SECOND)
                play_ticks(play, (Command){0}, 1);
            CHECK(play->state.boss.kind == boss && play->state.ticks > TICKS_PER_SECOND,
                  "%s: its boss is not met between 1 and 10 s", stage->name);
            bosses++;
        }
    }
    assert_int_equal(bosses, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_own_look_and_set_pieces_and_two_or_three_gates),
        cmocka_unit_test(the_autopilot_reaches_every_fork_and_set_piece_and_enemies_keep_out_of_the_scenery),
        cmocka_unit_test(practice_at_a_boss_meets_it_at_once_and_needs_nothing_else_for_its_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
