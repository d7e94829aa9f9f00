/* What the files of the bots share. Nothing outside bot/ includes this. */
#pragma once

#include "bot/bot.h"

/* Skill is wits and hands only. */
typedef struct {
    float reaction_seconds;
    float aim_error;          /* the deviation of an angle */
    float lead;               /* how much of a target's motion it allows for */
    float hesitation_seconds; /* at most, between one attack being ready and its start */
    float dodge_chance, reflect_chance;
    bool careful; /* heals, backs off when hurt, routes round foes and dashes to gain ground */
    bool cunning; /* picks off the weak, aims its shoves and meteors, and cancels wasted casts */
} Talents;

/* One bot, during one tick. */
typedef struct {
    Bot *bot;
    const Squad *squad;
    const TeamView *view;
    const Talents *talents;
    const Actor *self;
    Vec2 place;
    bool carrying;
} Mind;

/* roles.c: shares the roles out again if anything has changed. */
void roles_share(Squad *squad, const TeamView *view);

/* tasks.c: sets the intent and its objective from the role. */
void tasks_choose(const Mind *mind);

/* route.c: the direction towards the goal, by a crossing and a path that suit the intent. */
Vec2 route_steer(const Mind *mind);

/* fight.c */
/* Follows the foes with the bot's eyes. */
void fight_watch(const Mind *mind);
/* Whether a foe has been in sight for long enough to react to. */
bool fight_noticed(const Mind *mind, int slot);
/* Chooses the target, and the goal: the objective, unless the intent allows a fight. */
void fight_position(const Mind *mind);

/* spellwork.c: aims, and returns the buttons to press, for a bot that wants to move along `move`. */
int spellwork_attack(const Mind *mind, Vec2 move);

/* evade.c: may replace the move, and aim a dash, to escape a spell. Returns the buttons to press. */
int evade_threats(const Mind *mind, Vec2 *move);

/* The tick that comes between these many seconds from now. */
static inline int mind_later(const Mind *mind, float soonest, float latest) {
    return mind->view->tick + ticks_from_seconds(random_between(&mind->bot->random, soonest, latest));
}
/* Whether the bot could go this far in a straight line. */
static inline bool mind_has_room(const Mind *mind, Vec2 direction, float distance_m) {
    return level_can_walk(mind->view->level, mind->place, v2_step(mind->place, direction, distance_m));
}
