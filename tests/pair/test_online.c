/* Two gunners over a network in memory. */
#include "short_run.h"

#include "pair/gunnery.h"
#include "session/playback.h"
#include "sim/daily.h"
#include "sim/dodge.h"

static const LevelDesc FIRST = {1, .seed = 1, .difficulty = DIFFICULTY_NORMAL};
static const ClientDesc BOT = {.autopilot = true, .skill = 10};

static void run_until_playing(Rig *rig) {
    for (const double end = rig->now + 20; !rig_is_playing(rig); rig_step(rig)) assert_true(rig->now < end);
    for (int i = 0; i < rig->person_count; i++) rig->people[i].ready = false;
}

static void run_until_over(Rig *rig) {
    for (const double end = rig->now + 90; rig_is_playing(rig); rig_step(rig)) assert_true(rig->now < end);
    rig_run(rig, 1);
}

/* Both are seated before anybody is ready. */
static Rig *seat_pair(OrganiserDesc desc, ClientDesc host, ClientDesc guest, const char *record_path) {
    Rig *rig = gunnery_rig(short_run(), desc, 1, record_path);
    host.name = "Ada";
    guest.name = "Bo";
    rig_join(rig, host, (LinkFaults){0}, NULL)->ready = false;
    rig_join(rig, guest, LINK_A, NULL)->ready = false;
    rig_run(rig, 1);
    return rig;
}

static void begin(Rig *rig) {
    rig->people[0].ready = rig->people[1].ready = true;
    run_until_playing(rig);
}

static const Offer *offer_of(const Rig *rig) { return &client_lobby(rig->people[1].client)->offer; }

TEST(a_guest_on_a_poor_link_is_shown_each_shot_and_kill_once_and_none_comes_back) {
    const Gunnery seen =
        gunnery_measure(short_run(), (OrganiserDesc){MODE_GETAWAY, FIRST}, LINK_A, 10, 60, 1);
    assert_true(seen.won);
    assert_true(seen.kills_shown >= 3);
    assert_int_equal(seen.kills_undone, 0);
    /* The last few are foreseen beyond the end. */
    assert_in_range(seen.all_kills_shown, seen.all_kills, seen.all_kills + 1);
    assert_in_range(seen.shots_shown, seen.shots, seen.shots + 2);
}

TEST(a_run_goes_on_with_its_score_its_clock_and_the_upgrade_that_was_picked) {
    const char *path = scratch_path("pair.replay");
    Rig *rig = seat_pair((OrganiserDesc){MODE_GETAWAY, FIRST}, BOT, BOT, path);
    begin(rig);
    const Round *guests = rig->people[1].session->round;
    assert_true(levels_play_alike(&guests->level, &rig_round(rig)->level));
    rig_run(rig, 1);
    const Cue *line = state_radio(&guests->state, &guests->level);
    assert_non_null(line);
    assert_string_equal(course_text(&guests->course, line->text).text, "Two of you, then.");
    run_until_over(rig);
    const State end = rig_round(rig)->state;
    const float seconds = state_seconds_left(&end, &rig_round(rig)->level);
    assert_int_equal(end.outcome, OUTCOME_WON);
    assert_true(end.gunners[0].score > 0 && end.gunners[1].score > 0);
    assert_int_equal(rig->people[1].session->round->state.score, end.score);
    assert_int_equal(rig->people[1].replays, 1);
    assert_string_equal(offer_of(rig)->sequel, "Next stage");
    assert_int_equal(offer_of(rig)->pick_count, UPGRADES_OFFERED);

    Session *replay = session_create(&DESERTER_SIM, 0);
    Error error;
    Playback *playback = playback_attach(replay, path, &error);
    assert_ok(playback, error);
    assert_int_equal(playback_verify(playback, 1, &error), RERUN_SAME);
    assert_string_equal(replay->round->notes.sitters[1].name, "Bo");
    session_destroy(replay);

    const Label wanted = offer_of(rig)->picks[2];
    for (int i = 0; i < MAX_GUNNERS; i++) client_set_pick(rig->people[i].client, 2);
    begin(rig);
    const LevelDesc *next = &rig->people[1].session->round->level.desc;
    assert_string_equal(next->stage, "second");
    assert_string_equal(UPGRADE_NAMES[next->upgrades.picks[0]], wanted.name);
    assert_int_equal(next->score, end.score);
    assert_near(next->seconds, seconds, 0.01);

    rig_round(rig)->state.lost_clock += 1000 * CLOCK_A_SECOND;
    run_until_over(rig);
    assert_int_equal(rig->people[1].session->result, RESULT_LOST);
    assert_string_equal(offer_of(rig)->sequel, "Continue");
    assert_int_equal(offer_of(rig)->pick_count, 1);
    begin(rig);
    assert_string_equal(rig_round(rig)->level.desc.stage, "second");
    assert_int_equal(upgrades_count(&rig_round(rig)->level.desc.upgrades), 1);
    rig_destroy(rig);
}

static Command wish;
static Command give_wish(Visitor *person) {
    (void)person;
    return wish;
}

/* To the guest's next tick. */
static const Round *one_tick(Rig *rig) {
    const Session *session = rig->people[1].session;
    for (const int ticks = session->ticks; session->ticks == ticks;) rig_step(rig);
    return session->round;
}

static int count_own(const Round *round) {
    int count = 0;
    for (int i = 0; i < round->events.count; i++)
        count += round->events.items[i].kind == EVENT_FIRED || round->events.items[i].kind == EVENT_SWERVED;
    return count;
}

TEST(ones_own_shot_dodge_and_zoom_show_at_once_and_bullet_time_comes_for_both_together) {
    Rig *rig = seat_pair((OrganiserDesc){MODE_GETAWAY, FIRST}, (ClientDesc){0}, (ClientDesc){0}, NULL);
    wish = command_aiming(1, 0);
    rig->people[1].drive = give_wish;
    begin(rig);
    rig_run(rig, 1);
    wish.fire = wish.zoom = true;
    wish.dodge = 1;
    const Round *round = one_tick(rig);
    const int pressed = round->state.ticks;
    assert_int_equal(count_own(round), 2);
    assert_true(round->state.gunners[1].zoom > 0);
    wish.fire = false;
    wish.dodge = 0;

    int again = 0;
    while (!round->state.slowed) again += count_own(one_tick(rig));
    assert_int_equal(round->state.ticks, pressed + ONLINE_NEWS_TICKS);
    assert_true(dodge_aside_m(&round->state, &round->level) > 1);
    const State *hosts = &rig->people[0].session->round->state;
    while (!hosts->slowed) rig_step(rig);
    assert_int_equal(hosts->ticks, pressed + ONLINE_NEWS_TICKS);
    for (int i = 0; i < 30; i++) again += count_own(one_tick(rig));
    assert_int_equal(again, 0);
    rig_destroy(rig);
}

TEST(a_bot_takes_the_gun_of_somebody_who_falls_silent_until_they_are_back) {
    Rig *rig = seat_pair((OrganiserDesc){MODE_GETAWAY, FIRST}, (ClientDesc){0}, (ClientDesc){0}, NULL);
    begin(rig);
    const Round *round = rig_round(rig);
    rig->people[1].faults.cut = true;
    rig_run(rig, 2.5);
    assert_int_equal(round->state.shots_fired, 0);
    rig_run(rig, 4);
    assert_true(round->notes.sitters[1].away);
    assert_true(round->state.gunners[1].kills > 0);
    assert_int_equal(round->state.gunners[0].kills, 0);
    rig->people[1].faults.cut = false;
    rig_run(rig, 2);
    assert_false(round->notes.sitters[1].away);
    rig_destroy(rig);
}

TEST(the_host_chooses_the_mode_and_the_level_grows_for_two) {
    const OrganiserDesc desc = {MODE_ARCADE, FIRST, .furthest = 3, .day = 20261231};
    Rig *rig = seat_pair(desc, BOT, BOT, NULL);
    client_step_option(rig->people[0].client, 1, -1);
    rig_run(rig, 0.5);
    assert_contains(offer_of(rig)->options[1].value, "3 ");
    client_step_option(rig->people[0].client, 0, -1);
    rig_run(rig, 0.5);
    assert_string_equal(offer_of(rig)->options[1].value, "2026-12-31");
    begin(rig);

    Atlas *atlas = ARENA_NEW(test_arena(), Atlas, 1);
    DataPath data = {0};
    data_path_add_shipped(&data, test_arena(), "deserter");
    Error error;
    assert_ok(atlas_open(atlas, test_arena(), &data, &error), error);
    const LevelDesc daily = daily_level(desc.day, atlas->campaign);
    Level *alone = ARENA_NEW(test_arena(), Level, 1);
    level_outline(alone, &daily, &atlas->rules, atlas->campaign);
    const Level *both = &rig->people[1].session->round->level;
    assert_int_equal(both->desc.seed, daily.seed);
    int enemies[2] = {0};
    for (int i = 0; i < alone->story.encounter_count; i++) {
        enemies[0] += alone->story.encounters[i].count;
        enemies[1] += both->story.encounters[i].count;
    }
    assert_near((double)both->quota / alone->quota, 1.6, 0.05);
    assert_near((double)enemies[1] / enemies[0], 1.6, 0.15);
    assert_near((double)both->story.gold / alone->story.gold, 1.6, 0.01);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_on_a_poor_link_is_shown_each_shot_and_kill_once_and_none_comes_back),
        cmocka_unit_test(a_run_goes_on_with_its_score_its_clock_and_the_upgrade_that_was_picked),
        cmocka_unit_test(ones_own_shot_dodge_and_zoom_show_at_once_and_bullet_time_comes_for_both_together),
        cmocka_unit_test(a_bot_takes_the_gun_of_somebody_who_falls_silent_until_they_are_back),
        cmocka_unit_test(the_host_chooses_the_mode_and_the_level_grows_for_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
