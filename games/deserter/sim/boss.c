/* What every boss's fight has in common: its arrival, harm to its parts, its rounds and its end. */
#include "sim/fight.h"

static const float OPENING_SECONDS = 0.2f;
/* A player who fires at what cannot be harmed is taken to be stuck sooner. */
static const float WASTED_SECONDS = 0.25f;
/* A blast reaches a boss from this much further off than it would a machine. */
static const float BULK_M = 12;
/* What hides a part is a little larger than what stops shots: there are horns and fins on it. */
static const float HIDING_MARGIN_M = 0.8f;

static const Fight NO_FIGHT = {&BOSS_INFO[BOSS_NONE]};

/* In Arcade, and in a stage. */
static const Fight *const FIGHTS[BOSS_KIND_COUNT][2] = {
    [BOSS_NONE] = {&NO_FIGHT, &NO_FIGHT},      [BOSS_SCORPION] = {&ARCADE_SCORPION, &SCORPION_CHASE},
    [BOSS_WYRM] = {&ARCADE_WYRM, &WYRM_CHASE}, [BOSS_WARDEN] = {&ARCADE_WARDEN, &WARDEN_CHASE},
    [BOSS_RIVAL] = {&RIVAL_PASS, &RIVAL_PASS}, [BOSS_DUEL] = {&RIVAL_DUEL, &RIVAL_DUEL},
};

static const Fight *fight_of(const Boss *boss) { return FIGHTS[boss->kind][boss->chase]; }

const BossInfo *boss_info(const Boss *boss) { return fight_of(boss)->info; }

Sphere boss_plating(const Boss *boss, int piece) {
    const BossInfo *info = boss_info(boss);
    float radius_m = piece == 0 ? info->first_radius_m : info->other_radius_m;
    return (Sphere){boss->pieces[piece].position, boss->pieces[piece].gone ? 0 : radius_m};
}

Stance boss_stance(const Boss *boss, int index) {
    const BossPiece *piece = &boss->pieces[index];
    Vec3 up = v3_length(piece->up) > 0 ? piece->up : v3(0, 1, 0);
    return (Stance){piece->position, piece->forward,
                    v3_unit(v3_step(up, piece->forward, -v3_dot(up, piece->forward))), 1};
}

Stance boss_ring(const Boss *boss, int quarters) {
    Stance hub = boss_stance(boss, 0);
    return stance_turned(hub, v3(boss->spin - direction_yaw(hub.forward) + quarters * PI / 2, 0, 0));
}

int boss_round_armour(const Boss *boss, int round) {
    const BossInfo *info = boss_info(boss);
    int armour = 0;
    for (int i = 0; i < info->part_count; i++)
        if (info->parts[i].round == round)
            armour += min_i(boss->parts[i].whole_armour, MOST_SCORE / MAX_BOSS_PARTS);
    return armour;
}

float boss_health(const Boss *boss) {
    const BossInfo *info = boss_info(boss);
    float left = 0, whole = 0;
    for (int i = 0; i < info->part_count; i++) {
        if (info->parts[i].round == EVERY_ROUND) continue;
        left += boss->parts[i].armour;
        whole += boss->parts[i].whole_armour;
    }
    return whole > 0 ? left / whole : 0;
}

int state_kept_for_boss(const State *state, const Level *level) {
    BossKind kind = state_boss(state, level);
    const Fight *fight = FIGHTS[kind][level_is_stage(level)];
    int kept = 0;
    for (int i = 0; i < fight->info->part_count && !(state->boss.beaten >> kind & 1); i++)
        if (state->boss.kind != kind || state->boss.parts[i].armour > 0)
            kept += fight->part_rules(level, kind, &fight->info->parts[i]).worth;
    return min_i(kept, state_quota(state, level));
}

void boss_arrive(const Tick *tick, BossKind kind) {
    Boss *boss = &tick->state->boss;
    if (boss_is_present(boss) || (boss->beaten >> kind & 1 && !boss_only_passes(kind))) return;
    *boss =
        (Boss){kind, BOSS_ARRIVING, .side = 1, .chase = level_is_stage(tick->level), .beaten = boss->beaten};
    const Fight *fight = fight_of(boss);
    for (int i = 0; i < fight->info->part_count; i++) {
        boss->parts[i].id = ++tick->state->last_id;
        const PartRules rules = fight->part_rules(tick->level, kind, &fight->info->parts[i]);
        boss->parts[i].armour = boss->parts[i].whole_armour =
            (int)(rules.armour * (rules.hurts_itself ? 1 : level_growth(tick->level)));
    }
    fight->begin(tick, boss);
    fight->step(tick, boss);
    tick_emit(tick, (Event){EVENT_BOSS_ARRIVED, boss->pieces[0].position});
}

static bool is_hidden(const Tick *tick, const Boss *boss, int index) {
    const BossInfo *info = boss_info(boss);
    Vec3 middle = boss->parts[index].position;
    Vec3 face = v3_step(middle, v3_unit(v3_sub(tick->eye, middle)), info->parts[index].radius_m);
    for (int i = 0; i < info->piece_count; i++) {
        Sphere piece = boss_plating(boss, i);
        if (piece.radius == 0) continue;
        piece.radius += i == info->parts[index].piece ? 0 : HIDING_MARGIN_M;
        if (sphere_sweep(piece, tick->eye, face) != SWEEP_CLEAR) return true;
    }
    return false;
}

void boss_step(const Tick *tick) {
    Boss *boss = &tick->state->boss;
    if (!boss_is_seen(boss)) return;
    const Fight *fight = fight_of(boss);
    boss->age_seconds += tick->seconds;
    boss->move_seconds += tick->seconds;
    boss->stalled_seconds += tick->seconds;
    if (boss->phase == BOSS_ARRIVING && boss->age_seconds >= fight->arriving_seconds)
        boss->phase = BOSS_FIGHTING;
    fight->step(tick, boss);
    for (int i = 0; i < fight->info->part_count; i++) {
        BossPart *part = &boss->parts[i];
        part->open = approach(part->open, part->open_seconds > 0, tick->seconds / OPENING_SECONDS);
        part->hidden = (part->open_seconds > 0 || part->lockable) && is_hidden(tick, boss, i);
    }
}

/* Its shells go with it, so that the moment is not spoilt. */
void boss_end(const Tick *tick, Boss *boss, bool beaten) {
    bool survives = fight_of(boss)->survives;
    boss->phase = survives ? BOSS_LEAVING : BOSS_DESTROYED;
    boss->beaten |= 1 << boss->kind;
    int points = beaten && !boss_only_passes(boss->kind) ? score_award(tick, tick->rules->score.boss) : 0;
    tick_emit(tick, (Event){survives ? EVENT_BOSS_LEFT : EVENT_BOSS_DESTROYED, boss->pieces[0].position,
                            .points = points, .count = beaten});
    fight_call_off_blows(tick, boss);
    for (int i = 0; i < MAX_SHELLS && beaten; i++) {
        Shell *shell = &tick->state->shells[i];
        if (shell->id == 0 || shell->kind == SHELL_BLOW) continue;
        tick_emit(tick, (Event){EVENT_SHELL_DESTROYED, shell->position, .index = i});
        *shell = (Shell){0};
    }
}

static void end_round_if_done(const Tick *tick, Boss *boss) {
    const BossInfo *info = boss_info(boss);
    for (int i = 0; i < info->part_count; i++)
        if (info->parts[i].round == boss->round && boss->parts[i].armour > 0) return;
    if (boss_round_armour(boss, boss->round + 1) == 0) {
        boss_end(tick, boss, true);
        return;
    }
    boss->round++;
    tick_emit(tick, (Event){EVENT_BOSS_ROUND, boss->pieces[0].position, .count = boss->round});
}

static void destroy_part(const Tick *tick, Boss *boss, int index) {
    const PartInfo *info = &boss_info(boss)->parts[index];
    const ScoreRules *score = &tick->rules->score;
    BossPart *part = &boss->parts[index];
    part->weapon = (Weapon){0};
    part->open_seconds = 0;
    part->lockable = false;
    bool guards = info->round == EVERY_ROUND;
    Event event = fight_event(EVENT_PART_DESTROYED, boss, index);
    event.points = guards ? score_award(tick, score->drone)
                          : score_kill(tick, tick->rules->crawler.points,
                                       fight_of(boss)->part_rules(tick->level, boss->kind, info).worth);
    tick_emit(tick, event);
    if (guards) return;
    /* The wyrm's many segments are kills, and no more. */
    if (info->kind != PART_SEGMENT) score_bonus(tick, BONUS_WEAK_POINT, part->position, score->weak_point, 0);
    end_round_if_done(tick, boss);
}

void boss_harm(const Tick *tick, int index, int damage, Event hit) {
    Boss *boss = &tick->state->boss;
    BossPart *part = &boss->parts[index];
    if (!boss_is_present(boss) || part->armour == 0) return;
    hit.kind = EVENT_HIT_WEAK_POINT;
    tick_emit(tick, hit);
    score_keep_chain(tick);
    boss->stalled_seconds = 0;
    part->armour = max_i(part->armour - damage, 0);
    if (fight_of(boss)->harmed) fight_of(boss)->harmed(tick, boss, index, damage);
    if (part->armour == 0) destroy_part(tick, boss, index);
}

void boss_turn_shot(const Tick *tick, int damage) {
    Boss *boss = &tick->state->boss;
    if (!boss_is_present(boss)) return;
    boss->stalled_seconds += WASTED_SECONDS * min_i(damage, 2);
    if (fight_of(boss)->turned_shot) fight_of(boss)->turned_shot(tick, boss, damage);
}

void boss_see_shell_end(const Tick *tick, const Shell *shell, ShellFate fate) {
    Boss *boss = &tick->state->boss;
    if (boss_is_present(boss) && fight_of(boss)->shell_ended && fight_sent(boss, shell))
        fight_of(boss)->shell_ended(tick, boss, shell, fate);
}

void boss_catch_in_blast(const Tick *tick, Sphere blast) {
    Boss *boss = &tick->state->boss;
    if (boss->phase != BOSS_FIGHTING || !fight_of(boss)->blasted) return;
    blast.radius += BULK_M;
    for (int i = 0; i < boss_info(boss)->piece_count; i++) {
        if (boss->pieces[i].gone || v3_distance(boss->pieces[i].position, blast.centre) > blast.radius)
            continue;
        fight_of(boss)->blasted(tick, boss, blast);
        return;
    }
}
