/* The crawler: a body on a walking base, and a drone that circles above it and shields it now and then. */
#include "sim/tick.h"

static const float BURIED_DEPTH_M = 7.5f; /* deep enough to hide its drone */
static const float BODY_ABOVE_MOUNT_M = 0.7f;
static const float WALK_CLIP_MPS = 3; /* the speed at which the clip's feet do not slide */
static const float ARRIVED_M = 3, PERSONAL_SPACE_M = 6.5f;

Vec3 crawler_foot(const Crawler *crawler) {
    float buried = 1 - crawler->risen;
    return v3(crawler->position.x, crawler->position.y - BURIED_DEPTH_M * buried * buried,
              crawler->position.z);
}

static Vec3 above_foot(const Crawler *crawler, float height_m) {
    return v3_add(crawler_foot(crawler), v3(0, height_m, 0));
}

Sphere crawler_body(const Crawler *crawler, const Rules *rules) {
    return (Sphere){above_foot(crawler, rules->crawler_mount.y + BODY_ABOVE_MOUNT_M),
                    rules->crawler.body_radius_m};
}

Sphere crawler_legs(const Crawler *crawler, const Rules *rules) {
    return (Sphere){above_foot(crawler, rules->crawler_mount.y / 2), rules->crawler.legs_radius_m};
}

Sphere crawler_drone(const Crawler *crawler, const Rules *rules) {
    Vec3 hub = above_foot(crawler, rules->crawler.drone_height_m);
    return (Sphere){v3_step(hub, direction_from_angles(crawler->drone_angle, 0),
                            rules->crawler.drone_orbit_m * crawler->risen),
                    rules->crawler.drone_radius_m};
}

Sphere crawler_shield(const Crawler *crawler, const Rules *rules) {
    return (Sphere){above_foot(crawler, rules->crawler_mount.y * 0.8f), rules->crawler.shield_radius_m};
}

float crawler_seconds_to_shield(const Crawler *crawler, const Rules *rules) {
    if (!crawler->has_drone || crawler->phase != CRAWLER_WALKING || rules->crawler.shield_seconds == 0)
        return FLT_MAX;
    return max_f(rules->crawler.shield_every_seconds - rules->crawler.shield_seconds -
                     crawler->shield_clock_seconds,
                 0);
}

bool crawler_is_shielded(const Crawler *crawler, const Rules *rules) {
    return crawler_seconds_to_shield(crawler, rules) == 0;
}

/* Of two that meet, the one that has the other in front of it turns back. */
static bool way_is_blocked(const Tick *tick, const Crawler *crawler) {
    Vec2 here = v3_plan(crawler->position), way = v2_unit(v2_sub(crawler->goal, here));
    for (const Crawler *other = tick->state->crawlers; other < tick->state->crawlers + MAX_CRAWLERS;
         other++) {
        if (other == crawler || other->phase == CRAWLER_ABSENT) continue;
        Vec2 offset = v2_sub(v3_plan(other->position), here);
        if (v2_length(offset) < PERSONAL_SPACE_M && v2_dot(v2_unit(offset), way) > 0.3f) return true;
    }
    return false;
}

static void walk(const Tick *tick, Crawler *crawler) {
    const CrawlerRules *rules = &tick->rules->crawler;
    Vec2 plan = v3_plan(crawler->position);
    if (v2_distance(plan, crawler->goal) < ARRIVED_M || way_is_blocked(tick, crawler)) {
        Vec2 reached = crawler->goal;
        crawler->goal = crawler->next_goal;
        crawler->next_goal = reached;
    }
    float turn = angle_wrap(direction_yaw(v3_from_plan(v2_sub(crawler->goal, plan), 0)) - crawler->yaw);
    crawler->yaw = angle_wrap(crawler->yaw + approach(0, turn, DEGREES(rules->turn_degrees) * tick->seconds));
    /* It turns on the spot, so that it keeps to the line that was found to be clear. */
    float speed_mps = rules->speed_mps * smoothstep(0.9f, 0.2f, fabsf(turn));
    plan = v2_step(plan, v3_plan(direction_from_angles(crawler->yaw, 0)), speed_mps * tick->seconds);
    crawler->position = region_ground(tick->level->region, plan);
    clip_clock_advance(&crawler->legs, &tick->rules->walk_clip,
                       tick->seconds * max_f(speed_mps / WALK_CLIP_MPS, 0.7f));
    crawler->shield_clock_seconds =
        fmodf(crawler->shield_clock_seconds + tick->seconds, rules->shield_every_seconds);
}

static void step_crawler(const Tick *tick, Crawler *crawler) {
    const CrawlerRules *rules = &tick->rules->crawler;
    crawler->drone_angle =
        angle_wrap(crawler->drone_angle + TAU * tick->seconds / rules->drone_orbit_seconds);
    if (crawler->phase == CRAWLER_WALKING) {
        walk(tick, crawler);
        if (tick->state->distance_m - crawler->appeared_at_m < rules->leave_m) return;
        crawler->phase = CRAWLER_SINKING;
        tick_emit(tick, (Event){EVENT_SAND_BROKEN, crawler->position,
                                .crawler = (int)(crawler - tick->state->crawlers)});
        return;
    }
    crawler->risen =
        approach(crawler->risen, crawler->phase == CRAWLER_RISING, tick->seconds / rules->rise_seconds);
    clip_clock_advance(&crawler->legs, &tick->rules->walk_clip, tick->seconds * 2); /* it digs */
    if (crawler->risen >= 1) crawler->phase = CRAWLER_WALKING;
    if (crawler->risen <= 0) *crawler = (Crawler){0};
}

void crawlers_step(const Tick *tick) {
    for (Crawler *crawler = tick->state->crawlers; crawler < tick->state->crawlers + MAX_CRAWLERS; crawler++)
        if (crawler->phase != CRAWLER_ABSENT) step_crawler(tick, crawler);
}
