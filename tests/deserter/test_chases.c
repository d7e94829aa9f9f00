/* The bosses as a stage has them: each yields to its own way, and to no other. */
#include "chases.h"

#include "sim/dodge.h"

static const BossKind GATE_BOSSES[] = {BOSS_SCORPION, BOSS_WYRM, BOSS_WARDEN, BOSS_DUEL};

static const Stage *stage_of(BossKind boss) {
    static const Stage *stages[BOSS_KIND_COUNT];
    if (!stages[boss]) stages[boss] = chase_stage(boss, chase_is_flown(boss), "");
    return stages[boss];
}

static Play *chase(BossKind boss) { return play_stage_from(stage_of(boss), (LevelDesc){0}); }

static int count_events(const Play *play, EventKind kind) {
    int count = 0;
    for (int i = 0; i < play->events.count; i++) count += play->events.items[i].kind == kind;
    return count;
}

static void pilot_tick(Play *play, Autopilot *pilot) {
    play_ticks(play, autopilot_command(pilot, &play->state, &play->level), 1);
}

/* Gives the seconds that it took. */
static float fight_out(Play *play, Autopilot pilot) {
    const Boss *boss = &play->state.boss;
    int near = 0;
    while (!chase_is_over(play) && boss->age_seconds < 100) {
        pilot_tick(play, &pilot);
        assert_true(events_are_sound(&play->events));
        near += v3_distance(boss->pieces[0].position, play_eye(play)) < 52;
        if (play->state.ticks % 300 == 0) check_limits(&STATE_FIELDS, &play->state);
    }
    CHECK(near > 0.7f * play->state.ticks, "%s keeps its distance", BOSS_NAMES[boss->kind]);
    return boss->age_seconds;
}

static void wait_for_move(Play *play, int move) {
    while (play->state.boss.move != move || !boss_is_present(&play->state.boss)) {
        assert_true(play->state.boss.age_seconds < 60);
        play_ticks(play, (Command){0}, 1);
    }
}

static void reach_round(Play *play, int round) {
    Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
    while (play->state.boss.round < round && !chase_is_over(play)) pilot_tick(play, &pilot);
    assert_int_equal(play->state.boss.round, round);
}

/* Does nothing until the next danger is about to land, and then dodges it. */
static void dodge_next(Play *play, int side) {
    for (;;) {
        Targets targets;
        Danger danger;
        targets_list(&targets, &play->state, &play->level);
        if (danger_next(&targets, &play->state, &play->level, &danger) && danger.seconds < 0.2f) break;
        assert_int_equal(play->state.outcome, OUTCOME_RUNNING);
        play_ticks(play, (Command){0}, 1);
    }
    play_ticks(play, (Command){.dodge = side}, 1);
    play_ticks(play, (Command){0}, TICKS_PER_SECOND);
}

static void fire_at_part(Play *play, int part, float seconds) {
    const BossPart *aimed = &play->state.boss.parts[part];
    for (int i = 0; i < ticks_from_seconds(seconds) && aimed->armour > 0; i++)
        play_ticks(play, firing_at(play, aimed->position), 1);
}

static int first_part(const Boss *boss, PartKind kind) {
    int part = 0;
    while (boss_info(boss)->parts[part].kind != kind) part++;
    return part;
}

TEST(the_autopilot_wins_each_in_under_a_minute_and_its_fall_opens_the_gate) {
    for (int i = 0; i < COUNT_OF(GATE_BOSSES); i++)
        for (Skill skill = SKILL_NORMAL; skill <= SKILL_EXPERT; skill += 2) {
            Play *play = chase(GATE_BOSSES[i]);
            assert_int_equal(state_kept_for_boss(&play->state, &play->level), 15);
            float seconds = fight_out(play, autopilot_create(skill, 1));
            CHECK(boss_health(&play->state.boss) == 0 && seconds > 35 && seconds < 62, "%s: %g s",
                  BOSS_NAMES[GATE_BOSSES[i]], seconds);
            assert_int_equal(play->state.journey.plan.open, 1);
        }
}

TEST(each_can_be_won_without_a_missile) {
    for (int i = 0; i < COUNT_OF(GATE_BOSSES); i++) {
        Play *play = chase(GATE_BOSSES[i]);
        Autopilot pilot = autopilot_create(SKILL_NORMAL, 2);
        pilot.denied_missiles = true;
        fight_out(play, pilot);
        CHECK(boss_health(&play->state.boss) == 0, "%s stands", BOSS_NAMES[GATE_BOSSES[i]]);
    }
}

TEST(none_yields_to_waiting_or_to_fire_that_is_held_on_it) {
    for (int i = 0; i < COUNT_OF(GATE_BOSSES); i++)
        for (int fires = 0; fires < 2; fires++) {
            Play *play = chase(GATE_BOSSES[i]);
            const Boss *boss = &play->state.boss;
            while (!chase_is_over(play) && boss->age_seconds < (fires ? 90 : 25))
                play_ticks(play, fires ? firing_at(play, boss->pieces[0].position) : (Command){0}, 1);
            CHECK(boss->round < 2 && (fires || boss_health(boss) == 1), "%s yields", BOSS_NAMES[boss->kind]);
            assert_true(fires || (play->state.hits_taken >= 2 && boss->stalled_seconds > 20));
        }
}

TEST(the_scorpion_drops_its_guard_only_when_its_last_knee_goes) {
    Play *play = chase(BOSS_SCORPION);
    const Boss *boss = &play->state.boss;
    wait_for_move(play, SCORPION_SWIPE);
    int knee = first_part(boss, PART_KNEE);
    for (int i = 0; i < 3; i++) {
        assert_true(boss->move != SCORPION_STUMBLE && boss->parts[0].open + boss->parts[1].open == 0);
        fire_at_part(play, knee + i, 10);
    }
    assert_true(boss->move == SCORPION_STUMBLE && boss_health(boss) == 1);
    play_ticks(play, (Command){0}, TICKS_PER_SECOND);
    assert_true(boss->parts[0].open + boss->parts[1].open == 1);
    /* A chance that is let go has to be earned again. */
    wait_for_move(play, SCORPION_RUN);
    assert_int_equal(boss->parts[knee].armour, boss->parts[knee].whole_armour);
}

TEST(its_sting_sticks_only_if_the_strike_is_dodged) {
    Play *play = chase(BOSS_SCORPION);
    const Boss *boss = &play->state.boss;
    reach_round(play, 1);
    wait_for_move(play, SCORPION_STRIKE);
    while (boss->move == SCORPION_STRIKE) play_ticks(play, (Command){0}, 1);
    assert_int_equal(boss->move, SCORPION_RUN);
    dodge_next(play, 1);
    assert_true(boss->move == SCORPION_STUCK && boss->parts[first_part(boss, PART_TAIL)].open == 1);
}

TEST(a_blast_beside_it_trips_it_and_one_across_the_road_does_not) {
    for (int side = -1; side <= 1; side += 2) {
        const char *cue = side > 0 ? "blast = 130: 15 35 0 25" : "blast = 130: 15 -35 0 25";
        Play *play = play_stage_from(chase_stage(BOSS_SCORPION, false, cue), (LevelDesc){0});
        int staggers = 0;
        while (play->state.distance_m < 135) {
            play_ticks(play, (Command){0}, 1);
            staggers += count_events(play, EVENT_BOSS_STAGGERED);
        }
        assert_int_equal(staggers, side == play->state.boss.side);
        assert_int_equal(boss_health(&play->state.boss) < 1, staggers);
    }
}

TEST(as_the_wyrm_crosses_the_gun_is_turned_and_one_volley_shortens_it) {
    Play *play = chase(BOSS_WYRM), *painter = ARENA_NEW(test_arena(), Play, 1);
    const Boss *boss = &play->state.boss;
    wait_for_move(play, WYRM_CROSS);
    *painter = *play;
    fire_at_part(play, 0, 4);
    assert_true(boss_health(boss) == 1);

    boss = &painter->state.boss;
    float length_m = boss->pieces[MAX_BOSS_PIECES - 1].behind_m;
    Vec3 crossing = way_beside(&painter->state, &painter->level, painter->state.distance_m + 36, 0, 6);
    for (int i = 0; i < 8 * TICKS_PER_SECOND; i++) {
        int locks = painter->state.gunners[0].rack.lock_count;
        Command command = firing_at(painter, locks < RACK_SIZE ? boss->parts[locks].position : crossing);
        command.fire = false;
        command.lock = painter->state.missiles_fired == 0 && locks < RACK_SIZE;
        play_ticks(painter, command, 1);
    }
    assert_int_equal(painter->state.missiles_fired, RACK_SIZE);
    assert_int_equal(boss->round, 1);
    assert_true(boss->pieces[MAX_BOSS_PIECES - 1].behind_m < 0.7f * length_m);
}

TEST(it_comes_out_of_a_wall_where_there_is_one) {
    static const char *const WALLS[] = {
        "", "room = 14 14", "[land]\nraise = 10 6 -34 60 600 -34 60 200\nraise = 10 6 64 60 600 64 60 200"};
    for (int walled = 0; walled < COUNT_OF(WALLS); walled++) {
        Play *play = play_stage_from(chase_stage(BOSS_WYRM, false, WALLS[walled]), (LevelDesc){0});
        play_ticks(play, (Command){0}, TICKS_PER_SECOND);
        float highest_m = -100;
        while (play->state.distance_m < 280) {
            play_ticks(play, (Command){0}, 1);
            if (count_events(play, EVENT_ROCK_BROKEN))
                highest_m = max_f(highest_m, play->state.boss.pieces[0].position.y - play_eye(play).y);
        }
        CHECK(highest_m > -100 && (highest_m > 0) == (walled > 0), "it broke out %g m above the eye",
              highest_m);
    }
}

TEST(shots_down_its_throat_call_off_its_lunge) {
    Play *play = chase(BOSS_WYRM);
    wait_for_move(play, WYRM_CROSS);
    wait_for_move(play, WYRM_LUNGE);
    play_ticks(play, (Command){0}, TICKS_PER_SECOND);
    int hits = play->state.hits_taken;
    fire_at_part(play, first_part(&play->state.boss, PART_THROAT), 2);
    assert_int_equal(play->state.boss.move, WYRM_CHOKE);
    fire_at_part(play, 2, 2.5f);
    assert_true(play->state.boss.parts[2].armour == 0 && play->state.hits_taken == hits);
}

TEST(the_wardens_beam_cuts_the_pylon_that_is_dodged_towards) {
    Play *start = chase(BOSS_WARDEN), *play = ARENA_NEW(test_arena(), Play, 1);
    reach_round(start, 1);
    for (int side = -1; side <= 1; side += 2) {
        *play = *start;
        dodge_next(play, side);
        const Boss *boss = &play->state.boss;
        Vec3 right = direction_from_angles(
            way_heading(&play->state, &play->level, play->state.distance_m) + PI / 2, 0);
        for (int i = 0; i < 2; i++) {
            const BossPart *pylon = &boss->parts[first_part(boss, PART_PYLON) + i];
            assert_int_equal(pylon->armour<pylon->whole_armour,
                                           side * v3_dot(v3_sub(pylon->position, play_eye(play)), right)> 0);
        }
    }
}

TEST(for_a_pair_only_the_part_of_the_warden_that_guns_harm_is_tougher) {
    const Stage *stage = chase_stage(BOSS_WARDEN, true, "");
    Play *alone = play_stage_from(stage, (LevelDesc){0}),
         *pair = play_stage_from(stage, (LevelDesc){.gunners = 2});
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        play_ticks(alone, (Command){0}, 1);
        state_step(&pair->state, &pair->level, (Command[MAX_GUNNERS]){0}, &pair->events);
    }
    assert_int_equal(pair->state.boss.kind, BOSS_WARDEN);
    const BossInfo *info = boss_info(&pair->state.boss);
    for (int i = 0; i < info->part_count; i++)
        assert_int_equal(pair->state.boss.parts[i].armour > alone->state.boss.parts[i].armour,
                         info->parts[i].kind == PART_EYE);
}

TEST(vesper_rolls_away_from_a_volley_and_is_open_as_she_recovers) {
    Play *play = chase(BOSS_DUEL);
    const Boss *boss = &play->state.boss;
    wait_for_move(play, RIVAL_LEAD);
    while (boss->move == RIVAL_LEAD) {
        Command command = firing_at(play, boss->parts[0].position);
        play_ticks(play, (Command){command.yaw, command.pitch, .lock = boss->move_seconds < 0.6f}, 1);
    }
    assert_true(boss->move == RIVAL_ROLL && play->state.missiles_fired >= 3);
    play_ticks(play, (Command){0}, TICKS_PER_SECOND);
    assert_true(boss->move == RIVAL_RECOVER && boss_health(boss) == 1);
    fire_at_part(play, 0, 1.2f);
    int armour = boss->parts[0].armour;
    assert_true(armour <= boss->parts[0].whole_armour - 10);
    /* And fire that is kept up gives it all back. */
    fire_at_part(play, 0, 2.4f);
    assert_true(boss->parts[0].armour > armour);
}

TEST(her_pass_holds_no_gate_and_ends_sooner_with_a_bonus_if_she_is_stung) {
    for (int flown = 0; flown < 2; flown++) {
        const Stage *stage = chase_stage(BOSS_RIVAL, flown, flown ? "" : "enemies = 560: rival");
        Play *idle = play_stage_from(stage, (LevelDesc){0}), *keen = play_stage_from(stage, (LevelDesc){0});
        assert_int_equal(state_kept_for_boss(&idle->state, &idle->level), 0);
        while (!chase_is_over(idle)) play_ticks(idle, (Command){0}, 1);
        float waited = idle->state.boss.age_seconds,
              stung = fight_out(keen, autopilot_create(SKILL_EXPERT, 1));
        CHECK(waited > 15 && waited < 25 && stung < waited - 2, "%g s, or %g s if she is stung", waited,
              stung);
        assert_true(idle->state.score == 0 && keen->state.score > keen->rules.fights.sting_points);
        assert_true(count_events(keen, EVENT_BOSS_LEFT) == 1 &&
                    count_events(keen, EVENT_BOSS_DESTROYED) == 0);
        while (idle->state.distance_m < 570) play_ticks(idle, (Command){0}, 1);
        assert_int_equal(boss_is_present(&idle->state.boss), !flown);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_each_in_under_a_minute_and_its_fall_opens_the_gate),
        cmocka_unit_test(each_can_be_won_without_a_missile),
        cmocka_unit_test(none_yields_to_waiting_or_to_fire_that_is_held_on_it),
        cmocka_unit_test(the_scorpion_drops_its_guard_only_when_its_last_knee_goes),
        cmocka_unit_test(its_sting_sticks_only_if_the_strike_is_dodged),
        cmocka_unit_test(a_blast_beside_it_trips_it_and_one_across_the_road_does_not),
        cmocka_unit_test(as_the_wyrm_crosses_the_gun_is_turned_and_one_volley_shortens_it),
        cmocka_unit_test(it_comes_out_of_a_wall_where_there_is_one),
        cmocka_unit_test(shots_down_its_throat_call_off_its_lunge),
        cmocka_unit_test(the_wardens_beam_cuts_the_pylon_that_is_dodged_towards),
        cmocka_unit_test(for_a_pair_only_the_part_of_the_warden_that_guns_harm_is_tougher),
        cmocka_unit_test(vesper_rolls_away_from_a_volley_and_is_open_as_she_recovers),
        cmocka_unit_test(her_pass_holds_no_gate_and_ends_sooner_with_a_bonus_if_she_is_stung),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
