#include "host/organiser.h"

#include "base/text.h"
#include "load/roadmap.h"
#include "round/round.h"
#include "sim/daily.h"

#include <stdio.h>

const char *const MODE_TITLES[MODE_COUNT] = {"Arcade", "The Getaway", "Daily run"};

typedef enum { OPTION_MODE, OPTION_PLACE, OPTION_DIFFICULTY, OPTION_VEHICLE, OPTION_COUNT } OptionId;

typedef struct {
    DataPath data;
    Atlas atlas;
    Roadmap roadmap;      /* only for a stage alone */
    OrganiserDesc chosen; /* whose level is Arcade's next */
    Run run;
    Run shelved; /* the run in hand, while a new one is on offer; or a fresh one */
    const char *sequel;
    int disputes; /* over an upgrade, in which the gunners take turns to have their way */
} Choices;

static const Run NO_RUN = {{.number = 1}};

static void begin_run(Choices *choices) {
    const OrganiserDesc *chosen = &choices->chosen;
    LevelDesc first = run_stage(chosen->level, choices->atlas.rules.getaway.first_stage, 1);
    if (*chosen->stage) first = roadmap_alone(&choices->roadmap, chosen->stage, first);
    choices->run = run_begin(&first);
}

static LevelDesc next_level(const Choices *choices) {
    const OrganiserDesc *chosen = &choices->chosen;
    LevelDesc desc = chosen->mode == MODE_GETAWAY ? choices->run.from
                     : chosen->mode == MODE_DAILY ? daily_level(chosen->day, choices->atlas.campaign)
                                                  : chosen->level;
    desc.gunners = MAX_GUNNERS;
    desc.news_ticks = ONLINE_NEWS_TICKS;
    return desc;
}

/* Gives how many upgrades are on offer before the next round: usually none. */
static int offer_upgrades(const Choices *choices, Upgrade *offer) {
    const LevelDesc desc = next_level(choices);
    const bool owed = choices->chosen.mode == MODE_GETAWAY
                          ? run_picks_owed(&choices->run) > 0
                          : upgrades_count(&desc.upgrades) < upgrades_due(desc.number);
    return owed ? upgrades_offer(&desc.upgrades, offer) : 0;
}

/* ---- What is shown ---- */

static Option place_option(const Choices *choices) {
    const LevelDesc desc = next_level(choices);
    const Campaign *campaign = choices->atlas.campaign;
    Option option = {"Level"};
    if (choices->chosen.mode == MODE_DAILY) {
        option = (Option){"Day"};
        text_copy(option.value, LABEL_SIZE, daily_write_day(choices->chosen.day).text);
    } else if (choices->chosen.mode == MODE_GETAWAY) {
        option = (Option){"Run", "From the start"};
        if (*choices->chosen.stage)
            snprintf(option.value, LABEL_SIZE, "Only %s", desc.stage);
        else if (!run_is_fresh(&choices->run))
            snprintf(option.value, LABEL_SIZE, desc.gate ? "Stage %d, gate %d" : "Stage %d", desc.number,
                     desc.gate);
    } else {
        snprintf(option.value, LABEL_SIZE, "%d %s", desc.number,
                 desc.number > campaign->story_count ? "Endless"
                                                     : campaign->stories[desc.number - 1][desc.vehicle].name);
        text_make_printable(option.value);
    }
    return option;
}

static void describe(const void *self, Offer *offer) {
    static const int OPTIONS_IN[MODE_COUNT] = {OPTION_COUNT, OPTION_VEHICLE, OPTION_DIFFICULTY};
    const Choices *choices = self;
    const LevelDesc desc = next_level(choices);
    *offer = (Offer){1,
                     MAX_GUNNERS,
                     {{"crew", "Gunners"}},
                     1,
                     {{"gunner", "Gunner"}},
                     OPTIONS_IN[choices->chosen.mode],
                     {{"Mode"}, place_option(choices), {"Difficulty"}, {"Vehicle"}}};
    text_copy(offer->options[OPTION_MODE].value, LABEL_SIZE, MODE_TITLES[choices->chosen.mode]);
    char *difficulty = offer->options[OPTION_DIFFICULTY].value;
    text_copy(difficulty, LABEL_SIZE, DIFFICULTY_NAMES[desc.difficulty]);
    *difficulty += 'A' - 'a';
    text_copy(offer->options[OPTION_VEHICLE].value, LABEL_SIZE,
              desc.vehicle == VEHICLE_AIR ? "Aircraft" : "Tank");
    text_copy(offer->sequel, LABEL_SIZE, choices->sequel);

    Upgrade upgrades[UPGRADES_OFFERED];
    const int count = offer_upgrades(choices, upgrades);
    offer->pick_count = max_i(count, 1);
    for (int i = 0; i < count; i++) {
        text_copy(offer->picks[i].name, WORD_SIZE, UPGRADE_NAMES[upgrades[i]]);
        text_copy(offer->picks[i].label, LABEL_SIZE, UPGRADE_INFO[upgrades[i]].title);
    }
}

/* ---- Choosing ---- */

static int step_within(int value, int step, int count) { return (value + step + count) % count; }

static void shelve_run(Choices *choices) {
    if (!*choices->chosen.stage && !run_is_fresh(&choices->run)) choices->shelved = choices->run;
    begin_run(choices);
}

/* A run in hand waits through other modes, and is given up only when a new one has passed a gate. */
static void step_option(void *self, int option, int step, int least_seats) {
    (void)least_seats;
    Choices *choices = self;
    OrganiserDesc *chosen = &choices->chosen;
    LevelDesc *level = &chosen->level;
    choices->sequel = "";
    if (option == OPTION_MODE) {
        chosen->mode = (Mode)step_within((int)chosen->mode, step, MODE_COUNT);
    } else if (option == OPTION_DIFFICULTY) {
        level->difficulty =
            (Difficulty)step_within((int)next_level(choices).difficulty, step, DIFFICULTY_COUNT);
    } else if (option == OPTION_VEHICLE) {
        level->vehicle = (Vehicle)step_within((int)level->vehicle, step, VEHICLE_COUNT);
    } else if (chosen->mode == MODE_ARCADE) {
        level->number = 1 + step_within(level->number - 1, step, chosen->furthest);
        level->upgrades = upgrades_standard(level->number);
    }
    const bool fresh = run_is_fresh(&choices->run),
               of_run = option != OPTION_MODE && chosen->mode == MODE_GETAWAY;
    if (of_run && option == OPTION_PLACE && fresh && !run_is_fresh(&choices->shelved))
        choices->run = choices->shelved;
    else if (of_run || fresh)
        shelve_run(choices);
}

static int settle_picks(Choices *choices, const int *picks) {
    if (picks[0] < 0 || picks[1] < 0 || picks[0] == picks[1]) return max_i(max_i(picks[0], picks[1]), 0);
    return picks[choices->disputes++ % MAX_GUNNERS];
}

static bool set_up(void *self, Round *round, uint64_t seed, const int *picks, Error *error) {
    (void)seed; /* a level has its own, so that scores compare */
    Choices *choices = self;
    Upgrade offer[UPGRADES_OFFERED];
    if (offer_upgrades(choices, offer) > 0)
        upgrades_add(choices->chosen.mode == MODE_GETAWAY ? &choices->run.from.upgrades
                                                          : &choices->chosen.level.upgrades,
                     offer[settle_picks(choices, picks)]);
    const LevelDesc desc = next_level(choices);
    Level level;
    if (!atlas_level(&choices->atlas, &desc, &level, error)) return false;
    round_start(round, &level);
    return true;
}

static void carry_run_on(Choices *choices, const Round *round) {
    Run *run = &choices->run;
    run_follow(run, &round->state, &round->level, &round->events);
    if (!run_is_fresh(run)) choices->shelved = NO_RUN;
    const bool lost = run->lost, finished = run->finished;
    if (lost) run_go_back(run, &choices->atlas.rules);
    if (finished) begin_run(choices);
    choices->sequel = finished            ? "A new run"
                      : !lost             ? "Next stage"
                      : run_is_fresh(run) ? "Try again"
                                          : "Continue";
}

static void conclude(void *self, const Round *round) {
    Choices *choices = self;
    OrganiserDesc *chosen = &choices->chosen;
    const bool won = round->state.outcome == OUTCOME_WON;
    choices->sequel = won ? "Play again" : "Try again";
    if (chosen->mode == MODE_GETAWAY && !*chosen->stage) carry_run_on(choices, round);
    if (chosen->mode != MODE_ARCADE || !won) return;
    chosen->level.number = min_i(chosen->level.number + 1, LAST_LEVEL);
    chosen->furthest = max_i(chosen->furthest, chosen->level.number);
    choices->sequel = "Next level";
}

bool organiser_create(Arena *arena, const DataPath *data, const OrganiserDesc *desc, Organiser *out,
                      Error *error) {
    Choices *choices = ARENA_NEW(arena, Choices, 1);
    choices->data = *data;
    for (int i = 0; i < data->count; i++) choices->data.folders[i] = arena_text(arena, data->folders[i]);
    if (!atlas_open(&choices->atlas, arena, &choices->data, error)) return false;
    choices->chosen = *desc;
    choices->chosen.stage = arena_text(arena, desc->stage ? desc->stage : "");
    choices->chosen.furthest = max_i(desc->furthest, desc->level.number);
    choices->chosen.level.gunners = MAX_GUNNERS;
    choices->sequel = "";
    if (*choices->chosen.stage) roadmap_read(&choices->roadmap, &choices->atlas);
    choices->chosen.saved = NULL;
    choices->shelved = desc->saved && !*choices->chosen.stage ? *desc->saved : NO_RUN;
    begin_run(choices);
    if (!desc->afresh && !run_is_fresh(&choices->shelved)) choices->run = choices->shelved;
    *out = (Organiser){choices, describe, step_option, set_up, conclude};
    return true;
}
