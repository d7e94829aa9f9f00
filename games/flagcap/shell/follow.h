/* The overhead camera. It turns the cursor into a point of the world, and so into commands. That is why
 * it moves once a tick, by the state alone, and knows nothing of frames or shake. */
#pragma once

#include "render/scene.h"
#include "sim/level.h"

typedef struct {
    Vec3 focus; /* the point in the middle of the picture */
    float distance_m;
} Follow;

/* Where the camera wants to be. `lean` shifts it, in metres over the ground. */
Follow follow_at(const Level *level, Vec3 feet, Vec2 lean, float distance_m);
/* Moves one tick's way towards that. */
void follow_step(Follow *follow, Follow wanted);
/* It looks north, so that the player's base is towards the bottom. */
Camera follow_camera(Follow follow);
