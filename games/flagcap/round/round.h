/* One match with its bots, as a Session holds it. The balance tool, which needs no clock, steps it directly:
 *
 *     round_start(round, &(RoundDesc){level, rules, .team_size = 3, .seed = 1, SKILL_NORMAL, ...});
 *     while (round->match.phase != PHASE_OVER) round_step(round);
 */
#pragma once

#include "bot/bot.h"
#include "round/first_rules.h"
#include "round/practice_card.h"
#include "session/sim.h"
#include "session/sitter.h"
#include "sim/sim.h"

enum { MAP_KEY_SIZE = 1024 };
enum { PLAYER = 0 }; /* the player's actor, and its team */

typedef struct {
    const Level *level; /* both are copied */
    const Rules *rules;
    int team_size;
    uint64_t seed;
    Skill autopilot_skill, ally_skill, enemy_skill; /* of PLAYER, its teammates and the other team */
    Habits habits[TEAM_COUNT];
    Loadout loadouts[MAX_ACTORS]; /* the seed decides those with ANY_HERO */
} RoundDesc;

/* The hero, from 1, that a person in an online match has chosen. */
typedef struct {
    int hero;
    bool owed; /* their next command asks for it */
} Pick;

/* What a replay keeps beside the match. */
typedef struct {
    int person; /* the actor that the player had */
    int longest_stall_ticks;
    PracticeLog practice;
    Sitter sitters[MAX_ACTORS];
} Notes;

/* How far the tutorial's lesson has got. A zeroed one is ready. */
typedef struct {
    int lesson;         /* that the rest is about */
    int ticks;          /* since it began */
    int done;           /* what it has counted */
    int passed_ticks;   /* since it was passed, or 0 */
    int setback_tick;   /* of the lesson, when the pupil was last hit, seen or without a flag in play */
    int feint_tick;     /* and when a feint last drew the shell */
    bool has_walked;    /* the pupil, in this lesson */
    const char *remark; /* on the pupil's last try, or NULL */
} Tutor;

/* What the practice yard's stand-ins have in mind. A zeroed one is ready. */
typedef struct {
    bool sparring;
    int asking_ticks, holding_ticks; /* since the player asked for the flag, and since the friend had it */
    int pulled_ticks;                /* until she walks back */
} Yard;

/* Large: keep it in an arena. */
struct Round {
    Rules rules;
    Level level;
    FirstRules first_rules;      /* only while an old replay is being read */
    char map[MAP_KEY_SIZE];      /* its name or path; empty if the level came from a replay */
    char rival[LEVEL_NAME_SIZE]; /* the other team's name in the cup or on the ladder, or empty */
    bool on_ladder;
    bool under_first_rules; /* which had no throw, and counted fewer credits */

    Match before, match; /* the last two ticks' */

    /* The rest is made afresh whenever play goes on from a state. */
    Events events;                /* between them */
    Command commands[MAX_ACTORS]; /* that led from one to the other */
    Notes notes;
    Squad squads[TEAM_COUNT];
    bool commanded[MAX_ACTORS]; /* from outside, for the next step */
    struct {
        Vec2 spot;
        int ticks;
    } stalls[MAX_ACTORS];
    Pick picks[MAX_ACTORS];
    Tutor tutor;
    Yard yard;
    Walker walkers[MAX_ACTORS]; /* of stand-ins */
};

extern const Sim FLAGCAP_SIM;
extern const NetSim FLAGCAP_NET_SIM;

/* The figures of the report. Pairs are the player's team, then the other. */
typedef struct {
    int ticks;
    int captures[TEAM_COUNT], kills[TEAM_COUNT], returns[TEAM_COUNT];
    int throws[TEAM_COUNT], catches[TEAM_COUNT], interceptions[TEAM_COUNT];
    int casts[SPELL_SLOTS], player_casts[SPELL_SLOTS];
    Vec3 position; /* of the player */
    float longest_stall_seconds;
} RoundReport;

/* Starts a match. */
void round_start(Round *round, const RoundDesc *desc);
/* Starts another between the same teams as a round's, on its level and under its rules. */
void round_start_again(Round *round, const Round *last, uint64_t seed);
/* Readies fresh bots to go on from the match, which holds their skills, habits and last plans. */
void round_start_bots(Round *round);
/* Drives an actor during the next step. Bots drive all the others. */
void round_command(Round *round, int actor, Command command);
/* Plays one tick, with nothing staged. */
void round_step(Round *round);
/* An actor's bot, for its role, intent, goal and path. */
const Bot *round_bot(const Round *round, int actor);
RoundReport round_report_for(const Round *round, int player);
static inline RoundReport round_report(const Round *round) { return round_report_for(round, PLAYER); }
