/* The quota, the multiplier, bonuses and medals. */
#include "sim/tick.h"

const char *const BONUS_NAMES[] = {"none",      "formation", "chain",       "interrupt", "weak point", "time",
                                   "untouched", "volley",    "full volley", "dodged",    "stung",      NULL};
const char *const MEDAL_NAMES[] = {"none", "bronze", "silver", "gold", NULL};

int score_award(const Tick *tick, int points) {
    points *= tick->state->multiplier;
    tick->state->score = min_i(tick->state->score + points, MOST_SCORE);
    tick_gunner(tick)->score = min_i(tick_gunner(tick)->score + points, MOST_SCORE);
    return points;
}

void score_keep_chain(const Tick *tick) {
    if (tick->state->chain_clock > 0)
        tick->state->chain_clock = clock_from_seconds(tick->rules->score.chain_seconds);
}

int score_kill(const Tick *tick, int points, int worth) {
    State *state = tick->state;
    const Rules *rules = tick->rules;
    if (state->chain_clock > 0)
        state->multiplier = min_i(state->multiplier + 1, rules->score.most_multiplier);
    state->best_multiplier = max_i(state->best_multiplier, state->multiplier);
    state->chain_clock = clock_from_seconds(rules->score.chain_seconds);
    state->kills =
        min_i(state->kills + worth,
              max_i(state_quota(state, tick->level) - state_kept_for_boss(state, tick->level), state->kills));
    tick_gunner(tick)->kills += worth > 0;
    state->deflector_wait = max_i(state->deflector_wait - 1, 0);
    missiles_earn(tick);
    if (!state->slowed)
        state->meter_seconds =
            min_f(state->meter_seconds + rules->bullet_time.refill_seconds, level_meter_seconds(tick->level));
    return score_award(tick, points);
}

void score_bonus(const Tick *tick, Bonus bonus, Vec3 position, int points, int count) {
    tick_emit(tick, (Event){EVENT_BONUS, position, .points = score_award(tick, points), .bonus = bonus,
                            .count = count});
    bool salvaged =
        bonus == BONUS_FORMATION || bonus == BONUS_WEAK_POINT || (bonus == BONUS_CHAIN && count % 2 == 0);
    if (!salvaged || !level_has(tick->level, UPGRADE_SALVAGE)) return;
    float seconds = tick->rules->upgrades.salvage_seconds;
    tick->state->lost_clock -= clock_from_seconds(seconds);
    tick_emit(tick, (Event){EVENT_TIME_GAINED, position, .count = (int)roundf(seconds)});
}

void score_win(const Tick *tick) {
    State *state = tick->state;
    const ScoreRules *rules = &tick->rules->score;
    int seconds = (int)state_seconds_left(state, tick->level);
    /* Counted against the normal clock, so that an easier one brings no medal nearer. */
    float spare = tick->level->time_limit_seconds * (1 - 1 / level_difficulty(tick->level)->time_factor);
    /* A run's clock goes on from stage to stage, and is counted once. */
    bool goes_on = level_is_stage(tick->level) && state_next_stage(state, tick->level)[0];
    if (goes_on) seconds = 0;
    state->time_bonus = goes_on ? 0 : max_i(seconds - (int)roundf(spare), 0) * rules->second_left;
    state->score = min_i(state->score + state->time_bonus, MOST_SCORE);
    tick_emit(tick, (Event){EVENT_BONUS, tick->eye, .points = state->time_bonus, .bonus = BONUS_TIME,
                            .count = seconds});
    if (!state_is_untouched(state, tick->level)) return;
    state->score = min_i(state->score + rules->untouched, MOST_SCORE);
    tick_emit(tick, (Event){EVENT_BONUS, tick->eye, .points = rules->untouched, .bonus = BONUS_UNTOUCHED});
}

Medal state_medal(const State *state, const Level *level) {
    if (state->outcome != OUTCOME_WON || level_is_stage(level)) return MEDAL_NONE;
    return state->score >= level->story.gold     ? MEDAL_GOLD
           : state->score >= level->story.silver ? MEDAL_SILVER
                                                 : MEDAL_BRONZE;
}
