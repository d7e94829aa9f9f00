/* Plans and pings, from commands into the match. */
#include "sim/step.h"

/* Nobody calls out, or repeats a ping, more often than this. */
enum { CALL_TICKS = 6 * TICKS_PER_SECOND, REPEAT_TICKS = TICKS_PER_SECOND / 2 };

static int known(int value, int count) { return value > 0 && value < count ? value : 0; }

static void announce(const Step *step, int index, const Plan *plan) {
    Actor *actor = &step->match->actors[index];
    actor->plan =
        (Plan){(Role)known((int)plan->role, ROLE_COUNT), (Intent)known((int)plan->intent, INTENT_COUNT),
               (Flank)known((int)plan->flank, FLANK_COUNT),
               clamp_i(plan->goal_x_m, -FURTHEST_GOAL_M, FURTHEST_GOAL_M),
               clamp_i(plan->goal_z_m, -FURTHEST_GOAL_M, FURTHEST_GOAL_M)};
    actor->call_ticks -= actor->call_ticks > 0;
    if (actor->plan.intent == INTENT_NONE || actor->plan.intent == actor->called || actor->call_ticks > 0)
        return;
    actor->called = actor->plan.intent;
    actor->call_ticks = CALL_TICKS;
    step_emit(step, EVENT_ANNOUNCE, index, NOBODY)->plan = actor->plan;
}

static void send_ping(const Step *step, int index, PingKind kind) {
    Match *match = step->match;
    int team = actor_team(index), ticks = ticks_from_seconds(step->rules->match.ping_seconds);
    if (match->pings[team].kind == kind && match->pings[team].ticks > ticks - REPEAT_TICKS) return;
    match->pings[team] = (Ping){kind, index, ticks};
    Event *event = step_emit(step, EVENT_PING, index, NOBODY);
    event->ping = kind;
    event->position = match_ping_place(match, step->level, team);
    /* Every teammate answers, as soon as it has thought again. */
    for (int i = team; i < match->actor_count; i += TEAM_COUNT) {
        match->actors[i].called = INTENT_NONE;
        match->actors[i].call_ticks = REPEAT_TICKS / 2;
    }
}

void talk_step(const Step *step, const Command *commands) {
    Match *match = step->match;
    for (Ping *ping = match->pings; ping < match->pings + TEAM_COUNT; ping++)
        if (ping->kind != PING_NONE && --ping->ticks <= 0) *ping = (Ping){0};
    for (int i = 0; i < match->actor_count; i++) {
        announce(step, i, &commands[i].plan);
        if (known((int)commands[i].ping, PING_COUNT)) send_ping(step, i, commands[i].ping);
    }
}
