/* What the files of the simulation share. Nothing outside sim/ includes this. */
#pragma once

#include "sim/sim.h"

typedef struct {
    Match *match;
    const Level *level;
    const Rules *rules;
    Events *events;
} Step;

/* Adds an event about an actor, or NOBODY, and returns it so that the caller can say more. */
Event *step_emit(const Step *step, EventKind kind, int actor, int other);

/* casting.c */
/* Takes an actor's buttons and aim, and may start or cancel a wind-up. */
void casting_obey(const Step *step, int index, const Command *command);
/* Chooses and advances an actor's clip. Returns the spell whose tag was reached, or SPELL_NONE. */
Spell casting_animate(const Step *step, int index);
/* Breaks an actor's wind-up, if it has one. */
void casting_interrupt(const Step *step, int index, int by);
/* Cross-fades to a clip. */
void casting_play(Actor *actor, Clip clip);

/* movement.c */
/* Moves every actor by its command and by whatever pushes or pulls it. */
void movement_step(const Step *step, const Command *commands);
/* Starts a knockback. `shoved_by` is NOBODY for one that leaves the actor in control. */
void movement_push(Actor *actor, Vec2 displacement, float seconds, int shoved_by);

/* spells.c */
/* Sends off the spell that each actor has released, if any. */
void spells_release(const Step *step, const Spell *released);
/* Moves the fireballs and lands the meteors. */
void spells_step(const Step *step);
/* How fast the other team's meteors are sucking an actor in. */
Vec2 spells_pull(const Step *step, int index);

/* life.c */
/* Brings an actor in at one of its team's spawns. */
void life_spawn(const Step *step, int index);
/* Hurts an actor. It dies at the end of the tick, so that the order of actors decides nothing. */
void life_hit(const Step *step, int index, int by, Spell spell, float damage, Vec2 direction);
/* Adds to an actor's meteor. */
void life_charge(const Step *step, int index, float charge);
/* Healing, deaths and respawns. */
void life_step(const Step *step);

/* flags.c */
/* Puts a team's flag on its stand. */
void flags_reset(const Step *step, int team);
/* Drops the flag that an actor carries. */
void flags_drop(const Step *step, int index);
/* Pickups, returns, captures and the stalemate. */
void flags_step(const Step *step);

/* sight.c */
/* Shows the other team where an actor is at this moment. */
void sight_note(const Step *step, int index);
/* Works out what each team sees. */
void sight_step(const Step *step);
