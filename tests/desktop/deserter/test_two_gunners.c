/* What two gunners keep, on one screen and online: their run, their records and their maps. */
#include "short_getaway.h"

#include "net/host.h"
#include "net/invitation.h"
#include "net/memory_carrier.h"

#include <stdio.h>

#define CODE "K7QM-2XWD-9RTB"
static const char INVITATION[] = "http://127.0.0.1:26740/#" CODE;

/* Two copies of the game, with a network in memory between them and a clock that the test moves. */
static struct {
    double now;
    MemoryNetwork *network;
    Carrier carrier, own_seat;
    Server *server;
    App *host, *guest;
    int steps, steps_a_frame;
} world;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)
double __wrap_clock_seconds(void) { return world.now; }
void __wrap_clock_sleep(double seconds) { (void)seconds; }

Host *__wrap_host_start(const HostDesc *desc, Error *error) {
    (void)error;
    world.network = memory_network_create(1, NULL, NULL);
    world.carrier = memory_network_server(world.network);
    world.own_seat = memory_network_client(world.network, "host", NULL);
    world.server = server_create(&(ServerDesc){desc->sim, desc->organiser, {world.carrier}, CODE, 1});
    return (Host *)&world;
}

bool __wrap_host_stop(Host *host, Error *error) {
    if (!host) return true;
    const bool stopped = server_destroy(world.server, error);
    world.server = NULL;
    world.own_seat.destroy(world.own_seat.self);
    world.carrier.destroy(world.carrier.self);
    return stopped;
}

const char *__wrap_host_invitation(const Host *host) { return host ? INVITATION : NULL; }
const char *__wrap_host_code(const Host *host) { return host ? CODE : NULL; }
Carrier __wrap_host_carrier(const Host *host) { return host ? world.own_seat : (Carrier){0}; }

Carrier __wrap_dialler_create(const Invitation *invitation) {
    static const LinkFaults LINK_A = {0.075, 0.005, 0.05f};
    return memory_network_client(world.network, invitation->code, &LINK_A);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)

static void take_step(void) {
    world.now += 1.0 / TICKS_PER_SECOND;
    memory_network_set_time(world.network, world.now);
    if (world.server) server_update(world.server, world.now);
    if (++world.steps % world.steps_a_frame != 0) return;
    if (world.host) take_frame(world.host);
    if (world.guest) take_frame(world.guest);
}

#define UNTIL(condition)                                                                                     \
    for (const double end_ = world.now + 30; !(condition); take_step())                                      \
    CHECK(world.now < end_, "never " #condition)

static void wait_for(double seconds) {
    const double end = world.now + seconds;
    UNTIL(world.now >= end);
}

static const char *progress_path(const char *person) {
    return scratch_path(arena_format(test_arena(), "%s/progress.txt", person));
}

/* As if the mod were the shipped data, and they had a window and a computer of their own. */
static App *open_as(const char *person, const char *const *flags) {
    App *app = hands_open(&DESERTER, flags);
    Error error;
    app->data.shipped = 0;
    progress_close(&app->progress);
    assert_ok(progress_load(&app->progress, progress_path(person), false, &error), error);
    assert_int_equal(warning_count(), 0);
    return app;
}
#define OPEN_AS(person, ...) open_as(person, LIST("--no-render", "--data", write_mod(), __VA_ARGS__))

static void host_as(const char *person, const char *flag) {
    world.steps_a_frame = 4;
    world.host = OPEN_AS(person, flag);
    loop_request(world.host, (Request){REQUEST_HOST});
    UNTIL(world.host->online.entered);
}

static void join_as(const char *person) {
    world.guest = OPEN_AS(person, "--join", INVITATION);
    UNTIL(world.guest->online.entered);
}

static void quit(App *app) {
    if (!app) return;
    loop_input(app, &(InputEvent){INPUT_QUIT});
    hands_close(app);
}

static void part(void) {
    quit(world.guest);
    quit(world.host);
    memory_network_destroy(world.network);
    world.guest = world.host = NULL;
}

static Round *served(void) { return server_session(world.server)->round; }
static const char *run_on_offer(void) { return server_lobby(world.server)->offer.options[1].value; }

static void step_run(void) {
    client_step_option(world.host->online.client, 1, 1);
    wait_for(0.2);
}

static bool is_playing(const App *app) {
    return !app || (app->screen == SCREEN_PLAYING && app->online.in_match && app->session->ticks > 0);
}

static void begin_stage(int pick) {
    App *const both[] = {world.host, world.guest};
    for (int i = 0; i < 2 && both[i]; i++) {
        client_set_pick(both[i]->online.client, pick);
        client_set_ready(both[i]->online.client, true);
    }
    UNTIL(is_playing(world.host) && is_playing(world.guest));
}

/* It scores up to the last tick, which neither of them can foresee. */
static void pass_gate(void) {
    State *state = &served()->state;
    const int gates = state->journey.gates_passed;
    state->kills = state_quota(state, &served()->level);
    UNTIL((state->score += 10, state->journey.gates_passed > gates));
    wait_for(0.4);
}

static void finish_stage(void) {
    while (served()->state.journey.gates_passed < 2) pass_gate();
    UNTIL(world.host->screen == SCREEN_RESULT && (!world.guest || world.guest->screen == SCREEN_RESULT));
    wait_for(0.5);
}

static void take_fork(State *state) {
    state->journey.things[0] = (ThingState){.lit = true, .clock = state->clock + 1};
}

static const LevelDesc ALONE = {.difficulty = DIFFICULTY_NORMAL},
                       PAIR = {.difficulty = DIFFICULTY_NORMAL, .gunners = MAX_GUNNERS};

/* From the file, in a new copy of the game. */
static void assert_a_pairs_run_is_on_record(const char *person, int score, Rank rank) {
    App *app = OPEN_AS(person, "--fps=60");
    assert_int_equal(logbook_best(&app->progress, &PAIR, true).score, score);
    assert_int_equal(logbook_rank(&app->progress, &PAIR), rank);
    assert_int_equal(logbook_best(&app->progress, &ALONE, true).score, 0);
    assert_int_equal(logbook_rank(&app->progress, &ALONE), RANK_NONE);
    for (RunSlot slot = SLOT_ALONE; slot <= SLOT_JOINED; slot++)
        assert_int_equal(logbook_run_place(&app->progress, slot), 0);
    const StageCard card = getaway_card(app->shell, 0);
    assert_true(card.finished && chart_branches(&card).found == 1 && chart_set_pieces(&card).found == 1);
    assert_true(getaway_card(app->shell, roadmap_find(getaway_roadmap(app->shell), "Тайна")).finished);
    hands_close(app);
}

TEST(an_online_run_is_left_and_resumed_and_counts_for_both) {
    host_as("ada", "--fps=60");
    join_as("bo");
    begin_stage(0);
    take_fork(&served()->state);
    finish_stage();
    part();

    host_as("ada", "--fps=60");
    join_as("bo");
    assert_string_equal(run_on_offer(), "Stage 2");
    const Label wanted = server_lobby(world.server)->offer.picks[2];
    begin_stage(2);
    pass_gate();
    const Split split = served()->state.journey.splits[0];
    part();

    host_as("ada", "--fps=60");
    join_as("bo");
    step_run();
    assert_string_equal(run_on_offer(), "From the start");
    step_run();
    assert_string_equal(run_on_offer(), "Stage 2, gate 1");
    begin_stage(0);
    const Level *level = level_of(world.guest);
    assert_string_equal(level->story.name, "Secret");
    assert_string_equal(UPGRADE_NAMES[level->desc.upgrades.picks[0]], wanted.name);
    assert_int_equal(level->desc.score, split.score);
    assert_near(level->time_limit_seconds, split.seconds_left, 0.02);
    finish_stage();
    assert_true(world.host->shell->best_beaten && world.guest->shell->best_beaten);
    assert_int_equal(world.guest->shell->card.path_count, 2);
    const int score = served()->state.score;
    part();
    assert_a_pairs_run_is_on_record("ada", score, RANK_B);
    assert_a_pairs_run_is_on_record("bo", score, RANK_B);
}

TEST(a_loss_and_a_bots_help_stay_with_a_hosted_run_and_a_latecomer_gets_the_map_but_no_record) {
    host_as("cy", "--fps=60");
    begin_stage(0);
    take_fork(&served()->state);
    pass_gate();
    wait_for(2.5);
    served()->state.lost_clock += 3000 * CLOCK_A_SECOND;
    UNTIL(world.host->screen == SCREEN_RESULT);
    assert_string_equal(ranking_why_unranked(&world.host->ranking), "a bot had a gun");
    part();

    /* A run that flags start does not take its place. */
    host_as("cy", "--autopilot");
    assert_string_equal(run_on_offer(), "From the start");
    part();

    host_as("cy", "--fps=60");
    join_as("di");
    begin_stage(0);
    assert_int_equal(world.host->shell->card.continues, 1);
    assert_string_equal(ranking_why_unranked(&world.host->ranking), "help earlier in the run");
    assert_string_equal(ranking_why_unranked(&world.guest->ranking), "joined under way");
    finish_stage();
    begin_stage(0);
    finish_stage();
    assert_int_equal(world.host->shell->card.rank, RANK_C);
    assert_int_equal(logbook_best(&world.host->progress, &PAIR, true).score, 0);
    assert_int_equal(logbook_best(&world.guest->progress, &PAIR, false).score, 0);
    assert_true(getaway_card(world.guest->shell, 0).finished && getaway_card(world.host->shell, 0).finished);
    part();
}

static App *sit_down_together(const char *person, int mode_steps) {
    App *app = OPEN_AS(person, "--fps=60");
    click(app, "Play together");
    click(app, "On one screen");
    app->shell->pair.mode = (Mode)(MODE_GETAWAY + mode_steps);
    for (int press = 0; press < 2; press++) {
        tap(app, "Return");
        deliver(app, (InputEvent){INPUT_PRESS, KEY_PAD_START, .device = 1});
        deliver(app, (InputEvent){INPUT_RELEASE, KEY_PAD_START, .device = 1});
    }
    take_steps(app, 3 * TICKS_PER_SECOND);
    assert_int_equal(app->screen, SCREEN_BRIEFING);
    tap(app, "Return");
    return app;
}

static void play_until_gate(App *app, int gates) {
    while (app->screen == SCREEN_PLAYING && state_of(app)->journey.gates_passed < gates) {
        state_of(app)->kills = state_quota(state_of(app), level_of(app));
        take_steps(app, 1);
    }
}

TEST(a_pair_on_one_screen_resumes_its_own_run_and_has_its_own_records) {
    App *app = sit_down_together("eve", 0);
    state_of(app)->score = 15000;
    take_fork(state_of(app));
    play_until_gate(app, 1);
    quit(app);

    app = sit_down_together("eve", 0);
    assert_int_equal(logbook_run_place(&app->progress, SLOT_ALONE), 0);
    assert_true(level_of(app)->desc.gate == 1 && level_gunners(level_of(app)) == 2);
    play_until_gate(app, MAX_GATES);
    take_steps(app, 50);
    tap(app, "Return");
    while (app->screen == SCREEN_OPENING) take_steps(app, 1);
    play_until_gate(app, MAX_GATES);
    const int score = state_of(app)->score;
    quit(app);
    /* Alone it would have been an A. */
    assert_in_range(score, 30000, 47999);
    assert_a_pairs_run_is_on_record("eve", score, RANK_B);

    app = sit_down_together("eve", -1);
    play_until_gate(app, 1);
    assert_int_equal(app->session->result, RESULT_WON);
    LevelDesc won = level_of(app)->desc;
    quit(app);
    app = OPEN_AS("eve", "--fps=60");
    assert_true(career_reached(&app->progress) == 1 && career_reached_as_pair(&app->progress) == 2);
    assert_true(career_best(&app->progress, &won).value > 0 &&
                career_medal(&app->progress, &won) != MEDAL_NONE);
    won.gunners = 0;
    assert_true(career_best(&app->progress, &won).value == 0 &&
                career_medal(&app->progress, &won) == MEDAL_NONE);
    hands_close(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_online_run_is_left_and_resumed_and_counts_for_both),
        cmocka_unit_test(
            a_loss_and_a_bots_help_stay_with_a_hosted_run_and_a_latecomer_gets_the_map_but_no_record),
        cmocka_unit_test(a_pair_on_one_screen_resumes_its_own_run_and_has_its_own_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
