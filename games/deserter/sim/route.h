/* The loops that vehicles follow. A route's points are where the player's eye goes. */
#pragma once

#include "sim/region.h"
#include "sim/rules.h"

#define ROUTE_SPACING_M 2.0f
#define HEADING_REACH_M 16.0f

/* Gives a loop on the ground plane its heights: the sand's, smoothed, plus the vehicle's. */
void route_lift(Spline *route, const Region *region, const VehicleRules *vehicle);
/* The distance along it of the first place that comes too near a rock, or a negative number if none does. */
float route_find_obstacle(const Spline *route, const Region *region, const VehicleRules *vehicle);
/* A random loop that is clear of every rock. False if the region is too crowded for one. */
bool route_generate(Spline *route, const Region *region, const VehicleRules *vehicle, Random *random);
/* Makes it run the other way round, from the same start. */
void route_reverse(Spline *route);

/* The yaw in which the vehicle is heading. It is smoothed widely, since the player's view turns with it. */
float route_heading(const Spline *route, float distance_m);
