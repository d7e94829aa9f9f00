/* Everything that fights, and what the fight leaves behind: the player's vehicle, the machines, the bosses,
 * their shots, and fire, dust and wreckage. It is drawn from states and events alone. */
#pragma once

#include "view/parts.h"

/* How long a beaten boss burns before it blows apart, and how long until its fireball has gone too. */
#define BOSS_FUSE_SECONDS 3.2f
#define BOSS_DEATH_SECONDS 4.4f

typedef struct Battle Battle;

/* The library owns it. */
Battle *battle_create(Loading loading, const DataPath *data, uint64_t seed);
/* Adds the steps for what not every level has: its vehicle, its machines and its boss. */
void battle_load_level(Battle *battle, Loading loading, const Level *level);
/* Forgets all that has happened, as for a new level or a jump in time. */
void battle_begin_level(Battle *battle);
/* `before` is the state that the event happened to. */
void battle_observe(Battle *battle, const Level *level, const State *before, const Event *event);
/* Call it once the scene has its camera and its light. */
void battle_draw(Battle *battle, const Desert *desert, const Moment *moment, Scene *scene);
/* What is drawn otherwise than as a thing that moves. */
void things_draw_sample(const Desert *desert, const Moment *moment, Scene *scene);
