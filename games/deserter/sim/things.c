#include "sim/things.h"

#include "sim/way.h"

static const float AWAKE_WITHIN_M = 130;
/* A shot at a target may pass this wide of it, besides leading it by so much of its travel. */
static const float AIMED_WIDE_M = 1.5f, AIMED_AHEAD_SECONDS = 0.5f;

float thing_seconds(const State *state, int thing) {
    const ThingState *now = &state->journey.things[thing];
    return now->lit ? (float)(state->clock - now->clock) / CLOCK_A_SECOND : -1;
}

int things_off(const State *state, const Level *level, int index) {
    const ThingKind *kind = &level->course->kinds[index];
    int count = 0;
    for (int thing = kind->first; thing < kind->first + kind->copies; thing++)
        count += thing_is_off(state, thing);
    return count;
}

static int parent_of(const Level *level, int thing) {
    const ThingKind *kind = thing_kind(level, thing);
    return level->course->kinds[kind->parent].first + thing - kind->first;
}

bool thing_is_there(const State *state, const Level *level, int thing) {
    const ThingKind *kind = thing_kind(level, thing);
    float seconds = thing_seconds(state, thing);
    if (kind->appears_seconds >= 0 && seconds < kind->appears_seconds) return false;
    if (kind->vanishes_seconds >= 0 && seconds >= kind->vanishes_seconds) return false;
    return kind->site.footing == FOOTING_MOUNTED ? thing_is_there(state, level, parent_of(level, thing))
                                                 : kind->site.footing != FOOTING_NONE;
}

/* How far along a road the vehicle is. Hugely negative if it is not coming that way. */
static float vehicle_along_m(const State *state, const Level *level, int road) {
    return state->distance_m - plan_start_m(&state->journey.plan, level->course, road);
}

/* The thing that carries it, or itself. */
static int root_of(const Level *level, int thing) {
    while (thing_kind(level, thing)->site.footing == FOOTING_MOUNTED) thing = parent_of(level, thing);
    return thing;
}

bool thing_is_awake(const State *state, const Level *level, int thing) {
    const ThingKind *kind = thing_kind(level, thing);
    if ((kind->armour == 0 && kind->fires == ARMED_NOT) || state->journey.things[thing].lit ||
        !thing_is_there(state, level, thing))
        return false;
    if (kind->within_m.x == kind->within_m.y)
        return v3_distance(thing_stance(state, level, thing).position,
                           way_at(state, level, state->distance_m)) < AWAKE_WITHIN_M;
    const ThingKind *root = thing_kind(level, root_of(level, thing));
    float along_m = vehicle_along_m(state, level, kind->site.road) -
                    (root->pace == 0 ? root->every_m * (thing - kind->first) : 0);
    return along_m >= kind->within_m.x && along_m <= kind->within_m.y;
}

static bool leads_to(const Course *course, int kind, int wanted, bool *visited) {
    if (kind == wanted) return true;
    if (visited[kind]) return false;
    visited[kind] = true;
    for (const Cue *cue = course->cues; cue < course->cues + course->cue_count; cue++)
        if (cue->kind == CUE_START && cue->thing == kind + 1 && leads_to(course, cue->which, wanted, visited))
            return true;
    for (int other = 0; other < course->kind_count; other++)
        for (int i = 0; i < MAX_AWAITED; i++)
            if (course->kinds[other].awaits[i] == kind + 1 && leads_to(course, other, wanted, visited))
                return true;
    return false;
}

bool thing_turns_a_fork(const Level *level, int thing) {
    const Course *course = level->course;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++)
        if (road->fork > 0 &&
            leads_to(course, course->things[thing].kind, road->fork_thing, (bool[MAX_THING_KINDS]){0}))
            return true;
    return false;
}

Stance site_stance(const Site *site, const Course *course, const Region *region) {
    Vec3 way = road_direction(course, site->road, site->along_m);
    Stance stance = stance_facing(road_at(course, site->road, site->along_m).position, direction_yaw(way), 1);
    stance.position = stance_point(&stance, v3(site->aside_m, 0, 0));
    if (site->footing == FOOTING_HANGS)
        stance = stance_turned(stance, v3(0, -direction_pitch(way), 0));
    else
        stance.position = region_ground(region, v3_xz(stance.position));
    stance.position = stance_point(&stance, v3(0, site->up_m, 0));
    stance.scale = site->scale;
    return stance_turned(stance, v3(site->yaw, 0, 0));
}

float thing_paced_m(const State *state, const Level *level, int thing) {
    const ThingKind *kind = thing_kind(level, thing);
    if (kind->pace == 0) return 0;
    if (thing_is_off(state, thing)) return state->journey.things[thing].paced_m;
    float along_m = clamp_f(vehicle_along_m(state, level, kind->site.road), kind->paces_m.x, kind->paces_m.y);
    return kind->pace * (along_m - kind->paces_m.x);
}

static float eased(Easing easing, float t) {
    switch (easing) {
    case EASING_STEADY: return t;
    case EASING_FALLING: return t * t;
    case EASING_BRAKING: return t * (2 - t);
    default: return smoothstep(0, 1, t);
    }
}

static Keyframe keyframe_at(const ThingKind *kind, float seconds) {
    Keyframe last = {0};
    for (const Keyframe *next = kind->moves; next < kind->moves + kind->move_count; last = *next++) {
        if (seconds >= next->seconds) continue;
        float t = eased(next->easing, (seconds - last.seconds) / (next->seconds - last.seconds));
        return (Keyframe){seconds, v3_lerp(last.offset, next->offset, t),
                          v3_lerp(last.angles, next->angles, t)};
    }
    return last;
}

static Stance turned_about(Stance stance, Vec3 pivot, Vec3 angles) {
    Vec3 fixed = stance_point(&stance, pivot);
    stance = stance_turned(stance, angles);
    stance.position = v3_add(stance.position, v3_sub(fixed, stance_point(&stance, pivot)));
    return stance;
}

/* Before its spin and its moves. */
static Stance carried_stance(const State *state, const Level *level, int thing) {
    const ThingKind *kind = thing_kind(level, thing);
    if (kind->site.footing == FOOTING_MOUNTED) {
        Stance stance = thing_stance(state, level, parent_of(level, thing));
        stance.position = stance_point(&stance, kind->mount);
        stance.scale = clamp_f(stance.scale * kind->site.scale, 0.01f, 10);
        return stance_turned(stance, v3(kind->site.yaw, 0, 0));
    }
    float paced_m = thing_paced_m(state, level, thing);
    if (paced_m == 0) return level->course->things[thing].rest;
    Site site = kind->site;
    site.along_m += kind->every_m * (thing - kind->first) + paced_m;
    return site_stance(&site, level->course, level->region);
}

Stance thing_stance(const State *state, const Level *level, int thing) {
    const ThingKind *kind = thing_kind(level, thing);
    Stance stance = carried_stance(state, level, thing);
    float seconds = thing_seconds(state, thing);
    if (seconds >= 0 && kind->move_count > 0) {
        Keyframe move = keyframe_at(kind, seconds);
        stance.position = stance_point(&stance, move.offset);
        stance = turned_about(stance, kind->pivot, move.angles);
    }
    if (v3_dot(kind->spin, kind->spin) == 0) return stance;
    Vec3 spun = v3_scale(kind->spin, (float)state->clock / CLOCK_A_SECOND - max_f(seconds, 0));
    return turned_about(stance, kind->pivot, v3(angle_wrap(spun.x), angle_wrap(spun.y), angle_wrap(spun.z)));
}

Sphere thing_target(const State *state, const Level *level, int thing) {
    Stance stance = thing_stance(state, level, thing);
    Sphere target = thing_kind(level, thing)->target;
    return (Sphere){stance_point(&stance, target.centre), target.radius * stance.scale};
}

/* Only its travel counts, since that is what a gun must allow for. */
Vec3 thing_velocity(const State *state, const Level *level, int thing) {
    thing = root_of(level, thing);
    const ThingKind *kind = thing_kind(level, thing);
    float along_m = vehicle_along_m(state, level, kind->site.road);
    if (thing_is_off(state, thing) || along_m <= kind->paces_m.x || along_m >= kind->paces_m.y)
        return v3(0, 0, 0);
    float at_m =
        kind->site.along_m + kind->every_m * (thing - kind->first) + thing_paced_m(state, level, thing);
    return v3_scale(road_direction(level->course, kind->site.road, at_m),
                    kind->pace * state->journey.speed_mps);
}

/* Into its model's space, where its front is +z and so its right is -x. */
static Vec3 to_model(const Stance *stance, Vec3 point) {
    Vec3 offset = v3_scale(v3_sub(point, stance->position), 1 / stance->scale);
    return v3(v3_dot(offset, v3_cross(stance->up, stance->forward)), v3_dot(offset, stance->up),
              v3_dot(offset, stance->forward));
}

/* A thing shields neither its own target nor its own gun. */
static bool gives_way(const State *state, const Level *level, int thing, Vec3 from, Vec3 to) {
    if (!thing_is_awake(state, level, thing)) return false;
    Sphere target = thing_target(state, level, thing);
    target.radius += AIMED_WIDE_M + AIMED_AHEAD_SECONDS * v3_length(thing_velocity(state, level, thing));
    return thing_kind(level, thing)->fires != ARMED_NOT || sphere_sweep(target, from, to) != SWEEP_CLEAR;
}

static float sweep_thing(const State *state, const Level *level, int thing, Vec3 from, Vec3 to,
                         float margin_m) {
    const ThingKind *kind = thing_kind(level, thing);
    int model = thing_is_off(state, thing) && kind->wreck > 0 ? kind->wreck : kind->model;
    if (model == 0 || !thing_is_there(state, level, thing)) return SWEEP_CLEAR;
    const PropKind *shape = &level->region->kinds[model - 1];
    Stance stance = thing_stance(state, level, thing);
    Vec3 start = to_model(&stance, from), end = to_model(&stance, to);
    float nearest = SWEEP_CLEAR, margin = margin_m / stance.scale;
    if (sphere_sweep((Sphere){shape->bounds.centre, shape->bounds.radius + margin}, start, end) ==
        SWEEP_CLEAR)
        return SWEEP_CLEAR;
    for (int i = 0; i < shape->hull_count; i++)
        nearest = min_f(nearest, hull_sweep(&shape->hulls[i], start, end, margin));
    return nearest != SWEEP_CLEAR && margin_m == 0 && gives_way(state, level, thing, from, to) ? SWEEP_CLEAR
                                                                                               : nearest;
}

float state_sweep_wide(const State *state, const Level *level, Vec3 from, Vec3 to, float margin_m) {
    float nearest = region_sweep_rocks(level->region, from, to, margin_m);
    Vec3 middle = v3_lerp(from, to, 0.5f);
    float half_m = v3_distance(from, middle) + margin_m;
    for (int thing = 0; thing < level_thing_count(level); thing++) {
        const Sphere *reach = &level->course->things[thing].reach;
        float near_m = reach->radius + half_m;
        if (reach->radius > 0 && glms_vec3_distance2(reach->centre, middle) < near_m * near_m)
            nearest = min_f(nearest, sweep_thing(state, level, thing, from, to, margin_m));
    }
    return nearest;
}

float state_sweep_solids(const State *state, const Level *level, Vec3 from, Vec3 to) {
    return state_sweep_wide(state, level, from, to, 0);
}

bool state_in_sight(const State *state, const Level *level, Vec3 from, Vec3 to) {
    return heightfield_sweep(&level->region->sand, from, to) == SWEEP_CLEAR &&
           state_sweep_solids(state, level, from, to) == SWEEP_CLEAR;
}
