#include "bot/table.h"

#include "base/error.h"

#include <string.h>

/* A bot is stalled while it stays within one distance of a spot and beyond another of its goal. */
static const float STALL_SPOT_M = 1, STALL_GOAL_M = 2;
/* It is out of combat once it has neither attacked nor been hurt for this long. */
enum { STALL_CALM_TICKS = TICKS_PER_SECOND };

void table_start(Table *table, const TableDesc *desc) {
    Match match;
    sim_start(&match, desc->level, desc->rules, desc->team_size, desc->seed);
    for (int i = 0; i < match.actor_count; i++) {
        match.actors[i].loadout = desc->loadouts[i];
        match.actors[i].skill = i == PLAYER                           ? desc->autopilot_skill
                                : actor_team(i) == actor_team(PLAYER) ? desc->ally_skill
                                                                      : desc->enemy_skill;
    }
    memcpy(match.habits, desc->habits, sizeof match.habits);
    table_resume(table, desc->level, desc->rules, &match);
}

void table_restart(Table *table, uint64_t seed) {
    const Match *last = &table->match;
    Match match;
    sim_start(&match, table->level, table->rules, last->actor_count / TEAM_COUNT, seed);
    for (int i = 0; i < match.actor_count; i++) {
        match.actors[i].loadout = last->actors[i].loadout;
        match.actors[i].skill = last->actors[i].skill;
    }
    memcpy(match.habits, last->habits, sizeof match.habits);
    table_resume(table, table->level, table->rules, &match);
}

void table_resume(Table *table, const Level *level, const Rules *rules, const Match *match) {
    Match copy = *match; /* it may be the table's own */
    memset(table, 0, sizeof *table);
    table->level = level;
    table->rules = rules;
    table->match = copy;
    if (copy.phase == PHASE_OVER) table->final_hash = fields_hash(&MATCH_FIELDS, &copy);
    for (int team = 0; team < TEAM_COUNT; team++)
        squad_start(&table->squads[team], team, copy.random.state + (uint64_t)copy.tick);
}

void table_command(Table *table, int actor, Command command) {
    ASSERT(actor >= 0 && actor < table->match.actor_count);
    table->commands[actor] = command;
    table->commanded[actor] = true;
}

const Bot *table_bot(const Table *table, int actor) {
    return &table->squads[actor_team(actor)].bots[actor / TEAM_COUNT];
}

static void ask_bots(Table *table, int team) {
    Squad *squad = &table->squads[team];
    TeamView view;
    team_view_take(&view, &table->match, table->level, table->rules, team);
    for (int slot = 0; slot < view.team_size; slot++)
        squad->outside[slot] = table->commanded[slot * TEAM_COUNT + team];
    Command commands[MAX_TEAM_SIZE];
    squad_think(squad, &view, commands);
    for (int slot = 0; slot < view.team_size; slot++)
        if (!squad->outside[slot]) table->commands[slot * TEAM_COUNT + team] = commands[slot];
}

static void watch_for_stall(Table *table, int index) {
    const Actor *actor = &table->match.actors[index];
    Vec2 place = v3_plan(actor->position);
    bool travelling = !table->commanded[index] && actor_in_control(actor) &&
                      actor->calm_ticks >= STALL_CALM_TICKS &&
                      v2_distance(place, table_bot(table, index)->goal) > STALL_GOAL_M;
    if (travelling && v2_distance(place, table->stalls[index].spot) <= STALL_SPOT_M) {
        table->longest_stall_ticks = max_i(table->longest_stall_ticks, ++table->stalls[index].ticks);
    } else {
        table->stalls[index].spot = place;
        table->stalls[index].ticks = 0;
    }
}

void table_step(Table *table) {
    bool playing = table->match.phase != PHASE_OVER;
    for (int team = 0; team < TEAM_COUNT && playing; team++) ask_bots(table, team);
    sim_step(&table->match, table->level, table->rules, table->commands, &table->events);
    for (int i = 0; i < table->match.actor_count && playing; i++) watch_for_stall(table, i);
    if (playing && table->match.phase == PHASE_OVER)
        table->final_hash = fields_hash(&MATCH_FIELDS, &table->match);
    memset(table->commanded, 0, sizeof table->commanded);
}

TableReport table_report(const Table *table) {
    const Match *match = &table->match;
    TableReport report = {.ticks = match->tick,
                          .hash = match->phase == PHASE_OVER ? table->final_hash
                                                             : fields_hash(&MATCH_FIELDS, match),
                          .position = match->actors[PLAYER].position,
                          .longest_stall_seconds = ticks_to_seconds(table->longest_stall_ticks)};
    memcpy(report.player_casts, match->actors[PLAYER].credits.casts, sizeof report.player_casts);
    for (int team = 0; team < TEAM_COUNT; team++) {
        Credits credits = match_team_credits(match, team);
        report.captures[team] = match->captures[team];
        report.kills[team] = credits.kills;
        report.returns[team] = credits.returns;
        for (int spell = 0; spell < SPELL_COUNT; spell++) report.casts[spell] += credits.casts[spell];
    }
    return report;
}
