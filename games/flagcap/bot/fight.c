/* Whom a bot fights, and where it stands to do so. */
#include "bot/mind.h"

/* How a intent fights. A bot stops for a foe that is within `leash_m` of its objective, and then tries
 * to keep `range_m` from it. With no leash it only shoots in passing. */
static const struct {
    float leash_m, range_m;
} STANCES[INTENT_COUNT] = {
    [INTENT_HOLD_FLAG] = {14, 15}, [INTENT_CLEAR_THE_WAY] = {100, 7}, [INTENT_GUARD] = {17, 6.5f},
    [INTENT_ESCORT] = {11, 5},     [INTENT_CHASE] = {2, 4.5f},        [INTENT_SEARCH] = {8, 7},
};

/* How much nearer a foe seems when a target is chosen. */
static const float THIEF_BIAS_M = 10, CURRENT_BIAS_M = 2, WOUNDED_BIAS_M = 6, COVER_BIAS_M = -8;
/* Beyond its range by this much, a bot closes in by a path instead of sidestepping. */
static const float CLOSE_IN_M = 3.5f;
/* A careful bot with less than this share of its health fights from further off. */
static const float HURT_SHARE = 0.3f, HURT_RANGE_M = 12;
static const float GUARD_PULL = 0.4f;
enum { FOOTWORK_WAYS = 10 };
static const float FOOTWORK_M = 4, STEP_DONE_M = 1;

void fight_watch(const Mind *mind) {
    /* Lagging by half its reaction time, a bot is fooled by a sidestep much as a person is. */
    float catch_up = 2 * TICK_SECONDS / mind->talents->reaction_seconds;
    int reaction_ticks = ticks_from_seconds(mind->talents->reaction_seconds);
    for (int slot = 0; slot < mind->view->team_size; slot++) {
        const Foe *foe = &mind->view->foes[slot];
        int *watched_ticks = &mind->bot->tracks[slot].watched_ticks;
        Vec2 *velocity = &mind->bot->tracks[slot].velocity;
        /* Attention fades as fast as it grows, so a foe that flits behind a corner is not news again. */
        *watched_ticks =
            clamp_i(*watched_ticks + (foe->alive && foe->seen.visible ? 1 : -1), 0, 3 * reaction_ticks);
        float speed = v2_length(foe->seen.velocity), run = mind->view->rules->actor.run_m_per_s;
        *velocity = v2_lerp(*velocity, v2_scale(foe->seen.velocity, speed > run ? run / speed : 1), catch_up);
    }
}

bool fight_noticed(const Mind *mind, int slot) {
    return mind->view->foes[slot].alive &&
           mind->bot->tracks[slot].watched_ticks >= ticks_from_seconds(mind->talents->reaction_seconds);
}

static bool has_shot(const Mind *mind, Vec2 from, int slot) {
    const Level *level = mind->view->level;
    return level_clear_between(level, level_ground(level, from), mind->view->foes[slot].seen.position,
                               RAY_SPELL);
}

static int choose_target(const Mind *mind) {
    const TeamView *view = mind->view;
    int best = NOBODY;
    float best_m = INFINITY;
    for (int slot = 0; slot < view->team_size; slot++) {
        float seems_m = v2_distance(mind->place, foe_place(view, slot));
        if (!fight_noticed(mind, slot) || seems_m > view->rules->sight.range_m) continue;
        if (slot == view->ours.carrier && seems_m < view->rules->fireball.range_m) seems_m -= THIEF_BIAS_M;
        if (mind->bot->intent == INTENT_GUARD)
            seems_m += GUARD_PULL * v2_distance(foe_place(view, slot), view->home);
        if (slot == mind->bot->target) seems_m -= CURRENT_BIAS_M;
        if (!has_shot(mind, mind->place, slot)) seems_m -= COVER_BIAS_M;
        if (mind->talents->cunning)
            seems_m -= WOUNDED_BIAS_M * (1 - view->foes[slot].seen.health / view->rules->actor.health);
        if (seems_m < best_m) best = slot, best_m = seems_m;
    }
    return best;
}

static float footwork_worth_m(const Mind *mind, Vec2 point, float range_m) {
    const Bot *bot = mind->bot;
    float worth_m = -fabsf(v2_distance(point, foe_place(mind->view, bot->target)) - range_m);
    /* Whoever wants to be out of range also wants something in between. */
    bool hiding = range_m >= HURT_RANGE_M;
    const float line_worth_m = 3, tether_m = 7;
    if (has_shot(mind, point, bot->target) != hiding) worth_m += line_worth_m;
    /* A guard keeps between the foe and the flag. */
    if (bot->intent == INTENT_GUARD) worth_m -= GUARD_PULL * v2_distance(point, mind->view->home);
    if (bot->intent != INTENT_CLEAR_THE_WAY)
        worth_m -= max_f(v2_distance(point, bot->objective) - tether_m, 0);
    return worth_m;
}

static void choose_footwork(const Mind *mind, float range_m) {
    Bot *bot = mind->bot;
    const float whim_m = 2;
    float first_yaw = random_between(&bot->random, -PI, PI), best_m = -INFINITY;
    bot->footwork = bot->objective;
    for (int way = 0; way < FOOTWORK_WAYS; way++) {
        Vec2 direction = plan_from_yaw(first_yaw + way * TAU / FOOTWORK_WAYS);
        if (!mind_has_room(mind, direction, FOOTWORK_M)) continue;
        Vec2 point = v2_step(mind->place, direction, FOOTWORK_M);
        float worth_m = footwork_worth_m(mind, point, range_m) + random_between(&bot->random, 0, whim_m);
        if (worth_m > best_m) bot->footwork = point, best_m = worth_m;
    }
    bot->footwork_tick = mind_later(mind, 0.5f, 0.9f);
}

static bool stops_to_fight(const Mind *mind) {
    const Bot *bot = mind->bot;
    if (bot->target == NOBODY) return false;
    Vec2 foe = foe_place(mind->view, bot->target);
    /* One that a teammate sees beyond the wall is near only as the crow flies. */
    return v2_distance(foe, bot->objective) < STANCES[bot->intent].leash_m &&
           travel_distance_m(mind->view->level, mind->place, foe) < mind->view->rules->sight.range_m;
}

void fight_position(const Mind *mind) {
    Bot *bot = mind->bot;
    bot->target = choose_target(mind);
    bot->goal = bot->objective;
    if (!stops_to_fight(mind)) {
        bot->footwork_tick = 0;
        return;
    }
    float range_m = STANCES[bot->intent].range_m;
    bool hurt = mind->self->health < HURT_SHARE * mind->view->rules->actor.health;
    if (hurt && mind->talents->careful && bot->intent == INTENT_CLEAR_THE_WAY) range_m = HURT_RANGE_M;

    Vec2 foe = foe_place(mind->view, bot->target);
    if (v2_distance(mind->place, bot->footwork) < STEP_DONE_M) bot->footwork_tick = 0;
    bool stepping = mind->view->tick < bot->footwork_tick;
    bool far =
        v2_distance(mind->place, foe) > range_m + CLOSE_IN_M || !has_shot(mind, mind->place, bot->target);
    if (!stepping && far && range_m < HURT_RANGE_M) {
        bot->goal = foe;
        return;
    }
    if (!stepping) choose_footwork(mind, range_m);
    bot->goal = bot->footwork;
}
