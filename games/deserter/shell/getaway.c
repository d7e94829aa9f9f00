/* The run or the practice in hand: how it is begun and gone on with, and what is kept of it. */
#include "shell/shell.h"

#include "shell/pair.h"
#include "sim/things.h"
#include "sim/way.h"

/* Saving takes a moment, so what leaving would not undo is saved in steps of this size. */
static const float SAVED_FORFEIT_SECONDS = 2;

const Roadmap *getaway_roadmap(GameShell *shell) {
    if (!shell->map.is_read) roadmap_read(&shell->map.roadmap, &shell->atlas);
    shell->map.is_read = true;
    return &shell->map.roadmap;
}

static Palette palette_of(GameShell *shell, int index) {
    StageMap *map = &shell->map;
    if (!map->has_palette[index])
        map->palettes[index] = chart_palette(shell->services->data, map->roadmap.stages[index]->story.region);
    map->has_palette[index] = true;
    return map->palettes[index];
}

StageCard getaway_card(GameShell *shell, int index) {
    const Roadmap *map = getaway_roadmap(shell);
    StageCard card = logbook_card(shell->services->progress, map->stages[index]);
    /* Nothing leads to a modder's stage that stands apart, so it is open from the start. */
    card.reached |= map->places[index] <= 1;
    card.roads[0] |= card.reached;
    if (card.reached) card.palette = palette_of(shell, index);
    return card;
}

static Order order_of(Outing outing, RoundKind kind, const Attempt *attempt, bool kept) {
    const LevelDesc *from = &attempt->run.from;
    return (Order){kind, from->number, from->upgrades, outing, .attempt = *attempt, .kept = kept};
}

Order getaway_new_run(const GameShell *shell, RoundKind kind) {
    LevelDesc first = run_stage(shell_describe(shell, 1), shell->atlas.rules.getaway.first_stage, 1);
    if (!shell->seed_for_all) first.seed = shell->atlas.campaign->seed;
    /* Flags, which a link may have chosen, must not cost the player the run that they left. */
    bool kept = kind != ROUND_FIRST || logbook_run_place(shell->services->progress, SLOT_ALONE) == 0;
    return order_of(OUTING_RUN, kind, &(Attempt){run_begin(&first)}, kept);
}

bool getaway_saved_run(GameShell *shell, RunSlot slot, Order *out) {
    const Progress *progress = shell->services->progress;
    Attempt attempt;
    if (logbook_run_place(progress, slot) == 0 ||
        !logbook_run(progress, getaway_roadmap(shell), slot, &attempt))
        return false;
    *out = order_of(OUTING_RUN, ROUND_CHOSEN, &attempt, true);
    return true;
}

Order getaway_practice(const LevelDesc *from, RoundKind kind) {
    return order_of(OUTING_PRACTICE, kind, &(Attempt){run_begin(from)}, false);
}

Order getaway_going_back(const GameShell *shell, Order order, RoundKind kind) {
    Attempt *attempt = &order.attempt;
    if (attempt->run.finished || run_is_fresh(&attempt->run)) {
        const LevelDesc first = run_stage(attempt->run.from, attempt->run.legs[0].stage, 1);
        *attempt = (Attempt){run_begin(&first)};
    }
    run_go_back(&attempt->run, &shell->atlas.rules);
    return order_of(order.outing, kind, attempt, order.kept);
}

void getaway_enter(GameShell *shell, const Session *session) {
    Ranking *ranking = shell->services->ranking;
    const LevelDesc *desc = &session->round->level.desc;
    const Attempt *attempt = &shell->playing.attempt;
    bool whole = shell->playing.outing == OUTING_RUN;
    ranking->modded |= attempt->modded;
    ranking->slowed |= attempt->slowed;
    if (attempt->helped && !ranking->helped) ranking->helped = "help earlier in the run";
    if (attempt->barred) ranking_bar(ranking, desc->gunners > 1 ? "an earlier stage" : "debug camera");
    shell->playing.kept &= !ranking->by_bot;
    shell->slot = session_is_remote(session) ? pair_online_slot(shell)
                  : desc->gunners > 1        ? SLOT_PAIR
                                             : SLOT_ALONE;

    const BestRun best = whole || level_starts_whole(desc)
                             ? logbook_best(shell->services->progress, desc, whole)
                             : (BestRun){0};
    shell->best = (Record){.value = best.score};
    shell->card = (RunCard){whole, attempt->run.continues};
    for (int i = 0; i < MAX_GATES; i++) shell->card.best[i] = best.gates[attempt->run.from.number - 1][i];
    /* The passage that leads here may not be over yet. */
    if (whole && desc->number > 1) {
        shell->card.next = &session->round->level.story;
        shell->card.next_number = desc->number;
    }
}

/* Events would not do for a replay, which is not followed, or for ticks that a stalled guest has skipped. */
static void note_set_pieces(Leg *leg, const Round *round) {
    const Course *course = round->level.course;
    for (int thing = 0; thing < course->thing_count; thing++) {
        const int kind = course->things[thing].kind;
        leg->set_pieces[kind] |= course->kinds[kind].title[0] && thing_is_off(&round->state, thing) &&
                                 round->state.journey.things[thing].clock >= 0;
    }
}

static void keep(GameShell *shell, const Session *session) {
    const Services *services = shell->services;
    const Level *level = &session->round->level;
    Attempt *attempt = &shell->playing.attempt;
    Leg *leg = &attempt->run.legs[min_i(level->desc.number, MOST_LEGS) - 1];
    note_set_pieces(leg, session->round);
    shell->saved = attempt->run;
    /* Online nobody is asked whether the saved run may go, so it stays until the new one has a gate. */
    if (shell->playing.kept && !(session_is_remote(session) && run_is_fresh(&attempt->run)))
        logbook_keep_run(services->progress, shell->slot, attempt);
    if (ranking_may_advance(services->ranking))
        logbook_note(services->progress, leg, &session->round->state, level);
}

/* The stages of a finished run, with only what this run saw of each. */
static void note_path(GameShell *shell, const Run *run) {
    const Roadmap *map = getaway_roadmap(shell);
    for (const Leg *leg = run->legs; leg < run->legs + run->from.number; leg++) {
        int index = roadmap_find(map, leg->stage);
        if (index < 0) continue;
        const Stage *stage = map->stages[index];
        StageCard *card = &shell->card.path[shell->card.path_count++];
        *card = (StageCard){&stage->story, &stage->course, palette_of(shell, index), true, true};
        for (int road = 0; road >= 0; road = plan_next_road(&(Plan){leg->turns}, card->course, road))
            card->roads[road] = true;
        for (int kind = 0; kind < MAX_THING_KINDS; kind++) card->set_pieces[kind] = leg->set_pieces[kind];
    }
}

static void end_stage(GameShell *shell, const Session *session, const Run *before) {
    const Services *services = shell->services;
    const Round *round = session->round;
    const Run *run = &shell->playing.attempt.run;
    bool whole = shell->playing.outing == OUTING_RUN, ranked = !ranking_why_unranked(services->ranking);
    if (!whole && ranked && session->result == RESULT_WON && level_starts_whole(&round->level.desc))
        shell->best_beaten = logbook_keep_best(services->progress, before, round->state.score, false);
    if (!whole) return;
    shell->card.next = NULL;
    if (!run->lost && !run->finished) {
        const Stage *next = atlas_outline(&shell->atlas, run->from.stage, &(Error){0});
        shell->card.next = next ? &next->story : NULL;
        shell->card.next_number = run->from.number;
        shell->order = order_of(OUTING_RUN, ROUND_NEXT, &shell->playing.attempt, shell->playing.kept);
        return;
    }
    if (ranked && run->continues == 0)
        shell->best_beaten = logbook_keep_best(services->progress, run, round->state.score, true);
    if (!run->finished) return;
    shell->card.rank = run_rank(run, round->state.score, &round->rules);
    if (ranked) logbook_keep_rank(services->progress, &run->from, shell->card.rank);
    note_path(shell, run);
}

/* Online a gate is first passed as it is foreseen, and the server may then tell it otherwise. */
static bool gate_was_misjudged(const Run *run, const Round *round) {
    const Journey *journey = &round->state.journey;
    const int gate = run->from.gate;
    return gate > round->level.desc.gate &&
           (journey->gates_passed < gate || journey->splits[gate - 1].score != run->from.score);
}

/* Says whether anything new has cost the run its records. */
static bool note_taints(Attempt *attempt, const Ranking *ranking) {
    const bool tainted = (ranking->modded && !attempt->modded) || (ranking->slowed && !attempt->slowed) ||
                         (ranking->helped && !attempt->helped) || (ranking->barred && !attempt->barred);
    attempt->modded = ranking->modded;
    attempt->slowed = ranking->slowed;
    attempt->helped = ranking->helped != NULL;
    attempt->barred = ranking->barred != NULL;
    return tainted;
}

void getaway_follow(GameShell *shell, const Session *session, bool first_tick) {
    const Round *round = session->round;
    Run *run = &shell->playing.attempt.run;
    if (session_is_remote(session) && gate_was_misjudged(run, round)) *run = shell->short_of_gate;
    const Run before = *run;
    run_follow(run, &round->state, &round->level, &round->events);
    if (run->from.gate != before.from.gate) shell->short_of_gate = before;
    const bool tainted = note_taints(&shell->playing.attempt, shell->services->ranking);
    if (session->result != RESULT_RUNNING || first_tick || tainted || run->from.gate != before.from.gate ||
        run->cornered != before.cornered ||
        run->forfeit_seconds >= shell->saved.forfeit_seconds + SAVED_FORFEIT_SECONDS)
        keep(shell, session);
    if (session->result != RESULT_RUNNING) end_stage(shell, session, &before);
}

void getaway_leave(GameShell *shell, const Session *session) {
    if (level_is_stage(&session->round->level) && session->ticks > 0 && session->result == RESULT_RUNNING)
        keep(shell, session);
}

const Page *getaway_passage(const GameShell *shell) {
    const Run *run = &shell->playing.attempt.run;
    return shell->playing.outing == OUTING_RUN && !run->lost && !run->finished ? &PASSAGE_PAGE : NULL;
}

static void report_set_pieces(const Course *course, const bool *set_off, Report *list) {
    for (int kind = 0; kind < course->kind_count; kind++)
        if (set_off[kind] && course->kinds[kind].title[0]) report_text(list, NULL, course->kinds[kind].title);
}

void getaway_report(const GameShell *shell, const Round *round, Report *out) {
    const Level *level = &round->level;
    const Run *run = &shell->playing.attempt.run;
    Arena arena = {0};
    FolderListing all = data_list(shell->services->data, &arena, "stages", ".stage", DATA_MODS_AND_SHIPPED);
    Report *stages = report_list(out, "stages");
    for (int i = 0; i < all.count; i++) report_text(stages, NULL, all.names[i]);
    report_text(out, "stage", level->desc.stage);
    Report *path = report_list(out, "path"), *pieces = report_list(out, "set_pieces");
    for (int i = 0; level_is_stage(level) && i < min_i(level->desc.number, MOST_LEGS); i++) {
        Leg leg = run->legs[i];
        if (!leg.stage[0]) continue;
        report_text(path, NULL, leg.stage);
        if (i + 1 < min_i(level->desc.number, MOST_LEGS)) {
            const Stage *stage = stage_load(&arena, shell->services->data, leg.stage, &shell->atlas.rules,
                                            STAGE_OUTLINE, &(Error){0});
            if (stage) report_set_pieces(&stage->course, leg.set_pieces, pieces);
            continue;
        }
        note_set_pieces(&leg, round);
        report_set_pieces(level->course, leg.set_pieces, pieces);
    }
    arena_release(&arena);
    if (!level_is_stage(level)) return;
    report_int(out, "gates", round->state.journey.gates_passed);
    report_int(out, "continues", run->continues);
    report_text(out, "rank", RANK_NAMES[shell->card.rank]);
}
