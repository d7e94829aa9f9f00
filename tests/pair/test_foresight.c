/* What a guest foresees from a snapshot, and what is shown when the next one differs. */
#include "support/testing.h"

#include "load/load.h"
#include "round/round.h"

static Round *begin_pipeline(void) {
    static Atlas atlas;
    static DataPath data;
    static Level level;
    Error error;
    if (!atlas.arena) {
        data_path_add_shipped(&data, test_arena(), "deserter");
        assert_ok(atlas_open(&atlas, test_arena(), &data, &error), error);
        const LevelDesc desc = {1,
                                .seed = 1,
                                .difficulty = DIFFICULTY_NORMAL,
                                .stage = "pipeline",
                                .gunners = MAX_GUNNERS,
                                .news_ticks = ONLINE_NEWS_TICKS};
        assert_ok(atlas_level(&atlas, &desc, &level, &error), error);
    }
    Round *round = ARENA_NEW(test_arena(), Round, 1);
    round_start(round, &level);
    DESERTER_SIM.start_bots(round, &(BotSetup){1, 5});
    return round;
}

static void foresee(State *state, const Level *level, int ticks) {
    const Command still[] = {command_holding_still(&state->gunners[0]),
                             command_holding_still(&state->gunners[1])};
    static Events events;
    for (int i = 0; i < ticks; i++) state_foresee(state, level, still, &events);
}

TEST(rounding_a_snapshot_hardly_moves_the_chasers_that_are_foreseen_from_it) {
    Round *round = begin_pipeline();
    static State told, exact;
    int chasers = 0, astray = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        DESERTER_SIM.play(round);
        if (tick % 23 != 0) continue;
        exact = round->state;
        DESERTER_NET_SIM.reveal(round, 1, &told);
        foresee(&exact, &round->level, 20);
        foresee(&told, &round->level, 20);
        for (int i = 0; i < MAX_MACHINES; i++) {
            if (!machine_chases(exact.machines[i].kind)) continue;
            chasers++;
            astray += v3_distance(exact.machines[i].position, told.machines[i].position) > 0.1f;
        }
    }
    assert_true(chasers > 200);
    assert_in_range(astray, 0, chasers / 30);
}

static const Event *first_kill(const Round *round) {
    for (const Event *event = round->events.items; event < round->events.items + round->events.count; event++)
        if (event->kind == EVENT_MACHINE_DESTROYED) return event;
    return NULL;
}

/* The kill has been shown, and the news is of the tick before it. */
TEST(a_fallen_enemy_comes_back_only_if_nothing_in_the_air_will_end_it) {
    Round *round = begin_pipeline();
    while (!first_kill(round)) DESERTER_SIM.play(round);
    const int index = first_kill(round)->index;
    static State shown, news;
    shown = round->state;
    news = round->before;
    for (int spared = 0; spared < 2; spared++) {
        if (spared) news.machines[index].armour = 100;
        round->before = shown;
        round->state = news;
        DESERTER_NET_SIM.smooth(round, &news);
        assert_int_equal(round->state.machines[index].id, spared ? news.machines[index].id : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_a_snapshot_hardly_moves_the_chasers_that_are_foreseen_from_it),
        cmocka_unit_test(a_fallen_enemy_comes_back_only_if_nothing_in_the_air_will_end_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
