#include "balance/trials.h"

#include "sim/way.h"

static Command firing_ahead(const State *state, const Level *level) {
    /* The aircraft's guns would find nothing at all on the horizon. */
    float pitch = level->desc.vehicle == VEHICLE_AIR ? DEGREES(-9) : 0;
    Command command = command_aiming(way_heading(state, level, state->distance_m), pitch);
    command.fire = true;
    return command;
}

/* Plays a level to its end. */
static void trial_play(const Level *level, Player player, State *end) {
    Autopilot pilot = autopilot_create(player == PLAYER_BLIND ? SKILL_EASY : (Skill)player, level->desc.seed);
    Events events;
    state_begin(end, level);
    while (end->outcome == OUTCOME_RUNNING) {
        Command command =
            player == PLAYER_BLIND ? firing_ahead(end, level) : autopilot_command(&pilot, end, level);
        state_step(end, level, &command, &events);
    }
}

static void tally_add(Tally *tally, const State *end, const Level *level) {
    ASSERT(tally->count < MOST_TRIALS);
    bool won = end->outcome == OUTCOME_WON;
    tally->margins[tally->count] = won ? state_seconds_left(end, level) / level->time_limit_seconds
                                       : (float)end->kills / level->quota - 1;
    tally->scores[tally->count] = (float)end->score;
    tally->seconds[tally->count++] = ticks_to_seconds(end->ticks);
    tally->wins += won;
    tally->hits_taken += end->hits_taken;
    tally->set_pieces += end->act >= ACT_SET_PIECE;
    tally->quiet_seconds = max_f(tally->quiet_seconds, (float)end->longest_quiet_clock / CLOCK_A_SECOND);
}

bool trials_play(Atlas *atlas, LevelDesc desc, int routes, Tally *const tallies[PLAYER_COUNT], Error *error) {
    desc.random_path = true;
    for (int route = 0; route < routes; route++, desc.seed++) {
        Level level;
        if (!atlas_level(atlas, &desc, &level, error)) return false;
        for (Player player = 0; player < PLAYER_COUNT; player++) {
            if (!tallies[player]) continue;
            State end;
            trial_play(&level, player, &end);
            tally_add(tallies[player], &end, &level);
        }
    }
    return true;
}

void tally_merge(Tally *into, const Tally *from) {
    ASSERT(into->count + from->count <= MOST_TRIALS);
    for (int i = 0; i < from->count; i++, into->count++) {
        into->margins[into->count] = from->margins[i];
        into->scores[into->count] = from->scores[i];
        into->seconds[into->count] = from->seconds[i];
    }
    into->wins += from->wins;
    into->hits_taken += from->hits_taken;
    into->set_pieces += from->set_pieces;
    into->quiet_seconds = max_f(into->quiet_seconds, from->quiet_seconds);
}
