/* Where Arcade's bosses go. Their moves are laid out along the route, around the moving vehicle, so they keep
 * up with it and keep to the ground that is known to be clear. */
#include "sim/fight.h"

enum { SIDE_CHECKS = 8, MOVES_A_ROUND = BOSS_MOVES / BOSS_ROUNDS };

/* A place to keep for a while, or the wyrm's leap from one place to another. Places are (aside, ahead). */
typedef struct {
    Vec2 place, to;
    float height_m, hold_seconds;
} Move;

/* It backs away in front, then runs alongside, and at last gives chase. */
static const Move SCORPION[BOSS_MOVES] = {
    {{{0, 50}}},  {{{14, 44}}}, {{{-10, 54}}}, {{{24, 30}}},  {{{28, 8}}},
    {{{22, 38}}}, {{{6, -42}}}, {{{-8, -36}}}, {{{10, -46}}},
};
/* It hangs ahead, then crosses overhead to the rear, and at last comes down close. */
static const Move WARDEN[BOSS_MOVES] = {
    {{{0, 68}}, .height_m = 16},  {{{20, 60}}, .height_m = 14},  {{{-20, 62}}, .height_m = 18},
    {{{30, 36}}, .height_m = 12}, {{{24, -44}}, .height_m = 14}, {{{30, 30}}, .height_m = 12},
    {{{0, 52}}, .height_m = 10},  {{{16, 46}}, .height_m = 8},   {{{-16, 50}}, .height_m = 13},
};
/* It leaps across the way ahead, then alongside and astern, and at last rears up to face the player. */
static const Move WYRM[BOSS_MOVES] = {
    {{{32, 74}}, {{-32, 50}}, 17},       {{{24, 14}}, {{14, 90}}, 15},
    {{{-30, 48}}, {{32, 70}}, 19},       {{{26, 50}}, {{28, -28}}, 15},
    {{{30, -48}}, {{-30, -36}}, 18},     {{{28, -6}}, {{-18, 64}}, 22},
    {{{10, 76}}, {{-22, 20}}, 15, 6.5f}, {{{34, 50}}, {{12, -26}}, 14, 6.5f},
    {{{-14, 72}}, {{24, 24}}, 17, 6.5f},
};

static const float STATION_SECONDS = 6, STATION_MPS = 20, STATION_EASING = 0.9f;
/* Within the first distance, fore or aft, it keeps the second to one side. */
static const float PASSING_M = 36, BERTH_M = 28;
static const float SCORPION_HEIGHT_M = 5, SCORPION_BURIED_M = 20, SCORPION_ROOM_M = 8, SCORPION_CLIMBS_M = 8;
static const float WARDEN_DESCENT_M = 90, WARDEN_ABOVE_SAND_M = 14;
static const float ENTRANCE_SECONDS = 2.1f;
static const float WYRM_MPS = 19, SEGMENT_M = 6, WYRM_DEPTH_M = 6, WYRM_DEEPEST_M = 16, REARS_AT = 0.45f;

/* How much of a move's ground can be seen from the route, over the next stretch. */
static int openness(const Tick *tick, const Move *move, float side) {
    const Level *level = tick->level;
    int count = 0;
    for (int i = 0; i < SIDE_CHECKS; i++) {
        float share = (float)i / (SIDE_CHECKS - 1),
              at_m = tick->state->distance_m + way_speed_mps(tick->state, level) * STATION_SECONDS * share;
        Vec2 place =
            tick->state->boss.kind == BOSS_WYRM ? v2_lerp(move->place, move->to, share) : move->place;
        count += state_in_sight(tick->state, level, way_at(tick->state, level, at_m),
                                way_beside(tick->state, level, at_m + place.y, place.x * side, 3));
    }
    return count;
}

static const Move *move_of(const Boss *boss) {
    return &(boss->kind == BOSS_WYRM ? WYRM : boss->kind == BOSS_WARDEN ? WARDEN : SCORPION)[boss->move];
}

void arcade_begin_move(const Tick *tick, int move) {
    Boss *boss = &tick->state->boss;
    boss->move = move;
    boss->move_seconds = 0;
    Vec2 place = move_of(boss)->place;
    if (boss->age_seconds == 0) {
        boss->ahead_m = place.y + 20;
        boss->side = 1;
    }
    /* Only the wyrm can change sides abreast of the vehicle. */
    if (boss->kind != BOSS_WYRM && fabsf(boss->ahead_m) < PASSING_M) {
        boss->side = boss->aside_m * place.x < 0 ? -1 : 1;
        return;
    }
    if (openness(tick, move_of(boss), -boss->side) > openness(tick, move_of(boss), boss->side))
        boss->side = -boss->side;
}

static void next_move(const Tick *tick, const Boss *boss) {
    bool same_round = boss->move / MOVES_A_ROUND == boss->round;
    arcade_begin_move(tick,
                      boss->round * MOVES_A_ROUND + (same_round ? (boss->move + 1) % MOVES_A_ROUND : 0));
}

static float ease(const Tick *tick, float value, float wanted) {
    return approach(value, wanted,
                    min_f(fabsf(wanted - value) * STATION_EASING, STATION_MPS) * tick->seconds);
}

static bool scorpion_fits(const Tick *tick, const Boss *boss, float aside_m) {
    const Level *level = tick->level;
    Vec3 soon = way_beside(tick->state, level,
                           tick->state->distance_m + boss->ahead_m + way_speed_mps(tick->state, level),
                           aside_m, -level_vehicle(level)->height_m);
    return region_room_at(level->region, v3_xz(soon)) > SCORPION_ROOM_M &&
           region_ground(level->region, v3_xz(soon)).y < soon.y + SCORPION_CLIMBS_M;
}

/* Gives the place, at the route's height. */
static Vec3 keep_station(const Tick *tick, Boss *boss) {
    if (boss->move_seconds > STATION_SECONDS || boss->move / MOVES_A_ROUND != boss->round)
        next_move(tick, boss);
    Vec2 wanted = move_of(boss)->place;
    wanted.x *= boss->side;
    if (boss->kind == BOSS_SCORPION && !scorpion_fits(tick, boss, wanted.x)) wanted.x = 0;
    bool passing = fabsf(boss->ahead_m) < PASSING_M - 2 || fabsf(wanted.y) < PASSING_M - 2 ||
                   wanted.y * boss->ahead_m < 0;
    if (passing) {
        wanted.x = (boss->aside_m < 0 ? -1 : 1) * max_f(fabsf(wanted.x), BERTH_M);
        if (fabsf(boss->aside_m) < BERTH_M / 2) wanted.y = boss->ahead_m;
    }
    boss->aside_m = ease(tick, boss->aside_m, wanted.x);
    boss->ahead_m = ease(tick, boss->ahead_m, wanted.y);
    return way_beside(tick->state, tick->level, tick->state->distance_m + boss->ahead_m, boss->aside_m, 0);
}

static void face_player(const Tick *tick, BossPiece *piece) {
    piece->forward = v3_unit(v3_from_xz(v3_xz(v3_sub(tick->eye, piece->position)), 0));
}

static float still_to_enter(const Boss *boss) { return smoothstep(ENTRANCE_SECONDS, 0, boss->age_seconds); }

static void move_scorpion(const Tick *tick, Boss *boss) {
    BossPiece *body = &boss->pieces[0];
    Vec3 place = keep_station(tick, boss);
    place.y = fight_ground_under(tick->level->region, place) + SCORPION_HEIGHT_M -
              SCORPION_BURIED_M * still_to_enter(boss);
    if (boss->age_seconds > 0) boss->walked_m += v2_distance(v3_xz(place), v3_xz(body->position));
    body->position = place;
    face_player(tick, body);
}

static void move_warden(const Tick *tick, Boss *boss) {
    BossPiece *hub = &boss->pieces[0];
    Vec3 place = keep_station(tick, boss);
    float height_m = max_f(place.y + move_of(boss)->height_m,
                           fight_ground_under(tick->level->region, place) + WARDEN_ABOVE_SAND_M) +
                     WARDEN_DESCENT_M * still_to_enter(boss);
    place.y = boss->phase == BOSS_ARRIVING ? height_m : ease(tick, hub->position.y, height_m);
    hub->position = place;
    warden_turn(tick, boss, boss->round == 1);
}

/* `along` runs from 0, where the leap leaves the sand, to 1, where it goes in again. */
static Vec3 point_of_leap(const Tick *tick, const Boss *boss, float along) {
    const Move *move = move_of(boss);
    const Level *level = tick->level;
    Vec2 place = v2_lerp(move->place, move->to, along);
    float arch = 4 * along * (1 - along), eye_m = level_vehicle(level)->height_m;
    Vec3 point =
        way_beside(tick->state, level, tick->state->distance_m + place.y, place.x * boss->side, -eye_m);
    float ground = region_ground(level->region, v3_xz(point)).y;
    point.y = lerp(ground, max_f(point.y, ground - 4), saturate(arch)) +
              max_f((move->height_m + eye_m / 2 + WYRM_DEPTH_M) * arch - WYRM_DEPTH_M, -WYRM_DEEPEST_M);
    return point;
}

static bool is_above_sand(const Tick *tick, Vec3 point) {
    return point.y > region_ground(tick->level->region, v3_xz(point)).y;
}

static void move_wyrm(const Tick *tick, Boss *boss) {
    const Move *move = move_of(boss);
    float span_m = v2_distance(move->place, move->to), rise_m = move->height_m + WYRM_DEPTH_M;
    float leap_seconds = (span_m + rise_m) / WYRM_MPS, rears_seconds = leap_seconds * REARS_AT;
    /* It slows into its rearing and out of it. */
    float held = move->hold_seconds *
                 saturate((boss->move_seconds - rears_seconds + 0.3f) / (move->hold_seconds + 0.6f));
    float along = (boss->move_seconds - held) / leap_seconds;
    float rearing = move->hold_seconds > 0 ? smoothstep(0.3f, 0.08f, fabsf(along - REARS_AT)) : 0;

    Vec3 lead = point_of_leap(tick, boss, along + 0.02f);
    for (int i = 0; i < MAX_BOSS_PIECES; i++) {
        BossPiece *piece = &boss->pieces[i];
        Vec3 place = point_of_leap(tick, boss, along), forward = v3_unit(v3_sub(lead, place));
        if (i > 0) place = v3_step(lead, forward, -SEGMENT_M);
        if (i == 0) forward = v3_unit(v3_lerp(forward, v3_unit(v3_sub(tick->eye, place)), rearing));
        if (boss->move_seconds > 0 && is_above_sand(tick, place) != is_above_sand(tick, piece->position))
            tick_emit(tick, (Event){EVENT_SAND_BROKEN, place, forward, .index = i});
        *piece = (BossPiece){place, forward};
        lead = place;
        float slope = 4 * rise_m * (1 - 2 * saturate(along));
        along -= SEGMENT_M / sqrtf(span_m * span_m + slope * slope);
    }
    if (along < 0.95f || boss->move_seconds == 0) return;
    next_move(tick, boss);
}

void arcade_move(const Tick *tick) {
    Boss *boss = &tick->state->boss;
    if (boss->kind == BOSS_SCORPION) move_scorpion(tick, boss);
    if (boss->kind == BOSS_WARDEN) move_warden(tick, boss);
    if (boss->kind != BOSS_WYRM) return;
    int move = boss->move;
    move_wyrm(tick, boss);
    if (boss->move != move) move_wyrm(tick, boss);
}
