/* Which crossing a bot takes, and what it walks round. Both become tolls on the level's cells. */
#include "bot/mind.h"

#include <string.h>

/* A raider varies its way by up to this much extra walking, so that defenders cannot count on one. */
static const float RAID_WHIM_M = 40, ESCAPE_WHIM_M = 32;
/* A foe near the way to a crossing is worth this much of a detour to a carrier. */
static const float FOE_DETOUR_M = 14, FOE_NEAR_WAY_M = 4;
static const float FOE_MEMORY_SECONDS = 3;
/* A runner keeps this many cells from foes if it can, and thinks again this often. */
enum { BERTH_CELLS = 2, BERTH_TOLL = 12, CLOSED_TOLL = UINT8_MAX };
static const float RETHINK_SECONDS = 1.5f;
static const float CLOSE_ENOUGH_M = 0.4f;
/* An escort slows over this distance, so that it falls in with the carrier's pace and does not stop and
 * start. */
static const float EASE_M = 1.2f, SLOWEST_PACE = 0.4f;

static float danger_m(const Mind *mind, int crossing) {
    const TeamView *view = mind->view;
    Vec2 gap = view->level->crossings[crossing].centre;
    float sum_m = 0;
    for (int slot = 0; slot < view->team_size; slot++) {
        if (!foe_known(view, slot, FOE_MEMORY_SECONDS)) continue;
        Vec2 foe = foe_place(view, slot);
        float aside_m = v2_distance(mind->place, foe) + v2_distance(foe, gap) - v2_distance(mind->place, gap);
        if (aside_m < FOE_NEAR_WAY_M) sum_m += FOE_DETOUR_M;
    }
    return sum_m;
}

/* The crossing of a teammate near by that is already on a raid, so that they arrive together. */
static int raiders_crossing(const Mind *mind) {
    for (int slot = 0; slot < mind->view->team_size; slot++) {
        const Bot *mate = &mind->squad->bots[slot];
        bool raiding = mate->intent == INTENT_TAKE_FLAG || mate->intent == INTENT_CLEAR_THE_WAY;
        if (raiding && mate->crossing != NOBODY &&
            v2_distance(mind->place, friend_place(mind->view, slot)) < mind->view->rules->sight.range_m)
            return mate->crossing;
    }
    return NOBODY;
}

static int choose_crossing(const Mind *mind) {
    Bot *bot = mind->bot;
    const TeamView *view = mind->view;
    bool raiding = (bot->intent == INTENT_TAKE_FLAG || bot->intent == INTENT_CLEAR_THE_WAY) &&
                   view->theirs.state == FLAG_HOME && view->ours.state == FLAG_HOME;
    int best = raiding ? raiders_crossing(mind) : NOBODY;
    if (best != NOBODY || (!raiding && bot->intent != INTENT_CARRY_HOME)) return best;
    float best_m = INFINITY;
    for (int i = 0; i < view->level->crossing_count; i++) {
        float cost_m = distance_by_crossing_m(view->level, mind->place, bot->objective, i);
        cost_m += random_between(&bot->random, 0, raiding ? RAID_WHIM_M : ESCAPE_WHIM_M);
        if (!raiding && mind->talents->careful) cost_m += danger_m(mind, i);
        if (cost_m < best_m) best = i, best_m = cost_m;
    }
    return best;
}

static void close_other_crossings(Bot *bot, const Level *level) {
    for (int i = 0; i < level->crossing_count; i++) {
        if (i == bot->crossing) continue;
        for (int column = level->crossings[i].first_column; column <= level->crossings[i].last_column;
             column++)
            bot->tolls[level->rows / 2 * level->columns + column] = CLOSED_TOLL;
    }
}

static void give_berth(Bot *bot, const Level *level, Vec2 foe) {
    int foe_column = level_column(level, foe.x), foe_row = level_row(level, foe.y);
    for (int row = foe_row - BERTH_CELLS; row <= foe_row + BERTH_CELLS; row++)
        for (int column = foe_column - BERTH_CELLS; column <= foe_column + BERTH_CELLS; column++)
            if (level_holds(level, column, row)) bot->tolls[row * level->columns + column] = BERTH_TOLL;
}

static void set_tolls(const Mind *mind) {
    Bot *bot = mind->bot;
    const TeamView *view = mind->view;
    memset(bot->tolls, 0, (size_t)view->level->columns * view->level->rows);
    for (int slot = 0; slot < view->team_size; slot++)
        if (bot->intent == INTENT_CARRY_HOME && mind->talents->careful && foe_known(view, slot, 0))
            give_berth(bot, view->level, foe_place(view, slot));
    if (bot->crossing != NOBODY) close_other_crossings(bot, view->level);
    walker_stop(&bot->walker);
}

Vec2 route_steer(const Mind *mind) {
    Bot *bot = mind->bot;
    bool crosses = level_half(mind->place) != level_half(bot->objective);
    bool new_task = bot->route_tick == 0, crossed = !crosses && bot->crossing != NOBODY;
    if (new_task || crossed) bot->crossing = NOBODY;
    if (new_task && crosses) bot->crossing = choose_crossing(mind);
    if (new_task || crossed || (mind->carrying && mind->view->tick >= bot->route_tick)) {
        set_tolls(mind);
        bot->route_tick = mind->view->tick + ticks_from_seconds(RETHINK_SECONDS);
    }
    float distance_m = v2_distance(mind->place, bot->goal);
    if (!bot->walker.walking && distance_m < CLOSE_ENOUGH_M) return v2(0, 0);
    walker_go(&bot->walker, bot->goal);
    Vec2 move = walker_steer(&bot->walker, mind->view->level, mind->place, bot->tolls);
    return bot->intent == INTENT_ESCORT ? v2_scale(move, clamp_f(distance_m / EASE_M, SLOWEST_PACE, 1))
                                        : move;
}
