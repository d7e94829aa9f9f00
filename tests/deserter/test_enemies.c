/* Each enemy and its answer, what a hit costs, and the upgrades, on a firing range. */
#include "desert.h"

static const Command IDLE = {0};

static Play *range_with(Upgrade upgrade) {
    Play *play = firing_range(shipped_rules(), empty_region());
    upgrades_add(&play->level.desc.upgrades, upgrade);
    return play;
}

static Machine *put(Play *play, int index, MachineKind kind, Vec2 offset) {
    Machine *machine = put_crawler(play, index, offset);
    machine->kind = kind;
    machine->armour = rules_for_machine(&play->rules, kind)->armour;
    machine->goal = machine->home = v3_xz(machine->position);
    return machine;
}

static Vec3 body_of(const Play *play, const Machine *machine) {
    return machine_body(machine, &play->rules).centre;
}

static const Event *find_event(const Play *play, EventKind kind) {
    for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++)
        if (event->kind == kind) return event;
    return NULL;
}

static int count_events(Play *play, Command command, float seconds, EventKind kind) {
    int count = 0;
    for (int tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        play_ticks(play, command, 1);
        for (int i = 0; i < play->events.count; i++) count += play->events.items[i].kind == kind;
    }
    return count;
}

static float seconds_until(Play *play, EventKind kind) {
    for (int ticks = 1; ticks < 1200; ticks++) {
        play_ticks(play, IDLE, 1);
        if (find_event(play, kind)) return ticks_to_seconds(ticks);
    }
    fail_msg("event %d never came", kind);
    return 0;
}

/* One shot, which arrives within its tick. */
static void shoot(Play *play, Vec3 target) {
    play->rules.tank.shot_speed_mps = 50000;
    play->state.gunners[0].reload_clock = 0;
    play_ticks(play, firing_at(play, target), 1);
}

static void destroy(Play *play, Machine *machine) {
    machine->armour = 1;
    shoot(play, body_of(play, machine));
    assert_int_equal(machine->kind, MACHINE_NONE);
}

static void bring_on(Play *play, Encounter encounter) {
    play->level.story.encounters[0] = encounter;
    play->level.story.encounter_count = 1;
    play->state.next_encounter = 0;
    play_ticks(play, IDLE, 1);
}

static float seconds_lost(const Play *play) {
    return play->level.time_limit_seconds - (float)play->state.clock / CLOCK_A_SECOND -
           state_seconds_left(&play->state, &play->level);
}

TEST(a_mortar_warns_and_its_shell_costs_time_and_half_the_multiplier) {
    Play *play = range_with(UPGRADE_NONE);
    play->rules.score.chain_seconds = 60;
    play->state.chain_clock = 60 * CLOCK_A_SECOND;
    play->state.multiplier = 7;
    put(play, 0, MACHINE_MORTAR, v2(0, 60));
    seconds_until(play, EVENT_WARNING);
    assert_near(seconds_until(play, EVENT_SHELL_FIRED), 1.2, 0.03);
    assert_near(seconds_until(play, EVENT_PLAYER_HIT), play->rules.mortar.shell_seconds, 0.03);
    assert_near(seconds_lost(play), 3, 1e-3);
    assert_int_equal(play->state.multiplier, 3);
}

TEST(a_shell_that_is_shot_down_costs_nothing_and_with_riposte_destroys_its_sender) {
    for (int riposte = 0; riposte < 2; riposte++) {
        Play *play = range_with(riposte ? UPGRADE_RIPOSTE : UPGRADE_NONE);
        put(play, 0, MACHINE_MORTAR, v2(0, 60));
        seconds_until(play, EVENT_SHELL_FIRED);
        play_ticks(play, IDLE, 60);
        shoot(play, play->state.shells[0].position);
        assert_int_equal(find_event(play, EVENT_SHELL_DESTROYED)->points, play->rules.score.shell);
        assert_int_equal(count_events(play, IDLE, 3, EVENT_PLAYER_HIT), 0);
        assert_int_equal(play->state.kills, riposte);
    }
}

TEST(a_hit_protects_for_a_second) {
    for (int late = 0; late < 2; late++) {
        Play *play = range_with(UPGRADE_NONE);
        play->rules.damage.apart_seconds = late ? 1.1f : 0.9f;
        for (int i = 0; i < 2; i++)
            put(play, i, MACHINE_SNIPER, v2(20.0f * i, 80))->weapon.rest_seconds =
                i * (play->rules.damage.apart_seconds + 0.04f);
        play_ticks(play, IDLE, 170);
        assert_near(seconds_lost(play), late ? 6 : 3, 1e-3);
    }
}

TEST(a_sniper_hits_after_its_laser_unless_it_is_interrupted_or_cannot_see) {
    Play *play = range_with(UPGRADE_NONE);
    Machine *sniper = put(play, 0, MACHINE_SNIPER, v2(90, 0));
    assert_near(seconds_until(play, EVENT_PLAYER_HIT), 1.5, 0.03);
    seconds_until(play, EVENT_WARNING);
    play_ticks(play, IDLE, 80);
    shoot(play, body_of(play, sniper));
    assert_int_equal(find_event(play, EVENT_BONUS)->bonus, BONUS_INTERRUPT);
    assert_int_equal(count_events(play, IDLE, 2, EVENT_BEAM_FIRED), 0);

    Region *region = empty_region();
    for (int row = 0; row < 193; row++) region->sand.heights[row * 193 + 96 + 5] = 12;
    play->level.region = region;
    assert_int_equal(count_events(play, IDLE, 6, EVENT_WARNING), 0);
}

TEST(a_burrower_is_safe_under_the_sand_and_up_for_two_seconds_at_a_time) {
    Play *play = range_with(UPGRADE_NONE);
    bring_on(play, (Encounter){.machine = MACHINE_BURROWER, .count = 1});
    const Machine *burrower = &play->state.machines[0];
    int ticks_up = 0;
    while (burrower->kind == MACHINE_BURROWER) {
        if (burrower->phase == PHASE_TUNNELLING && burrower->phase_seconds < 1)
            shoot(play, burrower->position);
        else
            play_ticks(play, IDLE, 1);
        assert_null(find_event(play, EVENT_HIT_ARMOUR));
        ticks_up += burrower->phase == PHASE_ACTIVE;
    }
    assert_near(ticks_to_seconds(ticks_up), 2 * play->rules.habits.surfacings, 0.1);
    assert_true(play->state.shots_stopped_by_ground > 0);
}

TEST(only_all_five_skimmers_give_the_formation_bonus_which_salvage_turns_into_time) {
    for (int spared = 0; spared < 2; spared++) {
        Play *play = range_with(UPGRADE_SALVAGE);
        bring_on(play, (Encounter){.machine = MACHINE_SKIMMER, .count = 5, .from = FROM_LEFT});
        play_ticks(play, IDLE, 170);
        for (int i = 0; i < FORMATION_SIZE - spared; i++) destroy(play, &play->state.machines[i]);
        assert_int_equal(find_event(play, EVENT_BONUS) != NULL, !spared);
        assert_near(seconds_lost(play), spared ? 0 : -play->rules.upgrades.salvage_seconds, 1e-3);
        play_ticks(play, IDLE, 600);
        assert_int_equal(play->state.machines[FORMATION_SIZE - 1].kind, MACHINE_NONE);
    }
}

TEST(a_hauler_takes_what_is_near_it_and_sets_off_the_next) {
    Play *play = range_with(UPGRADE_NONE);
    float reach_m = play->rules.habits.blast_m;
    put(play, 1, MACHINE_HAULER, v2(reach_m - 2, 60));
    put(play, 2, MACHINE_CRAWLER, v2(2 * reach_m - 4, 60));
    const Machine *spared = put(play, 3, MACHINE_CRAWLER, v2(-reach_m - 2, 60));
    Machine *hauler = put(play, 0, MACHINE_HAULER, v2(0, 60));
    assert_int_equal(hauler_catch(&play->state, &play->rules, 0), 1);
    destroy(play, hauler);
    assert_int_equal(count_events(play, IDLE, 2, EVENT_BONUS), 2);
    assert_int_equal(play->state.kills, 3);
    assert_int_equal(spared->armour, play->rules.crawler.armour);
}

TEST(a_hauler_drives_from_outside_its_blast_to_among_its_huddle) {
    Play *play = range_with(UPGRADE_NONE);
    play->level.story.encounters[1] = (Encounter){.machine = MACHINE_HAULER, .count = 1, .from = FROM_HUDDLE};
    play->level.story.encounters[0] =
        (Encounter){.machine = MACHINE_CRAWLER, .count = 3, .from = FROM_HUDDLE};
    play->level.story.encounter_count = 2;
    play_ticks(play, IDLE, 1);
    assert_int_equal(hauler_catch(&play->state, &play->rules, 3), 0);
    play_ticks(play, IDLE, 300);
    assert_int_equal(hauler_catch(&play->state, &play->rules, 3), 3);
}

TEST(pointing_at_a_fast_skimmer_is_enough) {
    Play *play = range_with(UPGRADE_NONE);
    bring_on(play, (Encounter){.machine = MACHINE_SKIMMER, .count = 1, .from = FROM_LEFT});
    play_ticks(play, IDLE, 100);
    const Machine *skimmer = &play->state.machines[0];
    float flight_seconds = v3_distance(skimmer->position, play_eye(play)) / play->rules.tank.shot_speed_mps;
    assert_true(v3_length(skimmer->velocity) * flight_seconds > 2 * play->rules.skimmer.radius_m);
    play_ticks(play, firing_at(play, skimmer->position), 1);
    assert_int_equal(count_events(play, IDLE, 1, EVENT_MACHINE_DESTROYED), 1);
}

TEST(the_guns_upgrades_each_do_harm_that_the_plain_gun_does_not) {
    static const struct {
        Upgrade upgrade;
        Vec2 second; /* another crawler */
        float aside_m, ahead_m;
        int plain, upgraded;
    } CASES[] = {
        {UPGRADE_TWIN, {{40, 0}}, 0, 40, 1, 2},
        {UPGRADE_SEEKER, {{40, 0}}, 5, 80, 0, 1},
        {UPGRADE_PIERCER, {{0, 50}}, 0, 40, 1, 2},
        {UPGRADE_CAPACITOR, {{40, 0}}, 0, 40, 1, 5},
    };
    for (int i = 0; i < COUNT_OF(CASES) * 2; i++) {
        Play *play = range_with(i % 2 ? CASES[i / 2].upgrade : UPGRADE_NONE);
        Machine *first = put(play, 0, MACHINE_CRAWLER, v2(0, CASES[i / 2].ahead_m));
        Machine *second = put(play, 1, MACHINE_CRAWLER, CASES[i / 2].second);
        first->armour = second->armour = 50;
        play_ticks(play, IDLE, 60);
        shoot(play, v3_add(body_of(play, first), v3(CASES[i / 2].aside_m, 0, 0)));
        play_ticks(play, IDLE, 2);
        CHECK(100 - first->armour - second->armour == (i % 2 ? CASES[i / 2].upgraded : CASES[i / 2].plain),
              "%s, case %d", UPGRADE_NAMES[CASES[i / 2].upgrade], i);
    }
}

TEST(burst_rounds_harm_a_victims_neighbours) {
    Play *play = range_with(UPGRADE_BURST);
    const Machine *neighbour = put(play, 1, MACHINE_CRAWLER, v2(9, 40));
    destroy(play, put(play, 0, MACHINE_CRAWLER, v2(0, 40)));
    assert_int_equal(neighbour->armour, play->rules.crawler.armour - play->rules.upgrades.burst_damage);
}

static int shots_in_three_seconds(Upgrade upgrade, int multiplier, bool zoom) {
    Play *play = range_with(upgrade);
    play->state.multiplier = multiplier;
    play->state.chain_clock = 60 * CLOCK_A_SECOND;
    return count_events(play, (Command){.fire = true, .zoom = zoom}, 3, EVENT_FIRED);
}

TEST(overdrive_and_stasis_quicken_the_gun) {
    int plain = shots_in_three_seconds(UPGRADE_NONE, 8, false);
    assert_int_equal(shots_in_three_seconds(UPGRADE_OVERDRIVE, 1, false), plain);
    assert_true(shots_in_three_seconds(UPGRADE_OVERDRIVE, 8, false) > plain * 1.3f);
    assert_true(shots_in_three_seconds(UPGRADE_NONE, 1, true) < plain / 2);
    assert_int_equal(shots_in_three_seconds(UPGRADE_STASIS, 1, true), plain);
}

TEST(the_deflector_stops_one_hit_until_kills_raise_it_again) {
    Play *play = range_with(UPGRADE_DEFLECTOR);
    put(play, 0, MACHINE_SNIPER, v2(90, 0));
    seconds_until(play, EVENT_DEFLECTED);
    assert_near(seconds_lost(play), 0, 1e-3);
    seconds_until(play, EVENT_PLAYER_HIT);
    for (int i = 0; i < play->rules.upgrades.deflector_kills; i++) {
        assert_false(state_deflector_is_up(&play->state, &play->level));
        destroy(play, put(play, 1, MACHINE_CRAWLER, v2(0, 40)));
    }
    assert_true(state_deflector_is_up(&play->state, &play->level));
}

TEST(every_offer_is_of_upgrades_not_yet_picked_and_all_come_up) {
    for (int choice = 0; choice < UPGRADES_OFFERED; choice++) {
        Upgrades upgrades = {0};
        Upgrade offer[UPGRADES_OFFERED];
        for (int picked = 0; picked < MAX_UPGRADES; picked++) {
            int count = upgrades_offer(&upgrades, offer);
            assert_int_equal(count, min_i(3, MAX_UPGRADES - picked));
            upgrades_add(&upgrades, offer[choice % count]);
            assert_int_equal(upgrades_count(&upgrades), picked + 1);
        }
        assert_int_equal(upgrades_offer(&upgrades, offer), 0);
    }
    for (int level = 1; level < 30; level++) {
        Upgrades standard = upgrades_standard(level);
        assert_int_equal(upgrades_count(&standard), min_i((level - 1) / 2, MAX_UPGRADES));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mortar_warns_and_its_shell_costs_time_and_half_the_multiplier),
        cmocka_unit_test(a_shell_that_is_shot_down_costs_nothing_and_with_riposte_destroys_its_sender),
        cmocka_unit_test(a_hit_protects_for_a_second),
        cmocka_unit_test(a_sniper_hits_after_its_laser_unless_it_is_interrupted_or_cannot_see),
        cmocka_unit_test(a_burrower_is_safe_under_the_sand_and_up_for_two_seconds_at_a_time),
        cmocka_unit_test(only_all_five_skimmers_give_the_formation_bonus_which_salvage_turns_into_time),
        cmocka_unit_test(a_hauler_takes_what_is_near_it_and_sets_off_the_next),
        cmocka_unit_test(a_hauler_drives_from_outside_its_blast_to_among_its_huddle),
        cmocka_unit_test(pointing_at_a_fast_skimmer_is_enough),
        cmocka_unit_test(the_guns_upgrades_each_do_harm_that_the_plain_gun_does_not),
        cmocka_unit_test(burst_rounds_harm_a_victims_neighbours),
        cmocka_unit_test(overdrive_and_stasis_quicken_the_gun),
        cmocka_unit_test(the_deflector_stops_one_hit_until_kills_raise_it_again),
        cmocka_unit_test(every_offer_is_of_upgrades_not_yet_picked_and_all_come_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
