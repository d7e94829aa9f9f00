#include "view/look.h"

#include "sim/way.h"

Camera look_camera(const Look *look, const State *state, const Level *level, float between_ticks) {
    Vec2 angles = v2_step(look->angles, look->last_turn, between_ticks - 1);
    angles.x += way_heading(state, level, state->distance_m);
    if (look->by_bot) angles = v2(look_gunner(look, state)->aim_yaw, look_gunner(look, state)->aim_pitch);
    float zoom = lerp(1, level->rules->bullet_time.zoom, smoothstep(0, 1, look_gunner(look, state)->zoom));
    return (Camera){state_eye(state, level), direction_from_angles(angles.x, angles.y),
                    fov_magnified(look->fov, zoom), LOOK_NEAR_M, LOOK_FAR_M};
}

Vec3 look_aim(const Look *look, const Camera *camera, float aspect) {
    return look->mode == AIM_RAIL && !look->by_bot ? camera_ray(camera, aspect, look->cursor)
                                                   : camera->forward;
}
