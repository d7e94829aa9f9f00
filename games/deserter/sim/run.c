#include "sim/run.h"

#include "base/text.h"
#include "sim/way.h"

#include <string.h>

/* A stretch that is left sooner than this has not been tried yet. */
static const float GRACE_SECONDS = 5;
static const float CORNERED_SECONDS = 10;
static const float MOST_SECONDS = 3600;

const char *const RANK_NAMES[] = {"none", "C", "B", "A", "S", NULL};

LevelDesc run_stage(LevelDesc like, const char *stage, int number) {
    text_copy(like.stage, sizeof like.stage, stage);
    like.number = number;
    like.upgrades = (Upgrades){0};
    like.gate = like.turns = like.score = 0;
    like.seconds = 0;
    like.at_boss = false;
    return like;
}

Run run_begin(const LevelDesc *from) {
    Run run = {*from};
    run.from.number = min_i(from->number, MOST_LEGS);
    memcpy(run.legs[run.from.number - 1].stage, from->stage, STAGE_NAME_SIZE);
    return run;
}

static void forgive(Run *run) {
    run->forfeit_seconds = 0;
    run->tried = run->cornered = false;
}

static void pass_gate(Run *run, Leg *leg, const State *state, const Level *level) {
    const Journey *journey = &state->journey;
    int gate = journey->gates_passed - 1;
    const Split *split = &journey->splits[gate];
    const Road *road = &level->course->roads[max_i(plan_gate_road(&journey->plan, level->course, gate), 0)];
    leg->gates[gate] =
        (Passing){split->score, max_i((int)(min_f(split->seconds_left, MOST_SECONDS) * 10), 1)};
    run->from.gate = gate + 1;
    run->from.at_boss = false;
    run->from.turns = journey->plan.turns;
    run->from.score = split->score;
    /* A level that starts there adds the gate's own seconds. */
    run->from.seconds = min_f(split->seconds_left - gate_seconds(&road->gate, level), MOST_SECONDS);
    forgive(run);
}

static void pass_wormhole(Run *run, const State *state, const Level *level) {
    const char *next = state_next_stage(state, level);
    LevelDesc *from = &run->from;
    run->finished = !next[0] || from->number == MOST_LEGS;
    if (run->finished) return;
    memcpy(run->legs[from->number++].stage, next, STAGE_NAME_SIZE);
    memcpy(from->stage, next, STAGE_NAME_SIZE);
    from->gate = from->turns = 0;
    from->score = state->score;
    from->seconds = min_f(state_seconds_left(state, level), MOST_SECONDS);
    forgive(run);
}

static void add_forfeits(Run *run, const State *state, const Level *level) {
    const Journey *journey = &state->journey;
    float seconds = TICK_SECONDS * (state->slowed ? level->rules->bullet_time.time_scale : 1);
    if (way_spot(state, level).in_yard) run->forfeit_seconds += seconds;
    /* A second try at a stretch costs as much as a hit, or it could be tried until it went well. */
    int since = state->clock - (run->from.gate > 0 ? journey->splits[run->from.gate - 1].clock : 0);
    if (since > GRACE_SECONDS * CLOCK_A_SECOND && !run->tried) {
        run->tried = true;
        run->forfeit_seconds += level->rules->damage.cost_seconds;
    }
}

void run_follow(Run *run, const State *state, const Level *level, const Events *events) {
    if (run->lost || run->finished || run->from.number != min_i(level->desc.number, MOST_LEGS)) return;
    Leg *leg = &run->legs[run->from.number - 1];
    leg->turns = state->journey.plan.turns;
    if (state->journey.gates_passed > run->from.gate) pass_gate(run, leg, state, level);
    add_forfeits(run, state, level);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_PLAYER_HIT) run->forfeit_seconds += (float)event->count;
        if (event->kind == EVENT_SET_OFF && event->count == 1 && event->thing > 0)
            leg->set_pieces[level->course->things[event->thing - 1].kind] = true;
    }
    run->cornered = run->tried && state_seconds_left(state, level) < CORNERED_SECONDS;
    run->lost = state->outcome == OUTCOME_LOST;
    if (state->outcome == OUTCOME_WON) pass_wormhole(run, state, level);
}

void run_go_back(Run *run, const Rules *rules) {
    LevelDesc *from = &run->from;
    if (run_is_fresh(run)) {
        *run = run_begin(from);
        return;
    }
    from->seconds = run_would_continue(run) ? max_f(from->seconds, rules->getaway.continue_seconds)
                                            : max_f(from->seconds - run->forfeit_seconds, -MOST_SECONDS);
    run->continues += run_would_continue(run);
    forgive(run);
    run->lost = false;
}

void run_pick_standard(Run *run) {
    const Upgrades standard = upgrades_standard(LAST_LEVEL);
    for (int i = 0; i < MAX_UPGRADES && run_picks_owed(run) > 0; i++)
        upgrades_add(&run->from.upgrades, standard.picks[i]);
}

Rank run_rank(const Run *run, int score, const Rules *rules) {
    if (run->from.gunners > 1) score = (int)(score / level_growth(&(Level){run->from}));
    return run->continues > 0               ? RANK_C
           : score >= rules->getaway.rank_s ? RANK_S
           : score >= rules->getaway.rank_a ? RANK_A
                                            : RANK_B;
}
