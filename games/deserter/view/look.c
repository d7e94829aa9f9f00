#include "view/look.h"

#include "sim/way.h"
#include "view/attitude.h"

static const float STEEPEST = DEGREES(86);

Camera look_camera(const Look *look, const State *state, const Level *level, float between_ticks) {
    Vec2 angles = v2_step(look->angles, look->last_turn, between_ticks - 1);
    const Gunner *gunner = look_gunner(look, state);
    Attitude attitude = attitude_of_view(state, level, look->tilt);
    float heading = way_heading(state, level, state->distance_m);
    /* Both fade as the turret turns aside, and are reversed looking back. */
    float ahead = cosine(look->by_bot ? gunner->aim_yaw - heading : angles.x);
    angles = look->by_bot
                 ? v2(gunner->aim_yaw, gunner->aim_pitch)
                 : v2(angles.x + heading, clamp_f(angles.y + attitude.pitch * ahead, -STEEPEST, STEEPEST));
    float zoom = lerp(1 / attitude_widening(state, level, look->tilt), level->rules->bullet_time.zoom,
                      smoothstep(0, 1, gunner->zoom));
    return (Camera){state_eye(state, level),
                    direction_from_angles(angles.x, angles.y),
                    fov_magnified(look->fov, zoom),
                    LOOK_NEAR_M,
                    LOOK_FAR_M,
                    attitude.roll * ahead};
}

Vec2 look_angles_at_aim(const Look *look, const State *state, const Level *level) {
    const Gunner *gunner = look_gunner(look, state);
    float yaw = angle_wrap(gunner->aim_yaw - way_heading(state, level, state->distance_m));
    return v2(yaw, gunner->aim_pitch - attitude_of_view(state, level, look->tilt).pitch * cosine(yaw));
}

Vec3 look_aim(const Look *look, const Camera *camera, float aspect) {
    return look->mode == AIM_RAIL && !look->by_bot ? camera_ray(camera, aspect, look->cursor)
                                                   : camera->forward;
}
