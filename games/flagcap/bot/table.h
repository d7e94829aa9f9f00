/* A match with its players seated: what a shell or a test needs to run one.
 *
 *     table_start(table, &(TableDesc){level, rules, .team_size = 3, .seed = 1, SKILL_NORMAL, ...});
 *     while (table->match.phase != PHASE_OVER) {
 *         table_command(table, PLAYER, command); // or leave it to the autopilot
 *         table_step(table);
 *         show(&table->match, &table->events);
 *     }
 */
#pragma once

#include "bot/bot.h"
#include "sim/sim.h"

enum { PLAYER = 0 }; /* the player's actor, and its team */

typedef struct {
    const Level *level; /* both must outlive the table */
    const Rules *rules;
    int team_size;
    uint64_t seed;
    Skill autopilot_skill, ally_skill, enemy_skill; /* of PLAYER, its teammates and the other team */
    Habits habits[TEAM_COUNT];
    Loadout loadouts[MAX_ACTORS];
} TableDesc;

/* Large: keep it in an arena. */
typedef struct {
    const Level *level;
    const Rules *rules;
    Match match;
    Events events;                /* of the last step */
    Command commands[MAX_ACTORS]; /* that the last step obeyed */
    Squad squads[TEAM_COUNT];
    bool commanded[MAX_ACTORS]; /* from outside, for the next step */
    struct {
        Vec2 spot;
        int ticks;
    } stalls[MAX_ACTORS];
    int longest_stall_ticks;
    uint64_t final_hash;
} Table;

/* The figures of the report. Pairs are the player's team, then the other. */
typedef struct {
    int ticks;
    uint64_t hash; /* of the state; it stays as it was when the match ended */
    int captures[TEAM_COUNT], kills[TEAM_COUNT], returns[TEAM_COUNT];
    int casts[SPELL_COUNT], player_casts[SPELL_COUNT];
    Vec3 position; /* of the player */
    float longest_stall_seconds;
} TableReport;

/* Starts a match. */
void table_start(Table *table, const TableDesc *desc);
/* Starts another between the same teams. */
void table_restart(Table *table, uint64_t seed);
/* Seats fresh bots at a match that is under way. It holds their skills, habits and last plans. */
void table_resume(Table *table, const Level *level, const Rules *rules, const Match *match);
/* Drives an actor during the next step. Bots drive all the others. */
void table_command(Table *table, int actor, Command command);
/* Plays one tick. */
void table_step(Table *table);
/* An actor's bot, for its role, intent, goal and path. */
const Bot *table_bot(const Table *table, int actor);
TableReport table_report(const Table *table);
