/* A match, as the engine plays it over a network. */
#include "round/round.h"

#include "round/smoothing.h"
#include "sim/forecast.h"
#include "sim/reveal.h"

/* No plan, which only bots have, and no staging. */
static const Field PERSONS_COMMAND[] = {
    FIELD_RANGE(Command, move_x, -COMMAND_FULL_MOVE, COMMAND_FULL_MOVE),
    FIELD_RANGE(Command, move_z, -COMMAND_FULL_MOVE, COMMAND_FULL_MOVE),
    FIELD_RANGE(Command, aim_x_cm, -100 * FURTHEST_M, 100 * FURTHEST_M),
    FIELD_RANGE(Command, aim_z_cm, -100 * FURTHEST_M, 100 * FURTHEST_M),
    FIELD_RANGE(Command, buttons, 0, 2 * BUTTON_CANCEL - 1),
    FIELD_NAMED(Command, ping, PING_NAMES),
    FIELD_RANGE(Command, next_hero, 0, MAX_HEROES),
    FIELD_RANGE(Command, aim_foe, 0, MAX_ACTORS),
};
static const FieldTable PERSONS_COMMAND_FIELDS = FIELD_TABLE(Command, PERSONS_COMMAND);

static void drop_presses(void *untyped) {
    Command *command = untyped;
    *command = (Command){command->move_x, command->move_z, command->aim_x_cm, command->aim_z_cm,
                         .aim_foe = command->aim_foe};
}

static void add_presses(void *untyped, const void *untyped_late) {
    Command *command = untyped;
    const Command *late = untyped_late;
    command->buttons |= late->buttons;
    if (!command->next_hero) command->next_hero = late->next_hero;
    if (command->ping || !late->ping) return;
    command->ping = late->ping;
    if (late->ping != PING_HERE) return;
    command->aim_x_cm = late->aim_x_cm; /* which is the place that it marks */
    command->aim_z_cm = late->aim_z_cm;
    command->aim_foe = 0;
}

static int player_count(const Round *round) { return round->match.actor_count; }

/* One who takes a seat in a match has its hero until they die, and then their own. */
static void seat(Round *round, int player, const Occupant *occupant) {
    round->notes.sitters[player] = sitter_of(occupant);
    const int pick = occupant->name ? occupant->pick + 1 : 0;
    if (pick != round->picks[player].hero)
        round->picks[player] = (Pick){pick, pick && pick - 1 != round->match.actors[player].loadout.hero};
}

static void favour(Round *round, int player) {
    if (player < round->match.actor_count) round->notes.person = player;
}

static Witness witness_of(const Round *round, int side) {
    return (Witness){&round->before, &round->match, &round->level, &round->rules, side};
}

static void reveal(const Round *round, int side, void *state) {
    const Witness witness = witness_of(round, side);
    reveal_match(&witness, state);
}

static bool reveal_one_event(const Round *round, int side, const void *event, void *out) {
    const Witness witness = witness_of(round, side);
    return reveal_event(&witness, event, out);
}

static void complete(Round *round, int side) {
    forecast_complete(&round->match, &round->level, &round->rules, side);
}

/* An attack that is being aimed near a foe is aimed at that foe. */
static void anchor(const Round *round, int player, void *untyped) {
    Command *command = untyped;
    const Match *match = &round->match;
    const Actor *actor = &match->actors[player];
    if (actor->casting == SLOT_NONE || command->ping ||
        actor_ability(actor, &round->rules, actor->casting)->damage == 0)
        return;
    const Vec2 aim = command_aim(command);
    Vec2 nearest = v2(0.99f * AIM_FOE_M, 0);
    for (int foe = other_team(actor_team(player)); foe < match->actor_count; foe += TEAM_COUNT) {
        const Vec2 offset = v2_sub(aim, v3_xz(match->actors[foe].position));
        if (!match->sightings[foe].visible || !actor_alive(&match->actors[foe]) ||
            v2_length(offset) >= v2_length(nearest))
            continue;
        nearest = offset;
        command->aim_foe = foe + 1;
    }
    if (!command->aim_foe) return;
    const Command relative = command_make(v2(0, 0), nearest, 0);
    command->aim_x_cm = relative.aim_x_cm;
    command->aim_z_cm = relative.aim_z_cm;
}

static void predict(Round *round, int side, int player, const void *command) {
    forecast_step(&round->match, &round->level, &round->rules, side, player, command, &round->events);
}

/* The player's own doings, and the ends of spells, whose flight anybody can foresee. */
static uint64_t event_key(const void *untyped, int player) {
    const Event *event = untyped;
    const uint64_t kind = (uint64_t)(event->kind + 1) << 32;
    if (event->actor == NOBODY) return 0;
    switch (event->kind) {
    case EVENT_WIND_UP:
    case EVENT_CANCEL:
    case EVENT_CAST:
    case EVENT_BLINK:
    case EVENT_LAND:
    case EVENT_LAUNCH:
    case EVENT_PING: return event->actor == player ? kind | event->slot : 0;
    case EVENT_BOON:
    case EVENT_PULL: return event->other == player ? kind | (uint64_t)event->actor : 0;
    case EVENT_BURST:
    case EVENT_FIZZLE:
    case EVENT_REFLECT:
    case EVENT_IMPACT:
    case EVENT_FADE: return kind | (uint64_t)event->id;
    default: return 0;
    }
}

static void smooth(Round *round, const void *expected) {
    smoothing_apply(&round->match, &round->before, expected);
}

static float distance_m(const void *state, const void *other, int player) {
    const Actor *one = &((const Match *)state)->actors[player],
                *two = &((const Match *)other)->actors[player];
    return actor_alive(one) && actor_alive(two) ? v3_distance(one->position, two->position) : 0;
}

static void autopilot(Round *round, int player, int skill, void *command) {
    const int team = actor_team(player);
    Squad *squad = &round->squads[team];
    round->match.actors[player].skill = (Skill)(skill - 1);
    for (int slot = 0; slot < MAX_TEAM_SIZE; slot++) squad->outside[slot] = slot != player / TEAM_COUNT;
    TeamView view;
    team_view_take(&view, &round->match, &round->level, &round->rules, team);
    Command commands[MAX_TEAM_SIZE];
    squad_think(squad, &view, commands);
    *(Command *)command = commands[player / TEAM_COUNT];
}

const NetSim FLAGCAP_NET_SIM = {
    .command = &PERSONS_COMMAND_FIELDS,
    .drop_presses = drop_presses,
    .add_presses = add_presses,
    .most_cushion_ticks = 6,
    .player_count = player_count,
    .seat = seat,
    .favour = favour,
    .reveal = reveal,
    .reveal_event = reveal_one_event,
    .complete = complete,
    .anchor = anchor,
    .predict = predict,
    .event_key = event_key,
    .smooth = smooth,
    .distance_m = distance_m,
    .autopilot = autopilot,
};
