/* The Wyrm swims through the rock. As it crosses, only missiles harm its segments. When it lunges, shots down
 * its throat choke it, and then the gun does too. It shortens, and at last it has only its jaws. */
#include "sim/fight.h"

enum { SEGMENTS = 12, THROAT = SEGMENTS, JAWS, PARTS, FIRST_SEGMENT_PIECE = 2, PIECES = 16, SAMPLES = 16 };

#define SEGMENT(index)                                                                                       \
    {                                                                                                        \
        PART_SEGMENT, (index) / (SEGMENTS / 2), 2.3f, {{0, 0, 3.1f}}, FIRST_SEGMENT_PIECE + (index), 1,      \
            .worth = 1                                                                                       \
    }
static const BossInfo INFO = {"The Wyrm",
                              PIECES,
                              PARTS,
                              4.5f,
                              3.2f,
                              {SEGMENT(0),
                               SEGMENT(1),
                               SEGMENT(2),
                               SEGMENT(3),
                               SEGMENT(4),
                               SEGMENT(5),
                               SEGMENT(6),
                               SEGMENT(7),
                               SEGMENT(8),
                               SEGMENT(9),
                               SEGMENT(10),
                               SEGMENT(11),
                               {PART_THROAT, EVERY_ROUND, 2.8f, {{0, 0, 3.8f}}, 0, 1},
                               {PART_JAWS, 2, 2.8f, {{0, 0, 3.8f}}, 0, 1, .worth = 3}},
                              {"Paint its segments, or feed its open jaws",
                               "Feed its jaws, then shoot the segments", "Feed its jaws as it lunges"}};

/* It shows itself before it can be harmed. */
static const int ORDER[] = {WYRM_SWIM, WYRM_LUNGE, WYRM_CROSS, WYRM_LUNGE, WYRM_DROP, WYRM_LUNGE};

static const float ARRIVING_SECONDS = 0.7f, SWIMMING_MPS = 24, FLEEING_MPS = 52, SEGMENT_M = 6,
                   CLOSING_MPS = 16;
static const float REARS_SECONDS = 1.2f, BLOW_SECONDS = 2, STRIKE_SECONDS = 0.45f, CHOKE_SECONDS = 3.6f;
static const float SPITS_AFTER_SECONDS = 0.5f, SPIT_WARNING_SECONDS = 0.8f, SPIT_SECONDS = 2.3f,
                   SPITS_APART_SECONDS = 9;
static const float STRIKES_FROM_M = 20; /* short of its path's end */
/* It looks this far for a wall or a roof, and begins and ends its moves this deep in one. */
static const float WALL_LOOK_M = 34, DEPTH_M = 9, LOWEST_M = -45;
static const float LINING_M = 3;         /* a wall without a hull is taken to be this far beyond the room */
static const float FLINCH_SHARE = 0.25f; /* of its jaws' armour, in one lunge */

/* A curve through stations, and the distance along it to each of its samples. */
typedef struct {
    Vec3 points[4];
    float along_m[SAMPLES + 1];
} Path;

static Vec3 bezier(const Vec3 points[4], float t) {
    Vec3 middle = v3_lerp(points[1], points[2], t);
    return v3_lerp(v3_lerp(v3_lerp(points[0], points[1], t), middle, t),
                   v3_lerp(middle, v3_lerp(points[2], points[3], t), t), t);
}

static float path_length_m(const Path *path) { return path->along_m[SAMPLES]; }

/* Beyond its ends it goes straight on. */
static Vec3 path_at(const Path *path, float along_m) {
    const Vec3 *points = path->points;
    if (along_m <= 0) return v3_step(points[0], v3_unit(v3_sub(points[1], points[0])), along_m);
    if (along_m >= path_length_m(path))
        return v3_step(points[3], v3_unit(v3_sub(points[3], points[2])), along_m - path_length_m(path));
    int i = 0;
    while (path->along_m[i + 1] < along_m) i++;
    return bezier(points,
                  (i + (along_m - path->along_m[i]) / (path->along_m[i + 1] - path->along_m[i])) / SAMPLES);
}

/* What its body follows. A lunge that is choked swings round into a crossing. */
static Path path_of(const Boss *boss) {
    float side = boss->side;
    Vec3 from = boss->from, to = boss->to;
    Path path = {{from, v3(from.x * 0.6f, 12, from.z), v3(to.x * 0.6f, 12, to.z), to}};
    if (boss->move == WYRM_DROP) {
        path.points[1] = v3(-side * 16, 9, 44);
        path.points[2] = v3(side * 22, 12, 30);
    } else if (boss->move == WYRM_SWIM) {
        path.points[1] = v3(side * 13, 13, 6);
        path.points[2] = v3(side * 17, 12, 44);
    } else if (boss->move >= WYRM_LUNGE) {
        path.points[2] = v3_lerp(v3(-side * 9, 9, 46), path.points[2], boss->strain);
        path.points[3] = v3_lerp(v3(0, -0.5f, 11), to, boss->strain);
    }
    for (int i = 0; i < SAMPLES; i++)
        path.along_m[i + 1] = path.along_m[i] + v3_distance(bezier(path.points, (float)i / SAMPLES),
                                                            bezier(path.points, (i + 1.f) / SAMPLES));
    return path;
}

static Vec3 in_floor(const Tick *tick, float aside_m, float ahead_m) {
    Vec3 place = fight_place(tick, v3(aside_m, 0, ahead_m));
    float ground_m = region_ground(tick->level->region, v3_xz(place)).y - place.y;
    return v3(aside_m, clamp_f(ground_m, LOWEST_M, 0) - DEPTH_M, ahead_m);
}

/* A station in the rock that lies this way from the road, or else in the floor. */
static Vec3 in_rock(const Tick *tick, Vec3 way, float aside_m, float ahead_m) {
    Vec3 road = v3(0, 3, ahead_m), from = fight_place(tick, road),
         to = fight_place(tick, v3_step(road, way, WALL_LOOK_M));
    float share = min_f(heightfield_sweep(&tick->level->region->sand, from, to),
                        state_sweep_solids(tick->state, tick->level, from, to));
    Vec2 room_m = fight_room_m(tick, ahead_m);
    share = min_f(share, ((way.y > 0 ? room_m.y : room_m.x) + LINING_M) / WALL_LOOK_M);
    if (share > 1) return in_floor(tick, aside_m, ahead_m);
    return v3_step(road, way, max_f(share * WALL_LOOK_M, 14) + DEPTH_M);
}

static void begin_move(const Tick *tick, Boss *boss) {
    fight_begin_move(boss, boss->round == 2 ? WYRM_LUNGE : ORDER[boss->turn % COUNT_OF(ORDER)]);
    float side = boss->side = boss->turn++ % 3 == 1 ? boss->side : -boss->side;
    boss->from = boss->move == WYRM_SWIM   ? in_floor(tick, side * 13, -14)
                 : boss->move == WYRM_DROP ? in_rock(tick, v3(0, 1, 0), -side * 26, 56)
                                           : in_rock(tick, v3(side, 0, 0), side * 27, 42);
    boss->to = boss->move == WYRM_SWIM   ? in_floor(tick, -side * 10, 58)
               : boss->move == WYRM_DROP ? in_floor(tick, side * 12, 22)
                                         : in_rock(tick, v3(-side, 0, 0), -side * 27, 30);
    boss->walked_m = boss->strain = boss->stung = 0;
    boss->parts[THROAT].armour = boss->parts[THROAT].whole_armour;
    /* A round's segments light up with the move after the one in which it began. */
    for (int i = 0; i < SEGMENTS; i++)
        boss->parts[i].away =
            INFO.parts[i].round != boss->round || boss->parts[i].armour == 0 || boss->turn <= 2;
}

/* Its later segments are twice as strong. */
static PartRules part_rules(const Level *level, BossKind kind, const PartInfo *part) {
    PartRules rules = chase_part_rules(level, kind, part);
    rules.armour *= part->kind == PART_SEGMENT ? 1 + part->round : 1;
    return rules;
}

static void begin(const Tick *tick, Boss *boss) {
    for (int i = 0; i < PIECES; i++) boss->pieces[i].behind_m = i * SEGMENT_M;
    begin_move(tick, boss);
}

static int mouth(const Boss *boss) { return boss->round == 2 ? JAWS : THROAT; }

static bool has_lit_segments(const Boss *boss) {
    for (int i = 0; i < SEGMENTS; i++)
        if (!boss->parts[i].away && boss->parts[i].armour > 0) return true;
    return false;
}

/* It rears, and hangs there with its jaws open until it may strike. */
static void lunge(const Tick *tick, Boss *boss, const Path *path) {
    if (fight_move_reaches(tick, boss, REARS_SECONDS) &&
        !fight_swing(tick, boss, mouth(boss), BLOW_SECONDS, 0))
        boss->move_seconds = REARS_SECONDS - tick->seconds / 2;
    float t = boss->move_seconds, lands = REARS_SECONDS + BLOW_SECONDS,
          rising = 1 - saturate(t / REARS_SECONDS);
    float striking = saturate((t - lands) / STRIKE_SECONDS + 1);
    boss->walked_m =
        (path_length_m(path) - STRIKES_FROM_M) * (1 - rising * rising) -
        3 * fight_pulse(t, REARS_SECONDS, lands - STRIKE_SECONDS, lands - STRIKE_SECONDS, lands) +
        STRIKES_FROM_M * striking * striking;
    if (t > lands + tick->seconds) fight_begin_move(boss, WYRM_RECOIL);
}

/* `walked_m` is how far along its path its head is. False once the move is over. */
static bool advance(const Tick *tick, Boss *boss, const Path *path) {
    bool choking = boss->move == WYRM_CHOKE && boss->move_seconds < CHOKE_SECONDS && has_lit_segments(boss);
    if (boss->move == WYRM_CHOKE) boss->strain = fight_ease(tick, boss->strain, 1, 0.5f);
    if (boss->move == WYRM_LUNGE) {
        lunge(tick, boss, path);
    } else if (boss->move == WYRM_RECOIL) {
        boss->walked_m =
            max_f(boss->walked_m - FLEEING_MPS * saturate(0.3f + boss->move_seconds) * tick->seconds, 0);
        return boss->walked_m > 0;
    } else if (choking) {
        boss->walked_m = fight_ease(tick, boss->walked_m, path_length_m(path) * 0.78f, 0.6f);
    } else {
        /* It hurries off once there is nothing more to see of it. */
        float last_lit_m = 0;
        for (int i = 0; i < SEGMENTS; i++)
            if (!boss->parts[i].away) last_lit_m = boss->pieces[INFO.parts[i].piece].behind_m;
        bool done = boss->move == WYRM_CHOKE || boss->walked_m - last_lit_m > path_length_m(path) - DEPTH_M;
        boss->walked_m += (done ? FLEEING_MPS : SWIMMING_MPS) * tick->seconds;
    }
    return boss->walked_m - boss->pieces[PIECES - 1].behind_m < path_length_m(path);
}

static bool is_lost(const Boss *boss, int piece) {
    int segment = piece - FIRST_SEGMENT_PIECE;
    return segment >= 0 && segment < SEGMENTS && boss->parts[segment].armour == 0;
}

static Vec3 body_at(const Tick *tick, const Boss *boss, const Path *path, float along_m) {
    Vec3 station = path_at(path, along_m);
    station.y += (0.5f + 0.9f * boss->strain) * sine(along_m * 0.16f - boss->age_seconds * 4);
    return fight_place(tick, station);
}

static bool is_walled_in(const Tick *tick, Vec3 station) {
    Vec2 room_m = fight_room_m(tick, station.z);
    return fabsf(station.x) > room_m.x + LINING_M || station.y > room_m.y + LINING_M;
}

static bool is_in_rock(const Tick *tick, Vec3 place, Vec3 station) {
    return is_walled_in(tick, station) ||
           !state_in_sight(tick->state, tick->level, fight_place(tick, v3(0, 0, station.z)), place);
}

static void move_body(const Tick *tick, Boss *boss, const Path *path) {
    Vec3 was = boss->pieces[0].position;
    for (int i = 0, rank = 0; i < PIECES; i++) {
        BossPiece *piece = &boss->pieces[i];
        piece->behind_m = approach(piece->behind_m, rank * SEGMENT_M, CLOSING_MPS * tick->seconds);
        rank += !is_lost(boss, i);
        float along_m = boss->walked_m - piece->behind_m;
        piece->position = body_at(tick, boss, path, along_m);
        piece->forward =
            v3_unit(v3_sub(body_at(tick, boss, path, along_m + 2), body_at(tick, boss, path, along_m - 2)));
        piece->gone = is_lost(boss, i) || along_m < -SEGMENT_M || along_m > path_length_m(path) + SEGMENT_M;
    }
    BossPiece *head = &boss->pieces[0];
    boss->spin = fight_ease(tick, boss->spin, boss->move == WYRM_LUNGE && boss->move_seconds > 0.5f, 0.4f);
    head->forward = v3_unit(v3_lerp(head->forward, v3_unit(v3_sub(tick->eye, head->position)), boss->spin));
    fight_set_station(boss, path_at(path, boss->walked_m));
    if (boss->move_seconds == 0 || head->gone || boss_jumps(was, head->position)) return;
    bool out = !is_in_rock(tick, head->position, fight_station(boss));
    if (out != head->surfaced) tick_emit(tick, (Event){EVENT_ROCK_BROKEN, head->position, head->forward});
    head->surfaced = out;
}

/* It spits as it passes, to give the player something else to do than paint it. */
static void spit(const Tick *tick, Boss *boss) {
    BossPart *part = &boss->parts[mouth(boss)];
    if (boss->move >= WYRM_LUNGE || boss->pieces[0].gone) {
        part->weapon = (Weapon){.rest_seconds = SPITS_AFTER_SECONDS};
    } else if (fight_warn(tick, boss, mouth(boss), SPIT_WARNING_SECONDS, SPITS_APART_SECONDS)) {
        attack_with(tick, fight_event(EVENT_SHELL_FIRED, boss, mouth(boss)), part->id,
                    (Volley){SHELL_PLAIN, 1 + boss->round, SPIT_SECONDS, 0.08f});
    }
}

static void step(const Tick *tick, Boss *boss) {
    Path path = path_of(boss);
    if (!advance(tick, boss, &path)) begin_move(tick, boss);
    path = path_of(boss);
    move_body(tick, boss, &path);
    spit(tick, boss);
    bool gapes = boss->move == WYRM_LUNGE && boss->move_seconds > REARS_SECONDS - 0.1f;
    bool chokes = boss->move == WYRM_CHOKE && boss->move_seconds > 0.4f && boss->move_seconds < CHOKE_SECONDS;
    for (int i = 0; i < PARTS; i++) {
        BossPart *part = &boss->parts[i];
        fight_put_part(tick, boss, i, fight_socket(tick, boss, i));
        part->away = i < SEGMENTS ? part->away || part->armour == 0 : i != mouth(boss) || part->armour == 0;
        bool lit = i < SEGMENTS && !part->away;
        part->lockable = lit && boss->move != WYRM_LUNGE && boss->move != WYRM_RECOIL &&
                         !boss->pieces[INFO.parts[i].piece].gone;
        fight_expose(tick, boss, i, i < SEGMENTS ? part->lockable && chokes : gapes && !part->away);
    }
}

static void choke(const Tick *tick, Boss *boss) {
    fight_stagger(tick, boss, has_lit_segments(boss) ? WYRM_CHOKE : WYRM_RECOIL, boss->pieces[0].position);
}

static void harmed(const Tick *tick, Boss *boss, int part, int damage) {
    if (part < SEGMENTS || boss->move != WYRM_LUNGE) return;
    boss->stung += damage;
    if (part == THROAT ? boss->parts[part].armour == 0
                       : boss->stung >= FLINCH_SHARE * boss->parts[part].whole_armour)
        choke(tick, boss);
}

static void blasted(const Tick *tick, Boss *boss, Sphere blast) {
    if (boss->round == 2) fight_hurt(tick, boss, JAWS, (int)(FLINCH_SHARE * boss->parts[JAWS].whole_armour));
    for (int i = 0; i < SEGMENTS; i++)
        if (!boss->parts[i].away && v3_distance(boss->parts[i].position, blast.centre) < blast.radius)
            fight_hurt(tick, boss, i, boss->parts[i].armour);
    if (boss->move == WYRM_LUNGE) choke(tick, boss);
}

const Fight WYRM_CHASE = {&INFO, ARRIVING_SECONDS, part_rules, begin, step, harmed, .blasted = blasted};
