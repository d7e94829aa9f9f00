/* Bullet time, the gun, the crawler's parts and the score, on a firing range. */
#include "desert.h"

static const Command IDLE = {0}, ZOOM = {.zoom = true};

static float seconds_left(const Play *play) { return state_seconds_left(&play->state, &play->level); }

/* Fires one shot, which arrives within its tick, at a loaded gun's first chance. */
static void shoot(Play *play, Vec3 target, bool zoom) {
    Command command = firing_at(play, target);
    command.zoom = zoom;
    play->rules.tank.shot_speed_mps = 50000;
    play->state.gunners[0].reload_clock = 0;
    play_ticks(play, command, 1);
}

static void destroy_one(Play *play, bool zoom) {
    Machine *crawler = put_crawler(play, 0, v2(30, 0));
    crawler->armour = 1;
    shoot(play, machine_body(crawler, &play->rules).centre, zoom);
    assert_int_equal(crawler->kind, MACHINE_NONE);
}

typedef struct {
    float clock_seconds, vehicle_m, shot_m, drone_turn, crawler_m;
} Progress;

static Progress progress_in_half_a_second(Command command) {
    Play *play = play_begin(shipped_rules(), empty_region(), (LevelDesc){1});
    play->level.story.encounter_count = 0;
    Machine *crawler = put_crawler(play, 0, v2(0, 40));
    Vec3 start = crawler->position;
    crawler->goal = v2(start.x, start.z - 20);
    command.pitch = ANGLE_STEPS / 4;
    command.fire = true;
    play_ticks(play, command, 30);
    return (Progress){play->level.time_limit_seconds - seconds_left(play), play->state.distance_m,
                      play->state.shots[0].travelled_m, crawler->drone_angle,
                      v3_distance(crawler->position, start)};
}

TEST(bullet_time_slows_the_clock_and_the_whole_world_alike) {
    Rules rules = shipped_rules();
    Progress usual = progress_in_half_a_second(IDLE), slow = progress_in_half_a_second(ZOOM);
    assert_near(usual.clock_seconds, 0.5, 1e-4);
    assert_near(usual.vehicle_m, rules.levels.first_speed_mps * rules.tank.speed_factor / 2, 1e-3);
    assert_near(usual.shot_m, rules.tank.shot_speed_mps / 2, 1e-2);
    assert_near(usual.crawler_m, rules.crawler.speed_mps / 2, 1e-2);
    float scale = rules.bullet_time.time_scale;
    assert_near(slow.clock_seconds / usual.clock_seconds, scale, 1e-3);
    assert_near(slow.vehicle_m / usual.vehicle_m, scale, 1e-3);
    assert_near(slow.shot_m / usual.shot_m, scale, 1e-3);
    assert_near(slow.drone_turn / usual.drone_turn, scale, 1e-3);
    assert_near(slow.crawler_m / usual.crawler_m, scale, 1e-3);
}

TEST(the_meter_drains_in_real_time_and_zoom_outlasts_it) {
    Play *play = firing_range(shipped_rules(), empty_region());
    play_ticks(play, ZOOM, (int)roundf(play->rules.bullet_time.meter_seconds * 60));
    assert_true(play->state.slowed);
    assert_near(play->state.meter_seconds, 0, 1e-3);

    play_ticks(play, IDLE, 300);
    assert_near(play->state.gunners[0].zoom, 0, 0);
    float before = seconds_left(play);
    play_ticks(play, ZOOM, 120);
    assert_false(play->state.slowed);
    assert_near(before - seconds_left(play), 2, 1e-3);
    assert_near(play->state.gunners[0].zoom, 1, 0);
}

TEST(an_unlimited_meter_never_drains) {
    Play *play = firing_range(shipped_rules(), empty_region());
    play->level.desc.endless_bullet_time = true;
    play_ticks(play, ZOOM, (int)(play->rules.bullet_time.meter_seconds * 120));
    assert_true(play->state.slowed);
}

TEST(only_kills_at_normal_speed_refill_the_meter_and_only_to_the_brim) {
    Play *play = firing_range(shipped_rules(), empty_region());
    const BulletTimeRules *rules = &play->rules.bullet_time;
    destroy_one(play, false);
    assert_near(play->state.meter_seconds, rules->meter_seconds, 0);
    play->state.meter_seconds = 0;
    destroy_one(play, false);
    assert_near(play->state.meter_seconds, rules->refill_seconds, 1e-6);
    destroy_one(play, true);
    assert_near(play->state.meter_seconds, rules->refill_seconds - 1.0 / 60, 1e-6);
}

TEST(held_fire_repeats_and_tapping_is_no_faster) {
    Play *held = firing_range(shipped_rules(), empty_region()),
         *tapped = firing_range(held->rules, held->level.region);
    int reload_ticks = (int)ceilf(held->rules.tank.reload_seconds * 60 - 1e-3f);
    play_ticks(held, (Command){.fire = true}, 1);
    assert_int_equal(held->state.shots_fired, 1);
    play_ticks(held, (Command){.fire = true}, 20 * reload_ticks - 1);
    assert_int_equal(held->state.shots_fired, 20);
    play_ticks(held, IDLE, 60);
    assert_int_equal(held->state.shots_fired, 20);
    for (int i = 0; i < 20 * reload_ticks; i++) play_ticks(tapped, (Command){.fire = i % 2 == 0}, 1);
    assert_in_range(tapped->state.shots_fired, 10, 20);
}

TEST(a_crawler_takes_its_number_of_hits) {
    Play *play = firing_range(shipped_rules(), empty_region());
    Vec3 body = machine_body(put_crawler(play, 3, v2(0, 30)), &play->rules).centre;
    for (int i = 0; i < play->rules.crawler.armour; i++) {
        assert_int_equal(play->state.kills, 0);
        shoot(play, body, false);
    }
    assert_int_equal(play->state.kills, 1);
    assert_int_equal(play->state.score, play->rules.crawler.points);
}

TEST(a_drone_shields_for_its_share_of_the_time_and_not_once_it_is_shot) {
    Play *play = firing_range(shipped_rules(), empty_region());
    const Rules *rules = &play->rules;
    Machine *crawler = put_crawler(play, 0, v2(0, 30));
    crawler->has_drone = true;
    int shielded_ticks = 0;
    for (int i = 0; i < roundf(3 * rules->drone.shield_every_seconds * 60); i++) {
        play_ticks(play, IDLE, 1);
        shielded_ticks += crawler_is_shielded(crawler, rules);
    }
    assert_near(shielded_ticks, 3 * rules->drone.shield_seconds * 60, 3);

    crawler->shield_clock_seconds = rules->drone.shield_every_seconds - rules->drone.shield_seconds / 2;
    shoot(play, machine_body(crawler, rules).centre, false);
    assert_int_equal(play->events.items[1].kind, EVENT_HIT_SHIELD);
    assert_int_equal(crawler->armour, rules->crawler.armour);

    shoot(play, crawler_drone(crawler, rules).centre, false);
    assert_false(crawler->has_drone);
    assert_int_equal(play->state.score, rules->score.drone);
    shoot(play, machine_body(crawler, rules).centre, false);
    assert_int_equal(crawler->armour, rules->crawler.armour - 1);
}

TEST(the_drone_circles_above_its_crawler_and_follows_it_while_the_legs_loop) {
    Play *play = firing_range(shipped_rules(), empty_region());
    const DroneRules *rules = &play->rules.drone;
    play->rules.crawler.speed_mps = 3;
    Machine *crawler = put_crawler(play, 0, v2(0, 80));
    Vec3 start = crawler->position;
    crawler->goal = v2(start.x, start.z - 200);
    int loops = 0;
    for (int tick = 1; tick <= 600; tick++) {
        float legs_seconds = crawler->legs_seconds, angle = TAU * tick / 60 / rules->orbit_seconds;
        play_ticks(play, IDLE, 1);
        loops += crawler->legs_seconds < legs_seconds;
        Vec3 expected = v3(sinf(angle) * rules->orbit_m, rules->height_m, -cosf(angle) * rules->orbit_m);
        assert_v3_near(v3_sub(crawler_drone(crawler, &play->rules).centre, crawler->position), expected,
                       0.01);
    }
    assert_near(v3_distance(crawler->position, start), 30, 0.05);
    assert_near(loops, 10 / play->rules.walk_seconds, 1);
}

TEST(quick_kills_raise_the_multiplier_to_its_limit_and_a_gap_ends_it) {
    Play *play = firing_range(shipped_rules(), empty_region());
    const ScoreRules *rules = &play->rules.score;
    int chain_ticks = (int)roundf(rules->chain_seconds * 60), score = 0;
    for (int kill = 1; kill <= rules->most_multiplier + 2; kill++) {
        destroy_one(play, false);
        score += play->rules.crawler.points * min_i(kill, rules->most_multiplier);
        assert_int_equal(play->state.score, score);
        play_ticks(play, IDLE, chain_ticks - 2);
    }
    play_ticks(play, IDLE, 2);
    destroy_one(play, false);
    assert_int_equal(play->state.score, score + play->rules.crawler.points);
    assert_int_equal(play->state.best_multiplier, rules->most_multiplier);
}

TEST(the_quotas_last_kill_wins_and_whole_seconds_left_are_a_bonus) {
    Play *play = firing_range(shipped_rules(), empty_region());
    play->level.quota = 1;
    play->level.time_limit_seconds = 10.5f;
    destroy_one(play, false);
    assert_int_equal(play->state.outcome, OUTCOME_WON);
    assert_int_equal(play->state.score, play->rules.crawler.points + 10 * play->rules.score.second_left +
                                            play->rules.score.untouched);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bullet_time_slows_the_clock_and_the_whole_world_alike),
        cmocka_unit_test(the_meter_drains_in_real_time_and_zoom_outlasts_it),
        cmocka_unit_test(an_unlimited_meter_never_drains),
        cmocka_unit_test(only_kills_at_normal_speed_refill_the_meter_and_only_to_the_brim),
        cmocka_unit_test(held_fire_repeats_and_tapping_is_no_faster),
        cmocka_unit_test(a_crawler_takes_its_number_of_hits),
        cmocka_unit_test(a_drone_shields_for_its_share_of_the_time_and_not_once_it_is_shot),
        cmocka_unit_test(the_drone_circles_above_its_crawler_and_follows_it_while_the_legs_loop),
        cmocka_unit_test(quick_kills_raise_the_multiplier_to_its_limit_and_a_gap_ends_it),
        cmocka_unit_test(the_quotas_last_kill_wins_and_whole_seconds_left_are_a_bonus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
