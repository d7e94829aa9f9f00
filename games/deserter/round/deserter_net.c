/* A level, as the engine plays it over a network. Nothing is hidden from a gunner, so a guest foresees the
 * whole world, and is wrong only about what their partner has done lately. */
#include "round/round.h"

#include "round/smoothing.h"

#include <string.h>

/* The trigger, the zoom and the lock are held, and would misfire if a late packet let go of them. */
static void drop_presses(void *command) { ((Command *)command)->dodge = 0; }

static void add_presses(void *untyped, const void *untyped_late) {
    Command *command = untyped;
    const Command *late = untyped_late;
    command->fire |= late->fire;
    command->lock |= late->lock;
    if (!command->dodge) command->dodge = late->dodge;
}

static int player_count(const Round *round) { return level_gunners(&round->level); }

static void seat(Round *round, int player, const Occupant *occupant) {
    round->notes.sitters[player] = sitter_of(occupant);
}

static void favour(Round *round, int player) {
    round->favoured = clamp_i(player, 0, player_count(round) - 1);
}

/* Timers must not run out by it, nor anything leave its range. */
static float rounded(float exact, const Field *field) {
    const float near = roundf(exact * 256) / 256;
    const bool fits = field->min == field->max || (near >= field->min && near <= field->max);
    return near != 0 && fits ? near : exact;
}

static void round_floats(const FieldTable *table, char *object) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        char *member = object + field->offset;
        if (field->type == FIELD_STRUCT)
            for (size_t at = 0; at < field->size; at += field->table->size)
                round_floats(field->table, member + at);
        if (field->type != FIELD_FLOAT) continue;
        float *values = (float *)member;
        for (size_t i = 0; i < field->size / sizeof(float); i++)
            if (values[i] != 0) values[i] = rounded(values[i], field);
    }
}

/* What moves is sent to the nearest 256th, which is a third of the bits. What the eye's place and a shot's
 * line follow from stays exact, as does the end. So does a chaser's steering, in which a small error can
 * start a swerve. */
static void reveal(const Round *round, int side, void *untyped) {
    (void)side;
    const State *exact = &round->state;
    State *state = untyped;
    *state = *exact;
    if (exact->outcome != OUTCOME_RUNNING) return;
    round_floats(&STATE_FIELDS, untyped);
    state->distance_m = exact->distance_m;
    state->meter_seconds = exact->meter_seconds;
    state->dodge = exact->dodge;
    state->journey.change = exact->journey.change;
    state->journey.speed_mps = exact->journey.speed_mps;
    memcpy(state->gunners, exact->gunners, sizeof state->gunners);
    for (int i = 0; i < MAX_SHOTS; i++) state->shots[i].direction = exact->shots[i].direction;
    for (int i = 0; i < MAX_MACHINES; i++) {
        Chase *chase = &state->machines[i].chase;
        const Chase *true_chase = &exact->machines[i].chase;
        chase->station = true_chase->station;
        chase->drift = true_chase->drift;
        chase->wanted = true_chase->wanted;
        chase->room = true_chase->room;
    }
}

static bool reveal_event(const Round *round, int side, const void *event, void *out) {
    (void)round, (void)side;
    *(Event *)out = *(const Event *)event;
    round_floats(&EVENT_FIELDS, out);
    return true;
}

/* Somebody who is in a menu gives no command, which would swing their gun to the north. */
static void anchor(const Round *round, int player, void *untyped) {
    Command *command = untyped;
    if (command->yaw != 0 || command->pitch != 0) return;
    const Command still = command_holding_still(&round->state.gunners[player]);
    command->yaw = still.yaw;
    command->pitch = still.pitch;
}

/* A partner goes on aiming, painting and zooming, but is not expected to fire. */
static void predict(Round *round, int side, int player, const void *command) {
    (void)side;
    for (int i = 0; i < MAX_GUNNERS; i++) {
        const Gunner *gunner = &round->state.gunners[i];
        Command *theirs = &round->commands.of[i];
        *theirs = command_holding_still(gunner);
        if (i == player) *theirs = *(const Command *)command;
    }
    state_foresee(&round->state, &round->level, round->commands.of, &round->events);
}

/* Places in lists are left out wherever a partner's unforeseen kill would change them. */
static uint64_t event_key(const void *untyped, int player) {
    const Event *event = untyped;
    uint64_t key =
        (uint64_t)(event->kind + 1) << 48 | (uint64_t)event->machine << 40 | (uint64_t)event->thing << 24;
    switch (event->kind) {
    case EVENT_PLAYER_HIT:
    case EVENT_DEFLECTED: return 0;
    case EVENT_FIRED:
    case EVENT_LOCKED:
    case EVENT_SWERVED: return event->gunner == player ? key : 0;
    case EVENT_MISSILE_LOADED:
    case EVENT_HIT_SAND:
    case EVENT_HIT_ROCK:
    case EVENT_HIT_ARMOUR:
    case EVENT_HIT_SHIELD:
    case EVENT_HIT_PLATING:
    case EVENT_HIT_WEAK_POINT: return key | (uint64_t)event->gunner;
    case EVENT_MACHINE_DESTROYED:
    case EVENT_PART_DESTROYED: return key | (uint64_t)event->index;
    case EVENT_CUE: return key | (uint64_t)event->count;
    case EVENT_BONUS: return key | event->bonus;
    default: return key;
    }
}

static void smooth(Round *round, const void *expected) { smoothing_apply(round, expected); }

static float distance_m(const void *state, const void *other, int player) {
    (void)player;
    return fabsf(((const State *)state)->distance_m - ((const State *)other)->distance_m);
}

static void autopilot(Round *round, int player, int skill, void *command) {
    (void)skill; /* which start_bots() has given it */
    *(Command *)command = autopilot_command(&round->pilots[player], &round->state, &round->level);
}

const NetSim DESERTER_NET_SIM = {
    .command = &COMMAND_FIELDS,
    .drop_presses = drop_presses,
    .add_presses = add_presses,
    .most_cushion_ticks = 16, /* which outlasts a stream's stall */
    .player_count = player_count,
    .seat = seat,
    .favour = favour,
    .reveal = reveal,
    .reveal_event = reveal_event,
    .anchor = anchor,
    .predict = predict,
    .event_key = event_key,
    .smooth = smooth,
    .distance_m = distance_m,
    .autopilot = autopilot,
};
