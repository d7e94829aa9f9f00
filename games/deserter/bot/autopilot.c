#include "bot/autopilot.h"

static const struct {
    float reaction_seconds, turn_degrees_a_second, error_degrees;
    float lead; /* how much of a target's motion it allows for */
    bool uses_zoom;
} SKILLS[] = {
    [SKILL_EASY] = {0.6f, 70, 1.5f, 0, false},
    [SKILL_NORMAL] = {0.4f, 110, 1.0f, 0.6f, false},
    [SKILL_HARD] = {0.28f, 180, 0.6f, 0.9f, true},
    [SKILL_EXPERT] = {0.18f, 280, 0.3f, 1, true},
};

enum { TICKS_BETWEEN_LOOKS = 6, TICKS_BETWEEN_DRIFTS = 24, STREAM = 1 << 20 };
static const float CONE = DEGREES(45), SIGHT_M = 220, RESTING_PITCH = DEGREES(-4);
static const float FIRING_ANGLE = DEGREES(3);
static const float EASING = 0.22f; /* of the way left, each tick: it slows down as it comes on target */

Autopilot autopilot_create(Skill skill, uint64_t seed) {
    return (Autopilot){skill, random_stream(seed, STREAM)};
}

/* The yaw and pitch from the aim to a direction. */
static Vec2 turn_to(const State *state, Vec3 direction) {
    return v2(angle_wrap(direction_yaw(direction) - state->aim_yaw),
              direction_pitch(direction) - state->aim_pitch);
}

static const Crawler *find_crawler(const State *state, int id) {
    for (const Crawler *crawler = state->crawlers; crawler < state->crawlers + MAX_CRAWLERS; crawler++)
        if (crawler->phase != CRAWLER_ABSENT && crawler->id == id) return crawler;
    return NULL;
}

/* Lower is better; FLT_MAX if it is unknown, or cannot be hit from here. */
static float target_cost(const Autopilot *pilot, const State *state, const Level *level,
                         const Crawler *crawler) {
    if (crawler->phase == CRAWLER_ABSENT || crawler->risen < 0.5f) return FLT_MAX;
    Vec3 eye = state_eye(state, level), body = crawler_body(crawler, level->rules).centre;
    float distance_m = v3_distance(eye, body), turn = v2_length(turn_to(state, v3_sub(body, eye)));
    bool known = distance_m < level->rules->radar_m || (turn < CONE && distance_m < SIGHT_M);
    if (!known || !region_in_sight(level->region, eye, body)) return FLT_MAX;
    float cost = turn + distance_m / 80 + (crawler_is_shielded(crawler, level->rules) ? 0.9f : 0);
    return crawler->id == pilot->target_id ? cost - 0.7f : cost;
}

static void choose_target(Autopilot *pilot, const State *state, const Level *level) {
    const Crawler *best = NULL;
    float least = FLT_MAX;
    for (const Crawler *crawler = state->crawlers; crawler < state->crawlers + MAX_CRAWLERS; crawler++) {
        float cost = target_cost(pilot, state, level, crawler);
        if (cost < least) {
            least = cost;
            best = crawler;
        }
    }
    if (best && best->id != pilot->target_id)
        pilot->reaction_ticks_left = ticks_from_seconds(SKILLS[pilot->skill].reaction_seconds);
    pilot->target_id = best ? best->id : 0;
    pilot->at_drone = best && crawler_is_shielded(best, level->rules);
}

static Vec3 aim_point(const Autopilot *pilot, const Level *level, const Crawler *target, Vec3 eye) {
    const Rules *rules = level->rules;
    float ahead_seconds =
        SKILLS[pilot->skill].lead * v3_distance(eye, target->position) / rules->gun.shot_speed_mps;
    Crawler foreseen = *target;
    foreseen.drone_angle += TAU * ahead_seconds / rules->crawler.drone_orbit_seconds;
    if (target->phase == CRAWLER_WALKING)
        foreseen.position = v3_step(target->position, direction_from_angles(target->yaw, 0),
                                    rules->crawler.speed_mps * ahead_seconds);
    return (pilot->at_drone && target->has_drone ? crawler_drone(&foreseen, rules)
                                                 : crawler_body(&foreseen, rules))
        .centre;
}

static void drift(Autopilot *pilot, const State *state) {
    if (state->ticks % TICKS_BETWEEN_DRIFTS == 0)
        for (int axis = 0; axis < 2; axis++)
            pilot->wanted_error.raw[axis] =
                random_normal(&pilot->random) * DEGREES(SKILLS[pilot->skill].error_degrees);
    pilot->error = v2_lerp(pilot->error, pilot->wanted_error, 0.12f);
}

static Command turn_by(const Autopilot *pilot, const State *state, Vec2 turn) {
    float most = DEGREES(SKILLS[pilot->skill].turn_degrees_a_second) * TICK_SECONDS;
    if (v2_length(turn) > most) turn = v2_scale(v2_unit(turn), most);
    return command_aiming(state->aim_yaw + turn.x, state->aim_pitch + turn.y);
}

Command autopilot_command(Autopilot *pilot, const State *state, const Level *level) {
    drift(pilot, state);
    if (state->ticks % TICKS_BETWEEN_LOOKS == 0) choose_target(pilot, state, level);
    const Crawler *target = find_crawler(state, pilot->target_id);
    if (!target) {
        bool flying = level->desc.vehicle == VEHICLE_AIR;
        Vec3 ahead = direction_from_angles(route_heading(&level->route, state->distance_m + 20),
                                           RESTING_PITCH * (flying ? 2.5f : 1));
        return turn_by(pilot, state, v2_scale(turn_to(state, ahead), EASING / 6));
    }
    if (pilot->reaction_ticks_left > 0) {
        pilot->reaction_ticks_left--;
        return turn_by(pilot, state, v2(0, 0));
    }

    /* It follows the drift that the vehicle's motion gives a target, and eases out the rest. */
    Vec3 eye = state_eye(state, level), point = aim_point(pilot, level, target, eye);
    float step_m =
        level->speed_mps * TICK_SECONDS * (state->slowed ? level->rules->bullet_time.time_scale : 1);
    Vec2 now = turn_to(state, v3_sub(point, eye));
    Vec2 next = turn_to(state, v3_sub(point, spline_at(&level->route, state->distance_m + step_m)));
    Vec2 miss = v2_step(now, pilot->error, 1 - 0.5f * state->zoom);
    Command command =
        turn_by(pilot, state, v2_step(v2(angle_wrap(next.x - now.x), next.y - now.y), miss, EASING));

    float distance_m = v3_distance(eye, point);
    command.fire = v2_length(miss) < max_f(FIRING_ANGLE, level->rules->crawler.body_radius_m / distance_m);
    command.zoom = SKILLS[pilot->skill].uses_zoom && distance_m > 70 && v2_length(miss) < DEGREES(8) &&
                   state->meter_seconds > (state->slowed ? 0.5f : 3);
    return command;
}
