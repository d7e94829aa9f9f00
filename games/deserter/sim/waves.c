/* Encounters. They are anchored to distance along the route, so they work on any route, and are
 * spaced so that a level brings on its quota times the rules' supply. */
#include "sim/tick.h"

typedef enum { EITHER_SIDE, ONE_SIDE, BOTH_SIDES } Flank;

typedef struct {
    int count;
    Flank flank;
    float nearest_m, farthest_m; /* from the route */
    float ahead;                 /* of the vehicle, as a share of its ambush distance */
    float pause;                 /* before the next wave, as a share of what its size calls for */
} Wave;

/* Warm-up, ambush, breather and set piece, round and round. */
static const Wave WAVES[] = {
    {1, EITHER_SIDE, 11, 16, 0.7f, 1.2f}, {2, ONE_SIDE, 11, 24, 0.9f, 1.1f},
    {2, BOTH_SIDES, 12, 22, 0.9f, 1},     {4, BOTH_SIDES, 11, 26, 0.75f, 0.8f},
    {3, ONE_SIDE, 14, 36, 1, 0.9f},       {1, EITHER_SIDE, 20, 40, 1.2f, 1.7f},
    {2, EITHER_SIDE, 12, 34, 1.1f, 1.1f}, {5, EITHER_SIDE, 11, 38, 1.05f, 0.9f},
};

enum { TRIES_A_CRAWLER = 24, BEAT_CHECKS = 4 };
static const float BEAT_M = 18; /* how far a crawler walks each way */
static const float ROOM_FROM_ROCKS_M = 5, ROOM_FROM_ROUTE_M = 9, ROOM_FROM_OTHERS_M = 8;

static bool is_free(const Tick *tick, Vec2 plan) {
    for (const Crawler *other = tick->state->crawlers; other < tick->state->crawlers + MAX_CRAWLERS; other++)
        if (other->phase != CRAWLER_ABSENT &&
            v2_distance(plan, v3_plan(other->position)) < ROOM_FROM_OTHERS_M)
            return false;
    return true;
}

static bool can_walk(const Tick *tick, Vec2 from, Vec2 to) {
    for (int i = 0; i <= BEAT_CHECKS; i++) {
        Vec2 plan = v2_lerp(from, to, (float)i / BEAT_CHECKS);
        if (region_room_at(tick->level->region, plan) < ROOM_FROM_ROCKS_M ||
            spline_plan_distance(&tick->level->route, plan) < ROOM_FROM_ROUTE_M)
            return false;
    }
    return true;
}

/* Whether the player can see it now, and again half way to it. */
static bool will_be_seen(const Tick *tick, Vec2 plan, float anchor_m) {
    const Region *region = tick->level->region;
    Vec3 body = v3_add(region_ground(region, plan), tick->rules->crawler_mount);
    return region_in_sight(region, tick->eye, body) &&
           region_in_sight(
               region, spline_at(&tick->level->route, lerp(tick->state->distance_m, anchor_m, 0.5f)), body);
}

static void bring_on(const Tick *tick, Crawler *crawler, Vec2 plan, Vec2 goal, float anchor_m) {
    State *state = tick->state;
    *crawler = (Crawler){
        .phase = CRAWLER_RISING,
        .id = ++state->last_id,
        .position = region_ground(tick->level->region, plan),
        .yaw = direction_yaw(v3_from_plan(v2_sub(goal, plan), 0)),
        .goal = goal,
        .next_goal = plan,
        .hits_left = tick->rules->crawler.hits,
        .has_drone = true,
        .appeared_at_m = anchor_m,
    };
    crawler->legs.seconds = random_unit(&state->random) * tick->rules->walk_clip.seconds;
    crawler->drone_angle = random_between(&state->random, -PI, PI);
    crawler->shield_clock_seconds =
        random_unit(&state->random) * tick->rules->crawler.shield_every_seconds * 0.6f;
    tick_emit(tick,
              (Event){EVENT_SAND_BROKEN, crawler->position, .crawler = (int)(crawler - state->crawlers)});
}

/* Looks for a place beside the route ahead. As tries run out it comes nearer, and at last settles for one
 * that is hidden. */
static void place_crawler(const Tick *tick, Crawler *crawler, const Wave *wave, float side) {
    Random *random = &tick->state->random;
    const Spline *route = &tick->level->route;
    float ahead_m = rules_for_vehicle(tick->rules, tick->level->desc.vehicle)->ambush_ahead_m * wave->ahead;
    for (int tries = 0; tries < TRIES_A_CRAWLER; tries++) {
        float patience = 1 - (float)tries / TRIES_A_CRAWLER;
        float anchor_m =
            tick->state->distance_m + ahead_m * random_between(random, lerp(0.4f, 0.85f, patience), 1.15f);
        float heading = route_heading(route, anchor_m);
        float aside_m = side * random_between(random, wave->nearest_m, wave->farthest_m);
        Vec2 plan =
            v3_plan(v3_step(spline_at(route, anchor_m), direction_from_angles(heading + PI / 2, 0), aside_m));
        float beat_yaw = heading + PI + random_between(random, -1, 1);
        Vec2 goal = v2_step(plan, v3_plan(direction_from_angles(beat_yaw, 0)), BEAT_M);
        if (is_free(tick, plan) && can_walk(tick, plan, goal) &&
            (patience < 0.25f || will_be_seen(tick, plan, anchor_m))) {
            bring_on(tick, crawler, plan, goal, anchor_m);
            return;
        }
        if (patience < 0.6f) side = -side;
    }
}

void waves_step(const Tick *tick) {
    State *state = tick->state;
    const Level *level = tick->level;
    if (state->distance_m < state->next_wave_m) return;
    const Wave *wave = &WAVES[state->waves++ % COUNT_OF(WAVES)];
    float metres_a_crawler =
        level->speed_mps * level->time_limit_seconds / (level->quota * tick->rules->levels.supply);
    state->next_wave_m += metres_a_crawler * wave->count * wave->pause;

    float side = random_chance(&state->random, 0.5f) ? 1 : -1;
    int left = wave->count;
    for (Crawler *crawler = state->crawlers; crawler < state->crawlers + MAX_CRAWLERS && left > 0;
         crawler++) {
        if (crawler->phase != CRAWLER_ABSENT) continue;
        if (wave->flank == BOTH_SIDES || (wave->flank == EITHER_SIDE && random_chance(&state->random, 0.5f)))
            side = -side;
        place_crawler(tick, crawler, wave, side);
        left--;
    }
}
