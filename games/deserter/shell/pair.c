#include "shell/pair.h"

#include "sim/daily.h"

/* A hiccup of the link, or a loose cable, costs no record. */
enum { FORGIVEN_TICKS = 5 * TICKS_PER_SECOND };
static const char JOINED_LATE[] = "joined under way";

void pair_seat(const GameShell *shell, Round *round) {
    const Party *party = shell->services->party;
    for (int i = 0; i < party->count; i++)
        round->notes.sitters[i] = sitter_of(&(Occupant){party_name(i), party->people[i].by_bot});
}

/* Its day, or 0 if it is no daily run. */
static int day_of(const GameShell *shell, const LevelDesc *desc) {
    const int day = desc->seed < INT32_MAX ? daily_read_day(daily_write_day((int)desc->seed).text) : 0;
    const LevelDesc daily = daily_level(day, shell->atlas.campaign);
    return desc->random_path && !desc->endless_bullet_time && desc->number == daily.number &&
                   desc->vehicle == daily.vehicle && desc->difficulty == daily.difficulty
               ? day
               : 0;
}

RunSlot pair_online_slot(const GameShell *shell) {
    return shell->services->hosting ? SLOT_HOSTED : SLOT_JOINED;
}

/* Whether the server's stage goes on with this run: from its last gate, or from an earlier one if it is under
 * way. */
static bool goes_on_with(const Run *run, const Session *session) {
    const LevelDesc *desc = &session->round->level.desc, *from = &run->from;
    return !run->finished && from->number == desc->number && text_same(from->stage, desc->stage) &&
           from->seed == desc->seed && from->difficulty == desc->difficulty &&
           (from->gate == desc->gate ? from->score == desc->score
                                     : from->gate > desc->gate && session->ticks > 0);
}

/* The server sends only a stage. The rest of its run is in what has been played here, or was saved. */
static bool recall_run(GameShell *shell, const Session *session, Order *out) {
    *out = shell->playing;
    const Run *run = &out->attempt.run;
    return (out->outing == OUTING_RUN && run->from.news_ticks > 0 && goes_on_with(run, session)) ||
           (getaway_saved_run(shell, pair_online_slot(shell), out) && goes_on_with(run, session));
}

static Order order_stage(GameShell *shell, const Session *session) {
    const Services *services = shell->services;
    const LevelDesc *desc = &session->round->level.desc;
    Order order = getaway_practice(desc, ROUND_CHOSEN), recalled;
    if (run_is_fresh(&order.attempt.run)) {
        if (!text_same(desc->stage, session->round->rules.getaway.first_stage)) return order;
        order.outing = OUTING_RUN;
        /* As when playing alone, flags must not cost the host the run that they left. */
        order.kept = !services->hosting || !services->standard_start ||
                     logbook_run_place(services->progress, SLOT_HOSTED) == 0;
    } else if (recall_run(shell, session, &recalled)) {
        order.outing = OUTING_RUN;
        order.attempt = recalled.attempt;
        order.kept = recalled.kept;
        run_go_back(&order.attempt.run, &shell->atlas.rules);
        order.attempt.run.from = *desc;
    } else if (desc->score > 0) {
        services->ranking->helped = JOINED_LATE;
    }
    order.kept &= services->hosting || ranking_may_advance(services->ranking);
    return order;
}

Order pair_order_online(GameShell *shell, const Session *session) {
    const LevelDesc *desc = &session->round->level.desc;
    Ranking *ranking = shell->services->ranking;
    if (ranking->modded && !shell->services->hosting)
        ranking_bar(ranking, "modded data"); /* whose names are not to get into the progress */
    if (session->ticks > FORGIVEN_TICKS) ranking->helped = JOINED_LATE;
    if (level_is_stage(&session->round->level)) return order_stage(shell, session);
    const int day = day_of(shell, desc);
    return (Order){ROUND_CHOSEN, desc->number, desc->upgrades, day ? OUTING_DAILY : OUTING_ARCADE, day};
}

void pair_follow(GameShell *shell, const Session *session) {
    Round *round = session->round;
    const int ticks = session->ticks - shell->followed_ticks;
    shell->followed_ticks = session->ticks;
    if (level_gunners(&round->level) == 1) return;
    pair_seat(shell, round);
    if (sitter_plays(&round->notes.sitters[0]) && sitter_plays(&round->notes.sitters[1])) return;
    Ranking *ranking = shell->services->ranking;
    shell->unmanned_ticks += max_i(ticks, 0);
    if (shell->unmanned_ticks > FORGIVEN_TICKS && !ranking->helped) ranking->helped = "a bot had a gun";
}
