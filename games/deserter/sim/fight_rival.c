/* Vesper has the player's own verbs. She rolls away from a volley or a long burst, and is open while she
 * recovers. She attacks from behind her deflector. What it turns mends her, as does each hit that she lands.
 */
#include "sim/fight.h"

enum { ATTACKS = 3, BLAST_DAMAGE = 10 };

#define HULL(round, worth)                                                                                   \
    { PART_HULL, round, 4.6f, {{0, 0, 0}}, 0, 1, 0.24f, worth }
#define HINT "Her shield feeds on shots. Make her roll, then hit her"
static const BossInfo PASS = {"Vesper", 1, 1, 0, 0, {HULL(0, 0)}, {HINT}},
                      DUEL = {"Vesper", 1, 3, 0, 0, {HULL(0, 5), HULL(1, 5), HULL(2, 5)}, {HINT, HINT, HINT}};

/* How she flies, from her first pass to the duel's last round. */
typedef struct {
    int attacks[ATTACKS];
    ShellKind missiles;
    int volley;
    float ahead_m, weave_m, recovery_seconds;
} Temper;

static const Temper TEMPERS[] = {
    {{RIVAL_PAINT, RIVAL_PAINT, RIVAL_PAINT}, SHELL_PLAIN, 2, 29, 8, 2.2f},
    {{RIVAL_PAINT, RIVAL_CHARGE, RIVAL_PAINT}, SHELL_PLAIN, 2, 27, 9, 2},
    {{RIVAL_CHARGE, RIVAL_PAINT, RIVAL_LANCE}, SHELL_PLAIN, 3, 26, 10, 1.9f},
    {{RIVAL_LANCE, RIVAL_PAINT, RIVAL_CHARGE}, SHELL_PLAIN, 3, 25, 10, 1.8f},
    {{RIVAL_PAINT, RIVAL_LANCE, RIVAL_PAINT}, SHELL_PLAIN, 3, 29, 10, 1.9f},
    {{RIVAL_CHARGE, RIVAL_PAINT, RIVAL_CHARGE}, SHELL_HOMING, 3, 26, 12, 1.8f},
    {{RIVAL_LANCE, RIVAL_CHARGE, RIVAL_PAINT}, SHELL_HOMING, 4, 22, 12, 1.6f},
};
enum { PASS_TEMPERS = COUNT_OF(TEMPERS) - BOSS_ROUNDS };

static const float ENTER_SECONDS = 3.6f, LEAD_SECONDS = 3.5f, ROLL_SECONDS = 0.75f, TURN_SECONDS = 0.6f;
static const float PAINT_SECONDS = 1.3f, MISSILE_SECONDS = 2.1f, LANCE_SECONDS = 1.5f, PATIENCE_SECONDS = 4;
static const float RUN_UP_SECONDS = 1.2f, CHARGE_SECONDS = 1.5f, RUN_UP_M = 85, OVERSHOOT_SECONDS = 1.7f;
static const float SALUTE_SECONDS = 5, LEAVE_SECONDS = 3, SEES_MISSILES_SECONDS = 0.4f;
static const float LONG_BURST = 6, FORGETS_A_SECOND = 2, MENDS_SHARE = 0.25f, ROLL_M = 12, ABOVE_SAND_M = 4;

/* The armour that she gains for each point of harm that her deflector turns. */
static const int FED_BY_DIFFICULTY[] = {0, 2, 2};

static const Temper *temper_of(const Tick *tick, const Boss *boss) {
    return &TEMPERS[boss_only_passes(boss->kind) ? clamp_i(tick->level->desc.number - 1, 0, PASS_TEMPERS - 1)
                                                 : PASS_TEMPERS + boss->round];
}

static BossPart *hull_of(Boss *boss) { return &boss->parts[boss->round]; }

static void begin_move(Boss *boss, int move) {
    fight_begin_move(boss, move);
    boss->from = fight_station(boss);
    boss->stung = 0;
    hull_of(boss)->weapon = (Weapon){0};
    hull_of(boss)->beam = move == RIVAL_LANCE;
}

static void begin(const Tick *tick, Boss *boss) {
    (void)tick;
    fight_set_station(boss, v3(0, 7, -55));
    boss->drift = v3(0, 0, 55);
}

static void roll(const Tick *tick, Boss *boss) {
    begin_move(boss, RIVAL_ROLL);
    boss->side = boss->aside_m > 0 ? -1 : 1;
    tick_emit(tick, (Event){EVENT_BOSS_ROLLED, boss->pieces[0].position});
}

static void attack(const Tick *tick, Boss *boss) {
    if (boss_only_passes(boss->kind) && boss->age_seconds > tick->rules->fights.pass_seconds)
        boss_end(tick, boss, false);
    else
        begin_move(boss, temper_of(tick, boss)->attacks[boss->turn++ % ATTACKS]);
}

/* Whether a missile is about to reach her. While she rolls, they all lose her. */
static bool watch_missiles(const Tick *tick, Boss *boss) {
    bool near = false;
    for (Missile *missile = tick->state->missiles; missile < tick->state->missiles + MAX_MISSILES;
         missile++) {
        if (missile->id == 0 || missile->target != hull_of(boss)->id) continue;
        near |= missile->flight_seconds - missile->age_seconds < SEES_MISSILES_SECONDS;
        if (boss->move == RIVAL_ROLL && boss->move_seconds < ROLL_SECONDS / 3) missile->target = 0;
    }
    return near;
}

static void mend(Boss *boss, int armour) {
    BossPart *hull = hull_of(boss);
    hull->armour = min_i(hull->armour + armour, hull->whole_armour);
}

static void gloat(Boss *boss) { mend(boss, (int)(MENDS_SHARE * hull_of(boss)->whole_armour)); }

static void shoot(const Tick *tick, Boss *boss) {
    const Temper *temper = temper_of(tick, boss);
    BossPart *hull = hull_of(boss);
    /* Once she has fired, or has given up waiting for her turn, she watches a while and turns her back. */
    if (boss->move_seconds >= PATIENCE_SECONDS && hull->weapon.warning == 0) {
        if (boss->move_seconds > PATIENCE_SECONDS + (hull->beam ? 0.3f : 0.45f * temper->volley))
            begin_move(boss, RIVAL_LEAD);
        return;
    }
    if (boss->move_seconds < TURN_SECONDS ||
        !fight_warn(tick, boss, boss->round, hull->beam ? LANCE_SECONDS : PAINT_SECONDS, 1))
        return;
    Event source = fight_event(EVENT_SHELL_FIRED, boss, boss->round);
    int hits = tick->state->hits_taken;
    if (hull->beam)
        attack_with_beam(tick, source);
    else
        attack_with(tick, source, hull->id,
                    (Volley){temper->missiles, temper->volley, MISSILE_SECONDS, PASS.parts[0].lob});
    if (tick->state->hits_taken > hits) gloat(boss);
    boss->move_seconds = PATIENCE_SECONDS;
}

static void choose_move(const Tick *tick, Boss *boss) {
    float t = boss->move_seconds;
    bool threatened = watch_missiles(tick, boss);
    boss->stung = approach(boss->stung, 0, FORGETS_A_SECOND * tick->seconds);
    switch (boss->move) {
    case RIVAL_ENTER:
        if (t > ENTER_SECONDS) attack(tick, boss);
        break;
    case RIVAL_LEAD:
        if (threatened || boss->stung >= LONG_BURST)
            roll(tick, boss);
        else if (t > LEAD_SECONDS)
            attack(tick, boss);
        break;
    case RIVAL_ROLL:
        if (t > ROLL_SECONDS) begin_move(boss, RIVAL_RECOVER);
        break;
    case RIVAL_RECOVER:
        if (t > temper_of(tick, boss)->recovery_seconds) attack(tick, boss);
        break;
    case RIVAL_PAINT:
    case RIVAL_LANCE: shoot(tick, boss); break;
    case RIVAL_CHARGE:
        if (fight_move_reaches(tick, boss, RUN_UP_SECONDS) &&
            !fight_swing(tick, boss, boss->round, CHARGE_SECONDS, -(int)boss->side))
            boss->move_seconds = RUN_UP_SECONDS - tick->seconds / 2;
        if (t > RUN_UP_SECONDS + CHARGE_SECONDS + OVERSHOOT_SECONDS) begin_move(boss, RIVAL_LEAD);
        break;
    default: break;
    }
}

static void take_leave(Boss *boss) {
    if (boss->move < RIVAL_SALUTE)
        begin_move(boss, boss_only_passes(boss->kind) ? RIVAL_LEAVE : RIVAL_SALUTE);
    if (boss->move == RIVAL_SALUTE && boss->move_seconds > SALUTE_SECONDS) begin_move(boss, RIVAL_LEAVE);
    if (boss->move == RIVAL_LEAVE && boss->move_seconds > LEAVE_SECONDS) boss->phase = BOSS_DESTROYED;
}

/* Over the tank she keeps above the sand; with the aircraft she goes all round it. */
static Vec3 weaving(const Tick *tick, const Boss *boss, float share) {
    const Temper *temper = temper_of(tick, boss);
    float t = boss->age_seconds, reach_m = temper->weave_m * share;
    float above_m = tick->level->desc.vehicle == VEHICLE_AIR ? 1.5f + 0.55f * reach_m * cosine(t * 1.1f)
                                                             : 5.5f + 0.25f * reach_m * cosine(t * 1.7f);
    return fight_in_the_open(tick,
                             v3(reach_m * sine(t * 1.1f), above_m, temper->ahead_m + 2 * sine(t * 0.7f)));
}

/* She runs out, turns, and comes back through the place where the vehicle is; then overtakes it again. */
static void charge(const Tick *tick, Boss *boss) {
    float t = (boss->move_seconds - RUN_UP_SECONDS) / CHARGE_SECONDS;
    if (t < 0.25f)
        fight_glide(tick, boss, v3(boss->side * 9, 7, RUN_UP_M), 0.5f);
    else if (t < 1.15f)
        fight_glide(tick, boss,
                    v3_lerp(v3(boss->side * 9, 7, RUN_UP_M), v3(boss->side * 4, 3, 2), (t - 0.15f) / 0.75f),
                    0.16f);
    else
        fight_glide(tick, boss, v3(boss->side * 5, 7, 30), 0.55f);
}

static void steer(const Tick *tick, Boss *boss) {
    float t = boss->move_seconds;
    switch (boss->move) {
    case RIVAL_ENTER: fight_glide(tick, boss, v3(0, t < 1.4f ? 5 : 6, t < 1.4f ? 44 : 27), 0.85f); break;
    case RIVAL_LEAD: fight_glide(tick, boss, weaving(tick, boss, 1), 0.6f); break;
    case RIVAL_ROLL:
    case RIVAL_RECOVER: {
        if (boss->move == RIVAL_ROLL)
            boss->to = v3(boss->from.x + boss->side * ROLL_M, max_f(boss->from.y, 2),
                          temper_of(tick, boss)->ahead_m - 3);
        fight_glide(tick, boss, fight_in_the_open(tick, boss->to), 0.25f);
        break;
    }
    case RIVAL_CHARGE: charge(tick, boss); break;
    case RIVAL_SALUTE: fight_glide(tick, boss, v3(boss->side * 10, 0.5f, 19), 0.9f); break;
    case RIVAL_LEAVE:
        fight_glide(tick, boss, v3_step(boss->from, v3(boss->side * 5, 7, 42), t * t + 0.3f), 0.5f);
        break;
    default: fight_glide(tick, boss, v3_add(weaving(tick, boss, 0.5f), v3(0, 0, 5)), 0.7f);
    }
}

static bool faces_player(const Boss *boss) {
    float charged = (boss->move_seconds - RUN_UP_SECONDS) / CHARGE_SECONDS;
    return boss->move == RIVAL_PAINT || boss->move == RIVAL_LANCE ||
           (boss->move == RIVAL_CHARGE && charged > -0.2f && charged < 1.15f);
}

/* The rolls that are not turns: her showing off, her dodge, and the rocking of her wings in farewell. */
static float flourish(const Boss *boss) {
    float t = boss->move_seconds;
    switch (boss->move) {
    case RIVAL_ENTER: return TAU * smoothstep(1.7f, 3.1f, t);
    case RIVAL_ROLL: return boss->side * TAU * smoothstep(0, ROLL_SECONDS, t);
    case RIVAL_RECOVER: return 0.14f * sine(t * 9) * boss->strain;
    case RIVAL_SALUTE: return 0.5f * sine(t * 5) * fight_pulse(t, 2, 2.5f, 4.3f, SALUTE_SECONDS);
    case RIVAL_LEAVE: return boss->side * TAU * smoothstep(0.3f, 1.8f, t);
    default: return 0;
    }
}

static void fly(const Tick *tick, Boss *boss) {
    Vec3 place = fight_place(tick, fight_station(boss));
    place.y =
        max_f(place.y, min_f(region_ground(tick->level->region, v3_xz(place)).y, place.y + ABOVE_SAND_M) +
                           ABOVE_SAND_M);
    boss->spin = fight_ease(tick, boss->spin, faces_player(boss) * PI, TURN_SECONDS);
    boss->strain = fight_ease(tick, boss->strain, boss->move == RIVAL_RECOVER, 0.35f);
    boss->bank = fight_ease(tick, boss->bank, clamp_f(boss->drift.x * 0.085f, -0.9f, 0.9f), 0.4f);

    Vec3 ahead = way_direction(tick->state, tick->level, tick->state->distance_m + boss->ahead_m, 12);
    float turned = boss->spin / PI, yaw = direction_yaw(ahead) + boss->bank * 0.4f;
    Vec3 to_player = v3_sub(tick->eye, place);
    /* Her nose is always a little off the line of sight, or she would be seen as a line. */
    float pitch = lerp(direction_pitch(ahead) + 0.1f + clamp_f(boss->drift.y * 0.04f, -0.5f, 0.7f) +
                           1.05f * boss->strain,
                       clamp_f(direction_pitch(to_player), -0.4f, 0.4f) - 0.3f, turned);
    Stance stance =
        stance_turned(stance_facing(place, yaw + boss->spin, 1),
                      v3(0, -pitch, boss->bank * (1 - 2 * turned) + sine(boss->spin) + flourish(boss)));
    boss->pieces[0] = (BossPiece){place, stance.forward, stance.up};
}

static void step(const Tick *tick, Boss *boss) {
    if (boss_is_present(boss)) choose_move(tick, boss);
    if (!boss_is_present(boss)) take_leave(boss);
    steer(tick, boss);
    fly(tick, boss);
    for (int i = 0; i < boss_info(boss)->part_count; i++) {
        fight_put_part(tick, boss, i, boss->pieces[0].position);
        boss->parts[i].away = i != boss->round;
    }
    hull_of(boss)->open_seconds = boss->move == RIVAL_LEAD || boss->move == RIVAL_RECOVER;
    if (boss->move == RIVAL_RECOVER && boss->move_seconds == 0)
        tick_emit(tick, fight_event(EVENT_PART_OPENED, boss, boss->round));
}

static void harmed(const Tick *tick, Boss *boss, int part, int damage) {
    boss->stung += damage;
    if (boss->parts[part].armour > 0) return;
    if (boss_only_passes(boss->kind))
        score_bonus(tick, BONUS_STUNG, boss->pieces[0].position, tick->rules->fights.sting_points, 0);
    /* She shakes it off as she came, with a roll. */
    begin_move(boss, RIVAL_ENTER);
    boss->move_seconds = 1.6f;
    boss->turn = 0;
}

static void shell_ended(const Tick *tick, Boss *boss, const Shell *shell, ShellFate fate) {
    (void)tick, (void)shell;
    if (fate == SHELL_LANDED) gloat(boss);
}

/* Not once her missiles are away, since shots at those may go on to her. */
static void turned_shot(const Tick *tick, Boss *boss, int damage) {
    if (!tick->by_missile && faces_player(boss) && boss->move_seconds > TURN_SECONDS &&
        boss->move_seconds < PATIENCE_SECONDS)
        mend(boss, FED_BY_DIFFICULTY[tick->level->desc.difficulty] * damage);
}

static void blasted(const Tick *tick, Boss *boss, Sphere blast) {
    (void)blast;
    fight_call_off_blows(tick, boss);
    roll(tick, boss);
    fight_hurt(tick, boss, boss->round, BLAST_DAMAGE);
}

const Fight RIVAL_PASS = {&PASS,  1,           chase_part_rules, begin,       step,
                          harmed, shell_ended, blasted,          turned_shot, true},
            RIVAL_DUEL = {&DUEL,  1,           chase_part_rules, begin,       step,
                          harmed, shell_ended, blasted,          turned_shot, true};
