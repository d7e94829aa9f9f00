/* From a role to a intent and the place where it is done. */
#include "bot/mind.h"

/* Anyone this near to a loose flag goes for it, whatever their role. */
static const float OPPORTUNITY_M = 9;
/* A careful bot with no foe about rests from the first share of its health to the second. */
static const float REST_BELOW = 0.45f, REST_UNTIL = 0.9f;
static const float FRESH_SIGHTING_SECONDS = 2;
static const float ARRIVED_M = 2;
static const float ESCORT_M = 3.5f;
/* The search for a thief starts this near to its stand. */
static const float SEARCH_M = 5;
/* A lone carrier that has lost the thief tries each base in turn for this long. */
enum { PATROL_TICKS = 12 * TICKS_PER_SECOND };

/* How a place to wait is chosen: the best of some random cells in a ring. Worths are in metres. */
typedef struct {
    float nearest_m, furthest_m;
    float shade_worth_m, outlook_worth_m; /* for shade, and for a line of fire to the ring's middle */
    float walk_cost;                      /* for each metre from the bot; below 0 it roams */
    float seconds;                        /* before it moves on */
} PostRule;

enum { POST_SAMPLES = 24 };
static const PostRule POST_RULES[INTENT_COUNT] = {
    [INTENT_GUARD] = {3, 9, 6, 10, 0.2f, 9},
    [INTENT_HOLD_FLAG] = {2, 9, 0, 3, 0.3f, 7},
    [INTENT_CLEAR_THE_WAY] = {3, 9, 4, 10, 0.3f, 6},
    [INTENT_SEARCH] = {3, 14, 0, -4, -0.3f, 5},
    [INTENT_HEAL] = {0, 8, 12, 0, 1, 10},
};
/* A post loses a metre of worth for each metre that it is nearer than this to a teammate. */
static const float ELBOW_ROOM_M = 6;

static float post_worth_m(const Mind *mind, const PostRule *rule, Vec2 middle, Vec2 post) {
    const Level *level = mind->view->level;
    bool outlook =
        level_clear_between(level, level_ground(level, post), level_ground(level, middle), RAY_SPELL);
    float worth_m = level_in_shade(level, post) * rule->shade_worth_m + outlook * rule->outlook_worth_m -
                    travel_distance_m(level, mind->place, post) * rule->walk_cost;
    for (int slot = 0; slot < mind->view->team_size; slot++)
        if (slot != mind->bot->slot)
            worth_m -= max_f(ELBOW_ROOM_M - v2_distance(post, friend_place(mind->view, slot)), 0);
    return worth_m;
}

static Vec2 find_post(const Mind *mind, const PostRule *rule, Vec2 middle) {
    const Level *level = mind->view->level;
    Vec2 best = middle;
    float best_m = -INFINITY;
    for (int i = 0; i < POST_SAMPLES; i++) {
        float yaw = random_between(&mind->bot->random, -PI, PI);
        float radius_m = random_between(&mind->bot->random, rule->nearest_m, rule->furthest_m);
        Vec2 point = v2_step(middle, plan_from_yaw(yaw), radius_m);
        if (!level_cell_at(level, point)->reachable || level_half(point) != level_half(middle)) continue;
        Vec2 post = level_centre(level, level_column(level, point.x), level_row(level, point.y));
        float worth_m = post_worth_m(mind, rule, middle, post);
        if (worth_m > best_m) best = post, best_m = worth_m;
    }
    return best;
}

static void go(const Mind *mind, Intent intent, Vec2 objective) {
    Bot *bot = mind->bot;
    if (bot->intent != intent) bot->route_tick = 0;
    bot->intent = intent;
    bot->objective = objective;
}

static void take_post(const Mind *mind, Intent intent, Vec2 middle) {
    Bot *bot = mind->bot;
    const PostRule *rule = &POST_RULES[intent];
    bool searched = intent == INTENT_SEARCH && v2_distance(mind->place, bot->post) < ARRIVED_M;
    bool on_the_way = v2_distance(mind->place, middle) > rule->furthest_m + ARRIVED_M;
    if (bot->intent != intent || searched || (mind->view->tick >= bot->post_tick && !on_the_way)) {
        bot->post = find_post(mind, rule, middle);
        bot->post_tick = mind_later(mind, rule->seconds * 0.7f, rule->seconds * 1.3f);
    }
    go(mind, intent, bot->post);
}

/* From afar, a thief that is making for a crossing is met there, if the bot can get there first. */
static Vec2 head_off(const Mind *mind) {
    const TeamView *view = mind->view;
    Vec2 thief = view->ours.position, heading = v2_unit(mind->bot->tracks[view->ours.carrier].velocity);
    if (level_half(thief) != view->team || v2_distance(mind->place, thief) < view->rules->fireball.range_m)
        return thief;
    Vec2 gap =
        view->level->crossings[level_nearest_crossing(view->level, v2_step(thief, heading, OPPORTUNITY_M))]
            .centre;
    return v2_distance(mind->place, gap) < v2_distance(thief, gap) ? gap : thief;
}

/* A thief that is out of sight is on its way to its own stand, or hiding near it. */
static void retrieve(const Mind *mind) {
    const TeamView *view = mind->view;
    Bot *bot = mind->bot;
    if (view->ours.state != FLAG_CARRIED) {
        go(mind, INTENT_RETURN_FLAG, view->ours.position);
    } else if (foe_known(view, view->ours.carrier, FRESH_SIGHTING_SECONDS)) {
        go(mind, INTENT_CHASE, head_off(mind));
    } else if (bot->intent == INTENT_SEARCH || v2_distance(mind->place, view->away) < SEARCH_M) {
        take_post(mind, INTENT_SEARCH, view->away);
    } else {
        go(mind, INTENT_CHASE, view->away);
    }
}

/* With no teammate, a carrier has to get its own flag back, and the thief may be hunting it too. */
static void hunt_alone(const Mind *mind) {
    const TeamView *view = mind->view;
    bool homeward = view->ours.state == FLAG_CARRIED &&
                    (view->tick - view->foes[view->ours.carrier].seen.tick) / PATROL_TICKS % 2 == 1;
    if (homeward)
        take_post(mind, INTENT_HOLD_FLAG, view->home);
    else
        retrieve(mind);
}

static void carry(const Mind *mind) {
    const TeamView *view = mind->view;
    bool can_score = view->ours.state == FLAG_HOME || view->phase == PHASE_SUDDEN_DEATH;
    bool far_out = mind->bot->intent != INTENT_HOLD_FLAG &&
                   v2_distance(mind->place, view->home) > POST_RULES[INTENT_HOLD_FLAG].furthest_m;
    if (!can_score && view->team_size == 1)
        hunt_alone(mind);
    else if (can_score || far_out)
        go(mind, INTENT_CARRY_HOME, view->home);
    else
        take_post(mind, INTENT_HOLD_FLAG, view->home);
}

/* Keeps near the carrier without treading on its heels, and waits for one that is coming this way. */
static void escort(const Mind *mind) {
    Vec2 carrier = mind->view->theirs.position, offset = v2_sub(mind->place, carrier);
    bool in_touch =
        v2_length(offset) < OPPORTUNITY_M && level_can_walk(mind->view->level, mind->place, carrier);
    go(mind, INTENT_ESCORT,
       in_touch ? v2_step(carrier, v2_unit(offset), min_f(v2_length(offset), ESCORT_M)) : carrier);
}

static void attack(const Mind *mind) {
    const TeamView *view = mind->view;
    if (view->theirs.state == FLAG_DROPPED)
        go(mind, INTENT_TAKE_FLAG, view->theirs.position);
    else
        take_post(mind, INTENT_CLEAR_THE_WAY, view->away);
}

static bool wants_rest(const Mind *mind) {
    const TeamView *view = mind->view;
    float share = mind->self->health / view->rules->actor.health;
    bool quiet =
        view->ours.state == FLAG_HOME && view->theirs.state == FLAG_HOME && view->phase == PHASE_REGULAR;
    if (!mind->talents->careful || !quiet || mind->bot->role == ROLE_DEFENDER) return false;
    for (int slot = 0; slot < view->team_size; slot++)
        if (foe_known(view, slot, FRESH_SIGHTING_SECONDS) &&
            v2_distance(mind->place, foe_place(view, slot)) < view->rules->fireball.range_m)
            return false;
    return view->rules->actor.heal_per_second > 0 &&
           share < (mind->bot->intent == INTENT_HEAL ? REST_UNTIL : REST_BELOW);
}

/* A chance, once seized, is followed twice as far, since the way to it may first lead away. */
static bool is_handy(const Mind *mind, const KnownFlag *flag, Intent intent) {
    float reach_m = OPPORTUNITY_M * (mind->bot->intent == intent ? 2 : 1);
    return travel_distance_m(mind->view->level, mind->place, flag->position) < reach_m;
}

static void follow_role(const Mind *mind) {
    const TeamView *view = mind->view;
    switch (mind->bot->role) {
    case ROLE_ATTACKER: attack(mind); break;
    case ROLE_DEFENDER: take_post(mind, INTENT_GUARD, view->home); break;
    case ROLE_ESCORT: escort(mind); break;
    case ROLE_RETRIEVER: retrieve(mind); break;
    default: go(mind, INTENT_TAKE_FLAG, view->theirs.position); break;
    }
}

void tasks_choose(const Mind *mind) {
    const TeamView *view = mind->view;
    bool in_pursuit = mind->bot->role == ROLE_RETRIEVER && view->theirs.state == FLAG_HOME &&
                      mind->bot->intent != INTENT_TAKE_FLAG && mind->bot->target == view->ours.carrier;
    if (view->ours.state == FLAG_DROPPED && is_handy(mind, &view->ours, INTENT_RETURN_FLAG))
        go(mind, INTENT_RETURN_FLAG, view->ours.position);
    else if (mind->carrying)
        carry(mind);
    else if (view->theirs.state != FLAG_CARRIED && !in_pursuit &&
             is_handy(mind, &view->theirs, INTENT_TAKE_FLAG))
        go(mind, INTENT_TAKE_FLAG, view->theirs.position);
    else if (wants_rest(mind))
        take_post(mind, INTENT_HEAL, mind->bot->intent == INTENT_HEAL ? mind->bot->post : mind->place);
    else
        follow_role(mind);
}
