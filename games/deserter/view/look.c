#include "view/look.h"

static const float NEAR_M = 0.3f, FAR_M = 2000;

/* Magnifying narrows the picture's width at a distance, not its angle. */
static float zoomed(float fov, float zoom) { return 2 * arctangent(sine(fov / 2), cosine(fov / 2) * zoom); }

Camera look_camera(const Look *look, const State *state, const Level *level, float between_ticks) {
    Vec2 angles = v2_step(look->angles, look->last_turn, between_ticks - 1);
    angles.x += route_heading(&level->route, state->distance_m);
    if (look->by_bot) angles = v2(state->aim_yaw, state->aim_pitch);
    float zoom = lerp(1, level->rules->bullet_time.zoom, smoothstep(0, 1, state->zoom));
    return (Camera){state_eye(state, level), direction_from_angles(angles.x, angles.y),
                    zoomed(look->fov, zoom), NEAR_M, FAR_M};
}

Camera look_free_camera(const Look *look, float between_ticks) {
    const FreeCamera *free = &look->free;
    return (Camera){v3_step(free->position, free->last_step, between_ticks - 1),
                    direction_from_angles(free->angles.x, free->angles.y), zoomed(look->fov, free->zoom),
                    NEAR_M, FAR_M};
}

Vec3 look_aim(const Look *look, const Camera *camera, float aspect) {
    return look->mode == AIM_RAIL && !look->by_bot ? camera_ray(camera, aspect, look->cursor)
                                                   : camera->forward;
}
