/* Where the vehicle has been and is going, by its distance from the start: round an Arcade level's loop, or
 * along a stage's roads, by the forks that have been taken and round the yards of the gates. */
#pragma once

#include "sim/state.h"

/* Where the eye is, but for a dodge. */
Vec3 way_at(const State *state, const Level *level, float along_m);
/* The unit vector along it, smoothed over this far either way. */
Vec3 way_direction(const State *state, const Level *level, float along_m, float reach_m);
/* The vehicle's yaw. It is smoothed widely, since the player's view turns with it. */
float way_heading(const State *state, const Level *level, float along_m);
/* A place so far along it, to its right, and above it. */
Vec3 way_beside(const State *state, const Level *level, float along_m, float aside_m, float above_m);
/* The roll that the stage asks for there, to the right. */
float way_bank(const State *state, const Level *level, float along_m);
/* How far to each side of it, and above it, the stage lets enemies go; 0 where it does not say. */
Vec2 way_room_m(const State *state, const Level *level, float along_m);
/* How far a point on the ground is from anywhere that the vehicle may come. */
float way_distance_from(const Level *level, Vec2 xz);
float way_speed_mps(const State *state, const Level *level);
/* The distance that the vehicle will have come after so many more seconds. */
float way_after(const State *state, const Level *level, float seconds);

/* ---- Only for a stage ---- */

/* A place on a course. */
typedef struct {
    int road;
    float along_m;
    bool in_yard; /* at that road's end */
    int gates;    /* that lie behind */
} Spot;

/* -1 after the last. */
int plan_next_road(const Plan *plan, const Course *course, int road);
Spot plan_spot(const Plan *plan, const Course *course, float along_m);
/* The distance at which a road starts. FLT_MAX if the plan passes it by, or a shut gate lies before it. */
float plan_start_m(const Plan *plan, const Course *course, int wanted);
/* The road that ends in a gate, counting from 0 in the order in which they come; or -1. */
int plan_gate_road(const Plan *plan, const Course *course, int gate);
int plan_gate_count(const Plan *plan, const Course *course);
/* The road that ends in the wormhole. */
int plan_last_road(const Plan *plan, const Course *course);

/* The gate whose quota is being filled; beyond the last, that one. */
const Gate *way_gate(const State *state, const Level *level);
/* The road that ends in the next gate, or beyond the last in the wormhole; and how far it is to that end. A
 * yard whose gate is shut does not count. */
int way_goal_road(const State *state, const Level *level);
float way_to_goal_m(const State *state, const Level *level);
static inline Spot way_spot(const State *state, const Level *level) {
    return plan_spot(&state->journey.plan, level->course, state->distance_m);
}
