/* The ride through a stage: its speeds, gates and forks, its things and its cues. */
#include "stages.h"

static const Command IDLE = {0};

#define FORKED                                                                                               \
    STAGE_HEAD ROAD_IN                                                                                       \
        "point = 0 100\nnext = west\nfork = lever east\nlook = -150: wrecks 2\n"                             \
        "[thing lever]\ntitle = The lever\nplace = none -20 10 4\narmour = 4\ntarget = 0 0 0 3\n"            \
        "[road west]\npoint = -50 0\npoint = 0 -100\npoint = 0 -130\nnext = yard\n[road east]\npoint = 50 "  \
        "0\npoint = 0 -100\nnext = yard\n"                                                                   \
        "[road yard]\npoint = 0 -200\ngate = 1 30 right 30\nopens = door\nnext = out\n"                      \
        "[thing door]\nplace = none 50 0\nmove = 1: 0 9 0\n"                                                 \
        "[road out]\npoint = 0 -330\nwormhole = Next\n"

static const Stage *forked(void) {
    static const Stage *stage;
    return stage ? stage : (stage = whole_stage(FORKED));
}

/* Gives how many such events there were. */
static int drive(Play *play, float seconds, EventKind kind) {
    int count = 0;
    for (int tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        play_ticks(play, IDLE, 1);
        for (int i = 0; i < play->events.count; i++) count += play->events.items[i].kind == kind;
    }
    return count;
}

static void shoot(Play *play, int thing) {
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND && !thing_is_off(&play->state, thing); tick++)
        play_ticks(play, firing_at(play, thing_target(&play->state, &play->level, thing).centre), 1);
}

static const char *road_of(const Play *play) {
    return play->level.course->roads[way_spot(&play->state, &play->level).road].name;
}

TEST(the_vehicle_circles_until_the_quota_is_met_and_then_drives_into_the_wormhole) {
    Play *play = play_stage_from(forked(), (LevelDesc){.seconds = 5, .score = 700});
    assert_int_equal(drive(play, 60, EVENT_GATE_OPENED), 0);
    assert_true(way_spot(&play->state, &play->level).in_yard);
    assert_near(v2_distance(v3_xz(play_eye(play)), v2(30, -200)), 30, 4);
    assert_near(state_seconds_left(&play->state, &play->level), 45, 0.01);
    assert_false(thing_is_off(&play->state, 1));

    play->state.kills = 1;
    assert_int_equal(drive(play, 1.5f, EVENT_GATE_OPENED), 1);
    assert_near(state_seconds_left(&play->state, &play->level), 45 - 1.5 + 30, 0.01);
    assert_near(thing_stance(&play->state, &play->level, 1).position.y, 9, 0.01);
    assert_int_equal(drive(play, 20, EVENT_GATE_PASSED), 1);
    assert_int_equal(play->state.outcome, OUTCOME_WON);
    assert_near(play_eye(play).z, -330, 1);
    assert_int_equal(play->state.journey.splits[0].score, 700);
    assert_string_equal(state_next_stage(&play->state, &play->level), "next");
    assert_int_equal(play->state.time_bonus, 0);
}

TEST(the_clock_runs_out_in_a_yard) {
    Play *play = play_stage_from(forked(), (LevelDesc){0});
    drive(play, 101, EVENT_FORK);
    assert_int_equal(play->state.outcome, OUTCOME_LOST);
}

TEST(a_fork_is_taken_by_a_shot_and_not_once_it_is_passed) {
    for (int late = 0; late < 2; late++) {
        Play *play = play_stage_from(forked(), (LevelDesc){0});
        drive(play, late ? 10.5f : 6, EVENT_FORK);
        shoot(play, 0);
        assert_true(thing_is_off(&play->state, 0));
        drive(play, late ? 2 : 6, EVENT_FORK);
        assert_string_equal(road_of(play), late ? "west" : "east");
        assert_true(late ? play_eye(play).x < -5 : play_eye(play).x > 5);
    }
}

TEST(a_gate_that_opened_before_a_fork_is_open_on_either_branch) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN
                            "point = 0 100\nnext = west\nfork = lever east\nstart = -100: lever\n"
                            "[thing lever]\n[road west]\npoint = -50 0\ngate = 1 30 left 30\nnext = out\n"
                            "[road east]\npoint = 50 0\ngate = 1 30 right 30\nopens = door\nnext = out\n"
                            "[thing door]\n[road out]\npoint = 0 -200\nwormhole = end\n");
    play->state.kills = 1;
    drive(play, 2, EVENT_FORK);
    assert_int_equal(play->state.journey.plan.open, 1);
    assert_false(thing_is_off(&play->state, 1));
    drive(play, 5, EVENT_FORK);
    assert_true(thing_is_off(&play->state, 1));
}

/* However late the way changes, neither the eye nor what keeps station ahead of it jumps. */
TEST(the_ride_is_smooth_whenever_a_gate_opens) {
    Random random = random_stream(1, 0);
    for (int trial = 0; trial < 8; trial++) {
        Play *play = play_stage_from(forked(), (LevelDesc){.turns = trial % 2});
        play->state.distance_m = 460;
        int opens = random_below(&random, 14 * TICKS_PER_SECOND);
        Vec3 eye = play_eye(play), escort = way_beside(&play->state, &play->level, 490, 15, 0);
        float heading = way_heading(&play->state, &play->level, 460);
        for (int tick = 0; play->state.outcome == OUTCOME_RUNNING; tick++) {
            play->state.kills |= tick == opens;
            play_ticks(play, IDLE, 1);
            Vec3 now = way_beside(&play->state, &play->level, play->state.distance_m + 30, 15, 0);
            float turned = way_heading(&play->state, &play->level, play->state.distance_m);
            CHECK(v3_distance(eye, play_eye(play)) < 0.7f && v3_distance(escort, now) < 1.6f &&
                      fabsf(angle_wrap(turned - heading)) < DEGREES(2),
                  "opened at tick %d, it jumps at tick %d", opens, tick);
            eye = play_eye(play), escort = now, heading = turned;
        }
        assert_int_equal(play->state.outcome, OUTCOME_WON);
    }
}

TEST(a_start_at_a_gate_finds_the_stage_as_it_was_left) {
    Play *play = play_stage_from(forked(), (LevelDesc){.gate = 1, .turns = 1, .seconds = 4});
    assert_string_equal(road_of(play), "out");
    assert_near(state_seconds_left(&play->state, &play->level), 34, 0.01);
    assert_true(thing_is_off(&play->state, 0) && thing_is_off(&play->state, 1));
    assert_int_equal(play->state.journey.look, 1);
    assert_int_equal(drive(play, 7, EVENT_CUE), 0);
    assert_int_equal(play->state.outcome, OUTCOME_WON);
    assert_false(level_of_stage(&play->level, &(LevelDesc){1, .gate = 2}, &play->rules, &forked()->story,
                                forked()->region, &forked()->course));
}

TEST(speed_height_and_the_land_follow_the_points) {
    Play *play = play_stage(
        STAGE_HEAD "[land]\nraise = 15 10 0 12 250\n" ROAD_IN
                   "point = 0 200 0\nspeed = 10\npoint = 0 150 6\njump = 5\npoint = 0 90 0\n" ROAD_OUT);
    const Level *level = &play->level;
    float eye_m = play->rules.tank.height_m;
    assert_near(road_at(level->course, 0, 50).speed_mps, 15, 0.2);
    assert_near(region_ground(level->region, v2(0, 250)).y, 0, 0.1); /* cut through the hill */
    assert_true(region_ground(level->region, v2(16, 250)).y > 5);
    assert_near(region_ground(level->region, v2(0, 155)).y, 6, 0.5); /* filled up to the ramp */
    assert_near(region_ground(level->region, v2(0, 135)).y, 0, 0.1); /* and not beyond it */
    float highest = 0;
    for (int at_m = 150; at_m < 215; at_m++)
        highest = max_f(highest, way_at(&play->state, level, (float)at_m).y);
    assert_near(highest, eye_m + 8.45, 0.1);
    drive(play, 10, EVENT_CUE);
    assert_near(way_speed_mps(&play->state, level), 10, 0.01);
}

TEST(a_thing_topples_with_what_is_mounted_on_it_and_crushes_what_is_there) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN "start = 20: mast\n[thing mast]\nplace = none 150 -30 0 90\n"
                                               "move = 2: 0 0 0 0 90 0 falling\ncrush = 2: 8 0 30 0\n"
                                               "[thing dish]\nmount = none mast 0 30 0\n" ROAD_OUT);
    Machine *under = put_crawler(play, 0, v2(3, -150)), *clear = put_crawler(play, 1, v2(22, -150));
    play->rules.crawler.speed_mps = 0;
    under->anchor_m = clear->anchor_m = 300;
    assert_v3_near(thing_stance(&play->state, &play->level, 1).position, v3(-30, 30, 150), 0.1);
    drive(play, 2, EVENT_CUE);
    assert_near(direction_pitch(thing_stance(&play->state, &play->level, 0).up), DEGREES(90 - 22.5f), 0.05);
    assert_int_equal(drive(play, 2, EVENT_MACHINE_DESTROYED), 1);
    assert_v3_near(thing_stance(&play->state, &play->level, 1).position, v3(0, 0, 150), 0.1);
    assert_true(under->kind == MACHINE_NONE && clear->kind == MACHINE_CRAWLER);
}

TEST(a_train_keeps_pace_and_goes_up_wagon_by_wagon_as_one_set_piece) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN
                            "[thing wagon]\ntitle = The train\nplace = none 30 12 4\ncopies = 4 10\n"
                            "pace = 0 280 1\nchain = 0.5\narmour = 2\ntarget = 0 0 0 2\n"
                            "[thing all]\nafter = wagon\ntime = 0: 7\n" ROAD_OUT);
    drive(play, 3, EVENT_CUE);
    assert_near(thing_stance(&play->state, &play->level, 2).position.z - play_eye(play).z, -50, 0.2);
    assert_v3_near(thing_velocity(&play->state, &play->level, 2), v3(0, 0, -20), 0.01);
    shoot(play, 0);
    Vec3 stopped = thing_stance(&play->state, &play->level, 0).position;
    int score = play->state.score;
    assert_true(score >= play->rules.getaway.set_piece_points);
    drive(play, 0.7f, EVENT_CUE);
    assert_int_equal(things_off(&play->state, &play->level, 0), 2);
    assert_int_equal(drive(play, 2, EVENT_TIME_GAINED), 1);
    assert_int_equal(play->state.score, score);
    assert_v3_near(thing_stance(&play->state, &play->level, 0).position, stopped, 0.001);
}

TEST(a_solid_thing_stops_shots_until_it_has_moved) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN "start = 20: rock\n[thing rock]\nplace = rock_stack 100 0\n"
                                               "move = 1: 40 0 0\n" ROAD_OUT);
    Vec3 beyond = v3(0, 3, 180);
    assert_false(state_in_sight(&play->state, &play->level, play_eye(play), beyond));
    drive(play, 2.2f, EVENT_CUE);
    assert_true(state_in_sight(&play->state, &play->level, play_eye(play), beyond));
    assert_false(state_in_sight(&play->state, &play->level, v3(40, 3, 220), v3(40, 3, 180)));
}

TEST(a_thing_that_can_be_shot_is_solid_but_for_the_way_to_its_target) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN "[thing rock]\nplace = rock_stack 100 0\narmour = 9\n"
                                               "target = 0 10 0 1\n" ROAD_OUT);
    assert_true(state_in_sight(&play->state, &play->level, play_eye(play), v3(0, 10, 200)));
    assert_false(state_in_sight(&play->state, &play->level, play_eye(play), v3(0, 3, 180)));
}

TEST(a_cue_can_ask_whether_a_thing_was_set_off) {
    const Stage *stage = whole_stage(
        STAGE_HEAD ROAD_IN "hit = 60 unless door:\nradio = 60 if door: Wren: Through! #1\n"
                           "[thing door]\nplace = none 60 0 4\narmour = 2\ntarget = 0 0 0 3\n" ROAD_OUT);
    for (int shot = 0; shot < 2; shot++) {
        Play *play = play_stage_from(stage, (LevelDesc){0});
        if (shot) shoot(play, 0);
        assert_int_equal(drive(play, 4, EVENT_PLAYER_HIT), !shot);
        const Cue *radio = state_radio(&play->state, &play->level);
        assert_int_equal(radio != NULL, shot);
        if (radio) assert_string_equal(course_text(&stage->course, radio->text).text, "Through! #1");
    }
}

static int living(const Play *play) {
    int count = 0;
    for (int i = 0; i < MAX_MACHINES; i++) count += play->state.machines[i].kind != MACHINE_NONE;
    return count;
}

TEST(reserves_keep_up_a_crowd_and_never_leave_a_yard_empty) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN
                            "reserves = 0: 3: 2 mortars afar | 1 sniper afar\nreserves = 40: 0\n" ROAD_OUT);
    drive(play, 1.9f, EVENT_CUE);
    assert_int_equal(living(play), 3);
    drive(play, 12.5f, EVENT_CUE);
    assert_int_equal(living(play), 0);
    drive(play, 3, EVENT_CUE);
    assert_true(living(play) >= 3);
}

TEST(no_stage_can_put_a_state_out_of_range) {
    Play *play = play_stage(STAGE_HEAD ROAD_IN
                            "start = 0: far\n[thing far]\nplace = none 0 0 0 0 10\ncopies = 150 1\n"
                            "move = 0.1: 4000 4000 4000\ntime = 0.2: 600\nbolt = 0.2: 4000 0 0\n" ROAD_OUT);
    for (int tick = 0; tick < 20; tick++) {
        play_ticks(play, IDLE, 1);
        for (int i = 0; i < play->events.count; i++)
            assert_true(glms_vec3_max(glms_vec3_abs(play->events.items[i].position)) < 10000);
    }
    assert_near(state_seconds_left(&play->state, &play->level), MOST_SECONDS_LEFT, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vehicle_circles_until_the_quota_is_met_and_then_drives_into_the_wormhole),
        cmocka_unit_test(the_clock_runs_out_in_a_yard),
        cmocka_unit_test(a_fork_is_taken_by_a_shot_and_not_once_it_is_passed),
        cmocka_unit_test(a_gate_that_opened_before_a_fork_is_open_on_either_branch),
        cmocka_unit_test(the_ride_is_smooth_whenever_a_gate_opens),
        cmocka_unit_test(a_start_at_a_gate_finds_the_stage_as_it_was_left),
        cmocka_unit_test(speed_height_and_the_land_follow_the_points),
        cmocka_unit_test(a_thing_topples_with_what_is_mounted_on_it_and_crushes_what_is_there),
        cmocka_unit_test(a_train_keeps_pace_and_goes_up_wagon_by_wagon_as_one_set_piece),
        cmocka_unit_test(a_solid_thing_stops_shots_until_it_has_moved),
        cmocka_unit_test(a_thing_that_can_be_shot_is_solid_but_for_the_way_to_its_target),
        cmocka_unit_test(a_cue_can_ask_whether_a_thing_was_set_off),
        cmocka_unit_test(reserves_keep_up_a_crowd_and_never_leave_a_yard_empty),
        cmocka_unit_test(no_stage_can_put_a_state_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
