/* The Warden's shield turns every shot, so it is beaten with its own weapons. Its shells are shot back at its
 * turrets, and its beam is led into its pylons. Then the shield fails, and it hurls its ring. */
#include "sim/dodge.h"
#include "sim/fight.h"

enum { TURRETS = 4, RIGHT_PYLON = TURRETS, LEFT_PYLON, EYE, PARTS, QUARTERS = 4, OWN_DAMAGE = 10 };

static const BossInfo INFO = {"The Warden",
                              1 + QUARTERS,
                              PARTS,
                              7,
                              0,
                              {{PART_TURRET, 0, 2.6f, {{0, -3, 14}}, 0, 2, 0.12f, 1},
                               {PART_TURRET, 0, 2.6f, {{14, -3, 0}}, 0, 2, 0.12f, 1},
                               {PART_TURRET, 0, 2.6f, {{0, -3, -14}}, 0, 2, 0.12f, 1},
                               {PART_TURRET, 0, 2.6f, {{-14, -3, 0}}, 0, 2, 0.12f, 1},
                               {PART_PYLON, 1, 2.4f, {{-9, 6, 2}}, 0, 1, 0, 3},
                               {PART_PYLON, 1, 2.4f, {{9, 6, 2}}, 0, 1, 0, 3},
                               {PART_EYE, 2, 3, {{0, -2, 6.2f}}, 0, 0, 0, 5}},
                              {"Shoot its shells: they fly back", "As the beam fires, dodge towards a pylon",
                               "Shoot its eye, and dodge the ring"}};

static const float ARRIVING_SECONDS = 2.4f, SPIN_SECONDS = 16, SHIELD_M = 22, ABOVE_SAND_M = 13;
/* How far below the plane of its ring it keeps the player, or when it bows, above. */
static const float UNDERSIDE = DEGREES(20), TOPSIDE = DEGREES(10);
static const float SHELL_WARNING_SECONDS = 0.9f, SHELL_SECONDS = 2.3f, REBOUND_SECONDS = 0.55f;
static const float BEAM_WARNING_SECONDS = 1.8f, BEAM_REST_SECONDS = 0.9f, SEAR_SECONDS = 1;
static const float HURL_SECONDS = 1.6f, HURLS_APART_SECONDS = 1.1f, BREAKS_SECONDS = 1.6f, HALO_M = 21;
static const Vec3 PYLON_STATION = {{12.5f, -1, 21}}, QUARTER_MIDDLE = {{-9.9f, 0, 9.9f}};

void warden_turn(const Tick *tick, Boss *boss, bool bows) {
    BossPiece *hub = &boss->pieces[0];
    Vec3 to_player = v3_sub(tick->eye, hub->position);
    boss->bank = fight_ease(tick, boss->bank, bows ? -TOPSIDE : UNDERSIDE, 0.8f);
    hub->forward = direction_from_angles(direction_yaw(to_player),
                                         clamp_f(direction_pitch(to_player) + boss->bank, -1, 1));
    boss->spin = angle_wrap(boss->spin + TAU * tick->seconds / SPIN_SECONDS * (1 + boss->round));
}

static void begin(const Tick *tick, Boss *boss) {
    (void)tick;
    fight_set_station(boss, v3(0, 70, 70));
}

static Vec3 move_hub(const Tick *tick, Boss *boss) {
    BossPiece *hub = &boss->pieces[0];
    float t = boss->age_seconds, ahead_m = (const float[]){46, 48, 38}[boss->round];
    fight_glide(tick, boss, v3((boss->round == 1 ? 2 : 7) * sine(t * 0.5f), 7 + 2 * sine(t * 0.8f), ahead_m),
                1);
    Vec3 place = fight_place(tick, fight_station(boss));
    place.y = max_f(place.y, min_f(fight_ground_under(tick->level->region, place), place.y) + ABOVE_SAND_M);
    Vec3 moved = t > 0 ? v3_sub(place, hub->position) : v3(0, 0, 0);
    hub->position = place;
    warden_turn(tick, boss, false);
    return moved;
}

/* ---- Its shells ---- */

static bool is_busy(const Tick *tick, const Boss *boss) {
    for (int i = 0; i < MAX_SHELLS; i++)
        if (fight_sent(boss, &tick->state->shells[i])) return true;
    for (int i = 0; i < MAX_REBOUNDS; i++)
        if (boss->rebounds[i].left > 0) return true;
    return false;
}

/* The one that is warning, or else the nearest. */
static int turret_in_play(const Tick *tick, const Boss *boss) {
    int best = 0;
    float least_m = FLT_MAX;
    for (int i = 0; i < TURRETS; i++) {
        const BossPart *turret = &boss->parts[i];
        float distance_m = turret->weapon.warning > 0 ? 0 : v3_distance(turret->position, tick->eye);
        if (turret->armour == 0 || distance_m >= least_m) continue;
        least_m = distance_m;
        best = i;
    }
    return best;
}

static void fire_shells(const Tick *tick, Boss *boss) {
    int turret = turret_in_play(tick, boss);
    if (is_busy(tick, boss) || !fight_warn(tick, boss, turret, SHELL_WARNING_SECONDS, 0)) return;
    attack_with(tick, fight_event(EVENT_SHELL_FIRED, boss, turret), boss->parts[turret].id,
                (Volley){SHELL_HOMING, INFO.parts[turret].shells, SHELL_SECONDS, INFO.parts[turret].lob});
}

static void shell_ended(const Tick *tick, Boss *boss, const Shell *shell, ShellFate fate) {
    if (fate != SHELL_SHOT_DOWN) return;
    int turret = turret_in_play(tick, boss);
    for (int i = 0; i < TURRETS; i++)
        if (boss->parts[i].id == shell->sender && boss->parts[i].armour > 0) turret = i;
    for (Rebound *rebound = boss->rebounds; rebound < boss->rebounds + MAX_REBOUNDS; rebound++) {
        if (rebound->left > 0) continue;
        *rebound = (Rebound){1, v3_sub(shell->position, boss->parts[turret].position), turret};
        return;
    }
}

static void move_rebounds(const Tick *tick, Boss *boss) {
    for (Rebound *rebound = boss->rebounds; rebound < boss->rebounds + MAX_REBOUNDS; rebound++) {
        if (rebound->left == 0) continue;
        rebound->left = approach(rebound->left, 0, tick->seconds / REBOUND_SECONDS);
        if (rebound->left == 0) fight_hurt(tick, boss, rebound->part, OWN_DAMAGE);
    }
}

/* ---- Its beam ---- */

static int pylon_at(float side) { return side > 0 ? RIGHT_PYLON : LEFT_PYLON; }

/* The beam follows a vehicle that dodges it, and overshoots. */
static void fire_beam(const Tick *tick, Boss *boss) {
    if (!fight_warn(tick, boss, EYE, BEAM_WARNING_SECONDS, BEAM_REST_SECONDS)) return;
    bool follows = boss->round == 1 && dodge_slips(tick->state, tick->level, 0, 0);
    attack_with_beam(tick, fight_event(EVENT_BEAM_FIRED, boss, EYE));
    if (!follows) return;
    boss->side = (float)tick->state->dodge.side;
    fight_begin_move(boss, WARDEN_SEAR);
}

static void sear(const Tick *tick, Boss *boss) {
    int pylon = pylon_at(boss->side);
    if (fight_move_reaches(tick, boss, SEAR_SECONDS / 2)) fight_hurt(tick, boss, pylon, OWN_DAMAGE);
    if (boss->move_seconds >= SEAR_SECONDS) fight_begin_move(boss, WARDEN_HOVER);
}

/* ---- Its ring ---- */

/* `turn` counts the quarters that it has thrown. */
static void hurl(const Tick *tick, Boss *boss) {
    if (boss->move == WARDEN_HURL) {
        if (boss->move_seconds < HURL_SECONDS + 0.4f) return;
        boss->turn = min_i(boss->turn + 1, QUARTERS);
        boss->pieces[boss->turn].gone = true;
        fight_begin_move(boss, WARDEN_HOVER);
    }
    if (boss->turn >= QUARTERS) {
        fire_beam(tick, boss);
        return;
    }
    Vec3 right =
        v3_sub(fight_place(tick, v3(1, 0, boss->ahead_m)), fight_place(tick, v3(0, 0, boss->ahead_m)));
    float side =
        v3_dot(v3_sub(boss->pieces[boss->turn + 1].position, boss->pieces[0].position), right) > 0 ? 1 : -1;
    if (boss->move_seconds < HURLS_APART_SECONDS || boss->strain < 1 ||
        !fight_swing(tick, boss, EYE, HURL_SECONDS, -(int)side))
        return;
    boss->side = side;
    fight_begin_move(boss, WARDEN_HURL);
}

/* As the strain grows the ring turns face on and spreads, into a halo round the eye. */
static void move_quarter(const Tick *tick, Boss *boss, int quarter) {
    BossPiece *piece = &boss->pieces[1 + quarter];
    float broken = smoothstep(0, 1, boss->strain);
    Stance hub = stance_turned(boss_stance(boss, 0), v3(0, broken * (PI / 2 + UNDERSIDE), 0));
    Stance stance =
        stance_turned(hub, v3(boss->spin - direction_yaw(boss->pieces[0].forward) + quarter * PI / 2, 0, 0));
    stance.scale = lerp(1, HALO_M / v3_length(QUARTER_MIDDLE), broken);
    stance.position = stance_point(&stance, QUARTER_MIDDLE);
    if (boss->move == WARDEN_HURL && quarter == boss->turn) {
        float t = boss->move_seconds / HURL_SECONDS;
        stance.position = v3_lerp(stance.position, fight_place(tick, v3(boss->side * 7, 0, 6)), t * t * t);
        stance = stance_turned(stance, v3(7 * t * t, 2 * t * t, 0));
    }
    *piece = (BossPiece){stance.position, stance.forward, stance.up, piece->gone};
}

static void step(const Tick *tick, Boss *boss) {
    Vec3 moved = move_hub(tick, boss);
    boss->shield_m = boss->round < 2 ? SHIELD_M : 0;
    if (boss->round == 2) boss->strain = approach(boss->strain, 1, tick->seconds / BREAKS_SECONDS);
    for (int i = 0; i < QUARTERS; i++) move_quarter(tick, boss, i);
    for (int i = 0; i < PARTS; i++) {
        if (INFO.parts[i].kind == PART_PYLON && boss->round > 0)
            fight_reach(tick, boss, i,
                        fight_place(tick, v3_mul(PYLON_STATION, v3(i == RIGHT_PYLON ? 1 : -1, 1, 1))), moved,
                        1);
        else
            fight_put_part(tick, boss, i, fight_socket(tick, boss, i));
        boss->parts[i].away = boss->parts[i].armour == 0 && (i >= TURRETS || boss->round == 2);
    }
    fight_expose(tick, boss, EYE, boss->strain >= 1);
    move_rebounds(tick, boss);
    if (boss->phase != BOSS_FIGHTING) return;
    if (boss->move == WARDEN_SEAR)
        sear(tick, boss);
    else if (boss->round == 0)
        fire_shells(tick, boss);
    else if (boss->round == 1)
        fire_beam(tick, boss);
    else
        hurl(tick, boss);
}

static void harmed(const Tick *tick, Boss *boss, int part, int damage) {
    (void)damage;
    if (part != EYE) tick_emit(tick, (Event){EVENT_BOSS_STAGGERED, boss->parts[part].position});
    /* The pylons have time to get to their places. */
    if (part < TURRETS) boss->parts[EYE].weapon.rest_seconds = 2 * BEAM_REST_SECONDS;
}

static void blasted(const Tick *tick, Boss *boss, Sphere blast) {
    (void)blast;
    int pylon = boss->parts[RIGHT_PYLON].armour > 0 ? RIGHT_PYLON : LEFT_PYLON;
    fight_hurt(tick, boss, (const int[]){turret_in_play(tick, boss), pylon, EYE}[boss->round], OWN_DAMAGE);
}

const Fight WARDEN_CHASE = {&INFO, ARRIVING_SECONDS, chase_part_rules, begin,
                            step,  harmed,           shell_ended,      blasted};
