/* The enemies that keep station: each one's answer, and how a crowd of them takes a difficult road. */
#include "desert.h"

#include "sim/things.h"
#include "sim/way.h"

typedef struct {
    Play *play;
    const Machine *machine;
    int counts[EVENT_KIND_COUNT];
} Duel;

static Duel *duel_with(MachineKind kind, Vehicle vehicle) {
    static Region *region;
    if (!region) region = empty_region();
    Duel *duel = ARENA_NEW(test_arena(), Duel, 1);
    Play *play = duel->play = play_begin(shipped_rules(), region, (LevelDesc){1, vehicle});
    play->level.story.encounters[0] = (Encounter){.machine = kind, .count = 1, .from = FROM_FILE};
    play->level.story.encounter_count = 1;
    duel->machine = &play->state.machines[0];
    play_ticks(play, (Command){0}, 1);
    return duel;
}

static void duel_ticks(Duel *duel, Command command, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        play_ticks(duel->play, command, 1);
        for (int i = 0; i < duel->play->events.count; i++) duel->counts[duel->play->events.items[i].kind]++;
    }
}

static void await_move(Duel *duel, ChaseMove move) {
    for (int tick = 0; duel->machine->chase.move != move; tick++) {
        CHECK(tick < 20 * TICKS_PER_SECOND, "it never made move %d", move);
        duel_ticks(duel, (Command){0}, 1);
    }
}

static void shoot_it(Duel *duel, float seconds) {
    for (int tick = 0; tick < ticks_from_seconds(seconds) && duel->machine->kind != MACHINE_NONE; tick++)
        duel_ticks(duel, firing_at(duel->play, machine_body(duel->machine, &duel->play->rules).centre), 1);
}

static void dodge_at_the_last_moment(Duel *duel) {
    const Shell *shell = &duel->play->state.shells[0];
    assert_int_not_equal(shell->id, 0);
    while (shell->flight_seconds - shell->age_seconds > 0.25f) duel_ticks(duel, (Command){0}, 1);
    duel_ticks(duel, (Command){.dodge = 1}, 1);
    duel_ticks(duel, (Command){0}, TICKS_PER_SECOND / 2);
}

TEST(a_raider_overtakes_and_then_stays_close_ahead) {
    Duel *duel = duel_with(MACHINE_RAIDER, VEHICLE_GROUND);
    const State *now = &duel->play->state;
    for (int second = 0; second < 12; second++) {
        Vec3 offset = v3_sub(duel->machine->position, play_eye(duel->play));
        float ahead_m = v3_dot(offset, way_direction(now, &duel->play->level, now->distance_m, 2));
        if (second == 0) assert_true(ahead_m < -15);
        CHECK(second < 3 || (ahead_m > 10 && v3_length(offset) < 30), "%g m ahead at %d s", ahead_m, second);
        duel_ticks(duel, (Command){0}, TICKS_PER_SECOND);
    }
    duel_ticks(duel, (Command){0}, 12 * TICKS_PER_SECOND);
    CHECK(duel->machine->kind == MACHINE_NONE && now->kills == 0, "it never gave up");
}

TEST(a_leaper_gnaws_at_the_clock_until_a_dodge_throws_it_off) {
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
        Duel *duel = duel_with(MACHINE_LEAPER, vehicle);
        const State *now = &duel->play->state;
        await_move(duel, CHASE_ABOARD);
        assert_int_equal(duel->counts[EVENT_WARNING], 1);
        shoot_it(duel, 3.2f);
        assert_ptr_equal(state_boarder(now), duel->machine);
        assert_true(v3_distance(duel->machine->position, play_eye(duel->play)) < 7);
        assert_int_equal(now->lost_clock, 3 * CLOCK_A_SECOND);
        duel_ticks(duel, (Command){.dodge = -1}, 1);
        duel_ticks(duel, (Command){0}, 2 * TICKS_PER_SECOND);
        assert_int_equal(now->kills, 1);
        assert_int_equal(now->lost_clock, 3 * CLOCK_A_SECOND);
    }
}

TEST(a_leaper_can_be_shot_in_the_air_and_the_autopilot_throws_off_one_that_is_not) {
    Duel *shot = duel_with(MACHINE_LEAPER, VEHICLE_GROUND),
         *missed = duel_with(MACHINE_LEAPER, VEHICLE_GROUND);
    await_move(shot, CHASE_STRIKING);
    shoot_it(shot, 2);
    assert_true(shot->play->state.kills == 1 && shot->counts[EVENT_BOARDED] == 0);

    await_move(missed, CHASE_ABOARD);
    Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
        duel_ticks(missed, autopilot_command(&pilot, &missed->play->state, &missed->play->level), 1);
    assert_true(missed->play->state.kills == 1 && missed->play->state.dodges == 1);
}

TEST(a_striders_shield_stops_the_gun_but_not_a_missile_and_does_not_cover_its_back) {
    Duel *gunned = duel_with(MACHINE_STRIDER, VEHICLE_GROUND);
    shoot_it(gunned, 3);
    assert_true(gunned->counts[EVENT_HIT_SHIELD] > 8 && gunned->counts[EVENT_HIT_ARMOUR] == 0);
    shoot_it(gunned, 4);
    assert_int_equal(gunned->play->state.kills, 1);

    Duel *painted = duel_with(MACHINE_STRIDER, VEHICLE_GROUND);
    duel_ticks(painted, (Command){0}, TICKS_PER_SECOND);
    Command paint = firing_at(painted->play, machine_body(painted->machine, &painted->play->rules).centre);
    duel_ticks(painted, (Command){paint.yaw, paint.pitch, .lock = true}, 15);
    duel_ticks(painted, (Command){paint.yaw, paint.pitch}, 90);
    assert_int_equal(painted->play->state.kills, 1);
}

TEST(a_diving_wasp_cannot_be_dodged_and_counts_if_it_is_shot) {
    Duel *dodged = duel_with(MACHINE_WASP, VEHICLE_AIR), *shot = duel_with(MACHINE_WASP, VEHICLE_AIR);
    await_move(dodged, CHASE_STRIKING);
    dodge_at_the_last_moment(dodged);
    const State *now = &dodged->play->state;
    assert_true(now->hits_taken == 1 && now->kills == 0 && dodged->machine->kind == MACHINE_NONE);

    await_move(shot, CHASE_STRIKING);
    shoot_it(shot, 3);
    assert_true(shot->play->state.hits_taken == 0 && shot->play->state.kills == 1);
}

TEST(a_rammer_can_be_harmed_only_once_its_ram_has_been_dodged) {
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
        Duel *stubborn = duel_with(MACHINE_RAMMER, vehicle), *nimble = duel_with(MACHINE_RAMMER, vehicle);
        shoot_it(stubborn, 12);
        assert_int_equal(stubborn->counts[EVENT_HIT_ARMOUR], 0);
        assert_true(stubborn->play->state.hits_taken >= 2 && stubborn->counts[EVENT_SHELL_FIRED] >= 1);

        await_move(nimble, CHASE_STRIKING);
        dodge_at_the_last_moment(nimble);
        assert_int_equal(nimble->counts[EVENT_SPUN_OUT], 1);
        shoot_it(nimble, 3);
        assert_true(nimble->play->state.hits_taken == 0 && nimble->play->state.kills == 1);
    }
}

/* Boulders, a cutting, a bridge over a trench, a tunnel, a leap and a yard. */
static const char DRIVEN[] =
    "[stage]\ntitle = Driven\nlook = dunes\nseconds = 200\n"
    "[land]\ndune_height_m = 5\nraise = 20 8 -38 25 300 -38 25 150\nraise = 20 8 38 25 300 38 25 150\n"
    "level = 30 10 -200 -40 20 200 -40 20\n"
    "[road a]\npoint = 60 560\nspeed = 18\n"
    "reserves = 0: 6: 4 raiders behind | 3 raiders left | 4 wasps ahead | 3 raiders ahead, 1 leaper right | "
    "2 striders ahead | 4 raiders around | 1 rammer behind, 2 raiders file\n"
    "strew = rock_boulder 24 0 200 10 30 0.8 1.4\n"
    "point = 0 350\nspeed = 28\npoint = 0 150\npoint = 0 80 3\nbed = 0 0\npoint = 0 -40 3\nbed = 7 14\n"
    "point = 20 -100\nspeed = 14\nroom = 6 4\npoint = 60 -180\nroom = 0 0\nspeed = 20\n"
    "point = 60 -240\njump = 8\npoint = 60 -290\npoint = 60 -360\ngate = 85 30 left 35\nnext = b\n"
    "[road b]\npoint = 60 -420\nwormhole = end\n";

/* A canyon, and a tunnel. */
static const char FLOWN[] =
    "[stage]\ntitle = Flown\nlook = canyon\nvehicle = air\nseconds = 200\n"
    "[land]\ncell_m = 8\nraise = 20 8 -42 65 500 -42 65 -100\nraise = 20 8 42 65 500 42 65 -100\n"
    "[road a]\npoint = 60 800 40\nspeed = 30\n"
    "reserves = 0: 6: 5 wasps ahead | 4 wasps left, 1 leaper ahead | 5 skimmers right | 5 wasps behind | "
    "1 rammer behind, 3 wasps right | 5 skimmers around\n"
    "point = 0 580 20\nspeed = 45\npoint = 0 400 16\npoint = 0 -150 16\nspeed = 24\nroom = 12 8\n"
    "point = 60 -350 30\nroom = 0 0\npoint = 60 -450 30\ngate = 70 30 left 60\nnext = b\n"
    "[road b]\npoint = 60 -550 30\nwormhole = end\n";

static Play *ride(const char *text) {
    scratch_text("mod/stages/trial.stage", text);
    DataPath data = desert_data(scratch_path("mod"));
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    Error error;
    play->rules = shipped_rules();
    const Stage *stage = stage_load(test_arena(), &data, "trial", &play->rules, STAGE_WHOLE, &error);
    assert_ok(stage, error);
    LevelDesc desc = {1, .seed = 1, .difficulty = DIFFICULTY_NORMAL, .stage = "trial"};
    assert_true(
        level_of_stage(&play->level, &desc, &play->rules, &stage->story, stage->region, &stage->course));
    state_begin(&play->state, &play->level);
    return play;
}

/* The point of the way that is nearest. */
static float along_m_of(const Play *play, Vec3 place) {
    float best_m = 0, least = FLT_MAX;
    for (int step = -30; step <= 60; step++) {
        float along_m = play->state.distance_m + 2.0f * step;
        float distance_m = v2_distance(v3_xz(way_at(&play->state, &play->level, along_m)), v3_xz(place));
        if (distance_m < least) best_m = along_m;
        least = min_f(least, distance_m);
    }
    return best_m;
}

static void check_its_footing(const Play *play, const Machine *machine) {
    const Level *level = &play->level;
    const char *name = MACHINE_NAMES[machine->kind];
    float at_m = play->state.distance_m;
    Vec3 body = machine_body(machine, &play->rules).centre;
    if (machine->risen < 1 || machine_is_out_of_reach(machine) || machine->chase.move == CHASE_STRIKING ||
        v3_distance(body, play_eye(play)) > 55)
        return;
    CHECK(depth_in_rock(level->region, body, 1) < 0, "at %g m a %s is in a rock", at_m, name);
    float above_land_m = -depth_in_sand(level->region, machine->position);
    CHECK(above_land_m > -0.01f, "at %g m a %s is under the land", at_m, name);
    float along_m = along_m_of(play, body);
    Vec3 offset = v3_sub(machine->position, way_at(&play->state, level, along_m));
    float aside_m = v2_length(v3_xz(offset)), room_m = way_room_m(&play->state, level, along_m).x;
    CHECK(room_m == 0 || aside_m < room_m + 1, "at %g m a %s is %g m to the side", at_m, name, aside_m);
    bool on_the_road = aside_m < 6 && offset.y > -play->rules.tank.height_m - 1.5f;
    CHECK(machine_is_airborne(machine) || above_land_m < 1.5f || on_the_road,
          "at %g m a %s stands on air, %g m to the side", at_m, name, aside_m);
}

TEST(a_crowd_keeps_its_footing_and_keeps_within_the_room_that_there_is) {
    const char *const stages[] = {DRIVEN, FLOWN};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        Play *play = ride(stages[i]);
        while (play->state.ticks < 55 * TICKS_PER_SECOND) {
            play_ticks(play, (Command){0}, 10);
            play->state.lost_clock = 0;
            for (int place = 0; place < MAX_MACHINES; place++)
                if (play->state.machines[place].kind != MACHINE_NONE)
                    check_its_footing(play, &play->state.machines[place]);
        }
        assert_true(way_spot(&play->state, &play->level).in_yard);
    }
}

static int count_in_view(const Play *play) {
    const Gunner *gunner = &play->state.gunners[0];
    int count = 0;
    for (const Machine *machine = play->state.machines; machine < play->state.machines + MAX_MACHINES;
         machine++) {
        if (machine->kind == MACHINE_NONE) continue;
        Vec3 body = machine_body(machine, &play->rules).centre, way = v3_sub(body, play_eye(play));
        count += fabsf(angle_wrap(direction_yaw(way) - gunner->aim_yaw)) < DEGREES(45) &&
                 fabsf(direction_pitch(way) - gunner->aim_pitch) < DEGREES(30) &&
                 state_in_sight(&play->state, &play->level, play_eye(play), body);
    }
    return count;
}

TEST(the_normal_autopilot_has_a_crowd_in_view_and_kills_it_close_by) {
    const char *const stages[] = {DRIVEN, FLOWN};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        Play *play = ride(stages[i]);
        Autopilot pilot = autopilot_create(SKILL_NORMAL, 1);
        int looks = 0, crowded = 0, empty = 0, kills = 0, close_kills = 0;
        while (play->state.outcome == OUTCOME_RUNNING) {
            play_ticks(play, autopilot_command(&pilot, &play->state, &play->level), 1);
            for (const Event *event = play->events.items; event < play->events.items + play->events.count;
                 event++) {
                kills += event->kind == EVENT_MACHINE_DESTROYED;
                close_kills += event->kind == EVENT_MACHINE_DESTROYED &&
                               v3_distance(event->position, play_eye(play)) < 30;
            }
            if (play->state.ticks % 20 != 0) continue;
            int count = count_in_view(play);
            looks++;
            crowded += count >= 4;
            empty += count == 0;
        }
        assert_int_equal(play->state.outcome, OUTCOME_WON);
        CHECK(2 * crowded > looks && 10 * empty < looks && 2 * close_kills > kills,
              "of %d looks, %d were crowded and %d empty; %d of %d kills were close", looks, crowded, empty,
              close_kills, kills);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raider_overtakes_and_then_stays_close_ahead),
        cmocka_unit_test(a_leaper_gnaws_at_the_clock_until_a_dodge_throws_it_off),
        cmocka_unit_test(a_leaper_can_be_shot_in_the_air_and_the_autopilot_throws_off_one_that_is_not),
        cmocka_unit_test(a_striders_shield_stops_the_gun_but_not_a_missile_and_does_not_cover_its_back),
        cmocka_unit_test(a_diving_wasp_cannot_be_dodged_and_counts_if_it_is_shot),
        cmocka_unit_test(a_rammer_can_be_harmed_only_once_its_ram_has_been_dodged),
        cmocka_unit_test(a_crowd_keeps_its_footing_and_keeps_within_the_room_that_there_is),
        cmocka_unit_test(the_normal_autopilot_has_a_crowd_in_view_and_kills_it_close_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
