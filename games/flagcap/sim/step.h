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
/* Says which spell an event is about, in the variant that `caster` has of it. */
void step_name_spell(const Step *step, Event *event, int caster, Spell spell);

/* Whether a spell of `owner` can hurt an actor. */
static inline bool is_target(const Match *match, int owner, int index) {
    return actor_team(index) != actor_team(owner) && actor_alive(&match->actors[index]);
}

/* staging.c */
/* Obeys the tutor of a practice match. */
void staging_step(const Step *step, const Command *commands);

/* talk.c */
/* Takes the plans and pings of every command. */
void talk_step(const Step *step, const Command *commands);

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

/* fireballs.c */
/* Sends off an actor's fireball, or its fan of them. */
void fireballs_release(const Step *step, int index, Event *cast);
/* Moves every fireball. */
void fireballs_step(const Step *step);

/* spells.c */
/* Sends off the spell that each actor has released, if any. */
void spells_release(const Step *step, const Spell *released);
/* Lets rams strike, and lands the meteors. */
void spells_step(const Step *step);
/* How fast the other team's meteors are sucking an actor in. */
Vec2 spells_pull(const Step *step, int index);

/* life.c */
/* Brings an actor in at one of its team's spawns. */
void life_spawn(const Step *step, int index);
/* Hurts an actor, and returns the event. It dies at the end of the tick, so that the order of actors decides
 * nothing. */
Event *life_hit(const Step *step, int index, int by, Spell spell, float damage, Vec2 direction);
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
