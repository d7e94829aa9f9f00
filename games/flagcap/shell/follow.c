#include "shell/follow.h"

static const float PITCH = DEGREES(-55), FOV = DEGREES(32);
/* Perspective shows less ground below the middle than above, so the player stands a little above it. */
static const float BEHIND_M = 0.6f;
/* The focus stays this far inside the map's edge, since nothing happens beyond it. */
static const Vec2 EDGE_M = {{10, 7}};
static const float CATCH_UP_A_TICK = 0.11f, SETTLED_M = 0.002f;

Follow follow_at(const Level *level, Vec3 feet, Vec2 lean, float distance_m) {
    float reach_x = max_f(level->columns * CELL_M / 2 - EDGE_M.x, 0);
    float reach_z = max_f(level->rows * CELL_M / 2 - EDGE_M.y, 0);
    return (Follow){v3(clamp_f(feet.x, -reach_x, reach_x) + lean.x, max_f(feet.y, 0),
                       clamp_f(feet.z + BEHIND_M, -reach_z, reach_z) + lean.y),
                    distance_m};
}

void follow_step(Follow *follow, Follow wanted) {
    if (v3_distance(follow->focus, wanted.focus) > SETTLED_M)
        follow->focus = v3_lerp(follow->focus, wanted.focus, CATCH_UP_A_TICK);
}

Camera follow_camera(Follow follow) {
    Vec3 forward = direction_from_angles(0, PITCH);
    return (Camera){v3_step(follow.focus, forward, -follow.distance_m), forward, FOV, 6, 90};
}
