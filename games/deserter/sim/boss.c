/* A boss's fight: its parts wake a round at a time, and each warns, attacks and then lies open. */
#include "sim/tick.h"

static const float ARRIVING_SECONDS = 2.2f, OPENING_SECONDS = 0.2f, REACH_M = 200;
static const float FIRST_REST_SECONDS = 0.3f,
                   TURNS_APART_SECONDS = 1.7f; /* the parts of a round take turns */
static const float BEAM_WARNING_FACTOR = 1.7f;

const BossInfo BOSS_INFO[BOSS_KIND_COUNT] = {
    [BOSS_NONE] = {""},
    [BOSS_RIVAL] = {"Vesper"},
    [BOSS_DUEL] = {"Vesper"},
    /* kind, round, radius, offset, piece, shells, lob */
    [BOSS_SCORPION] = {"The Scorpion",
                       1,
                       4,
                       6,
                       0,
                       {{PART_CLAW, 0, 2.4f, {{-10, 0, 9}}, 0, 1, 0.06f},
                        {PART_CLAW, 0, 2.4f, {{10, 0, 9}}, 0, 1, 0.06f},
                        {PART_TAIL, 1, 2.4f, {{0, 16, -3}}, 0, 3, 0.22f},
                        {PART_CORE, 2, 2.6f, {{0, 1, 7}}, 0, 2, 0.1f}}},
    /* A vent is on whichever side of its segment faces the player. */
    [BOSS_WYRM] = {"The Wyrm",
                   9,
                   5,
                   4.5f,
                   3.2f,
                   {{PART_VENT, 0, 2.4f, {{0, 0, 2.2f}}, 1, 1, 0.08f},
                    {PART_VENT, 1, 2.4f, {{0, 0, 2.2f}}, 3, 2, 0.08f},
                    {PART_VENT, 0, 2.4f, {{0, 0, 2.2f}}, 5, 1, 0.08f},
                    {PART_VENT, 1, 2.4f, {{0, 0, 2.2f}}, 7, 2, 0.08f},
                    {PART_JAWS, 2, 2.8f, {{0, 0, 3.8f}}, 0, 4, 0.05f}}},
    /* Its turrets go round with the ring, and the rest faces the player. */
    [BOSS_WARDEN] = {"The Warden",
                     1,
                     7,
                     7,
                     0,
                     {{PART_TURRET, 0, 2.6f, {{0, -3, 14}}, 0, 1, 0.03f},
                      {PART_TURRET, 0, 2.6f, {{14, -3, 0}}, 0, 1, 0.03f},
                      {PART_TURRET, 0, 2.6f, {{0, -3, -14}}, 0, 1, 0.03f},
                      {PART_TURRET, 0, 2.6f, {{-14, -3, 0}}, 0, 1, 0.03f},
                      {PART_PYLON, 1, 2.4f, {{-9, 6, 2}}, 0, 0, 0},
                      {PART_PYLON, 1, 2.4f, {{9, 6, 2}}, 0, 0, 0},
                      {PART_EYE, 2, 3, {{0, -2, 6.2f}}, 0, 5, 0.08f}}},
};

static int part_armour(const Level *level, BossKind kind, int part) {
    const BossRules *rules = rules_for_boss(level->rules, kind);
    const int by_round[BOSS_ROUNDS] = {rules->first_armour, rules->second_armour, rules->core_armour};
    return (int)(by_round[BOSS_INFO[kind].parts[part].round] * (level->endless ? rules->endless_factor : 1) *
                 level_growth(level));
}

float boss_health(const Boss *boss) {
    float left = 0, whole = 0;
    for (int i = 0; i < BOSS_INFO[boss->kind].part_count; i++) {
        left += boss->parts[i].armour;
        whole += boss->parts[i].whole_armour;
    }
    return whole > 0 ? left / whole : 0;
}

int state_kept_for_boss(const State *state, const Level *level) {
    BossKind kind = state_boss(state, level);
    int parts = 0;
    for (int i = 0; i < BOSS_INFO[kind].part_count; i++)
        parts += state->boss.kind != kind || state->boss.parts[i].armour > 0;
    return min_i(parts * rules_for_boss(level->rules, kind)->part_worth, state_quota(state, level));
}

static Event part_event(EventKind kind, const Boss *boss, int index) {
    return (Event){kind, boss->parts[index].position, boss->parts[index].facing, .index = index};
}

static void place_part(const Tick *tick, Boss *boss, int index) {
    const PartInfo *info = &BOSS_INFO[boss->kind].parts[index];
    const BossPiece *piece = &boss->pieces[info->piece];
    BossPart *part = &boss->parts[index];
    Vec3 forward = info->kind == PART_VENT     ? v3_unit(v3_sub(tick->eye, piece->position))
                   : info->kind == PART_TURRET ? direction_from_angles(boss->spin, 0)
                                               : piece->forward;
    Vec3 right = v3_unit(v3(-forward.z, 0, forward.x)), up = v3_cross(right, forward);
    Vec3 offset =
        v3_step(v3_step(v3_scale(right, info->offset.x), up, info->offset.y), forward, info->offset.z);
    Vec3 place = v3_add(piece->position, offset);
    bool jumped = boss->age_seconds == 0 || (boss->kind == BOSS_WYRM && boss->move_seconds == 0);
    part->velocity = jumped ? v3(0, 0, 0) : v3_scale(v3_sub(place, part->position), 1 / tick->seconds);
    part->position = place;
    part->facing = info->kind == PART_TURRET ? v3_unit(v3_sub(tick->eye, place)) : forward;
}

static void begin_round(Boss *boss, int round) {
    const BossInfo *info = &BOSS_INFO[boss->kind];
    boss->round = round;
    for (int i = 0, turn = 0; i < info->part_count; i++)
        if (info->parts[i].round == round)
            boss->parts[i].weapon.rest_seconds = FIRST_REST_SECONDS + TURNS_APART_SECONDS * turn++;
}

void boss_arrive(const Tick *tick, BossKind kind) {
    Boss *boss = &tick->state->boss;
    if (boss_is_present(boss) || boss->kind == kind) return;
    *boss = (Boss){kind, BOSS_ARRIVING};
    if (BOSS_INFO[kind].part_count == 0) {
        boss->phase = BOSS_DESTROYED;
        return;
    }
    begin_round(boss, 0);
    boss_begin_move(tick, 0);
    boss_move(tick);
    for (int i = 0; i < BOSS_INFO[kind].part_count; i++) {
        boss->parts[i].id = ++tick->state->last_id;
        boss->parts[i].armour = boss->parts[i].whole_armour = part_armour(tick->level, kind, i);
        place_part(tick, boss, i);
    }
    tick_emit(tick, (Event){EVENT_BOSS_ARRIVED, boss->pieces[0].position});
}

static void lay_open(const Tick *tick, Boss *boss, int index, float seconds) {
    if (boss->parts[index].open_seconds <= 0) tick_emit(tick, part_event(EVENT_PART_OPENED, boss, index));
    boss->parts[index].open_seconds = seconds;
}

static void fight(const Tick *tick, Boss *boss, int index) {
    const BossRules *rules = rules_for_boss(tick->rules, boss->kind);
    const PartInfo *info = &BOSS_INFO[boss->kind].parts[index];
    BossPart *part = &boss->parts[index];
    bool beam = info->shells == 0;
    if (part->open_seconds > 0 && part->weapon.warning == 0) {
        part->open_seconds = max_f(part->open_seconds - tick->seconds, 0);
        return;
    }
    Attack attack = {part_event(EVENT_WARNING, boss, index),
                     rules->warning_seconds * (beam ? BEAM_WARNING_FACTOR : 1), rules->rest_seconds, REACH_M};
    bool fires = weapon_step(tick, &part->weapon, &attack);
    if (fires && beam) attack_with_beam(tick, attack.source);
    if (fires && !beam)
        attack_with(tick, attack.source, part->id,
                    (Volley){SHELL_PLAIN, info->shells, rules->shell_seconds, info->lob});
    /* It stays open longer after a volley, since the shells must be seen to first. */
    if (fires || (beam && part->weapon.warning > 0))
        lay_open(tick, boss, index, rules->open_seconds * (1 + 0.15f * max_i(info->shells - 1, 0)));
}

void boss_step(const Tick *tick) {
    Boss *boss = &tick->state->boss;
    if (!boss_is_present(boss)) return;
    const BossInfo *info = &BOSS_INFO[boss->kind];
    boss->age_seconds += tick->seconds;
    boss->move_seconds += tick->seconds;
    if (boss->age_seconds >= ARRIVING_SECONDS / (boss->kind == BOSS_WYRM ? 3 : 1))
        boss->phase = BOSS_FIGHTING;
    boss_move(tick);
    for (int i = 0; i < info->part_count; i++) {
        BossPart *part = &boss->parts[i];
        place_part(tick, boss, i);
        if (boss->phase == BOSS_FIGHTING && part->armour > 0 && info->parts[i].round == boss->round)
            fight(tick, boss, i);
        part->open = approach(part->open, part->open_seconds > 0, tick->seconds / OPENING_SECONDS);
    }
}

/* Its shells go with it, so that the moment of its fall is not spoilt. */
static void fall(const Tick *tick, Boss *boss) {
    boss->phase = BOSS_DESTROYED;
    tick_emit(tick, (Event){EVENT_BOSS_DESTROYED, boss->pieces[0].position,
                            .points = score_award(tick, tick->rules->score.boss)});
    for (int i = 0; i < MAX_SHELLS; i++) {
        Shell *shell = &tick->state->shells[i];
        if (shell->id != 0) tick_emit(tick, (Event){EVENT_SHELL_DESTROYED, shell->position, .index = i});
        *shell = (Shell){0};
    }
}

static void destroy_part(const Tick *tick, Boss *boss, int index) {
    const BossInfo *info = &BOSS_INFO[boss->kind];
    BossPart *part = &boss->parts[index];
    part->weapon = (Weapon){0};
    part->open_seconds = 0;
    Event event = part_event(EVENT_PART_DESTROYED, boss, index);
    event.points =
        score_kill(tick, tick->rules->crawler.points, rules_for_boss(tick->rules, boss->kind)->part_worth);
    tick_emit(tick, event);
    score_bonus(tick, BONUS_WEAK_POINT, part->position, tick->rules->score.weak_point, 0);
    for (int i = 0; i < info->part_count; i++)
        if (info->parts[i].round == boss->round && boss->parts[i].armour > 0) return;
    if (boss->round == BOSS_ROUNDS - 1) {
        fall(tick, boss);
        return;
    }
    begin_round(boss, boss->round + 1);
    tick_emit(tick, (Event){EVENT_BOSS_ROUND, boss->pieces[0].position, .count = boss->round});
}

void boss_harm(const Tick *tick, int part, int damage, Event hit) {
    Boss *boss = &tick->state->boss;
    BossPart *harmed = &boss->parts[part];
    hit.kind = EVENT_HIT_WEAK_POINT;
    tick_emit(tick, hit);
    score_keep_chain(tick);
    if (harmed->weapon.warning > 0) {
        harmed->weapon = (Weapon){.rest_seconds = rules_for_boss(tick->rules, boss->kind)->rest_seconds};
        score_bonus(tick, BONUS_INTERRUPT, hit.position, tick->rules->score.interrupt, 0);
    }
    harmed->armour = max_i(harmed->armour - damage, 0);
    if (harmed->armour == 0) destroy_part(tick, boss, part);
}
