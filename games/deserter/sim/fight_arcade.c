/* Arcade's fight, which its three bosses share: their parts wake a round at a time, and each warns, attacks
 * and then lies open. */
#include "sim/fight.h"

static const float REACH_M = 200, BEAM_WARNING_FACTOR = 1.7f;
/* The parts of a round take turns. */
static const float FIRST_REST_SECONDS = 0.3f, TURNS_APART_SECONDS = 1.7f;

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

static PartRules part_rules(const Level *level, BossKind kind, const PartInfo *part) {
    const BossRules *rules = rules_for_boss(level->rules, kind);
    const int by_round[BOSS_ROUNDS] = {rules->first_armour, rules->second_armour, rules->core_armour};
    return (PartRules){(int)(by_round[part->round] * (level->endless ? rules->endless_factor : 1)),
                       rules->part_worth};
}

static void begin(const Tick *tick, Boss *boss) {
    const BossInfo *info = boss_info(boss);
    int turns[BOSS_ROUNDS] = {0};
    for (int i = 0; i < info->part_count; i++)
        boss->parts[i].weapon.rest_seconds =
            FIRST_REST_SECONDS + TURNS_APART_SECONDS * turns[info->parts[i].round]++;
    arcade_begin_move(tick, 0);
}

static void lay_open(const Tick *tick, Boss *boss, int index, float seconds) {
    if (boss->parts[index].open_seconds <= 0) tick_emit(tick, fight_event(EVENT_PART_OPENED, boss, index));
    boss->parts[index].open_seconds = seconds;
}

static void work_part(const Tick *tick, Boss *boss, int index) {
    const BossRules *rules = rules_for_boss(tick->rules, boss->kind);
    const PartInfo *info = &BOSS_INFO[boss->kind].parts[index];
    BossPart *part = &boss->parts[index];
    bool beam = info->shells == 0;
    if (part->open_seconds > 0 && part->weapon.warning == 0) {
        part->open_seconds = max_f(part->open_seconds - tick->seconds, 0);
        return;
    }
    Attack attack = {fight_event(EVENT_WARNING, boss, index),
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

static void step(const Tick *tick, Boss *boss) {
    const BossInfo *info = boss_info(boss);
    arcade_move(tick);
    for (int i = 0; i < info->part_count; i++) {
        fight_put_part(tick, boss, i, fight_socket(tick, boss, i));
        if (boss->phase == BOSS_FIGHTING && boss->parts[i].armour > 0 && info->parts[i].round == boss->round)
            work_part(tick, boss, i);
    }
}

static void harmed(const Tick *tick, Boss *boss, int index, int damage) {
    (void)damage;
    BossPart *part = &boss->parts[index];
    if (part->weapon.warning == 0) return;
    part->weapon = (Weapon){.rest_seconds = rules_for_boss(tick->rules, boss->kind)->rest_seconds};
    score_bonus(tick, BONUS_INTERRUPT, part->position, tick->rules->score.interrupt, 0);
}

const Fight ARCADE_SCORPION = {&BOSS_INFO[BOSS_SCORPION], 2.2f, part_rules, begin, step, harmed},
            ARCADE_WYRM = {&BOSS_INFO[BOSS_WYRM], 0.73f, part_rules, begin, step, harmed},
            ARCADE_WARDEN = {&BOSS_INFO[BOSS_WARDEN], 2.2f, part_rules, begin, step, harmed};
