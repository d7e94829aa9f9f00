/* How the vehicle lies, and how much of that the view shares. */
#pragma once

#include "base/matrix.h"
#include "sim/state.h"

/* A positive pitch is nose up, and a positive roll is right side down. */
typedef struct {
    float pitch, roll;
} Attitude;

/* The vehicle's own: it follows the road, banks into turns in the air, and leans into a dodge. */
Attitude attitude_of_vehicle(const State *state, const Level *level);
/* That of a view straight ahead, with the setting `tilt`. Small slopes leave it alone, and the aim with it.
 */
Attitude attitude_of_view(const State *state, const Level *level, float tilt);
/* How much wider speed makes the view, as a factor. */
float attitude_widening(const State *state, const Level *level, float tilt);
/* Places a model with an attitude. */
Mat4 attitude_matrix(Vec3 position, float heading, Attitude attitude, float scale);
