/* Missiles, the dodge and tilt, without a screen. */
#include "desert.h"

#include "sim/dodge.h"
#include "sim/missiles.h"
#include "sim/things.h"
#include "sim/way.h"
#include "view/look.h"

static Play *range(void) { return firing_range(shipped_rules(), empty_region()); }
static Rack *rack_of(Play *play) { return &play->state.gunners[0].rack; }

static int count_events(const Play *play, EventKind kind, Bonus bonus) {
    int count = 0;
    for (int i = 0; i < play->events.count; i++)
        count += play->events.items[i].kind == kind && play->events.items[i].bonus == bonus;
    return count;
}

static void paint(Play *play, Vec3 place, int ticks) {
    Command command = firing_at(play, place);
    command.lock = true;
    play_ticks(play, command, ticks);
}

/* Lets go, waits for the missiles, and counts a bonus meanwhile. */
static int let_go(Play *play, Bonus bonus) {
    int count = 0;
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        play_ticks(play, (Command){0}, 1);
        count += count_events(play, EVENT_BONUS, bonus);
    }
    return count;
}

/* Stands crawlers all round, and paints each for one tick. */
static void paint_a_ring(Play *play, int count) {
    for (int i = 0; i < count; i++)
        put_crawler(play, i, v3_xz(v3_scale(direction_from_angles(TAU * i / count, 0), 40)));
    for (int i = 0; i < count; i++)
        paint(play, machine_body(&play->state.machines[i], &play->rules).centre, 1);
}

TEST(a_sweep_locks_six_with_the_gun_silent_and_their_volley_earns_a_bonus) {
    Play *play = range();
    paint_a_ring(play, 8);
    assert_int_equal(rack_of(play)->lock_count, RACK_SIZE);
    assert_int_equal(play->state.shots_fired + play->state.missiles_fired, 0);
    assert_int_equal(let_go(play, BONUS_FULL_VOLLEY), 1);
    assert_int_equal(play->state.missiles_fired, 6);
    for (int i = 0; i < 8; i++)
        assert_int_equal(play->state.machines[i].kind, i < 6 ? MACHINE_NONE : MACHINE_CRAWLER);
}

TEST(a_tough_target_takes_as_many_locks_as_it_needs_and_a_far_one_none) {
    for (int armour = 1; armour < 40; armour += 7) {
        Play *play = range();
        Machine *crawler = put_crawler(play, 0, v2(0, 50));
        crawler->armour = armour;
        paint(play, machine_body(crawler, &play->rules).centre, 70);
        int damage = play->rules.missiles.damage, needed = (armour + damage - 1) / damage;
        assert_int_equal(rack_of(play)->lock_count, min_i(needed, RACK_SIZE));
        let_go(play, BONUS_NONE);
        assert_int_equal(crawler->armour, max_i(armour - RACK_SIZE * damage, 0));
    }
    Play *play = range();
    paint(play, put_crawler(play, 0, v2(0, play->rules.missiles.range_m + 5))->position, 5);
    assert_int_equal(rack_of(play)->lock_count, 0);
}

TEST(a_missile_comes_down_from_behind_and_takes_a_neighbour_if_its_target_has_gone) {
    Play *play = range();
    Machine *first = put_crawler(play, 0, v2(0, 60)), *second = put_crawler(play, 1, v2(18, 60));
    paint(play, machine_body(first, &play->rules).centre, 1);
    play_ticks(play, (Command){0}, 10);
    *first = (Machine){0};
    for (int i = 0; i < 120 && second->kind != MACHINE_NONE; i++) play_ticks(play, (Command){0}, 1);
    assert_int_equal(count_events(play, EVENT_MISSILE_BURST, BONUS_NONE), 1);
    Vec3 way = play->events.items[0].direction;
    assert_true(way.y < -0.7f && way.z < 0);
}

/* Stands a box, whose corners are given from the eye. */
static void put_box(Play *play, Region *region, Vec3 low, Vec3 high) {
    PropKind *kind = &region->kinds[region->kind_count];
    for (int axis = 0; axis < 3; axis++)
        for (int side = -1; side <= 1; side += 2) {
            Vec4 *plane = &kind->hulls[0].planes[kind->hulls[0].plane_count++];
            plane->raw[axis] = (float)side;
            plane->w = side > 0 ? high.raw[axis] : -low.raw[axis];
        }
    kind->hull_count = 1;
    prop_kind_measure(kind);
    region_add(region, (Prop){region->kind_count++, play_eye(play), PI, 1});
}

TEST(missiles_keep_to_a_tunnel_go_round_a_pillar_and_come_back_if_a_wall_stops_them) {
    enum { TUNNEL, PILLAR, WALL };
    for (int scene = TUNNEL; scene <= WALL; scene++) {
        Region *region = empty_region();
        Play *play = firing_range(shipped_rules(), region);
        Machine *crawler = put_crawler(play, 0, v2(0, 60));
        crawler->armour = RACK_SIZE * play->rules.missiles.damage;
        paint(play, machine_body(crawler, &play->rules).centre, 70);
        if (scene == TUNNEL) {
            put_box(play, region, v3(-9, -9, -9), v3(-5, 9, 90));
            put_box(play, region, v3(5, -9, -9), v3(9, 9, 90));
            put_box(play, region, v3(-9, 4, -9), v3(9, 9, 90));
        } else {
            float wide_m = scene == PILLAR ? 11 : 200;
            put_box(play, region, v3(-wide_m, -9, 28), v3(wide_m, 200, 32));
        }
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            play_ticks(play, (Command){0}, 1);
            for (const Missile *missile = play->state.missiles; missile < play->state.missiles + RACK_SIZE;
                 missile++)
                assert_true(missile->id == 0 || depth_in_rock(region, missile->position, 1) <= 0);
        }
        assert_int_equal(play->state.missiles_fired, RACK_SIZE);
        assert_int_equal(play->state.kills, scene != WALL);
        assert_int_equal(rack_loaded(rack_of(play)), scene == WALL ? RACK_SIZE : 0);
    }
}

TEST(the_gun_refills_the_rack_and_missiles_alone_run_it_dry) {
    Play *play = range();
    int kills = 0;
    for (int volley = 0; volley < 2; volley++) {
        kills += rack_loaded(rack_of(play));
        paint_a_ring(play, rack_loaded(rack_of(play)));
        let_go(play, BONUS_NONE);
    }
    assert_true(play->state.kills == kills && kills == 8 && rack_loaded(rack_of(play)) <= 1);
    play_ticks(play, (Command){0}, ticks_from_seconds(3 * play->rules.missiles.spare_seconds));
    assert_int_equal(rack_loaded(rack_of(play)), 1);
    Machine *crawler = put_crawler(play, 0, v2(30, 0));
    crawler->armour = 1;
    play_ticks(play, firing_at(play, machine_body(crawler, &play->rules).centre), 10);
    assert_int_equal(rack_loaded(rack_of(play)), 2);
}

static Shell *send(Play *play, ShellKind kind, int side, float seconds) {
    Vec3 eye = play_eye(play), from = v3_add(eye, v3(0, 5, 60));
    play->state.shells[0] =
        (Shell){++play->state.last_id,     .position = from, .from = from, .to = v3_add(eye, v3(0, 0, 3)),
                .flight_seconds = seconds, .kind = kind,     .side = side};
    return &play->state.shells[0];
}

TEST(each_kind_of_shell_yields_only_to_its_answer) {
    Play *play = range();
    const State fresh = play->state;
    for (ShellKind kind = SHELL_PLAIN; kind <= SHELL_BLOW; kind++) {
        for (int missiles = 0; missiles < 2; missiles++) {
            play->state = fresh;
            const Shell *shell = send(play, kind, 0, 2);
            for (int tick = 0; shell->id != 0; tick++) {
                Command command = firing_at(play, shell->position);
                command.fire = !missiles;
                command.lock = missiles && tick < 3;
                play_ticks(play, command, 1);
            }
            assert_int_equal(play->state.hits_taken, kind == SHELL_HEAVY || kind == SHELL_BLOW);
        }
        for (int trial = 0; trial < 3 * 2 * 3; trial++) {
            int side = trial % 3 - 1, way = trial / 3 % 2 ? 1 : -1, timing = trial / 6;
            play->state = fresh;
            send(play, kind, side, play->rules.dodge.window_seconds * (float[]){0.1f, 0.9f, 1.1f}[timing]);
            play_ticks(play, (Command){.dodge = way}, 1);
            play_ticks(play, (Command){0}, 40);
            bool slips = kind != SHELL_HOMING && side != -way && timing < 2;
            CHECK(play->state.hits_taken == !slips && (play->state.score > 0) == slips, "kind %d, trial %d",
                  kind, trial);
        }
    }
}

TEST(a_beam_is_foretold_to_the_tick_and_slipped) {
    for (int dodges = 0; dodges < 2; dodges++) {
        Play *play = range();
        put_crawler(play, 0, v2(0, 60))->kind = MACHINE_SNIPER;
        play_ticks(play, (Command){0}, 5);
        Targets targets;
        Danger danger;
        targets_list(&targets, &play->state, &play->level);
        assert_true(danger_next(&targets, &play->state, &play->level, &danger) && danger.is_beam);
        play_ticks(play, (Command){0}, ticks_from_seconds(danger.seconds) - 2);
        assert_int_equal(play->state.hits_taken, 0);
        play_ticks(play, (Command){.dodge = dodges}, 4);
        assert_int_equal(play->state.hits_taken, !dodges);
        assert_int_equal(play->state.dangers_slipped, dodges);
    }
}

TEST(a_dodge_swerves_and_returns_and_dodging_without_pause_mostly_fails) {
    Play *play = range();
    Vec3 start = play_eye(play),
         right = direction_from_angles(way_heading(&play->state, &play->level, 0) + PI / 2, 0);
    float least_m = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        play_ticks(play, (Command){.dodge = -1}, 1);
        least_m = min_f(least_m, v3_dot(v3_sub(play_eye(play), start), right));
    }
    assert_near(least_m, -play->rules.dodge.tank_m, 0.1);
    assert_v3_near(play_eye(play), start, 0.01);
    assert_int_equal(play->state.dodges, 1);

    Random random = random_stream(1, 1);
    for (int i = 0; i < 60; i++) {
        send(play, SHELL_HEAVY, 0, random_between(&random, 1.1f, 2.5f));
        while (play->state.shells[0].id != 0) play_ticks(play, (Command){.dodge = 1}, 1);
    }
    assert_true(play->state.hits_taken > 30);
}

TEST(whatever_is_pressed_missiles_are_conserved_and_the_eye_neither_jumps_nor_meets_the_land) {
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
        Play *play = play_begin(shipped_rules(), shipped_region(), (LevelDesc){3, vehicle, .seed = 7});
        Autopilot pilot = autopilot_create(SKILL_HARD, 1);
        Random random = random_stream(2, vehicle);
        int kills = 0;
        for (int tick = 0, lock = 0; tick < 25 * TICKS_PER_SECOND; tick++) {
            Command command = autopilot_command(&pilot, &play->state, &play->level);
            command.lock = lock ^= random_chance(&random, 0.04f);
            command.dodge = random_chance(&random, 0.05f) * (random_below(&random, 3) - 1);
            Vec3 was = play_eye(play);
            play_ticks(play, command, 1);
            Vec3 eye = play_eye(play);
            kills += count_events(play, EVENT_MACHINE_DESTROYED, BONUS_NONE);
            int spares = (int)(tick * TICK_SECONDS / play->rules.missiles.spare_seconds);
            assert_true(rack_of(play)->lock_count <= rack_loaded(rack_of(play)));
            assert_true(play->state.missiles_fired <= RACK_SIZE + kills + spares);
            assert_true(v3_distance(was, eye) < 1);
            assert_true(depth_in_sand(play->level.region, eye) < -1 &&
                        depth_in_rock(play->level.region, eye, 2) < 0);
        }
        assert_true(play->state.missiles_fired > 0 && play->state.dodges > 5);
    }
}

static const char STAGE[] =
    "[stage]\ntitle = Trial\nlook = dunes\nseconds = 90\n[land]\ndune_height_m = 2\ncell_m = 12\n"
    "[road first]\npoint = 0 500\nspeed = 30\nenemies = 0: 6 wasps ahead\n"
    "blow = 40: 1.5 left\nblow = 130: 1.5 right\npoint = 0 350\n"
    "point = 0 250 6\njump = 7\npoint = 0 190\npoint = 0 120\nbank = 20\npoint = 0 0\n"
    "next = plain\nfork = sign other\n"
    "[thing sign]\nplace = none -430 3\narmour = 2\ntarget = 0 8 0 1\n"
    "[road plain]\npoint = 0 -90\nnext = last\n[road other]\npoint = 30 -50\nnext = last\n"
    "[road last]\npoint = 0 -200\ngate = 50 30 left 30\nnext = exit\n"
    "[road exit]\npoint = 0 -330\nwormhole = end\n";

static Play *on_stage(void) {
    static DataPath data;
    static Atlas atlas;
    Error error;
    if (!atlas.arena) {
        scratch_text("mod/stages/trial.stage", STAGE);
        data = desert_data(scratch_path("mod"));
        assert_ok(atlas_open(&atlas, test_arena(), &data, &error), error);
    }
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    assert_ok(atlas_level(&atlas, &(LevelDesc){1, .difficulty = DIFFICULTY_NORMAL, .stage = "trial"},
                          &play->level, &error),
              error);
    state_begin(&play->state, &play->level);
    return play;
}

TEST(the_autopilot_uses_both_unless_denied_and_paints_no_fork_that_it_does_not_want) {
    for (int denied = 0; denied < 2; denied++) {
        Play *play = on_stage();
        Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
        pilot.denied_missiles = pilot.denied_dodge = denied;
        pilot.takes_forks = 0;
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            play_ticks(play, autopilot_command(&pilot, &play->state, &play->level), 1);
            for (int i = 0; i < rack_of(play)->lock_count; i++)
                assert_true(rack_of(play)->locks[i] < FIRST_THING_ID);
        }
        assert_int_equal(play->state.missiles_fired > 0, !denied);
        assert_true(denied ? play->state.dodges == 0 && play->state.hits_taken >= 2
                           : play->state.dangers_slipped >= 2);
    }
}

TEST(the_view_follows_a_jump_and_a_bank_by_its_tilt_and_the_landing_comes_once) {
    Play *play = on_stage();
    const Look level = {.fov = DEGREES(60)},
               tilted = {.mode = AIM_RAIL, .cursor = {{0.8f, 0.3f}}, .fov = DEGREES(60), .tilt = 1};
    float most_roll = 0, most_pitch = 0, least_pitch = 0;
    int landings = 0;
    while (play->state.distance_m < 450) {
        play_ticks(play, (Command){.dodge = play->state.ticks == 20}, 1);
        Camera still = look_camera(&level, &play->state, &play->level, 1),
               camera = look_camera(&tilted, &play->state, &play->level, 1);
        assert_true(still.roll == 0 && still.forward.y == 0);
        assert_near(still.fov, level.fov, 1e-5);
        assert_true(camera.fov > level.fov + 0.01f);
        most_roll = max_f(most_roll, camera.roll);
        most_pitch = max_f(most_pitch, camera.forward.y);
        least_pitch = min_f(least_pitch, camera.forward.y);
        Vec2 shown;
        assert_true(camera_project(&camera, 1.6f,
                                   v3_step(camera.position, look_aim(&tilted, &camera, 1.6f), 80), &shown));
        assert_near(v2_distance(shown, tilted.cursor), 0, 1e-3);
        if (count_events(play, EVENT_LANDED, BONUS_NONE) == 0) continue;
        landings++;
        assert_near(play_eye(play).z, 190, 8);
    }
    assert_near(most_roll, DEGREES(20), DEGREES(1));
    assert_true(most_pitch > 0.1f && least_pitch < -0.1f);
    assert_int_equal(landings, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_locks_six_with_the_gun_silent_and_their_volley_earns_a_bonus),
        cmocka_unit_test(a_tough_target_takes_as_many_locks_as_it_needs_and_a_far_one_none),
        cmocka_unit_test(a_missile_comes_down_from_behind_and_takes_a_neighbour_if_its_target_has_gone),
        cmocka_unit_test(missiles_keep_to_a_tunnel_go_round_a_pillar_and_come_back_if_a_wall_stops_them),
        cmocka_unit_test(the_gun_refills_the_rack_and_missiles_alone_run_it_dry),
        cmocka_unit_test(each_kind_of_shell_yields_only_to_its_answer),
        cmocka_unit_test(a_beam_is_foretold_to_the_tick_and_slipped),
        cmocka_unit_test(a_dodge_swerves_and_returns_and_dodging_without_pause_mostly_fails),
        cmocka_unit_test(
            whatever_is_pressed_missiles_are_conserved_and_the_eye_neither_jumps_nor_meets_the_land),
        cmocka_unit_test(the_autopilot_uses_both_unless_denied_and_paints_no_fork_that_it_does_not_want),
        cmocka_unit_test(the_view_follows_a_jump_and_a_bank_by_its_tilt_and_the_landing_comes_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
