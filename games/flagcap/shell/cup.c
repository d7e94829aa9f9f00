#include "shell/cup.h"

#include "shell/prizes.h"

#include <stdio.h>
#include <string.h>

enum { MOST_KEPT = 999 };

/* Two copies of the game may be at the cup at once. So each change starts from what is saved by then, and the
 * values of a run are saved as one group. */
static const char GROUP[] = "cup";

typedef struct {
    char text[RECORD_NAME_SIZE];
} Name;

static Name rival_record(int rival, const char *what) {
    Name name;
    snprintf(name.text, sizeof name.text, "cup.%d.%s", rival + 1, what);
    return name;
}

static int recall(const Progress *progress, const char *name, int most) {
    return progress_get_within(progress, name, 0, 0, most);
}

static Metal best_metal(const Progress *progress, int trophies, const char *fewest_losses) {
    return trophies > 0 ? cup_metal(recall(progress, fewest_losses, MOST_KEPT)) : METAL_NONE;
}

static void recall_records(CupState *cup, const Progress *progress) {
    cup->most_beaten = recall(progress, "cup.most_beaten", CUP_RIVALS);
    int at_full_speed = recall(progress, "cup.trophies", MOST_COUNTED);
    cup->slowed_trophies = recall(progress, "cup.slowed_trophies", MOST_COUNTED);
    cup->trophies = at_full_speed + cup->slowed_trophies;
    Metal best = best_metal(progress, at_full_speed, "cup.fewest_losses"),
          best_slowed = best_metal(progress, cup->slowed_trophies, "cup.slowed_fewest_losses");
    cup->best_is_slowed = best_slowed > best;
    cup->best_metal = cup->best_is_slowed ? best_slowed : best;
    for (int i = 0; i < CUP_RIVALS; i++)
        cup->margins[i] = recall(progress, rival_record(i, "margin").text, MOST_KEPT);
}

void cup_recall(CupState *cup, const Progress *progress) {
    CupRun *run = &cup->run;
    *run =
        (CupRun){recall(progress, "cup.beaten", CUP_RIVALS), recall(progress, "cup.losses", MOST_KEPT),
                 .unranked = recall(progress, "cup.unranked", 1), .slowed = recall(progress, "cup.slowed", 1),
                 .number = recall(progress, "cup.number", MOST_COUNTED)};
    run->picking = recall(progress, "cup.picking", 1) && run->beaten > 0 && run->beaten < CUP_RIVALS;
    for (int i = 0; i < CUP_RIVALS; i++) {
        run->scores[i][0] = recall(progress, rival_record(i, "for").text, MOST_KEPT);
        run->scores[i][1] = recall(progress, rival_record(i, "against").text, MOST_KEPT);
    }
    for (AbilityId variant = 1; variant < cup->rules->ability_count; variant++)
        if (prize_is_held(progress, cup->rules, variant)) loadout_equip(&run->loadout, cup->rules, variant);
    recall_records(cup, progress);
}

void cup_catch_up(CupState *cup, Progress *progress) {
    progress_refresh(progress);
    cup_recall(cup, progress);
}

/* Catches up, and says whether this is still the run that it was, at the same rival. */
static bool is_still_current(CupState *cup, Progress *progress) {
    CupRun known = cup->run;
    cup_catch_up(cup, progress);
    return cup->run.number == known.number && cup->run.beaten == known.beaten;
}

static void keep_run(const CupRun *run, const Rules *rules, Progress *progress) {
    progress_set(progress, "cup.beaten", run->beaten);
    progress_set(progress, "cup.losses", run->losses);
    progress_set(progress, "cup.picking", run->picking);
    progress_set(progress, "cup.unranked", run->unranked);
    progress_set(progress, "cup.slowed", run->slowed);
    progress_set(progress, "cup.number", run->number);
    for (int i = 0; i < run->beaten; i++) {
        progress_set(progress, rival_record(i, "for").text, run->scores[i][0]);
        progress_set(progress, rival_record(i, "against").text, run->scores[i][1]);
    }
    for (AbilityId variant = 1; variant < rules->ability_count; variant++) {
        const Slot slot = variant_slot(rules, variant);
        if (slot != SLOT_NONE)
            prize_set_held(progress, rules, variant, run->loadout.variants[slot] == variant);
    }
    progress_revise(progress, GROUP);
}

static void begin_run(CupState *cup, Progress *progress) {
    cup->run = (CupRun){.number = (cup->run.number + 1) % MOST_COUNTED};
    keep_run(&cup->run, cup->rules, progress);
}

void cup_restart(CupState *cup, Progress *progress) {
    if (is_still_current(cup, progress) || cup->run.beaten == CUP_RIVALS) begin_run(cup, progress);
}

const Rival *cup_next_rival(CupState *cup, Progress *progress) {
    cup_catch_up(cup, progress);
    if (cup->run.beaten == CUP_RIVALS) begin_run(cup, progress);
    cup->rival = cup->run.beaten;
    return &cup->teams.rivals[cup->rival];
}

void cup_seat(const CupState *cup, RoundDesc *desc) {
    const Rival *rival = &cup->teams.rivals[cup->rival];
    desc->team_size = rival->team_size;
    desc->ally_skill = rival->ally_skill;
    desc->enemy_skill = rival->skill;
    desc->habits[1] = rival->habits;
    memcpy(desc->loadouts[PLAYER].variants, cup->run.loadout.variants, sizeof cup->run.loadout.variants);
    for (int i = PLAYER + TEAM_COUNT; i < MAX_ACTORS; i += TEAM_COUNT)
        desc->loadouts[i] = (Loadout){.hero = ANY_HERO};
    const int heir = cup_heir(cup, desc->loadouts[PLAYER].hero);
    if (heir != ANY_HERO) {
        desc->loadouts[PLAYER + TEAM_COUNT] = cup->run.loadout;
        desc->loadouts[PLAYER + TEAM_COUNT].hero = heir;
    }
    rival_seat(rival, other_team(PLAYER), desc->loadouts);
}

/* A cup has one trophy, however many copies win its final. */
static void count_trophy(const CupRun *run, Progress *progress, bool current) {
    if (!current && progress_get(progress, "cup.last_lifted", -1) >= run->number) return;
    progress_count(progress, run->slowed ? "cup.slowed_trophies" : "cup.trophies");
    progress_set(progress, "cup.last_lifted", run->number);
    progress_revise(progress, GROUP);
}

/* Notes a win that has brought a run this far. Returns whether it set a record. */
static bool keep_records(const CupRun *run, Progress *progress, Standing standing, bool current) {
    const int rival = run->beaten - 1, margin = run->scores[rival][0] - run->scores[rival][1];
    bool record = standing == STANDING_RANKED &&
                  progress_raise(progress, rival_record(rival, "margin").text, margin, NULL, 0);
    if (run->unranked) return record;
    if (!run->slowed) record |= progress_raise(progress, "cup.most_beaten", run->beaten, NULL, 0);
    if (run->beaten < CUP_RIVALS) return record;
    count_trophy(run, progress, current);
    bool better = progress_lower(progress, run->slowed ? "cup.slowed_fewest_losses" : "cup.fewest_losses",
                                 run->losses, NULL, 0);
    return record || (better && !run->slowed);
}

static void win(CupRun *run, const CupState *cup, const Match *match, Standing standing) {
    for (int team = 0; team < TEAM_COUNT; team++) run->scores[cup->rival][team] = match->captures[team];
    run->beaten = cup->rival + 1;
    run->picking = run->beaten < CUP_RIVALS && cup->teams.rivals[cup->rival].offer_count > 0;
    run->unranked |= standing == STANDING_UNRANKED;
    run->slowed |= standing == STANDING_SLOWED;
}

bool cup_finish_match(CupState *cup, Progress *progress, const Match *match, Standing standing) {
    /* If another copy has moved the cup on, the match earns its records, but has no part in that run. */
    CupRun run = cup->run;
    bool current = is_still_current(cup, progress), won = match->winner == actor_team(PLAYER);
    if (current) run = cup->run;
    if (won)
        win(&run, cup, match, standing);
    else
        run.losses = min_i(run.losses + 1, MOST_KEPT);
    if (current) keep_run(&run, cup->rules, progress);
    if (current || run.beaten == CUP_RIVALS) cup->run = run; /* a trophy is lifted either way */
    bool record = won && keep_records(&run, progress, standing, current);
    recall_records(cup, progress);
    return record;
}

void cup_pick(CupState *cup, Progress *progress, AbilityId variant) {
    if (!is_still_current(cup, progress) || !cup->run.picking) return;
    loadout_equip(&cup->run.loadout, cup->rules, variant);
    cup->run.picking = false;
    keep_run(&cup->run, cup->rules, progress);
}
