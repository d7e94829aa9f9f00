/* Lock-on missiles: painting targets, the volley, and the missiles' coming back. */
#include "sim/missiles.h"

#include "sim/tick.h"

/* A new target is painted at once, so that a fast sweep misses none. The same one again takes this long. */
enum { RELOCK_TICKS = 9 };
static const float LAUNCHES_APART_SECONDS = 0.07f;
/* A missile whose target is gone takes another this near to it. */
static const float SECOND_CHOICE_M = 22;
static const float BURST_M = 4;
enum { GOOD_VOLLEY = 3 };

/* Right and up from the aim, for each place in a volley. */
static const Vec2 FAN[RACK_SIZE] = {{{-0.75f, 0.15f}}, {{0.75f, 0.15f}},  {{-0.45f, 0.45f}},
                                    {{0.45f, 0.45f}},  {{-0.95f, -0.1f}}, {{0.95f, -0.1f}}};

static bool takes_missiles(const Target *target) {
    return target_is_marked(target) && (target->vulnerable || target->missiles_only);
}

const Target *missile_target(const Targets *targets, int id) {
    for (const Target *target = targets->items; target < targets->items + targets->count; target++)
        if (target->id == id && target_is_marked(target) && target->kind != TARGET_TRAIL) return target;
    return NULL;
}

static int armour_left(const Target *target, const State *state, const Level *level) {
    switch (target->kind) {
    case TARGET_MACHINE:
        return state->machines[target->index].fuse_seconds > 0 ? 0 : state->machines[target->index].armour;
    case TARGET_PART: return state->boss.parts[target->index].armour;
    case TARGET_THING:
        return thing_kind(level, target->index)->armour - state->journey.things[target->index].harm;
    default: return 1;
    }
}

int missiles_wanted(const Target *target, const State *state, const Level *level) {
    if (!takes_missiles(target)) return 0;
    int damage = level->rules->missiles.damage;
    int wanted = (armour_left(target, state, level) + damage - 1) / damage;
    for (const Gunner *gunner = state->gunners; gunner < state->gunners + MAX_GUNNERS; gunner++)
        for (int i = 0; i < gunner->rack.lock_count; i++) wanted -= gunner->rack.locks[i] == target->id;
    for (const Missile *missile = state->missiles; missile < state->missiles + MAX_MISSILES; missile++)
        wanted -= missile->id != 0 && missile->target == target->id;
    return max_i(wanted, 0);
}

bool missiles_can_lock(const Target *target, const State *state, const Level *level) {
    if (missiles_wanted(target, state, level) == 0) return false;
    Vec3 eye = state_eye(state, level);
    return v3_distance(eye, target->shape.centre) < level->rules->missiles.range_m &&
           state_in_sight(state, level, eye, target->shape.centre);
}

float missiles_lock_miss(const Target *target, Vec3 eye, Vec3 aim, const Level *level) {
    Vec3 offset = v3_sub(target->shape.centre, eye);
    return arctangent(v3_length(v3_cross(offset, aim)), v3_dot(offset, aim)) -
           arctangent(target->shape.radius + level_difficulty(level)->aim_help_m, v3_length(offset)) -
           DEGREES(level->rules->missiles.lock_degrees);
}

/* A lock outlasts losing sight of its target, but not the target's going. */
static void drop_lost_locks(Rack *rack, const Targets *targets) {
    int kept = 0;
    for (int i = 0; i < rack->lock_count; i++)
        if (missile_target(targets, rack->locks[i])) rack->locks[kept++] = rack->locks[i];
    while (rack->lock_count > kept) rack->locks[--rack->lock_count] = 0;
}

static bool is_locked(const Rack *rack, int id) {
    for (int i = 0; i < rack->lock_count; i++)
        if (rack->locks[i] == id) return true;
    return false;
}

static void paint(const Tick *tick, const Targets *targets, Vec3 aim) {
    Rack *rack = &tick_gunner(tick)->rack;
    rack->lock_ticks = min_i(rack->lock_ticks + 1, RELOCK_TICKS);
    if (rack->lock_count >= rack_loaded(rack)) return;
    const Target *best = NULL;
    float least = FLT_MAX;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        if (!takes_missiles(target)) continue;
        float miss = missiles_lock_miss(target, tick->eye, aim, tick->level);
        bool again = is_locked(rack, target->id);
        if (miss > 0 || (again && rack->lock_ticks < RELOCK_TICKS) || miss + again * PI >= least ||
            !missiles_can_lock(target, tick->state, tick->level))
            continue;
        least = miss + again * PI;
        best = target;
    }
    if (!best) return;
    rack->locks[rack->lock_count++] = best->id;
    rack->lock_ticks = 0;
    tick_emit(tick, (Event){EVENT_LOCKED, best->shape.centre, .count = rack->lock_count});
}

static void release(const Tick *tick, const Targets *targets, Vec3 aim) {
    State *state = tick->state;
    Rack *rack = &tick_gunner(tick)->rack;
    Vec3 right = direction_from_angles(tick_gunner(tick)->aim_yaw + PI / 2, 0), up = v3_cross(right, aim);
    int volley = 0, count = 0;
    for (Missile *missile = state->missiles;
         missile < state->missiles + MAX_MISSILES && count < rack->lock_count; missile++) {
        if (missile->id != 0) continue;
        Vec3 goal = missile_target(targets, rack->locks[count])->shape.centre;
        *missile = (Missile){
            .id = gunner_new_id(tick),
            .gunner = tick->gunner,
            .target = rack->locks[count],
            .goal = goal,
            .fan = v3_unit(v3_step(v3_step(aim, right, FAN[count].x), up, FAN[count].y)),
            .age_seconds = -LAUNCHES_APART_SECONDS * count - tick->seconds / 2,
            .flight_seconds = missile_flight_seconds(tick, goal),
        };
        missile->volley = volley = count == 0 ? missile->id : volley;
        missile->position = missile_in_rack(tick, missile);
        missile->direction = missile->fan;
        count++;
    }
    state->missiles_fired += count;
    *rack = (Rack){.spent = min_f(rack->spent + count, RACK_SIZE)};
}

static void reload(const Tick *tick, float missiles) {
    Rack *rack = &tick_gunner(tick)->rack;
    int had = rack_loaded(rack);
    rack->spent = max_f(rack->spent - missiles, 0);
    if (rack_loaded(rack) > had)
        tick_emit(tick, (Event){EVENT_MISSILE_LOADED, tick->eye, .count = rack_loaded(rack)});
}

void missiles_earn(const Tick *tick) {
    const MissileRules *rules = &tick->rules->missiles;
    reload(tick, tick->by_missile ? rules->back_for_missile_kill : rules->back_for_kill);
}

void missiles_aim(const Tick *tick, bool held) {
    Gunner *gunner = tick_gunner(tick);
    Rack *rack = &gunner->rack;
    /* Some enemies yield to nothing else, so an empty rack must not stay so. */
    if (rack_loaded(rack) == 0) reload(tick, tick->seconds / tick->rules->missiles.spare_seconds);
    rack->painting = held && rack_loaded(rack) > 0;
    if (!rack->painting && rack->lock_count == 0) return;
    Targets targets;
    targets_list(&targets, tick->state, tick->level);
    drop_lost_locks(rack, &targets);
    Vec3 aim = direction_from_angles(gunner->aim_yaw, gunner->aim_pitch);
    if (held)
        paint(tick, &targets, aim);
    else
        release(tick, &targets, aim);
}

/* It leaves what a player may be saving, or may not want: haulers and scenery. */
static const Target *second_choice(const Tick *tick, const Targets *targets, Vec3 goal) {
    const Target *best = NULL;
    float least_m = SECOND_CHOICE_M;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        float distance_m = v3_distance(target->shape.centre, goal);
        if (distance_m >= least_m || target->kind == TARGET_THING ||
            MACHINE_TRAITS[target->machine].explodes || !missiles_can_lock(target, tick->state, tick->level))
            continue;
        least_m = distance_m;
        best = target;
    }
    return best;
}

static void reward(const Tick *tick, const Missile *spent, bool killed) {
    bool last = true;
    for (Missile *mate = tick->state->missiles; mate < tick->state->missiles + MAX_MISSILES; mate++) {
        if (mate->id == 0 || mate->volley != spent->volley) continue;
        mate->kills = min_i(mate->kills + killed, RACK_SIZE);
        last = false;
    }
    int kills = spent->kills + killed;
    const MissileRules *rules = &tick->rules->missiles;
    if (!last || kills < GOOD_VOLLEY) return;
    if (kills >= RACK_SIZE)
        score_bonus(tick, BONUS_FULL_VOLLEY, spent->position, rules->full_volley_points, kills);
    else
        score_bonus(tick, BONUS_VOLLEY, spent->position, rules->volley_points * kills, kills);
}

/* What a shield that has come up meanwhile leaves it: the drone that holds the shield. */
static const Target *drone_of(const Targets *targets, const Target *shielded) {
    for (const Target *target = targets->items; target < targets->items + targets->count; target++)
        if (target->id == shielded->id && target->kind == TARGET_DRONE) return target;
    return shielded;
}

static void burst(const Tick *tick, const Targets *targets, const Target *target, Missile *missile) {
    Missile spent = *missile;
    *missile = (Missile){0};
    tick_emit(tick, (Event){EVENT_MISSILE_BURST, spent.position, spent.direction});
    int damage = tick->rules->missiles.damage;
    bool killed = target && takes_missiles(target) && armour_left(target, tick->state, tick->level) <= damage;
    if (target)
        shots_strike(tick, targets, takes_missiles(target) ? target : drone_of(targets, target),
                     (Shot){.position = spent.position, .direction = spent.direction, .damage = damage});
    reward(tick, &spent, killed);
}

/* By a missile that bursts on scenery. Rock does not save a boss that has dived into it. */
static bool is_caught(const Target *target, const Missile *missile) {
    return target->kind == TARGET_PART ||
           v3_distance(missile->position, target->shape.centre) < target->shape.radius + BURST_M;
}

/* True if it burst, so that the targets are no longer as listed. */
static bool step_missile(const Tick *tick, const Targets *targets, Missile *missile) {
    const Target *target = missile_target(targets, missile->target);
    if (!target && missile->target != 0) target = second_choice(tick, targets, missile->goal);
    missile->target = target ? target->id : 0;
    bool waited = missile->age_seconds < 0;
    missile->age_seconds += tick->seconds;
    float left_seconds = missile->flight_seconds - missile->age_seconds;
    if (target)
        missile->goal = v3_lerp(v3_step(missile->goal, target->velocity, tick->seconds), target->shape.centre,
                                4 * tick->seconds / max_f(left_seconds, 4 * tick->seconds));
    bool stopped = !missile_fly(tick, missile, target);
    if (waited && missile->age_seconds >= 0)
        tick_emit(tick,
                  (Event){EVENT_MISSILE_FIRED, missile->position, missile->direction,
                          .count = clamp_i((missile->id - missile->volley) / MAX_GUNNERS, 0, RACK_SIZE)});
    if (!stopped && left_seconds > 0) return false;
    if (stopped && target && !is_caught(target, missile)) {
        /* The lock was good, so the player does not pay for it. */
        target = NULL;
        reload(tick, 1);
    }
    burst(tick, targets, target, missile);
    return true;
}

void missiles_step(const Tick *tick) {
    Targets targets;
    bool stale = true;
    for (Missile *missile = tick->state->missiles; missile < tick->state->missiles + MAX_MISSILES;
         missile++) {
        if (missile->id == 0) continue;
        if (stale) targets_list(&targets, tick->state, tick->level);
        Tick its = tick_for(tick, missile->gunner);
        its.by_missile = true;
        stale = step_missile(&its, &targets, missile);
    }
}
