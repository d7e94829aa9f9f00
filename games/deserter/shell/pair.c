#include "shell/pair.h"

#include "sim/daily.h"

/* A hiccup of the link, or a loose cable, costs no record. */
enum { FORGIVEN_TICKS = 5 * TICKS_PER_SECOND };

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

Order pair_order_online(const GameShell *shell, const Session *session) {
    const LevelDesc *desc = &session->round->level.desc;
    Ranking *ranking = shell->services->ranking;
    if (ranking->modded)
        ranking_bar(ranking, "modded data"); /* whose names are not to get into the progress */
    if (session->ticks > FORGIVEN_TICKS) ranking_bar(ranking, "joined under way");
    if (!level_is_stage(&session->round->level)) {
        const int day = day_of(shell, desc);
        return (Order){ROUND_CHOSEN, desc->number, desc->upgrades, day ? OUTING_DAILY : OUTING_ARCADE, day};
    }
    Order order = getaway_practice(desc, ROUND_CHOSEN);
    const Order *last = &shell->playing;
    const Run *run = &last->attempt.run;
    if (run_is_fresh(&order.attempt.run)) {
        if (text_same(desc->stage, session->round->rules.getaway.first_stage)) order.outing = OUTING_RUN;
    } else if (last->outing == OUTING_RUN && !last->kept && !run->finished &&
               run->from.number == desc->number && text_same(run->from.stage, desc->stage)) {
        order.outing = OUTING_RUN;
        order.attempt = last->attempt;
        run_go_back(&order.attempt.run, &shell->atlas.rules);
        order.attempt.run.from = *desc;
    } else if (desc->score > 0) {
        ranking_bar(ranking, "joined under way");
    }
    return order;
}

void pair_follow(GameShell *shell, const Session *session) {
    Round *round = session->round;
    const int ticks = session->ticks - shell->followed_ticks;
    shell->followed_ticks = session->ticks;
    if (level_gunners(&round->level) == 1) return;
    pair_seat(shell, round);
    if (sitter_plays(&round->notes.sitters[0]) && sitter_plays(&round->notes.sitters[1])) return;
    shell->unmanned_ticks += max_i(ticks, 0);
    if (shell->unmanned_ticks > FORGIVEN_TICKS) ranking_bar(shell->services->ranking, "a bot had a gun");
}
