/* Shots against sand, rock and crawlers, judged by walking each shot's line in small steps. */
#include "desert.h"

static const float SPEEDS_MPS[] = {20, 240, 5000, 1e6f};
static const float STEP_M = 0.25f, GRAZE_M = 0.02f;

/* Fires once, and waits for the shot to end. Gives what it hit, or its firing if it hit nothing. */
static Event fire(Play *play, Command command, Vec3 *from) {
    play->state.gunners[0].reload_clock = 0;
    play_ticks(play, command, 1);
    assert_int_equal(play->events.items[0].kind, EVENT_FIRED);
    Event fired = play->events.items[0];
    *from = fired.position;
    if (play->events.count > 1) return play->events.items[1];
    while (play->state.shots[0].id != 0) play_ticks(play, (Command){0}, 1);
    return play->events.count > 0 ? play->events.items[0] : fired;
}

static float depth_in_crawler(const Play *play, Vec3 point) {
    const Machine *crawler = &play->state.machines[0];
    Sphere body = machine_body(crawler, &play->rules), legs = crawler_legs(crawler, &play->rules);
    return max_f(body.radius - v3_distance(point, body.centre),
                 legs.radius - v3_distance(point, legs.centre)) +
           play->rules.tank.shot_radius_m;
}

static float depth_in(const Play *play, EventKind kind, Vec3 point) {
    return kind == EVENT_HIT_SAND   ? depth_in_sand(play->level.region, point)
           : kind == EVENT_HIT_ROCK ? depth_in_rock(play->level.region, point, 1)
                                    : depth_in_crawler(play, point);
}

static void check_flight(const Play *play, Vec3 from, Event end) {
    bool hit = end.kind != EVENT_FIRED;
    float length_m = hit ? v3_distance(from, end.position) : play->rules.tank.range_m;
    CHECK(length_m <= play->rules.tank.range_m + GRAZE_M, "a hit at %g m", length_m);
    if (hit) assert_near(depth_in(play, end.kind, end.position), 0, GRAZE_M);
    for (int step = 0; step * STEP_M < length_m; step++)
        for (EventKind kind = EVENT_HIT_SAND; kind <= EVENT_HIT_ARMOUR; kind++)
            CHECK(depth_in(play, kind, v3_step(from, end.direction, step * STEP_M)) < GRAZE_M,
                  "at %g m/s a shot passed through something of kind %d", play->rules.tank.shot_speed_mps,
                  kind);
}

TEST(a_shot_ends_on_the_first_thing_in_its_line_at_any_speed) {
    Random random = random_stream(1, 0);
    int counts[EVENT_HIT_ARMOUR + 1] = {0};
    for (int place = 0; place < 16; place++) {
        Play *play = firing_range(shipped_rules(), shipped_region());
        LevelDesc desc = {1 + place, VEHICLE_GROUND, true, .difficulty = DIFFICULTY_NORMAL,
                          .seed = (uint64_t)place};
        if (place % 4 == 3) play->rules.tank.height_m = play->rules.aircraft.height_m;
        assert_true(level_create(&play->level, &desc, &play->rules, shipped_campaign(), shipped_region()));
        play->level.speed_mps = 0;
        play->level.story.encounter_count = 0;
        play->rules.tank.range_m = 200;
        for (int shot = 0; shot < 60; shot++) {
            play->rules.tank.shot_speed_mps = SPEEDS_MPS[shot % COUNT_OF(SPEEDS_MPS)];
            Vec3 way = direction_from_angles(random_between(&random, -PI, PI), 0), from;
            Machine *crawler = put_crawler(play, 0, v2_scale(v3_xz(way), random_between(&random, 20, 230)));
            crawler->armour = 2;
            Vec3 target = v3_step(machine_body(crawler, &play->rules).centre, random_direction(&random), 3);
            Event end = fire(play, firing_at(play, target), &from);
            check_flight(play, from, end);
            assert_int_equal(crawler->armour, end.kind == EVENT_HIT_ARMOUR ? 1 : 2);
            counts[end.kind]++;
        }
    }
    for (int kind = 0; kind < COUNT_OF(counts); kind++)
        CHECK(counts[kind] > 30, "%d of kind %d", counts[kind], kind);
}

TEST(a_thin_ridge_hides_a_crawler_and_counts_as_ground) {
    for (int i = 0; i < COUNT_OF(SPEEDS_MPS); i++) {
        Region *region = empty_region();
        Play *play = firing_range(shipped_rules(), region);
        play->rules.tank.shot_speed_mps = SPEEDS_MPS[i];
        Vec3 body = machine_body(put_crawler(play, 0, v2(40, 0)), &play->rules).centre, from;
        assert_int_equal(fire(play, firing_at(play, body), &from).kind, EVENT_HIT_ARMOUR);
        for (int row = 0; row < 193; row++) region->sand.heights[row * 193 + 96 + 5] = 12; /* at x = 20 */
        Event end = fire(play, firing_at(play, body), &from);
        assert_int_equal(end.kind, EVENT_HIT_SAND);
        assert_near(end.position.x, 18, 2);
        assert_int_equal(play->state.shots_stopped_by_ground, 1);
    }
}

TEST(the_nearer_of_two_crawlers_in_line_takes_the_hit_whichever_is_listed_first) {
    for (int near = 0; near < 2; near++) {
        Play *play = firing_range(shipped_rules(), empty_region());
        play->rules.tank.shot_speed_mps = 5000;
        put_crawler(play, near, v2(0, 50));
        Vec3 body = machine_body(put_crawler(play, 1 - near, v2(0, 60)), &play->rules).centre, from;
        Event end = fire(play, firing_at(play, body), &from);
        assert_int_equal(end.kind, EVENT_HIT_ARMOUR);
        assert_int_equal(end.index, near);
    }
}

TEST(in_real_play_nothing_is_hit_through_sand_or_rock) {
    const Region *region = shipped_region();
    int hits = 0;
    for (int seed = 0; seed < 6; seed++) {
        Play *play =
            play_begin(shipped_rules(), region, (LevelDesc){1 + seed, seed % 2, .seed = (uint64_t)seed});
        while (play->state.outcome == OUTCOME_RUNNING && play->state.ticks < 1800) {
            /* It fires at a crawler whether or not anything is in the way. */
            const Machine *target = &play->state.machines[play->state.ticks / 60 % 4];
            State before = play->state;
            play_ticks(play, firing_at(play, machine_body(target, &play->rules).centre), 1);
            for (const Event *event = play->events.items; event < play->events.items + play->events.count;
                 event++)
                for (const Shot *shot = before.shots; shot < before.shots + MAX_SHOTS; shot++) {
                    if (event->kind != EVENT_HIT_ARMOUR || shot->id == 0 ||
                        v3_distance(shot->direction, event->direction) > 0)
                        continue;
                    Vec3 from = v3_step(shot->position, shot->direction, -shot->travelled_m);
                    for (int step = 0; step <= 200; step++) {
                        Vec3 point = v3_lerp(from, event->position, step / 200.0f);
                        assert_true(max_f(depth_in_sand(region, point), depth_in_rock(region, point, 1)) <
                                    GRAZE_M);
                    }
                    hits++;
                }
        }
    }
    assert_true(hits > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_ends_on_the_first_thing_in_its_line_at_any_speed),
        cmocka_unit_test(a_thin_ridge_hides_a_crawler_and_counts_as_ground),
        cmocka_unit_test(the_nearer_of_two_crawlers_in_line_takes_the_hit_whichever_is_listed_first),
        cmocka_unit_test(in_real_play_nothing_is_hit_through_sand_or_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
