/* Finding places on the sand for an encounter, on any route: clear of rocks, of the route and of each other,
 * and where the player will see them. */
#include "sim/tick.h"

enum { TRIES = 28, BEAT_CHECKS = 3, GLANCES = 3 };
static const float ROOM_FROM_ROCKS_M = 5, ROOM_FROM_ROUTE_M = 9, ROOM_FROM_OTHERS_M = 7.5f;
static const float STEEPEST_NORMAL = 0.85f;
static const float BEAT_M = 18, HUDDLE_BEAT_M = 5; /* how far a machine goes each way */
static const float HUDDLE_M = 13, HAULER_FROM_HUDDLE_M = 40, HAULER_STOPS_M = 7, FILE_APART_M = 15;
/* The faster the vehicle, the further ahead things appear: by this much of its travel. */
static const float NOTICE_SECONDS = 2;
/* A stage's enemies stand nearer, both ahead and to the side, and none far below a bridge or the aircraft. */
static const float STAGE_AHEAD = 0.8f, STAGE_ASIDE = 0.45f, FARTHEST_BELOW_M = 40, HALF_A_MACHINE_M = 3;
/* A burrower is up so briefly that it can come nearer, where its trail is plain to see. */
static const float BURROWER_NEARNESS = 0.8f, TRAIL_STARTS_AHEAD = 0.4f;

/* Distances ahead are shares of the vehicle's ambush distance. */
static const struct {
    float least_ahead, most_ahead, nearest_m, farthest_m;
} ZONES[FROM_COUNT] = {
    [FROM_AHEAD] = {0.85f, 1.25f, 11, 28}, [FROM_LEFT] = {0.6f, 1.05f, 16, 40},
    [FROM_RIGHT] = {0.6f, 1.05f, 16, 40},  [FROM_BEHIND] = {-0.2f, 0.05f, 14, 28},
    [FROM_AROUND] = {0.05f, 1, 20, 38},    [FROM_AFAR] = {1.4f, 1.9f, 18, 55},
    [FROM_HUDDLE] = {1.35f, 1.6f, 22, 32}, [FROM_FILE] = {0.95f, 1, 13, 16},
};

typedef struct {
    Vec2 xz, goal;
    float anchor_m;
} Place;

typedef struct {
    MachineKind kind;
    From from;
    float side;
    int order;             /* in its encounter */
    float delay_seconds;   /* before it can be seen */
    const Machine *middle; /* of the huddle that it joins, or NULL */
} Wish;

static float ambush_ahead_m(const Tick *tick) {
    const Level *level = tick->level;
    return (level_vehicle(level)->ambush_ahead_m + NOTICE_SECONDS * way_speed_mps(tick->state, level)) *
           (level_is_stage(level) ? STAGE_AHEAD : 1);
}

static Vec2 xz_direction(float yaw) { return v3_xz(direction_from_angles(yaw, 0)); }

static Place place_in_huddle(const Tick *tick, const Wish *wish) {
    Random *random = &tick->state->random;
    Vec2 middle = v3_xz(wish->middle->position), way = xz_direction(random_between(random, -PI, PI));
    if (MACHINE_TRAITS[wish->kind].gait == GAIT_DRIVES)
        return (Place){v2_step(middle, way, HAULER_FROM_HUDDLE_M), v2_step(middle, way, HAULER_STOPS_M),
                       wish->middle->anchor_m};
    Vec2 xz = v2_step(middle, way, random_between(random, ROOM_FROM_OTHERS_M, HUDDLE_M));
    return (Place){xz, v2_step(xz, v2(-way.y, way.x), HUDDLE_BEAT_M), wish->middle->anchor_m};
}

/* As patience runs out, the zone grows towards the vehicle and the route. */
static Place place_in_zone(const Tick *tick, const Wish *wish, float patience) {
    const Level *level = tick->level;
    Random *random = &tick->state->random;
    From from = wish->from;
    float least = lerp(min_f(ZONES[from].least_ahead, 0.5f), ZONES[from].least_ahead, patience);
    float ahead_m = ambush_ahead_m(tick) * random_between(random, least, ZONES[from].most_ahead);
    if (machine_burrows(wish->kind)) ahead_m *= BURROWER_NEARNESS;
    float nearest_m = lerp(ROOM_FROM_ROUTE_M + 1, ZONES[from].nearest_m, patience);
    float aside_m =
        random_between(random, nearest_m, lerp(ZONES[from].nearest_m + 6, ZONES[from].farthest_m, patience));
    if (level_is_stage(level)) aside_m = lerp(ROOM_FROM_ROUTE_M + 0.5f, aside_m, STAGE_ASIDE);
    if (patience < 0.5f && random_chance(random, 0.5f)) aside_m = -aside_m;
    float anchor_m = tick->state->distance_m + ahead_m +
                     way_speed_mps(tick->state, level) * wish->delay_seconds +
                     (from == FROM_FILE ? FILE_APART_M * wish->order : 0);
    Vec2 xz = v3_xz(way_beside(tick->state, level, anchor_m, aside_m * wish->side, 0));
    float yaw = way_heading(tick->state, level, anchor_m);
    if (from != FROM_FILE) yaw += PI + random_between(random, -1, 1);
    bool moves = machine_travels(wish->kind);
    float beat_m = !moves ? 0 : from == FROM_HUDDLE ? HUDDLE_BEAT_M : BEAT_M * lerp(0.4f, 1, patience);
    return (Place){xz, v2_step(xz, xz_direction(yaw), beat_m),
                   max_f(anchor_m, tick->state->distance_m + ambush_ahead_m(tick) / 3)};
}

static bool suits_stage(const Tick *tick, const Place *place) {
    const Level *level = tick->level;
    float wide_m = way_room_m(tick->state, level, place->anchor_m).x;
    Vec3 way = way_at(tick->state, level, place->anchor_m), ground = region_ground(level->region, place->xz);
    float aside_m = max_f(way_distance_from(level, place->xz), way_distance_from(level, place->goal));
    Vec3 up = v3(0, HALF_A_MACHINE_M, 0), goal = v3_add(region_ground(level->region, place->goal), up);
    return way.y - ground.y < FARTHEST_BELOW_M && (wide_m == 0 || aside_m + HALF_A_MACHINE_M < wide_m) &&
           state_sweep_wide(tick->state, level, v3_add(ground, up), goal, 0.8f * HALF_A_MACHINE_M) ==
               SWEEP_CLEAR;
}

static bool has_room(const Tick *tick, const Place *place) {
    if (level_is_stage(tick->level) && !suits_stage(tick, place)) return false;
    const Region *region = tick->level->region;
    for (const Machine *other = tick->state->machines; other < tick->state->machines + MAX_MACHINES;
         other++) {
        if (other->kind == MACHINE_NONE || machine_flies(other->kind) || machine_chases(other->kind))
            continue;
        Vec2 taken = other->phase == PHASE_TUNNELLING ? other->goal : v3_xz(other->position);
        if (v2_distance(place->xz, taken) < ROOM_FROM_OTHERS_M) return false;
    }
    int checks = v2_distance(place->xz, place->goal) > 0 ? BEAT_CHECKS : 0;
    for (int i = 0; i <= checks; i++) {
        Vec2 xz = v2_lerp(place->xz, place->goal, (float)i / BEAT_CHECKS);
        if (heightfield_normal(&region->sand, xz, 3).y < STEEPEST_NORMAL ||
            region_room_at(region, xz) < ROOM_FROM_ROCKS_M ||
            way_distance_from(tick->level, xz) < ROOM_FROM_ROUTE_M)
            return false;
    }
    return true;
}

/* At how many of the seconds after it shows itself the player can see it. */
static int glances_at(const Tick *tick, const Wish *wish, const Place *place) {
    const Level *level = tick->level;
    Vec3 body = v3_add(region_ground(level->region, place->xz),
                       v3(0, rules_for_machine(tick->rules, wish->kind)->height_m, 0));
    float first_m =
        tick->state->distance_m + way_speed_mps(tick->state, level) * (wish->delay_seconds + 0.7f);
    if (wish->from == FROM_FILE) first_m += FILE_APART_M * wish->order;
    int count = 0;
    for (int i = 0; i < GLANCES; i++)
        count +=
            state_in_sight(tick->state, level,
                           way_at(tick->state, level, first_m + way_speed_mps(tick->state, level) * i), body);
    return count;
}

static bool find_place(const Tick *tick, const Wish *wish, Place *best) {
    int most = -1;
    for (int tries = 0; tries < TRIES && most < GLANCES; tries++) {
        float patience = 1 - (float)tries / TRIES;
        bool huddles = wish->middle && (patience > 0.25f || most >= 0);
        Place place = huddles ? place_in_huddle(tick, wish) : place_in_zone(tick, wish, patience);
        if (!has_room(tick, &place)) continue;
        int glances = glances_at(tick, wish, &place);
        if (glances <= most) continue;
        most = glances;
        *best = place;
    }
    /* A stage has walls, and one that stood behind them would only count towards the crowd. */
    return most >= level_is_stage(tick->level);
}

bool placing_move_burrower(const Tick *tick, Machine *burrower) {
    Wish wish = {burrower->kind, FROM_LEFT, .delay_seconds = tick->rules->habits.trail_seconds};
    wish.side = random_chance(&tick->state->random, 0.5f) ? 1 : -1;
    Place place;
    if (!find_place(tick, &wish, &place)) return false;
    burrower->home = v3_xz(burrower->position);
    burrower->goal = place.xz;
    burrower->yaw = direction_yaw(v3_from_xz(v2_sub(burrower->goal, burrower->home), 0));
    return true;
}

static void bring_on(const Tick *tick, Machine *machine, const Place *place) {
    const Level *level = tick->level;
    machine->anchor_m = place->anchor_m;
    machine->home = place->xz;
    machine->goal = place->goal;
    if (machine_burrows(machine->kind)) {
        /* Its trail starts just ahead of the vehicle, where it cannot be missed. */
        float start_m = tick->state->distance_m + ambush_ahead_m(tick) * TRAIL_STARTS_AHEAD;
        machine->home =
            v3_xz(way_beside(tick->state, level, start_m, random_between(&tick->state->random, -10, 10), 0));
        machine->goal = place->xz;
    }
    machine->position = region_ground(level->region, machine->home);
    bool stands = MACHINE_TRAITS[machine->kind].gait == GAIT_STANDS;
    machine->yaw =
        direction_yaw(v3_sub(stands ? tick->eye : v3_from_xz(machine->goal, 0), machine->position));
    if (machine_burrows(machine->kind)) return;
    if (machine->kind == MACHINE_CRAWLER) crawler_begin(tick, machine);
    machine->phase = PHASE_RISING;
    Event event = machine_event(tick, EVENT_SAND_BROKEN, machine);
    event.position = machine->position;
    tick_emit(tick, event);
}

/* The first of the machines that came on in this tick. */
static const Machine *middle_of_huddle(const State *state) {
    const Machine *first = NULL;
    for (const Machine *machine = state->machines; machine < state->machines + MAX_MACHINES; machine++)
        if (machine->kind != MACHINE_NONE && machine->phase == PHASE_RISING && machine->risen == 0 &&
            (!first || machine->id < first->id))
            first = machine;
    return first;
}

void placing_bring_on(const Tick *tick, const Encounter *encounter) {
    From from = encounter->from;
    Wish wish = {encounter->machine, from, from == FROM_LEFT ? -1 : 1};
    if (from != FROM_LEFT && from != FROM_RIGHT && random_chance(&tick->state->random, 0.5f)) wish.side = -1;
    if (machine_burrows(wish.kind)) wish.delay_seconds = tick->rules->habits.trail_seconds;
    for (wish.order = 0; wish.order < encounter->count; wish.order++) {
        if (from == FROM_HUDDLE) wish.middle = middle_of_huddle(tick->state);
        Place place;
        if (find_place(tick, &wish, &place)) {
            Machine *machine = machines_add(tick, wish.kind);
            if (!machine) return;
            bring_on(tick, machine, &place);
        }
        if (from != FROM_LEFT && from != FROM_RIGHT && from != FROM_FILE) wish.side = -wish.side;
    }
}
