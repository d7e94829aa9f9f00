#include "bot/autopilot.h"

#include "bot/fights.h"
#include "bot/reflexes.h"
#include "sim/things.h"
#include "sim/way.h"

typedef struct {
    float reaction_seconds, turn_degrees_a_second, error_degrees;
    float tracking;  /* how much of a target's drift across the picture it follows without lagging */
    bool is_cunning; /* it shoots drones, saves haulers and follows trails */
    bool uses_zoom;
} Talent;

static const Talent TALENTS[] = {
    [SKILL_EASY] = {0.55f, 90, 1.4f, 0.7f, false, false},
    [SKILL_NORMAL] = {0.4f, 120, 1.2f, 0.8f, true, false},
    [SKILL_HARD] = {0.28f, 180, 0.7f, 0.92f, true, true},
    [SKILL_EXPERT] = {0.18f, 280, 0.35f, 1, true, true},
};

enum { TICKS_BETWEEN_LOOKS = 6, TICKS_BETWEEN_DRIFTS = 24, GOOD_CATCH = 3, STREAM = 1 << 20 };
static const float CONE = DEGREES(45), SIGHT_M = 220, RESTING_PITCH = DEGREES(-4);
static const float FIRING_ANGLE = DEGREES(3), FARTHEST_SKIMMER_M = 120;
static const float EASING = 0.22f; /* of the way left, each tick: it slows down as it comes on target */
/* A target that is already near the crosshair, such as the next of a formation, takes less thought. */
static const float NEARBY = DEGREES(14), NEARBY_REACTION = 0.45f;
/* What a choice costs is about the seconds that it would take. These make one seem nearer or further. */
static const float LOYALTY = 0.7f, METRES_A_SECOND = 90, URGENT = -2.2f, WORTHWHILE = -0.9f, CAN_WAIT = 0.9f,
                   IDLE = 3;

Autopilot autopilot_for_gunner(Skill skill, uint64_t seed, int gunner) {
    return (Autopilot){skill, random_stream(seed, STREAM + (uint64_t)gunner),
                       .takes_forks = random_scramble(seed), .gunner = gunner};
}

/* The yaw and pitch from the aim to a direction. */
static Vec2 turn_to(const Autopilot *pilot, const State *state, Vec3 direction) {
    return v2(angle_wrap(direction_yaw(direction) - autopilot_gunner(pilot, state)->aim_yaw),
              direction_pitch(direction) - autopilot_gunner(pilot, state)->aim_pitch);
}

/* Whether a player who aims as the state says could know of it. */
static bool knows_of(const Autopilot *pilot, const Target *target, const State *state, const Level *level) {
    Vec3 eye = state_eye(state, level), offset = v3_sub(target->shape.centre, eye);
    return target_on_radar(target, eye, level->rules) ||
           (v3_length(offset) < SIGHT_M && v2_length(turn_to(pilot, state, offset)) < CONE);
}

/* A hauler on its way to others is better left until it gets there. */
static bool is_worth_saving(const Target *hauler, const State *state, const Level *level) {
    return v3_length(hauler->velocity) > 1 && hauler_catch(state, level->rules, hauler->index) < GOOD_CATCH &&
           state->machines[hauler->index].anchor_m > state->distance_m;
}

/* And so are those that it is driving to. */
static bool awaits_hauler(const Machine *machine, const State *state, const Level *level) {
    for (const Machine *hauler = state->machines; hauler < state->machines + MAX_MACHINES; hauler++)
        if (MACHINE_TRAITS[hauler->kind].explodes && hauler->anchor_m > state->distance_m &&
            (hauler->phase == PHASE_RISING || v3_length(hauler->velocity) > 1) &&
            v2_distance(hauler->goal, v3_xz(machine->position)) < level->rules->habits.blast_m)
            return true;
    return false;
}

/* Its shells are slow, and it is going nowhere. */
static bool is_artillery(MachineKind kind) {
    return MACHINE_TRAITS[kind].gait == GAIT_STANDS && MACHINE_TRAITS[kind].fires == FIRES_SHELLS;
}

static float hauler_appeal(const Talent *talent, const Target *target, const State *state,
                           const Level *level) {
    if (!talent->is_cunning) return 0;
    if (is_worth_saving(target, state, level) || state->machines[target->index].risen < 1) return IDLE;
    return hauler_catch(state, level->rules, target->index) > 0 ? URGENT : 0;
}

/* What is still coming up from behind will soon be ahead, where it is easier. */
static float chaser_appeal(const Machine *machine, const Target *target, const Level *level) {
    Gait gait = MACHINE_TRAITS[machine->kind].gait;
    ChaseMove move = machine->chase.move;
    if (!target->vulnerable && !level_has(level, UPGRADE_PIERCER)) return FLT_MAX;
    if (gait == GAIT_RAMS || move == CHASE_STRIKING) return URGENT;
    if (gait == GAIT_MARCHES) return machine->chase.station.z > -10 ? WORTHWHILE : IDLE;
    if (machine->chase.station.z < 4) return FLT_MAX;
    if (move == CHASE_COMING) return CAN_WAIT;
    return gait == GAIT_POUNCES || target->threat > 0 ? WORTHWHILE : 0;
}

static float machine_appeal(const Talent *talent, const Target *target, const State *state,
                            const Level *level) {
    const Machine *machine = &state->machines[target->index];
    const MachineTraits *traits = &MACHINE_TRAITS[machine->kind];
    if (machine->fuse_seconds > 0) return FLT_MAX;
    /* A stage has plenty ahead, so what it has driven past is left there. */
    if (level_is_stage(level) && !machine_chases(machine->kind) && target->threat == 0 &&
        v3_dot(v3_sub(machine->position, state_eye(state, level)),
               way_direction(state, level, state->distance_m, 4)) < 0)
        return FLT_MAX;
    if (machine_chases(machine->kind))
        return chaser_appeal(machine, target, level) +
               (boss_is_present(&state->boss) && target->threat == 0 ? 2 * CAN_WAIT : 0);
    /* A boss's escort does not count to the quota. */
    if (boss_is_present(&state->boss) && talent->is_cunning) return target->threat > 0 ? 0 : 2 * CAN_WAIT;
    bool can_be_left = traits->gait == GAIT_PATROLS || is_artillery(machine->kind);
    if (can_be_left && talent->is_cunning && awaits_hauler(machine, state, level)) return 2 * IDLE;
    if (!target->vulnerable && !level_has(level, UPGRADE_PIERCER)) return 2 * CAN_WAIT;
    if (traits->explodes) return hauler_appeal(talent, target, state, level);
    if (traits->fires == FIRES_BEAM) return target->threat > 0 ? 2 * URGENT : WORTHWHILE;
    if (traits->gait == GAIT_BURROWS) return machine->phase == PHASE_SINKING ? CAN_WAIT : WORTHWHILE;
    if (traits->gait == GAIT_FLIES) return WORTHWHILE / 2;
    return traits->fires == FIRES_SHELLS ? WORTHWHILE / 3 : 0;
}

static float thing_appeal(const Autopilot *pilot, const Target *target, const Level *level) {
    if (thing_turns_a_fork(level, target->index))
        return reflexes_shun(pilot, target, level) ? FLT_MAX : 2 * URGENT;
    return target->threat > 0 ? 2 * URGENT : 1.5f * WORTHWHILE;
}

/* How each kind of enemy is answered. FLT_MAX for what is never aimed at. */
static float appeal(const Autopilot *pilot, const Target *target, const State *state, const Level *level) {
    const Talent *talent = &TALENTS[pilot->skill];
    if (reflexes_leave(target, state, level)) return FLT_MAX;
    if (target->missiles_only) return reflexes_can_paint(pilot, state) ? WORTHWHILE : FLT_MAX;
    switch (target->kind) {
    case TARGET_MACHINE: return machine_appeal(talent, target, state, level);
    case TARGET_SHELL: return target->vulnerable ? URGENT * (0.4f + target->threat) : FLT_MAX;
    case TARGET_TRAIL: return talent->is_cunning ? IDLE : FLT_MAX;
    case TARGET_DRONE:
        return talent->is_cunning && !awaits_hauler(&state->machines[target->index], state, level) &&
                       crawler_is_shielded(&state->machines[target->index], level->rules) &&
                       !level_has(level, UPGRADE_PIERCER)
                   ? CAN_WAIT / 2
                   : FLT_MAX;
    case TARGET_THING: return thing_appeal(pilot, target, level);
    case TARGET_PART:
        if (target->vulnerable) return target->threat > 0 ? 2 * URGENT : WORTHWHILE;
        return target->threat > 0 || fights_watch(target, state) ? CAN_WAIT : IDLE + 1;
    default: return FLT_MAX;
    }
}

static bool is_chosen(const Autopilot *pilot, const Target *target) {
    /* A trail is followed until it becomes a burrower. */
    return target->id == pilot->target_id &&
           (target->kind == pilot->target_kind ||
            (pilot->target_kind == TARGET_TRAIL && target_is_marked(target)));
}

static bool partner_has(const Autopilot *pilot, const State *state, const Level *level, Vec3 offset) {
    const Gunner *partner = &state->gunners[1 - pilot->gunner];
    return level_gunners(level) > 1 && v3_dot(direction_from_angles(partner->aim_yaw, partner->aim_pitch),
                                              v3_unit(offset)) > cosine(NEARBY / 2);
}

static void choose_target(Autopilot *pilot, const Targets *targets, const State *state, const Level *level) {
    const Talent *talent = &TALENTS[pilot->skill];
    const Target *best = NULL;
    Vec3 eye = state_eye(state, level);
    float least = FLT_MAX, best_turn = 0;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        float cost = appeal(pilot, target, state, level);
        if (cost == FLT_MAX) continue;
        Vec3 point = v3_add(target->shape.centre, v3(0, target->kind == TARGET_TRAIL ? 2 : 0, 0));
        float distance_m = v3_distance(eye, point),
              turn = v2_length(turn_to(pilot, state, v3_sub(point, eye)));
        if (machine_flies(target->machine) && distance_m > FARTHEST_SKIMMER_M) cost += IDLE;
        if (!is_chosen(pilot, target) && partner_has(pilot, state, level, v3_sub(point, eye)))
            cost += CAN_WAIT;
        cost += turn + distance_m / METRES_A_SECOND - (is_chosen(pilot, target) ? LOYALTY : 0);
        if (cost >= least || !knows_of(pilot, target, state, level) ||
            !state_in_sight(state, level, eye, point))
            continue;
        least = cost;
        best = target;
        best_turn = turn;
    }
    /* A change of mind while it is still making its mind up does not start the wait again. */
    if (best && best->id != pilot->target_id && pilot->reaction_ticks_left == 0)
        pilot->reaction_ticks_left = ticks_from_seconds(
            talent->reaction_seconds * (best_turn < NEARBY && pilot->target_id ? NEARBY_REACTION : 1));
    pilot->target_id = best ? best->id : 0;
    pilot->target_kind = best ? best->kind : TARGET_MACHINE;
}

static void drift(Autopilot *pilot, const State *state) {
    if (state->ticks % TICKS_BETWEEN_DRIFTS == 0)
        for (int axis = 0; axis < 2; axis++)
            pilot->wanted_error.raw[axis] =
                random_normal(&pilot->random) * DEGREES(TALENTS[pilot->skill].error_degrees);
    pilot->error = v2_lerp(pilot->error, pilot->wanted_error, 0.12f);
}

static Command turn_by(const Autopilot *pilot, const State *state, Vec2 turn) {
    float most = DEGREES(TALENTS[pilot->skill].turn_degrees_a_second) * TICK_SECONDS;
    if (v2_length(turn) > most) turn = v2_scale(v2_unit(turn), most);
    return command_aiming(autopilot_gunner(pilot, state)->aim_yaw + turn.x,
                          autopilot_gunner(pilot, state)->aim_pitch + turn.y);
}

/* It slows time for what is about to cost it some, and for what is far away while the meter is full. */
static bool wants_zoom(const Target *target, const State *state, const Level *level, float distance_m,
                       float miss) {
    if (!target->vulnerable || state->meter_seconds < (state->slowed ? 0.1f : 0.6f)) return false;
    if (target->threat > (target->kind == TARGET_SHELL ? 0.65f : 0.3f) && !is_artillery(target->machine))
        return true;
    return distance_m > 85 && miss < DEGREES(8) &&
           state->meter_seconds > level_meter_seconds(level) * (state->slowed ? 0.6f : 0.95f);
}

static Command engage(const Autopilot *pilot, const Target *target, const State *state, const Level *level) {
    const Talent *talent = &TALENTS[pilot->skill];
    Vec3 eye = state_eye(state, level), point = target->shape.centre;
    if (target->kind == TARGET_TRAIL) point.y += rules_for_machine(level->rules, target->machine)->height_m;

    /* It follows the drift that their two motions give a target, and eases out the rest. */
    float seconds = TICK_SECONDS * (state->slowed ? level->rules->bullet_time.time_scale : 1);
    Vec2 now = turn_to(pilot, state, v3_sub(point, eye));
    Vec2 next =
        turn_to(pilot, state,
                v3_sub(v3_step(point, target->velocity, seconds),
                       way_at(state, level, state->distance_m + way_speed_mps(state, level) * seconds)));
    Vec2 miss = v2_step(now, pilot->error, 1 - 0.5f * autopilot_gunner(pilot, state)->zoom);
    Vec2 follow = v2_scale(v2(angle_wrap(next.x - now.x), next.y - now.y), talent->tracking);
    Command command = turn_by(pilot, state, v2_step(follow, miss, EASING));

    float distance_m = v3_distance(eye, point);
    bool holds_fire =
        target->kind == TARGET_TRAIL || (target->kind == TARGET_PART && !target->vulnerable) ||
        (MACHINE_TRAITS[target->machine].explodes && appeal(pilot, target, state, level) == IDLE);
    command.fire = !(holds_fire && talent->is_cunning) &&
                   v2_length(miss) < max_f(FIRING_ANGLE, target->shape.radius / distance_m);
    command.zoom = talent->uses_zoom && wants_zoom(target, state, level, distance_m, v2_length(miss));
    return command;
}

static const Target *chosen_target(const Autopilot *pilot, const Targets *targets) {
    for (const Target *target = targets->items; target < targets->items + targets->count; target++)
        if (pilot->target_id != 0 && is_chosen(pilot, target)) return target;
    return NULL;
}

static Command aim_and_fire(Autopilot *pilot, const Targets *targets, const State *state,
                            const Level *level) {
    const Target *painted = reflexes_paint(pilot, targets, state, level);
    if (painted) {
        Command command = engage(pilot, painted, state, level);
        return (Command){command.yaw, command.pitch, .lock = true};
    }
    if (state->ticks % TICKS_BETWEEN_LOOKS == 0) choose_target(pilot, targets, state, level);
    if (pilot->reaction_ticks_left > 0) {
        pilot->reaction_ticks_left--;
        Command command = turn_by(pilot, state, v2(0, 0));
        command.zoom = state->slowed && pilot->target_kind == TARGET_SHELL;
        return command;
    }
    const Target *target = chosen_target(pilot, targets);
    if (target) return engage(pilot, target, state, level);
    bool flying = level->desc.vehicle == VEHICLE_AIR;
    float pitch = level_is_stage(level)
                      ? direction_pitch(way_direction(state, level, state->distance_m + 10, 10))
                      : RESTING_PITCH * (flying ? 2.5f : 1);
    Vec3 ahead = direction_from_angles(way_heading(state, level, state->distance_m + 20), pitch);
    return turn_by(pilot, state, v2_scale(turn_to(pilot, state, ahead), EASING / 6));
}

Command autopilot_command(Autopilot *pilot, const State *state, const Level *level) {
    Targets targets;
    targets_list(&targets, state, level);
    drift(pilot, state);
    Command command = aim_and_fire(pilot, &targets, state, level);
    command.dodge = reflexes_dodge(pilot, &targets, state, level);
    return command;
}
