#include "round/smoothing.h"

#include "sim/dodge.h"

/* Of an error, each tick: a tenth is left after 100 ms. */
static const float KEPT = 0.68f;
/* Anything further off has not been mistaken, but moved. */
static const float FURTHEST_M = 12;
enum { DOOMED_TICKS = 30 };

static void fade(Vec3 *place, Vec3 shown, Vec3 expected) {
    if (v3_distance(shown, expected) < FURTHEST_M) *place = v3_step(*place, v3_sub(shown, expected), KEPT);
}

static void smooth_enemies(State *state, const State *shown, const State *expected) {
    for (int i = 0; i < MAX_MACHINES; i++) {
        const int id = state->machines[i].id;
        if (id != 0 && shown->machines[i].id == id && expected->machines[i].id == id)
            fade(&state->machines[i].position, shown->machines[i].position, expected->machines[i].position);
    }
    if (!boss_is_present(&shown->boss) || !boss_is_present(&expected->boss)) return;
    for (int i = 0; i < MAX_BOSS_PIECES; i++)
        fade(&state->boss.pieces[i].position, shown->boss.pieces[i].position,
             expected->boss.pieces[i].position);
    for (int i = 0; i < MAX_BOSS_PARTS; i++)
        fade(&state->boss.parts[i].position, shown->boss.parts[i].position, expected->boss.parts[i].position);
}

/* News may put a kill that has been shown a little later. Its enemy stays away if what is already in the air
 * will end it. */
static void keep_the_fallen_down(Round *round, const State *expected) {
    bool returned[MAX_MACHINES], any = false;
    for (int i = 0; i < MAX_MACHINES; i++) {
        const int id = round->state.machines[i].id;
        any |= returned[i] = id != 0 && expected->machines[i].id == id && round->before.machines[i].id != id;
    }
    if (!any) return;
    State soon = round->state;
    Command still[MAX_GUNNERS];
    for (int i = 0; i < MAX_GUNNERS; i++) still[i] = command_holding_still(&soon.gunners[i]);
    Events events;
    for (int tick = 0; tick < DOOMED_TICKS; tick++) {
        state_foresee(&soon, &round->level, still, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++)
            if (event->kind == EVENT_MACHINE_DESTROYED && returned[event->index])
                round->state.machines[event->index] = (Machine){0};
    }
}

static void smooth_ride(State *state, const State *shown, const State *expected) {
    const float ahead_m = shown->distance_m - expected->distance_m;
    if (fabsf(ahead_m) < FURTHEST_M) state->distance_m = max_f(state->distance_m + KEPT * ahead_m, 0);
}

static void smooth_aim(Gunner *gunner, const Gunner *shown, const Gunner *expected) {
    gunner->aim_yaw = angle_wrap(gunner->aim_yaw + KEPT * angle_wrap(shown->aim_yaw - expected->aim_yaw));
    gunner->aim_pitch =
        clamp_f(gunner->aim_pitch + KEPT * (shown->aim_pitch - expected->aim_pitch), -PI / 2, PI / 2);
}

static void add_shot(State *state, Shot shot) {
    for (Shot *place = state->shots; place < state->shots + MAX_SHOTS; place++) {
        if (place->id != 0) continue;
        *place = shot;
        return;
    }
}

/* It is only a tracer, and ends at whatever is in line now. */
static Shot tracer_of(const Round *round, const Event *fired) {
    const Level *level = &round->level;
    const VehicleRules *vehicle = level_vehicle(level);
    const Vec3 eye = state_eye(&round->state, level), direction = v3_unit(fired->direction);
    Targets targets;
    targets_list(&targets, &round->state, level);
    const Target *target =
        targets_in_line(&targets, eye, direction, vehicle->range_m, vehicle->shot_radius_m);
    const float clear =
        heightfield_sweep(&level->region->sand, eye, v3_step(eye, direction, vehicle->range_m));
    return (Shot){(round->state.ticks + 1) * MAX_GUNNERS + fired->gunner,
                  eye,
                  direction,
                  .kind = fired->count > vehicle->damage ? SHOT_CHARGED : SHOT_PLAIN,
                  .reach_m =
                      target ? v3_distance(eye, target->shape.centre) : vehicle->range_m * min_f(clear, 1),
                  .gunner = fired->gunner};
}

/* Most of a partner's shots have landed by the time that they are heard of. So they are shown from the gun,
 * as the news of each comes. */
static void trace_partners(Round *round) {
    State *state = &round->state;
    const float seconds = TICK_SECONDS * (state->slowed ? round->rules.bullet_time.time_scale : 1);
    const float step_m = level_vehicle(&round->level)->shot_speed_mps * seconds;
    for (Shot *shot = state->shots; shot < state->shots + MAX_SHOTS; shot++)
        if (shot->gunner != round->favoured) *shot = (Shot){0};
    for (int i = 0; i < MAX_SHOTS; i++) {
        Shot shot = round->before.shots[i];
        shot.position = v3_step(shot.position, shot.direction, step_m);
        shot.travelled_m += step_m;
        if (shot.id != 0 && shot.gunner != round->favoured && shot.travelled_m < shot.reach_m)
            add_shot(state, shot);
    }
    for (const Event *event = round->events.items; event < round->events.items + round->events.count; event++)
        if (event->kind == EVENT_FIRED && event->gunner != round->favoured)
            add_shot(state, tracer_of(round, event));
}

/* The end comes from the past, and no tick follows it in which to catch up. So the picture stays as it was.
 */
static void stop(State *state, const State *shown) {
    state->distance_m = max_f(state->distance_m, shown->distance_m);
    for (int i = 0; i < MAX_MACHINES; i++)
        if (state->machines[i].id != 0) state->machines[i] = shown->machines[i];
}

void smoothing_apply(Round *round, const State *expected) {
    if (round->state.outcome != OUTCOME_RUNNING) {
        stop(&round->state, &round->before);
        return;
    }
    keep_the_fallen_down(round, expected);
    smooth_ride(&round->state, &round->before, expected);
    smooth_enemies(&round->state, &round->before, expected);
    for (int i = 0; i < MAX_GUNNERS; i++)
        smooth_aim(&round->state.gunners[i], &round->before.gunners[i], &expected->gunners[i]);
    round->state.dodge.seconds = dodge_seconds_for(&round->state, &round->level, round->favoured);
    trace_partners(round);
}
