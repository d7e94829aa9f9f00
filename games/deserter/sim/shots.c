/* Shots are projectiles. Each tick's whole stretch of flight is swept, and the first thing on it takes
 * the hit, so a shot can neither skip through something thin nor reach what a dune hides. */
#include "sim/tick.h"

typedef struct {
    float fraction;
    EventKind kind;
    int crawler;
} Hit;

void shots_fire(const Tick *tick, bool trigger) {
    State *state = tick->state;
    state->reload_clock = max_i(state->reload_clock - tick->clock, 0);
    if (!trigger || state->reload_clock > 0) return;
    Shot *shot = state->shots; /* a free one, or else the one that has flown furthest */
    for (Shot *other = state->shots; other < state->shots + MAX_SHOTS && shot->id != 0; other++)
        if (other->id == 0 || other->travelled_m > shot->travelled_m) shot = other;
    /* It leaves from the eye, so that it goes exactly where the crosshair is. */
    *shot = (Shot){++state->last_id, tick->eye, direction_from_angles(state->aim_yaw, state->aim_pitch)};
    state->reload_clock = clock_from_seconds(tick->rules->gun.reload_seconds);
    state->shots_fired++;
    tick_emit(tick, (Event){EVENT_FIRED, shot->position, shot->direction});
}

static void keep_nearer(Hit *hit, float fraction, EventKind kind, int crawler) {
    if (fraction < hit->fraction) *hit = (Hit){fraction, kind, crawler};
}

static Hit first_hit(const Tick *tick, Vec3 from, Vec3 to) {
    const Rules *rules = tick->rules;
    Hit hit = {SWEEP_CLEAR};
    keep_nearer(&hit, heightfield_sweep(&tick->level->region->sand, from, to), EVENT_HIT_SAND, 0);
    keep_nearer(&hit, region_sweep_rocks(tick->level->region, from, to, 0), EVENT_HIT_ROCK, 0);
    for (int i = 0; i < MAX_CRAWLERS; i++) {
        const Crawler *crawler = &tick->state->crawlers[i];
        if (crawler->phase == CRAWLER_ABSENT) continue;
        bool shielded = crawler_is_shielded(crawler, rules);
        const struct {
            Sphere shape;
            EventKind kind;
            bool there;
        } parts[] = {{crawler_shield(crawler, rules), EVENT_HIT_SHIELD, shielded},
                     {crawler_body(crawler, rules), EVENT_HIT_ARMOUR, !shielded},
                     {crawler_legs(crawler, rules), EVENT_HIT_ARMOUR, !shielded},
                     {crawler_drone(crawler, rules), EVENT_DRONE_DESTROYED, crawler->has_drone}};
        for (int part = 0; part < COUNT_OF(parts); part++) {
            Sphere grown = {parts[part].shape.centre, parts[part].shape.radius + rules->gun.shot_radius_m};
            if (parts[part].there) keep_nearer(&hit, sphere_sweep(grown, from, to), parts[part].kind, i);
        }
    }
    return hit;
}

static int award(State *state, int points) {
    state->score += points * state->multiplier;
    return points * state->multiplier;
}

static void destroy_crawler(const Tick *tick, int index, Vec3 direction) {
    State *state = tick->state;
    const Rules *rules = tick->rules;
    if (state->chain_clock > 0)
        state->multiplier = min_i(state->multiplier + 1, rules->score.most_multiplier);
    state->best_multiplier = max_i(state->best_multiplier, state->multiplier);
    state->chain_clock = clock_from_seconds(rules->score.chain_seconds);
    state->kills++;
    if (!state->slowed)
        state->meter_seconds =
            min_f(state->meter_seconds + rules->bullet_time.refill_seconds, rules->bullet_time.meter_seconds);
    Vec3 centre = crawler_body(&state->crawlers[index], rules).centre;
    tick_emit(tick,
              (Event){EVENT_CRAWLER_DESTROYED, centre, direction, index, award(state, rules->score.crawler)});
    state->crawlers[index] = (Crawler){0};
}

static void land(const Tick *tick, Hit hit, Vec3 position, Vec3 direction) {
    State *state = tick->state;
    Crawler *crawler = &state->crawlers[hit.crawler];
    Event event = {hit.kind, position, direction, hit.crawler};
    if (hit.kind == EVENT_DRONE_DESTROYED) {
        crawler->has_drone = false;
        event.points = award(state, tick->rules->score.drone);
    }
    state->shots_stopped_by_ground += hit.kind == EVENT_HIT_SAND;
    state->shots_on_target += hit.kind == EVENT_HIT_ARMOUR || hit.kind == EVENT_DRONE_DESTROYED;
    tick_emit(tick, event);
    if (hit.kind == EVENT_HIT_ARMOUR && --crawler->hits_left == 0)
        destroy_crawler(tick, hit.crawler, direction);
}

void shots_step(const Tick *tick) {
    const GunRules *gun = &tick->rules->gun;
    for (Shot *shot = tick->state->shots; shot < tick->state->shots + MAX_SHOTS; shot++) {
        if (shot->id == 0) continue;
        float left_m = gun->range_m - shot->travelled_m;
        float step_m = min_f(gun->shot_speed_mps * tick->seconds, left_m);
        Vec3 to = v3_step(shot->position, shot->direction, step_m);
        Hit hit = first_hit(tick, shot->position, to);
        if (hit.fraction != SWEEP_CLEAR)
            land(tick, hit, v3_lerp(shot->position, to, hit.fraction), shot->direction);
        shot->position = to;
        shot->travelled_m += step_m;
        if (hit.fraction != SWEEP_CLEAR || step_m == left_m) *shot = (Shot){0};
    }
}
