/* Skimmers fly one behind another, along a flight that is laid out around the moving vehicle. */
#include "sim/chase.h"

enum { MOST_KEYS = 11 };
static const float KEY_SECONDS = 1.25f; /* from one key to the next */
static const float ASTERN_SECONDS = 0.3f, ABOVE_SAND_M = 4;
static const float BANK_A_TURN = 0.9f, MOST_BANK = 0.9f, BANKING_A_SECOND = 2.5f;
static const float LAYER_M = 5; /* between formations that fly together */
/* In a stage they fly closer and staggered, and draw in to the way wherever it is hemmed in. */
static const Vec3 CLOSER = {{0.8f, 0.7f, 0.65f}}, STAGGER_M = {{0, 1.2f, 2.5f}};
static const float FORESIGHT_SECONDS = 0.5f, DRAWING_IN = 2.5f, SPREADING = 0.8f; /* of the room, a second */
enum { TICKS_BETWEEN_FEELS = 10 };
static const float WINGS[FORMATION_SIZE] = {0, -1, 1, -2, 2};

typedef struct {
    int count;
    float fires_at_seconds; /* the leader, if it is still there; 0 for never */
    float abreast_m;        /* they fan out into a V, where a line would be seen end on */
    Vec3 keys[MOST_KEYS];   /* right of the route, above it, and ahead of the vehicle */
} Flight;

/* Each comes down out of the sky, and leaves the same way. */
// clang-format off
static const Flight HEAD_ON = {9, 0, 5, {
    {{0, 60, 230}}, {{-10, 30, 170}}, {{18, 10, 115}}, {{-16, 6, 80}}, {{16, 4, 56}}, {{-12, 5, 36}},
    {{-14, 9, 4}}, {{-8, 36, -60}}, {{0, 110, -190}}}};
static const Flight CROSSING = {8, 0, 0, {
    {{150, 70, 90}}, {{90, 28, 70}}, {{44, 10, 52}}, {{14, 5, 44}}, {{-14, 4, 42}}, {{-42, 9, 48}},
    {{-90, 36, 70}}, {{-190, 110, 110}}}};
static const Flight OVERTAKING = {11, 2.6f, 4, {
    {{0, 60, -210}}, {{-6, 28, -130}}, {{-12, 10, -72}}, {{8, 7, -46}}, {{20, 6, -24}}, {{22, 5, 10}},
    {{10, 5, 40}}, {{-14, 6, 52}}, {{8, 10, 70}}, {{0, 40, 130}}, {{0, 110, 260}}}};
static const Flight CIRCLING = {11, 3.4f, 0, {
    {{-60, 70, 190}}, {{-44, 28, 110}}, {{-20, 10, 58}}, {{16, 7, 48}}, {{38, 7, 20}}, {{36, 8, -18}},
    {{6, 8, -44}}, {{-32, 8, -26}}, {{-38, 9, 16}}, {{-20, 36, 80}}, {{0, 110, 220}}}};
// clang-format on

static const Flight *flight_of(From from) {
    switch (from) {
    case FROM_LEFT:
    case FROM_RIGHT: return &CROSSING;
    case FROM_BEHIND: return &OVERTAKING;
    case FROM_AROUND: return &CIRCLING;
    default: return &HEAD_ON;
    }
}

static float flight_seconds(const Flight *flight) { return (flight->count - 2) * KEY_SECONDS; }

/* A quadratic B-spline of the keys. */
static Vec3 station_in_flight(const Tick *tick, const Machine *skimmer, float seconds) {
    const Flight *flight = flight_of(skimmer->flight);
    float place = clamp_f(seconds, 0, flight_seconds(flight)) / KEY_SECONDS;
    int key = (int)min_f(place, flight->count - 3);
    float t = place - key;
    const Vec3 *keys = &flight->keys[key];
    Vec3 at = v3_step(v3_step(v3_scale(keys[0], (1 - t) * (1 - t) / 2), keys[1], 0.5f + t * (1 - t)), keys[2],
                      t * t / 2);
    int rank = clamp_i(skimmer->id - skimmer->formation, 0, FORMATION_SIZE - 1);
    at.x += flight->abreast_m * WINGS[rank];
    at = v3(at.x * skimmer->side, at.y + skimmer->layer_m, at.z);
    return level_is_stage(tick->level) ? v3_step(v3_mul(at, CLOSER), STAGGER_M, WINGS[rank]) : at;
}

/* The share of its flight's width and height that there is room for, now and in a moment. */
static float room_for(const Tick *tick, const Machine *skimmer) {
    Vec3 now = station_in_flight(tick, skimmer, skimmer->phase_seconds);
    Vec3 soon = station_in_flight(tick, skimmer, skimmer->phase_seconds + FORESIGHT_SECONDS);
    float stretch_m = soon.z - now.z + FORESIGHT_SECONDS * way_speed_mps(tick->state, tick->level);
    Vec3 widest = v3(fabsf(soon.x) > fabsf(now.x) ? soon.x : now.x, max_f(soon.y, now.y), now.z);
    return room_share(tick, widest, stretch_m, true);
}

static Vec3 place_in_flight(const Tick *tick, const Machine *skimmer) {
    Vec3 at = station_in_flight(tick, skimmer, skimmer->phase_seconds);
    if (level_is_stage(tick->level)) {
        float room = skimmer->chase.room;
        return room_place(tick, chase_clear_of_vehicle(tick, v3_mul(at, v3(room, room, 1)), true), true);
    }
    Vec3 point = way_beside(tick->state, tick->level, tick->state->distance_m + at.z, at.x, at.y);
    point.y = max_f(point.y, region_ground(tick->level->region, v3_xz(point)).y + ABOVE_SAND_M);
    return point;
}

void skimmers_bring_on(const Tick *tick, const Encounter *encounter) {
    float side = encounter->from == FROM_LEFT ? -1 : 1;
    if (encounter->from != FROM_LEFT && encounter->from != FROM_RIGHT &&
        random_chance(&tick->state->random, 0.5f))
        side = -1;
    int leader = 0;
    for (int i = 0; i < encounter->count; i++) {
        Machine *skimmer = machines_add(tick, encounter->machine);
        if (!skimmer) return;
        int formation = i / FORMATION_SIZE, place = i % FORMATION_SIZE;
        if (place == 0) leader = skimmer->id;
        skimmer->phase = PHASE_ACTIVE;
        skimmer->phase_seconds = ASTERN_SECONDS * (FORMATION_SIZE - 1 - place);
        skimmer->risen = 1;
        skimmer->flight = encounter->from;
        skimmer->side = formation % 2 == 0 ? side : -side;
        skimmer->layer_m = LAYER_M * formation;
        skimmer->formation = leader;
        skimmer->weapon.rest_seconds =
            max_f(flight_of(encounter->from)->fires_at_seconds - skimmer->phase_seconds, 0);
        if (level_is_stage(tick->level))
            skimmer->chase.room = skimmer->chase.room_ahead = room_for(tick, skimmer);
        skimmer->position = place_in_flight(tick, skimmer);
        skimmer->phase_seconds += tick->seconds;
        skimmer->yaw = direction_yaw(v3_sub(place_in_flight(tick, skimmer), skimmer->position));
        skimmer->phase_seconds -= tick->seconds;
    }
}

void skimmer_step(const Tick *tick, Machine *skimmer) {
    const Flight *flight = flight_of(skimmer->flight);
    if (skimmer->phase_seconds >= flight_seconds(flight)) {
        *skimmer = (Machine){0};
        return;
    }
    Chase *chase = &skimmer->chase;
    if (level_is_stage(tick->level) && (tick->state->ticks + skimmer->id) % TICKS_BETWEEN_FEELS == 0)
        chase->room_ahead = room_for(tick, skimmer);
    chase->room = approach(chase->room, chase->room_ahead,
                           (chase->room_ahead < chase->room ? DRAWING_IN : SPREADING) * tick->seconds);
    Vec3 place = place_in_flight(tick, skimmer);
    skimmer->velocity = v3_scale(v3_sub(place, skimmer->position), 1 / tick->seconds);
    skimmer->position = place;
    float most = 4 * DEGREES(tick->rules->habits.turn_degrees) * tick->seconds;
    float turn = approach(0, angle_wrap(direction_yaw(skimmer->velocity) - skimmer->yaw), most);
    skimmer->yaw = angle_wrap(skimmer->yaw + turn);
    skimmer->bank =
        approach(skimmer->bank, clamp_f(BANK_A_TURN * turn / tick->seconds, -MOST_BANK, MOST_BANK),
                 BANKING_A_SECOND * tick->seconds);

    if (skimmer->id == skimmer->formation && flight->fires_at_seconds > 0) machine_attack(tick, skimmer);
}
