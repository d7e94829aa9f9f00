#include "bot/reflexes.h"

#include "bot/fights.h"
#include "sim/missiles.h"
#include "sim/things.h"

typedef struct {
    float reaction_seconds;
    float timing_seconds; /* the deviation of a dodge from the middle of its window */
    float wrong_way;      /* the chance of it */
    float last_resort;    /* the chance that it thinks of dodging what it has failed to shoot */
    float pause_seconds;  /* between volleys */
    int least_volley;     /* that seems worth painting */
} Reflexes;

static const Reflexes REFLEXES[] = {
    [SKILL_EASY] = {0.55f, 0.26f, 0.15f, 0.1f, 7, 2},
    [SKILL_NORMAL] = {0.4f, 0.15f, 0.04f, 0.3f, 5, 4},
    [SKILL_HARD] = {0.28f, 0.1f, 0.01f, 0.8f, 0.8f, 3},
    [SKILL_EXPERT] = {0.18f, 0.06f, 0, 1, 0.4f, 3},
};

enum { TICKS_BETWEEN_LOOKS = 6, LONGEST_PAINT_TICKS = 90 };
/* Beyond the lock's own cone: how far it looks for a volley, how far it sweeps on, and its berth for a fork.
 */
static const float LOOK = DEGREES(24), SWEEP = DEGREES(28), BERTH = DEGREES(7);

bool reflexes_shun(const Autopilot *pilot, const Target *target, const Level *level) {
    return target->kind == TARGET_THING && thing_turns_a_fork(level, target->index) &&
           !(pilot->takes_forks >> level->desc.number % 32 & 1);
}

bool reflexes_leave(const Target *target, const State *state, const Level *level) {
    return target_is_marked(target) && (target->vulnerable || target->missiles_only) &&
           missiles_wanted(target, state, level) == 0;
}

typedef struct {
    const Target *nearest;
    int targets, locks;
    bool needed; /* the gun would not do for one of them */
    bool unsafe; /* a fork that it does not want is close to the aim */
} Prospect;

static Prospect look_for_locks(const Autopilot *pilot, const Targets *targets, const State *state,
                               const Level *level, float within) {
    const Gunner *gunner = autopilot_gunner(pilot, state);
    Vec3 eye = state_eye(state, level), aim = direction_from_angles(gunner->aim_yaw, gunner->aim_pitch);
    Prospect prospect = {0};
    float least = FLT_MAX;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        if (!target_is_marked(target)) continue;
        float miss = missiles_lock_miss(target, eye, aim, level);
        if (miss > within) continue;
        if (reflexes_shun(pilot, target, level)) {
            prospect.unsafe |= miss < BERTH;
            continue;
        }
        if (MACHINE_TRAITS[target->machine].explodes || !missiles_can_lock(target, state, level)) continue;
        if (fights_waste_missiles(target, state)) continue;
        prospect.targets++;
        prospect.locks += missiles_wanted(target, state, level);
        prospect.needed |= !target->vulnerable;
        float cost = miss - (target->vulnerable ? 0 : within);
        if (cost >= least) continue;
        least = cost;
        prospect.nearest = target;
    }
    return prospect;
}

static bool is_worth_a_volley(const Autopilot *pilot, Prospect prospect, int loaded) {
    if (prospect.needed) return true;
    if (pilot->paint_ticks < 0) return false;
    return min_i(prospect.targets, loaded - 1) >= REFLEXES[pilot->skill].least_volley ||
           (loaded == RACK_SIZE && prospect.locks >= RACK_SIZE);
}

const Target *reflexes_paint(Autopilot *pilot, const Targets *targets, const State *state,
                             const Level *level) {
    const Rack *rack = &autopilot_gunner(pilot, state)->rack;
    if (pilot->paint_ticks < 0) pilot->paint_ticks++;
    bool painting = pilot->paint_ticks > 0;
    bool may_begin = reflexes_can_paint(pilot, state) && pilot->reaction_ticks_left == 0 &&
                     state->ticks % TICKS_BETWEEN_LOOKS == 0;
    if (!painting && !may_begin) return NULL;
    Prospect prospect = look_for_locks(pilot, targets, state, level, painting ? SWEEP : LOOK);
    bool goes_on = painting ? rack->lock_count < rack_loaded(rack) && pilot->paint_ticks < LONGEST_PAINT_TICKS
                            : is_worth_a_volley(pilot, prospect, rack_loaded(rack));
    if (goes_on && prospect.nearest && !prospect.unsafe) {
        pilot->paint_ticks = max_i(pilot->paint_ticks, 0) + 1;
        return prospect.nearest;
    }
    if (painting) pilot->paint_ticks = -ticks_from_seconds(REFLEXES[pilot->skill].pause_seconds);
    return NULL;
}

/* It makes up its mind once for each danger: whether, when and which way. */
static void size_up(Autopilot *pilot, const Danger *danger, const Level *level) {
    const Reflexes *reflexes = &REFLEXES[pilot->skill];
    pilot->danger_id = danger->id;
    pilot->dodge_seconds =
        dodge_window_seconds(level) / 2 + random_normal(&pilot->random) * reflexes->timing_seconds;
    pilot->dodge_side = danger->side != 0 ? danger->side : random_chance(&pilot->random, 0.5f) ? -1 : 1;
    if (random_chance(&pilot->random, reflexes->wrong_way)) pilot->dodge_side *= -1;
    if (danger->kind == SHELL_HOMING ||
        (danger->kind == SHELL_PLAIN && !random_chance(&pilot->random, reflexes->last_resort)))
        pilot->dodge_side = 0;
}

int reflexes_dodge(Autopilot *pilot, const Targets *targets, const State *state, const Level *level) {
    Danger danger;
    if (pilot->denied_dodge || !danger_next(targets, state, level, &danger)) return 0;
    if (danger.id != pilot->danger_id || danger.age_seconds < pilot->danger_age_seconds) {
        danger.side = fights_dodge_side(&danger, state);
        size_up(pilot, &danger, level);
    }
    pilot->danger_age_seconds = danger.age_seconds;
    bool due = danger.seconds <= pilot->dodge_seconds &&
               danger.age_seconds >= REFLEXES[pilot->skill].reaction_seconds;
    return due ? pilot->dodge_side : 0;
}
