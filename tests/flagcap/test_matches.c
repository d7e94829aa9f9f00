/* Whole matches between bots. `flagcap_matches N` plays N seeds a series, and prints the figures. */
#include "fixture.h"

#include "base/text.h"
#include "bot/table.h"

#include <stdio.h>
#include <time.h>

static const char *const SKILL_NAMES[SKILL_COUNT] = {"easy", "normal", "hard", "expert"};

/* Without an argument the series are as short as the sanitizers need. */
static int main_matches = 20, side_matches = 1, skill_matches = 5;

typedef struct {
    int matches, wins, won_by_captures, all_spells, all_crossings;
    float median_minutes, longest_stall_seconds;
    uint64_t hash;
} Series;

static int compare_ints(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

/* Returns a bit for each crossing that was used. */
static unsigned play_out(Table *table) {
    const MatchRules *rules = &table->rules->match;
    unsigned used = 0;
    while (table->match.phase != PHASE_OVER) {
        assert_true(table->match.tick <
                    ticks_from_seconds(rules->time_limit_seconds + rules->sudden_death_seconds));
        table_step(table);
        for (int i = 0; i < table->match.actor_count; i++) {
            Vec2 place = v3_plan(table->match.actors[i].position);
            if (fabsf(place.y) < 0.5f) used |= 1U << level_nearest_crossing(table->level, place);
        }
    }
    return used;
}

static Series play_series(int matches, int team_size, Skill ours, Skill theirs) {
    const Level *level = level_from(DEFAULT_MAP);
    const Rules *rules = rules_from(NULL);
    Table *table = ARENA_NEW(test_arena(), Table, 1);
    int *ticks = ARENA_NEW(test_arena(), int, matches);
    Series series = {matches};
    double seconds = 0;
    clock_t start = clock();
    for (int i = 0; i < matches; i++) {
        table_start(table, &(TableDesc){level, rules, team_size, 1001 + i, ours, ours, theirs});
        series.all_crossings += play_out(table) == (1U << level->crossing_count) - 1;
        TableReport report = table_report(table);
        series.wins += table->match.winner == 0;
        series.won_by_captures += report.captures[table->match.winner] == 5;
        series.all_spells += report.casts[0] && report.casts[1] && report.casts[2] && report.casts[3];
        series.longest_stall_seconds = max_f(series.longest_stall_seconds, report.longest_stall_seconds);
        series.hash = random_scramble(series.hash ^ report.hash);
        ticks[i] = report.ticks;
        seconds += ticks_to_seconds(report.ticks);
    }
    qsort(ticks, matches, sizeof *ticks, compare_ints);
    series.median_minutes = ticks_to_seconds(ticks[(matches - 1) / 2] + ticks[matches / 2]) / 2 / 60;
    printf("%dv%d %-6s v %-6s: of %d, won %d, at five %d, all spells %d, all crossings %d; median %.1f min, "
           "longest stall %.1f s, %.0fx real time, hash %016llx\n",
           team_size, team_size, SKILL_NAMES[ours], SKILL_NAMES[theirs], matches, series.wins,
           series.won_by_captures, series.all_spells, series.all_crossings, series.median_minutes,
           series.longest_stall_seconds, seconds * CLOCKS_PER_SEC / (double)(clock() - start),
           (unsigned long long)series.hash);
    assert_true(series.longest_stall_seconds < 3);
    return series;
}

TEST(even_matches_are_fair_full_and_of_a_good_length) {
    Series series = play_series(main_matches, 3, SKILL_NORMAL, SKILL_NORMAL);
    assert_true(series.won_by_captures >= 0.85f * series.matches);
    assert_int_equal(series.all_spells, series.matches);
    assert_int_equal(series.all_crossings, series.matches);
    assert_true(series.median_minutes >= 4 && series.median_minutes <= 10);
    /* The 99% interval of a fair coin. */
    assert_near(series.wins, series.matches / 2.0, 2.58 * sqrt(series.matches) / 2);
}

TEST(every_team_size_plays_without_stalling) {
    for (int size = 1; size <= MAX_TEAM_SIZE; size++) {
        if (size == 3) continue;
        Series series = play_series(side_matches, size, SKILL_NORMAL, SKILL_NORMAL);
        assert_true(series.won_by_captures >= 0.85f * series.matches);
    }
}

TEST(each_skill_beats_the_one_below) {
    /* A few matches say too little about one pair of skills, so a small sample is judged only as a whole. */
    const int telling_matches = 30;
    int wins = 0;
    for (Skill skill = SKILL_NORMAL; skill < SKILL_COUNT; skill++) {
        Series series = play_series(skill_matches, 3, skill, skill - 1);
        if (skill_matches >= telling_matches) assert_true(series.wins >= 0.65f * series.matches);
        wins += series.wins;
    }
    assert_true(wins >= 0.65f * skill_matches * (SKILL_COUNT - 1));
}

int main(int argc, char **argv) {
    uint64_t count = 0;
    if (argc > 2 || (argc == 2 && (!text_to_u64(argv[1], &count) || count < 1 || count > 100000))) {
        fprintf(stderr, "usage: %s [MATCHES]\n", argv[0]);
        return 2;
    }
    if (count) main_matches = side_matches = skill_matches = (int)count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_matches_are_fair_full_and_of_a_good_length),
        cmocka_unit_test(every_team_size_plays_without_stalling),
        cmocka_unit_test(each_skill_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
