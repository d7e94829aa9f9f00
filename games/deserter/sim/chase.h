/* What the machines that keep station by the way share. Only sim/ includes this.
 * A station is a place from the vehicle: to the right of the way, above it, and ahead along it. For what is
 * not airborne, its height is from the ground. */
#pragma once

#include "sim/tick.h"

/* ---- room.c ---- */

Vec3 room_place(const Tick *tick, Vec3 station, bool airborne);
/* Whether the way is off the land there. */
bool room_is_aloft(const Tick *tick, float ahead_m);
/* Whether nothing solid is in the way from one station to another. */
bool room_between(const Tick *tick, Vec3 from, Vec3 to, bool airborne);
/* The share of a station's distance from the way that is free, from there to `stretch_m` further on. */
float room_share(const Tick *tick, Vec3 station, float stretch_m, bool airborne);

/* ---- chase.c ---- */

void chase_begin_move(Machine *machine, ChaseMove move);
/* True when it is time to want another station, which is again after between one and two times `seconds`. */
bool chase_has_whim(const Tick *tick, Machine *machine, float seconds);
/* A station on its own side, between these distances ahead, and well within the player's view. */
Vec3 chase_pick_station(const Tick *tick, Machine *machine, float nearest_m, float farthest_m);
void chase_want(const Tick *tick, Machine *machine, Vec3 station);
/* Makes for the station that it wants, as far as there is room. `agility` is how sharply, from about 1 to 5.
 */
void chase_steer(const Tick *tick, Machine *machine, float agility);
/* Puts it there, and faces it the way that it goes. */
void chase_move_to(const Tick *tick, Machine *machine, Vec3 place);
/* Raised so that it goes over the vehicle, if it would have gone through. */
Vec3 chase_clear_of_vehicle(const Tick *tick, Vec3 station, bool airborne);

/* ---- chasers.c ---- */

/* What its kind does once it has come up, until it leaves. */
void chaser_act(const Tick *tick, Machine *machine);
