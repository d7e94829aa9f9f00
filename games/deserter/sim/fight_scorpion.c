/* The Scorpion runs alongside. With its three nearest knees shot out it stumbles, and drops its guard: a claw
 * on each side, then its sting, then its core. A strike of the tail that is dodged leaves the sting stuck. */
#include "sim/fight.h"

enum { LEFT_CLAW, RIGHT_CLAW, STING, CORE, FIRST_KNEE, PARTS = FIRST_KNEE + 3, BLAST_DAMAGE = 12 };

static const BossInfo INFO = {"The Scorpion",
                              1,
                              PARTS,
                              6,
                              0,
                              {{PART_CLAW, 0, 2.6f, {{-7, -1.5f, 12}}, 0, 1, .worth = 3},
                               {PART_CLAW, 0, 2.6f, {{7, -1.5f, 12}}, 0, 1, .worth = 3},
                               {PART_TAIL, 1, 2.6f, {{0, 15, -3}}, 0, 1, .worth = 4},
                               {PART_CORE, 2, 2.6f, {{0, 1, 7}}, 0, 1, .worth = 5},
                               {PART_KNEE, EVERY_ROUND, 1.7f, {{12.5f, 5.4f, 3}}, 0, 1},
                               {PART_KNEE, EVERY_ROUND, 1.7f, {{13, 5, -3}}, 0, 1},
                               {PART_KNEE, EVERY_ROUND, 1.7f, {{11, 5.2f, -9}}, 0, 1}},
                              {"Shoot out its three knees, then the claw",
                               "Dodge its tail, then shoot the sting", "Trip it, then shoot its core"}};

static const float ARRIVING_SECONDS = 2.2f, BLOW_SECONDS = 1.4f, FIRST_RUN_SECONDS = 0.7f;
static const float MOVE_SECONDS[BOSS_MOVES] = {
    [SCORPION_RUN] = 3.4f,   [SCORPION_SWIPE] = 2.1f,   [SCORPION_STRIKE] = 2.1f, [SCORPION_RAM] = 2.2f,
    [SCORPION_STUCK] = 2.8f, [SCORPION_STUMBLE] = 3.4f, [SCORPION_LEAP] = 1.9f};
static const float OPENS_SECONDS = 0.45f; /* into a stumble */
static const float HEIGHT_M = 5, BURIED_M = 20, SAG_M = 1.8f, LEAP_M = 15, STRAYS_M = 8, STRIDE_M = 18;
/* It runs crabwise, with its nose this far from the player. */
static const float CRABWISE = DEGREES(76), SLEWED = DEGREES(12);

/* What a stumble lays open. */
static int prize(const Boss *boss) {
    return boss->round == 0 ? (boss->side > 0 ? LEFT_CLAW : RIGHT_CLAW) : boss->round == 1 ? STING : CORE;
}

static Vec3 mirrored(const Boss *boss, float aside_m, float above_m, float ahead_m) {
    return v3(aside_m * boss->side, above_m, ahead_m);
}

static void begin(const Tick *tick, Boss *boss) {
    if (fight_in_the_open(tick, v3(22, 0, 50)).x < 22) boss->side = -1;
    fight_set_station(boss, mirrored(boss, 20, 0, 52));
    boss->move_seconds = MOVE_SECONDS[SCORPION_RUN] - ARRIVING_SECONDS - FIRST_RUN_SECONDS + 0.5f;
}

static void leap(Boss *boss) {
    fight_begin_move(boss, SCORPION_LEAP);
    boss->side = -boss->side;
    boss->from = fight_station(boss);
}

static void get_up(Boss *boss) {
    for (int i = FIRST_KNEE; i < PARTS; i++) boss->parts[i].armour = boss->parts[i].whole_armour;
    fight_begin_move(boss, SCORPION_RUN);
    boss->move_seconds = MOVE_SECONDS[SCORPION_RUN] - FIRST_RUN_SECONDS;
    boss->turn = 0;
}

static void attack(const Tick *tick, Boss *boss) {
    int side = boss->round == 0 ? -(int)boss->side : 0;
    if (!fight_swing(tick, boss, prize(boss), BLOW_SECONDS, side)) return;
    fight_begin_move(boss, SCORPION_SWIPE + boss->round);
    boss->turn++;
}

static void choose_move(const Tick *tick, Boss *boss) {
    if (boss->move_seconds < MOVE_SECONDS[boss->move]) return;
    if (boss->move == SCORPION_LEAP)
        tick_emit(tick, (Event){EVENT_SAND_BROKEN, boss->pieces[0].position, boss->pieces[0].forward});
    if (boss->move == SCORPION_RUN)
        attack(tick, boss);
    else if (boss->move == SCORPION_STUMBLE && boss->round > 0)
        leap(boss);
    else if (boss->move == SCORPION_STUMBLE || boss->move == SCORPION_LEAP)
        get_up(boss);
    else
        fight_begin_move(boss, SCORPION_RUN);
}

/* In its last round it blocks the road. */
static Vec3 running_station(const Tick *tick, const Boss *boss) {
    float sway = sine(boss->age_seconds * 0.9f);
    return fight_in_the_open(tick, boss->round == 2 ? mirrored(boss, 6 + 4 * sway, 0, 38)
                                                    : mirrored(boss, 20, 0, 30 + 3 * sway));
}

static void steer(const Tick *tick, Boss *boss) {
    float t = boss->move_seconds, turn = CRABWISE;
    Vec3 station = running_station(tick, boss);
    switch (boss->move) {
    case SCORPION_LEAP: {
        float share = saturate(t / MOVE_SECONDS[SCORPION_LEAP]), arch = 4 * share * (1 - share);
        station = v3_lerp(v3(boss->from.x, 0, boss->from.z), station, smoothstep(0, 1, share));
        fight_set_station(boss, v3_step(station, v3(0, LEAP_M, -5), arch));
        boss->drift = v3(0, 0, 0);
        break;
    }
    case SCORPION_SWIPE:
    case SCORPION_STRIKE:
        turn = CRABWISE / 2;
        fight_glide(tick, boss, fight_in_the_open(tick, mirrored(boss, 14, 0, 23)), 0.6f);
        break;
    case SCORPION_RAM:
        turn = 0;
        fight_glide(tick, boss, v3(0, 0, t < BLOW_SECONDS - 0.5f ? 46 : t < BLOW_SECONDS ? 13 : 32), 0.25f);
        break;
    case SCORPION_STUCK:
        fight_glide(tick, boss, fight_in_the_open(tick, mirrored(boss, 20, 0, 30)), 0.5f);
        break;
    case SCORPION_STUMBLE:
        turn = SLEWED;
        fight_glide(tick, boss, fight_in_the_open(tick, mirrored(boss, 10, 0, 32)), 0.5f);
        break;
    default: fight_glide(tick, boss, station, 0.9f);
    }
    boss->spin = fight_ease(tick, boss->spin, turn * boss->side, 0.5f);
    boss->strain = fight_ease(tick, boss->strain, boss->move == SCORPION_STUMBLE, 0.4f);
}

/* Gives how far it has moved. */
static Vec3 move_body(const Tick *tick, Boss *boss) {
    BossPiece *body = &boss->pieces[0];
    Vec3 place = fight_place(tick, v3(boss->aside_m, -level_vehicle(tick->level)->height_m, boss->ahead_m));
    place.y =
        clamp_f(fight_ground_under(tick->level->region, place), place.y - STRAYS_M, place.y + STRAYS_M) +
        HEIGHT_M + boss->above_m - SAG_M * boss->strain -
        BURIED_M * smoothstep(ARRIVING_SECONDS - 0.6f, 0, boss->age_seconds);
    Vec3 moved = boss->age_seconds > 0 ? v3_sub(place, body->position) : v3(0, 0, 0);
    if (boss->move != SCORPION_LEAP) boss->walked_m += v2_length(v3_xz(moved)) * (1 - boss->strain);
    Stance stance = stance_facing(place, direction_yaw(v3_sub(tick->eye, place)) + boss->spin, 1);
    float judder = 0.04f * sine(boss->age_seconds * 17);
    stance = stance_turned(stance, v3_scale(v3(0, 0.08f, judder - 0.26f * boss->side), boss->strain));
    *body = (BossPiece){place, stance.forward, stance.up};
    return moved;
}

/* It draws back, and comes down on the place that the vehicle has if it does not dodge. */
static Vec3 in_blow(const Boss *boss, Vec3 rest, Vec3 drawn_back, Vec3 landed) {
    float t = boss->move_seconds;
    return v3_lerp(
        v3_lerp(rest, drawn_back, fight_pulse(t, 0, 0.7f, BLOW_SECONDS - 0.1f, BLOW_SECONDS)), landed,
        fight_pulse(t, BLOW_SECONDS - 0.4f, BLOW_SECONDS - 0.05f, BLOW_SECONDS + 0.1f, BLOW_SECONDS + 0.7f));
}

static Vec3 limb_place(const Tick *tick, const Boss *boss, int part) {
    Stance body = boss_stance(boss, 0);
    Vec3 rest = fight_socket(tick, boss, part);
    if (part != prize(boss)) return rest;
    switch (boss->move) {
    case SCORPION_SWIPE:
        return in_blow(boss, rest, stance_point(&body, mirrored(boss, -5, 10, 11)),
                       fight_place(tick, mirrored(boss, 4, -1, 8)));
    case SCORPION_STRIKE:
        return in_blow(boss, rest, stance_point(&body, v3(0, 19, -4)), fight_place(tick, v3(0, -1.5f, 10)));
    case SCORPION_STUCK: {
        Vec3 place = fight_place(tick, mirrored(boss, -1, -2.5f, 19));
        place.y = max_f(place.y, region_ground(tick->level->region, v3_xz(place)).y + 1.8f);
        return place;
    }
    case SCORPION_STUMBLE:
        return stance_point(&body, part == STING ? mirrored(boss, -4, 9, 11) : mirrored(boss, -9, 5.5f, 11));
    default: return rest;
    }
}

static void move_knee(const Tick *tick, Boss *boss, int part) {
    BossPart *knee = &boss->parts[part];
    Stance body = boss_stance(boss, 0);
    Vec3 offset = INFO.parts[part].offset;
    offset.x *= -boss->side;
    offset.y -= knee->armour > 0 ? 0 : 4.5f;
    offset.z += 0.7f * sine(TAU * (boss->walked_m / STRIDE_M + 0.42f * (part - FIRST_KNEE)));
    knee->away = boss->move == SCORPION_LEAP;
    fight_put_part(tick, boss, part, stance_point(&body, offset));
    /* It gets one attack in whenever it has found its feet. */
    fight_expose(tick, boss, part, boss->move == SCORPION_RUN && boss->turn > 0 && boss->move_seconds > 0.1f);
}

static void step(const Tick *tick, Boss *boss) {
    choose_move(tick, boss);
    steer(tick, boss);
    Vec3 moved = move_body(tick, boss);
    bool helpless = (boss->move == SCORPION_STUMBLE || boss->move == SCORPION_STUCK) &&
                    boss->move_seconds > OPENS_SECONDS;
    for (int i = 0; i < FIRST_KNEE; i++) {
        if (i == CORE)
            fight_put_part(tick, boss, i, fight_socket(tick, boss, i));
        else
            fight_reach(tick, boss, i, limb_place(tick, boss, i), moved, helpless ? 0.3f : 0.2f);
        fight_expose(tick, boss, i, helpless && i == prize(boss));
    }
    for (int i = FIRST_KNEE; i < PARTS; i++) move_knee(tick, boss, i);
}

static void harmed(const Tick *tick, Boss *boss, int part, int damage) {
    (void)damage;
    if (boss->parts[part].armour > 0) return;
    if (part < FIRST_KNEE) {
        boss->parts[part].open_seconds = 0;
        leap(boss);
        return;
    }
    for (int i = FIRST_KNEE; i < PARTS; i++)
        if (boss->parts[i].armour > 0) return;
    fight_stagger(tick, boss, SCORPION_STUMBLE, boss->pieces[0].position);
}

static void shell_ended(const Tick *tick, Boss *boss, const Shell *shell, ShellFate fate) {
    (void)shell;
    if (boss->move == SCORPION_STRIKE && fate == SHELL_SLIPPED)
        fight_stagger(tick, boss, SCORPION_STUCK, boss->parts[STING].position);
}

static void blasted(const Tick *tick, Boss *boss, Sphere blast) {
    (void)blast;
    if (boss->move == SCORPION_LEAP) return;
    if (boss->move != SCORPION_STUMBLE) fight_stagger(tick, boss, SCORPION_STUMBLE, boss->pieces[0].position);
    fight_hurt(tick, boss, prize(boss), BLAST_DAMAGE);
}

const Fight SCORPION_CHASE = {&INFO, ARRIVING_SECONDS, chase_part_rules, begin,
                              step,  harmed,           shell_ended,      blasted};
