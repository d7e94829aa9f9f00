/* A boss's fight is a file of its own, fight_NAME.c, that boss.c finds in a table. Only they include this. */
#pragma once

#include "sim/tick.h"

typedef struct {
    int armour, worth;
    bool hurts_itself; /* only the boss's own attacks harm it, so a second gunner is no help */
} PartRules;

typedef struct {
    const BossInfo *info;
    float arriving_seconds;
    PartRules (*part_rules)(const Level *level, BossKind kind, const PartInfo *part);
    void (*begin)(const Tick *tick, Boss *boss);
    /* Moves its pieces and parts, attacks, and lays parts open. It is called as it arrives, too. */
    void (*step)(const Tick *tick, Boss *boss);
    /* The rest may be NULL. The first comes before a part without armour is destroyed. */
    void (*harmed)(const Tick *tick, Boss *boss, int part, int damage);
    void (*shell_ended)(const Tick *tick, Boss *boss, const Shell *shell, ShellFate fate);
    void (*blasted)(const Tick *tick, Boss *boss, Sphere blast);
    void (*turned_shot)(const Tick *tick, Boss *boss, int damage);
    bool survives; /* so that it goes on moving once it is beaten, until it sets BOSS_DESTROYED itself */
} Fight;

extern const Fight ARCADE_SCORPION, ARCADE_WYRM, ARCADE_WARDEN;
extern const Fight SCORPION_CHASE, WYRM_CHASE, WARDEN_CHASE, RIVAL_PASS, RIVAL_DUEL;

/* boss.c */
void boss_end(const Tick *tick, Boss *boss, bool beaten);
/* fight_arcade_moves.c */
void arcade_begin_move(const Tick *tick, int move);
void arcade_move(const Tick *tick);
/* fight_warden.c: faces the player and spins its ring. It `bows` to show what stands above the ring. */
void warden_turn(const Tick *tick, Boss *boss, bool bows);

/* ---- fight.c: what fights are made of ---- */

PartRules chase_part_rules(const Level *level, BossKind kind, const PartInfo *part);
Event fight_event(EventKind kind, const Boss *boss, int part);
void fight_begin_move(Boss *boss, int move);
/* Whether this is the tick in which the move comes to this time. */
bool fight_move_reaches(const Tick *tick, const Boss *boss, float seconds);
/* Goes part of the way, as if it would be about there in `seconds`. */
float fight_ease(const Tick *tick, float value, float wanted, float seconds);
/* From 0 up to 1 between the first two times, and back between the last two. */
float fight_pulse(float seconds, float rises, float risen, float falls, float fallen);

static inline Vec3 fight_station(const Boss *boss) { return v3(boss->aside_m, boss->above_m, boss->ahead_m); }
void fight_set_station(Boss *boss, Vec3 station);
/* Draws its station towards another, on a spring that lags by about `seconds`. */
void fight_glide(const Tick *tick, Boss *boss, Vec3 station, float seconds);
/* Where a station is in the world. */
Vec3 fight_place(const Tick *tick, Vec3 station);
/* What the stage leaves enemies there, to each side and above: plenty, where it does not say. */
Vec2 fight_room_m(const Tick *tick, float ahead_m);
/* That station, kept within the room; or if the player could not see it there, one over the road. */
Vec3 fight_in_the_open(const Tick *tick, Vec3 station);
/* The mean height of the sand round a point. */
float fight_ground_under(const Region *region, Vec3 middle);

/* Where a part sits on its piece. */
Vec3 fight_socket(const Tick *tick, const Boss *boss, int part);
void fight_put_part(const Tick *tick, Boss *boss, int index, Vec3 place);
/* Takes a part towards a place, while the body that carries it has `moved` so far. */
void fight_reach(const Tick *tick, Boss *boss, int part, Vec3 place, Vec3 moved, float seconds);
/* Opens or shuts a part until further notice. */
void fight_expose(const Tick *tick, Boss *boss, int index, bool open);
/* Harm that comes from no shot, and needs no open part. */
void fight_hurt(const Tick *tick, Boss *boss, int part, int damage);
void fight_stagger(const Tick *tick, Boss *boss, int move, Vec3 place);

/* Works a part's weapon. True in the tick in which it fires. */
bool fight_warn(const Tick *tick, Boss *boss, int part, float warning_seconds, float rest_seconds);
/* Announces a blow that lands in `seconds`, unless another enemy has only just begun an attack. */
bool fight_swing(const Tick *tick, Boss *boss, int part, float seconds, int side);
void fight_call_off_blows(const Tick *tick, const Boss *boss);
bool fight_sent(const Boss *boss, const Shell *shell);
