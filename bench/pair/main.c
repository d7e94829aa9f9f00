/* bench-network-pair: what a guest in Deserter is shown, as docs/netcode.md has it. */
#include "base/flags.h"
#include "base/text.h"
#include "pair/gunnery.h"

enum { SEED = 1000, NORMAL = 5, EXPERT = 10, LEVELS = 12 };
static const double WHOLE_ROUND_SECONDS = 900;

typedef struct {
    Gunnery sum;
    double most_down, most_up, most_loading;
    int64_t largest_world;
    int rounds, ended;
} Tally;

static void add(Tally *tally, Gunnery round) {
    Gunnery *sum = &tally->sum;
    sum->kills_shown += round.kills_shown;
    sum->kills_undone += round.kills_undone;
    sum->kills_lost += round.kills_lost;
    sum->all_kills_shown += round.all_kills_shown;
    sum->all_kills += round.all_kills;
    sum->shots_shown += round.shots_shown;
    sum->shots += round.shots;
    sum->commands += round.commands;
    sum->late_commands += round.late_commands;
    tally->most_down = fmax(tally->most_down, (double)round.bytes_down / round.seconds);
    tally->most_up = fmax(tally->most_up, (double)round.bytes_up / round.seconds);
    tally->most_loading = fmax(tally->most_loading, round.loading_seconds);
    if (round.world_bytes > tally->largest_world) tally->largest_world = round.world_bytes;
    tally->rounds++;
    tally->ended += round.ended;
}

/* Normal and expert bots take turns, since only the second slow time. */
static Tally measure(LinkFaults link) {
    Tally tally = {0};
    Arena arena = {0};
    DataPath data = {0};
    data_path_add_shipped(&data, &arena, "deserter");
    for (int number = 1; number <= LEVELS; number++) {
        const LevelDesc level = {number, number % 3 == 0 ? VEHICLE_AIR : VEHICLE_GROUND, .seed = SEED,
                                 .difficulty = DIFFICULTY_NORMAL, .upgrades = upgrades_standard(number)};
        add(&tally,
            gunnery_measure(NULL, (OrganiserDesc){MODE_ARCADE, level}, link, number % 2 ? NORMAL : EXPERT,
                            WHOLE_ROUND_SECONDS, SEED + (uint64_t)tally.rounds));
    }
    for (const char **name = data_list(&data, &arena, "stages", ".stage", DATA_MODS_AND_SHIPPED).names; *name;
         name++) {
        const LevelDesc level = {1, .seed = SEED, .difficulty = DIFFICULTY_NORMAL};
        add(&tally, gunnery_measure(NULL, (OrganiserDesc){MODE_GETAWAY, level, .stage = *name}, link,
                                    tally.rounds % 2 ? NORMAL : EXPERT, WHOLE_ROUND_SECONDS,
                                    SEED + (uint64_t)tally.rounds));
    }
    arena_release(&arena);
    return tally;
}

static double standing(const Gunnery *sum) {
    return 1 - (double)sum->kills_undone / max_i(sum->kills_shown, 1);
}

static double on_time(const Gunnery *sum) { return 1 - (double)sum->late_commands / (double)sum->commands; }

static void print(const char *link, const Tally *tally) {
    const Gunnery *sum = &tally->sum;
    printf("| %s | %.1f%% of %d | %.1f%% | %d of %d; %d of %d | %.2f%% | %.1f; %.1f kB/s | %.0f kB in %.1f s "
           "| %d of %d |\n",
           link, 100 * standing(sum), sum->kills_shown, 100.0 * sum->kills_lost / max_i(sum->kills_shown, 1),
           sum->all_kills_shown, sum->all_kills, sum->shots_shown, sum->shots, 100 * on_time(sum),
           tally->most_down / 1000, tally->most_up / 1000, (double)tally->largest_world / 1000,
           tally->most_loading, tally->ended, tally->rounds);
    fflush(stdout);
}

int main(int argc, char **argv) {
    static const char *const NAMES[] = {"A", "W", "S", "B", NULL};
    const LinkFaults links[] = {LINK_A, LINK_W, LINK_S, LINK_B};
    const int only = argc == 2 ? text_find(NAMES, argv[1]) : -1;
    if (argc > 1 && only < 0) {
        puts("Usage: bench-network-pair [A|W|S|B]\nMeasures two gunners online, in memory. Exits with 1 if a "
             "target is missed.");
        return text_same(argv[1], "--help") ? EXIT_DONE : EXIT_USAGE;
    }
    puts("| Link | The guest's kills that stand | That go to the host | Kills shown; shots shown | Commands "
         "on time | Down; up | World | Rounds that end |\n"
         "|---|---|---|---|---|---|---|---|");
    bool met = true;
    for (int i = 0; NAMES[i]; i++) {
        if (only >= 0 && only != i) continue;
        const Tally tally = measure(links[i]);
        print(NAMES[i], &tally);
        met &= tally.ended == tally.rounds && (text_same(NAMES[i], "B") || standing(&tally.sum) >= 0.99) &&
               (i > 0 || on_time(&tally.sum) >= 0.995);
    }
    return met ? EXIT_DONE : EXIT_FAILED;
}
