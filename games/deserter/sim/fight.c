#include "sim/fight.h"

static const float REACH_M = 200, OVER_THE_ROAD_M = 34, SEEN_ABOVE_SAND_M = 4, FOOTPRINT_M = 6;
/* Nothing else is announced until a blow is this near to landing. */
static const float BLOW_ALONE_UNTIL_SECONDS = 0.2f;

PartRules chase_part_rules(const Level *level, BossKind kind, const PartInfo *part) {
    const FightRules *rules = &level->rules->fights;
    const int armour[] = {
        [PART_CLAW] = rules->claw_armour,
        [PART_TAIL] = rules->sting_armour,
        [PART_CORE] = rules->core_armour,
        [PART_KNEE] = rules->knee_armour,
        [PART_SEGMENT] = rules->segment_armour,
        [PART_THROAT] = rules->throat_armour,
        [PART_JAWS] = rules->jaws_armour,
        [PART_TURRET] = rules->turret_armour,
        [PART_PYLON] = rules->pylon_armour,
        [PART_EYE] = rules->eye_armour,
        [PART_HULL] = boss_only_passes(kind) ? rules->pass_armour : rules->duel_armour,
    };
    return (PartRules){armour[part->kind], part->worth,
                       part->kind == PART_TURRET || part->kind == PART_PYLON};
}

Event fight_event(EventKind kind, const Boss *boss, int part) {
    return (Event){kind, boss->parts[part].position, boss->parts[part].facing, .index = part};
}

void fight_begin_move(Boss *boss, int move) {
    boss->move = move;
    boss->move_seconds = 0;
}

bool fight_move_reaches(const Tick *tick, const Boss *boss, float seconds) {
    return boss->move_seconds >= seconds && boss->move_seconds - tick->seconds < seconds;
}

float fight_ease(const Tick *tick, float value, float wanted, float seconds) {
    return lerp(value, wanted, saturate(3 * tick->seconds / seconds));
}

float fight_pulse(float seconds, float rises, float risen, float falls, float fallen) {
    return smoothstep(rises, risen, seconds) * smoothstep(fallen, falls, seconds);
}

void fight_set_station(Boss *boss, Vec3 station) {
    boss->aside_m = station.x;
    boss->above_m = station.y;
    boss->ahead_m = station.z;
}

void fight_glide(const Tick *tick, Boss *boss, Vec3 station, float seconds) {
    float rate = 2 / seconds;
    Vec3 pull = v3_step(v3_scale(v3_sub(station, fight_station(boss)), rate * rate), boss->drift, -2 * rate);
    boss->drift = v3_step(boss->drift, pull, tick->seconds);
    fight_set_station(boss, v3_step(fight_station(boss), boss->drift, tick->seconds));
}

Vec3 fight_place(const Tick *tick, Vec3 station) {
    return way_beside(tick->state, tick->level, tick->state->distance_m + station.z, station.x, station.y);
}

Vec2 fight_room_m(const Tick *tick, float ahead_m) {
    Vec2 room_m = way_room_m(tick->state, tick->level, tick->state->distance_m + ahead_m);
    return v2(room_m.x > 0 ? room_m.x : REACH_M, room_m.y > 0 ? room_m.y : REACH_M);
}

Vec3 fight_in_the_open(const Tick *tick, Vec3 station) {
    Vec2 room_m = fight_room_m(tick, station.z);
    station = v3(clamp_f(station.x, -room_m.x, room_m.x), min_f(station.y, room_m.y), station.z);
    Vec3 place = fight_place(tick, station);
    float lowest = region_ground(tick->level->region, v3_xz(place)).y + SEEN_ABOVE_SAND_M;
    place.y = clamp_f(lowest, place.y, place.y + 2 * SEEN_ABOVE_SAND_M);
    if (state_in_sight(tick->state, tick->level, tick->eye, place)) return station;
    return v3(station.x / 6, station.y / 2, OVER_THE_ROAD_M);
}

float fight_ground_under(const Region *region, Vec3 middle) {
    float sum = 0;
    for (int i = 0; i < 4; i++)
        sum +=
            region_ground(region, v2_step(v3_xz(middle), v2(i & 1 ? 1 : -1, i & 2 ? 1 : -1), FOOTPRINT_M)).y;
    return sum / 4;
}

Vec3 fight_socket(const Tick *tick, const Boss *boss, int part) {
    const PartInfo *info = &boss_info(boss)->parts[part];
    Stance stance = info->kind == PART_TURRET ? boss_ring(boss, 0) : boss_stance(boss, info->piece);
    if (info->kind == PART_VENT || info->kind == PART_SEGMENT)
        return v3_step(stance.position, v3_unit(v3_sub(tick->eye, stance.position)), info->offset.z);
    return stance_point(&stance, info->offset);
}

void fight_put_part(const Tick *tick, Boss *boss, int index, Vec3 place) {
    BossPart *part = &boss->parts[index];
    bool jumped = boss->age_seconds == 0 || boss_jumps(part->position, place);
    part->velocity = jumped ? v3(0, 0, 0) : v3_scale(v3_sub(place, part->position), 1 / tick->seconds);
    part->position = place;
    part->facing = v3_unit(v3_sub(tick->eye, place));
}

void fight_reach(const Tick *tick, Boss *boss, int part, Vec3 place, Vec3 moved, float seconds) {
    float share = boss->age_seconds == 0 ? 1 : fight_ease(tick, 0, 1, seconds);
    fight_put_part(tick, boss, part, v3_lerp(v3_add(boss->parts[part].position, moved), place, share));
}

/* Parts that open together are heard as one. */
static bool has_announced_opening(const Events *events) {
    return events->count > 0 && events->items[events->count - 1].kind == EVENT_PART_OPENED;
}

void fight_expose(const Tick *tick, Boss *boss, int index, bool open) {
    BossPart *part = &boss->parts[index];
    open &= part->armour > 0;
    if (open && part->open_seconds == 0 && !has_announced_opening(tick->events))
        tick_emit(tick, fight_event(EVENT_PART_OPENED, boss, index));
    part->open_seconds = open;
}

void fight_hurt(const Tick *tick, Boss *boss, int part, int damage) {
    Event hit = fight_event(EVENT_HIT_WEAK_POINT, boss, part);
    hit.direction = v3_scale(hit.direction, -1);
    boss_harm(tick, part, damage, hit);
}

void fight_stagger(const Tick *tick, Boss *boss, int move, Vec3 place) {
    fight_call_off_blows(tick, boss);
    fight_begin_move(boss, move);
    tick_emit(tick, (Event){EVENT_BOSS_STAGGERED, place});
}

bool fight_warn(const Tick *tick, Boss *boss, int part, float warning_seconds, float rest_seconds) {
    Attack attack = {fight_event(EVENT_WARNING, boss, part), warning_seconds, rest_seconds, REACH_M};
    return weapon_step(tick, &boss->parts[part].weapon, &attack);
}

bool fight_swing(const Tick *tick, Boss *boss, int part, float seconds, int side) {
    if (tick->state->ceasefire_clock > 0) return false;
    tick->state->ceasefire_clock = clock_from_seconds(seconds - BLOW_ALONE_UNTIL_SECONDS);
    attack_with(tick, fight_event(EVENT_BLOW_COMING, boss, part), boss->parts[part].id,
                (Volley){SHELL_BLOW, 1, seconds, .side = side});
    return true;
}

bool fight_sent(const Boss *boss, const Shell *shell) {
    for (int i = 0; i < boss_info(boss)->part_count; i++)
        if (shell->id != 0 && shell->sender == boss->parts[i].id) return true;
    return false;
}

void fight_call_off_blows(const Tick *tick, const Boss *boss) {
    for (Shell *shell = tick->state->shells; shell < tick->state->shells + MAX_SHELLS; shell++)
        if (shell->kind == SHELL_BLOW && fight_sent(boss, shell)) *shell = (Shell){0};
}
