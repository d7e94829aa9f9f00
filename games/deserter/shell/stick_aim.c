#include "shell/stick_aim.h"

#include "sim/things.h"

#include "sim/targets.h"

static const Vec2 TURN_A_SECOND = {{DEGREES(150), DEGREES(95)}};
/* Held hard over, the turn speeds up, so that a threat from behind can be met in time. */
static const float HARD_OVER = 0.93f, BOOST = 1.9f, BOOST_FROM_SECONDS = 0.2f, BOOST_BY_SECONDS = 0.55f;
/* Within this angle of a target's edge the stick slows, and the aim closes on it at this rate. */
static const float ASSIST_CONE = DEGREES(6), SLOWEST = 0.45f, PULL_A_SECOND = 9, ASSIST_REACH_M = 260;

typedef struct {
    Vec2 error;      /* the turn that would centre it */
    float closeness; /* 1 on the target, and 0 at the cone's edge */
} Attraction;

static Attraction nearest_target(Vec3 aim, const State *state, const Level *level) {
    Targets targets;
    targets_list(&targets, state, level);
    Vec3 eye = state_eye(state, level);
    Attraction best = {0};
    float least_off = INFINITY;
    for (const Target *target = targets.items; target < targets.items + targets.count; target++) {
        float distance = v3_distance(target->shape.centre, eye);
        if (!(target->vulnerable || target->missiles_only) || target->kind == TARGET_LEGS ||
            distance > ASSIST_REACH_M || distance < 1)
            continue;
        Vec3 led =
            v3_step(target->shape.centre, target->velocity, distance / level_vehicle(level)->shot_speed_mps);
        Vec3 way = v3_unit(v3_sub(led, eye));
        Vec2 error = v2(angle_wrap(direction_yaw(way) - direction_yaw(aim)),
                        direction_pitch(way) - direction_pitch(aim));
        float off = v2_length(error),
              closeness = 1 - smoothstep(0, ASSIST_CONE, off - target->shape.radius / distance);
        if (closeness <= 0 || off >= least_off || !state_in_sight(state, level, eye, target->shape.centre))
            continue;
        best = (Attraction){error, closeness};
        least_off = off;
    }
    return best;
}

Vec2 stick_aim_turn(const StickAim *stick, float *full_seconds, const State *state, const Level *level) {
    float tilt = v2_length(stick->tilt);
    *full_seconds = fabsf(stick->tilt.x) > HARD_OVER ? *full_seconds + TICK_SECONDS : 0;
    /* Half a tilt gives a third of the speed, which leaves room for fine aim. */
    Vec2 turn = v2_scale(glms_vec2_mul(stick->tilt, TURN_A_SECOND),
                         lerp(0.25f, 1, tilt) * stick->speed * TICK_SECONDS);
    turn.x *= lerp(1, BOOST, smoothstep(BOOST_FROM_SECONDS, BOOST_BY_SECONDS, *full_seconds));
    /* The assist never plays by itself, and never holds a player who is turning away. */
    if (stick->assist == 0 || (tilt == 0 && !stick->firing) || *full_seconds > BOOST_FROM_SECONDS)
        return turn;
    Attraction target = nearest_target(stick->aim, state, level);
    float grip = stick->assist * target.closeness;
    float leaving = v2_dot(stick->tilt, target.error) < 0 ? smoothstep(0.15f, 0.5f, tilt) : 0;
    return v2_step(v2_scale(turn, lerp(1, SLOWEST, grip)), target.error,
                   grip * (1 - leaving) * PULL_A_SECOND * TICK_SECONDS);
}
