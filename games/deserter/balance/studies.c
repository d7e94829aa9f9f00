#include "balance/studies.h"

#include <stdio.h>

static const float EXPERT_IN_ALL = 0.97f, EXPERT_IN_EACH = 0.9f, NEARLY_ALWAYS = 0.9f;
static const float LEAST_MARGIN = 0.1f, MOST_MARGIN = 0.4f, LONGEST_QUIET_SECONDS = 5;
enum { EARLY_LEVELS = 4, BLIND_LEVEL = 2, TRIAL_LEVEL = 7 };

static const char *const VEHICLE_TITLES[] = {"tank", "aircraft"};

static LevelDesc standard_level(const Bench *bench, int number, Vehicle vehicle) {
    return (LevelDesc){number, vehicle, .seed = bench->seed, .difficulty = DIFFICULTY_NORMAL,
                       .upgrades = upgrades_standard(number)};
}

void print_estimate(Estimate estimate) {
    printf(" %.0f (%.0f to %.0f) |", 100 * estimate.value, 100 * estimate.low, 100 * estimate.high);
}

void print_verdict(Bench *bench, bool met, const char *target) {
    printf("- %s: %s\n", met ? "Met" : "MISSED", target);
    bench->misses += !met;
}

/* What the campaign's targets need to know of the levels so far. */
typedef struct {
    int expert_wins[VEHICLE_COUNT], expert_games[VEHICLE_COUNT];
    float worst_expert, quiet_seconds, seconds;
    float margins[MAX_STORIES][VEHICLE_COUNT + 1]; /* the normal autopilot's; the last is of both together */
    int level_count;
    bool early_out_of_bounds;
} Summary;

static void sum_up(Summary *summary, int number, Vehicle vehicle, Tally *normal, const Tally *expert) {
    float margin = summary->margins[summary->level_count][vehicle] = tally_margin(normal).value;
    summary->expert_wins[vehicle] += expert->wins;
    summary->expert_games[vehicle] += expert->count;
    summary->worst_expert = min_f(summary->worst_expert, tally_wins(expert).value);
    summary->early_out_of_bounds |= number <= EARLY_LEVELS && (normal->wins < normal->count ||
                                                               margin < LEAST_MARGIN || margin > MOST_MARGIN);
    summary->quiet_seconds =
        max_f(summary->quiet_seconds, max_f(normal->quiet_seconds, expert->quiet_seconds));
    summary->seconds += tally_seconds(normal) / VEHICLE_COUNT;
}

/* One vehicle's games are too few to tell neighbouring levels apart, so it is judged over two. */
static bool grows_harder(const Summary *summary) {
    for (int i = EARLY_LEVELS; i < summary->level_count; i++)
        for (int column = 0; column <= VEHICLE_COUNT; column++)
            if (summary->margins[i][column] >=
                summary->margins[i - (column == VEHICLE_COUNT ? 1 : 2)][column])
                return false;
    return true;
}

static void print_level(int number, Vehicle vehicle, Tally *normal, Tally *expert) {
    printf("| %d | %s |", number, VEHICLE_TITLES[vehicle]);
    print_estimate(tally_wins(expert));
    printf(" %.0f | %.0f |", 100 * tally_margin(expert).value, tally_score(expert) / 1000);
    print_estimate(tally_wins(normal));
    print_estimate(tally_margin(normal));
    printf(" %.0f | %.1f | %.1f |\n", tally_score(normal) / 1000, (float)normal->hits_taken / normal->count,
           max_f(normal->quiet_seconds, expert->quiet_seconds));
}

static void judge_campaign(Bench *bench, const Summary *summary) {
    bool expert_wins = summary->worst_expert >= EXPERT_IN_EACH;
    printf("\n");
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
        Estimate wins = statistics_share(summary->expert_wins[vehicle], summary->expert_games[vehicle]);
        printf("In the %s, the expert wins %.1f%% (%.1f to %.1f).\n", VEHICLE_TITLES[vehicle],
               100 * wins.value, 100 * wins.low, 100 * wins.high);
        expert_wins &= wins.value >= EXPERT_IN_ALL;
    }
    printf("Over both vehicles, the normal autopilot's margins are");
    for (int i = 0; i < summary->level_count; i++) printf(" %.0f", 100 * summary->margins[i][VEHICLE_COUNT]);
    printf(".\nIt plays for %.1f minutes.\n\n", summary->seconds / 60);
    print_verdict(bench, expert_wins, "the expert wins 97% in all and 90% of each level");
    print_verdict(bench, !summary->early_out_of_bounds,
                  "the normal one always wins levels 1 to 4, by a margin of 10 to 40%");
    print_verdict(bench, grows_harder(summary),
                  "its margin then falls with every level, and in each vehicle alone over any two");
    print_verdict(bench, summary->quiet_seconds <= LONGEST_QUIET_SECONDS,
                  "never more than 5 s with nothing to shoot");
}

static bool study_campaign(Bench *bench, Error *error) {
    Tally *normal = ARENA_NEW(bench->arena, Tally, 1), *expert = ARENA_NEW(bench->arena, Tally, 1);
    Tally *both = ARENA_NEW(bench->arena, Tally, 1);
    Summary summary = {.worst_expert = 1};
    int first = max_i(bench->only_level, 1),
        last = bench->only_level ? first : bench->atlas.campaign->story_count;
    printf("| Level | Vehicle | Expert wins, %% | Margin, %% | Score, k | Normal wins, %% | Margin, %% | "
           "Score, k | Hits taken | Longest lull, s |\n"
           "|---|---|---|---|---|---|---|---|---|---|\n");
    for (int number = first; number <= last; number++) {
        *both = (Tally){0};
        for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
            *normal = *expert = (Tally){0};
            if (!trials_play(&bench->atlas, standard_level(bench, number, vehicle), bench->routes,
                             (Tally *[PLAYER_COUNT]){[PLAYER_NORMAL] = normal, [PLAYER_EXPERT] = expert},
                             error))
                return false;
            print_level(number, vehicle, normal, expert);
            sum_up(&summary, number, vehicle, normal, expert);
            tally_merge(both, normal);
        }
        summary.margins[summary.level_count++][VEHICLE_COUNT] = tally_margin(both).value;
    }
    judge_campaign(bench, &summary);
    return true;
}

/* Ends a row of a table with how one player does in each vehicle. `wins` gets the least share and the most.
 */
static bool play_row(Bench *bench, LevelDesc desc, Player player, Vec2 *wins, Error *error) {
    Tally *tallies[PLAYER_COUNT] = {0}, *tally = tallies[player] = ARENA_NEW(bench->arena, Tally, 1);
    *wins = v2(1, 0);
    for (desc.vehicle = 0; desc.vehicle < VEHICLE_COUNT; desc.vehicle++) {
        *tally = (Tally){0};
        if (!trials_play(&bench->atlas, desc, bench->routes, tallies, error)) return false;
        print_estimate(tally_wins(tally));
        print_estimate(tally_margin(tally));
        *wins = v2(min_f(wins->x, tally_wins(tally).value), max_f(wins->y, tally_wins(tally).value));
    }
    printf("\n");
    return true;
}

static void print_heading(const char *what) {
    printf("| %s | Tank wins, %% | Margin, %% | Aircraft wins, %% | Margin, %% |\n|---|---|---|---|---|\n",
           what);
}

static bool study_novices(Bench *bench, Error *error) {
    const struct {
        const char *who;
        Player player;
        int level;
    } rows[] = {{"Easy autopilot", PLAYER_EASY, 1},
                {"Easy autopilot", PLAYER_EASY, bench->atlas.campaign->story_count},
                {"Holding fire without aiming", PLAYER_BLIND, BLIND_LEVEL}};
    Vec2 wins[COUNT_OF(rows)];
    print_heading("Player");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        printf("| %s, level %d |", rows[i].who, rows[i].level);
        if (!play_row(bench, standard_level(bench, rows[i].level, 0), rows[i].player, &wins[i], error))
            return false;
    }
    printf("\n");
    print_verdict(bench, wins[0].x >= NEARLY_ALWAYS && wins[1].y <= 1 - NEARLY_ALWAYS,
                  "the easy autopilot wins the first level and loses the last, 9 times in 10");
    print_verdict(bench, wins[2].y == 0, "holding fire without aiming always loses level 2");
    return true;
}

static LevelDesc trial_level(const Bench *bench) {
    return standard_level(bench, bench->only_level ? bench->only_level : TRIAL_LEVEL, 0);
}

static bool study_upgrades(Bench *bench, Error *error) {
    print_heading("Upgrade");
    for (Upgrade upgrade = UPGRADE_NONE; upgrade < UPGRADE_COUNT; upgrade++) {
        LevelDesc desc = trial_level(bench);
        desc.upgrades = (Upgrades){{upgrade}};
        Vec2 wins;
        printf("| %s |", UPGRADE_NAMES[upgrade]);
        if (!play_row(bench, desc, PLAYER_NORMAL, &wins, error)) return false;
    }
    return true;
}

static bool study_difficulty(Bench *bench, Error *error) {
    print_heading("Difficulty");
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        LevelDesc desc = trial_level(bench);
        desc.difficulty = difficulty;
        Vec2 wins;
        printf("| %s |", DIFFICULTY_NAMES[difficulty]);
        if (!play_row(bench, desc, PLAYER_EASY, &wins, error)) return false;
    }
    return true;
}

const Study STUDIES[STUDY_COUNT] = {
    {"campaign", "The expert and the normal autopilot in every level", study_campaign},
    {"novices", "Those who should not get far", study_novices},
    {"upgrades", "The normal autopilot in level 7, with each upgrade alone", study_upgrades},
    {"difficulty", "The easy autopilot in level 7, at each difficulty", study_difficulty},
    {"runs", "Three autopilots' runs of the Getaway, stage by stage and gate by gate", study_runs, true},
    {"denials", "The normal autopilot's runs without missiles, and without the dodge", study_denials, true},
    {"slackers", "Runs by those who play without thought", study_slackers, true},
    {"pairs", "Runs by two normal autopilots together", study_pairs, true},
};
