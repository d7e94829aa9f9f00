/* The Getaway's studies. */
#include "balance/runs.h"
#include "balance/studies.h"
#include "base/text.h"

#include <stdio.h>

static const float EXPERT_FINISHES = 0.95f, NORMAL_FINISHES[] = {0.4f, 0.7f}, EASY_FINISHES = 0.1f,
                   EASY_WINS_FIRST = 0.9f;
static const float LEAST_IN_VIEW = 4, MOST_NONE_SHARE = 0.1f, FARTHEST_KILLS_M = 30, LEAST_FALL = 0.1f;
static const float PAIR_WITHIN = 0.25f;
enum { MOST_CONTINUES = 3, SLACKERS_PLACE = 2 };

static const char *const SKILL_TITLES[] = {"easy", "normal", "hard", "expert"};

static Estimate median(const Sample *sample) {
    Sample sorted = *sample;
    return statistics_median(sorted.values, sorted.count);
}

static void print_median(const Sample *sample, float scale) {
    const Estimate is = median(sample);
    if (sample->count == 0)
        printf(" |");
    else
        printf(" %.0f (%.0f to %.0f) |", scale * is.value, scale * is.low, scale * is.high);
}

static const Roadmap *roadmap_of(Bench *bench) {
    if (!bench->map) roadmap_read(bench->map = ARENA_NEW(bench->arena, Roadmap, 1), &bench->atlas);
    return bench->map;
}

/* NULL on failure. */
static RunTally *play(Bench *bench, Driver driver, Error *error) {
    const Roadmap *map = roadmap_of(bench);
    RunTally *tally = ARENA_NEW(bench->arena, RunTally, 1);
    LevelDesc start =
        roadmap_alone(map, bench->only_stage ? bench->only_stage : bench->atlas.rules.getaway.first_stage,
                      (LevelDesc){.seed = bench->seed, .difficulty = DIFFICULTY_NORMAL});
    if (driver.is_pair) start.gunners = MAX_GUNNERS;
    if (bench->only_stage) driver.last_place = start.number;
    for (int run = 0; run < bench->runs; run++, start.seed++)
        if (!runs_play(&bench->atlas, map, &start, &driver, tally, error)) return NULL;
    return tally;
}

/* Two studies need it. */
static RunTally *play_normal(Bench *bench, Error *error) {
    if (!bench->normal_runs)
        bench->normal_runs =
            play(bench, (Driver){SKILL_NORMAL, .most_continues = MOST_CONTINUES, .is_watched = true}, error);
    return bench->normal_runs;
}

static void print_stretches(const Roadmap *map, int index, Skill skill, const StageTally *tally) {
    const Stage *stage = map->stages[index];
    for (int i = 0; i < stage->course.road_count; i++) {
        const Road *road = &stage->course.roads[i];
        const StretchTally *stretch = &tally->stretches[i];
        if (stretch->tries == 0) continue;
        printf("| %s | %s |", stage->name, road->name);
        if (road->gate.quota > 0)
            printf(" %d, +%.0f s |", road->gate.quota, road->gate.seconds);
        else
            printf(" wormhole |");
        printf(" %s | %d | %d |", SKILL_TITLES[skill], stretch->tries, stretch->lost);
        print_median(&stretch->early_seconds, 1);
        printf(" %.1f | %.1f |", (float)stretch->laps / max_i(stretch->early_seconds.count, 1),
               (float)stretch->hits / stretch->tries);
        print_median(&stretch->least_seconds, 1);
        printf(" %.0f |\n", median(&stretch->passing_seconds).value);
    }
}

static void print_sights(const char *name, const Sights *sights, const Sample *seconds, float scale) {
    printf("| %s | %d |", name, sights->in_view.count);
    print_median(&sights->in_view, 1);
    print_median(&sights->none_share, 100);
    print_median(&sights->kill_m, 1);
    printf(" %.0f |\n", scale * median(seconds).value);
}

/* Returns how many forks' branches and set pieces no run reached. */
static int print_unreached(const Bench *bench, RunTally *const *tallies, int count) {
    int all = 0, missed = 0;
    for (int index = 0; index < bench->map->count; index++) {
        const Stage *stage = bench->map->stages[index];
        const Course *course = &stage->course;
        if (bench->only_stage ? !text_same(stage->name, bench->only_stage) : bench->map->places[index] == 0)
            continue;
        for (int i = 0; i < course->road_count + course->kind_count; i++) {
            const int kind = i - course->road_count;
            if (kind >= 0 && !course->kinds[kind].title[0]) continue;
            int reached = 0;
            for (int who = 0; who < count; who++)
                reached += kind < 0 ? tallies[who]->stages[index].roads[i]
                                    : tallies[who]->stages[index].set_pieces[kind];
            all++;
            missed += reached == 0;
            if (reached == 0)
                printf("Never reached: in %s, the %s %s.\n", stage->name, kind < 0 ? "road" : "set piece",
                       kind < 0 ? course->roads[i].name : course->kinds[kind].name);
        }
    }
    printf("The runs reached %d of %d roads and set pieces.\n", all - missed, all);
    return missed;
}

bool study_runs(Bench *bench, Error *error) {
    static const Skill SKILLS[] = {SKILL_EXPERT, SKILL_NORMAL, SKILL_EASY};
    RunTally *tallies[COUNT_OF(SKILLS)];
    float finishes[COUNT_OF(SKILLS)];
    printf("| Autopilot | Finishes without continuing, %% | Wins stage 1, %% | Minutes | Finishing score, k "
           "|\n|---|---|---|---|---|\n");
    for (int i = 0; i < COUNT_OF(SKILLS); i++) {
        const RunTally *tally = tallies[i] =
            SKILLS[i] == SKILL_NORMAL ? play_normal(bench, error) : play(bench, (Driver){SKILLS[i]}, error);
        if (!tally) return false;
        finishes[i] = statistics_share(tally->finished, tally->runs).value;
        printf("| %s |", SKILL_TITLES[SKILLS[i]]);
        print_estimate(statistics_share(tally->finished, tally->runs));
        print_estimate(
            statistics_share(bench->only_stage ? tally->finished : tally->cleared[1], tally->runs));
        printf(" %.1f |", median(&tally->minutes).value);
        print_median(&tally->finishing_scores, 0.001f);
        printf("\n");
    }
    const Roadmap *map = bench->map;
    const RunTally *normal = tallies[1], *easy = tallies[2];
    printf("\n| Stage | Normal's runs | Enemies in view | None in view, %% | Kills at, m | Seconds "
           "|\n|---|---|---|---|---|---|\n");
    for (int i = 0; i < map->count; i++)
        if (normal->stages[i].sights.in_view.count > 0)
            print_sights(map->stages[i]->name, &normal->stages[i].sights, &normal->stages[i].seconds, 1);
    print_sights("All", &normal->sights, &normal->minutes, 60);
    printf("\n| Stage | Road | Gate | Autopilot | Tries | Lost | Opened early by, s | Laps | Hits | Least on "
           "the clock, s | Left on passing, s |\n"
           "|---|---|---|---|---|---|---|---|---|---|---|\n");
    for (int index = 0; index < map->count; index++)
        for (int i = 0; i < COUNT_OF(SKILLS); i++)
            print_stretches(map, index, SKILLS[i], &tallies[i]->stages[index]);
    printf("\n");
    int unreached = print_unreached(bench, tallies, COUNT_OF(tallies));
    printf("\n");
    print_verdict(bench, median(&normal->sights.in_view).value >= LEAST_IN_VIEW,
                  "the normal autopilot has a median of 4 living enemies in view");
    print_verdict(bench, median(&normal->sights.none_share).value < MOST_NONE_SHARE,
                  "and none for under 10% of play, set pieces aside");
    print_verdict(bench,
                  normal->sights.kill_m.count > 0 && median(&normal->sights.kill_m).value < FARTHEST_KILLS_M,
                  "its median kill is under 30 m away");
    print_verdict(bench, unreached == 0, "every fork and set piece is reached");
    if (bench->only_stage) return true;
    print_verdict(bench, finishes[0] >= EXPERT_FINISHES,
                  "the expert finishes 95% of runs without continuing");
    print_verdict(bench, finishes[1] >= NORMAL_FINISHES[0] && finishes[1] <= NORMAL_FINISHES[1],
                  "the normal one finishes 40 to 70%");
    print_verdict(bench, finishes[2] < EASY_FINISHES, "the easy one finishes under 10%");
    print_verdict(bench, statistics_share(easy->cleared[1], easy->runs).value >= EASY_WINS_FIRST,
                  "but wins stage 1, 9 times in 10");
    return true;
}

/* One less the ratio of two means, whose runs are paired by their seeds. */
static Estimate fall_of(const Sample *whole, const Sample *denied) {
    double sum = 0, denied_sum = 0, squares = 0;
    for (int i = 0; i < whole->count; i++) {
        sum += whole->values[i];
        denied_sum += denied->values[i];
    }
    const double ratio = denied_sum / fmax(sum, 1);
    for (int i = 0; i < whole->count; i++) squares += pow(denied->values[i] - ratio * whole->values[i], 2);
    const double reach = 1.96 * sqrt(squares * whole->count / fmax(whole->count - 1, 1)) / fmax(sum, 1);
    return (Estimate){(float)(1 - ratio), (float)(1 - ratio - reach), (float)(1 - ratio + reach)};
}

bool study_denials(Bench *bench, Error *error) {
    static const char *const TITLES[] = {
        [STYLE_WHOLE] = "Nothing", [STYLE_NO_MISSILES] = "Missiles", [STYLE_NO_DODGE] = "The dodge"};
    const RunTally *whole = play_normal(bench, error);
    if (!whole) return false;
    Estimate falls[COUNT_OF(TITLES)];
    printf("| Denied | Finishes, %% | Score, k | Mean score falls by, %% |\n|---|---|---|---|\n");
    for (Style style = STYLE_WHOLE; style <= STYLE_NO_DODGE; style++) {
        const RunTally *tally =
            style == STYLE_WHOLE ? whole : play(bench, (Driver){SKILL_NORMAL, style}, error);
        if (!tally) return false;
        printf("| %s |", TITLES[style]);
        print_estimate(statistics_share(tally->finished, tally->runs));
        print_median(&tally->scores, 0.001f);
        print_estimate(falls[style] = fall_of(&whole->scores, &tally->scores));
        printf("\n");
    }
    printf("\n");
    print_verdict(bench, falls[STYLE_NO_MISSILES].value >= LEAST_FALL,
                  "without missiles the score falls by a tenth");
    print_verdict(bench, falls[STYLE_NO_DODGE].value >= LEAST_FALL, "and so it does without the dodge");
    return true;
}

bool study_slackers(Bench *bench, Error *error) {
    static const char *const TITLES[] = {[STYLE_HOLDS_FIRE] = "Holds fire, straight ahead",
                                         [STYLE_SWEEPS] = "Holds fire, and sweeps",
                                         [STYLE_ONLY_MISSILES] = "Aims, but fires only missiles",
                                         [STYLE_ALWAYS_DODGES] = "Sweeps, and dodges without pause"};
    int finished = 0;
    printf("| Player | Wins stage 1, %% | Wins stage 2, %% | Score, k |\n|---|---|---|---|\n");
    for (Style style = STYLE_HOLDS_FIRE; style <= STYLE_ALWAYS_DODGES; style++) {
        const RunTally *tally =
            play(bench, (Driver){SKILL_NORMAL, style, .last_place = SLACKERS_PLACE}, error);
        if (!tally) return false;
        printf("| %s |", TITLES[style]);
        print_estimate(
            statistics_share(bench->only_stage ? tally->finished : tally->cleared[1], tally->runs));
        print_estimate(statistics_share(tally->finished, tally->runs));
        print_median(&tally->scores, 0.001f);
        printf("\n");
        finished += tally->finished;
    }
    printf("\n");
    if (!bench->only_stage) print_verdict(bench, finished == 0, "none of them ever finishes stage 2");
    return true;
}

bool study_pairs(Bench *bench, Error *error) {
    const RunTally *tallies[] = {play_normal(bench, error), NULL};
    if (!tallies[0] || !(tallies[1] = play(bench, (Driver){SKILL_NORMAL, .is_pair = true}, error)))
        return false;
    float finishes[MAX_GUNNERS];
    printf("| Gunners | Finish without continuing, %% | Minutes | Finishing score, k |\n|---|---|---|---|\n");
    for (int i = 0; i < MAX_GUNNERS; i++) {
        const Estimate finished = statistics_share(tallies[i]->finished, tallies[i]->runs);
        finishes[i] = finished.value;
        printf("| %d |", i + 1);
        print_estimate(finished);
        printf(" %.1f |", median(&tallies[i]->minutes).value);
        print_median(&tallies[i]->finishing_scores, 0.001f);
        printf("\n");
    }
    printf("\n");
    print_verdict(bench, fabsf(finishes[1] - finishes[0]) <= PAIR_WITHIN,
                  "two normal autopilots finish about as often as one");
    return true;
}
