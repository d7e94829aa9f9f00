/* The rules of Flagcap: commands in, state and events out, sixty times a second. The same level,
 * rules, seed and commands give the same match under every compiler. */
#pragma once

#include "sim/events.h"
#include "sim/match.h"

/* Replays of another version can be watched, but not simulated again. docs/contributing.md says when to raise
 * it.
 */
enum { RULES_VERSION = 1 };

/* Sets up a match with 1 to MAX_TEAM_SIZE actors a side. Their loadouts and skills, and the teams' habits,
 * may then be set in it. */
void sim_start(Match *match, const Level *level, const Rules *rules, int team_size, uint64_t seed);
/* Plays one tick, given a command for each actor, and replaces `events` with what happened in it.
 * Once the match is over, only the clips move on. */
void sim_step(Match *match, const Level *level, const Rules *rules, const Command *commands, Events *events);

/* How a wave that is cast towards `facing` moves an actor at `offset` from its caster, if nothing is in the
 * way. */
Vec2 sim_shove(const WaveRules *wave, Vec2 offset, Vec2 facing);
/* How an actor at `place` that is shoved in `direction` goes over the edge that it is up against, to the
 * middle of the cell beyond. Zero if there is no such edge. */
Vec2 sim_vault(const Level *level, Vec2 place, Vec2 direction);
/* Where a meteor cast by an actor towards `aim` would land: within range, and short of any wall. */
Vec3 sim_meteor_target(const Level *level, const Rules *rules, const Actor *actor, Vec2 aim);
